"""`ml.run` and `ml.Interpreter`: arguments, results, hooks and errors."""

import gc
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal

import mlirite as ml
from mlirite import artifacts

DOUBLE = """
func.func @main(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %y = stablehlo.add %x, %x : tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}"""
WEIGHTED = """
func.func @main(%x: tensor<3xi32>) -> tensor<3xi32> {
  %w = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi32>
  %y = stablehlo.multiply %x, %w : tensor<3xi32>
  %z = stablehlo.negate %y : tensor<3xi32>
  return %z : tensor<3xi32>
}"""
CUSTOM = """
func.func private @outside(tensor<2xf32>) -> (tensor<2xf32>, tensor<i1>)
func.func @main(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<i1>) {
  %y = stablehlo.custom_call @flip(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %z:2 = call @outside(%y) : (tensor<2xf32>) -> (tensor<2xf32>, tensor<i1>)
  return %z#0, %z#1 : tensor<2xf32>, tensor<i1>
}"""
FOREVER = """
func.func @main() {
  stablehlo.while() cond {
    %true = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %true : tensor<i1>
  } do {
    stablehlo.return
  }
  return
}"""


def identity(type):
    return ml.parse(f"func.func @main(%x: {type}) -> {type} {{ return %x : {type} }}")


def test_one_interpreter_takes_any_size_of_a_dynamic_dimension():
    interpreter = ml.Interpreter(ml.parse(DOUBLE))
    for rows in (0, 1, 5):
        x = np.arange(rows * 2, dtype=np.float32).reshape(2, rows).T
        assert_array_equal(interpreter.run(x), 2 * x, strict=True)


def test_results_are_writable_and_share_nothing_with_arguments():
    x = np.arange(3, dtype=np.int32)
    result = ml.run(identity("tensor<3xi32>"), x)
    result[:] = 7
    assert x.tolist() == [0, 1, 2]


def test_an_update_in_place_leaves_the_argument_and_the_constant():
    interpreter = ml.Interpreter(
        ml.parse("""
        func.func @main(%x: tensor<3xi8>, %at: tensor<i32>) -> (tensor<3xi8>, tensor<3xi8>) {
          %c = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi8>
          %u = stablehlo.constant dense<9> : tensor<1xi8>
          %0 = stablehlo.dynamic_update_slice %x, %u, %at : (tensor<3xi8>, tensor<1xi8>, tensor<i32>) -> tensor<3xi8>
          %1 = stablehlo.dynamic_update_slice %c, %u, %at : (tensor<3xi8>, tensor<1xi8>, tensor<i32>) -> tensor<3xi8>
          return %0, %1 : tensor<3xi8>, tensor<3xi8>
        }""")
    )
    x = np.zeros(3, np.int8)
    interpreter.run(x, 0)
    assert [it.tolist() for it in interpreter.run(x, 100)] == [[0, 0, 9], [1, 2, 9]]


@pytest.mark.parametrize(
    ("type", "value"),
    [
        ("tensor<2xi4>", np.array([-8, 7], ml_dtypes.int4)),
        ("tensor<2xbf16>", np.array([1.5, -2], ml_dtypes.bfloat16)),
        ("tensor<2xf32>", np.array([1.5, -2], ">f4")),
        ("tensor<2xf32>", np.frombuffer(b"\0" + np.float32([1.5, -2]).tobytes(), np.float32, offset=1)),
        ("tensor<2xui64>", np.array([0, 2**64 - 1], np.uint64)),
        ("tensor<2xcomplex<f32>>", [1, 2j]),
        ("tensor<f64>", 2**70),
        ("tensor<2xi4>", [-8, 7]),
        ("tensor<2xi1>", [True, False]),
        ("tensor<f32>", 3),
        ("i8", -5),
    ],
)
def test_values_cross_unchanged(type, value):
    assert ml.run(identity(type), value).tolist() == np.asarray(value).tolist()


