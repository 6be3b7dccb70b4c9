"""`mlirite import-ods`: a dialect's TableGen definitions as a Python module."""

from __future__ import annotations

import argparse
import ast
import json
import re
import sys
from pathlib import Path

from .._core import replace_file
from .._errors import DefinitionError, Error
from .module import Imported, dialect_names, import_dialect
from .records import Dump
from .scope import Options

_HOW_TO_DUMP = "make one with `llvm-tblgen --dump-json -I INCLUDE_DIR Ops.td -o ops.json`"


class _BadInput(Exception):
    """Says what to change about the command line or the dump."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dumps", nargs="+", metavar="JSON", help="output of llvm-tblgen --dump-json; - for stdin")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE.py", help="where to write (default: stdout)")
    parser.add_argument("--dialect", metavar="NAME", help="which dialect, if the dumps have ops of several")


def run(arguments: argparse.Namespace) -> int:
    try:
        dumps = [_read(name) for name in arguments.dumps]
        imported = _import_checked(dumps, _choose(dumps, arguments.dialect))
        if arguments.output:
            replace_file(arguments.output, imported.source.encode())
        else:
            sys.stdout.buffer.write(imported.source.encode())
    except (_BadInput, OSError, Error) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except (KeyError, TypeError, AttributeError) as error:
        print(f"error: the dump is incomplete, or not from MLIR's ODS ({error!r}); {_HOW_TO_DUMP}", file=sys.stderr)
        return 1
    if imported.left_out:
        print("Left out, since they need C++:", file=sys.stderr)
    for name, parts in imported.left_out.items():
        print(f"  {name}: {'; '.join(parts)}", file=sys.stderr)
    return 0


def _read(name: str) -> Dump:
    data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    try:
        entries = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise _BadInput(f"{name} is not a JSON dump ({error}); {_HOW_TO_DUMP}") from None
    if not (isinstance(entries, dict) and "!instanceof" in entries):
        raise _BadInput(f"{name} is JSON, but not a dump of TableGen records; {_HOW_TO_DUMP}")
    return Dump(entries)


def _choose(dumps: list[Dump], wanted: str | None) -> str:
    names = dialect_names(dumps)
    if not names:
        raise _BadInput("the dump defines no ops, types or attributes; dump the file that has the dialect's ops")
    if wanted in names or (wanted is None and len(names) == 1):
        return wanted or names[0]
    problem = f"the dump has no dialect '{wanted}'" if wanted else "the dump has several dialects"
    raise _BadInput(f"{problem}; pass --dialect with one of: {', '.join(names)}")


def _import_checked(dumps: list[Dump], dialect: str) -> Imported:
    """Does without each format that mlirite refuses."""
    refused: dict[str, str] = {}
    while True:
        imported = import_dialect(dumps, dialect, Options(), refused)
        found = _refused_formats(imported.source)
        if found.keys() <= refused.keys():
            return imported
        refused |= found


def _refused_formats(source: str) -> dict[str, str]:
    """Runs `source` a statement at a time, so that one run finds the mistakes of all its ops."""
    names: dict[str, object] = {"__name__": "imported"}
    refused = {}
    for statement in ast.parse(source).body:
        try:
            exec(compile(ast.Module([statement], []), "<imported dialect>", "exec", dont_inherit=True), names)
        except DefinitionError as error:
            if not (mistake := re.search(r"syntax of '(.+?)': (.*)", str(error))):
                raise
            refused[mistake[1]] = f"its format ({mistake[2]})"
        except NameError:
            if not refused:
                raise
            break  # It uses a type or an attribute that was refused.
    return refused
