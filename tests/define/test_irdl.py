"""Loading dialects from IRDL, and writing them as IRDL."""

import enum
import gc
import pickle
import runpy
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

import mlirite as ml
from mlirite import irdl
from mlirite.dialects import arith, cf, func, scf

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
CMATH = EXAMPLES / "cmath.irdl.mlir"
PROGRAM = """
func.func @f(%a: !cmath.complex<f32>) -> f32 {
  %0 = "cmath.mul"(%a, %a) : (!cmath.complex<f32>, !cmath.complex<f32>) -> !cmath.complex<f32>
  %1 = "cmath.norm"(%0) : (!cmath.complex<f32>) -> f32
  return %1 : f32
}"""


@pytest.fixture
def cmath():
    return irdl.load(CMATH)["cmath"]


def describe(body):
    return f"""irdl.dialect @d {{
  irdl.type @t {{ %0 = irdl.any irdl.parameters(p: %0) }}
  irdl.operation @o {{ %any = irdl.any %i32 = irdl.is i32
    {body} }} }}"""


def opt(*flags, source=""):
    return subprocess.run([sys.executable, "-m", "mlirite._opt", *flags], input=source, capture_output=True, text=True)


def test_ops_and_types_have_their_fields(cmath):
    module = ml.parse(PROGRAM, dialects=[cmath])
    (product,), (norm,) = module.walk("cmath.mul"), module.walk("cmath.norm")
    assert isinstance(product, cmath.ops["mul"].cls)
    assert norm.number == product.product
    assert product.lhs.type == cmath.types["complex"].get(ml.f32)
    assert product.lhs.type.element == ml.f32
    assert ml.Builder.before(norm).create("cmath.mul", lhs=product.lhs, rhs=product.rhs).result.type == product.lhs.type
    module.verify()


def test_a_type_is_verified_when_built(cmath):
    with pytest.raises(ml.VerifyError, match="'i32' does not satisfy the constraint"):
        cmath.types["complex"].get(ml.i32)


def test_modules_survive_bytecode_and_pickling(cmath):
    module = ml.parse(PROGRAM, dialects=[cmath])
    assert str(ml.parse(module.to_bytecode(), dialects=[cmath])) == str(module)
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).get(__import__('mlirite').f64))"
    data = pickle.dumps(cmath.types["complex"])
    done = subprocess.run([sys.executable, "-c", script], input=data, capture_output=True, check=True)
    assert done.stdout.strip() == b"!cmath.complex<f64>"


def test_a_loaded_dialect_is_freed():
    reference = weakref.ref(irdl.load(CMATH)["cmath"])
    gc.collect()
    assert reference() is None


def test_groups_attributes_and_regions_read_by_name():
    dialect = irdl.parse(
        describe("""%r = irdl.region
        irdl.operands(some: variadic %i32, maybe: optional %any) irdl.results(name: %i32, in: optional %i32)
        irdl.attributes {"kind" = %any} irdl.regions(body: %r)""")
    )["d"]
    text = """%0 = "t.x"() : () -> i32
    "d.o"(%0, %0) ({}) {kind = f32, operandSegmentSizes = array<i32: 2, 0>} : (i32, i32) -> i32"""
    source, op = ml.parse(text, dialects=[dialect]).regions[0].blocks[0].operations
    assert (op.some, op.maybe, op.kind) == ([source.result] * 2, None, ml.f32)
    assert (op.name_, op.in_, op.body) == (op.results[0], None, op.regions[0])
    assert not op.properties


