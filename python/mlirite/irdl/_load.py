"""Makes dialects from an IRDL file."""

from __future__ import annotations

import keyword
import os
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import mlirite as ml
from mlirite.dialects import irdl
from mlirite.dialects.irdl import Variadicity

from .._core.irdl import Rules

_Op = TypeVar("_Op", bound=ml.Operation)
_Member = irdl.OperationOp | irdl.TypeOp | irdl.AttributeOp
_MARKERS = {
    "operand": (ml.Operand, ml.OptionalOperand, ml.VariadicOperand),
    "result": (ml.Result, ml.OptionalResult, ml.VariadicResult),
}
DESCRIPTIONS: WeakKeyDictionary[object, str] = WeakKeyDictionary()
"""The text that each loaded definition came from."""


class _Group(NamedTuple):
    name: str
    arity: Variadicity
    constraint: ml.Value


def load(path: str | os.PathLike[str], *, dialects: Iterable[ml.Dialect] = ()) -> dict[str, ml.Dialect]:
    """The dialects that an IRDL file defines, by name. It may mention the types and attributes of `dialects`."""
    others = tuple(dialects)
    return _define(ml.load(path, context=_context(others)), others)


def parse(source: str | bytes, *, dialects: Iterable[ml.Dialect] = ()) -> dict[str, ml.Dialect]:
    """`load`, from text or bytecode."""
    others = tuple(dialects)
    return _define(ml.parse(source, context=_context(others)), others)


def _context(others: tuple[ml.Dialect, ...]) -> ml.Context:
    # A type of an unknown dialect would be kept as text, and never equal the real one.
    return ml.Context(dialects=others, allow_unregistered_dialects=False)


_parse_once = lru_cache(maxsize=64)(parse)


def _unpickled(source: bytes, others: tuple[ml.Dialect, ...], name: str) -> ml.Dialect:
    return _parse_once(source, dialects=others)[name]


def _define(module: ml.Operation, others: tuple[ml.Dialect, ...]) -> dict[str, ml.Dialect]:
    source = module.to_bytecode()
    defined: dict[str, ml.Dialect] = {}
    members = [op for op in module.walk() if isinstance(op, _Member)]
    rules = dict(zip(members, Rules.compile(module, members), strict=True))
    for description in module.walk(irdl.DialectOp):
        if description.sym_name in ("builtin", *defined):
            raise ml.DefinitionError(f"the dialect '{description.sym_name}' is already defined")
        dialect = defined[description.sym_name] = ml.Dialect(description.sym_name)
        dialect._recipe = (_unpickled, (source, others, dialect.name))
        for member in _children(description):
            if isinstance(member, irdl.OperationOp):
                dialect.register_op(definition := _op(member, dialect, rules[member]))
            elif isinstance(member, irdl.TypeOp):
                dialect.register_type(definition := _parametric(ml.TypeDefinition, member, dialect, rules[member]))
            elif isinstance(member, irdl.AttributeOp):
                dialect.register_attribute(definition := _parametric(ml.AttrDefinition, member, dialect, rules[member]))
            else:
                continue
            DESCRIPTIONS[definition] = member.to_text(local_scope=True, verify=False)
    return defined


def _children(definition: ml.Operation) -> Sequence[ml.Operation]:
    return definition.regions[0].blocks[0].operations


def _child(definition: ml.Operation, kind: type[_Op]) -> _Op | None:
    return next((op for op in _children(definition) if isinstance(op, kind)), None)


def _names(array: ml.ArrayAttr) -> list[str]:
    return [name.value for name in array]


def _python_name(name: str, base: type) -> str:
    return f"{name}_" if hasattr(base, name) or keyword.iskeyword(name) or name.endswith("_") else name


def _add_reader(cls: type, name: str, read: Callable[[Any], object]) -> None:
    """Gives `cls` a property for a part that is not one of its fields."""
    if not name.startswith("_") and not hasattr(cls, name := _python_name(name, cls.__mro__[1])):
        setattr(cls, name, property(read))


def _plain(attribute: ml.Attribute) -> ml.Attribute | ml.Type:
    return attribute.value if isinstance(attribute, ml.TypeAttr) else attribute


def _parametric(kind: Any, member: irdl.TypeOp | irdl.AttributeOp, dialect: ml.Dialect, rules: Rules) -> Any:
    definition = kind(member.sym_name.lstrip("!#"), dialect, rules.verify_parameters)
    parameters = _child(member, irdl.ParametersOp)
    for index, name in enumerate(_names(parameters.names) if parameters else []):
        _add_reader(definition.cls, name, partial(lambda index, instance: _plain(instance.params[index]), index))
    return definition


def _groups(listing: irdl.OperandsOp | irdl.ResultsOp | None) -> list[_Group]:
    if listing is None:
        return []
    arities = (item.value for item in listing.variadicity.value)
    return [_Group(*parts) for parts in zip(_names(listing.names), arities, listing.args, strict=True)]


def _needs_sizes(groups: list[_Group]) -> bool:
    return sum(group.arity != Variadicity.single for group in groups) > 1


def _read_group(side: str, groups: list[_Group], index: int, op: ml.Operation) -> object:
    sizes = op.attributes[f"{side}SegmentSizes"].value
    values = list(getattr(op, f"{side}s"))[sum(sizes[:index]) :][: sizes[index]]
    return values if groups[index].arity == Variadicity.variadic else next(iter(values), None)


def _result_specifier(group: _Group, operands: list[_Group]) -> object:
    """What lets a builder infer the result's type, if the definition settles it."""
    source = group.constraint.owner
    if isinstance(source, irdl.IsOp) and isinstance(source.expected, ml.TypeAttr):
        return ml.result(source.expected.value)
    twins = [it for it in operands if (it.arity, it.constraint) == (Variadicity.single, group.constraint)]
    if twins and group.arity == Variadicity.single and not _needs_sizes(operands):
        return ml.same_type_as(_python_name(twins[0].name, ml.Operation))
    return None


def _op(member: irdl.OperationOp, dialect: ml.Dialect, rules: Rules) -> ml.OpDefinition:
    """In MLIR such an op has no properties, so its attributes and segment sizes stay among the discardable ones."""
    sides = {"operand": _groups(_child(member, irdl.OperandsOp)), "result": _groups(_child(member, irdl.ResultsOp))}
    fields: dict[str, object] = {}
    readers: dict[str, Callable[[Any], object]] = {}
    for side, groups in sides.items():
        if _needs_sizes(groups):
            fields[f"{side}Groups"] = _MARKERS[side][Variadicity.variadic]
            readers |= {it.name: partial(_read_group, side, groups, index) for index, it in enumerate(groups)}
            continue
        for group in groups:
            specifier = _result_specifier(group, sides["operand"]) if side == "result" else None
            fields[_python_name(group.name, ml.Operation)] = (_MARKERS[side][group.arity], specifier)
    regions = [op.output for op in _children(member) if isinstance(op, irdl.RegionOp)]
    listing = _child(member, irdl.RegionsOp)
    names = dict(zip(listing.args, _names(listing.names), strict=True)) if listing else {}
    for index, region in enumerate(regions):
        fields[_python_name(names.get(region, f"unnamedRegion{index}"), ml.Operation)] = ml.Region
    attributes = _child(member, irdl.AttributesOp)
    for name in _names(attributes.attributeValueNames) if attributes else []:
        readers.setdefault(name, partial(lambda name, op: _plain(op.attributes[name]), name))
    definition = ml.OpDefinition(member.sym_name, dialect, rules.verify_op, fields=fields)
    for name, read in readers.items():
        _add_reader(definition.cls, name, read)
    return definition
