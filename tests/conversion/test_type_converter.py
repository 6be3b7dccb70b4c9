"""`TypeConverter` and `SignatureConversion`, member by member."""

import copy

import pytest

import mlirite as ml
from mlirite import f32, i1, i8, i32, i64

PAIR, EMPTY = ml.TupleType([i32, f32]), ml.TupleType([])


@pytest.fixture
def converter():
    """Splits tuples, has no answer for `i1`, and keeps the rest."""
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: None if type == i1 else type)
    converter.add_conversion(lambda type: converter.convert_types(type.types), for_type=ml.TupleType)
    return converter


@pytest.fixture
def block():
    module = ml.parse('func.func @f(%a: i32, %b: f32, %p: tuple<i32, f32>) { "t.use"(%a) : (i32) -> () \n return }')
    return module.symbols["f"].regions[0].blocks[0]


def refuse(*arguments):
    raise ml.ConversionError("not this one")


def test_a_type_becomes_none_one_or_many(converter):
    assert converter.convert_type(EMPTY) == []
    assert converter.convert_type(i32) == [i32]
    assert converter.convert_type(ml.TupleType([PAIR, EMPTY, i8])) == [i32, f32, i8]
    assert converter.convert_type(i1) is None
    assert ml.TypeConverter().convert_type(i32) is None


def test_later_rules_go_first_and_none_passes_on():
    converter, asked = ml.TypeConverter(), []
    for name, answer in (("first", i8), ("second", i64), ("third", None)):
        converter.add_conversion(lambda type, name=name, answer=answer: asked.append(name) or answer)
    assert converter.convert_type(i32) == [i64]
    assert asked == ["third", "second"]


def test_a_refusal_ends_the_search(converter):
    converter.add_conversion(refuse, for_type=ml.FloatType)
    assert converter.convert_type(f32) is None
    assert converter.convert_type(i32) == [i32]


def test_answers_are_cached_until_a_rule_is_added(converter):
    asked = []
    converter.add_conversion(asked.append)
    converter.convert_type(PAIR).append("not in the cache")
    converter.convert_types([i1]), converter.convert_types([i1])
    assert converter.convert_type(ml.parse_type("tuple<i32, f32>")) == [i32, f32]
    assert asked == [PAIR, i32, f32, i1]
    converter.add_conversion(lambda type: i8 if type == i32 else None)
    assert converter.convert_type(PAIR) == [i8, f32]


def test_a_copy_has_rules_of_its_own(converter, block):
    twin = copy.copy(converter)
    twin.add_conversion(lambda type: [i8, i8] if type == i32 else None)
    twin.add_source_materialization(lambda builder, type, values, location: values[0])
    assert (twin.convert_type(i32), converter.convert_type(i32), twin.convert_type(EMPTY)) == ([i8, i8], [i32], [])
    assert converter.materialize_source_conversion(ml.Builder.at_start(block), i32, block.arguments[:1]) is None


@pytest.mark.parametrize(
    "method",
    [
        "add_conversion",
        "add_argument_materialization",
        "add_source_materialization",
        "add_target_materialization",
        "add_type_attribute_conversion",
    ],
)
def test_each_add_is_a_decorator(method):
    add = getattr(ml.TypeConverter(), method)
    assert add(refuse) is refuse
    assert add(for_type=ml.TupleType)(refuse) is refuse
    for mistake in (lambda: add(3), lambda: add(ml.TupleType), lambda: add(refuse, for_type=i32)):
        with pytest.raises(TypeError):
            mistake()


def test_mistakes_in_rules_reach_the_caller(converter):
    converter.add_conversion(lambda type: "i32" if type == i8 else 1 / 0 if type == i64 else None)
    with pytest.raises(TypeError, match="expected a Type"):
        converter.convert_type(i8)
    with pytest.raises(ZeroDivisionError):
        converter.convert_type(i64)
    converter.add_conversion(converter.convert_type)
    with pytest.raises(ml.ConversionError, match="never settle"):
        converter.convert_type(i32)


def test_convert_type_one(converter):
    assert converter.convert_type_one(ml.TupleType([f32])) == f32
    assert converter.convert_type_one(f32, ml.FloatType) == f32
    assert converter.convert_type_one(f32, expected=ml.IntegerType) is None
    assert [converter.convert_type_one(type) for type in (PAIR, EMPTY, i1)] == [None] * 3


def test_convert_types(converter):
    assert converter.convert_types(iter([PAIR, EMPTY, i8])) == [i32, f32, i8]
    assert converter.convert_types([]) == []
    assert converter.convert_types([PAIR, i1]) is None


def test_is_legal(converter, block):
    assert [converter.is_legal(it) for it in (i32, PAIR, EMPTY, i1)] == [True, False, False, False]
    assert [converter.is_legal(it) for it in ([i32, f32], [], (i32, PAIR))] == [True, True, False]
    use, function = block.operations[0], block.operations[0].parent
    assert converter.is_legal(use)
    assert converter.is_legal(function)
    assert not converter.is_legal(function.regions[0])
    assert not converter.is_legal(ml.Builder.before(use).create("t.make", result_types=[PAIR]))
    use.operands[0] = block.arguments[2]
    assert not converter.is_legal(use)


