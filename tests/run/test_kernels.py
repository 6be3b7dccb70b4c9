"""The kernels against NumPy, on odd shapes, strides and empty arrays."""

import math

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from support.spelling import ELEMENTS, type_of

import mlirite as ml

SHAPES = st.lists(st.sampled_from([0, 1, 1, 2, 3, 5, 17, 33]), max_size=3)
SEEDS = st.integers(0, 2**16)


def dims(numbers):
    return f"array<i64: {', '.join(map(str, numbers))}>" if len(numbers) else "array<i64>"


def reducer(name, array):
    scalar = f"tensor<{ELEMENTS[array.dtype.name]}>"
    return f"({{ ^bb0(%a: {scalar}, %b: {scalar}): %c = {name} : {scalar}\n stablehlo.return %c : {scalar} }})"


def evaluate(name, operands, like, properties="", region=""):
    """Runs an op on views with transposed and reversed strides, for a result of the type of `like`."""
    lines, stored, like = [], [], np.asarray(like)
    for at, operand in enumerate(operands):
        turned, order = np.flip(operand.T, 0) if operand.ndim else operand, list(range(operand.ndim))[::-1]
        stored.append(turned)
        lines += [
            f"%r{at} = stablehlo.reverse %x{at}, dims = {order[-1:]} : {type_of(turned)}",
            f"%v{at} = stablehlo.transpose %r{at}, dims = {order} : ({type_of(turned)}) -> {type_of(operand)}",
        ]
    arguments = ", ".join(f"%x{at}: {type_of(it)}" for at, it in enumerate(stored))
    values, types = ", ".join(f"%v{at}" for at in range(len(operands))), ", ".join(map(type_of, operands))
    lines.append(f'%out = "{name}"({values}) <{{{properties}}}> {region} : ({types}) -> {type_of(like)}')
    body = "\n".join(lines)
    return ml.run(
        ml.parse(f"func.func @main({arguments}) -> {type_of(like)} {{ {body}\n return %out : {type_of(like)} }}"),
        *stored,
    )


def check(name, operands, expected, properties="", region=""):
    assert_array_equal(evaluate(name, operands, expected, properties, region), np.asarray(expected), strict=True)


def numbers(seed, shape, dtype="int32"):
    """Small integers, whose sums are exact in any order."""
    return np.asarray(np.random.default_rng(seed).integers(-4, 5, shape)).astype(dtype)


@given(
    SHAPES, SEEDS, st.sampled_from(sorted(ELEMENTS.keys() - {"bool"})), st.sampled_from(["add", "multiply", "maximum"])
)
def test_elementwise(shape, seed, dtype, name):
    a, b = numbers(seed, shape, dtype), numbers(seed + 1, shape, dtype)
    with np.errstate(over="ignore"):
        check(f"stablehlo.{name}", [a, b], getattr(np, name)(a, b))


@given(SHAPES, SEEDS, st.sampled_from(["int8", "int64", "float32"]), st.data())
def test_reduce(shape, seed, dtype, data):
    x, axes = numbers(seed, shape, dtype), [dim for dim in range(len(shape)) if data.draw(st.booleans())]
    properties, start = f"dimensions = {dims(axes)}", np.array(3, dtype)
    total = x.sum(tuple(axes), dtype=dtype, initial=3)
    # The second form has no kernel, so its body is interpreted.
    for body in ("stablehlo.add %a, %b", "stablehlo.add %b, %a"):
        check("stablehlo.reduce", [x, start], total, properties, reducer(body, x))
    check(
        "stablehlo.reduce",
        [x, start],
        x.min(tuple(axes), initial=3),
        properties,
        reducer("stablehlo.minimum %a, %b", x),
    )


@given(
    st.lists(st.sampled_from([0, 1, 2, 7, 19]), min_size=5, max_size=5),
    SEEDS,
    st.sampled_from(["int32", "float32", "float64", "complex128"]),
)
def test_dot_general(sizes, seed, dtype):
    b, m, j, k, n = sizes
    lhs, rhs = numbers(seed, (j, m, b, k), dtype), numbers(seed + 1, (k, b, n, j), dtype)
    properties = """dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [2], rhs_batching_dimensions = [1],
        lhs_contracting_dimensions = [0, 3], rhs_contracting_dimensions = [3, 0]>"""
    check("stablehlo.dot_general", [lhs, rhs], np.einsum("jmbk,kbnj->bmn", lhs, rhs), properties)


