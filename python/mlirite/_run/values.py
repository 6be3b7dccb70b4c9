"""NumPy's arrays to and from the interpreter's plain values, which `src/interpret.rs` describes."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np

from .._core import Type, parse_type
from .._errors import ArgumentError
from .._numpy import ELEMENT_TYPES, dtype_of, to_array
from .._types import ComplexType, FloatType, IndexType, IntegerType, RankedTensorType, TupleType

# The kinds of Python's numbers that each kind of element takes.
_TAKES = {"b": "b", "i": "iu", "u": "iu", "f": "iuf", "c": "iufc"}


@functools.cache
def dtype_named(element: str) -> np.dtype[Any]:
    return dtype_of(parse_type(element))


def kind_of(element: str) -> str:
    """NumPy's letter for booleans, signed and unsigned integers, floats or complex numbers."""
    return "b" if element == "i1" else "f" if element == "bf16" else element[0]


def describe(expected: Any) -> str:
    if expected is None:
        return "None, for a token"
    if isinstance(expected, list):
        return f"a tuple of {len(expected)}"
    element, shape = expected
    return f"tensor<{''.join('?x' if size is None else f'{size}x' for size in shape)}{element}>"


def plain_type(type: Type) -> Any:
    """The plain form of a builtin type, or `...` for another, whose values are then taken as they come."""
    if isinstance(type, TupleType):
        return [plain_type(item) for item in type.types]
    element, shape = (type.element_type, type.shape) if isinstance(type, RankedTensorType) else (type, ())
    if not isinstance(element, IntegerType | IndexType | FloatType | ComplexType):
        return ...
    return ELEMENT_TYPES[dtype_of(element).name], list(shape)


def to_plain(value: Any, expected: Any, what: str) -> Any:
    """`value` for the type `expected`. An array must be of that type, and Python's numbers are converted to it."""
    if expected is None or isinstance(expected, list):
        if expected is None is value:
            return None
        if expected is None or not isinstance(value, tuple | list) or len(value) != len(expected):
            raise ArgumentError(f"{what} must be {describe(expected)}, but is a {type(value).__name__}")
        pairs = enumerate(zip(value, expected, strict=True))
        return [to_plain(item, wanted, f"element {at} of {what}") for at, (item, wanted) in pairs]
    if expected is ... and value is None:
        return None
    try:
        array = to_array(value)
    except (ValueError, TypeError) as error:
        raise ArgumentError(f"{what} is no array: {error}") from error
    if expected is not ... and isinstance(value, bool | int | float | complex | list | tuple):
        array = array if isinstance(value, np.generic) else _from_numbers(value, array, expected[0])
    given = ELEMENT_TYPES.get(array.dtype.name, str(array.dtype)), list(array.shape)
    if expected is not ... and not _fits(given, expected):
        shown = describe(given) if array.dtype.name in ELEMENT_TYPES else f"an array of {array.dtype}"
        raise ArgumentError(f"{what} must be {describe(expected)}, but is {shown}")
    return *given, np.ascontiguousarray(array).reshape(-1).view(np.uint8)


def _fits(given: Any, expected: Any) -> bool:
    if (given[0], len(given[1])) != (expected[0], len(expected[1])):
        return False
    return all(wanted in (None, size) for size, wanted in zip(given[1], expected[1], strict=True))


def _from_numbers(value: Any, guess: Any, element: str) -> Any:
    """`value` as such elements. If they cannot hold its kind of numbers or one of its integers, NumPy's `guess`."""
    kind, numbers = kind_of(element), np.array(value, object)
    # NumPy takes large integers for floats or objects.
    are_integers = all(type(number) is int for number in numbers.flat)
    if guess.size and ("i" if are_integers else guess.dtype.kind) not in _TAKES[kind]:
        return guess
    try:
        if kind in "fc":
            return numbers.astype(complex if kind == "c" else float).astype(dtype_named(element))
        converted = numbers.astype(np.uint64 if kind == "u" else np.int64).astype(dtype_named(element))
    except OverflowError:
        return guess
    return converted if converted.tolist() == numbers.tolist() else guess


def from_plain(value: Any) -> Any:
    if value is None or isinstance(value, list):
        return None if value is None else tuple(map(from_plain, value))
    element, shape, data = value
    return np.frombuffer(data, dtype_named(element)).reshape(shape)
