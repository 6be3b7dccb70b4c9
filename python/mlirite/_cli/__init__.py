"""The `mlirite` command. Each subcommand is a module with `add_arguments` and `run`, imported when it is chosen."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
import warnings
from collections.abc import Iterable

import mlirite as ml

from .._arguments import did_you_mean
from .._platform import is_broken_pipe
from .terminal import complain

_INTERRUPTED = 130

# A name, with its module, its summary and an example.
_COMMANDS = {
    "info": (".info", "say what a file holds, and what takes its bytes", "model.mlirbc --json"),
    "show": (".show", "print one symbol, and load no other", "model.mlirbc main"),
    "extract": (".extract", "copy out symbols with all that they refer to", "model.mlirbc encoder -o encoder.mlir"),
    "weights": (".weights", "list, export or replace constant tensors", "model.mlirbc --export weights.safetensors"),
    "graph": (".graph", "draw dataflow or control flow, as DOT or SVG", "model.mlir main -o main.svg"),
    "diff": (".diff", "compare two files by their structure, or by what they compute", "old.mlir new.mlirbc --run"),
    "simplify": (".simplify", "fold and clean up a model, and check the result", "model.jax -o small.jax --check"),
    "run": (".run", "run a function, and sum up its results", "model.mlir -i image.npy -o results.npz"),
    "reduce": (
        ".reduce",
        "shrink a file on which a command fails",
        "big.mlir --test 'mlirite-opt --cse' -o small.mlir",
    ),
    "batch": (".batch", "run passes over many files", "models/ --passes canonicalize,cse --out-dir optimized/"),
    "import-ods": ("mlirite._ods", "turn TableGen's JSON into a Python dialect", "toy.json -o toy.py"),
}


def _parser(chosen: str | None, names: Iterable[str]) -> argparse.ArgumentParser:
    def epilog(name: str) -> str:
        return f"example:\n  mlirite {name} {_COMMANDS[name][2]}"

    style = argparse.RawDescriptionHelpFormatter
    description = "Look into MLIR files, simplify and run them, and process many at once."
    parser = argparse.ArgumentParser("mlirite", description=description, epilog=epilog("info"), formatter_class=style)
    parser.add_argument("--version", action="version", version=f"mlirite {ml.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in names:
        module, summary, _ = _COMMANDS[name]
        command = commands.add_parser(
            name, help=summary, description=summary, epilog=epilog(name), formatter_class=style
        )
        if name == chosen:
            implementation = importlib.import_module(module, __name__)
            implementation.add_arguments(command)
            command.set_defaults(run=implementation.run, parser=command)
    return parser


def _parse(arguments: list[str]) -> argparse.Namespace:
    chosen = next((argument for argument in arguments if not argument.startswith("-")), None)
    # Only the help and the errors of the command as a whole list the others.
    parser = _parser(chosen, arguments[:1] if chosen in _COMMANDS and chosen == arguments[0] else _COMMANDS)
    if chosen is not None and chosen not in _COMMANDS:
        parser.error(f"unknown command '{chosen}'{did_you_mean(chosen, _COMMANDS)}")
    options, unknown = parser.parse_known_args(arguments)
    if unknown:
        flags = [word.strip("[]") for word in options.parser.format_help().split() if word.lstrip("[").startswith("--")]
        options.parser.error(f"unknown argument '{unknown[0]}'{did_you_mean(unknown[0].partition('=')[0], flags)}")
    return options


def main(arguments: list[str] | None = None) -> int:
    """Runs the command, and returns its exit status."""
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    failure: int = getattr(options, "failure_status", 1)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: print(f"mlirite: warning: {message}", file=sys.stderr)
            status: int = options.run(options)
        sys.stdout.flush()
    except (ml.Error, OSError, ImportError, MemoryError) as error:
        if not is_broken_pipe(error):
            complain(error)
            return failure
        # Python flushes once more at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A command that gives a verdict sets it before it prints.
        return int(getattr(options, "verdict", 0))
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
