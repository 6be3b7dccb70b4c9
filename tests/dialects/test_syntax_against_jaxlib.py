"""jaxlib reads our generic form of the lit suite's StableHLO, CHLO, VHLO and sdy, and prints it as we do."""

from pathlib import Path

import pytest

import mlirite as ml

DIALECTS = Path(__file__).parents[1] / "lit" / "dialects"


@pytest.mark.parametrize("dialect", ["stablehlo", "chlo", "vhlo", "sdy"])
def test_jaxlib_prints_the_same(dialect):
    mlir = pytest.importorskip("jax._src.interpreters.mlir", reason="needs JAX")
    module = ml.load(DIALECTS / dialect / "syntax.mlir")
    with mlir.make_ir_context() as context:
        context.allow_unregistered_dialects = True
        assert str(mlir.ir.Module.parse(module.to_text(generic=True))).strip() == str(module)
