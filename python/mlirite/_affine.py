"""Affine maps, integer sets and strided layouts."""

from __future__ import annotations

import operator

from ._core import Attribute, make_attribute
from ._errors import ArgumentError
from ._part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any, Literal, Self

__all__ = ["AffineExpr", "AffineMapAttr", "IntegerSetAttr", "StridedLayoutAttr"]

_SPELLINGS = {"add": "+", "mul": "*"}
_LEAF_PREFIXES = {"dim": "d", "symbol": "s", "constant": ""}
_MAX_LEAVES = 100_000
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "mul": operator.mul,
    "mod": operator.mod,
    "floordiv": operator.floordiv,
    "ceildiv": lambda left, right: -(-left // right),
}


class AffineExpr:
    """An expression of dimensions, symbols and integers. It is simplified as MLIR does when it enters a map or set.

    Build one with `+`, `-`, `*`, `//`, `%` and `ceildiv`.
    """

    __slots__ = ("_words",)
    # Flat and in prefix order, such as ("add", "dim", 0, "constant", 1), so that nothing recurses.
    _words: tuple[Any, ...]

    def __init__(self, value: AffineExpr | int) -> None:
        """A constant."""
        if not isinstance(value, AffineExpr | int):
            raise TypeError(f"expected an AffineExpr or an integer, not {type(value).__name__}")
        self._words = ("constant", value) if isinstance(value, int) else value._words

    @staticmethod
    def dim(position: int) -> AffineExpr:
        """The dimension `d0`, `d1` and so on."""
        return _from_words(("dim", position))

    @staticmethod
    def symbol(position: int) -> AffineExpr:
        """The symbol `s0`, `s1` and so on."""
        return _from_words(("symbol", position))

    @property
    def kind(self) -> Literal["dim", "symbol", "constant", "add", "mul", "mod", "floordiv", "ceildiv"]:
        """What sort of leaf or operation this is."""
        return self._words[0]  # type: ignore[no-any-return]

    @property
    def value(self) -> int | None:
        """The position of a dimension or symbol, or the number of a constant."""
        return self._words[1] if len(self._words) == 2 else None

    @property
    def operands(self) -> tuple[AffineExpr, ...]:
        """The two sides of an operation."""
        if len(self._words) == 2:
            return ()
        end, missing = 1, 1
        while missing:
            end, missing = (end + 2, missing - 1) if self._words[end] in _LEAF_PREFIXES else (end + 1, missing + 1)
        return _from_words(self._words[1:end]), _from_words(self._words[end:])

    def _combine(self, kind: str, other: AffineExpr | int) -> AffineExpr:
        words = (kind, *self._words, *AffineExpr(other)._words)
        _check_length(words)
        return _from_words(words)

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return self._combine("add", other)

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return self._combine("mul", other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -other

    def __rsub__(self, other: int) -> AffineExpr:
        return -self + other

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return self._combine("mod", other)

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return self._combine("floordiv", other)

    def ceildiv(self, other: AffineExpr | int) -> AffineExpr:
        """Division that rounds up, where `//` rounds down."""
        return self._combine("ceildiv", other)

    def replace(self, dims: Sequence[AffineExpr | int] = (), symbols: Sequence[AffineExpr | int] = ()) -> AffineExpr:
        """With these in the place of the first dimensions and symbols. The others stay."""
        given = {"dim": dims, "symbol": symbols}
        words: list[Any] = []
        rest = iter(self._words)
        for word in rest:
            if word not in given:
                words.append(word)
                continue
            position = next(rest)
            words += AffineExpr(given[word][position])._words if 0 <= position < len(given[word]) else (word, position)
            _check_length(words)
        return _from_words(tuple(words))

    def simplify(self) -> AffineExpr:
        """With like terms gathered and common factors cancelled, as MLIR's `simplifyAffineExpr` gives it."""
        return AffineMapAttr(self._count("dim"), self._count("symbol"), [self]).simplify().results[0]

    def evaluate(self, dims: Sequence[int] = (), symbols: Sequence[int] = ()) -> int:
        """Its exact value. Dividing by zero, or a remainder by a number below 1, raises `ArgumentError`."""
        given = {"dim": dims, "symbol": symbols}
        values: list[int] = []
        for word in reversed(self._words):
            if isinstance(word, int):
                values.append(word)
            elif word in given:
                if not 0 <= values[-1] < len(given[word]):
                    raise ArgumentError(f"no value is given for {_LEAF_PREFIXES[word]}{values[-1]}")
                values[-1] = operator.index(given[word][values[-1]])
            elif word != "constant":
                left, right = values.pop(), values.pop()
                if (word == "mod" and right < 1) or (word.endswith("div") and right == 0):
                    raise ArgumentError(f"'{left} {word} {right}' has no value")
                values.append(_OPERATORS[word](left, right))
        return values[0]

    def _count(self, kind: str) -> int:
        """One more than the highest position of a dimension, or of a symbol."""
        pairs = zip(self._words, self._words[1:], strict=False)
        return max((position + 1 for word, position in pairs if word == kind), default=0)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AffineExpr) and self._words == other._words

    def __hash__(self) -> int:
        return hash(self._words)

    def __str__(self) -> str:
        texts: list[str] = []
        for word in reversed(self._words):
            if isinstance(word, int):
                texts.append(str(word))
            elif word in _LEAF_PREFIXES:
                texts[-1] = _LEAF_PREFIXES[word] + texts[-1]
            else:
                texts.append(f"({texts.pop()} {_SPELLINGS.get(word, word)} {texts.pop()})")
        return texts[0] if len(self._words) == 2 else texts[0][1:-1]

    def __repr__(self) -> str:
        return f"AffineExpr({self})"


