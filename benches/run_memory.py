"""The peak memory of a run, which should be that of the live tensors and not of all. Linux only."""

from __future__ import annotations

import resource
import sys

import numpy as np

import mlirite as ml

LAYERS, ROWS, WIDTH = 100, 1 << 16, 64
MOST_TENSORS = 4


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def main() -> int:
    tensor, matrix = f"tensor<{ROWS}x{WIDTH}xf32>", f"tensor<{WIDTH}x{WIDTH}xf32>"
    layers = "".join(
        f"%y{n} = stablehlo.dot %x{n}, %w : ({tensor}, {matrix}) -> {tensor}\n"
        f"%x{n + 1} = stablehlo.tanh %y{n} : {tensor}\n"
        for n in range(LAYERS)
    )
    text = f"func.func @main(%x0: {tensor}, %w: {matrix}) -> {tensor} {{ {layers} return %x{LAYERS} : {tensor} }}"
    interpreter, x = ml.Interpreter(ml.parse(text)), np.ones((ROWS, WIDTH), np.float32)
    before = peak_bytes()
    interpreter.run(x, np.eye(WIDTH, dtype=np.float32))
    added = (peak_bytes() - before) / x.nbytes
    print(f"{2 * LAYERS} tensors of {x.nbytes >> 20} MiB add the memory of {added:.1f} (at most {MOST_TENSORS})")
    return added > MOST_TENSORS


if __name__ == "__main__":
    sys.exit(main())
