"""Arrays keep their values on their way into a module, out of it, and through files."""

import pytest

import mlirite as ml

np = pytest.importorskip("numpy")
ml_dtypes = pytest.importorskip("ml_dtypes")

NARROW = ["bool", "int2", "uint2", "int4", "uint4", "float4_e2m1fn", "float6_e2m3fn", "float6_e3m2fn"]
NAMED = ["float16", "int8", "bfloat16", "float8_e4m3fn", "float8_e4m3", "float8_e5m2", "float8_e4m3fnuz", "int4"]
KINDS = [ml.DenseElementsAttr, ml.DenseResourceElementsAttr]
has_long_double = pytest.mark.skipif(np.finfo(np.longdouble).nmant < 63, reason="needs a long double of 64 digits")


def holding(value):
    module = ml.Module()
    ml.Builder.at_end(module.body).create("far.constant", value=value)
    return module


def only_weight(module):
    (weight,) = ml.weights(module).values()
    return weight


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", NARROW)
def test_an_array_with_spare_bits_set_means_what_numpy_reads(kind, name):
    array = np.arange(256, dtype=np.uint8).view(name)
    values = np.array(array.tolist(), np.float32)
    constant = kind(array)
    assert constant.data == values.astype(name).tobytes()
    assert np.array_equal(constant.numpy().astype(np.float32), values)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("element", "expected"), [("i1", [0, 1, 1]), ("i4", [0, 2, -1]), ("f4E2M1FN", [0, 1, -6]), ("i3", [0, 2, -1])]
)
def test_bytes_with_spare_bits_set_mean_their_low_bits_or_true(kind, element, expected):
    array = kind.from_bytes(b"\x00\xf2\xff", ml.parse_type(f"tensor<3x{element}>")).numpy()
    assert array.tobytes() == np.array(expected).astype(array.dtype).tobytes()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["int16", "uint64", "float16", "float64", "complex64", "bfloat16"])
def test_byte_order_and_strides_do_not_matter(kind, name):
    array = np.arange(12).reshape(3, 4).astype(name)
    swapped = array.byteswap().view(array.dtype.newbyteorder())
    for other in (swapped, np.asfortranarray(array), array[::-1].copy()[::-1]):
        assert kind(other).data == array.tobytes()


def test_what_a_constant_cannot_say_is_refused():
    with pytest.raises(ml.ArgumentError, match="masked"):
        ml.DenseElementsAttr(np.ma.array([1, 2], mask=[False, True]))
    with pytest.raises(ml.ArgumentError, match="too large for i64"):
        ml.DenseElementsAttr([1, 2**63])


def test_the_first_value_of_a_repeated_sparse_index_counts():
    assert ml.parse_attribute("sparse<[[1], [0], [1]], [5, 6, 7]> : tensor<3xi8>").numpy().tolist() == [6, 5, 0]


@has_long_double
@pytest.mark.parametrize("name", ["f80", "f128", "complex<f80>"])
def test_long_doubles_keep_their_digits(name, tmp_path):
    array = np.array([1 + np.ldexp(np.longdouble(1), -63), -np.ldexp(np.longdouble(3), 9000), np.inf, 0.5, 0])
    array = array.astype(np.clongdouble) if "complex" in name else array
    module = holding(constant := ml.DenseElementsAttr(array, ml.parse_type(name)))
    assert np.array_equal(constant.numpy(), array)
    ml.export_weights(module, tmp_path / "w.npz")
    ml.import_weights(module, tmp_path / "w.npz")
    assert only_weight(module).value == constant


def test_a_float_that_numpy_cannot_hold_is_not_rounded():
    if np.finfo(np.longdouble).nmant >= 112:
        pytest.skip("long double is f128 here")
    with pytest.raises(ml.ArgumentError, match="no type that holds"):
        ml.parse_attribute("dense<0.1> : tensor<2xf128>").numpy()


def test_a_weight_of_a_type_that_numpy_lacks_takes_only_what_it_holds():
    weight = only_weight(holding(ml.parse_attribute("dense<1.0> : tensor<2xtf32>")))
    weight.assign(np.array([0.5, 3.0]))
    with pytest.raises(ml.ArgumentError, match="cannot hold"):
        weight.assign(np.array([0.1, 3.0]))
    assert weight.value.values == [0.5, 3.0]


