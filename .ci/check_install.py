"""Installs mlirite into a new environment outside the checkout, and runs the main job there.

Takes a folder of wheels and sdists, each of which is tried, or one requirement such as a git URL.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

MAX_WHEEL_BYTES = 10_000_000
PROGRAM = "func.func @f() -> i32 { %0 = arith.constant 21 : i32  %1 = arith.addi %0, %0 : i32  return %1 : i32 }"
USE = """
import pathlib, sys
import mlirite as ml
assert [it for it in sys.modules if it.startswith("mlirite.") and "._core" not in it] == ["mlirite._op_classes"]
package = pathlib.Path(ml.__file__).parent
assert (package / "py.typed").exists() and (package / "_core" / "__init__.pyi").exists()
from mlirite.dialects import arith
assert [op.properties["value"].value for op in ml.load("out.mlirbc").walk(arith.ConstantOp)] == [42]
"""


def check(requirement: str) -> None:
    if requirement.endswith(".whl") and os.path.getsize(requirement) > MAX_WHEEL_BYTES:
        sys.exit(f"{requirement} is over {MAX_WHEEL_BYTES:,} bytes")
    with tempfile.TemporaryDirectory() as folder:
        venv.create(Path(folder, "env"), with_pip=True)
        scripts = Path(folder, "env", "Scripts" if os.name == "nt" else "bin")

        def run(program: str, *arguments: str) -> None:
            subprocess.run([scripts / program, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)

        Path(folder, "in.mlir").write_text(PROGRAM)
        run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", requirement)
        run("mlirite-opt", "in.mlir", "--canonicalize", "--cse", "--emit-bytecode", "-o", "out.mlirbc")
        run("mlirite", "info", "out.mlirbc")
        run("python", "-I", "-c", USE)
    print(f"{requirement}: installs and runs")


if __name__ == "__main__":
    source = Path(sys.argv[1])
    requirements = [str(path.resolve()) for path in sorted(source.iterdir())] if source.is_dir() else [sys.argv[1]]
    if not requirements:
        sys.exit(f"{source} is empty")
    for requirement in requirements:
        check(requirement)
