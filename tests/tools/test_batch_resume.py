import functools
import os
import subprocess
import sys
from pathlib import Path

import pytest

import mlirite as ml
from mlirite._jobs import stamps
from mlirite._rewrite import passes

SCRIPT = """
import mlirite as ml
demo = ml.Dialect("demo")

@demo.op("copy", traits=[ml.traits.Pure])
class CopyOp(ml.Operation):
    x: ml.Operand
    out: ml.Result = ml.same_type_as("x")

@ml.register_pass("resume-mark")
def mark(op):
    op.attributes["a.mark"] = {}
"""


@pytest.fixture(autouse=True, params=["attribute", "time", "settled input"])
def folder(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.mlir").write_text("func.func private @a()")
    if request.param == "time":
        monkeypatch.setattr(stamps, "_set_attribute", lambda path, value: False)
    elif request.param == "settled input":
        monkeypatch.setattr(stamps, "_SETTLED", 0)
    yield
    sys.modules.pop("resumed_script", None)
    passes._registered.pop("resume-mark", None)


def runs(job="", **options):
    (result,) = ml.batch("a.mlir", job, out_dir="out", resume=True, **options)
    assert result.error is None
    return not result.skipped


def test_another_pipeline_or_option_is_another_job():
    jobs = ["cse", "canonicalize", "canonicalize{top-down=false}", "symbol-dce", "cse"]
    assert [(runs(job), runs(job)) for job in jobs] == [(True, False)] * 5
    assert [runs("cse", verify=False), runs("cse", suffix=".mlirbc"), runs("cse", suffix=".mlirbc")] == [
        True,
        True,
        False,
    ]
    assert sorted(os.listdir("out")) == ["a.mlir", "a.mlirbc"]


def test_an_input_that_was_replaced_by_an_older_one_is_done_again():
    assert runs()
    Path("a.mlir").write_text("func.func private @b()")
    os.utime("a.mlir", (0, 0))
    assert [runs(), runs()] == [True, False]
    assert "b" in ml.load("out/a.mlir").symbols


def test_an_output_that_was_edited_is_made_again():
    assert runs()
    Path("out/a.mlir").write_text("")
    assert runs()


def test_a_function_counts_with_its_code_and_what_it_reads():
    settings, log = {"value": 1}, []

    def mark(module, extra=0):
        log.append(module)
        module.attributes["a.mark"] = settings["value"] + extra

    assert [runs(mark), runs(mark)] == [True, False]
    settings["value"] = 2
    assert [runs(mark), runs(mark)] == [True, False]
    assert [runs(functools.partial(mark, extra=extra)) for extra in (1, 1, 2)] == [True, False, True]
    jobs = [lambda module: module.run_passes("cse"), lambda module: module.run_passes("sccp")]
    assert [runs(jobs[0]), runs(jobs[0]), runs(jobs[1])] == [True, False, True]


def test_a_changed_script_is_run_again():
    for value in (1, 2):
        Path("resumed_script.py").write_text(SCRIPT.format(value))
        assert [runs("resume-mark", load="resumed_script.py") for _ in range(2)] == [True, False]
        assert ml.load("out/a.mlir").attributes["a.mark"].value == value


def test_a_job_is_the_same_in_another_process():
    Path("resumed_script.py").write_text(SCRIPT.format(1))
    program = """if True:
        import mlirite as ml
        from mlirite.dialects import arith
        NAMES = {"a", "b", "c"}
        rule = ml.pattern(arith.AddIOp)(lambda op, rewriter: op.name in NAMES)
        job = lambda module: ml.apply_patterns_greedily(module, [rule])
        print(*(it.skipped for it in ml.batch("a.mlir", job, out_dir="out", resume=True, load="resumed_script.py")))
    """
    assert [subprocess.check_output([sys.executable, "-c", program], text=True) for _ in range(2)] == [
        "False\n",
        "True\n",
    ]
