"""The options of a Python pass: its parameters after the op, read from and written as a pipeline's text."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from .._errors import ArgumentError, DefinitionError

_TRUTH = {"true": True, "1": True, "false": False, "0": False}

Reader = Callable[[str], object]


def _choice(choices: dict[str, object]) -> tuple[Reader, str]:
    folded = {word.lower().replace("_", "-"): value for word, value in choices.items()}
    return lambda text: folded[text.lower().replace("_", "-")], f"one of {', '.join(choices)}"


def _reader(kind: Any) -> tuple[Reader, str] | None:
    """How to read a value of this annotation, and what to call one."""
    origin, arguments = get_origin(kind) or kind, [it for it in get_args(kind) if it is not NoneType]
    if origin in (Union, UnionType):
        return _reader(arguments[0]) if len(arguments) == 1 else None
    if origin in (list, tuple):
        if not (item := _reader(arguments[0] if arguments else str)):
            return None
        return lambda text: origin(item[0](it.strip()) for it in text.split(",") if it), f"a list, each {item[1]}"
    if origin is Literal:
        return _choice({str(it): it for it in arguments})
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _choice(dict(kind.__members__))
    if kind is bool:
        return _choice(dict(_TRUTH))
    return {int: (int, "an integer"), float: (float, "a number"), str: (str, "text"), NoneType: (str, "text")}.get(kind)


def declared_options(name: str, function: Callable[..., object]) -> dict[str, tuple[inspect.Parameter, Reader, str]]:
    """By their names in a pipeline, which have dashes for underscores."""
    parameters = list(inspect.signature(function).parameters.values())
    if not parameters or parameters[0].kind in (parameters[0].KEYWORD_ONLY, parameters[0].VAR_KEYWORD):
        raise DefinitionError(f"the pass '{name}' must take the op that it runs on")
    deferring = (inspect.isgeneratorfunction, inspect.iscoroutinefunction, inspect.isasyncgenfunction)
    if any(is_deferred(function) for is_deferred in deferring):
        raise DefinitionError(f"the pass '{name}' cannot use `yield` or `async`: calling it would not run its body")
    options = {}
    for parameter in parameters[1:]:
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        kind = parameter.annotation
        if kind is parameter.empty:
            kind = str if parameter.default is parameter.empty else type(parameter.default)
        elif isinstance(kind, str):
            kind = eval(kind, getattr(inspect.unwrap(function), "__globals__", {}))
        if reader := _reader(kind):
            options[parameter.name.replace("_", "-")] = (parameter, *reader)
        elif parameter.default is parameter.empty:
            raise DefinitionError(f"option '{parameter.name}' of pass '{name}' cannot be read from text as {kind}")
    return options


def read_options(name: str, function: Callable[..., object], given: list[tuple[str, str]]) -> dict[str, object]:
    declared, values = declared_options(name, function), {}
    for key, text in given:
        if not (option := declared.get(key.replace("_", "-"))):
            raise ArgumentError(f"no such option '{key}' of pass '{name}'; it has {', '.join(declared) or 'none'}")
        parameter, read, expected = option
        try:
            values[parameter.name] = read(text)
        except (KeyError, ValueError):
            raise ArgumentError(f"option '{key}' of pass '{name}' must be {expected}, not '{text}'") from None
    for key, (parameter, _, _) in declared.items():
        if parameter.default is parameter.empty and parameter.name not in values:
            raise ArgumentError(f"the pass '{name}' needs its option '{key}'")
    return values


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_text, value))
    if isinstance(value, Enum):
        return value.name
    return str(value).lower() if isinstance(value, bool) else str(value)


def _quoted(text: str) -> str:
    if text and not any(it.isspace() or it in "\"'(){}" for it in text):
        return text
    if quote := next((it for it in "\"'" if it not in text), None):
        return quote + text + quote
    raise ArgumentError(f"an option cannot hold both kinds of quotes: {text}")


def write_options(options: dict[str, object]) -> str:
    entries = [f"{key.replace('_', '-')}={_quoted(_text(it))}" for key, it in options.items() if it is not None]
    return f"{{{' '.join(entries)}}}" if entries else ""
