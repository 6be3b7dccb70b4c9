"""Just below each limit the text parses, verifies and prints, on any thread. Past it the refusal names the limit."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import mlirite as ml

LIMIT = 1000


def holding(attribute):
    return f'"a.b"() {{x = {attribute}}} : () -> ()'


def in_regions(depth, inner=""):
    return '"a.b"() ({\n' * depth + inner + "}) : () -> ()\n" * depth


NESTINGS = {
    "regions": in_regions,
    "custom regions": lambda n: "%c = arith.constant true\n" + "scf.if %c {\n" * n + "}\n" * n,
    "arrays": lambda n: holding("[" * n + "]" * n),
    "dictionaries": lambda n: holding("{a = " * n + "1" + "}" * n),
    "tuples": lambda n: holding("tuple<" * n + ">" * n),
    "functions": lambda n: holding("(" * n + "i1" + ") -> ()" * n),
    "locations": lambda n: holding("loc(" + '"a"(' * n + "unknown" + ")" * n + ")"),
    "affine brackets": lambda n: holding("affine_map<(i) -> (" + "(" * n + "i" + ")" * n + ")>"),
    "affine chains": lambda n: holding("affine_map<(i)[s] -> (i" + " floordiv s" * n + ")>"),
    "elements": lambda n: holding("dense<" + "[" * n + "1" + "]" * n + "> : tensor<" + "1x" * n + "i8>"),
    "aliases": lambda n: "#a0 = 1\n" + "".join(f"#a{i + 1} = [#a{i}]\n" for i in range(n)) + holding(f"#a{n}"),
    "both": lambda n: in_regions(n // 2, holding("tuple<" * (n // 2) + ">" * (n // 2))),
}


@pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)
def test_nesting_below_the_limit_works_on_a_thread(nested):
    def reprint(text):
        return str(ml.parse(text))

    with ThreadPoolExecutor(1) as pool:
        printed = pool.submit(reprint, nested(LIMIT - 10)).result()
    assert reprint(printed) == printed


@pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)
def test_nesting_past_the_limit_is_refused(nested):
    with pytest.raises(ml.ParseError, match=f"{LIMIT} levels deep"):
        ml.parse(nested(LIMIT * 20))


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
