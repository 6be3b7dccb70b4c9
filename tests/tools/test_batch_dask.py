import json
import subprocess
import sys

import pytest
from test_batch import die_on_f3, source, tree, write

import mlirite as ml

distributed = pytest.importorskip("distributed", reason="needs Dask")

DIALECT = """
import mlirite as ml

twice = ml.Dialect("twice")

@twice.op("same", traits=[ml.traits.Pure], syntax="$x attr-dict `:` type($x)")
class SameOp(ml.Operation):
    x: ml.Operand[ml.IntegerType]
    out: ml.Result = ml.same_type_as("x")

    def fold(self, x):
        return self.x
"""


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"allowed_failures": 0}}
    cluster = distributed.LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options)
    with cluster, distributed.Client(cluster) as client:
        yield client


@pytest.fixture
def inputs(tmp_path):
    for number in range(12):
        text = source(number).replace("return %b", "%c = twice.same %b : i32\nreturn %c")
        write(tmp_path / "in" / str(number % 3) / f"{number}.mlir", text)
    write(tmp_path / "in" / "broken.mlir", "%0 = twice.same")
    write(tmp_path / "twice.py", DIALECT)
    return tmp_path / "in"


def contents(folder):
    return {name: (folder / name).read_text() for name in tree(folder)}


def test_a_cluster_gives_what_a_local_run_does(client, inputs, tmp_path):
    namespace = {"__name__": "__main__"}
    exec(DIALECT, namespace)

    def run(**place):
        results = ml.batch(inputs, "canonicalize", dialects=[namespace["twice"]], **place)
        return [(it.path, type(it.error), str(it.error), str(it.value)) for it in results]

    local = run()
    assert run(executor=client.get_executor()) == local
    assert [kind for _, kind, *_ in local] == [ml.ParseError] + [type(None)] * 12
    assert not any("twice" in text for *_, text in local)


def test_the_command_runs_on_a_scheduler(client, inputs, tmp_path):
    def run(out, *flags):
        command = [sys.executable, "-m", "mlirite", "batch", "in", "-p", "canonicalize", "--load", "twice.py", "--json"]
        done = subprocess.run([*command, "-o", out, *flags], cwd=tmp_path, capture_output=True, check=False)
        assert done.returncode == 1, done.stderr
        assert json.loads(done.stdout)["succeeded"] == 12
        return contents(tmp_path / out)

    assert run("remote", "--scheduler", client.scheduler.address) == run("local")


def test_a_dead_worker_costs_one_result(client, tmp_path):
    paths = [write(tmp_path / f"{number}.mlir", source(number)) for number in range(2, 6)]
    results = ml.batch(paths, die_on_f3, executor=client.get_executor(pure=False))
    assert [result.value for result in results] == ["f2", None, "f4", "f5"]
