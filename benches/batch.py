"""`mlirite batch` over many small files, beside one mlir-opt-22 process a file and a loop over upstream's bindings.

Each canonicalizes every file and saves it as text. Times are of whole processes.
"""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from processes import MLIR_OPT, MLIRITE, Command, Cost, cost
from workloads import program

BINDINGS_LOOP = """
import sys
from pathlib import Path
from iree.compiler import ir, passmanager
context = ir.Context()
context.enable_multithreading(False)
passes = passmanager.PassManager.parse("builtin.module(canonicalize,cse)", context)
for path in Path(sys.argv[1]).iterdir():
    module = ir.Module.parseFile(str(path), context)
    passes.run(module.operation)
    Path(sys.argv[2], path.name).write_text(module.operation.get_asm(assume_verified=True))
"""
SHELL_LOOP = f'for f in "$0"/*; do {" ".join(MLIR_OPT)} "$f" --canonicalize --cse -o "$1/${{f##*/}}" || exit; done'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=5000)
    parser.add_argument("--ops", type=int, default=100, help="in each file")
    parser.add_argument("--runs", type=int, default=3, help="the best run counts")
    parser.add_argument("--no-peers", action="store_true")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        inputs, outputs = Path(folder, "in"), Path(folder, "out")

        def fill(numbers: range) -> None:
            inputs.mkdir(exist_ok=True)
            for seed in numbers:
                (inputs / f"{seed}.mlir").write_text("\n".join(program(1, args.ops, seed)))

        def best(command: Command, runs: int) -> Cost:
            costs = []
            for _ in range(runs):
                shutil.rmtree(outputs, ignore_errors=True)
                outputs.mkdir()
                costs.append(cost(command))
            return min(costs)

        def ours(workers: int, runs: int = args.runs) -> Cost:
            options = ["--passes=canonicalize,cse", f"--out-dir={outputs}", f"--workers={workers}"]
            return best([*MLIRITE, "batch", inputs, *options], runs)

        def report(name: str, ratio: float, figures: str) -> None:
            print(f"{name:18} {ratio:7.2f}x  {figures}", flush=True)

        fill(range(args.files))
        one, two = ours(1), ours(2)
        report("two_workers", one.seconds / two.seconds, f"one {one.seconds:.2f} s  two {two.seconds:.2f} s")
        if not args.no_peers:
            loop = best([sys.executable, "-c", BINDINGS_LOOP, inputs, outputs], args.runs).seconds
            report("bindings_loop", loop / one.seconds, f"bindings {loop:.2f} s")
            shell = best(["sh", "-c", SHELL_LOOP, inputs, outputs], 1).seconds
            report("process_per_file", shell / one.seconds, f"mlir-opt-22 {shell:.1f} s")
        fill(range(args.files, 10 * args.files))
        small, large = two.peak_bytes, ours(2, runs=1).peak_bytes
        report("memory_10x_files", large / small, f"{small / 1e6:.1f} MB, then {large / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
