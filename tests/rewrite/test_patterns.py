"""Python patterns, the rewriter, the two drivers and the trace."""

import pytest

import mlirite as ml
from mlirite.dialects import arith, cf, scf

DOUBLED = """
func.func @f(%x: i32, %y: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %a, %y : i32
  %c = arith.addi %b, %b : i32
  return %c : i32
}
"""


def names(root):
    return [op.name.partition(".")[2] for op in root.walk() if op.name not in ("builtin.module", "func.func")]


def marks(*letters):
    return ml.parse("\n".join(f'"test.{letter}"() : () -> ()' for letter in letters), name="in.mlir")


def renaming(old, new):
    return ml.Pattern(lambda op, rewriter: rewriter.create(f"test.{new}"), f"test.{old}", name=f"{old}-to-{new}")


@ml.pattern(arith.AddIOp)
def double_to_shift(op, rewriter):
    if op.lhs != op.rhs:
        return False
    return rewriter.create(arith.ShLIOp, op.lhs, rewriter.create(arith.ConstantOp, ml.IntegerAttr(1, op.lhs.type)))


DRIVERS = pytest.mark.parametrize("drive", [ml.apply_patterns_greedily, ml.walk_and_apply_patterns])


def test_the_greedy_driver_rewrites_and_merges_constants():
    module = ml.parse(DOUBLED)
    result = ml.apply_patterns_greedily(module, [double_to_shift])
    assert (result.changed, result.converged) == (True, True)
    assert names(module) == ["constant", "shli", "addi", "shli", "return"]
    assert not ml.apply_patterns_greedily(module, double_to_shift)


def test_one_walk_visits_only_the_ops_that_were_there():
    module = marks("a", "b")
    assert ml.walk_and_apply_patterns(module, [renaming("a", "b"), renaming("b", "c")])
    assert names(module) == ["b", "c"]


@DRIVERS
def test_python_runs_only_on_the_roots_name(drive):
    seen, everything = [], []
    patterns = [
        ml.pattern("test.b")(lambda op, _: seen.append(op.name)),
        ml.pattern()(lambda op, _: everything.append(op)),
    ]
    assert not drive(marks("a", "b", "c"), patterns)
    assert (seen, len(everything)) == (["test.b"], 3)


@DRIVERS
def test_a_higher_benefit_comes_first(drive):
    module, better = marks("a"), ml.Pattern(renaming("a", "c").function, "test.a", benefit=2)
    drive(module, [renaming("a", "b"), better, renaming("a", "d")])
    assert names(module) == ["c"]


@DRIVERS
@pytest.mark.parametrize("raises", [False, True])
def test_a_pattern_that_declines_or_raises_is_undone(drive, raises):
    @ml.pattern(arith.AddIOp)
    def vandal(op, rewriter):
        rewriter.replace_op_with(op, arith.SubIOp, op.lhs, op.rhs).parent.attributes["touched"] = True
        return 1 / 0 if raises else False

    module = ml.parse(DOUBLED)
    before, add = str(module), next(module.walk(arith.AddIOp))
    if raises:
        with pytest.raises(ZeroDivisionError) as caught:
            drive(module, [vandal])
        assert caught.traceback[-1].name == "vandal"
    else:
        assert not drive(module, [vandal])
    assert str(module) == before
    add.attributes["editable"] = True


def test_edits_without_the_rewriter_are_noticed():
    @ml.pattern("test.use")
    def pass_zero(op, rewriter):
        producer = op.operands[0].owner
        if producer.name == "arith.addi":
            producer.operands[1] = (
                ml.Builder.before(producer).create(arith.ConstantOp, ml.IntegerAttr(0, ml.i32)).result
            )

    module = ml.parse('%x = "test.make"() : () -> i32\n%s = arith.addi %x, %x : i32\n"test.use"(%s) : (i32) -> ()')
    assert ml.apply_patterns_greedily(module, [pass_zero], max_iterations=1).changed
    assert names(module) == ["make", "use"]


