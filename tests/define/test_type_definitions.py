"""Types and attributes that are defined while the program runs, member by member."""

import pytest

import mlirite as ml


@pytest.fixture
def geo():
    return ml.Dialect("geo")


def registered(dialect, name="box", **options):
    definition = ml.TypeDefinition(name, dialect, **options)
    dialect.register_type(definition)
    return definition


def wants_two(params):
    if len(params) != 2:
        raise ml.VerifyError(f"expected 2 parameters, not {len(params)}")


def test_default_syntax_lists_the_parameters(geo):
    box = registered(geo)
    for params, text in [((), "!geo.box"), ((ml.i32, 3, "a", [1.5]), '!geo.box<i32, 3 : i64, "a", [1.500000e+00]>')]:
        assert str(box.get(*params)) == text
        assert ml.parse_type(text, dialects=[geo]) == box.get(*params)


def test_equal_parameters_give_equal_types(geo):
    box, other = registered(geo), registered(geo, "other")
    assert len({box.get(ml.i32, 1), box.get(ml.TypeAttr(ml.i32), ml.IntegerAttr(1, ml.i64))}) == 1
    assert box.get(1) not in (box.get(2), box.get(), other.get(1))
    assert box.get(ml.i32, 1).params == (ml.TypeAttr(ml.i32), ml.IntegerAttr(1, ml.i64))
    assert box.get().definition is box
    assert ml.parse_type("!geo.box", dialects=[geo]).definition is box
    assert ml.i32.definition is None


def test_a_parameter_cannot_be_absent(geo):
    with pytest.raises(ml.VerifyError, match="absent parameter"):
        registered(geo).get(None)


def test_the_parser_knows_a_type_once_it_is_registered(geo):
    context, box = ml.Context([geo]), ml.TypeDefinition("box", geo)
    module = ml.parse('"a.b"() : () -> i32', context=context)
    with pytest.raises(ml.ParseError, match="unknown type `box` in dialect `geo`"):
        ml.parse_type("!geo.box", context=context)
    assert context.lookup_type("geo.box") is None
    geo.register_type(box)
    assert ml.parse_type("!geo.box<1>", context=module.context) == box.get(1)


def test_registration_mistakes(geo):
    box = registered(geo)
    with pytest.raises(ml.DefinitionError, match=r"'geo\.box' is already defined"):
        registered(geo)
    with pytest.raises(ml.DefinitionError, match="another dialect"):
        ml.Dialect("geo").register_type(box)
    with pytest.raises(TypeError, match="AttrDefinition"):
        geo.register_attribute(box)
    with pytest.raises(ml.DefinitionError, match="cannot be a name"):
        ml.TypeDefinition("no good", geo)
    with pytest.raises(ml.DefinitionError, match="cannot be changed"):
        registered(ml.Context().lookup_op("arith.addi").dialect)


def test_the_verifier_sees_every_new_instance(geo):
    pair = registered(geo)
    text = '"a.b"() : () -> !geo.box<i32>'
    bytecode = ml.parse(text, dialects=[geo]).to_bytecode()
    pair.verifier = wants_two
    assert pair.verify([1, 2]) is None
    for make in (
        lambda: pair.verify([1]),
        lambda: pair.get(1),
        lambda: ml.parse(text, dialects=[geo]),
        lambda: ml.parse(bytecode, dialects=[geo]),
    ):
        with pytest.raises(ml.VerifyError, match="expected 2 parameters, not 1"):
            make()
    pair.verifier = None
    assert str(pair.get(1)) == "!geo.box<1 : i64>"


def test_a_verifier_error_points_into_the_text(geo):
    registered(geo, verifier=wants_two)
    with pytest.raises(ml.VerifyError) as raised:
        ml.parse('\n"a.b"() : () -> !geo.box<i32>', dialects=[geo], name="in.mlir")
    assert str(raised.value).startswith("in.mlir:2:25: error: expected 2 parameters")
    assert raised.traceback[-1].name == "wants_two"


def test_a_hook_must_be_a_function(geo):
    with pytest.raises(TypeError, match="verifier must be a function"):
        registered(geo).verifier = 3


def test_identity(geo):
    box, other = registered(geo), registered(geo, "other")
    assert (box.name, box.full_name, box.dialect) == ("box", "geo.box", geo)
    assert len({box.type_id, other.type_id, registered(ml.Dialect("geo")).type_id}) == 3
    assert geo.types == {"box": box, "other": other}


def test_a_definition_serves_every_context_with_its_dialect(geo):
    box = registered(geo)
    for context in (ml.Context([geo]), ml.Context([geo])):
        assert [context.lookup_type(key) for key in ("geo.box", "!geo.box", box.type_id, box.cls)] == [box] * 4
    assert [ml.Context().lookup_type(key) for key in ("geo.box", box.type_id, "nodot")] == [None] * 3


def test_attributes_work_alike(geo):
    point = ml.AttrDefinition("point", geo, wants_two)
    geo.register_attribute(point)
    assert ml.parse_attribute("#geo.point<1, 2>", dialects=[geo]) == point.get(1, 2)
    assert ml.Context([geo]).lookup_attribute("geo.point") is point.get(1, 2).definition
    assert ml.Context().lookup_attribute("arith.overflow").name == "overflow"
    with pytest.raises(ml.VerifyError, match="not 3"):
        point.get(1, 2, 3)


def test_fields_declare_the_parameters(geo):
    box = registered(geo, fields={"element": ml.Type, "size": (int, ml.prop(ml.i8, default=1))})
    assert (box.get(ml.f32).size, str(box.get(ml.f32, 3))) == (1, "!geo.box<f32, 3>")
    with pytest.raises(ml.VerifyError, match="parameter 'element' failed to satisfy"):
        box.get("f32")


def test_ops_work_alike(geo):
    def wants_an_operand(op):
        if not op.operands:
            raise ml.VerifyError("wants an operand")

    anything = ml.OpDefinition("anything", geo, wants_an_operand)
    text = '%0 = "a.b"() : () -> i1\n%1:2 = "geo.anything"(%0, %0) ({}) : (i1, i1) -> (i8, f32)'
    with pytest.raises(ml.Error, match=r"unregistered operation 'geo\.anything'"):
        ml.parse(text, dialects=[geo])
    geo.register_op(anything)
    op = ml.parse(text, dialects=[geo]).body.operations[1]
    assert isinstance(op, anything.cls)
    assert op.info.definition is anything
    op.operands = []
    with pytest.raises(ml.VerifyError, match=r"'geo\.anything' op wants an operand"):
        op.verify()


def test_the_class_form(geo):
    @geo.type("pair", syntax="`<` $first `*` $second `>`")
    class Pair(ml.Type):
        first: ml.Type
        second: ml.Type

        def verify(self):
            if isinstance(self.first, Pair):
                raise ml.VerifyError("pairs do not nest")

    pair = ml.parse_type("!geo.pair<i1 * tuple<!geo.pair<f32 * index>>>", dialects=[geo])
    assert pair == Pair(ml.i1, second=ml.TupleType([Pair(ml.f32, ml.index)]))
    match pair:
        case Pair(first, ml.TupleType()):
            assert first == ml.i1
        case _:
            pytest.fail("the pair did not match")
    with pytest.raises(ml.VerifyError, match="pairs do not nest"):
        Pair(pair, pair)
    with pytest.raises(TypeError, match="needs a value for 'second'"):
        Pair(ml.i1)
    with pytest.raises(AttributeError, match="cannot be assigned"):
        pair.first = ml.i8
