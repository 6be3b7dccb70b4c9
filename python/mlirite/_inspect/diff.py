"""Comparing IR by structure: the names of values and blocks, and all locations, make no difference."""

from __future__ import annotations

import difflib
import functools
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import mlirite as ml

from .._arguments import expect
from .labels import attribute_label, printable, shortened, symbol_name, symbol_path, title

_SHOWN = 60
# Past this many pairs of ops, `difflib` ignores the most common ones, and so stays quick.
_EXACT_ALIGNMENT = 1 << 22

Pair = tuple[ml.Operation | None, ml.Operation | None]


@dataclass(frozen=True)
class Difference:
    """An op that only one side has, or a pair of ops that differ in the ways that `details` lists."""

    old: ml.Operation | None
    """`None` for an op that was added."""
    new: ml.Operation | None
    """`None` for an op that was removed."""
    details: tuple[str, ...] = ()
    """A line for each way in which the two differ."""

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        """Which sides have the op: the new one, the old one, or both."""
        return "added" if self.old is None else "removed" if self.new is None else "changed"

    def __str__(self) -> str:
        op = self.new or self.old
        assert op is not None
        where = "::".join(f"@{name}" for name in symbol_path(op.parent))
        heading = f"{self.kind} {title(op)}{f' in {where}' if where else ''}  {shortened(op.location, 120)}"
        return "\n    ".join(map(printable, (heading, *self.details)))


def diff(old: ml.Operation, new: ml.Operation) -> list[Difference]:
    """What turns `old` into `new`, in the order of the IR. It is empty if they have the same structure.

    `ArgumentError` if they could differ only in what a dialect keeps in an unknown binary encoding.
    """
    expect(old, ml.Operation)
    expect(new, ml.Operation)
    differences = _differences(old, new)
    if differences or not (_holds_encoded(old) or _holds_encoded(new)):
        return differences
    # Such entries point into their own file's tables, so only whole files can be compared.
    if old.to_bytecode(keep_deleted=True, verify=False) != new.to_bytecode(keep_deleted=True, verify=False):
        raise ml.ArgumentError("they agree as far as they can be read, but hold entries in an unknown binary encoding")
    return differences


def _holds_encoded(op: ml.Operation) -> bool:
    try:
        op.to_text(generic=True, verify=False, elide_elements_above=0, elide_resources_above=0, refuse_encoded=True)
    except ValueError:
        return True
    return False


def _differences(old: ml.Operation, new: ml.Operation) -> list[Difference]:
    counterparts: dict[ml.Value | ml.Block, ml.Value | ml.Block] = {}
    pairs: list[Pair] = []
    pending: list[Pair] = [(old, new)]
    while pending:
        pairs.append(pending.pop())
        left, right = pairs[-1]
        if left is None or right is None:
            continue
        counterparts.update(zip(left.results, right.results, strict=False))
        inner: list[Pair] = []
        for left_region, right_region in zip(left.regions, right.regions, strict=False):
            for left_block, right_block in zip(left_region.blocks, right_region.blocks, strict=False):
                counterparts[left_block] = right_block
                counterparts.update(zip(left_block.arguments, right_block.arguments, strict=False))
                inner += _align(list(left_block.operations), list(right_block.operations))
        pending += reversed(inner)
    distincts = _Distincts()
    # Only now, since a use may come before its definition.
    return [
        Difference(left, right, details)
        for left, right in pairs
        if (details := () if left is None or right is None else tuple(_details(left, right, counterparts, distincts)))
        or left is None
        or right is None
    ]


def _align(left: list[ml.Operation], right: list[ml.Operation]) -> Iterator[Pair]:
    """Symbols pair up by name, in any order. The rest pair up by all that they say, or failing that by their name."""
    left_symbols, right_symbols = ({symbol_name(op): op for op in ops} for ops in (left, right))
    shared = [name for name in left_symbols if name is not None and name in right_symbols]
    yield from ((left_symbols[name], right_symbols[name]) for name in shared)
    paired = {symbols[name] for symbols in (left_symbols, right_symbols) for name in shared}
    yield from _match([op for op in left if op not in paired], [op for op in right if op not in paired], _KEYS)


def _signature(op: ml.Operation) -> Hashable:
    origins = tuple(it.index if it.defining_op is None else it.defining_op.name for it in op.operands)
    return op.name, origins, tuple(op.properties.items()), tuple(result.type for result in op.results)


_KEYS: tuple[Callable[[ml.Operation], Hashable], ...] = (_signature, title)


def _match(
    left: list[ml.Operation], right: list[ml.Operation], keys: Sequence[Callable[[ml.Operation], Hashable]]
) -> Iterator[Pair]:
    if not (keys and left and right):
        yield from ((op, None) for op in left)
        yield from ((None, op) for op in right)
        return
    for is_equal, ours, theirs in _runs(list(map(keys[0], left)), list(map(keys[0], right))):
        yield from (
            zip(left[ours], right[theirs], strict=True) if is_equal else _match(left[ours], right[theirs], keys[1:])
        )


