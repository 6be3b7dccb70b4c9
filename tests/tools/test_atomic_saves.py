"""Each way of writing a file leaves the old one or the new one, and keeps what the user has set up around it."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from test_import_ods import AUDIO, dump

import mlirite as ml
from mlirite import _cli, _opt

pytestmark = pytest.mark.posix

MODEL = "func.func @f() -> tensor<2xi8> { %0 = arith.constant dense<[1, 2]> : tensor<2xi8>  return %0 : tensor<2xi8> }"
# The command, and the file that it writes into `out`. Most end in `Operation.save`.
WRITERS = {
    "opt text": ("_opt m.mlir -o out/m.mlir", "m.mlir"),
    "opt bytecode": ("_opt m.mlir --emit-bytecode -o out/m.mlirbc", "m.mlirbc"),
    "extract text": ("_cli extract m.mlir f -o out/m.mlir", "m.mlir"),
    "extract bytecode": ("_cli extract m.mlir f -o out/m.mlirbc", "m.mlirbc"),
    "graph": ("_cli graph m.mlir -o out/m.svg", "m.svg"),
    "export": ("_cli weights m.mlir --export out/m.npz", "m.npz"),
    "import": ("_cli weights m.mlir --import m.npz -o out/m.mlir", "m.mlir"),
    "batch": ("_cli batch m.mlir -o out", "m.mlir"),
    "import-ods": ("_cli import-ods audio.json -o out/m.py", "m.py"),
}


class Writer:
    def __init__(self, line, name):
        self.module, *self.arguments = line.split()
        self.path = Path("out", name)

    def run(self):
        assert {"_cli": _cli, "_opt": _opt}[self.module].main(self.arguments) == 0

    def output(self):
        self.run()
        data = self.path.read_bytes()
        self.path.unlink()
        return data

    def run_past_a_size_limit(self, on_limit):
        """In a process whose files cannot grow past 20 bytes, which is how a full disk acts."""
        script = f"""
import resource, signal, sys
from mlirite.{self.module} import main
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
signal.signal(signal.SIGXFSZ, signal.{on_limit})
sys.exit(main())
"""
        return subprocess.run([sys.executable, "-B", "-c", script, *self.arguments], capture_output=True, text=True)


@pytest.fixture(scope="module")
def audio_json(tmp_path_factory):
    return dump(AUDIO, tmp_path_factory.mktemp("ods") / "audio.json")


@pytest.fixture(params=WRITERS)
def writer(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("out").mkdir()
    Path("m.mlir").write_text(MODEL)
    ml.export_weights(ml.parse(MODEL), "m.npz")
    if request.param == "import-ods":
        Path("audio.json").symlink_to(request.getfixturevalue("audio_json"))
    return Writer(*WRITERS[request.param])


def test_a_full_disk_leaves_the_old_file_and_nothing_else(writer):
    writer.path.write_text("old")
    done = writer.run_past_a_size_limit("SIG_IGN")
    assert (done.returncode, "File too large" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert (writer.path.read_text(), os.listdir("out")) == ("old", [writer.path.name])


def test_a_kill_while_writing_leaves_the_old_file(writer):
    writer.path.write_text("old")
    assert writer.run_past_a_size_limit("SIG_DFL").returncode == -signal.SIGXFSZ
    assert writer.path.read_text() == "old"


def test_permissions_and_links_survive(writer):
    expected, real = writer.output(), Path("real")
    writer.path.symlink_to("../real")
    writer.run()
    assert (real.read_bytes(), real.stat().st_mode) == (expected, Path("m.mlir").stat().st_mode)
    real.write_text("old")
    real.chmod(0o640)
    writer.run()
    assert (writer.path.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, expected, 0o640)


def test_a_pipe_is_written_in_place(writer):
    expected = writer.output()
    os.mkfifo(writer.path)
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(writer.path.read_bytes)
        writer.run()
    assert (received.result(), writer.path.is_fifo()) == (expected, True)


def test_an_invalid_module_leaves_the_old_file(tmp_path):
    module, path = ml.parse(MODEL), tmp_path / "m.mlir"
    path.write_text("old")
    next(module.walk("func.return")).erase()
    for bytecode in (False, True):
        with pytest.raises(ml.VerifyError):
            module.save(path, bytecode=bytecode)
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", [path.name])


def test_the_owner_survives(tmp_path):
    if os.geteuid() != 0:
        pytest.skip("needs the right to give a file away")
    (path := tmp_path / "m.mlir").touch()
    os.chown(path, 1234, 5678)
    ml.parse(MODEL).save(path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)
