"""Turns the constraints of a schema into IRDL's. What IRDL cannot say is widened, so that it still fits."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import mlirite as ml

_FLOATS = (
    "f4E2M1FN f6E2M3FN f6E3M2FN f8E3M4 f8E4M3 f8E4M3B11FNUZ f8E4M3FN f8E4M3FNUZ f8E5M2 f8E5M2FNUZ f8E8M0FNU "
    "bf16 f16 tf32 f32 f64 f80 f128"
)
_FLOAT_NAMES = {name.upper(): name for name in _FLOATS.split()}
_PREFIXES = {"signless": "i", "signed": "si", "unsigned": "ui"}
_LOCATIONS = ("unknown_loc", "file_line_range", "name_loc", "call_site_loc", "fused_loc")
# The builtin definitions that each kind of constraint admits instances of.
_TYPE_BASES = {"integer": ("integer",), "function": ("function",), "complex": ("complex",), "tuple": ("tuple",)}
_ATTRIBUTE_BASES = {
    **{name: (name,) for name in ("integer", "float", "string", "array", "dictionary", "symbol_ref", "dense_array")},
    **{name: (name,) for name in ("affine_map", "integer_set", "opaque", "unit")},
    "dense": ("dense_int_or_fp_elements", "dense_string_elements"),
    "enum": ("integer",),
    "location": _LOCATIONS,
}
# With these, a constraint asks for nothing but its base.
_UNCONSTRAINED: tuple[object, ...] = (None, "any", {}, {"flat": False})
_LARGEST_LISTED_FLAGS = 15


class Node(NamedTuple):
    """One constraint op. Each use of a node is an op of its own, except that all uses of a `variable` share one."""

    op: str
    argument: str = ""
    parts: tuple[Node, ...] = ()


ANY = Node("any")


def _leads(node: Node) -> Iterable[Node]:
    """The nodes that MLIR looks at to tell the alternatives of an `any_of` apart."""
    if node.op not in ("any_of", "all_of", "variable"):
        return [node]
    return [lead for part in (node.parts if node.op == "any_of" else node.parts[:1]) for lead in _leads(part)]


def all_of(parts: Iterable[Node]) -> Node:
    telling = tuple(dict.fromkeys(part for part in parts if part != ANY))
    return Node("all_of", parts=telling) if len(telling) > 1 else next(iter(telling), ANY)


def _exact(constraint: Any) -> str | None:
    """The builtin type that is the only one to fit."""
    match constraint:
        case "index" | "none":
            return str(constraint)
        case {"integer": {"width": int(width), "signedness": str(signedness)}}:
            return f"{_PREFIXES[signedness]}{width}"
        case {"float": str(name)}:
            return _FLOAT_NAMES[name]
        case {"described": {"inner": inner}}:
            return _exact(inner)
        case {"complex": part} if inner := _exact(part):
            return f"complex<{inner}>"
        case {"tuple": [*parts]} if all(elements := [_exact(part) or "" for part in parts]):
            return f"tuple<{', '.join(elements)}>"
        case {"plain_shaped": {"kind": kind, "shape": shape, "element": part}} if inner := _exact(part):
            sizes = "".join("?x" if size < 0 else f"{size}x" for size in shape)
            return f"{kind.removeprefix('ranked_')}<{sizes}{inner}>"
    return None


def _literal(literal: Any) -> str | None:
    """The text of a builtin attribute."""
    match literal:
        case "unit":
            return "unit"
        case {"integer": {"width": width, "value": value}}:
            return f"{value} : i{width}"
        case {"typed_integer": {"ty": ty, "value": value}}:
            return str(ml.IntegerAttr(value, ml.parse_type(_exact(ty) or "")))
        case {"float": {"format": name, "f64_bits": bits}}:
            return str(ml.FloatAttr(struct.unpack("<d", struct.pack("<Q", bits))[0], ml.FloatType(_FLOAT_NAMES[name])))
        case {"string": text}:
            return str(ml.StringAttr(text))
        case {"type": ty}:
            return _exact(ty)
        case {"array": items} if all(texts := [_literal(item) or "" for item in items]):
            return f"[{', '.join(texts)}]"
        case {"dense_array": {"width": width, "values": values}}:
            return str(ml.DenseArrayAttr(values, ml.IntegerType(width)))
    return None


def _enum_values(enum: Any) -> list[int] | None:
    values = sorted({value for _, value in enum["cases"]})
    if "separator" not in enum:
        return values
    mask = reduce(or_, values, 0)
    return [value for value in range(mask + 1) if value | mask == mask] if mask <= _LARGEST_LISTED_FLAGS else None


class Translator:
    """Translates the constraints of one field. `symbols` has a reference to each exported `!type` and `#attribute`."""

    def __init__(self, symbols: Mapping[str, str]) -> None:
        self._symbols = symbols
        self.is_exact = True
        """Whether nothing had to be widened."""

    def _widened(self, node: Node = ANY) -> Node:
        self.is_exact = False
        return node

    def _any_of(self, alternatives: Iterable[Node]) -> Node:
        parts = tuple(dict.fromkeys(alternatives))
        if len(parts) == 1 or ANY in parts:
            return ANY if ANY in parts else parts[0]
        leads = [{(lead.op, lead.argument) for lead in _leads(part)} for part in parts]
        parametric = [argument for lead in leads for op, argument in lead if op == "parametric"]
        if any(("any", "") in lead for lead in leads):
            return self._widened()
        if len(parametric) > len(set(parametric)):
            loose = (lead for part in parts for lead in _leads(part))
            return self._widened(
                self._any_of(Node("base", it.argument) if it.op == "parametric" else it for it in loose)
            )
        return Node("any_of", parts=parts)

    def _one_of(self, texts: Iterable[str]) -> Node:
        return self._any_of(Node("is", text) for text in texts)

    def _builtin(self, sigil: str, names: Iterable[str], detail: object) -> Node:
        node = self._any_of(Node("base", f'"{sigil}builtin.{name}"') for name in names)
        return node if detail in _UNCONSTRAINED else self._widened(node)

    def _instance(self, name: str, parameters: list[Any] | None) -> Node:
        if name not in self._symbols:
            return self._widened()
        parts = tuple(map(self.attribute, parameters or ()))
        return (
            Node("parametric", self._symbols[name], parts) if set(parts) - {ANY} else Node("base", self._symbols[name])
        )

    def _shared(self, constraint: Any, translate: Callable[[Any], Node]) -> Node:
        match constraint:
            case "any":
                return ANY
            case {"described": {"inner": inner}}:
                return translate(inner)
            case {"variable": {"name": name, "inner": inner}}:
                return Node("variable", name, (translate(inner),))
            case {"any_of": parts}:
                return self._any_of(map(translate, parts))
            case {"all_of": parts}:
                return all_of(map(translate, parts))
        return self._widened()

    def type(self, constraint: Any) -> Node:
        if text := _exact(constraint):
            return Node("is", text)
        match constraint:
            case {"integer": {"width": int(width)}}:
                return self._one_of(f"{prefix}{width}" for prefix in _PREFIXES.values())
            case {"float": None}:
                return self._one_of(_FLOAT_NAMES.values())
            case {"shaped": {"kinds": kinds, "element": element}}:
                return self._builtin("!", (kind.removeprefix("ranked_") for kind in kinds), element)
            case {"plain_shaped": {"kind": kind}}:
                return self._builtin("!", [kind.removeprefix("ranked_")], constraint)
            case {"dialect": {"name": name} as instance}:
                return self._instance(f"!{name}", instance.get("parameters"))
        tag, detail = _tagged(constraint)
        return (
            self._builtin("!", _TYPE_BASES[tag], detail) if tag in _TYPE_BASES else self._shared(constraint, self.type)
        )

    def attribute(self, constraint: Any) -> Node:
        match constraint:
            case {"type": "any"}:
                return Node("base", '"#builtin.type"')
            case {"type": ty}:
                return self.type(ty)
            case {"integer": ty} if _exact(ty) == "i1":
                return self._one_of(["false", "true"])
            case {"enum": enum} if values := _enum_values(enum):
                return self._one_of(f"{value} : i{enum['width']}" for value in values)
            case {"dialect": str(name)}:
                return self._instance(f"#{name}", None)
            case {"parametric": {"name": name, "parameters": parameters}}:
                return self._instance(f"#{name}", parameters)
            case {"is": {"dialect": {"name": name, "parameters": parameters}}}:
                return self._instance(f"#{name}", [{"is": parameter} for parameter in parameters])
            case {"is": literal} if text := _literal(literal):
                return Node("is", text)
            case {"is": {"type": ty}}:
                return self.type(ty)
        tag, detail = _tagged(constraint)
        if tag in _ATTRIBUTE_BASES:
            return self._builtin("#", _ATTRIBUTE_BASES[tag], detail)
        return self._shared(constraint, self.attribute)


def _tagged(constraint: Any) -> tuple[str, object]:
    return next(iter(constraint.items())) if isinstance(constraint, dict) else (constraint, None)
