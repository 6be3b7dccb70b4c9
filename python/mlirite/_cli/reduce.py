from __future__ import annotations

import argparse
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import mlirite as ml

from .._reduce import is_valid
from .inputs import add_keep_deleted_flag, add_load_flag, load_dialects, read_file
from .terminal import print_ir

# A smaller program may loop forever. Unless the user sets a limit, it gets this many times the first run's time.
_PATIENCE, _LEAST_SECONDS = 10, 10.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="MLIR text or bytecode; - for standard input")
    test = "a shell command, whose exit status must stay the same; the file to try comes last, or stands for {}"
    parser.add_argument("--test", required=True, metavar="COMMAND", help=test)
    parser.add_argument("--match", default="", metavar="TEXT", help="what the command's output must go on containing")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="after which the command counts as hanging")
    parser.add_argument("-o", "--output", metavar="FILE", help="saved after each success; by default, printed")
    add_keep_deleted_flag(parser)
    add_load_flag(parser)


def _quote(path: Path) -> str:
    # The shell of Windows knows only double quotes, which no name there can hold.
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        os.killpg(process.pid, signal.SIGKILL)


class _Command:
    """Runs the user's command on `path`, which is a name of our own."""

    def __init__(self, options: argparse.Namespace, path: Path) -> None:
        test, quoted = options.test, _quote(path)
        self.line = test.replace("{}", quoted) if "{}" in test else f"{test.rstrip()} {quoted}"
        self.match, self.timeout, self.runs = os.fsencode(options.match), options.timeout, 0

    def run(self) -> tuple[int | None, bool]:
        """Its exit status, or `None` if it hangs; and whether its output matches."""
        self.runs += 1
        with tempfile.TemporaryFile() as output:
            process = subprocess.Popen(
                self.line, shell=True, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
            )
            try:
                status = process.wait(self.timeout)
            except subprocess.TimeoutExpired:
                status = None
            finally:
                if process.returncode is None:
                    _kill_with_children(process)
                    process.wait()
            output.seek(0)
            return status, not self.match or self.match in output.read()


def _count(module: ml.Module) -> int:
    return sum(1 for _ in module.walk()) - 1


def run(options: argparse.Namespace) -> int:
    if options.timeout is not None and not options.timeout > 0:
        raise ml.ArgumentError(f"--timeout must be a positive number of seconds, not {options.timeout:g}")
    source, name = read_file(options.file)
    best = module = ml.parse(source, name=name, dialects=load_dialects(options), verify=False, keep_names=True)
    is_bytecode, is_printed = source.startswith(b"ML\xefR"), options.output in (None, "-")
    has_locations, is_generic = is_bytecode or b"loc(" in source, not is_valid(module)

    def save(module: ml.Module, path: str | Path) -> None:
        is_text = not str(path).lower().endswith((".mlirbc", ".bc"))
        generic, debug_info, keep = is_text and is_generic, is_text and has_locations, options.keep_deleted
        module.save(path, bytecode=not is_text, generic=generic, debug_info=debug_info, keep_deleted=keep, verify=False)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.mlirbc" if is_bytecode else "input.mlir")
        command = _Command(options, path)
        path.write_bytes(source)
        start = time.monotonic()
        status, matches = wanted = command.run()
        command.timeout = options.timeout or max(_PATIENCE * (time.monotonic() - start), _LEAST_SECONDS)
        outcome = "hangs" if status is None else f"exits with {status}"

        def ends_alike(candidate: ml.Module) -> bool:
            save(candidate, path)
            return command.run() == wanted

        def test(candidate: ml.Module) -> bool:
            nonlocal best
            if not ends_alike(candidate):
                return False
            best = candidate
            if not is_printed:
                save(best, options.output)
            return True

        if not matches:
            raise ml.ArgumentError(f"the test {outcome} on {name}, but its output lacks '{options.match}'")
        if ends_alike(ml.Module()):
            advice = "check the command, or name the failure with --match"
            raise ml.ArgumentError(f"the test {outcome} on {name}, but on an empty module too; {advice}")
        if not ends_alike(module):
            raise ml.ArgumentError(f"the test {outcome} on {name}, but not once mlirite has written that file again")
        try:
            ml.reduce(module, test)
        finally:
            # After Ctrl-C too.
            if is_printed and best is not module:
                print_ir(best.to_text(generic=is_generic, debug_info=has_locations, verify=False))
    print(
        f"{_count(module):,} ops became {_count(best):,} in {command.runs:,} runs; the test {outcome}", file=sys.stderr
    )
    return 0
