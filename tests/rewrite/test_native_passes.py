"""What each native pass does and leaves alone, on several threads too, and where it differs from MLIR on purpose."""

import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

import mlirite as ml

program = runpy.run_path(str(Path(__file__).parents[2] / "benches" / "workloads.py"))["program"]

# For each pipeline: an input, and the same with what the pipeline does.
CASES = {
    "cse": (
        """func.func @f(%c: i1, %x: i32, %y: i32) {
          %a = arith.addi %x, %y : i32
          %b = arith.addi %y, %x : i32
          %flagged = arith.addi %x, %y overflow<nsw> : i32
          %dead = arith.muli %a, %b : i32
          "test.use"(%a, %b, %flagged) : (i32, i32, i32) -> ()
          cf.cond_br %c, ^left, ^right
        ^left:
          %l = arith.subi %a, %b : i32
          "test.use"(%l) : (i32) -> ()
          cf.br ^right
        ^right:
          %r = arith.subi %a, %b : i32
          "test.use"(%r) : (i32) -> ()
          return
        }""",
        """func.func @f(%c: i1, %x: i32, %y: i32) {
          %a = arith.addi %x, %y : i32
          %flagged = arith.addi %x, %y overflow<nsw> : i32
          "test.use"(%a, %a, %flagged) : (i32, i32, i32) -> ()
          cf.cond_br %c, ^left, ^right
        ^left:
          %l = arith.subi %a, %a : i32
          "test.use"(%l) : (i32) -> ()
          cf.br ^right
        ^right:
          %r = arith.subi %a, %a : i32
          "test.use"(%r) : (i32) -> ()
          return
        }""",
    ),
    "sccp,cse": (
        """func.func private @same(%x: i32) -> i32 { return %x : i32 }
        func.func @f(%c: i1) -> i32 {
          %one = arith.constant 1 : i32
          cf.br ^loop(%one : i32)
        ^loop(%v: i32):
          %w = arith.muli %v, %v : i32
          cf.cond_br %c, ^loop(%w : i32), ^exit
        ^exit:
          %r = call @same(%w) : (i32) -> i32
          return %r : i32
        }""",
        """func.func private @same(%x: i32) -> i32 { %one = arith.constant 1 : i32 return %one : i32 }
        func.func @f(%c: i1) -> i32 {
          %one = arith.constant 1 : i32
          cf.br ^loop(%one : i32)
        ^loop(%v: i32):
          cf.cond_br %c, ^loop(%one : i32), ^exit
        ^exit:
          %r = call @same(%one) : (i32) -> i32
          return %one : i32
        }""",
    ),
    "inline": (
        """func.func private @twice(%x: i32) -> i32 { %y = arith.addi %x, %x : i32 return %y : i32 }
        func.func private @again() { call @again() : () -> () return }
        func.func @f(%x: i32) -> i32 {
          %y = call @twice(%x) : (i32) -> i32
          call @again() : () -> ()
          return %y : i32
        }""",
        """func.func private @again() { call @again() : () -> () return }
        func.func @f(%x: i32) -> i32 {
          %y = arith.addi %x, %x : i32
          call @again() : () -> ()
          return %y : i32
        }""",
    ),
    "symbol-dce": (
        """func.func private @a() { call @b() : () -> () return }
        func.func private @b() { call @a() : () -> () return }
        func.func private @named()
        func.func @f() attributes {next = [@named]} { return }""",
        """func.func private @named()
        func.func @f() attributes {next = [@named]} { return }""",
    ),
    "loop-invariant-code-motion": (
        """func.func @f(%n: index) {
          scf.for %i = %n to %n step %n {
            scf.for %j = %n to %n step %n {
              %outer = arith.muli %n, %n : index
              %middle = arith.addi %outer, %i : index
              %may_trap = arith.divui %n, %outer : index
              "test.use"(%middle, %may_trap) : (index, index) -> ()
            }
          }
          return
        }""",
        """func.func @f(%n: index) {
          %outer = arith.muli %n, %n : index
          scf.for %i = %n to %n step %n {
            %middle = arith.addi %outer, %i : index
            scf.for %j = %n to %n step %n {
              %may_trap = arith.divui %n, %outer : index
              "test.use"(%middle, %may_trap) : (index, index) -> ()
            }
          }
          return
        }""",
    ),
}