def _from_words(words: tuple[Any, ...]) -> AffineExpr:
    expression = AffineExpr(0)
    expression._words = words
    return expression


def _check_length(words: Sequence[Any]) -> None:
    if len(words) > 3 * _MAX_LEAVES:
        raise ArgumentError(f"an AffineExpr may have at most {_MAX_LEAVES} dimensions, symbols and constants")


def _check_count(what: str, wanted: int, given: Sequence[object]) -> None:
    if len(given) != wanted:
        raise ArgumentError(f"expected {wanted} {what}, but got {len(given)}")


class AffineMapAttr(Attribute):
    """`affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`."""

    __slots__ = ()

    def __new__(cls, dim_count: int, symbol_count: int, results: Iterable[AffineExpr | int]) -> Self:
        return make_attribute(cls, "affine_map", dim_count, symbol_count, [AffineExpr(it)._words for it in results])

    @classmethod
    def identity(cls, dim_count: int) -> Self:
        """The map that gives each dimension back."""
        cls(dim_count, 0, ())  # Refuses a count that is too large before it is listed.
        return cls(dim_count, 0, map(AffineExpr.dim, range(dim_count)))

    @classmethod
    def permutation(cls, order: Iterable[int]) -> Self:
        """The map whose result `i` is the dimension `order[i]`."""
        order = list(order)
        if sorted(order) != list(range(len(order))):
            raise ArgumentError(f"{order} is not a permutation")
        return cls(len(order), 0, map(AffineExpr.dim, order))

    dim_count: Part[int] = Part(1)
    """How many dimensions it takes."""
    symbol_count: Part[int] = Part(2)
    """How many symbols it takes."""

    @property
    def results(self) -> list[AffineExpr]:
        """The expressions after the arrow."""
        return list(map(_from_words, self._parts[3]))

    @property
    def is_identity(self) -> bool:
        """Whether the results are all dimensions, in order."""
        return self._result_dims() == list(range(self.dim_count))

    @property
    def is_permutation(self) -> bool:
        """Whether it has no symbols, and the results are all dimensions, each once."""
        return self.is_projected_permutation and len(self._parts[3]) == self.dim_count

    @property
    def is_projected_permutation(self) -> bool:
        """Whether it has no symbols, and the results are dimensions, none of them twice."""
        dims = self._result_dims()
        return self.symbol_count == 0 and None not in dims and len(set(dims)) == len(dims)

    def _result_dims(self) -> list[int | None]:
        return [result.value if result.kind == "dim" else None for result in self.results]

    def inverse_permutation(self) -> AffineMapAttr:
        """The map from the results back to the dimensions. Each must be a result; of several, the first counts."""
        dims = self._result_dims()
        first = {dim: position for position, dim in reversed(list(enumerate(dims)))}
        if (missing := next((dim for dim in range(self.dim_count) if dim not in first), None)) is not None:
            raise ArgumentError(f"d{missing} is not among the results, so the map has no inverse")
        return AffineMapAttr(len(dims), 0, [AffineExpr.dim(first[dim]) for dim in range(self.dim_count)])

    def compose(self, inner: AffineMapAttr) -> AffineMapAttr:
        """The map that applies `inner` and then this one. It takes this map's symbols, and then those of `inner`."""
        if not isinstance(inner, AffineMapAttr):
            raise TypeError(f"expected an AffineMapAttr, not {type(inner).__name__}")
        count = self.symbol_count + inner.symbol_count
        shifted = list(map(AffineExpr.symbol, range(self.symbol_count, count)))
        dims = [result.replace(symbols=shifted) for result in inner.results]
        _check_count("results of the inner map", self.dim_count, dims)
        return AffineMapAttr(inner.dim_count, count, [result.replace(dims) for result in self.results])

    def simplify(self) -> AffineMapAttr:
        """With each result simplified, as by `AffineExpr.simplify`. It takes the same dimensions and symbols."""
        return make_attribute(AffineMapAttr, "simplified_map", self)

    def evaluate(self, dims: Sequence[int] = (), symbols: Sequence[int] = ()) -> tuple[int, ...]:
        """The value of each result, as by `AffineExpr.evaluate`."""
        _check_count("dimensions", self.dim_count, dims)
        _check_count("symbols", self.symbol_count, symbols)
        return tuple(result.evaluate(dims, symbols) for result in self.results)


