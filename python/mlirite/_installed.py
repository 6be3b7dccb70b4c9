"""Dialects of installed packages, which name them as entry points of the group `mlirite.dialects`."""

from __future__ import annotations

import os
import sys

from ._errors import DefinitionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._define.dialect import Dialect

_GROUP = "mlirite.dialects"
_names: list[str] | None = None
_loaded: dict[str, Dialect] = {}


def _is_mentioned_in(folder: str) -> bool:
    """Importing `importlib.metadata` takes longer than reading most files, and few environments need it."""
    try:
        entries = os.listdir(folder or ".")
    except OSError:
        return False
    for entry in entries:
        path = os.path.join(folder, entry, "entry_points.txt")
        if entry.endswith((".dist-info", ".egg-info")) and os.access(path, os.R_OK):
            with open(path, "rb") as file:
                if _GROUP.encode() in file.read():
                    return True
    return False


def names() -> list[str]:
    global _names
    if _names is None and any(map(_is_mentioned_in, sys.path)):
        from importlib.metadata import entry_points

        _names = sorted(entry_points(group=_GROUP).names)
    _names = _names or []
    return _names


def load(name: str) -> Dialect | None:
    if name in names() and name not in _loaded:
        from importlib.metadata import entry_points

        from ._define.dialect import Dialect

        entry = entry_points(group=_GROUP)[name]
        dialect = entry.load()
        if not isinstance(dialect, Dialect) or dialect.name != name:
            raise DefinitionError(f"the entry point '{name} = {entry.value}' must be a Dialect({name!r}): {dialect!r}")
        _loaded[name] = dialect
    return _loaded.get(name)
