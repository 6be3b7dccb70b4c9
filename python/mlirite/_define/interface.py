"""Interfaces: methods that unrelated ops share, and that can be attached to an op from outside."""

from __future__ import annotations

from .. import _core
from .._arguments import expect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, Self

IMPLYING_RULES: list[Callable[[Any], Iterable[type[Interface]]]] = []
"""Each gives the interfaces that an `OperationName` has without naming them. The module that defines those adds it."""


class Interface:
    """A subclass is an interface, and a subclass of that an implementation.

    `SomeInterface(op)` gives the op's implementation, bound to it as `self.op`. An op gets one through `interfaces=`,
    by deriving from the interface itself, or from `OperationName.attach_interface`.
    """

    _is_asked_by_passes = False

    def __new__(cls, op: _core.Operation) -> Self:
        if (bound := cls.of(op)) is None:
            raise TypeError(f"'{op.name}' does not implement {cls.__name__}")
        return bound

    @classmethod
    def of(cls, op: _core.Operation) -> Self | None:
        """Like calling the class, but `None` for an op that lacks the interface."""
        expect(op, _core.Operation)
        implementation = op.info.interface(cls)
        if implementation is None or isinstance(op, implementation):
            return op if implementation else None
        bound = object.__new__(implementation)
        vars(bound)["_op"] = op
        return bound

    @property
    def op(self) -> _core.Operation:
        """The op that the implementation is bound to."""
        return self if isinstance(self, _core.Operation) else vars(self)["_op"]


def asked_interfaces(*implementations: type) -> list[str]:
    """The names of the interfaces that passes must ask these classes for."""
    bases = {base for implementation in implementations for base in implementation.__mro__}
    return sorted(base.__name__ for base in bases if vars(base).get("_is_asked_by_passes"))


def is_interface(cls: object) -> bool:
    return isinstance(cls, type) and issubclass(cls, Interface) and cls is not Interface
