"""The passes `flatten-tuples`, `emulate-wide-int` and `complex-to-pairs`."""

import cmath
import itertools
import operator
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.evaluator import signed
from support.tuple_programs import program

import mlirite as ml

ROOT = Path(__file__).resolve().parents[2]
TUPLE_SEEDS = range(int(os.environ.get("MLIRITE_TUPLE_SEEDS", 10)))
RUN_SEEDS = int(os.environ.get("MLIRITE_RUN_SEEDS", 2))
SIGNED_OPS = ("func.call", "func.return", "scf.if", "scf.for", "scf.while", "scf.condition", "scf.yield")


def lowered(text, passes):
    module = ml.parse(text)
    module.run_passes(passes)
    return module


def signatures(module):
    """The types at each function, call and structured op."""

    def types(values):
        return [str(value.type) for value in values]

    def entries(op):
        return [types(block.arguments) for region in op.regions for block in region.blocks]

    ops = [op for op in module.walk() if op.name in (*SIGNED_OPS, "func.func")]
    return [(op.name, types(op.operands), types(op.results), entries(op)) for op in ops]


class TestTuples:
    def test_functions_and_calls_agree_with_mlir_22(self, mlir_opt):
        text = "\n".join(f"module {{ {program(random.Random(seed), ['call', 'element'])} }}" for seed in TUPLE_SEEDS)
        theirs = mlir_opt(text, "--test-decompose-call-graph-types", "--mlir-print-op-generic")
        assert signatures(lowered(text, "flatten-tuples")) == signatures(ml.parse(theirs))

    def test_structured_ops_agree_with_mlir_19(self, mlir_opt):
        kinds = ["call", "element", "if_", "for_", "while_"]
        text = "\n".join(f"module {{ {program(random.Random(seed), kinds)} }}" for seed in TUPLE_SEEDS)
        # That pass also erases the ops that are dead, which one with an effect inside is not.
        text = re.sub(r"^scf\.(yield|condition)", r'"t.effect"() : () -> ()' "\n" r"\g<0>", text, flags=re.MULTILINE)
        flag = "--test-one-to-n-type-conversion=convert-func-ops convert-tuple-ops convert-scf-ops"
        theirs = mlir_opt(text, flag, "--mlir-print-op-generic", release=19)
        assert signatures(lowered(text, "flatten-tuples")) == signatures(ml.parse(theirs))

    @pytest.fixture(scope="class")
    @staticmethod
    def flattened():
        kinds = ["call", "element", "if_", "for_", "while_", "index_switch", "execute_region", "select"]
        text = "\n".join(f"module {{ {program(random.Random(seed), kinds, branches=True)} }}" for seed in TUPLE_SEEDS)
        assert text.count("tuple<>") > 30
        return str(lowered(text, "flatten-tuples"))

    def test_no_tuple_is_left(self, flattened):
        assert "tuple" not in flattened
        assert "cast" not in flattened

    def test_mlir_verifies_the_result(self, flattened, mlir_opt):
        assert b"scf.index_switch" in mlir_opt(flattened)


def folded_results(module):
    """The constants that each function returns, once its pass has run."""
    module.run_passes("canonicalize")
    return [[value.owner.properties["value"] for value in op.operands] for op in module.walk("func.return")]


def on_signed(function):
    return lambda a, b, width: function(signed(a, width), signed(b, width))


def on_unsigned(function):
    return lambda a, b, width: function(a, b)


UNSIGNED = {"addi": operator.add, "subi": operator.sub, "muli": operator.mul, "maxui": max, "minui": min}
UNSIGNED |= {"andi": operator.and_, "ori": operator.or_, "xori": operator.xor}
UNSIGNED |= {"shli": operator.lshift, "shrui": operator.rshift}
ORDERS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
MODELS = {
    **{name: on_unsigned(function) for name, function in UNSIGNED.items()},
    **{"maxsi": on_signed(max), "minsi": on_signed(min), "shrsi": lambda a, b, width: signed(a, width) >> b},
    **{"cmpi eq,": on_unsigned(operator.eq), "cmpi ne,": on_unsigned(operator.ne)},
    **{f"cmpi u{name},": on_unsigned(function) for name, function in ORDERS.items()},
    **{f"cmpi s{name},": on_signed(function) for name, function in ORDERS.items()},
    "addui_extended": on_unsigned(operator.add),
    "mului_extended": on_unsigned(operator.mul),
    "mulsi_extended": on_signed(operator.mul),
}


