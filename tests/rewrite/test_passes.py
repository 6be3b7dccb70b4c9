"""Pipelines, Python passes, instruments, and the flags of `mlirite-opt` for them."""

import enum
import io
import re
import subprocess
import sys
from typing import Literal

import pytest

import mlirite as ml
from mlirite.dialects import func

SOURCE = """
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %y = arith.addi %x, %zero : i32
  return %y : i32
}
func.func @g() {
  return
}
module @inner {
  func.func @h() {
    return
  }
}
"""

calls = []


class Mode(enum.Enum):
    FAST = 1
    VERY_SAFE = 2


@ml.register_pass("test-record")
def record(
    op,
    *,
    unroll_factor=1,
    sizes: list[int] = (),
    mode: "Mode | None" = None,
    side: Literal["a", "b"] = "a",
    loud=False,
    text="",
):
    """Lists its calls.

    More words.
    """
    calls.append((op.properties.get("sym_name"), unroll_factor, sizes, mode, side, loud, text))


@pytest.fixture
def module():
    calls.clear()
    return ml.parse(SOURCE, name="in.mlir")


def visited():
    return [name and name.value for name, *_ in calls]


@pytest.mark.parametrize(
    ("pipeline", "expected"),
    [
        ("test-record", [None]),
        ("builtin.module(test-record)", [None]),
        (" func.func( test-record , cse ) ", ["f", "g"]),
        ("builtin.module(any(test-record))", ["f", "g", "inner"]),
        ("builtin.module(builtin.module(func.func(test-record)),test-record)", ["h", None]),
        ("", []),
    ],
)
def test_nesting(module, pipeline, expected):
    module.run_passes(pipeline)
    assert visited() == expected


def test_options_are_read_by_their_annotations(module):
    module.run_passes("test-record{unroll-factor=-4 sizes=1,2 mode=very-safe side=b loud text='a, {b'}")
    options = {"unroll_factor": -4, "sizes": [1, 2], "mode": Mode.VERY_SAFE, "side": "b", "loud": True, "text": "a, {b"}
    ml.PassManager().add(record, **options).run(module)
    assert calls == [(None, *options.values())] * 2


@pytest.mark.parametrize(
    ("pipeline", "message"),
    [
        ("canonicalise", "'canonicalise' does not refer to a registered pass .* did you mean 'canonicalize'"),
        ("func.func(cse", "unbalanced"),
        ("cse{fast}", "no such option 'fast' of pass 'cse'"),
        ("canonicalize{max-iterations=many}", "must be an integer"),
        ("canonicalize{region-simplify=some}", "one of disabled, normal, aggressive"),
        ("test-record{factor=2}", "no such option 'factor' .* it has unroll-factor, sizes"),
        ("test-record{sizes=1,x}", "must be a list, each an integer, not '1,x'"),
        ("func.func(arith.addi(cse))", "not isolated from above"),
        ("func.func(symbol-dce)", "does not define a symbol table"),
        ("a(" * 100 + ")" * 100, "nests at most 64"),
    ],
)
def test_a_bad_pipeline_is_refused(module, pipeline, message):
    with pytest.raises(ml.ArgumentError, match=message):
        module.run_passes(pipeline)


def test_building_a_pipeline(module):
    manager = ml.PassManager("cse", lambda op: calls.append((None,)), lambda op: calls.append((None,)))
    manager.nest(func.FuncOp).add("canonicalize", top_down=False).add(record)
    assert str(manager) == "cse,lambda,lambda-2,func.func(canonicalize{top-down=false},test-record)"
    manager.run(module)
    assert visited() == [None, None, "f", "g"]
    assert "arith" not in str(module)


def test_registering(module):
    ml.register_pass("test-each", on=func.FuncOp, summary="Each function")(record)
    module.run_passes("test-each")
    assert visited() == ["f", "g", "h"]
    assert ml.registered_passes().items() >= {"test-record": "Lists its calls", "test-each": "Each function"}.items()
    for name, function in [("cse", record), ("two words", record), ("test-none", lambda: None)]:
        with pytest.raises(ml.DefinitionError):
            ml.register_pass(name)(function)


def break_it(op):
    op.symbols["g"].regions[0].blocks[0].terminator.erase()


def test_each_pass_is_verified(module):
    with pytest.raises(ml.VerifyError, match="found after the pass 'break-it'"):
        ml.PassManager(break_it, record).run(module)
    module.verify()
    break_it(module)
    with pytest.raises(ml.VerifyError):
        module.run_passes(record)
    assert calls == []
    module.run_passes(record, verify=False)
    assert visited() == [None]


def test_a_pass_fails_by_raising_or_by_returning_false(module):
    with pytest.raises(ZeroDivisionError):
        ml.PassManager("canonicalize", lambda op: 1 / 0).run(module)
    assert "arith" not in str(module)
    with pytest.raises(ml.RewriteError, match="the pass 'lambda' failed"):
        module.run_passes(lambda op: False)


