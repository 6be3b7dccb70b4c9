"""Runs a definition's syntax hooks for the extension, and turns their answers into the plain lists that it takes."""

from __future__ import annotations

from .._core import Type
from .._errors import DefinitionError, ParseError
from .parser import Parser
from .parts import OperationState, ParsedRegion, ParsedSuccessor, Part, ResolvedOperand, UnresolvedOperand
from .printer import Printer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from .._core import Attribute, Operation
    from .._core.syntax import Reader, Writer

    # A directive's argument: its kind, its arity, whether it is a `ref(...)`, and its content.
    _Argument = tuple[str, str, bool, Any]

_PARTS: dict[str, type[Part]] = {"operand": UnresolvedOperand, "region": ParsedRegion, "successor": ParsedSuccessor}


def _parse(hook: Callable[..., Any], reader: Reader, *arguments: object) -> Any:
    parser = Parser(reader)
    try:
        return hook(parser, *arguments)
    except ParseError as error:
        if any(diagnostic.file is not None for diagnostic in error.diagnostics):
            raise
        parser.fail(str(error))


def _print(definition: Any, hook: Callable[..., object], *arguments: object) -> None:
    if isinstance(hook(*arguments), str):
        raise _mistake(definition, "a print hook gives its text to printer.write(); it does not return it")


def _mistake(definition: Any, message: str) -> DefinitionError:
    return DefinitionError(f"{definition.cls.__name__}: {message}")


def _as_list(item: Any) -> list[Any]:
    return [] if item is None else list(item) if isinstance(item, list | tuple) else [item]


def _flattened(definition: Any, side: str, groups: Iterable[Any], properties: dict[str, object]) -> list[Any]:
    """Also puts the sizes of the groups in `properties`, if the op stores them."""
    lists, name, schema = list(map(_as_list, groups)), f"{side}SegmentSizes", definition.schema()
    if name not in properties and any(it["name"] == name for it in schema.get("properties", ())):
        if len(lists) != (count := len(schema[f"{side}s"])):
            raise _mistake(definition, f"parse must give one item or list for each of its {count} {side} fields")
        properties[name] = list(map(len, lists))
    return [item for items in lists for item in items]


def parse_op(definition: Any, reader: Reader) -> tuple[object, ...]:
    state = _parse(definition.parser, reader)
    if not isinstance(state, OperationState):
        raise _mistake(definition, f"parse must return an OperationState, not {type(state).__name__}")
    names = {field.attribute: field.name for field in definition._fields}
    properties = {names.get(name, name): value for name, value in state.properties.items() if value is not None}
    operands = _flattened(definition, "operand", state.operands, properties)
    return (
        [ResolvedOperand._ticket_of(operand, reader) for operand in operands],
        None if state.result_types is None else _flattened(definition, "result", state.result_types, properties),
        properties,
        dict(state.attributes),
        [ParsedRegion._ticket_of(region, reader) for region in state.regions],
        [ParsedSuccessor._ticket_of(successor, reader) for successor in state.successors],
    )


def print_op(definition: Any, writer: Writer, op: Operation) -> None:
    _print(definition, definition.printer, op, Printer(writer))


def parse_parameters(definition: Any, reader: Reader) -> Sequence[object]:
    answer = _parse(definition.parser, reader)
    parameters = answer.params if isinstance(answer, definition.cls) else answer
    if not isinstance(parameters, list | tuple):
        found = type(answer).__name__
        raise _mistake(definition, f"parse must return an instance, or a list of the parameters, not {found}")
    return parameters


def print_parameters(
    definition: Any, writer: Writer, directive: str | None, parameters: tuple[Attribute | None, ...]
) -> None:
    if directive is None:
        _print(definition, definition.printer, Printer(writer), parameters)
    else:
        _print(definition, definition._directives[directive][1], Printer(writer), *parameters)


def _as_given(argument: _Argument, wrap: Callable[[Any], object] = lambda item: item) -> object:
    """What a hook gets for an argument: a list for a variadic, and otherwise the one item or `None`."""
    kind, arity, _, content = argument
    if kind in ("attribute", "dictionary"):
        return content
    if arity == "nested":
        return [list(map(wrap, group)) for group in content]
    return list(map(wrap, content)) if arity == "variadic" else next(map(wrap, content), None)


def _reference(argument: _Argument, reader: Reader) -> object:
    cls = _PARTS.get(argument[0])
    return _as_given(argument, lambda item: cls(reader, item) if cls else item)


def _as_taken(argument: _Argument, answer: Any, reader: Reader) -> object:
    """The inverse of `_as_given`."""
    kind, arity, _, _ = argument

    def unwrap(item: object) -> object:
        if kind == "type" and not isinstance(item, Type):
            raise TypeError(f"expected Type, not {type(item).__name__}")
        return item if kind == "type" else _PARTS[kind]._ticket_of(item, reader)

    if kind in ("attribute", "dictionary"):
        return answer if kind == "attribute" else dict(answer or {})
    if arity == "nested":
        return [list(map(unwrap, group)) for group in answer or ()]
    if arity == "variadic":
        return list(map(unwrap, _as_list(answer)))
    return [] if answer is None and (arity == "optional" or kind == "region") else [unwrap(answer)]


def parse_directive(definition: Any, reader: Reader, name: str, arguments: list[_Argument]) -> list[object]:
    wanted = [argument for argument in arguments if not argument[2]]
    references = [_reference(argument, reader) for argument in arguments if argument[2]]
    answer = _parse(definition._directives[name][0], reader, *references)
    answers = [answer] if len(wanted) == 1 else [None] * len(wanted) if answer is None else answer
    if not isinstance(answers, list | tuple) or len(answers) != len(wanted):
        raise _mistake(definition, f"the parser of custom<{name}> must return a tuple of {len(wanted)} items")
    return [_as_taken(argument, item, reader) for argument, item in zip(wanted, answers, strict=True)]


def print_directive(definition: Any, writer: Writer, name: str, arguments: list[_Argument]) -> None:
    _print(definition, definition._directives[name][1], Printer(writer), *map(_as_given, arguments))
