"""Reading and editing a module through handles."""

import collections.abc
import copy
import gc
import pickle
import weakref

import pytest

import mlirite as ml
from mlirite.dialects import arith, cf, func, scf

SOURCE = """\
func.func @main(%a: i32, %b: i32, %flag: i1) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one {test.note = "hi"} : i32
  %picked = scf.if %flag -> i32 {
    %twice = arith.muli %sum, %sum : i32
    scf.yield %twice : i32
  } else {
    scf.yield %b : i32
  }
  cf.br ^exit(%picked : i32)
^exit(%r: i32):
  return %r : i32
}
func.func private @other()
"""


@pytest.fixture
def module():
    return ml.parse(SOURCE, name="in.mlir")


@pytest.fixture
def entry(module):
    return module.symbols["main"].regions[0].blocks[0]


def first(root, kind):
    return next(root.walk(kind))


def short_names(ops):
    return " ".join(op.name.partition(".")[2] for op in ops)


def test_walks(module, entry):
    assert short_names(module.walk()) == "module func constant addi if muli yield yield br return func"
    assert short_names(entry.walk(post_order=True)) == "constant addi muli yield yield if br"
    assert short_names(module.walk("scf.yield")) == short_names(entry.region.walk(scf.YieldOp)) == "yield yield"
    walk, seen = entry.walk(), []
    for op in walk:
        seen.append(op)
        walk.skip()
    assert seen == entry.operations


def test_navigation(module, entry):
    one, add, choice, branch = entry.operations
    assert isinstance(add, arith.AddIOp)
    assert (add.operands, add.lhs, add.rhs) == ([entry.arguments[0], one.result], entry.arguments[0], one.result)
    assert (add.previous_op, add.next_op, add.block, add.parent.parent) == (one, choice, entry, module)
    assert (module.parent, add.location) == (None, ml.FileLineColLoc("in.mlir", 3, 10))
    assert (one.is_before(add), add.is_before(one)) == (True, False)
    assert (module.is_ancestor_of(add), add.is_ancestor_of(add)) == (True, False)
    assert (entry.terminator, entry.successors, branch.successors[0].predecessors) == (
        branch,
        branch.successors,
        [entry],
    )
    multiply = first(module, arith.MulIOp)
    assert sorted((use.owner == multiply, use.index) for use in add.result.uses) == [(True, 0), (True, 1)]
    assert (add.result.users, add.result.owner, add.result.type) == ([multiply], add, ml.i32)
    assert (entry.arguments[2].owner, entry.arguments[2].index, entry.arguments[2].defining_op) == (entry, 2, None)


def test_collections_are_real_and_live(module, entry):
    ops, add = entry.operations, entry.operations[1]
    assert isinstance(ops, collections.abc.Sequence)
    assert isinstance(add.attributes, collections.abc.MutableMapping)
    assert (short_names(ops[::-2]), short_names(reversed(ops))) == ("br addi", "br if addi constant")
    assert (ops.index(add), add in ops, module in ops) == (1, True, False)
    assert entry.arguments.types == [ml.i32, ml.i32, ml.i1]
    assert [add.result] + add.operands + add.results == [add.result, *add.operands, add.result]  # noqa: RUF005
    ml.Builder.at_start(entry).create("test.op")
    assert len(ops) == 5
    with pytest.raises(IndexError):
        ops[5]


def test_handles_are_values_that_keep_their_module(module):
    add = first(module, arith.AddIOp)
    assert len({add, first(module, arith.AddIOp), first(ml.parse(SOURCE), arith.AddIOp)}) == 2
    value = first(ml.parse(SOURCE), arith.AddIOp).result
    gc.collect()
    assert value.owner.parent.parent.name == "builtin.module"


def test_text_of_the_parts(module, entry):
    add = entry.operations[1]
    assert str(add) == '%0 = arith.addi %arg0, %c1_i32 {test.note = "hi"} : i32'
    assert (str(add.rhs), repr(add)) == ("%c1_i32", "<arith.addi at in.mlir:3:10>")
    assert repr(add.lhs) == "<argument 0: i32 of func.func @main at in.mlir:1:1>"
    assert str(entry.successors[0]).split()[:2] == ["^bb1(%2:", "i32):"]
    assert "arith.muli" in str(entry.region)
    assert repr(module.symbols) == "Symbols(['main', 'other'])"


def test_invalid_ir_is_shown_but_not_saved(module, entry):
    entry.arguments[0].type = ml.f32
    assert '"arith.addi"(' in str(module)
    for write in (module.verify, module.to_text, module.to_bytecode):
        with pytest.raises(ml.VerifyError):
            write()
    assert ml.parse(module.to_bytecode(verify=False), verify=False).symbols.keys() == {"main", "other"}


