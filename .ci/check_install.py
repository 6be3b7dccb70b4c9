"""Installs mlirite into a new environment outside the checkout, and simplifies and runs a model there.

Each argument is a wheel, an sdist, a folder of those, or a git URL such as git+file:///path/to/clone.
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
MODEL = """
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %stored = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %weights = stablehlo.transpose %stored, dims = [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = stablehlo.dot %x, %weights : (tensor<1x2xf32>, tensor<2x2xf32>) -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}
"""
CHECK_MODEL = """
import mlirite as ml, numpy as np
assert not list(ml.load("small.mlirbc").walk("stablehlo.transpose"))
assert [it.tolist() for it in np.load("results.npz").values()] == [[[21, 43]]]
"""


def check(requirement: str) -> None:
    if requirement.endswith(".whl") and os.path.getsize(requirement) > MAX_WHEEL_BYTES:
        sys.exit(f"{requirement} is over {MAX_WHEEL_BYTES:,} bytes")
    with tempfile.TemporaryDirectory() as folder:
        venv.create(Path(folder, "env"), with_pip=True)
        scripts = Path(folder, "env", "Scripts" if os.name == "nt" else "bin")

        def run(program: str, *arguments: str) -> None:
            subprocess.run([scripts / program, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)

        install = ("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        Path(folder, "in.mlir").write_text(PROGRAM)
        run(*install, requirement)
        run("mlirite-opt", "in.mlir", "--canonicalize", "--cse", "--emit-bytecode", "-o", "out.mlirbc")
        run("mlirite", "info", "out.mlirbc")
        run("python", "-I", "-c", USE)

        # It is installed, so this adds only what running needs.
        run(*install, "mlirite[numpy]")
        Path(folder, "model.mlir").write_text(MODEL)
        run("mlirite", "simplify", "model.mlir", "--check", "-o", "small.mlirbc")
        run("mlirite", "run", "small.mlirbc", "-i", "[[1, 10]]", "-o", "results.npz")
        run("python", "-I", "-c", CHECK_MODEL)
    print(f"{requirement}: installs, simplifies and runs")


def requirements_in(source: str) -> list[str]:
    if source.startswith("git+"):
        return [source]
    path = Path(source).resolve()
    return [str(it) for it in (sorted(path.iterdir()) if path.is_dir() else [path])]


if __name__ == "__main__":
    requirements = [requirement for source in sys.argv[1:] for requirement in requirements_in(source)]
    if not requirements:
        sys.exit(f"found nothing to install\n\n{__doc__}")
    for requirement in requirements:
        check(requirement)
