"""How time and memory grow from a model to one with ten times the layers. Needs jax and flax, and Linux.

Each task runs on one thread in a process of its own. Its time is the least of several runs, and its memory is what
the process holds at its peak beyond the imports. Growth is given for ten times as many ops.
"""

from __future__ import annotations

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import mlirite as ml
from mlirite import artifacts

LAYERS, RUNS, MOST_GROWTH = (12, 120), 9, 12

# The file of each task, what makes its input from that file's bytes, and its work.
TASKS: dict[str, tuple[str, Callable[[bytes], Any], Callable[[Any], object]]] = {
    "parse": ("text", bytes, ml.parse),
    "print": ("bytecode", ml.parse, lambda module: module.to_text(debug_info=True, verify=False)),
    "read": ("bytecode", bytes, ml.parse),
    "write": ("bytecode", ml.parse, lambda module: module.to_bytecode()),
    "load_artifact": ("artifact", bytes, artifacts.load),
    "save_artifact": ("bytecode", ml.parse, lambda module: artifacts.to_bytes(module, version="1.15.0")),
    "optimize": ("bytecode", ml.parse, lambda module: module.run_passes("inline,canonicalize,cse")),
}


def export(layers: int, folder: Path) -> None:
    import jax
    import models
    from real_models import without_chlo

    function, arguments = models.transformer_grad(1, layers=layers, width=16, length=8)
    text = without_chlo(jax.jit(function, keep_unused=True).lower(*arguments).as_text(debug_info=True))
    module = ml.parse(text)
    (folder / "text").write_text(text)
    (folder / "bytecode").write_bytes(module.to_bytecode())
    (folder / "artifact").write_bytes(artifacts.to_bytes(module, version="1.15.0"))
    print(sum(1 for _ in module.walk()))


def measure(task: str, folder: Path) -> None:
    def peak() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    def seconds() -> float:
        input = prepare(data)
        start = time.process_time()
        _kept = work(input)
        return time.process_time() - start

    file, prepare, work = TASKS[task]
    empty, data = peak(), (folder / file).read_bytes()
    seconds()
    memory = peak() - empty
    print(min(seconds() for _ in range(RUNS)), memory)


def numbers_of(*arguments: str | Path) -> list[float]:
    output = subprocess.check_output([sys.executable, __file__, *arguments], env={**os.environ, "MLIRITE_THREADS": "1"})
    return [float(word) for word in output.split()]


def compare() -> bool:
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        (few,), (many,) = (numbers_of("--export", str(n), at) for n, at in zip(LAYERS, (small, large), strict=True))
        print(f"from {few:,.0f} to {many:,.0f} ops, at most {MOST_GROWTH}x")
        worst = 0.0
        for task in TASKS:
            before, after = (numbers_of("--measure", task, folder) for folder in (small, large))
            seconds, memory = (new / old * 10 * few / many for old, new in zip(before, after, strict=True))
            print(f"{task:15}time {seconds:5.1f}x  memory {memory:5.1f}x  ({after[0] * 1e3:.0f} ms)", flush=True)
            worst = max(worst, seconds, memory)
    return worst <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--export", nargs=2, metavar=("LAYERS", "FOLDER"), help="only write a model's files")
    parser.add_argument("--measure", nargs=2, metavar=("TASK", "FOLDER"), help="only time one task, in this process")
    args = parser.parse_args()
    if args.export:
        export(int(args.export[0]), Path(args.export[1]))
    elif args.measure:
        measure(args.measure[0], Path(args.measure[1]))
    else:
        return not compare()
    return 0


if __name__ == "__main__":
    sys.exit(main())
