"""A save holds nothing that was erased, replaced or stripped."""

import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from support import bytecode_files as files
from support.bytecode_files import varints

import mlirite as ml

WEIGHT = np.random.default_rng(1).integers(0, 100, 2048, np.int8)
HEX = WEIGHT.tobytes().hex().upper()

SOURCE = f"""
func.func @kept(%x: i32 loc("public.py":1:2)) -> tensor<2048xi8> {{
  %0 = arith.constant dense_resource<public_key> : tensor<2048xi8> loc("public.py":3:4)
  "open.nest"() ({{ "open.op"() <{{note = "public note"}}> : () -> () }}) : () -> ()
  return %0 : tensor<2048xi8>
}}
func.func @secret_function(%x: !secret_dialect.secret_type loc("secret_argument.py":1:2)) {{
  %0 = arith.constant dense<"0x{HEX}"> : tensor<2048xi8> loc("secret_folder/model.py":5:6)
  %1 = arith.constant dense_resource<secret_key> : tensor<2048xi8> loc(fused["secret_layer", "public.py":3:4])
  "open.secret_op"() <{{secret_property = dense<["secret_string", ""]> : tensor<2x!open.string>}}> : () -> ()
  "open.op"() {{secret_attribute = #open.text<secret_text>, note = "public note"}} : () -> ()
  return
}}
{{-# dialect_resources: {{ builtin: {{ secret_key: "0x01000000{HEX}", public_key: "0x01000000{"07" * 2048}" }} }} #-}}
"""


def has_secrets(data):
    return b"secret" in data or WEIGHT[:64].tobytes() in data


def located(module):
    return module.to_text(debug_info=True)


@pytest.fixture(scope="module")
def data():
    return ml.parse(SOURCE).to_bytecode()


@pytest.mark.parametrize("is_touched", [False, True])
@pytest.mark.parametrize(
    "save",
    [
        lambda module: module.to_bytecode(),
        lambda module: module.to_bytecode(compact=True),
        lambda module: pickle.dumps(module),
        lambda module: located(module).encode(),
    ],
)
def test_an_erased_function_leaves_no_trace(data, save, is_touched):
    module = ml.parse(data, lazy=True)
    if is_touched:
        module.symbols["secret_function"].verify()
    module.symbols["secret_function"].erase()
    assert not has_secrets(save(module))


@pytest.mark.parametrize("version", [5, 6])
def test_what_is_left_is_whole_and_was_never_loaded(version, mlir_opt):
    data = mlir_opt(SOURCE, "--emit-bytecode", f"--emit-bytecode-version={version}")
    reader, eager = ml.BytecodeReader(data), ml.parse(data)
    for module in (lazy := reader.read(), eager):
        module.symbols["secret_function"].erase()
    saved = lazy.to_bytecode()
    assert reader.num_ops_to_materialize == 1
    assert not has_secrets(saved)
    assert located(ml.parse(saved)) == located(eager)
    assert mlir_opt(saved, "--mlir-print-debuginfo") == mlir_opt(eager.to_bytecode(), "--mlir-print-debuginfo")
    assert ml.BytecodeReader(saved).dialects == [it for it in reader.dialects if "secret" not in it]


def test_a_detached_function_leaves_no_trace(data):
    module = ml.parse(data, lazy=True)
    held = module.symbols["secret_function"].detach()
    assert not has_secrets(module.to_bytecode())
    assert has_secrets(held.to_bytecode())


def test_replaced_weights_are_gone_and_their_keys_stay(data):
    module = ml.parse(data, lazy=True)
    for weight in ml.weights(module.symbols["secret_function"]).values():
        weight.assign(WEIGHT[::-1])
    saved = module.to_bytecode()
    assert WEIGHT[:64].tobytes() not in saved
    assert ml.weights(ml.parse(saved))["secret_key"].numpy().tolist() == WEIGHT[::-1].tolist()


@pytest.mark.parametrize(
    ("edit", "gone"),
    [
        (lambda op: op.properties.update(sym_name="renamed"), b"secret_function"),
        (lambda op: op.run_passes("strip-debuginfo"), b"secret_folder"),
        (lambda op: op.run_passes("strip-debuginfo"), b"secret_argument"),
        (lambda op: next(op.walk("open.op")).attributes.pop("secret_attribute"), b"secret_text"),
        (lambda op: next(op.walk("open.secret_op")).erase(), b"secret_op"),
        (lambda op: next(op.walk("open.secret_op")).properties.clear(), b"secret_string"),
    ],
)
def test_each_kind_of_edit(data, edit, gone):
    lazy, eager = ml.parse(data, lazy=True), ml.parse(data)
    for module in (lazy, eager):
        edit(module.symbols["secret_function"])
    assert gone in data
    assert gone not in lazy.to_bytecode()
    assert located(ml.parse(lazy.to_bytecode())) == located(eager)


