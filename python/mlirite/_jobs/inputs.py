"""Finding the files that paths, folders and globs name."""

from __future__ import annotations

import glob
import os
import stat
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._errors import ArgumentError
from .._platform import path_key

PathLike = str | os.PathLike[str]

_SUFFIXES = (".mlir", ".mlirbc")
_GROUP_SIZE = 256


class Group(NamedTuple):
    """Files of one folder. Their names are joined, which takes a sixth of the memory of a list."""

    folder: str
    joined_names: str

    @property
    def names(self) -> list[str]:
        return self.joined_names.split("/")

    @property
    def size(self) -> int:
        return self.joined_names.count("/") + 1


class Inputs:
    """File names in order, in groups.

    A path that is missing or cannot be listed stays in the list, and fails when it is opened. A pipe, a socket or a
    device is in it only if it was named by itself, since reading one may never end.
    """

    def __init__(self, paths: PathLike | Iterable[PathLike], leave_out: PathLike | None) -> None:
        self._groups: list[Group] = []
        self._roots: set[str] = set()
        self._left_out = None if leave_out is None else _real_key(leave_out)
        for path in map(os.fsdecode, [paths] if isinstance(paths, str | os.PathLike) else paths):
            if os.path.isdir(path):
                self._roots.add(path)
                self._add_folder(path)
            elif os.path.lexists(path) or not self._add_matches(path):
                self._roots.add(os.path.dirname(path))
                self._add_file(path)

    def _add_file(self, path: str) -> None:
        folder, name = os.path.split(path)
        if self._groups and self._groups[-1].folder == folder and self._groups[-1].size < _GROUP_SIZE:
            name = f"{self._groups.pop().joined_names}/{name}"
        self._groups.append(Group(folder, name))

    def _add_folder(self, top: str) -> None:
        for folder, children, names in os.walk(top, onerror=lambda error: self._add_file(error.filename)):
            children[:] = sorted(it for it in children if _real_key(os.path.join(folder, it)) != self._left_out)
            names[:] = (name for name in names if name.lower().endswith(_SUFFIXES) and not _is_special(folder, name))
            names.sort()
            for start in range(0, len(names), _GROUP_SIZE):
                self._groups.append(Group(folder, "/".join(names[start : start + _GROUP_SIZE])))

    def _add_matches(self, pattern: str) -> bool:
        root = pattern
        while glob.has_magic(root):
            root = os.path.dirname(root)
        matches = sorted(glob.iglob(pattern, recursive=True), key=lambda match: match.split(os.sep))
        matches_all_below = "**" in pattern and os.path.basename(pattern) in ("*", "**")
        searched: tuple[str, ...] = ()
        for match in matches:
            if match.startswith(searched) or (self._is_left_out(match) and not self._is_left_out(root)):
                continue
            if not os.path.isdir(match):
                if not _is_special(match):
                    self._add_file(match)
            elif not matches_all_below:
                searched = (os.path.join(match, ""),)
                self._add_folder(match)
        if matches:
            self._roots.add(root)
        return bool(matches)

    def _is_left_out(self, path: str) -> bool:
        return self._left_out is not None and (_real_key(path) + os.sep).startswith(self._left_out + os.sep)

    def common_folder(self) -> str:
        """Of the folders that were named, and of those that exist where there are any: a typo must not move outputs."""
        roots = [os.path.abspath(root) for root in self._roots]
        try:
            return os.path.commonpath([root for root in roots if os.path.isdir(root)] or roots or [os.curdir])
        except ValueError:
            raise ArgumentError("inputs on different drives have no common tree; run a batch for each drive") from None

    def __iter__(self) -> Iterator[Group]:
        return iter(self._groups)

    def __len__(self) -> int:
        return sum(group.size for group in self._groups)


def _real_key(path: PathLike) -> str:
    return path_key(os.path.realpath(path))


def _is_special(*parts: str) -> bool:
    try:
        return not stat.S_ISREG(os.stat(os.path.join(*parts)).st_mode)
    except OSError:
        return False
