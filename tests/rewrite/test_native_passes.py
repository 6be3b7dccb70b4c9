"""The native passes on generated programs. What each one does and leaves alone is in the lit suite."""

import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

import mlirite as ml

program = runpy.run_path(str(Path(__file__).parents[2] / "benches" / "workloads.py"))["program"]


def after(pipeline, source):
    module = ml.parse(source)
    module.run_passes(pipeline)
    return module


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
