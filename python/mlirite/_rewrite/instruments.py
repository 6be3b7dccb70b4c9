"""What watches a pipeline: the base class, timing, and printing the IR between passes."""

from __future__ import annotations

import sys
import time

from .._arguments import expect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from typing import TextIO

    from .._core import Operation

# What MLIR's reports call its passes. Tests match these.
_TITLES = {
    "canonicalize": "Canonicalizer",
    "cse": "CSE",
    "inline": "Inliner",
    "reconcile-unrealized-casts": "ReconcileUnrealizedCastsPass",
    "sccp": "SCCP",
    "strip-debuginfo": "StripDebugInfo",
    "symbol-dce": "SymbolDCE",
}


def _title(name: str) -> str:
    expect(name, str)
    return _TITLES.get(name) or "".join(word.capitalize() for word in name.split("-"))


class PassInstrument:
    """Hears of each pass and the ops that it runs on, which it may read but not edit. Override what you need."""

    follows_each_op = False
    """Whether a nested pipeline should finish one op before it starts the next, and so stay on one thread."""

    def before_pass(self, name: str, ops: list[Operation]) -> None:
        """The pass is about to run."""

    def after_pass(self, name: str, ops: list[Operation], changed: bool) -> None:
        """The pass ran, and what it left verifies."""

    def after_failure(self, name: str, ops: list[Operation]) -> None:
        """The pass failed, or what it left does not verify."""


class PassTiming(PassInstrument):
    """Measures the wall time of each pass, with the verification after it. `str` gives MLIR's report."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        """By the name of the pass, in the order of their first runs."""
        self._starts: list[float] = []

    def before_pass(self, name: str, ops: list[Operation]) -> None:
        """Starts the clock."""
        self._starts.append(time.perf_counter())

    def after_pass(self, name: str, ops: list[Operation], changed: bool) -> None:
        """Adds the time since then to `seconds`."""
        self.after_failure(name, ops)

    def after_failure(self, name: str, ops: list[Operation]) -> None:
        """A pass that fails is timed too."""
        self.seconds[name] = self.seconds.get(name, 0.0) + time.perf_counter() - self._starts.pop()

    def __str__(self) -> str:
        total, rule = sum(self.seconds.values()), f"==={'-' * 73}==="
        rows = [*((_title(name), seconds) for name, seconds in self.seconds.items()), ("Total", total)]
        head = [rule, f"{'':25}... Execution time report ...", rule, f"  Total Execution Time: {total:.4f} seconds", ""]
        lines = [f"  {seconds:8.4f} ({seconds / (total or 1):6.1%})  {title}" for title, seconds in rows]
        return "\n".join([*head, "  ----Wall Time----  ----Name----", *lines])

    def __repr__(self) -> str:
        return f"<PassTiming {self.seconds}>"


class IRPrinting(PassInstrument):
    """Prints the IR `before` and `after` passes: all of them for `True`, or those named.

    `only_changes` and `only_failures` narrow `after`. `module_scope` prints the whole module, not only the op that
    the pass ran on. `to_text` turns an op into text, and `file` is standard error by default.
    """

    follows_each_op = True

    def __init__(
        self,
        *,
        before: bool | str | Collection[str] = False,
        after: bool | str | Collection[str] = False,
        only_changes: bool = False,
        only_failures: bool = False,
        module_scope: bool = False,
        to_text: Callable[[Operation], str] = str,
        file: TextIO | None = None,
    ) -> None:
        self._before, self._after = before, after or only_changes or only_failures
        self._only_changes, self._only_failures, self._module_scope = only_changes, only_failures, module_scope
        self._to_text, self._file = to_text, file

    def before_pass(self, name: str, ops: list[Operation]) -> None:
        """Prints the IR, if `before` asks for this pass."""
        self._print(self._before, name, f"Before {_title(name)}", ops)

    def after_pass(self, name: str, ops: list[Operation], changed: bool) -> None:
        """Prints the IR, if `after` asks for this pass."""
        if not self._only_failures and (changed or not self._only_changes):
            self._print(self._after, name, f"After {_title(name)}", ops)

    def after_failure(self, name: str, ops: list[Operation]) -> None:
        """Likewise, under a heading that says that the pass failed."""
        self._print(self._after, name, f"After {_title(name)} Failed", ops)

    def _print(self, wanted: bool | str | Collection[str], name: str, title: str, ops: list[Operation]) -> None:
        if not (wanted if isinstance(wanted, bool) else name in ([wanted] if isinstance(wanted, str) else wanted)):
            return
        for op in ops:
            scope = ""
            if self._module_scope:
                symbol = op.properties.get("sym_name")
                scope = f" ('{op.name}' operation{'' if symbol is None else f': @{symbol.value}'})"
                while op.parent is not None:
                    op = op.parent
            text = self._to_text(op).rstrip("\n") + ("\n" if op.parent is None else "")
            print(f"// -----// IR Dump {title} ({name}){scope} //----- //\n{text}\n", file=self._file or sys.stderr)
