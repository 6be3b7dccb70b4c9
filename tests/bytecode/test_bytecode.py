"""Bytecode in and out: versions, other releases, private encodings and damage."""

import random
import re
from pathlib import Path

import pytest
from support import bytecode_files as files
from support.bytecode_files import private_file, varints

import mlirite as ml

EVERYTHING = (Path(__file__).parents[1] / "saved" / "0.1.0-custom.mlir").read_text()
GENERIC = ("--mlir-print-op-generic", "--mlir-print-debuginfo")
PLAIN = """
func.func private @g(i32) -> i32
func.func @f(%flag: i1, %x: i32) -> i32 {
  %y = func.call @g(%x) : (i32) -> i32
  %z = arith.trunci %y : i32 to i8
  cf.cond_br %flag, ^a(%y : i32), ^a(%x : i32)
^a(%r: i32):
  return %r : i32
}"""


def generic(module):
    return module.to_text(generic=True, debug_info=True)


def use_orders(module):
    position = {op: number for number, op in enumerate(module.walk())}
    blocks = [block for op in position for region in op.regions for block in region.blocks]
    values = [*(it for op in position for it in op.results), *(it for block in blocks for it in block.arguments)]
    return [[(position[use.owner], use.index) for use in value.uses] for value in values]


@pytest.mark.parametrize("version", range(7))
def test_each_version_keeps_everything(version):
    module = ml.parse(EVERYTHING)
    data = module.to_bytecode(version=version)
    assert ml.BytecodeReader(data).version == version
    assert generic(ml.parse(data)) == generic(module)
    assert ml.parse(data).to_bytecode(version=version) == data


@pytest.mark.parametrize("version", range(7))
def test_each_version_is_what_mlir_means_by_it(version, mlir_opt):
    expected = mlir_opt(EVERYTHING, *GENERIC)
    assert mlir_opt(ml.parse(EVERYTHING, name="<stdin>").to_bytecode(version=version), *GENERIC) == expected
    theirs = mlir_opt(EVERYTHING, "--emit-bytecode", f"--emit-bytecode-version={version}")
    assert mlir_opt(generic(ml.parse(theirs)), *GENERIC) == expected


def shuffled_uses():
    uses = '"x.use"(%a#1, %q, %a#1) : (i1, i1, i1) -> ()' * 5
    module = ml.parse(f'%a:2 = "x.def"() : () -> (i1, i1) "x.holds"() ({{ ^b(%p: i1, %q: i1): {uses} }}) : () -> ()')
    users = list(module.walk("x.use"))
    for first, second in ((3, 0), (1, 4), (2, 3)):
        users[first].move_before(users[second])
    return module


def test_use_list_orders_survive():
    module = shuffled_uses()
    assert use_orders(ml.parse(module.to_bytecode())) == use_orders(module)
    assert use_orders(ml.parse(module.to_bytecode(version=2))) != use_orders(module)


def test_use_list_orders_survive_mlir(mlir_opt):
    module = shuffled_uses()
    assert use_orders(ml.parse(mlir_opt(module.to_bytecode(), "--emit-bytecode"))) == use_orders(module)


@pytest.mark.parametrize("release", [16, 19])
def test_files_of_older_releases_open(release, mlir_opt):
    assert str(ml.parse(mlir_opt(PLAIN, "--emit-bytecode", release=release))) == str(ml.parse(PLAIN))


@pytest.mark.parametrize("lazy", [False, True])
def test_an_edited_file_of_an_older_release_still_opens_there(lazy, mlir_opt):
    module = ml.parse(mlir_opt(PLAIN + "func.func @h() { return }", "--emit-bytecode", release=19), lazy=lazy)
    module.symbols["h"].properties["sym_name"] = "renamed"
    assert b"@renamed()" in mlir_opt(module.to_bytecode(), release=19)


@pytest.mark.parametrize("release", [19, 22])
def test_portable_bytecode_opens_in_each_release(release, mlir_opt):
    data = ml.parse(PLAIN).to_bytecode(portable=True)
    assert mlir_opt(data, release=release) == mlir_opt(PLAIN, release=release)


def test_a_form_that_cannot_hold_properties_names_the_op():
    module = ml.parse('"other.op"() <{kept = 1}> : () -> ()')
    with pytest.raises(ValueError, match=r"'other.op' op has properties .* version 4 cannot hold"):
        module.to_bytecode(version=4)
    with pytest.raises(ValueError, match="unsupported bytecode version 7"):
        module.to_bytecode(version=7)