def _runs(left: list[Hashable], right: list[Hashable]) -> Iterator[tuple[bool, slice, slice]]:
    limit = min(len(left), len(right))
    head = next((i for i in range(limit) if left[i] != right[i]), limit)
    tail = next((i for i in range(limit - head) if left[~i] != right[~i]), limit - head)
    yield True, slice(head), slice(head)
    middles = left[head : len(left) - tail], right[head : len(right) - tail]
    matcher = difflib.SequenceMatcher(None, *middles, autojunk=len(middles[0]) * len(middles[1]) > _EXACT_ALIGNMENT)
    for tag, *bounds in matcher.get_opcodes():
        start, end, other_start, other_end = (head + bound for bound in bounds)
        yield tag == "equal", slice(start, end), slice(other_start, other_end)
    yield True, slice(len(left) - tail, None), slice(len(right) - tail, None)


class _Distincts:
    """Pairs the distinct attributes of the two sides, one to one, as they first meet."""

    def __init__(self) -> None:
        self._forward: dict[ml.Attribute, ml.Attribute] = {}
        self._backward: dict[ml.Attribute, ml.Attribute] = {}
        self._inside = functools.cache(_distincts_in)

    def agree(self, old: ml.Attribute, new: ml.Attribute) -> bool:
        """For two attributes that read the same."""
        return all(
            self._forward.setdefault(ours, theirs) == theirs and self._backward.setdefault(theirs, ours) == ours
            for ours, theirs in zip(self._inside(old), self._inside(new), strict=False)
        )


def _distincts_in(attribute: ml.Attribute) -> list[ml.Attribute]:
    seen: dict[ml.Attribute | ml.Type, None] = {}
    pending: list[object] = [attribute]
    while pending:
        match part := pending.pop():
            case list() | tuple():
                pending += part
            case ml.Attribute() | ml.Type() if not isinstance(part, ml.ElementsAttr) and part not in seen:
                seen[part] = None
                pending += part._parts
    return [it for it in seen if isinstance(it, ml.DistinctAttr)]


def _details(
    old: ml.Operation, new: ml.Operation, counterparts: Mapping[Any, object], distincts: _Distincts
) -> Iterator[str]:
    if old.name != new.name:
        yield f"name: {old.name} -> {new.name}"
    for noun, left, right in (("operand", old.operands, new.operands), ("successor", old.successors, new.successors)):
        if len(left) != len(right):
            yield f"{noun}s: {len(left)} -> {len(right)}"
            continue
        for position, (before, after) in enumerate(zip(left, right, strict=True)):
            if counterparts.get(before, before) != after:
                yield f"{noun} {position} is another one"
    yield from _type_changes("result types", old.results, new.results)
    yield from _entry_changes(old.properties, new.properties, distincts)
    yield from _entry_changes(old.attributes, new.attributes, distincts)
    shapes = [[len(region.blocks) for region in op.regions] for op in (old, new)]
    if shapes[0] != shapes[1]:
        yield f"blocks in each region: {shapes[0]} -> {shapes[1]}"
    for left_region, right_region in zip(old.regions, new.regions, strict=False):
        for number, (ours, theirs) in enumerate(zip(left_region.blocks, right_region.blocks, strict=False)):
            yield from _type_changes(f"arguments of ^bb{number}", ours.arguments, theirs.arguments)


def _type_changes(what: str, old: Sequence[ml.Value], new: Sequence[ml.Value]) -> Iterator[str]:
    types = [[value.type for value in values] for values in (old, new)]
    # Types in an unknown encoding are equal only within one file.
    if types[0] != types[1] and list(map(str, types[0])) != list(map(str, types[1])):
        yield f"{what}: " + " -> ".join(f"({', '.join(map(str, side))})" for side in types)


def _entry_changes(
    old: Mapping[str, ml.Attribute], new: Mapping[str, ml.Attribute], distincts: _Distincts
) -> Iterator[str]:
    for name in dict.fromkeys([*old, *new]):
        before, after = old.get(name), new.get(name)
        if before is None or after is None or not _is_same(before, after):
            labels = ["(none)" if it is None else attribute_label(it, _SHOWN) for it in (before, after)]
            yield f"{name}: {labels[0]} -> {labels[1]}" + (" (the contents differ)" if labels[0] == labels[1] else "")
        elif not isinstance(before, ml.ElementsAttr) and not distincts.agree(before, after):
            yield f"{name}: a distinct attribute is another one"


def _is_same(old: ml.Attribute, new: ml.Attribute) -> bool:
    pending = [(old, new)]
    while pending:
        old, new = pending.pop()
        if isinstance(old, ml.ArrayAttr) and isinstance(new, ml.ArrayAttr) and len(old) == len(new):
            pending += zip(old, new, strict=True)
        elif isinstance(old, ml.DictAttr) and isinstance(new, ml.DictAttr) and list(old) == list(new):
            pending += ((old[name], new[name]) for name in old)
        elif not _is_same_leaf(old, new):
            return False
    return True


def _is_same_leaf(old: ml.Attribute, new: ml.Attribute) -> bool:
    """Resources and distinct attributes are equal only to themselves, so their contents are compared."""
    if isinstance(old, ml.DenseResourceElementsAttr) and isinstance(new, ml.DenseResourceElementsAttr):
        return (old.type, old.data) == (new.type, new.data)
    return old == new or (not isinstance(old, ml.DenseElementsAttr) and str(old) == str(new))
