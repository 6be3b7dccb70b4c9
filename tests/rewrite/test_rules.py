"""Declarative patterns."""

import sys

import pytest

import mlirite as ml
from mlirite.dialects import arith
from mlirite.dialects.arith import AddIOp, CmpIOp, CmpIPredicate, ExtSIOp, MulIOp, ShLIOp, SubIOp, TruncIOp
from mlirite.terms import constant, one_use, op, type_of, typed


def function(body, ty="i32"):
    """The lines of `body` lack `arith.` and, unless they have a colon, their type. The last defines the result."""
    lines = [it.strip().replace("= ", "= arith.", 1) + ("" if ":" in it else f" : {ty}") for it in body.split(";")]
    result, _, last = lines[-1].partition(" = ")
    used = "i1" if "cmpi" in last else last.rpartition(" ")[2]
    head = f"func.func @f(%x: {ty}, %y: {ty}) {{"
    return ml.parse("\n".join([head, *lines, f'"test.use"({result.split(",")[-1]}) : ({used}) -> ()', "return }"]))


def check(sides, body, expected, ty="i32"):
    """`expected` is `None` where the rule must not apply."""
    module = function(body, ty)
    assert bool(ml.walk_and_apply_patterns(module, [ml.rule(sides)])) == (expected is not None)
    if expected is not None:
        wanted = function(expected, ty)
        for it in (module, wanted):
            it.run_passes("cse")
        assert str(module) == str(wanted)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("%s = addi %x, %y; %r = subi %s, %y", "%r = muli %x, %x"),
        ("%s = addi %x, %y; %r = subi %s, %x", "%r = muli %y, %y"),
        ("%s = addi %x, %x; %r = subi %s, %y", None),
        ("%s = muli %x, %y; %r = subi %s, %y", None),
        ("%s = addi %x, %y; %r = subi %y, %s", None),
    ],
)
def test_nested_ops_and_repeated_values_either_way_round(body, expected):
    check(lambda a, b: (op(SubIOp, op(AddIOp, a, b), b), op(MulIOp, a, a)), body, expected)


@pytest.mark.parametrize(
    ("ty", "form"), [("i32", "{}"), ("index", "{}"), ("i200", "{}"), ("vector<4xi8>", "dense<{}>")]
)
@pytest.mark.parametrize(("factor", "applies"), [(8, True), (7, False)])
def test_numbers_are_scalars_or_splats(ty, form, factor, applies):
    expected = f"%c = constant {form.format(3)}; %r = shli %x, %c" if applies else None
    body = f"%c = constant {form.format(factor)}; %r = muli %x, %c"
    check(lambda a: (op(MulIOp, a, 8), op(ShLIOp, a, 3)), body, expected, ty)


@pytest.mark.parametrize(("number", "applies"), [(-1, True), (255, True), (511, False), (-1.0, False)])
def test_an_integer_is_read_as_signed_or_unsigned(number, applies):
    expected = "%r = subi %x, %x" if applies else None
    check(lambda a: (op(AddIOp, a, number), op(SubIOp, a, a)), "%c = constant -1; %r = addi %x, %c", expected, "i8")


@pytest.mark.parametrize(("number", "literal", "applies"), [(2, "2.0", True), (0.1, "0.1", True), (0.0, "-0.0", False)])
def test_floats(number, literal, applies):
    expected = "%c = constant 0.5; %r = divf %x, %c" if applies else None
    body = f"%c = constant {literal}; %r = mulf %x, %c"
    check(lambda a: (op(arith.MulFOp, a, number), op(arith.DivFOp, a, 0.5)), body, expected, "f32")


def test_a_new_number_that_does_not_fit_stops_the_rule():
    check(lambda a: (op(AddIOp, a, a), op(MulIOp, op(SubIOp, a, a), 300)), "%r = addi %x, %x", None, "i8")


