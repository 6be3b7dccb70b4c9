"""Which ops are taken for unknown ones, in text, in bytecode and from builders."""

import subprocess
import sys

import pytest

import mlirite as ml

STRICT = ml.Context(allow_unregistered_dialects=False)


def from_text(name, context):
    return ml.parse(f'"{name}"() : () -> ()', context=context)


def from_bytecode(name, context):
    data = ml.parse(f'"{name}"() : () -> ()', verify=False).to_bytecode(verify=False)
    return ml.parse(data, context=context)


def from_builder(name, context):
    module = ml.Module(context=context)
    ml.Builder.at_end(module.body).create(name)
    module.verify()
    return module


WAYS = [from_text, from_bytecode, from_builder]


@pytest.mark.parametrize("make", WAYS)
@pytest.mark.parametrize("name", ["memref.lod", "stablehlo.ad", "llvm.stor", "far.op", "func", "memref", "builtin"])
def test_an_unknown_op_needs_a_context_that_allows_it(make, name):
    assert [op.name for op in make(name, ml.Context()).body.operations] == [name]
    with pytest.raises(ml.Error):
        make(name, STRICT)


@pytest.mark.parametrize("make", WAYS)
def test_a_dialect_may_allow_unknown_ops_itself(make):
    context = ml.Context([ml.Dialect("open", allow_unknown_ops=True)], allow_unregistered_dialects=False)
    assert [op.name for op in make("open.op", context).body.operations] == ["open.op"]


def test_a_misspelled_op_is_named_and_located():
    with pytest.raises(ml.ParseError, match=r"1:1: error: unregistered operation 'memref.lod'"):
        from_text("memref.lod", STRICT)


def test_the_flag_for_unknown_dialects_leaves_known_ones_on():
    def run(source):
        command = [sys.executable, "-m", "mlirite._opt", "--allow-unregistered-dialect"]
        return subprocess.run(command, input=source, capture_output=True, text=True)

    source = '%0 = "stablehlo.iota"() {{iota_dimension = {} : i64}} : () -> tensor<2xi32>'
    assert "stablehlo.iota dim = 0" in run(source.format(0)).stdout
    assert "'stablehlo.iota' op" in run(source.format(5)).stderr


@pytest.mark.parametrize("write", [ml.Module.to_text, ml.Module.to_bytecode])
def test_symbols_are_used_inside_an_unknown_function(write):
    module = ml.parse("""func.func private @helper()
      memref.global "private" @data : memref<f32>
      "far.func"() ({
        func.call @helper() : () -> ()
        %f = func.constant @helper : () -> ()
        %m = memref.get_global @data : memref<f32>
        "far.return"() : () -> ()
      }) {sym_name = "main"} : () -> ()""")
    assert str(ml.parse(write(module))) == str(module)


def test_a_call_beside_an_unknown_function_is_still_checked():
    with pytest.raises(ml.VerifyError, match="does not reference a valid function"):
        ml.parse('"far.func"() ({ builtin.module { func.call @missing() : () -> () } }) : () -> ()')
