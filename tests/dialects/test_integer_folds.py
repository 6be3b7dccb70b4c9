"""Every integer fold and pattern against the evaluator: on all inputs at small widths, on edge values at wide ones."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.evaluator import BINARY, PREDICATES, Evaluator, Undefined, binary, difference

import mlirite as ml

EXTENDED = ["addui_extended", "mulsi_extended", "mului_extended"]
FLAGS = ["", "overflow<nsw>", "overflow<nuw>", "overflow<nsw, nuw>"]
# At 3 bits the values are all there are.
WIDTHS = [3, 65]


def values(width):
    top = 1 << width
    return range(top) if width <= 3 else [0, 1, 2, width, top // 2 - 1, top // 2, top - 1]


class Function:
    """Writes a function of `%x` and `%y`. A value is its name and width; a number becomes a constant."""

    def __init__(self, width):
        self.width, self.lines = width, []
        self.x, self.y = ("%x", width), ("%y", width)

    def add(self, text, width, count=1):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name}:{count} = {text}")
        return f"{name}#0", width

    def value(self, given, width=None):
        width = width or self.width
        if given == "poison":
            return self.add(f"ub.poison : {type_name(width)}", width)
        if isinstance(given, int):
            number = given % (1 << width) if width > 0 else given
            return self.add(f"arith.constant {number} : {type_name(width)}", width)
        return {"x": self.x, "y": self.y}.get(given, given)

    def pair(self, a, b):
        width = next((it[1] for it in (a, b) if isinstance(it, tuple)), self.width)
        return f"{self.value(a, width)[0]}, {self.value(b, width)[0]}", width

    def op(self, name, a, b, flags=""):
        operands, width = self.pair(a, b)
        return self.add(f"arith.{name} {operands} {flags} : i{width}", width)

    def both(self, name, a, b):
        operands, width = self.pair(a, b)
        is_carry = name == "addui_extended"
        low, _ = self.add(f"arith.{name} {operands} : i{width}{', i1' * is_carry}", width, 2)
        return [(low, width), (low[:-1] + "1", 1 if is_carry else width)]

    def compare(self, predicate, a, b):
        operands, width = self.pair(a, b)
        return self.add(f"arith.cmpi {predicate}, {operands} : i{width}", 1)

    def select(self, condition, a, b):
        operands, width = self.pair(a, b)
        return self.add(f"arith.select {self.value(condition, 1)[0]}, {operands} : i{width}", width)

    def cast(self, name, source, width, flags=""):
        source, old = self.value(source)
        return self.add(f"arith.{name} {source} {flags} : {type_name(old)} to {type_name(width)}", width)

    def text(self, name, results):
        names, widths = zip(*(results if isinstance(results, list) else [results]), strict=True)
        types = ", ".join(map(type_name, widths))
        head = f"func.func @{name}(%x: i{self.width}, %y: i{self.width}) -> ({types}) {{"
        return "\n".join([head, *self.lines, f"return {', '.join(names)} : {types}", "}"])


INDEX = -1


def type_name(width):
    return "index" if width == INDEX else f"i{width}"


def check(width, write, *choices):
    """Canonicalizes `write(function, *choice)` for each choice, and returns the names of the rules that applied."""
    texts = {}
    for number, choice in enumerate(itertools.product(*choices)):
        function = Function(width)
        texts[f"f{number}"] = function.text(f"f{number}", write(function, *choice))
    source = "\n".join(texts.values())
    original, module, rewrites = ml.parse(source), ml.parse(source), []
    ml.PassManager("canonicalize", trace=rewrites.append).run(module)
    before, after = Evaluator(original), Evaluator(module)
    for name, text in texts.items():
        inputs = [values(width) if text.count(it) > 1 else [0] for it in ("%x", "%y")]
        for arguments in itertools.product(*inputs):
            assert not (wrong := difference(before, after, name, arguments)), f"{wrong}\n{text}\n{module.symbols[name]}"
    return {rewrite.rule for rewrite in rewrites}


def leaves(width):
    return ["x", "y", "poison", *values(width)]


@pytest.mark.parametrize("width", [1, 64, *WIDTHS])
def test_each_binary_op(width):
    assert "fold" in check(width, Function.op, BINARY, leaves(width), leaves(width))


@pytest.mark.parametrize("width", [1, *WIDTHS])
def test_each_comparison(width):
    assert "fold" in check(width, Function.compare, PREDICATES, leaves(width), leaves(width))


@pytest.mark.parametrize("width", [1, *WIDTHS])
def test_ops_with_two_results(width):
    rules = check(width, lambda f, n, *it: f.both(*it)[:n], [1, 2], EXTENDED, leaves(width), leaves(width))
    assert {"arith.drop-carry", "arith.drop-high-half"} <= rules
    assert ("arith.widen-by-one" in rules) == (width > 1)


def either_way(function, name, inner, other, is_swapped, flags=""):
    return function.op(name, *((other, inner) if is_swapped else (inner, other)), flags)


@pytest.mark.parametrize("width", WIDTHS)
def test_nested_offsets_and_factors(width):
    def write(f, shape, a, b, flags):
        (inner, first), (outer, second) = shape
        return either_way(f, outer, either_way(f, inner, "x", a, first, flags[0]), b, second, flags[1])

    sums = [("addi", False), ("subi", False), ("subi", True)]
    shapes = [*itertools.product(sums, sums), [("muli", False)] * 2]
    flags = [(FLAGS[0], FLAGS[3]), (FLAGS[3], FLAGS[0]), (FLAGS[1], FLAGS[3]), (FLAGS[3], FLAGS[2])]
    constants = values(width)[1:] if width <= 3 else values(width)[-3:]
    rules = check(width, write, shapes, constants, constants, flags)
    assert {"arith.merge-offsets", "arith.merge-factors"} <= rules


@pytest.mark.parametrize("width", WIDTHS)
def test_ops_that_cancel(width):
    def write(f, ops, right, other, is_swapped):
        (inner, inner_flags), (outer, outer_flags) = ops
        return either_way(f, outer, f.op(inner, "x", right, inner_flags), other, is_swapped, outer_flags)

    wrapping = list(itertools.product(["addi", "subi", "muli"], [FLAGS[0], FLAGS[3]]))
    bitwise = [(name, "") for name in ("andi", "ori", "xori")]
    divisions = [(name, "") for name in BINARY if "div" in name or "rem" in name]
    pairs = [
        *itertools.product(wrapping, wrapping[:4]),
        *itertools.product(bitwise, bitwise),
        *itertools.product([("muli", flags) for flags in FLAGS], divisions),
    ]
    assert {"arith.add-negated", "arith.cancel-minuend"} <= check(width, write, pairs, ["y", -1], "xy", [False, True])


@pytest.mark.parametrize("width", WIDTHS)
def test_casts_of_casts(width):
    def cast(f, value, kind, new):
        old = value[1] if isinstance(value, tuple) else width
        if INDEX in (old, new):
            return value if old == new else f.cast("index_cast" + "ui" * (kind % 2), value, new)
        if new < old:
            return f.cast("trunci", value, new, FLAGS[kind])
        return f.cast("bitcast" if new == old else ("extsi", "extui")[kind % 2], value, new)

    def write(f, source, first, between, second, last):
        return cast(f, cast(f, source, first, between), second, last)

    widths = [1, 2, width, width + 1, width + 3, INDEX]
    rules = check(width, write, ["x", -1, 1 << (width - 1), "poison"], range(3), widths, range(3), widths)
    assert {"arith.extend-unsigned", "arith.index-cast-extends", "arith.extend-less"} <= rules
    assert ("arith.cancel-index-casts" in rules) == (width <= 64)


@pytest.mark.parametrize("width", WIDTHS)
def test_ops_on_extended_values(width):
    def write(f, name, first, second):
        operands = f.cast(first, "x", width + 2), f.cast(second, "y", width + 2)
        return (f.compare if name in PREDICATES else f.op)(name, *operands)

    rules = check(width, write, ["andi", "ori", "xori", *PREDICATES], ["extsi", "extui"], ["extsi", "extui"])
    assert {"arith.narrow-bitwise", "arith.narrow-equality"} <= rules


@pytest.mark.parametrize("width", WIDTHS)
def test_high_bits_of_a_shift(width):
    def write(f, amount, exact, kept, flags):
        return f.cast("trunci", f.op("shrsi", "x", amount, exact), kept, flags)

    assert "arith.take-high-bits" in check(width, write, [1, width - 1], ["", "exact"], [1, width - 1], FLAGS)


@pytest.mark.parametrize("width", WIDTHS)
def test_uses_of_a_comparison(width):
    def write(f, predicate, use):
        return use(f, f.compare(predicate, "x", "y"))

    arms = ["x", "y", "poison", 0, 1]
    uses = [
        lambda f, bit: f.op("xori", bit, 1),
        lambda f, bit: f.select(bit, f.select(bit, "x", 2), f.select(bit, 3, "y")),
        lambda f, bit: f.select(f.op("xori", f.op("andi", bit, f.compare("ult", "x", 3)), 1), "x", "y"),
        *(lambda f, bit, it=it: f.select(bit, *it) for it in itertools.product(arms, arms)),
        *(lambda f, bit, it=it: f.select(bit, f.value(it, 1), 1 - it) for it in (0, 1)),
        *(
            lambda f, bit, it=it: f.compare(it[0], f.cast(it[1], bit, 3), it[2])
            for it in itertools.product(["eq", "ne"], ["extsi", "extui"], [0, 1])
        ),
    ]
    rules = check(width, write, PREDICATES, uses)
    assert {"arith.invert-comparison", "arith.select-same-condition", "arith.select-negated"} <= rules
    assert "arith.select-zero-or-one" in rules


@given(st.sampled_from(BINARY), st.sampled_from([1, 7, 8, 32, 63, 64, 65, 128, 200]), st.data())
def test_constants_fold_to_the_models_value(name, width, data):
    numbers = st.integers(0, (1 << width) - 1) | st.integers(0, min(width, (1 << width) - 1))
    pairs = data.draw(st.lists(st.tuples(numbers, numbers), min_size=1, max_size=4))
    try:
        expected = [binary(name, a, b, width) for a, b in pairs]
    except Undefined:
        expected = [None]
    if name == "ceildivsi" and any(a and 1 << (width - 1) in (a, b) for a, b in pairs):
        expected = [None]  # MLIR does not fold the lowest value
    shape = f"tensor<{len(pairs)}xi{width}>"
    a, b = (f"arith.constant dense<{list(column)}> : {shape}" for column in zip(*pairs, strict=True))
    module = ml.parse(f'%a = {a}\n%b = {b}\n%c = arith.{name} %a, %b : {shape}\n"test.use"(%c) : ({shape}) -> ()')
    module.run_passes("canonicalize")
    result = module.body.operations[-1].operands[0].owner
    if None not in expected:
        assert result.properties["value"] == ml.parse_attribute(f"dense<{expected}> : {shape}")
    elif width > 1 and not any(b == 1 and a for a, b in pairs):
        assert result.name == f"arith.{name}"
