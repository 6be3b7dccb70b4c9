"""What a parser gives for the parts of an op. Each is good only in the hook that read it."""

from __future__ import annotations

from .._errors import ArgumentError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from .._core import Attribute, Type
    from .._core.syntax import Reader


class Part:
    __slots__ = ("_reader", "_ticket")

    def __init__(self, reader: Reader, ticket: int) -> None:
        self._reader, self._ticket = reader, ticket

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    @classmethod
    def _ticket_of(cls, part: object, reader: Reader) -> int:
        if not isinstance(part, cls):
            needs_type = cls is ResolvedOperand and isinstance(part, UnresolvedOperand)
            hint = "; give it a type with parser.resolve()" if needs_type else ""
            raise TypeError(f"expected {cls.__name__}, not {type(part).__name__}{hint}")
        if part._reader is not reader:
            raise ArgumentError(f"the {cls.__name__} comes from another call of a hook")
        return part._ticket


class TextPosition(Part):
    """A place in the text, for an error."""

    __slots__ = ()


class UnresolvedOperand(Part):
    """A name such as `%x`. `Parser.resolve` finds its value."""

    __slots__ = ()


class ResolvedOperand(Part):
    """A value for the op to use. It may be defined further down."""

    __slots__ = ("type",)

    def __init__(self, reader: Reader, ticket: int, type: Type) -> None:
        super().__init__(reader, ticket)
        self.type = type
        """The type that it was resolved with."""


class ParsedArgument(Part):
    """An argument of a region that is yet to be read. Assign its `type` if the text gave none."""

    __slots__ = ("attributes", "type")

    def __init__(self, reader: Reader, ticket: int, type: Type | None, attributes: dict[str, Attribute]) -> None:
        super().__init__(reader, ticket)
        self.type = type
        """`None` if the text gave none."""
        self.attributes = attributes
        """Those in the braces after it."""


class ParsedRegion(Part):
    """A region, which the op must get."""

    __slots__ = ()


class ParsedSuccessor(Part):
    """A block that the op branches to."""

    __slots__ = ()


class OperationState:
    """What an op's `parse` hook returns.

    An item of `operands` or `result_types` may be a list or `None`. With one item for each field of the op, segment
    sizes are filled in. Without `result_types` they are inferred. Properties convert as in `Builder.create`.
    """

    __slots__ = ("attributes", "operands", "properties", "regions", "result_types", "successors")

    def __init__(
        self,
        operands: Iterable[ResolvedOperand | Sequence[ResolvedOperand] | None] = (),
        result_types: Iterable[Type | Sequence[Type] | None] | None = None,
        *,
        properties: Mapping[str, object] | None = None,
        attributes: Mapping[str, object] | None = None,
        regions: Iterable[ParsedRegion] = (),
        successors: Iterable[ParsedSuccessor] = (),
    ) -> None:
        self.operands = list(operands)
        """From `Parser.resolve`."""
        self.result_types = None if result_types is None else list(result_types)
        """`None` to have them inferred."""
        self.properties = dict(properties or {})
        """The inherent attributes."""
        self.attributes = dict(attributes or {})
        """The discardable attributes."""
        self.regions = list(regions)
        """From `Parser.parse_region`."""
        self.successors = list(successors)
        """From `Parser.parse_successor`."""

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name in self.__slots__ if (value := getattr(self, name)))
        return f"OperationState({', '.join(given)})"
