import multiprocessing
import os
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import mlirite as ml


def source(number):
    return f"""func.func @f{number}() -> i32 {{
      %a = arith.constant {number} : i32
      %b = arith.addi %a, %a : i32
      return %b : i32
    }}"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def tree(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def first_symbol(module):
    return next(iter(module.symbols))


def die_on_f3(module):
    if "f3" in module.symbols:
        os._exit(7)
    return first_symbol(module)


def unpicklable_for_f3(module):
    return threading.Lock() if "f3" in module.symbols else first_symbol(module)


@pytest.fixture
def inputs(tmp_path):
    return [write(tmp_path / "in" / f"{number:02}.mlir", source(number)) for number in range(40)]


@pytest.fixture(params=["threads", "processes", "thread pool", "process pool"])
def place(request):
    if request.param.endswith("pool"):
        with (ThreadPoolExecutor if request.param == "thread pool" else ProcessPoolExecutor)(2) as executor:
            yield {"executor": executor, "workers": 2}
    else:
        yield {"processes": request.param == "processes", "workers": 2}


def test_results_come_in_order_and_a_bad_file_costs_only_its_own(inputs, tmp_path, place):
    inputs[5].write_text("func.func @broken(")
    paths = [*inputs, tmp_path / "in" / "missing.mlir"]
    results = list(ml.batch(paths, "canonicalize", out_dir=tmp_path / "out", **place))
    assert [result.path for result in results] == paths
    assert [number for number, result in enumerate(results) if result.error] == [5, 40]
    assert isinstance(results[5].error, ml.ParseError)
    assert results[5].error.diagnostics[0].line == 1
    assert isinstance(results[40].error, FileNotFoundError)
    assert len(tree(tmp_path / "out")) == 39
    assert "arith.constant 14 : i32" in results[7].output.read_text()


def test_a_function_gives_its_value_or_its_exception(inputs, place):
    inputs[1].write_text("")
    results = list(ml.batch(inputs[:3], first_symbol, **place))
    assert [result.value for result in results] == ["f0", None, "f2"]
    assert isinstance(results[1].error, StopIteration)


def test_a_pipeline_with_no_output_folder_gives_modules(inputs, place):
    [result] = ml.batch(inputs[4], "canonicalize", **place)
    assert "arith.constant 8" in str(result.value)


def test_a_function_saves_the_module_that_it_edited_or_returned(inputs, tmp_path):
    def job(module):
        module.attributes["test.seen"] = True
        return ml.Module("other") if "f1" in module.symbols else None

    edited, replaced = (it.output.read_text() for it in ml.batch(inputs[:2], job, out_dir=tmp_path / "out"))
    assert "seen" in edited
    assert replaced.startswith("module @other")


@pytest.mark.parametrize("job", [die_on_f3, unpicklable_for_f3])
@pytest.mark.parametrize("own_pool", [False, True])
def test_a_lost_worker_or_value_costs_one_result(inputs, job, own_pool):
    with ProcessPoolExecutor(2) as executor:
        results = list(
            ml.batch(inputs, job, workers=2, **({"executor": executor} if own_pool else {"processes": True}))
        )
    assert [result.value for result in results] == [None if n == 3 else f"f{n}" for n in range(40)]
    assert ("exit code 7" if job is die_on_f3 else "pickle") in str(results[3].error)


def test_outputs_that_replace_files_are_all_committed_around_a_bad_input(tmp_path):
    (source := tmp_path / "in").mkdir()
    (target := tmp_path / "out").mkdir()
    for number in range(40):
        (source / f"{number}.mlir").write_text("broken" if number == 17 else f"func.func private @f{number}()")
        if number % 3:
            (target / f"{number}.mlir").write_text("func.func private @old()")
    failed = [it.path.name for it in ml.batch(source, "cse", out_dir=target, workers=1) if it.error]
    saved = {path.name: list(ml.load(path).symbols) for path in target.iterdir()}
    assert failed == ["17.mlir"]
    assert saved == {f"{number}.mlir": ["old" if number == 17 else f"f{number}"] for number in range(40)}


def test_folders_and_globs_are_mirrored_below_the_common_folder(tmp_path):
    for name in ["a/x.mlir", "b/x.mlir", "b/deep/É.MLIR", "b/notes.txt", "c/[1].mlir"]:
        write(tmp_path / "in" / name, source(1))
    out = tmp_path / "out"
    paths = [tmp_path / "in/a", str(tmp_path / "in/b/**/*.mlir"), tmp_path / "in/b/deep", tmp_path / "in/c/[1].mlir"]
    assert not any(result.error for result in ml.batch([*paths], out_dir=out, suffix=".mlirbc"))
    assert tree(out) == ["a/x.mlirbc", "b/deep/É.mlirbc", "b/x.mlirbc", "c/[1].mlirbc"]
    assert (out / "a/x.mlirbc").read_bytes().startswith(b"ML\xefR")


@pytest.mark.parametrize("pattern", ["", "/**/*.mlir"])
def test_an_output_folder_among_the_inputs_is_not_read(inputs, pattern):
    folder = inputs[0].parent
    for _ in range(2):
        assert len(list(ml.batch(f"{folder}{pattern}", out_dir=folder / "out"))) == 40


def test_two_inputs_never_write_one_output(tmp_path):
    text, other = write(tmp_path / "in/m.mlir", source(1)), write(tmp_path / "in/n.mlir", source(2))
    ml.parse(source(3)).save(tmp_path / "in/m.mlirbc")
    results = list(ml.batch([tmp_path / "in", other], out_dir=tmp_path / "out", suffix=".mlirbc"))
    assert [bool(result.error) for result in results] == [True, True, False, False]
    assert str(text) in str(results[1].error)
    assert [result.skipped for result in results[2:]] == [False, True]
    assert tree(tmp_path / "out") == ["n.mlirbc"]


def test_an_output_never_replaces_another_input(tmp_path):
    kept = write(tmp_path / "in/m.mlir", source(1))
    write(tmp_path / "in/in/m.mlir", source(2))
    assert [bool(result.error) for result in ml.batch(tmp_path / "in", out_dir=tmp_path)] == [False, True]
    assert kept.read_text() == source(1)


@pytest.mark.parametrize("seed", range(40))
def test_an_input_is_refused_just_if_another_claims_its_output(tmp_path, seed):
    dice = random.Random(seed)
    names = [Path(folder, name) for folder in ("", "a", "a/a") for name in ("m.mlir", "m.mlirbc", "n.mlir")]
    paths = [write(tmp_path / name, source(1)) for name in [names[0], *dice.choices(names, k=5)]]
    out, suffix = tmp_path / dice.choice(["", "a", "out"]), dice.choice([None, ".mlir", ".mlirbc"])
    targets = {path: (out / path.relative_to(tmp_path)).with_suffix(suffix or path.suffix) for path in paths}
    expected = [any(targets[path] in (other, targets[other]) for other in paths if other != path) for path in paths]
    assert [bool(result.error) for result in ml.batch(paths, out_dir=out, suffix=suffix)] == expected


@pytest.mark.parametrize("is_listed", [False, True])
def test_many_files_of_one_folder_keep_their_order_and_their_clashes(tmp_path, is_listed):
    paths = [write(tmp_path / f"in/{number:03}.mlir", "") for number in range(600)]
    results = ml.batch([*(paths if is_listed else [tmp_path / "in"]), paths[0]], out_dir=tmp_path / "out")
    assert results.count == 601
    assert [(it.path, it.skipped) for it in results] == [*((path, False) for path in paths), (paths[0], True)]


def test_resume_redoes_only_what_is_missing_or_stale(inputs, tmp_path):
    outputs = [result.output for result in ml.batch(inputs, out_dir=tmp_path / "out")]
    outputs[2].unlink()
    os.utime(outputs[9], (0, 0))
    results = list(ml.batch(inputs, out_dir=tmp_path / "out", resume=True))
    assert [number for number, result in enumerate(results) if not result.skipped] == [2, 9]
    assert [result.output for result in results] == outputs
    assert not any(result.skipped for result in ml.batch(inputs, out_dir=inputs[0].parent, resume=True))


def test_work_stays_a_little_ahead_of_the_reader(inputs):
    seen = []
    with ml.batch(inputs, seen.append, workers=2) as results:
        next(results)
    assert len(seen) <= 8


@pytest.mark.parametrize(
    "options", [{"job": "canonicalise"}, {"workers": 0}, {"resume": True}, {"out_dir": "x", "suffix": "./../y"}]
)
def test_mistakes_are_refused_before_any_work(inputs, options):
    with pytest.raises(ml.ArgumentError):
        ml.batch(inputs, **options)


def test_a_batch_that_is_never_read_warns(inputs):
    with pytest.warns(RuntimeWarning, match="until its results are read"):
        ml.batch(inputs)


@pytest.mark.parametrize("processes", [False, True])
@pytest.mark.posix
def test_ctrl_c_ends_work_that_would_never_end(inputs, processes):
    program = f"""if True:
        import signal, time
        import mlirite as ml
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background shell job ignores it
        def job(module):
            print("started", flush=True)
            while True:
                time.sleep(1)
        list(ml.batch({str(inputs[0])!r}, job, processes={processes}))
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"started\n"
            child.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in child.communicate(timeout=60)[1]
        finally:
            child.kill()