def test_an_error_shows_its_line_and_survives_pickling():
    with pytest.raises(ml.VerifyError) as caught:
        ml.parse("func.func @f() -> i32 {\n  return\n}", name="f.mlir")
    error = pickle.loads(pickle.dumps(caught.value))
    (diagnostic,) = error.diagnostics
    assert (type(error), diagnostic.file, diagnostic.line, diagnostic.column) == (ml.VerifyError, "f.mlir", 2, 3)
    assert str(error).splitlines()[1:3] == ["  return", "  ^"]


def test_an_error_does_not_pass_on_terminal_escapes():
    with pytest.raises(ml.ParseError) as caught:
        ml.parse('"a.b\x1b[2J" \x07', name="\x1b[1m")
    assert all(line.isprintable() for line in str(caught.value).splitlines())


def test_attributes(entry):
    attributes = entry.operations[1].attributes
    attributes.update({"test.list": [1, 2], "a": ml.f32})
    del attributes["test.note"]
    assert attributes == {"a": ml.TypeAttr(ml.f32), "test.list": ml.ArrayAttr([1, 2])}
    with pytest.raises(KeyError):
        del attributes["test.note"]
    with pytest.raises(ValueError, match="through `properties`"):
        attributes["overflowFlags"] = 1


def test_properties_take_the_form_of_their_definition(module, entry):
    one, add, *_ = entry.operations
    one.properties["value"] = 7
    add.properties["overflowFlags"] = "nsw, nuw"
    assert (str(one), str(add.properties["overflowFlags"])) == (
        "%c7_i32 = arith.constant 7 : i32",
        "#arith.overflow<nsw, nuw>",
    )
    module.verify()


def test_properties_as_a_whole(module, entry):
    main, add = module.symbols["main"], entry.operations[1]
    before = main.properties.copy()
    for wrong in ({"sym_name": 1}, {"unheard_of": 1}, ml.UnitAttr()):
        with pytest.raises(ml.VerifyError):
            main.properties.assign(wrong)
    assert main.properties == before
    twin = first(ml.parse(SOURCE), arith.AddIOp).properties
    add.properties.assign({"overflowFlags": "nsw"})
    assert (add.properties == twin, add.properties.fingerprint() == twin.fingerprint()) == (False, False)
    add.properties.assign(twin.to_attribute())
    assert (add.properties == twin, add.properties.fingerprint() == twin.fingerprint()) == (True, True)


def test_symbols_follow_edits(module):
    symbols, other = module.symbols, module.symbols["other"]
    other.properties["sym_name"] = "renamed"
    assert (list(symbols), symbols["renamed"], symbols.get("other")) == (["main", "renamed"], other, None)
    inner = ml.Builder.at_end(module.body).insert(ml.Module("inner"))
    ml.Builder.at_end(inner.body).insert(other)
    assert (list(symbols), symbols[ml.SymbolRefAttr("inner", "renamed")]) == (["main", "inner"], other)


def test_rewiring(module, entry):
    one, add, *_ = entry.operations
    a, b, _ = entry.arguments
    add.operands[0] = b
    one.result.uses[0].value = a
    assert (add.operands, one.result.is_used) == ([b, a], False)
    add.operands = [one, one]
    one.result.replace_all_uses_with(a, except_in=add)
    assert add.operands == [one.result] * 2
    add.replace_all_uses_with(b)
    assert first(module, arith.MulIOp).operands == [b, b]
    module.verify()


def test_a_used_op_cannot_be_erased(module, entry):
    before = str(module)
    for erase in (entry.operations[1].erase, entry.successors[0].erase, lambda: entry.erase_argument(0)):
        with pytest.raises(ml.InUseError):
            erase()
    assert str(module) == before


def test_handles_into_an_erased_op_are_stale(module, entry):
    add, twin, view = entry.operations[1], first(module, arith.AddIOp), entry.operations
    result, use, attributes, builder = add.result, add.result.uses[0], add.attributes, ml.Builder.before(add)
    module.symbols["main"].erase()
    for _ in range(20):
        ml.Builder.at_end(module.body).create("test.reuses_the_slots", ml.i32, regions=1).regions[0].append_block()
    for touch in (
        lambda: add.name,
        lambda: twin.operands,
        lambda: result.type,
        lambda: use.value,
        lambda: len(view),
        lambda: attributes["test.note"],
        lambda: entry.arguments,
        lambda: builder.create("test.op"),
        lambda: str(add),
        add.erase,
    ):
        with pytest.raises(ml.ErasedError):
            touch()
    assert (add.is_erased, repr(add), repr(result)) == (True, "<erased operation>", "<erased value>")


def test_a_handle_kept_across_a_pass_is_stale_or_valid(module, entry):
    dead = ml.Builder.at_start(entry).create(arith.ConstantOp, 5, ml.i32)
    main = entry.parent
    module.run_passes("canonicalize")
    assert (dead.is_erased, main.name) == (True, "func.func")


