from __future__ import annotations

import argparse
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import mlirite as ml

from .._core.bytecode import MAGIC
from .._inspect import weights
from .inputs import FILE_HELP, add_json_flag, add_load_flag, load_dialects
from .terminal import print_json, print_table

_ROWS_SHOWN = 15


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help=FILE_HELP)
    parser.add_argument("--all", action="store_true", help=f"show more than {_ROWS_SHOWN} rows of each list")
    add_json_flag(parser)
    add_load_flag(parser)


def _report(options: argparse.Namespace) -> dict[str, Any]:
    data = sys.stdin.buffer.read() if options.file == "-" else Path(options.file).read_bytes()
    name = "<stdin>" if options.file == "-" else os.fsencode(options.file).decode(errors="replace")
    dialects = load_dialects(options)
    report: dict[str, Any] = {"file": name, "format": "text", "version": None, "producer": None, "bytes": len(data)}
    if data.startswith(MAGIC):
        reader = ml.BytecodeReader(data, name=name, dialects=dialects)
        module, sections = reader.read(), Counter(reader.section_sizes)
        report |= {"format": "bytecode", "version": reader.version, "producer": reader.producer}
    else:
        module, sections = ml.parse(data, name=name, dialects=dialects), Counter()
    ops = Counter(op.name for op in module.walk())
    by_dialect: Counter[str] = Counter()
    for op_name, count in ops.items():
        by_dialect[op_name.partition(".")[0]] += count
    constants = Counter({weight.name: weight.size for weight in weights(module).values()})
    tables = {"dialects": by_dialect, "ops": ops, "section_bytes": sections, "weight_bytes": constants}
    report |= {"op_count": ops.total(), "symbol_count": len(module.symbols)}
    return report | {key: dict(table.most_common()) for key, table in tables.items()}


def run(options: argparse.Namespace) -> int:
    report = _report(options)
    if options.json:
        print_json(report)
        return 0
    form = report["format"] if report["version"] is None else f"{report['format']}, version {report['version']}"
    summary = [("file", report["file"]), ("format", form), ("producer", report["producer"])]
    summary += [(noun, f"{report[key]:,}") for noun, key in (("bytes", "bytes"), ("symbols", "symbol_count"))]
    print_table([row for row in summary if row[1] is not None])
    headings = {"dialects": "ops by dialect", "ops": "ops", "section_bytes": "bytes by section"}
    for key, heading in (headings | {"weight_bytes": "bytes of constant tensors"}).items():
        rows = list(report[key].items())
        if rows:
            print(f"\n{heading} ({sum(report[key].values()):,})")
            if len(rows) > _ROWS_SHOWN and not options.all:
                rest = rows[_ROWS_SHOWN - 1 :]
                rows[_ROWS_SHOWN - 1 :] = [(f"{len(rest):,} others", sum(count for _, count in rest))]
            print_table(rows, indent=2)
    return 0
