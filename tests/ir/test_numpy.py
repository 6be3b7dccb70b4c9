"""Constants as NumPy arrays, and arrays as constants."""

import gc

import ml_dtypes
import numpy as np
import pytest

import mlirite as ml
from mlirite.dialects import arith

DTYPES = {
    "i1": np.bool_,
    "i8": np.int8,
    "ui16": np.uint16,
    "i64": np.int64,
    "f16": np.float16,
    "f32": np.float32,
    "complex<f32>": np.complex64,
    "bf16": ml_dtypes.bfloat16,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E4M3B11FNUZ": ml_dtypes.float8_e4m3b11fnuz,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "f6E2M3FN": ml_dtypes.float6_e2m3fn,
    "f4E2M1FN": ml_dtypes.float4_e2m1fn,
    "i4": ml_dtypes.int4,
    "ui4": ml_dtypes.uint4,
}


def module_with(constant):
    module = ml.Module()
    ml.Builder.at_end(module.body).create("test.weight", value=constant)
    return module


def weight(module):
    return module.body.operations[0].properties["value"]


@pytest.mark.parametrize("kind", [ml.DenseElementsAttr, ml.DenseResourceElementsAttr])
@pytest.mark.parametrize("element", DTYPES)
def test_an_array_survives_text_and_bytecode(element, kind):
    array = np.array([[0, 1, 2], [3, -4, 0]]).astype(DTYPES[element])
    module = module_with(kind(array))
    assert str(weight(module).type) == f"tensor<2x3x{element}>"
    for source in (module.to_text(), module.to_bytecode()):
        read = weight(ml.parse(source)).numpy()
        assert (read.dtype, read.tolist(), read.flags.writeable) == (array.dtype, array.tolist(), False)


@pytest.mark.parametrize("element", DTYPES)
def test_numpy_and_mlir_agree_on_the_values(element):
    array = np.array([0, 1, -3]).astype(DTYPES[element])
    assert ml.DenseElementsAttr(array) == ml.DenseElementsAttr(array.tolist(), ml.parse_type(element))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dense<[-1, 5]> : tensor<2xi17>", [-1, 5]),
        (f"dense<[{1 << 70}, -1]> : tensor<2xi128>", [1 << 70, -1]),
        ("dense<[0.5, 2.0]> : tensor<2xf80>", [0.5, 2.0]),
        ("dense<true> : tensor<2x2xi1>", [[True, True], [True, True]]),
        ("dense<3> : tensor<index>", 3),
        ("dense<> : tensor<2x0xf32>", [[], []]),
        ('dense<["a", "b"]> : tensor<2x!far.text>', ["a", "b"]),
        ("sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>", [[0, 5], [6, 0]]),
        ("array<i16: 1, -2>", [1, -2]),
    ],
)
def test_other_constants(text, expected):
    assert ml.parse_attribute(text).numpy().tolist() == expected


def test_a_splat_takes_no_memory():
    array = ml.parse_attribute("dense<2.0> : tensor<1000000x1000000xf32>").numpy()
    assert (array.shape, array.strides, array[-1, -1]) == ((1_000_000, 1_000_000), (0, 0), 2.0)


@pytest.mark.parametrize(
    "array", [np.arange(6).reshape(2, 3).T, np.arange(9)[::2], np.arange(3, dtype=">f4"), np.zeros((0, 2))], ids=repr
)
def test_any_memory_layout_gives_the_same_values(array):
    assert np.array_equal(ml.DenseElementsAttr(array), array)


def test_a_constant_does_not_follow_its_array():
    array = np.arange(4)
    constant = ml.DenseResourceElementsAttr(array, key="w")
    array[:] = 0
    assert (constant.key, constant.numpy().tolist()) == ("w", [0, 1, 2, 3])


def test_an_array_converts_to_the_given_type_or_is_refused():
    assert ml.DenseElementsAttr(np.array([0.5, 1.0]), ml.bf16).values == [0.5, 1.0]
    assert ml.DenseElementsAttr(np.array([255, 1], np.uint8), ml.i8).values == [-1, 1]
    with pytest.raises(ValueError, match="300 does not fit in i8"):
        ml.DenseElementsAttr(np.array([1, 300]), ml.i8)
    with pytest.raises(TypeError, match="expected an integer"):
        ml.DenseElementsAttr(np.array([1.5]), ml.i8)
    with pytest.raises(ValueError, match="do not fit"):
        ml.DenseElementsAttr(np.zeros((2, 3)), ml.parse_type("tensor<3x2xf64>"))


def test_arrays_and_scalars_convert_where_an_attribute_is_expected():
    builder = ml.Builder.at_end(ml.Module().body)
    assert str(builder.create(arith.ConstantOp, np.float32(1.5)).result.type) == "f32"
    op = builder.create(arith.ConstantOp, np.ones((2, 2), np.float32))
    op.properties["value"] = np.eye(2)
    assert op.properties["value"] == ml.parse_attribute("dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf32>")


@pytest.mark.parametrize("kind", [ml.DenseElementsAttr, ml.DenseResourceElementsAttr])
def test_a_view_is_no_copy_and_outlives_its_module(kind, tmp_path):
    array, path = np.arange(100_000, dtype=np.float32), tmp_path / "model.mlirbc"
    module_with(kind(array)).save(path)
    module = ml.load(path, lazy=True)
    view = weight(module).numpy(copy=False)
    assert np.shares_memory(view, weight(module).numpy(copy=False))
    del module
    gc.collect()
    assert np.array_equal(view, array)
    with pytest.raises(ValueError, match="WRITEABLE"):
        view.flags.writeable = True


@pytest.mark.parametrize("kind", [ml.DenseElementsAttr, ml.DenseResourceElementsAttr])
def test_a_constant_of_an_overwritten_file_is_an_error(kind, tmp_path):
    path = tmp_path / "model.mlirbc"
    module_with(kind(np.arange(100_000))).save(path)
    constant = weight(ml.load(path, lazy=True))
    other = module_with(constant)
    path.write_bytes(b"")
    for use in (constant.numpy, other.to_bytecode, other.to_text):
        with pytest.raises(ml.BytecodeError, match="overwritten"):
            use()


def test_a_resource_without_data_says_so():
    with pytest.raises(ValueError, match="left the resource out"):
        ml.parse_attribute("dense_resource<gone> : tensor<2xf32>").numpy()
