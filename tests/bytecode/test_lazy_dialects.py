"""Each dialect's verifier copes with bodies that are not loaded yet, in the op that it checks and in others."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

import mlirite as ml

FOLDERS = sorted((Path(__file__).parents[1] / "lit" / "dialects").iterdir())


def check_opens_body_by_body(module):
    data = module.to_bytecode()
    lazy, eager = ml.parse(data, lazy=True), ml.parse(data)
    assert [op.name for op in lazy.walk()] == [op.name for op in eager.walk()]
    assert str(lazy) == str(eager)


def test_the_valid_lit_cases_open_body_by_body():
    modules = []
    for path in (path for folder in FOLDERS for path in sorted(folder.rglob("*.mlir"))):
        for part in re.split(r"^// -----$", path.read_text(encoding="utf-8"), flags=re.MULTILINE):
            with suppress(ml.ParseError, ml.VerifyError):
                modules.append(ml.parse(part, name=f"{path.parent.name}/{path.name}"))
    assert len(modules) > 100
    for module in modules:
        check_opens_body_by_body(module)


@pytest.mark.parametrize(
    "source",
    [
        """func.func @f(%x: tensor<2xf32>, %zero: tensor<f32>) {
          %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
            : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
          return
        }""",
        """pdl.pattern : benefit(1) {
          %root = pdl.operation "far.op"
          pdl.rewrite %root with "rewriter"
        }""",
        """func.func @f(%buffer: memref<f32>) {
          %old = memref.generic_atomic_rmw %buffer[] : memref<f32> {
          ^bb0(%x: f32):
            scf.execute_region { scf.yield }
            memref.atomic_yield %x : f32
          }
          return
        }""",
    ],
    ids=["stablehlo", "pdl", "memref"],
)
def test_an_op_with_a_lazy_body_in_it_opens(source):
    check_opens_body_by_body(ml.parse(source))


def lazy(source):
    return ml.parse(ml.parse(source).to_bytecode(), lazy=True)


def test_a_reference_into_a_table_that_is_not_loaded_is_left_alone():
    module = lazy("""
        module @inner { ml_program.global private mutable @state(dense<4> : tensor<i32>) : tensor<i32> }
        func.func @f(%x: i32) -> tensor<i32> {
          %state = ml_program.global_load @inner::@state : tensor<i32>
          return %state : tensor<i32>
        }""")
    function = module.symbols["f"]
    before = str(function)
    assert list(ml.forward_slice(function.regions[0].blocks[0].arguments[0])) == []
    function.run_passes("sccp")
    module.verify()
    assert str(function) == before


def test_a_folder_loads_the_bodies_in_its_op():
    function = lazy("func.func @f() { affine.for %i = 0 to 4 { } return }").symbols["f"]
    loop = function.regions[0].blocks[0].operations[0]
    assert not ml.OperationFolder().try_to_fold(loop)
    assert [op.name for op in loop.walk()] == ["affine.for", "affine.yield"]
