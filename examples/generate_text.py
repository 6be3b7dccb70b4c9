"""Exports distilgpt2 with JAX. mlirite then generates ten tokens from the artifact, and they must be JAX's.

It needs `pip install jax huggingface_hub safetensors "tokenizers>=1"`, and downloads 350 MB from the Hugging Face hub.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

import mlirite as ml

MODEL, PROMPT = "distilbert/distilgpt2", "The best way to check a compiler is"
LAYERS, HEADS, LENGTH, NEW_TOKENS = 6, 12, 32, 10


def next_token(weights: dict[str, Any], tokens: jax.Array, count: jax.Array) -> jax.Array:
    """The likeliest token after the first `count`."""

    def dense(name: str, x: jax.Array) -> jax.Array:
        return x @ weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def normalized(name: str, x: jax.Array) -> jax.Array:
        return jax.nn.standardize(x, epsilon=1e-5) * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    x = weights["wte.weight"][tokens] + weights["wpe.weight"][:LENGTH]
    for layer in (f"h.{number}" for number in range(LAYERS)):
        heads = dense(f"{layer}.attn.c_attn", normalized(f"{layer}.ln_1", x)).reshape(LENGTH, 3 * HEADS, -1)
        attended = jax.nn.dot_product_attention(*jnp.split(heads, 3, axis=1), is_causal=True)
        x += dense(f"{layer}.attn.c_proj", attended.reshape(LENGTH, -1))
        x += dense(f"{layer}.mlp.c_proj", jax.nn.gelu(dense(f"{layer}.mlp.c_fc", normalized(f"{layer}.ln_2", x))))
    return jnp.argmax(weights["wte.weight"] @ normalized("ln_f", x[count - 1]))


def generate(step: Callable[[Any, Any], Any], prompt: list[int]) -> list[int]:
    tokens = np.zeros(LENGTH, np.int32)
    tokens[: len(prompt)] = prompt
    for count in range(len(prompt), len(prompt) + NEW_TOKENS):
        tokens[count] = step(tokens, np.int32(count))
    return [int(token) for token in tokens[len(prompt) : len(prompt) + NEW_TOKENS]]


def main() -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    saved = load_file(hf_hub_download(MODEL, "model.safetensors"))
    weights = {name.removeprefix("transformer."): array for name, array in saved.items()}
    prompt = tokenizer.encode(PROMPT).ids

    model = jax.jit(next_token, keep_unused=True)
    artifact = jax.export.export(model)(weights, np.zeros(LENGTH, np.int32), np.int32(1)).mlir_module_serialized
    on_device = jax.device_put(weights)
    expected = generate(lambda *inputs: model(on_device, *inputs), prompt)

    # JAX passes the items of a dictionary in the order of their keys.
    interpreter, arrays = ml.Interpreter(ml.parse(artifact)), [weights[name] for name in sorted(weights)]
    tokens = generate(lambda *inputs: interpreter.run(*arrays, *inputs), prompt)
    assert tokens == expected, (tokens, expected)
    print(PROMPT + tokenizer.decode(tokens))


if __name__ == "__main__":
    main()