def test_tuples_and_tokens_cross():
    first, token = ml.run(identity("tuple<tensor<i8>, !stablehlo.token>"), (3, None))
    assert (first.dtype, first, token) == (np.int8, 3, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), r"@main takes 1 argument, but got 0; argument 0 is tensor<3xi32>"),
        ((np.zeros(4, np.int32),), r"argument 0 of @main must be tensor<3xi32>, but is tensor<4xi32>"),
        ((np.zeros(3, np.int64),), r"must be tensor<3xi32>, but is tensor<3xi64>"),
        (([1.5, 2, 3],), r"must be tensor<3xi32>, but is tensor<3xf64>"),
        (([1, 2, 2**40],), r"must be tensor<3xi32>, but is tensor<3xi64>"),
        (([[1], 2],), r"argument 0 of @main is no array"),
        (("abc",), r"must be tensor<3xi32>, but is an array of"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(ml.ArgumentError, match=message):
        ml.run(ml.parse(WEIGHTED), *arguments)


def test_a_missing_function_is_named():
    with pytest.raises(ml.ArgumentError, match=r"no function 'mian'.*main"):
        ml.run(ml.parse(WEIGHTED), function="mian")
    seven = ml.parse("".join(f"func.func @f{n}() {{ return }}" for n in range(7)))
    with pytest.raises(ml.ArgumentError, match=r"no function 'main'; it has 'f0', 'f1', 'f2', 'f3', 'f4', \.\.\.$"):
        ml.run(seven)
    with pytest.raises(ml.ArgumentError, match=r"no function 'main'$"):
        ml.run(ml.Module())


def test_artifacts_and_lazy_modules_run_as_they_are(tmp_path):
    module = ml.parse(WEIGHTED)
    module.save(tmp_path / "model.mlirbc")
    versioned = ml.parse(artifacts.to_bytes(module), lazy=True)
    for each in (versioned, ml.load(tmp_path / "model.mlirbc", lazy=True)):
        assert ml.run(each, [1, 1, 2]).tolist() == [-1, -2, -6]
    assert "vhlo.func_v1" in str(versioned)


def test_later_edits_do_not_reach_an_interpreter():
    module = ml.parse(WEIGHTED)
    interpreter = ml.Interpreter(module)
    module.symbols["main"].erase()
    assert interpreter.run([1, 1, 1]).tolist() == [-1, -2, -3]


def test_the_callback_sees_each_op_of_a_fused_chain():
    seen = []
    ml.run(ml.parse(WEIGHTED), [2, 2, 2], callback=lambda op, results: seen.append((op.name, results[0].tolist())))
    assert seen == [
        ("stablehlo.constant", [1, 2, 3]),
        ("stablehlo.multiply", [2, 4, 6]),
        ("stablehlo.negate", [-2, -4, -6]),
    ]


def test_externals_compute_custom_calls_and_functions_without_a_body():
    externals = {"flip": lambda x: x[::-1], "outside": lambda x: (x * 2, True)}
    doubled, flag = ml.run(ml.parse(CUSTOM), [1, 2], externals=externals)
    assert (doubled.tolist(), flag.tolist()) == ([4, 2], True)


def test_a_wrong_result_of_an_external_is_located():
    externals = {"flip": lambda x: x[:1], "outside": print}
    with pytest.raises(ml.RunError, match=r":4:8: error: .*result 0 must be tensor<2xf32>, but is tensor<1xf32>"):
        ml.run(ml.parse(CUSTOM), [1, 2], externals=externals)


def test_the_exception_of_a_hook_arrives_as_itself():
    with pytest.raises(ZeroDivisionError):
        ml.run(ml.parse(WEIGHTED), [1, 1, 1], callback=lambda op, results: 1 / 0)


def test_an_op_of_a_python_dialect_runs_by_evaluate():
    geo = ml.Dialect("geo")

    @geo.op("roll", traits=[ml.traits.Pure])
    class RollOp(ml.Operation):
        x: ml.Operand
        by: int
        out: ml.Result = ml.same_type_as("x")

        def evaluate(self, x):
            return np.roll(x, self.by)

    text = """func.func @main(%x: tensor<3xi8>) -> tensor<3xi8> {
      %y = "geo.roll"(%x) <{by = 1}> : (tensor<3xi8>) -> tensor<3xi8>
      return %y : tensor<3xi8>
    }"""
    assert ml.run(ml.parse(text, dialects=[geo]), [1, 2, 3]).tolist() == [3, 1, 2]


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ('"other.op"() : () -> tensor<2xf32>', "'other.op' op cannot be evaluated"),
        ("stablehlo.custom_call @lapack() : () -> tensor<2xf32>", "with the target 'lapack'"),
        ("stablehlo.constant dense_resource<__elided__> : tensor<2xf32>", "has no data"),
    ],
)
def test_what_cannot_run_is_refused_before_any_work(op, message):
    module = ml.parse(f"""
    func.func @callee() {{ %0 = {op}
      return }}
    func.func @main() {{ %0 = stablehlo.iota dim = 0 : tensor<2xi8>
      call @callee() : () -> ()
      return }}
    func.func @fine() {{ return }}""")
    seen = []
    interpreter = ml.Interpreter(module, callback=lambda op, results: seen.append(op))
    with pytest.raises(ml.RunError, match=message) as raised:
        interpreter.run()
    assert (raised.value.diagnostics[0].line, seen) == (2, [])
    assert interpreter.run(function="fine") is None


