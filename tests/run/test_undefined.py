"""Undefined behaviour is a `RunError` at its op."""

import subprocess
import sys

import numpy as np
import pytest

import mlirite as ml

PRELUDE = """memref.global constant @table : memref<4xi8> = dense<1>
func.func private @local() -> memref<4xi8> { %m = memref.alloca() : memref<4xi8>  return %m : memref<4xi8> }
func.func @main(%minus: index, %zero: index, %two: index, %four: index, %m: memref<4xi8>, %t: tensor<4xi8>,
    %d: tensor<?xi8>, %x: i8, %v: vector<2xi8>, %false: i1) {"""
ARGUMENTS = (-1, 0, 2, 4, [1, 2, 3, 4], [1, 2, 3, 4], [1, 0, 3], -128, [1, 0], False)
FREED = "%a = memref.alloc() : memref<4xi8>  memref.dealloc %a : memref<4xi8>"
TABLE = "%g = memref.get_global @table : memref<4xi8>"

# The last line of each has the fault.
CASES = [
    ("%r = arith.divui %two, %zero : index", "divides by zero"),
    ("%r = index.rems %two, %zero", "divides by zero"),
    ("%r = arith.remui %v, %v : vector<2xi8>", "divides by zero"),
    ("%s = arith.addi %d, %d : tensor<?xi8>\n%r = arith.divsi %s, %s : tensor<?xi8>", "divides by zero"),
    ("%n = arith.constant -1 : i8\n%r = arith.floordivsi %x, %n : i8", "overflows"),
    ("%n = arith.constant -1 : i8  %z = arith.constant 0 : i8\n%r = math.ipowi %z, %n : i8", "divides by zero"),
    ("%r = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%two, %minus]", "remainder by a negative number"),
    ("%r:2 = affine.delinearize_index %two into (%zero) : index, index", "divides by zero"),
    ("scf.for %i = %zero to %two step %zero {}", "step that is not positive"),
    ("scf.for %i = %zero to %two step %minus {}", "step that is not positive"),
    ('cf.assert %false, "x is sorted"', "fails: x is sorted"),
    ("cf.br ^trap  ^trap:\nub.unreachable  ^rest:", "was reached"),
    ("%f = ub.poison : () -> ()\nfunc.call_indirect %f() : () -> ()", "no function of its type"),
    ("%r = memref.load %m[%four] : memref<4xi8>", r"out of bounds: \[4\] lies outside the shape \[4\]"),
    ("memref.store %x, %m[%minus] : memref<4xi8>", "out of bounds"),
    ("%r = affine.load %m[symbol(%two) * 2] : memref<4xi8>", "out of bounds"),
    ("%r = memref.subview %m[%two] [3] [1] : memref<4xi8> to memref<3xi8, strided<[1], offset: ?>>", "out of bounds"),
    ("%r = memref.view %m[%two][] : memref<4xi8> to memref<1xi32>", "out of bounds"),
    ("%r = memref.dim %m, %four : memref<4xi8>", "no dimension 4"),
    (
        "%w = memref.reinterpret_cast %m to offset: [0], sizes: [9], strides: [1] : memref<4xi8> to memref<9xi8>\n"
        "%r = memref.load %w[%four] : memref<9xi8>",
        "bytes 4 to 5 of an allocation of 4",
    ),
    ("%r = memref.alloc(%minus) : memref<?xi8>", "expects a size"),
    ("%a = memref.alloc(%two) : memref<?xi8>\nmemref.copy %m, %a : memref<4xi8> to memref<?xi8>", "cannot write"),
    (
        "%a = memref.alloc(%two) : memref<?xi8>\n%r = memref.cast %a : memref<?xi8> to memref<3xi8>",
        "must be memref<3xi8>",
    ),
    (
        "%s = memref.subview %m[%two] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1], offset: ?>>\n"
        "%r = memref.cast %s : memref<2xi8, strided<[1], offset: ?>> to memref<2xi8>",
        "to another layout",
    ),
    (f"{FREED}\n%r = memref.load %a[%zero] : memref<4xi8>", "after it was freed"),
    (f"{FREED}\nmemref.copy %m, %a : memref<4xi8> to memref<4xi8>", "after it was freed"),
    (f"{FREED}\nmemref.dealloc %a : memref<4xi8>", "freed already"),
    (
        "%a = memref.realloc %m : memref<4xi8> to memref<8xi8>\nmemref.store %x, %m[%zero] : memref<4xi8>",
        "after it was freed",
    ),
    ("%a = memref.alloca() : memref<i8>\nmemref.dealloc %a : memref<i8>", "on the stack"),
    ("%a = call @local() : () -> memref<4xi8>\n%r = memref.load %a[%zero] : memref<4xi8>", "after its scope ended"),
    (
        "%a = memref.alloca_scope -> memref<i8> { %b = memref.alloca() : memref<i8>"
        "  memref.alloca_scope.return %b : memref<i8> }\nmemref.store %x, %a[] : memref<i8>",
        "after its scope ended",
    ),
    (f"{TABLE}\nmemref.store %x, %g[%zero] : memref<4xi8>", "is constant"),
    (f"{TABLE}\nlinalg.fill ins(%x : i8) outs(%g : memref<4xi8>)", "is constant"),
    (f"{TABLE}\nmemref.dealloc %g : memref<4xi8>", "global or constant"),
    ("%r = tensor.extract %t[%four] : tensor<4xi8>", "out of bounds"),
    ("%r = tensor.insert %x into %t[%minus] : tensor<4xi8>", "out of bounds"),
    ("%r = tensor.extract_slice %t[%two] [2] [2] : tensor<4xi8> to tensor<2xi8>", "elements 2 to 4 of dimension 0"),
    ("%r = tensor.insert_slice %d into %t[0] [%two] [1] : tensor<?xi8> into tensor<4xi8>", "cannot write"),
    (
        "%s = tensor.splat %x : tensor<2xi8>\n"
        "%r = tensor.insert_slice %s into %t[0] [2] [%zero] : tensor<2xi8> into tensor<4xi8>",
        "several elements in one place",
    ),
    (
        "%r = tensor.pad %t low[%minus] high[1] { ^at(%i: index): tensor.yield %x : i8 }"
        " : tensor<4xi8> to tensor<4xi8>",
        "negative amount",
    ),
    ("%r = tensor.cast %d : tensor<?xi8> to tensor<4xi8>", "must be tensor<4xi8>, but is tensor<3xi8>"),
    ("%r = tensor.expand_shape %d [[0, 1]] output_shape [%two, 2] : tensor<?xi8> into tensor<?x2xi8>", "cannot expand"),
    ("%r = linalg.copy ins(%d : tensor<?xi8>) outs(%t : tensor<4xi8>) -> tensor<4xi8>", "size 4 in operand 1"),
    (
        "%e = tensor.empty() : tensor<4xi8>\n"
        "%r = linalg.conv_1d ins(%d, %t : tensor<?xi8>, tensor<4xi8>) outs(%e : tensor<4xi8>) -> tensor<4xi8>",
        "out of bounds",
    ),
    ("%r = vector.load %m[%two] : memref<4xi8>, vector<3xi8>", "out of bounds"),
    ("%r = vector.transfer_read %t[%two], %x {in_bounds = [true]} : tensor<4xi8>, vector<3xi8>", "out of bounds"),
    (
        "%k = arith.constant dense<true> : vector<2xi1>\n"
        "vector.scatter %m[%four][%v], %k, %v : memref<4xi8>, vector<2xi8>, vector<2xi1>, vector<2xi8>",
        "out of bounds",
    ),
]


