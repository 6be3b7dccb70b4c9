from __future__ import annotations

import argparse

import mlirite as ml

from .._inspect import extract
from .._inspect.versioned import is_versioned
from .inputs import FILE_HELP, add_load_flag, load_dialects, open_module
from .terminal import print_ir


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help=FILE_HELP)
    parser.add_argument("symbols", nargs="+", metavar="symbol", help="a name, or outer::inner")
    parser.add_argument("-o", "--output", metavar="FILE", help="bytecode if it ends in .mlirbc; by default, printed")
    add_load_flag(parser)


def run(options: argparse.Namespace) -> int:
    source = open_module(options.file, load_dialects(options))
    module = extract(source, *options.symbols)
    if any(map(is_versioned, module.body.operations)):
        # Only the module that was read from an artifact knows its version.
        for op in list(source.body.operations)[::-1]:
            op.erase()
        for op in list(module.body.operations):
            ml.Builder.at_end(source.body).clone(op)
        module = source
    if options.output in (None, "-"):
        print_ir(module.to_text())
    else:
        module.save(options.output, compact=module is source)
    return 0
