"""Numbers keep their value between releases of MLIR, whose text and bytecode for them differ."""

import random
from decimal import Decimal
from fractions import Fraction

import pytest
from support.peers import iree_opt, jaxlib_opt

import mlirite as ml


@pytest.fixture(params=["mlir-opt", "jaxlib", "iree"])
def peer(request, mlir_opt):
    return {"mlir-opt": mlir_opt, "jaxlib": jaxlib_opt, "iree": iree_opt}[request.param]


def holding(attributes):
    module = ml.Module()
    module.attributes["x.all"] = attributes
    return module


def held(source):
    return list(ml.parse(source).attributes["x.all"])


def narrow_constants():
    chance = random.Random(1)
    for name in ("i1", "ui1", "si1", "i2", "ui2", "i4", "ui4", "i7", "f4E2M1FN", "f6E2M3FN", "f6E3M2FN"):
        element = ml.parse_type(name)
        for count in (1, 2, 7, 8, 9, 16, 101, 256):
            for data in ([chance.getrandbits(element.width) for _ in range(count)], [1] + [0] * (count - 1), [1]):
                yield ml.DenseElementsAttr.from_bytes(bytes(data), ml.RankedTensorType([count], element))
    mask = [True, False, False] * 50
    yield ml.SparseElementsAttr([[at] for at in range(150)], mask, ml.RankedTensorType([200], ml.i1))
    yield ml.DenseArrayAttr(mask, ml.i1)


@pytest.mark.parametrize("answer", [(), ("--emit-bytecode",)], ids=["text back", "bytecode back"])
@pytest.mark.parametrize("write", [ml.Module.to_text, ml.Module.to_bytecode], ids=["text", "bytecode"])
def test_narrow_elements_cross_both_ways(peer, write, answer):
    constants = list(narrow_constants())
    assert held(peer(write(holding(constants)), *answer)) == constants


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("05", [1, 0, 1, 0]),
        ("01", [1, 0, 0, 0]),
        ("FF", [1] * 4),
        ("0301", [1, 1, 0, 0, 0, 0, 0, 0, 1]),
        ("0001", [0, 1]),
        ("00FF0201", [0, 1, 1, 1]),
        ("01", [1] * 20),
        ("02", [1]),
    ],
)
def test_hexadecimal_booleans_are_packed_or_a_byte_each(data, expected):
    assert ml.parse_attribute(f'dense<"0x{data}"> : tensor<{len(expected)}xi1>').values == expected


def test_hexadecimal_booleans_of_another_length_are_refused():
    with pytest.raises(ml.ParseError, match="hex data size is invalid"):
        ml.parse_attribute('dense<"0x010001"> : tensor<9xi1>')


@pytest.mark.parametrize(
    ("literal", "name", "bits"),
    [
        ("0.1", "f128", 0x3FFB999999999999999999999999999A),
        ("-0.1", "f80", 0xBFFBCCCCCCCCCCCCCCCD),
        ("-0.0", "f128", 1 << 127),
        ("1.0e5000", "f80", 0x7FFF8000000000000000),
        ("1.0e99999999999999999999", "f128", 0x7FFF << 112),
        ("6.5e-4966", "f128", 1),
        ("1.0e-99999999999999999999", "f128", 0),
        ("0.0e99999999999999999999", "f80", 0),
        # Just beside a tie, where rounding to a double first gives the wrong neighbour.
        ("1.00000005960464477539062500001", "f32", 0x3F800001),
        ("1.00000017881393432617187499999", "f32", 0x3F800001),
        ("1.000000059604644775390625", "f32", 0x3F800000),
        ("1.00048828125000000000000001", "f16", 0x3C01),
        ("65519.99999999999999999", "f16", 0x7BFF),
        pytest.param("1.00390625" + "0" * 20_000 + "1", "bf16", 0x3F81, id="long"),
    ],
)
def test_a_literal_is_rounded_once_wherever_it_stands(literal, name, bits):
    element = ml.parse_type(name)
    data = bits.to_bytes(element.width // 8, "little")
    assert ml.parse_attribute(f"{literal} : {name}").bits == bits
    assert ml.parse_attribute(f"dense<[{literal}]> : tensor<1x{name}>").data == data
    assert ml.parse_attribute(f"dense<({literal}, {literal})> : tensor<complex<{name}>>").data == data * 2
    assert ml.parse_attribute(f"array<{name}: {literal}>") == ml.parse_attribute(f"array<{name}: 0x{bits:X}>")


def test_python_numbers_are_rounded_once():
    f128 = ml.FloatType("f128")
    tenth = ml.parse_attribute("0.1 : f128")
    assert ml.FloatAttr(Fraction(1, 10), f128) == ml.FloatAttr(Decimal("0.1"), f128) == tenth != ml.FloatAttr(0.1, f128)
    assert ml.FloatAttr(Decimal("-0"), ml.f32).bits == 1 << 31
    assert ml.FloatAttr(Decimal("1e999999999"), ml.f32).value == float("inf")
    assert ml.FloatAttr(-(2**100) - 1, f128) == ml.parse_attribute(f"{-(2**100) - 1}.0 : f128")


def test_literals_are_read_as_iree_reads_them():
    chance = random.Random(2)
    literals = [
        f"{chance.randrange(10)}.{chance.getrandbits(140)}e{chance.randint(-most, most)} : {name}"
        for name, most in (("f128", 4970), ("f80", 4970), ("f32", 46), ("f16", 8))
        for _ in range(100)
    ]
    source = f"module attributes {{x.all = [{', '.join(literals)}]}} {{}}"
    assert held(source) == held(iree_opt(source, "--emit-bytecode"))


def test_every_release_reads_printed_wide_floats_alike(peer):
    chance = random.Random(3)
    numbers = [0.1, 1.5, 1e300, 5e-324, Fraction(1, 10), Fraction(10) ** 400]
    numbers += [chance.random() * 10.0 ** chance.randint(-300, 300) for _ in range(100)]
    floats = [ml.FloatAttr(number, ml.FloatType(name)) for name in ("f80", "f128") for number in numbers]
    text = holding(floats).to_text()
    assert held(text) == held(peer(text, "--emit-bytecode")) == floats


@pytest.mark.parametrize("storage", ["i8", "u8", "si8", "ui8", "ui4<1:9>"])
def test_quantized_storage_keeps_its_type(storage):
    forms = ["uniform<{}:f32, 0.5:3>", "uniform<{}:f32:0, {{0.5:3, 2.0}}>", "any<{}>", "any<{}:f32>"]
    source = f"module attributes {{x.all = [{', '.join('!quant.' + it.format(storage) for it in forms)}]}} {{}}"
    module = ml.parse(iree_opt(source, "--emit-bytecode"))
    assert str(module).count(f"<{storage}") == len(forms)
    assert iree_opt(module.to_bytecode()) == iree_opt(module.to_text()) == iree_opt(source)
