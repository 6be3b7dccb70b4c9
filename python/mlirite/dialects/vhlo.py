"""The vhlo dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence
from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import integer

_dialect = BundledDialect("vhlo", allow_unknown_ops=True, allow_unknown_types=True)


class ComparisonDirectionV1(IntEnum):
    EQ = 0
    NE = 1
    GE = 2
    GT = 3
    LE = 4
    LT = 5


class ComparisonTypeV1(IntEnum):
    NOTYPE = 0
    FLOAT = 1
    TOTALORDER = 2
    SIGNED = 3
    UNSIGNED = 4


class CustomCallApiVersionV1(IntEnum):
    API_VERSION_UNSPECIFIED = 0
    API_VERSION_ORIGINAL = 1
    API_VERSION_STATUS_RETURNING = 2
    API_VERSION_STATUS_RETURNING_UNIFIED = 3
    API_VERSION_TYPED_FFI = 4


class FftTypeV1(IntEnum):
    FFT = 0
    IFFT = 1
    RFFT = 2
    IRFFT = 3


class PrecisionV1(IntEnum):
    DEFAULT = 0
    HIGH = 1
    HIGHEST = 2


class ResultAccuracyModeV1(IntEnum):
    DEFAULT = 0
    HIGHEST = 1
    TOLERANCE = 2


class RngAlgorithmV1(IntEnum):
    DEFAULT = 0
    THREE_FRY = 1
    PHILOX = 2


class RngDistributionV1(IntEnum):
    UNIFORM = 1
    NORMAL = 2


class TransposeV1(IntEnum):
    TRANSPOSE_INVALID = 0
    NO_TRANSPOSE = 1
    TRANSPOSE = 2
    ADJOINT = 3


@_dialect.type("bf16_v1")
class FloatBF16V1Type(ml.Type): ...


@_dialect.type("bool_v1")
class BooleanV1Type(ml.Type): ...


@_dialect.type("buffer_v1", syntax="`<` custom<Shape>($shape) `` $element_type `>`")
class RankedBufferV1Type(ml.Type):
    shape: Sequence[int]
    element_type: ml.Type


@_dialect.type("complex_v1", syntax="`<` $element_type `>`")
class ComplexV1Type(ml.Type):
    element_type: ml.Type


@_dialect.type("f16_v1")
class FloatF16V1Type(ml.Type): ...


@_dialect.type("f32_v1")
class FloatF32V1Type(ml.Type): ...


@_dialect.type("f4E2M1FN_v1")
class FloatF4E2M1FNV1Type(ml.Type): ...


@_dialect.type("f64_v1")
class FloatF64V1Type(ml.Type): ...


@_dialect.type("f6E2M3FN_v1")
class FloatF6E2M3FNV1Type(ml.Type): ...


@_dialect.type("f6E3M2FN_v1")
class FloatF6E3M2FNV1Type(ml.Type): ...


@_dialect.type("f8E3M4_v1")
class FloatF8E3M4V1Type(ml.Type): ...


@_dialect.type("f8E4M3B11FNUZ_v1")
class FloatF8E4M3B11FNUZV1Type(ml.Type): ...


@_dialect.type("f8E4M3FNUZ_v1")
class FloatF8E4M3FNUZV1Type(ml.Type): ...


@_dialect.type("f8E4M3FN_v1")
class FloatF8E4M3FNV1Type(ml.Type): ...


@_dialect.type("f8E4M3_v1")
class FloatF8E4M3V1Type(ml.Type): ...


@_dialect.type("f8E5M2FNUZ_v1")
class FloatF8E5M2FNUZV1Type(ml.Type): ...


@_dialect.type("f8E5M2_v1")
class FloatF8E5M2V1Type(ml.Type): ...


@_dialect.type("f8E8M0FNU_v1")
class FloatF8E8M0FNUV1Type(ml.Type): ...


@_dialect.type("func_v1", syntax="`<` `(` custom<TypeArray>($inputs) `)` `->` custom<TypeArray>($outputs) `>`")
class FunctionV1Type(ml.Type):
    inputs: Sequence[ml.Type]
    outputs: Sequence[ml.Type]


@_dialect.type("future_v1", syntax="`<` $types `>`")
class FutureV1Type(ml.Type):
    types: Sequence[ml.Type]


@_dialect.type("i16_v1")
class IntegerSI16V1Type(ml.Type): ...


@_dialect.type("i2_v1")
class IntegerSI2V1Type(ml.Type): ...


@_dialect.type("i32_v1")
class IntegerSI32V1Type(ml.Type): ...


@_dialect.type("i4_v1")
class IntegerSI4V1Type(ml.Type): ...


@_dialect.type("i64_v1")
class IntegerSI64V1Type(ml.Type): ...


@_dialect.type("i8_v1")
class IntegerSI8V1Type(ml.Type): ...


@_dialect.type("index_v1")
class IndexV1Type(ml.Type): ...


@_dialect.type("none_v1")
class NoneV1Type(ml.Type): ...


@_dialect.type(
    "quant_per_axis_v1",
    syntax=(
        "`<` $storage_type `` `:` `` $expressed_type `,` $quantized_dimension `,` $scales `,` $zero_points `,` "
        "$storage_type_min `` `:` `` $storage_type_max `,` $flags `>`"
    ),
)
class UniformQuantizedPerAxisV1Type(ml.Type):
    flags: int = ml.prop(integer(32, "unsigned"))
    storage_type: ml.Type
    expressed_type: ml.Type
    quantized_dimension: int = ml.prop(ml.i32)
    scales: Sequence[float]
    zero_points: Sequence[int]
    storage_type_min: int
    storage_type_max: int


@_dialect.type(
    "quant_v1",
    syntax=(
        "`<` $storage_type `` `:` `` $expressed_type `,` $scale `` `:` `` $zero_point `,` $storage_type_min `` `:` `` "
        "$storage_type_max `,` $flags `>`"
    ),
)
class UniformQuantizedV1Type(ml.Type):
    flags: int = ml.prop(integer(32, "unsigned"))
    storage_type: ml.Type
    expressed_type: ml.Type
    scale: float
    zero_point: int
    storage_type_min: int
    storage_type_max: int


@_dialect.type("tensor_v1", syntax="`<` custom<Shape>($shape) `` $element_type `` custom<Encoding>($encoding) `>`")
class RankedTensorV1Type(ml.Type):
    shape: Sequence[int]
    element_type: ml.Type
    encoding: ml.Attribute | None


@_dialect.type("tf31_v1")
class FloatTF32V1Type(ml.Type): ...


@_dialect.type("token_v1")
class TokenV1Type(ml.Type): ...


@_dialect.type("tuple_v1", syntax="`<` $types `>`")
class TupleV1Type(ml.Type):
    types: Sequence[ml.Type]


@_dialect.type("ui16_v1")
class IntegerUI16V1Type(ml.Type): ...


@_dialect.type("ui2_v1")
class IntegerUI2V1Type(ml.Type): ...


@_dialect.type("ui32_v1")
class IntegerUI32V1Type(ml.Type): ...


@_dialect.type("ui4_v1")
class IntegerUI4V1Type(ml.Type): ...


@_dialect.type("ui64_v1")
class IntegerUI64V1Type(ml.Type): ...


@_dialect.type("ui8_v1")
class IntegerUI8V1Type(ml.Type): ...


@_dialect.type("unranked_tensor_v1", syntax="`<` $element_type `>`")
class UnrankedTensorV1Type(ml.Type):
    element_type: ml.Type


@_dialect.type("witness_v1")
class WitnessV1Type(ml.Type): ...


@_dialect.attribute("api_version_v1", syntax="$value")
class CustomCallApiVersionV1Attr(ml.Attribute):
    value: CustomCallApiVersionV1


@_dialect.attribute("array_v1", syntax="`<` custom<AttributeArray>($value) `>`")
class ArrayV1Attr(ml.Attribute):
    value: ml.ArrayAttr


@_dialect.attribute("axis_ref_v1", syntax="`<` struct(params) `>`")
class AxisRefV1Attr(ml.Attribute):
    name: ml.Attribute
    sub_axis_info: ml.Attribute | None


@_dialect.attribute("bool_v1", syntax="`<` $value `>`")
class BooleanV1Attr(ml.Attribute):
    value: bool


@_dialect.attribute("comparison_direction_v1", syntax="$value")
class ComparisonDirectionV1Attr(ml.Attribute):
    value: ComparisonDirectionV1


@_dialect.attribute("comparison_type_v1", syntax="$value")
class ComparisonTypeV1Attr(ml.Attribute):
    value: ComparisonTypeV1


@_dialect.attribute("dict_v1", syntax="`<` custom<AttributeDictionary>($value) `>`")
class DictionaryV1Attr(ml.Attribute):
    value: ml.DictAttr


@_dialect.attribute("fft_type_v1", syntax="$value")
class FftTypeV1Attr(ml.Attribute):
    value: FftTypeV1


@_dialect.attribute("float_v1", syntax="`<` $value `:` $type `>`")
class FloatV1Attr(ml.Attribute):
    type: ml.Type
    value: ml.FloatAttr


@_dialect.attribute("integer_v1")
class IntegerV1Attr(ml.Attribute):
    type: ml.Type
    value: ml.IntegerAttr


@_dialect.attribute("mesh_axis_v1", syntax="`<` struct(params) `>`")
class MeshAxisV1Attr(ml.Attribute):
    name: ml.Attribute
    size: int


@_dialect.attribute("mesh_v1", syntax="`<` struct(params) `>`")
class MeshV1Attr(ml.Attribute):
    axes: ml.Attribute
    device_ids: ml.Attribute | None


@_dialect.attribute("output_operand_alias_v1", syntax="`<` struct(params) `>`")
class OutputOperandAliasV1Attr(ml.Attribute):
    outputTupleIndices: Sequence[int]
    operandIndex: int
    operandTupleIndices: Sequence[int]


@_dialect.attribute("precision_v1", syntax="$value")
class PrecisionV1Attr(ml.Attribute):
    value: PrecisionV1


@_dialect.attribute("replica_group_mesh_axes_v1", syntax="`<` struct(params) `>`")
class ReplicaGroupMeshAxesV1Attr(ml.Attribute):
    mesh: ml.Attribute
    axes: ml.Attribute


@_dialect.attribute("result_accuracy_mode_v1", syntax="$value")
class ResultAccuracyModeV1Attr(ml.Attribute):
    value: ResultAccuracyModeV1


@_dialect.attribute("result_accuracy_v1", syntax="`<` struct(params) `>`")
class ResultAccuracyV1Attr(ml.Attribute):
    atol: float
    rtol: float
    ulps: int
    mode: ml.Attribute


@_dialect.attribute("rng_algorithm_v1", syntax="$value")
class RngAlgorithmV1Attr(ml.Attribute):
    value: RngAlgorithmV1


@_dialect.attribute("rng_distribution_v1", syntax="$value")
class RngDistributionV1Attr(ml.Attribute):
    value: RngDistributionV1


@_dialect.attribute("string_v1", syntax="`<` custom<EscapedString>($value) `>`")
class StringV1Attr(ml.Attribute):
    value: str


@_dialect.attribute("sub_axis_info_v1", syntax="`<` struct(params) `>`")
class SubAxisInfoV1Attr(ml.Attribute):
    pre_size: int
    size: int


@_dialect.attribute("tensor_v1")
class TensorV1Attr(ml.Attribute):
    type: ml.Type
    data: ml.DenseElementsAttr


@_dialect.attribute("transpose_v1", syntax="$value")
class TransposeV1Attr(ml.Attribute):
    value: TransposeV1


@_dialect.attribute("type_extensions_v1", syntax="`<` struct(params) `>`")
class TypeExtensionsV1Attr(ml.Attribute):
    bounds: Sequence[int]


@_dialect.attribute("type_v1", syntax="`<` $value `>`")
class TypeV1Attr(ml.Attribute):
    value: ml.Type


class _LikeAbsOpV1(ml.Operation):
    operand: ml.Operand
    result: ml.Result


@_dialect.op("abs_v1")
class AbsOpV1(_LikeAbsOpV1): ...


class _LikeAddOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    result: ml.Result


@_dialect.op("add_v1")
class AddOpV1(_LikeAddOpV1): ...


@_dialect.op("after_all_v1")
class AfterAllOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    result: ml.Result


@_dialect.op("all_gather_v1")
class AllGatherOpV1(ml.Operation):
    operand: ml.Operand
    all_gather_dim: ml.Attribute
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    use_global_device_ids: ml.Attribute
    result: ml.Result


@_dialect.op("all_gather_v2")
class AllGatherOpV2(ml.Operation):
    operands_: ml.VariadicOperand
    all_gather_dim: ml.Attribute
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    use_global_device_ids: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("all_reduce_v1")
class AllReduceOpV1(ml.Operation):
    operand: ml.Operand
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    use_global_device_ids: ml.Attribute
    result: ml.Result
    computation: ml.Region


@_dialect.op("all_reduce_v2")
class AllReduceOpV2(ml.Operation):
    operands_: ml.VariadicOperand
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    use_global_device_ids: ml.Attribute
    results_: ml.VariadicResult
    computation: ml.Region


@_dialect.op("all_to_all_v1")
class AllToAllOpV1(ml.Operation):
    operand: ml.Operand
    split_dimension: ml.Attribute
    concat_dimension: ml.Attribute
    split_count: ml.Attribute
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    result: ml.Result


@_dialect.op("all_to_all_v2")
class AllToAllOpV2(ml.Operation):
    operands_: ml.VariadicOperand
    split_dimension: ml.Attribute
    concat_dimension: ml.Attribute
    split_count: ml.Attribute
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("and_v1")
class AndOpV1(_LikeAddOpV1): ...


@_dialect.op("async_done_v1")
class AsyncDoneOpV1(_LikeAbsOpV1): ...


@_dialect.op("async_start_v1")
class AsyncStartOpV1(ml.Operation):
    operands_: ml.VariadicOperand
    result: ml.Result
    collective: ml.Region


@_dialect.op("atan2_v1")
class Atan2OpV1(_LikeAddOpV1): ...


@_dialect.op("batch_norm_grad_v1")
class BatchNormGradOpV1(ml.Operation):
    operand: ml.Operand
    scale: ml.Operand
    mean: ml.Operand
    variance: ml.Operand
    grad_output: ml.Operand
    epsilon: ml.Attribute
    feature_index: ml.Attribute
    grad_operand: ml.Result
    grad_scale: ml.Result
    grad_offset: ml.Result


@_dialect.op("batch_norm_inference_v1")
class BatchNormInferenceOpV1(ml.Operation):
    operand: ml.Operand
    scale: ml.Operand
    offset: ml.Operand
    mean: ml.Operand
    variance: ml.Operand
    epsilon: ml.Attribute
    feature_index: ml.Attribute
    result: ml.Result


@_dialect.op("batch_norm_training_v1")
class BatchNormTrainingOpV1(ml.Operation):
    operand: ml.Operand
    scale: ml.Operand
    offset: ml.Operand
    epsilon: ml.Attribute
    feature_index: ml.Attribute
    output: ml.Result
    batch_mean: ml.Result
    batch_var: ml.Result


@_dialect.op("bitcast_convert_v1")
class BitcastConvertOpV1(_LikeAbsOpV1): ...


@_dialect.op("broadcast_in_dim_v1")
class BroadcastInDimOpV1(ml.Operation):
    operand: ml.Operand
    broadcast_dimensions: ml.Attribute
    result: ml.Result


@_dialect.op("broadcast_v1")
class BroadcastOpV1(ml.Operation):
    operand: ml.Operand
    broadcast_sizes: ml.Attribute
    result: ml.Result


@_dialect.op("call_v1")
class CallOpV1(ml.Operation):
    callee: ml.Attribute
    operands_: ml.VariadicOperand
    results_: ml.VariadicResult


@_dialect.op("case_v1")
class CaseOpV1(ml.Operation):
    index: ml.Operand
    results_: ml.VariadicResult
    branches: Sequence[ml.Region]


@_dialect.op("cbrt_v1")
class CbrtOpV1(_LikeAbsOpV1): ...


class _LikeCbrtOpV2(ml.Operation):
    operand: ml.Operand
    result_accuracy: ml.Attribute
    result: ml.Result


@_dialect.op("cbrt_v2")
class CbrtOpV2(_LikeCbrtOpV2): ...


@_dialect.op("ceil_v1")
class CeilOpV1(_LikeAbsOpV1): ...


@_dialect.op("cholesky_v1")
class CholeskyOpV1(ml.Operation):
    a: ml.Operand
    lower: ml.Attribute
    result: ml.Result


@_dialect.op("clamp_v1")
class ClampOpV1(ml.Operation):
    min: ml.Operand
    operand: ml.Operand
    max: ml.Operand
    result: ml.Result


@_dialect.op("collective_broadcast_v1")
class CollectiveBroadcastOpV1(ml.Operation):
    operand: ml.Operand
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    result: ml.Result


@_dialect.op("collective_permute_v1")
class CollectivePermuteOpV1(ml.Operation):
    operand: ml.Operand
    source_target_pairs: ml.Attribute
    channel_id: ml.Attribute
    result: ml.Result


@_dialect.op("compare_v1")
class CompareOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    comparison_direction: ml.Attribute
    compare_type: ml.Attribute
    result: ml.Result


@_dialect.op("complex_v1")
class ComplexOpV1(_LikeAddOpV1): ...


@_dialect.op("composite_v1")
class CompositeOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    name_: ml.Attribute
    composite_attributes: ml.Attribute
    decomposition: ml.Attribute
    version: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("composite_v2")
class CompositeOpV2(ml.Operation):
    inputs: ml.VariadicOperand
    name_: ml.Attribute
    composite_attributes: ml.Attribute
    decomposition: ml.Attribute
    version: ml.Attribute
    results_: ml.VariadicResult
    composite_regions: Sequence[ml.Region]


@_dialect.op("concatenate_v1")
class ConcatenateOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    dimension: ml.Attribute
    result: ml.Result


@_dialect.op("constant_v1")
class ConstantOpV1(ml.Operation):
    value: ml.Attribute
    output: ml.Result


@_dialect.op("convert_v1")
class ConvertOpV1(_LikeAbsOpV1): ...


@_dialect.op("convolution_v1")
class ConvolutionOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    window_strides: ml.Attribute
    padding: ml.Attribute
    lhs_dilation: ml.Attribute
    rhs_dilation: ml.Attribute
    window_reversal: ml.Attribute
    input_batch_dimension: ml.Attribute
    input_feature_dimension: ml.Attribute
    input_spatial_dimensions: ml.Attribute
    kernel_input_feature_dimension: ml.Attribute
    kernel_output_feature_dimension: ml.Attribute
    kernel_spatial_dimensions: ml.Attribute
    output_batch_dimension: ml.Attribute
    output_feature_dimension: ml.Attribute
    output_spatial_dimensions: ml.Attribute
    feature_group_count: ml.Attribute
    batch_group_count: ml.Attribute
    precision_config: ml.Attribute
    result: ml.Result


@_dialect.op("cosine_v1")
class CosineOpV1(_LikeAbsOpV1): ...


@_dialect.op("cosine_v2")
class CosineOpV2(_LikeCbrtOpV2): ...


@_dialect.op("count_leading_zeros_v1")
class ClzOpV1(_LikeAbsOpV1): ...


@_dialect.op("create_token_v1")
class CreateTokenOpV1(ml.Operation):
    output: ml.Result


@_dialect.op("cross-replica-sum_v1")
class CrossReplicaSumOpV1(ml.Operation):
    operand: ml.Operand
    replica_groups: ml.Attribute
    result: ml.Result


@_dialect.op("custom_call_v1")
class CustomCallOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    call_target_name: ml.Attribute
    has_side_effect: ml.Attribute
    backend_config: ml.Attribute
    api_version: ml.Attribute
    called_computations: ml.Attribute
    operand_layouts: ml.Attribute
    result_layouts: ml.Attribute
    output_operand_aliases: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("custom_call_v2")
class CustomCallOpV2(ml.Operation):
    inputs: ml.VariadicOperand
    call_target_name: ml.Attribute
    has_side_effect: ml.Attribute
    backend_config: ml.Attribute
    api_version: ml.Attribute
    called_computations: ml.Attribute
    operand_layouts: ml.Attribute
    result_layouts: ml.Attribute
    output_operand_aliases: ml.Attribute
    result_tilings: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("divide_v1")
class DivOpV1(_LikeAddOpV1): ...


@_dialect.op("dot_general_v1")
class DotGeneralOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    lhs_batching_dimensions: ml.Attribute
    rhs_batching_dimensions: ml.Attribute
    lhs_contracting_dimensions: ml.Attribute
    rhs_contracting_dimensions: ml.Attribute
    precision_config: ml.Attribute
    result: ml.Result


@_dialect.op("dot_general_v2")
class DotGeneralOpV2(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    lhs_batching_dimensions: ml.Attribute
    rhs_batching_dimensions: ml.Attribute
    lhs_contracting_dimensions: ml.Attribute
    rhs_contracting_dimensions: ml.Attribute
    precision_config: ml.Attribute
    lhs_precision_type: ml.Attribute
    rhs_precision_type: ml.Attribute
    accumulation_type: ml.Attribute
    lhs_component_count: ml.Attribute
    rhs_component_count: ml.Attribute
    num_primitive_operations: ml.Attribute
    allow_imprecise_accumulation: ml.Attribute
    result: ml.Result


@_dialect.op("dot_v1")
class DotOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    precision_config: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_broadcast_in_dim_v1")
class DynamicBroadcastInDimOpV1(ml.Operation):
    operand: ml.Operand
    output_dimensions: ml.Operand
    broadcast_dimensions: ml.Attribute
    known_expanding_dimensions: ml.Attribute
    known_nonexpanding_dimensions: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_conv_v1")
class DynamicConvOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    d_padding: ml.Operand
    window_strides: ml.Attribute
    padding: ml.Attribute
    lhs_dilation: ml.Attribute
    rhs_dilation: ml.Attribute
    window_reversal: ml.Attribute
    input_batch_dimension: ml.Attribute
    input_feature_dimension: ml.Attribute
    input_spatial_dimensions: ml.Attribute
    kernel_input_feature_dimension: ml.Attribute
    kernel_output_feature_dimension: ml.Attribute
    kernel_spatial_dimensions: ml.Attribute
    output_batch_dimension: ml.Attribute
    output_feature_dimension: ml.Attribute
    output_spatial_dimensions: ml.Attribute
    feature_group_count: ml.Attribute
    batch_group_count: ml.Attribute
    precision_config: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_conv_v2")
class DynamicConvOpV2(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    padding: ml.Operand
    window_strides: ml.Attribute
    lhs_dilation: ml.Attribute
    rhs_dilation: ml.Attribute
    window_reversal: ml.Attribute
    input_batch_dimension: ml.Attribute
    input_feature_dimension: ml.Attribute
    input_spatial_dimensions: ml.Attribute
    kernel_input_feature_dimension: ml.Attribute
    kernel_output_feature_dimension: ml.Attribute
    kernel_spatial_dimensions: ml.Attribute
    output_batch_dimension: ml.Attribute
    output_feature_dimension: ml.Attribute
    output_spatial_dimensions: ml.Attribute
    feature_group_count: ml.Attribute
    batch_group_count: ml.Attribute
    precision_config: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_gather_v1")
class DynamicGatherOpV1(ml.Operation):
    operand: ml.Operand
    start_indices: ml.Operand
    slice_sizes: ml.Operand
    offset_dims: ml.Attribute
    collapsed_slice_dims: ml.Attribute
    start_index_map: ml.Attribute
    index_vector_dim: ml.Attribute
    indices_are_sorted: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_gather_v2")
class DynamicGatherOpV2(ml.Operation):
    operand: ml.Operand
    start_indices: ml.Operand
    slice_sizes: ml.Operand
    offset_dims: ml.Attribute
    collapsed_slice_dims: ml.Attribute
    operand_batching_dims: ml.Attribute
    start_indices_batching_dims: ml.Attribute
    start_index_map: ml.Attribute
    index_vector_dim: ml.Attribute
    indices_are_sorted: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_iota_v1")
class DynamicIotaOpV1(ml.Operation):
    output_shape: ml.Operand
    iota_dimension: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_pad_v1")
class DynamicPadOpV1(ml.Operation):
    operand: ml.Operand
    padding_value: ml.Operand
    edge_padding_low: ml.Operand
    edge_padding_high: ml.Operand
    interior_padding: ml.Operand
    result: ml.Result


@_dialect.op("dynamic_reshape_v1")
class DynamicReshapeOpV1(ml.Operation):
    operand: ml.Operand
    output_shape: ml.Operand
    result: ml.Result


@_dialect.op("dynamic_slice_v1")
class DynamicSliceOpV1(ml.Operation):
    operand: ml.Operand
    start_indices: ml.VariadicOperand
    slice_sizes: ml.Attribute
    result: ml.Result


@_dialect.op("dynamic_update_slice_v1")
class DynamicUpdateSliceOpV1(ml.Operation):
    operand: ml.Operand
    update: ml.Operand
    start_indices: ml.VariadicOperand
    result: ml.Result


@_dialect.op("einsum_v1")
class EinsumOpV1(ml.Operation):
    lhs: ml.Operand
    rhs: ml.Operand
    einsum_config: ml.Attribute
    result: ml.Result


@_dialect.op("exponential_minus_one_v1")
class Expm1OpV1(_LikeAbsOpV1): ...


@_dialect.op("exponential_minus_one_v2")
class Expm1OpV2(_LikeCbrtOpV2): ...


@_dialect.op("exponential_v1")
class ExpOpV1(_LikeAbsOpV1): ...


@_dialect.op("exponential_v2")
class ExpOpV2(_LikeCbrtOpV2): ...


@_dialect.op("fft_v1")
class FftOpV1(ml.Operation):
    operand: ml.Operand
    fft_type: ml.Attribute
    fft_length: ml.Attribute
    result: ml.Result


@_dialect.op("floor_v1")
class FloorOpV1(_LikeAbsOpV1): ...


@_dialect.op("func_v1", syntax="custom<FunctionBody>($sym_name, $body, $function_type) attr-dict")
class FuncOpV1(ml.Operation):
    sym_name: ml.Attribute
    function_type: ml.Attribute
    sym_visibility: ml.Attribute
    arg_attrs: ml.Attribute
    res_attrs: ml.Attribute
    body: ml.Region


@_dialect.op("gather_v1")
class GatherOpV1(ml.Operation):
    operand: ml.Operand
    start_indices: ml.Operand
    offset_dims: ml.Attribute
    collapsed_slice_dims: ml.Attribute
    start_index_map: ml.Attribute
    index_vector_dim: ml.Attribute
    slice_sizes: ml.Attribute
    indices_are_sorted: ml.Attribute
    result: ml.Result


@_dialect.op("gather_v2")
class GatherOpV2(ml.Operation):
    operand: ml.Operand
    start_indices: ml.Operand
    offset_dims: ml.Attribute
    collapsed_slice_dims: ml.Attribute
    operand_batching_dims: ml.Attribute
    start_indices_batching_dims: ml.Attribute
    start_index_map: ml.Attribute
    index_vector_dim: ml.Attribute
    slice_sizes: ml.Attribute
    indices_are_sorted: ml.Attribute
    result: ml.Result


@_dialect.op("get_dimension_size_v1")
class GetDimensionSizeOpV1(ml.Operation):
    operand: ml.Operand
    dimension: ml.Attribute
    result: ml.Result


@_dialect.op("get_tuple_element_v1")
class GetTupleElementOpV1(ml.Operation):
    operand: ml.Operand
    index: ml.Attribute
    result: ml.Result


@_dialect.op("if_v1")
class IfOpV1(ml.Operation):
    pred: ml.Operand
    results_: ml.VariadicResult
    true_branch: ml.Region
    false_branch: ml.Region


@_dialect.op("imag_v1")
class ImagOpV1(_LikeAbsOpV1): ...


@_dialect.op("infeed_v1")
class InfeedOpV1(ml.Operation):
    token: ml.Operand
    infeed_config: ml.Attribute
    layout: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("iota_v1")
class IotaOpV1(ml.Operation):
    iota_dimension: ml.Attribute
    output: ml.Result


@_dialect.op("is_finite_v1")
class IsFiniteOpV1(ml.Operation):
    x: ml.Operand
    y: ml.Result


@_dialect.op("log_plus_one_v1")
class Log1pOpV1(_LikeAbsOpV1): ...


@_dialect.op("log_plus_one_v2")
class Log1pOpV2(_LikeCbrtOpV2): ...


@_dialect.op("log_v1")
class LogOpV1(_LikeAbsOpV1): ...


@_dialect.op("log_v2")
class LogOpV2(_LikeCbrtOpV2): ...


@_dialect.op("logistic_v1")
class LogisticOpV1(_LikeAbsOpV1): ...


@_dialect.op("logistic_v2")
class LogisticOpV2(_LikeCbrtOpV2): ...


@_dialect.op("map_v1")
class MapOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    dimensions: ml.Attribute
    result: ml.Result
    computation: ml.Region


@_dialect.op("maximum_v1")
class MaxOpV1(_LikeAddOpV1): ...


@_dialect.op("minimum_v1")
class MinOpV1(_LikeAddOpV1): ...


@_dialect.op("multiply_v1")
class MulOpV1(_LikeAddOpV1): ...


@_dialect.op("negate_v1")
class NegOpV1(_LikeAbsOpV1): ...


@_dialect.op("not_v1")
class NotOpV1(_LikeAbsOpV1): ...


@_dialect.op("optimization_barrier_v1")
class OptimizationBarrierOpV1(ml.Operation):
    operand: ml.VariadicOperand
    result_: ml.VariadicResult


@_dialect.op("or_v1")
class OrOpV1(_LikeAddOpV1): ...


@_dialect.op("outfeed_v1")
class OutfeedOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    token: ml.Operand
    outfeed_config: ml.Attribute
    result: ml.Result


@_dialect.op("pad_v1")
class PadOpV1(ml.Operation):
    operand: ml.Operand
    padding_value: ml.Operand
    edge_padding_low: ml.Attribute
    edge_padding_high: ml.Attribute
    interior_padding: ml.Attribute
    result: ml.Result


@_dialect.op("partition_id_v1")
class PartitionIdOpV1(ml.Operation):
    result: ml.Result


@_dialect.op("popcnt_v1")
class PopulationCountOpV1(_LikeAbsOpV1): ...


@_dialect.op("power_v1")
class PowOpV1(_LikeAddOpV1): ...


@_dialect.op("real_dynamic_slice_v1")
class RealDynamicSliceOpV1(ml.Operation):
    operand: ml.Operand
    start_indices: ml.Operand
    limit_indices: ml.Operand
    strides: ml.Operand
    result: ml.Result


@_dialect.op("real_v1")
class RealOpV1(_LikeAbsOpV1): ...


@_dialect.op("recv_v1")
class RecvOpV1(ml.Operation):
    token: ml.Operand
    channel_id: ml.Attribute
    channel_type: ml.Attribute
    is_host_transfer: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("recv_v2")
class RecvOpV2(ml.Operation):
    token: ml.Operand
    channel_id: ml.Attribute
    channel_type: ml.Attribute
    is_host_transfer: ml.Attribute
    source_target_pairs: ml.Attribute
    results_: ml.VariadicResult


@_dialect.op("reduce_precision_v1")
class ReducePrecisionOpV1(ml.Operation):
    operand: ml.Operand
    exponent_bits: ml.Attribute
    mantissa_bits: ml.Attribute
    output: ml.Result


@_dialect.op("reduce_scatter_v1")
class ReduceScatterOpV1(ml.Operation):
    operand: ml.Operand
    scatter_dimension: ml.Attribute
    replica_groups: ml.Attribute
    channel_id: ml.Attribute
    use_global_device_ids: ml.Attribute
    result: ml.Result
    computation: ml.Region


@_dialect.op("reduce_v1", traits=[traits.SameVariadicOperandSize])
class ReduceOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    init_values: ml.VariadicOperand
    dimensions: ml.Attribute
    results_: ml.VariadicResult
    body: ml.Region


@_dialect.op("reduce_window_v1", traits=[traits.SameVariadicOperandSize])
class ReduceWindowOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    init_values: ml.VariadicOperand
    window_dimensions: ml.Attribute
    window_strides: ml.Attribute
    base_dilations: ml.Attribute
    window_dilations: ml.Attribute
    padding: ml.Attribute
    results_: ml.VariadicResult
    body: ml.Region


@_dialect.op("remainder_v1")
class RemOpV1(_LikeAddOpV1): ...


@_dialect.op("replica_id_v1")
class ReplicaIdOpV1(ml.Operation):
    result: ml.Result


@_dialect.op("reshape_v1")
class ReshapeOpV1(_LikeAbsOpV1): ...


@_dialect.op("return_v1", traits=[traits.Terminator])
class ReturnOpV1(ml.Operation):
    results_: ml.VariadicOperand


@_dialect.op("reverse_v1")
class ReverseOpV1(ml.Operation):
    operand: ml.Operand
    dimensions: ml.Attribute
    result: ml.Result


@_dialect.op("rng_bit_generator_v1")
class RngBitGeneratorOpV1(ml.Operation):
    rng_algorithm: ml.Attribute
    initial_state: ml.Operand
    output_state: ml.Result
    output: ml.Result


@_dialect.op("rng_v1")
class RngOpV1(ml.Operation):
    a: ml.Operand
    b: ml.Operand
    shape: ml.Operand
    rng_distribution: ml.Attribute
    result: ml.Result


@_dialect.op("round_nearest_afz_v1")
class RoundOpV1(_LikeAbsOpV1): ...


@_dialect.op("round_nearest_even_v1")
class RoundNearestEvenOpV1(_LikeAbsOpV1): ...


@_dialect.op("rsqrt_v1")
class RsqrtOpV1(_LikeAbsOpV1): ...


@_dialect.op("rsqrt_v2")
class RsqrtOpV2(_LikeCbrtOpV2): ...


@_dialect.op("scatter_v1", traits=[traits.SameVariadicOperandSize])
class ScatterOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    scatter_indices: ml.Operand
    updates: ml.VariadicOperand
    update_window_dims: ml.Attribute
    inserted_window_dims: ml.Attribute
    scatter_dims_to_operand_dims: ml.Attribute
    index_vector_dim: ml.Attribute
    indices_are_sorted: ml.Attribute
    unique_indices: ml.Attribute
    results_: ml.VariadicResult
    update_computation: ml.Region


@_dialect.op("scatter_v2", traits=[traits.SameVariadicOperandSize])
class ScatterOpV2(ml.Operation):
    inputs: ml.VariadicOperand
    scatter_indices: ml.Operand
    updates: ml.VariadicOperand
    update_window_dims: ml.Attribute
    inserted_window_dims: ml.Attribute
    input_batching_dims: ml.Attribute
    scatter_indices_batching_dims: ml.Attribute
    scatter_dims_to_operand_dims: ml.Attribute
    index_vector_dim: ml.Attribute
    indices_are_sorted: ml.Attribute
    unique_indices: ml.Attribute
    results_: ml.VariadicResult
    update_computation: ml.Region


@_dialect.op("select_and_scatter_v1")
class SelectAndScatterOpV1(ml.Operation):
    operand: ml.Operand
    source: ml.Operand
    init_value: ml.Operand
    window_dimensions: ml.Attribute
    window_strides: ml.Attribute
    padding: ml.Attribute
    result: ml.Result
    select: ml.Region
    scatter: ml.Region


@_dialect.op("select_v1")
class SelectOpV1(ml.Operation):
    pred: ml.Operand
    on_true: ml.Operand
    on_false: ml.Operand
    result: ml.Result


@_dialect.op("send_v1")
class SendOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    token: ml.Operand
    channel_id: ml.Attribute
    channel_type: ml.Attribute
    is_host_transfer: ml.Attribute
    result: ml.Result


@_dialect.op("send_v2")
class SendOpV2(ml.Operation):
    inputs: ml.VariadicOperand
    token: ml.Operand
    channel_id: ml.Attribute
    channel_type: ml.Attribute
    is_host_transfer: ml.Attribute
    source_target_pairs: ml.Attribute
    result: ml.Result


@_dialect.op("set_dimension_size_v1")
class SetDimensionSizeOpV1(ml.Operation):
    operand: ml.Operand
    size: ml.Operand
    dimension: ml.Attribute
    result: ml.Result


@_dialect.op("shift_left_v1")
class ShiftLeftOpV1(_LikeAddOpV1): ...


@_dialect.op("shift_right_arithmetic_v1")
class ShiftRightArithmeticOpV1(_LikeAddOpV1): ...


@_dialect.op("shift_right_logical_v1")
class ShiftRightLogicalOpV1(_LikeAddOpV1): ...


@_dialect.op("sign_v1")
class SignOpV1(_LikeAbsOpV1): ...


@_dialect.op("sine_v1")
class SineOpV1(_LikeAbsOpV1): ...


@_dialect.op("sine_v2")
class SineOpV2(_LikeCbrtOpV2): ...


@_dialect.op("slice_v1")
class SliceOpV1(ml.Operation):
    operand: ml.Operand
    start_indices: ml.Attribute
    limit_indices: ml.Attribute
    strides: ml.Attribute
    result: ml.Result


@_dialect.op("sort_v1")
class SortOpV1(ml.Operation):
    inputs: ml.VariadicOperand
    dimension: ml.Attribute
    is_stable: ml.Attribute
    results_: ml.VariadicResult
    comparator: ml.Region


@_dialect.op("sqrt_v1")
class SqrtOpV1(_LikeAbsOpV1): ...


@_dialect.op("sqrt_v2")
class SqrtOpV2(_LikeCbrtOpV2): ...


@_dialect.op("subtract_v1")
class SubtractOpV1(_LikeAddOpV1): ...


@_dialect.op("tan_v1")
class TanOpV1(_LikeAbsOpV1): ...


@_dialect.op("tan_v2")
class TanOpV2(_LikeCbrtOpV2): ...


@_dialect.op("tanh_v1")
class TanhOpV1(_LikeAbsOpV1): ...


@_dialect.op("tanh_v2")
class TanhOpV2(_LikeCbrtOpV2): ...


@_dialect.op("torch_index_select_v1")
class TorchIndexSelectOpV1(ml.Operation):
    operand: ml.Operand
    index: ml.Operand
    dim: ml.Attribute
    batch_dims: ml.Attribute
    result: ml.Result


@_dialect.op("transpose_v1")
class TransposeOpV1(ml.Operation):
    operand: ml.Operand
    permutation: ml.Attribute
    result: ml.Result


@_dialect.op("triangular_solve_v1")
class TriangularSolveOpV1(ml.Operation):
    a: ml.Operand
    b: ml.Operand
    left_side: ml.Attribute
    lower: ml.Attribute
    unit_diagonal: ml.Attribute
    transpose_a: ml.Attribute
    result: ml.Result


@_dialect.op("tuple_v1")
class TupleOpV1(ml.Operation):
    val: ml.VariadicOperand
    result: ml.Result


@_dialect.op("unary_einsum_v1")
class UnaryEinsumOpV1(ml.Operation):
    operand: ml.Operand
    einsum_config: ml.Attribute
    result: ml.Result


@_dialect.op("uniform_dequantize_v1")
class UniformDequantizeOpV1(_LikeAbsOpV1): ...


@_dialect.op("uniform_quantize_v1")
class UniformQuantizeOpV1(_LikeAbsOpV1): ...


@_dialect.op("while_v1")
class WhileOpV1(ml.Operation):
    operand: ml.VariadicOperand
    results_: ml.VariadicResult
    cond: ml.Region
    body: ml.Region


@_dialect.op("xor_v1")
class XorOpV1(_LikeAddOpV1): ...
