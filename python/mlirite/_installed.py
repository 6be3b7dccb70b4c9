"""The names of the dialects of installed packages, which are entry points of the group `mlirite.dialects`."""

from __future__ import annotations

import os
import sys

GROUP = "mlirite.dialects"
_names: list[str] | None = None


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
                if GROUP.encode() in file.read():
                    return True
    return False


def names() -> list[str]:
    global _names
    if _names is None and any(map(_is_mentioned_in, sys.path)):
        from importlib.metadata import entry_points

        _names = sorted(entry_points(group=GROUP).names)
    _names = _names or []
    return _names
