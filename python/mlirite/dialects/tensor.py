"""The tensor dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, integer, shaped_of

_dialect = BundledDialect("tensor", allow_unknown_ops=True, allow_unknown_types=True)


_TENSOR_OF = shaped_of(
    any_of(integer(signedness="signless"), integer(signedness="unsigned"), integer(signedness="signed"), ml.FloatType),
    ml.RankedTensorType,
    ml.UnrankedTensorType,
)
_ANY_TENSOR = described(any_of(ml.RankedTensorType, ml.UnrankedTensorType), "tensor of any type values")
_ANY_NON0_RANKED_OR_UNRANKED_TENSOR = described(
    any_of(ml.UnrankedTensorType, ml.RankedTensorType), "non-0-ranked or unranked tensor"
)
_RANKED_TENSOR_OF = described(
    shaped_of(any_of(integer(signedness="signless"), ml.IndexType), ml.RankedTensorType),
    "ranked tensor of signless integer or index values",
)
_TENSOR_RANK_OF = described(
    shaped_of(any_of(integer(signedness="signless"), ml.IndexType), ml.RankedTensorType),
    "1D tensor of signless integer or index values",
)
_BITCAST_SYNTAX = "$source attr-dict `:` type($source) `to` type($dest)"
_INSERT_SLICE_SYNTAX = (
    "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, "
    "$static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `into` type($dest)"
)


@_dialect.op("bitcast", traits=[traits.NoMemoryEffect], syntax=_BITCAST_SYNTAX)
class BitcastOp(ml.Operation):
    source: ml.Operand = ml.operand(_TENSOR_OF)
    dest: ml.Result = ml.result(_TENSOR_OF)


@_dialect.op("cast", traits=[traits.NoMemoryEffect], syntax=_BITCAST_SYNTAX)
class CastOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_TENSOR)
    dest: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "collapse_shape", traits=[traits.Pure], syntax="$src $reassociation attr-dict `:` type($src) `into` type($result)"
)
class CollapseShapeOp(ml.Operation):
    src: ml.Operand = ml.operand(_ANY_TENSOR)
    reassociation: ml.ArrayAttr
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "concat",
    traits=[traits.NoMemoryEffect],
    syntax="`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)",
)
class ConcatOp(ml.Operation):
    dim: int
    inputs: ml.VariadicOperand = ml.operand(ml.RankedTensorType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("dim", traits=[traits.NoMemoryEffect], syntax="attr-dict $source `,` $index `:` type($source)")
class DimOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_NON0_RANKED_OR_UNRANKED_TENSOR)
    index: ml.Operand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op("empty", traits=[traits.NoMemoryEffect], syntax="`(`$dynamicSizes`)` attr-dict `:` type($result)")
class EmptyOp(ml.Operation):
    dynamicSizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "expand_shape",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict "
        "`:` type($src) `into` type($result)"
    ),
)
class ExpandShapeOp(ml.Operation):
    src: ml.Operand = ml.operand(_ANY_TENSOR)
    reassociation: ml.ArrayAttr
    output_shape: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_output_shape: Sequence[int]
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "extract",
    traits=[
        traits.NoMemoryEffect,
        traits.TypesMatchWith("result type matches element type of tensor", "tensor", "result", "element_type"),
    ],
    syntax="$tensor `[` $indices `]` attr-dict `:` type($tensor)",
)
class ExtractOp(ml.Operation):
    tensor: ml.Operand = ml.operand(ml.RankedTensorType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result


@_dialect.op(
    "extract_slice",
    traits=[traits.AttrSizedOperandSegments, traits.NoMemoryEffect],
    syntax=(
        "$source `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, "
        "$static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` "
        "type($result)"
    ),
)
class ExtractSliceOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    strides: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_offsets: Sequence[int]
    static_sizes: Sequence[int]
    static_strides: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op("from_elements", traits=[traits.Pure], syntax="$elements attr-dict `:` type($result)")
class FromElementsOp(ml.Operation):
    elements: ml.VariadicOperand
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "gather",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict `:` "
        "functional-type(operands, results)"
    ),
)
class GatherOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    indices: ml.Operand = ml.operand(_RANKED_TENSOR_OF)
    gather_dims: Sequence[int]
    unique: bool = ml.prop(ml.UnitAttr)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "generate",
    traits=[traits.RecursiveMemoryEffects, traits.SingleBlock, traits.SingleBlockImplicitTerminator("tensor.yield")],
    syntax="$dynamicExtents $body attr-dict `:` type($result)",
)
class GenerateOp(ml.Operation):
    dynamicExtents: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.RankedTensorType)
    body: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "insert",
    traits=[
        traits.NoMemoryEffect,
        traits.TypesMatchWith("result type matches type of dest", "dest", "result"),
        traits.TypesMatchWith("scalar type matches element type of dest", "dest", "scalar", "element_type"),
    ],
    syntax="$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)",
)
class InsertOp(ml.Operation):
    scalar: ml.Operand
    dest: ml.Operand = ml.operand(ml.RankedTensorType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "insert_slice",
    traits=[
        traits.AttrSizedOperandSegments,
        traits.NoMemoryEffect,
        traits.TypesMatchWith("expected result type to match dest type", "dest", "result"),
    ],
    syntax=_INSERT_SLICE_SYNTAX,
)
class InsertSliceOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    dest: ml.Operand = ml.operand(ml.RankedTensorType)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    strides: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_offsets: Sequence[int]
    static_sizes: Sequence[int]
    static_strides: Sequence[int]
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "pad",
    traits=[
        traits.AttrSizedOperandSegments,
        traits.RecursiveMemoryEffects,
        traits.SingleBlock,
        traits.SingleBlockImplicitTerminator("tensor.yield"),
    ],
    syntax=(
        "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) `high` `` "
        "custom<DynamicIndexList>($high, $static_high) $region attr-dict `:` type($source) `to` type($result)"
    ),
)
class PadOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    low: ml.VariadicOperand = ml.operand(ml.IndexType)
    high: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_low: Sequence[int]
    static_high: Sequence[int]
    nofold: bool = ml.prop(ml.UnitAttr)
    result: ml.Result = ml.result(ml.RankedTensorType)
    region: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("parallel_insert_slice", traits=[traits.AttrSizedOperandSegments], syntax=_INSERT_SLICE_SYNTAX)
class ParallelInsertSliceOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    dest: ml.Operand = ml.operand(ml.RankedTensorType)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    strides: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_offsets: Sequence[int]
    static_sizes: Sequence[int]
    static_strides: Sequence[int]


@_dialect.op("rank", traits=[traits.Pure], syntax="$tensor attr-dict `:` type($tensor)")
class RankOp(ml.Operation):
    tensor: ml.Operand = ml.operand(_ANY_TENSOR)
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op(
    "reshape",
    traits=[traits.NoMemoryEffect],
    syntax="$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
)
class ReshapeOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_TENSOR)
    shape: ml.Operand = ml.operand(_TENSOR_RANK_OF)
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "scatter",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict `:` "
        "functional-type(operands, results)"
    ),
)
class ScatterOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.RankedTensorType)
    dest: ml.Operand = ml.operand(ml.RankedTensorType)
    indices: ml.Operand = ml.operand(_RANKED_TENSOR_OF)
    scatter_dims: Sequence[int]
    unique: bool = ml.prop(ml.UnitAttr)
    result: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "splat",
    traits=[
        traits.NoMemoryEffect,
        traits.TypesMatchWith("operand type matches element type of result", "aggregate", "input", "element_type"),
    ],
    syntax="$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)",
)
class SplatOp(ml.Operation):
    input: ml.Operand
    dynamicSizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    aggregate: ml.Result = ml.result(ml.RankedTensorType)


@_dialect.op(
    "yield",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator, traits.HasParent("tensor.generate", "tensor.pad")],
    syntax="$value attr-dict `:` type($value)",
)
class YieldOp(ml.Operation):
    value: ml.Operand
