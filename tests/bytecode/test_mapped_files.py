"""Lazy modules whose file is mapped: what they hold of it, and what happens when it changes."""

import os
import subprocess
import sys

import numpy as np
import pytest

import mlirite as ml

WEIGHT = np.arange(20_000, dtype=np.int32)


@pytest.fixture
def path(tmp_path):
    module = ml.parse("""
      func.func @f() -> tensor<20000xi32> {
        %0 = arith.constant dense<0> : tensor<20000xi32>
        %1 = arith.addi %0, %0 : tensor<20000xi32>
        return %1 : tensor<20000xi32>
      }
      func.func @g() { return }""")
    next(module.walk("arith.constant")).properties["value"] = WEIGHT[::-1]
    module.attributes["x.dense"] = WEIGHT
    module.attributes["x.resource"] = ml.DenseResourceElementsAttr(WEIGHT)
    module.save(tmp_path / "model.mlirbc")
    return tmp_path / "model.mlirbc"


@pytest.mark.posix
@pytest.mark.parametrize("name", ["x.dense", "x.resource"])
def test_arrays_survive_their_file(path, name):
    constant = ml.load(path, lazy=True).attributes[name]
    copies = [constant.numpy(), np.asarray(constant), np.frombuffer(constant.data, np.int32), constant.numpy(copy=True)]
    view = constant.numpy(copy=False)
    with open(path, "r+b") as file:
        file.write(bytes(path.stat().st_size))
    assert not view.any()
    assert all(np.array_equal(copy, WEIGHT) for copy in copies)
    assert [array.flags.writeable for array in (view, copies[0], copies[-1])] == [False, False, True]


def test_a_constant_in_memory_is_not_copied(path):
    constant = ml.load(path).attributes["x.dense"]
    assert np.shares_memory(constant.numpy(), constant.numpy())


USES = """
module.attributes["x.same"] = np.arange(20_000, dtype=np.int32)
module.attributes["x.copy"] = module.attributes["x.dense"]
[module.attributes.update({"x.new": np.arange(100_000) + i}) for i in range(20)]
ml.Builder.before(add).create(arith.ConstantOp, ml.DenseElementsAttr(np.arange(20_000, dtype=np.int32)[::-1]))
ml.Builder.before(add).clone(constant)
ml.Builder.at_end(ml.Module().body).clone(constant)
ml.Module().attributes["x.w"] = constant.properties["value"]
ml.Module().attributes["x.w"] = module.attributes["x.resource"]
ml.ArrayAttr([module.attributes["x.dense"]])
ml.OperationFolder().try_to_fold(add)
ml.diff(module, ml.Module())
ml.weights(module.symbols["f"])
pickle.dumps(module.attributes["x.dense"])
pickle.dumps(module.attributes["x.resource"])
module.attributes["x.dense"].values
module.attributes["x.dense"].is_splat
module.attributes["x.resource"].data
hash(module.attributes["x.resource"])
repr(constant), repr(add.result), repr(module.attributes), constant._repr_html_()
str(add.result)
constant.verify()
module.run_passes("canonicalize")
module.symbols["g"].erase()
module.to_bytecode()
"""


@pytest.mark.posix
@pytest.mark.parametrize(
    "change",
    [
        "os.truncate(path, 0)",
        "os.rename(path, 'moved'); os.truncate('moved', 0)",
        "os.link(path, 'other'); os.remove(path); os.truncate('other', 0)",
    ],
)
def test_no_use_of_a_module_crashes_after_its_file_is_cut(path, change):
    program = f"""if True:
        import contextlib, os, pickle, sys
        import mlirite as ml, numpy as np
        from mlirite.dialects import arith
        path = {str(path)!r}
        module = ml.load(path, lazy=True)
        constant, add, _ = module.symbols["f"].regions[0].blocks[0].operations
        {change}
        for use in {USES.splitlines()!r}:
            print(use, flush=True)
            with contextlib.suppress(ml.BytecodeError):
                exec(use)
    """
    done = subprocess.run([sys.executable, "-c", program], cwd=path.parent, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout.splitlines()[-1:], done.stderr)


@pytest.mark.posix
def test_a_file_that_is_renamed_or_removed_still_serves(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    module, expected = ml.load(path.name, lazy=True), str(ml.load(path))
    monkeypatch.chdir("/")
    moved = path.rename(path.with_name("moved"))
    path.write_bytes(b"another file")
    module.symbols["f"].verify()
    moved.unlink()
    assert str(module) == expected


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="counts descriptors in /proc")
def test_a_lazy_module_holds_no_descriptor(path):
    before = len(os.listdir("/proc/self/fd"))
    modules = [ml.load(path, lazy=True) for _ in range(20)]
    assert len(os.listdir("/proc/self/fd")) <= before
    assert all(module.attributes["x.dense"].numpy()[-1] == WEIGHT[-1] for module in modules)
