"""Finding the op at which two programs start to compute different values.

A rewrite changes which ops there are, so ops are not paired. A value of the new program is *explained* if the old one
computed it too, anywhere. The search goes back from a wrong result through the values that are not.
"""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any

import numpy as np

import mlirite as ml

from .consumers import callee_of
from .tolerance import Tolerance, is_inexact, widened

# A value is remembered by its hash and by a sketch of twice this many numbers, so no run's tensors are all kept.
_SKETCH = 64
_MAX_SKETCHES = 200_000
# So few integers, or any booleans, are often equal by chance.
_TINY = 8

Runner = Callable[[Callable[[ml.Operation, tuple[Any, ...]], None]], object]


def first_difference(
    run_old: Runner, run_new: Runner, arguments: list[Any], wrong: list[ml.Value], tolerance: Tolerance
) -> ml.Operation | None:
    """The op that is to blame for the `wrong` values of the new program. A runner takes a callback."""
    old = _Values(tolerance)
    for argument in arguments:
        old.add("", argument)

    def remember(op: ml.Operation, results: tuple[Any, ...]) -> None:
        for _, array in _arrays(op, results):
            old.add(op.name, array)

    run_old(remember)
    # When each value was first unlike all old ones, and when it first had other bits than they.
    far: dict[ml.Value, int] = {}
    inexact: dict[ml.Value, int] = {}

    def watch(op: ml.Operation, results: tuple[Any, ...]) -> None:
        for value, array in _arrays(op, results):
            if value not in far and not old.has_exactly(op, array):
                inexact.setdefault(value, len(inexact))
                if not old.has_nearly(op, array):
                    far[value] = len(far)

    run_new(watch)
    flow = _Flow()
    for times in (far, inexact):
        if suspects := sorted(flow.sources(wrong, times), key=times.__getitem__):
            # A rewrite may bring constants of its own. One is blamed only if a constant like it is gone.
            first = next((it for it in suspects if flow.depends_on_arguments(it)), suspects[-1])
            causes = sorted(flow.sources([first], times), key=times.__getitem__)
            return next(
                (it for it in causes if times[it] < times[first] and old.misses_one_like(it)), first
            ).defining_op
    return None


def _arrays(op: ml.Operation, results: tuple[Any, ...]) -> Iterator[tuple[ml.Value, Any]]:
    pending = list(zip(op.results, results, strict=False))
    while pending:
        value, result = pending.pop()
        if isinstance(result, tuple):
            pending += ((value, item) for item in result)
        elif result is not None:
            yield value, np.asarray(result)


def _digest(array: Any) -> bytes:
    return hashlib.blake2b(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data, digest_size=12).digest()


def _sketch(array: Any) -> Any:
    """Some of the elements, and the means of runs of them."""
    flat = array.reshape(-1)
    if flat.size <= 2 * _SKETCH:
        return widened(flat)
    starts = np.arange(_SKETCH) * flat.size // _SKETCH
    with np.errstate(all="ignore"):
        means = [widened(run).mean() for run in np.split(flat, starts[1:])]
    # The step is no multiple of a row's length.
    return np.concatenate([widened(flat[(starts + np.arange(_SKETCH) * 7) % flat.size]), means])


class _Values:
    """What a run computed."""

    def __init__(self, tolerance: Tolerance) -> None:
        self._tolerance = tolerance
        self._digests: set[Hashable] = set()
        self._sketches: dict[Hashable, Any] = defaultdict(list)
        self._unmatched: dict[Hashable, set[bytes]] = defaultdict(set)

    @staticmethod
    def _kind(op: ml.Operation, array: Any) -> Hashable:
        """Where to look for a value: among all of its shape, or only among those of ops like `op`."""
        is_telling = is_inexact(array.dtype) or (array.size > _TINY and array.dtype != bool) or not op.operands
        return array.shape if is_telling else (array.shape, op.name)

    def add(self, op_name: str, array: Any) -> None:
        digest = _digest(array)
        self._unmatched[op_name, array.shape].add(digest)
        sketch = _sketch(array) if len(self._digests) < 2 * _MAX_SKETCHES else None
        for kind in ((array.shape, op_name), array.shape):
            if (kind, digest) not in self._digests and sketch is not None:
                self._sketches[kind].append(sketch)
            self._digests.add((kind, digest))

    def has_exactly(self, op: ml.Operation, array: Any) -> bool:
        digest = _digest(array)
        self._unmatched[op.name, array.shape].discard(digest)
        return (self._kind(op, array), digest) in self._digests

    def has_nearly(self, op: ml.Operation, array: Any) -> bool:
        kind = self._kind(op, array)
        if not len(self._sketches[kind]):
            return False
        known = self._sketches[kind] = np.asarray(self._sketches[kind])
        sketch = _sketch(array)
        bounds = self._tolerance.bounds(sketch, array.dtype)
        # Most candidates differ in their first numbers, so those are compared first.
        known = known[~self._tolerance.mismatches(known[:, :2], sketch[:2], bounds).any(axis=1)]
        return not self._tolerance.mismatches(known, sketch, bounds).any(axis=1).all()

    def misses_one_like(self, value: ml.Value) -> bool:
        """Whether an old op of this name and shape gave a value that no such op gives now."""
        op = value.defining_op
        return op is not None and bool(self._unmatched.get((op.name, getattr(value.type, "shape", ()))))


class _Flow:
    """Where values come from, through calls and regions."""

    def __init__(self) -> None:
        self._calls: dict[ml.Operation, list[ml.Operation]] = {}
        self._constant: set[ml.Value] = set()

    def sources(self, values: list[ml.Value], among: dict[ml.Value, int]) -> set[ml.Value]:
        """Those of `among` that reach `values` through no other result of an op."""
        seen, pending = set(values), list(values)
        while pending:
            if (value := pending.pop()) in among or value.defining_op is None:
                added = set(self._inputs(value)) - seen
                seen |= added
                pending += added
        return seen & among.keys()

    def depends_on_arguments(self, value: ml.Value) -> bool:
        seen, pending = {value}, [value]
        while pending:
            if (op := pending.pop().defining_op) is None or op.regions:
                return True
            added = set(op.operands) - seen - self._constant
            seen |= added
            pending += added
        self._constant |= seen
        return False

    def _inputs(self, value: ml.Value) -> Iterator[ml.Value]:
        op = value.defining_op or value.owner.parent
        if op is None:
            return
        if value.defining_op is None and "function_type" in op.properties:
            if op not in self._calls:
                self._calls[op] = ml.symbol_users(op)
            yield from (it for call in self._calls[op] for it in call.operands[value.index : value.index + 1])
        else:
            yield from op.operands
        for region in (callee_of(op) or op).regions:
            if value.defining_op is not None or "function_type" not in op.properties or len(region.blocks) > 1:
                yield from (it for block in region.blocks for last in block.operations[-1:] for it in last.operands)
