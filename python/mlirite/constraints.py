"""Ways to say which types or attributes a field takes.

Wherever a constraint is expected, a class stands for its instances, a type or attribute for itself, and
`A | B` for either.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from enum import Enum
    from typing import Any, Literal

    from ._core import Type
    from ._types import ShapedType


class Constraint:
    """What the functions of this module return. `a | b` is `any_of(a, b)`, and `a & b` is `all_of(a, b)`."""

    def __init__(self, function: str, *arguments: Any) -> None:
        self._function, self._arguments = function, arguments

    def __or__(self, other: object) -> Constraint:
        return any_of(self, other)

    def __ror__(self, other: object) -> Constraint:
        return any_of(other, self)

    def __and__(self, other: object) -> Constraint:
        return all_of(self, other)

    def __rand__(self, other: object) -> Constraint:
        return all_of(other, self)

    def __repr__(self) -> str:
        return f"{self._function}({', '.join(map(repr, self._arguments))})"


def any_of(*choices: object) -> Constraint:
    """Whatever fits one of `choices`."""
    return Constraint("any_of", *choices)


def all_of(*parts: object) -> Constraint:
    """Whatever fits each of `parts`."""
    return Constraint("all_of", *parts)


def described(constraint: object, summary: str) -> Constraint:
    """`constraint`, which an error calls `summary`."""
    return Constraint("described", constraint, summary)


def integer(
    width: int | None = None, signedness: Literal["signless", "signed", "unsigned"] | None = None
) -> Constraint:
    """An integer type. What is left out may be anything."""
    return Constraint("integer", width, signedness)


def shaped_of(element: object, *classes: type[ShapedType]) -> Constraint:
    """A type of one of `classes`, by default any shaped type, whose element type fits `element`."""
    return Constraint("shaped_of", element, *classes)


def complex_of(element: object) -> Constraint:
    """A complex type whose parts fit `element`."""
    return Constraint("complex_of", element)


def parametric(cls: type[Type], /, **parameters: object) -> Constraint:
    """A dialect's type whose named parameters fit further constraints."""
    return Constraint("parametric", cls, parameters)


def array_of(item: object) -> Constraint:
    """An array attribute whose items fit `item`."""
    return Constraint("array_of", item)


def enum_of(cls: type[Enum], *, width: int = 32, separator: str = "|") -> Constraint:
    """A signless integer attribute that custom syntax spells with the member names of `cls`.

    The members of an `enum.Flag` combine, with `separator` between them.
    """
    return Constraint("enum_of", cls, width, separator)


def flat_symbol_ref() -> Constraint:
    """`@name`, and not `@outer::@name`."""
    return Constraint("flat_symbol_ref")


def typed_attribute() -> Constraint:
    """Any attribute that has a type."""
    return Constraint("typed_attribute")


def foreign_attribute() -> Constraint:
    """An attribute of a dialect that the context does not know."""
    return Constraint("foreign_attribute")