def test_relative_paths_stay_relative(inputs, monkeypatch):
    monkeypatch.chdir(inputs[0].parent)
    [result] = ml.batch("00.mlir", out_dir="out")
    assert (result.path, result.output) == (Path("00.mlir"), Path("out/00.mlir"))


def test_an_output_whose_name_tells_no_format_keeps_that_of_its_input(tmp_path):
    write(tmp_path / "in/text.ir", source(1))
    (tmp_path / "in/model.bin").write_bytes(ml.parse(source(2)).to_bytecode())
    results = ml.batch(tmp_path / "in/*", "cse", out_dir=tmp_path / "out")
    assert [result.output.read_bytes()[:2] for result in results] == [b"ML", b"mo"]


def test_an_empty_name_is_not_taken_for_the_current_folder(tmp_path):
    with pytest.raises(ml.ArgumentError, match="empty"):
        ml.batch(tmp_path, out_dir="")


@pytest.mark.parametrize("pattern", ["**", "**/", "**/*", "**/models", "*"])
def test_a_glob_gives_each_file_of_the_folders_that_it_matches_once(tmp_path, pattern):
    paths = {write(tmp_path / name, "") for name in ("models/a.mlir", "models/models/b.mlir")}
    write(tmp_path / "out/models/earlier.mlir", "")
    results = ml.batch(f"{tmp_path}/{pattern}", out_dir=tmp_path / "out")
    assert sorted(result.path for result in results) == sorted(paths)


