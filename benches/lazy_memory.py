"""The resident memory that reading one tensor of a 2 GiB file adds. Linux only; it needs 2 GiB of temporary space."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import mlirite as ml

TENSORS, ELEMENTS = 512, 1 << 20


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")


def write_model(path: Path) -> None:
    """Even functions hold their tensor inline, and odd ones as a resource."""
    tensor = f"tensor<{ELEMENTS}xi32>"
    function = f"func.func @w{{}}() -> {tensor} {{{{ %0 = arith.constant dense<0> : {tensor} return %0 : {tensor} }}}}"
    module = ml.parse("\n".join(map(function.format, range(TENSORS))))
    for n, constant in enumerate(module.walk("arith.constant")):
        values = np.arange(n, n + ELEMENTS, dtype=np.int32)
        kind = ml.DenseResourceElementsAttr if n % 2 else ml.DenseElementsAttr
        constant.properties["value"] = kind(values)
    module.save(path)


def read_one(path: Path, number: int) -> None:
    ml.DenseElementsAttr([1, 2]).numpy()  # imports are not part of the task
    before, start = resident_bytes(), time.perf_counter()
    module = ml.load(path, lazy=True)
    constant = next(module.symbols[f"w{number}"].walk("arith.constant"))
    total = constant.properties["value"].numpy(copy=False).sum(dtype=np.int64)
    seconds, added = time.perf_counter() - start, resident_bytes() - before
    assert total == sum(range(number, number + ELEMENTS))
    form, size = "resource" if number % 2 else "inline", path.stat().st_size / 2**30
    print(
        f"one 4 MiB {form} tensor of a {size:.1f} GiB file: {added / 1e6:.1f} MB more resident, {seconds * 1e3:.1f} ms"
    )


def main() -> None:
    if len(sys.argv) > 1:
        return read_one(Path(sys.argv[1]), int(sys.argv[2]))
    with tempfile.TemporaryDirectory() as folder:
        write_model(path := Path(folder) / "model.mlirbc")
        for number in ("300", "301"):
            subprocess.run([sys.executable, __file__, path, number], check=True)


if __name__ == "__main__":
    main()
