"""Verifiers and folds of math, index and complex, and the shape folds of tensor and memref."""

import itertools
import re

import pytest

import mlirite as ml

FLOATS = ["0.0", "-0.0", "0.5", "-0.75", "1.0", "-1.0", "2.5", "-3.5", "100.0"]
INDICES = [0, 1, -1, 3, -7, 31, 32, 2**31 + 1, 2**32, 2**40 + 5]
UNARY = (
    "absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p log2 round "
    "roundeven sin sinh sqrt tan tanh trunc isfinite isinf isnan isnormal"
)
INDEX_OPS = "add sub mul and or xor maxs maxu mins minu divs divu ceildivs ceildivu floordivs rems remu shl shrs shru"


def simplified(body, arguments=""):
    """The lines of the function with this body, which leaves its answer in %r."""
    return [line.strip() for line in str(canonicalized(function(body, arguments))).splitlines()[2:-3]]


def function(body, arguments="", name="f"):
    *steps, ty = body
    return f"func.func @{name}({arguments}) -> {ty} {{\n{chr(10).join(steps)}\nreturn %r : {ty}\n}}\n"


def canonicalized(text):
    module = ml.parse(text)
    module.run_passes("canonicalize,cse")
    return module


def assert_folds_as_mlir(mlir_opt, bodies, arguments=""):
    text = "".join(function(body, arguments, f"f{number}") for number, body in enumerate(bodies))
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


def test_index_with_unknowns(mlir_opt):
    two, five = "%two = index.constant 2", "%five = index.constant 5"
    bodies = [
        [two, five, f"%i = index.{op} %x, %two", f"%r = index.{op} %i, %five", "index"] for op in ["add", "mul", "maxs"]
    ]
    bodies += [
        [f"%c = index.constant {c}", f"%r = index.{op} %x, %c", "index"] for op in ["add", "sub", "mul"] for c in (0, 1)
    ]
    bodies += [
        [two, five, "%i = index.maxs %x, %five", f"%r = index.cmp {it}(%i, %two)", "i1"] for it in ["sgt", "eq", "sle"]
    ]
    bodies += [
        ["%r = index.cmp ule(%x, %x)", "i1"],
        [*constants("i8", -3), "%r = index.castu %c0 : i8 to index", "index"],
    ]
    assert_folds_as_mlir(mlir_opt, bodies, "%x: index")


def test_a_difference_is_compared_only_for_equality():
    def compared(predicate):
        steps = ["%zero = index.constant 0", "%d = index.sub %x, %y", f"%r = index.cmp {predicate}(%d, %zero)", "i1"]
        return simplified(steps, "%x: index, %y: index")

    assert compared("ne") == ["%0 = index.cmp ne(%arg0, %arg1)"]
    assert "%0 = index.sub %arg0, %arg1" in compared("ult")


def test_complex(mlir_opt):
    c, made = "complex<f32>", "%m = complex.create %x, %y : complex<f32>"
    bodies = [
        [made, f"%r = complex.im %m : {c}", "f32"],
        [made, f"%n = complex.neg %m : {c}", f"%r = complex.re %n : {c}", "f32"],
        [f"%k = complex.constant [1.0 : f32, 2.0 : f32] : {c}", f"%r = complex.im %k : {c}", "f32"],
        [f"%a = complex.re %z : {c}", f"%b = complex.im %z : {c}", f"%r = complex.create %a, %b : {c}", c],
        [f"%a = complex.conj %z : {c}", f"%r = complex.conj %a : {c}", c],
        [f"%a = complex.sub %z, %w : {c}", f"%r = complex.add %w, %a fastmath<fast> : {c}", c],
        [f"%k = complex.constant [0.0 : f32, 0.0 : f32] : {c}", f"%r = complex.sub %z, %k : {c}", c],
        [f"%a = complex.bitcast %z : {c} to i64", "%r = complex.bitcast %a : i64 to " + c, c],
    ]
    assert_folds_as_mlir(mlir_opt, bodies, f"%x: f32, %y: f32, %z: {c}, %w: {c}")


def test_complex_identities_need_fast_math():
    steps = ["%a = complex.sub %z, %w : complex<f32>", "%r = complex.add %a, %w : complex<f32>", "complex<f32>"]
    assert len(simplified(steps, "%z: complex<f32>, %w: complex<f32>")) == 2


