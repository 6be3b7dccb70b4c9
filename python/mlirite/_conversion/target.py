"""Which ops may remain after a conversion."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import TYPE_CHECKING, Any

from .._arguments import did_you_mean, expect, op_name
from .._core import Operation, define
from .._core.conversion import check_op
from .._define.dialect import Dialect
from .._define.lookup import dialect_named
from .._errors import ArgumentError, DefinitionError

if TYPE_CHECKING:
    _OpKind = str | type[Operation]
    _DialectKind = str | Dialect | ModuleType
    _Predicate = Callable[[Any], bool | None]


def full_op_name(op: object) -> str:
    """The full name of an op, given that or its class."""
    if "." not in (name := op_name(op)):
        raise ArgumentError(f"expected an op's full name, such as 'arith.addi', not {name!r}")
    return name


def _dialect_name(dialect: object) -> str:
    if isinstance(dialect, ModuleType):
        return dialect.__name__.rpartition(".")[2].removesuffix("_")
    if isinstance(dialect, str) and "." in dialect:
        raise ArgumentError(f"expected a dialect's name, such as 'arith', not {dialect!r}")
    if isinstance(dialect, str | Dialect):
        return dialect if isinstance(dialect, str) else dialect.name
    raise TypeError(f"expected a dialect or its name, not {dialect!r}")


def _is_dialect(kind: object) -> bool:
    return "." not in kind if isinstance(kind, str) else isinstance(kind, Dialect | ModuleType)


class ConversionTarget:
    """Marks ops and dialects legal, illegal, or legal by a predicate.

    An op is a class or a full name; a dialect is a name, a `Dialect` or a module of `mlirite.dialects`. The mark of an
    op goes before that of its dialect, and a later mark replaces an earlier one. A predicate gets the op, may only
    read the module, and returns `None` to leave the question to the next mark.
    """

    def __init__(
        self, *, legal: Iterable[_OpKind | _DialectKind] = (), illegal: Iterable[_OpKind | _DialectKind] = ()
    ) -> None:
        self._ops: dict[str, bool | _Predicate] = {}
        self._dialects: dict[str, bool | _Predicate] = {}
        self._unknown: _Predicate | None = None
        for kinds, is_legal in ((legal, True), (illegal, False)):
            for kind in kinds if isinstance(kinds, Iterable) and not isinstance(kinds, str) else [kinds]:
                if _is_dialect(kind):
                    self._dialects[_dialect_name(kind)] = is_legal
                else:
                    self._ops[full_op_name(kind)] = is_legal

    def add_legal_op(self, *ops: _OpKind) -> None:
        """No pattern is tried on these."""
        self._ops |= dict.fromkeys(map(full_op_name, ops), True)

    def add_illegal_op(self, *ops: _OpKind) -> None:
        """The conversion fails if one of these is left."""
        self._ops |= dict.fromkeys(map(full_op_name, ops), False)

    def add_dynamically_legal_op(self, op: _OpKind, predicate: _Predicate) -> None:
        """Such an op is legal if `predicate(op)`, and otherwise illegal."""
        self._ops[full_op_name(op)] = _callable(predicate)

    def add_legal_dialect(self, *dialects: _DialectKind) -> None:
        """`add_legal_op` for all ops of these."""
        self._dialects |= dict.fromkeys(map(_dialect_name, dialects), True)

    def add_illegal_dialect(self, *dialects: _DialectKind) -> None:
        """`add_illegal_op` for all ops of these."""
        self._dialects |= dict.fromkeys(map(_dialect_name, dialects), False)

    def add_dynamically_legal_dialect(self, dialect: _DialectKind, predicate: _Predicate) -> None:
        """`add_dynamically_legal_op` for all ops of `dialect`."""
        self._dialects[_dialect_name(dialect)] = _callable(predicate)

    def mark_unknown_op_dynamically_legal(self, predicate: _Predicate) -> None:
        """`add_dynamically_legal_op` for the ops that have no other mark."""
        self._unknown = _callable(predicate)

    def is_legal(self, op: Operation) -> bool | None:
        """What the marks say of `op`; `None` if nothing."""
        expect(op, Operation)
        legality = self._legality(op.name)
        return legality(op) if callable(legality) else legality

    def _check_names(self, root: Operation) -> None:
        """A mark with a misspelled name would never apply."""
        for name in self._ops:
            check_op(root, "the target", name)
        unknown = [
            name for name in self._dialects if not (define.is_bundled(name) or dialect_named(root.context, name))
        ]
        if unknown and not root.context.allow_unregistered_dialects:
            raise DefinitionError(f"in the target: there is no dialect '{unknown[0]}'")
        # Any name may be an unregistered dialect's, so a typo shows only by being close to a name in the module.
        present = {op.name.partition(".")[0] for op in root.walk()} if unknown else set()
        for name in unknown:
            if name not in present and (hint := did_you_mean(name, present - self._dialects.keys())):
                warnings.warn(f"the target marks the unknown dialect '{name}'{hint}", stacklevel=3)

    def _legality(self, name: str) -> bool | _Predicate | None:
        candidates = (self._ops.get(name), self._dialects.get(name.partition(".")[0]), self._unknown)
        marks = [mark for mark in candidates if mark is not None]
        if not marks or isinstance(marks[0], bool):
            return next(iter(marks), None)

        def decide(op: Operation) -> bool | None:
            for mark in marks:
                if (answer := mark(op) if callable(mark) else mark) is not None:
                    return bool(answer)
            return None

        return decide

    def __repr__(self) -> str:
        return f"<ConversionTarget with marks for {', '.join([*self._dialects, *self._ops]) or 'nothing'}>"


def _callable(predicate: _Predicate) -> _Predicate:
    if not callable(predicate):
        raise TypeError(f"a predicate must be a function, not {type(predicate).__name__}")
    return predicate
