"""Arithmetic on integers and floats, and on vectors and tensors of them."""

from enum import IntEnum, IntFlag

from .. import traits
from .._attributes import UnitAttr
from .._core import Attribute, Operation
from .._define import Operand, Result, operand, prop, result
from .._define.dialect import BundledDialect
from .._types import FloatType, IndexType, MemRefType, RankedTensorType, UnrankedTensorType, VectorType, i1, i64
from ..constraints import Constraint, any_of, described, enum_of, integer, shaped_of, typed_attribute
from ..traits import Commutative, Idempotent

_dialect = BundledDialect("arith")


class CmpIPredicate(IntEnum):
    """An `s` compares as signed, and a `u` as unsigned."""

    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9


class CmpFPredicate(IntEnum):
    """If an operand is NaN, an `o` gives false and a `u` gives true."""

    false = 0
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    true = 15


class RoundingMode(IntEnum):
    """Where a value goes that lies between two floats."""

    to_nearest_even = 0
    downward = 1
    upward = 2
    toward_zero = 3
    to_nearest_away = 4


class IntegerOverflowFlags(IntFlag):
    """Promises that a result does not wrap, read as signed or as unsigned."""

    none = 0
    nsw = 1
    nuw = 2


class FastMathFlags(IntFlag):
    """Liberties that an optimizer may take with floats."""

    none = 0
    reassoc = 1
    nnan = 2
    ninf = 4
    nsz = 8
    arcp = 16
    contract = 32
    afn = 64
    fast = 127


@_dialect.attribute("overflow", syntax="`<` $value `>`")
class IntegerOverflowFlagsAttr(Attribute):
    """`#arith.overflow<nsw, nuw>`."""

    value: IntegerOverflowFlags = prop(enum_of(IntegerOverflowFlags, separator=", "))


@_dialect.attribute("fastmath", syntax="`<` $value `>`")
class FastMathFlagsAttr(Attribute):
    """`#arith.fastmath<nnan,ninf>`."""

    value: FastMathFlags = prop(enum_of(FastMathFlags, separator=","))


def _like(element: object) -> Constraint:
    return any_of(element, shaped_of(element, VectorType, RankedTensorType, UnrankedTensorType))


_SIGNLESS = integer(signedness="signless")
_INTEGERS = described(_like(_SIGNLESS | IndexType), "signless-integer-like")
_FIXED_WIDTH = described(_like(_SIGNLESS), "signless-fixed-width-integer-like")
_FLOATS = described(_like(FloatType), "floating-point-like")
_BOOLS = described(_like(i1), "bool-like")
_INDEX_CASTABLE = _INTEGERS | described(shaped_of(_SIGNLESS | IndexType, MemRefType), "memref of signless-integer")
_BITCASTABLE = any_of(
    described(_like(_SIGNLESS | FloatType), "signless-integer-or-float-like"),
    described(shaped_of(_SIGNLESS | FloatType, MemRefType), "memref of signless-integer or float"),
)
_OVERFLOW_FLAGS = prop(
    described(IntegerOverflowFlagsAttr, "Integer overflow arith flags"), default=IntegerOverflowFlags.none
)
_FAST_MATH_FLAGS = described(FastMathFlagsAttr, "Floating point fast math flags")
_ROUNDING_MODE = prop(described(RoundingMode, "Floating point rounding mode"))

_ELEMENTWISE = (traits.Pure, traits.Elementwise)
_UNIFORM = (*_ELEMENTWISE, traits.SameOperandsAndResultType)
# A division by zero is undefined, so these must not run earlier than the program says.
_DIVISION = (traits.NoMemoryEffect, traits.Elementwise, traits.SameOperandsAndResultType)
_CAST = (*_ELEMENTWISE, traits.SameOperandsAndResultShape)
_COMPARISON = (
    *_ELEMENTWISE,
    traits.SameTypeOperands,
    traits.TypesMatchWith("result type has i1 element type and same shape as operands", "lhs", "result", "bool_like"),
)
_WIDE_PRODUCT = (*_ELEMENTWISE, Commutative, traits.AllTypesMatch("lhs", "rhs", "low", "high"))

