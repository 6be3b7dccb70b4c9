"""Where each input is saved, and which need no work."""

from __future__ import annotations

import functools
import itertools
import os
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .._errors import ArgumentError
from .._platform import path_key
from .inputs import Group, Inputs, PathLike
from .stamps import is_up_to_date


class Task(NamedTuple):
    source: str
    target: str | None = None
    is_done: bool = False
    refusal: BaseException | None = None

    @property
    def needs_work(self) -> bool:
        return not self.is_done and self.refusal is None


class _Route(NamedTuple):
    """Inputs of one folder, and where they go. Each folder ends in a separator, and a real one has no links."""

    group: Group
    folder: str
    mirror: str
    real_folder: str
    real_mirror: str


def plan_tasks(inputs: Inputs, out_dir: PathLike | None, suffix: str | None, resumed: bytes | None) -> Iterator[Task]:
    """`resumed` is the fingerprint of the job whose outputs need no work."""
    if out_dir is None:
        return (Task(os.path.join(group.folder, name)) for group in inputs for name in group.names)
    return _tasks(inputs, os.fsdecode(out_dir), suffix, resumed)


def _tasks(inputs: Inputs, out_dir: str, suffix: str | None, resumed: bytes | None) -> Iterator[Task]:
    def is_done(source: str, target: str) -> bool:
        return resumed is not None and is_up_to_date(resumed, source, target)

    claims = _contested(list(_routes(inputs, out_dir)), suffix)
    started: set[str] = set()
    for group, folder, mirror, real_folder, real_mirror in _routes(inputs, out_dir):
        for name in group.names:
            saved = _saved_name(name, suffix)
            source, target, real_target = folder + name, mirror + saved, path_key(real_mirror + saved)
            if real_target not in claims:
                yield Task(source, target, is_done(source, target))
            elif rivals := [other for real, other in claims[real_target].items() if real != real_folder + name]:
                refusal = ArgumentError(f"cannot save {source} as {target}: {rivals[0]} claims that name")
                yield Task(source, refusal=refusal)
            else:
                yield Task(source, target, real_target in started or is_done(source, target))
                started.add(real_target)


def _saved_name(name: str, suffix: str | None) -> str:
    return os.path.splitext(name)[0] + suffix if suffix else name


def _routes(inputs: Inputs, out_dir: str) -> Iterator[_Route]:
    root = inputs.common_folder()

    @functools.lru_cache
    def prefixes(folder: str) -> list[str]:
        below = os.path.relpath(os.path.abspath(folder), root)
        mirror = out_dir if below == os.curdir else os.path.join(out_dir, below)
        return [os.path.join(it, "") for it in (folder, mirror, os.path.realpath(folder), os.path.realpath(mirror))]

    return (_Route(group, *prefixes(group.folder)) for group in inputs)


def _contested(routes: list[_Route], suffix: str | None) -> dict[str, dict[str, str]]:
    """For the `path_key` of each output that is claimed twice, the inputs that read or write it, by real name."""
    touching: dict[str, list[_Route]] = {path_key(route.real_mirror): [] for route in routes}
    for route in routes:
        for real in {path_key(route.real_folder), path_key(route.real_mirror)} & touching.keys():
            touching[real].append(route)

    def claims_in(real: str) -> Iterator[tuple[str, _Route, str]]:
        for route in touching[real]:
            reads, writes = path_key(route.real_folder) == real, path_key(route.real_mirror) == real
            for name in route.group.names:
                saved = path_key(_saved_name(name, suffix)) if writes else None
                if saved is not None:
                    yield saved, route, name
                if reads and (own := path_key(name)) != saved:
                    yield own, route, name

    claims: dict[str, dict[str, str]] = defaultdict(dict)
    for real in touching:
        in_order = sorted(claimed for claimed, _, _ in claims_in(real))
        repeated = {first for first, second in itertools.pairwise(in_order) if first == second}
        for claimed, route, name in claims_in(real) if repeated else ():
            if claimed in repeated:
                claims[real + claimed][route.real_folder + name] = route.folder + name
    return claims
