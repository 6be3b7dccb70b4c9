"""Random numbers, exchanges with the host, and the ops that few models use."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support.spelling import type_of

import mlirite as ml


def run(op, results, *arguments, **options):
    """`op` is generic syntax up to the types, whose operands are `%0`, `%1` and so on."""
    types = [type_of(it) for it in arguments]
    names = ", ".join(f"%r#{at}" for at in range(len(results)))
    text = f"""func.func @main({", ".join(f"%{at}: {it}" for at, it in enumerate(types))}) -> ({", ".join(results)}) {{
      %r:{len(results)} = {op} : ({", ".join(types)}) -> ({", ".join(results)})
      return {names} : {", ".join(results)}
    }}"""
    return ml.run(ml.parse(text), *arguments, **options)


def numbers(*shape):
    return np.random.default_rng(shape).integers(-4, 5, shape).astype(np.float32)


def as_jax_does(function, *arguments):
    jitted = pytest.importorskip("jax").jit(function, keep_unused=True)
    ours, theirs = ml.run(ml.parse(jitted.lower(*arguments).as_text()), *arguments), jitted(*arguments)
    for pair in zip(ours, theirs, strict=True):
        assert_array_equal(pair[0], np.asarray(pair[1]), strict=True)


def test_threefry_gives_the_bits_of_the_specification():
    op = '"stablehlo.rng_bit_generator"(%0) <{rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>}>'
    state, bits = run(op, ["tensor<2xui64>", "tensor<2x2xui64>"], np.uint64([1, 2]))
    assert state.tolist() == [1, 6]
    assert bits.tolist() == [[9236835810183407956, 16087790271692313299], [18212823393184779219, 2658481902456610144]]
    with pytest.raises(ml.RunError, match="a state of two"):
        run(op, ["tensor<3xui64>", "tensor<2xui64>"], np.uint64([1, 2, 3]))


@pytest.mark.parametrize("algorithm", ["RNG_DEFAULT", "RNG_THREE_FRY", "RNG_PHILOX"])
def test_the_generators_give_the_bits_of_xla(algorithm):
    jax = pytest.importorskip("jax")
    kinds = [((), "uint32"), ((7,), "uint8"), ((3, 5, 5), "uint32"), ((3, 4, 6), "uint16"), ((3, 3), "uint64")]

    def draw(key):
        chosen = getattr(jax.lax.RandomAlgorithm, algorithm)
        return [it for kind in kinds for it in jax.lax.rng_bit_generator(key, *kind, chosen)]

    with jax.enable_x64():
        as_jax_does(draw, np.uint32([5, 77, 2**32 - 2, 2**32 - 1]))


def rng(distribution, a, b, count=20_000):
    op = f'"stablehlo.rng"(%0, %1, %2) <{{rng_distribution = #stablehlo<rng_distribution {distribution}>}}>'
    return run(op, [type_of(np.zeros(count, a.dtype))], a, b, np.int32([count]))


def test_rng_follows_its_distribution():
    assert np.unique(rng("UNIFORM", np.int32(-2), np.int32(3))).tolist() == [-2, -1, 0, 1, 2]
    uniform, normal = (rng(kind, np.float32(1), np.float32(3)) for kind in ("UNIFORM", "NORMAL"))
    assert 1 <= uniform.min() < 1.01 < 2.99 < uniform.max() < 3
    assert_allclose([uniform.mean(), normal.mean(), normal.std()], [2, 1, 3], atol=0.06)
    assert set(rng("UNIFORM", np.float32(1), np.nextafter(np.float32(1), 2))) == {1}
    with pytest.raises(ml.RunError, match="cannot draw from 3 to below 3"):
        rng("UNIFORM", np.int32(3), np.int32(3))


def test_rng_gives_other_numbers_each_time_and_a_run_is_repeatable():
    draw = "stablehlo.rng %a, %b, %shape, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi32>)"
    interpreter = ml.Interpreter(
        ml.parse(f"""func.func @main(%a: tensor<f32>, %b: tensor<f32>, %shape: tensor<1xi32>)
            -> (tensor<?xf32>, tensor<?xf32>) {{
          %0 = {draw} -> tensor<?xf32>
          %1 = {draw} -> tensor<?xf32>
          return %0, %1 : tensor<?xf32>, tensor<?xf32>
        }}""")
    )
    first, second = interpreter.run(0, 1, [50])
    assert len({*first, *second}) == 100
    assert_array_equal(interpreter.run(0, 1, [50])[0], first)


def test_python_is_the_other_end_of_a_feed():
    module = ml.parse("""func.func @main() {
      %0 = stablehlo.after_all : !stablehlo.token
      %x, %1 = "stablehlo.infeed"(%0) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)
      %y = stablehlo.negate %x : tensor<2xi32>
      %2 = "stablehlo.outfeed"(%y, %1) : (tensor<2xi32>, !stablehlo.token) -> !stablehlo.token
      return
    }""")
    fed = []
    ends = {"stablehlo.infeed": lambda token: ([1, 2], token), "stablehlo.outfeed": lambda y, _: fed.extend(y)}
    ml.run(module, externals=ends)
    assert fed == [-1, -2]
    with pytest.raises(ml.RunError, match=r"give 'stablehlo\.infeed' in `externals`"):
        ml.run(module)


@pytest.mark.parametrize(
    "subscripts",
    [
        "ab,bc->ac",
        "bad,cbd->dac",
        "ab,cd->ca",
        "abc->ca",
        "ab->",
        "aa->",
        "babb->ab",
        "aab,cbc->ca",
        "...ab,b...->a...",
        "...a,a->...",
    ],
)
def test_einsum(subscripts):
    sides = subscripts.replace("...", "dc").split("->")[0].split(",")
    operands = [numbers(*(" abcd".index(it) + 1 for it in side)) for side in sides]
    op = '"stablehlo.einsum"(%0, %1)' if len(operands) == 2 else '"stablehlo.unary_einsum"(%0)'
    expected = np.einsum(subscripts, *operands)
    assert_array_equal(run(f'{op} <{{einsum_config = "{subscripts}"}}>', [type_of(expected)], *operands), expected)


def test_torch_index_select():
    x, index = numbers(2, 3, 4, 5), np.int32([[3, 0, 1], [2, 2, 0]])
    batched = np.stack([np.take(*pair, axis=1) for pair in zip(x, index, strict=True)])
    for batch, expected in [(0, np.take(x, index, axis=2)), (1, batched)]:
        op = f'"stablehlo.torch_index_select"(%0, %1) <{{dim = 2, batch_dims = {batch}}}>'
        assert_array_equal(run(op, [type_of(expected)], x, index), expected)


def ragged_dot(numbers, expected, *operands):
    op = f'"chlo.ragged_dot"(%0, %1, %2) <{{ragged_dot_dimension_numbers = #chlo.ragged_dot<{numbers}>}}>'
    assert_array_equal(run(op, [f"tensor<{'?x' * expected.ndim}f32>"], *operands), expected)


def test_ragged_dot_with_group_sizes_for_each_batch():
    lhs, sizes = numbers(2, 5, 4), np.int32([[1, 0, 3], [2, 1, 1]])
    ends = sizes.cumsum(1)[..., None]

    def masks(length):
        return ((np.arange(length) < ends) & (np.arange(length) >= ends - sizes[..., None])).astype(np.float32)

    sides = "lhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], "
    rhs = numbers(3, 2, 4, 6)
    free = "rhs_batching_dimensions = [1], rhs_contracting_dimensions = [2], lhs_ragged_dimensions = [1]"
    expected = np.einsum("bgm,bmk,gbkn->bmn", masks(5), lhs, rhs)
    ragged_dot(f"{sides}{free}, rhs_group_dimensions = [0]", expected, lhs, rhs, sizes)
    summed = "rhs_batching_dimensions = [0], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [2]"
    ragged_dot(sides + summed, np.einsum("bgk,bmk,bkn->gbmn", masks(4), lhs, rhs[0]), lhs, rhs[0], sizes)


def test_the_kernel_of_asin_and_acos():
    z = np.complex64([0.3 + 0.2j, -4 + 1j, 2 - 9j])
    kernel = run('"chlo._asin_acos_kernel"(%0)', [type_of(z)], z)
    assert_allclose(np.arctan2(z.real, kernel.real) + 1j * np.copysign(kernel.imag, z.imag), np.arcsin(z), rtol=1e-5)


def test_a_dimension_may_grow_back_to_its_bound():
    bounded = "tensor<?xi32, #stablehlo.bounds<4>>"
    module = ml.parse(f"""func.func @main(%x: {bounded}, %n: tensor<i32>) -> {bounded} {{
      %y = stablehlo.set_dimension_size %x, %n, dim = 0 : ({bounded}, tensor<i32>) -> {bounded}
      return %y : {bounded}
    }}""")
    assert [ml.run(module, [7, 8], size).tolist() for size in (1, 3)] == [[7], [7, 8, 0]]
    with pytest.raises(ml.RunError, match="its limit is 4"):
        ml.run(module, [7, 8], 5)


def test_approximate_top_k_is_exact():
    lax = pytest.importorskip("jax").lax
    x = np.random.default_rng(0).normal(size=(9, 40)).astype(np.float32)
    as_jax_does(lambda x: [*lax.approx_max_k(x, 3), *lax.approx_min_k(x, 2, reduction_dimension=0)], x)


def test_a_shard_map_over_one_device():
    jax = pytest.importorskip("jax")
    mesh, split = jax.sharding.Mesh(jax.devices()[:1], ["x"]), jax.P("x")
    total = jax.shard_map(lambda x: jax.lax.psum(x * x, "x"), mesh=mesh, in_specs=split, out_specs=jax.P())
    as_jax_does(lambda x: [total(x), x], numbers(4))


def test_a_future_holds_its_tensor():
    future = "!stablehlo.future<tensor<1xi32>>"
    module = ml.parse(f"""func.func @main(%x: tensor<3xi32>) -> tensor<1xi32> {{
      %f = "stablehlo.async_start"(%x) ({{
      ^bb0(%a: tensor<3xi32>):
        %b = stablehlo.slice %a [1:2] : (tensor<3xi32>) -> tensor<1xi32>
        stablehlo.return %b : tensor<1xi32>
      }}) : (tensor<3xi32>) -> {future}
      %y = "stablehlo.async_done"(%f) : ({future}) -> tensor<1xi32>
      return %y : tensor<1xi32>
    }}""")
    assert ml.run(module, [4, 5, 6]).tolist() == [5]


def test_complex_atanh_keeps_a_small_part():
    z = np.complex64([1e20 + 1j, -3 + 1e-20j, 1 + 1e-30j, 1e-9 - 0.5j])
    ours = run('"chlo.atanh"(%0)', [type_of(z)], z)
    assert_allclose(ours.view(np.float32), np.arctanh(z.astype(complex)).view(float), rtol=1e-6)
