"""The ml_program dialect, generated from its TableGen signatures by `scripts/bundle_dialects.py`."""

from collections.abc import Sequence

import mlirite as ml
from mlirite import traits
from mlirite._define.dialect import BundledDialect

_dialect = BundledDialect("ml_program", allow_unknown_ops=True, allow_unknown_types=True)


@_dialect.type("token")
class TokenType(ml.Type): ...


_OUTPUT_SYNTAX = "attr-dict ($operands^ `:` type($operands))?"


class _LikeFuncOp(ml.Operation):
    sym_name: str
    function_type: ml.FunctionType
    arg_attrs: Sequence[ml.DictAttr] | None
    res_attrs: Sequence[ml.DictAttr] | None
    sym_visibility: str | None
    body: ml.Region


@_dialect.op("func", traits=[traits.FunctionLike, traits.HasOnlyGraphRegion, traits.IsolatedFromAbove])
class FuncOp(_LikeFuncOp): ...


@_dialect.op(
    "global",
    traits=[traits.Symbol],
    syntax=(
        "custom<SymbolVisibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name `` "
        "custom<TypedInitialValue>($type, $value) attr-dict"
    ),
)
class GlobalOp(ml.Operation):
    sym_name: str
    type: ml.Type
    is_mutable: bool = ml.prop(ml.UnitAttr)
    value: ml.Attribute | None
    sym_visibility: str | None


class _LikeGlobalLoadOp(ml.Operation):
    global_: ml.SymbolRefAttr
    result: ml.Result


@_dialect.op("global_load", traits=[traits.MemRead], syntax="$global `:` type($result) attr-dict")
class GlobalLoadOp(_LikeGlobalLoadOp): ...


@_dialect.op("global_load_const", traits=[traits.Pure], syntax="$global `:` type($result) attr-dict")
class GlobalLoadConstOp(_LikeGlobalLoadOp): ...


@_dialect.op(
    "global_load_graph",
    syntax="$global `` custom<TokenOrdering>($consumeTokens, type($produceToken)) `:` type($result) attr-dict",
)
class GlobalLoadGraphOp(ml.Operation):
    global_: ml.SymbolRefAttr
    consumeTokens: ml.VariadicOperand = ml.operand(TokenType)
    result_: ml.Result
    produceToken: ml.Result = ml.result(TokenType)


@_dialect.op("global_store", traits=[traits.MemWrite], syntax="$global `=` $value `:` type($value) attr-dict")
class GlobalStoreOp(ml.Operation):
    global_: ml.SymbolRefAttr
    value: ml.Operand


@_dialect.op(
    "global_store_graph",
    syntax=(
        "$global `=` $value `` custom<TokenOrdering>($consumeTokens, type($produceToken)) `:` type($value) attr-dict"
    ),
)
class GlobalStoreGraphOp(ml.Operation):
    global_: ml.SymbolRefAttr
    value: ml.Operand
    consumeTokens: ml.VariadicOperand = ml.operand(TokenType)
    produceToken: ml.Result = ml.result(TokenType)


@_dialect.op(
    "output",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator, traits.HasParent("ml_program.subgraph")],
    syntax=_OUTPUT_SYNTAX,
)
class OutputOp(ml.Operation):
    operands_: ml.VariadicOperand


@_dialect.op(
    "return",
    traits=[traits.Pure, traits.ReturnLike, traits.Terminator, traits.HasParent("ml_program.func")],
    syntax=_OUTPUT_SYNTAX,
)
class ReturnOp(ml.Operation):
    operands_: ml.VariadicOperand


@_dialect.op(
    "subgraph", traits=[traits.FunctionLike, traits.HasOnlyGraphRegion, traits.IsolatedFromAbove, traits.SingleBlock]
)
class SubgraphOp(_LikeFuncOp): ...


@_dialect.op("token", traits=[traits.Pure], syntax="attr-dict")
class TokenOp(ml.Operation):
    token: ml.Result = ml.result(TokenType)