def test_a_native_property_is_kept_or_refused(mlir_opt):
    source = '%0 = "x.def"() : () -> i32\n%1 = llvm.add %0, %0 overflow<nsw> : i32'
    for module in (ml.parse(mlir_opt(source, "--emit-bytecode", release=release)) for release in (19, 22)):
        assert b"overflow<nsw>" in mlir_opt(module.to_bytecode())
        for options in ({"portable": True}, {"version": 4}):
            with pytest.raises(ValueError, match=r"'llvm.add' op has the native property 'overflowFlags'"):
                module.to_bytecode(**options)


def test_what_was_saved_of_an_unknown_op_opens_once_its_dialect_is_known():
    data = ml.parse('"later.op"() <{size = 3 : i32}> : () -> ()').to_bytecode()
    later = ml.Dialect("later")

    @later.op("op")
    class LaterOp(ml.Operation):
        added: int = ml.prop(ml.i32, default=9)
        size: int = ml.prop(ml.i32)

    op = ml.parse(data, dialects=[later]).body.operations[0]
    assert (type(op), op.size, op.added) == (LaterOp, 3, 9)
    assert ml.parse(op.parent.to_bytecode()).body.operations[0].properties["size"].value == 3


def test_resources_inside_a_dialects_attribute_keep_their_data():
    holding = ml.Dialect("holding")

    @holding.attribute("weight")
    class Weight(ml.Attribute):
        data: ml.Attribute

    module = ml.Module(dialects=[holding])
    module.attributes["x.all"] = [Weight(ml.DenseResourceElementsAttr([n, n + 1], key="same")) for n in (1, 5)]
    saved = ml.parse(module.to_bytecode(), dialects=[holding])
    assert [bytes(weight.data.data)[::8] for weight in saved.attributes["x.all"]] == [b"\1\2", b"\5\6"]


def test_an_op_that_uses_a_value_from_outside_cannot_be_written_alone():
    call = next(ml.parse(PLAIN).walk("func.call"))
    with pytest.raises(ValueError, match=r"'func.call' op uses a value that is not defined"):
        call.to_bytecode(verify=False)


def test_threads_change_nothing(monkeypatch):
    body = "".join(f"  %{n + 1} = arith.addi %{n}, %0 {{n = {n % 7}}} : i32\n" for n in range(400))
    module = ml.parse("".join(f"func.func @f{n}(%0: i32) {{\n{body}  return\n}}\n" for n in range(80)))
    outcomes = []
    for threads in "13":
        monkeypatch.setenv("MLIRITE_THREADS", threads)
        data = module.to_bytecode()
        outcomes.append((data, ml.parse(data).to_bytecode()))
    assert outcomes[0] == outcomes[1] == (data, data)


@pytest.mark.parametrize("threads", "13")
def test_a_large_file_is_written_and_read_whole(tmp_path, monkeypatch, threads):
    monkeypatch.setenv("MLIRITE_THREADS", threads)
    data = random.Random(1).randbytes(5_000_001)
    text = f'"t.a"() {{w = dense<"0x{data.hex()}"> : tensor<{len(data)}xi8>}} : () -> ()'
    (tmp_path / "in.mlir").write_text(text)
    module = ml.load(tmp_path / "in.mlir")
    module.save(tmp_path / "out.mlirbc")
    assert data in module.to_bytecode() == (tmp_path / "out.mlirbc").read_bytes()
    assert str(ml.load(tmp_path / "out.mlirbc")) == str(ml.parse(text))


def lookalikes(count):
    """Ops that often repeat, with enough names, attributes, types and values for indices of several bytes."""
    dice, types, lines = random.Random(1), ["i1"], ['%0 = "t.first"() : () -> i1']
    for line in range(count):
        pick = lambda: dice.randrange(dice.choice([1, 1, 2, 300]))  # noqa: E731
        operands = [dice.randrange(len(types)) for _ in range(dice.choice([0, 1, 1, 2, 5]))]
        results = [f"i{pick() + 1}" for _ in range(dice.choice([0, 1, 1, 1, 2]))]
        names = ", ".join(f"%{len(types) + index}" for index in range(len(results)))
        fields = dice.choice(["", f"<{{p = {pick()}}}>"]) + dice.choice(["", f" {{a = {pick()}}}"])
        signature = f"({', '.join(types[it] for it in operands)}) -> ({', '.join(results)})"
        op = f'"t.op{pick()}"({", ".join(f"%{it}" for it in operands)}) {fields} : {signature}'
        place = dice.choice(["", "", "", f'loc("other":{line << 14}:{pick()})', "loc(unknown)"])
        lines.append(f"{names}{' = ' * bool(names)}{op} {place}")
        types += results
    return ml.parse("func.func @f() {\n" + "\n".join(lines) + "\nreturn }")


@pytest.mark.parametrize("lazy", [False, True])
def test_ops_that_look_alike_keep_their_differences(lazy):
    module = lookalikes(5000)
    assert ml.parse(module.to_bytecode(), lazy=lazy).to_text(debug_info=True) == module.to_text(debug_info=True)