_FAST_MATH = "(`fastmath` `` $fastmath^)?"
_OVERFLOW = "(`overflow` `` $overflowFlags^)?"
_BINARY = "$lhs `,` $rhs attr-dict `:` type($result)"
_OVERFLOWING_BINARY = f"$lhs `,` $rhs {_OVERFLOW} attr-dict `:` type($result)"
_EXACT_BINARY = "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)"
_FLOAT_BINARY = f"$lhs `,` $rhs {_FAST_MATH} attr-dict `:` type($result)"
_CAST_TYPES = "attr-dict `:` type($in) `to` type($out)"
_SCALING_TYPES = "attr-dict `:` type($in) `,` type($scale) `to` type($out)"


class _IntegerOperands(Operation):
    lhs: Operand = operand(_INTEGERS)
    rhs: Operand = operand(_INTEGERS)


class _IntegerBinary(_IntegerOperands):
    result: Result = result(_INTEGERS)


class _OverflowingBinary(_IntegerBinary):
    overflowFlags: IntegerOverflowFlagsAttr = _OVERFLOW_FLAGS


class _ExactBinary(_IntegerBinary):
    isExact: bool = prop(UnitAttr)


class _WideProduct(_IntegerOperands):
    low: Result = result(_INTEGERS)
    high: Result = result(_INTEGERS)


class _FloatOperands(Operation):
    lhs: Operand = operand(_FLOATS)
    rhs: Operand = operand(_FLOATS)
    fastmath: FastMathFlagsAttr = prop(_FAST_MATH_FLAGS, default=FastMathFlags.none)


class _FloatBinary(_FloatOperands):
    result: Result = result(_FLOATS)


class _IntegerCast(Operation):
    in_: Operand = operand(_FIXED_WIDTH)
    out: Result = result(_FIXED_WIDTH)


class _FloatCast(Operation):
    in_: Operand = operand(_FLOATS)
    fastmath: FastMathFlagsAttr | None = prop(_FAST_MATH_FLAGS)
    out: Result = result(_FLOATS)


class _IntegerToFloat(Operation):
    in_: Operand = operand(_FIXED_WIDTH)
    out: Result = result(_FLOATS)


class _FloatToInteger(Operation):
    in_: Operand = operand(_FLOATS)
    out: Result = result(_FIXED_WIDTH)


class _IndexCast(Operation):
    in_: Operand = operand(_INDEX_CASTABLE)
    out: Result = result(_INDEX_CASTABLE)


@_dialect.op(
    "constant",
    traits=[traits.ConstantLike, traits.Pure, traits.AllTypesMatch("value", "result")],
    syntax="attr-dict $value",
)
class ConstantOp(Operation):
    """An integer, a float, or a vector or tensor of them."""

    value: Attribute = prop(typed_attribute())
    result: Result


@_dialect.op("addi", traits=[*_UNIFORM, Commutative], syntax=_OVERFLOWING_BINARY)
class AddIOp(_OverflowingBinary):
    """The sum, wrapped."""


@_dialect.op("subi", traits=_UNIFORM, syntax=_OVERFLOWING_BINARY)
class SubIOp(_OverflowingBinary):
    """The difference, wrapped."""


@_dialect.op("muli", traits=[*_UNIFORM, Commutative], syntax=_OVERFLOWING_BINARY)
class MulIOp(_OverflowingBinary):
    """The product, wrapped."""


@_dialect.op("divsi", traits=_DIVISION, syntax=_EXACT_BINARY)
class DivSIOp(_ExactBinary):
    """The signed quotient, rounded toward zero."""


@_dialect.op("divui", traits=_DIVISION, syntax=_EXACT_BINARY)
class DivUIOp(_ExactBinary):
    """The unsigned quotient, rounded down."""


@_dialect.op("ceildivsi", traits=_DIVISION, syntax=_BINARY)
class CeilDivSIOp(_IntegerBinary):
    """The signed quotient, rounded up."""


@_dialect.op("ceildivui", traits=_DIVISION, syntax=_BINARY)
class CeilDivUIOp(_IntegerBinary):
    """The unsigned quotient, rounded up."""


@_dialect.op("floordivsi", traits=_DIVISION, syntax=_BINARY)
class FloorDivSIOp(_IntegerBinary):
    """The signed quotient, rounded down."""


@_dialect.op("remsi", traits=_DIVISION, syntax=_BINARY)
class RemSIOp(_IntegerBinary):
    """The signed remainder, with the sign of `lhs`."""


@_dialect.op("remui", traits=_DIVISION, syntax=_BINARY)
class RemUIOp(_IntegerBinary):
    """The unsigned remainder."""