@pytest.mark.parametrize("suffix", [None, ".mlirbc", ".out"])
def test_a_pipeline_saves_what_a_function_that_runs_it_does(tmp_path, inputs, suffix):
    inputs[17].write_text("oops")
    inputs[5].write_bytes(ml.parse(source(5)).to_bytecode())
    jobs = {"pipeline": "canonicalize", "function": lambda module: module.run_passes("canonicalize")}
    for name, job in jobs.items():
        (tmp_path / name).mkdir()
        results = list(ml.batch(inputs, job, out_dir=tmp_path / name, suffix=suffix, workers=1))
        assert [it.path for it in results if it.error] == [inputs[17]]
    saved = [{it.name: it.read_bytes() for it in (tmp_path / name).iterdir()} for name in jobs]
    assert len(saved[0]) == 39
    assert saved[0] == saved[1]


@pytest.mark.posix
@pytest.mark.parametrize("name", ["in.mlir", "in"])
@pytest.mark.parametrize("is_broken", [False, True])
def test_a_pipe_is_read_once(tmp_path, name, is_broken):
    os.mkfifo(pipe := tmp_path / name)
    data = b"func.func @b(" if is_broken else ml.parse(source(1)).to_bytecode()
    threading.Thread(target=pipe.write_bytes, args=[data], daemon=True).start()
    (result,) = ml.batch(pipe, "cse", out_dir=tmp_path / "out")
    if is_broken:
        assert isinstance(result.error, ml.ParseError)
    else:
        assert first_symbol(ml.load(result.output)) == "f1"
        assert Path(result.output).read_bytes().startswith(data[:4]) == (name == "in")


@pytest.mark.posix
@pytest.mark.parametrize("pattern", ["", "/*.mlir", "/**"])
def test_folders_and_globs_pass_over_pipes(tmp_path, pattern):
    path = write(tmp_path / "b.mlir", source(1))
    os.mkfifo(tmp_path / "a.mlir")
    (tmp_path / "c.mlir").symlink_to("a.mlir")
    assert [(it.path, it.error) for it in ml.batch(f"{tmp_path}{pattern}")] == [(path, None)]


PROGRAM = """
import multiprocessing, sys
import mlirite as ml

def mark(op):
    op.attributes["a.mark"] = 1

def marked(module):
    module.run_passes("mark")
    return module

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    ml.register_pass("mark")(mark)

    def hidden(module):
        return marked(module)

    for job in ["mark", marked, *([hidden, lambda module: marked(module)] if sys.platform == "linux" else [])]:
        for result in ml.batch(sys.argv[2:], job, processes=True, workers=2):
            assert result.error is None and "a.mark" in result.value.attributes, result
"""


@pytest.mark.parametrize("method", [it for it in multiprocessing.get_all_start_methods() if it != "fork"])
def test_processes_get_the_job_and_its_passes_however_they_start(inputs, tmp_path, method):
    subprocess.run([sys.executable, write(tmp_path / "program.py", PROGRAM), method, *inputs[:3]], check=True)
