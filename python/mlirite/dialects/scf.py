"""Loops and conditionals whose bodies are regions."""

from collections.abc import Sequence

from .. import traits
from .._attributes import ArrayAttr, UnitAttr
from .._core import Operation, Region
from .._define import Operand, VariadicOperand, VariadicResult, operand, prop, region
from .._define.dialect import BundledDialect
from .._types import IndexType, RankedTensorType, i1
from ..constraints import any_of, array_of, described, foreign_attribute, integer, named

_dialect = BundledDialect("scf")
_GPU_MAPPINGS = ("block", "lane", "mask", "memory_space", "thread", "warp", "warpgroup")
_DEVICE_MAPPING = any_of(foreign_attribute(), *(named(f"#gpu.{name}") for name in _GPU_MAPPINGS))
_BOUND = integer(signedness="signless") | IndexType
_ONE_BLOCK = region(min_blocks=1, max_blocks=1)
_LOOP = (traits.LoopLike, traits.RecursiveMemoryEffects, traits.AutomaticAllocationScope)
_YIELDS = traits.SingleBlockImplicitTerminator("scf.yield")


@_dialect.op("execute_region", traits=[traits.RecursiveMemoryEffects])
class ExecuteRegionOp(Operation):
    """Runs its region, which may have several blocks, once."""

    no_inline: bool = prop(UnitAttr)
    results_: VariadicResult
    region: Region


@_dialect.op(
    "for",
    traits=[
        *_LOOP,
        _YIELDS,
        traits.AllTypesMatch("lowerBound", "upperBound", "step"),
        traits.DefaultResultType("results", "initArgs"),
    ],
)
class ForOp(Operation):
    """A counted loop that carries values from one iteration to the next."""

    lowerBound: Operand = operand(_BOUND)
    upperBound: Operand = operand(_BOUND)
    step: Operand = operand(_BOUND)
    initArgs: VariadicOperand
    unsignedCmp: bool = prop(UnitAttr)
    results_: VariadicResult
    region: Region = _ONE_BLOCK


@_dialect.op(
    "forall",
    traits=[
        *_LOOP,
        traits.SingleBlockImplicitTerminator("scf.forall.in_parallel"),
        traits.DefaultResultType("results", "outputs"),
    ],
)
class ForallOp(Operation):
    """A nest of parallel loops whose iterations write parts of shared tensors."""

    dynamicLowerBound: VariadicOperand[IndexType]
    dynamicUpperBound: VariadicOperand[IndexType]
    dynamicStep: VariadicOperand[IndexType]
    staticLowerBound: Sequence[int]
    staticUpperBound: Sequence[int]
    staticStep: Sequence[int]
    outputs: VariadicOperand[RankedTensorType]
    mapping: ArrayAttr | None = prop(described(array_of(_DEVICE_MAPPING), "Device Mapping array attribute"))
    results_: VariadicResult
    region: Region = _ONE_BLOCK


@_dialect.op(
    "forall.in_parallel",
    traits=[
        traits.Terminator,
        traits.HasParent(ForallOp),
        traits.NoTerminator,
        traits.SingleBlock,
        traits.HasOnlyGraphRegion,
    ],
)
class InParallelOp(Operation):
    """Ends the body of a `ForallOp`, and holds its writes to the shared tensors."""

    region: Region = _ONE_BLOCK


@_dialect.op(
    "if", traits=[_YIELDS, traits.RecursiveMemoryEffects, traits.RecursivelySpeculatable, traits.NoRegionArguments]
)
class IfOp(Operation):
    """Runs one of two regions. With no results, the second may be empty."""

    condition: Operand = operand(i1)
    results_: VariadicResult
    thenRegion: Region = _ONE_BLOCK
    elseRegion: Region = region(max_blocks=1)


@_dialect.op(
    "index_switch",
    traits=[_YIELDS, traits.RecursiveMemoryEffects],
    syntax="$arg attr-dict (`->` type($results)^)? custom<SwitchCases>($cases, $caseRegions) "
    r"`\n` `` `default` $defaultRegion",
)
class IndexSwitchOp(Operation):
    """Runs the region whose case equals `arg`, or else the default one."""

    arg: Operand[IndexType]
    cases: Sequence[int]
    results_: VariadicResult
    defaultRegion: Region = _ONE_BLOCK
    caseRegions: Sequence[Region] = _ONE_BLOCK


@_dialect.op(
    "parallel",
    traits=[
        *_LOOP,
        traits.SingleBlockImplicitTerminator("scf.reduce"),
        traits.DefaultResultType("results", "initVals"),
    ],
)
class ParallelOp(Operation):
    """A nest of parallel loops whose results are reductions."""

    lowerBound: VariadicOperand[IndexType]
    upperBound: VariadicOperand[IndexType]
    step: VariadicOperand[IndexType]
    initVals: VariadicOperand
    results_: VariadicResult
    region: Region = _ONE_BLOCK


@_dialect.op(
    "reduce",
    traits=[traits.Terminator, traits.HasParent(ParallelOp), traits.RecursiveMemoryEffects],
    syntax="(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict",
)
class ReduceOp(Operation):
    """Ends the body of a `ParallelOp`. Each operand has a region that combines two such values."""

    operands_: VariadicOperand
    reductions: Sequence[Region] = _ONE_BLOCK


@_dialect.op(
    "reduce.return",
    traits=[traits.Pure, traits.Terminator, traits.HasParent(ReduceOp)],
    syntax="$result attr-dict `:` type($result)",
)
class ReduceReturnOp(Operation):
    """Gives the combined value of a reduction."""

    result_: Operand


@_dialect.op("while", traits=[traits.LoopLike, traits.RecursiveMemoryEffects, traits.SingleBlock])
class WhileOp(Operation):
    """Runs `before` and, for as long as its condition holds, `after` and `before` again."""

    inits: VariadicOperand
    results_: VariadicResult
    before: Region = _ONE_BLOCK
    after: Region = _ONE_BLOCK


@_dialect.op(
    "condition",
    traits=[traits.Pure, traits.Terminator, traits.HasParent(WhileOp)],
    syntax="`(` $condition `)` attr-dict ($args^ `:` type($args))?",
)
class ConditionOp(Operation):
    """Passes `args` to the `after` region if `condition` holds, and otherwise out of the loop."""

    condition: Operand = operand(i1)
    args: VariadicOperand


@_dialect.op(
    "yield",
    traits=[
        traits.Pure,
        traits.Terminator,
        traits.ReturnLike,
        traits.HasParent(ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp),
    ],
    syntax="attr-dict ($results^ `:` type($results))?",
)
class YieldOp(Operation):
    """Hands values to the op around it."""

    results_: VariadicOperand
