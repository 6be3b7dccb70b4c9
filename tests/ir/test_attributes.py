"""Builtin attributes and locations are plain values, and Python values convert to them."""

import math
import pickle

import pytest

import mlirite as ml

D0, D1, S0 = ml.AffineExpr.dim(0), ml.AffineExpr.dim(1), ml.AffineExpr.symbol(0)
HERE = ml.FileLineColLoc("a.py", 3, 7)
ATTRIBUTES = {
    "unit": ml.UnitAttr(),
    "true": ml.BoolAttr(True),
    "-1 : i8": ml.IntegerAttr(255, ml.i8),
    "255 : ui8": ml.IntegerAttr(255, ml.IntegerType(8, "unsigned")),
    f"{-(1 << 100)} : i128": ml.IntegerAttr(-(1 << 100), ml.i128),
    "7 : index": ml.IntegerAttr(7, ml.index),
    "1.500000e+00 : f32": ml.FloatAttr(1.5, ml.f32),
    "0x7FC00001 : f32": ml.FloatAttr.from_bits(0x7FC00001, ml.f32),
    '"caf\\C3\\A9"': ml.StringAttr("café"),
    '"\\FF" : i8': ml.StringAttr(b"\xff", ml.i8),
    "tensor<2xf32>": ml.TypeAttr(ml.RankedTensorType([2], ml.f32)),
    '[1, "a", [false]]': ml.ArrayAttr([1, "a", [False]]),
    "{a = i32, b}": ml.DictAttr({"b": ml.UnitAttr(), "a": ml.i32}),
    "@a::@b": ml.SymbolRefAttr("a", "b"),
    "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>": ml.DenseElementsAttr([[1, 2], [3, 4]], ml.i32),
    "dense<true> : vector<3xi1>": ml.DenseElementsAttr(True, ml.VectorType([3], ml.i1)),
    "dense<> : tensor<0xf32>": ml.DenseElementsAttr([], ml.f32),
    "dense<(1.000000e+00,2.000000e+00)> : tensor<complex<f64>>": ml.DenseElementsAttr(1 + 2j),
    "dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>": ml.DenseElementsAttr(
        [(1, 2), (3, 4)], ml.parse_type("tensor<2xcomplex<i8>>")
    ),
    'dense<["a", "b"]> : tensor<2x!far.text>': ml.DenseElementsAttr(["a", "b"], ml.OpaqueType("far", "text")),
    "sparse<[[0, 1]], 5> : tensor<2x2xi32>": ml.SparseElementsAttr([[0, 1]], [5], ml.parse_type("tensor<2x2xi32>")),
    "array<i32: 1, -2>": ml.DenseArrayAttr([1, -2], ml.i32),
    "array<i1: true>": ml.DenseArrayAttr([True], ml.i1),
    "affine_map<(d0, d1)[s0] -> (d0 * 2 + s0, d1 floordiv 4)>": ml.AffineMapAttr(2, 1, [2 * D0 + S0, D1 // 4]),
    "affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 mod 2 == 0)>": ml.IntegerSetAttr(
        1, 1, [(S0 - D0, False), (D0 % 2, True)]
    ),
    "strided<[?, 1], offset: 2>": ml.StridedLayoutAttr([None, 1], 2),
    "#far.away<1> : i32": ml.OpaqueAttr("far", "away<1>", ml.i32),
    "loc(unknown)": ml.UnknownLoc(),
    'loc("a.py":3:7)': HERE,
    'loc("a.py":3:7 to 4:1)': ml.FileLineColLoc("a.py", 3, 7, 4, 1),
    'loc("x"("a.py":3:7))': ml.NameLoc("x", HERE),
    'loc(callsite("f" at "a.py":3:7))': ml.CallSiteLoc(ml.NameLoc("f"), HERE),
    'loc(fused<"why">["f", "a.py":3:7])': ml.FusedLoc([ml.NameLoc("f"), HERE, HERE], "why"),
}


@pytest.mark.parametrize("text", ATTRIBUTES)
def test_a_built_attribute_is_the_parsed_one(text):
    built, parsed = ATTRIBUTES[text], ml.parse_attribute(text)
    assert (str(built), type(built), hash(built)) == (text, type(parsed), hash(parsed))
    assert [other for other in ATTRIBUTES.values() if other == parsed] == [built]


@pytest.mark.parametrize("built", ATTRIBUTES.values(), ids=range(len(ATTRIBUTES)))
def test_an_attribute_survives_a_module_and_a_pickle(built):
    module = ml.Module()
    module.attributes["test.it"] = built
    assert pickle.loads(pickle.dumps(module.attributes["test.it"])) == built
    assert pickle.loads(pickle.dumps(module)).attributes["test.it"] == built


@pytest.mark.parametrize(
    "value", [True, -5, 1.5, "é", "\udcff", ml.f32, [1, [2.0, "x"]], {"a": {"b": [False]}}, (1 << 63) - 1], ids=ascii
)
def test_a_python_value_converts_and_reads_back(value):
    read = ml.to_attribute(value).value
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("255 : i8", -1),
        ("255 : ui8", 255),
        (f"{(1 << 64) - 1} : ui64", (1 << 64) - 1),
        (f"{(1 << 128) - 1} : ui128", (1 << 128) - 1),
        ("0 : i0", 0),
        ("-1 : si1", -1),
        ("0.1 : f32", 0.10000000149011612),
        ("@a::@b", "b"),
        ("dense<7> : tensor<2x1xi8>", [[7], [7]]),
        ("dense<7> : tensor<i8>", 7),
        ("dense<0> : tensor<2xi0>", [0, 0]),
        ("dense<> : tensor<2x0xi8>", [[], []]),
        ("array<f32: 0.5>", [0.5]),
    ],
)
def test_value(text, value):
    assert ml.parse_attribute(text).value == value