def test_patterns_that_undo_each_other_are_named():
    module = marks("a")
    with pytest.raises(ml.RewriteError, match=r"in.mlir:1:1: .* limit of 10001 steps, by 'a-to-b', 'b-to-a'"):
        ml.apply_patterns_greedily(module, [renaming("a", "b"), renaming("b", "a"), renaming("c", "d")])
    assert len(names(module)) == 1


def test_a_long_chain_is_not_taken_for_a_cycle():
    steps = "\n".join(f"%v{i + 1} = arith.addi %v{i}, %one : i32" for i in range(10_100))
    module = ml.parse(
        f"func.func @f(%v0: i32) -> i32 {{\n%one = arith.constant 1 : i32\n{steps}\nreturn %v10100 : i32 }}"
    )
    module.run_passes("canonicalize{top-down=false}")
    assert names(module) == ["constant", "addi", "return"]


@pytest.mark.parametrize(
    ("options", "expected", "converged"),
    [
        ({}, "cc", True),
        ({"strictness": "existing"}, "bb", True),
        ({"strictness": "existing_and_new"}, "cc", True),
        ({"max_rewrites": 1, "max_iterations": 1}, "ba", False),
        ({"max_rewrites": 1, "max_iterations": 1, "top_down": False}, "ab", False),
        ({"max_rewrites": 1, "max_iterations": None}, "cc", True),
    ],
)
def test_the_greedy_drivers_limits(options, expected, converged):
    module = marks("a", "a")
    result = ml.apply_patterns_greedily(module, [renaming("a", "b"), renaming("b", "c")], **options)
    assert ("".join(names(module)), result.converged) == (expected, converged)


def test_the_driver_can_start_from_some_ops():
    module = marks("a", "a")
    ml.apply_patterns_greedily(module, [renaming("a", "b"), renaming("b", "c")], ops=module.body.operations[1:])
    assert names(module) == ["a", "c"]
    with pytest.raises(ml.ArgumentError, match="inside the root"):
        ml.apply_patterns_greedily(module, [], ops=[module])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"fold": False, "merge_constants": False}, "constant constant addi addi addi use"),
        ({"fold": False}, "constant addi addi addi use"),
        ({}, "constant constant addi addi use"),
        ({"canonicalize": True}, "constant addi use"),
    ],
)
def test_what_the_greedy_driver_does_besides(options, expected):
    module = ml.parse("""func.func @f(%x: i32) {
      %a = arith.constant 1 : i32
      %b = arith.constant 1 : i32
      %c = arith.addi %a, %b : i32
      %d = arith.addi %x, %c : i32
      %e = arith.addi %d, %a : i32
      %dead = arith.muli %x, %x : i32
      "test.use"(%e) : (i32) -> ()
      return
    }""")
    ml.apply_patterns_greedily(module, [], **options)
    assert names(module)[:-1] == expected.split()


@pytest.mark.parametrize(
    ("level", "arguments"), [("disabled", [3, 1, 0, 0]), ("normal", [3, 0, 0]), ("aggressive", [3, 1])]
)
def test_region_simplification(level, arguments):
    module = ml.parse("""func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
      cf.cond_br %c, ^left(%x : i32), ^right
    ^left(%dead: i32):
      return %x : i32
    ^right:
      return %y : i32
    ^unreachable:
      cf.br ^right
    }""")
    ml.apply_patterns_greedily(module, [], region_simplification=level)
    assert [len(block.arguments) for block in module.symbols["f"].regions[0].blocks] == arguments


def test_inlining_a_block():
    @ml.pattern(scf.ForOp)
    def run_once(op, rewriter):
        body = op.regions[0].blocks[0]
        end = body.terminator
        rewriter.inline_block(body, op, [op.operands[0], *op.operands[3:]])
        rewriter.replace_op(op, end.operands)
        rewriter.erase_op(end)

    module = ml.parse("""func.func @f(%n: index) -> index {
      %r = scf.for %i = %n to %n step %n iter_args(%v = %n) -> index {
        %w = arith.muli %i, %v : index
        scf.yield %w : index
      }
      return %r : index
    }""")
    ml.walk_and_apply_patterns(module, [run_once])
    assert "arith.muli %arg0, %arg0" in str(module)
    assert names(module) == ["muli", "return"]


