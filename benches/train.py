"""The work from which an optimized build learns which of its code is hot. It needs no peer.

    train.py            runs it
    train.py --export   writes the two models in `training/` anew, which needs jax and flax

Code that this never reaches is compiled for size, so it takes every dialect and every kernel.
"""

from __future__ import annotations

import io
import os
import re
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

import dialects
import interpreter
import numpy as np
import shapes
import workloads

import conversion
import mlirite as ml
from mlirite import artifacts
from mlirite.dialects import arith, func

ROOT = Path(__file__).resolve().parents[1]
MODELS = {ROOT / "benches" / "training" / f"{name}.mlirbc": name == "gradient" for name in ("forward", "gradient")}
UNARY = """abs cbrt ceil cosine count_leading_zeros exponential exponential_minus_one floor log log_plus_one logistic
    negate not popcnt round_nearest_afz round_nearest_even rsqrt sign sine sqrt tan tanh"""
BINARY = """add and atan2 divide maximum minimum multiply or power remainder shift_left shift_right_arithmetic
    shift_right_logical subtract xor"""
ELEMENTS = {"f16": np.float16, "f32": np.float32, "f64": np.float64, "i8": np.int8, "i32": np.int32, "i64": np.int64}


def export() -> None:
    import jax
    import models

    # A location names its file, and no folder.
    jax.config.update("jax_hlo_source_file_canonicalization_regex", ".*/")
    for path, with_gradient in MODELS.items():
        function, arguments = models.captioner(1, with_gradient)
        path.write_bytes(jax.export.export(jax.jit(function, keep_unused=True))(*arguments).mlir_module_serialized)


def process(text: str, passes: str = "inline,canonicalize,cse") -> None:
    module = ml.parse(text)
    data = module.to_bytecode()
    module.to_text(debug_info=True)
    ml.parse(data).run_passes(passes)
    lazy = ml.parse(data, lazy=True)
    lazy.to_bytecode()
    sum(1 for _ in lazy.walk())


def train_on_models() -> None:
    for path in MODELS:
        artifact = path.read_bytes()
        model = artifacts.load(artifact)
        for _ in range(30):
            process(model.to_text(debug_info=True))
            process(model.to_text())
            ml.parse(artifact).run_passes("canonicalize")
            ml.simplify(loaded := artifacts.load(artifact))
            artifacts.to_bytes(loaded, "1.15.0")
        types = [argument.type for argument in model.symbols["main"].regions[0].blocks[0].arguments]
        ml.run(model, *(np.random.default_rng(1).normal(0, 0.1, it.shape).astype(np.float32) for it in types))


def train_on_programs() -> None:
    process("\n".join(workloads.program(100, 300, seed=100)))
    for shape, size in shapes.SHAPES.values():
        process("\n".join(shape(max(size // 100, 1))), "canonicalize,cse")
    conversion.ours(conversion.program(1000))
    for path in [*(ROOT / "tests" / "lit").rglob("*.mlir"), *(ROOT / "examples").glob("*.mlir")]:
        for case in re.split(r"^// -----$", path.read_text(encoding="utf-8"), flags=re.MULTILINE):
            with suppress(ml.Error):
                for _ in range(5):
                    process(case, "canonicalize,cse,sccp,loop-invariant-code-motion,symbol-dce")


def train_on_kernels() -> None:
    for _, body in interpreter.LOOPS.values():
        ml.run(ml.parse(interpreter.loop_of(body)), 50_000)
    with redirect_stdout(io.StringIO()):
        interpreter.linalg_ops(runs=1, side=256)
    forms = [f"{name} %x" for name in UNARY.split()] + [f"{name} %x, %x" for name in BINARY.split()]
    for element, dtype in ELEMENTS.items():
        type = f"tensor<128x128x{element}>"
        for form in forms:
            with suppress(ml.VerifyError):
                text = f"func.func @main(%x: {type}) -> {type} {{ %y = stablehlo.{form} : {type} return %y : {type} }}"
                ml.run(ml.parse(text), np.random.default_rng(1).uniform(1, 5, (128, 128)).astype(dtype))


def train_on_python() -> None:
    @ml.pattern(arith.AddIOp)
    def swap(add: arith.AddIOp, rewriter: ml.Rewriter) -> object:
        return rewriter.create(arith.SubIOp, add.rhs, add.lhs)

    @ml.rule
    def rule(x: object, y: object) -> object:
        return ml.terms.op(arith.MulIOp, x, y), ml.terms.op(arith.OrIOp, x, y)

    builder = ml.Builder.at_end((module := ml.Module()).body)
    with func.func(builder, "f", [ml.i32]) as function:
        (x,) = function.arguments
        for number in range(5000):
            x = builder.create(arith.AddIOp, x, arith.muli(builder, x, arith.constant(builder, number, ml.i32))).result
    for _ in range(5):
        sum(len(op.name) + len(op.operands) + len(op.results) for op in module.walk())
    ml.apply_patterns_greedily(module, [swap, rule], fold=False, verify=False)
    ml.parse(dialects.program("plain", 10_000), dialects=[dialects.our_dialect(with_verifiers=True)])


def main() -> None:
    # Counters that threads share lose counts.
    os.environ["MLIRITE_THREADS"] = "1"
    train_on_models()
    train_on_programs()
    train_on_kernels()
    train_on_python()


if __name__ == "__main__":
    export() if sys.argv[1:] == ["--export"] else main()
