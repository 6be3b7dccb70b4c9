"""Runs every benchmark in turn, and draws the chart of docs/performance.md from the first."""

from __future__ import annotations

import math
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHART = HERE.parent / "docs" / "images" / "speed.svg"
NOT_BENCHMARKS = {"run_all", "compare", "processes", "python_peers", "workloads"}

LABEL_WIDTH, DECADE_WIDTH, ROW_HEIGHT = 150, 150, 24


def chart(report: str) -> str:
    """A bar for each ratio that compare.py printed, on a logarithmic scale, with a tick at its target."""
    rows = re.findall(r"^(\w+) +([\d.]+)x \(target ([\d.]+)x\)", report, re.MULTILINE)

    def x_of(ratio: str | float) -> float:
        return round(LABEL_WIDTH + DECADE_WIDTH * math.log10(max(float(ratio), 1)), 1)

    bottom = ROW_HEIGHT * (len(rows) + 1)
    parts = ['<text x="8" y="16" font-weight="bold">Times better than the best peer (a tick marks the target)</text>']
    for ratio in (1, 10, 100, 1000):
        parts.append(f'<path d="M{x_of(ratio)} {ROW_HEIGHT}V{bottom}" stroke="#cbd5e1"/>')
        parts.append(f'<text x="{x_of(ratio)}" y="{bottom + 16}" text-anchor="middle">{ratio}x</text>')
    for number, (task, ratio, target) in enumerate(rows, 1):
        top, fill = ROW_HEIGHT * number + 4, "#3b82f6" if float(ratio) >= float(target) else "#f59e0b"
        parts += [
            f'<text x="{LABEL_WIDTH - 8}" y="{top + 12}" text-anchor="end">{task}</text>',
            f'<path d="M{LABEL_WIDTH} {top + 8}H{x_of(ratio)}" stroke="{fill}" stroke-width="16"/>',
            f'<path d="M{x_of(target)} {top - 1}v18" stroke="#0f172a" stroke-width="2"/>',
            f'<text x="{max(x_of(ratio), x_of(target)) + 6}" y="{top + 12}">{ratio}x</text>',
        ]
    size = f'width="{x_of(5000)}" height="{bottom + ROW_HEIGHT}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([opening, f'<rect {size} fill="#ffffff"/>', *parts, "</svg>\n"])


def main() -> int:
    print("== compare", flush=True)
    command = [sys.executable, str(HERE / "compare.py"), "--runs=5"]
    compared = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    print(compared.stdout, end="")
    if "(target" in compared.stdout:
        CHART.write_text(chart(compared.stdout))
    statuses = [compared.returncode]
    for script in sorted(HERE.glob("*.py")):
        if script.stem not in NOT_BENCHMARKS:
            print(f"== {script.stem}", flush=True)
            statuses.append(subprocess.run([sys.executable, script], check=False).returncode)
    return any(statuses)


if __name__ == "__main__":
    sys.exit(main())
