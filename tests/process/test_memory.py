"""Passes free what they no longer need, and neither a lack of memory nor a panic ends the process or reaches stderr."""

import signal
import subprocess
import sys

import numpy as np
import pytest

import mlirite as ml

needs_cap = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")

START = """
import resource
import mlirite as ml

def leave(megabytes):
    size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (size + (megabytes << 20), resource.RLIM_INFINITY))

def chain(count, elements, element="i512"):
    '''Each sum is a new constant. Wide elements make it large with little to compute.'''
    ty = f"tensor<{elements}x{element}>"
    sums = "".join(f"%v{i + 1} = arith.addi %v{i}, %v0 : {ty} " for i in range(count))
    first = f"%v0 = arith.constant dense<{list(range(elements))}> : {ty}"
    return ml.parse(f"func.func @f() -> {ty} {{ {first} {sums} return %v{count} : {ty} }}")

def returned(module):
    return list(module.symbols["f"].regions[0].blocks[0].terminator.operands[0].defining_op.properties["value"].values)
"""


def run(program):
    done = subprocess.run([sys.executable, "-c", START + program], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")


FOLDERS = {
    "canonicalize": 'module.run_passes("canonicalize")',
    "sccp": 'module.run_passes("sccp")',
    "patterns": "ml.apply_patterns_greedily(module, [ml.pattern('func.return')(lambda op, rewriter: False)])",
    "folder": """
folder = ml.OperationFolder()
for op in list(module.walk("arith.addi")):
    used = op.operands[0].defining_op
    assert folder.try_to_fold(op)
    if not list(used.result.uses):
        used.erase()""",
}


@needs_cap
@pytest.mark.parametrize("name", FOLDERS)
def test_dead_constants_are_freed_on_the_way(name):
    check = "assert returned(module) == [1001 * i for i in range(4096)]"
    run(f"module = chain(1000, 4096)\nleave(160)\n{FOLDERS[name]}\n{check}")


def test_a_constant_that_python_holds_outlives_its_release():
    ty, held = "tensor<131072xi64>", []
    module = ml.parse('func.func @f() { "a.step"() {n = 0} : () -> () return }')
    module.attributes["a.kept"] = [kept := np.arange(131072) * -1]

    @ml.pattern("a.step")
    def step(op, rewriter):
        if (n := op.attributes["n"].value) == 100:
            return False
        op.attributes["n"], op.attributes["data"] = n + 1, np.arange(131072) + n % 60
        held.extend([op.attributes["data"]] if n == 3 else [])
        return True

    ml.apply_patterns_greedily(module, [step])
    (op,) = module.walk("a.step")
    assert str(held[0].type) == ty
    assert (held[0].numpy() == np.arange(131072) + 3).all()
    assert (op.attributes["data"].numpy() == np.arange(131072) + 39).all()
    assert (module.attributes["a.kept"][0].numpy() == kept).all()


TOO_MUCH = {
    "a fold": (
        """import numpy as np
module = ml.parse('''func.func @f() -> tensor<8000000xi512> { %a = arith.constant dense<0> : tensor<8000000xi8>
  %b = arith.extsi %a : tensor<8000000xi8> to tensor<8000000xi512>  return %b : tensor<8000000xi512> }''')
next(module.walk("arith.constant")).properties["value"] = np.arange(8000000).astype("i1")""",
        'module.run_passes("canonicalize")',
    ),
    "the array of a splat": (
        'import numpy as np; a = ml.parse_attribute("dense<1> : tensor<9000000000xi8>")',
        "np.array(a)",
    ),
    "the text of a module": ('module = ml.Module(); module.attributes["a.a"] = "a" * (100 << 20)', "module.to_text()"),
    "the text of a constant": ("import numpy as np; a = ml.DenseElementsAttr(np.arange(1 << 24))", "str(a)"),
    "a string": ('text = "a" * (200 << 20)', "ml.StringAttr(text)"),
    "bytecode": ('import numpy as np; m = ml.Module(); m.attributes["a.a"] = np.arange(1 << 25)', "m.to_bytecode()"),
    "a long array": ('text = "array<i64: " + "1," * (1 << 23) + "1>"', "ml.parse_attribute(text)"),
    "a string in bytecode": ('m = ml.Module(); m.attributes["a.a"] = "a" * (150 << 20)', "m.to_bytecode()"),
    "many ops": (
        "module = chain(1000, 1); function = module.symbols['f']",
        "[function.clone().is_erased for _ in range(10**6)]",
    ),
    "a long file": ("""text = '"a.b"() : () -> ()\\n' * 2000000""", "ml.parse(text)"),
}


@needs_cap
@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_failed_allocation_is_a_memory_error(name):
    setup, work = TOO_MUCH[name]
    run(f"{setup}\nleave(60)\ntry:\n    {work}\nexcept MemoryError:\n    pass\nelse:\n    exit('it fitted')")


def test_invalid_ir_from_a_pattern_is_an_error_and_prints_nothing():
    run("""
module = ml.parse('''func.func @f(%x: i8) -> i8 {
  %a = arith.addi %x, %x : i8  %b = arith.subi %a, %x : i8  return %b : i8 }''')
def bad(op, rewriter):
    op.operands = []
try:
    ml.apply_patterns_greedily(module, [ml.pattern("arith.addi")(bad)], canonicalize=True)
except ml.VerifyError as error:
    assert "expected 2 operands" in str(error)
else:
    exit("it passed")""")


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
@pytest.mark.parametrize("pipeline", ["canonicalize", "sccp"])
@pytest.mark.posix
def test_ctrl_c_stops_in_the_middle_of_a_fold(pipeline):
    run(f"""
import signal
import numpy as np
ty = "tensor<50000000xf16>"
module = ml.parse(f'''func.func @f() -> {{ty}} {{{{ %a = arith.constant dense<0.0> : {{ty}}
  %b = arith.divf %a, %a : {{ty}}  return %b : {{ty}} }}}}''')
next(module.walk("arith.constant")).properties["value"] = np.tile(np.array([3, 7], "f2"), 25000000)
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.05)
try:
    module.run_passes("{pipeline}")
except KeyboardInterrupt:
    module.verify()
    assert list(module.walk("arith.divf"))
else:
    exit("it was not stopped")""")
