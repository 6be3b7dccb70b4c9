"""The rules of macOS and Windows, as far as any system can show them."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import mlirite as ml
from mlirite import _platform
from mlirite._jobs import stamps

NAME = "größe→層"
PROGRAM = f"""func.func @"{NAME}"() -> tensor<2xi8> {{
  %0 = arith.constant dense<[10, 26]> : tensor<2xi8> loc("{NAME}")
  return %0 : tensor<2xi8>
}}"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["cp1252", "ascii"])
def run(request):
    """Runs a command whose standard streams cannot hold all of Unicode."""
    environment = os.environ | {"PYTHONIOENCODING": request.param, "PYTHONUTF8": "0"}

    def run(line, data=b"", status=0):
        command = [sys.executable, "-m", *line.split()]
        done = subprocess.run(command, input=data, env=environment, capture_output=True)
        assert (done.returncode, b"Traceback" in done.stderr) == (status, False), done.stderr
        return done.stdout + done.stderr

    return run


def test_programs_pass_through_the_standard_streams_unchanged(run):
    # The constant's bytes are a line feed and Ctrl-Z, which a stream in text mode would change or end at.
    module = ml.parse(PROGRAM)
    bytecode = run("mlirite._opt --emit-bytecode", PROGRAM.encode())
    assert b"\n\x1a" in bytecode
    assert run("mlirite._opt", bytecode).rstrip() == module.to_text().encode().rstrip()
    assert NAME in str(json.loads(run("mlirite show - --json", bytecode)))


def test_reports_and_errors_escape_what_the_streams_cannot_hold(run):
    assert rb"\u2192\u5c64" in run("mlirite show -", PROGRAM.encode())
    assert rb"\u2192\u5c64" in run("mlirite info -", f"// {NAME}\n{NAME}".encode(), status=1)
    assert rb"\u2192\u5c64" in run("mlirite._opt", NAME.encode(), status=1)


def test_a_lazy_module_is_saved_over_its_source():
    module = ml.parse("".join(f"func.func @f{index}() {{ return }}" for index in range(2000)))
    module.save("a.mlirbc")
    lazy = ml.load("a.mlirbc", lazy=True)
    lazy.symbols["f0"].erase()
    lazy.save("a.mlirbc")
    assert str(ml.load("a.mlirbc")) == str(lazy)
    assert os.listdir() == ["a.mlirbc"]


def test_a_missing_folder_has_its_exception_and_its_number():
    with pytest.raises(FileNotFoundError) as caught:
        ml.Module().save("missing/a.mlir")
    assert (caught.value.errno, caught.value.filename, len(caught.value.args)) == (2, "missing/a.mlir", 2)


def test_a_module_is_saved_to_the_null_device():
    ml.Module().save(os.devnull)
    assert os.listdir() == []


@pytest.mark.parametrize("names", [("a.mlir", "A.mlirbc"), ("\u00e9.mlir", "e\u0301.mlirbc")], ids=["case", "accent"])
@pytest.mark.parametrize("out_dir", ["out", "in"])
def test_outputs_that_may_be_one_file_are_refused(monkeypatch, names, out_dir):
    monkeypatch.setattr(_platform, "_IGNORES_CASE", True)
    os.mkdir("in")
    for name in names:
        ml.Module().save(Path("in", name))
    errors = [str(result.error) for result in ml.batch("in", out_dir=out_dir, suffix=".mlirbc")]
    assert ["claims that name" in error for error in errors] == [True, True]


def test_the_output_folder_is_left_out_in_any_spelling(monkeypatch):
    monkeypatch.setattr(_platform, "_IGNORES_CASE", True)
    os.mkdir("out")
    ml.Module().save("a.mlir")
    ml.Module().save("out/earlier.mlir")
    assert [result.path.name for result in ml.batch(".", out_dir="OUT")] == ["a.mlir"]


def test_resuming_on_windows_goes_by_contents(monkeypatch):
    monkeypatch.setattr(stamps, "IS_WINDOWS", True)
    monkeypatch.setattr(stamps, "_SETTLED", 0)
    origins = []
    for name in "aab":
        Path("a.mlir").write_text(f"func.func private @{name}()")
        os.utime("a.mlir", (0, 0))
        origins.append(stamps.origin(b"job", "a.mlir"))
    assert origins[0] == origins[1] != origins[2]


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs a free-threaded Python")
def test_a_free_threaded_python_gets_the_gil_or_an_error():
    command = ["-c", "import sys, mlirite; print(sys._is_gil_enabled())"]
    assert subprocess.run([sys.executable, *command], capture_output=True, text=True).stdout == "True\n"
    assert b"needs the GIL" in subprocess.run([sys.executable, "-Xgil=0", *command], capture_output=True).stderr