@pytest.mark.parametrize("kind", ["tensor", "memref"])
def test_shapes(mlir_opt, kind):
    make = "tensor.empty" if kind == "tensor" else "memref.alloc"
    collapse = "%flat = S.collapse_shape %s [[0, 1]] : S<?x4xf32> into S<?xf32>"
    bodies = [
        ["%r = S.dim %s, %c1 : S<?x4xf32>", "index"],
        ["%r = S.dim %s, %c0 : S<?x4xf32>", "index"],
        ["%r = S.rank %s : S<?x4xf32>", "index"],
        [
            f"%e = {make}(%m, %n) : S<?x3x?xf32>",
            "%c2 = arith.constant 2 : index",
            "%r = S.dim %e, %c2 : S<?x3x?xf32>",
            "index",
        ],
        ["%u = S.cast %s : S<?x4xf32> to S<?x?xf32>", "%r = S.dim %u, %c1 : S<?x?xf32>", "index"],
        ["%u = S.cast %s : S<?x4xf32> to S<?x?xf32>", "%r = S.cast %u : S<?x?xf32> to S<?x4xf32>", "S<?x4xf32>"],
        [collapse, "%r = S.expand_shape %flat [[0, 1]] output_shape [%n, 4] : S<?xf32> into S<?x4xf32>", "S<?x4xf32>"],
    ]
    bodies = [[re.sub(r"\bS\b", kind, step) for step in [*constants("index", 0, 1), *body]] for body in bodies]
    assert_folds_as_mlir(mlir_opt, bodies, f"%s: {kind}<?x4xf32>, %m: index, %n: index")


def test_elements_of_tensors(mlir_opt):
    dense = "%t = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>"
    bodies = [
        [dense, "%r = tensor.extract %t[%c1, %c0] : tensor<2x2xi32>", "i32"],
        [dense, "%r = tensor.extract %t[%c1, %n] : tensor<2x2xi32>", "i32"],
        [dense, "%r = tensor.collapse_shape %t [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>", "tensor<4xi32>"],
        [
            "%t = tensor.from_elements %c0, %n : tensor<2xindex>",
            "%r = tensor.extract %t[%c1] : tensor<2xindex>",
            "index",
        ],
        ["%r = tensor.from_elements %c1, %c0 : tensor<2xindex>", "tensor<2xindex>"],
        ["%r = tensor.splat %c1 : tensor<3xindex>", "tensor<3xindex>"],
        [
            "%t = tensor.cast %s : tensor<4xindex> to tensor<?xindex>",
            "%r = tensor.extract %t[%n] : tensor<?xindex>",
            "index",
        ],
        ["%r = tensor.extract_slice %s[0] [4] [1] : tensor<4xindex> to tensor<4xindex>", "tensor<4xindex>"],
    ]
    assert_folds_as_mlir(
        mlir_opt, [[*constants("index", 0, 1), *body] for body in bodies], "%s: tensor<4xindex>, %n: index"
    )


def test_extract_finds_what_was_inserted():
    steps = ["%t = tensor.insert %x into %s[%n] : tensor<4xf32>", "%r = tensor.extract %t[%n] : tensor<4xf32>", "f32"]
    assert "return %arg2 : f32" in str(canonicalized(function(steps, "%s: tensor<4xf32>, %n: index, %x: f32")))


def test_two_unknown_sizes_keep_their_reshapes():
    steps = [
        "%flat = tensor.collapse_shape %s [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>",
        "%r = tensor.expand_shape %flat [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<?x?xf32>",
        "tensor<?x?xf32>",
    ]
    assert len(simplified(steps, "%s: tensor<?x?xf32>, %n: index")) == 2


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ("index.casts %i : i32 to i64", "are cast incompatible"),
        ("complex.constant [1.0] : complex<f64>", "array of two values"),
        ("complex.constant [1.0, 2.0] : complex<f32>", "to match the element type"),
        ("complex.bitcast %i : i32 to complex<f32>", "bitwidths do not match"),
        ("complex.bitcast %i : i32 to f32", "either input or output has a complex type"),
    ],
)
def test_verifiers(op, message):
    with pytest.raises(ml.VerifyError, match=message):
        ml.parse(f"func.func @f(%i: i32) {{ %r = {op}  return }}")
