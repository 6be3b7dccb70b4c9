"""The printer that a `print` hook gets."""

from __future__ import annotations

from .._arguments import expect
from .._core import Attribute, Block, Operation, Region, Type, Value
from .._types import FunctionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import TypeVar

    from .._affine import AffineMapAttr
    from .._core.syntax import Writer

    _Item = TypeVar("_Item")


class Printer:
    """Writes text where its hook starts, and stops working when that returns. It adds no spaces of its own.

    A hook may be called more than once for one thing, and must write the same each time.
    """

    __slots__ = ("_writer",)

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def __repr__(self) -> str:
        return "<Printer>"

    def write(self, *items: object) -> None:
        """Writes each item in its usual way.

        A string goes as it is, a value or a block as its name, and a number without its type. The items of a list
        get commas between them.
        """
        for item in items:
            match item:
                case str():
                    self._writer.write("text", item)
                case Type():
                    self._writer.write("type", item)
                case Attribute():
                    self._writer.write("attribute", item)
                case Value():
                    self._writer.operand(item)
                case Block():
                    self._writer.successor(item)
                case Region():
                    self.print_region(item)
                case bool() | float():
                    self._writer.write("untyped attribute", item)
                case int():
                    self._writer.write("text", format(item, "d"))
                case Operation():
                    self._writer.op(item, "whole")
                case _ if hasattr(item, "__iter__") and not hasattr(item, "keys"):
                    self.print_list(iter(item))
                case _:
                    raise TypeError(f"cannot write {type(item).__name__}")

    def print_list(self, items: Iterable[_Item], print_item: Callable[[_Item], object] | None = None) -> None:
        """The items with commas between them, each as `print_item` or `write` has it."""
        for position, item in enumerate(items):
            if position:
                self.write(", ")
            (print_item or self.write)(item)

    def newline(self) -> None:
        """Starts a line at the current indentation."""
        self._writer.write("newline", None)

    def indent(self) -> None:
        """Moves the lines that follow two columns in, until `dedent` or the end of the hook."""
        self._writer.write("indent", True)

    def dedent(self) -> None:
        """Undoes one `indent`."""
        self._writer.write("indent", False)

    def print_string(self, text: str | bytes) -> None:
        """In quotes, with escapes."""
        self._writer.write("string", text)

    def print_keyword_or_string(self, text: str | bytes) -> None:
        """In quotes only if it has to be."""
        self._writer.write("keyword or string", text)

    def print_symbol_name(self, name: str | bytes) -> None:
        """`@name`."""
        self._writer.write("symbol", name)

    def print_dimensions(self, sizes: Iterable[int | None]) -> None:
        """`4x?x`."""
        for size in sizes:
            self.write("?" if size is None else size, "x")

    def print_attribute(self, attribute: object, *, typed: bool = True) -> None:
        """An attribute, or a Python value as one. Unless it is `typed`, no `: type` follows."""
        self._writer.write("attribute" if typed else "untyped attribute", attribute)

    def print_stripped(self, part: Type | Attribute) -> None:
        """A dialect's type or attribute without its name, as `Parser.parse_instance` reads it."""
        self._writer.write("stripped type" if isinstance(part, Type) else "stripped attribute", part)

    def print_arrow_types(self, types: Iterable[Type]) -> None:
        """` -> type` or ` -> (types)`."""
        match list(types):
            case [only] if not isinstance(only, FunctionType):
                self.write(" -> ", only)
            case several:
                self.write(" -> (", several, ")")

    def print_optional_arrow_types(self, types: Iterable[Type]) -> None:
        """Nothing for no types."""
        if types := list(types):
            self.print_arrow_types(types)

    def print_functional_type(self, op: Operation) -> None:
        """`(operand types) -> result types`."""
        expect(op, Operation)
        self.write(FunctionType([it.type for it in op.operands], [it.type for it in op.results]))

    def print_optional_attr_dict(
        self, source: Operation | Mapping[str, object], *, elide: Iterable[str] = (), keyword: bool = False
    ) -> None:
        """` {name = value, ...}` without the names in `elide`, after the word `attributes` if `keyword`.

        Of an op it has the attributes and the properties, but no segment sizes and no defaults.
        """
        elided = [elide] if isinstance(elide, str) else list(elide)
        if isinstance(source, Operation):
            self._writer.attr_dict(source, elided, keyword)
        elif entries := {name: value for name, value in dict(source).items() if name not in elided}:
            self.write(" attributes " if keyword else " ")
            self.print_attribute(entries)

    def print_argument(self, argument: Value, attributes: Mapping[str, object] | None = None) -> None:
        """`%name: type {attributes}`, and its location if locations are printed."""
        self._writer.argument(argument, dict(attributes or {}))

    def print_optional_location(self, argument: Value) -> None:
        """` loc(...)` of a block's argument, if locations are printed."""
        self._writer.location(argument)

    def print_affine_map_of_operands(self, map: AffineMapAttr, operands: Iterable[Value]) -> None:
        """`[%i + 1, symbol(%n)]`. The operands are the dimensions of `map`, and then its symbols."""
        self._writer.affine_map(map, list(operands))

    def print_region(
        self, region: Region, *, entry_arguments: bool = True, terminator: bool = True, empty_block: bool = False
    ) -> None:
        """`{...}`. The keywords say whether the entry block shows its arguments, its terminator, and that it exists."""
        self._writer.region(region, entry_arguments, terminator, empty_block)

    def print_successor_with_operands(self, block: Block, operands: Iterable[Value]) -> None:
        """`^name` or `^name(%a, %b : i32, f32)`."""
        self.write(block)
        if operands := list(operands):
            self.write("(", operands, " : ", [it.type for it in operands], ")")

    def print_generic(self, op: Operation) -> None:
        """What follows the op's name in generic syntax."""
        self._writer.op(op, "generic")

    def _print_op(self, op: Operation) -> None:
        self._writer.op(op, "from name")