@given(st.integers(0, 6), st.integers(-4, 3), st.integers(-4, 3), st.integers(0, 2))
def test_pad(size, low, high, interior):
    x, spread = numbers(size, (size, 2)), np.full((max(size * (interior + 1) - interior, 0) + 16, 2), 9, np.int32)
    spread[8 : len(spread) - 8 : interior + 1] = x
    if len(spread) - 16 + low + high >= 0:
        amounts = {"edge_padding_low": low, "edge_padding_high": high, "interior_padding": interior}
        properties = ", ".join(f"{name} = {dims([amount, 0])}" for name, amount in amounts.items())
        check("stablehlo.pad", [x, np.array(9, np.int32)], spread[8 - low : len(spread) - 8 + high], properties)


@given(st.integers(0, 70), SEEDS)
def test_sort_keeps_equal_keys_in_order(length, seed):
    x = numbers(seed, (length, 3)) * 100 + np.arange(length, dtype=np.int32)[::-1, None] + 400
    region = """({ ^bb0(%a: tensor<i32>, %b: tensor<i32>):
      %hundred = stablehlo.constant dense<100> : tensor<i32>
      %c = stablehlo.divide %a, %hundred : tensor<i32>
      %d = stablehlo.divide %b, %hundred : tensor<i32>
      %less = stablehlo.compare LT, %c, %d : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %less : tensor<i1> })"""
    expected = np.take_along_axis(x, np.argsort(x // 100, 0, kind="stable"), 0)
    check("stablehlo.sort", [x], expected, "dimension = 0, is_stable = true", region)


@given(st.integers(1, 40), st.booleans(), st.sampled_from([0, 2]))
def test_cumulative_sums(length, is_forward, start):
    x, edges = numbers(length, (length,)), [length - 1, 0] if is_forward else [0, length - 1]
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, edges, constant_values=start), length)
    properties = f"window_dimensions = {dims([length])}, padding = dense<[{edges}]> : tensor<1x2xi64>"
    expected, body = windows.sum(1, np.int32, initial=start), reducer("stablehlo.add %a, %b", x)
    check("stablehlo.reduce_window", [x, np.array(start, np.int32)], expected, properties, body)


@given(st.lists(st.integers(-2, 6), max_size=9))
def test_gather_clamps_and_scatter_skips_what_is_outside(positions):
    x, indices = numbers(0, (5, 3)), np.array(positions, np.int64)
    properties = f"""slice_sizes = {dims([1, 3])}, dimension_numbers = #stablehlo.gather<offset_dims = [1],
        collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>"""
    check("stablehlo.gather", [x, indices], x[indices.clip(0, 4)], properties)
    updates, expected, inside = numbers(1, (len(indices), 3)), x.copy(), (indices >= 0) & (indices < 5)
    np.subtract.at(expected, indices[inside], updates[inside])
    properties = """scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
        scatter_dims_to_operand_dims = [0], index_vector_dim = 1>"""
    check("stablehlo.scatter", [x, indices, updates], expected, properties, reducer("stablehlo.subtract %a, %b", x))


@pytest.mark.parametrize(
    ("name", "exact"),
    [("exponential", np.exp), ("tanh", np.tanh), ("logistic", lambda x: 1 / (1 + np.exp(-x)))],
)
def test_the_vectorized_functions_are_within_three_units(name, exact):
    x = np.concatenate([np.linspace(-110, 95, 20_001), np.geomspace(1e-30, 2, 20_000), [np.inf, -np.inf, np.nan, -0.0]])
    x = x.astype(np.float32)
    with np.errstate(over="ignore"):
        expected = exact(x.astype(np.float64)).astype(np.float32)
    assert_allclose(evaluate(f"stablehlo.{name}", [x], x), expected, rtol=3 * 2.0**-23, atol=3e-45)


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("erf_inv", [math.erf(0.01)], 0.01),
        ("erf_inv", [-math.erf(2)], -2),
        ("digamma", [1], -np.euler_gamma),
        ("digamma", [-0.5], 2 - np.euler_gamma - 2 * math.log(2)),
        ("zeta", [2, 1], math.pi**2 / 6),
        ("zeta", [2, -0.5], math.pi**2 / 2 + 4),
        ("polygamma", [3, 0.5], math.pi**4),
        ("next_after", [0, -1], -5e-324),
    ],
)
def test_special_functions(name, operands, expected):
    arrays = [np.array(it, np.float64) for it in operands]
    assert_allclose(evaluate(f"chlo.{name}", arrays, arrays[0]), expected, rtol=1e-13)


