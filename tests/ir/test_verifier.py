"""How the verifier reports, and that it notices edits. Its rules are in the lit suite."""

import pytest

import mlirite as ml


def body(text):
    """`text` on line 2 of a function."""
    return f"func.func @f(%i: i32) {{\n{text}\nreturn }}"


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