def test_any_constant_and_attributes():
    def negate(a, c):
        return op(SubIOp, a, constant(c)), op(AddIOp, a, op(SubIOp, ml.IntegerAttr(0, ml.i32), c))

    check(
        negate,
        "%c = constant 5; %r = subi %x, %c",
        "%c = constant 5; %z = constant 0; %n = subi %z, %c; %r = addi %x, %n",
    )
    check(negate, "%r = subi %x, %y", None)


def test_properties_are_matched_bound_and_set():
    def swap(a, b):
        return op(CmpIOp, a, b, predicate=CmpIPredicate.sgt), op(CmpIOp, b, a, predicate=CmpIPredicate.slt)

    def keep_flags(a, flags):
        return op(AddIOp, a, a, overflow_flags=flags), op(ShLIOp, a, 1, overflow_flags=flags)

    check(swap, "%r = cmpi sgt, %x, %y", "%r = cmpi slt, %y, %x")
    check(swap, "%r = cmpi ugt, %x, %y", None)
    check(keep_flags, "%r = addi %x, %x overflow<nuw>", "%c = constant 1; %r = shli %x, %c overflow<nuw>")


def test_types_are_matched_and_given():
    def widen(a):
        wide = op(ExtSIOp, a, result_types=ml.i64)
        return op(MulIOp, typed(a, ml.i32), a), op(TruncIOp, op(MulIOp, wide, wide), result_types=type_of(a))

    check(widen, "%r = muli %x, %x", "%w = extsi %x : i32 to i64; %m = muli %w, %w : i64; %r = trunci %m : i64 to i32")
    check(widen, "%r = muli %x, %x", None, "i16")


def test_a_replacement_of_another_type_does_not_apply():
    check(lambda a: (op(TruncIOp, op(ExtSIOp, a)), a), "%w = extsi %x : i32 to i64; %r = trunci %w : i64 to i8", None)


def test_a_matched_term_is_not_built_again():
    def square(a, b):
        total = one_use(op(AddIOp, a, b))
        return op(ShLIOp, total, a), op(MulIOp, total, total)

    check(square, "%s = addi %x, %y; %r = shli %s, %x", "%s = addi %x, %y; %r = muli %s, %s")
    check(square, "%s = addi %x, %y; %t = shli %s, %x; %r = subi %t, %s", None)


def test_several_results():
    def split(a, b):
        return op(arith.MulUIExtendedOp, a, b), [op(MulIOp, a, b), op(arith.MulSIExtendedOp, a, b).result(1)]

    def high(a):
        return op(AddIOp, op(arith.MulUIExtendedOp, a, a).result(1), a), op(SubIOp, a, a)

    check(split, "%l, %h = mului_extended %x, %y", "%l, %h = mulsi_extended %x, %y")
    check(high, "%l, %h = mului_extended %x, %x; %r = addi %h, %x", "%r = subi %x, %x")
    check(high, "%l, %h = mului_extended %x, %x; %r = addi %l, %x", None)


def test_unregistered_ops():
    module = ml.parse(
        '%x = "t.in"() : () -> i8\n%y = "t.old"(%x) <{k = 3 : i8}> : (i8) -> i8\n"t.use"(%y) : (i8) -> ()'
    )
    rules = [ml.rule(lambda a, k: (op("t.old", a, k=k), op("t.new", a, n=k))), ml.rule(lambda a: (op("t.use", a), []))]
    ml.apply_patterns_greedily(module, rules)
    assert str(module.body.operations[-1]) == '%1 = "t.new"(%0) <{n = 3 : i8}> : (i8) -> i8'


def test_no_python_runs_while_a_rule_applies():
    module, calls = function("; ".join(f"%r{i} = addi %x, %x" for i in range(50))), []
    double = ml.rule(lambda a: (op(AddIOp, a, a), op(ShLIOp, a, 1)))
    sys.setprofile(lambda frame, event, argument: calls.append(event))
    ml.walk_and_apply_patterns(module, [double])
    sys.setprofile(None)
    assert "call" not in calls
    assert str(module).count("shli") == 50