def test_is_signature_legal(converter):
    signatures = [([i32], [f32]), ([PAIR], []), ([], [EMPTY])]
    assert [converter.is_signature_legal(ml.FunctionType(*it)) for it in signatures] == [True, False, False]


def test_signature_conversion(block):
    conversion = ml.SignatureConversion(5)
    conversion.add_inputs(1, [i32, f32])
    conversion.add_inputs([i8])
    conversion.add_inputs(0, [])
    conversion.remap_input(2, 2)
    conversion.remap_input(3, block.arguments[0])
    assert conversion.converted_types == [i32, f32, i8]
    assert [list(conversion.input_mapping(index)) for index in range(5)] == [[], [0, 1], [2], [], []]
    assert conversion.input_mapping(1) == range(2)
    assert conversion.replacement_values(3) == [block.arguments[0]]
    with pytest.raises(ValueError, match="already mapped"):
        conversion.add_inputs(1, i8)
    with pytest.raises(IndexError):
        conversion.input_mapping(5)
    assert conversion.converted_types == [i32, f32, i8]


def test_convert_signature_args(converter):
    result = ml.SignatureConversion(4)
    assert converter.convert_signature_arg(0, PAIR, result) is True
    assert converter.convert_signature_args([EMPTY, i8], result, offset=1) is True
    assert converter.convert_signature_arg(3, i1, result) is False
    assert converter.convert_signature_args([i1], result, 3) is False
    assert result.converted_types == [i32, f32, i8]
    assert [result.input_mapping(index) for index in range(3)] == [range(2), range(0), range(2, 3)]


def test_compute_type_mapping(converter):
    mapping = converter.compute_type_mapping([i8, EMPTY, PAIR])
    assert mapping.converted_types == [i8, i32, f32]
    assert [mapping.input_mapping(index) for index in range(3)] == [range(1), range(0), range(1, 3)]
    assert converter.compute_type_mapping([i1]) is None


def test_convert_block_signature_leaves_the_block(converter, block):
    assert converter.convert_block_signature(block).converted_types == [i32, f32, i32, f32]
    assert [argument.type for argument in block.arguments] == [i32, f32, PAIR]
    block.add_argument(i1)
    assert converter.convert_block_signature(block) is None


def test_type_attributes(converter):
    memref, space = ml.parse_type("memref<2xf32, 3>"), ml.IntegerAttr(3)
    assert converter.convert_type_attribute(memref, space) is None
    converter.add_type_attribute_conversion(lambda type, attr: ml.StringAttr("global"), for_type=ml.MemRefType)
    converter.add_type_attribute_conversion(lambda type, attr: ml.REMOVE if attr == space else None)
    assert converter.convert_type_attribute(memref, space) is ml.REMOVE
    assert converter.convert_type_attribute(memref, ml.IntegerAttr(1)) == ml.StringAttr("global")
    assert converter.convert_type_attribute(i32, ml.IntegerAttr(1)) is None
    converter.add_type_attribute_conversion(refuse)
    assert converter.convert_type_attribute(memref, space) is None


@pytest.mark.parametrize("kind", ["argument", "source", "target"])
class TestMaterializations:
    @pytest.fixture
    def run(self, converter, block, kind):
        def run(*rules, **options):
            for rule in rules:
                getattr(converter, f"add_{kind}_materialization")(rule, **options)
            wanted, values = ([i32, f32], block.arguments[2:]) if kind == "target" else (PAIR, block.arguments[:2])
            materialize = getattr(converter, f"materialize_{kind}_conversion")
            return materialize(ml.Builder.at_start(block), wanted, values, ml.NameLoc("here"))

        return run

    @staticmethod
    def building(name, answer=lambda op: op.results[0] if len(op.results) == 1 else list(op.results)):
        def rule(builder, types, values, location):
            return answer(builder.create(name, *values, result_types=types, location=location))

        return rule

    def test_the_latest_that_answers_builds(self, run, block, kind):
        built = run(self.building("t.early"), self.building("t.late"), self.building("t.passed", lambda op: None))
        op = block.operations[0]
        assert [it.name for it in block.operations] == ["t.late", "t.use", "func.return"]
        assert built == (list(op.results) if kind == "target" else op.result)
        assert op.location == ml.NameLoc("here")

    def test_with_no_answer_nothing_is_left(self, run, block):
        assert run() is None
        assert run(self.building("t.other"), for_type=ml.VectorType) is None
        assert run(self.building("t.early"), self.building("t.refused", refuse)) is None
        assert len(block.operations) == 2

    def test_wrong_types_raise(self, run, block):
        with pytest.raises(ml.ConversionError, match=r"must build \(.*\), but gave \(i32\)"):
            run(self.building("t.wrong", lambda op: block.arguments[0]))
        assert len(block.operations) == 2

    def test_an_exception_passes_through(self, run, block):
        with pytest.raises(ZeroDivisionError):
            run(self.building("t.broken", lambda op: 1 / 0))
        assert len(block.operations) == 2


def test_a_target_materialization_to_one_type_gives_one_value(converter, block):
    converter.add_target_materialization(lambda builder, types, values, location: builder.create("t.x", *types))
    assert converter.materialize_target_conversion(ml.Builder.at_start(block), i64, block.arguments[:1]).type == i64
