"""The Python module for one dialect."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .ops import OpClass, op_blocks, read_op
from .parametrics import Parametrics
from .records import Dump, Record, full_name, marked_name
from .scope import IMPORTED, Options, Scope
from .source import Brackets, call, lines, quoted


@dataclass
class Imported:
    """`left_out` lists, by the name of each op, type and attribute, what of it needs C++."""

    source: str
    left_out: dict[str, list[str]]


def _definitions(dumps: Iterable[Dump]) -> dict[str, Record]:
    records = (it for dump in dumps for it in (*dump.instances("AttrOrTypeDef"), *dump.instances("Op")))
    return {marked_name(it): it for it in records if it.text("opName") or it.text("mnemonic")}


def _dialect_of(record: Record) -> str:
    return full_name(record).partition(".")[0]


def dialect_names(dumps: list[Dump]) -> list[str]:
    """Those with ops; if none has any, those with types or attributes."""
    records = [it for it in _definitions(dumps).values() if _dialect_of(it) != "builtin"]
    return sorted({_dialect_of(it) for it in [it for it in records if it.is_a("Op")] or records})


def import_dialect(
    dumps: list[Dump], dialect: str, options: Options, without: dict[str, str] | None = None
) -> Imported:
    """`without` gives, for each definition whose format is to be left out, the reason."""
    scope = Scope(dialect, options, without or {})
    parametrics = Parametrics(scope)
    scope.class_of = parametrics.class_of
    ops: list[OpClass | None] = []
    for _, record in sorted(_definitions(dumps).items()):
        if _dialect_of(record) == dialect:
            if record.is_a("Op"):
                ops.append(read_op(scope, record))
            else:
                parametrics.class_of(record)
    op_classes = op_blocks(scope, [op for op in ops if op])
    enums = [enum.source() for enum in sorted(scope.enums.values(), key=lambda it: it.name)]
    blocks = [*enums, *parametrics.blocks, scope.constants_source(), *op_classes]
    body = "".join("\n\n" + "\n".join(block) + "\n" for block in blocks if block)
    return Imported("\n".join(_head(scope, body)) + "\n" + body, dict(sorted(scope.left_out.items())))


def _head(scope: Scope, body: str) -> list[str]:
    code = re.sub(r'"[^"\n]*"', "", body)

    def imports(module: str, names: Iterable[str], after: str) -> list[str]:
        used = tuple(name for name in names if re.search(rf"(?<![\w.]){name}[{after}]", code))
        line = f"from {module} import {', '.join(used)}"
        broken = lines(Brackets("(", used), f"from {module} import ")
        return [] if not used else [line] if len(broken) == 1 else broken

    standard = [line for module in ("collections.abc", "enum") for line in imports(module, IMPORTED[module], r"\[)")]
    is_bundled = scope.options.is_bundled
    tool = "scripts/bundle_dialects.py" if is_bundled else "mlirite import-ods"
    cls = "BundledDialect" if is_bundled else "ml.Dialect"
    dialect = call(
        cls,
        quoted(scope.dialect),
        allow_unknown_ops="True",
        allow_unknown_types="True",
        tablegen_layout=None if is_bundled else "True",
    )
    return [
        f'"""The {scope.dialect} dialect, generated from its TableGen signatures by `{tool}`."""',
        "",
        *([*standard, ""] if standard else []),
        *["import mlirite as ml"] * (not is_bundled or "ml." in code),
        *imports("mlirite", ["traits"], "."),
        *["from mlirite._define.dialect import BundledDialect"] * is_bundled,
        *imports("mlirite.constraints", IMPORTED["mlirite.constraints"], "("),
        *imports("mlirite.dialects", sorted(scope.other_dialects), "."),
        "",
        *lines(dialect, f"{scope.variable} = "),
    ]
