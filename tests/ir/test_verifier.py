"""The verifier's findings, with MLIR's words and places."""

import pytest

import mlirite as ml


def body(text, signature="(%i: i32, %f: f32, %n: index, %c: i1)"):
    """`text` on line 2 of a function."""
    return f"func.func @f{signature} {{\n{text}\nreturn }}"


# The source, with the line and the words of its first error.
CASES = [
    (body('"arith.addi"(%i) : (i32) -> i32'), 2, "'arith.addi' op expected 2 operands, but found 1"),
    (body('"arith.addi"(%i, %i) : (i32, i32) -> ()'), 2, "'arith.addi' op requires one result"),
    (body('"arith.addi"(%i, %i) ({}) : (i32, i32) -> i32'), 2, "'arith.addi' op requires zero regions"),
    (body("arith.addi %f, %f : f32"), 2, "operand #0 must be signless-integer-like, but got 'f32'"),
    (body('"arith.addi"(%i, %c) : (i32, i1) -> i32'), 2, "requires the same type for all operands and results"),
    (body('"arith.constant"() : () -> i32'), 2, "requires attribute 'value'"),
    (body('"arith.constant"() <{value = 1}> : () -> i32'), 2, "all of {value, result} have same type"),
    (body("arith.constant 1 : ui8"), 2, "integer return type must be signless"),
    (body('"func.call"() <{arg_attrs = [1], callee = @f}> : () -> ()'), 2, "'arg_attrs' failed to satisfy"),
    (body("arith.extsi %i : i32 to i8"), 2, "operand type 'i32' and result type 'i8' are cast incompatible"),
    (body("arith.index_cast %i : i32 to i64"), 2, "are cast incompatible"),
    (body('"arith.nothing"() : () -> ()'), 2, "unregistered operation 'arith.nothing' found in dialect"),
    (body("%a = arith.addi %b, %b : i32\n%b = arith.addi %i, %i : i32"), 2, "operand #0 does not dominate this use"),
    (
        body('cf.cond_br %c, ^a, ^b\n^a: %x = "a.b"() : () -> i1\ncf.br ^b\n^b: "a.b"(%x) : (i1) -> ()'),
        5,
        "operand #0 does not dominate this use",
    ),
    (body('"builtin.module"() ({\n"a.b"(%i) : (i32) -> () }) : () -> ()'), 3, "using value defined outside the region"),
    (body("return"), 2, "must be the last operation in the parent block"),
    ("func.func @f() {\narith.constant true }", 2, "block with no terminator"),
    (body("cf.br ^a\n^a(%x: i1):"), 2, "branch has 0 operands for successor #0, but target block has 1"),
    (body("cf.br ^a(%i : i32)\n^a(%x: i1):"), 2, "type mismatch for bb argument #0 of successor #0"),
    (body("cf.cond_br %c weights([1]), ^a, ^a\n^a:"), 2, "expects number of branch weights to match"),
    (body("", "() -> i1"), 3, "has 0 operands, but enclosing function (@f) returns 1"),
    (body("call @g() : () -> ()"), 2, "'g' does not reference a valid function"),
    (body("call @f() : () -> ()"), 2, "incorrect number of operands for callee"),
    (body("%0 = constant @f : () -> ()"), 2, "reference to function with mismatched type"),
    ("func.func private @f()\nfunc.func private @f()", 2, "redefinition of symbol named 'f'"),
    ("func.func @f()", 1, "symbol declaration cannot have public visibility"),
    ("func.func private @f(i1 {plain})", 1, "arguments may only have dialect attributes"),
    ("module attributes {plain} {}", 1, "can only contain attributes with dialect-prefixed names"),
    ("func.return", 1, "expects parent op 'func.func'"),
    (body("scf.if %c -> i32 { scf.yield %i : i32 }"), 2, "must have an else block if defining values"),
    (
        body("scf.for %k = %n to %n step %n iter_args(%x = %i) -> i32 { scf.yield %f : f32 }"),
        2,
        "0-th region iter_arg and 0-th yielded value have different type",
    ),
    (
        body("scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default { scf.yield }"),
        2,
        "has duplicate case value: 1",
    ),
    (
        body("%z = arith.constant 0 : index\nscf.parallel (%k) = (%n) to (%n) step (%z) { scf.reduce }"),
        3,
        "constant step operand must be positive",
    ),
]
VALID = [
    '"a.b"(%x) : (i1) -> ()\n%x = "a.b"() : () -> i1',
    body("return\n^unreachable: %a = arith.addi %a, %a : i32"),
    body(
        '"scf.parallel"(%n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 2, 2, 1, 0>}> '
        "({ ^bb0(%k: index): scf.reduce }) : (index, index, index, index, index) -> ()"
    ),
]


@pytest.mark.parametrize(("source", "line", "words"), CASES, ids=[words for *_, words in CASES])
def test_invalid_ir_is_refused(source, line, words):
    with pytest.raises(ml.VerifyError) as raised:
        ml.parse(source)
    first = raised.value.diagnostics[0]
    assert words in first.message
    assert first.line == line


def test_mlir_agrees(mlir_opt):
    def expecting(source, line, words):
        return f"// expected-error @+{line} {{{{{words}}}}}\n{source}"

    parts = [expecting(*case) for case in CASES] + VALID
    flags = ("--split-input-file", "--verify-diagnostics=only-expected", "--mlir-print-op-generic")
    assert mlir_opt("\n// -----\n".join(parts), *flags).count(b'"builtin.module"') == len(VALID)


@pytest.mark.parametrize("source", VALID)
def test_odd_but_valid_ir_passes(source):
    assert ml.parse(source).verify() is None


def test_an_error_shows_its_line_and_its_notes():
    with pytest.raises(ml.VerifyError) as raised:
        ml.parse("func.func private @f()\n  func.func private @f()", name="in.mlir")
    assert str(raised.value).splitlines() == [
        "in.mlir:2:3: error: redefinition of symbol named 'f'",
        "  func.func private @f()",
        "  ^",
        "in.mlir:1:1: note: see existing symbol definition here",
        "func.func private @f()",
        "^",
    ]


def test_a_verdict_is_not_reused_for_another_signature():
    ops = "\n".join(f"arith.extsi %i : i32 to i{width}" for width in (64, 64, 33, 32))
    with pytest.raises(ml.VerifyError, match=":5:1: error"):
        ml.parse(body(ops))


def test_an_edit_is_noticed():
    module = ml.parse(body("%0 = arith.addi %i, %i : i32\n%1 = arith.muli %0, %0 : i32"))
    add, multiply, _ = module.symbols["f"].regions[0].blocks[0].operations
    add.move_after(multiply)
    with pytest.raises(ml.VerifyError, match="does not dominate"):
        module.verify()
    add.detach()
    with pytest.raises(ml.VerifyError, match="unlinked"):
        module.verify()


@pytest.mark.parametrize("threads", ["1", "3"])
def test_threads_report_the_same_failures_in_order(threads, monkeypatch):
    monkeypatch.setenv("MLIRITE_THREADS", threads)
    broken = {5, 5990, 5999}
    op = lambda n: f"arith.{'addf' if n in broken else 'addi'} %i, %i : i32"  # noqa: E731
    source = "\n".join(f"func.func @f{n}(%i: i32) {{ {op(n)} return }}" for n in range(6000))
    with pytest.raises(ml.VerifyError) as raised:
        ml.parse(source)
    assert [diagnostic.line - 1 for diagnostic in raised.value.diagnostics] == sorted(broken)