def test_a_rule_joins_canonicalize_in_any_module():
    toy = ml.Dialect("toy")

    @toy.op("flip", traits=[ml.traits.Pure])
    class FlipOp(ml.Operation):
        x: ml.Operand
        out: ml.Result = ml.same_type_as("x")

    toy.canonicalization(ml.rule(lambda a: (op(FlipOp, a), op(arith.XOrIOp, a, -1))))
    for ty in ("i8", "i64"):
        module = ml.parse(
            f'func.func @f(%x: {ty}) -> {ty} {{ %y = "toy.flip"(%x) : ({ty}) -> {ty} return %y : {ty} }}',
            dialects=[toy],
        )
        module.run_passes("canonicalize")
        assert f"arith.xori %arg0, %c-1_{ty}" in str(module)


@pytest.mark.parametrize(
    ("sides", "message"),
    [
        (lambda a: a, "must return an op"),
        (lambda a: (a, a), "must return an op"),
        (lambda a, b: (op(AddIOp, a, a), b), "uses 'b', which its match does not bind"),
        (lambda a: (op(CmpIOp, a, a, predicate=a), a), "both as a property and as a value"),
        (lambda a: ((root := op(AddIOp, a, a)), op(MulIOp, root, a)), "uses the op that it replaces"),
        (lambda a: (op(AddIOp, a, "one"), a), "expected a term"),
        (lambda a: (op(int, a), a), "expected an op's class"),
    ],
)
def test_a_mistake_in_a_rule_is_found_when_it_is_made(sides, message):
    with pytest.raises(ml.DefinitionError, match=message):
        ml.rule(sides)


@pytest.mark.parametrize(
    ("replacement", "message"),
    [
        (lambda a: [a, a], "gives 2 values for 1 results"),
        (lambda a: op(MulIOp, a), "'arith.muli' cannot have 1 operands"),
        (lambda a: op(TruncIOp, op(ExtSIOp, a)), "cannot infer its result types"),
        (lambda a: op(MulIOp, a, a, exact=True), "which 'arith.muli' does not have"),
        (lambda a: op("arith.mul", a, a), "the dialect 'arith' has no op 'arith.mul'"),
    ],
)
def test_a_replacement_that_cannot_be_built_names_its_rule(replacement, message):
    module = function("%r = addi %x, %x")
    before = str(module)
    with pytest.raises(ml.Error, match=f"'broken'.*{message}"):
        ml.apply_patterns_greedily(module, [ml.rule(lambda a: (op(AddIOp, a, a), replacement(a)), name="broken")])
    assert str(module) == before


def test_each_application_builds_for_its_own_types_and_properties():
    @ml.rule
    def doubled(x, flags):
        return op(AddIOp, x, x, overflow_flags=flags), op(ShLIOp, x, 1, overflow_flags=flags)

    cases = [("i32", ""), ("i32", ""), ("i8", ""), ("i8", " overflow<nsw>"), ("vector<2xi8>", ""), ("i32", "")]

    def module(body):
        return ml.parse(
            "".join(f"func.func @f{i}(%x: {ty}) {{\n{body(ty, flags)}\n" for i, (ty, flags) in enumerate(cases))
        )

    def ending(ty):
        return f'"test.use"(%a) : ({ty}) -> ()\nreturn }}'

    def shifted(ty, flags):
        one = "dense<1>" if "vector" in ty else "1"
        return f"%c = arith.constant {one} : {ty}\n%a = arith.shli %x, %c{flags} : {ty}\n{ending(ty)}"

    sums = module(lambda ty, flags: f"%a = arith.addi %x, %x{flags} : {ty}\n{ending(ty)}")
    ml.walk_and_apply_patterns(sums, [doubled])
    assert str(sums) == str(module(shifted))
