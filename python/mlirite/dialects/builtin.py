"""The ops that every MLIR tool knows."""

from .. import traits
from .._core import Module, Operation, Region
from .._define import VariadicOperand, VariadicResult, region
from .._define.dialect import BundledDialect

_dialect = BundledDialect("builtin")


@_dialect.op(
    "module",
    traits=[
        traits.AffineScope,
        traits.IsolatedFromAbove,
        traits.NoRegionArguments,
        traits.SymbolTable,
        traits.Symbol,
        traits.NoTerminator,
        traits.SingleBlock,
        traits.HasOnlyGraphRegion,
        traits.DefaultDialect("builtin"),
    ],
    syntax="($sym_name^)? attr-dict-with-keyword $bodyRegion",
)
class _ModuleOp(Operation):
    """Only gives the schema: a module is always an instance of `Module`."""

    sym_name: str | None
    sym_visibility: str | None
    bodyRegion: Region = region(min_blocks=1, max_blocks=1)


ModuleOp = Module


@_dialect.op(
    "unrealized_conversion_cast",
    traits=[traits.Pure],
    syntax="($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
)
class UnrealizedConversionCastOp(Operation):
    """Joins two type systems while a conversion is under way."""

    inputs: VariadicOperand
    outputs: VariadicResult
