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


def in_main(ops, argument="tensor<2xf32>"):
    return f"func.func @main(%x: {argument}) {{ {ops}\n return }}"


def via_vhlo(source, version="1.18.0"):
    return ml.parse(artifacts.to_bytes(ml.parse(source), version))


WIDENING = """%zero = stablehlo.constant dense<0.0> : tensor<f32>
  %y = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f64>
    reducer(%a: tensor<f64>, %b: tensor<f64>) { stablehlo.return %a : tensor<f64> }"""
GROUPS = "all_gather_dim = 0, replica_groups = dense<0> : tensor<1x1xi64>"
TWO, FUTURE = "tensor<2xf32>, tensor<2xf32>", "!stablehlo.future<tensor<f32>>"
ACCURACY = "#stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>"


@pytest.mark.parametrize("load", [ml.parse, via_vhlo], ids=["stablehlo", "vhlo"])
@pytest.mark.parametrize(
    ("source", "last_without", "first_with"),
    [
        (in_main(WIDENING), "0.16.0", "0.17.0"),
        (in_main("", "tuple<tensor<ui2>>"), "1.1.0", "1.2.0"),
        (in_main("stablehlo.custom_call @f() {api_version = 4 : i32} : () -> ()"), "1.2.0", "1.3.0"),
        (in_main("%y = stablehlo.tan %x : tensor<2xf32>"), "1.3.0", "1.4.0"),
        (in_main(f'%y:2 = "stablehlo.all_gather"(%x, %x) {{{GROUPS}}} : ({TWO}) -> ({TWO})'), "1.4.0", "1.5.0"),
        (in_main("stablehlo.custom_call @f() {x.a = [{b = 1.0 : f8E4M3}]} : () -> ()"), "1.6.0", "1.7.0"),
        ("module attributes {x.a = 1.0 : f8E8M0FNU} {}", "1.7.0", "1.8.0"),
        (in_main(f"%y = stablehlo.tanh %x {{result_accuracy = {ACCURACY}}} : tensor<2xf32>"), "1.9.0", "1.10.0"),
        ('sdy.mesh @mesh = <["a"=2]>', "1.10.0", "1.11.0"),
        ('module attributes {x.a = #sdy.mesh<["a"=2]>} {}', "1.10.0", "1.11.0"),
        (in_main("", "memref<2xf32>"), "1.12.0", "1.13.0"),
        (in_main(f"%y = stablehlo.custom_call @f() : () -> {FUTURE}"), "1.16.0", "1.17.0"),
        (in_main(f"stablehlo.custom_call @f(%x) : ({FUTURE}) -> ()", FUTURE), "1.16.0", "1.17.0"),
    ],
)
def test_an_artifact_holds_only_what_its_version_has(load, source, last_without, first_with):
    with pytest.raises(ml.ConversionError, match=f"has no form in VHLO {last_without}"):
        artifacts.to_bytes(load(source), last_without)
    assert str(artifacts.load(artifacts.to_bytes(load(source), first_with))) == str(ml.parse(source))


@pytest.mark.parametrize(
    "source",
    [
        in_main("%f = func.constant @main : (tensor<2xf32>) -> ()"),
        in_main('"vhlo.newer_v1"() : () -> ()'),
        "module attributes {x.a = #far.thing} {}",
        "module attributes {x.a = [#stablehlo<precision HIGH>]} {}",
        "func.func private @f(tensor<!quant.uniform<si8:f32, 0.5>>)",
    ],
)
def test_what_no_version_has_is_refused(source):
    with pytest.raises(ml.ConversionError, match="has no form in VHLO"):
        artifacts.to_bytes(ml.parse(source), "1.18.0")


def test_only_a_module_becomes_an_artifact():
    with pytest.raises(ml.ConversionError, match="holds a module"):
        artifacts.to_bytes(ml.parse(PROGRAM).symbols["inner"])


@pytest.mark.parametrize("source", ["0.18.0", "1.5.0", "1.18.0"])
@pytest.mark.parametrize("target", ["0.18.0", "1.9.0", "1.18.0"])
def test_vhlo_is_converted_to_older_and_newer_versions(source, target):
    assert str(ml.parse(artifacts.to_bytes(via_vhlo(PROGRAM, source), target))) == str(via_vhlo(PROGRAM, target))


def test_the_corpus_changes_its_version_as_in_jaxlib(shared, jaxlib):
    mlir, stablehlo = sys.modules["jax._src.interpreters.mlir"], sys.modules["jaxlib.mlir.dialects.stablehlo"]
    for path in sorted((shared / "corpus" / "artifacts").iterdir())[::3]:
        for version in ("0.9.0", "1.0.0", "1.8.0", "1.16.0"):
            with mlir.make_ir_context() as context:
                module = stablehlo.deserialize_portable_artifact(context, path.read_bytes())
                try:
                    expected = stablehlo.serialize_portable_artifact(module, version, version == "1.16.0")
                except ValueError:
                    with pytest.raises(ml.ConversionError):
                        artifacts.to_bytes(ml.load(path), version)
                    continue
            ours = artifacts.to_bytes(ml.load(path), version)
            assert jaxlib(ours) == jaxlib(expected), (path.name, version)
            names = [{op.name for op in ml.parse(data).walk()} for data in (ours, expected)]
            assert names[0] == names[1], (path.name, version)


