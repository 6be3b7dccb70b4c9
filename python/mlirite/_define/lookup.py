"""Finds dialects and definitions by name: a context's own, the bundled ones, and those of installed packages."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from .. import _core, _installed
from .._errors import DefinitionError
from .definitions import Definition, OpDefinition
from .dialect import Dialect
from .identity import find

_loaded: dict[str, Dialect] = {}


def load_installed(name: str) -> Dialect | None:
    if name in _installed.names() and name not in _loaded:
        from importlib.metadata import entry_points

        entry = entry_points(group=_installed.GROUP)[name]
        dialect = entry.load()
        if not isinstance(dialect, Dialect) or dialect.name != name:
            raise DefinitionError(f"the entry point '{name} = {entry.value}' must be a Dialect({name!r}): {dialect!r}")
        _loaded[name] = dialect
    return _loaded.get(name)


def dialect_named(context: _core.Context, name: str) -> Dialect | None:
    for dialect in context.dialects:
        if dialect.name == name:
            return dialect
    if _core.define.is_bundled(name):
        return import_module(f"mlirite.dialects.{name}")._dialect  # type: ignore[no-any-return]
    return load_installed(name)


def definition_in(context: _core.Context, sigil: str, key: object) -> Any:
    """The definition that `key` means in `context`: a full name, a class, a type id or the definition itself."""
    if isinstance(key, str):
        name = key.removeprefix(sigil)
        dialect = dialect_named(context, name.partition(".")[0])
        return dialect and dialect._definitions.get(sigil + name)
    if isinstance(key, type) and issubclass(key, _core.Operation | _core.Type | _core.Attribute):
        if "_definition" not in vars(key):
            return definition_in(context, sigil, vars(key).get("OPERATION_NAME", ""))
        key = vars(key)["_definition"]
    elif isinstance(key, int):
        key = find(key)
    elif not isinstance(key, Definition):
        raise TypeError(f"expected a name, a class or a type id, not {type(key).__name__}")
    return key if isinstance(key, Definition) and definition_in(context, sigil, key.full_name) is key else None


def definition_of(op: _core.Operation) -> OpDefinition | None:
    """It may be older than the one that the op's context has."""
    own = vars(type(op)).get("_definition")
    return own or (definition_in(op.context, "", op.name) if op.is_registered else None)