@pytest.mark.parametrize(("ops", "message"), CASES)
def test_it_is_an_error_at_the_op(ops, message):
    text = f"{PRELUDE}\n{ops}"
    with pytest.raises(ml.RunError, match=message) as raised:
        ml.run(ml.parse(f"{text}\nreturn }}"), *ARGUMENTS)
    assert raised.value.diagnostics[0].line == len(text.splitlines())


def test_an_error_has_the_calls_that_led_to_it():
    module = ml.parse("""func.func @inner(%x: i8) { %y = arith.divsi %x, %x : i8  return }
      func.func @outer(%x: i8) { call @inner(%x) : (i8) -> ()  return }
      func.func @main(%x: i8) { scf.execute_region { func.call @outer(%x) : (i8) -> ()  scf.yield }  return }""")
    with pytest.raises(ml.RunError) as raised:
        ml.run(module, 0)
    (error,) = raised.value.diagnostics
    assert (error.line, error.message) == (1, "'arith.divsi' op divides by zero")
    assert [(note.line, note.message) for note in error.notes] == [(2, "called from here"), (3, "called from here")]


def test_a_fault_in_the_body_of_a_large_generic_is_at_its_own_op():
    module = ml.parse("""func.func @main(%x: memref<99xi8>) {
      linalg.map ins(%x : memref<99xi8>) outs(%x : memref<99xi8>) (%a: i8, %o: i8) {
        %b = arith.divsi %a, %a : i8
        linalg.yield %b : i8
      }
      return }""")
    x = np.arange(-3, 96, dtype="int8")
    with pytest.raises(ml.RunError, match=r":3:14: error: 'arith.divsi' op divides by zero"):
        ml.run(module, x)
    assert x[:5].tolist() == [1, 1, 1, 0, 1]


