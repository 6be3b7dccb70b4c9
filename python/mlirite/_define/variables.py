"""What follows from the variables and predicates in a lowered schema."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any


def _nodes(lowered: Any, tag: str) -> Iterator[dict[str, Any]]:
    """Every constraint `{tag: ...}` in `lowered`."""
    if isinstance(lowered, dict) and tag in lowered:
        yield lowered
    for part in lowered.values() if isinstance(lowered, dict) else lowered if isinstance(lowered, list) else ():
        yield from _nodes(part, tag)


def number_placeholders(schema: dict[str, Any]) -> list[Callable[[Any], object]]:
    """Gives each variable an id, and swaps each predicate for its position in the list that is returned."""
    ids: dict[str, int] = {}
    for node in _nodes(schema, "variable"):
        node["variable"]["id"] = ids.setdefault(node["variable"]["name"], len(ids))
    tests = []
    for node in _nodes(schema, "predicate"):
        tests.append(node["predicate"])
        node["predicate"] = len(tests) - 1
    return tests


def _whole_variable(constraint: Any) -> str | None:
    """The variable that a type, or the type of an attribute, is."""
    match constraint:
        case {"variable": {"name": str(name)}}:
            return name
        case {"described": {"inner": inner}} | {"type": inner} | {"integer": inner} | {"float": inner}:
            return _whole_variable(inner)
        case {"all_of": parts}:
            return next(filter(None, map(_whole_variable, parts)), None)
    return None


def _is_always_one(field: dict[str, Any]) -> bool:
    return "arity" not in field and "optional" not in field


def shared_variables(schema: dict[str, Any]) -> list[dict[str, str]]:
    """Relations that let a format spell only one of the types that are one variable."""
    groups = schema["operands"] + schema["results"]
    return [
        {"target": target["name"], "source": source["name"]}
        for target in groups
        if (name := _whole_variable(target["constraint"]))
        for source in groups + schema["properties"]
        if source is not target and _is_always_one(source) and _whole_variable(source["constraint"]) == name
    ]


def _is_settled(constraint: Any, bound: set[str]) -> bool:
    """Whether at most one type fits once the variables `bound` have values. It mirrors `TypeConstraint::settled`."""
    match constraint:
        case {"variable": {"name": name, "inner": inner}}:
            return name in bound or _is_settled(inner, bound)
        case {"described": {"inner": inner}} | {"type": inner} | {"complex": inner}:
            return _is_settled(inner, bound)
        case {"all_of": parts}:
            return any(_is_settled(part, bound) for part in parts)
        case {"dialect": {"parameters": parts}} | {"tuple": [*parts]}:
            return all(_is_settled(part, bound) for part in parts)
        case "index" | "none" | {"is": _} | {"plain_shaped": _} | {"float": str()}:
            return True
        case {"integer": {"width": _, "signedness": _}}:
            return True
    return False


def variables_settle_results(schema: dict[str, Any]) -> bool:
    """Whether some result needs the variables in the operands and properties, and those settle it."""
    inputs = [field for field in schema["operands"] + schema["properties"] if _is_always_one(field)]
    bound = {node["variable"]["name"] for node in _nodes(inputs, "variable")}
    related = {relation["target"] for relation in schema["type_relations"] if relation["source"] in _names(inputs)}
    rest = [it for it in schema["results"] if it["name"] not in related and not _is_settled(it["constraint"], set())]
    return bool(rest) and all(_is_always_one(it) and _is_settled(it["constraint"], bound) for it in rest)


def _names(fields: list[dict[str, Any]]) -> list[str]:
    return [field["name"] for field in fields]