@pytest.mark.parametrize("suffix", [".npz", ".safetensors"])
@pytest.mark.parametrize("saved", NAMED)
def test_a_file_is_imported_only_into_weights_of_its_type(saved, suffix, tmp_path):
    if suffix == ".safetensors":
        pytest.importorskip("safetensors")
    array, path = np.array([1, 2, 3]).astype(saved), tmp_path / f"w{suffix}"
    try:
        ml.export_weights(holding(ml.DenseElementsAttr(array)), path)
    except ml.ArgumentError:
        assert suffix == ".safetensors"
        assert saved in ("float8_e4m3", "float8_e4m3fnuz", "int4")
        return
    for name in NAMED:
        module = holding(ml.DenseElementsAttr(np.zeros(3, name)))
        if name == saved:
            ml.import_weights(module, path)
            assert only_weight(module).numpy().tolist() == array.tolist()
        else:
            with pytest.raises(ml.ArgumentError, match=f"not {saved} of shape"):
                ml.import_weights(module, path)


@pytest.mark.parametrize(
    ("saved", "weight", "is_taken"),
    [
        ("bfloat16", "bfloat16", True),
        ("bfloat16", "float16", False),
        ("bfloat16", "int16", False),
        ("float8_e4m3fn", "float8_e5m2", False),
        ("float8_e5m2", "float8_e4m3fn", False),
        ("int4", "int8", False),
        ("V1", "float8_e5m2", True),
        ("V1", "int8", False),
    ],
)
def test_numpy_saves_some_arrays_without_their_type(saved, weight, is_taken, tmp_path):
    array = np.frombuffer(bytes([1, 2, 3, 4]), saved)[:2]
    module = holding(ml.DenseElementsAttr(np.zeros(2, weight)))
    np.savez(tmp_path / "w.npz", **{only_weight(module).name: array})
    if is_taken:
        assert ml.import_weights(module, tmp_path / "w.npz")
        assert only_weight(module).value.data == array.tobytes()
    else:
        with pytest.raises(ml.ArgumentError):
            ml.import_weights(module, tmp_path / "w.npz")


def test_weights_whose_names_differ_by_npy_are_not_confused(tmp_path):
    module = ml.parse("""memref.global @w : memref<i8> = dense<1>
      memref.global @w.npy : memref<i8> = dense<2>""")
    ml.export_weights(module, tmp_path / "w.npz")
    imported = ml.import_weights(module, tmp_path / "w.npz")
    assert {name: weight.value.splat_value for name, weight in imported.items()} == {"w": 1, "w.npy": 2}


@pytest.mark.parametrize(
    ("name", "value"),
    [("f4E2M1FN", np.nan), ("f6E3M2FN", np.nan), ("f6E2M3FN", np.nan), ("f8E8M0FNU", -2.0), ("f8E8M0FNU", -np.inf)],
)
def test_a_kind_of_value_that_the_format_lacks_is_refused(name, value):
    element = ml.FloatType(name)
    for make in (
        lambda: ml.FloatAttr(value, element),
        lambda: ml.FloatAttr(np.float32(value), element),
        lambda: ml.DenseElementsAttr(np.float32([1, value]), element),
        lambda: ml.DenseElementsAttr([1.0, value], element),
    ):
        with pytest.raises(ml.ArgumentError, match=f"{name} has no (NaN|negative numbers)"):
            make()


@pytest.mark.parametrize("text", ["-2.0 : f8E8M0FNU", "dense<[1.0, -2.0]> : tensor<2xf8E8M0FNU>"])
def test_a_negative_literal_needs_a_sign(text):
    with pytest.raises(ml.ParseError, match="type that has no sign"):
        ml.parse_attribute(text)
    assert ml.parse_attribute(text.replace("2.0", "0.0")) == ml.parse_attribute(text.replace("-2.0", "0.0"))


@pytest.mark.parametrize(
    ("name", "array"),
    [
        ("f32", np.uint32([0x7F800001, 0xFFA00002]).view(np.float32)),
        ("f64", np.uint64([0x7FF0000000000001]).view(np.float64)),
        ("f16", np.uint16([0x7C01]).view(np.float16)),
        ("bf16", np.uint16([0x7F81]).view(ml_dtypes.bfloat16)),
    ],
)
def test_a_signalling_nan_keeps_its_bits(name, array):
    for values in (array, list(array)):
        assert ml.DenseArrayAttr(values, ml.FloatType(name)).numpy().tobytes() == array.tobytes()
