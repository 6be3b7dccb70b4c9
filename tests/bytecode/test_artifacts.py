"""StableHLO's portable artifacts, and the binary forms that dialects give their attributes and types."""

import subprocess
import sys
from pathlib import Path

import pytest

import mlirite as ml
from mlirite import artifacts

PROGRAM = """
func.func @main(%x: tensor<2x4xf32> {jax.name = "x"}, %t: !stablehlo.token) -> tensor<2xf32> {
  %w = stablehlo.constant dense<[[1.0], [2.0], [3.0], [4.0]]> : tensor<4x1xf32>
  %mask = stablehlo.constant dense<[true, false, true]> : tensor<3xi1>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
    : (tensor<2x4xf32>, tensor<4x1xf32>) -> tensor<2x1xf32>
  %e = stablehlo.exponential %y : tensor<2x1xf32>
  %q = stablehlo.uniform_quantize %e
    : (tensor<2x1xf32>) -> tensor<2x1x!quant.uniform<i8:f32:0, {5.000000e-01:3,2.000000e+00}>>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sum = stablehlo.reduce(%e init: %zero) applies stablehlo.add across dimensions = [1]
    : (tensor<2x1xf32>, tensor<f32>) -> tensor<2xf32>
  %r = func.call @inner(%sum) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
func.func private @inner(%x: tensor<2xf32>) -> tensor<2xf32> {
  %y = stablehlo.custom_call @target(%x) {has_side_effect = true, note = 1.5 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}"""
DEBUG_INFO = """
#file = #llvm.di_file<"a.c" in "src">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C99, file = #file, isOptimized = true,
  emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f",
  subprogramFlags = "Definition|Optimized", type = #llvm.di_subroutine_type<types = #int, #int>,
  retainedNodes = #int, #int>
#group = #llvm.access_group<id = distinct[2]<>>
"x.debug"() {
  variable = #llvm.di_local_variable<scope = #f, name = "v", line = 3, type = #int, flags = "Artificial|ObjectPointer">,
  expression = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(32, DW_ATE_signed),
    DW_OP_constu(18446744073709551615)]>,
  loop = #llvm.loop_annotation<mustProgress = false, parallelAccesses = #group>, group = #group
} : () -> () loc(fused<#f>["a.c":1:1])"""
QUANTIZED = """"x.types"() {all = [
  !quant.any<i8>, !quant.any<u8<1:200>:f32>, !quant.calibrated<f32<-0.998:1.2321>>,
  !quant.uniform<i8<-8:7>:f32, 0.99872:127>,
  !quant.uniform<u8:bf16:1, {2.0e+2,0.99872:120}>, !quant.uniform<i4:f32:{0:1, 1:2}, {{2.0:1, 3.5},{0.25, 1.0:-3}}>
]} : () -> ()"""


@pytest.fixture(scope="module")
def jaxlib():
    """jaxlib's StableHLO of an artifact, as generic text."""
    mlir = pytest.importorskip("jax._src.interpreters.mlir")
    stablehlo = pytest.importorskip("jaxlib.mlir.dialects.stablehlo")

    def deserialize(data):
        with mlir.make_ir_context() as context:
            return stablehlo.deserialize_portable_artifact(context, data).operation.get_asm(print_generic_op_form=True)

    return deserialize


@pytest.mark.parametrize("version", ["0.18.0", "1.0.0", "1.9.0", "1.15.0"])
def test_a_program_survives_an_artifact(version):
    module = ml.parse(PROGRAM)
    data = artifacts.to_bytes(module, version)
    assert ml.BytecodeReader(data).producer == f"StableHLO_v{version}"
    assert ("vhlo.exponential_v2" in str(ml.parse(data))) == (version in ("1.9.0", "1.15.0"))
    assert str(artifacts.load(data)) == str(module) == str(ml.parse(PROGRAM))


def test_vhlo_survives_text_and_keeps_its_version():
    data = artifacts.to_bytes(ml.parse("func.func @main() { return }"), "0.9.0")
    saved = ml.BytecodeReader(ml.parse(data).to_bytecode())
    assert (saved.version, saved.producer, list(saved.read().symbols)) == (0, "StableHLO_v0.9.0", ["main"])
    module = ml.parse(artifacts.to_bytes(ml.parse(PROGRAM)), lazy=True)
    assert list(module.symbols) == ["main", "inner"]
    assert str(ml.parse(str(module))) == str(module)


@pytest.mark.parametrize(
    ("source", "version", "message"),
    [
        (PROGRAM, "0.17.0", r"'stablehlo.uniform_quantize': the type !quant.* has no form in VHLO 0.17.0"),
        ("%0 = arith.constant 1 : i32", "1.15.0", r"'arith.constant' op has no form"),
        ("func.func private @f(si8)", "1.15.0", "the type si8"),
        ("func.func @f() attributes {no_inline} { return }", "1.15.0", "its property 'no_inline'"),
    ],
    ids=["too new", "op", "type", "property"],
)
def test_what_a_version_cannot_hold_is_named(source, version, message):
    with pytest.raises(ml.ConversionError, match=message):
        artifacts.to_bytes(ml.parse(source), version)


def test_an_unknown_version_is_refused():
    with pytest.raises(ValueError, match="no version of StableHLO"):
        artifacts.to_bytes(ml.Module(), "9.0.0")


def test_the_corpus_converts_as_in_jaxlib(shared, jaxlib):
    for path in sorted((shared / "corpus" / "artifacts").iterdir()):
        module, expected = artifacts.load(path), jaxlib(path.read_bytes())
        assert str(module) == str(ml.parse(expected)), path.name
        assert jaxlib(artifacts.to_bytes(module, "1.16.0")) == expected, path.name


def test_jax_runs_an_edited_model(jaxlib):
    example = Path(__file__).parents[2] / "examples" / "edit_jax_model.py"
    done = subprocess.run([sys.executable, example], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "1 stablehlo.dot_general" in done.stdout


def test_debug_info_keeps_its_identities():
    module = ml.parse(DEBUG_INFO)
    assert ml.parse(module.to_bytecode()).to_text(debug_info=True) == module.to_text(debug_info=True)


@pytest.mark.parametrize("source", [DEBUG_INFO, QUANTIZED], ids=["llvm", "quant"])
def test_binary_forms_are_those_of_mlir(source, mlir_opt):
    view = ("--mlir-print-op-generic", "--mlir-print-debuginfo")
    module, expected = ml.parse(mlir_opt(source, "--emit-bytecode")), mlir_opt(source, *view)
    assert mlir_opt(module.to_text(generic=True, debug_info=True), *view) == expected
    assert mlir_opt(module.to_bytecode(compact=True), *view) == expected


def test_the_command_passes_on_stablehlo_as_mlir_opt_writes_it():
    source = b'%0 = "stablehlo.iota"() {iota_dimension = 0 : i64} : () -> tensor<2xi32>'

    def run(data, *flags):
        return subprocess.run([sys.executable, "-m", "mlirite._opt", *flags], input=data, capture_output=True).stdout

    flag = "--allow-unregistered-dialect"
    assert source in run(source, flag)
    assert source in run(run(source, flag, "--emit-bytecode"), flag)
    assert b"stablehlo.iota dim = 0" in run(source)
