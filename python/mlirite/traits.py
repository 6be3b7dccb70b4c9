"""Facts about an op that the verifier checks and that passes rely on. The names are MLIR's."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from ._core import Operation

    _Transform = Literal["same", "bool_like", "element_type", "complex_part", "function_inputs", "function_results"]


class Trait:
    """Goes in the `traits` of `Dialect.op`. Derive your own from it, and list the class or an instance."""

    implies: Sequence[Trait | type[Trait]] = ()
    """Further traits that an op with this one has."""

    _name = ""
    _flags: tuple[str, ...] = ()

    def verify(self, op: Operation) -> None:
        """Raises `VerifyError` about an op with this trait. It runs before the op's own `verify`."""

    def verify_regions(self, op: Operation) -> None:
        """Like `verify`, after the ops inside are verified."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), self._name))

    def __repr__(self) -> str:
        return f"<trait {self._name or type(self).__name__}>"


class _Flags(Trait):
    def __init__(self, name: str, *flags: str) -> None:
        self._name, self._flags = name, flags


# Effects. An op with none of these may do anything, so no pass removes or merges it.
NoMemoryEffect: Trait = _Flags("NoMemoryEffect", "NO_MEMORY_EFFECT")
AlwaysSpeculatable: Trait = _Flags("AlwaysSpeculatable", "ALWAYS_SPECULATABLE")
Pure: Trait = _Flags("Pure", "NO_MEMORY_EFFECT", "ALWAYS_SPECULATABLE")
RecursiveMemoryEffects: Trait = _Flags("RecursiveMemoryEffects", "RECURSIVE_MEMORY_EFFECTS")
RecursivelySpeculatable: Trait = _Flags("RecursivelySpeculatable", "RECURSIVELY_SPECULATABLE")
MemRead: Trait = _Flags("MemRead", "READS_MEMORY")
MemWrite: Trait = _Flags("MemWrite", "WRITES_MEMORY")
MemAlloc: Trait = _Flags("MemAlloc", "ALLOCATES_MEMORY")
MemFree: Trait = _Flags("MemFree", "FREES_MEMORY")

# Algebra.
Commutative: Trait = _Flags("Commutative", "COMMUTATIVE")
Idempotent: Trait = _Flags("Idempotent", "IDEMPOTENT")
Involution: Trait = _Flags("Involution", "INVOLUTION")
ConstantLike: Trait = _Flags("ConstantLike", "CONSTANT_LIKE")

# Operands and results.
SameOperandsAndResultType: Trait = _Flags("SameOperandsAndResultType", "SAME_OPERANDS_AND_RESULT_TYPE")
SameOperandsAndResultShape: Trait = _Flags("SameOperandsAndResultShape", "SAME_OPERANDS_AND_RESULT_SHAPE")
SameTypeOperands: Trait = _Flags("SameTypeOperands", "SAME_TYPE_OPERANDS")
Elementwise: Trait = _Flags("Elementwise", "ELEMENTWISE")
AttrSizedOperandSegments: Trait = _Flags("AttrSizedOperandSegments", "ATTR_SIZED_OPERAND_SEGMENTS")
AttrSizedResultSegments: Trait = _Flags("AttrSizedResultSegments", "ATTR_SIZED_RESULT_SEGMENTS")
SameVariadicOperandSize: Trait = _Flags("SameVariadicOperandSize", "SAME_VARIADIC_OPERAND_SIZE")
SameVariadicResultSize: Trait = _Flags("SameVariadicResultSize", "SAME_VARIADIC_RESULT_SIZE")

# Regions.
IsolatedFromAbove: Trait = _Flags("IsolatedFromAbove", "ISOLATED_FROM_ABOVE")
NoTerminator: Trait = _Flags("NoTerminator", "NO_TERMINATOR")
SingleBlock: Trait = _Flags("SingleBlock", "SINGLE_BLOCK")
NoRegionArguments: Trait = _Flags("NoRegionArguments", "NO_REGION_ARGUMENTS")
HasOnlyGraphRegion: Trait = _Flags("HasOnlyGraphRegion", "GRAPH_REGIONS")
AffineScope: Trait = _Flags("AffineScope", "AFFINE_SCOPE")
AutomaticAllocationScope: Trait = _Flags("AutomaticAllocationScope", "AUTOMATIC_ALLOCATION_SCOPE")

# Control flow and symbols.
Terminator: Trait = _Flags("Terminator", "TERMINATOR")
ReturnLike: Trait = _Flags("ReturnLike", "RETURN_LIKE")
BranchLike: Trait = _Flags("BranchLike", "BRANCH_LIKE")
CallLike: Trait = _Flags("CallLike", "CALL_LIKE")
LoopLike: Trait = _Flags("LoopLike", "LOOP_LIKE")
FunctionLike: Trait = _Flags("FunctionLike", "FUNCTION_LIKE", "SYMBOL")
Symbol: Trait = _Flags("Symbol", "SYMBOL")
SymbolTable: Trait = _Flags("SymbolTable", "SYMBOL_TABLE")


def _op_name(op: str | type[Operation]) -> str:
    return op if isinstance(op, str) else op.OPERATION_NAME


class HasParent(Trait):
    """The op lies directly in one of `parents`, each an op class or a full name."""

    def __init__(self, *parents: str | type[Operation]) -> None:
        self._parents = [_op_name(parent) for parent in parents]


class SingleBlockImplicitTerminator(Trait):
    """Each region has at most one block, which ends in `terminator`. Custom syntax may leave that out."""

    _flags = ("SINGLE_BLOCK",)

    def __init__(self, terminator: str | type[Operation]) -> None:
        self._terminator = _op_name(terminator)


class DefaultDialect(Trait):
    """Ops of `dialect` that lie directly in this one are written without their prefix."""

    def __init__(self, dialect: str) -> None:
        self._dialect = dialect


class _TypeRelations(Trait):
    _source: str
    _targets: tuple[str, ...]
    _transform: _Transform = "same"
    _summary = ""


class AllTypesMatch(_TypeRelations):
    """The named operands, results and typed properties have one type."""

    def __init__(self, first: str, *others: str) -> None:
        self._source, self._targets = first, others
        self._summary = f"all of {{{', '.join((first, *others))}}} have same type"


class TypesMatchWith(_TypeRelations):
    """The type of the field `target` is `transform` of the type of `source`. An error quotes `summary`."""

    def __init__(self, summary: str, source: str, target: str, transform: _Transform = "same") -> None:
        self._summary, self._source, self._targets, self._transform = summary, source, (target,), transform


class DefaultResultType(_TypeRelations):
    """Unless a builder is told otherwise, the type of `result` is `transform` of the type of `source`."""

    def __init__(self, result: str, source: str, transform: _Transform = "same") -> None:
        self._source, self._targets, self._transform = source, (result,), transform
