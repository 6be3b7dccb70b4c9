import shutil
import tempfile

import pytest
from support.finding import op_names

import mlirite as ml
from mlirite._cli import main

KNOWN = """
func.func private @helper(%a: i32) -> i32 {
  %0 = arith.muli %a, %a : i32
  return %0 : i32
}
func.func @main(%x: i32 {far.note}, %flag: i1, %n: index) -> (i32, i1) attributes {far.flag} {
  %h = call @helper(%x) : (i32) -> i32
  cf.cond_br %flag, ^left(%h : i32), ^right
^left(%l: i32):
  %r = scf.for %i = %n to %n step %n iter_args(%t = %l) -> i32 {
    %u = scf.if %flag -> i32 {
      %culprit = arith.divsi %t, %h {far.why} : i32
      scf.yield %culprit : i32
    } else {
      scf.yield %t : i32
    }
    scf.yield %u : i32
  }
  cf.br ^end(%r : i32)
^right:
  %s = arith.subi %h, %x : i32
  cf.cond_br %flag, ^right, ^end(%s : i32)
^end(%e: i32):
  return %e, %flag : i32, i1
}"""
UNKNOWN = """
"far.func"() <{sym_name = "f"}> ({
^bb0(%a: !far.thing, %b: !far.thing):
  %0 = "far.one"(%a, %b) : (!far.thing, !far.thing) -> !far.thing
  "far.loop"(%0) ({
  ^bb0(%i: index):
    %1 = "far.bad"(%0, %i) <{level = 3, other}> : (!far.thing, index) -> i8
    "far.yield"(%1) : (i8) -> ()
  }) : (!far.thing) -> ()
  "far.return"() : () -> ()
}) : () -> ()
"far.global"() : () -> ()"""


def test_control_flow_and_callees_go():
    module = ml.parse(KNOWN)

    def test(candidate):
        candidate.verify()
        found = "arith.divsi" in op_names(candidate)
        candidate.erase()
        return found

    small = ml.reduce(module, test)
    assert op_names(small) == ["func.func", "arith.divsi", "func.return"]
    assert "far." not in str(small)
    assert not small.symbols["main"].function_type.results
    assert ml.diff(module, ml.parse(KNOWN)) == []


def test_an_unknown_dialect():
    small = ml.reduce(ml.parse(UNKNOWN), lambda it: any("level" in op.properties for op in it.walk("far.bad")))
    assert op_names(small) == ["far.bad"]
    assert '"far.bad"() <{level = 3 : i64}>' in str(small)
    assert "far.thing" not in str(small)


def test_a_program_that_must_still_run():
    def divides_by_zero(candidate):
        try:
            ml.run(candidate, 0, True, 1)
        except ml.Error as error:
            return "arith.divsi" in str(error) and "zero" in str(error)

    text = KNOWN.replace("%n to %n", "%c to %n").replace("%h = call", "%c = arith.constant 0 : index\n%h = call")
    assert op_names(ml.reduce(ml.parse(text), divides_by_zero)) == ["func.func", "arith.divsi", "func.return"]


def test_invalid_ir():
    def is_refused(candidate):
        try:
            candidate.verify()
        except ml.VerifyError as error:
            return "arith.subi" in str(error)

    module = ml.parse(KNOWN)
    next(module.walk("arith.subi")).result.type = ml.f32
    assert len(op_names(ml.reduce(module, is_refused))) <= 3


def test_weights_become_zeros():
    small = ml.reduce(ml.parse("%w = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>"), lambda it: op_names(it))
    assert "dense<0.0" in str(small)


def test_few_tests_for_many_ops():
    lines = (f"%v{n + 1} = arith.{'divsi' if n == 300 else 'addi'} %v{n}, %v{n} : i8\n" for n in range(1000))
    module, tried = ml.parse(f"func.func @f(%v0: i8) -> i8 {{ {''.join(lines)} return %v1000 : i8 }}"), []
    small = ml.reduce(module, lambda it: tried.append(1) or "arith.divsi" in op_names(it))
    assert len(op_names(small)) == 3
    assert len(tried) < 60


