"""Finding the files that paths, folders and globs name."""

from __future__ import annotations

import glob
import os
from collections.abc import Iterable, Iterator

PathLike = str | os.PathLike[str]

_SUFFIXES = (".mlir", ".mlirbc")


class Inputs:
    """File names in order, grouped by folder so that a long list stays small.

    A path that is missing or cannot be listed stays in the list, and fails when it is opened.
    """

    def __init__(self, paths: PathLike | Iterable[PathLike], leave_out: PathLike | None) -> None:
        self._runs: list[tuple[str, list[str]]] = []
        self._roots: set[str] = set()
        self._left_out = None if leave_out is None else os.path.realpath(leave_out)
        for path in map(os.fsdecode, [paths] if isinstance(paths, str | os.PathLike) else paths):
            if os.path.isdir(path):
                self._roots.add(path)
                self._add_folder(path)
            elif os.path.lexists(path) or not self._add_matches(path):
                self._roots.add(os.path.dirname(path))
                self._add_file(path)

    def _add_file(self, path: str) -> None:
        folder, name = os.path.split(path)
        if self._runs and self._runs[-1][0] == folder:
            self._runs[-1][1].append(name)
        else:
            self._runs.append((folder, [name]))

    def _add_folder(self, top: str) -> None:
        for folder, children, names in os.walk(top, onerror=lambda error: self._add_file(error.filename)):
            children[:] = sorted(it for it in children if os.path.realpath(os.path.join(folder, it)) != self._left_out)
            names[:] = (name for name in names if name.lower().endswith(_SUFFIXES))
            names.sort()
            self._runs.append((folder, names))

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
                self._add_file(match)
            elif not matches_all_below:
                searched = (os.path.join(match, ""),)
                self._add_folder(match)
        if matches:
            self._roots.add(root)
        return bool(matches)

    def _is_left_out(self, path: str) -> bool:
        return self._left_out is not None and (os.path.realpath(path) + os.sep).startswith(self._left_out + os.sep)

    def common_folder(self) -> str:
        """Of the folders that were named, and of those that exist where there are any: a typo must not move outputs."""
        roots = [os.path.abspath(root) for root in self._roots]
        return os.path.commonpath([root for root in roots if os.path.isdir(root)] or roots or [os.curdir])

    def __iter__(self) -> Iterator[tuple[str, list[str]]]:
        return iter(self._runs)

    def __len__(self) -> int:
        return sum(len(names) for _, names in self._runs)