def test_inlining_a_region():
    @ml.pattern(scf.ExecuteRegionOp)
    def flatten(op, rewriter):
        head, entry = op.block, op.regions[0].blocks[0]
        tail = head.split_before(op)
        for end in list(op.walk(scf.YieldOp)):
            rewriter.replace_op_with(end, cf.BranchOp, tail)
        ml.Builder.at_end(head).create(cf.BranchOp, entry)
        rewriter.inline_region(op.regions[0], tail)
        rewriter.erase_op(op)

    module = ml.parse("func.func @f() { scf.execute_region { cf.br ^next ^next: scf.yield } return }")
    ml.walk_and_apply_patterns(module, [flatten])
    assert names(module) == ["br", "br", "br", "return"]


def within_a_pattern(module, edit):
    ml.walk_and_apply_patterns(module, [ml.Pattern(edit, module.body.operations[0].name)])


def test_moving_an_op():
    module = marks("a", "b", "c")
    within_a_pattern(module, lambda op, rewriter: rewriter.move_op(op, op.next_op.next_op))
    within_a_pattern(module, lambda op, rewriter: rewriter.move_op(op, op.block))
    assert names(module) == ["a", "c", "b"]


def test_a_modification_in_place_is_undone_after_an_exception():
    def edit(op, rewriter):
        with rewriter.modify_in_place(op):
            op.attributes["kept"] = True
        with pytest.raises(KeyError), rewriter.modify_in_place(op):  # noqa: PT012
            op.attributes["lost"] = True
            raise KeyError

    module = marks("a")
    within_a_pattern(module, edit)
    assert list(module.body.operations[0].attributes) == ["kept"]


def test_a_rewriter_stops_working_when_its_pattern_returns():
    module, kept = marks("a"), []
    within_a_pattern(module, lambda op, rewriter: kept.append(rewriter))
    for use in (lambda: kept[0].create("test.b"), lambda: kept[0].erase_op(module.body.operations[0])):
        with pytest.raises(ml.ErasedError, match="until the hook returns"):
            use()


@pytest.mark.parametrize(
    ("edit", "error", "message"),
    [
        (lambda op, rw: [], ml.ArgumentError, "has 1 results, but 0 values"),
        (lambda op, rw: "done", TypeError, "from the pattern '<lambda>', not str"),
        (lambda op, rw: rw.create(arith.MulIOp, op, op), ml.InUseError, "is computed from it"),
        (lambda op, rw: rw.erase_op(op), ml.InUseError, "still uses its result"),
        (lambda op, rw: rw.erase_op(marks("a").body.operations[0]), ml.ArgumentError, "another module"),
        (lambda op, rw: rw.inline_block(op.block, op, op.block.arguments), ml.ArgumentError, "into itself"),
        (lambda op, rw: rw.inline_block(op.block, op.parent), ml.ArgumentError, "has 2 arguments, but 0 values"),
        (lambda op, rw: rw.inline_region(op.parent.parent.regions[0], op.block), ml.ArgumentError, "itself"),
        (lambda op, rw: op.parent.parent.erase(), ml.RewriteError, "erased the op that is being rewritten"),
    ],
)
@DRIVERS
def test_a_mistake_in_a_pattern_changes_nothing(drive, edit, error, message):
    module = ml.parse(DOUBLED)
    before = str(module)
    with pytest.raises(error, match=message):
        drive(module, [ml.Pattern(edit, arith.AddIOp)])
    assert str(module) == before


