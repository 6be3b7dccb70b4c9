from __future__ import annotations

import argparse
import contextlib
import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import mlirite as ml

from .._jobs import start
from .._jobs.job import Job
from .inputs import add_json_flag, add_keep_deleted_flag, add_load_flag
from .terminal import describe, harmless, print_json, progress_bar

if TYPE_CHECKING:
    from concurrent.futures import Executor


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="path", help="a file, a folder of .mlir and .mlirbc files, or a glob"
    )
    parser.add_argument("-p", "--passes", default="", metavar="PIPELINE", help="by default, files are only verified")
    parser.add_argument("-o", "--out-dir", metavar="FOLDER", help="where to save the results, in the inputs' tree")
    parser.add_argument(
        "--suffix", help="of the outputs: .mlirbc for bytecode, .mlir for text; by default, the input's"
    )
    parser.add_argument("--resume", action="store_true", help="skip inputs whose output is up to date")
    parser.add_argument("-j", "--workers", type=int, metavar="N", help="by default, one for each core")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--processes", action="store_true", help="work in processes, which suits Python hooks")
    place.add_argument("--scheduler", metavar="ADDRESS", help="work on a Dask cluster that sees the same files")
    add_json_flag(parser)
    add_keep_deleted_flag(parser)
    add_load_flag(parser)


@contextlib.contextmanager
def _executor(scheduler: str | None) -> Iterator[Executor | None]:
    if scheduler is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise ImportError("--scheduler needs Dask: install mlirite with the extra [dask]") from None
    with Client(scheduler) as client:  # type: ignore[no-untyped-call]
        yield client.get_executor(pure=False)


def _report(source: str, error: BaseException) -> dict[str, str]:
    from pathlib import Path

    return {"path": str(Path(source)), "error": describe(error)}


def _failure(source: str, error: BaseException) -> str:
    message = describe(error)
    return message if message.startswith(source) else f"{source}: {message}"


def run(options: argparse.Namespace) -> int:
    started, counts, failures = time.monotonic(), Counter(succeeded=0, skipped=0, failed=0), []
    job = Job.of(options.passes, load=options.load, keep_deleted=options.keep_deleted)
    saving = (options.out_dir, options.suffix, options.resume)
    with _executor(options.scheduler) as executor:
        count, outcomes = start(job, options.paths, *saving, options.workers, options.processes, executor)
        if count == 0:
            raise ml.ArgumentError(f"no .mlir or .mlirbc file is in {', '.join(options.paths)}")
        options.verdict = 1
        with progress_bar(count) as advance, contextlib.closing(outcomes):
            for task, (_, error) in outcomes:
                counts["failed" if error else "skipped" if task.is_done else "succeeded"] += 1
                if error is not None and options.json:
                    failures.append(_report(task.source, error))
                elif error is not None:
                    print(harmless(_failure(task.source, error)), file=sys.stderr)
                advance()
    verdict = options.verdict = 1 if counts["failed"] else 0
    seconds = time.monotonic() - started
    if options.json:
        print_json({"files": count, **counts, "seconds": round(seconds, 3), "failures": failures})
    else:
        print(", ".join(f"{count:,} {what}" for what, count in counts.items()) + f" in {seconds:.2f} s")
    return verdict
