"""Makes the fields of a class read as values, and gives a type or attribute class its constructor."""

from __future__ import annotations

from enum import Enum

from .. import _core
from .._attributes import UnitAttr
from .._names import snake_case
from .fields import Accessor, Field, item_annotation, union_members
from .groups import FieldList, assign_operands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .definitions import _ParametricDefinition


def python_value(annotation: Any, attribute: Any) -> Any:
    """`attribute` in the form that `annotation` promises."""
    if not isinstance(attribute, _core.Attribute):
        return attribute
    stored: Any = attribute
    if item := item_annotation(annotation):
        return tuple(python_value(item, element) for element in stored)
    cls = (*union_members(annotation), annotation)[0]
    if issubclass(cls, _core.Attribute):
        return stored
    if issubclass(cls, Enum):
        return cls(stored.value % (1 << stored.type.width))
    return stored.value


def read_field(field: Field, attribute: object) -> Any:
    if field.is_unit_flag:
        return attribute is not None
    return field.options.get("default") if attribute is None else python_value(field.annotation, attribute)


def _stored(field: Field, value: object) -> Any:
    """What the extension can turn into an attribute, or `None` for no attribute."""
    if field.is_unit_flag:
        return UnitAttr() if value else None
    return value.value if isinstance(value, Enum) else value


def _install(field: Field, read: Callable[[Any], Any], write: Callable[[Any, Any], None] | None = None) -> None:
    def refuse(_instance: object, _value: object) -> None:
        raise AttributeError(f"{field.owner.__name__}.{field.attribute} cannot be assigned")

    accessor = Accessor(read, write or refuse)
    accessor.field = field
    setattr(field.owner, field.attribute, accessor)


def _install_property(field: Field) -> None:
    def write(op: _core.Operation, value: object) -> None:
        if (stored := _stored(field, value)) is None:
            op.properties.pop(field.name, None)
        else:
            op.properties[field.name] = stored

    _install(field, lambda op: read_field(field, op.properties.get(field.name)), write)


def _install_group(field: Field, of_its_kind: list[Field]) -> None:
    read = _core.FieldReader(field.kind, field.name, field.arity == "single" and len(of_its_kind) == 1).read
    write = (lambda op, value: assign_operands(op, of_its_kind, field, value)) if field.kind == "operand" else None
    _install(field, (lambda op: FieldList(read(op))) if field.arity == "variadic" else read, write)


def _set_attribute(op: _core.Operation, name: str, value: object) -> None:
    """An op's object is only a handle: what is stored on it reaches neither the IR nor other handles."""
    if not name.startswith("_") and not hasattr(getattr(type(op), name, None), "__set__"):
        raise AttributeError(f"'{op.name}' has no field '{name}'; for an attribute, use op.attributes[{name!r}]")
    object.__setattr__(op, name, value)


def _add_snake_case_names(cls: type, fields: list[Field]) -> None:
    for field in fields:
        name = snake_case(field.attribute)
        if name != field.attribute and all(name != other.attribute for other in fields):
            # A base class's accessor for the same field is replaced. Any other member of that name is kept.
            earlier = getattr(cls, name, None)
            if isinstance(earlier, Accessor) or not hasattr(cls, name):
                setattr(cls, name, vars(cls)[field.attribute])


def equip_op(cls: Any, name: str, fields: list[Field]) -> None:
    operands = [field for field in fields if field.kind == "operand"]
    for field in fields:
        if field.kind == "property":
            _install_property(field)
        else:
            _install_group(field, [it for it in fields if it.kind == field.kind])
    _add_snake_case_names(cls, fields)
    if cls.__setattr__ is object.__setattr__:
        cls.__setattr__ = _set_attribute
    cls.OPERATION_NAME = name
    cls.__match_args__ = tuple(field.attribute for field in operands)  # type: ignore[misc]


def _install_parameter(field: Field, position: int) -> None:
    _install(field, lambda instance: read_field(field, instance.params[position]))


def equip_parametric(definition: _ParametricDefinition) -> None:
    cls, fields = definition._cls, definition._fields
    attributes = tuple(field.attribute for field in fields)

    def construct(cls: Any, /, *arguments: object, **keywords: object) -> object:
        if definition._is_variadic and not keywords:
            return definition._compiled().instance(arguments, True)
        if len(arguments) > len(fields):
            raise TypeError(f"{cls.__name__}() takes {len(fields)} arguments, but got {len(arguments)}")
        given = dict(zip(attributes, arguments, strict=False))
        for keyword in keywords:
            if keyword in given or keyword not in attributes:
                problem = "a second value for" if keyword in given else "an unexpected argument"
                raise TypeError(f"{cls.__name__}() got {problem} '{keyword}'")
        given |= keywords
        parameters = [_stored(field, given.get(field.attribute, field.options.get("default"))) for field in fields]
        for field, parameter in zip(fields, parameters, strict=True):
            if parameter is None and field.arity == "single" and not field.is_unit_flag:
                raise TypeError(f"{cls.__name__}() needs a value for '{field.attribute}'")
        return definition._compiled().instance(parameters, True)

    for position, field in enumerate(fields):
        _install_parameter(field, position)
    _add_snake_case_names(cls, fields)
    cls.__new__ = staticmethod(construct)
    cls.__init__ = lambda self, /, *arguments, **keywords: None
    cls.__match_args__ = attributes  # type: ignore[misc]
    cls._dialect = None if definition.dialect._is_bundled else definition.dialect
    cls._full_name, cls._fields, cls.definition = definition.full_name, fields, definition
