"""Unusual inputs: each is parsed, verified and printed by a whole process, on one thread.

The peer is mlir-opt-22, or for StableHLO the C++ library in jaxlib. Growth is the cost at full size over the cost at a
tenth of it.
"""

from __future__ import annotations

import argparse
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from processes import MLIR_OPT, MLIRITE_OPT, Command, cost

JAXLIB_OPT = """
import sys
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo
from jaxlib.mlir._mlir_libs import _jax_mlir_ext
registry = ir.DialectRegistry()
_jax_mlir_ext.register_dialects(registry)
context = ir.Context()
context.append_dialect_registry(registry)
context.enable_multithreading(False)
stablehlo.register_dialect(context)
module = ir.Module.parse(open(sys.argv[1]).read(), context)
sys.stdout.write(module.operation.get_asm(enable_debug_info=True, assume_verified=True))
"""


def one_block(size: int) -> Iterator[str]:
    yield "func.func @f(%v0: i32, %v1: i32) -> i32 {"
    for i in range(2, size):
        yield f"  %v{i} = arith.{('addi', 'muli', 'xori')[i % 3]} %v{i - 1}, %v{i - 2} : i32"
    yield f"  return %v{size - 1} : i32\n}}"


def tiny_functions(size: int) -> Iterator[str]:
    for i in range(size):
        yield f"func.func @f{i}(%a: i32) -> i32 {{\n  %b = arith.addi %a, %a : i32\n  return %b : i32\n}}"


def many_blocks(size: int) -> Iterator[str]:
    yield "func.func @f(%c: i1, %a: i32) -> i32 {\n  cf.br ^b0(%a : i32)"
    for i in range(size):
        yield f"^b{i}(%x{i}: i32):\n  %y{i} = arith.addi %x{i}, %a : i32"
        yield f"  cf.cond_br %c, ^b{i + 1}(%y{i} : i32), ^b{i // 2}(%x{i} : i32)"
    yield f"^b{size}(%r: i32):\n  return %r : i32\n}}"


def many_uses(size: int) -> Iterator[str]:
    yield "func.func @f(%v0: i32) -> i32 {"
    for i in range(1, size):
        yield f"  %v{i} = arith.muli %v{i - 1}, %v0 : i32"
    yield f"  return %v{size - 1} : i32\n}}"


def distinct_constants(size: int) -> Iterator[str]:
    yield "func.func @f() {"
    for i in range(size):
        yield f"  %c{i} = arith.constant {i * 7919} : i64"
    yield "  return\n}"


def hex_constant(size: int) -> Iterator[str]:
    data = random.Random(1).randbytes(1 << 20).hex().upper() * size
    yield f'%c = arith.constant dense<"0x{data}"> : tensor<{size << 18}xi32>'


def linalg(size: int) -> Iterator[str]:
    yield "#map = affine_map<(d0, d1) -> (d0, d1)>"
    for function in range(size // 100):
        t = f"tensor<{8 + function % 50}x{8 + function % 50}xf32>"
        yield f"func.func @f{function}(%x0: {t}, %w: {t}, %zero: f32) -> {t} {{"
        for i in range(100):
            yield f"  %e{i} = tensor.empty() : {t}"
            yield f"  %z{i} = linalg.fill ins(%zero : f32) outs(%e{i} : {t}) -> {t}"
            yield f"  %m{i} = linalg.matmul ins(%x{i}, %w : {t}, {t}) outs(%z{i} : {t}) -> {t}"
            yield f"  %x{i + 1} = linalg.generic {{indexing_maps = [#map, #map],"
            yield f'      iterator_types = ["parallel", "parallel"]}} ins(%m{i} : {t}) outs(%e{i} : {t}) {{'
            yield "  ^bb0(%in: f32, %out: f32):\n    %r = arith.maximumf %in, %zero : f32"
            yield f"    linalg.yield %r : f32\n  }} -> {t}"
        yield f"  return %x100 : {t}\n}}"


def stablehlo(size: int) -> Iterator[str]:
    for function in range(size // 100):
        n = 8 + function % 50
        t, row = f"tensor<{n}x{n}xf32>", f"tensor<{n}xf32>"
        yield f"func.func @f{function}(%x0: {t}, %w: {t}, %b: {row}) -> {t} {{"
        for i in range(100):
            at = f"loc(#loc{function * 100 + i})"
            yield f"  %d{i} = stablehlo.dot_general %x{i}, %w, contracting_dims = [1] x [0] : ({t}, {t}) -> {t} {at}"
            yield f"  %b{i} = stablehlo.broadcast_in_dim %b, dims = [1] : ({row}) -> {t} {at}"
            yield f"  %s{i} = stablehlo.add %d{i}, %b{i} : {t} {at}"
            yield f"  %x{i + 1} = stablehlo.tanh %s{i} : {t} {at}"
        yield f"  return %x100 : {t}\n}}"
    for i in range(size):
        yield f'#loc{i} = loc("jit(model)/layer{i}"(callsite("dense"("model.py":{i}:8) at "main"("model.py":1:1))))'


SHAPES: dict[str, tuple[Callable[[int], Iterator[str]], int]] = {
    "stablehlo": (stablehlo, 100_000),
    "linalg": (linalg, 30_000),
    "one_block": (one_block, 1_000_000),
    "tiny_functions": (tiny_functions, 100_000),
    "many_blocks": (many_blocks, 100_000),
    "many_uses": (many_uses, 1_000_000),
    "distinct_constants": (distinct_constants, 1_000_000),
    "hex_constant": (hex_constant, 256),
}


def commands(name: str, path: Path) -> tuple[Command, Command]:
    if name == "stablehlo":
        return [*MLIRITE_OPT, path, "--mlir-print-debuginfo"], [sys.executable, "-c", JAXLIB_OPT, path]
    return [*MLIRITE_OPT, path], [*MLIR_OPT, path]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--runs", type=int, default=2, help="the best run counts")
    parser.add_argument("--write", nargs=2, metavar=("SIZE", "FILE"), help="only write the input")
    args = parser.parse_args()
    if args.write:
        with open(args.write[1], "w") as file:
            file.writelines(f"{line}\n" for line in SHAPES[args.shapes[0]][0](int(args.write[0])))
        return

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.mlir")
        for name in args.shapes or SHAPES:
            ours, theirs = commands(name, path)
            cost([sys.executable, __file__, name, "--write", str(SHAPES[name][1] // 10), path])
            tenth = cost(ours, args.runs)
            cost([sys.executable, __file__, name, "--write", str(SHAPES[name][1]), path])
            full, peer = cost(ours, args.runs), cost(theirs, args.runs)
            print(
                f"{name:18} {peer.seconds / full.seconds:7.1f}x  mlirite {full.seconds:.2f} s  c++ {peer.seconds:.2f} s"
                f"  growth: time {full.seconds / tenth.seconds:.1f}x, memory {full.peak_bytes / tenth.peak_bytes:.1f}x",
                flush=True,
            )
        if not args.shapes:
            cost([sys.executable, __file__, "tiny_functions", "--write", "10", path])
            full, peer = (cost(command, 20) for command in commands("small_file", path))
            figures = f"mlirite {full.seconds * 1e3:.1f} ms  c++ {peer.seconds * 1e3:.1f} ms"
            print(f"{'small_file':18} {peer.seconds / full.seconds:7.1f}x  {figures}")


if __name__ == "__main__":
    main()
