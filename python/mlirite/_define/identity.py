"""Keeps each dialect and each definition one object, however often it is pickled.

They are pickled the way functions are: by name with `pickle`, and by value with `cloudpickle` if the other process
could not import them. Picklers make no such choice for ordinary objects, so each is pickled as an empty function, its
*carrier*. The carrier's qualified name resolves through `Dialect._carriers`, and its attribute `cargo` holds the
object's state for a pickle by value. Both names are in users' pickles, so they must stay.
"""

from __future__ import annotations

import os
import sys
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

    from .dialect import Dialect

_ALIVE: dict[int, ref[Identified]] = {}


def find(identity: int) -> Identified | None:
    found = _ALIVE.get(identity)
    return found() if found else None


class Identified:
    """Has a number that is its own in every process, and a counterpart in the extension."""

    _hooks: ClassVar[tuple[str, ...]] = ()
    _native: Any = None
    _carrier: Any = None

    def __init__(self, identity: int | None = None) -> None:
        self._id = identity = identity or int.from_bytes(os.urandom(8))
        _ALIVE[identity] = ref(self, lambda _, forget=_ALIVE.pop: forget(identity, None))  # type: ignore[misc]
        vars(self).update(dict.fromkeys(self._hooks))

    def _holder(self) -> Dialect:
        raise NotImplementedError

    def _compile(self) -> Any:
        raise NotImplementedError

    def _compiled(self) -> Any:
        if self._native is None:
            self._native = self._compile()
        return self._native

    def _is_cache(self, attribute: str) -> bool:
        """Whether a pickle leaves it out."""
        return attribute in ("_native", "_carrier", "_function")

    def __copy__(self) -> Identified:
        return self

    def __deepcopy__(self, memo: object) -> Identified:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        dialect = self._holder()
        if dialect._recipe and self is dialect:
            return _rebuild, (self._id, *dialect._recipe)
        if dialect._recipe:
            return _member, (dialect, dialect._key_of(self))
        return _revive, (type(self), self._id, carrier_of(self))


def carrier_of(subject: Identified) -> Any:
    if subject._carrier is None:

        def carrier() -> None: ...

        vars(carrier)["cargo"] = _Cargo(subject)
        subject._carrier = carrier
    dialect = subject._holder()
    module = sys.modules.get(dialect._module)
    variable = next((name for name, value in getattr(module, "__dict__", {}).items() if value is dialect), None)
    variable = variable or f"<locals>.{dialect.name}"
    subject._carrier.__module__ = dialect._module
    subject._carrier.__qualname__ = f"{variable}._carriers.{dialect._key_of(subject).replace('.', '/')}"
    return subject._carrier


class Carriers:
    """Has the carrier of a dialect and of each of its definitions as an attribute, for a pickle by name to find."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect

    def __getattr__(self, key: str) -> Any:
        return carrier_of(_member(self._dialect, key.replace("/", ".")))


class _Cargo:
    """Pickles as a dictionary with the state of its subject."""

    def __init__(self, subject: Identified) -> None:
        self.subject = subject

    def __reduce__(self) -> tuple[Any, ...]:
        state = {name: value for name, value in vars(self.subject).items() if not self.subject._is_cache(name)}
        return dict, (state,)


def _member(dialect: Dialect, key: str) -> Identified:
    if member := dialect if key == "self" else dialect._definitions.get(key):
        return member
    raise AttributeError(f"the dialect '{dialect.name}' has not registered '{key}'")


def _rebuild(identity: int, function: Any, arguments: tuple[object, ...]) -> Identified:
    if (dialect := find(identity)) is None:
        dialect = function(*arguments)
        _ALIVE[identity] = ref(dialect, lambda _, forget=_ALIVE.pop: forget(identity, None))  # type: ignore[misc]
    return dialect


def _revive(cls: type[Identified], identity: int, carrier: Any) -> Identified:
    # The cargo is missing while a cycle that leads back here is being read. The outermost call has it.
    cargo = vars(carrier).get("cargo")
    if isinstance(cargo, _Cargo):
        return cargo.subject
    if (subject := find(identity)) is None:
        subject = object.__new__(cls)
        Identified.__init__(subject, identity)
    if cargo and "_name" not in vars(subject):
        vars(subject).update(cargo)
    return subject
