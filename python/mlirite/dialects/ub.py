"""Undefined behaviour."""

from .. import traits
from .._core import Attribute, Operation
from .._define import Result, prop
from .._define.dialect import BundledDialect
from ..constraints import described, foreign_attribute

_dialect = BundledDialect("ub")


@_dialect.attribute("poison")
class PoisonAttr(Attribute):
    """The value of something that is poison throughout."""


@_dialect.op(
    "poison", traits=[traits.ConstantLike, traits.Pure], syntax="attr-dict (`<` $value^ `>`)? `:` type($result)"
)
class PoisonOp(Operation):
    """A constant that must not affect what the program does."""

    value: Attribute = prop(
        described(PoisonAttr | foreign_attribute(), "PoisonAttrInterface instance"), default=PoisonAttr
    )
    result: Result


@_dialect.op("unreachable", traits=[traits.Terminator], syntax="attr-dict")
class UnreachableOp(Operation):
    """Ends a block that never runs."""
