"""Writes the snapshots of the bundled dialects: `python -m mlirite._define.export [DIALECT...]`."""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

SNAPSHOTS = Path(__file__).parent.parent / "dialects" / "snapshots"


def bundled_names() -> list[str]:
    return sorted(path.stem for path in SNAPSHOTS.parent.glob("[!_]*.py"))


def _compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def snapshot(name: str) -> str:
    """The dialect's schema, with a line for each key of each definition so that a change reads well in a diff."""
    sections = []
    for key, value in import_module(f"mlirite.dialects.{name}")._dialect._schema().items():
        if isinstance(value, list):
            entries = (",\n ".join(f'"{key}":{_compact(item)}' for key, item in entry.items()) for entry in value)
            sections.append(f'"{key}":[\n{{' + "},\n{".join(entries) + "}\n]")
        else:
            sections.append(f'"{key}":{_compact(value)}')
    return "{" + ",\n".join(sections) + "}\n"


def main() -> None:
    for name in sys.argv[1:] or bundled_names():
        (SNAPSHOTS / f"{name}.json").write_text(snapshot(name), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