@pytest.mark.parametrize(
    ("name", "a", "b", "expected"),
    [
        ("divide", [7, -128, 5], [-2, -1, 0], [-3, -128, -1]),
        ("remainder", [7, -128, 5], [-2, -1, 0], [1, 0, 5]),
        ("power", [2, -1, 3], [-1, -3, 5], [0, -1, -13]),
        ("shift_left", [1, 1, 1], [7, 8, -1], [-128, 0, 0]),
        ("shift_right_logical", [-1, -1, -1], [1, 8, -1], [127, 0, 0]),
        ("shift_right_arithmetic", [-8, -8, 8], [1, 8, -1], [-4, -1, 0]),
    ],
)
def test_integers_at_their_edges(name, a, b, expected):
    check(f"stablehlo.{name}", [np.int8(a), np.int8(b)], np.int8(expected))


def test_conversions_saturate_and_round_once():
    check("stablehlo.convert", [np.float32([1e9, -1e9, np.nan, -1.9])], np.int8([127, -128, 0, -1]))
    just_above_a_tie = np.array([1 + 2.0**-8 + 2.0**-40])
    check("stablehlo.convert", [just_above_a_tie], np.array([1 + 2.0**-7], ml_dtypes.bfloat16))


def test_threads_give_the_same_bits(monkeypatch):
    x = np.random.default_rng(0).normal(size=(700, 900)).astype(np.float32)
    module = ml.parse("""func.func @main(%x: tensor<700x900xf32>) -> tensor<700xf32> {
      %y = stablehlo.tanh %x : tensor<700x900xf32>
      %z = stablehlo.dot_general %y, %x, contracting_dims = [1] x [1]
        : (tensor<700x900xf32>, tensor<700x900xf32>) -> tensor<700x700xf32>
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %sum = stablehlo.reduce(%z init: %zero) applies stablehlo.add across dimensions = [1]
        : (tensor<700x700xf32>, tensor<f32>) -> tensor<700xf32>
      return %sum : tensor<700xf32>
    }""")
    results = []
    for threads in ("1", "3"):
        monkeypatch.setenv("MLIRITE_THREADS", threads)
        results.append(ml.run(module, x))
    assert_array_equal(*results)
    assert_allclose(results[0], (np.tanh(x) @ x.T).sum(1), rtol=1e-3, atol=0.05)


def test_threads_share_out_the_columns_of_a_wide_product(monkeypatch):
    monkeypatch.setenv("MLIRITE_THREADS", "3")
    lhs, rhs = numbers(0, (5, 300), "int64"), numbers(1, (300, 203), "int64")
    check("stablehlo.dot", [lhs, rhs], lhs @ rhs)


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("stablehlo.exponential", [800], np.inf),
        ("stablehlo.sine", [800j], complex(0, np.inf)),
        ("chlo.cosh", [1e20], np.inf),
        ("stablehlo.divide", [1, complex(np.inf, np.inf)], 0),
        ("stablehlo.power", [1, np.nan], 1),
        ("chlo.atan", [np.inf], np.pi / 2),
        ("chlo.acosh", [complex(np.inf, np.inf)], complex(np.inf, np.pi / 4)),
    ],
)
def test_complex_numbers_overflow_without_a_nan(name, operands, expected):
    check(name, [np.array(it, complex) for it in operands], np.array(expected, complex))


def test_a_long_dot_product_adds_all_its_stretches():
    module = ml.parse("""func.func @main() -> tensor<i64> {
      %x = stablehlo.constant dense<1> : tensor<16777300xi64>
      %y = stablehlo.dot %x, %x : (tensor<16777300xi64>, tensor<16777300xi64>) -> tensor<i64>
      return %y : tensor<i64>
    }""")
    assert ml.run(module) == 16777300


def test_rounding_past_the_largest_number_overflows():
    type = "tensor<f8E4M3FN>"
    body = f"%y = stablehlo.reduce_precision %x, format = e3m1 : {type}\n return %y : {type}"
    assert np.isnan(ml.run(ml.parse(f"func.func @main(%x: {type}) -> {type} {{ {body} }}"), 448.0))


def test_an_export_with_symbolic_shapes():
    jax = pytest.importorskip("jax")

    def model(x):
        return jax.numpy.cumsum(x, 0), *jax.lax.top_k(x, x.shape[1] - 1)

    spec = jax.ShapeDtypeStruct(jax.export.symbolic_shape("b, c + 1"), np.float32)
    interpreter = ml.Interpreter(ml.parse(jax.export.export(jax.jit(model))(spec).mlir_module_serialized))
    x = numbers(0, (5, 4), "float32")
    for ours, theirs in zip(interpreter.run(x), model(x), strict=True):
        assert_array_equal(ours, theirs)
