"""Writes dialects as IRDL."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import chain, count
from textwrap import indent
from types import ModuleType
from typing import Any

import mlirite as ml

from .._arguments import expect
from ._constraints import Node, Translator, all_of
from ._load import DESCRIPTIONS

_Definition = ml.OpDefinition | ml.TypeDefinition | ml.AttrDefinition
_NAME = re.compile(r"[a-z0-9]+(_[a-z0-9]+)*_?")
_SEGMENT_SIZES = ("operandSegmentSizes", "resultSegmentSizes")
# The traits that change which IR is valid, and that IRDL has no way to state.
_CHECKED_TRAITS = {
    *("TERMINATOR", "NO_TERMINATOR", "ISOLATED_FROM_ABOVE", "SINGLE_BLOCK", "NO_REGION_ARGUMENTS", "GRAPH_REGIONS"),
    *("SYMBOL", "SYMBOL_TABLE", "FUNCTION_LIKE", "ELEMENTWISE", "SAME_OPERANDS_AND_RESULT_SHAPE"),
    *("SAME_VARIADIC_OPERAND_SIZE", "SAME_VARIADIC_RESULT_SIZE"),
}


class _Body:
    """The ops inside one definition, and how they differ from the original."""

    def __init__(self, symbols: Mapping[str, str]) -> None:
        self.lines: list[str] = []
        self.differences: list[str] = []
        self._symbols = symbols
        self._variables: dict[str, str] = {}
        self._names: set[str] = set()

    def define(self, text: str) -> str:
        self.lines.append(f"%{len(self.lines)} = irdl.{text}")
        return f"%{len(self.lines) - 1}"

    def emit(self, node: Node) -> str:
        if node.op == "variable":
            if node.argument not in self._variables:
                self._variables[node.argument] = self.emit(node.parts[0])
            return self._variables[node.argument]
        parts = ", ".join(map(self.emit, node.parts))
        if node.op in ("any_of", "all_of"):
            return self.define(f"{node.op}({parts})")
        return self.define(f"{node.op} {node.argument}{f'<{parts}>' if node.op == 'parametric' else ''}".rstrip())

    def translate(self, field: Mapping[str, Any], *, is_type: bool) -> Node:
        translator = Translator(self._symbols)
        node = (translator.type if is_type else translator.attribute)(field["constraint"])
        if not translator.is_exact:
            self.differences.append(f"'{field['name']}' accepts more")
        return node

    def label(self, name: str) -> str:
        """`name` in the snake case that IRDL insists on, and unlike the others."""
        words = re.findall("[a-z0-9]+", re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", name).lower())
        stem = "_".join(words if words and words[0][0].isalpha() else ["field", *words])
        label = next(it for it in chain([stem], (f"{stem}_{n}" for n in count(2))) if it not in self._names)
        self._names.add(label)
        return label

    def add_parameters(self, definition: _Definition, schema: Mapping[str, Any]) -> None:
        parameters = schema.get("parameters", [])
        if schema.get("variadic"):
            self.differences.append("it takes no parameters, not any number")
        if "syntax" in schema or definition.parser:
            self.differences.append("its syntax is <a, b>, with each parameter as an attribute")
        self.differences += [
            f"'{it['name']}' is required" for it in parameters if it.get("optional") or "default" in it
        ]
        if entries := [
            f"{self.label(it['name'])}: {self.emit(self.translate(it, is_type=False))}" for it in parameters
        ]:
            self.lines.append(f"irdl.parameters({', '.join(entries)})")

    def add_op(self, schema: Mapping[str, Any]) -> None:
        traits = set(schema.get("traits", "").split(" | "))
        nodes = self._value_nodes(schema, traits)
        lists = []
        for side in ("operands", "results"):
            entries = []
            for group in schema.get(side, []):
                arity = f"{group['arity']} " if "arity" in group else ""
                entries.append(f"{self.label(group['name'])}: {arity}{self.emit(nodes[group['name']])}")
            lists += [f"irdl.{side}({', '.join(entries)})"] if entries else []
        lists += self._attributes(schema) + self._regions(schema)
        self.lines += lists
        self.differences += [
            f"the trait {it.title().replace('_', '')} is lost" for it in sorted(traits & _CHECKED_TRAITS)
        ]
        self.differences += ["it may lie in any op"] if "parents" in schema else []
        self.differences += ["it has no successors"] if "successors" in schema else []

    def _value_nodes(self, schema: Mapping[str, Any], traits: set[str]) -> dict[str, Node]:
        """The constraint of each group. Groups that have one type share a variable."""
        groups = {group["name"]: group for group in schema.get("operands", []) + schema.get("results", [])}
        own = {name: self.translate(group, is_type=True) for name, group in groups.items()}
        ties = [list(groups)] if "SAME_OPERANDS_AND_RESULT_TYPE" in traits else []
        ties += [[it["name"] for it in schema.get("operands", [])]] if "SAME_TYPE_OPERANDS" in traits else []
        for relation in schema.get("type_relations", []):
            ends = [relation["source"], relation["target"]]
            if "summary" in relation and "transform" not in relation and set(ends) <= groups.keys():
                ties.append(ends)
            elif "summary" in relation:
                self.differences.append(f"it is not checked that {relation['summary']}")
        classes = {name: {name} for name in groups}
        for tie in ties:
            classes |= dict.fromkeys(merged := set().union(*(classes[name] for name in tie)), merged)
        nodes = {}
        for name, members in classes.items():
            shared = all_of(own[member] for member in groups if member in members)
            nodes[name] = Node("variable", f"type of {min(members)}", (shared,))
            if groups[name].get("arity") == "variadic" and len(members) == 1 and shared.op not in ("is", "variable"):
                self.differences.append(f"all of '{name}' must have one type")
        return nodes

    def _attributes(self, schema: Mapping[str, Any]) -> list[str]:
        entries = []
        for field in schema.get("properties", []):
            if field["name"] in _SEGMENT_SIZES:
                continue
            if field.get("optional") or "default" in field:
                self.differences.append(f"'{field['name']}' is not checked, since it may be absent")
            else:
                entries.append(f"{ml.StringAttr(field['name'])} = {self.emit(self.translate(field, is_type=False))}")
        return [f"irdl.attributes {{{', '.join(entries)}}}"] if entries else []

    def _regions(self, schema: Mapping[str, Any]) -> list[str]:
        entries = []
        for region in schema.get("regions", []):
            least, most = region.get("min_blocks", 0), region.get("max_blocks")
            if "arity" in region:
                self.differences.append(f"'{region['name']}' must be empty")
                continue
            is_sized = 0 < least == most
            if not is_sized and (least, most) != (0, None):
                self.differences.append(f"'{region['name']}' may have any number of blocks")
            value = self.define(f"region with size {least}" if is_sized else "region")
            entries.append(f"{self.label(region['name'])}: {value}")
        return [f"irdl.regions({', '.join(entries)})"] if entries else []


def _members(dialect: ml.Dialect) -> Iterator[tuple[str, str, _Definition]]:
    """Each definition, with IRDL's word for its kind and its sigil."""
    yield from (("type", "!", it) for it in dialect.types.values())
    yield from (("attribute", "#", it) for it in dialect.attributes.values())
    yield from (("operation", "", it) for it in dialect.ops.values())


