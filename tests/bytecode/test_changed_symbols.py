"""A save refuses an edit that breaks the user of a symbol, whether that user is loaded or not."""

import pytest

import mlirite as ml
from mlirite import artifacts

VARIABLE = """tosa.variable @s = dense<1.0> : tensor<2xf32>
func.func @main() -> tensor<2xf32> { %0 = tosa.variable_read @s : tensor<2xf32>  return %0 : tensor<2xf32> }"""
GLOBAL = """memref.global @s : memref<2xf32>
func.func @main() -> memref<2xf32> { %0 = memref.get_global @s : memref<2xf32>  return %0 : memref<2xf32> }"""
CALL = "func.func private @s() { return }  func.func @main() { call @s() : () -> ()  return }"


def erase(module):
    module.symbols["s"].erase()


def rename(module):
    module.symbols["s"].properties["sym_name"] = "other"


def retype(module):
    module.symbols["s"].properties["type"] = ml.parse_type("memref<3xf32>")


def move_in(module):
    ml.Builder.at_end(module.symbols["inner"].body).insert(module.symbols["s"])


def move_out(module):
    ml.Builder.at_end(module.body).insert(module.symbols["inner"].symbols["s"])


def erase_namesake(module):
    assert "s" in module.symbols["inner"].symbols
    erase(module)


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize(
    ("text", "edit"),
    [
        (VARIABLE, erase),
        (VARIABLE, rename),
        (GLOBAL, retype),
        ("module @inner {}" + CALL, move_in),
        (f"module @inner {{ {CALL} }} func.func private @other()", move_out),
        ("module @inner { func.func private @s() }" + CALL, erase_namesake),
    ],
)
def test_a_broken_user_is_not_saved(text, edit, lazy):
    module = ml.parse(ml.parse(text).to_bytecode(), lazy=lazy)
    edit(module)
    with pytest.raises(ml.VerifyError):
        module.to_bytecode()


@pytest.mark.parametrize("lazy", [False, True])
def test_an_artifact_is_not_saved_without_its_callee(lazy):
    module = ml.parse(artifacts.to_bytes(ml.parse(CALL)), lazy=lazy)
    erase(module)
    with pytest.raises(ml.VerifyError, match="'s' does not reference a valid function"):
        module.to_bytecode()


def test_a_nested_module_stays_lazy_if_its_symbols_do_not_change():
    reader = ml.BytecodeReader(ml.parse(f"module @inner {{ {CALL} }} func.func private @other()").to_bytecode())
    module = reader.read()
    symbols = module.symbols["inner"].symbols
    symbols["s"].attributes["a.note"] = 1
    module.symbols["other"].erase()
    module.to_bytecode()
    assert reader.is_materializable(symbols["main"])


def test_loading_an_artifact_verifies_its_stablehlo():
    text = "func.func @main(%x: tensor<2xf32>) { %y = stablehlo.reverse %x, dims = [0] : tensor<2xf32>  return }"
    stored = ml.parse(artifacts.to_bytes(ml.parse(text))).to_text()
    with pytest.raises(ml.VerifyError, match=r"stablehlo\.reverse"):
        artifacts.load(ml.parse(stored.replace("dense<0>", "dense<3>")).to_bytecode())
