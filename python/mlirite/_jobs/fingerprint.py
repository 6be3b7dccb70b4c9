"""A digest of what a job does, which is the same in each process that runs the same job.

It follows the user's own code as it is in memory: a function's instructions, its defaults, and the variables, functions
and classes that it names. What is installed counts by its name alone.
"""

from __future__ import annotations

import functools
import itertools
import os
import re
import sys
from collections.abc import Iterator
from hashlib import blake2b
from types import BuiltinMethodType, CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

from .. import _core
from .._core.rewrite import Pattern

_PLAIN = (type(None), bool, float, complex, str, bytes, bytearray, range, type(...))
# A collection that a function only adds to, as to a log, cannot change what the function does.
_ADDING = ("append", "add", "extend")
# What a dialect and its definitions get by chance or on first use, and what Python puts in any class.
_INCIDENTAL = ("_id", "_native", "_carrier", "__dict__", "__weakref__", "__doc__", "__firstlineno__", "__slotnames__")


def fingerprint(*parts: object) -> bytes:
    digest, pending = blake2b(digest_size=16), list(parts)
    # Each object is kept alive, so that its id is not reused.
    seen: dict[int, tuple[int, object]] = {}
    while pending:
        part = pending.pop()
        if type(part) is int:
            digest.update(f"{part:#x};".encode())
        elif type(part) in _PLAIN:
            digest.update(f"{part!r};".encode(errors="backslashreplace"))
            pending += passes_named_in(part).values() if isinstance(part, str) else ()
        elif id(part) in seen and type(part) not in (tuple, frozenset):
            digest.update(f"@{seen[id(part)][0]};".encode())
        else:
            if type(part) not in (tuple, frozenset):
                seen[id(part)] = len(seen), part
            inner = list(_parts_of(part))
            digest.update(f"{type(part).__name__}({len(inner)});".encode())
            pending += inner
    return digest.digest()


def passes_named_in(text: str) -> dict[str, Any]:
    """The registered Python passes that `text` may run if it is a pipeline, but for the bundled ones."""
    passes = sys.modules.get("mlirite._rewrite.passes")
    if passes is None or not passes._registered:
        return {}
    named = {word: passes._registered[word] for word in re.findall(r"[\w.-]+", text) if word in passes._registered}
    return {
        name: it
        for name, it in named.items()
        if name not in passes.BUNDLED or getattr(it.function, "__module__", None) != passes.BUNDLED[name][0]
    }


def _is_installed(module_name: str | None) -> bool:
    if (module_name or "").partition(".")[0] in {*sys.builtin_module_names, "mlirite"}:
        return True
    file = getattr(sys.modules.get(module_name or ""), "__file__", None) or ""
    return file.startswith(os.path.dirname(os.__file__)) or not {"site-packages", "dist-packages"}.isdisjoint(
        file.split(os.sep)
    )


def _parts_of(it: Any) -> Iterator[object]:
    if isinstance(it, list | tuple):
        yield from it
    elif isinstance(it, set | frozenset):
        yield from sorted(map(fingerprint, it))
    elif isinstance(it, CodeType):
        yield from (it.co_code, it.co_exceptiontable, it.co_consts, it.co_names, it.co_varnames)
    elif isinstance(it, FunctionType):
        yield from _parts_of_function(it)
    elif isinstance(it, MethodType):
        yield from (it.__func__, it.__self__)
    elif isinstance(it, BuiltinMethodType):
        yield from (it.__name__, None if it.__name__ in _ADDING else it.__self__)
    elif isinstance(it, functools.partial):
        yield from (it.func, it.args, it.keywords)
    elif isinstance(it, staticmethod | classmethod | property):
        yield it.fget if isinstance(it, property) else it.__func__
    elif isinstance(it, ModuleType):
        yield it.__name__
    elif isinstance(it, type):
        yield from (it.__qualname__,) if _is_installed(it.__module__) else (it.__name__, it.__bases__, _state(it))
    elif isinstance(it, _core.Operation):
        yield it.is_erased or it.to_bytecode(verify=False)
    elif isinstance(it, dict | MappingProxyType):
        yield from it.items()
    else:
        yield type(it)
        yield from _parts_of_object(it)


def _state(it: object) -> list[tuple[str, object]]:
    return [(name, value) for name, value in vars(it).items() if name not in _INCIDENTAL]


def _parts_of_object(it: Any) -> Iterator[object]:
    is_ours = type(it).__module__.startswith("mlirite.") and not isinstance(it, _core._Immutable)
    if hasattr(it, "__wrapped__"):
        yield it.__wrapped__
    elif is_ours and hasattr(it, "__dict__"):
        yield it.name if getattr(it, "_is_bundled", False) else _state(it)
    elif isinstance(it, Pattern):
        import gc

        yield from (repr(it), *gc.get_referents(it))
    else:
        try:
            reduced = it.__reduce_ex__(4)
        except Exception:
            # Such as a lock or an open file.
            return
        yield from [reduced] if isinstance(reduced, str) else (*reduced[1:3], *(list(it or ()) for it in reduced[3:5]))


def _parts_of_function(function: FunctionType) -> Iterator[object]:
    codes = [function.__code__]
    for code in codes:
        codes += (it for it in code.co_consts if isinstance(it, CodeType))
    variables: dict[str, object] = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        try:
            variables[name] = cell.cell_contents
        except ValueError:
            continue
    if _is_installed(function.__globals__.get("__name__")):
        yield from (function.__module__, function.__qualname__, *variables.values())
        return
    yield from (function.__code__, function.__defaults__, function.__kwdefaults__)
    names = list(dict.fromkeys(name for code in codes for name in code.co_names))
    variables = {name: function.__globals__[name] for name in names if name in function.__globals__} | variables
    read = _variables_read(codes)
    values = [value for name, value in variables.items() if name in read or not isinstance(value, list | set)]
    # A module that the function imports itself, or names, gives the members that it names.
    modules = [it for it in (*values, *map(sys.modules.get, _imports(codes))) if isinstance(it, ModuleType)]
    for module in modules:
        members = [] if _is_installed(module.__name__) else [vars(module)[it] for it in names if it in vars(module)]
        modules += (it for it in members if isinstance(it, ModuleType) and it not in modules)
        values += members
    yield from values


def _imports(codes: list[CodeType]) -> list[str]:
    import dis

    return [it.argval for code in codes for it in dis.get_instructions(code) if it.opname == "IMPORT_NAME"]


def _variables_read(codes: list[CodeType]) -> set[str]:
    import dis

    return {
        load.argval
        for code in codes
        for load, following in itertools.pairwise(dis.get_instructions(code))
        if load.opname in ("LOAD_GLOBAL", "LOAD_DEREF", "LOAD_NAME", "LOAD_CLASSDEREF", "LOAD_FROM_DICT_OR_DEREF")
        and not (following.opname in ("LOAD_METHOD", "LOAD_ATTR") and following.argval in _ADDING)
    }