def test_the_test_must_hold_at_first():
    with pytest.raises(ml.ArgumentError, match="nothing to reduce"):
        ml.reduce(ml.parse(KNOWN), lambda it: False)


@pytest.fixture
def reduce(tmp_path, monkeypatch, capfd):
    if not shutil.which("grep"):
        pytest.skip("needs a POSIX shell")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.mlir").write_text(KNOWN)

    def run(*arguments, status=0):
        assert main(["reduce", *arguments]) == status
        return "".join(capfd.readouterr())

    return run


@pytest.mark.parametrize("test", ["grep -q divsi", "! grep -q divsi", "cat {} | grep divsi"])
@pytest.mark.posix
def test_the_exit_status_stays_whatever_it_is(reduce, test):
    output = reduce("in.mlir", "--test", test)
    assert "%culprit = arith.divsi" in output
    assert "16 ops became 3" in output


@pytest.mark.posix
def test_names_of_files_stay_text(reduce, tmp_path, monkeypatch):
    name = "é 'a' $(touch ran); touch ran"
    (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / name))
    (tmp_path / f"{name}.mlir").write_text(KNOWN)
    reduce(f"{name}.mlir", "--test", "grep -q divsi", "-o", f"{name}.out")
    assert len(op_names(ml.load(f"{name}.out"))) == 3
    assert not (tmp_path / "ran").exists()


@pytest.mark.posix
def test_bytecode_stays_bytecode(reduce):
    ml.parse(KNOWN).save("in.mlirbc")
    reduce("in.mlirbc", "--test", "head -c2 {} | grep -q ML && grep -q divsi {}", "-o", "out.mlirbc")
    assert len(op_names(ml.load("out.mlirbc"))) == 3


@pytest.mark.posix
def test_match_tells_failures_apart(reduce):
    assert "on an empty module too" in reduce("in.mlir", "--test", "cat {}; false", status=1)
    assert "output lacks 'remsi'" in reduce("in.mlir", "--test", "cat {}; false", "--match", "remsi", status=1)
    assert "16 ops became 3" in reduce("in.mlir", "--test", "cat {}; false", "--match", "divsi")


@pytest.mark.posix
def test_a_failure_that_depends_on_the_spelling(reduce, tmp_path):
    (tmp_path / "in.mlir").write_text(f"// remark\n{KNOWN}")
    assert "not once mlirite has written" in reduce("in.mlir", "--test", "grep -q remark", status=1)


@pytest.mark.posix
def test_ctrl_c_keeps_what_was_found(reduce, monkeypatch):
    def interrupted(module, test):
        module.symbols["main"].attributes.clear()
        test(module.clone())
        raise KeyboardInterrupt

    monkeypatch.setattr(ml, "reduce", interrupted)
    assert "arith.divsi" in reduce("in.mlir", "--test", "grep -q divsi", status=130)
    reduce("in.mlir", "--test", "grep -q divsi", "-o", "out.mlir", status=130)
    assert not ml.load("out.mlir").symbols["main"].attributes


@pytest.mark.posix
def test_a_hang_is_an_outcome(reduce, tmp_path):
    (tmp_path / "in.mlir").write_text('"far.slow"() : () -> ()\n"far.other"() : () -> ()')
    output = reduce("in.mlir", "--test", "grep -q slow {} && sleep 60", "--timeout", "1")
    assert "far.other" not in output
    assert "the test hangs" in output


def test_blocks_that_nothing_reaches_go():
    module = ml.parse(""""far.f"() ({
      "far.keep"() : () -> ()
    ^a(%x: i32):
      "far.br"(%x)[^b] : (i32) -> ()
    ^b(%y: i32):
      "far.br"(%y)[^a] : (i32) -> ()
    }) : () -> ()""")
    assert "^" not in str(ml.reduce(module, lambda it: any(it.walk("far.keep"))))


@pytest.mark.parametrize("seconds", ["0", "-1", "nan"])
def test_a_timeout_must_be_positive(seconds, capsys):
    assert main(["reduce", "unread.mlir", "--test", "true", "--timeout", seconds]) != 0
    assert "--timeout must be a positive number" in capsys.readouterr().err
