"""What the fields of a class declare: groups, properties, constraints and inferred types."""

import enum
from collections.abc import Sequence
from typing import TypeVar

import pytest

import mlirite as ml
from mlirite import constraints as c

geo = ml.Dialect("geo")
T = c.variable("T")


class Corner(enum.Enum):
    sharp = 0
    round = 1


class Sides(enum.Flag):
    left = 1
    right = 2


@geo.type("box")
class Box(ml.Type):
    element: ml.Type
    size: int = ml.prop(ml.i32, default=1)


@geo.attribute("style", syntax="`<` struct(params) `>`")
class Style(ml.Attribute):
    corner: Corner
    label: str | None = None


@geo.op(
    "draw",
    syntax="$corner (`at` $origin^)? `[` $points `]` "
    "oilist(`sides` $sides | `dashes` $dashes | `style` $style | `filled` $filled) attr-dict",
)
class DrawOp(ml.Operation):
    origin: ml.OptionalOperand = ml.operand(ml.index)
    points: ml.VariadicOperand = ml.operand(ml.f32)
    corner: Corner
    sides: Sides = Sides.left
    dashes: Sequence[int] | None = None
    style: Style | None = None
    filled: bool = ml.prop(ml.UnitAttr)


@geo.op("wrap", syntax="$a `,` $b attr-dict `:` type($a)")
class WrapOp(ml.Operation):
    a: ml.Operand = ml.operand(T)
    b: ml.Operand = ml.operand(T)
    out: ml.Result = ml.result(c.parametric(Box, T, 2))


@geo.op("unwrap", syntax="$box attr-dict `:` qualified(type($box))")
class UnwrapOp(ml.Operation):
    box: ml.Operand = ml.operand(c.parametric(Box, element=T))
    out: ml.Result = ml.result(T)


@geo.op(
    "jump",
    traits=[ml.traits.Terminator, ml.traits.BranchLike],
    syntax="$to `(` $values `:` type($values) `)` attr-dict",
)
class JumpOp(ml.Operation):
    values: ml.VariadicOperand
    to: ml.Block = ml.successor(operands="values")


PROGRAM = """\
module {
  func.func @f(%arg0: index, %arg1: f32) {
    geo.draw sharp[]
    geo.draw round at %arg0[%arg1, %arg1] sides "left|right" dashes [1, 2] style <corner = round, label = "x"> filled
    %0 = geo.wrap %arg1, %arg1 : f32
    %1 = geo.unwrap %0 : !geo.box<f32, 2>
    geo.jump ^bb1(%1 : f32)
  ^bb1(%2: f32):  // pred: ^bb0
    return
  }
}"""


@pytest.fixture
def module():
    return ml.parse(PROGRAM, dialects=[geo])


def test_text_and_bytecode_keep_everything(module):
    for form in (str(module), module.to_text(generic=True), module.to_bytecode()):
        assert str(ml.parse(form, dialects=[geo])) == PROGRAM


def test_a_trip_through_mlir_keeps_everything(module, mlir_opt):
    for flags in ((), ("--emit-bytecode",)):
        assert str(ml.parse(mlir_opt(module.to_text(generic=True), *flags), dialects=[geo])) == PROGRAM


def test_fields_read_as_python_values(module):
    plain, full = module.walk(DrawOp)
    index, point = module.symbols["f"].regions[0].blocks[0].arguments
    read = lambda op: (op.origin, op.points, op.corner, op.sides, op.dashes, op.style, op.filled)  # noqa: E731
    assert read(plain) == (None, [], Corner.sharp, Sides.left, None, None, False)
    assert read(full) == (index, [point] * 2, Corner.round, Sides(3), (1, 2), Style(Corner.round, "x"), True)
    assert list(full.properties["operandSegmentSizes"]) == [1, 2]
    full.dashes, full.style, full.filled, full.sides, full.corner = None, None, False, Sides.right, Corner.sharp
    assert str(full) == "geo.draw sharp at %arg0[%arg1, %arg1] sides right"