def test_floats_are_compared_by_their_bits():
    assert ml.FloatAttr(math.nan) == ml.FloatAttr(math.nan)
    assert ml.FloatAttr(0.0) != ml.FloatAttr(-0.0)


def test_arrays_and_dictionaries_are_collections():
    array, entries, numbers = ml.ArrayAttr([1, 2, 3]), ml.DictAttr({"b": 1, "a": 2}), ml.DenseArrayAttr([4, 5, 6])
    assert (len(array), array[-1].value, array[:1], ml.IntegerAttr(2) in array) == (3, 3, [ml.IntegerAttr(1)], True)
    assert (list(entries), entries["b"].value, entries.get("c"), 1 in entries) == (["a", "b"], 1, None, False)
    assert (len(numbers), numbers[-1], numbers[1:], list(numbers)) == (3, 6, [5, 6], [4, 5, 6])
    for sequence in (array, numbers):
        with pytest.raises(IndexError):
            sequence[3]


def test_distinct_attributes_differ():
    first = ml.DistinctAttr()
    assert first != ml.DistinctAttr()
    assert ml.ArrayAttr([first])[0] == first


def test_affine_expressions_are_simplified_in_a_map():
    (result,) = ml.AffineMapAttr(1, 0, [(D0 + 0) * 3 * 2]).results
    assert (result.kind, result.operands, str(result)) == ("mul", (D0, ml.AffineExpr(6)), "d0 * 6")


def test_a_huge_splat_stays_small():
    splat = ml.DenseElementsAttr(1, ml.RankedTensorType([1 << 20, 1 << 20], ml.i32))
    assert (splat.is_splat, splat.splat_value, len(splat.data)) == (True, 1, 4)
    with pytest.raises(ValueError, match="splat_value"):
        _ = splat.values


def test_the_repr_of_a_large_constant_is_short():
    assert len(repr(ml.DenseElementsAttr(range(10_000)))) < 100


