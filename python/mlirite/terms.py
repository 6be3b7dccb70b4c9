"""The terms that declarative patterns are written in.

A term stands for one thing each time that its rule applies. So one that is used twice matches the same value twice,
and a matched term in the replacement is the matched value.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from ._core import Attribute, Operation, Type
from ._errors import DefinitionError

__all__ = ["Operand", "Term", "TypeOf", "constant", "one_use", "op", "type_of", "typed"]

_MAX_TERMS = 200


class Term:
    """A value or an op in a rule. A rule's parameters are terms too, and match anything."""

    __slots__ = ("_kind", "_parts")

    def __init__(self, kind: str, *parts: Any) -> None:
        self._kind, self._parts = kind, parts

    def result(self, index: int) -> Term:
        """One result of an op that has several."""
        if self._kind != "op" or index < 0:
            raise DefinitionError(f"{self!r} has no result {index}")
        return Term("result", self, index)

    def __repr__(self) -> str:
        return str(self._parts[0]) if self._kind == "variable" else f"{self._kind}({self._parts[0]!r})"


class TypeOf:
    """The type of a term's value."""

    __slots__ = ("_term",)

    def __init__(self, term: Term) -> None:
        self._term = term


Operand: TypeAlias = Term | int | float | Attribute
"""A term, or a constant. A number stands for a scalar or a splat of any type that holds it."""


def _term(operand: Operand) -> Term:
    if isinstance(operand, Term):
        return operand
    if isinstance(operand, int | float):
        return Term("number", operand if isinstance(operand, float) else int(operand), None)
    if isinstance(operand, Attribute):
        return Term("attribute", operand)
    raise DefinitionError(f"expected a term, a number or an attribute, not {operand!r}")


def _type(given: Type | TypeOf) -> Type | TypeOf:
    if not isinstance(given, Type | TypeOf):
        raise DefinitionError(f"expected a type or type_of(...), not {given!r}")
    return given


def op(
    kind: type[Operation] | str,
    /,
    *operands: Operand,
    result_types: Type | TypeOf | Sequence[Type | TypeOf] | None = None,
    **properties: object,
) -> Term:
    """An op without regions. A property is a value, or a parameter of the rule.

    A match ignores the properties that are not given, and a new op has their defaults.
    """
    name = kind if isinstance(kind, str) else getattr(kind, "OPERATION_NAME", None)
    if not name:
        raise DefinitionError(f"expected an op's class or name, not {kind!r}")
    for key, value in properties.items():
        if isinstance(value, Term) and value._kind != "variable":
            raise DefinitionError(f"the property '{key}' of '{name}' takes a value or a parameter of the rule")
    if isinstance(result_types, Type | TypeOf):
        result_types = [result_types]
    types = None if result_types is None else [_type(it) for it in result_types]
    return Term("op", name, [_term(it) for it in operands], properties, types)


def constant(value: Operand, type: Type | TypeOf | None = None) -> Term:
    """A term that must be a constant; or a number or an attribute as one, perhaps of a given type."""
    term = _term(value)
    if isinstance(value, Term):
        term = Term("constant", term)
    elif term._kind == "number" and type is not None:
        return Term("number", term._parts[0], _type(type))
    return term if type is None else typed(term, type)


def typed(term: Operand, type: Type | TypeOf) -> Term:
    """A term that must have the type `type`."""
    return Term("typed", _term(term), _type(type))


def one_use(term: Operand) -> Term:
    """A term whose value must have no other use."""
    return Term("one_use", _term(term))


def type_of(term: Term) -> TypeOf:
    """The type of the value of `term`."""
    return TypeOf(_term(term))


class _Numbering:
    """Lists terms for the extension, each after those that it names."""

    def __init__(self) -> None:
        self.nodes: list[tuple[str, tuple[Any, ...]]] = []
        self.positions: dict[Term, int] = {}
        self.roles: dict[Term, set[str]] = {}

    def add(self, term: Term, role: str = "value") -> int:
        self.roles.setdefault(term, set()).add(role)
        if len(self.roles) > _MAX_TERMS:
            raise DefinitionError(f"a rule has at most {_MAX_TERMS} terms")
        if term not in self.positions:
            self.nodes.append((term._kind, self._parts(term)))
            self.positions[term] = len(self.nodes) - 1
        return self.positions[term]

    def _parts(self, term: Term) -> tuple[Any, ...]:
        if term._kind != "op":
            return tuple(self._part(part) for part in term._parts)
        name, operands, properties, types = term._parts
        entries = [
            (key, self.add(value, "property"), None) if isinstance(value, Term) else (key, None, value)
            for key, value in properties.items()
        ]
        return name, [self.add(it) for it in operands], entries, types and [self._part(it) for it in types]

    def _part(self, part: Any) -> Any:
        if isinstance(part, TypeOf):
            return self.add(part._term, "type")
        return self.add(part) if isinstance(part, Term) else part


def _describe(name: str, function: Callable[..., Any]) -> tuple[str, tuple[Any, ...]]:
    """The name of the rule's root op, and the rule as the extension takes it."""
    variables = [Term("variable", parameter) for parameter in inspect.signature(function).parameters]
    match function(*variables):
        case (Term(_kind="op") as source, replacement):
            pass
        case _:
            raise DefinitionError(f"the rule '{name}' must return an op(...) to match, and its replacement")
    numbering = _Numbering()
    root = numbering.add(source)
    matched = {term for term, roles in numbering.roles.items() if roles != {"type"}}
    results = [
        numbering.add(_term(it)) for it in (replacement if type(replacement) in (list, tuple) else [replacement])
    ]
    for term, roles in numbering.roles.items():
        if term._kind == "variable" and term not in matched:
            raise DefinitionError(f"the rule '{name}' uses '{term}', which its match does not bind")
        if "property" in roles and len(roles) > 1:
            raise DefinitionError(f"the rule '{name}' uses '{term}' both as a property and as a value")
    check = _Numbering()
    for term in (term for term, position in numbering.positions.items() if position in results):
        check.add(term)
    if check.roles.get(source, {"type"}) != {"type"}:
        raise DefinitionError(f"the replacement of the rule '{name}' uses the op that it replaces")
    return source._parts[0], (numbering.nodes, root, results)