@DRIVERS
def test_invalid_ir_that_patterns_leave_is_reported(drive):
    @ml.pattern(arith.AddIOp)
    def mixed_widths(op, rewriter):
        return rewriter.create(arith.SubIOp, op.lhs, rewriter.create(arith.ConstantOp, ml.IntegerAttr(1, ml.i8)))

    with pytest.raises(ml.VerifyError, match=r"'arith\.subi' op"):
        drive(ml.parse(DOUBLED), [mixed_widths])


def test_an_invalid_op_that_a_pattern_builds_is_not_folded_away():
    @ml.pattern(arith.AddIOp)
    def mixed_widths(op, rewriter):
        return rewriter.create(
            arith.SubIOp, *(rewriter.create(arith.ConstantOp, ml.IntegerAttr(1, it)) for it in (ml.i32, ml.i8))
        )

    with pytest.raises(ml.VerifyError, match=r"'arith\.subi' op"):
        ml.apply_patterns_greedily(ml.parse(DOUBLED), [mixed_widths])


def test_a_pattern_that_drives_itself_for_ever_gets_an_exception():
    again = ml.Pattern(lambda op, _: ml.apply_patterns_greedily(op.parent, [again]), "test.a")
    with pytest.raises(RecursionError):
        ml.apply_patterns_greedily(marks("a"), [again])


def test_mistakes_in_making_and_passing_patterns():
    with pytest.raises(ml.DefinitionError, match="takes the op to try it on"):
        ml.pattern(lambda op, rewriter: None)
    with pytest.raises(ml.DefinitionError, match="benefit"):
        ml.pattern("test.a", benefit=-1)
    with pytest.raises(TypeError, match="expected a Pattern"):
        ml.apply_patterns_greedily(marks("a"), [print])
    with pytest.raises(ml.ArgumentError, match="strictness must be one of"):
        ml.apply_patterns_greedily(marks("a"), [], strictness="strict")


def test_a_dialects_patterns_join_canonicalize():
    toy = ml.Dialect("toy")

    @toy.op("nop")
    class NopOp(ml.Operation):
        pass

    toy.canonicalization(ml.Pattern(lambda op, rewriter: rewriter.erase_op(op), NopOp, name="drop-nop"))
    module = ml.parse('"toy.nop"() : () -> ()', dialects=[toy])
    module.run_passes("canonicalize{disable-patterns=drop-nop}")
    assert names(module) == ["nop"]
    module.run_passes("canonicalize")
    assert names(module) == []


def test_the_trace_shows_each_rule_with_before_and_after():
    module, trace = ml.parse(DOUBLED.replace("%a, %y", "%a, %a"), name="in.mlir"), []
    ml.apply_patterns_greedily(module, [double_to_shift], trace=trace.append)
    assert [(it.rule, it.position) for it in trace] == [("double_to_shift", f"in.mlir:{line}:8") for line in (3, 4, 5)]
    assert str(trace[0]).splitlines()[:4] == [
        "double_to_shift at in.mlir:3:8",
        "  - %0 = arith.addi %arg0, %arg0 : i32",
        "  + %c1_i32 = arith.constant 1 : i32",
        "  + %0 = arith.shli %arg0, %c1_i32 : i32",
    ]


@pytest.mark.parametrize("op", ["addi", "subi", "muli"])
def test_a_chain_whose_links_are_all_used_takes_few_rewrites_from_the_bottom_up(op):
    count = 300
    body = "\n".join(f"%v{i + 1} = arith.{op} %v{i}, %three : i32" for i in range(count))
    values, types = ", ".join(f"%v{i + 1}" for i in range(count)), ", ".join(["i32"] * count)
    module = ml.parse(f"""func.func @f(%v0: i32) -> ({types}) {{
      %three = arith.constant 3 : i32
      {body}
      return {values} : {types}
    }}""")
    expected = ml.run(module, 7, function="f")
    module.run_passes(f"canonicalize{{top-down=false max-iterations=1 max-num-rewrites={12 * count}}}")
    assert {link.operands[0] for link in module.walk(f"arith.{op}")} == {
        module.symbols["f"].body.blocks[0].arguments[0]
    }
    assert ml.run(module, 7, function="f") == expected