class IntegerSetAttr(Attribute):
    """`affine_set<(d0)[s0] : (s0 - d0 >= 0)>`. Each constraint is a pair `(expression, is_equality)`."""

    __slots__ = ()

    def __new__(cls, dim_count: int, symbol_count: int, constraints: Iterable[tuple[AffineExpr | int, bool]]) -> Self:
        pairs = [(AffineExpr(expression)._words, is_equality) for expression, is_equality in constraints]
        return make_attribute(cls, "integer_set", dim_count, symbol_count, pairs or [(("constant", 0), True)])

    dim_count: Part[int] = Part(1)
    """How many dimensions it takes."""
    symbol_count: Part[int] = Part(2)
    """How many symbols it takes."""

    @property
    def constraints(self) -> list[tuple[AffineExpr, bool]]:
        """Each expression, with `True` if it must be zero and `False` if it must not be negative."""
        return [(_from_words(words), is_equality) for words, is_equality in self._parts[3]]

    def _as_map(self) -> AffineMapAttr:
        return AffineMapAttr(self.dim_count, self.symbol_count, [expression for expression, _ in self.constraints])

    def _paired(self, values: Iterable[Any]) -> list[tuple[Any, bool]]:
        """Each of `values`, with whether its constraint is an equality."""
        return [(value, is_equality) for value, (_, is_equality) in zip(values, self._parts[3], strict=True)]

    def compose(self, inner: AffineMapAttr) -> IntegerSetAttr:
        """The points that `inner` maps into this set. Its symbols are those of this set, and then those of `inner`."""
        composed = self._as_map().compose(inner)
        return IntegerSetAttr(composed.dim_count, composed.symbol_count, self._paired(composed.results))

    def simplify(self) -> IntegerSetAttr:
        """With each constraint simplified, and none that repeats or is a true constant. A false one leaves `1 == 0`."""
        kept = []
        for expression, is_equality in dict.fromkeys(self._paired(self._as_map().simplify().results)):
            if expression.kind != "constant":
                kept.append((expression, is_equality))
            elif not _holds(expression.evaluate(), is_equality):
                return IntegerSetAttr(self.dim_count, self.symbol_count, [(1, True)])
        return IntegerSetAttr(self.dim_count, self.symbol_count, kept)

    def contains(self, dims: Sequence[int] = (), symbols: Sequence[int] = ()) -> bool:
        """Whether every constraint holds for these values."""
        return all(_holds(*pair) for pair in self._paired(self._as_map().evaluate(dims, symbols)))


def _holds(value: int, is_equality: bool) -> bool:
    return value == 0 if is_equality else value >= 0


class StridedLayoutAttr(Attribute):
    """`strided<[4, 1], offset: ?>`. `None` is a dynamic stride or offset."""

    __slots__ = ()
    __match_args__ = ("strides", "offset")

    def __new__(cls, strides: Iterable[int | None], offset: int | None = 0) -> Self:
        return make_attribute(cls, "strided", strides, offset)

    strides: Part[tuple[int | None, ...]] = Part(1)
    """For each dimension, in elements; `None` for a dynamic one."""
    offset: Part[int | None] = Part(2)
    """In elements; `None` if it is dynamic."""
