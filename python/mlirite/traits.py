"""Facts about an op that the verifier checks and that passes rely on. The names are MLIR's."""

from __future__ import annotations

from . import _arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ._core import Operation

    _Transform = str | Sequence[str]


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
"""The op neither reads nor changes memory, so it may be merged with an equal one, or erased if unused."""
AlwaysSpeculatable: Trait = _Flags("AlwaysSpeculatable", "ALWAYS_SPECULATABLE")
"""Running the op where the program would not is harmless, so it may leave a loop."""
Pure: Trait = _Flags("Pure", "NO_MEMORY_EFFECT", "ALWAYS_SPECULATABLE")
"""Both `NoMemoryEffect` and `AlwaysSpeculatable`."""
RecursiveMemoryEffects: Trait = _Flags("RecursiveMemoryEffects", "RECURSIVE_MEMORY_EFFECTS")
"""The op has the effects of the ops in its regions."""
RecursivelySpeculatable: Trait = _Flags("RecursivelySpeculatable", "RECURSIVELY_SPECULATABLE")
"""The op is speculatable if all ops in its regions are."""
MemRead: Trait = _Flags("MemRead", "READS_MEMORY")
"""The op reads memory."""
MemWrite: Trait = _Flags("MemWrite", "WRITES_MEMORY")
"""The op writes memory."""
MemAlloc: Trait = _Flags("MemAlloc", "ALLOCATES_MEMORY")
"""The op allocates memory."""
MemFree: Trait = _Flags("MemFree", "FREES_MEMORY")
"""The op frees memory."""
DependsOnPlace: Trait = _Flags("DependsOnPlace", "DEPENDS_ON_PLACE")
"""The op's meaning depends on where it stands, as that of `linalg.index` does. So it stays in its block."""
GovernsNestedOps: Trait = _Flags("GovernsNestedOps", "GOVERNS_NESTED_OPS")
"""The op changes the meaning of the ops inside it, as `vector.mask` does. So no op enters or leaves its regions."""

# Algebra.
Commutative: Trait = _Flags("Commutative", "COMMUTATIVE")
"""The order of the operands does not matter. Folding puts constants last."""
Idempotent: Trait = _Flags("Idempotent", "IDEMPOTENT")
"""`f(f(x))` folds to `f(x)`, and `f(x, x)` to `x`."""
Involution: Trait = _Flags("Involution", "INVOLUTION")
"""`f(f(x))` folds to `x`."""
ConstantLike: Trait = _Flags("ConstantLike", "CONSTANT_LIKE")
"""The op's one result is the attribute in its property `value`."""

# Operands and results.
SameOperandsAndResultType: Trait = _Flags("SameOperandsAndResultType", "SAME_OPERANDS_AND_RESULT_TYPE")
"""All operands and results have one type, but for compatible shapes."""
SameOperandsAndResultShape: Trait = _Flags("SameOperandsAndResultShape", "SAME_OPERANDS_AND_RESULT_SHAPE")
"""All operands and results have compatible shapes."""
SameTypeOperands: Trait = _Flags("SameTypeOperands", "SAME_TYPE_OPERANDS")
"""All operands have one type."""
Elementwise: Trait = _Flags("Elementwise", "ELEMENTWISE")
"""The op works on each element alone, so its vectors and tensors agree in kind and shape."""
AttrSizedOperandSegments: Trait = _Flags("AttrSizedOperandSegments", "ATTR_SIZED_OPERAND_SEGMENTS")
"""The property `operandSegmentSizes` says how many operands each field has."""
AttrSizedResultSegments: Trait = _Flags("AttrSizedResultSegments", "ATTR_SIZED_RESULT_SEGMENTS")
"""The property `resultSegmentSizes` says how many results each field has."""
SameVariadicOperandSize: Trait = _Flags("SameVariadicOperandSize", "SAME_VARIADIC_OPERAND_SIZE")
"""All variadic groups of operands are equally long."""
SameVariadicResultSize: Trait = _Flags("SameVariadicResultSize", "SAME_VARIADIC_RESULT_SIZE")
"""All variadic groups of results are equally long."""

