"""Every member of the IR's classes, given every kind of wrong argument, answers or raises an ordinary error."""

import inspect
import itertools
import random

import numpy as np
import pytest

import mlirite as ml
from mlirite.dialects import arith, scf

SOURCE = """
func.func @f(%x: i32, %flag: i1) -> i32 {
  %c = arith.constant 1 : i32
  %y = scf.if %flag -> i32 { scf.yield %c : i32 } else { scf.yield %x : i32 }
  cf.br ^exit(%y : i32)
^exit(%z: i32):
  return %z : i32
}"""
PLAIN = [
    None,
    True,
    0,
    -1,
    2,
    1 << 32,
    1 << 70,
    1.5,
    "",
    "f",
    "cse",
    "\0\udcff",
    b"\xff",
    [],
    [None],
    [[1], 2],
    {},
    {"a": 1},
]
PLAIN += [int, arith.AddIOp, scf.IfOp, np.arange(2), ml.i32, [ml.i32], ml.RankedTensorType([2], ml.i8), ml.UnknownLoc()]
PLAIN += [ml.parse_attribute("dense<[1, 2]> : tensor<2xi8>"), ml.AffineExpr.dim(0)]
ORDINARY = (ml.Error, TypeError, ValueError, LookupError, AttributeError, StopIteration)
PROTOCOL = ["__getitem__", "__setitem__", "__delitem__", "__contains__", "__add__", "__eq__", "__str__", "__repr__"]


def handles():
    module = ml.parse(SOURCE)
    block = module.symbols["f"].regions[0].blocks[0]
    constant, choice, branch = block.operations
    ops = {"module": module, "constant": constant, "choice": choice, "branch": branch}
    parts = {"block": block, "region": block.region, "result": choice.result, "argument": block.arguments[0]}
    views = {"operands": branch.operands, "operations": block.operations, "successors": branch.successors}
    mappings = {"properties": constant.properties, "attributes": constant.attributes, "symbols": module.symbols}
    tools = {"builder": ml.Builder.before(choice), "walk": module.walk(), "use": constant.result.uses[0]}
    return ops | parts | views | mappings | tools


def attempt(call, *arguments):
    try:
        call(*arguments)
    except ORDINARY as error:
        assert "internal error" not in str(error), (call, arguments)  # noqa: PT017


@pytest.mark.parametrize("name", handles())
def test_handles(name):
    chance, foreign, stale = random.Random(name), handles(), handles()
    stale["module"].erase()
    members = [it for it in dir(foreign[name]) if it in PROTOCOL or not (it.startswith("_") or it == "save")]
    for member in members:
        own = handles()
        pool = [*PLAIN, *foreign.values(), *stale.values(), *own.values()]
        several = [chance.choices(pool, k=count) for count in (2, 3) for _ in range(20)]
        for target in (own[name], stale[name]):
            for arguments in [[], *([it] for it in chance.sample(pool, len(pool))), *several]:
                if inspect.isroutine(getattr(type(target), member, None)):
                    attempt(getattr(target, member), *arguments)
                else:
                    attempt(*((setattr, target, member, arguments[0]) if arguments else (getattr, target, member)))
        for check in (str, ml.Module.verify, ml.Module.clone, lambda it: it.to_bytecode(verify=False)):
            attempt(check, own["module"])


VALUE_CLASSES = [name for name in ml.__all__ if name.endswith(("Type", "Attr", "Loc"))]


@pytest.mark.parametrize("name", VALUE_CLASSES)
def test_constructors(name):
    chance = random.Random(name)
    longer = [chance.choices(PLAIN, k=count) for count in (3, 4) for _ in range(100)]
    for arguments in itertools.chain(itertools.product(PLAIN), itertools.product(PLAIN, repeat=2), longer):
        attempt(lambda *given: hash(repr(getattr(ml, name)(*given))), *arguments)