def positioned(count):
    """Nested ops, whose positions change their file now and then, recur, and have numbers of every length."""
    dice, file, lines = random.Random(2), 0, []
    for line in range(count):
        file = dice.randrange(200) if dice.random() < 0.02 else file
        line, column = (dice.choice([it] * 20 + [0, 2**32 - 1, 1 << dice.randrange(32)]) for it in (line, 7))
        place = dice.choice([f'"{file}.py":{line}:{column}'] * 20 + [f'"name"("{file}.py":{line}:1)', "unknown"])
        lines.append(f'"t.op"() : () -> () loc({place})')
        if dice.random() < 0.1:
            lines[-4:] = ['"t.nest"() ({\n' + "\n".join(lines[-4:]) + "\n}) : () -> ()"]
    return ml.parse("func.func @f() {\n" + "\n".join(lines) + "\nreturn }")


@pytest.mark.parametrize("lazy", [False, True])
def test_neighbouring_positions_stay_apart(lazy):
    module = positioned(6000)
    assert ml.parse(module.to_bytecode(), lazy=lazy).to_text(debug_info=True) == module.to_text(debug_info=True)


def test_positions_in_the_order_that_mlir_lists_them(mlir_opt):
    module = positioned(6000)
    data = mlir_opt(module.to_bytecode(), "--emit-bytecode")
    assert ml.parse(data).to_text(debug_info=True) == module.to_text(debug_info=True)


def test_damage_among_repeated_ops_is_not_taken_on_trust():
    body = "".join(f"%{n + 2} = arith.addi %{n}, %{n + 1} : i32\n" for n in range(600))
    data, dice = (
        ml.parse(f"func.func @f(%0: i32, %x: f32, %1: i32) {{\n{body}return }}").to_bytecode(),
        random.Random(1),
    )
    accepted = 0
    for _ in range(1000):
        damaged = bytearray(data)
        damaged[dice.randrange(len(data))] = dice.choice([0, 3, dice.randrange(256)])
        try:
            ml.parse(damaged)
        except (ml.BytecodeError, ml.VerifyError, ml.ParseError):
            continue
        ml.parse(damaged, verify=False).verify()
        accepted += 1
    assert 0 < accepted < 1000


@pytest.mark.parametrize("lazy", [False, True])
def test_private_encodings_survive_edits(lazy):
    module = ml.parse(private_file(version=b"\x2a"), lazy=lazy)
    first, second = module.body.operations
    before = str(second)
    assert "<<opaque secret bytecode" in before
    first.erase()
    second.attributes["note"] = "edited"
    data = module.to_bytecode(keep_deleted=True)
    (kept,) = ml.parse(data).body.operations
    assert kept.attributes.pop("note").value == "edited"
    assert str(kept) == before.replace("%1", "%0")
    assert b"hidden string" in data
    assert files.section(7, b"\x2a") in data[files.sections_of(data)[files.DIALECTS]]


def test_private_encodings_move_to_another_module():
    source, target = ml.parse(private_file()), ml.parse(PLAIN)
    moved = str(source.body.operations[0].move_after(target.symbols["f"]))
    del source
    assert str(ml.parse(target.to_bytecode(keep_deleted=True)).body.operations[-1]) == moved


def test_private_encodings_refuse_what_would_lose_them(tmp_path):
    module = ml.parse(private_file())
    with pytest.raises(ValueError, match=r"cannot write text.*'secret'"):
        module.save(tmp_path / "out.mlir")
    for options in ({"compact": True}, {"portable": True}):
        with pytest.raises(ValueError, match=r"'secret.op' op has .* private encoding of dialect 'secret'"):
            module.save(tmp_path / "out.mlirbc", **options)
    with pytest.raises(ValueError, match=r"'secret.op' op has properties in an unknown layout"):
        module.to_bytecode(version=5)
    ml.parse(private_file()).body.operations[0].move_after(module.body.operations[0])
    with pytest.raises(ValueError, match="another file"):
        module.to_bytecode()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", [b"constant", b"of_the_future"])
def test_an_unknown_layout_of_a_known_dialect_stays_opaque(name):
    op = ml.parse(private_file(dialect=b"arith", name=name, producer=b"MLIR30.0.0")).body.operations[0]
    assert (op.is_registered, dict(op.properties)) == (False, {})
    assert str(ml.parse(op.parent.to_bytecode())) == str(op.parent)


