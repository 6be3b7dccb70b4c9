"""Exports a model from JAX, lists its ops, replaces a weight, and has JAX run the edited artifact. Needs jax."""

import collections
import dataclasses

import jax
import jax.numpy as jnp
import numpy as np

import mlirite as ml
from mlirite import artifacts

old_weight = np.arange(12, dtype=np.float32).reshape(4, 3) / 10
new_weight = -2 * old_weight
x = np.linspace(-1, 1, 8, dtype=np.float32).reshape(2, 4)

exported = jax.export.export(jax.jit(lambda x: jnp.tanh(x @ old_weight).sum(axis=1)))(x)

module = artifacts.load(exported.mlir_module_serialized)
for name, count in collections.Counter(op.name for op in module.walk()).items():
    print(count, name)

(constant,) = (op for op in module.walk("stablehlo.constant") if op.result.type.shape == old_weight.shape)
constant.properties["value"] = ml.DenseElementsAttr(new_weight)

edited = dataclasses.replace(exported, mlir_module_serialized=artifacts.to_bytes(module))
print("before:", exported.call(x))
print("after: ", edited.call(x))
np.testing.assert_allclose(edited.call(x), np.tanh(x @ new_weight).sum(axis=1), rtol=1e-5)
