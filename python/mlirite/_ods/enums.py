"""Enum classes."""

from __future__ import annotations

import re
from enum import IntFlag

from .records import Record, unqualified
from .source import INDENT, Brackets, Expression, Prefixed, call, identifier, quoted

_RESERVED = frozenset({*dir(IntFlag), *dir(0), "name", "value", "mro", "l", "O", "I"})
_DEFAULT_WIDTH = 32


class EnumClass:
    """The class for an `EnumInfo`. A member is named as custom syntax spells it, where Python allows that."""

    def __init__(self, record: Record, name: str) -> None:
        self.name, self.is_flag = name, record.is_a("BitEnumBase")
        self._width, self._separator = record.number("bitwidth"), record.raw_text("separator")
        self._members: dict[str, int] = {}
        self._by_symbol: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        for case in (it for it in record.records("enumerants") if it.number("value") >= 0):
            spelling, member = case.raw_text("str"), _member_name(case)
            while member in self._members:
                member += "_"
            self._members[member] = case.number("value")
            self._by_symbol[case.text("symbol")] = member
            if member.removesuffix("_") != spelling:
                self._spellings[member] = spelling

    def source(self) -> list[str]:
        members = [f"{INDENT}{name} = {value}" for name, value in self._members.items()]
        return [f"class {self.name}({'IntFlag' if self.is_flag else 'IntEnum'}):", *(members or [f"{INDENT}pass"])]

    def constraint(self) -> Expression | None:
        """`None` if the class says it all."""
        entries = tuple(Prefixed(f"{quoted(name)}: ", quoted(text)) for name, text in self._spellings.items())
        constraint = call(
            "enum_of",
            self.name,
            width=None if self._width == _DEFAULT_WIDTH else str(self._width),
            separator=quoted(self._separator) if self.is_flag and self._separator != "|" else None,
            spellings=Brackets("{", entries, "}") if entries else None,
        )
        return constraint if len(constraint.items) > 1 else None

    def member(self, cpp_value: str) -> str | None:
        """The member that C++ calls `cpp_value`."""
        member = self._by_symbol.get(unqualified(cpp_value))
        if member is None and cpp_value in ("{}", "0"):
            member = next((name for name, value in self._members.items() if value == 0), None)
        return member and f"{self.name}.{member}"


def _member_name(case: Record) -> str:
    for name in (case.text("str"), case.text("symbol")):
        if re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
            return identifier(name, _RESERVED)
    return "case_" + re.sub(r"\W", "_", case.text("symbol")).strip("_")
