"""The linalg dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence
from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, other_type

_dialect = BundledDialect("linalg", allow_unknown_ops=True, allow_unknown_types=True)


class BinaryFn(IntEnum):
    add = 0
    sub = 1
    mul = 2
    div = 3
    div_unsigned = 4
    max_signed = 5
    min_signed = 6
    max_unsigned = 7
    min_unsigned = 8
    powf = 9


class ElementwiseKind(IntEnum):
    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12
    add = 13
    sub = 14
    mul = 15
    div = 16
    div_unsigned = 17
    max_signed = 18
    min_signed = 19
    max_unsigned = 20
    min_unsigned = 21
    powf = 22
    select = 23


class IteratorType(IntEnum):
    parallel = 0
    reduction = 1


class TernaryFn(IntEnum):
    select = 0


class TypeFn(IntEnum):
    cast_signed = 0
    cast_unsigned = 1


class UnaryFn(IntEnum):
    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12


class WinogradConv2DFmr(IntEnum):
    F_2_3 = 0
    F_4_3 = 1
    F_2_5 = 2


@_dialect.attribute("binary_fn", syntax="`<` $value `>`")
class BinaryFnAttr(ml.Attribute):
    value: BinaryFn


@_dialect.attribute("elementwise_kind", syntax="`<` $value `>`")
class ElementwiseKindAttr(ml.Attribute):
    value: ElementwiseKind


@_dialect.attribute("iterator_type", syntax="`<` $value `>`")
class IteratorTypeAttr(ml.Attribute):
    value: IteratorType


@_dialect.attribute("ternary_fn", syntax="`<` $value `>`")
class TernaryFnAttr(ml.Attribute):
    value: TernaryFn


@_dialect.attribute("type_fn", syntax="`<` $value `>`")
class TypeFnAttr(ml.Attribute):
    value: TypeFn


@_dialect.attribute("unary_fn", syntax="`<` $value `>`")
class UnaryFnAttr(ml.Attribute):
    value: UnaryFn


_ANY_SHAPED = described(
    any_of(
        ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType, ml.MemRefType, ml.UnrankedMemRefType, other_type()
    ),
    "shaped of any type values",
)
_TENSOR_OR_MEMREF = any_of(ml.MemRefType, ml.RankedTensorType)
_ANY_TENSOR = described(any_of(ml.RankedTensorType, ml.UnrankedTensorType), "tensor of any type values")
_ABS_TRAITS = [
    traits.AttrSizedOperandSegments,
    traits.SingleBlock,
    traits.SingleBlockImplicitTerminator("linalg.yield"),
]
_BROADCAST_TRAITS = [traits.SingleBlock, traits.SingleBlockImplicitTerminator("linalg.yield")]


class _LikeAbsOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    result_tensors: ml.VariadicResult = ml.result(ml.RankedTensorType)
    region: ml.Region


@_dialect.op("abs", traits=_ABS_TRAITS)
class AbsOp(_LikeAbsOp): ...


@_dialect.op("add", traits=_ABS_TRAITS)
class AddOp(_LikeAbsOp): ...


class _LikeBatchMatmulOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    indexing_maps: Sequence[ml.AffineMapAttr] | None
    cast: TypeFnAttr | None = ml.prop(default=TypeFn.cast_signed)
    result_tensors: ml.VariadicResult = ml.result(ml.RankedTensorType)
    region: ml.Region


@_dialect.op("batch_matmul", traits=_ABS_TRAITS)
class BatchMatmulOp(_LikeBatchMatmulOp): ...


@_dialect.op("batch_matvec", traits=_ABS_TRAITS)
class BatchMatvecOp(_LikeAbsOp): ...


@_dialect.op("batch_mmt4d", traits=_ABS_TRAITS)
class BatchMmt4DOp(_LikeAbsOp): ...


@_dialect.op("batch_reduce_matmul", traits=_ABS_TRAITS)
class BatchReduceMatmulOp(_LikeBatchMatmulOp): ...


@_dialect.op("batch_vecmat", traits=_ABS_TRAITS)
class BatchVecmatOp(_LikeAbsOp): ...


@_dialect.op("broadcast", traits=_BROADCAST_TRAITS)
class BroadcastOp(ml.Operation):
    input: ml.Operand = ml.operand(_TENSOR_OR_MEMREF)
    init: ml.Operand = ml.operand(_TENSOR_OR_MEMREF)
    dimensions: Sequence[int]
    result_: ml.VariadicResult = ml.result(_ANY_TENSOR)
    region: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("ceil", traits=_ABS_TRAITS)
class CeilOp(_LikeAbsOp): ...


@_dialect.op("contract", traits=_ABS_TRAITS)
class ContractOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    indexing_maps: Sequence[ml.AffineMapAttr]
    cast: TypeFnAttr | None = ml.prop(default=TypeFn.cast_signed)
    result_tensors: ml.VariadicResult = ml.result(_ANY_SHAPED)
    combiner: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("conv_1d", traits=_ABS_TRAITS)
class Conv1DOp(_LikeAbsOp): ...


class _LikeConv1DNcwFcwOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    strides: ml.DenseElementsAttr | None
    dilations: ml.DenseElementsAttr | None
    result_tensors: ml.VariadicResult = ml.result(ml.RankedTensorType)
    region: ml.Region


@_dialect.op("conv_1d_ncw_fcw", traits=_ABS_TRAITS)
class Conv1DNcwFcwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_1d_nwc_wcf", traits=_ABS_TRAITS)
class Conv1DNwcWcfOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d", traits=_ABS_TRAITS)
class Conv2DOp(_LikeAbsOp): ...


@_dialect.op("conv_2d_nchw_fchw", traits=_ABS_TRAITS)
class Conv2DNchwFchwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nchw_fchw_q", traits=_ABS_TRAITS)
class Conv2DNchwFchwQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_ngchw_fgchw", traits=_ABS_TRAITS)
class Conv2DNgchwFgchwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_ngchw_gfchw", traits=_ABS_TRAITS)
class Conv2DNgchwGfchwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_ngchw_gfchw_q", traits=_ABS_TRAITS)
class Conv2DNgchwGfchwQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nhwc_fhwc", traits=_ABS_TRAITS)
class Conv2DNhwcFhwcOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nhwc_fhwc_q", traits=_ABS_TRAITS)
class Conv2DNhwcFhwcQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nhwc_hwcf", traits=_ABS_TRAITS)
class Conv2DNhwcHwcfOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nhwc_hwcf_q", traits=_ABS_TRAITS)
class Conv2DNhwcHwcfQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nhwgc_gfhwc", traits=_ABS_TRAITS)
class Conv2DNhwgcGfhwcOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_2d_nhwgc_gfhwc_q", traits=_ABS_TRAITS)
class Conv2DNhwgcGfhwcQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_3d", traits=_ABS_TRAITS)
class Conv3DOp(_LikeAbsOp): ...


@_dialect.op("conv_3d_ncdhw_fcdhw", traits=_ABS_TRAITS)
class Conv3DNcdhwFcdhwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_3d_ndhwc_dhwcf", traits=_ABS_TRAITS)
class Conv3DNdhwcDhwcfOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("conv_3d_ndhwc_dhwcf_q", traits=_ABS_TRAITS)
class Conv3DNdhwcDhwcfQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("copy", traits=_ABS_TRAITS)
class CopyOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    cast: TypeFnAttr | None = ml.prop(default=TypeFn.cast_signed)
    result_tensors: ml.VariadicResult = ml.result(ml.RankedTensorType)
    region: ml.Region


@_dialect.op("depthwise_conv_1d_ncw_cw", traits=_ABS_TRAITS)
class DepthwiseConv1DNcwCwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_1d_nwc_wc", traits=_ABS_TRAITS)
class DepthwiseConv1DNwcWcOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_1d_nwc_wcm", traits=_ABS_TRAITS)
class DepthwiseConv1DNwcWcmOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_2d_nchw_chw", traits=_ABS_TRAITS)
class DepthwiseConv2DNchwChwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_2d_nhwc_hwc", traits=_ABS_TRAITS)
class DepthwiseConv2DNhwcHwcOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_2d_nhwc_hwc_q", traits=_ABS_TRAITS)
class DepthwiseConv2DNhwcHwcQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_2d_nhwc_hwcm", traits=_ABS_TRAITS)
class DepthwiseConv2DNhwcHwcmOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_2d_nhwc_hwcm_q", traits=_ABS_TRAITS)
class DepthwiseConv2DNhwcHwcmQOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_3d_ncdhw_cdhw", traits=_ABS_TRAITS)
class DepthwiseConv3DNcdhwCdhwOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_3d_ndhwc_dhwc", traits=_ABS_TRAITS)
class DepthwiseConv3DNdhwcDhwcOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("depthwise_conv_3d_ndhwc_dhwcm", traits=_ABS_TRAITS)
class DepthwiseConv3DNdhwcDhwcmOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("div", traits=_ABS_TRAITS)
class DivOp(_LikeAbsOp): ...


@_dialect.op("div_unsigned", traits=_ABS_TRAITS)
class DivUnsignedOp(_LikeAbsOp): ...


@_dialect.op("dot", traits=_ABS_TRAITS)
class DotOp(_LikeAbsOp): ...


@_dialect.op("elementwise", traits=_ABS_TRAITS)
class ElementwiseOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    kind: ElementwiseKindAttr
    indexing_maps: Sequence[ml.AffineMapAttr] | None = ml.prop(default=())
    result_tensors: ml.VariadicResult = ml.result(ml.RankedTensorType)
    region: ml.Region


@_dialect.op("erf", traits=_ABS_TRAITS)
class ErfOp(_LikeAbsOp): ...


@_dialect.op("exp", traits=_ABS_TRAITS)
class ExpOp(_LikeAbsOp): ...


@_dialect.op("fill", traits=_ABS_TRAITS)
class FillOp(_LikeAbsOp): ...


@_dialect.op("fill_rng_2d", traits=_ABS_TRAITS)
class FillRng2DOp(_LikeAbsOp): ...


@_dialect.op("floor", traits=_ABS_TRAITS)
class FloorOp(_LikeAbsOp): ...


@_dialect.op("generic", traits=_ABS_TRAITS)
class GenericOp(ml.Operation):
    inputs: ml.VariadicOperand
    outputs: ml.VariadicOperand = ml.operand(_ANY_SHAPED)
    indexing_maps: Sequence[ml.AffineMapAttr]
    iterator_types: Sequence[IteratorTypeAttr]
    doc: str | None
    library_call: str | None
    result_tensors: ml.VariadicResult = ml.result(ml.RankedTensorType)
    region: ml.Region


@_dialect.op("index", traits=[traits.DependsOnPlace, traits.NoMemoryEffect], syntax="$dim attr-dict `:` type($result)")
class IndexOp(ml.Operation):
    dim: int
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op("log", traits=_ABS_TRAITS)
class LogOp(_LikeAbsOp): ...


@_dialect.op("map", traits=_BROADCAST_TRAITS)
class MapOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(_TENSOR_OR_MEMREF)
    init: ml.Operand = ml.operand(_TENSOR_OR_MEMREF)
    result_: ml.VariadicResult = ml.result(_ANY_TENSOR)
    mapper: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("matmul", traits=_ABS_TRAITS)
class MatmulOp(_LikeBatchMatmulOp): ...


@_dialect.op("matvec", traits=_ABS_TRAITS)
class MatvecOp(_LikeAbsOp): ...


@_dialect.op("max", traits=_ABS_TRAITS)
class MaxOp(_LikeAbsOp): ...


@_dialect.op("min", traits=_ABS_TRAITS)
class MinOp(_LikeAbsOp): ...


@_dialect.op("mmt4d", traits=_ABS_TRAITS)
class Mmt4DOp(_LikeAbsOp): ...


@_dialect.op("mul", traits=_ABS_TRAITS)
class MulOp(_LikeAbsOp): ...


@_dialect.op("negf", traits=_ABS_TRAITS)
class NegFOp(_LikeAbsOp): ...


@_dialect.op(
    "pack",
    traits=[
        traits.AttrSizedOperandSegments,
        traits.NoMemoryEffect,
        traits.TypesMatchWith("result type matches type of dest", "dest", "result"),
    ],
    syntax=(
        "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? (`outer_dims_perm` `=` "
        "$outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` "
        "custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->` "
        "type($dest)"
    ),
)
class PackOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    dest: ml.Operand = ml.operand(ml.RankedTensorType)
    padding_value: ml.OptionalOperand
    outer_dims_perm: Sequence[int] | None = ml.prop(default=())
    inner_dims_pos: Sequence[int]
    inner_tiles: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_inner_tiles: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("pooling_nchw_max", traits=_ABS_TRAITS)
class PoolingNchwMaxOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nchw_sum", traits=_ABS_TRAITS)
class PoolingNchwSumOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_ncw_max", traits=_ABS_TRAITS)
class PoolingNcwMaxOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_ncw_sum", traits=_ABS_TRAITS)
class PoolingNcwSumOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_ndhwc_max", traits=_ABS_TRAITS)
class PoolingNdhwcMaxOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_ndhwc_min", traits=_ABS_TRAITS)
class PoolingNdhwcMinOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_ndhwc_sum", traits=_ABS_TRAITS)
class PoolingNdhwcSumOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nhwc_max", traits=_ABS_TRAITS)
class PoolingNhwcMaxOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nhwc_max_unsigned", traits=_ABS_TRAITS)
class PoolingNhwcMaxUnsignedOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nhwc_min", traits=_ABS_TRAITS)
class PoolingNhwcMinOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nhwc_min_unsigned", traits=_ABS_TRAITS)
class PoolingNhwcMinUnsignedOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nhwc_sum", traits=_ABS_TRAITS)
class PoolingNhwcSumOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nwc_max", traits=_ABS_TRAITS)
class PoolingNwcMaxOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nwc_max_unsigned", traits=_ABS_TRAITS)
class PoolingNwcMaxUnsignedOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nwc_min", traits=_ABS_TRAITS)
class PoolingNwcMinOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nwc_min_unsigned", traits=_ABS_TRAITS)
class PoolingNwcMinUnsignedOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("pooling_nwc_sum", traits=_ABS_TRAITS)
class PoolingNwcSumOp(_LikeConv1DNcwFcwOp): ...


@_dialect.op("powf", traits=_ABS_TRAITS)
class PowFOp(_LikeAbsOp): ...


@_dialect.op("quantized_batch_matmul", traits=_ABS_TRAITS)
class QuantizedBatchMatmulOp(_LikeAbsOp): ...


@_dialect.op("quantized_matmul", traits=_ABS_TRAITS)
class QuantizedMatmulOp(_LikeAbsOp): ...


@_dialect.op("reciprocal", traits=_ABS_TRAITS)
class ReciprocalOp(_LikeAbsOp): ...


@_dialect.op(
    "reduce",
    traits=[traits.SameVariadicOperandSize, traits.SingleBlock, traits.SingleBlockImplicitTerminator("linalg.yield")],
)
class ReduceOp(ml.Operation):
    inputs: ml.VariadicOperand = ml.operand(_TENSOR_OR_MEMREF)
    inits: ml.VariadicOperand = ml.operand(_TENSOR_OR_MEMREF)
    dimensions: Sequence[int]
    result_: ml.VariadicResult = ml.result(_ANY_TENSOR)
    combiner: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("round", traits=_ABS_TRAITS)
class RoundOp(_LikeAbsOp): ...


@_dialect.op("rsqrt", traits=_ABS_TRAITS)
class RsqrtOp(_LikeAbsOp): ...


@_dialect.op("select", traits=_ABS_TRAITS)
class SelectOp(_LikeAbsOp): ...


@_dialect.op(
    "softmax",
    syntax=(
        "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` "
        "type($output) `)` (`->` type($result)^)?"
    ),
)
class SoftmaxOp(ml.Operation):
    input: ml.Operand = ml.operand(_ANY_SHAPED)
    output: ml.Operand = ml.operand(_ANY_SHAPED)
    dimension: int
    result_: ml.VariadicResult = ml.result(ml.RankedTensorType)


@_dialect.op("sqrt", traits=_ABS_TRAITS)
class SqrtOp(_LikeAbsOp): ...


@_dialect.op("square", traits=_ABS_TRAITS)
class SquareOp(_LikeAbsOp): ...


@_dialect.op("sub", traits=_ABS_TRAITS)
class SubOp(_LikeAbsOp): ...


@_dialect.op("tanh", traits=_ABS_TRAITS)
class TanhOp(_LikeAbsOp): ...


@_dialect.op("transpose", traits=_BROADCAST_TRAITS)
class TransposeOp(ml.Operation):
    input: ml.Operand = ml.operand(_TENSOR_OR_MEMREF)
    init: ml.Operand = ml.operand(_TENSOR_OR_MEMREF)
    permutation: Sequence[int]
    result_: ml.VariadicResult = ml.result(_ANY_TENSOR)
    region: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "unpack",
    traits=[traits.NoMemoryEffect, traits.TypesMatchWith("result type matches type of dest", "dest", "result")],
    syntax=(
        "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` "
        "custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->` "
        "type($dest)"
    ),
)
class UnPackOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    dest: ml.Operand = ml.operand(ml.RankedTensorType)
    outer_dims_perm: Sequence[int] | None = ml.prop(default=())
    inner_dims_pos: Sequence[int]
    inner_tiles: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_inner_tiles: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("vecmat", traits=_ABS_TRAITS)
class VecmatOp(_LikeAbsOp): ...


@_dialect.op(
    "winograd_filter_transform",
    syntax=(
        "attr-dict `fmr` `(` $fmr `)` `ins` `(` $filter `:` type($filter) `)` `outs` `(` $output `:` type($output) `)` "
        "`->` type($result)"
    ),
)
class WinogradFilterTransformOp(ml.Operation):
    filter: ml.Operand = ml.operand(ml.RankedTensorType)
    output: ml.Operand = ml.operand(ml.RankedTensorType)
    fmr: WinogradConv2DFmr
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "winograd_input_transform",
    syntax=(
        "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` type($output) `)` "
        "`->` type($result)"
    ),
)
class WinogradInputTransformOp(ml.Operation):
    input: ml.Operand = ml.operand(ml.RankedTensorType)
    output: ml.Operand = ml.operand(ml.RankedTensorType)
    fmr: WinogradConv2DFmr
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "winograd_output_transform",
    syntax=(
        "attr-dict `fmr` `(` $fmr `)` `ins` `(` $value `:` type($value) `)` `outs` `(` $output `:` type($output) `)` "
        "`->` type($result)"
    ),
)
class WinogradOutputTransformOp(ml.Operation):
    value: ml.Operand = ml.operand(ml.RankedTensorType)
    output: ml.Operand = ml.operand(ml.RankedTensorType)
    fmr: WinogradConv2DFmr
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("yield", traits=[traits.Pure, traits.ReturnLike, traits.Terminator])
class YieldOp(ml.Operation):
    values: ml.VariadicOperand
