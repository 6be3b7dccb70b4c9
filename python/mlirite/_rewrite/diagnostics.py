"""Diagnostics that passes and patterns emit, and the handlers that receive them."""

from __future__ import annotations

import sys
from contextvars import ContextVar

from .._core import Operation
from .._core.rewrite import _diagnostic
from .._errors import Diagnostic, VerifyError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from .._locations import Location

    Handler = Callable[[Diagnostic], object]
    Note = str | tuple[Operation | Location, str]

# Innermost first.
_handlers: ContextVar[tuple[Handler, ...]] = ContextVar("handlers", default=())
# Where the pass that is running keeps the errors that no handler took.
pass_errors: ContextVar[list[Diagnostic] | None] = ContextVar("pass_errors", default=None)


class DiagnosticHandler:
    """Within `with`, `handler` gets each diagnostic that this thread or task emits. It passes one on, to the handlers
    around it, by returning `False`. Those that it keeps are also listed in `diagnostics`."""

    def __init__(self, handler: Handler | None = None) -> None:
        if handler is not None and not callable(handler):
            raise TypeError(f"expected a function of a diagnostic, not {type(handler).__name__}")
        self._handler = handler
        self.diagnostics: list[Diagnostic] = []
        """Those that were not passed on, in order."""

    def _handle(self, diagnostic: Diagnostic) -> bool:
        if self._handler is not None and self._handler(diagnostic) is False:
            return False
        self.diagnostics.append(diagnostic)
        return True

    def __enter__(self) -> DiagnosticHandler:
        _handlers.set((self._handle, *_handlers.get()))
        return self

    def __exit__(self, *exception: object) -> None:
        handlers = list(_handlers.get())
        handlers.remove(self._handle)
        _handlers.set(tuple(handlers))

    def __repr__(self) -> str:
        return f"<DiagnosticHandler with {len(self.diagnostics)} diagnostics>"


def _note(op: Operation, note: Note) -> Diagnostic:
    match note:
        case str():
            return _diagnostic(op, "note", note)
        case (Operation() as other, str() as text):
            return _diagnostic(other, "note", text)
        case (location, str() as text):
            return _diagnostic(op, "note", text, location)
    raise TypeError(f"a note is a string, or a pair of an op or a location and a string, not {note!r}")


def emit(op: Operation, severity: str, message: str, notes: Iterable[Note] | None) -> Diagnostic:
    diagnostic = _diagnostic(op, severity, message)
    diagnostic.notes = tuple(_note(op, note) for note in ([notes] if isinstance(notes, str) else notes or ()))
    handlers = _handlers.get()
    for position, handler in enumerate(handlers):
        # What a handler itself emits goes to those around it.
        token = _handlers.set(handlers[position + 1 :])
        try:
            if handler(diagnostic):
                return diagnostic
        finally:
            _handlers.reset(token)
    if severity != "error":
        print(diagnostic, file=sys.stderr)
    elif (errors := pass_errors.get()) is not None:
        errors.append(diagnostic)
    else:
        raise VerifyError(diagnostic)
    return diagnostic
