import contextlib
import json
import os
import subprocess
import sys

import numpy as np
import pytest
from test_inspect import CALLS, FUNCTION, HOSTILE, MODEL

import mlirite as ml
from mlirite import artifacts
from mlirite._cli import _COMMANDS, main

COMMAND = [sys.executable, "-m", "mlirite"]


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    for name, text in {"calls": CALLS, "f": FUNCTION, "hostile": HOSTILE, "model": MODEL}.items():
        (tmp_path / f"{name}.mlir").write_text(text)
        ml.parse(text).save(f"{name}.mlirbc")

    def run(line, status=0):
        try:
            assert main(line.split()) == status
        except SystemExit as stop:
            if stop.code != status:
                raise
        return "".join(capfd.readouterr())

    return run


@pytest.mark.parametrize("name", _COMMANDS)
def test_each_help_has_an_example(run, name):
    assert f"example:\n  mlirite {name} " in run(f"{name} --help")


def test_an_unknown_command_or_flag_gets_the_nearest_one(run):
    assert "did you mean 'weights'" in run("weight f.mlir", 2)
    assert "did you mean '--json'" in run("info f.mlir --jsno", 2)


def test_info(run):
    report = json.loads(run("info model.mlirbc --json"))
    assert (report["format"], report["version"], report["op_count"]) == ("bytecode", 6, 9)
    assert report["dialects"] == {"arith": 5, "func": 2, "builtin": 1, "test": 1}
    assert 0 < sum(report["section_bytes"].values()) <= report["bytes"] == os.path.getsize("model.mlirbc")
    assert report["weight_bytes"]["file"] == 8
    assert "arith.constant  5" in run("info model.mlir")


def test_show(run):
    assert run("show calls.mlirbc @odd") == "func.func private @odd() {\n  call @even() : () -> ()\n  return\n}\n"
    assert json.loads(run("show calls.mlirbc lib::used --json"))["text"].strip() == "func.func private @used()"
    assert "@lib     builtin.module" in run("show calls.mlir")
    assert "did you mean 'odd'" in run("show calls.mlir od", 1)


def test_extract(run):
    run("extract calls.mlirbc even -o part.mlirbc")
    assert list(ml.load("part.mlirbc").symbols) == ["even", "odd"]
    assert list(ml.parse(run("extract calls.mlir unused")).symbols) == ["unused"]


def test_weights_and_diff(run):
    assert len(json.loads(run("weights model.mlirbc --export w.npz --json"))) == 5
    with open("other.mlir", "w") as file:
        file.write(MODEL.replace("[1, 2]", "[3, 4]"))
    assert json.loads(run("diff model.mlirbc other.mlir --json", 1))["differences"][0]["kind"] == "changed"
    run("weights other.mlir --import w.npz -o restored.mlirbc")
    assert run("diff model.mlir restored.mlirbc") == ""
    assert "missing.mlir: No such file" in run("diff model.mlir missing.mlir", 2)
    assert "only one of the two" in run("diff - -", 2)


def test_the_commands_understand_an_artifact(run, tmp_path):
    program = ml.parse("""
        func.func @main() -> tensor<2xf32> { %0 = call @layer() : () -> tensor<2xf32> return %0 : tensor<2xf32> }
        func.func private @layer() -> tensor<2xf32> {
          %0 = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
          return %0 : tensor<2xf32>
        }
        func.func private @confidential() { return }""")
    (tmp_path / "jax.mlirbc").write_bytes(artifacts.to_bytes(program, "1.0.0"))
    assert json.loads(run("show jax.mlirbc layer --json"))["symbol"] == "layer"

    run("extract jax.mlirbc main -o part.mlirbc")
    assert list(artifacts.load("part.mlirbc").symbols) == ["main", "layer"]
    assert ml.BytecodeReader("part.mlirbc").producer == "StableHLO_v1.0.0"
    assert b"confidential" not in (tmp_path / "part.mlirbc").read_bytes()
    for lazy in (False, True):
        source = ml.load("jax.mlirbc", lazy=lazy)
        assert ml.extract(source, "main").to_bytecode() == (tmp_path / "part.mlirbc").read_bytes()
        assert str(source) == str(ml.load("jax.mlirbc"))
    run("extract jax.mlirbc main -o part.mlir")
    assert run("diff part.mlir part.mlirbc") == ""

    np.savez("new.npz", **{"layer.0": np.array([3, 4], np.float32)})
    run("weights jax.mlirbc --import new.npz -o new.mlirbc")
    assert ml.weights(artifacts.load("new.mlirbc"))["layer.0"].numpy().tolist() == [3, 4]
    assert "changed vhlo.constant_v1 in @layer" in run("diff jax.mlirbc new.mlirbc", 1)


