"""How types, attributes and modules are pickled. Saved pickles name these functions, so their signatures stay."""

from __future__ import annotations

from . import _core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def reduce_value(value: _core.Type | _core.Attribute) -> tuple[Any, ...]:
    is_type = isinstance(value, _core.Type)
    kind, *parts = value._parts
    if kind == "encoded":
        raise TypeError(f"cannot pickle {value}, which only has a meaning in its file; pickle its module")
    if kind == "dialect":
        return restore_parametric, (is_type, parts[0], value.params, getattr(value, "_dialect", None))
    return restore_value, (is_type, kind, *(bytes(it) if isinstance(it, _core._Bytes) else it for it in parts))


def restore_value(is_type: bool, kind: str, *parts: object) -> object:
    if is_type:
        return _core.make_type(_core.Type, kind, *parts)
    return _core.make_attribute(_core.Attribute, kind, *parts)


def restore_parametric(is_type: bool, name: str, parameters: tuple[object, ...], dialect: object) -> object:
    return _core.make_parametric(_core.Type if is_type else _core.Attribute, name, parameters, dialect)


def reduce_module(module: _core.Module) -> tuple[Any, ...]:
    context = module.context
    return restore_module, (module.to_bytecode(verify=False), context.dialects, context.allow_unregistered_dialects)


def restore_module(bytecode: bytes, dialects: tuple[Any, ...], allow_unregistered_dialects: bool) -> _core.Module:
    if not dialects and allow_unregistered_dialects:
        return _core.parse(bytecode, verify=False)
    context = _core.Context(dialects, allow_unregistered_dialects=allow_unregistered_dialects)
    return _core.parse(bytecode, context=context, verify=False)
