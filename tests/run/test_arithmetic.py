"""The ops of arith, math, index and complex: on scalars, on arrays and in folds, beside Python's own arithmetic."""

import cmath
import itertools
import math
import operator
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support.evaluator import signed, truncating

import mlirite as ml


def tensor_of(type, count):
    return f"tensor<{count}x{type}>"


def program(op, inputs, outputs):
    """`op` has `{0}` for the first of the types, `{1}` for the second and so on."""
    parameters = ", ".join(f"%{name}: {type}" for name, type in zip("abc", inputs, strict=False))
    results, types = ", ".join(f"%r#{at}" for at in range(len(outputs))), ", ".join(outputs)
    body = f"%r:{len(outputs)} = {op.format(*inputs, *outputs)}\n return {results} : {types}"
    return f"func.func @main({parameters}) -> ({types}) {{ {body} }}"


def run_each_way(op, inputs, output, rows, *, result=None, arrays=True):
    """The result for each row of operands, which scalars and tensors must agree on."""
    outputs = [output] if result is None else [inputs[0], output]
    pick = (lambda it: it) if result is None else operator.itemgetter(result)
    interpreter = ml.Interpreter(ml.parse(program(op, inputs, outputs)))
    singles = np.stack([pick(interpreter.run(*row)) for row in rows])
    if arrays:
        types = ([tensor_of(type, len(rows)) for type in types] for types in (inputs, outputs))
        whole = pick(ml.run(ml.parse(program(op, *types)), *map(list, zip(*rows, strict=True))))
        assert repr(whole.tolist()) == repr(singles.tolist())
    return singles


