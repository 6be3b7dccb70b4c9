"""The index dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from enum import IntEnum

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect
from mlirite.constraints import any_of, described

_dialect = BundledDialect("index", allow_unknown_ops=True, allow_unknown_types=True)


class IndexCmpPredicate(IntEnum):
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9


@_dialect.attribute("cmp_predicate", syntax="$value")
class IndexCmpPredicateAttr(ml.Attribute):
    value: IndexCmpPredicate


_INTEGER_OR_INDEX = described(any_of(ml.IntegerType, ml.IndexType), "integer or index")
_CAST_S_SYNTAX = "$input attr-dict `:` type($input) `to` type($output)"


class _LikeAddOp(ml.Operation):
    lhs: ml.Operand = ml.operand(ml.IndexType)
    rhs: ml.Operand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op("add", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class AddOp(_LikeAddOp): ...


@_dialect.op("and", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class AndOp(_LikeAddOp): ...


@_dialect.op("bool.constant", traits=[traits.ConstantLike, traits.Pure], syntax="attr-dict $value")
class BoolConstantOp(ml.Operation):
    value: bool
    result: ml.Result = ml.result(ml.i1)


class _LikeCastSOp(ml.Operation):
    input: ml.Operand = ml.operand(_INTEGER_OR_INDEX)
    output: ml.Result = ml.result(_INTEGER_OR_INDEX)


@_dialect.op("casts", traits=[traits.Pure], syntax=_CAST_S_SYNTAX)
class CastSOp(_LikeCastSOp): ...


@_dialect.op("castu", traits=[traits.Pure], syntax=_CAST_S_SYNTAX)
class CastUOp(_LikeCastSOp): ...


@_dialect.op("ceildivs", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class CeilDivSOp(_LikeAddOp): ...


@_dialect.op("ceildivu", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class CeilDivUOp(_LikeAddOp): ...


@_dialect.op("cmp", traits=[traits.Pure], syntax="`` $pred `(` $lhs `,` $rhs `)` attr-dict")
class CmpOp(ml.Operation):
    pred: IndexCmpPredicateAttr
    lhs: ml.Operand = ml.operand(ml.IndexType)
    rhs: ml.Operand = ml.operand(ml.IndexType)
    result: ml.Result = ml.result(ml.i1)


@_dialect.op("constant", traits=[traits.ConstantLike, traits.Pure], syntax="attr-dict $value")
class ConstantOp(ml.Operation):
    value: int = ml.prop(ml.IndexType)
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op("divs", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class DivSOp(_LikeAddOp): ...


@_dialect.op("divu", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class DivUOp(_LikeAddOp): ...


@_dialect.op("floordivs", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class FloorDivSOp(_LikeAddOp): ...


@_dialect.op("maxs", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class MaxSOp(_LikeAddOp): ...


@_dialect.op("maxu", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class MaxUOp(_LikeAddOp): ...


@_dialect.op("mins", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class MinSOp(_LikeAddOp): ...


@_dialect.op("minu", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class MinUOp(_LikeAddOp): ...


@_dialect.op("mul", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class MulOp(_LikeAddOp): ...


@_dialect.op("or", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class OrOp(_LikeAddOp): ...


@_dialect.op("rems", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class RemSOp(_LikeAddOp): ...


@_dialect.op("remu", traits=[traits.NoMemoryEffect], syntax="$lhs `,` $rhs attr-dict")
class RemUOp(_LikeAddOp): ...


@_dialect.op("shl", traits=[traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class ShlOp(_LikeAddOp): ...


@_dialect.op("shrs", traits=[traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class ShrSOp(_LikeAddOp): ...


@_dialect.op("shru", traits=[traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class ShrUOp(_LikeAddOp): ...


@_dialect.op("sizeof", traits=[traits.Pure], syntax="attr-dict")
class SizeOfOp(ml.Operation):
    result: ml.Result = ml.result(ml.IndexType)


@_dialect.op("sub", traits=[traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class SubOp(_LikeAddOp): ...


@_dialect.op("xor", traits=[traits.Commutative, traits.Pure], syntax="$lhs `,` $rhs attr-dict")
class XOrOp(_LikeAddOp): ...