@_dialect.op("andi", traits=[*_UNIFORM, Commutative, Idempotent], syntax=_BINARY)
class AndIOp(_IntegerBinary):
    """Bitwise and."""


@_dialect.op("ori", traits=[*_UNIFORM, Commutative, Idempotent], syntax=_BINARY)
class OrIOp(_IntegerBinary):
    """Bitwise or."""


@_dialect.op("xori", traits=[*_UNIFORM, Commutative], syntax=_BINARY)
class XOrIOp(_IntegerBinary):
    """Bitwise exclusive or."""


@_dialect.op("shli", traits=_UNIFORM, syntax=_OVERFLOWING_BINARY)
class ShLIOp(_OverflowingBinary):
    """Shifts left."""


@_dialect.op("shrsi", traits=_UNIFORM, syntax=_EXACT_BINARY)
class ShRSIOp(_ExactBinary):
    """Shifts right, filling with the sign bit."""


@_dialect.op("shrui", traits=_UNIFORM, syntax=_EXACT_BINARY)
class ShRUIOp(_ExactBinary):
    """Shifts right, filling with zeros."""


@_dialect.op("maxsi", traits=[*_UNIFORM, Commutative], syntax=_BINARY)
class MaxSIOp(_IntegerBinary):
    """The greater, as signed."""


@_dialect.op("maxui", traits=[*_UNIFORM, Commutative], syntax=_BINARY)
class MaxUIOp(_IntegerBinary):
    """The greater, as unsigned."""


@_dialect.op("minsi", traits=[*_UNIFORM, Commutative], syntax=_BINARY)
class MinSIOp(_IntegerBinary):
    """The lesser, as signed."""


@_dialect.op("minui", traits=[*_UNIFORM, Commutative], syntax=_BINARY)
class MinUIOp(_IntegerBinary):
    """The lesser, as unsigned."""


@_dialect.op("addf", traits=[*_UNIFORM, Commutative], syntax=_FLOAT_BINARY)
class AddFOp(_FloatBinary):
    """The sum."""


@_dialect.op("subf", traits=_UNIFORM, syntax=_FLOAT_BINARY)
class SubFOp(_FloatBinary):
    """The difference."""


@_dialect.op("mulf", traits=[*_UNIFORM, Commutative], syntax=_FLOAT_BINARY)
class MulFOp(_FloatBinary):
    """The product."""


@_dialect.op("divf", traits=_UNIFORM, syntax=_FLOAT_BINARY)
class DivFOp(_FloatBinary):
    """The quotient."""


@_dialect.op("remf", traits=_UNIFORM, syntax=_FLOAT_BINARY)
class RemFOp(_FloatBinary):
    """The remainder, with the sign of `lhs`."""


@_dialect.op("maximumf", traits=[*_UNIFORM, Commutative], syntax=_FLOAT_BINARY)
class MaximumFOp(_FloatBinary):
    """The greater; NaN if either is."""


@_dialect.op("minimumf", traits=[*_UNIFORM, Commutative], syntax=_FLOAT_BINARY)
class MinimumFOp(_FloatBinary):
    """The lesser; NaN if either is."""


@_dialect.op("maxnumf", traits=[*_UNIFORM, Commutative], syntax=_FLOAT_BINARY)
class MaxNumFOp(_FloatBinary):
    """The greater; NaN only if both are."""


@_dialect.op("minnumf", traits=[*_UNIFORM, Commutative], syntax=_FLOAT_BINARY)
class MinNumFOp(_FloatBinary):
    """The lesser; NaN only if both are."""


@_dialect.op("negf", traits=_UNIFORM, syntax=f"$operand {_FAST_MATH} attr-dict `:` type($result)")
class NegFOp(Operation):
    """Flips the sign."""

    operand: Operand = operand(_FLOATS)
    fastmath: FastMathFlagsAttr = prop(_FAST_MATH_FLAGS, default=FastMathFlags.none)
    result: Result = result(_FLOATS)


@_dialect.op(
    "addui_extended",
    traits=[
        *_ELEMENTWISE,
        Commutative,
        traits.AllTypesMatch("lhs", "rhs", "sum"),
        traits.DefaultResultType("overflow", "lhs", "bool_like"),
    ],
    syntax="$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
)
class AddUIExtendedOp(_IntegerOperands):
    """The wrapped sum, and its carry."""

    sum: Result = result(_INTEGERS)
    overflow: Result = result(_BOOLS)


