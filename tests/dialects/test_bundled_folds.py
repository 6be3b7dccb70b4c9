"""The folds of math and index give MLIR's results on a grid of constants."""

import itertools
import re

import mlirite as ml

FLOATS = ["0.0", "-0.0", "0.5", "-0.75", "1.0", "-1.0", "2.5", "-3.5", "100.0"]
INDICES = [0, 1, -1, 3, -7, 31, 32, 2**31 + 1, 2**32, 2**40 + 5]
UNARY = (
    "absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p log2 round "
    "roundeven sin sinh sqrt tan tanh trunc isfinite isinf isnan isnormal"
)
INDEX_OPS = "add sub mul and or xor maxs maxu mins minu divs divu ceildivs ceildivu floordivs rems remu shl shrs shru"


def function(body, name):
    *steps, ty = body
    return f"func.func @{name}() -> {ty} {{\n{chr(10).join(steps)}\nreturn %r : {ty}\n}}\n"


def canonicalized(text):
    module = ml.parse(text)
    module.run_passes("canonicalize,cse")
    return module


def assert_folds_as_mlir(mlir_opt, bodies):
    text = "".join(function(body, f"f{number}") for number, body in enumerate(bodies))
    expected = mlir_opt(text, "--canonicalize", "--cse").decode().split("func.func")[1:]
    got = str(canonicalized(text)).split("func.func")[1:]

    def ops(printed):
        return sorted(re.sub(r"0x[7F]F[C8]0+ ", "nan ", printed).split())

    assert [
        (body, ours) for body, ours, theirs in zip(bodies, got, expected, strict=True) if ops(ours) != ops(theirs)
    ] == []


def constants(ty, *values):
    return [f"%c{number} = arith.constant {value} : {ty}" for number, value in enumerate(values)]


def test_math_on_floats(mlir_opt):
    bodies = [
        [*constants(ty, x), f"%r = math.{op} %c0 : {ty}", "i1" if op.startswith("is") else ty]
        for op, ty, x in itertools.product(UNARY.split(), ["f32", "f64"], FLOATS)
    ]
    bodies += [
        [*constants("f32", x, y), f"%r = math.{op} %c0, %c1 : f32", "f32"]
        for op, x, y in itertools.product(["powf", "copysign", "atan2"], FLOATS[2:], FLOATS)
    ]
    bodies.append(
        [*constants("vector<2xf16>", "dense<[1.5, -2.5]>"), "%r = math.ceil %c0 : vector<2xf16>", "vector<2xf16>"]
    )
    assert_folds_as_mlir(mlir_opt, bodies)


def test_math_on_integers(mlir_opt):
    numbers = [0, 1, -1, 2, -2, 5, 127, -128]
    bodies = [
        [*constants(ty, x), f"%r = math.{op} %c0 : {ty}", ty]
        for op, ty, x in itertools.product(["absi", "ctlz", "cttz", "ctpop"], ["i8", "i100"], numbers)
    ]
    bodies += [[*constants("i8", x, y), "%r = math.ipowi %c0, %c1 : i8", "i8"] for x in numbers for y in numbers]
    assert_folds_as_mlir(mlir_opt, bodies)


def test_index_constants(mlir_opt):
    ops = [(f"index.{op} %a, %b", "index") for op in INDEX_OPS.split()]
    ops += [(f"index.cmp {predicate}(%a, %b)", "i1") for predicate in ["eq", "ne", "slt", "sge", "ule", "ugt"]]
    bodies = [
        [f"%a = index.constant {a}", f"%b = index.constant {b}", f"%r = {op}", ty]
        for (op, ty), a, b in itertools.product(ops, INDICES, INDICES[:7])
    ]
    assert_folds_as_mlir(mlir_opt, bodies)