def test_what_an_unloaded_body_shares_with_an_erased_op_stays(data):
    module = ml.parse(data, lazy=True)
    next(module.symbols["secret_function"].walk("open.op")).erase()
    assert "public note" in str(ml.parse(module.to_bytecode()))


def test_a_blanked_file_can_be_edited_again(data):
    module = ml.parse(data, lazy=True)
    module.symbols["secret_function"].erase()
    module = ml.parse(module.to_bytecode(), lazy=True)
    module.attributes["open.empty"] = ""
    module.attributes["open.weight"] = ml.DenseResourceElementsAttr([1, 2], key="new_key")
    assert located(ml.parse(module.to_bytecode())) == located(module)


def test_keep_deleted_copies_the_tables_whole(data):
    module = ml.parse(data, lazy=True)
    module.symbols["secret_function"].erase()
    assert has_secrets(module.to_bytecode(keep_deleted=True))


def test_a_save_that_only_adds_scans_no_body(data):
    damaged = bytearray(data)
    damaged[files.sections_of(data)[files.IR].stop - 2] = 0xFF
    module = ml.parse(damaged, lazy=True)
    module.symbols["kept"].regions[0].blocks[0].operations[1].attributes["note"] = "added"
    assert b"added" in module.to_bytecode()
    module.symbols["kept"].erase()
    with pytest.raises(ml.BytecodeError):
        module.to_bytecode()


def test_an_unknown_op_that_its_writer_knew_does_not_count_as_deleted():
    data = files.assemble(
        strings=[b"builtin", b"vendor", b"module", b"op"],
        dialects=[(0, None), (1, None)],
        op_names=[(0, 2, True), (1, 3, True)],
        attrs=[(0, varints(15))],
        ir=files.top(files.op(0, 0, body=([files.op(1, 0, body=([b"\xff damaged"], 0))], 0))),
    )
    assert b"damaged" in ml.parse(data, lazy=True).to_bytecode()


def opaque_file(*properties):
    """Ops with these private properties. The first is at `secret.py`, and attribute 23 is the string `hidden`."""
    filler = [(0, varints(7))] * 20
    return files.assemble(
        strings=[b"builtin", b"vendor", b"module", b"op", *[b""] * 26, b"secret.py", b"hidden"],
        dialects=[(0, None), (1, None)],
        op_names=[(0, 2, True), (1, 3, True)],
        attrs=[(0, varints(15)), *filler, (0, varints(2, 30)), (0, varints(11, 21, 1, 1)), (0, varints(2, 31))],
        properties=properties,
        ir=files.top(
            files.op(0, 0, body=([files.op(1, 0 if i else 22, properties=i) for i in range(len(properties))], 0))
        ),
    )


def test_an_opaque_entry_keeps_what_it_might_refer_to_and_no_more():
    module = ml.parse(opaque_file(varints(23)))
    module.run_passes("strip-debuginfo")
    saved = module.to_bytecode()
    assert (b"hidden" in saved, b"secret" in saved) == (True, False)


def test_what_only_an_erased_opaque_entry_might_refer_to_is_gone():
    module = ml.parse(opaque_file(varints(5), varints(23)))
    module.body.operations[1].erase()
    assert b"hidden" not in module.to_bytecode()


@pytest.mark.parametrize(
    "entry",
    [varints(22), varints(21), varints(30), varints(21 << 1 | 1), b"\0" + varints(30)],
    ids=["location", "its file", "string", "optional attribute", "after a raw byte"],
)
def test_an_opaque_entry_that_might_refer_to_deleted_data_is_refused(entry, tmp_path):
    module = ml.parse(opaque_file(entry))
    assert b"secret" in module.to_bytecode()
    module.run_passes("strip-debuginfo")
    for save in (module.to_bytecode, lambda: module.save(tmp_path / "out.mlirbc"), lambda: pickle.dumps(module)):
        with pytest.raises(ml.ArgumentError, match=r"dialect 'vendor'.*keep_deleted=True"):
            save()
    assert list(tmp_path.iterdir()) == []
    assert b"secret" in module.to_bytecode(keep_deleted=True)


def test_data_that_a_live_and_an_erased_opaque_entry_might_share_is_refused():
    module = ml.parse(opaque_file(varints(23), varints(5, 23)))
    module.body.operations[1].erase()
    with pytest.raises(ml.ArgumentError, match="keep_deleted"):
        module.to_bytecode()


