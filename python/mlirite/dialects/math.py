"""The math dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, integer, shaped_of
from mlirite.dialects import arith

_dialect = BundledDialect("math", allow_unknown_ops=True, allow_unknown_types=True)


_FLOAT_LIKE = described(
    any_of(ml.FloatType, shaped_of(ml.FloatType, ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType)),
    "floating-point-like",
)
_SIGNLESS_INTEGER_OR_INDEX_LIKE = described(
    any_of(
        integer(signedness="signless"),
        ml.IndexType,
        shaped_of(
            any_of(integer(signedness="signless"), ml.IndexType),
            ml.VectorType,
            ml.RankedTensorType,
            ml.UnrankedTensorType,
        ),
    ),
    "signless-integer-like",
)
_BOOL_LIKE = described(
    any_of(ml.i1, shaped_of(ml.i1, ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType)), "bool-like"
)
_ABS_F_TRAITS = [traits.Elementwise, traits.Pure, traits.SameOperandsAndResultType]
_ABS_F_SYNTAX = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
_ATAN2_SYNTAX = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
_IS_FINITE_TRAITS = [
    traits.Elementwise,
    traits.Pure,
    traits.TypesMatchWith(
        "result type has i1 element type and same shape as operands", "operand", "result", "bool_like"
    ),
]


class _LikeAbsFOp(ml.Operation):
    operand: ml.Operand = ml.operand(_FLOAT_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    result: ml.Result = ml.result(_FLOAT_LIKE)


@_dialect.op("absf", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AbsFOp(_LikeAbsFOp): ...


class _LikeAbsIOp(ml.Operation):
    operand: ml.Operand = ml.operand(_SIGNLESS_INTEGER_OR_INDEX_LIKE)
    result: ml.Result = ml.result(_SIGNLESS_INTEGER_OR_INDEX_LIKE)


@_dialect.op("absi", traits=_ABS_F_TRAITS, syntax="$operand attr-dict `:` type($result)")
class AbsIOp(_LikeAbsIOp): ...


@_dialect.op("acos", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AcosOp(_LikeAbsFOp): ...


@_dialect.op("acosh", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AcoshOp(_LikeAbsFOp): ...


@_dialect.op("asin", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AsinOp(_LikeAbsFOp): ...


@_dialect.op("asinh", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AsinhOp(_LikeAbsFOp): ...


@_dialect.op("atan", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AtanOp(_LikeAbsFOp): ...


class _LikeAtan2Op(ml.Operation):
    lhs: ml.Operand = ml.operand(_FLOAT_LIKE)
    rhs: ml.Operand = ml.operand(_FLOAT_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    result: ml.Result = ml.result(_FLOAT_LIKE)


@_dialect.op("atan2", traits=_ABS_F_TRAITS, syntax=_ATAN2_SYNTAX)
class Atan2Op(_LikeAtan2Op): ...


@_dialect.op("atanh", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class AtanhOp(_LikeAbsFOp): ...


@_dialect.op("cbrt", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class CbrtOp(_LikeAbsFOp): ...


@_dialect.op("ceil", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class CeilOp(_LikeAbsFOp): ...


@_dialect.op(
    "clampf",
    traits=_ABS_F_TRAITS,
    syntax="$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)",
)
class ClampFOp(ml.Operation):
    value: ml.Operand = ml.operand(_FLOAT_LIKE)
    min: ml.Operand = ml.operand(_FLOAT_LIKE)
    max: ml.Operand = ml.operand(_FLOAT_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    result: ml.Result = ml.result(_FLOAT_LIKE)


@_dialect.op("copysign", traits=_ABS_F_TRAITS, syntax=_ATAN2_SYNTAX)
class CopySignOp(_LikeAtan2Op): ...


@_dialect.op("cos", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class CosOp(_LikeAbsFOp): ...


@_dialect.op("cosh", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class CoshOp(_LikeAbsFOp): ...


@_dialect.op("ctlz", traits=_ABS_F_TRAITS, syntax="$operand attr-dict `:` type($result)")
class CountLeadingZerosOp(_LikeAbsIOp): ...


@_dialect.op("ctpop", traits=_ABS_F_TRAITS, syntax="$operand attr-dict `:` type($result)")
class CtPopOp(_LikeAbsIOp): ...


@_dialect.op("cttz", traits=_ABS_F_TRAITS, syntax="$operand attr-dict `:` type($result)")
class CountTrailingZerosOp(_LikeAbsIOp): ...


@_dialect.op("erf", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class ErfOp(_LikeAbsFOp): ...


@_dialect.op("erfc", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class ErfcOp(_LikeAbsFOp): ...


@_dialect.op("exp", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class ExpOp(_LikeAbsFOp): ...


@_dialect.op("exp2", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class Exp2Op(_LikeAbsFOp): ...


@_dialect.op("expm1", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class ExpM1Op(_LikeAbsFOp): ...


@_dialect.op("floor", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class FloorOp(_LikeAbsFOp): ...


@_dialect.op(
    "fma", traits=_ABS_F_TRAITS, syntax="$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
)
class FmaOp(ml.Operation):
    a: ml.Operand = ml.operand(_FLOAT_LIKE)
    b: ml.Operand = ml.operand(_FLOAT_LIKE)
    c: ml.Operand = ml.operand(_FLOAT_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    result: ml.Result = ml.result(_FLOAT_LIKE)


@_dialect.op(
    "fpowi",
    traits=[traits.Elementwise, traits.Pure, traits.SameOperandsAndResultShape, traits.AllTypesMatch("lhs", "result")],
    syntax="$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)",
)
class FPowIOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_FLOAT_LIKE)
    rhs: ml.Operand = ml.operand(_SIGNLESS_INTEGER_OR_INDEX_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    result: ml.Result = ml.result(_FLOAT_LIKE)


@_dialect.op(
    "ipowi",
    traits=[traits.Elementwise, traits.NoMemoryEffect, traits.SameOperandsAndResultType],
    syntax="$lhs `,` $rhs attr-dict `:` type($result)",
)
class IPowIOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_SIGNLESS_INTEGER_OR_INDEX_LIKE)
    rhs: ml.Operand = ml.operand(_SIGNLESS_INTEGER_OR_INDEX_LIKE)
    result: ml.Result = ml.result(_SIGNLESS_INTEGER_OR_INDEX_LIKE)


class _LikeIsFiniteOp(ml.Operation):
    operand: ml.Operand = ml.operand(_FLOAT_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    result: ml.Result = ml.result(_BOOL_LIKE)


@_dialect.op("isfinite", traits=_IS_FINITE_TRAITS, syntax="$operand attr-dict `:` type($operand)")
class IsFiniteOp(_LikeIsFiniteOp): ...


@_dialect.op("isinf", traits=_IS_FINITE_TRAITS, syntax="$operand attr-dict `:` type($operand)")
class IsInfOp(_LikeIsFiniteOp): ...


@_dialect.op("isnan", traits=_IS_FINITE_TRAITS, syntax="$operand attr-dict `:` type($operand)")
class IsNaNOp(_LikeIsFiniteOp): ...


@_dialect.op("isnormal", traits=_IS_FINITE_TRAITS, syntax="$operand attr-dict `:` type($operand)")
class IsNormalOp(_LikeIsFiniteOp): ...


@_dialect.op("log", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class LogOp(_LikeAbsFOp): ...


@_dialect.op("log10", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class Log10Op(_LikeAbsFOp): ...


@_dialect.op("log1p", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class Log1pOp(_LikeAbsFOp): ...


@_dialect.op("log2", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class Log2Op(_LikeAbsFOp): ...


@_dialect.op("powf", traits=_ABS_F_TRAITS, syntax=_ATAN2_SYNTAX)
class PowFOp(_LikeAtan2Op): ...


@_dialect.op("round", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class RoundOp(_LikeAbsFOp): ...


@_dialect.op("roundeven", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class RoundEvenOp(_LikeAbsFOp): ...


@_dialect.op("rsqrt", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class RsqrtOp(_LikeAbsFOp): ...


@_dialect.op("sin", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class SinOp(_LikeAbsFOp): ...


@_dialect.op(
    "sincos",
    traits=[
        traits.Elementwise,
        traits.Pure,
        traits.SameOperandsAndResultShape,
        traits.AllTypesMatch("operand", "sin", "cos"),
    ],
    syntax="$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)",
)
class SincosOp(ml.Operation):
    operand: ml.Operand = ml.operand(_FLOAT_LIKE)
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    sin: ml.Result = ml.result(_FLOAT_LIKE)
    cos: ml.Result = ml.result(_FLOAT_LIKE)


@_dialect.op("sinh", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class SinhOp(_LikeAbsFOp): ...


@_dialect.op("sqrt", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class SqrtOp(_LikeAbsFOp): ...


@_dialect.op("tan", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class TanOp(_LikeAbsFOp): ...


@_dialect.op("tanh", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class TanhOp(_LikeAbsFOp): ...


@_dialect.op("trunc", traits=_ABS_F_TRAITS, syntax=_ABS_F_SYNTAX)
class TruncOp(_LikeAbsFOp): ...