def test_a_pass_may_run_passes_and_erase_later_anchors(module):
    def visit(op):
        record(op)
        op.run_passes("canonicalize")
        op.parent.symbols["g"].erase()

    manager = ml.PassManager()
    manager.nest("func.func").add(visit).add("cse")
    manager.run(module)
    assert (visited(), list(module.symbols)) == (["f"], ["f", "inner"])


def test_instruments_hear_of_each_pass_and_cannot_edit(module):
    class Listener(ml.PassInstrument):
        def before_pass(self, name, ops):
            with pytest.raises(ml.BusyError):
                ops[0].attributes["x"] = 1

        def after_pass(self, name, ops, changed):
            calls.append((name, len(ops), changed))

        def after_failure(self, name, ops):
            calls.append(name)

    timing = ml.PassTiming()
    with pytest.raises(ml.VerifyError):
        ml.PassManager("func.func(canonicalize),cse", break_it, instruments=[Listener(), timing]).run(module)
    assert calls == [("canonicalize", 2, True), ("cse", 1, False), "break-it"]
    assert list(timing.seconds) == ["canonicalize", "cse", "break-it"]
    assert re.search(r"\n +\d\.\d{4} \( *\d+\.\d%\)  Canonicalizer\n", str(timing))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"before": "cse"}, ["Before CSE (cse)"] * 2),
        ({"only_changes": True}, ["After Canonicalizer (canonicalize)", "After BreakIt Failed (break-it)"]),
        (
            {"only_failures": True, "module_scope": True},
            ["After BreakIt Failed (break-it) ('builtin.module' operation)"],
        ),
    ],
)
def test_printing_the_ir(module, options, expected):
    printing = ml.IRPrinting(**options, file=(out := io.StringIO()))
    with pytest.raises(ml.VerifyError):
        ml.PassManager("func.func(canonicalize,cse)", break_it, instruments=[printing]).run(module)
    assert re.findall(r"IR Dump (.*) //-", out.getvalue()) == expected


def opt(*flags, source=SOURCE, command=(sys.executable, "-m", "mlirite._opt")):
    return subprocess.run([*command, *map(str, flags)], input=source, capture_output=True, text=True)


@pytest.mark.parametrize(
    "flags",
    [
        "--mlir-print-ir-after-all",
        "--mlir-print-ir-before=cse --mlir-print-ir-module-scope",
        "--mlir-print-ir-after-all --mlir-print-ir-after-change",
    ],
)
def test_the_command_prints_the_ir_as_mlir_does(flags, mlir_opt):
    mlir_opt(SOURCE)
    flags = [*flags.split(), "--mlir-disable-threading", "-p", "builtin.module(func.func(canonicalize,cse),symbol-dce)"]
    assert opt(*flags).stderr == opt(*flags, command=["mlir-opt-22"]).stderr


def test_the_command_times_and_traces():
    report = opt("--canonicalize", "--mlir-timing", "--trace-rewrites").stderr
    assert report.startswith("fold at <stdin>:4:8\n")
    assert re.findall(r"%\)  (\w+)", report) == ["Parser", "Canonicalizer", "Output", "Total"]
    assert "Cannot find option named 'cs'" in opt("--cse", "--mlir-print-ir-after=cs").stderr


def test_the_command_runs_python_passes_and_checks_their_diagnostics(tmp_path):
    (script := tmp_path / "lint.py").write_text("""
import mlirite as ml

@ml.register_pass("lint", on="func.func")
def lint(op, *, strict=False):
    emit = op.emit_error if strict else op.emit_warning
    emit("is empty", notes=[(op.regions[0].blocks[0].terminator, "ends here")])
""")
    source = "// expected-error @below {{is empty}}\nfunc.func @f() {\n  return // expected-note {{ends here}}\n}"
    outcomes = [
        opt("--load", script, *flags.split(), source=source)
        for flags in ("--lint", "--lint=strict", "--lint=strict --verify-diagnostics", "--lint --verify-diagnostics")
    ]
    assert [it.returncode for it in outcomes] == [0, 1, 0, 1]
    assert outcomes[0].stderr.startswith(
        "<stdin>:2:1: warning: is empty\nfunc.func @f() {\n^\n<stdin>:3:3: note: ends here"
    )
    assert outcomes[1].stderr.startswith("<stdin>:2:1: error: is empty")


def test_a_native_pass_that_meets_an_invalid_op_names_it():
    text = 'func.func @f(%a: i32) -> i1 { %0 = "arith.cmpi"(%a, %a) : (i32, i32) -> i1\n return %0 : i1 }'
    with pytest.raises(ml.VerifyError, match=r"'arith\.cmpi' op requires attribute 'predicate'"):
        ml.parse(text, verify=False).run_passes("sccp", verify=False)
