"""Files as people have them, and saves that leave the old file or the new one."""

import codecs
import gzip
import os
import signal
import subprocess
import sys
import threading

import pytest

import mlirite as ml

TEXT = 'func.func @f() attributes {note = "café"} {\n  // déjà vu\n  return\n}\n'
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


@pytest.fixture
def module():
    return ml.parse(TEXT)


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "out.mlir"
    path.write_text("old")
    return path


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace(" ", "\t").encode(),
        TEXT.rstrip().encode(),
        codecs.BOM_UTF8 + TEXT.encode(),
    ],
    ids=["crlf", "cr", "tabs", "no final newline", "bom"],
)
def test_ordinary_text(module, tmp_path, data):
    path = tmp_path / "mön modèle.TXT"
    path.write_bytes(data)
    assert str(ml.load(path)) == str(ml.parse(data.decode())) == str(module)


def test_an_empty_file_is_an_empty_module(tmp_path):
    (tmp_path / "empty.mlir").touch()
    assert [len(ml.load(tmp_path / "empty.mlir", lazy=lazy).body.operations) for lazy in (False, True)] == [0, 0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(TEXT.encode("utf-16"), "UTF-16"), (gzip.compress(TEXT.encode()), "gzip")],
    ids=["utf16", "gzip"],
)
def test_another_encoding_is_named(data, cause):
    with pytest.raises(ml.ParseError, match=cause):
        ml.parse(data)


@pytest.mark.parametrize(
    ("name", "options", "is_bytecode"),
    [("a.mlir", {}, False), ("a.MLIRBC", {}, True), ("a.bc", {}, True), ("a.mlir", {"bytecode": True}, True)],
)
def test_the_suffix_chooses_what_is_saved_but_not_how_it_is_read(module, tmp_path, name, options, is_bytecode):
    module.save(tmp_path / name, **options)
    assert (tmp_path / name).read_bytes().startswith(b"ML\xefR") == is_bytecode
    assert str(ml.load(str(tmp_path / name))) == str(module)


def test_errors_of_the_system_name_the_file(module, tmp_path):
    for call in (ml.load, module.save):
        with pytest.raises(FileNotFoundError) as caught:
            call(tmp_path / "no" / "such.mlir")
        assert caught.value.filename == str(tmp_path / "no" / "such.mlir")
        with pytest.raises((IsADirectoryError, PermissionError)):
            call(tmp_path)


def test_a_path_given_to_parse_is_explained(old):
    with pytest.raises(TypeError, match="load"):
        ml.parse(old)


def test_an_invalid_module_leaves_the_old_file(module, old):
    next(module.walk("func.return")).erase()
    with pytest.raises(ml.VerifyError):
        module.save(old)
    assert (old.read_text(), os.listdir(old.parent)) == ("old", [old.name])


def save_past_a_size_limit(path, on_limit):
    """In a process whose files cannot grow past 1,000 bytes, which is how a full disk acts."""
    script = f"""
import resource, signal, sys, mlirite
module = mlirite.Module("x" * 100_000)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
signal.signal(signal.SIGXFSZ, signal.{on_limit})
module.save(sys.argv[1], bytecode=True)
"""
    return subprocess.run([sys.executable, "-B", "-c", script, path], capture_output=True, text=True)


@posix
def test_a_full_disk_leaves_the_old_file_and_nothing_else(old):
    assert "File too large" in save_past_a_size_limit(old, "SIG_IGN").stderr
    assert (old.read_text(), os.listdir(old.parent)) == ("old", [old.name])


@posix
def test_a_kill_while_writing_leaves_the_old_file(old):
    assert save_past_a_size_limit(old, "SIG_DFL").returncode == -signal.SIGXFSZ
    assert old.read_text() == "old"


@posix
def test_permissions_and_links_survive(module, old):
    link, dangling = old.with_name("link.mlir"), old.with_name("dangling.mlir")
    link.symlink_to(old.name)
    dangling.symlink_to("new.mlir")
    old.chmod(0o640)
    module.save(link)
    module.save(dangling)
    assert (link.is_symlink(), dangling.is_symlink(), old.stat().st_mode & 0o777) == (True, True, 0o640)
    assert old.read_text() == old.with_name("new.mlir").read_text() == module.to_text()


@posix
def test_a_new_file_follows_the_umask(module, old):
    module.save(old.with_name("new.mlir"))
    assert old.with_name("new.mlir").stat().st_mode == old.stat().st_mode


@posix
def test_saving_to_a_pipe_and_loading_from_it(module, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=module.save, args=[pipe])
    writer.start()
    assert str(ml.load(pipe, lazy=True)) == str(module)
    writer.join()
    assert pipe.is_fifo()