def _symbols(dialect: ml.Dialect) -> dict[str, str]:
    """The symbol for each definition that IRDL can name. Ops, types and attributes share one table there."""
    symbols: dict[str, str] = {}
    for _, sigil, definition in sorted(_members(dialect), key=lambda member: member[1]):
        if _NAME.fullmatch(definition.name) and (symbol := f"@{definition.name}") not in symbols.values():
            symbols[sigil + definition.full_name] = symbol
    return symbols


def _describe(
    kind: str, definition: _Definition, symbol: str | None, references: Mapping[str, str]
) -> tuple[str, list[str]]:
    """The text of a definition, and how that differs from it."""
    if definition in DESCRIPTIONS:
        return DESCRIPTIONS[definition].rstrip(), []
    if symbol is None:
        return "", ["it is left out: IRDL takes only lowercase letters, digits and underscores, and each name once"]
    body, schema = _Body(references), definition.schema()
    if isinstance(definition, ml.OpDefinition):
        body.add_op(schema)
    else:
        body.add_parameters(definition, schema)
    if any(getattr(definition, hook, None) for hook in ("verifier", "region_verifier", "symbol_verifier")):
        body.differences.append("its verifier is not run")
    text = "".join(f"  {line}\n" for line in body.lines)
    return f"irdl.{kind} {symbol}" + (f" {{\n{text}}}" if text else ""), body.differences


def _as_dialects(dialects: tuple[ml.Dialect | ModuleType, ...]) -> list[ml.Dialect]:
    found: list[Any] = [getattr(it, "_dialect", it) if isinstance(it, ModuleType) else it for it in dialects]
    for dialect in found:
        if not isinstance(dialect, ml.Dialect):
            raise TypeError(f"expected a Dialect or a module of mlirite.dialects, not {dialect!r}")
    return found


def export(*dialects: ml.Dialect | ModuleType, strict: bool = False) -> str:
    """The IRDL file that describes `dialects`, which may refer to one another.

    A comment marks each place where IRDL cannot say what the definition does. With `strict`, such a place raises
    `DefinitionError`.
    """
    tables = {dialect: _symbols(dialect) for dialect in _as_dialects(dialects)}
    references = {name: f"@{it.name}::{symbol}" for it, table in tables.items() for name, symbol in table.items()}
    lines, losses = [], []
    for dialect, symbols in tables.items():
        if not _NAME.fullmatch(dialect.name):
            raise ml.DefinitionError(f"IRDL cannot name the dialect '{dialect.name}': use lowercase letters and digits")
        lines.append(f"irdl.dialect @{dialect.name} {{")
        for kind, sigil, definition in _members(dialect):
            name = sigil + definition.full_name
            text, differences = _describe(kind, definition, symbols.get(name), references)
            notes = [f"{name}: in IRDL, {' '.join(difference.split())}" for difference in differences]
            lines += [indent(part, "  ") for part in (*(f"// {note}" for note in notes), text) if part]
            losses += notes
        lines.append("}")
    if strict and losses:
        raise ml.DefinitionError(*losses)
    return "".join(f"{line}\n" for line in lines)


def to_generic(module: ml.Operation, *dialects: ml.Dialect | ModuleType) -> str:
    """The text of `module` for a tool that knows `dialects` only from their IRDL.

    It is in generic form, and since an IRDL op has no properties, theirs are written as attributes.
    """
    expect(module, ml.Operation)
    names = {dialect.name for dialect in _as_dialects(dialects)}
    copy = ml.parse(module.to_text(generic=True), verify=False, context=ml.Context())
    for op in copy.walk():
        if op.name.partition(".")[0] in names:
            op.attributes.update(op.properties)
            op.properties.clear()
    return copy.to_text(generic=True, verify=False)
