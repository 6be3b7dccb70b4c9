"""`OperationFolder`, with native and Python folds."""

import gc
import weakref

import pytest

import mlirite as ml
from mlirite.dialects import arith, func

toy = ml.Dialect("toy")


@toy.op("const", traits=[ml.traits.Pure, ml.traits.ConstantLike])
class ConstOp(ml.Operation):
    value: ml.IntegerAttr
    out: ml.Result


@toy.op("answer")
class AnswerOp(ml.Operation):
    """Folds to whatever the test puts in `hooks`."""

    x: ml.Operand
    outs: ml.VariadicResult

    def fold(self, x):
        return hooks["fold"](self, x)


@toy.op("kernel", traits=[ml.traits.NoTerminator])
class KernelOp(ml.Operation):
    body: ml.Region


@toy.constant_materializer
def materialize(builder, value, type):
    return hooks["materialize"](builder, value, type)


@toy.constant_scope
def keeps_constants(region):
    return "keep" in region.parent.attributes


hooks = {}


@pytest.fixture(autouse=True)
def _default_hooks():
    hooks["materialize"] = lambda builder, value, type: builder.create(ConstOp, value=value, out=type).result


def function(body):
    module = ml.parse(f"func.func @f(%x: i32, %flag: i1) {{\n{body}\nreturn\n}}", dialects=[toy], name="in.mlir")
    return module, module.symbols["f"].regions[0].blocks[0]


def find(module, name):
    return next(module.walk(name))


def names(block):
    return [op.name.partition(".")[2] for op in block.operations]


def number(value):
    return value.owner.properties["value"].value


SUM = """%a = arith.constant 2 : i32
%b = arith.constant 3 : i32
%s = arith.addi %a, %b : i32
"test.use"(%s) : (i32) -> ()"""
NESTED = f'"test.first"() : () -> ()\nscf.if %flag {{\n{SUM}\n}}'
ANSWER = '%r:2 = "toy.answer"(%x) : (i32) -> (i32, i32)\n"test.use"(%r#0, %r#1) : (i32, i32) -> ()'


def test_an_op_that_does_not_fold_stays():
    module, _ = function('%s = arith.addi %x, %x : i32\n"test.use"(%s) : (i32) -> ()')
    before = str(module)
    assert [ml.OperationFolder().try_to_fold(op) for op in module.symbols["f"].walk()] == [False] * 4
    assert str(module) == before


def test_a_fold_in_place_keeps_the_op():
    module, block = function("%a = arith.constant 2 : i32\n%s = arith.addi %a, %x : i32")
    add, replaced = find(module, arith.AddIOp), []
    assert ml.OperationFolder().try_to_fold(add, before_replace=replaced.append)
    assert (add.lhs, replaced) == (block.arguments[0], [])


def test_a_replaced_op_is_erased_after_the_callbacks():
    module, _ = function(SUM)
    add, events = find(module, arith.AddIOp), []
    assert ml.OperationFolder().try_to_fold(
        add,
        on_constant=lambda op: events.append(number(op.result)),
        before_replace=lambda op: events.append((op == add, len(op.operands), len(list(op.result.uses)))),
    )
    assert events == [5, (True, 2, 1)]
    assert add.is_erased
    assert number(find(module, "test.use").operands[0]) == 5


@pytest.mark.parametrize(("hoist", "owner"), [(True, "func.func"), (False, "scf.if")])
def test_where_constants_go(hoist, owner):
    module, _ = function(NESTED)
    ml.OperationFolder(hoist=hoist).try_to_fold(find(module, arith.AddIOp))
    constant = find(module, "test.use").operands[0].owner
    assert (constant.parent.name, constant.previous_op) == (owner, None)


@pytest.mark.parametrize(
    ("around", "owner"),
    [('"toy.kernel"() ({{ {} }}) {{keep}}', "toy.kernel"), ('"toy.kernel"() ({{ {} }})', "func.func")],
)
def test_a_dialect_picks_where_constants_go(around, owner):
    module, _ = function(around.format(SUM) + " : () -> ()")
    ml.OperationFolder().try_to_fold(find(module, arith.AddIOp))
    assert find(module, "test.use").operands[0].owner.parent.name == owner


