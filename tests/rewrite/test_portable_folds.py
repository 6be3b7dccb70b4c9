"""A fold gives the same bits on every processor. Other tests show that the values are right; these pin them.

After a deliberate change to a kernel, run this file as a script to write the digests again.
"""

import hashlib
import itertools
import json
import math
import random
import struct
from collections import defaultdict
from pathlib import Path

import mlirite as ml

DIGESTS = Path(__file__).with_name("portable_folds.json")
# Whole vectors of every width, and a rest.
COUNT = 77
NUMBERS = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 88.5, -104.0, 1e-7, 1e-40, 5e-324, 65520.0, 3e38, math.inf, -math.inf]
FLOATS = ["f8E5M2", "bf16", "f16", "f32", "f64"]
COMPLEX = ["complex<f32>", "complex<f64>"]
INTEGERS = ["i8", "ui8", "i32", "ui32", "i64", "ui64"]


def ops(dialect, arity, names, syntax="{operands} : T"):
    operands = ", ".join(["%a", "%b"][:arity])
    return {f"{dialect}.{name}": f"{dialect}.{name} {syntax.format(operands=operands)}" for name in names.split()}


def reduction(name):
    return f"stablehlo.reduce(%a init: %start) applies stablehlo.{name} across dimensions = [0] : (T, S) -> S"


# In these, T is the type of the operands and S that of one element.
ANY_NUMBER = ops("stablehlo", 2, "add subtract multiply divide power maximum minimum") | {
    "dot": "stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (T, T) -> S",
    "sum": reduction("add"),
    "product": reduction("multiply"),
}
INEXACT = (
    ops("stablehlo", 1, "sqrt rsqrt cbrt exponential exponential_minus_one log log_plus_one logistic sine cosine")
    | ops("stablehlo", 1, "tan tanh sign")
    | ops("stablehlo", 2, "atan2")
    | ops("chlo", 1, "asin acos atan sinh cosh asinh acosh atanh", "{operands} : T -> T")
)
REAL = (
    ops("stablehlo", 1, "floor ceil round_nearest_afz round_nearest_even")
    | ops("stablehlo", 2, "remainder")
    | ops("chlo", 1, "erf erfc erf_inv lgamma digamma bessel_i1e", "{operands} : T -> T")
    | ops("chlo", 2, "zeta polygamma next_after", "{operands} : T, T -> T")
    | ops("arith", 2, "addf mulf divf remf maximumf minimumf maxnumf minnumf")
    | {"largest": reduction("maximum"), "smallest": reduction("minimum")}
    | {f"to {it}": f"stablehlo.convert %a : (T) -> tensor<{COUNT}x{it}>" for it in FLOATS}
)
WHOLE = ops("stablehlo", 2, "remainder shift_left shift_right_logical shift_right_arithmetic") | {
    f"to {it}": f"stablehlo.convert %a : (T) -> tensor<{COUNT}x{it}>" for it in ("bf16", "f32", "f64")
}
FOURIER = {"fft": f"stablehlo.fft %a, type = FFT, length = [{COUNT}] : (T) -> T"}
MATH = ops("math", 1, "exp exp2 tanh erf roundeven") | ops("math", 2, "powf")
CASES = (
    dict.fromkeys(FLOATS[:-2], ANY_NUMBER | INEXACT | REAL)
    | dict.fromkeys(FLOATS[-2:], ANY_NUMBER | INEXACT | REAL | MATH)
    | dict.fromkeys(COMPLEX, ANY_NUMBER | INEXACT | FOURIER)
    | dict.fromkeys(INTEGERS, ANY_NUMBER | WHOLE)
)


def operand(element, chance, has_extremes):
    def real():
        # Only `random` gives the same numbers in every version of Python.
        at = int(chance.random() * 2 * len(NUMBERS))
        return NUMBERS[at] if has_extremes and at < len(NUMBERS) else (chance.random() - 0.25) * 4

    if element in INTEGERS:
        width = int(element.lstrip("ui"))
        values = [int(chance.random() * 2**53) >> int(chance.random() * 53) for _ in range(COUNT)]
        data = b"".join(struct.pack("<q", it * (-1) ** it * 1021)[: width // 8] for it in values)
        return f'dense<"0x{data.hex()}"> : tensor<{COUNT}x{element}>'
    values = [complex(real(), real()) if element in COMPLEX else real() for _ in range(COUNT)]
    return str(ml.DenseElementsAttr(values, ml.parse_type(f"tensor<{COUNT}x{element}>")))


def folds(element, has_extremes):
    """Each op's name, with the bytes that it folds to."""
    chance, tensor, scalar = random.Random(1), f"tensor<{COUNT}x{element}>", f"tensor<{element}>"
    start = "(1.0, 0.0)" if element in COMPLEX else "1" if element in INTEGERS else "1.0"
    constants = "".join(f"%{it} = stablehlo.constant {operand(element, chance, has_extremes)}\n" for it in "ab")
    constants += f"%start = stablehlo.constant dense<{start}> : {scalar}\n"
    for name, text in CASES[element].items():
        text = text.replace(" T", f" {tensor}").replace("(T", f"({tensor}").replace(" S", f" {scalar}")
        result = text.rpartition(" ")[2]
        module = ml.parse(f"func.func @f() -> {result} {{ {constants} %0 = {text}\n return %0 : {result} }}")
        module.run_passes("canonicalize")
        yield name, next(module.walk("func.return")).operands[0].owner.properties["value"].data


def digests():
    found = defaultdict(hashlib.sha256)
    for element, has_extremes in itertools.product(CASES, (False, True)):
        for name, data in folds(element, has_extremes):
            found[name].update(data)
    return {name: digest.hexdigest()[:16] for name, digest in found.items()}


def test_folds_have_the_pinned_bits():
    assert digests() == json.loads(DIGESTS.read_text())


if __name__ == "__main__":
    DIGESTS.write_text(json.dumps(digests(), indent=2, sort_keys=True) + "\n", newline="\n")
