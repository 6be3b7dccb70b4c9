"""The tutorial's dialect works, and type-checks as its author wrote it."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mlirite as ml

ROOT = Path(__file__).resolve().parents[2]
POLY = runpy.run_path(str(ROOT / "examples/poly.py"))["poly"]
coefficients = st.lists(st.integers(-9, 9).map(float), min_size=1, max_size=4)


@given(coefficients, coefficients, st.integers(-3, 3))
def test_folding_computes_the_polynomial(p, q, x):
    dp, dq = len(p) - 1, len(q) - 1
    module = ml.parse(
        f"""func.func @main() -> f64 {{
          %p = poly.constant <{p}>
          %q = poly.constant <{q}>
          %product = poly.mul %p, %q : <{dp}>, <{dq}>
          %sum = poly.add %product, %q : <{dp + dq}>, <{dq}>
          %x = arith.constant {x}.0 : f64
          %y = poly.eval %sum at %x : <{dp + dq}>
          return %y : f64
        }}""",
        dialects=[POLY],
    )
    module.run_passes("canonicalize")
    constant, _ = module.symbols["main"].regions[0].blocks[0].operations
    at_p, at_q = (sum(coefficient * x**power for power, coefficient in enumerate(it)) for it in (p, q))
    assert constant.properties["value"].value == at_p * at_q + at_q


def test_the_example_survives_mlir(mlir_opt):
    module = ml.load(ROOT / "examples/poly.mlir", dialects=[POLY])
    for form in (module.to_text(generic=True), module.to_bytecode()):
        assert str(ml.parse(mlir_opt(form), dialects=[POLY])) == str(module)


def test_mypy_knows_the_fields(tmp_path):
    pytest.importorskip("mypy")
    checks = """
def use(module: ml.Module) -> None:
    for op in module.walk(MakeOp):
        assert_type(op.first, ml.Value)
        assert_type(op.others, Sequence[ml.Value])
        op.first = op.others[0]
        op.first = 1  # type: ignore[assignment]
        op.third  # type: ignore[attr-defined]
    for other in module.walk():
        match other:
            case ConstantOp(value=terms):
                assert_type(terms.coefficients, Sequence[float])
    assert_type(PolyType(1).degree, int)
    assert_type(ml.Builder.at_end(module.body).create(ConstantOp, TermsAttr([1.0])), ConstantOp)
"""
    source = tmp_path / "author.py"
    source.write_text((ROOT / "examples/poly.py").read_text() + "from typing import assert_type\n" + checks)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", source.name]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
