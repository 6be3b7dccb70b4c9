"""Reading bytecode piece by piece."""

from __future__ import annotations

import io
import os

from ._core import Operation
from ._core.bytecode import Source, choose_context, load_body
from ._errors import ArgumentError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from _typeshed import ReadableBuffer, SupportsRead

    from . import Block, Context, Dialect

    Question = Callable[[Operation], object]

__all__ = ["BytecodeReader"]


class BytecodeReader:
    """Reads a file without decoding all of it.

    An op whose regions use no value from outside stays *lazy*: its name, properties and attributes are there, and its
    body is loaded when it is first touched or when `materialize` asks for it. The module keeps the file's bytes, so the
    reader and the source may be dropped at any time.
    """

    def __init__(
        self,
        source: str | os.PathLike[str] | ReadableBuffer | SupportsRead[bytes],
        *,
        context: Context | None = None,
        dialects: Iterable[Dialect] | None = None,
        lazy: bool = True,
        name: str | None = None,
        mmap: bool = True,
        verify: bool = True,
    ) -> None:
        """`source` is a path, a bytes-like object, or a binary file, which is read from where it stands.

        `name` shows in errors. With `mmap=False` a path is read whole, so that later changes to the file do no harm.
        """
        self._context = choose_context(context, dialects)
        self._lazy, self._verify = lazy, verify
        self._top: Operation | None = None
        self._summary: tuple[int, str, list[str], dict[str, int]] | None = None
        if isinstance(source, str | os.PathLike):
            self._name = _printable(name or source)
            self._source = Source.open(source, self._name, mmap and lazy)
            return
        own_name = getattr(source, "name", None)
        self._name = _printable(name or (own_name if isinstance(own_name, str) else "<bytes>"))
        if isinstance(source, io.TextIOBase):
            raise TypeError("expected a file opened in binary mode")
        self._source = Source(source.read() if hasattr(source, "read") else source, self._name)

    def __repr__(self) -> str:
        state = "not read yet" if self._top is None else f"{self.num_ops_to_materialize} ops to materialize"
        return f"<BytecodeReader of {self._name!r}, {state}>"

    @property
    def version(self) -> int:
        """The version of the bytecode format."""
        return self._summarize()[0]

    @property
    def producer(self) -> str:
        """What wrote the file, such as `MLIR22.1.8`."""
        return self._summarize()[1]

    @property
    def dialects(self) -> list[str]:
        """The names of the dialects that the file mentions."""
        return list(self._summarize()[2])

    @property
    def section_sizes(self) -> dict[str, int]:
        """The bytes that each section of the file takes."""
        return dict(self._summarize()[3])

    def _summarize(self) -> tuple[int, str, list[str], dict[str, int]]:
        if self._summary is None:
            self._summary = self._source.summary()
        return self._summary

    def read(self, eager: Question | None = None, into: Block | None = None) -> Operation:
        """The top op, with its own body loaded. A reader reads once.

        `eager(op)` is asked once about each op that could stay lazy; true loads its body now. `into` is a block of any
        module, at whose end the top op is put; that module's dialects are used.
        """
        self._top = top = self._source.read(self._context, into, self._lazy, self._verify)
        if eager is not None:
            self._offer(self._source.unloaded(top), eager)
        return top

    @property
    def num_ops_to_materialize(self) -> int:
        """How many lazy ops were found so far and are still unloaded."""
        return 0 if self._top is None else self._source.count_unloaded(self._top)

    def is_materializable(self, op: Operation) -> bool:
        """Whether the body of `op` still waits in this file. Asking loads nothing."""
        return self._source.is_unloaded(self._top or op, op)

    def materialize(self, op: Operation, eager: Question | None = None) -> None:
        """Loads the body of `op`, and asks `eager` about each lazy op in it. A damaged body stays lazy."""
        if not self.is_materializable(op):
            raise ArgumentError(f"'{op.name}' is not a lazy op of this reader")
        load_body(op)
        if eager is not None:
            self._offer(self._source.unloaded_in(op), eager)

    def materialize_all(self) -> None:
        """Loads every body, to any depth."""
        if self._top is not None:
            self._source.load_all(self._top)

    def finalize(self, keep: Question | None = None) -> None:
        """Asks about every op that is still lazy, those found on the way too: true loads it, and false deletes it.

        The default keeps all. Deleting an op whose results are used raises `InUseError`.
        """
        if keep is None or self._top is None:
            return self.materialize_all()
        # The callback may load a body, which may hold further lazy ops.
        while lazy := self._source.unloaded(self._top):
            for op in reversed(self._offer(lazy, keep)):
                if not op.is_erased:
                    op.erase()
        return None

    def _offer(self, ops: list[Operation], should_load: Question) -> list[Operation]:
        """Asks about each of `ops` and what loading it finds, in the order of the file. Returns those turned down."""
        pending, declined = ops[::-1], []
        while pending:
            op = pending.pop()
            if op.is_erased or not self.is_materializable(op):
                continue
            if not should_load(op):
                declined.append(op)
            elif not op.is_erased:
                load_body(op)
                pending += self._source.unloaded_in(op)[::-1]
        return declined


def _printable(name: str | os.PathLike[str]) -> str:
    return os.fsencode(name).decode(errors="replace")
