"""All of the public API, given stale, foreign and ill-typed arguments, answers or raises an ordinary error.

Each parameter in turn gets wrong values, while the others get fitting ones. What a call returns is then put to use,
since many mistakes show only there. A parameter gets a seeded few of the values, or all if `FULL_SWEEP` is set.
"""

import ast
import contextlib
import inspect
import os
import pickle
import random
import subprocess
import sys
from collections.abc import Mapping

import numpy as np
import public_api
import pytest
from support.samples import INSTANCES, LENDERS, TENSOR, World, answer_nothing, fitting

import mlirite as ml
from mlirite.dialects import arith, scf

pytestmark = pytest.mark.filterwarnings("ignore:a batch does nothing", "ignore:the target marks")

PUBLIC = {name: thing for _, name, thing in public_api.public_names() if public_api.is_definition(thing)}
PLAIN = [None, True, 0, -1, 1 << 32, 1 << 70, 1.5, "", "f", "\0\udcff", b"\xff", [], [None], [[1], 2], {"a": 1}]
PLAIN += [int, answer_nothing, scf.IfOp, np.arange(2), ml.i32, [ml.i32], TENSOR, ml.UnknownLoc(), ml.AffineExpr.dim(0)]
PROTOCOL = {"__getitem__": 1, "__setitem__": 2, "__delitem__": 1, "__contains__": 1, "__add__": 1, "__eq__": 1}
ORDINARY = (ml.Error, TypeError, ValueError, IndexError, FileNotFoundError, IsADirectoryError)


def erased_world():
    world = World()
    world.module.erase()
    return world


STALE = erased_world().handles()
CHANCE = random.Random()


def wrong_values():
    """Functions of a world."""
    fixed = [lambda world, it=it: it for it in (*PLAIN, *STALE, STALE[-1:])]
    own = [lambda world, at=at: world.handles()[at] for at in range(len(STALE))]
    foreign = [lambda world, at=at: World().handles()[at] for at in range(len(STALE))]
    every = fixed + own + foreign
    return every if os.environ.get("FULL_SWEEP") else CHANCE.sample(every, 12)


def calls(node):
    """Functions from a world to arguments and keywords. The first has only fitting ones."""
    if not isinstance(node, ast.FunctionDef):
        yield lambda world: ((), {})
        return
    spec = node.args
    positional = [it for it in spec.posonlyargs + spec.args if it.arg not in ("self", "cls")]
    required = [fitting(it) for it in positional[: len(positional) - len(spec.defaults)]]

    def call(makers, keywords):
        return lambda world: ([make(world) for make in makers], {key: make(world) for key, make in keywords.items()})

    yield call(required, {})
    for wrong in wrong_values():
        for position in range(len(required) + bool(spec.vararg)):
            yield call([*required[:position], wrong, *required[position + 1 :]], {})
        for optional in (*positional[len(required) :], *spec.kwonlyargs, *filter(None, [spec.kwarg])):
            yield call(required, {optional.arg: wrong})


def define_with(world, **options):
    world.dialect.register_op(ml.OpDefinition("user", world.dialect, **options))
    ml.parse('%0 = "t.user"(%0) : (i32) -> i32', dialects=[world.dialect])


def put_to_use(answer, world):
    repr(answer), str(answer)
    match answer:
        case ml.Type() | ml.Attribute():
            world.attributes["test.new"] = answer
            hash(answer), world.module.to_bytecode(verify=False)
        case ml.Pattern():
            ml.apply_patterns_greedily(world.module, [answer], max_iterations=1)
        case ml.ConversionPattern():
            ml.apply_conversion(world.module, world.converter, [answer])
        case ml.ConversionTarget():
            ml.apply_conversion(world.module, world.converter, target=answer)
        case ml.TypeConverter():
            ml.apply_conversion(world.module, answer)
        case ml.PassManager():
            answer.add("canonicalize").run(world.module)
        case ml.IRPrinting():
            world.module.run_passes("cse", instruments=[answer])
        case ml.Batch():
            list(answer)
        case ml.BytecodeReader():
            answer.finalize()
        case ml.Dialect():
            ml.Context([answer])
        case ml.OpDefinition():
            answer.dialect.register_op(answer)
            str(ml.parse(f'"{answer.full_name}"() : () -> ()', dialects=[answer.dialect]))
        case ml.TypeDefinition() | ml.AttrDefinition():
            str(answer.get())
        case ml.traits.Trait():
            define_with(world, traits=[answer], fields={"x": ml.Operand, "out": ml.Result})
        case ml.constraints.Constraint():
            define_with(world, fields={"x": (ml.Operand, ml.operand(answer)), "out": ml.Result})
        case ml.terms.Term():
            put_to_use(ml.rule(lambda x: (ml.terms.op(arith.AddIOp, x, answer), x)), world)
        case _ if type(answer).__module__.endswith("specifiers"):
            for annotation in (ml.Operand, ml.Result, int, ml.Region, ml.Block):
                with contextlib.suppress(ml.Error):
                    define_with(World(), fields={"x": ml.Operand, "field": (annotation, answer)})
        case _ if inspect.isfunction(answer) and answer.__module__.startswith("mlirite"):
            put_to_use(answer(lambda op=None, *others: None), world)


