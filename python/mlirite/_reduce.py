"""Shrinks a module for as long as a test holds.

Each step lists the places that it could simplify, and edits runs of them in a copy: first all, then halves, down to
single ones. It needs no knowledge of an op, since the verifier and the test refuse what goes wrong.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ._arguments import expect
from ._attributes import ArrayAttr
from ._core import (
    Block,
    Builder,
    DenseElementsAttr,
    DenseResourceElementsAttr,
    Module,
    Operation,
    Region,
    Type,
    Value,
)
from ._core.rewrite import symbol_users
from ._errors import ArgumentError, Error, VerifyError
from ._types import FloatType, FunctionType, IndexType, IntegerType, RankedTensorType
from .interfaces import BranchOpInterface
from .traits import FunctionLike, IsolatedFromAbove, ReturnLike

__all__ = ["reduce"]

# Edits are made last to first, so that users go before what they use, and positions stay true.
_Edit = Callable[[], object]
_Step = Callable[["_Candidate"], Iterator[_Edit]]
# Makes a value of a type in front of an op, to replace the result of an op that is erased.
_Supply = Callable[[Operation, Type], Value]
_NUMBERS = (IntegerType, IndexType, FloatType)


def reduce(module: Module, test: Callable[[Module], object]) -> Module:
    """A smaller copy of `module`, in any dialect, for which `test` is still true.

    `test` gets a copy that it may edit. If `module` is valid, so is every module that `test` gets.
    """
    expect(module, Module)
    if not test(module.clone()):
        raise ArgumentError("the test does not hold for the module as it is, so there is nothing to reduce")
    must_verify, best, size = is_valid(module), module.clone(), _size(module)
    size_before = None
    while size != size_before:
        size_before = size
        for step in _STEPS:
            count = length = len(list(step(_Candidate(best))))
            while length > 0:
                for end in range(count, 0, -length):
                    candidate = _edited(best, step, slice(max(end - length, 0), end))
                    if candidate is None or (smaller := _size(candidate)) >= size:
                        continue
                    if (not must_verify or is_valid(candidate)) and test(candidate.clone()):
                        best, size = candidate, smaller
                count = len(list(step(_Candidate(best))))
                length = min((length + 1) // 2, count) if length > 1 else 0
    return best


def is_valid(module: Module) -> bool:
    try:
        module.verify()
    except VerifyError:
        return False
    return True


def _edited(module: Module, step: _Step, run: slice) -> Module | None:
    candidate = _Candidate(module.clone())
    try:
        for edit in reversed(list(step(candidate))[run]):
            edit()
        candidate.update_signatures()
    except Error:
        return None
    return candidate.module


def _size(module: Module) -> tuple[int, ...]:
    """What each accepted edit lowers, so that reducing ends. An op that only gives a value counts for less."""
    ops, blocks = list(module.walk()), _blocks(module)
    return (
        len(blocks) + sum(len(op.successors) for op in ops),
        sum(1 for op in ops if op.operands or op.regions or not op.results),
        len(ops),
        sum(len(op.operands) + len(op.attributes) + len(op.properties) for op in ops),
        sum(len(block.arguments) for block in blocks),
        sum(len(_weights(op)) for op in ops),
    )


def _blocks(module: Module) -> list[Block]:
    return [block for op in module.walk() for region in op.regions for block in region.blocks]


def _weights(op: Operation) -> list[str]:
    """The properties that hold many numbers."""
    return [
        name
        for name, it in op.properties.items()
        if (isinstance(it, DenseResourceElementsAttr) or (isinstance(it, DenseElementsAttr) and not it.is_splat))
        and isinstance(it.type.element_type, _NUMBERS)
    ]


def _is_isolated(op: Operation) -> bool:
    return op.info.has_trait(IsolatedFromAbove) or "sym_name" in op.properties or "sym_name" in op.attributes


def _cast(before: Operation, type: Type) -> Value:
    """A value of any type that needs no operand, and no dialect but builtin."""
    return Builder.before(before).create("builtin.unrealized_conversion_cast", result_types=[type]).result


def _values_before(op: Operation) -> Iterator[Value]:
    """Some that surely dominate `op`: its operands, and the arguments of the blocks around it."""
    yield from (it for it in op.operands if it.defining_op != op)
    while (block := op.block) is not None and (parent := block.parent) is not None:
        yield from block.arguments
        if _is_isolated(parent):
            return
        op = parent


def _existing_value(before: Operation, type: Type) -> Value:
    """One that keeps the function's signature, and lets it run."""
    if found := next((it for it in _values_before(before) if it.type == type), None):
        return found
    if isinstance(type, _NUMBERS):
        return Builder.before(before).create("arith.constant", 0, type).result
    if isinstance(type, RankedTensorType) and None not in type.shape and isinstance(type.element_type, _NUMBERS):
        return Builder.before(before).create("arith.constant", DenseElementsAttr(0, type)).result
    return _cast(before, type)


