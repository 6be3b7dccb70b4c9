"""How the time of `canonicalize,cse` grows from a tenth of an input to all of it, on one thread."""

import sys
import time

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


def seconds(lines, runs):
    text, times = "\n".join(lines), []
    for _ in range(runs):
        module = ml.parse(text, verify=False)
        start = time.process_time()
        module.run_passes("canonicalize,cse", verify=False, threads=1)
        times.append(time.process_time() - start)
    return min(times)


def main():
    for name in sys.argv[1:] or SHAPES:
        shape, size = SHAPES[name]
        tenth, full = seconds(shape(size // 10), 2), seconds(shape(size), 1)
        print(f"{name:18} {full / tenth:7.1f}x for ten times the size  {tenth:.3f} s, then {full:.3f} s", flush=True)


if __name__ == "__main__":
    main()
