"""A dialect, and the decorators that add classes to it."""

from __future__ import annotations

import sys

from .. import _core
from .._errors import DefinitionError
from .accessors import equip_op, equip_parametric
from .fields import Field, collect_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    import builtins
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar, dataclass_transform

    from ..traits import Trait
    from .specifiers import prop

    _Op = TypeVar("_Op", bound=_core.Operation)
    _Type = TypeVar("_Type", bound=_core.Type)
    _Attribute = TypeVar("_Attribute", bound=_core.Attribute)
else:
    prop = None

    def dataclass_transform(**options):
        return lambda function: function


# For each list of a schema: what its classes derive from, and what stands before their names in the IR.
_SECTIONS: dict[str, tuple[type, str]] = {
    "ops": (_core.Operation, ""),
    "types": (_core.Type, "!"),
    "attributes": (_core.Attribute, "#"),
}


class Definition:
    """A class, with what its decorator was told."""

    def __init__(
        self, cls: type, section: str, name: str, fields: list[Field], syntax: str | None, traits: list[Trait]
    ) -> None:
        self.cls, self.section, self.name = cls, section, name
        self.fields, self.syntax, self.traits = fields, syntax, traits
        self.base = _SECTIONS[section][0]
        self._schema: dict[str, Any] | None = None

    def schema(self) -> dict[str, Any]:
        from .schema import compile_definition

        self._schema = self._schema or compile_definition(self)
        return self._schema


def _is_name(text: object, punctuation: str) -> bool:
    return (
        isinstance(text, str) and text.isascii() and text.translate({ord(c): "_" for c in punctuation}).isidentifier()
    )


class Dialect:
    """A namespace of ops, types and attributes. Pass it to `parse`, `load` or `Context` in `dialects`.

    With `allow_unknown_ops`, an op of this dialect that it does not define is kept as unregistered.
    """

    def __init__(self, name: str, *, allow_unknown_ops: bool = False) -> None:
        if not _is_name(name, "$"):
            raise DefinitionError(f"{name!r} cannot name a dialect: use ASCII letters, digits and underscores")
        self._name, self._allow_unknown_ops = name, allow_unknown_ops
        self._definitions: dict[str, Definition] = {}
        self._json: str | None = None

    @property
    def name(self) -> str:
        return self._name

    def __repr__(self) -> str:
        return f"Dialect({self._name!r})"

    def op(
        self, name: str, *, traits: Iterable[Trait] = (), syntax: str | None = None
    ) -> Callable[[builtins.type[_Op]], builtins.type[_Op]]:
        """Defines the op `name` by a subclass of `Operation`. `syntax` is an MLIR assembly format."""
        return self._decorator("ops", name, syntax, list(traits))

    @dataclass_transform(eq_default=False, field_specifiers=(prop,))
    def type(self, name: str, *, syntax: str | None = None) -> Callable[[builtins.type[_Type]], builtins.type[_Type]]:
        """Defines the type `name` by a subclass of `Type`. Its fields are its parameters."""
        return self._decorator("types", name, syntax, [])

    @dataclass_transform(eq_default=False, field_specifiers=(prop,))
    def attribute(
        self, name: str, *, syntax: str | None = None
    ) -> Callable[[builtins.type[_Attribute]], builtins.type[_Attribute]]:
        """Defines the attribute `name` by a subclass of `Attribute`. Its fields are its parameters."""
        return self._decorator("attributes", name, syntax, [])

    def _decorator(self, section: str, name: str, syntax: str | None, traits: list[Trait]) -> Callable[[Any], Any]:
        base, sigil = _SECTIONS[section]
        if not _is_name(name, "$."):
            raise DefinitionError(f"{name!r} cannot be a name in the dialect '{self._name}': give an ASCII identifier")
        full_name = f"{self._name}.{name}"

        def define(cls: Any) -> Any:
            if not (isinstance(cls, type) and issubclass(cls, base)):
                raise DefinitionError(f"{getattr(cls, '__name__', cls)} must be a subclass of {base.__name__}")
            if taken := self._definitions.get(sigil + full_name):
                raise DefinitionError(f"{cls.__name__}: '{full_name}' is already defined by {taken.cls.__name__}")
            if earlier := vars(cls).get("OPERATION_NAME") or vars(cls).get("_full_name"):
                raise DefinitionError(f"{cls.__name__} already defines '{earlier}'; define a subclass of it instead")
            fields = collect_fields(cls, base, dict(sys._getframe(1).f_locals))
            definition = Definition(cls, section, full_name, fields, syntax, traits)
            self._adopt(definition)
            self._definitions[sigil + full_name], self._json = definition, None
            return cls

        return define

    def _adopt(self, definition: Definition) -> None:
        definition.schema()
        _equip(definition, self)

    def _schema(self) -> dict[str, Any]:
        schema: dict[str, Any] = {"name": self._name} | (
            {"allows_unknown_ops": True} if self._allow_unknown_ops else {}
        )
        for definition in self._definitions.values():
            schema.setdefault(definition.section, []).append(definition.schema())
        return schema

    def _schema_json(self) -> str:
        import json

        self._json = self._json or json.dumps(self._schema())
        return self._json

    def _classes(self) -> dict[str, builtins.type]:
        """By full name, with `!` before a type's and `#` before an attribute's."""
        return {name: definition.cls for name, definition in self._definitions.items()}


class BundledDialect(Dialect):
    """The extension reads its schema from a snapshot, so its classes are compiled only to write that."""

    def _adopt(self, definition: Definition) -> None:
        _equip(definition, None)
        _core.bind_class(definition.name, definition.cls)


def _equip(definition: Definition, dialect: Dialect | None) -> None:
    if definition.section == "ops":
        equip_op(definition.cls, definition.name, definition.fields)
    else:
        equip_parametric(definition.cls, definition.name, definition.fields, dialect)