# Regions.
IsolatedFromAbove: Trait = _Flags("IsolatedFromAbove", "ISOLATED_FROM_ABOVE")
"""The op's regions use no value from outside it."""
NoTerminator: Trait = _Flags("NoTerminator", "NO_TERMINATOR")
"""The op's blocks need not end in a terminator."""
SingleBlock: Trait = _Flags("SingleBlock", "SINGLE_BLOCK")
"""Each region has at most one block."""
NoRegionArguments: Trait = _Flags("NoRegionArguments", "NO_REGION_ARGUMENTS")
"""The entry blocks of the op's regions take no arguments."""
HasOnlyGraphRegion: Trait = _Flags("HasOnlyGraphRegion", "GRAPH_REGIONS")
"""In the op's regions, a use may come before its definition."""
AffineScope: Trait = _Flags("AffineScope", "AFFINE_SCOPE")
"""The values at the top level of the op's regions are valid symbols for `affine` ops."""
AutomaticAllocationScope: Trait = _Flags("AutomaticAllocationScope", "AUTOMATIC_ALLOCATION_SCOPE")
"""What is allocated on the stack inside the op is freed when control leaves it."""

# Control flow and symbols.
Terminator: Trait = _Flags("Terminator", "TERMINATOR")
"""The op ends its block."""
ReturnLike: Trait = _Flags("ReturnLike", "RETURN_LIKE")
"""The op hands its operands to the enclosing op."""
BranchLike: Trait = _Flags("BranchLike", "BRANCH_LIKE")
"""The op passes operands to its successors as their arguments."""
CallLike: Trait = _Flags("CallLike", "CALL_LIKE")
"""The op calls the symbol in its property `callee`, or else its first operand. It is written and checked as a call."""
LoopLike: Trait = _Flags("LoopLike", "LOOP_LIKE")
"""The op's regions may run many times, so invariant ops are moved out of them."""
FunctionLike: Trait = _Flags("FunctionLike", "FUNCTION_LIKE", "SYMBOL")
"""A `Symbol` with the property `function_type` and one region, its body. To be inlined it needs `IsolatedFromAbove`."""
Symbol: Trait = _Flags("Symbol", "SYMBOL")
"""The op defines the name in its property `sym_name`."""
NotDiscardable: Trait = _Flags("NotDiscardable", "NOT_DISCARDABLE")
"""The symbol stays even if it is private and unused, and may have users outside its module."""
CustomCallingConvention: Trait = _Flags("CustomCallingConvention", "CUSTOM_CALLING_CONVENTION")
"""Only its dialect knows how this function, call or branch passes values. No pass converts or inlines it."""
SymbolTable: Trait = _Flags("SymbolTable", "SYMBOL_TABLE")
"""The symbols directly inside the op have unique names, and references are looked up among them."""


class HasParent(Trait):
    """The op lies directly in one of `parents`, each an op class or a full name."""

    def __init__(self, *parents: str | type[Operation]) -> None:
        self._parents = [_arguments.op_name(parent) for parent in parents]


class SingleBlockImplicitTerminator(Trait):
    """Each region has at most one block, which ends in `terminator`. Custom syntax may leave that out."""

    _flags = ("SINGLE_BLOCK",)

    def __init__(self, terminator: str | type[Operation]) -> None:
        self._terminator = _arguments.op_name(terminator)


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


class _TypeAgreement(Trait):
    _aspect: str

    def __init__(self, *fields: str) -> None:
        self._fields = fields


class AllElementTypesMatch(_TypeAgreement):
    """The types of the named fields have one element type. A scalar is its own, and a dialect's type is passed over."""

    _aspect = "element_type"


class AllShapesMatch(_TypeAgreement):
    """The ranked types among the named fields have one shape."""

    _aspect = "shape"


class AllRanksMatch(_TypeAgreement):
    """The ranked types among the named fields have one rank."""

    _aspect = "rank"
