"""The parser that a `parse` hook gets."""

from __future__ import annotations

from .._arguments import op_name
from .._attributes import FloatAttr
from .._core import Attribute, Type
from .._errors import ArgumentError
from .._types import f64, index
from .parts import (
    OperationState,
    ParsedArgument,
    ParsedRegion,
    ParsedSuccessor,
    ResolvedOperand,
    TextPosition,
    UnresolvedOperand,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any, NoReturn, TypeVar

    from .._affine import AffineMapAttr
    from .._core import Operation
    from .._core.syntax import Reader
    from .._locations import Location

    _Item = TypeVar("_Item")
    _Part = TypeVar("_Part", bound=Type | Attribute)


class Parser:
    """Reads text from where its hook starts, and stops working when that returns.

    A `parse_optional_*` method reads nothing if its subject is absent. Any other raises `ParseError`, which ends the
    parse even if the hook catches it.
    """

    __slots__ = ("_reader",)

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def __repr__(self) -> str:
        return "<Parser>"

    @property
    def position(self) -> TextPosition:
        """Where the next token starts."""
        return TextPosition(self._reader, self._reader.position())

    @property
    def location(self) -> Location:
        """The same place as a location."""
        return self._reader.location()

    def fail(self, message: str, at: TextPosition | None = None) -> NoReturn:
        """Raises `ParseError` about the next token, or about an earlier position."""
        self._reader.fail(message, TextPosition._ticket_of(at or self.position, self._reader))

    def at(self, token: str) -> bool:
        """Whether this keyword or punctuation mark comes next."""
        return self._reader.at(token)

    def eat(self, token: str) -> bool:
        """Reads this keyword or punctuation mark if it comes next."""
        if is_next := self._reader.at(token):
            self._reader.expect(token)
        return is_next

    def expect(self, *tokens: str) -> None:
        """Reads these keywords and punctuation marks."""
        for token in tokens:
            self._reader.expect(token)

    def parse_list(self, parse_item: Callable[[], _Item], brackets: str = "") -> list[_Item]:
        """Items with commas between them: any number in `brackets` such as `"()"`, and at least one without."""
        if brackets not in ("", "()", "[]", "<>", "{}"):
            raise ArgumentError(f"brackets must be '()', '[]', '<>', '{{}}' or empty, not {brackets!r}")
        self.expect(*brackets[:1])
        items = [] if brackets and self.at(brackets[1]) else [parse_item()]
        while items and self.eat(","):
            items.append(parse_item())
        self.expect(*brackets[1:])
        return items

    def _optional(self, kind: str, parse: Callable[[], _Item]) -> _Item | None:
        return parse() if self._reader.sees(kind) else None

    def parse_keyword(self, *choices: str) -> str:
        """A bare word; one of `choices` if there are any."""
        if not choices:
            return self._reader.read("keyword")
        return self.parse_optional_keyword(*choices) or self.fail(f"expected one of: {', '.join(choices)}")

    def parse_optional_keyword(self, *choices: str) -> str | None:
        """`parse_keyword`, or `None`."""
        return next(filter(self.eat, choices), None) if choices else self._optional("keyword", self.parse_keyword)

    def parse_string(self) -> str:
        """Text in quotes, with its escapes decoded."""
        return self._reader.read("string")

    def parse_optional_string(self) -> str | None:
        """`parse_string`, or `None`."""
        return self._optional("string", self.parse_string)

    def parse_keyword_or_string(self) -> str:
        """A bare word, or text in quotes."""
        return self.parse_string() if self._reader.sees("string") else self.parse_keyword()

    def parse_integer(self) -> int:
        """A number of 64 bits. `parse_attribute` reads a wider one."""
        return self._reader.read("integer")

    def parse_optional_integer(self) -> int | None:
        """`parse_integer`, or `None`."""
        return self._optional("integer", self.parse_integer)

    def parse_float(self) -> float:
        """A literal of the type `f64`."""
        start, number = self.position, self.parse_attribute(f64)
        return number.value if isinstance(number, FloatAttr) else self.fail("expected floating point literal", start)

    def parse_symbol_name(self) -> str:
        """`@name`, without the `@`."""
        return self._reader.read("symbol").value

    def parse_optional_symbol_name(self) -> str | None:
        """`parse_symbol_name`, or `None`."""
        return self._optional("symbol", self.parse_symbol_name)

    def parse_dimensions(self) -> list[int | None]:
        """`4x?x`, with `None` for each `?`."""
        return self._reader.read("dimensions")

    def parse_type(self) -> Type:
        """Any type, or an alias of one."""
        return self._reader.read("type")

    def parse_optional_type(self) -> Type | None:
        """`parse_type`, or `None`."""
        return self._optional("type", self.parse_type)

    def parse_types(self) -> list[Type]:
        """Any number of types, with commas between them."""
        return self._optional("type", lambda: self.parse_list(self.parse_type)) or []

    def parse_colon_type(self) -> Type:
        """`: type`."""
        self.expect(":")
        return self.parse_type()

    def parse_arrow_types(self) -> list[Type]:
        """`-> type` or `-> (types)`."""
        self.expect("->")
        return self.parse_list(self.parse_type, "()") if self.at("(") else [self.parse_type()]

    def parse_optional_arrow_types(self) -> list[Type]:
        """`parse_arrow_types`, or an empty list."""
        return self.parse_arrow_types() if self.at("->") else []

    def parse_attribute(self, type: Type | None = None) -> Attribute:
        """With a `type`, none follows the attribute in the text."""
        return self._reader.read("attribute") if type is None else self._reader.typed_attribute(type)

    def parse_optional_attribute(self, type: Type | None = None) -> Attribute | None:
        """`parse_attribute`, or `None`."""
        return self._optional("attribute", lambda: self.parse_attribute(type))

    def parse_instance(self, cls: type[_Part]) -> _Part:
        """A type or an attribute of the class `cls`. A dialect's may go without its name."""
        start, is_type = self.position, issubclass(cls, Type)
        if definition := getattr(cls, "_definition", None):
            found = self._reader.stripped(definition.full_name, is_type)
        else:
            found = self.parse_type() if is_type else self.parse_attribute()
        return found if isinstance(found, cls) else self.fail(f"expected {cls.__name__}, but got {found}", start)

    def parse_optional_attr_dict(self, *, keyword: bool = False) -> dict[str, Attribute]:
        """`{name = value, ...}`, after the word `attributes` if `keyword`."""
        is_present = self.eat("attributes") if keyword else self.at("{")
        return dict(self._reader.read("dictionary")) if is_present else {}

    def parse_operand(self) -> UnresolvedOperand:
        """`%name` or `%name#1`, which `resolve` turns into a value."""
        return UnresolvedOperand(self._reader, self._reader.read("operand"))

    def parse_optional_operand(self) -> UnresolvedOperand | None:
        """`parse_operand`, or `None`."""
        return self._optional("operand", self.parse_operand)

    def parse_operands(self, brackets: str = "") -> list[UnresolvedOperand]:
        """Any number of operands, with commas between them."""
        return self.parse_list(self.parse_operand, brackets) if brackets or self._reader.sees("operand") else []

    def resolve(self, operand: UnresolvedOperand, type: Type) -> ResolvedOperand:
        """The value that `operand` names, which must have this type."""
        ticket = self._reader.resolve(UnresolvedOperand._ticket_of(operand, self._reader), type)
        return ResolvedOperand(self._reader, ticket, type)

    def resolve_all(self, operands: Sequence[UnresolvedOperand], types: Type | Sequence[Type]) -> list[ResolvedOperand]:
        """`types` has a type for each operand, or is the type of all."""
        each = [types] * len(operands) if isinstance(types, Type) else types
        if len(each) != len(operands):
            self.fail(f"{len(operands)} operands present, but expected {len(each)}")
        return list(map(self.resolve, operands, each))

    def parse_affine_map_of_operands(self) -> tuple[AffineMapAttr, list[ResolvedOperand]]:
        """`[%i + 1, symbol(%n)]`, as a map and its operands of the type `index`: the dimensions, then the symbols."""
        map, tickets = self._reader.affine_map()
        return map, [ResolvedOperand(self._reader, ticket, index) for ticket in tickets]

    def parse_argument(self, *, typed: bool = True, attributes: bool = False) -> ParsedArgument:
        """`%name: type {attributes} loc(...)`, for `parse_region`."""
        ticket, type, entries = self._reader.argument(typed, attributes)
        return ParsedArgument(self._reader, ticket, type, dict(entries))

    def parse_optional_argument(self, *, typed: bool = True, attributes: bool = False) -> ParsedArgument | None:
        """`parse_argument`, or `None`."""
        return self._optional("operand", lambda: self.parse_argument(typed=typed, attributes=attributes))

    def parse_optional_location(self, argument: ParsedArgument | None = None) -> Location | None:
        """`loc(...)`, which becomes the location of `argument`, if there is one.

        Only an argument can wait for an alias that is defined further down. The answer is then `UnknownLoc()`.
        """
        ticket = None if argument is None else ParsedArgument._ticket_of(argument, self._reader)
        return self._reader.trailing_location(ticket)

    def parse_assignments(self) -> list[tuple[ParsedArgument, UnresolvedOperand]]:
        """`(%argument = %initial, ...)`. The arguments have no types yet."""

        def assignment() -> tuple[ParsedArgument, UnresolvedOperand]:
            argument = self.parse_argument(typed=False)
            self.expect("=")
            return argument, self.parse_operand()

        return self.parse_list(assignment, "()")

    def parse_region(
        self,
        arguments: Iterable[ParsedArgument] = (),
        *,
        isolated: bool = False,
        terminator: str | type[Operation] | None = None,
    ) -> ParsedRegion:
        """`{...}`, whose entry block has `arguments`.

        An `isolated` region may reuse the names from outside. `terminator` is added if the text has none.
        """
        typed: list[Any] = [(ParsedArgument._ticket_of(it, self._reader), it.type) for it in arguments]
        if any(type is None for _, type in typed):
            raise ArgumentError("each argument of a region needs a type; assign its `type` first")
        name = None if terminator is None else op_name(terminator)
        return ParsedRegion(self._reader, self._reader.region(typed, isolated, name))

    def parse_optional_region(
        self,
        arguments: Iterable[ParsedArgument] = (),
        *,
        isolated: bool = False,
        terminator: str | type[Operation] | None = None,
    ) -> ParsedRegion | None:
        """`parse_region`, or `None`."""
        return self.parse_region(arguments, isolated=isolated, terminator=terminator) if self.at("{") else None

    def empty_region(self) -> ParsedRegion:
        """A region with no blocks, for one that the text leaves out."""
        return ParsedRegion(self._reader, self._reader.read("empty region"))

    def parse_successor(self) -> ParsedSuccessor:
        """`^name`."""
        return ParsedSuccessor(self._reader, self._reader.read("successor"))

    def parse_optional_successor(self) -> ParsedSuccessor | None:
        """`parse_successor`, or `None`."""
        return self._optional("successor", self.parse_successor)

    def parse_successor_with_operands(self) -> tuple[ParsedSuccessor, list[ResolvedOperand]]:
        """`^name` or `^name(%a, %b : i32, f32)`."""
        successor = self.parse_successor()
        if not self.eat("("):
            return successor, []
        operands = self.parse_operands()
        values = self.resolve_all(operands, self.parse_types() if self.eat(":") else [])
        self.expect(")")
        return successor, values

    def _parse_op(self, name: str) -> OperationState:
        reader = self._reader
        values, types, result_types, properties, attributes, regions, blocks = reader.op(name)
        return OperationState(
            [ResolvedOperand(reader, *pair) for pair in zip(values, types, strict=True)],
            result_types,
            properties=dict(properties),
            attributes=dict(attributes),
            regions=[ParsedRegion(reader, ticket) for ticket in regions],
            successors=[ParsedSuccessor(reader, ticket) for ticket in blocks],
        )
