"""Layers, read from the name stacks in locations, such as JAX's `jit(apply)/ResNet/Conv_0/add`."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator

import mlirite as ml

from .._arguments import expect

Path = tuple[str, ...]
"""A layer's names, outermost first. A first name of `""` says that they start at the program, and not at a caller."""

_MAX_NAME = 4096
_FEW_ARGUMENTS = 8
_JIT = re.compile(r"(p?jit|xla_call|pmap)\(.*\)", re.DOTALL)
_TRANSFORM = re.compile(r"(?:jvp|transpose|vmap|remat)\((.*)\)", re.DOTALL)
# The scopes that JAX adds for its own control flow, and for the formula of an einsum.
_NO_LAYER = re.compile(
    r"|while|scan|cond|branch_\d+_fun|(closed|core)_call|checkpoint|rematted_computation|custom_[jv][vj]p_call\w*|.*->.*"
)
_POSITIONAL = re.compile(r"args\[\d+\]")
_INPUT_TREE = re.compile(r"(batch|data|examples?|feat(ure)?s?|inputs?|obs(ervations?)?|xs?)[\[.]")
_SUBSCRIPT = re.compile(r"\[['\"]?(.*?)['\"]?\]")


def layer_of(op: ml.Operation) -> str:
    """The layer that the op's location names, such as `ResNet/Conv_0`. It is empty if there is none.

    In a function that JAX calls, it starts at the layer of the call.
    """
    expect(op, ml.Operation)
    return "/".join(plain(path_of(op.location)))


def plain(path: Path) -> Path:
    return path[1:] if path[:1] == ("",) else path


def joined(call: Path, inner: Path) -> Path:
    """The layer of an op in a function that is called in the layer `call`."""
    if inner[:1] != ("",):
        return call + inner
    # Older JAX names a shared function after its first call.
    return inner if inner[1 : 1 + len(plain(call))] == plain(call) else call


def path_of(location: ml.Location) -> Path:
    path: Path = ()
    pending = [location]
    # Locations share their parts, so a small file can hold one that is exponentially large as a tree.
    for _ in range(_MAX_NAME):
        if not pending:
            break
        location = pending.pop()
        if isinstance(location, ml.NameLoc):
            # JAX may put the kind of op in front, as in "add:"("Conv_0/add").
            if (name := location.name).endswith(":"):
                pending.append(location.child)
            else:
                path = joined(path, _stack_path(name))
        elif isinstance(location, ml.CallSiteLoc):
            pending += location.callee, location.caller
        elif isinstance(location, ml.FusedLoc):
            pending += [it for it in location.locations if isinstance(it, ml.NameLoc | ml.CallSiteLoc)][:1]
    return path


@functools.lru_cache(maxsize=1 << 14)
def _stack_path(stack: str) -> Path:
    """The last name of a stack is that of the op."""
    names = list(_split(stack[:_MAX_NAME]))[:-1]
    return ("",) * bool(names and _JIT.fullmatch(names[0])) + _layers(names)


def _layers(names: list[str]) -> Path:
    layers, pending, previous = [], names[::-1], ""
    while pending:
        name = pending.pop()
        if transformed := _TRANSFORM.fullmatch(name):
            pending += list(_split(transformed[1]))[::-1]
            continue
        if not (_JIT.fullmatch(name) or _NO_LAYER.fullmatch(name) or (previous, name) == ("while", "body")):
            layers.append(name)
        previous = name
    return tuple(layers)


def _split(stack: str) -> Iterator[str]:
    start = depth = 0
    for mark in re.finditer(r"[/()\[\]]", stack):
        depth = max(depth + (mark[0] in "([") - (mark[0] in ")]"), 0)
        if mark[0] == "/" and not depth:
            yield stack[start : mark.start()]
            start = mark.end()
    yield stack[start:]


def given_name(location: ml.Location) -> str | None:
    """What a location calls its constant or argument."""
    while isinstance(location, ml.CallSiteLoc | ml.FusedLoc):
        parts = [location.callee] if isinstance(location, ml.CallSiteLoc) else location.locations
        location = next((it for it in parts if isinstance(it, ml.NameLoc | ml.CallSiteLoc)), ml.UnknownLoc())
    if not isinstance(location, ml.NameLoc):
        return None
    # In front of a traceback, a name without a layer is only that of one of JAX's primitives.
    is_traced = isinstance(location.child, ml.NameLoc | ml.CallSiteLoc)
    return None if is_traced and not plain(_stack_path(location.name)) else location.name


def dotted(name: str) -> str:
    """`a.b.c` for `jit(f)/a/b/c` and for `a['b']['c']`."""
    *scopes, last = _split(name[:_MAX_NAME])
    names = (*_layers(scopes), *([] if _JIT.fullmatch(last) else [last]))
    return _SUBSCRIPT.sub(r".\1", ".".join(names)).replace("/", ".")


def parameter_name(argument: ml.Value) -> str | None:
    """The name of an argument that is a leaf of a tree of parameters, such as `params['dense']['kernel']`."""
    name = given_name(argument.location) or ""
    # A positional argument is the input, unless there are many and no others: then they are a flattened tree.
    if _POSITIONAL.fullmatch(name) and isinstance(argument.owner, ml.Block):
        others = argument.owner.arguments
        ends = (given_name(others[at].location) or "" for at in (0, -1))
        return name if len(others) > _FEW_ARGUMENTS and all(map(_POSITIONAL.fullmatch, ends)) else None
    return name if re.search(r"[\[.]", name) and not _INPUT_TREE.match(name) else None
