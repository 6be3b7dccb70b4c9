"""Builds the fuzz targets with AddressSanitizer, runs each for some CPU minutes, and prints the manual's table.

It needs Linux and a C++ compiler. What the targets find is saved in fuzz/artifacts.
"""

from __future__ import annotations

import argparse
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
TARGETS = sorted(path.stem for path in FUZZ.glob("targets/*.rs"))
TRIPLE = f"{platform.machine()}-unknown-linux-gnu"

# The sanitizer watches the heap. It cannot follow the product when that extends its stack.
SANITIZER = "-Zsanitizer=address -Cllvm-args=-asan-stack=0 -Cllvm-args=-asan-globals=0 -Zub-checks=no"
COVERAGE = (
    "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 "
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table"
)
# A huge request fails as it does without the sanitizer, and the product must turn that into an error.
ASAN_OPTIONS = "allocator_may_return_null=1:max_allocation_size_mb=1024:malloc_context_size=0:quarantine_size_mb=16"
LIMITS = ["-max_len=4096", "-timeout=60", "-rss_limit_mb=2048", f"-malloc_limit_mb={2**31 - 1}", "-detect_leaks=0"]


def build(is_sanitized: bool) -> Path:
    """Gives the folder of the programs."""
    folder = FUZZ / "target" / ("sanitized" if is_sanitized else "plain")
    # RUSTC_BOOTSTRAP lets stable Rust take the flags of the sanitizer.
    flags = {"RUSTC_BOOTSTRAP": "1", "RUSTFLAGS": f"--cfg=fuzzing {SANITIZER if is_sanitized else ''} {COVERAGE}"}
    command = ["cargo", "build", "--release", "--target", TRIPLE, "--target-dir", folder]
    subprocess.run(command, cwd=FUZZ, env=os.environ | flags, check=True)
    return folder / TRIPLE / "release"


def start(program: Path, *arguments: str | Path) -> subprocess.Popen[bytes]:
    findings = FUZZ / "artifacts" / program.name
    findings.mkdir(parents=True, exist_ok=True)
    command = [program, *LIMITS, f"-artifact_prefix={findings}/", *arguments]
    settings = {"ASAN_OPTIONS": ASAN_OPTIONS, "FINDINGS": str(findings), "MLIRITE_THREADS": "2"}
    with findings.with_suffix(".log").open("ab") as log:
        return subprocess.Popen(command, env=os.environ | settings, stderr=log)


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def fuzz(program: Path, minutes: float) -> str:
    """Gives the target's row of the table. A crash, a hang or a lack of memory ends a process, and another goes on."""
    target = program.name
    findings, seconds = FUZZ / "artifacts" / target, 0.0
    shutil.rmtree(findings, ignore_errors=True)
    findings.with_suffix(".log").unlink(missing_ok=True)
    while seconds < 60 * minutes:
        options = [f"-dict={FUZZ / 'mlir.dict'}", "-len_control=0", "-reload=0", "-print_final_stats=1"]
        # The entropic schedule's bookkeeping of so many edges takes far longer than the inputs do.
        process, spent = start(program, *options, "-entropic=0", FUZZ / "corpus" / target), 0.0
        while process.poll() is None:
            spent = cpu_seconds(process)
            if seconds + spent >= 60 * minutes:
                process.send_signal(signal.SIGUSR1)
            time.sleep(1)
        seconds += max(spent, 1)
        # An input of the corpus that ended this process would end the next too. Both names end in its hash.
        for finding in findings.iterdir():
            (FUZZ / "corpus" / target / finding.name[-40:]).unlink(missing_ok=True)
    log = findings.with_suffix(".log").read_text(errors="replace")

    def figures(pattern: str) -> list[int]:
        return [int(it) for it in re.findall(pattern, log)] or [0]

    executions, memory = sum(figures(r"executed_units: +(\d+)")), max(figures(r"peak_rss_mb: +(\d+)"))
    covered, edges = max(figures(r" cov: (\d+)")), max(figures(r"(\d+) inline 8-bit counters"))
    count = sum(not path.suffix and not path.name.startswith("slow-unit") for path in findings.iterdir())
    return f"| `{target}` | {seconds / 60:.1f} | {executions:,} | {covered:,} of {edges:,} | {memory} MB | {count} |"


def minimize(program: Path) -> None:
    corpus, kept = FUZZ / "corpus" / program.name, FUZZ / "corpus" / f"{program.name}.kept"
    kept.mkdir(exist_ok=True)
    if start(program, "-merge=1", kept, corpus).wait() == 0:
        shutil.rmtree(corpus)
        kept.rename(corpus)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=TARGETS, help=f"of {', '.join(TARGETS)}; by default, all")
    parser.add_argument("--minutes", type=float, default=20, help="of processor time for each target")
    parser.add_argument("--minimize", action="store_true", help="first drop the inputs that cover nothing new")
    parser.add_argument("--no-sanitizer", action="store_true", help="try more inputs, and miss faults of memory")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"there is no target {min(unknown)}")
    programs = build(not options.no_sanitizer)
    if not (FUZZ / "corpus").exists():
        subprocess.run([sys.executable, FUZZ / "seed.py"], check=True)
    print("| Target | CPU minutes | Executions | Edges covered | Peak memory | Findings |\n" + "| --- " * 6 + "|")
    for target in options.targets:
        if options.minimize:
            minimize(programs / target)
        print(fuzz(programs / target, options.minutes), flush=True)


if __name__ == "__main__":
    main()
