"""Flattening the tuples of functions, calls and returns, against MLIR's test pass for the same, on one thread."""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import time

from processes import MLIR_OPT

import mlirite as ml

TYPES = ("tuple<i32, f32>", "tuple<i8, tuple<i16, tuple<>>, f64>", "tuple<i64>")


def program(functions: int) -> str:
    """Each function has one call and one return."""

    def function(index: int) -> str:
        type, callee = TYPES[index % len(TYPES)], max(index - len(TYPES), index % len(TYPES))
        call = f"call @f{callee}(%t, %x) : ({type}, i32) -> {type}"
        return f"func.func @f{index}(%t: {type}, %x: i32) -> {type} {{\n  %0 = {call}\n  return %0 : {type}\n}}\n"

    return "".join(map(function, range(functions)))


def ours(text: str) -> float:
    """The whole pass, its Python rules included."""
    module = ml.parse(text)
    start = time.perf_counter()
    module.run_passes("flatten-tuples", verify=False)
    seconds = time.perf_counter() - start
    assert "tuple" not in str(module.symbols["f1"])
    return seconds


def theirs(text: str) -> float:
    """The pass's own line of `--mlir-timing`."""
    command = [*MLIR_OPT, "--test-decompose-call-graph-types", "--verify-each=false", "--mlir-timing", "-o", os.devnull]
    report = subprocess.run(command, input=text, text=True, capture_output=True, check=True).stderr
    return float(re.findall(r"([\d.]+) \(.*DecomposeCallGraph", report)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--functions", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3, help="the best run counts")
    args = parser.parse_args()
    os.environ["MLIRITE_THREADS"] = "1"
    text = program(args.functions)
    small, reference = (min(measure(text) for _ in range(args.runs)) for measure in (ours, theirs))
    print(f"{args.functions:,} functions: {small:.3f} s, mlir-opt {reference:.3f} s, {reference / small:.1f}x")
    text = program(10 * args.functions)
    large = min(ours(text) for _ in range(args.runs))
    print(f"{10 * args.functions:,} functions: {large:.3f} s, {large / small:.1f} times as long")


if __name__ == "__main__":
    main()