def test_a_splat_too_large_to_export_is_an_error_without_a_traceback(run, tmp_path):
    (tmp_path / "huge.mlir").write_text("%0 = arith.constant dense<1> : tensor<1000000000x1000000000xi8>")
    assert "mlirite: error: MemoryError" in run("weights huge.mlir --export w.npz", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs file names that are not Unicode")
def test_info_takes_a_name_that_is_not_utf8(run):
    os.rename("f.mlir", b"caf\xe9.mlir")
    assert json.loads(run("info caf\udce9.mlir --json"))["symbol_count"] == 1


def test_graph_refuses_a_picture_that_it_cannot_write(run, tmp_path):
    assert "DOT or SVG" in run("graph f.mlir -o f.png", 2)
    assert not (tmp_path / "f.png").exists()


def test_graph(run, tmp_path):
    assert run("graph f.mlir f --kind control").startswith("digraph {")
    run("graph f.mlirbc -o f.SVG")
    assert (tmp_path / "f.SVG").read_text().startswith("<svg")


def test_batch_sums_up_and_fails_if_a_file_did(run, tmp_path):
    assert run("batch *.mlir -p canonicalize -o out").startswith("4 succeeded, 0 skipped, 0 failed")
    (tmp_path / "bad.mlir").write_text("}")
    assert "bad.mlir:1:1: error" in run("batch bad.mlir", 1)
    report = json.loads(run("batch *.mlir -p canonicalize -o out --resume --json", 1))
    assert (report["succeeded"], report["skipped"], report["failed"]) == (0, 4, 1)
    assert report["failures"][0]["path"] == "bad.mlir"


@pytest.mark.parametrize(
    "line", ["show hostile.mlir", "info hostile.mlir", "diff hostile.mlir f.mlir", "info raw.mlir"]
)
def test_names_cannot_steer_a_terminal(run, tmp_path, line):
    (tmp_path / "raw.mlir").write_text("\x1b[2J")
    assert run(line, int("diff" in line or "raw" in line)).replace("\n", "").isprintable()


@pytest.mark.parametrize(("line", "status"), [("show f.mlir f", 0), ("diff f.mlir calls.mlir", 1)])
def test_a_closed_pipe_ends_quietly(run, line, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *line.split()], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, b"")


def on_terminal(*arguments):
    controller, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    subprocess.run([*COMMAND, *arguments], stdout=terminal, stderr=terminal, env=environment, check=False)
    os.close(terminal)
    shown = b""
    with open(controller, "rb", buffering=0) as stream, contextlib.suppress(OSError):
        while part := stream.read(4096):
            shown += part
    return shown.decode()


@pytest.mark.posix
def test_a_terminal_gets_a_progress_bar(run):
    assert "1/1" in on_terminal("batch", "f.mlir")


@pytest.mark.posix
def test_names_are_never_markup_on_a_terminal(run, tmp_path):
    name = "[bold]:smile:[/x]"
    (tmp_path / "names.mlir").write_text(f'func.func private @"{name}"()\nfunc.func private @g()')
    assert on_terminal("show", "names.mlir").splitlines() == [f"@{name}  func.func", f"{'@g':18}  func.func"]
    (tmp_path / "bad.mlir").write_text(name * 10)
    assert name * 10 in on_terminal("batch", "bad.mlir")


def test_a_name_that_the_output_cannot_encode_is_escaped():
    source, environment = 'func.func private @"\u7f1d"()'.encode(), os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "show", "-"], input=source, env=environment, capture_output=True)
    assert (done.returncode, done.stdout.split()) == (0, [rb"@\u7f1d", b"func.func"])


def test_a_loaded_script_keeps_what_it_wrote_to_an_open_file(tmp_path):
    (tmp_path / "f.mlir").write_text("func.func @f() { return }")
    (tmp_path / "names.py").write_text(
        "import mlirite as ml\n"
        "report = open('names.txt', 'w')\n"
        "ml.register_pass('list-names', on='func.func')(lambda function: print(function.name, file=report))\n"
    )
    command = [sys.executable, "-m", "mlirite", "batch", "f.mlir", "--load", "names.py", "-p", "list-names"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert (tmp_path / "names.txt").read_text() == "func.func\n"
