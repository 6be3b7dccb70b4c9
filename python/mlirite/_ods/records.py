"""The records of `llvm-tblgen --dump-json`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any


class Dump:
    """The output of one run. Anonymous records have names that mean nothing outside it."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries

    def record(self, name: str) -> Record:
        return Record(self, self._entries[name])

    def instances(self, class_name: str) -> list[Record]:
        return [self.record(name) for name in self._entries["!instanceof"].get(class_name, ())]

    @cached_property
    def _by_cpp_name(self) -> dict[str, list[tuple[str, Record]]]:
        named = [(f"{it.text('cppNamespace')}::{it.class_name}", it) for it in self.instances("Op")]
        named += [(it.text("cppType"), it) for it in self.instances("AttrOrTypeDef")]
        named += [(it.text("cppType"), it) for it in self.instances("EnumInfo")]
        named += [
            (f"{it.text('cppNamespace')}::{it.text('cppInterfaceName')}", it) for it in self.instances("Interface")
        ]
        index: dict[str, list[tuple[str, Record]]] = {}
        for cpp_name, record in named:
            index.setdefault(unqualified(cpp_name), []).append(("::" + cpp_name.lstrip(":"), record))
        return index

    def find(self, cpp_name: str, class_name: str, namespace: str = "") -> Record | None:
        """The record of `class_name` that C++ code in `namespace` calls `cpp_name`."""
        cpp_name = cpp_name.strip()
        candidates = {full: it for full, it in self._by_cpp_name.get(unqualified(cpp_name), ()) if it.is_a(class_name)}
        scopes = namespace.strip(":").split("::") if namespace else []
        for depth in range(len(scopes), -1, -1):
            if found := candidates.get("::".join(["", *scopes[:depth], cpp_name.lstrip(":")])):
                return found
        return candidates.get(f"::mlir::{cpp_name}")


class Record:
    """One `def`."""

    def __init__(self, dump: Dump, fields: dict[str, Any]) -> None:
        self.dump, self._fields = dump, fields
        self.name: str = fields["!name"]
        self.superclasses: list[str] = fields["!superclasses"]

    @property
    def label(self) -> str:
        """Its name, or that of its class if it has none."""
        return self.superclasses[-1] if self._fields["!anonymous"] else self.name

    @property
    def class_name(self) -> str:
        """ODS drops the prefix that tells dialects apart."""
        return self.name.partition("_")[2] or self.name

    def is_a(self, *class_names: str) -> bool:
        return any(name in self.superclasses for name in class_names)

    def raw_text(self, field: str) -> str:
        return self._fields.get(field) or ""

    def text(self, field: str) -> str:
        return self.raw_text(field).strip()

    def number(self, field: str) -> int:
        return self._fields.get(field) or 0

    def texts(self, field: str) -> list[str]:
        return self._fields.get(field) or []

    def optional(self, field: str) -> Record | None:
        value = self._fields.get(field)
        return self.dump.record(value["def"]) if value else None

    def __getitem__(self, field: str) -> Record:
        return self.dump.record(self._fields[field]["def"])

    def records(self, field: str) -> list[Record]:
        return [self.dump.record(value["def"]) for value in self._fields.get(field) or ()]

    def arguments(self, field: str) -> Iterator[tuple[Record | str, str]]:
        """The values and names in a dag, such as `(ins I32:$x)`."""
        for value, name in self._fields[field]["args"]:
            yield value if isinstance(value, str) else self.dump.record(value["def"]), name or ""

    def record_arguments(self, field: str) -> list[tuple[Record, str]]:
        return [(value, name) for value, name in self.arguments(field) if isinstance(value, Record)]


def unqualified(cpp_name: str) -> str:
    return cpp_name.strip().rpartition("::")[2]


def without_namespaces(code: str) -> str:
    """C++ text in a form that can be compared: without white space, and with bare names."""
    return re.sub(r"\s+|(?:\w*::)+", "", code)


def full_name(record: Record) -> str:
    """The name of an op, a type or an attribute in the IR."""
    if record.is_a("Op"):
        return f"{record['opDialect'].text('name')}.{record.text('opName')}"
    return f"{record['dialect'].text('name')}.{record.text('mnemonic')}"


def marked_name(record: Record) -> str:
    """With `!` before a type's name and `#` before an attribute's."""
    return ("!" if record.is_a("TypeDef") else "#" if record.is_a("AttrDef") else "") + full_name(record)
