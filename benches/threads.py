"""Two threads against one on the million-op file. Each run is a process of its own, and outputs must agree."""

from __future__ import annotations

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from compare import prepare
from processes import speedup

import mlirite as ml

TASKS = ("parse", "read", "verify", "print", "write", "canonicalize")


def run(task: str, folder: Path) -> None:
    path = folder / ("program.mlirbc" if task == "read" else "program.mlir")
    module = ml.Module() if task in ("parse", "read") else ml.load(path, verify=False)
    work: dict[str, Callable[[], object]] = {
        "verify": module.verify,
        "print": lambda: module.to_text(verify=False),
        "write": lambda: module.to_bytecode(verify=False),
        "canonicalize": lambda: module.run_passes("canonicalize,cse", verify=False),
    }
    start = time.perf_counter()
    result = work.get(task, lambda: ml.load(path))()
    seconds = time.perf_counter() - start
    output = result if isinstance(result, bytes) else str(result or module).encode()
    print(seconds, hashlib.sha256(output).hexdigest())


def measure(task: str, threads: int, seed: int) -> tuple[float, str]:
    command = [sys.executable, __file__, task, "--once", f"--seed={seed}"]
    seconds, digest = subprocess.check_output(command, env={**os.environ, "MLIRITE_THREADS": str(threads)}).split()
    return float(seconds), digest.decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help=", ".join(TASKS))
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--once", action="store_true", help="run one task in this process")
    args = parser.parse_args()
    folder = Path(tempfile.gettempdir()) / f"mlirite-speed-{args.seed}"
    if args.once:
        return run(args.tasks[0], folder)
    prepare(folder, args.seed)
    for task in args.tasks or TASKS:
        runs = [[measure(task, threads, args.seed) for threads in (1, 2)] for _ in range(args.runs)]
        one, two = zip(*runs, strict=True)
        if len({digest for _, digest in one + two}) > 1:
            sys.exit(f"{task}: the outputs differ")
        print(f"{task:18} {speedup(*([seconds for seconds, _ in it] for it in (one, two)))}", flush=True)


if __name__ == "__main__":
    main()
