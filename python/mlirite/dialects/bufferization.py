"""The bufferization dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described, other_type

_dialect = BundledDialect("bufferization", allow_unknown_ops=True, allow_unknown_types=True)


_ANY_TENSOR = described(any_of(ml.RankedTensorType, ml.UnrankedTensorType), "tensor of any type values")
_ANY_RANKED_OR_UNRANKED_MEM_REF = described(
    any_of(ml.MemRefType, ml.UnrankedMemRefType), "ranked or unranked memref of any type values"
)
_ANY_SHAPED = described(
    any_of(
        ml.VectorType, ml.RankedTensorType, ml.UnrankedTensorType, ml.MemRefType, ml.UnrankedMemRefType, other_type()
    ),
    "shaped of any type values",
)


@_dialect.op("alloc_tensor", traits=[traits.AttrSizedOperandSegments])
class AllocTensorOp(ml.Operation):
    dynamic_sizes: ml.VariadicOperand = ml.operand(ml.IndexType)
    copy: ml.OptionalOperand = ml.operand(_ANY_TENSOR)
    size_hint: ml.OptionalOperand = ml.operand(ml.IndexType)
    memory_space: ml.Attribute | None
    result: ml.Result = ml.result(_ANY_TENSOR)


@_dialect.op(
    "clone",
    traits=[traits.MemAlloc, traits.MemRead, traits.MemWrite],
    syntax="$input attr-dict `:` type($input) `to` type($output)",
)
class CloneOp(ml.Operation):
    input: ml.Operand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    output: ml.Result = ml.result(_ANY_RANKED_OR_UNRANKED_MEM_REF)


@_dialect.op(
    "dealloc",
    traits=[traits.AttrSizedOperandSegments],
    syntax=(
        "(` ``(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)` )? (`retain` ` ` `(` $retained^ `:` "
        "type($retained) `)` )? attr-dict"
    ),
)
class DeallocOp(ml.Operation):
    memrefs: ml.VariadicOperand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    conditions: ml.VariadicOperand = ml.operand(ml.i1)
    retained: ml.VariadicOperand = ml.operand(_ANY_RANKED_OR_UNRANKED_MEM_REF)
    updatedConditions: ml.VariadicResult = ml.result(ml.i1)


@_dialect.op("dealloc_tensor", syntax="$tensor attr-dict `:` type($tensor)")
class DeallocTensorOp(ml.Operation):
    tensor: ml.Operand = ml.operand(_ANY_TENSOR)


@_dialect.op(
    "materialize_in_destination",
    syntax=(
        "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:` functional-type(operands, "
        "results)"
    ),
)
class MaterializeInDestinationOp(ml.Operation):
    source: ml.Operand = ml.operand(_ANY_TENSOR)
    dest: ml.Operand = ml.operand(_ANY_SHAPED)
    restrict: bool = ml.prop(ml.UnitAttr)
    writable: bool = ml.prop(ml.UnitAttr)
    result_: ml.OptionalResult = ml.result(_ANY_TENSOR)


@_dialect.op(
    "to_buffer",
    traits=[traits.NoMemoryEffect, traits.SameOperandsAndResultShape],
    syntax="$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)",
)
class ToBufferOp(ml.Operation):
    tensor: ml.Operand
    read_only: bool = ml.prop(ml.UnitAttr)
    buffer: ml.Result


@_dialect.op(
    "to_tensor",
    traits=[traits.MemRead, traits.SameOperandsAndResultShape],
    syntax="$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)",
)
class ToTensorOp(ml.Operation):
    buffer: ml.Operand
    restrict: bool = ml.prop(ml.UnitAttr)
    writable: bool = ml.prop(ml.UnitAttr)
    result: ml.Result