def test_symbols_are_found_in_a_dialect_that_we_lack():
    data = files.assemble(
        strings=[b"builtin", b"util", b"module", b"global", b"weights"],
        dialects=[(0, None), (1, None)],
        op_names=[(0, 2, True), (1, 3, True)],
        attrs=[(0, varints(15)), (0, varints(2, 4)), (0, varints(6, 0))],
        types=[(0, varints(1))],
        properties=[varints(0, 0, 0, 1, 0, 2)],
        ir=files.top(files.op(0, 0, body=([files.op(1, 0, properties=0)], 0))),
        producer=b"MLIR24.0.0git",
    )
    assert ml.parse(data).symbols["weights"].name == "util.global"


def test_every_truncation_names_a_section_and_an_offset():
    data = ml.parse(PLAIN).to_bytecode()
    for length in range(4, files.sections_of(data)[files.ENTRY_DATA].stop):
        with pytest.raises(ml.BytecodeError, match=r"in the [\w ]+ section at offset \d+"):
            ml.parse(data[:length])


@pytest.mark.parametrize("lazy", [False, True])
def test_damage_gives_an_error_or_another_module(lazy):
    data, rng, refused = ml.parse(EVERYTHING).to_bytecode(), random.Random(1), 0
    for _ in range(500):
        damaged = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(4, len(data))] = rng.choice((0, 1, 3, 0xFF, rng.randrange(256)))
        try:
            ml.parse(damaged, lazy=lazy).to_bytecode(compact=True)
        except (ml.BytecodeError, ml.VerifyError, ml.ArgumentError):
            refused += 1
    assert refused > 200


def test_a_count_beyond_the_size_of_the_file_is_refused():
    data = files.assemble(strings=[b"builtin"], dialects=[(0, None)], op_names=[], attrs=[], ir=varints(1 << 60))
    with pytest.raises(ml.BytecodeError, match=r"IR section at offset \d+: a count of \d+ exceeds"):
        ml.parse(data)


def test_an_attribute_that_contains_itself_is_refused():
    data = files.assemble(
        strings=[b"builtin", b"module"],
        dialects=[(0, None)],
        op_names=[(0, 1, True)],
        attrs=[(0, varints(10, 0, 0))],
        ir=files.top(files.op(0, 0, body=([], 0))),
    )
    with pytest.raises(ml.BytecodeError, match="contains itself"):
        ml.parse(data)


def test_a_dialects_attribute_that_contains_itself_is_refused():
    data = files.assemble(
        strings=[b"builtin", b"module", b"vhlo"],
        dialects=[(0, None), (2, None)],
        op_names=[(0, 1, True)],
        # A fused location, whose metadata is a `#vhlo.array_v1` of itself, twice.
        attrs=[(0, varints(13, 0, 1)), (1, varints(1, 2, 1, 1))],
        ir=files.top(files.op(0, 0, body=([], 0))),
    )
    with pytest.raises(ml.BytecodeError, match="contains itself"):
        ml.parse(data)


@pytest.mark.parametrize("lazy", [False, True])
def test_a_region_that_announces_too_many_values_is_refused(lazy):
    data = files.assemble(
        strings=[b"builtin", b"module", b"a", b"b"],
        dialects=[(0, None), (2, None)],
        op_names=[(0, 1, True), (1, 3, False)],
        attrs=[(0, varints(15))],
        ir=files.top(files.op(0, 0, body=([files.op(1, 0)], 1))),
    )
    with pytest.raises(ml.BytecodeError, match="announced but never defined"):
        ml.parse(data, lazy=lazy)


def test_an_op_of_another_release_does_not_excuse_its_namesake():
    data = files.assemble(
        strings=[b"builtin", b"module", b"next"],
        dialects=[(0, None)],
        op_names=[(0, 1, True), (0, 2, True), (0, 2, False)],
        attrs=[(0, varints(15))],
        ir=files.top(files.op(0, 0, body=([files.op(1, 0), files.op(2, 0)], 0))),
        producer=b"MLIR99",
    )
    with pytest.raises(ml.VerifyError, match=r"unregistered operation 'builtin\.next'"):
        ml.parse(data)


def test_a_newer_version_is_named():
    with pytest.raises(ml.BytecodeError, match=re.escape("version 9 is newer")):
        ml.parse(b"ML\xefR" + varints(9) + b"MLIR99\0")


@pytest.mark.parametrize(
    ("release", "value"),
    [
        (16, "vector<[4]xi32>"),
        (16, "vector<2x[8]xf32>"),
        (19, "dense<1.5> : tensor<3xtf32>"),
        (19, "dense<[1.0, -2.5, 4.0]> : tensor<3xtf32>"),
    ],
)
def test_builtin_encodings_that_later_releases_changed(mlir_opt, release, value):
    source = f'"other.holder"() {{value = {value}}} : () -> ()'
    assert str(ml.parse(mlir_opt(source, "--emit-bytecode", release=release))) == str(ml.parse(source))
