"""The memref dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence
from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, enum_of, flat_symbol_ref, integer, shaped_of

_dialect = BundledDialect("memref", allow_unknown_ops=True, allow_unknown_types=True)


class AtomicRMWKind(IntEnum):
    addf = 0
    addi = 1
    andi = 2
    assign = 3
    maximumf = 4
    maxnumf = 5
    maxs = 6
    maxu = 7
    minimumf = 8
    minnumf = 9
    mins = 10
    minu = 11
    mulf = 12
    muli = 13
    ori = 14
    xori = 15


_ATOMIC_RMWKIND = enum_of(AtomicRMWKind, width=64)
_ANY_TYPE_OF = described(any_of(integer(signedness="signless"), ml.FloatType), "signless integer or floating-point")
_MEM_REF_OF = described(
    shaped_of(any_of(integer(signedness="signless"), ml.FloatType), ml.MemRefType),
    "memref of signless integer or floating-point values",
)
_ANY_RANKED_OR_UNRANKED_MEM_REF = described(
    any_of(ml.MemRefType, ml.UnrankedMemRefType), "ranked or unranked memref of any type values"
)
_ANY_NON0_RANKED_OR_UNRANKED_MEM_REF = any_of(ml.UnrankedMemRefType, ml.MemRefType)
_MEM_REF_RANK_OF = described(
    shaped_of(any_of(integer(signedness="signless"), ml.IndexType), ml.MemRefType),
    "1D memref of signless integer or index values",
)
_MEM_REF_RANK_OF_2 = described(shaped_of(ml.i8, ml.MemRefType), "1D memref of 8-bit signless integer values")
_ALLOC_TRAITS = [traits.AttrSizedOperandSegments, traits.MemAlloc]
_ALLOC_SYNTAX = "`(`$dynamicSizes`)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)"
_CAST_SYNTAX = "$source attr-dict `:` type($source) `to` type($dest)"
_EXTRACT_ALIGNED_POINTER_AS_INDEX_TRAITS = [traits.Pure, traits.SameVariadicResultSize]
_EXTRACT_ALIGNED_POINTER_AS_INDEX_SYNTAX = "$source `:` type($source) `->` type(results) attr-dict"
_REINTERPRET_CAST_TRAITS = [traits.AttrSizedOperandSegments, traits.NoMemoryEffect]


class _LikeAllocOp(ml.Operation):
    dynamicSizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    symbolOperands: ml.VariadicOperand = ml.operand(ml.IndexType)
    alignment: int | None
    memref: ml.Result = ml.result(ml.MemRefType)


@_dialect.op("alloc", traits=_ALLOC_TRAITS, syntax=_ALLOC_SYNTAX)
class AllocOp(_LikeAllocOp): ...


@_dialect.op("alloca", traits=_ALLOC_TRAITS, syntax=_ALLOC_SYNTAX)
class AllocaOp(_LikeAllocOp): ...


@_dialect.op(
    "alloca_scope",
    traits=[
        traits.AutomaticAllocationScope,
        traits.NoRegionArguments,
        traits.RecursiveMemoryEffects,
        traits.SingleBlock,
        traits.SingleBlockImplicitTerminator("memref.alloca_scope.return"),
    ],
)
class AllocaScopeOp(ml.Operation):
    results_: ml.VariadicResult
    bodyRegion: ml.Region = ml.region(min_blocks=1, max_blocks=1)


@_dialect.op(
    "alloca_scope.return",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator, traits.HasParent("memref.alloca_scope")],
    syntax="attr-dict ($results^ `:` type($results))?",
)
class AllocaScopeReturnOp(ml.Operation):
    results_: ml.VariadicOperand


@_dialect.op(
    "assume_alignment",
    traits=[traits.NoMemoryEffect, traits.SameOperandsAndResultType],
    syntax="$memref `,` $alignment attr-dict `:` type($memref)",
)
class AssumeAlignmentOp(ml.Operation):
    memref: ml.Operand = ml.operand(ml.MemRefType)
    alignment: int = ml.prop(ml.i32)
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "atomic_rmw",
    traits=[
        traits.MemRead,
        traits.MemWrite,
        traits.AllTypesMatch("value", "result"),
        traits.TypesMatchWith("value type matches element type of memref", "memref", "value", "element_type"),
    ],
    syntax=(
        "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` "
        "type($result)"
    ),
)
class AtomicRMWOp(ml.Operation):
    kind: AtomicRMWKind = ml.prop(_ATOMIC_RMWKIND)
    value: ml.Operand = ml.operand(_ANY_TYPE_OF)
    memref: ml.Operand = ml.operand(_MEM_REF_OF)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(_ANY_TYPE_OF)


@_dialect.op(
    "atomic_yield",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator, traits.HasParent("memref.generic_atomic_rmw")],
    syntax="$result attr-dict `:` type($result)",
)
class AtomicYieldOp(ml.Operation):
    result_: ml.Operand


class _LikeCastOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    dest: ml.Result = ml.result(_ANY_RANKED_OR_UNRANKED_MEM_REF)


@_dialect.op("cast", traits=[traits.NoMemoryEffect, traits.SameOperandsAndResultShape], syntax=_CAST_SYNTAX)
class CastOp(_LikeCastOp): ...


@_dialect.op(
    "collapse_shape",
    traits=[traits.NoMemoryEffect],
    syntax="$src $reassociation attr-dict `:` type($src) `into` type($result)",
)
class CollapseShapeOp(ml.Operation):
    src: ml.Operand = ml.operand(ml.MemRefType)
    reassociation: ml.ArrayAttr
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "copy",
    traits=[traits.MemRead, traits.MemWrite],
    syntax="$source `,` $target attr-dict `:` type($source) `to` type($target)",
)
class CopyOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    target: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)


@_dialect.op("dealloc", traits=[traits.MemFree], syntax="$memref attr-dict `:` type($memref)")
class DeallocOp(ml.Operation):
    memref: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)


@_dialect.op("dim", traits=[traits.NoMemoryEffect], syntax="attr-dict $source `,` $index `:` type($source)")
class DimOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_NON0_RANKED_OR_UNRANKED_MEM_REF)
    index: ml.Operand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op("distinct_objects", traits=[traits.NoMemoryEffect], syntax="$operands attr-dict `:` type($operands)")
class DistinctObjectsOp(ml.Operation):
    operands_: ml.VariadicOperand = ml.operand(ml.MemRefType)
    results_: ml.VariadicResult = ml.result(ml.MemRefType)


@_dialect.op("dma_start")
class DmaStartOp(ml.Operation):
    operands_: ml.VariadicOperand


@_dialect.op("dma_wait", syntax="$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)")
class DmaWaitOp(ml.Operation):
    tagMemRef: ml.Operand = ml.operand(ml.MemRefType)
    tagIndices: ml.VariadicOperand = ml.operand(ml.IndexType)
    numElements: ml.Operand = ml.operand(ml.IndexType)


@_dialect.op(
    "expand_shape",
    traits=[traits.NoMemoryEffect],
    syntax=(
        "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict "
        "`:` type($src) `into` type($result)"
    ),
)
class ExpandShapeOp(ml.Operation):
    src: ml.Operand = ml.operand(ml.MemRefType)
    reassociation: ml.ArrayAttr
    output_shape: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_output_shape: Sequence[int]
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "extract_aligned_pointer_as_index",
    traits=_EXTRACT_ALIGNED_POINTER_AS_INDEX_TRAITS,
    syntax=_EXTRACT_ALIGNED_POINTER_AS_INDEX_SYNTAX,
)
class ExtractAlignedPointerAsIndexOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    aligned_pointer: ml.Result = ml.result(ml.IndexType)


@_dialect.op(
    "extract_strided_metadata",
    traits=_EXTRACT_ALIGNED_POINTER_AS_INDEX_TRAITS,
    syntax=_EXTRACT_ALIGNED_POINTER_AS_INDEX_SYNTAX,
)
class ExtractStridedMetadataOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.MemRefType)
    base_buffer: ml.Result = ml.result(ml.MemRefType)
    offset: ml.Result = ml.result(ml.IndexType)
    sizes: ml.VariadicResult = ml.result(ml.IndexType)
    strides: ml.VariadicResult = ml.result(ml.IndexType)


@_dialect.op(
    "generic_atomic_rmw",
    traits=[
        traits.MemRead,
        traits.MemWrite,
        traits.SingleBlock,
        traits.SingleBlockImplicitTerminator("memref.atomic_yield"),
        traits.TypesMatchWith("result type matches element type of memref", "memref", "result", "element_type"),
    ],
)
class GenericAtomicRMWOp(ml.Operation):
    memref: ml.Operand = ml.operand(_MEM_REF_OF)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(_ANY_TYPE_OF)
    atomic_body: ml.Region


@_dialect.op("get_global", traits=[traits.Pure], syntax="$name `:` type($result) attr-dict")
class GetGlobalOp(ml.Operation):
    name_: ml.SymbolRefAttr = ml.prop(flat_symbol_ref())
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "global",
    traits=[traits.Symbol],
    syntax=(
        "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` custom<GlobalMemrefOpTypeAndInitialValue>($type, "
        "$initial_value) attr-dict"
    ),
)
class GlobalOp(ml.Operation):
    sym_name: str
    sym_visibility: str | None
    type: ml.Type
    initial_value: ml.Attribute | None
    constant: bool = ml.prop(ml.UnitAttr)
    alignment: int | None


@_dialect.op(
    "load",
    traits=[
        traits.MemRead,
        traits.TypesMatchWith("result type matches element type of 'memref'", "memref", "result", "element_type"),
    ],
    syntax="$memref `[` $indices `]` attr-dict `:` type($memref)",
)
class LoadOp(ml.Operation):
    memref: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    nontemporal: bool | None = ml.prop(default=False)
    alignment: int | None
    result: ml.Result


@_dialect.op("memory_space_cast", traits=[traits.Pure, traits.SameOperandsAndResultShape], syntax=_CAST_SYNTAX)
class MemorySpaceCastOp(_LikeCastOp): ...


@_dialect.op("prefetch", traits=[traits.MemWrite])
class PrefetchOp(ml.Operation):
    memref: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    isWrite: bool
    localityHint: int = ml.prop(ml.i32)
    isDataCache: bool


@_dialect.op("rank", traits=[traits.Pure], syntax="$memref attr-dict `:` type($memref)")
class RankOp(ml.Operation):
    memref: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op(
    "realloc",
    traits=[traits.MemAlloc, traits.MemFree],
    syntax="$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)",
)
class ReallocOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.MemRefType)
    dynamicResultSize: ml.OptionalOperand = ml.operand(ml.IndexType)
    alignment: int | None
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "reinterpret_cast",
    traits=_REINTERPRET_CAST_TRAITS,
    syntax=(
        "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets) `` `,` `sizes` `` `:` "
        "custom<DynamicIndexList>($sizes, $static_sizes) `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, "
        "$static_strides) attr-dict `:` type($source) `to` type($result)"
    ),
)
class ReinterpretCastOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    strides: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_offsets: Sequence[int]
    static_sizes: Sequence[int]
    static_strides: Sequence[int]
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "reshape", traits=[traits.MemRead], syntax="$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
)
class ReshapeOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    shape: ml.Operand = ml.operand(_MEM_REF_RANK_OF)
    result: ml.Result = ml.result(_ANY_RANKED_OR_UNRANKED_MEM_REF)


@_dialect.op(
    "store",
    traits=[
        traits.MemWrite,
        traits.TypesMatchWith("type of 'value' matches element type of 'memref'", "memref", "value", "element_type"),
    ],
    syntax="$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
)
class StoreOp(ml.Operation):
    value: ml.Operand
    memref: ml.Operand = ml.operand(ml.MemRefType)
    indices: ml.VariadicOperand = ml.operand(ml.IndexType)
    nontemporal: bool | None = ml.prop(default=False)
    alignment: int | None


@_dialect.op(
    "subview",
    traits=_REINTERPRET_CAST_TRAITS,
    syntax=(
        "$source `` custom<DynamicIndexList>($offsets, $static_offsets) custom<DynamicIndexList>($sizes, "
        "$static_sizes) custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` "
        "type($result)"
    ),
)
class SubViewOp(ml.Operation):
    source: ml.Operand = ml.operand(ml.MemRefType)
    offsets: ml.VariadicOperand = ml.operand(ml.IndexType)
    sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    strides: ml.VariadicOperand = ml.operand(ml.IndexType)
    static_offsets: Sequence[int]
    static_sizes: Sequence[int]
    static_strides: Sequence[int]
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op("transpose", traits=[traits.Pure])
class TransposeOp(ml.Operation):
    in_: ml.Operand = ml.operand(ml.MemRefType)
    permutation: ml.AffineMapAttr
    result: ml.Result = ml.result(ml.MemRefType)


@_dialect.op(
    "view",
    traits=[traits.NoMemoryEffect],
    syntax="$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)",
)
class ViewOp(ml.Operation):
    source: ml.Operand = ml.operand(_MEM_REF_RANK_OF_2)
    byte_shift: ml.Operand = ml.operand(ml.IndexType)
    sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.MemRefType)