@_dialect.op("mulsi_extended", traits=_WIDE_PRODUCT, syntax="$lhs `,` $rhs attr-dict `:` type($lhs)")
class MulSIExtendedOp(_WideProduct):
    """Both halves of the signed product."""


@_dialect.op("mului_extended", traits=_WIDE_PRODUCT, syntax="$lhs `,` $rhs attr-dict `:` type($lhs)")
class MulUIExtendedOp(_WideProduct):
    """Both halves of the unsigned product."""


@_dialect.op("cmpi", traits=_COMPARISON, syntax="$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
class CmpIOp(_IntegerOperands):
    """Compares integers."""

    predicate: CmpIPredicate = prop(i64)
    result: Result = result(_BOOLS)


@_dialect.op("cmpf", traits=_COMPARISON, syntax=f"$predicate `,` $lhs `,` $rhs {_FAST_MATH} attr-dict `:` type($lhs)")
class CmpFOp(_FloatOperands):
    """Compares floats."""

    predicate: CmpFPredicate = prop(i64)
    result: Result = result(_BOOLS)


@_dialect.op("select", traits=[*_ELEMENTWISE, traits.AllTypesMatch("true_value", "false_value", "result")])
class SelectOp(Operation):
    """One of two values, whole or element by element."""

    condition: Operand = operand(_BOOLS)
    true_value: Operand
    false_value: Operand
    result: Result


@_dialect.op("extsi", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class ExtSIOp(_IntegerCast):
    """Widens, filling with the sign bit."""


@_dialect.op("extui", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class ExtUIOp(_IntegerCast):
    """Widens, filling with zeros."""


@_dialect.op("trunci", traits=_CAST, syntax=f"$in {_OVERFLOW} {_CAST_TYPES}")
class TruncIOp(_IntegerCast):
    """Keeps the low bits."""

    overflowFlags: IntegerOverflowFlagsAttr = _OVERFLOW_FLAGS


@_dialect.op("extf", traits=_CAST, syntax=f"$in {_FAST_MATH} {_CAST_TYPES}")
class ExtFOp(_FloatCast):
    """Converts to a wider float."""


@_dialect.op("truncf", traits=_CAST, syntax=f"$in ($roundingmode^)? {_FAST_MATH} {_CAST_TYPES}")
class TruncFOp(_FloatCast):
    """Rounds to a narrower float."""

    roundingmode: RoundingMode | None = _ROUNDING_MODE


@_dialect.op("scaling_extf", traits=_ELEMENTWISE, syntax=f"$in `,` $scale {_FAST_MATH} {_SCALING_TYPES}")
class ScalingExtFOp(_FloatCast):
    """Converts to a wider float, and multiplies by `scale`."""

    scale: Operand = operand(_FLOATS)


@_dialect.op(
    "scaling_truncf", traits=_ELEMENTWISE, syntax=f"$in `,` $scale ($roundingmode^)? {_FAST_MATH} {_SCALING_TYPES}"
)
class ScalingTruncFOp(_FloatCast):
    """Divides by `scale`, and rounds to a narrower float."""

    scale: Operand = operand(_FLOATS)
    roundingmode: RoundingMode | None = _ROUNDING_MODE


@_dialect.op("sitofp", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class SIToFPOp(_IntegerToFloat):
    """The float nearest to a signed integer."""


@_dialect.op("uitofp", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class UIToFPOp(_IntegerToFloat):
    """The float nearest to an unsigned integer."""


@_dialect.op("fptosi", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class FPToSIOp(_FloatToInteger):
    """Rounds toward zero, to a signed integer."""


@_dialect.op("fptoui", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class FPToUIOp(_FloatToInteger):
    """Rounds toward zero, to an unsigned integer."""


@_dialect.op("index_cast", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class IndexCastOp(_IndexCast):
    """Converts to or from `index`, as signed."""


@_dialect.op("index_castui", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class IndexCastUIOp(_IndexCast):
    """Converts to or from `index`, as unsigned."""


@_dialect.op("bitcast", traits=_CAST, syntax=f"$in {_CAST_TYPES}")
class BitcastOp(Operation):
    """Reads the same bits as another type."""

    in_: Operand = operand(_BITCASTABLE)
    out: Result = result(_BITCASTABLE)
