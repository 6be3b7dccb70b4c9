"""Runs the examples of a page of the manual. Its blocks share a namespace, and a folder that has only `examples/`."""

import os
import re
import shutil
import subprocess
import sys

import pytest

PYTHON_BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
SHELL_BLOCK = re.compile(r"^```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMANDS = """set -eo pipefail
mlirite() { "$PYTHON" -m mlirite "$@"; }
mlirite-opt() { "$PYTHON" -m mlirite._opt "$@"; }
FileCheck() { "$PYTHON" -m filecheck "$@"; }
"""


def pages_of(root):
    return [root / "README.md", *sorted((root / "docs").glob("*.md"))]


def script_of(page):
    """The page's examples, each on the lines where it stands, so that a traceback points into the page."""
    text, script = page.read_text(encoding="utf-8"), ""
    for block in PYTHON_BLOCK.finditer(text):
        script += "\n" * (text.count("\n", 0, block.start(1)) - script.count("\n")) + block[1]
    return script


def commands_of(page):
    """The shell blocks that use our commands. The others build or regenerate the project."""
    blocks = SHELL_BLOCK.findall(page.read_text(encoding="utf-8"))
    return "".join(block for block in blocks if re.search(r"(^|\| )mlirite", block, re.MULTILINE))


def run_python(*arguments, folder=None):
    """Gives the output. A program that lacks one of the peers is skipped."""
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    if missing := re.search(r"No module named '(jax|jaxlib|flatbuffers|iree|xdsl)'", done.stderr):
        pytest.skip(f"needs {missing[1]} (requirements-peers.txt)")
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_script_of(page, folder):
    script = folder / f"{page.stem}_page.py"
    script.write_text(script_of(page), encoding="utf-8")
    return run_python(script, folder=folder)


def run_in_shell(commands, folder):
    if os.name != "posix":
        pytest.skip("needs a POSIX shell")
    for tool in ("bash", *re.findall(r"^llvm-\S+", commands, re.MULTILINE)):
        if not shutil.which(tool):
            pytest.skip(f"needs {tool}")
    environment = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(["bash", "-c", COMMANDS + commands], cwd=folder, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def run_lit_example_of(page, folder):
    pytest.importorskip("filecheck")
    example = re.search(r"^```mlir\n(// RUN: (.*?)\n.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    (folder / "test.mlir").write_text(example[1])
    run_in_shell(example[2].replace("%s", "test.mlir"), folder)
