"""Making a function, or a module, of the ops between some values."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator

import mlirite as ml

from ._arguments import expect
from ._core.rewrite import _diagnostic
from ._inspect.consumers import callee_of
from ._inspect.labels import symbol_name
from .interfaces import MemoryEffectOpInterface

__all__ = ["extract_subgraph", "outline"]

_Values = ml.Value | ml.Operation | Iterable[ml.Value | ml.Operation]


def outline(inputs: _Values, outputs: _Values, name: str) -> ml.Operation:
    """Moves the ops between `inputs` and `outputs` into a new private function, calls that instead, and returns it.

    An op stands for its results. Constants go along, and an op that others use too is copied. After an `ArgumentError`,
    nothing has changed.
    """
    expect(name, str)
    cut = _Subgraph(inputs, outputs)
    if not name or name in cut.module.symbols:
        raise ml.ArgumentError(f"the module already has a symbol '{name}'" if name else "a function needs a name")
    if passed := [it for it in cut.outputs if it in cut.inputs]:
        raise _error(passed[0], "is among both the inputs and the outputs")
    last, delayed = cut.place_of_call()
    for op in cut.kept():
        if not cut.is_pure(op):
            raise _error(op, "has effects, and ops outside the subgraph need it too; add their values to the outputs")
    function = cut.build(ml.Builder.after(cut.symbol), name, "private")
    try:
        function.verify()
    except ml.VerifyError as error:
        function.erase()
        raise ml.ArgumentError(*error.diagnostics) from None
    types, location = [it.type for it in cut.outputs], function.location
    call = ml.Builder.after(last).create("func.call", cut.inputs, callee=name, result_types=types, location=location)
    for op in reversed(delayed):
        op.move_after(call)
    for output, result in zip(cut.outputs, call.results, strict=True):
        for use in output.uses:
            if _inside(cut.block, use.owner) not in cut.members:
                use.value = result
    for op in reversed(cut.ops):
        if not any(result.is_used for result in op.results):
            op.erase()
    return function


def extract_subgraph(inputs: _Values, outputs: _Values, name: str = "main") -> ml.Module:
    """A new module whose function `name` computes `outputs` from `inputs`, with the symbols that it needs.

    An op stands for its results. The module of the values does not change.
    """
    expect(name, str)
    cut = _Subgraph(inputs, outputs)
    needed = {it.root for op in cut.ops for _, it in ml.symbol_uses(op, strict=True)}
    module = ml.extract(cut.module, *sorted(it for it in needed if it in cut.module.symbols))
    if not name or name in module.symbols:
        raise ml.ArgumentError(f"the subgraph needs the symbol '{name}'" if name else "a function needs a name")
    cut.build(ml.Builder.at_start(module.body), name, None)
    module.verify()
    return module


def _error(about: ml.Value | ml.Operation, message: str) -> ml.ArgumentError:
    if isinstance(about, ml.Operation):
        return ml.ArgumentError(_diagnostic(about, "error", f"'{about.name}' op {message}"))
    op = about.defining_op or about.owner.parent
    if op is None:
        return ml.ArgumentError(f"argument {about.index} {message}")
    owner = f"@{symbol_name(op)}" if symbol_name(op) else f"'{op.name}'"
    return ml.ArgumentError(
        _diagnostic(op, "error", f"{'result' if about.defining_op else 'argument'} {about.index} of {owner} {message}")
    )


def _listed(values: _Values) -> list[ml.Value]:
    listed: list[ml.Value] = []
    for item in [values] if isinstance(values, ml.Value | ml.Operation) else values:
        if isinstance(item, ml.Operation):
            listed += item.results
        else:
            expect(item, ml.Value)
            listed.append(item)
    return listed


def _block_of(value: ml.Value) -> ml.Block | None:
    return value.owner if isinstance(value.owner, ml.Block) else value.owner.block


def _inside(block: ml.Block, op: ml.Operation | None) -> ml.Operation | None:
    """The op of `block` that is or holds `op`."""
    while op is not None and op.block != block:
        op = op.parent
    return op


def _needs(op: ml.Operation) -> Iterator[ml.Value]:
    """Its operands, and what its regions use from outside."""
    yield from op.operands
    if op.regions:
        inner = set(op.walk())
        for value in (it for user in op.walk() for it in user.operands):
            if (value.defining_op or value.owner.parent) not in inner:
                yield value


def _in_order(ops: Iterable[ml.Operation]) -> list[ml.Operation]:
    def compare(first: ml.Operation, second: ml.Operation) -> int:
        return -1 if first.is_before(second) else 1

    return sorted(ops, key=functools.cmp_to_key(compare))


class _Subgraph:
    """The ops that `outputs` depend on, back to `inputs`."""

    def __init__(self, inputs: _Values, outputs: _Values) -> None:
        self.inputs, self.outputs = _listed(inputs), _listed(outputs)
        self._pure_callees: set[ml.Operation] = set()
        if not self.outputs:
            raise ml.ArgumentError("a subgraph needs an output")
        seen: set[ml.Value] = set()
        for value in self.inputs:
            if value in seen:
                raise _error(value, "is among the inputs twice")
            seen.add(value)
        computed = [it for it in self.outputs if it not in seen] or self.outputs[:1]
        block = _block_of(computed[0])
        symbol = None if block is None else block.parent
        while symbol is not None and not isinstance(symbol.parent, ml.Module):
            symbol = symbol.parent
        if block is None or symbol is None or not isinstance(symbol.parent, ml.Module):
            raise _error(computed[0], "lies in no function of a module")
        if symbol.name.startswith("vhlo."):
            raise _error(symbol, "is in VHLO; open the file with artifacts.load, or call artifacts.to_stablehlo")
        self.block, self.symbol, self.module = block, symbol, symbol.parent
        if elsewhere := [it for it in computed if _block_of(it) != block]:
            raise _error(elsewhere[0], "is not in the block of the first output")
        found = self._find(computed, seen)
        self.members = set(found)
        self._own = _in_order(op for op in found if op.block == block)
        self.ops = [op for op in found if op.block != block] + self._own
        self._check_effects()

    def _find(self, outputs: list[ml.Value], inputs: set[ml.Value]) -> list[ml.Operation]:
        """Each op comes after those that it needs."""
        found, seen = [], set()
        pending: list[tuple[ml.Operation | None, Iterator[ml.Value]]] = [(None, iter(outputs))]
        while pending:
            user, values = pending[-1]
            if (value := next(values, None)) is None:
                found += [user] if user else []
                pending.pop()
            elif value not in inputs and (op := value.defining_op) not in seen:
                if op is None:
                    raise _error(value, f"is needed{f' by {user.name}' if user else ''}, but is not among the inputs")
                if op.info.has_trait(ml.traits.DependsOnPlace):
                    raise _error(op, "depends on its place, and cannot leave it")
                seen.add(op)
                pending.append((op, _needs(op)))
        return found

    def is_pure(self, top: ml.Operation) -> bool:
        """Whether it is known to have no effects, with all that it holds and calls."""
        pending, callees = [top], set()
        while pending:
            op = pending.pop()
            interface = op.info.interface(MemoryEffectOpInterface)
            if (callee := callee_of(op)) is not None:
                if callee not in callees and callee not in self._pure_callees:
                    callees.add(callee)
                    pending += (it for block in callee.regions[0].blocks for it in block.operations)
            elif interface is not None and interface(op).effects:
                return False
            elif op.info.has_trait(ml.traits.RecursiveMemoryEffects):
                pending += (it for region in op.regions for block in region.blocks for it in block.operations)
            elif interface is None:
                return False
        self._pure_callees |= callees
        return True

    def _check_effects(self) -> None:
        """An op with effects may depend on any other such op before it, though no value joins them."""
        self._effects = [op for op in self.ops if not self.is_pure(op)]
        if self._effects and self._effects[0].block != self.block:
            raise _error(self._effects[0], "has effects, and lies outside the block of the outputs; make it an input")
        if self._effects:
            self._check_no_effects(self._effects[0], self._effects[-1])

    def _check_no_effects(self, op: ml.Operation | None, last: ml.Operation) -> None:
        while op is not None and op != last:
            op = op.next_op
            if op is not None and op not in self.members and not self.is_pure(op):
                raise _error(op, "has effects, and lies between ops of the subgraph that have some too")

    def kept(self) -> set[ml.Operation]:
        """The ops that have to stay, since ops outside use results that are no outputs."""
        outputs, inputs, kept = set(self.outputs), set(self.inputs), set[ml.Operation]()
        for op in reversed(self._own):
            for result in op.results:
                users = {_inside(self.block, it) for it in result.users}
                if users & kept or result in inputs or (result not in outputs and users - self.members):
                    kept.add(op)
        return kept

    def place_of_call(self) -> tuple[ml.Operation, list[ml.Operation]]:
        """The op that the call follows, and the earlier ops that use an output and so must follow the call."""
        sources = (op for it in self.inputs if (op := it.defining_op) and op.block == self.block)
        last = _in_order({*self._own[-1:], *sources})[-1]
        dominance, inputs = ml.DominanceInfo(), set(self.inputs)
        for value in self.inputs:
            owner = value.defining_op or value.owner.parent
            is_here = owner is not None and (owner == self.symbol or self.symbol.is_ancestor_of(owner))
            if not (is_here and (_block_of(value) == self.block or dominance.properly_dominates(value, last))):
                raise _error(value, "is an input, but the block of the outputs cannot use it")
        delayed, pending = set[ml.Operation](), list(self.outputs)
        while pending:
            if (value := pending.pop()) in inputs:
                raise _error(value, "is an input, but depends on an output")
            for user in {_inside(self.block, it) for it in value.users} - self.members - delayed:
                if user is not None and (user == last or user.is_before(last)):
                    if not self.is_pure(user):
                        raise _error(user, "has effects, and uses an output before the subgraph is complete")
                    delayed.add(user)
                    pending += user.results
        if self._effects:
            self._check_no_effects(self._effects[-1], last)
        return last, _in_order(delayed)

    def build(self, builder: ml.Builder, name: str, visibility: str | None) -> ml.Operation:
        signature = ml.FunctionType([it.type for it in self.inputs], [it.type for it in self.outputs])
        location = self.outputs[0].location
        fields = {"sym_name": name, "function_type": signature, "location": location}
        function = builder.create("func.func", **fields, **({"sym_visibility": visibility} if visibility else {}))
        body = function.regions[0].append_block(signature.inputs, location=ml.UnknownLoc())
        arguments: dict[ml.Value, ml.Value] = dict(zip(self.inputs, body.arguments, strict=True))
        for value, argument in arguments.items():
            if value.defining_op is None:
                argument.location = value.location
        builder, copies = ml.Builder.at_end(body), dict(arguments)
        for op in self.ops:
            # Copying takes time for each entry of its mapping.
            copy = builder.clone(op, {it: copies[it] for it in _needs(op)})
            copies.update(pair for pair in zip(op.results, copy.results, strict=True) if pair[0] not in arguments)
        builder.create("func.return", [copies[it] for it in self.outputs], location=location)
        return function