def test_one_constant_for_each_dialect_value_and_type():
    constants = ["arith.constant 1 : i32", "arith.constant 1 : i64", '"toy.const"() <{value = 1 : i32}> : () -> i32']
    module, block = function("\n".join(f"%c{i} = {text}" for i, text in enumerate(constants * 2)))
    folder = ml.OperationFolder()
    assert [folder.try_to_fold(op) for op in list(block.operations)[:6]] == [False] * 3 + [True] * 3
    assert len(block.operations) == 4
    module.verify()


def test_a_known_constant_is_not_reported_again():
    module, block = function(f"%five = arith.constant 5 : i32\n{SUM}")
    folder, five, built = ml.OperationFolder(), block.operations[0], []
    folder.try_to_fold(five)
    assert folder.try_to_fold(find(module, arith.AddIOp), built.append)
    assert (find(module, "test.use").operands[0], built) == (five.result, [])


@pytest.mark.parametrize(("fuse", "location"), [(True, 'fused["in.mlir":2:6, "in.mlir":3:6]'), (False, "unknown")])
def test_the_location_of_a_merged_constant(fuse, location):
    _, block = function("%a = arith.constant 1 : i32\n%b = arith.constant 1 : i32")
    folder = ml.OperationFolder(fuse_locations=fuse)
    for op in list(block.operations):
        folder.try_to_fold(op)
    assert str(block.operations[0].location) == f"loc({location})"


@pytest.mark.parametrize("forget", ["notify", "erase", "change"])
def test_a_constant_that_is_gone_is_not_used(forget):
    module, block = function(f"%five = arith.constant 5 : i32\n{SUM}")
    folder, five = ml.OperationFolder(), block.operations[0]
    folder.try_to_fold(five)
    if forget == "change":
        five.properties["value"] = ml.IntegerAttr(6, ml.i32)
    else:
        {"notify": folder.notify_removal, "erase": ml.Operation.erase}[forget](five)
    folder.try_to_fold(find(module, arith.AddIOp))
    used = find(module, "test.use").operands[0]
    assert used.owner != five
    assert number(used) == 5


def test_one_folder_serves_several_modules_and_keeps_none_alive():
    folder, (first, _), (second, _) = ml.OperationFolder(), function(SUM), function(SUM)
    for module in (first, second):
        assert folder.try_to_fold(find(module, arith.AddIOp))
        module.verify()
    dialect = ml.Dialect("brief")
    module = ml.parse(SUM, dialects=[dialect])
    folder.try_to_fold(find(module, arith.AddIOp))
    watch = weakref.ref(dialect)
    del module, dialect
    gc.collect()
    assert watch() is None


def test_create_gives_a_value_a_tuple_or_the_op():
    module, block = function("")
    folder, builder, x = ml.OperationFolder(), ml.Builder.at_start(block), block.arguments[0]
    zero, two = (folder.create(builder, arith.ConstantOp, ml.IntegerAttr(it, ml.i32)) for it in (0, 2))
    assert folder.create(builder, arith.AddIOp, zero, x) == x
    assert folder.create(builder, "arith.subi", two, two) == zero
    assert [number(it) for it in folder.create(builder, arith.MulUIExtendedOp, two, two)] == [4, 0]
    place = ml.NameLoc("here")
    assert folder.create(builder, arith.MulIOp, x, x, location=place).owner.location == place
    assert folder.create(builder, "test.use", x).name == "test.use"
    assert names(block) == ["constant"] * 3 + ["muli", "use", "return"]
    module.verify()


@pytest.mark.parametrize("place", ["at_start", "before", "after"])
def test_create_keeps_the_builders_place(place):
    module, block = function('"test.first"() : () -> ()\n%late = arith.constant 7 : i32')
    folder, anchor = ml.OperationFolder(), block if place == "at_start" else block.operations[0]
    builder, value = getattr(ml.Builder, place)(anchor), block.arguments[0]
    for step in (7, 8, 7):
        value = folder.create(builder, arith.MulIOp, value, value)
        value = folder.create(
            builder, arith.SubIOp, value, folder.create(builder, arith.ConstantOp, ml.IntegerAttr(step, ml.i32))
        )
    rest = [name for name in names(block) if name != "constant"]
    assert rest.index("first") == (0 if place == "after" else 6)
    module.verify()