def after(pipeline, source):
    module = ml.parse(source)
    module.run_passes(pipeline)
    return module


@pytest.mark.parametrize("pipeline", CASES)
def test_what_a_pass_does(pipeline):
    source, expected = CASES[pipeline]
    assert str(after(pipeline, source)) == str(ml.parse(expected))


@pytest.mark.parametrize("pipeline", CASES)
def test_mlir_does_the_same(pipeline, mlir_opt):
    source, expected = CASES[pipeline]
    assert str(ml.parse(mlir_opt(source, f"--pass-pipeline=builtin.module({pipeline})"))) == str(ml.parse(expected))


def test_strip_debuginfo_reaches_block_arguments():
    text = after("strip-debuginfo", CASES["sccp,cse"][0]).to_text(debug_info=True, local_scope=True)
    assert text.count("loc(") == text.count("loc(unknown)") > 10


def test_an_index_cast_that_loses_bits_is_not_cancelled():
    casts = "%a = arith.index_cast %x : index to i8\n%b = arith.index_cast %a : i8 to index"
    module = after("canonicalize", f"func.func @f(%x: index) -> index {{ {casts}\nreturn %b : index }}")
    assert str(module).count("index_cast") == 2


def test_merged_truncations_keep_only_shared_flags():
    casts = "%a = arith.trunci %x overflow<nsw> : i32 to i16\n%b = arith.trunci %a overflow<nsw, nuw> : i16 to i8"
    module = after("canonicalize", f"func.func @f(%x: i32) -> i8 {{ {casts}\nreturn %b : i8 }}")
    assert "arith.trunci %arg0 overflow<nsw> : i32 to i8" in str(module)


def test_a_result_that_a_while_loop_passes_twice_is_the_same_twice():
    source = """func.func @f(%x: i8) {
      scf.while : () -> (i8, i8) {
        %more = "test.more"() : () -> i1
        %v = scf.if %more -> i8 {
          %next = "test.next"() : () -> i8
          scf.yield %next : i8
        } else {
          scf.yield %x : i8
        }
        scf.condition(%more) %v, %v : i8, i8
      } do {
      ^bb0(%a: i8, %b: i8):
        "test.use"(%a, %b) : (i8, i8) -> ()
        scf.yield
      }
      return
    }"""
    use = next(after("canonicalize", source).walk("test.use"))
    assert [value.owner.name for value in use.operands] == ["test.next"] * 2


def test_threads_and_verification_do_not_change_the_output(monkeypatch):
    monkeypatch.setenv("MLIRITE_THREADS", "3")
    source, outputs = "\n".join(program(90, 300, 1)), set()
    for threads, verify in ((1, True), (3, True), (3, False)):
        module = ml.parse(source)
        module.run_passes("canonicalize,loop-invariant-code-motion,cse", threads=threads, verify=verify)
        outputs.add(module.to_text(debug_info=True))
    assert len(outputs) == 1


def test_passes_keep_what_a_program_prints_under_mlirs_runner(mlir_opt):
    if not shutil.which("mlir-runner-22"):
        pytest.skip("needs mlir-runner-22 (Debian: mlir-22-tools)")

    def printed(text):
        lowered = mlir_opt(text, "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts")
        return subprocess.check_output(["mlir-runner-22", "-e", "main", "--entry-point-result=i32"], input=lowered)

    source = "\n".join(program(12, 120, 1, main=True)).replace("func.func @f", "func.func private @f")
    pipelines = ["sccp,symbol-dce", "inline{default-pipeline=''}", "loop-invariant-code-motion,cse", "canonicalize"]
    assert {printed(str(after(pipeline, source))) for pipeline in pipelines} == {printed(source)}
