"""The attributes of definitions and dialects that hold a function for the extension to call."""

from __future__ import annotations

from .._errors import DefinitionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .identity import Identified


class Hook:
    """A function or `None`, which can be assigned at any time.

    It is kept in the owner's `__dict__` and there is no `__get__`, so reading it runs no Python.
    """

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name
        owner._hooks = (*getattr(owner, "_hooks", ()), name)  # type: ignore[attr-defined]

    def __set__(self, owner: Identified, function: Callable[..., Any] | None) -> None:
        if function is not None and not callable(function):
            raise TypeError(f"{self._name} must be a function or None, not {type(function).__name__}")
        if owner._holder()._is_bundled:
            raise DefinitionError(f"the bundled dialect '{owner._holder().name}' cannot be changed")
        was_set = vars(owner)[self._name] is not None
        vars(owner)[self._name] = function
        if was_set != (function is not None) and owner._native is not None:
            owner._native.attach_hooks()

    if TYPE_CHECKING:

        def __get__(self, owner: object, cls: object = None) -> Callable[..., Any] | None: ...
