"""`BytecodeReader`, lazy bodies, and saving a module that has some."""

import gc
import io
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import bytecode_files as files

import mlirite as ml

SOURCE = """
func.func @first(%x: i32) -> i32 {
  %y = "x.closed"() ({ "x.inner"() ({ "x.leaf"() : () -> () }) : () -> () }) : () -> i32
  "x.open"() ({ "x.use"(%x) : (i32) -> () }) : () -> ()
  return %y : i32
}
func.func @second() {
  "x.secret"() {text = "to be deleted"} : () -> ()
  return
}
module @inner {
  func.func @third() { return }
}"""


@pytest.fixture
def data():
    return ml.parse(SOURCE).to_bytecode()


@pytest.fixture
def model(tmp_path):
    """A file that is large enough to be mapped."""
    module = ml.parse(SOURCE)
    first, second = (module.symbols[name].regions[0].blocks[0].operations[0] for name in ("first", "second"))
    first.attributes["weight"] = ml.DenseElementsAttr(np.arange(20_000, dtype=np.int32))
    second.attributes["weight"] = ml.DenseResourceElementsAttr(np.arange(20_000, dtype=np.float32), key="w")
    module.save(tmp_path / "model.mlirbc")
    return tmp_path / "model.mlirbc"


def weight(module, name):
    return module.symbols[name].regions[0].blocks[0].operations[0].attributes["weight"]


def label(op):
    return op.properties["sym_name"].value if "sym_name" in op.properties else op.name


def asking(asked, answer):
    return lambda op: asked.append(label(op)) or answer(label(op))


def test_any_source_is_read(data, tmp_path):
    (tmp_path / "any name.txt").write_bytes(data)
    with open(tmp_path / "any name.txt", "rb") as file:
        for source in (data, memoryview(data), io.BytesIO(data), file, file.name, tmp_path / "any name.txt"):
            assert str(ml.BytecodeReader(source).read()) == str(ml.parse(SOURCE))


def test_the_module_outlives_the_reader_and_a_changed_buffer(data):
    buffer = bytearray(data)
    module = ml.BytecodeReader(buffer).read()
    buffer[:] = bytes(len(buffer))
    gc.collect()
    assert str(module) == str(ml.parse(SOURCE))


def test_errors_show_the_name():
    with pytest.raises(ml.BytecodeError, match=r"weights\.bin.*not MLIR bytecode"):
        ml.BytecodeReader(b"module {}", name="weights.bin").read()
    with pytest.raises(TypeError, match="binary mode"):
        ml.BytecodeReader(io.StringIO("module {}"))


def test_the_context_is_used(data):
    reader = ml.BytecodeReader(data, context=ml.Context(allow_unregistered_dialects=False))
    reader.read()
    with pytest.raises(ml.BytecodeError, match="dialect 'x' is unknown"):
        reader.materialize_all()


def test_the_header_is_there_without_reading(data):
    reader = ml.BytecodeReader(data)
    assert (reader.version, sorted(reader.dialects)) == (6, ["builtin", "func", "x"])
    assert reader.producer.startswith("mlirite")
    assert reader.section_sizes["IR"] == len(data[files.sections_of(data)[files.IR]])


def test_read_loads_only_the_top_body(data):
    reader = ml.BytecodeReader(data)
    assert reader.num_ops_to_materialize == 0
    module = reader.read()
    assert [reader.is_materializable(op) for op in (module, *module.symbols.values())] == [False, True, True, True]
    assert reader.num_ops_to_materialize == 3
    with pytest.raises(ValueError, match="already"):
        reader.read()


def test_a_reader_that_is_not_lazy_loads_everything(data):
    reader = ml.BytecodeReader(data, lazy=False)
    reader.read(eager=pytest.fail)
    assert reader.num_ops_to_materialize == 0


def test_eager_is_asked_once_about_each_op_that_could_stay_lazy(data):
    reader, asked = ml.BytecodeReader(data), []
    reader.read(eager=asking(asked, lambda name: name in ("first", "inner")))
    assert asked == ["first", "x.closed", "second", "inner", "third"]
    assert reader.num_ops_to_materialize == 3


