"""Measures mlirite on whole models beside jaxlib, which is C++ MLIR with StableHLO, and XLA.

Both sides take turns in one process on one core, and the least CPU time of each counts. A ratio is the
peer's time over mlirite's. A task's figure is the geometric mean over the models. Needs jax and flax.
It takes three models of `models.py`, and the exports of the corpus if that lies beside the repository.
Exits 1 where a figure is under its target.
"""

from __future__ import annotations

import argparse
import io
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
os.environ["MLIRITE_THREADS"] = "1"
EXPORTS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "models"

import jax  # noqa: E402
import models  # noqa: E402
from jax._src.interpreters import mlir  # noqa: E402
from jax.extend.backend import get_backend, get_compile_options  # noqa: E402
from jaxlib.mlir import ir, passmanager  # noqa: E402
from jaxlib.mlir.dialects import stablehlo  # noqa: E402

import mlirite as ml  # noqa: E402
from mlirite import artifacts  # noqa: E402

TARGETS = {
    "parse": 8,
    "print": 10,
    "read": 5,
    "write": 5,
    "load_artifact": 5,
    "save_artifact": 5,
    "optimize": 4,  # inline, canonicalize, cse; the peer folds next to nothing
    "first_answer": 5,  # from text to results, against XLA's compile and run
    "run_again": 0.33,  # against XLA's compiled program
}
VERSION, PIPELINE = "1.15.0", "inline,canonicalize,cse"
# Sets a task up, untimed, and returns the work to time.
Side = Callable[[], Callable[[], object]]


def context() -> ir.Context:
    made = mlir.make_ir_context()
    made.enable_multithreading(False)
    return made


def without_chlo(text: str) -> str:
    """An artifact cannot hold it."""
    stablehlo.register_stablehlo_passes()
    module = ir.Module.parse(text, context())
    pipeline = "builtin.module(func.func(chlo-legalize-to-stablehlo))"
    passmanager.PassManager.parse(pipeline, module.context).run(module.operation)
    return module.operation.get_asm(enable_debug_info=True)


def file_tasks(text: str) -> Iterator[tuple[str, Side, Side]]:
    def theirs(work: Callable[[ir.Module], object]) -> Side:
        return lambda: (lambda module: lambda: work(module))(ir.Module.parse(text, context()))

    def ours(work: Callable[[ml.Operation], object]) -> Side:
        return lambda: (lambda module: lambda: work(module))(ml.parse(text))

    def in_context(work: Callable[[ir.Context], object]) -> Side:
        return lambda: (lambda made: lambda: work(made))(context())

    def optimize(module: ir.Module) -> None:
        passmanager.PassManager.parse(f"builtin.module({PIPELINE})", module.context).run(module.operation)

    ir.Module.parse(text, context()).operation.write_bytecode(bytecode := io.BytesIO())
    yield "parse", lambda: lambda: ml.parse(text), in_context(lambda made: ir.Module.parse(text, made))
    yield (
        "print",
        ours(lambda module: module.to_text(debug_info=True, verify=False)),
        theirs(lambda module: module.operation.get_asm(enable_debug_info=True, assume_verified=True)),
    )
    data = bytecode.getvalue()
    yield "read", lambda: lambda: ml.parse(data), in_context(lambda made: ir.Module.parse(data, made))
    yield "write", ours(lambda m: m.to_bytecode()), theirs(lambda m: m.operation.write_bytecode(io.BytesIO()))
    yield "optimize", ours(lambda module: module.run_passes(PIPELINE)), theirs(optimize)
    if "__elided__" not in text:
        artifact = stablehlo.serialize_portable_artifact(ir.Module.parse(text, context()), VERSION)
        yield (
            "load_artifact",
            lambda: lambda: artifacts.load(artifact),
            in_context(lambda made: stablehlo.deserialize_portable_artifact(made, artifact)),
        )
        yield (
            "save_artifact",
            ours(lambda module: artifacts.to_bytes(module, version=VERSION)),
            theirs(lambda module: stablehlo.serialize_portable_artifact(module, VERSION)),
        )


def run_tasks(text: str, arguments: list[Any]) -> Iterator[tuple[str, Side, Side]]:
    backend, on_device = get_backend("cpu"), [jax.device_put(argument) for argument in arguments]

    def compiled() -> Any:
        return backend.compile_and_load(text, backend.devices()[:1], get_compile_options(1, 1))

    def execute(program: Any) -> object:
        return jax.block_until_ready(program.execute(on_device))

    yield "first_answer", lambda: lambda: ml.run(ml.parse(text), *arguments), lambda: lambda: execute(compiled())
    program, interpreter = compiled(), ml.Interpreter(ml.parse(text))
    yield "run_again", lambda: lambda: interpreter.run(*arguments), lambda: lambda: execute(program)


def all_tasks(folder: Path, seed: int, runs_models: bool) -> Iterator[tuple[str, str, Side, Side]]:
    for file in sorted(folder.glob("*.mlir*")):
        if file.suffix == ".mlir":
            text = file.read_text()
        else:
            text = stablehlo.deserialize_portable_artifact(context(), file.read_bytes()).operation.get_asm(
                enable_debug_info=True
            )
        yield from ((file.stem, *task) for task in file_tasks(text))
    for name, (function, arguments) in {
        "transformer": models.transformer(seed, layers=6, width=256, length=128),
        "transformer_grad": models.transformer_grad(seed, layers=12, width=128, length=64),
        "resnet": models.resnet(seed, width=64, size=224),
    }.items():
        text = without_chlo(jax.jit(function, keep_unused=True).lower(*arguments).as_text(debug_info=True))
        yield from ((name, *task) for task in file_tasks(text))
        if runs_models:
            yield from ((name, *task) for task in run_tasks(text, arguments))


def seconds(side: Side) -> float:
    work = side()
    # glibc merges freed blocks only at the next large request. That would charge one side for the other's freeing.
    bytearray(4096)
    start = time.process_time()
    _kept = work()  # freeing the result is not part of the task
    return time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help=", ".join(TARGETS))
    parser.add_argument("--models", type=Path, default=EXPORTS, help="a folder of StableHLO files")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    ratios: dict[str, list[float]] = {task: [] for task in args.tasks or TARGETS}
    runs_models = bool({"first_answer", "run_again"} & ratios.keys())
    for model, task, *sides in all_tasks(args.models, args.seed, runs_models):
        if task in ratios:
            ours, theirs = map(min, zip(*([seconds(side) for side in sides] for _ in range(args.runs)), strict=True))
            ratios[task].append(theirs / ours)
            times = f"mlirite {ours * 1e3:8.1f} ms  peer {theirs * 1e3:8.1f} ms"
            print(f"  {model:18}{task:15}{theirs / ours:7.2f}x  {times}", flush=True)
    figures = {task: statistics.geometric_mean(found) for task, found in ratios.items()}
    for task, found in ratios.items():
        print(f"{task:15}{figures[task]:6.2f}x (target {TARGETS[task]}x)  from {min(found):.2f}x to {max(found):.2f}x")
    return any(figure < TARGETS[task] for task, figure in figures.items())


if __name__ == "__main__":
    sys.exit(main())
