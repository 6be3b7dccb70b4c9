"""Whole JAX models with seeded weights, for the benchmarks on real models. Needs jax and flax."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

# A function of arrays alone, and its arguments.
Model = tuple[Callable[..., Any], list[np.ndarray]]


def flattened(function: Callable[[Any, Array], Any], model: nn.Module, x: np.ndarray, seed: int) -> Model:
    """`function(params, x)` as a function of each weight and x."""
    shapes, tree = jax.tree.flatten(jax.eval_shape(model.init, jax.random.key(0), x))
    chance = np.random.default_rng(seed)
    weights = [chance.normal(0, np.prod(s.shape[:-1]) ** -0.5, s.shape).astype(np.float32) for s in shapes]
    return lambda *args: jax.tree.leaves(function(tree.unflatten(args[:-1]), args[-1])), [*weights, x]


class Transformer(nn.Module):
    layers: int
    width: int

    @nn.compact
    def __call__(self, tokens: Array) -> Array:
        x = nn.Embed(1000, self.width)(tokens)
        mask = nn.make_causal_mask(tokens)
        for _ in range(self.layers):
            x += nn.MultiHeadDotProductAttention(4)(nn.LayerNorm()(x), mask=mask)
            x += nn.Dense(self.width)(nn.gelu(nn.Dense(4 * self.width)(nn.LayerNorm()(x))))
        return nn.log_softmax(nn.Dense(1000)(x))


class ResNet(nn.Module):
    width: int

    @nn.compact
    def __call__(self, x: Array) -> Array:
        x = nn.max_pool(nn.relu(nn.Conv(self.width, (7, 7), 2)(x)), (3, 3), (2, 2), "SAME")
        for stage in range(4):
            for stride in (2 if stage else 1, 1):
                y = nn.relu(nn.GroupNorm(4)(nn.Conv(self.width << stage, (3, 3), stride)(x)))
                y = nn.GroupNorm(4)(nn.Conv(self.width << stage, (3, 3))(y))
                x = nn.relu(y + (x if stride == 1 else nn.Conv(self.width << stage, (1, 1), stride)(x)))
        return nn.Dense(10)(x.mean((1, 2)))


def transformer(seed: int, layers: int = 2, width: int = 32, length: int = 16) -> Model:
    model, tokens = Transformer(layers, width), np.random.default_rng(seed).integers(0, 1000, (1, length), np.int32)
    return flattened(model.apply, model, tokens, seed)


def transformer_grad(seed: int, layers: int = 2, width: int = 32, length: int = 16) -> Model:
    model, tokens = Transformer(layers, width), np.random.default_rng(seed).integers(0, 1000, (2, length), np.int32)

    def loss(params: Any, tokens: Array) -> Array:
        return -jnp.take_along_axis(model.apply(params, tokens), tokens[..., None], -1).mean()

    return flattened(jax.value_and_grad(loss), model, tokens, seed)


def resnet(seed: int, width: int = 8, size: int = 64) -> Model:
    model, image = ResNet(width), np.random.default_rng(seed).normal(size=(1, size, size, 3)).astype(np.float32)
    return flattened(model.apply, model, image, seed)


def recurrent(seed: int) -> Model:
    """A scan, a while loop, a branch and a sort."""

    def run(weight: Array, inputs: Array) -> Any:
        state, outputs = lax.scan(lambda h, x: (jnp.tanh(weight @ h + x), h.sum()), jnp.zeros(16, "float32"), inputs)
        halved = lax.while_loop(lambda v: jnp.abs(v).max() > 0.01, lambda v: v / 2, state)
        return lax.cond(outputs.sum() > 0, jnp.sort, jnp.cumsum, halved), jnp.argmax(outputs)

    chance = np.random.default_rng(seed)
    return run, [chance.normal(0, 0.2, shape).astype(np.float32) for shape in ((16, 16), (40, 16))]


class Captioner(nn.Module):
    """Convolutions, attention and a recurrence. No benchmark times it, since `train.py` runs it."""

    @nn.compact
    def __call__(self, image: Array) -> Array:
        x = image
        for width in (16, 24, 32):
            for _ in range(2):
                x = nn.relu(nn.RMSNorm()(nn.Conv(width, (3, 3))(x)))
            x = nn.avg_pool(x, (2, 2), (2, 2))
        x = x.reshape(x.shape[0], -1, 32)
        for _ in range(3):
            x = x + nn.MultiHeadDotProductAttention(4)(nn.LayerNorm()(x))
            x = x + nn.Dense(32)(nn.tanh(nn.Dense(96)(x)))
        return nn.log_softmax(nn.Dense(100)(nn.RNN(nn.GRUCell(32))(x)))


def captioner(seed: int, with_gradient: bool) -> Model:
    model, image = Captioner(), np.random.default_rng(seed).normal(size=(2, 64, 64, 3)).astype(np.float32)
    gradient = jax.grad(lambda params, x: model.apply(params, x)[..., 0].mean())
    return flattened(gradient if with_gradient else model.apply, model, image, seed)
