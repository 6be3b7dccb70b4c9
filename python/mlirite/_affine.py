"""Affine maps, integer sets and strided layouts."""

from __future__ import annotations

from ._core import Attribute, make_attribute
from ._errors import ArgumentError
from ._part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Literal, Self

__all__ = ["AffineExpr", "AffineMapAttr", "IntegerSetAttr", "StridedLayoutAttr"]

_SPELLINGS = {"add": "+", "mul": "*"}
_LEAF_PREFIXES = {"dim": "d", "symbol": "s", "constant": ""}
_MAX_LEAVES = 100_000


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
        if len(words) > 3 * _MAX_LEAVES:
            raise ArgumentError(f"an AffineExpr may have at most {_MAX_LEAVES} dimensions, symbols and constants")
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

    dim_count: Part[int] = Part(1)
    """How many dimensions it takes."""
    symbol_count: Part[int] = Part(2)
    """How many symbols it takes."""

    @property
    def results(self) -> list[AffineExpr]:
        """The expressions after the arrow."""
        return list(map(_from_words, self._parts[3]))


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
