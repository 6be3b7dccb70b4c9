"""Branches between blocks."""

from collections.abc import Sequence

from .. import traits
from .._core import Block, DenseElementsAttr, Operation
from .._define import Operand, VariadicOperand, operand, prop, successor
from .._define.dialect import BundledDialect
from .._types import IndexType, IntegerType, i1, i32
from ..constraints import described

_dialect = BundledDialect("cf")
_BRANCH = (traits.BranchLike, traits.Pure, traits.Terminator)


@_dialect.op("assert", traits=[traits.MemWrite], syntax="$arg `,` $msg attr-dict")
class AssertOp(Operation):
    """Stops the program with `msg` unless `arg` is true."""

    arg: Operand = operand(i1)
    msg: str


@_dialect.op("br", traits=_BRANCH, syntax="$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict")
class BranchOp(Operation):
    """Goes on in another block."""

    destOperands: VariadicOperand
    dest: Block = successor(operands="destOperands")


@_dialect.op(
    "cond_br",
    traits=_BRANCH,
    syntax="$condition (`weights` `(` $branch_weights^ `)`)? `,` "
    "$trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` "
    "$falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict",
)
class CondBranchOp(Operation):
    """Goes on in one of two blocks."""

    condition: Operand = operand(i1)
    trueDestOperands: VariadicOperand
    falseDestOperands: VariadicOperand
    branch_weights: Sequence[int] | None = prop(i32)
    trueDest: Block = successor(operands="trueDestOperands")
    falseDest: Block = successor(operands="falseDestOperands")


@_dialect.op(
    "switch",
    traits=_BRANCH,
    syntax=r"$flag `:` type($flag) `,` `[` `\n` custom<SwitchOpCases>(ref(type($flag)), "
    "$defaultDestination, $defaultOperands, type($defaultOperands), "
    "$case_values, $caseDestinations, $caseOperands, type($caseOperands)) `]` attr-dict",
)
class SwitchOp(Operation):
    """Goes on in the block whose case value equals `flag`, or else in the default one."""

    flag: Operand[IntegerType]
    defaultOperands: VariadicOperand
    caseOperands: VariadicOperand = operand(inner_sizes="case_operand_segments")
    case_values: DenseElementsAttr | None = prop(described(IntegerType | IndexType, "integer elements attribute"))
    case_operand_segments: Sequence[int] = prop(i32)
    defaultDestination: Block = successor(operands="defaultOperands")
    caseDestinations: Sequence[Block] = successor(operands="caseOperands")
