"""Float folds, bit for bit: against exact fractions, and against MLIR."""

import itertools
import math
import operator
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mlirite as ml

# The bits of the exponent and of the fraction.
IEEE = {
    "f8E5M2": (5, 2),
    "f8E3M4": (3, 4),
    "bf16": (8, 7),
    "f16": (5, 10),
    "f32": (8, 23),
    "f64": (11, 52),
    "f128": (15, 112),
}
OTHERS = {"f4E2M1FN": 4, "f6E3M2FN": 6, "f8E4M3FN": 8, "f8E5M2FNUZ": 8, "tf32": 19, "f80": 80}
ARITHMETIC = {
    "addf": operator.add,
    "subf": operator.sub,
    "mulf": operator.mul,
    "divf": operator.truediv,
    "remf": lambda a, b: a - b * math.trunc(a / b),
}


class Format:
    def __init__(self, name):
        self.name, (exponent, self.fraction) = name, IEEE[name]
        self.sign, self.bias = 1 << exponent + self.fraction, (1 << exponent - 1) - 1
        self.infinity = self.sign - (1 << self.fraction)

    def finite(self):
        one = self.bias << self.fraction
        near_one = st.integers(one - (3 << self.fraction), one + (3 << self.fraction))
        magnitudes = st.integers(0, self.infinity - 1) | near_one | st.sampled_from([0, 1, one, self.infinity - 1])
        return st.builds(operator.or_, magnitudes, st.sampled_from([0, self.sign]))

    def value(self, bits):
        exponent, fraction = divmod(bits % self.sign, 1 << self.fraction)
        significand = fraction + (1 << self.fraction) * (exponent > 0)
        magnitude = significand * Fraction(2) ** (max(exponent, 1) - self.bias - self.fraction)
        return -magnitude if bits >= self.sign else magnitude

    def rounded(self, value, negative_zero=False):
        """The encoding nearest to `value`; of two, the even one."""
        if not value:
            return self.sign * negative_zero
        size = abs(Fraction(value))
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent = max(exponent - (size < Fraction(2) ** exponent), 1 - self.bias)
        bits = round(size / Fraction(2) ** (exponent - self.fraction)) + (exponent + self.bias - 1 << self.fraction)
        return min(bits, self.infinity) + self.sign * (value < 0)


FORMATS = st.sampled_from(list(IEEE)).map(Format)


def folded(operands, text, result):
    """The constant that `text` folds to, or `None`. Its operands are `%0` and `%1`."""
    constants = "".join(f"%{i} = arith.constant {it}\n" for i, it in enumerate(operands))
    module = ml.parse(f'{constants}%r = arith.{text}\n"test.use"(%r) : ({result}) -> ()')
    module.run_passes("canonicalize")
    return module.body.operations[-1].operands[0].owner.properties.get("value")


def literals(name, *encodings):
    return [f"0x{bits:X} : {name}" for bits in encodings]


@pytest.mark.parametrize("name", ARITHMETIC)
@given(FORMATS, st.data())
def test_arithmetic_rounds_the_exact_result(name, fmt, data):
    a, b = data.draw(fmt.finite()), data.draw(fmt.finite())
    is_a_negative, is_b_negative = a >= fmt.sign, b >= fmt.sign
    found = folded(literals(fmt.name, a, b), f"{name} %0, %1 : {fmt.name}", fmt.name).bits
    if name in ("divf", "remf") and not fmt.value(b):
        is_infinite = name == "divf" and fmt.value(a)
        assert (
            found == fmt.infinity + fmt.sign * (is_a_negative != is_b_negative)
            if is_infinite
            else found % fmt.sign > fmt.infinity
        )
        return
    negative_zero = {
        "addf": is_a_negative and is_b_negative,
        "subf": is_a_negative and not is_b_negative,
        "remf": is_a_negative,
    }.get(name, is_a_negative != is_b_negative)
    assert found == fmt.rounded(ARITHMETIC[name](fmt.value(a), fmt.value(b)), negative_zero)