def test_read_into_a_block_of_another_module(data):
    host = ml.parse("func.func private @own()")
    readers = [ml.BytecodeReader(data), ml.BytecodeReader(ml.parse(SOURCE).symbols["first"].to_bytecode())]
    tops = [reader.read(into=host.body) for reader in readers]
    assert list(host.body.operations)[1:] == tops
    assert [top.name for top in tops] == ["builtin.module", "func.func"]
    assert [reader.num_ops_to_materialize for reader in readers] == [3, 1]
    assert not readers[1].is_materializable(tops[0].symbols["first"])
    assert str(ml.parse(host.to_bytecode())) == str(host)


def test_a_failed_read_leaves_the_block_alone(data):
    host, damaged = ml.Module(), bytearray(data)
    damaged[files.sections_of(data)[files.IR].start] += 4
    with pytest.raises(ml.BytecodeError):
        ml.BytecodeReader(damaged).read(into=host.body)
    assert len(host.body.operations) == 0


def test_erasing_lowers_the_count(data):
    reader = ml.BytecodeReader(data)
    module = reader.read(eager=lambda op: op.name == "builtin.module")
    module.symbols["second"].erase()
    assert reader.num_ops_to_materialize == 2
    module.symbols["inner"].erase()
    assert reader.num_ops_to_materialize == 1


def test_materialize_loads_one_body(data):
    reader, asked = ml.BytecodeReader(data), []
    first = reader.read().symbols["first"]
    reader.materialize(first, eager=asking(asked, lambda name: name == "x.closed"))
    assert (asked, reader.num_ops_to_materialize) == (["x.closed", "x.inner"], 3)
    with pytest.raises(ValueError, match="not a lazy op"):
        reader.materialize(first)


def test_a_damaged_body_stays_lazy(data):
    damaged = bytearray(data)
    damaged[files.sections_of(data)[files.IR].stop - 3] = 0xFF
    reader = ml.BytecodeReader(damaged)
    module = reader.read()
    third = module.symbols["inner"].symbols["third"]
    for touch in (reader.materialize, lambda op: op.regions[0].blocks, str):
        with pytest.raises(ml.BytecodeError, match="IR section at offset"):
            touch(third)
        assert reader.is_materializable(third)
    third.erase()
    assert "x.leaf" in str(module)


def test_an_invalid_body_is_refused_when_it_is_touched():
    data = ml.parse("func.func @f() -> i32 { return }", verify=False).to_bytecode(verify=False)
    function = ml.parse(data, lazy=True).symbols["f"]
    with pytest.raises(ml.VerifyError):
        list(function.walk())
    assert len(list(ml.parse(data, lazy=True, verify=False).walk())) == 3


def test_a_signature_can_be_changed_before_the_body(data):
    second = ml.parse(data, lazy=True).symbols["second"]
    second.properties["function_type"] = ml.FunctionType([ml.i8], [])
    second.regions[0].blocks[0].add_argument(ml.i8)
    second.verify()
    assert "%arg0: i8" in str(second)


def test_materialize_all_and_the_default_finalize_go_to_any_depth(data):
    for finish in (ml.BytecodeReader.materialize_all, ml.BytecodeReader.finalize):
        reader = ml.BytecodeReader(data)
        reader.read()
        finish(reader)
        assert reader.num_ops_to_materialize == 0


def test_finalize_loads_or_deletes(data):
    reader, asked = ml.BytecodeReader(data), []
    module = reader.read()
    reader.finalize(asking(asked, lambda name: name not in ("x.inner", "second")))
    assert asked == ["first", "x.closed", "x.inner", "second", "inner", "third"]
    assert (reader.num_ops_to_materialize, list(module.symbols)) == (0, ["first", "inner"])
    assert "x.inner" not in str(module)


def test_finalize_does_not_delete_what_is_used(data):
    reader = ml.BytecodeReader(data)
    module = reader.read()
    with pytest.raises(ml.InUseError):
        reader.finalize(lambda op: op.name != "x.closed")
    assert str(module) == str(ml.parse(SOURCE))


@pytest.mark.parametrize(
    "touch",
    [
        lambda module: [op.name for op in module.walk()],
        lambda module: [op.name for op in module.walk(post_order=True)],
        lambda module: str(module.clone()),
        lambda module: module.run_passes("strip-debuginfo") or module.to_text(debug_info=True),
        lambda module: module.verify() or str(module),
    ],
)
def test_a_lazy_body_never_looks_empty(data, touch):
    assert touch(ml.parse(data, lazy=True)) == touch(ml.parse(data))


