"""The limits that ODS predicates put on shapes, values and lengths. Whatever only C++ could decide is admitted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from .records import Record, without_namespaces
from .source import Expression, call

# The keywords of one call of `shape_with` or `confined`.
Limits = dict[str, Any]

_CAST = r"cast<(?:Shaped|Vector|Tensor|RankedTensor|MemRef)Type>\(\$_self\)\."
_SHAPE_TESTS: dict[str, Callable[..., Limits]] = {
    rf"{_CAST}hasRank\(\)": lambda: {"min_rank": 0},
    rf"{_CAST}hasStaticShape\(\)": lambda: {"is_static": True},
    rf"{_CAST}getRank\(\)==(\d+)": lambda rank: {"ranks": [int(rank)]},
    rf"{_CAST}getRank\(\)>(=?)(\d+)": lambda equal, rank: {"min_rank": int(rank) + (not equal)},
    rf"{_CAST}getNumElements\(\)==(\d+)": lambda count: {"element_counts": [int(count)]},
    rf"{_CAST}getShape\(\)==ArrayRef<int64_t>\(\{{([\d,]+)\}}\)": lambda sizes: {"sizes": _numbers(sizes)},
    rf"{_CAST}isScalable\(\)|isa<ScalableVectorType>\(\$_self\)": lambda: {"is_scalable": True},
    rf"!{_CAST}isScalable\(\)|isa<FixedVectorType>\(\$_self\)": lambda: {"is_scalable": False},
}
_INTEGER, _ARRAY = r"cast<IntegerAttr>\(\$_self\)\.", r"cast<(?:Dense)?ArrayAttr>\(\$_self\)\."
_VALUE_TESTS: dict[str, Callable[..., Limits]] = {
    rf"!{_INTEGER}getValue\(\)\.isNegative\(\)": lambda: {"minimum": 0},
    rf"{_INTEGER}getValue\(\)\.isStrictlyPositive\(\)": lambda: {"minimum": 1},
    rf"{_INTEGER}getInt\(\)>=(-?\d+)": lambda bound: {"minimum": int(bound)},
    rf"{_INTEGER}getInt\(\)<=(-?\d+)": lambda bound: {"maximum": int(bound)},
    rf"is_contained\(\{{([-\d,]+)\}},{_INTEGER}getInt\(\)\)": lambda choices: {"choices": _numbers(choices)},
    rf"{_ARRAY}size\(\)>=(\d+)": lambda length: {"min_length": int(length)},
    rf"{_ARRAY}size\(\)<=(\d+)": lambda length: {"max_length": int(length)},
    rf"{_ARRAY}size\(\)==(\d+)": lambda length: {"min_length": int(length), "max_length": int(length)},
}


def _numbers(text: str) -> list[int]:
    return [int(it) for it in text.split(",")]


def _test(predicate: Record, tests: dict[str, Callable[..., Limits]]) -> Limits | None:
    code = without_namespaces(predicate.text("predExpr"))[1:-1]
    return next((make(*found.groups()) for it, make in tests.items() if (found := re.fullmatch(it, code))), None)


def is_shape_test(predicate: Record) -> bool:
    return _test(predicate, _SHAPE_TESTS) is not None


def _shapes(predicate: Record, may_be_shaped: Callable[[Record], bool]) -> list[Limits]:
    """Each builtin shaped type that `predicate` admits is within one of these."""
    if not may_be_shaped(predicate):
        return []
    if predicate.is_a("CPred"):
        return [_test(predicate, _SHAPE_TESTS) or {}]
    parts = [_shapes(it, may_be_shaped) for it in predicate.records("children") if predicate.is_a("And", "Or")]
    if predicate.is_a("Or"):
        return _joined([limits for part in parts for limits in part])
    common: list[Limits] = [{}]
    for part in parts:
        # Where both limit the same thing, only one limit is kept, which refuses nothing that is valid.
        common = _joined([first | second for first in common for second in part])
    return common


def _joined(choices: list[Limits]) -> list[Limits]:
    """With those that differ in one list as one."""
    if {} in choices:
        return [{}]
    for key in ("element_counts", "ranks"):
        by_rest: dict[str, Limits] = {}
        for limits in choices:
            rest = sorted((name, None if name == key else value) for name, value in limits.items())
            joined = by_rest.setdefault(repr(rest), dict(limits))
            if key in limits:
                joined[key] = sorted({*joined[key], *limits[key]})
        choices = list(by_rest.values())
    return choices


def shape_constraint(predicate: Record, may_be_shaped: Callable[[Record], bool]) -> Expression | None:
    """For the builtin shaped types that `predicate` admits; `None` if they may have any shape."""
    choices = _shapes(predicate, may_be_shaped)
    if choices in ([], [{}]):
        return None
    for limits in choices:
        if (len(limits) > 1 and limits.get("min_rank") == 0) or {"ranks", "sizes"} & limits.keys():
            limits.pop("min_rank", None)
    calls = [call("shape_with", **{name: repr(it) for name, it in sorted(limits.items())}) for limits in choices]
    return calls[0] if len(calls) == 1 else call("any_of", *calls)


def _conjuncts(predicate: Record) -> Iterator[Record]:
    if predicate.is_a("And"):
        for child in predicate.records("children"):
            yield from _conjuncts(child)
    else:
        yield predicate


def value_limits(confined: Record) -> tuple[Limits, bool]:
    """What a `ConfinedAttr` adds to its base, and whether that is all."""
    added = confined["predicate"].records("children")[1:]
    found = [_test(test, _VALUE_TESTS) for predicate in added for test in _conjuncts(predicate)]
    return {name: value for limits in found for name, value in (limits or {}).items()}, None not in found
