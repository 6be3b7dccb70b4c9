"""Copying symbols out of a module, with all that they need."""

from __future__ import annotations

from collections.abc import Iterator

import mlirite as ml

from .._arguments import expect
from .labels import find_symbol, symbol_name

_GLOBALS = ("util.global", "torch.global_slot")
_INITIALIZERS = ("util.initializer", "torch.global_slot.module_initializer")


def extract(module: ml.Module, *symbols: str) -> ml.Module:
    """A new module with these symbols, each `name` or `outer::inner`, and all that they refer to.

    Of a lazy module, it loads only what it copies. Of a JAX artifact, it keeps the version.
    """
    expect(module, ml.Module)
    whole = _closure(module, [find_symbol(module, symbol) for symbol in symbols])
    _add_initializers(module, whole)
    shells = {ancestor for op in whole for ancestor in _ancestors(op)} - whole
    copy = ml.Module(context=module.context, location=module.location)
    pending = [(module, copy)]
    mapping: dict[ml.Value | ml.Block, ml.Value | ml.Block] = {}
    while pending:
        source, target = pending.pop()
        target.properties.assign(source.properties.to_attribute())
        target.attributes.update(source.attributes.copy())
        builder = ml.Builder.at_end(target.body)
        for op in source.body.operations:
            if op in whole:
                builder.clone(op, mapping)
            elif op in shells and isinstance(op, ml.Module):
                pending.append((op, builder.insert(ml.Module(context=module.context, location=op.location))))
    copy._inherit(module)
    if module._artifact is not None:
        version, exported, suffix = module._artifact
        copy._set_artifact(version, exported if "main" in copy.symbols else None, suffix)
    return copy


def _add_initializers(module: ml.Module, whole: set[ml.Operation]) -> None:
    """Adds the ops that may give a global in `whole` its first value. Nothing refers to those."""
    tables = {op.parent for op in whole if op.name in _GLOBALS}
    initializers = (op for table in tables if table for op in table.regions[0].blocks[0].operations)
    waiting = [_closure(module, [op]) for op in initializers if op.name in _INITIALIZERS]
    while needed := [it for it in waiting if any(op.name in _GLOBALS for op in it & whole) and not it <= whole]:
        whole.update(*needed)


def _ancestors(op: ml.Operation) -> Iterator[ml.Operation]:
    while (parent := op.parent) is not None:
        yield parent
        op = parent


def _unit(op: ml.Operation, top: ml.Module) -> ml.Operation:
    """What is copied for `op`. Only plain modules are copied in part: other tables may have rules."""
    unit = op
    for ancestor in _ancestors(op):
        if ancestor == top:
            break
        if not isinstance(ancestor, ml.Module):
            unit = ancestor
    return unit


def _closure(module: ml.Module, roots: list[ml.Operation]) -> set[ml.Operation]:
    found: set[ml.Operation] = set()
    pending = list(roots)
    while pending:
        unit = _unit(pending.pop(), module)
        if unit in found or unit == module or not module.is_ancestor_of(unit):
            continue
        found.add(unit)
        targets = (ml.lookup_symbol(user, reference) for user, reference in ml.symbol_uses(unit, strict=True))
        pending += (target for target in targets if target is not None)
        if symbol_name(unit) is None or not unit.info.has_trait(ml.traits.IsolatedFromAbove):
            pending += (value.defining_op for op in unit.walk() for value in op.operands if value.defining_op)
    return found
