"""The vector dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence
from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, array_of, described, other_type, shaped_of
from mlirite.dialects import arith

_dialect = BundledDialect("vector", allow_unknown_ops=True, allow_unknown_types=True)


class CombiningKind(IntEnum):
    add = 0
    mul = 1
    minui = 2
    minsi = 3
    minnumf = 4
    maxui = 5
    maxsi = 6
    maxnumf = 7
    and_ = 8
    or_ = 9
    xor = 10
    maximumf = 12
    minimumf = 11


class IteratorType(IntEnum):
    parallel = 0
    reduction = 1


class PrintPunctuation(IntEnum):
    no_punctuation = 0
    newline = 1
    comma = 2
    open = 3
    close = 4


@_dialect.attribute("iterator_type", syntax="`<` $value `>`")
class IteratorTypeAttr(ml.Attribute):
    value: IteratorType


@_dialect.attribute("kind", syntax="`<` $value `>`")
class CombiningKindAttr(ml.Attribute):
    value: CombiningKind


@_dialect.attribute("punctuation", syntax="`<` $value `>`")
class PrintPunctuationAttr(ml.Attribute):
    value: PrintPunctuation


_FIXED_VECTOR_OF_NON_ZERO_RANK_OF = described(
    shaped_of(ml.i1, ml.VectorType), "fixed-length vector of 1-bit signless integer values"
)
_VECTOR_OF_ANY_RANK_OF = described(shaped_of(ml.i1, ml.VectorType), "vector of 1-bit signless integer values")
_VECTOR_OF_FLOATING_POINT_VALUES = described(shaped_of(ml.FloatType, ml.VectorType), "vector of floating-point values")
_TENSOR_OR_MEM_REF = described(
    any_of(ml.RankedTensorType, ml.UnrankedTensorType, ml.MemRefType), "Tensor or MemRef of any type values"
)
_VECTOR_OF_NON_ZERO_RANK_OF = described(
    shaped_of(any_of(ml.IntegerType, ml.IndexType), ml.VectorType), "vector of integer or index values"
)
_TYPE = any_of(ml.VectorType, ml.IntegerType, ml.IndexType, ml.FloatType)
_VECTOR_OF_RANK_AND_TYPE = described(shaped_of(ml.IndexType, ml.VectorType), "vector of index values of ranks 1")
_ANY_SHAPED = described(
    any_of(
        ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType, ml.MemRefType, ml.UnrankedMemRefType, other_type()
    ),
    "shaped of any type values",
)
_BIT_CAST_SYNTAX = "$source attr-dict `:` type($source) `to` type($result)"
_COMPRESS_STORE_SYNTAX = (
    "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` "
    "type($valueToStore)"
)
_EXPAND_LOAD_SYNTAX = (
    "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) "
    "`into` type($result)"
)
_INSERT_TRAITS = [traits.Pure, traits.AllTypesMatch("dest", "result")]


class _LikeBitCastOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.VectorType)
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op("bitcast", traits=[traits.Pure], syntax=_BIT_CAST_SYNTAX)
class BitCastOp(_LikeBitCastOp): ...


@_dialect.op("broadcast", traits=[traits.Pure], syntax="$source attr-dict `:` type($source) `to` type($vector)")
class BroadcastOp(ml.Operation):
    source: ml.Operand
    vector: ml.Result = ml.result(ml.VectorType)


@_dialect.op("compressstore", traits=[traits.MemWrite], syntax=_COMPRESS_STORE_SYNTAX)
class CompressStoreOp(ml.Operation):
    base: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    mask: ml.Operand = ml.operand(_FIXED_VECTOR_OF_NON_ZERO_RANK_OF)
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    alignment: int | None


@_dialect.op("constant_mask", traits=[traits.Pure], syntax="$mask_dim_sizes attr-dict `:` type(results)")
class ConstantMaskOp(ml.Operation):
    mask_dim_sizes: Sequence[int]
    result: ml.Result = ml.result(_VECTOR_OF_ANY_RANK_OF)


@_dialect.op("contract", traits=[traits.Pure])
class ContractionOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.VectorType)
    rhs: ml.Operand = ml.operand(ml.VectorType)
    acc: ml.Operand
    indexing_maps: ml.ArrayAttr
    iterator_types: Sequence[IteratorTypeAttr]
    kind: CombiningKindAttr = ml.prop(default=CombiningKind.add)
    result: ml.Result


@_dialect.op("create_mask", traits=[traits.Pure], syntax="$operands attr-dict `:` type(results)")
class CreateMaskOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(_VECTOR_OF_ANY_RANK_OF)


@_dialect.op(
    "deinterleave",
    traits=[traits.Pure, traits.AllTypesMatch("res1", "res2")],
    syntax="$source attr-dict `:` type($source) `->` type($res1)",
)
class DeinterleaveOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.VectorType)
    res1: ml.Result = ml.result(ml.VectorType)
    res2: ml.Result = ml.result(ml.VectorType)


@_dialect.op("expandload", traits=[traits.MemRead], syntax=_EXPAND_LOAD_SYNTAX)
class ExpandLoadOp(ml.Operation):
    base: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    mask: ml.Operand = ml.operand(_FIXED_VECTOR_OF_NON_ZERO_RANK_OF)
    pass_thru: ml.Operand = ml.operand(ml.VectorType)
    alignment: int | None
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "extract",
    traits=[traits.Pure],
    syntax=(
        "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from` "
        "type($source)"
    ),
)
class ExtractOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.VectorType)
    dynamic_position: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_position: Sequence[int]
    result: ml.Result


@_dialect.op(
    "extract_strided_slice", traits=[traits.Pure], syntax="$source attr-dict `:` type($source) `to` type(results)"
)
class ExtractStridedSliceOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.VectorType)
    offsets: Sequence[int] = ml.prop(array_of(int))
    sizes: Sequence[int] = ml.prop(array_of(int))
    strides: Sequence[int] = ml.prop(array_of(int))
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "fma",
    traits=[traits.Elementwise, traits.Pure, traits.AllTypesMatch("lhs", "rhs", "acc", "result")],
    syntax="$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
)
class FMAOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_VECTOR_OF_FLOATING_POINT_VALUES)
    rhs: ml.Operand = ml.operand(_VECTOR_OF_FLOATING_POINT_VALUES)
    acc: ml.Operand = ml.operand(_VECTOR_OF_FLOATING_POINT_VALUES)
    result: ml.Result = ml.result(_VECTOR_OF_FLOATING_POINT_VALUES)


@_dialect.op("from_elements", traits=[traits.Pure], syntax="$elements attr-dict `:` type($dest)")
class FromElementsOp(ml.Operation):
    elements: ml.VariadicOperand
    dest: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "gather",
    traits=[traits.MemRead],
    syntax=(
        "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($indices) "
        "`,` type($mask) `,` type($pass_thru) `into` type($result)"
    ),
)
class GatherOp(ml.Operation):
    base: ml.Operand = ml.operand(_TENSOR_OR_MEM_REF)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    indices: ml.Operand = ml.operand(_VECTOR_OF_NON_ZERO_RANK_OF)
    mask: ml.Operand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    pass_thru: ml.Operand = ml.operand(ml.VectorType)
    alignment: int | None
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "insert",
    traits=_INSERT_TRAITS,
    syntax=(
        "$valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` "
        "type($valueToStore) `into` type($dest)"
    ),
)
class InsertOp(ml.Operation):
    valueToStore: ml.Operand
    dest: ml.Operand = ml.operand(ml.VectorType)
    dynamic_position: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_position: Sequence[int]
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "insert_strided_slice",
    traits=_INSERT_TRAITS,
    syntax="$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)",
)
class InsertStridedSliceOp(ml.Operation):
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    dest: ml.Operand = ml.operand(ml.VectorType)
    offsets: Sequence[int] = ml.prop(array_of(int))
    strides: Sequence[int] = ml.prop(array_of(int))
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "interleave",
    traits=[traits.Pure, traits.AllTypesMatch("lhs", "rhs")],
    syntax="$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
)
class InterleaveOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.VectorType)
    rhs: ml.Operand = ml.operand(ml.VectorType)
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "load", traits=[traits.MemRead], syntax="$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)"
)
class LoadOp(ml.Operation):
    base: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    nontemporal: bool | None = ml.prop(default=False)
    alignment: int | None
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "mask",
    traits=[
        traits.GovernsNestedOps,
        traits.NoRegionArguments,
        traits.RecursiveMemoryEffects,
        traits.SingleBlock,
        traits.SingleBlockImplicitTerminator("vector.yield"),
    ],
)
class MaskOp(ml.Operation):
    mask: ml.Operand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    passthru: ml.OptionalOperand
    results_: ml.VariadicResult
    maskRegion: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op("maskedload", traits=[traits.MemRead], syntax=_EXPAND_LOAD_SYNTAX)
class MaskedLoadOp(ml.Operation):
    base: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    mask: ml.Operand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    pass_thru: ml.Operand = ml.operand(ml.VectorType)
    alignment: int | None
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op("maskedstore", traits=[traits.MemWrite], syntax=_COMPRESS_STORE_SYNTAX)
class MaskedStoreOp(ml.Operation):
    base: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    mask: ml.Operand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    alignment: int | None


@_dialect.op(
    "multi_reduction",
    traits=[traits.Pure, traits.AllTypesMatch("dest", "acc")],
    syntax="$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)",
)
class MultiDimReductionOp(ml.Operation):
    kind: CombiningKindAttr
    source: ml.Operand = ml.operand(ml.VectorType)
    acc: ml.Operand
    reduction_dims: Sequence[int]
    dest: ml.Result


@_dialect.op("outerproduct", traits=[traits.Pure])
class OuterProductOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.VectorType)
    rhs: ml.Operand
    acc: ml.OptionalOperand = ml.operand(ml.VectorType)
    kind: CombiningKindAttr = ml.prop(default=CombiningKind.add)
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "print",
    traits=[traits.MemWrite],
    syntax="($source^ `:` type($source))? oilist( `str` $stringLiteral | `punctuation` $punctuation) attr-dict",
)
class PrintOp(ml.Operation):
    source: ml.OptionalOperand = ml.operand(_TYPE)
    punctuation: PrintPunctuationAttr = ml.prop(default=PrintPunctuation.newline)
    stringLiteral: str | None


@_dialect.op(
    "reduction",
    traits=[traits.Pure],
    syntax="$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)",
)
class ReductionOp(ml.Operation):
    kind: CombiningKindAttr
    vector: ml.Operand = ml.operand(ml.VectorType)
    acc: ml.OptionalOperand
    fastmath: arith.FastMathFlagsAttr = ml.prop(default=arith.FastMathFlags.none)
    dest: ml.Result


@_dialect.op(
    "scalable.extract",
    traits=[traits.Pure],
    syntax="$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
)
class ScalableExtractOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.VectorType)
    pos: int
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "scalable.insert",
    traits=_INSERT_TRAITS,
    syntax="$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)",
)
class ScalableInsertOp(ml.Operation):
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    dest: ml.Operand = ml.operand(ml.VectorType)
    pos: int
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "scan",
    traits=[
        traits.Pure,
        traits.AllTypesMatch("source", "dest"),
        traits.AllTypesMatch("initial_value", "accumulated_value"),
    ],
    syntax="$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)",
)
class ScanOp(ml.Operation):
    kind: CombiningKindAttr
    source: ml.Operand = ml.operand(ml.VectorType)
    initial_value: ml.Operand = ml.operand(ml.VectorType)
    reduction_dim: int
    inclusive: bool
    dest: ml.Result = ml.result(ml.VectorType)
    accumulated_value: ml.Result = ml.result(ml.VectorType)


@_dialect.op(
    "scatter",
    traits=[traits.MemWrite],
    syntax=(
        "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` "
        "type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?"
    ),
)
class ScatterOp(ml.Operation):
    base: ml.Operand = ml.operand(_TENSOR_OR_MEM_REF)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    indices: ml.Operand = ml.operand(_VECTOR_OF_NON_ZERO_RANK_OF)
    mask: ml.Operand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    alignment: int | None
    result_: ml.OptionalResult = ml.result(ml.RankedTensorType)


@_dialect.op("shape_cast", traits=[traits.Pure], syntax=_BIT_CAST_SYNTAX)
class ShapeCastOp(_LikeBitCastOp): ...


@_dialect.op("shuffle", traits=[traits.Pure], syntax="operands $mask attr-dict `:` type(operands)")
class ShuffleOp(ml.Operation):
    v1: ml.Operand = ml.operand(ml.VectorType)
    v2: ml.Operand = ml.operand(ml.VectorType)
    mask: Sequence[int]
    vector: ml.Result = ml.result(ml.VectorType)


@_dialect.op("step", traits=[traits.Pure], syntax="attr-dict `:` type($result)")
class StepOp(ml.Operation):
    result: ml.Result = ml.result(_VECTOR_OF_RANK_AND_TYPE)


@_dialect.op(
    "store",
    traits=[traits.MemWrite],
    syntax="$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)",
)
class StoreOp(ml.Operation):
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    base: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    nontemporal: bool | None = ml.prop(default=False)
    alignment: int | None


@_dialect.op("to_elements", traits=[traits.Pure], syntax="$source attr-dict `:` type($source)")
class ToElementsOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.VectorType)
    elements: ml.VariadicResult


@_dialect.op("transfer_read", traits=[traits.AttrSizedOperandSegments])
class TransferReadOp(ml.Operation):
    base: ml.Operand = ml.operand(_ANY_SHAPED)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    permutation_map: ml.AffineMapAttr
    padding: ml.Operand
    mask: ml.OptionalOperand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    in_bounds: ml.ArrayAttr
    vector: ml.Result = ml.result(ml.VectorType)


@_dialect.op("transfer_write", traits=[traits.AttrSizedOperandSegments])
class TransferWriteOp(ml.Operation):
    valueToStore: ml.Operand = ml.operand(ml.VectorType)
    base: ml.Operand = ml.operand(_ANY_SHAPED)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    permutation_map: ml.AffineMapAttr
    mask: ml.OptionalOperand = ml.operand(_VECTOR_OF_ANY_RANK_OF)
    in_bounds: ml.ArrayAttr
    result_: ml.OptionalResult = ml.result(ml.RankedTensorType)


@_dialect.op(
    "transpose", traits=[traits.Pure], syntax="$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)"
)
class TransposeOp(ml.Operation):
    vector: ml.Operand = ml.operand(ml.VectorType)
    permutation: Sequence[int]
    result: ml.Result = ml.result(ml.VectorType)


@_dialect.op("type_cast", traits=[traits.Pure], syntax="$memref attr-dict `:` type($memref) `to` type($result)")
class TypeCastOp(ml.Operation):
    memref: ml.Operand = ml.operand(ml.MemRefType)
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op("vscale", traits=[traits.Pure], syntax="attr-dict")
class VectorScaleOp(ml.Operation):
    res: ml.Result = ml.result(ml.IndexType)


@_dialect.op(
    "yield",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator],
    syntax="attr-dict ($operands^ `:` type($operands))?",
)
class YieldOp(ml.Operation):
    operands_: ml.VariadicOperand
