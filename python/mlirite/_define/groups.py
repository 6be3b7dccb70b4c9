"""The value of a variadic field, and assigning to the fields that are operands."""

from __future__ import annotations

from .._core import FieldReader
from .._errors import ArgumentError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from .._core import Operation
    from .fields import Field

_SIZES = "operandSegmentSizes"


class FieldList(list["Any"]):
    """The items that a variadic field had when it was read. Changing it would not change the op, and so is refused."""

    __slots__ = ()

    def _refuse(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError("a field's list cannot be changed in place; assign to the field, or copy it with list()")

    append = extend = insert = remove = pop = clear = reverse = sort = _refuse
    __setitem__ = __delitem__ = __imul__ = _refuse

    def __iadd__(self, items: Any) -> list[Any]:  # type: ignore[override, misc]
        return [*self, *items]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _as_list(field: Field, value: Any) -> list[Any]:
    if field.arity == "variadic":
        return list(value)
    return [] if value is None and field.arity == "optional" else [value]


def assign_operands(op: Operation, fields: list[Field], field: Field, value: object) -> None:
    """Replaces the group `field`, one of `fields`, and keeps the sizes of the groups true."""
    groups = [_as_list(it, FieldReader("operand", it.name).read(op)) for it in fields]
    position, new = fields.index(field), _as_list(field, value)
    is_resized = len(new) != len(groups[position])
    has_sizes = is_resized and _SIZES in op.properties
    if is_resized and (inner_sizes := field.options.get("inner_sizes")):
        raise ArgumentError(f"the length of '{field.attribute}' is tied to '{inner_sizes}'; set that and op.operands")
    if is_resized and not has_sizes and sum(it.arity != "single" for it in fields) > 1:
        raise ArgumentError(f"the length of '{field.attribute}' is tied to that of other groups; set op.operands")
    groups[position] = new
    op.operands = [operand for group in groups for operand in group]
    if has_sizes:
        op.properties[_SIZES] = list(map(len, groups))
