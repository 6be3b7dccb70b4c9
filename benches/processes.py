"""Timing whole processes, for the benchmarks that compare commands."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

MLIRITE = [sys.executable, "-m", "mlirite"]
MLIRITE_OPT = [sys.executable, "-m", "mlirite._opt"]
MLIR_OPT = ["mlir-opt-22", "--mlir-disable-threading"]

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def cost(command: Command, runs: int = 1, threads: int = 1) -> Cost:
    """The least time and memory of some runs. The peak includes this process's size, so keep that small."""
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        environment = {**os.environ, "MLIRITE_THREADS": str(threads)}
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss * 1024))
    return Cost(min(it.seconds for it in costs), min(it.peak_bytes for it in costs))


def speedup(one: Sequence[float], two: Sequence[float]) -> str:
    """The gain from a second core, by the best of many alternating runs and by their total.

    On a shared host, others' work slows each core about half of the time. The best runs had their cores to themselves.
    A median would set a run that was spared against one that was not, or the reverse.
    """
    best = f"one {min(one) * 1e3:.0f} ms  two {min(two) * 1e3:.0f} ms"
    return f"{min(one) / min(two):7.2f}x  {best}  over all runs {sum(one) / sum(two):.2f}x"