class Sweep:
    def __init__(self):
        self.faults, self.world = {}, World()

    def attempt(self, title, action, also=()):
        """`action` takes a world, which is replaced unless the action was refused."""
        try:
            action(self.world)
        except (*ORDINARY, *also) as error:
            if "internal error" in str(error):
                self.faults.setdefault((title, str(error)), error)
            if isinstance(error, TypeError):
                return
        except Exception as error:
            self.faults.setdefault((title, type(error).__name__), error)
        if not self.world.module.is_erased:
            str(self.world.module)
        self.world = World()

    def function(self, name, function, node):
        for arguments in calls(node):
            self.attempt(name, lambda world, arguments=arguments: put_to_use(apply(function, arguments(world)), world))

    def member(self, name, member, actions, also=()):
        """Each action takes a world and an instance of the class `name`."""
        for action in actions:
            self.attempt(f"{name}.{member}", lambda world, action=action: lend(name, world, action), also)
        # Once more on an instance that has outlived its hook or its IR.
        kept, world = [], World()
        lend(name, world, lambda _, instance: kept.append(instance))
        world.module.erase()
        self.attempt(f"stale {name}.{member}", lambda world: actions[0](world, kept[0]), also)


def apply(function, given):
    arguments, keywords = given
    return function(*arguments, **keywords)


def lend(name, world, action):
    if name in LENDERS:
        LENDERS[name](world, lambda instance: action(world, instance))
    elif name in INSTANCES:
        action(world, INSTANCES[name](world))
    else:
        action(world, apply(PUBLIC[name], next(calls(public_api.members(PUBLIC[name])[0]))(world)))


def method_call(member, arguments):
    def action(world, instance):
        answer = apply(getattr(instance, member), arguments(world))
        if not isinstance(instance, tuple(getattr(ml, it) for it in LENDERS)):
            put_to_use(answer, world)
            put_to_use(instance, world)

    return action


def assignment(member, make):
    def action(world, instance):
        setattr(instance, member, make(world))
        repr(instance)

    return action


def sweep_members(sweep, name):
    cls = PUBLIC[name]
    for member, (node, _) in public_api.members(cls)[1].items():
        if isinstance(node, ast.FunctionDef) and not public_api.is_property(node):
            sweep.member(name, member, [method_call(member, it) for it in calls(node)])
        else:
            sweep.member(name, member, [lambda _, it, member=member: repr(getattr(it, member)) and None])
            if inspect.isgetsetdescriptor(getattr(cls, member, None)):
                actions = [assignment(member, it) for it in wrong_values()]
                sweep.member(name, member, actions, also=[AttributeError])
    for member, count in PROTOCOL.items():
        if getattr(cls, member, None) is not getattr(object, member, None):
            key = ["value" if issubclass(cls, Mapping) else 0] * (count - 1)
            given = [lambda world, it=it, key=key: ([*key, it(world)], {}) for it in wrong_values()]
            actions = [method_call(member, it) for it in given]
            sweep.member(name, member, actions, also=[KeyError] if issubclass(cls, Mapping) else [])


# Only the library makes these, and they have no methods.
RECORDS = {"EncodedType", "EncodedAttr", "Rewrite", "ParsedArgument", "ResolvedOperand", "BatchResult", "Difference"}


@pytest.mark.parametrize("name", sorted(PUBLIC.keys() - RECORDS))
def test_mistakes_raise_ordinary_errors(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mlirite._rewrite.passes._registered", dict(ml._rewrite.passes._registered))
    CHANCE.seed(name)
    sweep, thing = Sweep(), PUBLIC[name]
    (ml.export_weights if name.endswith("weights") else ml.Module.save)(sweep.world.module, "file.npz")
    if inspect.isclass(thing):
        sweep.function(name, thing, public_api.members(thing)[0])
        sweep_members(sweep, name)
    else:
        sweep.function(name, thing, public_api.find(thing))
    assert sweep.faults == {}


CLASS_FOR_INSTANCE = """
import mlirite as ml

def clear_the_stack(never=False):
    if never:
        a = b = c = d = e = f = g = h = None

def call(it):
    return it.%s()

instance = ml.Module()%s
for _ in range(100):
    call(instance)
cls = type(instance)
clear_the_stack()
call(cls)
"""


@pytest.mark.parametrize("case", [("walk", ""), ("clone", ""), ("append_block", ".regions[0]")])
def test_a_class_for_an_instance_where_the_call_has_been_specialized(case):
    done = subprocess.run([sys.executable, "-c", CLASS_FOR_INSTANCE % case], capture_output=True, text=True)
    assert (done.returncode, "TypeError: unbound method" in done.stderr) == (1, True)


def test_a_method_that_needs_arguments_called_often_on_its_class():
    script = CLASS_FOR_INSTANCE.replace("call(instance)", "with suppress(TypeError): call(instance)")
    script = "from contextlib import suppress" + script % ("move_before", "")
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, "TypeError: unbound method" in done.stderr) == (1, True)


def test_a_method_pickles_by_name():
    assert pickle.loads(pickle.dumps(ml.Operation.to_bytecode)) is ml.Operation.to_bytecode
