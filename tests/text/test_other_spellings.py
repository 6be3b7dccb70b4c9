"""Types and attributes of bundled dialects, as other releases of MLIR spell them."""

import pytest

import mlirite as ml

SPELLINGS = [
    "!llvm.struct<(ptr<f32>, i32)>",
    '!llvm.struct<"node", (ptr<struct<"node">>, i32)>',
    '#llvm.di_file<"a.c" in "src", checksum = "0">',
    "!quant.uniform<f8E5M2:f32, 0.5, later>",
]


def program(spelling):
    return f'"test.op"() {{held = {spelling}, known = !llvm.struct<( i32 )>}} : () -> ()'


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_text_keeps_them_unless_it_is_verified(spelling):
    with pytest.raises(ml.ParseError):
        ml.parse(program(spelling))
    assert f"held = {spelling}, known = !llvm.struct<(i32)>" in str(ml.parse(program(spelling), verify=False))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_bytecode_keeps_them(spelling):
    assert f"held = {spelling}," in str(ml.parse(ml.parse(program(spelling), verify=False).to_bytecode()))


def test_a_type_alone_must_fit():
    with pytest.raises(ml.ParseError):
        ml.parse_type(SPELLINGS[0])


COMPARISON = """func.func @main() -> tensor<i1> {
  %nan = stablehlo.constant dense<0x7FC00000> : tensor<f32>
  %same = "stablehlo.compare"(%nan, %nan) <{
    compare_type = #stablehlo<comparison_type TOTALORDER>, comparison_direction = #stablehlo<comparison_direction EQ>
  }> : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return %same : tensor<i1>
}"""
PRODUCT = """func.func @main(%x: tensor<2xf32>) -> tensor<f32> {
  %y = stablehlo.dot %x, %x, precision = [DEFAULT, HIGHEST] : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return %y : tensor<f32>
}"""


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize(
    ("text", "name", "case"),
    [
        (COMPARISON, "stablehlo.compare", "TOTALORDER"),
        (PRODUCT, "stablehlo.dot", "HIGHEST"),
        ("llvm.func @f() { llvm.return }", "llvm.func", "external"),
    ],
)
def test_an_op_with_an_unknown_case_of_an_enum_is_kept_and_not_interpreted(text, name, case, lazy):
    original, later = ml.parse(text), case[:-1] + "2"
    from_text = ml.parse(original.to_text(generic=True).replace(case, later), verify=False)
    from_bytecode = ml.parse(original.to_bytecode().replace(case.encode(), later.encode()), lazy=lazy)
    for module in from_text, from_bytecode:
        module.run_passes("canonicalize")
        (op,) = module.walk(name)
        assert not op.info.is_registered
        assert later in str(module)
        saved = module.to_bytecode()
        assert str(ml.parse(saved)) == str(module)
        assert str(ml.parse(saved.replace(later.encode(), case.encode()))) == str(original)


def test_an_op_prints_generically_if_its_syntax_would_look_into_one():
    product = PRODUCT.replace("dot %x, %x,", "dot_general %x, %x, contracting_dims = [0] x [0],")
    data = ml.parse(product).to_bytecode().replace(b"lhs_contracting_dimensions", b"lhs_contracted_dimensions_")
    assert "lhs_contracted_dimensions_ = [0]" in ml.parse(data).to_text()