@pytest.mark.parametrize(
    ("body", "use", "message"),
    [
        ("irdl.results(a: variadic %any)", "() : () -> (i32, i64)", "expected 'i32' but got 'i64'"),
        ('irdl.attributes {"a" = %any}', "() : () -> ()", "'d.o' op attribute \"a\" is expected but not provided"),
        ("%b = irdl.base @d::@t irdl.results(a: %b)", "() : () -> i8", "base type 'd.t' but got 'builtin.integer'"),
        ("irdl.results(a: optional %any, b: optional %any)", "() : () -> ()", "'resultSegmentSizes' attribute is"),
        ("%r = irdl.region with size 2 irdl.regions(r: %r)", "() ({}) : () -> ()", "2 block(s) but got 0"),
        ("", "() : () -> !d.t", "expected 1 type arguments, but had 0"),
    ],
)
def test_misfits_get_mlirs_words(body, use, message):
    dialect = irdl.parse(describe(body))["d"]
    with pytest.raises((ml.VerifyError, ml.ParseError)) as caught:
        ml.parse(f'\n"d.o"{use}', dialects=[dialect])
    assert message in caught.value.diagnostics[0].message
    assert caught.value.diagnostics[0].line == 2


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("irdl.operands(A: %any)", "name of operand #0 should not contain uppercase letters"),
        ("irdl.operands(a: %any, a: %any)", "is a duplicate of the name of operand #0"),
        ("irdl.operands(a: %any) irdl.results(a: %any)", "named 'a' for both its operands and results"),
        ("irdl.operands() irdl.operands()", "at least two operations of type irdl.operands"),
        ("%x = irdl.any_of(%any, %i32)", "any_of constraints are not in the correct form"),
        ("%x = irdl.parametric @t<%any>", "symbol '@t' not found"),
        ("%x = irdl.base @d::@o", "does not refer to a type or attribute definition"),
        ('%x = irdl.base "!builtin.nothing"', "no registered type with name !builtin.nothing"),
        ('%x = irdl.base "builtin.f32"', "should start with '!' or '#'"),
        ("%x = irdl.base", "either a name or a reference"),
        ("%x = irdl.region with size 0", "expected to be >= 1 but got 0"),
        ('%x = irdl.c_pred "p" irdl.operands(a: %x)', "cannot be checked here"),
        ("%x = irdl.is !d.t<i32>", "unregistered dialect"),
        ("%c0 = irdl.any " + " ".join(f"%c{n + 1} = irdl.all_of(%c{n})" for n in range(200)), "more than 100 deep"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_description_is_refused_with_its_place(body, message):
    with pytest.raises(ml.Error) as caught:
        irdl.parse(describe(body))
    assert message in caught.value.diagnostics[0].message
    assert caught.value.diagnostics[0].line in (3, 4)


def test_a_name_may_start_with_a_digit():
    dialect = irdl.parse('irdl.dialect @d { irdl.operation @"1a" }')["d"]
    assert '"d.1a"()' in str(ml.parse('"d.1a"() : () -> ()', dialects=[dialect]))


def test_alternatives_that_take_exponential_time_are_cut_short():
    chain = " ".join(f"%c{n + 1} = irdl.any_of(%c{n}, %c{n})" for n in range(60))
    dialect = irdl.parse(describe(f"%c0 = irdl.is i1 {chain} irdl.results(a: %c60)"))["d"]
    with pytest.raises(ml.VerifyError, match="steps"):
        ml.parse('"d.o"() : () -> f32', dialects=[dialect])


def test_a_description_may_mention_other_dialects(cmath):
    text = describe('%c = irdl.base "!cmath.complex" %e = irdl.is !cmath.complex<f64> irdl.results(a: %c, b: %e)')
    dialects = [cmath, irdl.parse(text, dialects=[cmath])["d"]]
    ml.parse('"d.o"() : () -> (!cmath.complex<f32>, !cmath.complex<f64>)', dialects=dialects)
    with pytest.raises(ml.VerifyError, match=r"but got '!cmath\.complex<f32>'"):
        ml.parse('"d.o"() : () -> (!cmath.complex<f32>, !cmath.complex<f32>)', dialects=dialects)


def test_the_command_takes_an_irdl_file(tmp_path):
    assert '"cmath.norm"' in opt(f"--irdl-file={CMATH}", source=PROGRAM).stdout
    wrong = opt(f"--irdl-file={CMATH}", source=PROGRAM.replace("-> f32", "-> f64").replace(": f32", ": f64"))
    assert (wrong.returncode, wrong.stderr.splitlines()[0]) == (1, "<stdin>:4:8: error: expected 'f32' but got 'f64'")
    (tmp_path / "bad.mlir").write_text("irdl.dialect @Bad")
    bad, missing = (opt(f"--irdl-file={tmp_path / name}") for name in ("bad.mlir", "missing.mlir"))
    assert bad.returncode == missing.returncode == 1
    assert "bad.mlir:1:1: error: name of dialect" in bad.stderr
    assert "cannot open the IRDL file" in missing.stderr


def test_a_loaded_dialect_exports_as_it_was(cmath):
    assert str(ml.parse(irdl.export(cmath, strict=True))) == str(ml.load(CMATH))


class Mode(enum.IntEnum):
    fast = 0
    exact = 1


def test_export_names_what_irdl_cannot_say():
    dialect = ml.Dialect("geo")

    @dialect.op("scale", traits=[ml.traits.Terminator])
    class ScaleOp(ml.Operation):
        inValue: ml.Operand = ml.operand(ml.constraints.shaped_of(ml.f32))
        rest: ml.VariadicOperand
        mode: Mode
        k: int = 2
        out: ml.Result = ml.same_type_as("inValue")

        def verify(self):
            raise ml.VerifyError("never valid")

    @dialect.op("two.words")
    class DottedOp(ml.Operation):
        pass

    text = irdl.export(dialect)
    notes = [line.strip() for line in text.splitlines() if "//" in line]
    for words in ("'inValue' accepts more", "all of 'rest'", "'k' is not", "Terminator", "verifier", "left out"):
        assert sum(words in note for note in notes) == 1, words
    assert "irdl.operands(in_value: %5, rest: variadic %6)" in text
    assert "irdl.results(out: %5)" in text
    assert list(irdl.parse(text)["geo"].ops) == ["scale"]
    with pytest.raises(ml.DefinitionError) as caught:
        irdl.export(dialect, strict=True)
    assert len(caught.value.diagnostics) == len(notes)


def test_mlir_reads_the_tutorial_dialect(mlir_opt, tmp_path):
    poly = runpy.run_path(str(EXAMPLES / "poly.py"))["poly"]
    (tmp_path / "poly.mlir").write_text(irdl.export(poly))
    text = """func.func @f(%a: f64) -> f64 {
      %p = poly.make(%a, %a)
      %q = poly.mul %p, %p : <1>, <1>
      %y = poly.eval %q at %a : <2>
      return %y : f64
    }"""
    module = ml.parse(text, dialects=[poly])
    printed = mlir_opt(irdl.to_generic(module, poly), f"--irdl-file={tmp_path / 'poly.mlir'}").decode()
    assert str(ml.parse(printed.replace(" : i64>", ">"), dialects=[poly])) == str(module)


def test_properties_reach_mlir_as_attributes(mlir_opt, tmp_path):
    dialect = ml.Dialect("d")
    fields = {"a": ml.VariadicOperand, "b": ml.OptionalOperand, "k": str}
    dialect.register_op(ml.OpDefinition("o", dialect, fields=fields))
    module = ml.parse('"d.o"() <{k = "x", operandSegmentSizes = array<i32: 0, 0>}> : () -> ()', dialects=[dialect])
    (tmp_path / "d.mlir").write_text(irdl.export(dialect))
    printed = mlir_opt(irdl.to_generic(module, dialect), f"--irdl-file={tmp_path / 'd.mlir'}")
    assert b'{k = "x", operandSegmentSizes = array<i32: 0, 0>}' in printed
    assert str(ml.parse(printed, dialects=[dialect])) == str(module)


@pytest.mark.parametrize("bundled", [arith, cf, func, scf], ids=lambda module: module.__name__)
def test_mlir_loads_what_is_exported_of_a_bundled_dialect(bundled, mlir_opt, tmp_path):
    name = bundled.__name__.rpartition(".")[2]
    text = irdl.export(bundled).replace(f"@{name}", "@copy")
    (tmp_path / "copy.mlir").write_text(text)
    assert b"module" in mlir_opt("", f"--irdl-file={tmp_path / 'copy.mlir'}")
    assert len(irdl.parse(text)["copy"].ops) >= 4