def edge_values(width):
    points = (0, 1 << width // 4, 1 << width // 2 - 1, 1 << width // 2, 1 << width - 1)
    values = {(point + step) % (1 << width) for point in points for step in (-1, 0)}
    return sorted(values | {random.Random(width).getrandbits(width)})


def reassembled(parts):
    """One number from vectors of its parts, the lowest first, for each lane."""
    offsets = [0, *itertools.accumulate(part.type.element_type.width for part in parts)]
    lanes = zip(
        *([value % (1 << part.type.element_type.width) for value in part.values] for part in parts), strict=True
    )
    return [sum(value << offset for value, offset in zip(lane, offsets, strict=False)) for lane in lanes], offsets[-1]


def vector_constant(name, values, type):
    numbers = [signed(value, int(type[1:])) for value in values]
    return f"%{name} = arith.constant dense<{numbers}> : vector<{len(values)}x{type}>"


class TestWideIntegers:
    """Each lane of a vector is one case, and the folder computes what the lowered ops give."""

    @pytest.mark.parametrize("name", MODELS)
    @pytest.mark.parametrize(("width", "widest"), [(6, 4), (48, 32), (64, 32), (128, 32)])
    def test_arithmetic(self, name, width, widest):
        values = range(1 << width) if width < 8 else edge_values(width)
        cases = list(itertools.product(values, range(width) if name.startswith("sh") else values))
        wide, flag = (f"vector<{len(cases)}xi{bits}>" for bits in (width, 1))
        results = [wide, flag if name.startswith("add") else wide] if "extended" in name else [wide]
        results = [flag] if name.startswith("cmpi") else results
        names = ", ".join(["%x", "%y"][: len(results)])
        text = f"""func.func @f() -> ({", ".join(results)}) {{
          {vector_constant("a", [a for a, _ in cases], f"i{width}")}
          {vector_constant("b", [b for _, b in cases], f"i{width}")}
          {names} = arith.{name} %a, %b : {wide}{f", {flag}" if name == "addui_extended" else ""}
          return {names} : {", ".join(results)} }}"""
        module = lowered(text, f"emulate-wide-int{{widest-int-supported={widest}}}")
        assert max(int(bits) for bits in re.findall(r"xi(\d+)>", str(module))) <= widest
        found, bits = reassembled(folded_results(module)[0])
        assert found == [MODELS[name](a, b, width) % (1 << bits) for a, b in cases]

    @pytest.mark.parametrize("name", ["extsi", "extui", "trunci"])
    def test_casts(self, name):
        for pair in itertools.combinations([8, 32, 33, 48, 64, 65, 96, 128], 2):
            source, target = pair[:: -1 if name == "trunci" else 1]
            values = edge_values(source)
            old, new = (f"vector<{len(values)}xi{bits}>" for bits in (source, target))
            text = f"""func.func @f() -> {new} {{ {vector_constant("a", values, f"i{source}")}
              %x = arith.{name} %a : {old} to {new} \n return %x : {new} }}"""
            expected = [(signed(it, source) if name == "extsi" else it) % (1 << target) for it in values]
            assert reassembled(folded_results(lowered(text, "emulate-wide-int"))[0]) == (expected, target), pair

    @pytest.mark.parametrize("name", ["index_cast", "index_castui"])
    @pytest.mark.parametrize("width", [48, 64, 128])
    def test_index_casts(self, name, width):
        values = edge_values(width)
        wide, index = f"vector<{len(values)}xi{width}>", f"vector<{len(values)}xindex>"
        text = f"""func.func @f() -> ({index}, {wide}) {{ {vector_constant("a", values, f"i{width}")}
          %x = arith.{name} %a : {wide} to {index} \n %y = arith.{name} %x : {index} to {wide}
          return %x, %y : {index}, {wide} }}"""
        ((there, *back),) = folded_results(lowered(text, "emulate-wide-int"))
        extend = signed if name == "index_cast" else lambda value, width: value
        expected = [extend(value, width) % (1 << 64) for value in values]
        assert [value % (1 << 64) for value in there.values] == expected
        assert reassembled(back)[0] == [extend(value, 64) % (1 << width) for value in expected]

    def test_an_op_with_no_pattern_still_computes(self):
        text = """func.func @f() -> i128 { %a = arith.constant 1000000000000000000000000000000 : i128
          %b = arith.constant -7 : i128 \n %q = arith.divsi %a, %b : i128 \n return %q : i128 }"""
        module = lowered(text, "emulate-wide-int")
        assert "unrealized" not in str(module)
        parts = [part.value % (1 << 32) for part in folded_results(module)[0]]
        assert signed(sum(part << 32 * at for at, part in enumerate(parts)), 128) == -(10**30 // 7)

    def test_too_narrow_a_limit_is_refused(self):
        with pytest.raises(ValueError, match="at least 4 bits"):
            lowered("", "emulate-wide-int{widest-int-supported=1}")

    @pytest.mark.skipif(not shutil.which("mlir-runner-22"), reason="needs mlir-runner-22 (Debian: mlir-22-tools)")
    @pytest.mark.parametrize("seed", range(RUN_SEEDS))
    def test_programs_compute_the_same(self, seed, mlir_opt):
        def run(text):
            code = mlir_opt(text, "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts")
            command = ["mlir-runner-22", "-e", "main", "--entry-point-result=i32", "-O0"]
            return int(subprocess.run(command, input=code, capture_output=True, check=True).stdout)

        command = [sys.executable, ROOT / "benches/workloads.py", "program", "--main", "--functions=12", "--ops=150"]
        text = subprocess.check_output([*command, f"--seed={seed}"], text=True)
        narrow = str(lowered(text, "emulate-wide-int"))
        assert "i64" in text
        assert "i64" not in narrow
        assert run(narrow) == run(text)


COMPLEX = "complex<f64>"
BINARY = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "div": operator.truediv}
BINARY |= {"eq": operator.eq, "neq": operator.ne}
UNARY = {"neg": operator.neg, "conj": complex.conjugate, "log": cmath.log, "abs": abs, "angle": cmath.phase}
UNARY |= {"re": lambda it: it.real, "im": lambda it: it.imag}
NUMBERS = [3 + 4j, 3 - 4j, -0.5 + 0j, 2j, 1e150 - 3e150j, -7e-150 + 1e-150j]


def complex_constant(name, number):
    return f"%{name} = complex.constant [{number.real:.17e}, {number.imag:.17e}] : {COMPLEX}"


def complex_results(name, cases):
    result = "i1" if name in ("eq", "neq") else "f64" if name in ("abs", "angle", "re", "im") else COMPLEX
    functions = [
        f"""func.func @f{index}() -> {result} {{ {" ".join(map(complex_constant, "ab", case))}
          %x = complex.{name} {", ".join(["%a", "%b"][: len(case)])} : {COMPLEX} \n return %x : {result} }}"""
        for index, case in enumerate(cases)
    ]
    module = lowered("\n".join(functions), "complex-to-pairs")
    assert "complex" not in str(module)
    return [complex(*(part.value for part in parts)) for parts in folded_results(module)]


class TestComplex:
    @pytest.mark.parametrize("name", [*BINARY, *UNARY])
    def test_ops_agree_with_python(self, name):
        cases = list(itertools.product(NUMBERS, repeat=2 if name in BINARY else 1))
        expected = [complex((BINARY | UNARY)[name](*case)) for case in cases]
        assert complex_results(name, cases) == pytest.approx(expected, rel=1e-14, abs=0)

    def test_no_square_overflows(self):
        huge = 3e300 + 4e300j
        assert complex_results("abs", [(huge,), (0j,)]) == pytest.approx([5e300, 0])
        assert complex_results("div", [(huge, huge)]) == [1]


def test_the_passes_are_flags_of_the_command():
    command = [sys.executable, "-m", "mlirite._opt", "--flatten-tuples", "--complex-to-pairs"]
    command += ["--emulate-wide-int=widest-int-supported=16", "--reconcile-unrealized-casts"]
    done = subprocess.run(command, input=b"func.func private @f(tuple<complex<f32>, i32>)", capture_output=True)
    assert b"@f(f32, f32, i16, i16)" in done.stdout, done.stderr


def test_the_tutorial_lowering_computes_the_polynomial():
    command = [sys.executable, "-m", "mlirite._opt", "--load", ROOT / "examples/lower_poly.py", "--lower-poly"]
    text = (ROOT / "examples/poly.mlir").read_text(encoding="utf-8")
    text += """func.func @at_three() -> f64 { %a = arith.constant 5.0 : f64 \n %x = arith.constant 3.0 : f64
      %y = call @main(%a, %a, %x) : (f64, f64, f64) -> f64 \n return %y : f64 }"""
    module = ml.parse(subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout)
    assert {op.name.partition(".")[0] for op in module.walk()} == {"builtin", "func", "arith"}
    module.run_passes("inline,canonicalize")
    assert next(iter(module.symbols["at_three"].walk("arith.constant"))).value.value == (1 + 3) ** 2 + 5 + 5 * 3
