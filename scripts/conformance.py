"""Runs the corpus's conformance.py, whose folder is the first argument, with one check mended.

`read` has the judge parse our text and print it again. jaxlib cannot parse what it prints for an empty VHLO tuple, so
no text could pass on the artifacts that hold one. Where the judge refuses its own text, ours must equal that text
letter for letter.
"""

from __future__ import annotations

import importlib
import sys
from typing import Any

sys.path[0] = sys.argv.pop(1)
sys.dont_write_bytecode = True
original: Any = importlib.import_module("conformance")
judged_read = original.Checks.read


def read(self: Any, case: bytes) -> None:
    bytecode, view = self._bytecode(case), (original.GENERIC, original.LOCATED)
    expected = self._judge(bytecode, *view)
    try:
        self._judge(expected, *view)
    except original.Unjudged:
        original.require_equal(original.lines(expected), original.lines(self._subject(bytecode, *view)))
    else:
        judged_read(self, case)


if __name__ == "__main__":
    original.Checks.read = read
    sys.exit(original.main())
