"""Rewrites the table in docs/bundled-dialects.md from what the built extension has."""

import re
from pathlib import Path

import mlirite as ml
from mlirite import _core

PAGE = Path(__file__).parent.parent / "docs" / "bundled-dialects.md"
HEAD = "| Dialect | Ops with a schema | With custom syntax | With a fold |\n| --- | --: | --: | --: |\n"


def fresh_page() -> str:
    counts: dict[str, list[int]] = {}
    for name, has_syntax, has_fold in _core.define.bundled_ops(ml.Context()):
        for dialect in (f"`{name.partition('.')[0]}`", "total"):
            row = counts.get(dialect, [0, 0, 0])
            counts[dialect] = [row[0] + 1, row[1] + has_syntax, row[2] + has_fold]
    rows = "".join(f"| {dialect} | {' | '.join(map(str, row))} |\n" for dialect, row in sorted(counts.items()))
    return re.sub(re.escape(HEAD) + r"(\|.*\n)*", HEAD + rows, PAGE.read_text(encoding="utf-8"))


if __name__ == "__main__":
    PAGE.write_text(fresh_page(), encoding="utf-8", newline="\n")
