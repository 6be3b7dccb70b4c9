"""Python expressions and names, laid out as `ruff format` would."""

from __future__ import annotations

import json
import keyword
import re
from dataclasses import dataclass

WIDTH = 120
INDENT = "    "


@dataclass(frozen=True)
class Brackets:
    """A call, if there is a name before the opening bracket; otherwise a collection."""

    opening: str
    items: tuple[Expression, ...]
    closing: str = ")"

    def __str__(self) -> str:
        return self.opening + ", ".join(map(str, self.items)) + self.closing


@dataclass(frozen=True)
class Prefixed:
    """A keyword argument, or an entry of a dictionary."""

    prefix: str
    value: Expression

    def __str__(self) -> str:
        return f"{self.prefix}{self.value}"


@dataclass(frozen=True)
class Text:
    """A string, which may be continued on further lines."""

    value: str

    def __str__(self) -> str:
        return quoted(self.value)


Expression = str | Brackets | Prefixed | Text


def quoted(text: str) -> str:
    return repr(text) if '"' in text and "'" not in text else json.dumps(text, ensure_ascii=False)


def call(function: str, *arguments: Expression | None, **keywords: Expression | None) -> Brackets:
    """Leaves out each argument that is `None`."""
    named = [Prefixed(f"{name}=", value) for name, value in keywords.items() if value is not None]
    return Brackets(f"{function}(", (*(it for it in arguments if it is not None), *named))


def lines(value: Expression, before: str = "", after: str = "", indent: str = "") -> list[str]:
    """`value` between `before` and `after`, broken where it is too long."""
    whole, inner = f"{indent}{before}{value}{after}", indent + INDENT
    if len(whole) <= WIDTH or isinstance(value, str):
        return [whole]
    if isinstance(value, Prefixed):
        return lines(value.value, before + value.prefix, after, indent)
    if isinstance(value, Text):
        pieces = _pieces(value.value, WIDTH - len(inner) - 2)
        return [f"{indent}{before}(", *(inner + quoted(piece) for piece in pieces), f"{indent}){after}"]
    body = [inner + ", ".join(map(str, value.items))]
    if len(body[0]) > WIDTH or len(value.opening) == 1:
        body = [line for item in value.items for line in lines(item, after=",", indent=inner)]
    return [indent + before + value.opening, *body, indent + value.closing + after]


def _pieces(text: str, width: int) -> list[str]:
    pieces = [""]
    for word in re.findall(r"(?:`[^`]*`|[^ ])+ *", text):
        if pieces[-1] and len(quoted(pieces[-1] + word)) - 2 > width:
            pieces.append("")
        pieces[-1] += word
    return pieces


def identifier(name: str, reserved: frozenset[str] = frozenset()) -> str:
    """The Python name for what the IR calls `name`. A definition drops one trailing underscore."""
    is_taken = keyword.iskeyword(name) or name in reserved or name.endswith("_")
    return f"{name}_" if is_taken else name


def snake_case(name: str) -> str:
    return re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name)).strip("_").lower()


def camel_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", name))
