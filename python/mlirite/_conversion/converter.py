"""The rules of a conversion: what each type becomes, and how to get from new values to old ones and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, Any, Final, Self, TypeVar, overload

from .._arguments import expect
from .._core import Attribute, Block, Builder, Operation, Region, Type, Value
from .._core.conversion import undo_unless_answered
from .._errors import ConversionError
from .._types import FunctionType
from .signature import SignatureConversion, type_list

if TYPE_CHECKING:
    from types import UnionType

    from .._locations import Location

    _Classes = type[Type] | tuple[type[Type], ...] | UnionType

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Expected = TypeVar("_Expected", bound=Type)


class Remove(Enum):
    """The type of `REMOVE`."""

    REMOVE = "REMOVE"

    def __repr__(self) -> str:
        return "mlirite.REMOVE"


REMOVE: Final = Remove.REMOVE
"""What a rule for the attributes inside types returns to drop one."""


def _mistake(message: str) -> ConversionError:
    """A mistake in a rule. Unlike a refusal, it passes through the rules that called the converter."""
    error = ConversionError(message)
    vars(error)["_is_mistake"] = True
    return error


def _raise_if_mistake(error: ConversionError) -> None:
    if "_is_mistake" in vars(error):
        raise error


class TypeConverter:
    """Rules that turn a type into none, one or many.

    The latest rule is tried first. One that returns `None` passes on, and one that raises `ConversionError` ends the
    search with no answer. Each `add_*` is also a decorator, and takes `for_type=` to see one class of types.
    """

    def __init__(self) -> None:
        # Replaced and never changed, so copies can share it.
        self._rules: dict[str, tuple[tuple[Callable[..., Any], _Classes], ...]] = {}
        # A string is the reason that there is no answer.
        self._answers: dict[Type, tuple[Type, ...] | str] = {}

    def __copy__(self) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), _answers=dict(self._answers))
        return copy

    def __repr__(self) -> str:
        return f"<TypeConverter with {sum(map(len, self._rules.values()))} rules>"

    @overload
    def add_conversion(self, fn: _Function, *, for_type: _Classes = ...) -> _Function: ...
    @overload
    def add_conversion(self, *, for_type: _Classes = ...) -> Callable[[_Function], _Function]: ...
    def add_conversion(self, fn: Callable[..., Any] | None = None, *, for_type: _Classes = Type) -> Any:
        """Adds `fn(type)`, which gives a type or a list. It may call the converter, and runs once for each type."""
        return self._add("type", fn, for_type=for_type)

    @overload
    def add_argument_materialization(self, fn: _Function, *, for_type: _Classes = ...) -> _Function: ...
    @overload
    def add_argument_materialization(self, *, for_type: _Classes = ...) -> Callable[[_Function], _Function]: ...
    def add_argument_materialization(self, fn: Callable[..., Any] | None = None, *, for_type: _Classes = Type) -> Any:
        """Adds `fn(builder, type, values, location)`, which rebuilds a block argument from those that replaced it."""
        return self._add("argument", fn, for_type=for_type)

    @overload
    def add_source_materialization(self, fn: _Function, *, for_type: _Classes = ...) -> _Function: ...
    @overload
    def add_source_materialization(self, *, for_type: _Classes = ...) -> Callable[[_Function], _Function]: ...
    def add_source_materialization(self, fn: Callable[..., Any] | None = None, *, for_type: _Classes = Type) -> Any:
        """Adds `fn(builder, type, values, location)`, which builds a value of an old type for an unconverted user."""
        return self._add("source", fn, for_type=for_type)

    @overload
    def add_target_materialization(self, fn: _Function, *, for_type: _Classes = ...) -> _Function: ...
    @overload
    def add_target_materialization(self, *, for_type: _Classes = ...) -> Callable[[_Function], _Function]: ...
    def add_target_materialization(self, fn: Callable[..., Any] | None = None, *, for_type: _Classes = Type) -> Any:
        """Adds `fn(builder, types, values, location)`, which builds a value of each new type from an old value."""
        return self._add("target", fn, for_type=for_type)

    @overload
    def add_type_attribute_conversion(self, fn: _Function, *, for_type: _Classes = ...) -> _Function: ...
    @overload
    def add_type_attribute_conversion(self, *, for_type: _Classes = ...) -> Callable[[_Function], _Function]: ...
    def add_type_attribute_conversion(self, fn: Callable[..., Any] | None = None, *, for_type: _Classes = Type) -> Any:
        """Adds `fn(type, attr)`, which converts an attribute inside a type, or gives `REMOVE`."""
        return self._add("attribute", fn, for_type=for_type)

    def _add(self, kind: str, fn: Callable[..., Any] | None, *, for_type: _Classes) -> Any:
        # Anything but classes fails here, and not in the middle of a conversion.
        isinstance(None, for_type)
        if fn is None:
            return partial(self._add, kind, for_type=for_type)
        if not callable(fn) or isinstance(fn, type):
            raise TypeError(f"a rule must be a function, not {fn!r}; a class of types goes in for_type=")
        self._rules = {**self._rules, kind: ((fn, for_type), *self._rules.get(kind, ()))}
        if kind in ("type", "attribute"):
            self._answers = {}
        return fn

    def _fitting(self, kind: str, *types: Type) -> Iterator[Callable[..., Any]]:
        return (fn for fn, classes in self._rules.get(kind, ()) if all(isinstance(it, classes) for it in types))

    def _answer(self, type: Type) -> tuple[Type, ...] | str:
        expect(type, Type)
        answers = self._answers
        if type not in answers:
            answers[type] = self._ask(type)
        return answers[type]

    def _ask(self, type: Type) -> tuple[Type, ...] | str:
        try:
            for rule in self._fitting("type", type):
                if (answer := rule(type)) is not None:
                    return tuple(type_list(answer))
        except ConversionError as refusal:
            _raise_if_mistake(refusal)
            return f"a rule refuses the type '{type}': {refusal}"
        except RecursionError:
            raise _mistake("the type rules never settle: they keep calling one another") from None
        return f"no rule converts the type '{type}'"

    def convert_type(self, type: Type) -> list[Type] | None:
        """The types that `type` becomes, or `None` if no rule answers."""
        answer = self._answer(type)
        return None if isinstance(answer, str) else list(answer)

    @overload
    def convert_type_one(self, type: Type, expected: None = None) -> Type | None: ...
    @overload
    def convert_type_one(self, type: Type, expected: type[_Expected]) -> _Expected | None: ...
    def convert_type_one(self, type: Type, expected: type[Type] | None = None) -> Type | None:
        """What `type` becomes if that is exactly one type, of the class `expected`."""
        types = self.convert_type(type) or []
        return types[0] if len(types) == 1 and isinstance(types[0], expected or Type) else None

    def convert_types(self, types: Iterable[Type]) -> list[Type] | None:
        """What `types` become, as one flat list, or `None` if one has no answer."""
        mapping = self.compute_type_mapping(types)
        return None if mapping is None else mapping.converted_types

    def is_legal(self, x: Type | Iterable[Type] | Operation | Region) -> bool:
        """Whether each type converts to itself: of an op, its operands and results; of a region, its arguments."""
        if isinstance(x, Operation):
            x = [value.type for value in (*x.operands, *x.results)]
        elif isinstance(x, Region):
            x = [argument.type for block in x.blocks for argument in block.arguments]
        return all(self._answer(type) == (type,) for type in type_list(x))

    def is_signature_legal(self, function_type: FunctionType) -> bool:
        """Whether each input and result converts to itself."""
        expect(function_type, FunctionType)
        return self.is_legal([*function_type.inputs, *function_type.results])

    def convert_signature_arg(self, index: int, type: Type, result: SignatureConversion) -> bool:
        """Adds to `result` what its input `index`, of `type`, becomes. False if there is no answer."""
        expect(result, SignatureConversion)
        types = self.convert_type(type)
        if types is not None:
            result.add_inputs(index, types)
        return types is not None

    def convert_signature_args(self, types: Iterable[Type], result: SignatureConversion, offset: int = 0) -> bool:
        """`convert_signature_arg` for the inputs from `offset` on."""
        return all(self.convert_signature_arg(index, type, result) for index, type in enumerate(types, offset))

    def compute_type_mapping(self, types: Iterable[Type]) -> SignatureConversion | None:
        """What each of `types` becomes, or `None` if one has no answer."""
        types = type_list(types)
        result = SignatureConversion(len(types))
        return result if self.convert_signature_args(types, result) else None

    def convert_block_signature(self, block: Block) -> SignatureConversion | None:
        """`compute_type_mapping` for the arguments of `block`, which is not changed."""
        expect(block, Block)
        return self.compute_type_mapping(argument.type for argument in block.arguments)

    def convert_type_attribute(self, type: Type, attr: Attribute) -> Attribute | Remove | None:
        """What `attr`, which lies inside `type`, becomes: an attribute, `REMOVE`, or `None` if no rule answers."""
        try:
            answers = (rule(type, attr) for rule in self._fitting("attribute", type))
            answer = next((answer for answer in answers if answer is not None), None)
        except ConversionError as refusal:
            _raise_if_mistake(refusal)
            return None
        if answer is None or isinstance(answer, Attribute | Remove):
            return answer
        raise TypeError(f"a rule must return an Attribute, REMOVE or None, not {answer.__class__.__name__}")

    def materialize_argument_conversion(
        self, builder: Builder, type: Type, values: Iterable[Value], location: Location | None = None
    ) -> Value | None:
        """One value of `type` from the block arguments `values`, or `None` if no materialization answers."""
        return _only(self._materialize(("argument",), builder, [type], values, location))

    def materialize_source_conversion(
        self, builder: Builder, type: Type, values: Iterable[Value], location: Location | None = None
    ) -> Value | None:
        """One value of the old `type` from `values`, or `None` if no materialization answers."""
        return _only(self._materialize(("source",), builder, [type], values, location))

    @overload
    def materialize_target_conversion(
        self, builder: Builder, types: Type, values: Iterable[Value], location: Location | None = None
    ) -> Value | None: ...
    @overload
    def materialize_target_conversion(
        self, builder: Builder, types: Iterable[Type], values: Iterable[Value], location: Location | None = None
    ) -> list[Value] | None: ...
    def materialize_target_conversion(
        self, builder: Builder, types: Type | Iterable[Type], values: Iterable[Value], location: Location | None = None
    ) -> Value | list[Value] | None:
        """A value of each of the new `types` from `values`, or `None` if no materialization answers."""
        built = self._materialize(("target",), builder, type_list(types), values, location)
        return _only(built) if isinstance(types, Type) else built

    def _materialize(
        self,
        kinds: Iterable[str],
        builder: Builder,
        types: list[Type],
        values: Iterable[Value],
        location: Location | None,
    ) -> list[Value] | None:
        inputs = [values] if isinstance(values, Value) else list(values)

        def build(kind: str, rule: Callable[..., Any]) -> list[Value] | None:
            answer = rule(builder, list(types) if kind == "target" else types[0], list(inputs), location)
            return None if answer is None else _checked(answer, types, f"the {kind} materialization {_name(rule)}")

        try:
            for kind in kinds:
                for rule in self._fitting(kind, *type_list(types)):
                    if (built := undo_unless_answered(builder, partial(build, kind, rule))) is not None:
                        return built
        except ConversionError as refusal:
            _raise_if_mistake(refusal)
        return None


def _only(values: list[Value] | None) -> Value | None:
    return None if values is None else values[0]


def _name(function: object) -> str:
    return repr(getattr(function, "__name__", function))


def _checked(answer: object, types: list[Type], author: str) -> list[Value]:
    """The values in a materialization's answer, which must have `types`."""
    items: list[Any] = list(answer) if isinstance(answer, Iterable) else [answer]
    values: list[Any] = [value for item in items for value in (item.results if isinstance(item, Operation) else [item])]
    found = [value.type if isinstance(value, Value) else repr(value) for value in values]
    if found != types:
        raise _mistake(f"{author} must build ({', '.join(map(str, types))}), but gave ({', '.join(map(str, found))})")
    return values