def test_ops_are_instances_that_match(module):
    found = []
    for op in module.walk():
        match op:
            case WrapOp(a, b) if a == b:
                found.append("wrap")
            case DrawOp(corner=Corner.round):
                found.append("round")
    assert found == ["round", "wrap"]


def test_the_builder_fills_in_sizes_and_types(module):
    wrap = next(iter(module.walk(WrapOp)))
    builder = ml.Builder.before(wrap)
    assert str(builder.create(DrawOp, points=[wrap.a], corner=Corner.round)) == "geo.draw round[%arg1]"
    box = builder.create(WrapOp, wrap.a, wrap.a).result
    assert (box.type, builder.create(UnwrapOp, box).result.type) == (Box(ml.f32, 2), ml.f32)
    with pytest.raises(ml.VerifyError, match="operand #1 must be T"):
        builder.create(WrapOp, wrap.a, box)


def test_a_branch_must_fit_its_target():
    with pytest.raises(ml.VerifyError, match="type mismatch for bb argument #0 of successor #0"):
        ml.parse(PROGRAM.replace("^bb1(%2: f32)", "^bb1(%2: f64)"), dialects=[geo])


def accepts(fields, text):
    dialect = ml.Dialect("t")
    dialect.register_op(ml.OpDefinition("op", dialect, fields=fields))
    try:
        ml.parse(f'"t.op"() {text}', dialects=[dialect, geo])
    except ml.VerifyError:
        return False
    return True


is_wide = c.predicate(lambda ty: getattr(ty, "width", 0) > 16, "wide")


@pytest.mark.parametrize(
    ("constraint", "good", "bad"),
    [
        (ml.i32, "i32", "si32"),
        (ml.IntegerType | ml.FloatType, "bf16", "index"),
        (c.any_of(ml.index, is_wide), "f64", "f16"),
        (c.any_of(is_wide, ml.index), "index", "i8"),
        (c.integer() & is_wide, "ui17", "f64"),
        (c.integer() & ~is_wide, "i16", "i17"),
        (c.shaped_of(is_wide, ml.VectorType), "vector<2xi32>", "tensor<2xi32>"),
        (c.complex_of(ml.f32), "complex<f32>", "complex<f64>"),
        (Box, "!geo.box<i1>", "i1"),
        (Box.definition, "!geo.box<i1>", "i1"),
        (Box(ml.i1, 3), "!geo.box<i1, 3>", "!geo.box<i1>"),
        (c.named("!geo.box", ml.FloatType, ml.Attribute), "!geo.box<f16>", "!geo.box<i1>"),
        (c.parametric(Box, size=c.predicate(lambda size: size > 1)), "!geo.box<i1, 2>", "!geo.box<i1>"),
        (ml.FunctionType([ml.i1], []), "(i1) -> ()", "() -> ()"),
    ],
    ids=str,
)
def test_constraints_on_types(constraint, good, bad):
    fields = {"out": (ml.Result, ml.result(constraint))}
    assert [accepts(fields, f": () -> ({ty})") for ty in (good, bad)] == [True, False]


@pytest.mark.parametrize(
    ("annotation", "constraint", "good", "bad"),
    [
        (int, ml.i8, "1 : i8", "1"),
        (int, c.predicate(lambda value: value > 0), "1", "0"),
        (int, ml.i8 & c.predicate(lambda value: value > 0), "1 : i8", "0 : i8"),
        (ml.Type, c.predicate(lambda ty: ty == ml.i8), "i8", "i1"),
        (Sequence[str], None, '["a"]', "[1]"),
        (ml.Attribute, c.any_of(ml.i8, ml.StringAttr), '"a"', "i1"),
        (ml.Attribute, c.not_(ml.StringAttr), "1", '"a"'),
        (ml.SymbolRefAttr, c.flat_symbol_ref(), "@a", "@a::@b"),
        (Style, c.parametric(Style, corner=Corner.round), "#geo.style<corner = round>", "#geo.style<corner = sharp>"),
        (ml.Attribute, ml.parse_attribute("{a}"), "{a}", "{b}"),
    ],
    ids=str,
)
def test_constraints_on_properties(annotation, constraint, good, bad):
    fields = {"p": (annotation, ml.prop(constraint))}
    assert [accepts(fields, f"<{{p = {value}}}> : () -> ()") for value in (good, bad)] == [True, False]


