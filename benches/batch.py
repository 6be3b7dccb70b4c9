"""`mlirite batch` over many small files, beside one mlir-opt-22 process a file and a loop over upstream's bindings.

Each canonicalizes every file and saves it as text. Times are of whole processes, and the best run counts. Each
run saves to a new folder, since ext4 is slow to create files right after many were deleted.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from processes import MLIR_OPT, MLIRITE, Cost, cost, speedup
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
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--no-peers", action="store_true")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        inputs = Path(folder, "in")

        def fill(numbers: range) -> None:
            inputs.mkdir(exist_ok=True)
            for seed in numbers:
                (inputs / f"{seed}.mlir").write_text("\n".join(program(1, args.ops, seed)))

        def run(*command: str | Path) -> Cost:
            """The last argument is a new folder for the outputs."""
            return cost([*command, tempfile.mkdtemp(dir=folder)])

        def ours(workers: int) -> Cost:
            return run(*MLIRITE, "batch", inputs, "--passes=canonicalize,cse", f"--workers={workers}", "--out-dir")

        def report(name: str, ratio: float, figures: str) -> None:
            print(f"{name:18} {ratio:7.2f}x  {figures}", flush=True)

        fill(range(args.files))
        runs = [(ours(1), ours(2)) for _ in range(args.runs)]
        alone, together = ([it.seconds for it in costs] for costs in zip(*runs, strict=True))
        print(f"{'two_workers':18} {speedup(alone, together)}", flush=True)
        one = min(alone)
        if not args.no_peers:
            loop = min(run(sys.executable, "-c", BINDINGS_LOOP, inputs).seconds for _ in range(5))
            report("bindings_loop", loop / one, f"bindings {loop:.2f} s")
            shell = run("sh", "-c", SHELL_LOOP, inputs).seconds
            report("process_per_file", shell / one, f"mlir-opt-22 {shell:.1f} s")
        fill(range(args.files, 10 * args.files))
        small, large = runs[0][1].peak_bytes, ours(2).peak_bytes
        report("memory_10x_files", large / small, f"{small / 1e6:.1f} MB, then {large / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