def test_an_opaque_op_brings_nothing_else_of_its_file_along():
    source, target = ml.parse(opaque_file(varints(23), varints(5))), ml.Module()
    ml.Builder.at_end(target.body).clone(source.body.operations[1])
    assert not any(word in target.to_bytecode() for word in (b"secret", b"hidden"))


def test_commands_refuse_or_keep(tmp_path):
    (tmp_path / "in.mlirbc").write_bytes(opaque_file(varints(22)))
    opt = [
        "mlirite._opt",
        "in.mlirbc",
        "--allow-unregistered-dialect",
        "--strip-debuginfo",
        "--emit-bytecode",
        "-o=out",
    ]
    batch = ["mlirite", "batch", "in.mlirbc", "-p", "strip-debuginfo", "-o", "folder"]
    for command, output in ((opt, "out"), (batch, "folder/in.mlirbc")):
        done = subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, (tmp_path / output).exists()) == (1, False)
        assert "--keep-deleted" in done.stderr
        subprocess.run([sys.executable, "-m", *command, "--keep-deleted"], cwd=tmp_path, check=True)
        assert b"secret" in (tmp_path / output).read_bytes()


def test_the_commands_that_extract_and_import(data, tmp_path):
    (tmp_path / "in.mlirbc").write_bytes(data)
    np.savez(tmp_path / "new.npz", **{"secret_key": WEIGHT[::-1], "secret_function.0": WEIGHT[::-1]})
    for command in (["extract", "in.mlirbc", "kept"], ["weights", "in.mlirbc", "--import", "new.npz"]):
        subprocess.run([sys.executable, "-m", "mlirite", *command, "-o", "out.mlirbc"], cwd=tmp_path, check=True)
        assert WEIGHT[:64].tobytes() not in (tmp_path / "out.mlirbc").read_bytes()


@pytest.mark.parametrize("reopen", [lambda module: module, lambda module: ml.parse(module.to_bytecode(), lazy=True)])
def test_a_resource_of_an_unknown_dialect_goes_with_its_last_user(reopen):
    module = ml.parse(r"""
      func.func @a() { "far.op"() {w = #far.data<secret_key>, v = #far.data<"shared \22key">} : () -> () return }
      func.func private @b(!far.of<"shared \"key">)
      {-# dialect_resources: { far: { secret_key: "secret", "shared \"key": "common", unnamed: "alone" } } #-}""")
    module = reopen(module)
    module.symbols["a"].erase()
    for saved in (module.to_bytecode(), module.to_text().encode()):
        assert (b"secret" in saved, b"common" in saved, b"alone" in saved) == (False, True, True)


@pytest.mark.parametrize("suite", ["core", "tensor", "stablehlo", "artifacts"])
def test_blanking_keeps_all_that_real_files_use(suite, shared):
    paths = sorted((shared / "corpus" / suite).glob("*.mlir*"))
    for path in random.Random(1).sample(paths, 12):
        original = ml.load(path)
        original.attributes["x.note"] = "secret note"
        module = ml.parse(original.to_bytecode(), lazy=True)
        for it in (original, module):
            del it.attributes["x.note"]
        saved = module.to_bytecode()
        assert b"secret note" not in saved
        assert str(ml.parse(saved)) == str(ml.parse(original.to_bytecode()))


@pytest.mark.parametrize("mention", ["dense_resource <w>", "dense_resource< w >", 'dense_resource\n<"w">'])
def test_a_resource_in_unknown_text_stays_however_it_is_spaced(mention):
    source = f"""
      func.func @kept() {{ "a.b"() {{x = #far.x<{mention} : tensor<1xi32>>}} : () -> () return }}
      func.func @erased() {{ return }}
      {{-# dialect_resources: {{ builtin: {{ w: "0x0400000007000000" }} }} #-}}"""
    module = ml.parse(ml.parse(source).to_bytecode(), lazy=True)
    module.symbols["erased"].erase()
    assert 'w: "0x0400000007000000"' in str(ml.parse(module.to_bytecode()))


def test_a_compact_save_cleans_a_file_that_holds_deleted_data(data):
    module = ml.parse(data, lazy=True)
    module.symbols["secret_function"].erase()
    dirty = module.to_bytecode(keep_deleted=True)
    assert has_secrets(dirty)
    assert not has_secrets(ml.parse(dirty, lazy=True).to_bytecode(compact=True))
    assert not has_secrets(ml.parse(dirty).to_bytecode())