def test_a_python_fold_gives_values_and_constants():
    module, block = function(ANSWER)
    hooks["fold"] = lambda op, x: [op.x, ml.IntegerAttr(42, ml.i32)]
    assert ml.OperationFolder().try_to_fold(find(module, AnswerOp))
    first, second = find(module, "test.use").operands
    assert (first, second.owner.name, number(second)) == (block.arguments[0], "toy.const", 42)


def test_a_constant_that_cannot_be_built_leaves_nothing_behind():
    module, _ = function(ANSWER)
    before, build, built = str(module), hooks["materialize"], []
    hooks["fold"] = lambda op, x: [ml.IntegerAttr(1, ml.i32), ml.IntegerAttr(2, ml.i32)]
    hooks["materialize"] = lambda builder, value, type: (build(builder, value, type), None)[value.value - 1]
    assert not ml.OperationFolder().try_to_fold(find(module, AnswerOp), built.append)
    assert (str(module), built) == (before, [])


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda op, x: op.x, "has 2 results, but its fold gave 1"),
        (lambda op, x: [op.x, ml.IntegerAttr(1, ml.i8)], "of type 'i8', but its result has type 'i32'"),
        (lambda op, x: op.block.arguments[:], "of type 'i1', but its result has type 'i32'"),
    ],
)
@pytest.mark.parametrize(
    "run", [lambda op: ml.OperationFolder().try_to_fold(op), lambda op: op.parent.run_passes("canonicalize")]
)
def test_a_wrong_fold_is_refused(answer, message, run):
    module, _ = function(ANSWER)
    before, hooks["fold"] = str(module), answer
    with pytest.raises(ml.RewriteError, match=f"in.mlir:2:8: error: 'toy.answer' op .*{message}"):
        run(find(module, AnswerOp))
    assert str(module) == before


@pytest.mark.parametrize("culprit", ["fold", "materialize", "on_constant", "before_replace"])
def test_an_exception_in_a_hook_changes_nothing(culprit):
    def fail(*arguments):
        find(module, "test.use").attributes["touched"] = True
        raise KeyError(culprit)

    module, _ = function(ANSWER)
    before, hooks["fold"] = str(module), lambda op, x: [op.x, ml.IntegerAttr(1, ml.i32)]
    hooks[culprit] = fail
    with pytest.raises(KeyError, match=culprit):
        ml.OperationFolder().try_to_fold(
            find(module, AnswerOp), hooks.pop("on_constant", None), hooks.pop("before_replace", None)
        )
    assert str(module) == before


def test_a_callback_that_erases_the_op_is_refused():
    module, _ = function("%a = arith.constant 2 : i32\n%s = arith.addi %a, %a : i32")
    before = str(module)
    with pytest.raises(ml.ErasedError, match="a callback erased the op"):
        ml.OperationFolder().try_to_fold(find(module, arith.AddIOp), before_replace=ml.Operation.erase)
    assert str(module) == before


def test_an_invalid_op_is_not_folded():
    module, block = function("%a = arith.constant 2 : i32\n%b = arith.constant 2 : i64")
    a, b = block.operations[:2]
    builder = ml.Builder.before(find(module, func.ReturnOp))
    with pytest.raises(ml.VerifyError, match=r"'arith\.addi' op"):
        ml.OperationFolder().create(builder, arith.AddIOp, a, b)
    with pytest.raises(ml.VerifyError, match=r"'arith\.addi' op"):
        ml.OperationFolder().try_to_fold(builder.create(arith.AddIOp, a, b))
    assert names(block) == ["constant", "constant", "addi", "return"]


def test_an_op_must_be_in_a_block():
    module, _ = function(SUM)
    with pytest.raises(ml.ArgumentError, match="in no block"):
        ml.OperationFolder().try_to_fold(find(module, arith.AddIOp).detach())
