"""The ptr dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from enum import IntEnum, IntFlag

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, enum_of, integer, shaped_of, typed_attribute

_dialect = BundledDialect("ptr", allow_unknown_ops=True, allow_unknown_types=True)


class AtomicOrdering(IntEnum):
    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 3
    release = 4
    acq_rel = 5
    seq_cst = 6


class PtrAddFlags(IntEnum):
    none = 0
    nusw = 1
    nuw = 2
    inbounds = 3


class PtrDiffFlags(IntFlag):
    none = 0
    nuw = 1
    nsw = 2


@_dialect.type("ptr", syntax="`<` $memorySpace `>`")
class PtrType(ml.Type):
    memorySpace: ml.Attribute


@_dialect.type("ptr_metadata", syntax="`<` $type `>`")
class PtrMetadataType(ml.Type):
    type: ml.Type


@_dialect.attribute("generic_space")
class GenericSpaceAttr(ml.Attribute): ...


_PTR1_DTYPE = shaped_of(PtrType, ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType)
_MASK1_DTYPE = shaped_of(ml.i1, ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType)
_ANY1_DTYPE = any_of(ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType)
_PTR_LIKE_TYPE = any_of(PtrType, shaped_of(PtrType, ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType))
_INT_LIKE_TYPE = any_of(
    integer(signedness="signless"),
    ml.IndexType,
    shaped_of(
        any_of(integer(signedness="signless"), ml.IndexType), ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType
    ),
)
_PTR_DIFF_FLAGS = enum_of(PtrDiffFlags, width=8)
_ANY_SIGNLESS_INTEGER_OR_INDEX = described(
    any_of(integer(signedness="signless"), ml.IndexType), "signless integer or index"
)
_GATHER_TRAITS = [
    traits.TypesMatchWith("result and mask must be compatible", "result", "mask", "bool_like"),
    traits.AllTypesMatch("result", "passthrough"),
]
_MASKED_STORE_TRAITS = [traits.TypesMatchWith("value and mask must be compatible", "value", "mask", "bool_like")]


@_dialect.op(
    "constant",
    traits=[traits.ConstantLike, traits.Pure, traits.AllTypesMatch("value", "result")],
    syntax="attr-dict $value",
)
class ConstantOp(ml.Operation):
    value: ml.Attribute = ml.prop(typed_attribute())
    result: ml.Result = ml.result(PtrType)


@_dialect.op(
    "from_ptr", traits=[traits.Pure], syntax="$ptr (`metadata` $metadata^)? attr-dict `:` type($ptr) `->` type($result)"
)
class FromPtrOp(ml.Operation):
    ptr: ml.Operand = ml.operand(PtrType)
    metadata: ml.OptionalOperand = ml.operand(PtrMetadataType)
    result: ml.Result


@_dialect.op("gather", traits=_GATHER_TRAITS)
class GatherOp(ml.Operation):
    ptrs: ml.Operand = ml.operand(_PTR1_DTYPE)
    mask: ml.Operand = ml.operand(_MASK1_DTYPE)
    passthrough: ml.Operand = ml.operand(_ANY1_DTYPE)
    alignment: ml.ArrayAttr = ml.prop(default=(), encoding="optional i64")
    result: ml.Result = ml.result(_ANY1_DTYPE)


@_dialect.op("get_metadata", traits=[traits.Pure], syntax="$ptr attr-dict `:` type($ptr)")
class GetMetadataOp(ml.Operation):
    ptr: ml.Operand
    result: ml.Result = ml.result(PtrMetadataType)


@_dialect.op("load")
class LoadOp(ml.Operation):
    ptr: ml.Operand = ml.operand(PtrType)
    alignment: ml.ArrayAttr = ml.prop(default=(), encoding="optional i64")
    volatile__: bool = ml.prop(ml.UnitAttr, encoding="unit")
    nontemporal: bool = ml.prop(ml.UnitAttr, encoding="unit")
    invariant: bool = ml.prop(ml.UnitAttr, encoding="unit")
    invariantGroup: bool = ml.prop(ml.UnitAttr, encoding="unit")
    ordering: AtomicOrdering = ml.prop(default=AtomicOrdering.not_atomic, encoding="i32")
    syncscope: str | None
    value: ml.Result


@_dialect.op("masked_load", traits=_GATHER_TRAITS)
class MaskedLoadOp(ml.Operation):
    ptr: ml.Operand = ml.operand(PtrType)
    mask: ml.Operand = ml.operand(_MASK1_DTYPE)
    passthrough: ml.Operand = ml.operand(_ANY1_DTYPE)
    alignment: ml.ArrayAttr = ml.prop(default=(), encoding="optional i64")
    result: ml.Result = ml.result(_ANY1_DTYPE)


@_dialect.op("masked_store", traits=_MASKED_STORE_TRAITS)
class MaskedStoreOp(ml.Operation):
    value: ml.Operand = ml.operand(_ANY1_DTYPE)
    ptr: ml.Operand = ml.operand(PtrType)
    mask: ml.Operand = ml.operand(_MASK1_DTYPE)
    alignment: ml.ArrayAttr = ml.prop(default=(), encoding="optional i64")


@_dialect.op(
    "ptr_add", traits=[traits.Pure], syntax="($flags^)? $base `,` $offset attr-dict `:` type($base) `,` type($offset)"
)
class PtrAddOp(ml.Operation):
    base: ml.Operand = ml.operand(_PTR_LIKE_TYPE)
    offset: ml.Operand = ml.operand(_INT_LIKE_TYPE)
    flags: PtrAddFlags = ml.prop(default=PtrAddFlags.none, encoding="i32")
    result: ml.Result = ml.result(_PTR_LIKE_TYPE)


@_dialect.op("ptr_diff", traits=[traits.Pure, traits.SameOperandsAndResultShape, traits.AllTypesMatch("lhs", "rhs")])
class PtrDiffOp(ml.Operation):
    lhs: ml.Operand = ml.operand(_PTR_LIKE_TYPE)
    rhs: ml.Operand = ml.operand(_PTR_LIKE_TYPE)
    flags: PtrDiffFlags = ml.prop(_PTR_DIFF_FLAGS, default=PtrDiffFlags.none, encoding="i8")
    result: ml.Result = ml.result(_INT_LIKE_TYPE)


@_dialect.op("scatter", traits=_MASKED_STORE_TRAITS)
class ScatterOp(ml.Operation):
    value: ml.Operand = ml.operand(_ANY1_DTYPE)
    ptrs: ml.Operand = ml.operand(_PTR1_DTYPE)
    mask: ml.Operand = ml.operand(_MASK1_DTYPE)
    alignment: ml.ArrayAttr = ml.prop(default=(), encoding="optional i64")


@_dialect.op("store")
class StoreOp(ml.Operation):
    value: ml.Operand
    ptr: ml.Operand = ml.operand(PtrType)
    alignment: ml.ArrayAttr = ml.prop(default=(), encoding="optional i64")
    volatile__: bool = ml.prop(ml.UnitAttr, encoding="unit")
    nontemporal: bool = ml.prop(ml.UnitAttr, encoding="unit")
    invariantGroup: bool = ml.prop(ml.UnitAttr, encoding="unit")
    ordering: AtomicOrdering = ml.prop(default=AtomicOrdering.not_atomic, encoding="i32")
    syncscope: str | None


@_dialect.op("to_ptr", traits=[traits.Pure], syntax="$ptr attr-dict `:` type($ptr) `->` type($result)")
class ToPtrOp(ml.Operation):
    ptr: ml.Operand
    result: ml.Result = ml.result(PtrType)


@_dialect.op("type_offset", traits=[traits.Pure], syntax="$elementType attr-dict `:` type($result)")
class TypeOffsetOp(ml.Operation):
    elementType: ml.Type
    result: ml.Result = ml.result(_ANY_SIGNLESS_INTEGER_OR_INDEX)
