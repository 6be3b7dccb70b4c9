"""Resident memory over many rounds of work that should leave nothing behind. Linux only.

Each line gives the growth between the end of the first tenth of the rounds and the end of the last.
"""

import argparse
import gc
import os
from pathlib import Path

import numpy as np

import mlirite as ml
from mlirite.dialects import arith

SOURCE = """func.func @f(%x: i32) -> i32 {
  %c = arith.constant 2 : i32
  %y = arith.muli %x, %c : i32
  "test.weight"() : () -> ()
  return %y : i32
}"""


def resident_megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def load_edit_drop(rounds):
    for count in range(rounds):
        module = ml.parse(SOURCE)
        next(module.walk(arith.ConstantOp)).properties["value"] = count
        ml.parse(module.to_bytecode()).run_passes("canonicalize")
        yield


def new_dialects_in_cycles(rounds):
    def work():
        dialect, kept = ml.Dialect("loop"), []

        @dialect.op("keep")
        class KeepOp(ml.Operation):
            def verify(self):
                kept.append(self)

        ml.parse('"loop.keep"() : () -> ()', dialects=[dialect])

    for _ in range(rounds):
        yield work()


def replace_ops(rounds):
    module = ml.parse(SOURCE)
    op = next(module.walk(arith.ConstantOp))
    for count in range(rounds):
        new = ml.Builder.before(op).create(arith.ConstantOp, count, ml.i32, location=ml.NameLoc(f"round {count}"))
        op.replace_all_uses_with(new)
        op.erase()
        op = new
        yield


def replace_weights(rounds):
    weight = next(ml.parse(ml.parse(SOURCE).to_bytecode(), lazy=True).walk("test.weight"))
    for count in range(rounds):
        weight.properties["value"] = np.arange(count, count + 8192)
        yield


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    rounds = parser.parse_args().rounds
    for work in (load_edit_drop, new_dialects_in_cycles, replace_ops, replace_weights):
        for count, _ in enumerate(work(rounds), 1):
            if count == rounds // 10:
                early = resident_megabytes()
            elif count == rounds:
                print(f"{work.__name__:24}{resident_megabytes() - early:+7.1f} MB over {rounds:,} rounds", flush=True)
