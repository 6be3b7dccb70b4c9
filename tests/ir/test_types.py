"""Builtin types are plain values."""

import copy
import pickle

import pytest

import mlirite as ml

STRIDED = ml.StridedLayoutAttr([4, 1], None)
TYPES = {
    "i0": ml.IntegerType(0),
    "si7": ml.IntegerType(7, "signed"),
    "ui1000": ml.IntegerType(1000, "unsigned"),
    "index": ml.index,
    "none": ml.none,
    "f8E4M3FN": ml.FloatType("f8E4M3FN"),
    "complex<f32>": ml.ComplexType(ml.f32),
    "tuple<>": ml.TupleType(),
    "tuple<i8, tuple<f32>>": ml.TupleType([ml.i8, ml.TupleType([ml.f32])]),
    "(i1, index) -> (f16, bf16)": ml.FunctionType([ml.i1, ml.index], [ml.f16, ml.bf16]),
    "vector<4x[8]xf32>": ml.VectorType([4, 8], ml.f32, [False, True]),
    "tensor<f64>": ml.RankedTensorType([], ml.f64),
    'tensor<?x4xi32, "csr">': ml.RankedTensorType([None, 4], ml.i32, "csr"),
    "tensor<*xi64>": ml.UnrankedTensorType(ml.i64),
    "memref<?x4xf32, strided<[4, 1], offset: ?>, 1>": ml.MemRefType([None, 4], ml.f32, STRIDED, 1),
    "memref<*xf32, 2>": ml.UnrankedMemRefType(ml.f32, 2),
    "!far.away<1>": ml.OpaqueType("far", "away<1>"),
}


@pytest.mark.parametrize("text", TYPES)
def test_a_built_type_is_the_parsed_one(text):
    built, parsed = TYPES[text], ml.parse_type(text)
    assert (str(built), type(built), hash(built)) == (text, type(parsed), hash(parsed))
    assert [other for other in TYPES.values() if other == parsed] == [built]
    assert repr(built) == f"{type(built).__name__}({text})"


@pytest.mark.parametrize("built", TYPES.values(), ids=TYPES)
def test_a_type_survives_a_module_a_copy_and_a_pickle(built):
    op = ml.Builder.at_end(ml.Module().body).create("test.make", built)
    assert op.result.type == copy.deepcopy(built) == pickle.loads(pickle.dumps(op.result.type)) == built


def test_fields():
    assert ml.TupleType([ml.i8, ml.f32]).types == [ml.i8, ml.f32]
    memref = TYPES["memref<?x4xf32, strided<[4, 1], offset: ?>, 1>"]
    assert (memref.shape, memref.rank, memref.layout, memref.memory_space.value) == ((None, 4), 2, STRIDED, 1)
    assert (memref.has_static_shape, memref.element_count) == (False, None)
    assert (TYPES["vector<4x[8]xf32>"].scalable, TYPES["vector<4x[8]xf32>"].element_count) == ((False, True), 32)
    assert TYPES["tensor<*xi64>"].rank is None
    assert (ml.bf16.width, ml.bf16.name, TYPES["si7"].width, TYPES["si7"].signedness) == (16, "bf16", 7, "signed")
    assert str(memref.with_element_type(ml.i8)) == "memref<?x4xi8, strided<[4, 1], offset: ?>, 1>"


def test_match():
    match ml.parse_type("tensor<2x?xsi8>"):
        case ml.RankedTensorType((rows, None), ml.IntegerType(width, "signed")):
            assert (rows, width) == (2, 8)
        case other:
            pytest.fail(f"{other} did not match")


def test_the_default_layout_and_memory_space_are_dropped():
    assert ml.MemRefType([2], ml.f32, ml.AffineMapAttr.identity(1), 0) == ml.parse_type("memref<2xf32>")


def test_a_type_is_immutable_and_equals_nothing_else():
    with pytest.raises(AttributeError):
        ml.i32.width = 8
    assert ml.i32 not in ("i32", 32, None, ml.TypeAttr(ml.i32))


@pytest.mark.parametrize(
    ("build", "error", "message"),
    [
        (lambda: ml.IntegerType(1 << 24), ValueError, "limited to 16777215 bits"),
        (lambda: ml.IntegerType(-1), ValueError, "out of range"),
        (lambda: ml.IntegerType(8, "both"), ValueError, "signless, signed, unsigned"),
        (lambda: ml.FloatType("f33"), ValueError, "'f33' is not one of"),
        (lambda: ml.ComplexType(ml.index), ValueError, "invalid element type"),
        (lambda: ml.RankedTensorType([-1], ml.f32), ValueError, "a dynamic one is None"),
        (lambda: ml.VectorType([0], ml.f32), ValueError, "positive"),
        (lambda: ml.MemRefType([2], ml.f32, STRIDED), ValueError, "strides"),
        (lambda: ml.TupleType(["i32"]), TypeError, "expected a Type, not str"),
        (lambda: ml.Type(), TypeError, "cannot create"),
        (lambda: ml.parse_type("i32 i32"), ml.ParseError, "1:5"),
    ],
)
def test_a_bad_type_is_refused(build, error, message):
    with pytest.raises(error, match=message):
        build()


def test_nesting_stops_at_the_limit():
    deepest = ml.TupleType([ml.parse_type("tuple<" * 998 + "i1" + ">" * 998)])
    assert ml.parse_type(str(deepest)) == deepest
    with pytest.raises(ValueError, match="nested at most 1000"):
        ml.TupleType([deepest])
