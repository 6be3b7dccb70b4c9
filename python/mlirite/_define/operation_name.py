"""All that a context knows about one kind of op."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import total_ordering
from typing import Any, TypeVar

from .. import _core
from .._arguments import expect
from .._attributes import StringAttr
from .._core.rewrite import Pattern
from .._errors import ArgumentError, DefinitionError
from .._syntax import OperationState, Parser, Printer
from ..traits import Trait
from .definitions import OpDefinition
from .dialect import Dialect
from .interface import IMPLYING_RULES, Interface, asked_interfaces, is_interface
from .lookup import definition_in, definition_of, dialect_named

_Interface = TypeVar("_Interface", bound=Interface)


@total_ordering
class OperationName:
    """The name of an op, registered or not, in `context` or the default one. `op.info` is one."""

    __slots__ = ("_context", "_definition", "_name")

    def __init__(self, name: str, context: _core.Context | None = None) -> None:
        if not isinstance(name, str) or not isinstance(context, _core.Context | None):
            raise TypeError("OperationName takes a string and a Context")
        self._name, self._context = name, context or _core.Context._default()
        found = definition_in(self._context, "", name)
        self._definition: OpDefinition | None = found if isinstance(found, OpDefinition) else None

    def __str__(self) -> str:
        return self._name

    def __repr__(self) -> str:
        return f"<OperationName {self._name}{'' if self._definition else ', unregistered'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OperationName) and (self._name, self._definition) == (other._name, other._definition)

    def __lt__(self, other: OperationName) -> bool:
        if not isinstance(other, OperationName):
            return NotImplemented
        return (self._name, self.type_id or 0) < (other._name, other.type_id or 0)

    def __hash__(self) -> int:
        return hash(self._name)

    @property
    def name(self) -> str:
        """With the dialect's prefix, as in `arith.addi`."""
        return self._name

    @property
    def identifier(self) -> StringAttr:
        """The name as an attribute."""
        return StringAttr(self._name)

    @property
    def namespace(self) -> str:
        """What stands before the first dot."""
        return self._name.partition(".")[0]

    @property
    def short_name(self) -> str:
        """What stands after the first dot."""
        return self._name.partition(".")[2]

    @property
    def context(self) -> _core.Context:
        """Where the name was looked up."""
        return self._context

    @property
    def dialect(self) -> Dialect | None:
        """`None` if the dialect is unregistered."""
        return self._definition.dialect if self._definition else dialect_named(self._context, self.namespace)

    @property
    def definition(self) -> OpDefinition | None:
        """`None` if the op is unregistered."""
        return self._definition

    @property
    def type_id(self) -> int | None:
        """A number that no other definition has; `None` if the op is unregistered."""
        return self._definition.type_id if self._definition else None

    @property
    def is_registered(self) -> bool:
        """Whether the context has a definition of the op."""
        return self._definition is not None

    @property
    def registered_info(self) -> OperationName | None:
        """This name if the op is registered, and otherwise `None`."""
        return self if self._definition else None

    def has_trait(self, trait: Trait | type[Trait]) -> bool:
        """A class of traits, such as `HasParent`, stands for any of its instances."""
        if not (isinstance(trait, Trait) or (isinstance(trait, type) and issubclass(trait, Trait))):
            raise TypeError(f"expected a trait, not {trait!r}")
        if self._definition is None:
            return False
        if isinstance(trait, type):
            return any(isinstance(own, trait) for own in self._definition._traits)
        if trait._name:
            return set(self._definition._compiled().traits()).issuperset(trait._flags)
        return trait in self._definition._traits

    def might_have_trait(self, trait: Trait | type[Trait]) -> bool:
        """Like `has_trait`, but true of an unregistered op."""
        return self.has_trait(trait) or self._definition is None

    def _implementations(self, interface: type[_Interface]) -> list[Any]:
        """Best first. `None` stands for a promise."""
        if not is_interface(interface):
            raise TypeError(f"expected a subclass of Interface, not {interface!r}")
        if self._definition is None:
            return []
        attached = self._context._interfaces.get(self._definition, {})
        implied = [it for rule in IMPLYING_RULES for it in rule(self)]
        own = (*attached.values(), *self._definition._interfaces, self._definition._cls, *implied)
        promises = [None for promised, found in attached.items() if not found and issubclass(promised, interface)]
        return [it for it in own if it and issubclass(it, interface)] + promises

    def interface(self, interface: type[_Interface]) -> type[_Interface] | None:
        """The class that implements `interface` for this op. Call it with an op to use it."""
        found = self._implementations(interface)
        if found and found[0] is None:
            raise DefinitionError(f"{interface.__name__} was promised for '{self._name}', but never attached")
        return found[0] if found else None

    def has_interface(self, interface: type[Interface]) -> bool:
        """Whether the op has an implementation of `interface`."""
        return self.interface(interface) is not None

    def might_have_interface(self, interface: type[Interface]) -> bool:
        """Like `has_interface`, but true of an unregistered op."""
        return self.promises_or_has_interface(interface) or self._definition is None

    def promises_or_has_interface(self, interface: type[Interface]) -> bool:
        """Like `has_interface`, but also true of one that was only promised."""
        return bool(self._implementations(interface))

    def _attached(self, interface: type[Interface]) -> dict[type[Interface], type[Interface] | None]:
        self._implementations(interface)
        if self._definition is None:
            raise DefinitionError(f"'{self._name}' is not registered, so it cannot have {interface.__name__}")
        return self._context._interfaces.setdefault(self._definition, {})  # type: ignore[no-any-return]

    def attach_interface(self, interface: type[_Interface], implementation: type[_Interface]) -> None:
        """Gives the op an implementation in this context only, in place of any that it had."""
        attached = self._attached(interface)
        if not (is_interface(implementation) and issubclass(implementation, interface)):
            raise DefinitionError(f"{implementation!r} is not a subclass of {interface.__name__}")
        if issubclass(implementation, _core.Operation):
            raise DefinitionError(f"{implementation.__name__} is an op class, so it serves only its own ops")
        attached[interface] = implementation
        for name in asked_interfaces(implementation):
            self._context._ask_python(self._name, name)

    def promise_interface(self, interface: type[Interface]) -> None:
        """Makes using `interface` an error until it is attached."""
        self._attached(interface).setdefault(interface, None)

    def _registered(self) -> Any:
        if self._definition is None:
            raise ArgumentError(f"'{self._name}' is not a registered op")
        return self._definition._compiled()

    def _own(self, op: _core.Operation) -> _core.Operation:
        expect(op, _core.Operation)
        if op.info != self:
            raise ArgumentError(f"the op is not a '{self._name}' of this definition, but {op!r}")
        return op

    def fold(self, op: _core.Operation, constants: Iterable[_core.Attribute | None]) -> Any:
        """What `op` folds to if its operands are `constants`, which is not applied.

        That is `None`, a value or an attribute, a tuple of those for several results, or `op` if it changed in place.
        """
        return _core.define.fold(self._own(op), list(constants))

    @property
    def canonicalization_patterns(self) -> Sequence[Pattern]:
        """The `Pattern`s that `canonicalize` tries on the op."""
        if self._definition is None:
            return ()
        return tuple(self._definition._patterns or self._registered().native_patterns())

    def parse(self, parser: Parser) -> OperationState:
        """Reads what follows the op's name in custom form, and gives its `OperationState`."""
        self._registered()
        expect(parser, Parser)
        return parser._parse_op(self.name)

    def print(self, op: _core.Operation, printer: Printer) -> None:
        """Writes `op`, from its name on. The name has no prefix if its dialect is the region's default."""
        expect(printer, Printer)
        printer._print_op(self._own(op))

    def verify(self, op: _core.Operation) -> None:
        """The checks that come before those of the ops inside."""
        _core.define.verify_alone(self._own(op), False)

    def verify_regions(self, op: _core.Operation) -> None:
        """The checks that come after those of the ops inside. They count on `verify`, so that runs first."""
        _core.define.verify_alone(self._own(op), True)

    @property
    def attribute_names(self) -> tuple[str, ...]:
        """The names of the op's properties, sorted."""
        return tuple(self._registered().property_names()) if self._definition else ()

    def with_defaults(self, attrs: Mapping[str, object] | None = None) -> dict[str, _core.Attribute]:
        """`attrs` as attributes, together with the default of each property that is not among them."""
        if self._definition is None:
            return {name: _core.to_attribute(value) for name, value in (attrs or {}).items()}
        return self._registered().with_defaults(self._context, dict(attrs or {}))  # type: ignore[no-any-return]

    def verify_properties(self, attrs: Mapping[str, object]) -> None:
        """Raises `VerifyError` if one of `attrs` has the name of a property and does not fit it."""
        if self._definition is not None:
            self._registered().verify_properties(self._context, dict(attrs))


def info_of(op: _core.Operation) -> OperationName:
    info = OperationName.__new__(OperationName)
    info._name, info._context, info._definition = op.name, op.context, definition_of(op)
    return info


def lookup_op(context: _core.Context, key: object) -> OperationName | None:
    found = definition_in(context, "", key)
    return OperationName(found.full_name, context) if isinstance(found, OpDefinition) else None
