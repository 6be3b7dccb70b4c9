"""Files as people have them."""

import codecs
import gzip
import os
import subprocess
import sys
import threading

import pytest

import mlirite as ml

TEXT = 'func.func @f() attributes {note = "café"} {\n  // déjà vu\n  return\n}\n'


@pytest.fixture
def module():
    return ml.parse(TEXT)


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


REFUSED = {
    "UTF-16": TEXT.encode("utf-16"),
    "gzip": gzip.compress(TEXT.encode()),
    "colour code": f"\x1b[32m{TEXT}\x1b[0m",
    "no-break space": TEXT.replace("  ", "\N{NO-BREAK SPACE}"),
    "curly quote": TEXT.replace('"', "\N{LEFT DOUBLE QUOTATION MARK}"),
    "byte-order mark": TEXT.encode() + TEXT.encode("utf-8-sig"),
    "not UTF-8": TEXT.replace("  ", "\N{NO-BREAK SPACE}").encode("latin-1"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(ml.ParseError, match=cause):
        ml.parse(REFUSED[cause])


@pytest.mark.parametrize("cause", ["UTF-16", "gzip"])
def test_a_refusal_does_not_quote_binary_data(cause):
    with pytest.raises(ml.ParseError) as caught:
        ml.parse(REFUSED[cause])
    assert str(caught.value).count("\n") == 0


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


def test_a_path_given_to_parse_is_explained(tmp_path):
    with pytest.raises(TypeError, match="load"):
        ml.parse(tmp_path)


@pytest.mark.posix
def test_saving_to_a_pipe_and_loading_from_it(module, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=module.save, args=[pipe])
    writer.start()
    assert str(ml.load(pipe, lazy=True)) == str(module)
    writer.join()
    assert pipe.is_fifo()


@pytest.mark.posix
@pytest.mark.parametrize("other_end", ["", "end = os.open(pipe, os.O_RDWR)"], ids=["absent", "idle"])
@pytest.mark.parametrize(
    "call",
    [
        "ml.load(pipe)",
        "ml.load(pipe, lazy=True)",
        "ml.BytecodeReader(pipe)",
        "module.save(pipe)",
        "module.save(pipe, bytecode=True)",
        "opt([pipe])",
    ],
)
def test_ctrl_c_ends_a_wait_on_a_pipe(tmp_path, other_end, call):
    os.mkfifo(pipe := tmp_path / "pipe")
    program = f"""if True:
        import os, signal, sys
        import mlirite as ml
        from mlirite._opt import main as opt
        pipe, module = sys.argv[1], ml.parse('"t.op"() : () -> ()' * 50_000)
        {other_end}
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            sys.exit({call})
        except KeyboardInterrupt:
            sys.exit(130)
    """
    assert subprocess.run([sys.executable, "-c", program, pipe], timeout=60, check=False).returncode == 130
