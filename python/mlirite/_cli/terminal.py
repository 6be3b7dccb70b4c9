"""Writing for people and for scripts. Nothing from a file reaches a terminal as a control character."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence

import mlirite as ml

_BAR_WIDTH = 30
_REDRAW_SECONDS = 0.1


def harmless(text: object) -> str:
    """`text`, with its line breaks."""
    from .._inspect.labels import printable

    return "\n".join(line if line.isprintable() else printable(line) for line in str(text).split("\n"))


def describe(error: BaseException) -> str:
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    return str(error) if isinstance(error, ml.Error | ImportError) else f"{type(error).__name__}: {error}"


def is_located(error: BaseException) -> bool:
    return isinstance(error, ml.Error) and any(it.file is not None for it in error.diagnostics[:1])


def complain(error: BaseException) -> None:
    print(harmless(error if is_located(error) else f"mlirite: error: {describe(error)}"), file=sys.stderr)


def print_ir(text: str) -> None:
    """Exactly, unless a terminal reads it."""
    if sys.stdout.isatty():
        print(harmless(text.rstrip("\n")))
    else:
        sys.stdout.buffer.write(text.rstrip("\n").encode(errors="surrogateescape") + b"\n")


def print_json(report: object) -> None:
    import json

    print(json.dumps(report, indent=2))


def print_table(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    """Integers are set to the right."""
    from .._inspect.labels import printable

    cells = [[f"{cell:,}" if isinstance(cell, int) else printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for texts in cells:
        columns = zip(texts, widths, rows[-1], strict=True)
        line = "  ".join(text.rjust(width) if isinstance(it, int) else text.ljust(width) for text, width, it in columns)
        print(indent + line.rstrip())


class ProgressBar:
    """On standard error, if that is a terminal."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._is_shown = sys.stderr.isatty()
        self._drawn_at = 0.0

    def show(self, done: int) -> None:
        if self._is_shown and time.monotonic() - self._drawn_at >= _REDRAW_SECONDS:
            self._drawn_at = time.monotonic()
            bar = ("#" * (_BAR_WIDTH * done // max(self._total, 1))).ljust(_BAR_WIDTH, "-")
            print(f"\r[{bar}] {done:,}/{self._total:,}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_shown:
            self._drawn_at = 0.0
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