@given(FORMATS, st.data(), st.sampled_from(["eq", "ne", "lt", "le", "gt", "ge"]), st.sampled_from("ou"), st.booleans())
def test_comparisons(fmt, data, relation, order, has_nan):
    a, b = data.draw(fmt.finite()), fmt.infinity + 1 if has_nan else data.draw(fmt.finite())
    expected = order == "u" if has_nan else getattr(operator, relation)(fmt.value(a), fmt.value(b))
    assert folded(literals(fmt.name, a, b), f"cmpf {order}{relation}, %0, %1 : {fmt.name}", "i1").value == expected


@given(FORMATS, st.integers(-(1 << 99), (1 << 99) - 1) | st.integers(-5000, 5000), st.booleans())
def test_integers_convert_with_one_rounding(fmt, number, signed):
    found = folded([f"{number} : i100"], f"{'us'[signed]}itofp %0 : i100 to {fmt.name}", fmt.name)
    assert found.bits == fmt.rounded(number if signed else number % (1 << 100))


@given(FORMATS, st.data(), st.sampled_from([2, 8, 70]))
def test_a_float_converts_to_an_integer_only_in_range(fmt, data, width):
    bits = data.draw(fmt.finite())
    whole, found = (
        math.trunc(fmt.value(bits)),
        folded(literals(fmt.name, bits), f"fptosi %0 : {fmt.name} to i{width}", f"i{width}"),
    )
    assert found.value == whole if -(1 << width - 1) <= whole < 1 << width - 1 else found is None


@given(FORMATS, st.data())
def test_a_truncation_folds_only_if_it_is_exact(fmt, data):
    wide, narrow = Format("f128"), fmt if fmt.name != "f128" else Format("f32")
    value = fmt.value(data.draw(fmt.finite())) * data.draw(st.sampled_from([1, Fraction(5, 4)])) or 1
    bits, expected = wide.rounded(value), narrow.rounded(value)
    found = folded(literals("f128", bits), f"truncf %0 : f128 to {narrow.name}", narrow.name)
    is_exact = expected % narrow.sign != narrow.infinity and narrow.value(expected) == wide.value(bits)
    assert found.bits == expected if is_exact else found is None


def special_values(name):
    if name in OTHERS:
        sign = 1 << OTHERS[name] - 1
        return [
            0,
            sign,
            sign - 1,
            2 * sign - 1,
            *([0x3FFFC << 60, 0xC000A << 60] if name == "f80" else [1, sign // 2, 3 * sign // 2 - 1]),
        ]
    fmt = Format(name)
    quiet = fmt.infinity + (1 << fmt.fraction - 1)
    return [
        0,
        fmt.sign,
        1,
        fmt.rounded(1),
        fmt.rounded(-1.5),
        fmt.infinity,
        fmt.infinity + fmt.sign,
        quiet + 1,
        quiet + fmt.sign,
        fmt.infinity + 1,
    ]


@pytest.mark.parametrize("name", ["f16", "f32", "f128", *OTHERS])
def test_zeros_infinities_and_nans_fold_as_in_mlir(name, mlir_opt):
    values = special_values(name)
    lines = [f"%c{i} = arith.constant {text}" for i, text in enumerate(literals(name, *values))]
    names = [*ARITHMETIC, "maximumf", "minimumf", "maxnumf", "minnumf"]
    for op, a, b in itertools.product(names, range(len(values)), range(len(values))):
        # MLIR aborts where the result is a NaN that the format lacks.
        if not (OTHERS.get(name, 8) < 8 and op in ("divf", "remf") and b < 2):
            lines.append(
                f'%{op}{a}_{b} = arith.{op} %c{a}, %c{b} : {name}\n"test.{op}{a}_{b}"(%{op}{a}_{b}) : ({name}) -> ()'
            )
    source = "\n".join(lines)
    ours, theirs = ml.parse(source), ml.parse(mlir_opt(source, "--canonicalize", "--emit-bytecode"))
    ours.run_passes("canonicalize")

    def results(module):
        uses = (op for op in module.body.operations if op.name.startswith("test."))
        return {op.name: op.operands[0].owner.properties.get("value") for op in uses}

    assert results(ours) == results(theirs)
