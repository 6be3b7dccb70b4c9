"""Exceptions, and the located messages that they carry."""

from __future__ import annotations

from ._core import Attribute, make_attribute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._locations import Location

__all__ = [
    "ArgumentError",
    "BusyError",
    "BytecodeError",
    "ConversionError",
    "DefinitionError",
    "Diagnostic",
    "ErasedError",
    "Error",
    "InUseError",
    "ParseError",
    "RewriteError",
    "RunError",
    "VerifyError",
]

_TAB_STOP = 8
_MAX_SHOWN = 400
# A file's control characters must not reach the terminal that shows its errors.
_CONTROLS = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160)], "\N{REPLACEMENT CHARACTER}")


class Diagnostic:
    """A message about a place in a file. `str` gives MLIR's `file:line:column: error: message` and the line."""

    __slots__ = ("_location", "_source", "column", "file", "line", "message", "notes", "severity")

    def __init__(
        self,
        severity: str,
        message: str,
        file: str | None = None,
        line: int = 0,
        column: int = 0,
        notes: tuple[Diagnostic, ...] = (),
        source_line: bytes | None = None,
        location: Location | None = None,
    ) -> None:
        if not all(isinstance(note, Diagnostic) for note in notes):
            raise TypeError("the notes of a diagnostic are diagnostics")
        self.severity = severity
        """`"error"`, `"warning"`, `"remark"` or `"note"`."""
        self.message = message
        """The words, without the place and the severity."""
        self.file = file
        """`None` if the place is unknown."""
        self.line = line
        """From 1."""
        self.column = column
        """In bytes, from 1."""
        self.notes = notes
        """Further diagnostics that explain this one."""
        self._source = None if source_line is None else bytes(memoryview(source_line))
        if not (location is None or isinstance(location, Attribute)):
            raise TypeError(f"expected a Location, not {type(location).__name__}")
        self._location = location

    @property
    def location(self) -> Location:
        """The location of what it is about, such as an op's. For an error in text, the file, line and column."""
        if self._location is not None:
            return self._location
        place = (self.line, self.column)
        parts = ("unknown",) if self.file is None else ("file", self.file, *place, *place)
        return make_attribute(Attribute, *parts)  # type: ignore[return-value]

    @property
    def source_line(self) -> str | None:
        """The text of the line, if it is at hand."""
        return None if self._source is None else self._source.decode(errors="replace")

    def _excerpt(self, underline: int = 1) -> list[str]:
        """The source line, cut short around the column if it is very long, and a caret below it."""
        # A line of a binary or UTF-16 file would show as noise.
        if self._source is None or b"\0" in self._source:
            return []
        at = max(self.column - 1, 0)
        before, after = self._source[:at], self._source[at:]
        if len(before) > _MAX_SHOWN:
            before = b"..." + before[-_MAX_SHOWN:]
        if len(after) > _MAX_SHOWN:
            after = after[:_MAX_SHOWN] + b"..."
        indent = len(before.decode(errors="replace").expandtabs(_TAB_STOP))
        line = (before + after).decode(errors="replace").expandtabs(_TAB_STOP)
        return [line.translate(_CONTROLS), " " * indent + "^".ljust(underline, "~")]

    def _heading(self) -> str:
        place = "<unknown>:0" if self.file is None else f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}: {self.message}".translate(_CONTROLS)

    def __str__(self) -> str:
        lines, shown = [self._heading(), *self._excerpt()], self
        for note in self.notes:
            is_elsewhere = (note.file, note.line, note.column) != (shown.file, shown.line, shown.column)
            lines += [note._heading(), *(note._excerpt() if is_elsewhere else [])]
            shown = note
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Diagnostic {self._heading()}>"

    def _key(self) -> tuple[object, ...]:
        return self.severity, self.message, self.file, self.line, self.column, self.notes, self._source

    def __reduce__(self) -> tuple[type[Diagnostic], tuple[object, ...]]:
        import pickle

        try:
            pickle.dumps(self._location)
        except (AttributeError, TypeError, pickle.PicklingError):
            # It holds an attribute of an unknown or a local dialect. The error must still reach the other process.
            return Diagnostic, self._key()
        return Diagnostic, (*self._key(), self._location)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Diagnostic) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._heading())


def add_note(exception: BaseException, note: Diagnostic | str) -> None:
    """Says where a hook's exception was raised. Ctrl-C and an exit are not about a place."""
    text = str(note)
    if isinstance(note, Diagnostic) and note.file is None:
        text = f"note: {note.message}".translate(_CONTROLS)
    if isinstance(exception, Exception) and text not in (notes := getattr(exception, "__notes__", ())):
        # Its own `add_note` would raise for a frozen dataclass, and so replace it.
        vars(exception)["__notes__"] = [*notes, text]


class Error(Exception):
    """The base of mlirite's exceptions. It is made from messages or diagnostics."""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """What went wrong, and where."""
        return [item if isinstance(item, Diagnostic) else Diagnostic("error", str(item)) for item in self.args]

    def __str__(self) -> str:
        return "\n".join(it.message if it.file is None and not it.notes else str(it) for it in self.diagnostics)


class ParseError(Error):
    """Text is not well-formed MLIR."""


class BytecodeError(Error):
    """Bytecode is damaged, or cannot be written in the form that was asked for."""


class VerifyError(Error):
    """IR, a type or an attribute breaks a rule of its definition."""


class ErasedError(Error):
    """A handle was used after its operation, block, region or value was erased."""


class InUseError(Error):
    """Something cannot be erased, because what stays still uses it."""


class DefinitionError(Error):
    """The definition of a dialect has a mistake."""


class ConversionError(Error):
    """A type conversion failed."""


class RewriteError(Error):
    """A pass could not finish."""


class RunError(Error):
    """A program cannot be run, or failed while it ran."""


class BusyError(Error):
    """The module is in use by another thread, or may only be read for now."""


class ArgumentError(Error, ValueError):
    """A call makes no sense, such as running an unknown pass or moving an operation into itself."""


for _class in (Diagnostic, Error, *Error.__subclasses__()):
    _class.__module__ = "mlirite"