def test_erasing_during_a_walk(module):
    seen = []
    for op in module.walk():
        seen.append(op.name)
        if isinstance(op, func.FuncOp):
            op.erase()
    assert (seen, len(module.body.operations)) == (["builtin.module", "func.func", "func.func"], 0)


def test_the_objects_of_a_long_walk_stay_what_they_were():
    module = ml.parse("".join(f"%{index} = arith.constant {index} : i32\n" for index in range(99)))
    kept, weak = [], []
    for index, op in enumerate(module.walk(arith.ConstantOp)):
        assert (op.properties["value"].value, vars(op)) == (index, {})
        if index % 7 == 0:
            kept.append(op)
        elif index % 7 == 3:
            op._note = index
        elif index % 7 == 5:
            weak.append((index, weakref.ref(op)))
        assert all(alive() is None or alive().properties["value"].value == then for then, alive in weak)
    assert kept == module.body.operations[::7]


def test_a_long_walk_reuses_objects_whatever_their_metaclass():
    class Counting(type):
        __weakrefoffset__ = 1 << 12

    dialect = ml.Dialect("counted")

    @dialect.op("one")
    class OneOp(ml.Operation, metaclass=Counting):
        pass

    walk = ml.parse('"counted.one"() : () -> ()\n' * 99, dialects=[dialect]).walk(OneOp)
    for _ in range(50):
        next(walk)
    assert any(isinstance(held, OneOp) for held in gc.get_referents(walk))


def test_moving(module, entry):
    one, add, choice, _ = entry.operations
    assert add.move_before(one) == add
    with pytest.raises(ml.VerifyError, match="does not dominate"):
        module.verify()
    assert (add.detach().block, short_names(entry.operations)) == (None, "constant if br")
    add.move_after(one)
    module.verify()
    with pytest.raises(ValueError, match="into itself"):
        choice.move_before(first(module, arith.MulIOp))


def test_a_module_that_uses_a_detached_op_is_not_written(module, entry):
    entry.operations[0].detach()
    assert "arith.addi" in str(module)
    for write in (module.verify, module.to_text, lambda: module.to_bytecode(verify=False)):
        with pytest.raises(ml.Error):
            write()


def test_blocks(module, entry):
    tail = entry.split_before(entry.operations[2])
    argument = tail.add_argument(ml.i32)
    ml.Builder.at_end(entry).create(cf.BranchOp, tail, [entry.arguments[0]])
    assert (tail.arguments, entry.region.blocks[1], short_names(tail.operations)) == ([argument], tail, "if br")
    module.verify()
    exit_block = entry.region.blocks[2]
    exit_block.move_before(tail)
    entry.terminator.successors = [exit_block]
    assert (entry.region.blocks, tail.predecessors) == ([entry, exit_block, tail], [])


def test_cloning(module, entry):
    add, (a, b, _) = entry.operations[1], entry.arguments
    mapping = {a: b}
    clone = ml.Builder.after(add).clone(add, mapping)
    assert (clone.lhs, clone.attributes, mapping[add.result]) == (b, add.attributes, clone.result)
    for twin in (module.clone(), copy.copy(module), copy.deepcopy(module)):
        assert str(twin) == str(module)
        twin.symbols["main"].erase()
        assert "main" in module.symbols


def test_moving_between_modules(module):
    main, target = module.symbols["main"], ml.Module()
    text = str(main)
    moved = ml.Builder.at_end(target.body).insert(main)
    assert (str(moved), moved.parent, main.is_erased, list(module.symbols)) == (text, target, True, ["other"])


def test_values_do_not_cross_modules(module, entry):
    add, target = entry.operations[1], ml.Module()
    builder, before = ml.Builder.at_end(target.body), str(module)
    for cross in (lambda: builder.insert(add), lambda: builder.clone(add), lambda: builder.create("test.op", add)):
        with pytest.raises(ValueError, match="module"):
            cross()
    with pytest.raises(ml.InUseError):
        builder.insert(entry.operations[0])
    assert (str(module), len(target.body.operations)) == (before, 0)
    stand_in = builder.create("test.make", ml.i32).result
    assert builder.clone(add, dict.fromkeys(add.operands, stand_in)).operands == [stand_in] * 2


def test_regions_nest_only_to_the_limit():
    module = ml.Module()
    block = module.body
    for _ in range(999):
        block = ml.Builder.at_end(block).create("test.nest", regions=1).regions[0].append_block()
    with pytest.raises(ValueError, match="1000 deep"):
        ml.Builder.at_end(block).create("test.nest", regions=1)
    ml.Builder.at_end(block).create("test.end")
    assert str(ml.parse(module.clone().to_bytecode())) == str(ml.parse(module.to_text()))
