"""The live mappings of an op: its properties, its discardable attributes and its symbols."""

from __future__ import annotations

from _collections_abc import Mapping, MutableMapping

from ._core import Attribute, Operation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__all__ = ["Attributes", "Properties", "Symbols"]


class _Entries(MutableMapping[str, "Any"]):
    __slots__ = ("_op",)
    _is_inherent: bool

    def __init__(self, op: Operation) -> None:
        self._op = op

    def __getitem__(self, name: str) -> Any:
        if not isinstance(name, str) or (value := self._op._entry(self._is_inherent, name)) is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: object) -> None:
        if value is None:
            raise TypeError("None is not an attribute; remove an entry with `del`")
        self._op._set_entry(self._is_inherent, name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._op._set_entry(self._is_inherent, name, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self.copy())

    def __len__(self) -> int:
        return len(self.copy())

    def __repr__(self) -> str:
        entries = "erased" if self._op.is_erased else repr(self.copy())
        return f"{type(self).__name__}({entries})"

    def copy(self) -> dict[str, Any]:
        """The entries as they are now."""
        kind, *parts = self.to_attribute()._parts
        return dict(parts[0]) if kind == "dictionary" else {}

    def to_attribute(self) -> Attribute:
        """All entries as one attribute, as generic syntax shows them."""
        return self._op._entries(self._is_inherent)


class Attributes(_Entries):
    """The discardable attributes of an op. Python values convert when they are assigned."""

    __slots__ = ()
    _is_inherent = False


class Properties(_Entries):
    """The inherent attributes of an op. A Python value takes the form that the op's definition asks for.

    A wrong name or kind raises `VerifyError` and changes nothing.
    """

    __slots__ = ()
    _is_inherent = True

    def assign(self, entries: Attribute | Mapping[str, object]) -> None:
        """Replaces all properties. Those that have a default and are not given get it."""
        self._op._assign_properties(entries)

    def fingerprint(self) -> int:
        """A hash that equal properties share, in any module of this process."""
        return hash(self.to_attribute())


class Symbols(Mapping[str, Operation]):
    """The ops directly inside an op that define a symbol, by its name. Looking one up loads none of their bodies."""

    __slots__ = ("_op",)

    def __init__(self, op: Operation) -> None:
        self._op = op

    def __getitem__(self, name: str | Attribute) -> Operation:
        """A `SymbolRefAttr` may lead into nested tables."""
        match name._parts if isinstance(name, Attribute) else ("string", name):
            case "symbol", root, nested:
                path = [root, *nested]
            case "string", str(text), *_:
                path = [text]
            case _:
                raise KeyError(name)
        op = self._op
        for step in path:
            if (found := op._symbol(step)) is None:
                raise KeyError(name)
            op = found
        return op

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(self._op._symbol_names()))

    def __len__(self) -> int:
        return len(set(self._op._symbol_names()))

    def __repr__(self) -> str:
        return f"Symbols({'erased' if self._op.is_erased else list(self)})"