def test_a_variable_is_one_type_throughout():
    number = TypeVar("number", bound=ml.IntegerType)
    fields = {"value": (ml.IntegerAttr, ml.prop(number)), "out": (ml.Result, ml.result(c.shaped_of(number)))}
    cases = [("i8", "i8"), ("i8", "i16"), ("index", "index")]
    verdicts = [accepts(fields, f"<{{value = 1 : {a}}}> : () -> tensor<{b}>") for a, b in cases]
    assert verdicts == [True, False, False]


def test_a_choice_that_fails_binds_nothing():
    either = c.any_of(c.parametric(Box, T, 2), Box)
    fields = {"a": (ml.Result, ml.result(either)), "b": (ml.Result, ml.result(T))}
    assert [accepts(fields, f": () -> (!geo.box<i1, {size}>, i8)") for size in (3, 2)] == [True, False]


@pytest.mark.parametrize(
    ("members", "options", "message"),
    [
        ("x: complex", "", r"Bad\.x: .* is not an operand"),
        ("x: ml.Operand[int]", "", r"Bad\.x: .* not a constraint on types"),
        ("x = ml.prop(ml.i32)", "", r"Bad\.x: a field needs an annotation"),
        ("x: 'Nowhere'", "", r"Bad\.x: cannot evaluate"),
        ("x: ml.Operand | None", "", r"Bad\.x: .* write OptionalOperand"),
        ("x: int = 'one'", "", r"Bad\.x: the default 'one' does not fit"),
        ("x: int = ml.prop(ml.i8, default=300)", "", r"Bad\.x: the default 300 does not fit"),
        ("x: ml.Result = ml.same_type_as('y')", "", r"Bad\.x: 'y' is not another"),
        ("results: ml.VariadicResult", "", r"Bad\.results: .* call the field results_"),
        ("x: ml.Result = ml.result(c.parametric(Box, depth=1))", "", r"Bad\.x: Box has no further parameter 'depth'"),
        ("x: int", "syntax='$y attr-dict'", r"Bad: the syntax names \$y"),
        ("x: ml.Operand", "syntax='attr-dict'", r"Bad: .*\$x.* is missing"),
        ("x: ml.Operand", "syntax='$x attr-dict'", r"Bad: .*type\(\$x\) is missing"),
        ("x: ml.Attribute; y: ml.Result", "syntax='attr-dict $x `:` type($y)'", r"Bad: .*ambiguous.*\$x"),
        ("x: int", "syntax='custom<MyList>($x) attr-dict'", r"Bad\.parse_my_list: the syntax has custom<MyList>"),
        ("pass", "traits=[ml.traits.HasParent]", "Bad: the trait HasParent takes arguments"),
        ("pass", "traits=['pure']", "Bad: 'pure' is not a trait"),
        ("pass", "traits=[ml.traits.Symbol]", "Bad: the trait Symbol needs a property 'sym_name'"),
        ("pass", "interfaces=[int]", "Bad: .* is not a subclass of an interface"),
        ("x: ml.Operand; fold = lambda self: None", "", r"Bad\.fold: must take \(self, x\)"),
        ("infer_result_types = lambda z: []", "", r"Bad\.infer_result_types: 'z' is not an operand or a property"),
        ("parse = lambda parser: None", "", r"Bad\.print: parse and print need each other"),
    ],
)
def test_a_mistake_names_the_class_and_the_field(members, options, message):
    dialect = ml.Dialect("t")
    source = f"@dialect.op('bad', {options})\nclass Bad(ml.Operation): {members}"
    with pytest.raises(ml.DefinitionError, match=message):
        exec(source, {"dialect": dialect, "ml": ml, "c": c, "Box": Box})
    assert not dialect.ops
