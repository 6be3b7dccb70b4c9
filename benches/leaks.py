"""Resident memory over many rounds of work that should leave nothing behind. Linux only.

Each line gives the growth between the end of the first tenth of the rounds and the end of the last.
"""

import argparse
import contextlib
import gc
import os
from pathlib import Path

import numpy as np

import mlirite as ml
from mlirite.dialects import arith, func, scf

SOURCE = """func.func @f(%x: i32) -> i32 {
  %c = arith.constant 2 : i32
  %y = arith.muli %x, %c : i32
  "test.weight"() : () -> ()
  return %y : i32
}"""


RUNNABLE = """func.func private @outside(tensor<64xf32>) -> tensor<64xf32>
func.func @main(%x: tensor<64xf32>, %out: memref<64xf32>, %at: index) -> tensor<64xf32> {
  %y = call @outside(%x) : (tensor<64xf32>) -> tensor<64xf32>
  %z = stablehlo.add %x, %y : tensor<64xf32>
  %never_freed = memref.alloc() : memref<1024xf32>
  %element = tensor.extract %z[%at] : tensor<64xf32>
  memref.store %element, %out[%at] : memref<64xf32>
  return %z : tensor<64xf32>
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


def replace_ops_in_patterns(rounds):
    @ml.pattern(arith.ConstantOp)
    def count_up(op, rewriter):
        return rewriter.create(arith.ConstantOp, op.value.value + 1, ml.i32)

    module = ml.parse(SOURCE)
    for _ in range(rounds):
        yield ml.walk_and_apply_patterns(module, [count_up])


def replace_weights_in_patterns(rounds):
    @ml.pattern("test.weight")
    def retrain(op, rewriter):
        op.properties["value"] = np.arange(count, count + 1024)

    module = ml.parse(SOURCE)
    for count in range(rounds):  # noqa: B007
        yield ml.walk_and_apply_patterns(module, [retrain])


def fold_new_ops(rounds):
    module, folder = ml.parse(SOURCE), ml.OperationFolder()
    product = next(module.walk(arith.MulIOp))
    for count in range(rounds):
        old, builder = product.rhs.owner, ml.Builder.before(product)
        product.rhs = folder.create(builder, arith.ConstantOp, count + 3, ml.i32)
        yield old.erase()


def replace_functions(rounds):
    module, library = ml.parse(SOURCE), ml.parse(SOURCE)
    for count in range(rounds):
        module.body.operations[0].erase()
        ml.Builder.at_end(module.body).clone(library.symbols["f"]).properties["sym_name"] = f"f{count}"
        yield module.run_passes("canonicalize")


def fail_in_hooks(rounds):
    def work():
        module, converter = ml.parse(SOURCE), ml.TypeConverter()
        converter.add_conversion(lambda type: converter and type)

        @ml.conversion_pattern(arith.MulIOp)
        def give_up(op, operands, rewriter):
            raise KeyError(module, rewriter, give_up)

        with contextlib.suppress(KeyError):
            ml.apply_conversion(module, converter, [give_up])
        with contextlib.suppress(ml.ParseError):
            ml.parse(SOURCE[:-1])

    for _ in range(rounds):
        yield work()


def replace_weights(rounds):
    weight = next(ml.parse(ml.parse(SOURCE).to_bytecode(), lazy=True).walk("test.weight"))
    for count in range(rounds):
        weight.properties["value"] = np.arange(count, count + 8192)
        yield


def run_one_interpreter(rounds):
    """Every other run fails."""
    interpreter = ml.Interpreter(ml.parse(RUNNABLE), externals={"outside": np.sqrt}, callback=lambda op, results: None)
    for count in range(rounds):
        with contextlib.suppress(ml.RunError):
            interpreter.run(np.ones(64, np.float32), np.zeros(64, np.float32), count % 2 * 64)
        yield


def simplify_and_run_in_cycles(rounds):
    def work():
        module, kept = ml.parse(RUNNABLE), []
        ml.simplify(module)
        kept.append(ml.Interpreter(module, externals={"outside": lambda x: x}, callback=lambda *it: kept.append(it)))
        kept[0].run(np.ones(64, np.float32), np.zeros(64, np.float32), 0)

    for _ in range(rounds):
        yield work()


def build_and_erase_functions(rounds):
    """Every other function is abandoned half built."""
    builder = ml.Builder.at_end(ml.Module().body, location="caller")
    for count in range(rounds):
        with contextlib.suppress(KeyError):
            with func.func(builder, f"f{count}", [ml.RankedTensorType([count], ml.f32)]) as function:
                with scf.for_(builder, 0, count, 1, [arith.constant(builder, count, ml.i64)]) as loop:
                    scf.yield_(builder, arith.addi(builder, *loop.iter_args * 2, overflow_flags="nsw"))
                    if count % 2:
                        raise KeyError
                func.return_(builder, loop.results)
            function.op.erase()
        yield


def rename_values_and_blocks(rounds):
    module = ml.parse(SOURCE, keep_names=True)
    product = next(module.walk(arith.MulIOp))
    for count in range(rounds):
        product.result.name = product.block.name = f"the name of round {count}"
        yield str(product)


WORKS = [load_edit_drop, new_dialects_in_cycles, fail_in_hooks, replace_ops, replace_ops_in_patterns, fold_new_ops]
WORKS += [replace_functions, replace_weights, replace_weights_in_patterns]
WORKS += [run_one_interpreter, simplify_and_run_in_cycles, build_and_erase_functions, rename_values_and_blocks]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    parser.add_argument("names", nargs="*", help="of the kinds of work; by default, all")
    options = parser.parse_args()
    rounds = options.rounds
    for work in (it for it in WORKS if it.__name__ in options.names or not options.names):
        for count, _ in enumerate(work(rounds), 1):
            if count == rounds // 10:
                early = resident_megabytes()
            elif count == rounds:
                print(f"{work.__name__:28}{resident_megabytes() - early:+7.1f} MB over {rounds:,} rounds", flush=True)