def test_saving_loads_nothing_and_keeps_nothing_deleted(data):
    reader = ml.BytecodeReader(data)
    module = reader.read()
    module.symbols["second"].erase()
    assert b"to be deleted" not in module.to_bytecode()
    assert reader.num_ops_to_materialize == 2
    assert b"to be deleted" not in module.to_bytecode(compact=True)
    assert b"to be deleted" not in module.to_bytecode()


@pytest.mark.parametrize(
    "edit",
    [
        lambda symbols: symbols["caller"].properties.update(function_type=ml.FunctionType([ml.i8], [])),
        lambda symbols: symbols["callee"].properties.update(function_type=ml.FunctionType([ml.i8], [])),
        lambda symbols: symbols["callee"].properties.update(sym_name="renamed"),
        lambda symbols: symbols["callee"].erase(),
    ],
)
def test_saving_notices_edits_that_break_a_lazy_body(edit):
    source = "func.func private @callee() func.func @caller() { call @callee() : () -> () return }"
    module = ml.parse(ml.parse(source).to_bytecode(), lazy=True)
    edit(module.symbols)
    with pytest.raises(ml.VerifyError):
        module.to_bytecode()


@pytest.mark.parametrize("is_in_body", [False, True])
def test_saving_notices_an_erased_symbol_whose_name_the_file_has_twice(is_in_body):
    def reopened(module):
        return ml.parse(module.to_bytecode(), lazy=True)

    def first_op(function):
        return function.regions[0].blocks[0].operations[0]

    inner = "module @inner { func.func private @g() func.func @h() { return } }"
    module = reopened(ml.parse(inner + "func.func @t() { return }"))
    # The entry of "g" is not decoded yet, so this location gets a second one.
    (first_op(module.symbols["t"]) if is_in_body else module.symbols["t"]).location = ml.NameLoc("g")
    module = reopened(module)
    first_op(module.symbols["t"])
    caller = ml.parse("func.func private @g() func.func @h() { call @g() : () -> () return }").symbols["h"]
    ml.Builder.before(first_op(module.symbols["inner"].symbols["h"])).clone(first_op(caller))
    module = reopened(module)
    module.symbols["inner"].symbols["g"].erase()
    with pytest.raises(ml.VerifyError, match="'g' does not reference a valid function"):
        module.to_bytecode()


def test_an_unchanged_file_does_not_grow(model):
    module = ml.load(model, lazy=True)
    weight(module, "first"), weight(module, "second")
    assert len(module.to_bytecode()) == model.stat().st_size


def test_one_function_is_saved_without_the_rest(model):
    assert len(ml.load(model, lazy=True).symbols["inner"].to_bytecode()) < 1000


def test_saving_over_the_source(model):
    module = ml.load(model, lazy=True)
    view = weight(module, "first").numpy(copy=False)
    module.attributes["x.other"] = ml.DenseResourceElementsAttr(np.ones(3, dtype=np.int8), key="w")
    module.save(model)
    saved = ml.load(model)
    assert saved.attributes["x.other"].numpy().tolist() == [1, 1, 1]
    assert weight(saved, "second").numpy()[-1] == weight(module, "second").numpy()[-1] == view[-1] == 19_999


def test_a_view_is_of_the_file_and_outlives_its_module(model):
    view = weight(ml.load(model, lazy=True), "second").numpy(copy=False)
    gc.collect()
    assert (view[123], view.flags.writeable, view.flags.owndata) == (123, False, False)


def test_an_overwritten_source_is_an_error(model, tmp_path):
    module, immune = ml.load(model, lazy=True), ml.load(model, lazy=True, mmap=False)
    held = weight(module, "first")
    os.truncate(model, 10)
    uses = (lambda: weight(module, "second"), lambda: weight(module, "first").numpy(), held.numpy, held.__str__)
    for use in (*uses, module.to_bytecode, module.__str__, lambda: module.run_passes("cse")):
        with pytest.raises(ml.BytecodeError, match="overwritten"):
            use()
    assert weight(immune, "second").numpy()[-1] == 19_999


def test_the_example(tmp_path):
    example = Path(__file__).parents[2] / "examples" / "extract_from_model.py"
    done = subprocess.run([sys.executable, example], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "15 of 16 functions were never decoded" in done.stdout
    constant = next(ml.load(tmp_path / "layer7.mlirbc").walk("arith.constant"))
    assert np.array_equal(constant.properties["value"].numpy(), np.load(tmp_path / "layer7.npy"))
