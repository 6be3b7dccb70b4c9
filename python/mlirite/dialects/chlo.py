"""The chlo dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence
from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, complex_of, described, integer, shaped_of, typed_attribute

_dialect = BundledDialect("chlo", allow_unknown_ops=True, allow_unknown_types=True)


class ComparisonDirection(IntEnum):
    EQ = 0
    NE = 1
    GE = 2
    GT = 3
    LE = 4
    LT = 5


class ComparisonType(IntEnum):
    NOTYPE = 0
    FLOAT = 1
    TOTALORDER = 2
    SIGNED = 3
    UNSIGNED = 4


class Precision(IntEnum):
    DEFAULT = 0
    HIGH = 1
    HIGHEST = 2


@_dialect.attribute("comparison_direction", syntax="$value")
class ComparisonDirectionAttr(ml.Attribute):
    value: ComparisonDirection


@_dialect.attribute("comparison_type", syntax="$value")
class ComparisonTypeAttr(ml.Attribute):
    value: ComparisonType


@_dialect.attribute("precision", syntax="$value")
class PrecisionAttr(ml.Attribute):
    value: Precision


@_dialect.attribute("ragged_dot")
class RaggedDotDimensionNumbersAttr(ml.Attribute):
    lhs_batching_dimensions: Sequence[int]
    rhs_batching_dimensions: Sequence[int]
    lhs_contracting_dimensions: Sequence[int]
    rhs_contracting_dimensions: Sequence[int]
    lhs_ragged_dimensions: Sequence[int]
    rhs_group_dimensions: Sequence[int]


_ANY_COMPLEX_TENSOR = described(
    shaped_of(complex_of(any_of(ml.f32, ml.f64)), ml.RankedTensorType, ml.UnrankedTensorType),
    "tensor of complex type with 32/64-bit float elements values",
)
_ANY_FP_OR_COMPLEX_TENSOR = shaped_of(
    any_of(ml.FloatType, complex_of(any_of(ml.f32, ml.f64))), ml.RankedTensorType, ml.UnrankedTensorType
)
_ANY_TENSOR = any_of(ml.RankedTensorType, ml.UnrankedTensorType)
_ANY_PRED_OR_INT_TENSOR = described(
    shaped_of(
        any_of(integer(signedness="signless"), integer(signedness="unsigned")),
        ml.RankedTensorType,
        ml.UnrankedTensorType,
    ),
    "tensor of bool or 2/4/8/16/32/64-bit integer values",
)
_ANY_PRED_TENSOR = described(shaped_of(ml.i1, ml.RankedTensorType, ml.UnrankedTensorType), "tensor of bool values")
_ANY_FP_TENSOR = described(
    shaped_of(ml.FloatType, ml.RankedTensorType, ml.UnrankedTensorType), "tensor of 4/6/8/16/32/64-bit float values"
)
_PRED_TENSOR = described(shaped_of(ml.i1, ml.RankedTensorType), "ranked tensor of bool values")
_INT_TENSOR = described(
    shaped_of(any_of(integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType),
    "ranked tensor of 2/4/8/16/32/64-bit integer values",
)
_ASIN_ACOS_KERNEL_TRAITS = [
    traits.Elementwise,
    traits.Pure,
    traits.SameOperandsAndResultShape,
    traits.DefaultResultType("result", "operand"),
]
_ASIN_ACOS_KERNEL_SYNTAX = "$operand attr-dict `:` type($operand) `->` type($result)"
_BROADCAST_ADD_TRAITS = [traits.Commutative, traits.NoMemoryEffect]
_BROADCAST_ADD_SYNTAX = "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type(results)"
_IS_INF_TRAITS = [traits.Elementwise, traits.Pure, traits.SameOperandsAndResultShape]
_NEXT_AFTER_TRAITS = [traits.Pure, traits.DefaultResultType("result", "x")]


@_dialect.op("_asin_acos_kernel", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AsinAcosKernelOp(ml.Operation):
    operand: ml.Operand = ml.operand(_ANY_COMPLEX_TENSOR)
    result: ml.Result = ml.result(_ANY_COMPLEX_TENSOR)


class _LikeAcosOp(ml.Operation):
    operand: ml.Operand = ml.operand(_ANY_FP_OR_COMPLEX_TENSOR)
    result: ml.Result = ml.result(_ANY_FP_OR_COMPLEX_TENSOR)


@_dialect.op("acos", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AcosOp(_LikeAcosOp): ...


@_dialect.op("acosh", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AcoshOp(_LikeAcosOp): ...


@_dialect.op("asin", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AsinOp(_LikeAcosOp): ...


@_dialect.op("asinh", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AsinhOp(_LikeAcosOp): ...


@_dialect.op("atan", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AtanOp(_LikeAcosOp): ...


@_dialect.op("atanh", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class AtanhOp(_LikeAcosOp): ...


@_dialect.op("bessel_i1e", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class BesselI1eOp(_LikeAcosOp): ...


class _LikeBroadcastAddOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_ANY_TENSOR)
    rhs: ml.Operand = ml.operand(_ANY_TENSOR)
    broadcast_dimensions: Sequence[int] | None
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op("broadcast_add", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastAddOp(_LikeBroadcastAddOp): ...


class _LikeBroadcastAndOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_ANY_PRED_OR_INT_TENSOR)
    rhs: ml.Operand = ml.operand(_ANY_PRED_OR_INT_TENSOR)
    broadcast_dimensions: Sequence[int] | None
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op("broadcast_and", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastAndOp(_LikeBroadcastAndOp): ...


@_dialect.op("broadcast_atan2", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastAtan2Op(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_compare", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastCompareOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_ANY_TENSOR)
    rhs: ml.Operand = ml.operand(_ANY_TENSOR)
    broadcast_dimensions: Sequence[int] | None
    comparison_direction: ComparisonDirectionAttr
    compare_type: ComparisonTypeAttr | None
    result: ml.Result = ml.result(_ANY_PRED_TENSOR)


@_dialect.op("broadcast_complex", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastComplexOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    rhs: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    broadcast_dimensions: Sequence[int] | None
    result: ml.Result = ml.result(_ANY_COMPLEX_TENSOR)


@_dialect.op("broadcast_divide", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastDivOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_maximum", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastMaxOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_minimum", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastMinOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_multiply", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastMulOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_next_after", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastNextAfterOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_or", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastOrOp(_LikeBroadcastAndOp): ...


@_dialect.op("broadcast_polygamma", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastPolygammaOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_power", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastPowOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_remainder", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastRemOp(_LikeBroadcastAddOp): ...


@_dialect.op(
    "broadcast_select",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$pred `,` $on_true `,` $on_false attr-dict `:` `(` type($pred) `,` type($on_true) `,` type($on_false) `)` "
        "`->` type(results)"
    ),
)
class BroadcastSelectOp(ml.Operation):
    pred: ml.Operand = ml.operand(_PRED_TENSOR)
    on_true: ml.Operand = ml.operand(_ANY_TENSOR)
    on_false: ml.Operand = ml.operand(_ANY_TENSOR)
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op("broadcast_shift_left", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastShiftLeftOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_shift_right_arithmetic", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastShiftRightArithmeticOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_shift_right_logical", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastShiftRightLogicalOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_subtract", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastSubOp(_LikeBroadcastAddOp): ...


@_dialect.op("broadcast_xor", traits=_BROADCAST_ADD_TRAITS, syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastXorOp(_LikeBroadcastAndOp): ...


@_dialect.op("broadcast_zeta", traits=[traits.NoMemoryEffect], syntax=_BROADCAST_ADD_SYNTAX)
class BroadcastZetaOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    rhs: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    broadcast_dimensions: Sequence[int] | None
    result: ml.Result = ml.result(_ANY_FP_TENSOR)


@_dialect.op("conj", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class ConjOp(_LikeAcosOp): ...


@_dialect.op(
    "constant",
    traits=[traits.ConstantLike, traits.Pure, traits.DefaultResultType("output", "value")],
    syntax="attr-dict $value",
)
class ConstantOp(ml.Operation):
    value: ml.Attribute = ml.prop(typed_attribute())
    output: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("constant_like", traits=[traits.Pure, traits.SameOperandsAndResultShape])
class ConstantLikeOp(ml.Operation):
    value: ml.Attribute = ml.prop(typed_attribute())
    operand: ml.Operand = ml.operand(_ANY_TENSOR)
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op("cosh", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class CoshOp(_LikeAcosOp): ...


class _LikeDigammaOp(ml.Operation):
    operand: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    result: ml.Result = ml.result(_ANY_FP_TENSOR)


@_dialect.op("digamma", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class DigammaOp(_LikeDigammaOp): ...


@_dialect.op("erf", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class ErfOp(_LikeDigammaOp): ...


@_dialect.op("erf_inv", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class ErfInvOp(_LikeDigammaOp): ...


@_dialect.op("erfc", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class ErfcOp(_LikeDigammaOp): ...


class _LikeIsInfOp(ml.Operation):
    operand: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    result: ml.Result = ml.result(_ANY_PRED_TENSOR)


@_dialect.op("is_inf", traits=_IS_INF_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class IsInfOp(_LikeIsInfOp): ...


@_dialect.op("is_neg_inf", traits=_IS_INF_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class IsNegInfOp(_LikeIsInfOp): ...


@_dialect.op("is_pos_inf", traits=_IS_INF_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class IsPosInfOp(_LikeIsInfOp): ...


@_dialect.op("lgamma", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class LgammaOp(_LikeDigammaOp): ...


@_dialect.op(
    "mulhi",
    traits=[traits.Commutative, traits.Pure, traits.DefaultResultType("result", "lhs")],
    syntax="$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)",
)
class MulhiOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_INT_TENSOR)
    rhs: ml.Operand = ml.operand(_INT_TENSOR)
    result: ml.Result = ml.result(_INT_TENSOR)


@_dialect.op(
    "next_after", traits=_NEXT_AFTER_TRAITS, syntax="$x `,` $y attr-dict `:` type($x) `,` type($y) `->` type(results)"
)
class NextAfterOp(ml.Operation):
    x: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    y: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    result: ml.Result = ml.result(_ANY_FP_TENSOR)


@_dialect.op(
    "polygamma",
    traits=[traits.Pure, traits.DefaultResultType("result", "n")],
    syntax="$n `,` $x attr-dict `:` type($n) `,` type($x) `->` type(results)",
)
class PolygammaOp(ml.Operation):
    n: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    x: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    result: ml.Result = ml.result(_ANY_FP_TENSOR)


@_dialect.op("ragged_dot", traits=[traits.NoMemoryEffect])
class RaggedDotOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_ANY_TENSOR)
    rhs: ml.Operand = ml.operand(_ANY_TENSOR)
    group_sizes: ml.Operand = ml.operand(_INT_TENSOR)
    ragged_dot_dimension_numbers: RaggedDotDimensionNumbersAttr
    precision_config: Sequence[PrecisionAttr] | None
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "scan",
    traits=[
        traits.AttrSizedOperandSegments,
        traits.AttrSizedResultSegments,
        traits.IsolatedFromAbove,
        traits.RecursiveMemoryEffects,
    ],
)
class ScanOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(_ANY_TENSOR)
    inits: ml.VariadicOperand = ml.operand(_ANY_TENSOR)
    dimension: int
    scan_dim_size: int | None
    is_reverse: bool | None = ml.prop(default=False)
    is_associative: bool | None
    outputs: ml.VariadicResult = ml.result(_ANY_TENSOR)
    carries: ml.VariadicResult = ml.result(_ANY_TENSOR)
    body: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("sinh", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class SinhOp(_LikeAcosOp): ...


@_dialect.op("square", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class SquareOp(_LikeAcosOp): ...


@_dialect.op("tan", traits=_ASIN_ACOS_KERNEL_TRAITS, syntax=_ASIN_ACOS_KERNEL_SYNTAX)
class TanOp(_LikeAcosOp): ...


@_dialect.op(
    "top_k",
    traits=[traits.NoMemoryEffect],
    syntax="`(`$operand `,` `k` `=` $k`)` attr-dict `:` type($operand) `->` `(`type($values)`,` type($indices)`)`",
)
class TopKOp(ml.Operation):
    operand: ml.Operand = ml.operand(_ANY_TENSOR)
    k: int
    values: ml.Result = ml.result(_ANY_TENSOR)
    indices: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "zeta", traits=_NEXT_AFTER_TRAITS, syntax="$x `,` $q attr-dict `:` type($x) `,` type($q) `->` type(results)"
)
class ZetaOp(ml.Operation):
    x: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    q: ml.Operand = ml.operand(_ANY_FP_TENSOR)
    result: ml.Result = ml.result(_ANY_FP_TENSOR)
