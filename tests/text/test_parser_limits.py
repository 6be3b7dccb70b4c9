"""Past each limit on text, the refusal names it."""

import pytest
from support.deep_nesting import LIMIT, NESTINGS, holding, parse

import mlirite as ml


@pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)
def test_nesting_past_the_limit_is_refused(nested):
    with pytest.raises(ml.ParseError, match=f"{LIMIT} levels deep"):
        parse(nested(LIMIT * 20))


def test_integer_width():
    assert ml.parse_type("i16777215").width == 2**24 - 1
    with pytest.raises(ml.ParseError, match="limited to 16777215 bits"):
        ml.parse_type("i16777216")


def test_aliases_cannot_expand_without_bound():
    text = "#a0 = 1\n" + "".join(f"#a{i + 1} = [#a{i}, #a{i}]\n" for i in range(64))
    with pytest.raises(ml.ParseError, match="parts when written out"):
        ml.parse(text)


def test_a_huge_splat_stays_small():
    module = ml.parse(holding("dense<1.5> : tensor<1000000x1000000x1000xf32>"))
    assert len(module.to_bytecode()) < 500
    assert "dense<1.500000e+00>" in str(module)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (holding(f"dense<1> : tensor<{2**32}x{2**32}xi8>"), "too many elements"),
        (holding(f"dense<[{'1, ' * 9999}1]> : tensor<10000xi16777215>"), "at most 256 MiB"),
        (f"%e = vector.to_elements %v : vector<{2**40}xi8>", "at most 256 MiB"),
    ],
    ids=["count", "bytes", "results"],
)
def test_element_counts(text, limit):
    with pytest.raises(ml.ParseError, match=limit):
        ml.parse(text)
