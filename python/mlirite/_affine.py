"""Affine maps, integer sets and strided layouts."""

from __future__ import annotations

from ._core import Attribute, make_attribute
from ._part import Part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Literal, Self

__all__ = ["AffineExpr", "AffineMapAttr", "IntegerSetAttr", "StridedLayoutAttr"]

_SPELLINGS = {"add": "+", "mul": "*"}


class AffineExpr:
    """An expression of dimensions, symbols and integers. It is simplified as MLIR does when it enters a map or set.

    Build one with `+`, `-`, `*`, `//`, `%` and `ceildiv`.
    """

    __slots__ = ("_tree",)
    _tree: tuple[Any, ...]

    def __init__(self, value: AffineExpr | int) -> None:
        """A constant."""
        if not isinstance(value, AffineExpr | int):
            raise TypeError(f"expected an AffineExpr or an integer, not {type(value).__name__}")
        self._tree = ("constant", value) if isinstance(value, int) else value._tree

    @staticmethod
    def dim(position: int) -> AffineExpr:
        """The dimension `d0`, `d1` and so on."""
        return _from_tree(("dim", position))

    @staticmethod
    def symbol(position: int) -> AffineExpr:
        """The symbol `s0`, `s1` and so on."""
        return _from_tree(("symbol", position))

    @property
    def kind(self) -> Literal["dim", "symbol", "constant", "add", "mul", "mod", "floordiv", "ceildiv"]:
        """What sort of leaf or operation this is."""
        return self._tree[0]  # type: ignore[no-any-return]

    @property
    def value(self) -> int | None:
        """The position of a dimension or symbol, or the number of a constant."""
        return self._tree[1] if len(self._tree) == 2 else None

    @property
    def operands(self) -> tuple[AffineExpr, ...]:
        """The two sides of an operation."""
        return tuple(map(_from_tree, self._tree[1:])) if len(self._tree) == 3 else ()

    def _combine(self, kind: str, other: AffineExpr | int) -> AffineExpr:
        return _from_tree((kind, self._tree, AffineExpr(other)._tree))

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
        return isinstance(other, AffineExpr) and self._tree == other._tree

    def __hash__(self) -> int:
        return hash(self._tree)

    def __str__(self) -> str:
        if not self.operands:
            return f"{'' if self.kind == 'constant' else self.kind[0]}{self.value}"
        sides = (f"({side})" if side.operands else str(side) for side in self.operands)
        return f" {_SPELLINGS.get(self.kind, self.kind)} ".join(sides)

    def __repr__(self) -> str:
        return f"AffineExpr({self})"


def _from_tree(tree: tuple[Any, ...]) -> AffineExpr:
    expression = AffineExpr(0)
    expression._tree = tree
    return expression


class AffineMapAttr(Attribute):
    """`affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>`."""

    __slots__ = ()

    def __new__(cls, dim_count: int, symbol_count: int, results: Iterable[AffineExpr | int]) -> Self:
        return make_attribute(cls, "affine_map", dim_count, symbol_count, [AffineExpr(it)._tree for it in results])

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
        return list(map(_from_tree, self._parts[3]))


class IntegerSetAttr(Attribute):
    """`affine_set<(d0)[s0] : (s0 - d0 >= 0)>`. Each constraint is a pair `(expression, is_equality)`."""

    __slots__ = ()

    def __new__(cls, dim_count: int, symbol_count: int, constraints: Iterable[tuple[AffineExpr | int, bool]]) -> Self:
        trees = [(AffineExpr(expression)._tree, is_equality) for expression, is_equality in constraints]
        return make_attribute(cls, "integer_set", dim_count, symbol_count, trees or [(("constant", 0), True)])

    dim_count: Part[int] = Part(1)
    """How many dimensions it takes."""
    symbol_count: Part[int] = Part(2)
    """How many symbols it takes."""

    @property
    def constraints(self) -> list[tuple[AffineExpr, bool]]:
        """Each expression, with `True` if it must be zero and `False` if it must not be negative."""
        return [(_from_tree(tree), is_equality) for tree, is_equality in self._parts[3]]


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
