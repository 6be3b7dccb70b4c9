"""What the targets in fuzz/ have found, each made small."""

import pytest

import mlirite as ml


@pytest.mark.parametrize(
    "text",
    ["!a<b<1>:c<2>>", "#a<b<1><2>>", "!a.-", "#a.b-", "!a.b<c<1>, d<2>>", "!a.b<(i1) -> i1>", r'!a.b<"\"> <", "\\">'],
)
def test_an_unknown_dialects_text_is_printed_in_a_form_that_reads_back(text):
    assert str(ml.parse_attribute(text)) == text


def test_bytecode_refuses_an_op_name_whose_final_dot_it_would_lose():
    with pytest.raises(ml.ArgumentError, match=r"'a\.' op has a name that bytecode cannot tell from 'a'"):
        ml.parse('"a."() : () -> ()').to_bytecode()
    assert '"a.b."()' in str(ml.parse(ml.parse('"a.b."() : () -> ()').to_bytecode()))


@pytest.mark.parametrize("result", ["{}", "d0 + {}", "d0 * {}", "d0 floordiv {}"])
def test_the_lowest_affine_constant_reads_back(result):
    given = result.format(f"({1 - 2**63} - 1)")
    module = ml.parse(f'"a.b"() {{map = affine_map<(d0) -> ({given})>}} : () -> ()')
    assert result.format(-(2**63)) in str(module)
    assert str(ml.parse(str(module))) == str(ml.parse(module.to_bytecode())) == str(module)


@pytest.mark.parametrize(
    ("operands", "sizes"), [("%n, %n, %n, %n, %n", "2, 2, 1, 0"), ("%n, %n, %n, %n", "1, 2, 1, 0")]
)
def test_a_parallel_loop_with_uneven_bounds_prints_as_text_that_parses(operands, sizes):
    module = ml.parse(f"""func.func @f(%n: index) {{
      "scf.parallel"({operands}) <{{operandSegmentSizes = array<i32: {sizes}>}}> ({{
      ^body(%i: index):
        scf.reduce
      }}) : ({operands.replace("%n", "index")}) -> ()
      return
    }}""")
    assert ml.parse(str(module)).to_text(generic=True) == module.to_text(generic=True)