class _Candidate:
    """A module that is being edited."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._may_change: dict[Operation, bool] = {}
        self._changed: set[Operation] = set()

    def may_change_signature(self, op: Operation) -> bool:
        """Whether `op` is a function with a body that nothing calls."""
        if op not in self._may_change:
            signature = getattr(op.properties.get("function_type"), "value", None)
            is_function = op.info.has_trait(FunctionLike) and isinstance(signature, FunctionType)
            self._may_change[op] = is_function and any(it.blocks for it in op.regions[:1]) and not symbol_users(op)
        return self._may_change[op]

    def new_value(self, before: Operation, type: Type) -> Value:
        """One about which nothing is known: an argument of the function, if that can get one."""
        function = before.parent
        while function is not None and not _is_isolated(function):
            function = function.parent
        if function is None or not self.may_change_signature(function):
            return _cast(before, type)
        self._changed.add(function)
        return function.regions[0].blocks[0].add_argument(type)

    def erase(self, op: Operation, supply: _Supply) -> None:
        for result in op.results:
            if result.is_used:
                result.replace_all_uses_with(supply(op, result.type))
        op.erase()

    def unwrap(self, op: Operation, block: Block, supply: _Supply) -> None:
        """Puts the ops of `block` in the place of `op`."""
        if op.is_erased:
            return
        for argument in block.arguments:
            if argument.is_used:
                argument.replace_all_uses_with(supply(op, argument.type))
        end = block.terminator
        if end is not None and end.operands.types == op.results.types:
            op.replace_all_uses_with(end.operands)
        for inner in list(block.operations):
            if inner != end or not inner.is_registered:
                inner.move_before(op)
        self.erase(op, supply)

    def take_branch(self, op: Operation, index: int) -> None:
        if op.is_erased or op.block is None or (region := op.block.region) is None:
            return
        target, branch = op.successors[index], BranchOpInterface.of(op)
        values = list(branch.successor_operands(index)) if branch else []
        if [it.type for it in values] != target.arguments.types:
            values = [self.new_value(op, type) for type in target.arguments.types]
        Builder.before(op).create("cf.br", target, values)
        self.erase(op, self.new_value)
        _erase_unreachable(region)

    def drop_argument(self, block: Block, index: int) -> None:
        block.erase_argument(index)
        if (op := block.parent) is not None and op.is_registered:
            self._changed.add(op)
            _drop_entry(op, "arg_attrs", index)

    def drop_result(self, function: Operation, index: int) -> None:
        for op in _returns(function):
            _drop_operand(op, index)
        self._changed.add(function)
        _drop_entry(function, "res_attrs", index)

    def update_signatures(self) -> None:
        for function in (it for it in self._changed if not it.is_erased):
            inputs, old = function.regions[0].blocks[0].arguments.types, function.properties["function_type"].value
            results = next((op.operands.types for op in _returns(function)), old.results)
            function.properties["function_type"] = FunctionType(inputs, results)
            if (given := function.properties.get("arg_attrs")) is not None:
                function.properties["arg_attrs"] = [*given, *[{}] * (len(inputs) - len(given))]


def _returns(function: Operation) -> list[Operation]:
    ends = (block.terminator for block in function.regions[0].blocks)
    return [op for op in ends if op is not None and op.info.has_trait(ReturnLike)]


def _without(items: Sequence[object], index: int) -> list[object]:
    return [it for at, it in enumerate(items) if at != index]


def _drop_operand(op: Operation, index: int) -> None:
    op.operands = [it for at, it in enumerate(op.operands) if at != index]


def _drop_entry(function: Operation, name: str, index: int) -> None:
    if isinstance(entries := function.properties.get(name), ArrayAttr):
        function.properties[name] = _without(entries, index)


def _erase_unreachable(region: Region) -> None:
    reached, pending = set(), [region.blocks[0]]
    while pending:
        if (block := pending.pop()) not in reached:
            reached.add(block)
            pending += block.successors
    dead = [block for block in region.blocks if block not in reached]
    # They may refer to each other, so they go together, inside an op.
    holder = Builder.at_start(region.blocks[0]).create(Module.OPERATION_NAME, regions=1)
    anchor = holder.regions[0].append_block()
    for block in dead:
        block.move_after(anchor)
    holder.erase()


def _merge(block: Block) -> None:
    """Appends `block` to the only one that branches to it."""
    branch = block.predecessors[0].operations[-1]
    for argument, value in zip(block.arguments, branch.operands, strict=True):
        argument.replace_all_uses_with(value)
    for op in list(block.operations):
        op.move_before(branch)
    branch.erase()
    block.erase()


def _ops(candidate: _Candidate, *, terminators: bool = False) -> Iterator[Operation]:
    return (op for op in candidate.module.walk() if op.block and (op == op.block.terminator) == terminators)


def _erase_ops(candidate: _Candidate) -> Iterator[_Edit]:
    return (partial(candidate.erase, op, candidate.new_value) for op in _ops(candidate))


def _bypass_ops(candidate: _Candidate) -> Iterator[_Edit]:
    return (partial(candidate.erase, op, _existing_value) for op in _ops(candidate) if op.results)


def _erase_unknown_last_ops(candidate: _Candidate) -> Iterator[_Edit]:
    ops = (op for op in _ops(candidate, terminators=True) if not op.is_registered)
    return (partial(candidate.erase, op, candidate.new_value) for op in ops)


def _unwrap_regions(candidate: _Candidate, *, adds_arguments: bool = True) -> Iterator[_Edit]:
    supply = candidate.new_value if adds_arguments else _existing_value
    for op in candidate.module.walk():
        if op.block and (isinstance(op, Module) or not _is_isolated(op)):
            blocks = [it.blocks[0] for it in op.regions if len(it.blocks) == 1]
            yield from (partial(candidate.unwrap, op, block, supply) for block in blocks)


def _take_branches(candidate: _Candidate) -> Iterator[_Edit]:
    for op in _ops(candidate, terminators=True):
        yield from (partial(candidate.take_branch, op, index) for index in range(len(op.successors)))


def _erase_unreachable_blocks(candidate: _Candidate) -> Iterator[_Edit]:
    regions = (region for op in candidate.module.walk() for region in op.regions)
    return (partial(_erase_unreachable, region) for region in regions if len(region.blocks) > 1)


def _merge_blocks(candidate: _Candidate) -> Iterator[_Edit]:
    for block in _blocks(candidate.module):
        if len(before := block.predecessors) == 1 and before != [block]:
            branch = before[0].operations[-1]
            if len(branch.successors) == 1 and branch.operands.types == block.arguments.types:
                yield partial(_merge, block)


def _drop_results(candidate: _Candidate) -> Iterator[_Edit]:
    for op in filter(candidate.may_change_signature, candidate.module.walk(FunctionLike)):
        count = max((len(it.operands) for it in _returns(op)), default=0)
        yield from (partial(candidate.drop_result, op, index) for index in range(count))


def _drop_operands(candidate: _Candidate) -> Iterator[_Edit]:
    for op in candidate.module.walk():
        if not op.is_registered:
            yield from (partial(_drop_operand, op, index) for index in range(len(op.operands)))


def _drop_arguments(candidate: _Candidate) -> Iterator[_Edit]:
    for op in candidate.module.walk():
        if not op.is_registered or candidate.may_change_signature(op):
            for entry in (region.blocks[0] for region in op.regions if region.blocks):
                yield from (
                    partial(candidate.drop_argument, entry, it.index) for it in entry.arguments if not it.is_used
                )


def _drop_attributes(candidate: _Candidate) -> Iterator[_Edit]:
    for op in candidate.module.walk():
        yield from (partial(op.attributes.pop, name) for name in op.attributes)
        names = [name for name in op.properties if not op.is_registered or name in ("arg_attrs", "res_attrs")]
        yield from (partial(op.properties.pop, name) for name in names)


def _zero_weights(candidate: _Candidate) -> Iterator[_Edit]:
    def zero(op: Operation, name: str) -> None:
        with contextlib.suppress(ArgumentError):  # The type may have no zero.
            op.properties[name] = DenseElementsAttr(0, op.properties[name].type)

    return (partial(zero, op, name) for op in candidate.module.walk() for name in _weights(op))


_STEPS: tuple[_Step, ...] = (
    _erase_ops,
    _drop_results,
    _erase_unknown_last_ops,
    _take_branches,
    _erase_unreachable_blocks,
    _merge_blocks,
    _unwrap_regions,
    partial(_unwrap_regions, adds_arguments=False),
    _bypass_ops,
    _drop_operands,
    _drop_arguments,
    _drop_attributes,
    _zero_weights,
)
