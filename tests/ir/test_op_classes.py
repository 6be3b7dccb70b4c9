"""An op of a bundled dialect has the same class whether it is met before or after the dialect's import."""

import subprocess
import sys

import pytest

START = """
import pickle, sys, mlirite as ml
before = set(sys.modules)
module = ml.parse("func.func @f() { %0 = arith.constant dense<[1, 2]> : tensor<2xi8> return }")
function = module.symbols["f"]
op = function.regions[0].blocks[0].operations[0]
cls = type(op)
assert op.properties["value"].data == b"\\1\\2" and set(sys.modules) == before
"""
END = """
from mlirite.dialects import arith, func
assert cls is type(op) is type(op.result.owner) is arith.ConstantOp and type(function) is func.FuncOp
assert op.info.definition.cls is cls and function.sym_name == "f" and function.arg_attrs is None
assert type(ml.Builder.after(op).create(cls, value=ml.IntegerAttr(1, ml.i8))) is cls
assert list(module.walk(cls))[0] == op
"""


@pytest.mark.parametrize(
    "first_use",
    [
        "pass",
        "assert cls.__name__ == 'ConstantOp'",
        "assert repr(type(function)) == \"<class 'mlirite.dialects.func.FuncOp'>\"",
        "assert isinstance(cls.value, property) and cls.__doc__",
        "assert op.value.values == [1, 2]",
        "function.no_inline = True; assert 'no_inline' in function.properties",
        "assert 'function_type' in dir(function)",
        "assert not hasattr(op, 'nonsense')",
        "assert pickle.loads(pickle.dumps(cls)) is cls",
        "assert module.context.lookup_op(cls).name == 'arith.constant'",
    ],
)
def test_the_class_of_an_op_that_is_met_before_the_import(first_use):
    subprocess.run([sys.executable, "-c", START + first_use + END], check=True)


def test_threads_that_ask_for_a_field_at_once():
    use = """
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-6)
assert list(ThreadPoolExecutor(8).map(lambda _: function.sym_name, range(64))) == ["f"] * 64
"""
    subprocess.run([sys.executable, "-c", START + use + END], check=True)