# The names in arith and index, whether the operands are signed, and the result.
BINARY = [
    ("addi", "add", True, operator.add),
    ("subi", "sub", True, operator.sub),
    ("muli", "mul", True, operator.mul),
    ("andi", "and", True, operator.and_),
    ("ori", "or", True, operator.or_),
    ("xori", "xor", True, operator.xor),
    ("divsi", "divs", True, truncating),
    ("divui", "divu", False, operator.floordiv),
    ("ceildivsi", "ceildivs", True, lambda a, b: -(-a // b)),
    ("ceildivui", "ceildivu", False, lambda a, b: -(-a // b)),
    ("floordivsi", "floordivs", True, operator.floordiv),
    ("remsi", "rems", True, lambda a, b: a - b * truncating(a, b)),
    ("remui", "remu", False, operator.mod),
    ("maxsi", "maxs", True, max),
    ("maxui", "maxu", False, max),
    ("minsi", "mins", True, min),
    ("minui", "minu", False, min),
    ("shli", "shl", False, operator.lshift),
    ("shrsi", "shrs", True, operator.rshift),
    ("shrui", "shru", False, operator.rshift),
]
WIDTHS = [1, 7, 24, 64, 65, 128, 200]


def samples(width):
    top = 1 << width - 1
    return sorted({signed(it, width) for it in (0, 1, 3, -1, -22, top, top - 1)})


def given(rows, width):
    return [tuple(map(bool, row)) for row in rows] if width == 1 else rows


def integers(results, width):
    return [signed(int(it), width) for it in results]


@pytest.mark.parametrize("width", WIDTHS)
def test_binary_integer_ops(width):
    type = f"i{width}"
    for name, in_index, is_signed, compute in BINARY:
        rows = list(itertools.product(samples(width), repeat=2))
        if "div" in name or "rem" in name:
            rows = [(a, b) for a, b in rows if b and (a, b) != (-(1 << width - 1), -1)]
        if name.startswith("sh"):
            rows = [(a, b) for a, b in rows if 0 <= b < width]
        expected = [signed(compute(*(it if is_signed else it % (1 << width) for it in row)), width) for row in rows]
        op, rows = f"arith.{name} %a, %b : {{0}}", given(rows, width)
        assert integers(run_each_way(op, [type] * 2, type, rows, arrays=width <= 128), width) == expected, name
        if width == 64:
            assert (
                run_each_way(f"index.{in_index} %a, %b", ["index"] * 2, "index", rows, arrays=False).tolist()
                == expected
            )


@pytest.mark.parametrize("width", WIDTHS)
def test_other_integer_ops(width):
    type, modulus = f"i{width}", 1 << width
    pairs = list(itertools.product(samples(width), repeat=2))

    def check(op, compute, rows=pairs, to=width, **options):
        inputs, arrays = [type] * len(rows[0]), max(width, to) <= 128
        results = run_each_way(op, inputs, f"i{to}", given(rows, width), arrays=arrays, **options)
        assert integers(results, to) == [signed(compute(*row), to) for row in rows], op

    for name in ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"):
        read, test = (lambda it: it % modulus) if name[0] == "u" else int, getattr(operator, name[-2:])
        check(f"arith.cmpi {name}, %a, %b : {{0}}", lambda a, b: test(read(a), read(b)), to=1)  # noqa: B023
    check("arith.addui_extended %a, %b : {0}, {3}", lambda a, b: a % modulus + b % modulus >= modulus, to=1, result=1)
    check("arith.mulsi_extended %a, %b : {0}", lambda a, b: a * b >> width, result=1)
    check("arith.mului_extended %a, %b : {0}", lambda a, b: a % modulus * (b % modulus) >> width, result=1)
    check("math.ipowi %a, %b : {0}", lambda a, b: pow(a, b, modulus), [(a, b) for a, b in pairs if 0 <= b < 1 << 32])
    singles = [(it,) for it in samples(width)]
    check("math.absi %a : {0}", abs, singles)
    check("math.ctpop %a : {0}", lambda a: (a % modulus).bit_count(), singles)
    check("math.ctlz %a : {0}", lambda a: width - (a % modulus).bit_length(), singles)
    check("math.cttz %a : {0}", lambda a: (a & -a).bit_length() - 1 if a else width, singles)
    for to in (it for it in WIDTHS if it != width):
        check(f"arith.{'extsi' if to > width else 'trunci'} %a : {{0}} to {{1}}", int, singles, to)
        if to > width:
            check("arith.extui %a : {0} to {1}", lambda a: a % modulus, singles, to)


def test_index_casts():
    assert run_each_way("arith.index_cast %a : {0} to {1}", ["i8"], "index", [(-2,), (3,)]).tolist() == [-2, 3]
    assert run_each_way("arith.index_castui %a : {0} to {1}", ["i8"], "index", [(-2,), (3,)]).tolist() == [254, 3]


FORMATS = {
    "f64": np.float64,
    "f32": np.float32,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
}
FLOATS = [0.0, -0.0, 0.3, -1.5, 2.5, 7.0, math.inf, math.nan]
EXACT = {
    "arith.addf": np.add,
    "arith.subf": np.subtract,
    "arith.mulf": np.multiply,
    "arith.divf": np.divide,
    "arith.remf": np.fmod,
    "arith.maximumf": np.maximum,
    "arith.minimumf": np.minimum,
    "arith.maxnumf": np.fmax,
    "arith.minnumf": np.fmin,
    "arith.negf": np.negative,
    "math.absf": np.abs,
    "math.copysign": np.copysign,
    "math.sqrt": np.sqrt,
    "math.ceil": np.ceil,
    "math.floor": np.floor,
    "math.trunc": np.trunc,
    "math.roundeven": np.rint,
}


def operands(count):
    return ", ".join(f"%{name}" for name in "abc"[:count])


@pytest.mark.parametrize("type", FORMATS)
def test_exact_float_ops(type):
    dtype = FORMATS[type]
    with np.errstate(all="ignore"):
        for name, function in EXACT.items():
            rows = list(itertools.product(FLOATS, repeat=function.nin))
            expected = function(*np.array(rows).astype(dtype).astype(float).T).astype(dtype)
            results = run_each_way(f"{name} {operands(function.nin)} : {{0}}", [type] * function.nin, type, rows)
            assert_array_equal(results.astype(float), expected.astype(float), err_msg=name)


def test_float_comparisons_and_tests():
    rows = list(itertools.product([0.0, -0.0, 1.0, math.nan], repeat=2))
    orders = {name: getattr(operator, name) for name in ("eq", "gt", "ge", "lt", "le")}
    orders |= {"ne": lambda a, b: a < b or a > b, "rd": lambda a, b: a <= b or a > b, "no": lambda a, b: False}
    for name in ("oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"):
        expected = [orders[name[1:]](a, b) or (name[0] == "u" and math.isnan(a + b)) for a, b in rows]
        assert run_each_way(f"arith.cmpf {name}, %a, %b : {{0}}", ["f32"] * 2, "i1", rows).tolist() == expected
    rows = [(0.0,), (1e-7,), (1.0,), (math.inf,), (math.nan,)]
    for name, expected in {"isnan": "00001", "isinf": "00010", "isfinite": "11100", "isnormal": "00100"}.items():
        assert run_each_way(f"math.{name} %a : {{0}}", ["f16"], "i1", rows).tolist() == [it == "1" for it in expected]


FUNCTIONS = (
    "acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 sin sinh tan tanh"
)


@pytest.mark.parametrize(("type", "tolerance"), [("f64", 1e-15), ("f32", 6.2e-8), ("f16", 5e-4)])
def test_functions(type, tolerance):
    for name in FUNCTIONS.split():
        rows = [(x + (name == "acosh"),) for x in (0.015625, 0.25, 0.625, 0.875)]
        expected = [getattr(math, name)(x) for (x,) in rows]
        assert_allclose(run_each_way(f"math.{name} %a : {{0}}", [type], type, rows), expected, tolerance, err_msg=name)
    for op, rows, expected in [
        ("rsqrt", [(4,), (0,)], [0.5, math.inf]),
        ("round", [(2.5,), (-0.5,)], [3, -1]),
        ("powf", [(2, 0.5), (-2, 3)], [math.sqrt(2), -8]),
        ("atan2", [(1, -1)], [0.75 * math.pi]),
        ("fma", [(2, 3, 0.5)], [6.5]),
    ]:
        count = len(rows[0])
        assert_allclose(
            run_each_way(f"math.{op} {operands(count)} : {{0}}", [type] * count, type, rows), expected, tolerance
        )
    rows = [(x, -1, 2) for x in (-3, 0.5, 9)]
    assert run_each_way("math.clampf %a to [%b, %c] : {0}", [type] * 3, type, rows).tolist() == [-1, 0.5, 2]
    rows = [(-2, 3), (2, -2), (-1, 2**60 + 1)]
    assert run_each_way("math.fpowi %a, %b : {0}, {1}", [type, "i64"], type, rows).tolist() == [-8, 0.25, -1]
    assert_allclose(run_each_way("math.sincos %a : {0}", [type], type, [(1,)], result=1), [math.cos(1)], tolerance)


@pytest.mark.parametrize("name", ["exp", "tanh"])
def test_the_quick_functions_of_f32_are_nearly_always_the_nearest(name):
    x = np.concatenate([np.linspace(-110, 90, 4001), np.geomspace(1e-30, 9, 2000), [np.inf, -np.inf, np.nan]]).astype(
        "f"
    )
    result = ml.run(ml.parse(program(f"math.{name} %a : {{0}}", ["tensor<?xf32>"], ["tensor<?xf32>"])), x)
    with np.errstate(over="ignore"):
        nearest = getattr(np, name)(x.astype(float)).astype("f")
    np.testing.assert_array_max_ulp(result[:-1], nearest[:-1], 1)
    assert np.isnan(result[-1])
    assert np.mean(result != nearest) < 0.005


def test_a_fused_product_is_rounded_once():
    # Each product is a tie, which the addend breaks.
    assert run_each_way("math.fma %a, %b, %c : {0}", ["f16"] * 3, "f16", [(3, 683, 2**-24)]).tolist() == [2050]
    assert run_each_way("math.fma %a, %b, %c : {0}", ["f32"] * 3, "f32", [(97, 172961, 2**-60)]).tolist() == [2**24 + 2]


@pytest.mark.parametrize(("type", "precision"), [("tf32", 11), ("f80", 64), ("f128", 113)])
def test_formats_that_numpy_lacks_keep_their_precision(type, precision):
    module = ml.parse(f"""func.func @main(%a: vector<2xi128>) -> (vector<2xi128>, vector<2xi128>) {{
      %x = arith.sitofp %a : vector<2xi128> to vector<2x{type}>
      %scale = arith.constant dense<{2.0**120:.40e}> : vector<2x{type}>
      %three = arith.constant dense<3.0> : vector<2x{type}>
      %third = arith.divf %x, %three : vector<2x{type}>
      %root = math.sqrt %x : vector<2x{type}>
      %b = arith.mulf %third, %scale : vector<2x{type}>
      %c = arith.mulf %root, %scale : vector<2x{type}>
      %d = math.floor %c : vector<2x{type}>
      %e = arith.fptosi %b : vector<2x{type}> to vector<2xi128>
      %f = arith.fptoui %d : vector<2x{type}> to vector<2xi128>
      return %e, %f : vector<2xi128>, vector<2xi128>
    }}""")

    def rounded(number):
        unit = 1 << int(number).bit_length() - precision
        return round(Fraction(number) / unit) * unit

    thirds, roots = ml.run(module, [2, 5])
    assert thirds.tolist() == [rounded(Fraction(it << 120, 3)) for it in (2, 5)]
    assert roots.tolist() == [rounded(math.isqrt(it << 240)) for it in (2, 5)]


def test_conversions():
    for mode, expected in [
        ("to_nearest_even", [2048, -2052]),
        ("to_nearest_away", [2050, -2052]),
        ("downward", [2048, -2052]),
        ("upward", [2050, -2050]),
        ("toward_zero", [2048, -2050]),
    ]:
        op = f"arith.truncf %a {mode} : {{0}} to {{1}}"
        assert run_each_way(op, ["f32"], "f16", [(2049,), (-2051,)]).tolist() == expected
    for op, source, target, rows, expected in [
        ("extf", "f4E2M1FN", "f64", [1.5, -6], [1.5, -6]),
        ("sitofp", "i1", "f32", [True, False], [-1, 0]),
        ("uitofp", "i1", "f32", [True, False], [1, 0]),
        ("sitofp", "i64", "f32", [-(2**24) - 1, 2**62], [-(2**24), 2**62]),
        ("uitofp", "i8", "bf16", [-1, 3], [255, 3]),
        ("fptosi", "f64", "i64", [-(2.0**63), -2.9], [-(2**63), -2]),
        ("fptoui", "f32", "i8", [255.9, -0.9], [-1, 0]),
        ("bitcast", "f32", "i32", [1, -0.0], [0x3F800000, -(2**31)]),
    ]:
        results = run_each_way(f"arith.{op} %a : {{0}} to {{1}}", [source], target, [(it,) for it in rows])
        assert results.tolist() == expected, op
    scaling = "arith.scaling_{}f %a, %b : {{0}}, {{1}} to {{2}}"
    assert run_each_way(scaling.format("ext"), ["f4E2M1FN", "f8E8M0FNU"], "f32", [(1.5, 8)]).tolist() == [12]
    assert run_each_way(scaling.format("trunc"), ["f32", "f32"], "f4E2M1FN", [(13, 8)]).tolist() == [1.5]


def test_select_picks_elements_or_whole_tensors():
    rows = [(True, 1, 2), (False, 3, 4)]
    for type in ("i8", "i128", "f64", "complex<f64>"):
        assert run_each_way("arith.select %a, %b, %c : {0}, {1}", ["i1", type, type], type, rows).tolist() == [1, 4]
    whole = program("arith.select %a, %b, %c : {1}", ["i1", "tensor<?xi8>", "tensor<?xi8>"], ["tensor<?xi8>"])
    assert ml.run(ml.parse(whole), False, [1], [2, 3]).tolist() == [2, 3]


COMPLEX = {name: getattr(cmath, name) for name in ("cos", "exp", "log", "sin", "sqrt", "tan", "tanh")} | {
    "conj": complex.conjugate,
    "expm1": lambda z: cmath.exp(z) - 1,
    "log1p": lambda z: cmath.log(1 + z),
    "neg": operator.neg,
    "rsqrt": lambda z: z**-0.5,
    "sign": lambda z: z / abs(z),
}


@pytest.mark.parametrize(("part", "tolerance"), [("f64", 1e-14), ("f32", 2e-7), ("f16", 1e-3)])
def test_complex_ops(part, tolerance):
    type, a, b = f"complex<{part}>", 0.5 - 1.25j, -2 + 0.75j

    def check(op, inputs, output, row, expected):
        assert_allclose(
            run_each_way(f"complex.{op}", inputs, output, [row], arrays=False), [expected], tolerance, err_msg=op
        )

    for name, function in COMPLEX.items():
        check(f"{name} %a : {type}", [type], type, [a], function(a))
    angle = -1j * cmath.log((b + 1j * a) / cmath.sqrt(a * a + b * b))
    for name, expected in {"add": a + b, "sub": a - b, "mul": a * b, "div": a / b, "pow": a**b, "atan2": angle}.items():
        check(f"{name} %a, %b : {type}", [type] * 2, type, [a, b], expected)
    for name, expected in {"re": a.real, "im": a.imag, "abs": abs(a), "angle": cmath.phase(a)}.items():
        check(f"{name} %a : {type}", [type], part, [a], expected)
    check(f"eq %a, %b : {type}", [type] * 2, "i1", [a, b], False)
    check(f"neq %a, %b : {type}", [type] * 2, "i1", [a, b], True)
    check(f"powi %a, %b : {type}, i8", [type, "i8"], type, [a, -3], a**-3)
    check(f"create %a, %b : {type}", [part] * 2, type, [1, 2], 1 + 2j)
    check(f"constant [1.0 : {part}, -2.0 : {part}] : {type}", [], type, [], 1 - 2j)


def test_a_complex_number_has_its_real_part_in_the_low_bits():
    bits = run_each_way("complex.bitcast %a : {0} to {1}", ["complex<f32>"], "i64", [(1 + 2j,)], arrays=False)
    assert bits.tolist() == [0x40000000_3F800000]


@pytest.mark.parametrize("type", ["f32", "f64"])
def test_a_fold_has_the_bits_of_a_run(type):
    names, tensor = [name for name in FUNCTIONS.split() if name != "cbrt"], tensor_of(type, 3)
    ops = "".join(f"%{name} = math.{name} %x : {tensor}\n" for name in names)
    results, types = ", ".join(f"%{name}" for name in names), ", ".join([tensor] * len(names))
    module = ml.parse(f"""func.func @main() -> ({types}) {{
      %x = arith.constant dense<[0.1, 0.7, 3.3]> : {tensor}
      {ops} return {results} : {types} }}""")
    before = ml.run(module)
    module.run_passes("canonicalize")
    assert "math." not in str(module)
    assert_array_equal(ml.run(module), before)
