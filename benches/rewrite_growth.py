"""How the time of `canonicalize,cse` grows from a tenth of an input to all of it, on one thread.

Each run is a process of its own, so that both sizes pay for fresh memory. The median counts: the best of several short
runs would catch a noisy machine at a moment that no long run can.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from shapes import many_blocks, many_uses, tiny_functions
from workloads import program

import mlirite as ml


def used_constants(size):
    yield "func.func @f(%v0: i64) -> i64 {"
    for i in range(size):
        yield f"  %c{i} = arith.constant {i * 7919} : i64\n  %v{i + 1} = arith.xori %v{i}, %c{i} : i64"
    yield f"  return %v{size} : i64\n}}"


SHAPES = {
    "one_block": (lambda size: program(1, size, 1), 1_000_000),
    "many_uses": (many_uses, 1_000_000),
    "distinct_constants": (used_constants, 1_000_000),
    "many_blocks": (many_blocks, 100_000),
    "tiny_functions": (tiny_functions, 100_000),
}


def run(path):
    module = ml.load(path, verify=False)
    start = time.process_time()
    module.run_passes("canonicalize,cse", verify=False, threads=1)
    print(time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--runs", type=int, default=5, help="the median run counts")
    parser.add_argument("--once", metavar="FILE", help="time one file in this process")
    args = parser.parse_args()
    if args.once:
        return run(args.once)
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "tenth.mlir"), Path(folder, "full.mlir")
        for name in args.shapes or SHAPES:
            shape, size = SHAPES[name]
            for path, count in zip(paths, (size // 10, size), strict=True):
                path.write_text("\n".join(shape(count)))
            commands = [[sys.executable, __file__, "--once", path] for path in paths]
            runs = [[float(subprocess.check_output(command)) for command in commands] for _ in range(args.runs)]
            tenth, full = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{name:18} {full / tenth:7.1f}x for ten times the size  {tenth:.3f} s, then {full:.3f} s", flush=True
            )


if __name__ == "__main__":
    main()
