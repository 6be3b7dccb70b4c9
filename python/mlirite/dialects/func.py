"""Functions and calls."""

from .. import traits
from .._attributes import ArrayAttr, DictAttr, SymbolRefAttr, UnitAttr
from .._core import Operation, Region
from .._define import Operand, Result, VariadicOperand, VariadicResult, prop
from .._define.dialect import BundledDialect
from .._types import FunctionType
from ..constraints import array_of, described, flat_symbol_ref

_dialect = BundledDialect("func")
_DICTIONARIES = described(array_of(DictAttr), "Array of dictionary attributes")


class _WithSignatureAttributes(Operation):
    arg_attrs: ArrayAttr | None = prop(_DICTIONARIES)
    res_attrs: ArrayAttr | None = prop(_DICTIONARIES)


@_dialect.op(
    "func",
    traits=[
        traits.FunctionLike,
        traits.IsolatedFromAbove,
        traits.AffineScope,
        traits.AutomaticAllocationScope,
        traits.DefaultDialect("func"),
    ],
)
class FuncOp(_WithSignatureAttributes):
    """A named function. With no blocks in its body it is a declaration."""

    sym_name: str
    function_type: FunctionType
    sym_visibility: str | None
    no_inline: bool = prop(UnitAttr)
    body: Region


@_dialect.op(
    "return",
    traits=[traits.Pure, traits.Terminator, traits.ReturnLike, traits.HasParent(FuncOp)],
    syntax="attr-dict ($operands^ `:` type($operands))?",
)
class ReturnOp(Operation):
    """Leaves the function with these values."""

    operands_: VariadicOperand


@_dialect.op(
    "call",
    traits=[traits.CallLike],
    syntax="$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
)
class CallOp(_WithSignatureAttributes):
    """Calls a function by name."""

    callee: SymbolRefAttr = prop(flat_symbol_ref())
    operands_: VariadicOperand
    no_inline: bool = prop(UnitAttr)
    results_: VariadicResult


@_dialect.op(
    "call_indirect",
    traits=[
        traits.CallLike,
        traits.TypesMatchWith(
            "callee input types match argument types", "callee", "callee_operands", "function_inputs"
        ),
        traits.TypesMatchWith("callee result types match result types", "callee", "results", "function_results"),
    ],
    syntax="$callee `(` $callee_operands `)` attr-dict `:` type($callee)",
)
class CallIndirectOp(_WithSignatureAttributes):
    """Calls a function value."""

    callee: Operand[FunctionType]
    callee_operands: VariadicOperand
    results_: VariadicResult


@_dialect.op("constant", traits=[traits.ConstantLike, traits.Pure], syntax="attr-dict $value `:` type(results)")
class ConstantOp(Operation):
    """A named function as a value."""

    value: SymbolRefAttr = prop(flat_symbol_ref())
    result: Result