def test_dynamic_sizes_that_disagree_are_located():
    module = ml.parse("""func.func @main(%x: tensor<?xi8>, %y: tensor<?xi8>) -> tensor<?xi8> {
      %z = stablehlo.add %x, %y : tensor<?xi8>
      return %z : tensor<?xi8>
    }""")
    with pytest.raises(
        ml.RunError, match=r":2:12: error: 'stablehlo.add' op has operands of the shapes \[1\] and \[2\]"
    ):
        ml.run(module, [1], [1, 2])


def test_a_shape_assertion_fills_in_its_sizes():
    module = ml.parse("""func.func @main(%holds: tensor<i1>, %n: tensor<i32>) {
      stablehlo.custom_call @shape_assertion(%holds, %n) {error_message = "b is {0}"} : (tensor<i1>, tensor<i32>) -> ()
      return
    }""")
    assert ml.run(module, True, 4) is None
    with pytest.raises(ml.RunError, match="b is 4"):
        ml.run(module, False, 4)


@pytest.mark.parametrize("shape", ["1000000x1000000x1000", "4000000000x4000000000x4000000000"])
def test_a_result_too_large_is_a_memory_error(shape):
    type = f"tensor<{shape}xf32>"
    with pytest.raises(MemoryError):
        ml.run(ml.parse(f"func.func @main() -> {type} {{ %0 = stablehlo.iota dim = 2 : {type}\n return %0 : {type} }}"))


def test_endless_recursion_is_an_error_on_a_small_stack():
    module = ml.parse("func.func @main() { call @main() : () -> ()\n return }")
    size = threading.stack_size(256 << 10)
    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(ml.run, module)
        threading.stack_size(size)
    with pytest.raises(ml.RunError, match="inside 10000 other calls"):
        outcome.result()


@pytest.mark.posix
def test_ctrl_c_stops_an_endless_loop_that_another_thread_sees_running():
    script = f"""
import os, signal, threading, numpy, mlirite as ml
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts with it ignored
interpreter = ml.Interpreter(ml.parse({FOREVER!r}))
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
interpreter.run()
"""
    assert (
        b"KeyboardInterrupt" in subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stderr
    )


def test_an_interpreter_that_its_callback_holds_is_collected():
    class Watcher:
        def __call__(self, op, results):
            pass

    watcher = Watcher()
    watcher.interpreter = ml.Interpreter(ml.parse(WEIGHTED), callback=watcher)
    alive = weakref.ref(watcher)
    del watcher
    gc.collect()
    assert alive() is None


def test_integers_that_numpy_would_take_for_floats_are_exact():
    assert ml.run(identity("tensor<2xui64>"), [2**64 - 1, 1]).tolist() == [2**64 - 1, 1]


def test_a_reducer_of_whole_tensors_is_refused():
    text = """func.func @main(%x: tensor<3x2xf32>, %start: tensor<2xf32>) -> tensor<2xf32> {
      %y = "stablehlo.reduce"(%x, %start) <{dimensions = array<i64: 0>}> ({
      ^bb0(%a: tensor<2xf32>, %b: tensor<2xf32>):
        %c = stablehlo.add %a, %b : tensor<2xf32>
        stablehlo.return %c : tensor<2xf32>
      }) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<2xf32>
      return %y : tensor<2xf32>
    }"""
    with pytest.raises((ml.RunError, ml.VerifyError), match=r"'stablehlo\.reduce' op"):
        ml.run(ml.parse(text), np.ones((3, 2), np.float32), [10, 20])
