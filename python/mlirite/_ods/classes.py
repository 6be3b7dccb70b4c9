"""The source of a class, and its assembly format."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .scope import IMPORTED
from .source import INDENT, Expression, identifier, lines

# A field hides these from the annotations and values that follow it.
_USED_NAMES = {"ml", "bool", "float", "int", "str", "l", "O", "I", *(name for it in IMPORTED.values() for name in it)}


@dataclass(frozen=True)
class Field:
    name: str
    annotation: str
    value: Expression | None = None

    def source(self) -> list[str]:
        head = f"{self.name}: {self.annotation}"
        return [INDENT + head] if self.value is None else lines(self.value, f"{head} = ", indent=INDENT)


def field_name(name: str, base: type) -> str:
    """A capitalized name might hide a class."""
    is_taken = hasattr(base, name) or name in _USED_NAMES or name[0].isupper()
    return identifier(name, frozenset([name] * is_taken))


def class_source(name: str, base: str, fields: tuple[Field, ...]) -> list[str]:
    if not fields:
        return [f"class {name}({base}): ..."]
    return [f"class {name}({base}):", *(line for field in fields for line in field.source())]


def tidy_format(text: str) -> str:
    """On one line, and without the C++ arguments of custom directives."""
    text = re.sub(r',\s*"(?:[^"\\]|\\.)*"', "", text)
    return " ".join(re.findall(r"(?:`[^`]*`|\S)+", text)).replace("\n", "\\n")


def custom_directives(syntax: str) -> list[str]:
    return sorted(set(re.findall(r"custom ?<\w+>", syntax)))