def list_in_itself():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("build", "error", "message"),
    [
        (lambda: ml.BoolAttr(2), ValueError, "2 does not fit in i1"),
        (lambda: ml.IntegerAttr(128, ml.IntegerType(8, "signed")), ValueError, "does not fit"),
        (lambda: ml.IntegerAttr(-1, ml.IntegerType(8, "unsigned")), ValueError, "does not fit"),
        (lambda: ml.IntegerAttr(1.5), TypeError, "expected an integer"),
        (lambda: ml.IntegerAttr(1, ml.f32), ValueError, "integer or index type"),
        (lambda: ml.FloatAttr(1.0, ml.i32), ValueError, "float type"),
        (lambda: ml.FloatAttr.from_bits(1 << 16, ml.f16), ValueError, "does not fit"),
        (lambda: ml.to_attribute(1 << 63), ValueError, "does not fit"),
        (lambda: ml.to_attribute(None), TypeError, "not NoneType"),
        (lambda: ml.to_attribute({1: 2}), TypeError, "expected a string"),
        (lambda: ml.to_attribute({"": 2}), ValueError, "attribute name"),
        (lambda: ml.to_attribute(list_in_itself()), ValueError, "nested at most"),
        (lambda: ml.DenseElementsAttr(list_in_itself()), ValueError, "rectangular"),
        (lambda: ml.DenseElementsAttr([[1], [2, 3]]), ValueError, "rectangular"),
        (lambda: ml.DenseElementsAttr([1, 2], ml.parse_type("tensor<3xi8>")), ValueError, "do not fit"),
        (lambda: ml.DenseElementsAttr(1, ml.parse_type("tensor<?xi8>")), ValueError, "static shape"),
        (lambda: ml.DenseElementsAttr(["1"], ml.i32), TypeError, "expected an integer"),
        (lambda: ml.DenseResourceElementsAttr.from_bytes(b"abc", ml.parse_type("tensor<2xi16>")), ValueError, "fit"),
        (lambda: ml.SparseElementsAttr([[2]], [1], ml.parse_type("tensor<2xi8>")), ValueError, "not contained"),
        (lambda: ml.AffineMapAttr(1, 0, [D1]), ValueError, "undeclared dimension"),
        (lambda: ml.AffineMapAttr(2, 0, [D0 * D1]), ValueError, "non-affine"),
        (lambda: ml.NameLoc("x", ml.UnitAttr()), TypeError, "expected a Location"),
        (lambda: ml.OpaqueAttr("no good", ""), ValueError, "namespace"),
    ],
)
def test_a_bad_attribute_is_refused(build, error, message):
    with pytest.raises(error, match=message):
        build()


@pytest.mark.parametrize(
    ("value", "type", "wrapped"),
    [
        (256, "i8", 0),
        (-129, "i8", 127),
        (3, "i1", True),
        (5, "i0", 0),
        ((1 << 64) + 7, "index", 7),
        (-(1 << 200) - 2, "i32", -2),
        ((1 << 200) + (1 << 99), "i100", -(1 << 99)),
    ],
)
def test_an_integer_wraps_to_a_type_without_a_sign(value, type, wrapped):
    attribute = ml.IntegerAttr(value, ml.parse_type(type))
    assert (attribute.value, attribute) == (wrapped, ml.parse_attribute(f"{int(wrapped)} : {type}"))


@pytest.mark.parametrize("element", ["i1", "i8", "ui64", "f16", "i128"])
def test_a_dense_array_is_indexed_like_a_list(element):
    values = [index % 3 == 0 for index in range(40)]
    array = ml.DenseArrayAttr(values, ml.parse_type(element))
    assert len(array) == 40
    for index in (0, 1, -1, -40, slice(3, 9), slice(None, None, -7), slice(50, 60)):
        assert array[index] == values[index]
    with pytest.raises(IndexError):
        array[40]


def test_changing_a_list_of_parts_leaves_the_value_alone():
    function = ml.FunctionType([ml.i32] * 100, [])
    function.inputs.clear()
    function.results.append(ml.f32)
    assert (function.inputs, function.results) == ([ml.i32] * 100, [])
