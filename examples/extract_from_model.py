"""Pulls one function and one weight out of a model file, without decoding the rest.

    python examples/extract_from_model.py [MODEL.mlirbc FUNCTION]

With no arguments it first writes a small model, `model.mlirbc`, to work on.
"""

import sys

import numpy as np

import mlirite as ml
from mlirite.dialects import arith

LAYER = """
func.func @layer{n}(%x: tensor<256x256xf32>) -> tensor<256x256xf32> {{
  %weight = arith.constant dense<0.0> : tensor<256x256xf32>
  %y = arith.mulf %x, %weight : tensor<256x256xf32>
  return %y : tensor<256x256xf32>
}}"""


def write_model(path: str, layers: int) -> None:
    model, rng = ml.parse("".join(LAYER.format(n=n) for n in range(layers))), np.random.default_rng(0)
    for n, constant in enumerate(model.walk(arith.ConstantOp)):
        weight = rng.standard_normal((256, 256), dtype=np.float32)
        constant.properties["value"] = ml.DenseResourceElementsAttr(weight, key=f"weight{n}")
    model.save(path)


def extract(path: str, name: str) -> None:
    reader = ml.BytecodeReader(path)
    model = reader.read()
    function = model.symbols[name]  # its name and its type are there, and its body is not decoded yet
    function.save(f"{name}.mlirbc", verify=False)
    print(f"wrote {name}.mlirbc; {reader.num_ops_to_materialize} of {len(model.symbols)} functions were never decoded")

    values = (op.properties.get("value") for op in function.walk())
    weight = next(value for value in values if isinstance(value, ml.ElementsAttr)).numpy(
        copy=False
    )  # a view of the file
    np.save(f"{name}.npy", weight)
    print(f"wrote {name}.npy: {weight.dtype} in the shape {weight.shape}")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        write_model("model.mlirbc", layers=16)
    extract(*sys.argv[1:] or ("model.mlirbc", "layer7"))