@pytest.mark.parametrize("load", [ml.parse, via_vhlo], ids=["stablehlo", "vhlo"])
def test_locations_take_the_form_that_the_version_has(load):
    source = """func.func @main(%x: tensor<f32> loc("x"("a":1:2 to :9))) {
      return loc(callsite("a":3:4 to 5:6 at fused<#far.note>["a":7:8 to :9, "b":1:1]))
    }"""
    old, new = (ml.parse(artifacts.to_bytes(load(source), it)).to_text(debug_info=True) for it in ("1.8.0", "1.9.0"))
    assert (old.count(" to "), "far" in old + new) == (0, False)
    assert all(start in old and f"{start} to " in new for start in ('"a":1:2', '"a":3:4', '"a":7:8'))


def test_an_edited_artifact_is_not_saved_under_a_version_that_lacks_the_edit():
    module = via_vhlo(in_main(""), "1.0.0")
    module.symbols["main"].erase()
    ml.Builder.at_end(module.body).clone(via_vhlo(in_main("%y = stablehlo.tanh %x : tensor<2xf32>")).symbols["main"])
    with pytest.raises(ml.ConversionError, match=r"'vhlo.tanh_v2' op has no form in VHLO 1.0.0.*to_bytes"):
        module.to_bytecode()
    assert "vhlo.tanh_v1" in str(ml.parse(artifacts.to_bytes(module, "1.0.0")))


@pytest.mark.parametrize("storage", ["u8", "ui8", "i4"])
def test_quantized_storage_and_booleans_survive_an_artifact(storage, jaxlib):
    mask = ", ".join(["true", "false", "false"] * 40)
    quantized = f"tensor<!quant.uniform<{storage}:f32, 5.000000e-01:3>>"
    module = ml.parse(in_main(f"%y = stablehlo.constant dense<[{mask}]> : tensor<120xi1>", quantized))
    data = artifacts.to_bytes(module)
    assert str(artifacts.load(data)) == str(ml.parse(jaxlib(data))) == str(module)


def artifact_module(version):
    return ml.parse(artifacts.to_bytes(ml.parse("func.func @main(%x: tensor<f32>) { return }"), version))


def give_argument_a_range(module):
    argument = module.symbols["main"].regions[0].blocks[0].arguments[0]
    argument.location = ml.NameLoc("x", ml.FileLineColLoc("a", 1, 2, 3, 4))


@pytest.mark.parametrize(
    "edit",
    [
        lambda module: setattr(module, "location", ml.FileLineColLoc("a", 1, 2, 3, 4)),
        give_argument_a_range,
        lambda module: module.attributes.update({"x.type": ml.parse_attribute("[tensor<2xf4E2M1FN>]")}),
    ],
)
def test_an_edited_artifact_holds_nothing_builtin_that_its_version_lacks(edit):
    old, new = artifact_module("1.0.0"), artifact_module("1.9.0")
    edit(old)
    edit(new)
    with pytest.raises(ml.ConversionError, match=r"has no form in VHLO 1\.0\.0"):
        old.to_bytecode()
    assert ml.BytecodeReader(new.to_bytecode()).producer == "StableHLO_v1.9.0"


def test_an_artifact_and_its_copies_keep_the_bytecode_of_their_version():
    module = artifact_module("0.9.0")
    for copy in (module, module.clone(), module.clone().clone(), ml.extract(module, "main")):
        reader = ml.BytecodeReader(copy.to_bytecode())
        assert (reader.producer, reader.version) == ("StableHLO_v0.9.0", 0)
        with pytest.raises(ml.ConversionError, match=r"bytecode version 6 is too new for VHLO 0\.9\.0"):
            copy.to_bytecode(version=6)


@pytest.mark.parametrize("count", [1, 3])
def test_a_resource_of_the_wrong_size_is_no_constant(count):
    module = ml.parse(f"""
      func.func @main() {{ %0 = stablehlo.constant dense_resource<w> : tensor<2xi32> return }}
      {{-# dialect_resources: {{builtin: {{w: "0x04000000{"07000000" * count}"}}}} #-}}""")
    with pytest.raises(ml.ConversionError, match="data does not fit its type"):
        artifacts.to_bytes(module)


def test_bounds_as_they_are_printed():
    module = ml.parse("func.func @main(%x: tensor<?xf32, #stablehlo.bounds<4>>) { return }")
    assert "#stablehlo.bounds<4>" in str(artifacts.load(artifacts.to_bytes(module)))
