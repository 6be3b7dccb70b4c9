"""The builtin attributes, but for large constants, affine maps and locations. Each is an immutable value.

Wherever an attribute is expected, a Python value converts as `to_attribute` says.
"""

from __future__ import annotations

from _collections_abc import Mapping, Sequence

from ._core import Attribute, Type, make_attribute, to_attribute
from ._part import Part
from ._types import f64, i1, i64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self, SupportsFloat, SupportsIndex, TypeVar

    _Container = TypeVar("_Container", list[Any], dict[str, Any])

__all__ = [
    "ArrayAttr",
    "BoolAttr",
    "DictAttr",
    "DistinctAttr",
    "EncodedAttr",
    "FloatAttr",
    "IntegerAttr",
    "OpaqueAttr",
    "StringAttr",
    "SymbolRefAttr",
    "TypeAttr",
    "UnitAttr",
    "to_attribute",
]


class UnitAttr(Attribute):
    """`unit`, which means something by being there."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return make_attribute(cls, "unit")


class IntegerAttr(Attribute):
    """`7 : i32`. For a signless or index type, the number wraps to the width, and `value` reads it as signed."""

    __slots__ = ()
    __match_args__ = ("value", "type")

    def __new__(cls, value: SupportsIndex, type: Type = i64) -> Self:
        return make_attribute(cls, "wrapped", value, type)

    value: Part[int] = Part(1)
    """The number, read as signed unless the type is unsigned."""
    type: Part[Type] = Part(2)
    """An integer type, or `index`."""

    @property
    def unsigned_value(self) -> int:
        """The same bits, read as unsigned."""
        return self.value % (1 << getattr(self.type, "width", 64))

    def __int__(self) -> int:
        return int(self.value)


class BoolAttr(IntegerAttr):
    """`true` or `false`. Every integer attribute of the type `i1` is one, and its `value` is a `bool`."""

    __slots__ = ()

    def __new__(cls, value: bool) -> Self:
        return make_attribute(cls, "integer", value, i1)

    def __bool__(self) -> bool:
        return bool(self.value)


class FloatAttr(Attribute):
    """`1.5 : f32`. The number is rounded to the type, and `value` rounds it to a Python float."""

    __slots__ = ()
    __match_args__ = ("value", "type")

    def __new__(cls, value: SupportsFloat, type: Type = f64) -> Self:
        return make_attribute(cls, "float", value, type)

    @classmethod
    def from_bits(cls, bits: int, type: Type) -> Self:
        """The float with exactly this encoding."""
        return make_attribute(cls, "float", None, type, bits)

    value: Part[float] = Part(1)
    """The nearest Python float."""
    type: Part[Type] = Part(2)
    """The float format."""
    bits: Part[int] = Part(3)
    """The exact encoding, as an unsigned integer."""

    def __float__(self) -> float:
        return self.value


class StringAttr(Attribute):
    """`"text"`. Bytes that are not UTF-8 read as lone surrogates, as file names do."""

    __slots__ = ()
    __match_args__ = ("value",)

    def __new__(cls, value: str | bytes, type: Type | None = None) -> Self:
        return make_attribute(cls, "string", value, type)

    value: Part[str] = Part(1)
    """The text. `bytes(attribute)` gives it undecoded."""
    type: Part[Type | None] = Part(2)
    """The type after the colon, if any."""

    def __bytes__(self) -> bytes:
        return self.value.encode(errors="surrogateescape")


class TypeAttr(Attribute):
    """A type where an attribute is needed."""

    __slots__ = ()
    __match_args__ = ("value",)

    def __new__(cls, value: Type) -> Self:
        return make_attribute(cls, "type", value)

    value: Part[Type] = Part(1)
    """The type."""


class ArrayAttr(Attribute, Sequence["Any"]):
    """`[1, "two"]`: a sequence of attributes."""

    __slots__ = ()

    def __new__(cls, items: Iterable[object] = ()) -> Self:
        return make_attribute(cls, "array", items)

    @property
    def value(self) -> list[Any]:
        """The `value` of each item, or the item itself if it has none."""
        return _fill([], self)

    def __len__(self) -> int:
        return self._item_count()

    def __getitem__(self, index: int | slice) -> Any:
        return list(map(self._item, range(len(self))[index])) if isinstance(index, slice) else self._item(index)

    def __iter__(self) -> Iterator[Any]:
        yield from self._parts[1]


class DictAttr(Attribute, Mapping[str, "Any"]):
    """`{a = 1, b}`: a mapping from names to attributes, sorted by name."""

    __slots__ = ()

    def __new__(cls, entries: Mapping[str, object] | Iterable[tuple[str, object]] = ()) -> Self:
        return make_attribute(cls, "dictionary", dict(entries).items())

    @property
    def value(self) -> dict[str, Any]:
        """The `value` of each entry, or the attribute itself if it has none."""
        return _fill({}, self)

    def __len__(self) -> int:
        return self._item_count()

    def __getitem__(self, name: str) -> Any:
        if (item := self._item(name)) is None:
            raise KeyError(name)
        return item

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._parts[1])


def _fill(outermost: _Container, attribute: Attribute) -> _Container:
    """Fills an empty list or dict with the values in `attribute`. It does not recurse, as they may nest deeply."""
    pending: list[tuple[Any, Attribute]] = [(outermost, attribute)]

    def value_of(item: Attribute) -> object:
        if not isinstance(item, ArrayAttr | DictAttr):
            return getattr(item, "value", item)
        pending.append(([] if isinstance(item, ArrayAttr) else {}, item))
        return pending[-1][0]

    while pending:
        container, attribute = pending.pop()
        if isinstance(container, list):
            container.extend(map(value_of, attribute._parts[1]))
        else:
            container.update((name, value_of(item)) for name, item in attribute._parts[1])
    return outermost


class SymbolRefAttr(Attribute):
    """`@root` or `@root::@nested`."""

    __slots__ = ()
    __match_args__ = ("root",)

    def __new__(cls, root: str, *nested: str) -> Self:
        return make_attribute(cls, "symbol", root, nested)

    root: Part[str] = Part(1)
    """The first name, without its `@`."""
    nested: Part[list[str]] = Part(2)
    """The names after the first, outermost first."""

    @property
    def value(self) -> str:
        """The name of the symbol that is meant, which is the last."""
        return [self.root, *self.nested][-1]


class DistinctAttr(Attribute):
    """`distinct[0]<referenced>`. Each one that is made differs from all others."""

    __slots__ = ()

    def __new__(cls, referenced: object = None) -> Self:
        return make_attribute(cls, "distinct", UnitAttr() if referenced is None else referenced)

    referenced: Part[Attribute] = Part(1)
    """The attribute inside."""


class OpaqueAttr(Attribute):
    """An attribute of an unknown dialect, kept as text: `#dialect.body`."""

    __slots__ = ()
    __match_args__ = ("dialect", "body")

    def __new__(cls, dialect: str, body: str, type: Type | None = None) -> Self:
        return make_attribute(cls, "opaque", dialect, body, type)

    dialect: Part[str] = Part(1)
    """The name of the dialect."""
    body: Part[str] = Part(2)
    """The text that follows the dialect's name."""
    type: Part[Type | None] = Part(3)
    """The type after the colon, if any."""


class EncodedAttr(Attribute):
    """An attribute that bytecode holds in an unknown dialect's own encoding. It can only be read from a file."""

    __slots__ = ()

    dialect: Part[str] = Part(1)
    """The name of the dialect."""

    @property
    def data(self) -> bytes:
        """The bytes, which point into the tables of their file."""
        return bytes(self._parts[2])
