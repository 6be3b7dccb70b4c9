"""The stablehlo dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence
from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, complex_of, described, flat_symbol_ref, integer, shaped_of, typed_attribute

_dialect = BundledDialect("stablehlo", allow_unknown_ops=True, allow_unknown_types=True)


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


class CustomCallApiVersion(IntEnum):
    API_VERSION_UNSPECIFIED = 0
    API_VERSION_ORIGINAL = 1
    API_VERSION_STATUS_RETURNING = 2
    API_VERSION_STATUS_RETURNING_UNIFIED = 3
    API_VERSION_TYPED_FFI = 4


class FftType(IntEnum):
    FFT = 0
    IFFT = 1
    RFFT = 2
    IRFFT = 3


class Precision(IntEnum):
    DEFAULT = 0
    HIGH = 1
    HIGHEST = 2


class ResultAccuracyMode(IntEnum):
    DEFAULT = 0
    HIGHEST = 1
    TOLERANCE = 2


class RngAlgorithm(IntEnum):
    DEFAULT = 0
    THREE_FRY = 1
    PHILOX = 2


class RngDistribution(IntEnum):
    UNIFORM = 1
    NORMAL = 2


class Transpose(IntEnum):
    TRANSPOSE_INVALID = 0
    NO_TRANSPOSE = 1
    TRANSPOSE = 2
    ADJOINT = 3


@_dialect.type("future", syntax="`<` $types `>`")
class FutureType(ml.Type):
    types: Sequence[ml.Type]


@_dialect.type("token")
class TokenType(ml.Type): ...


@_dialect.attribute("sub_axis_info", syntax="`(` $pre_size `)` `` $size")
class SubAxisInfoAttr(ml.Attribute):
    pre_size: int
    size: int


@_dialect.attribute("axis_ref", syntax="`<` struct(params) `>`")
class AxisRefAttr(ml.Attribute):
    name: str
    sub_axis_info: SubAxisInfoAttr | None


@_dialect.attribute("channel_handle", syntax="`<` struct(params) `>`")
class ChannelHandleAttr(ml.Attribute):
    handle: int
    type: int


@_dialect.attribute("comparison_direction", syntax="$value")
class ComparisonDirectionAttr(ml.Attribute):
    value: ComparisonDirection


@_dialect.attribute("comparison_type", syntax="$value")
class ComparisonTypeAttr(ml.Attribute):
    value: ComparisonType


@_dialect.attribute("conv")
class ConvDimensionNumbersAttr(ml.Attribute):
    input_batch_dimension: int
    input_feature_dimension: int
    input_spatial_dimensions: Sequence[int]
    kernel_input_feature_dimension: int
    kernel_output_feature_dimension: int
    kernel_spatial_dimensions: Sequence[int]
    output_batch_dimension: int
    output_feature_dimension: int
    output_spatial_dimensions: Sequence[int]


@_dialect.attribute("dot")
class DotDimensionNumbersAttr(ml.Attribute):
    lhs_batching_dimensions: Sequence[int]
    rhs_batching_dimensions: Sequence[int]
    lhs_contracting_dimensions: Sequence[int]
    rhs_contracting_dimensions: Sequence[int]


@_dialect.attribute(
    "dot_algorithm",
    syntax=(
        "`<` `lhs_precision_type` `=` $lhs_precision_type `,` `rhs_precision_type` `=` $rhs_precision_type `,` "
        "`accumulation_type` `=` $accumulation_type `,` `lhs_component_count` `=` $lhs_component_count `,` "
        "`rhs_component_count` `=` $rhs_component_count `,` `num_primitive_operations` `=` $num_primitive_operations "
        "`,` `allow_imprecise_accumulation` `=` $allow_imprecise_accumulation `>`"
    ),
)
class DotAlgorithmAttr(ml.Attribute):
    lhs_precision_type: ml.Type
    rhs_precision_type: ml.Type
    accumulation_type: ml.Type
    lhs_component_count: int
    rhs_component_count: int
    num_primitive_operations: int
    allow_imprecise_accumulation: bool


@_dialect.attribute("fft_type", syntax="$value")
class FftTypeAttr(ml.Attribute):
    value: FftType


@_dialect.attribute("gather")
class GatherDimensionNumbersAttr(ml.Attribute):
    offset_dims: Sequence[int]
    collapsed_slice_dims: Sequence[int]
    operand_batching_dims: Sequence[int]
    start_indices_batching_dims: Sequence[int]
    start_index_map: Sequence[int]
    index_vector_dim: int


@_dialect.attribute("mesh_axis", syntax="`<` struct(params) `>`")
class MeshAxisAttr(ml.Attribute):
    name: str
    size: int


@_dialect.attribute("mesh", syntax="`<` `axes` `` `=` `` `[` $axes `]` (`,` `device_ids` `` `=` `` $device_ids^)? `>`")
class MeshAttr(ml.Attribute):
    axes: Sequence[MeshAxisAttr]
    device_ids: ml.DenseElementsAttr | None


@_dialect.attribute(
    "output_operand_alias",
    syntax=(
        "`<` `output_tuple_indices` `=` $output_tuple_indices `,` `operand_index` `=` $operand_index `,` "
        "`operand_tuple_indices` `=` $operand_tuple_indices `>`"
    ),
)
class OutputOperandAliasAttr(ml.Attribute):
    output_tuple_indices: Sequence[int]
    operand_index: int
    operand_tuple_indices: Sequence[int]


@_dialect.attribute("precision", syntax="$value")
class PrecisionAttr(ml.Attribute):
    value: Precision


@_dialect.attribute("replica_group_mesh_axes", syntax="`<` struct(params) `>`")
class ReplicaGroupMeshAxesAttr(ml.Attribute):
    mesh: ml.Attribute
    axes: ml.ArrayAttr


@_dialect.attribute("result_accuracy_mode", syntax="`<` $value `>`")
class ResultAccuracyModeAttr(ml.Attribute):
    value: ResultAccuracyMode


@_dialect.attribute("result_accuracy")
class ResultAccuracyAttr(ml.Attribute):
    atol: float
    rtol: float
    ulps: int
    mode: ResultAccuracyModeAttr


@_dialect.attribute("rng_algorithm", syntax="$value")
class RngAlgorithmAttr(ml.Attribute):
    value: RngAlgorithm


@_dialect.attribute("rng_distribution", syntax="$value")
class RngDistributionAttr(ml.Attribute):
    value: RngDistribution


@_dialect.attribute("scatter")
class ScatterDimensionNumbersAttr(ml.Attribute):
    update_window_dims: Sequence[int]
    inserted_window_dims: Sequence[int]
    input_batching_dims: Sequence[int]
    scatter_indices_batching_dims: Sequence[int]
    scatter_dims_to_operand_dims: Sequence[int]
    index_vector_dim: int


@_dialect.attribute("transpose", syntax="$value")
class TransposeAttr(ml.Attribute):
    value: Transpose


@_dialect.attribute("type_extensions", syntax="`<` `bounds` `=` ` ` custom<DimSizes>($bounds) `>`")
class TypeExtensionsAttr(ml.Attribute):
    bounds: Sequence[int]


_PRED_OR_INT_TENSOR = described(
    shaped_of(any_of(integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType),
    "ranked tensor of bool or 2/4/8/16/32/64-bit integer values",
)
_FUTURE = described(any_of(FutureType), "future")
_I32_RANKED_TENSOR = described(
    shaped_of(ml.i32, ml.RankedTensorType), "ranked tensor of 32-bit signless integer values"
)
_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN = any_of(ml.RankedTensorType, TokenType)
_PRED_TENSOR = described(shaped_of(ml.i1, ml.RankedTensorType), "ranked tensor of bool values")
_FP32_OR64_TENSOR = described(
    shaped_of(any_of(ml.f32, ml.f64), ml.RankedTensorType), "ranked tensor of 32/64-bit float values"
)
_COMPLEX_TENSOR = shaped_of(complex_of(any_of(ml.f32, ml.f64)), ml.RankedTensorType)
_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_TUPLE = any_of(ml.RankedTensorType, TokenType, ml.TupleType)
_NON_QUANTIZED_TENSOR = shaped_of(
    any_of(
        ml.FloatType, integer(signedness="signless"), integer(signedness="unsigned"), complex_of(any_of(ml.f32, ml.f64))
    ),
    ml.RankedTensorType,
)
_INT_TENSOR = described(
    shaped_of(any_of(integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType),
    "ranked tensor of 2/4/8/16/32/64-bit integer values",
)
_CUSTOM_CALL_VALUE = any_of(
    ml.RankedTensorType, ml.UnrankedTensorType, ml.MemRefType, TokenType, ml.TupleType, FutureType
)
_STATIC_DIMENSION_TENSOR = shaped_of(
    any_of(ml.IndexType, integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType
)
_STATIC2_DINT_TENSOR = shaped_of(
    any_of(integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType
)
_SCALAR_INT_TENSOR = described(
    shaped_of(any_of(integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType),
    "0D tensor of 2/4/8/16/32/64-bit integer values",
)
_FP_OR_COMPLEX_TENSOR = shaped_of(any_of(ml.FloatType, complex_of(any_of(ml.f32, ml.f64))), ml.RankedTensorType)
_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_TUPLE_OR_BUFFER = any_of(
    ml.RankedTensorType, TokenType, ml.TupleType, ml.MemRefType
)
_FP_TENSOR = described(shaped_of(ml.FloatType, ml.RankedTensorType), "ranked tensor of 4/6/8/16/32/64-bit float values")
_UI32_RANKED_TENSOR = described(
    shaped_of(integer(32, "unsigned"), ml.RankedTensorType), "ranked tensor of 32-bit unsigned integer values"
)
_DIMENSION_TENSOR = described(
    shaped_of(
        any_of(ml.IndexType, integer(signedness="signless"), integer(signedness="unsigned")), ml.RankedTensorType
    ),
    "1D tensor of index or 2/4/8/16/32/64-bit integer values",
)
_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_BUFFER = any_of(ml.RankedTensorType, TokenType, ml.MemRefType)
_0_DTENSOR_OF = shaped_of(
    any_of(integer(signedness="signless"), integer(signedness="unsigned"), ml.FloatType), ml.RankedTensorType
)
_RANKED_TENSOR_OF = described(
    shaped_of(any_of(ml.IntegerType, ml.IndexType), ml.RankedTensorType), "ranked tensor of integer or index values"
)
_ABS_TRAITS = [traits.Elementwise, traits.NoMemoryEffect, traits.SameOperandsAndResultShape]
_ABS_SYNTAX = "$operand attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($result))"
_ADD_TRAITS = [
    traits.Commutative,
    traits.Elementwise,
    traits.NoMemoryEffect,
    traits.SameOperandsAndResultShape,
    traits.DefaultResultType("result", "lhs"),
]
_ADD_SYNTAX = "$lhs `,` $rhs attr-dict `:` custom<SameOperandsAndResultType>(type($lhs), type($rhs), type($result))"
_ALL_REDUCE_TRAITS = [traits.SingleBlock, traits.SingleBlockImplicitTerminator("stablehlo.return")]
_ATAN2_TRAITS = [
    traits.Elementwise,
    traits.NoMemoryEffect,
    traits.SameOperandsAndResultShape,
    traits.DefaultResultType("result", "lhs"),
]
_BITCAST_CONVERT_SYNTAX = "operands attr-dict `:` functional-type(operands, results)"
_CASE_TRAITS = [
    traits.RecursiveMemoryEffects,
    traits.RecursivelySpeculatable,
    traits.SingleBlock,
    traits.SingleBlockImplicitTerminator("stablehlo.return"),
]
_CBRT_TRAITS = [
    traits.Elementwise,
    traits.NoMemoryEffect,
    traits.SameOperandsAndResultShape,
    traits.DefaultResultType("result", "operand"),
]
_REDUCE_TRAITS = [
    traits.RecursiveMemoryEffects,
    traits.SameVariadicOperandSize,
    traits.SingleBlock,
    traits.SingleBlockImplicitTerminator("stablehlo.return"),
]


class _LikeAbsOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("abs", traits=_ABS_TRAITS, syntax=_ABS_SYNTAX)
class AbsOp(_LikeAbsOp): ...


class _LikeAddOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("add", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class AddOp(_LikeAddOp): ...


@_dialect.op(
    "after_all",
    traits=[traits.Pure],
    syntax=(
        "$inputs attr-dict `:` custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))"
    ),
)
class AfterAllOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(TokenType)
    result: ml.Result = ml.result(TokenType)


@_dialect.op("all_gather")
class AllGatherOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    all_gather_dim: int
    replica_groups: ml.Attribute
    channel_handle: ChannelHandleAttr | None
    use_global_device_ids: bool = ml.prop(ml.UnitAttr)
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)


@_dialect.op("all_reduce", traits=_ALL_REDUCE_TRAITS)
class AllReduceOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    replica_groups: ml.Attribute
    channel_handle: ChannelHandleAttr | None
    use_global_device_ids: bool = ml.prop(ml.UnitAttr)
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)
    computation: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("all_to_all")
class AllToAllOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    split_dimension: int
    concat_dimension: int
    split_count: int
    replica_groups: ml.Attribute
    channel_handle: ChannelHandleAttr | None
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)


class _LikeAndOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_PRED_OR_INT_TENSOR)
    rhs: ml.Operand = ml.operand(_PRED_OR_INT_TENSOR)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("and", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class AndOp(_LikeAndOp): ...


@_dialect.op("async_done")
class AsyncDoneOp(ml.Operation):
    operand: ml.Operand = ml.operand(_FUTURE)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "async_start",
    traits=[traits.IsolatedFromAbove, traits.SingleBlock, traits.SingleBlockImplicitTerminator("stablehlo.return")],
)
class AsyncStartOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(_FUTURE)
    body: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("atan2", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class Atan2Op(_LikeAddOp): ...


@_dialect.op("batch_norm_grad", traits=[traits.NoMemoryEffect])
class BatchNormGradOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    scale: ml.Operand = ml.operand(ml.RankedTensorType)
    mean: ml.Operand = ml.operand(ml.RankedTensorType)
    variance: ml.Operand = ml.operand(ml.RankedTensorType)
    grad_output: ml.Operand = ml.operand(ml.RankedTensorType)
    epsilon: float = ml.prop(ml.f32)
    feature_index: int
    grad_operand: ml.Result = ml.result(ml.RankedTensorType)
    grad_scale: ml.Result = ml.result(ml.RankedTensorType)
    grad_offset: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("batch_norm_inference", traits=[traits.NoMemoryEffect])
class BatchNormInferenceOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    scale: ml.Operand = ml.operand(ml.RankedTensorType)
    offset: ml.Operand = ml.operand(ml.RankedTensorType)
    mean: ml.Operand = ml.operand(ml.RankedTensorType)
    variance: ml.Operand = ml.operand(ml.RankedTensorType)
    epsilon: float = ml.prop(ml.f32)
    feature_index: int
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("batch_norm_training", traits=[traits.NoMemoryEffect])
class BatchNormTrainingOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    scale: ml.Operand = ml.operand(ml.RankedTensorType)
    offset: ml.Operand = ml.operand(ml.RankedTensorType)
    epsilon: float = ml.prop(ml.f32)
    feature_index: int
    output: ml.Result = ml.result(ml.RankedTensorType)
    batch_mean: ml.Result = ml.result(ml.RankedTensorType)
    batch_var: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("bitcast_convert", traits=[traits.NoMemoryEffect], syntax=_BITCAST_CONVERT_SYNTAX)
class BitcastConvertOp(_LikeAbsOp): ...


@_dialect.op(
    "broadcast",
    traits=[traits.NoMemoryEffect],
    syntax="$operand `,` `sizes` `=` $broadcast_sizes attr-dict `:` functional-type(operands, results)",
)
class BroadcastOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    broadcast_sizes: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "broadcast_in_dim",
    traits=[traits.NoMemoryEffect],
    syntax="$operand `,` `dims` `=` $broadcast_dimensions attr-dict `:` functional-type(operands, results)",
)
class BroadcastInDimOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    broadcast_dimensions: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("case", traits=_CASE_TRAITS)
class CaseOp(ml.Operation):
    index: ml.Operand = ml.operand(_I32_RANKED_TENSOR)
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN)
    branches: Sequence[ml.Region] = ml.region(min_blocks=1, max_blocks=1)


class _LikeCbrtOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    result_accuracy: ResultAccuracyAttr | None = ml.prop(default=(0.0, 0.0, 0, ResultAccuracyMode.DEFAULT))
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("cbrt", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class CbrtOp(_LikeCbrtOp): ...


@_dialect.op("ceil", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class CeilOp(_LikeAbsOp): ...


@_dialect.op(
    "cholesky",
    traits=[traits.NoMemoryEffect],
    syntax="$a (`,` `lower` `=` $lower^)? attr-dict `:` custom<SameOperandsAndResultType>(type($a), type($result))",
)
class CholeskyOp(ml.Operation):
    a: ml.Operand = ml.operand(ml.RankedTensorType)
    lower: bool | None = ml.prop(default=False)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "clamp",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$min `,` $operand `,` $max attr-dict `:` custom<SameOperandsAndResultType>(type($min), type($operand), "
        "type($max), type($result))"
    ),
)
class ClampOp(ml.Operation):
    min: ml.Operand = ml.operand(ml.RankedTensorType)
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    max: ml.Operand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("collective_broadcast")
class CollectiveBroadcastOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    replica_groups: ml.Attribute
    channel_handle: ChannelHandleAttr | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("collective_permute")
class CollectivePermuteOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    source_target_pairs: ml.DenseElementsAttr
    channel_handle: ChannelHandleAttr | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("collective_reduce", traits=_ALL_REDUCE_TRAITS)
class CollectiveReduceOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    replica_groups: ml.Attribute
    channel_handle: ChannelHandleAttr | None
    use_global_device_ids: bool = ml.prop(ml.UnitAttr)
    has_dynamic_root: bool = ml.prop(ml.UnitAttr)
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)
    computation: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "compare",
    traits=_ABS_TRAITS,
    syntax=(
        "$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)? attr-dict `:` functional-type(operands, results)"
    ),
)
class CompareOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    comparison_direction: ComparisonDirectionAttr
    compare_type: ComparisonTypeAttr | None
    result: ml.Result = ml.result(_PRED_TENSOR)


@_dialect.op(
    "complex",
    traits=_ABS_TRAITS,
    syntax="operands attr-dict `:` custom<ComplexOpType>(type($lhs), type($rhs), type($result))",
)
class ComplexOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_FP32_OR64_TENSOR)
    rhs: ml.Operand = ml.operand(_FP32_OR64_TENSOR)
    result: ml.Result = ml.result(_COMPLEX_TENSOR)


@_dialect.op(
    "composite",
    syntax="$name operands (` ` `(` $composite_regions^ `)`)? attr-dict `:` functional-type(operands, results)",
)
class CompositeOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_TUPLE)
    name_: str
    composite_attributes: ml.DictAttr | None
    decomposition: ml.SymbolRefAttr = ml.prop(flat_symbol_ref())
    version: int | None = ml.prop(ml.i32, default=0)
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_TUPLE)
    composite_regions: Sequence[ml.Region]


@_dialect.op(
    "concatenate",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "custom<VariadicOperandWithAttribute>($inputs) `dim` `=` $dimension attr-dict `:` functional-type(operands, "
        "results)"
    ),
)
class ConcatenateOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    dimension: int
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("constant", traits=[traits.ConstantLike, traits.Pure, traits.DefaultResultType("output", "value")])
class ConstantOp(ml.Operation):
    value: ml.Attribute = ml.prop(typed_attribute())
    output: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("convert", traits=_ABS_TRAITS, syntax=_ABS_SYNTAX)
class ConvertOp(ml.Operation):
    operand: ml.Operand = ml.operand(_NON_QUANTIZED_TENSOR)
    result: ml.Result = ml.result(_NON_QUANTIZED_TENSOR)


@_dialect.op(
    "convolution",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "`(`operands`)` `dim_numbers` `=` custom<ConvolutionDimensions>($dimension_numbers) `,` `window` `=` `{` "
        "custom<WindowAttributes>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal) `}` "
        "attr-dict `:` functional-type(operands, results)"
    ),
)
class ConvolutionOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    window_strides: Sequence[int] | None
    padding: ml.DenseElementsAttr | None
    lhs_dilation: Sequence[int] | None
    rhs_dilation: Sequence[int] | None
    window_reversal: Sequence[bool] | None
    dimension_numbers: ConvDimensionNumbersAttr
    feature_group_count: int
    batch_group_count: int
    precision_config: Sequence[PrecisionAttr] | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("cosine", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class CosineOp(_LikeCbrtOp): ...


class _LikeClzOp(ml.Operation):
    operand: ml.Operand = ml.operand(_INT_TENSOR)
    result: ml.Result = ml.result(_INT_TENSOR)


@_dialect.op("count_leading_zeros", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class ClzOp(_LikeClzOp): ...


@_dialect.op("create_token", traits=[traits.Pure], syntax="attr-dict `:` type(results)")
class CreateTokenOp(ml.Operation):
    output: ml.Result = ml.result(TokenType)


@_dialect.op("cross-replica-sum", traits=[traits.DefaultResultType("result", "operand")])
class CrossReplicaSumOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    replica_groups: ml.DenseElementsAttr
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "custom_call",
    syntax=(
        "custom<CustomCallTarget>($call_target_name) `(` $inputs `)` attr-dict `:` functional-type(operands, results)"
    ),
)
class CustomCallOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(_CUSTOM_CALL_VALUE)
    call_target_name: str
    has_side_effect: bool | None = ml.prop(default=False)
    backend_config: ml.Attribute | None
    api_version: CustomCallApiVersion | None = ml.prop(default=CustomCallApiVersion.API_VERSION_ORIGINAL)
    called_computations: ml.ArrayAttr | None = ml.prop(default=())
    operand_layouts: Sequence[ml.DenseElementsAttr] | None
    result_layouts: Sequence[ml.DenseElementsAttr] | None
    output_operand_aliases: Sequence[OutputOperandAliasAttr] | None = ml.prop(default=())
    result_: ml.VariadicResult = ml.result(_CUSTOM_CALL_VALUE)


@_dialect.op("divide", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class DivOp(_LikeAddOp): ...


@_dialect.op(
    "dot",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$lhs `,` $rhs `` custom<PrecisionConfig>($precision_config) attr-dict `:` functional-type(operands, results)"
    ),
)
class DotOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    precision_config: Sequence[PrecisionAttr] | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "dot_general",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$lhs `,` $rhs `,` custom<DotDimensionNumbers>($dot_dimension_numbers) `` "
        "custom<PrecisionConfigAndAlgorithm>($precision_config, $algorithm) attr-dict `:` functional-type(operands, "
        "results)"
    ),
)
class DotGeneralOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    dot_dimension_numbers: DotDimensionNumbersAttr
    precision_config: Sequence[PrecisionAttr] | None
    algorithm: DotAlgorithmAttr | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "dynamic_broadcast_in_dim",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions attr-dict `:` functional-type(operands, "
        "results)"
    ),
)
class DynamicBroadcastInDimOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    output_dimensions: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    broadcast_dimensions: Sequence[int]
    known_expanding_dimensions: Sequence[int] | None
    known_nonexpanding_dimensions: Sequence[int] | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("dynamic_conv", traits=[traits.NoMemoryEffect])
class DynamicConvOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    padding: ml.Operand = ml.operand(_STATIC2_DINT_TENSOR)
    window_strides: Sequence[int] | None
    lhs_dilation: Sequence[int] | None
    rhs_dilation: Sequence[int] | None
    window_reversal: Sequence[bool] | None
    dimension_numbers: ConvDimensionNumbersAttr
    feature_group_count: int
    batch_group_count: int
    precision_config: Sequence[PrecisionAttr] | None
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("dynamic_gather", traits=[traits.NoMemoryEffect])
class DynamicGatherOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    start_indices: ml.Operand = ml.operand(_INT_TENSOR)
    slice_sizes: ml.Operand = ml.operand(_STATIC2_DINT_TENSOR)
    dimension_numbers: GatherDimensionNumbersAttr
    indices_are_sorted: bool | None = ml.prop(default=False)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "dynamic_iota",
    traits=[traits.NoMemoryEffect],
    syntax="$output_shape `,` `dim` `=` $iota_dimension attr-dict `:` functional-type(operands, results)",
)
class DynamicIotaOp(ml.Operation):
    output_shape: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    iota_dimension: int
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "dynamic_pad",
    traits=[traits.NoMemoryEffect, traits.AllTypesMatch("edge_padding_low", "edge_padding_high", "interior_padding")],
    syntax=_BITCAST_CONVERT_SYNTAX,
)
class DynamicPadOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    padding_value: ml.Operand = ml.operand(ml.RankedTensorType)
    edge_padding_low: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    edge_padding_high: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    interior_padding: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("dynamic_reshape", traits=[traits.NoMemoryEffect], syntax=_BITCAST_CONVERT_SYNTAX)
class DynamicReshapeOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    output_shape: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "dynamic_slice",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$operand `,` custom<VariadicOperandWithAttribute>($start_indices) `sizes` `=` $slice_sizes attr-dict `:` "
        "functional-type(operands, results)"
    ),
)
class DynamicSliceOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    start_indices: ml.VariadicOperand = ml.operand(_SCALAR_INT_TENSOR)
    slice_sizes: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("dynamic_update_slice", traits=[traits.NoMemoryEffect], syntax=_BITCAST_CONVERT_SYNTAX)
class DynamicUpdateSliceOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    update: ml.Operand = ml.operand(ml.RankedTensorType)
    start_indices: ml.VariadicOperand = ml.operand(_SCALAR_INT_TENSOR)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "einsum",
    traits=[traits.NoMemoryEffect],
    syntax="$lhs `,` $rhs `,` `config` `=` $einsum_config attr-dict `:` functional-type(operands, results)",
)
class EinsumOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.RankedTensorType)
    rhs: ml.Operand = ml.operand(ml.RankedTensorType)
    einsum_config: str
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("exponential", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class ExpOp(_LikeCbrtOp): ...


@_dialect.op("exponential_minus_one", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class Expm1Op(_LikeCbrtOp): ...


@_dialect.op(
    "fft",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length attr-dict `:` functional-type(operands, "
        "results)"
    ),
)
class FftOp(ml.Operation):
    operand: ml.Operand = ml.operand(_FP_OR_COMPLEX_TENSOR)
    fft_type: FftTypeAttr
    fft_length: Sequence[int]
    result: ml.Result = ml.result(_FP_OR_COMPLEX_TENSOR)


@_dialect.op("floor", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class FloorOp(_LikeAbsOp): ...


@_dialect.op("gather", traits=[traits.NoMemoryEffect])
class GatherOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    start_indices: ml.Operand = ml.operand(_INT_TENSOR)
    dimension_numbers: GatherDimensionNumbersAttr
    slice_sizes: Sequence[int]
    indices_are_sorted: bool | None = ml.prop(default=False)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "get_dimension_size",
    traits=[traits.Pure],
    syntax="$operand `,` `dim` `=` $dimension attr-dict `:` functional-type(operands, results)",
)
class GetDimensionSizeOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    dimension: int
    result: ml.Result = ml.result(_I32_RANKED_TENSOR)


@_dialect.op(
    "get_tuple_element",
    traits=[traits.Pure],
    syntax="$operand `[` $index `]` attr-dict `:` functional-type(operands, results)",
)
class GetTupleElementOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.TupleType)
    index: int = ml.prop(ml.i32)
    result: ml.Result = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_TUPLE_OR_BUFFER)


@_dialect.op("if", traits=_CASE_TRAITS)
class IfOp(ml.Operation):
    pred: ml.Operand = ml.operand(_PRED_TENSOR)
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN)
    true_branch: ml.Region = ml.region(min_blocks=1, max_blocks=1)
    false_branch: ml.Region = ml.region(min_blocks=1, max_blocks=1)


class _LikeImagOp(ml.Operation):
    operand: ml.Operand = ml.operand(_FP_OR_COMPLEX_TENSOR)
    result: ml.Result = ml.result(_FP_TENSOR)


@_dialect.op("imag", traits=_ABS_TRAITS, syntax=_ABS_SYNTAX)
class ImagOp(_LikeImagOp): ...


@_dialect.op("infeed", traits=[traits.MemRead, traits.MemWrite])
class InfeedOp(ml.Operation):
    token: ml.Operand = ml.operand(TokenType)
    infeed_config: str = ml.prop(default="")
    layout: ml.ArrayAttr | None
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN)


@_dialect.op("iota", traits=[traits.Pure], syntax="`dim` `=` $iota_dimension attr-dict `:` type($output)")
class IotaOp(ml.Operation):
    iota_dimension: int
    output: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("is_finite", traits=_ABS_TRAITS, syntax=_BITCAST_CONVERT_SYNTAX)
class IsFiniteOp(ml.Operation):
    x: ml.Operand = ml.operand(ml.RankedTensorType)
    y: ml.Result = ml.result(_PRED_TENSOR)


@_dialect.op("log", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class LogOp(_LikeCbrtOp): ...


@_dialect.op("log_plus_one", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class Log1pOp(_LikeCbrtOp): ...


@_dialect.op("logistic", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class LogisticOp(_LikeCbrtOp): ...


@_dialect.op(
    "map",
    traits=[
        traits.RecursiveMemoryEffects,
        traits.SameOperandsAndResultShape,
        traits.SingleBlock,
        traits.SingleBlockImplicitTerminator("stablehlo.return"),
    ],
)
class MapOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    dimensions: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)
    computation: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("maximum", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class MaxOp(_LikeAddOp): ...


@_dialect.op("minimum", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class MinOp(_LikeAddOp): ...


@_dialect.op("multiply", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class MulOp(_LikeAddOp): ...


@_dialect.op("negate", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class NegOp(_LikeAbsOp): ...


@_dialect.op("not", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class NotOp(ml.Operation):
    operand: ml.Operand = ml.operand(_PRED_OR_INT_TENSOR)
    result: ml.Result = ml.result(_PRED_OR_INT_TENSOR)


@_dialect.op(
    "optimization_barrier",
    traits=[traits.Pure],
    syntax="attr-dict ($operand^ `:` custom<PairwiseOpType>(type($operand), type($result))):(`(` `)`)?",
)
class OptimizationBarrierOp(ml.Operation):
    operand: ml.VariadicOperand = ml.operand(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN)
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN)


@_dialect.op("or", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class OrOp(_LikeAndOp): ...


@_dialect.op("outfeed", traits=[traits.MemRead, traits.MemWrite])
class OutfeedOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    token: ml.Operand = ml.operand(TokenType)
    outfeed_config: str = ml.prop(default="")
    result: ml.Result = ml.result(TokenType)


@_dialect.op(
    "pad",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,` `interior` "
        "`=` $interior_padding attr-dict `:` functional-type(operands, results)"
    ),
)
class PadOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    padding_value: ml.Operand = ml.operand(ml.RankedTensorType)
    edge_padding_low: Sequence[int]
    edge_padding_high: Sequence[int]
    interior_padding: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("partition_id", traits=[traits.Pure], syntax="attr-dict `:` type(results)")
class PartitionIdOp(ml.Operation):
    result: ml.Result = ml.result(_UI32_RANKED_TENSOR)


@_dialect.op("popcnt", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class PopulationCountOp(_LikeClzOp): ...


@_dialect.op("power", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class PowOp(_LikeAddOp): ...


@_dialect.op("real", traits=_ABS_TRAITS, syntax=_ABS_SYNTAX)
class RealOp(_LikeImagOp): ...


@_dialect.op(
    "real_dynamic_slice",
    traits=[traits.NoMemoryEffect, traits.AllTypesMatch("start_indices", "limit_indices", "strides")],
    syntax=_BITCAST_CONVERT_SYNTAX,
)
class RealDynamicSliceOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    start_indices: ml.Operand = ml.operand(_DIMENSION_TENSOR)
    limit_indices: ml.Operand = ml.operand(_DIMENSION_TENSOR)
    strides: ml.Operand = ml.operand(_DIMENSION_TENSOR)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("recv", traits=[traits.MemRead, traits.MemWrite])
class RecvOp(ml.Operation):
    token: ml.Operand = ml.operand(TokenType)
    channel_handle: ChannelHandleAttr
    is_host_transfer: bool | None = ml.prop(default=False)
    source_target_pairs: ml.DenseElementsAttr | None
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN)


@_dialect.op("reduce", traits=_REDUCE_TRAITS)
class ReduceOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    init_values: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    dimensions: Sequence[int]
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)
    body: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "reduce_precision",
    traits=[traits.Elementwise, traits.NoMemoryEffect, traits.DefaultResultType("output", "operand")],
    syntax=(
        "$operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits) attr-dict `:` "
        "custom<SameOperandsAndResultType>(type($operand), type($output))"
    ),
)
class ReducePrecisionOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    exponent_bits: int = ml.prop(ml.i32)
    mantissa_bits: int = ml.prop(ml.i32)
    output: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("reduce_scatter")
class ReduceScatterOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    scatter_dimension: int
    replica_groups: ml.Attribute
    channel_handle: ChannelHandleAttr | None
    use_global_device_ids: bool = ml.prop(ml.UnitAttr)
    result: ml.Result = ml.result(ml.RankedTensorType)
    computation: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("reduce_window", traits=_REDUCE_TRAITS)
class ReduceWindowOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    init_values: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    window_dimensions: Sequence[int]
    window_strides: Sequence[int] | None
    base_dilations: Sequence[int] | None
    window_dilations: Sequence[int] | None
    padding: ml.DenseElementsAttr | None
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)
    body: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("remainder", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class RemOp(_LikeAddOp): ...


@_dialect.op("replica_id", traits=[traits.Pure], syntax="attr-dict `:` type(results)")
class ReplicaIdOp(ml.Operation):
    result: ml.Result = ml.result(_UI32_RANKED_TENSOR)


@_dialect.op("reshape", traits=[traits.NoMemoryEffect], syntax=_BITCAST_CONVERT_SYNTAX)
class ReshapeOp(_LikeAbsOp): ...


@_dialect.op("return", traits=[traits.Pure, traits.Terminator], syntax="$results attr-dict (`:` type($results)^)?")
class ReturnOp(ml.Operation):
    results_: ml.VariadicOperand = ml.operand(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_BUFFER)


@_dialect.op(
    "reverse",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$operand `,` `dims` `=` $dimensions attr-dict `:` custom<SameOperandsAndResultType>(type($operand), "
        "type($result))"
    ),
)
class ReverseOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    dimensions: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "rng",
    syntax=(
        "$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution attr-dict `:` functional-type(operands, results)"
    ),
)
class RngOp(ml.Operation):
    a: ml.Operand = ml.operand(_0_DTENSOR_OF)
    b: ml.Operand = ml.operand(_0_DTENSOR_OF)
    shape: ml.Operand = ml.operand(_STATIC_DIMENSION_TENSOR)
    rng_distribution: RngDistributionAttr
    result: ml.Result = ml.result(_0_DTENSOR_OF)


@_dialect.op(
    "rng_bit_generator",
    traits=[traits.NoMemoryEffect],
    syntax="$initial_state `,` `algorithm` `=` $rng_algorithm attr-dict `:` functional-type(operands, results)",
)
class RngBitGeneratorOp(ml.Operation):
    rng_algorithm: RngAlgorithmAttr
    initial_state: ml.Operand = ml.operand(_0_DTENSOR_OF)
    output_state: ml.Result = ml.result(_0_DTENSOR_OF)
    output: ml.Result = ml.result(_0_DTENSOR_OF)


@_dialect.op("round_nearest_afz", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class RoundOp(_LikeAbsOp): ...


@_dialect.op("round_nearest_even", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class RoundNearestEvenOp(_LikeAbsOp): ...


@_dialect.op("rsqrt", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class RsqrtOp(_LikeCbrtOp): ...


@_dialect.op("scatter", traits=[traits.RecursiveMemoryEffects, traits.SameVariadicOperandSize])
class ScatterOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    scatter_indices: ml.Operand = ml.operand(_RANKED_TENSOR_OF)
    updates: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    scatter_dimension_numbers: ScatterDimensionNumbersAttr
    indices_are_sorted: bool | None = ml.prop(default=False)
    unique_indices: bool | None = ml.prop(default=False)
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)
    update_computation: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "select",
    traits=[traits.NoMemoryEffect],
    syntax="operands attr-dict `:` custom<SelectOpType>(type($pred), type($on_true), type($on_false), type($result))",
)
class SelectOp(ml.Operation):
    pred: ml.Operand = ml.operand(_PRED_TENSOR)
    on_true: ml.Operand = ml.operand(ml.RankedTensorType)
    on_false: ml.Operand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("select_and_scatter", traits=[traits.RecursiveMemoryEffects])
class SelectAndScatterOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    init_value: ml.Operand = ml.operand(ml.RankedTensorType)
    window_dimensions: Sequence[int] | None
    window_strides: Sequence[int] | None
    padding: ml.DenseElementsAttr | None
    result: ml.Result = ml.result(ml.RankedTensorType)
    select: ml.Region = ml.region(min_blocks=1, max_blocks=1)
    scatter: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("send", traits=[traits.MemRead, traits.MemWrite])
class SendOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    token: ml.Operand = ml.operand(TokenType)
    channel_handle: ChannelHandleAttr
    is_host_transfer: bool | None = ml.prop(default=False)
    source_target_pairs: ml.DenseElementsAttr | None
    result: ml.Result = ml.result(TokenType)


@_dialect.op(
    "set_dimension_size",
    traits=[traits.NoMemoryEffect],
    syntax="$operand `,` $size `,` `dim` `=` $dimension attr-dict `:` functional-type(operands, results)",
)
class SetDimensionSizeOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    size: ml.Operand = ml.operand(_I32_RANKED_TENSOR)
    dimension: int
    result: ml.Result = ml.result(ml.RankedTensorType)


class _LikeShiftLeftOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_INT_TENSOR)
    rhs: ml.Operand = ml.operand(_INT_TENSOR)
    result: ml.Result = ml.result(_INT_TENSOR)


@_dialect.op("shift_left", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class ShiftLeftOp(_LikeShiftLeftOp): ...


@_dialect.op("shift_right_arithmetic", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class ShiftRightArithmeticOp(_LikeShiftLeftOp): ...


@_dialect.op("shift_right_logical", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class ShiftRightLogicalOp(_LikeShiftLeftOp): ...


@_dialect.op("sign", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class SignOp(_LikeAbsOp): ...


@_dialect.op("sine", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class SineOp(_LikeCbrtOp): ...


@_dialect.op(
    "slice",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$operand custom<SliceRanges>($start_indices, $limit_indices, $strides) attr-dict `:` "
        "functional-type(operands, results)"
    ),
)
class SliceOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    start_indices: Sequence[int]
    limit_indices: Sequence[int]
    strides: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("sort", traits=[traits.RecursiveMemoryEffects, traits.SameOperandsAndResultShape])
class SortOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    dimension: int | None = ml.prop(default=-1)
    is_stable: bool | None = ml.prop(default=False)
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)
    comparator: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("sqrt", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class SqrtOp(_LikeCbrtOp): ...


@_dialect.op("subtract", traits=_ATAN2_TRAITS, syntax=_ADD_SYNTAX)
class SubtractOp(_LikeAddOp): ...


@_dialect.op("tan", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class TanOp(_LikeCbrtOp): ...


@_dialect.op("tanh", traits=_CBRT_TRAITS, syntax=_ABS_SYNTAX)
class TanhOp(_LikeCbrtOp): ...


@_dialect.op("torch_index_select", traits=[traits.NoMemoryEffect])
class TorchIndexSelectOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    index: ml.Operand = ml.operand(ml.RankedTensorType)
    dim: int
    batch_dims: int
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "transpose",
    traits=[traits.NoMemoryEffect],
    syntax="$operand `,` `dims` `=` $permutation attr-dict `:` functional-type(operands, results)",
)
class TransposeOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    permutation: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("triangular_solve", traits=[traits.NoMemoryEffect])
class TriangularSolveOp(ml.Operation):
    a: ml.Operand = ml.operand(_FP_OR_COMPLEX_TENSOR)
    b: ml.Operand = ml.operand(_FP_OR_COMPLEX_TENSOR)
    left_side: bool
    lower: bool
    unit_diagonal: bool
    transpose_a: TransposeAttr
    result: ml.Result = ml.result(_FP_OR_COMPLEX_TENSOR)


@_dialect.op("tuple", traits=[traits.Pure], syntax="$val attr-dict `:` custom<TupleOpType>(type($val), type($result))")
class TupleOp(ml.Operation):
    val: ml.VariadicOperand = ml.operand(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_TUPLE_OR_BUFFER)
    result: ml.Result = ml.result(ml.TupleType)


@_dialect.op(
    "unary_einsum",
    traits=[traits.NoMemoryEffect],
    syntax="$operand `,` `config` `=` $einsum_config attr-dict `:` functional-type(operands, results)",
)
class UnaryEinsumOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    einsum_config: str
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("uniform_dequantize", traits=_ABS_TRAITS, syntax=_ABS_SYNTAX)
class UniformDequantizeOp(ml.Operation):
    operand: ml.Operand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(_FP_TENSOR)


@_dialect.op("uniform_quantize", traits=_ABS_TRAITS, syntax=_ABS_SYNTAX)
class UniformQuantizeOp(_LikeAbsOp): ...


@_dialect.op(
    "while",
    traits=[
        traits.RecursiveMemoryEffects,
        traits.SingleBlock,
        traits.SingleBlockImplicitTerminator("stablehlo.return"),
    ],
)
class WhileOp(ml.Operation):
    operand: ml.VariadicOperand = ml.operand(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_BUFFER)
    result_: ml.VariadicResult = ml.result(_TENSOR_OR_PER_AXIS_QUANTIZED_TENSOR_OR_TOKEN_OR_BUFFER)
    cond: ml.Region = ml.region(min_blocks=1, max_blocks=1)
    body: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("xor", traits=_ADD_TRAITS, syntax=_ADD_SYNTAX)
class XorOp(_LikeAndOp): ...
