#!/usr/bin/env python3
"""Measures mlirite beside its peers, in turn, in one run, each on one thread.

Needs Debian's mlir-22-tools, libmlir-22-dev and llvm-22-dev, and in this interpreter
mlirite, iree-base-compiler and xdsl. A ratio is the best peer's figure over mlirite's.
Exits 1 where a ratio is under its target.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
CPP, BINDINGS, XDSL = "c++", "bindings", "xdsl"

# task: (peers, target ratio against the best of them)
TASKS = {
    "parse_text": ((CPP, BINDINGS), 8),  # 1M ops, with verification
    "read_bytecode": ((CPP,), 8),  # 1M ops, with verification
    "print_text": ((CPP, BINDINGS), 8),
    "write_bytecode": ((CPP, BINDINGS), 7),  # from parsed text: nothing can be copied
    "canonicalize": ((CPP, BINDINGS), 4.5),  # and cse
    "memory": ((CPP,), 2),  # resident growth after an eager read
    "open_one_function": ((CPP,), 5),  # lazily, 1 of 2,000
    "open_one_tensor": ((CPP,), 8),  # lazily, in a 256 MiB file
    "edit_one_function": ((CPP,), 50),  # open, change, save
    "first_parse": ((BINDINGS, XDSL), 10),  # import, then parse a tiny file
    "parse_small": ((XDSL,), 300),  # 20k ops
    "walk": ((BINDINGS, XDSL), 4),  # from Python
    "build": ((BINDINGS, XDSL), 5),  # from Python
}


def prepare(folder: Path, seed: int) -> None:
    """Writes the workloads and builds the C++ peer, once."""
    if (folder / "cpp_peer").exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    for name, args in {
        "program": ["program"],
        "small": ["program", "--functions", "40"],
        "tiny": ["program", "--functions", "1", "--ops", "100"],
        "weights": ["weights"],
    }.items():
        text = folder / f"{name}.mlir"
        with text.open("w") as out:
            generate = [sys.executable, HERE / "workloads.py", *args, f"--seed={seed}"]
            subprocess.run(generate, stdout=out, check=True)
        subprocess.run(["mlir-opt-22", text, "--emit-bytecode", "-o", f"{text}bc"], check=True)
    (folder / "weights.mlir").unlink()
    llvm = subprocess.check_output(["llvm-config-22", "--prefix"], text=True).strip()
    flags = f"-O2 -std=c++17 -w -I{llvm}/include -L{llvm}/lib -Wl,-rpath,{llvm}/lib -lMLIR -lLLVM"
    subprocess.run(["g++", HERE / "cpp_peer.cpp", *flags.split(), "-o", folder / "cpp_peer"], check=True)


def measure(who: str, task: str, folder: Path) -> float | None:
    command = [folder / "cpp_peer"] if who == CPP else [sys.executable, HERE / "python_peers.py", who]
    environment = {**os.environ, "MLIRITE_THREADS": "1"}
    done = subprocess.run([*command, task, folder], capture_output=True, text=True, env=environment)
    if done.returncode:
        print(f"{who} {task}: {(done.stderr.strip().splitlines() or ['failed'])[-1]}", file=sys.stderr)
        return None
    return float(done.stdout)


def shown(task: str, figure: float | None) -> str:
    if figure is None:
        return "-"
    return f"{figure / 1e6:.0f} MB" if task == "memory" else f"{figure * 1e3:.1f} ms"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help=", ".join(TASKS))
    parser.add_argument("--runs", type=int, default=2, help="the best run counts")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    folder = Path(tempfile.gettempdir()) / f"mlirite-speed-{args.seed}"
    prepare(folder, args.seed)

    short = []
    for task in args.tasks or TASKS:
        peers, target = TASKS[task]
        runs = [{who: measure(who, task, folder) for who in ("mlirite", *peers)} for _ in range(args.runs)]
        best = {who: min((r[who] for r in runs if r[who]), default=None) for who in runs[0]}
        ours, theirs = best["mlirite"], [best[peer] for peer in peers]
        ratio = min(theirs) / ours if ours and all(theirs) else 0.0
        figures = "  ".join(f"{who} {shown(task, figure)}" for who, figure in best.items())
        print(f"{task:18} {ratio:7.1f}x (target {target}x)  {figures}", flush=True)
        if ratio < target:
            short.append(f"{task} {ratio:.1f}x/{target}x")
    print("short: " + ", ".join(short) if short else "every target met")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