def test_a_function_may_not_return_its_stack():
    with pytest.raises(ml.RunError, match="is on its stack, as result 0"):
        ml.run(ml.parse(PRELUDE + "return }"), function="local")


def test_a_function_may_not_return_a_view_outside_its_memory():
    view = "memref<2xi8, strided<[1], offset: 1>>"
    module = ml.parse(f"""func.func @main(%x: memref<2xi8>) -> {view} {{
      %y = memref.reinterpret_cast %x to offset: [1], sizes: [2], strides: [1] : memref<2xi8> to {view}
      return %y : {view} }}""")
    with pytest.raises(ml.RunError, match=r":1:1: .* returns a view, as result 0, that is out of bounds"):
        ml.run(module, [1, 2])


def test_an_op_that_would_ignore_its_mask_does_not_run():
    module = ml.parse("""func.func @main(%x: memref<2xi8>, %v: vector<2xi8>, %mask: vector<2xi1>, %i: index) {
      vector.mask %mask { vector.store %v, %x[%i] : memref<2xi8>, vector<2xi8> } : vector<2xi1>
      return }""")
    with pytest.raises(ml.RunError, match=r"cannot mask 'vector\.store'"):
        ml.run(module, [1, 2], [3, 4], [True, False], 0)


def test_what_is_not_reached_is_no_fault():
    module = ml.parse("""func.func @main(%x: i8, %never: i1) -> i8 {
      %y = scf.if %never -> i8 { %z = arith.divsi %x, %x : i8  scf.yield %z : i8 } else { scf.yield %x : i8 }
      scf.for %i = %x to %x step %x : i8 { "other.op"() : () -> () }
      return %y : i8
    ^unreachable:
      "other.unknown"() : () -> ()
      return %x : i8 }""")
    assert ml.run(module, 0, False, externals={"other.op": pytest.fail}) == 0


@pytest.mark.parametrize(
    "body",
    [
        "cf.br ^again  ^again: cf.br ^again",
        "%a = index.constant 1  %b = index.constant 0x7FFFFFFFFFFFFFFF  scf.for %i = %a to %b step %a {}  return",
    ],
)
@pytest.mark.posix
def test_ctrl_c_stops_a_loop_of_scalars(body):
    script = f"""
import os, signal, threading, numpy, mlirite as ml
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts with it ignored
interpreter = ml.Interpreter(ml.parse("func.func @main() {{ {body} }}"))
threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
interpreter.run()
"""
    assert (
        b"KeyboardInterrupt" in subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stderr
    )
