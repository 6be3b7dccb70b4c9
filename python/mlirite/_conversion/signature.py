"""How the inputs of a function or a block map to new ones."""

from __future__ import annotations

from collections.abc import Iterable
from typing import overload

from .._core import Type, Value
from .._errors import ArgumentError


def type_list(types: Type | Iterable[Type]) -> list[Type]:
    """One type or several, as a list."""
    listed = [types] if isinstance(types, Type) or not isinstance(types, Iterable) else list(types)
    for item in listed:
        if not isinstance(item, Type):
            raise TypeError(f"expected a Type or a list of them, not {type(item).__name__}")
    return listed


class SignatureConversion:
    """The new types for `count` inputs, and which of them each input became. An input that is not mapped is dropped."""

    def __init__(self, count: int) -> None:
        if not 0 <= count < 1 << 32:
            raise ArgumentError(f"a signature cannot have {count} inputs")
        self._types: list[Type] = []
        self._inputs: list[range | list[Value] | None] = [None] * count

    @property
    def converted_types(self) -> list[Type]:
        """The types of the new inputs."""
        return list(self._types)

    def input_mapping(self, index: int) -> range:
        """The positions that an input has among the new ones; empty if it is dropped."""
        mapped = self._inputs[self._checked(index)]
        return mapped if isinstance(mapped, range) else range(0)

    def replacement_values(self, index: int) -> list[Value]:
        """The existing values that stand for a dropped input, if `remap_input` named some."""
        mapped = self._inputs[self._checked(index)]
        return list(mapped) if isinstance(mapped, list) else []

    @overload
    def add_inputs(self, types: Type | Iterable[Type], /) -> None: ...
    @overload
    def add_inputs(self, index: int, /, types: Type | Iterable[Type]) -> None: ...
    def add_inputs(self, first: int | Type | Iterable[Type], /, types: Type | Iterable[Type] | None = None) -> None:
        """Appends new inputs. With an `index`, they stand for that old one."""
        if not isinstance(first, int):
            self._types += type_list(first)
            return
        if types is None:
            raise TypeError("add_inputs() needs the types that the input becomes")
        new = type_list(types)
        self.remap_input(first, len(self._types), len(new))
        self._types += new

    def remap_input(self, index: int, to: int | range | Value | Iterable[Value], count: int = 1) -> None:
        """Maps an input to `count` new ones from the position `to`, or drops it in favour of existing values."""
        if self._inputs[self._checked(index)] is not None:
            raise ArgumentError(f"input {index} is already mapped")
        if isinstance(to, int):
            to = range(to, to + count)
        if not isinstance(to, range):
            values = [to] if isinstance(to, Value) else list(to)
            if not all(isinstance(value, Value) for value in values):
                raise TypeError(f"expected a position or values, not {to!r}")
            self._inputs[index] = values
        elif 0 <= to.start <= to.stop and to.step == 1:
            self._inputs[index] = to
        else:
            raise ArgumentError(f"{to} is not a run of positions")

    def _checked(self, index: int) -> int:
        if not 0 <= index < len(self._inputs):
            raise IndexError(f"no input {index} in a signature of {len(self._inputs)}")
        return index

    def __repr__(self) -> str:
        return f"<SignatureConversion of {len(self._inputs)} inputs to ({', '.join(map(str, self._types))})>"
