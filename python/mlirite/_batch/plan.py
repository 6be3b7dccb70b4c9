"""Where each input is saved, and which need no work."""

from __future__ import annotations

import os
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from .._errors import ArgumentError
from .inputs import Inputs, PathLike


class Task(NamedTuple):
    source: str
    target: str | None = None
    is_done: bool = False
    refusal: BaseException | None = None

    @property
    def needs_work(self) -> bool:
        return not self.is_done and self.refusal is None


class _Route(NamedTuple):
    """An input and its output, as they were named and with the links among their folders resolved."""

    source: str
    target: str
    real_source: str
    real_target: str


def plan(inputs: Inputs, out_dir: PathLike | None, suffix: str | None, resume: bool) -> Iterator[Task]:
    if out_dir is None:
        return (Task(os.path.join(folder, name)) for folder, names in inputs for name in names)
    return _tasks(inputs, os.fsdecode(out_dir), suffix, resume)


def _tasks(inputs: Inputs, out_dir: str, suffix: str | None, resume: bool) -> Iterator[Task]:
    claims = _contested(inputs, out_dir, suffix)
    started: set[str] = set()
    for source, target, real_source, real_target in _routes(inputs, out_dir, suffix):
        if real_target not in claims:
            yield Task(source, target, resume and _is_up_to_date(source, target))
        elif rivals := [name for real, name in claims[real_target].items() if real != real_source]:
            yield Task(source, refusal=ArgumentError(f"cannot save {source} as {target}: {rivals[0]} claims that name"))
        else:
            yield Task(source, target, real_target in started or (resume and _is_up_to_date(source, target)))
            started.add(real_target)


def _routes(inputs: Inputs, out_dir: str, suffix: str | None) -> Iterator[_Route]:
    root = inputs.common_folder()
    for folder, names in inputs:
        below = os.path.relpath(os.path.abspath(folder), root)
        mirror = out_dir if below == os.curdir else os.path.join(out_dir, below)
        prefixes = [os.path.join(it, "") for it in (folder, mirror, os.path.realpath(folder), os.path.realpath(mirror))]
        for name in names:
            saved = os.path.splitext(name)[0] + suffix if suffix else name
            yield _Route(prefixes[0] + name, prefixes[1] + saved, prefixes[2] + name, prefixes[3] + saved)


def _contested(inputs: Inputs, out_dir: str, suffix: str | None) -> dict[str, dict[str, str]]:
    """The inputs that read or write a file, for at least each file that is claimed twice.

    A Bloom filter picks the suspects, so that the rest cost a few bytes each.
    """
    seen, suspects = array("Q", [0]) * (len(inputs) // 2 + 1), set()
    for route in _routes(inputs, out_dir, suffix):
        for path in {route.real_source, route.real_target}:
            rest, slot = divmod(hash(path), len(seen))
            bits = 1 << (rest & 63) | 1 << (rest >> 6 & 63) | 1 << (rest >> 12 & 63) | 1 << (rest >> 18 & 63)
            if seen[slot] & bits == bits:
                suspects.add(path)
            seen[slot] |= bits
    claims: dict[str, dict[str, str]] = {}
    for route in _routes(inputs, out_dir, suffix) if suspects else ():
        for path in suspects.intersection((route.real_source, route.real_target)):
            claims.setdefault(path, {})[route.real_source] = route.source
    return claims


def _is_up_to_date(source: str, target: str) -> bool:
    """Saves are atomic, so an output that exists is whole."""
    try:
        read, written = os.stat(source), os.stat(target)
    except OSError:
        return False
    return written.st_mtime_ns >= read.st_mtime_ns and not os.path.samestat(read, written)
