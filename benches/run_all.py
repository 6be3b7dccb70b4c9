"""Runs the benchmarks in turn, each under a memory cap, and draws the chart of docs/performance.md. Linux only.

    run_all.py [NAME...]

What each prints is also kept in `target/bench/NAME.txt`, line by line. One that fails does not stop the others.
"""

from __future__ import annotations

import math
import re
import resource
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHART = HERE.parent / "docs" / "images" / "speed.svg"
RESULTS = HERE.parent / "target" / "bench"
MEMORY_CAP = 12 << 30
NOT_BENCHMARKS = {"run_all", "models", "processes", "python_peers", "train", "workloads"}

LABEL_WIDTH, DECADE_WIDTH, ROW_HEIGHT = 120, 200, 24
LEAST_RATIO = 0.2


def chart(report: str) -> str:
    """A bar for each ratio that real_models.py printed, on a logarithmic scale, with a tick at its target."""
    rows = re.findall(r"^(\w+) +([\d.]+)x \(target ([\d.]+)x\)", report, re.MULTILINE)

    def x_of(ratio: str | float) -> float:
        return round(LABEL_WIDTH + DECADE_WIDTH * math.log10(float(ratio) / LEAST_RATIO), 1)

    bottom = ROW_HEIGHT * (len(rows) + 1)
    parts = ['<text x="8" y="16" font-weight="bold">Times as fast as jaxlib and XLA (a tick marks the target)</text>']
    for ratio in (1, 2, 5, 10, 20):
        parts.append(f'<path d="M{x_of(ratio)} {ROW_HEIGHT}V{bottom}" stroke="#cbd5e1"/>')
        parts.append(f'<text x="{x_of(ratio)}" y="{bottom + 16}" text-anchor="middle">{ratio}x</text>')
    for number, (task, ratio, target) in enumerate(rows, 1):
        top, fill = ROW_HEIGHT * number + 4, "#3b82f6" if float(ratio) >= float(target) else "#f59e0b"
        parts += [
            f'<text x="{LABEL_WIDTH - 8}" y="{top + 12}" text-anchor="end">{task}</text>',
            f'<path d="M{x_of(1)} {top + 8}H{x_of(ratio)}" stroke="{fill}" stroke-width="16"/>',
            f'<path d="M{x_of(target)} {top - 1}v18" stroke="#0f172a" stroke-width="2"/>',
            f'<text x="{max(x_of(ratio), x_of(target), x_of(1)) + 6}" y="{top + 12}">{ratio}x</text>',
        ]
    size = f'width="{x_of(80)}" height="{bottom + ROW_HEIGHT}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([opening, f'<rect {size} fill="#ffffff"/>', *parts, "</svg>\n"])


def cap_memory() -> None:
    # Unlike a cap on address space, this one leaves out what XLA and the allocator only reserve.
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


def passes(name: str) -> bool:
    print(f"== {name}", flush=True)
    command = [sys.executable, "-u", HERE / f"{name}.py"]
    with (
        (RESULTS / f"{name}.txt").open("w", buffering=1) as kept,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=cap_memory) as process,
    ):
        for line in process.stdout or ():
            print(line, end="", flush=True)
            kept.write(line)
    report = (RESULTS / f"{name}.txt").read_text()
    if name == "real_models" and "(target" in report:
        CHART.write_text(chart(report))
    return process.returncode == 0


def main() -> int:
    RESULTS.mkdir(parents=True, exist_ok=True)
    names = sys.argv[1:] or sorted({script.stem for script in HERE.glob("*.py")} - NOT_BENCHMARKS)
    short = [name for name in names if not passes(name)]
    print(f"under a target, or failed: {', '.join(short)}" if short else "every target is met")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
