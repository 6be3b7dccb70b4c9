"""Any order of calls, with stale handles and handles of other modules, agrees with a model made of Python lists.

Each rule works out from the model which errors the call deserves. A call that fails must change nothing, which the
invariant checks by comparing all that can be read.
"""

import contextlib
import copy
import operator
from dataclasses import dataclass, field

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, invariant, multiple, rule

import mlirite as ml
from mlirite.dialects import arith, func, scf

TYPES = st.sampled_from([ml.i32, ml.RankedTensorType([None], ml.f32)])
PICKS = st.integers(0, 50)
NAMES = st.sampled_from([None, "x", "x_1", "arg0", "bb1", "two words", "größe"])


@dataclass(eq=False, repr=False)
class Thing:
    handle: object
    module: int
    is_erased: bool = False
    label: str | None = None
    """The name of a value or a block."""


@dataclass(eq=False, repr=False)
class Value(Thing):
    type: ml.Type = None


@dataclass(eq=False, repr=False)
class Block(Thing):
    owner: "Op" = None
    arguments: list = field(default_factory=list)
    ops: list = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Op(Thing):
    parent: Block | None = None
    operands: list = field(default_factory=list)
    results: list = field(default_factory=list)
    blocks: list = field(default_factory=list)
    attributes: dict = field(default_factory=dict)
    name: str | None = None
    """Both a property and the location."""

    def walk(self):
        return [self, *(inner for block in self.blocks for op in block.ops for inner in op.walk())]

    def values(self):
        return [it for op in self.walk() for it in op.results + [a for block in op.blocks for a in block.arguments]]

    def unlink(self):
        if self.parent:
            self.parent.ops.remove(self)
        self.parent = None

    def erase(self):
        for thing in (*self.walk(), *self.values(), *(block for op in self.walk() for block in op.blocks)):
            thing.is_erased = True
        self.unlink()


def handles(things):
    return [thing.handle for thing in things]


def misuse(first, *others):
    """The errors for a call on `first` that takes `others`, which must be of its module."""
    stale = {ml.ErasedError} if any(thing.is_erased for thing in (first, *others)) else set()
    return stale | ({ValueError} if any(thing.module != first.module for thing in others) else set())


def succeeds(errors, call):
    """Makes the call, and returns its answer in a list, which is empty if it failed as it should."""
    if not errors:
        return [call()]
    with pytest.raises(tuple(errors)):
        call()
    return []


class Abandon(Exception):
    pass


def unchanging_converter():
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: type)
    return converter


DRIVERS = [
    lambda root, pattern: ml.walk_and_apply_patterns(root, [pattern], verify=False),
    lambda root, pattern: ml.apply_patterns_greedily(root, [pattern], region_simplification="disabled", verify=False),
    lambda root, pattern: ml.apply_conversion(root, unchanging_converter(), [pattern], verify=False),
]


class Session(RuleBasedStateMachine):
    ops, blocks, values = Bundle("ops"), Bundle("blocks"), Bundle("values")

    @initialize(target=blocks)
    def start(self):
        self.roots, self.known = [], []
        for index, context in enumerate([None, ml.Context([ml.Dialect("unused")])]):
            module = ml.Module(context=context)
            self.roots.append(self.mirror(module, index))
        return multiple(*(root.blocks[0] for root in self.roots))

    def mirror(self, handle, module):
        """A model of a new op, without its operands."""
        op = Op(handle, module, attributes={name: it.value for name, it in handle.attributes.items()})
        op.name = getattr(handle.properties.get("name"), "value", None)
        op.results = [Value(it, module, type=it.type) for it in handle.results]
        for inner in (block for region in handle.regions for block in region.blocks):
            op.blocks.append(block := Block(inner, module, owner=op))
            block.arguments = [Value(it, module, type=it.type) for it in inner.arguments]
            block.ops = [self.mirror(it, module) for it in inner.operations]
            for nested in block.ops:
                nested.parent = block
        self.known.append(op)
        return op

    def mirror_copy(self, original, handle, module):
        twin = self.mirror(handle, module)
        replaced = dict(zip(original.values(), twin.values(), strict=True))
        assert [it.type for it in replaced] == [it.type for it in replaced.values()]
        for old, new in replaced.items():
            new.label = old.label
        for old, new in zip(original.walk(), twin.walk(), strict=True):
            for old_block, new_block in zip(old.blocks, new.blocks, strict=True):
                new_block.label = old_block.label
            assert (new.attributes, new.name) == (old.attributes, old.name)
            new.operands = [replaced.get(value, value) for value in old.operands]
        return twin

    def live(self):
        return [op for op in self.known if not op.is_erased]

    def in_use(self, values, spared=()):
        users = (op for op in self.live() if op not in spared)
        return {ml.InUseError} if any(value in op.operands for op in users for value in values) else set()

    def leaves_module(self, op, block):
        inside = op.values()
        is_closed = all(value in inside for inner in op.walk() for value in inner.operands)
        return {ValueError} if op.module != block.module and not is_closed else set()

    def place(self, block, pick):
        """A builder somewhere in `block`, and a function that puts an op there in the model."""
        anchor = block.ops[pick % len(block.ops)] if block.ops and pick % 3 and not block.is_erased else None

        def put(op):
            position = block.ops.index(anchor) if anchor else len(block.ops)
            block.ops.insert(position, None)
            op.unlink()
            block.ops[block.ops.index(None)], op.parent = op, block
            return op

        return lambda: ml.Builder.before(anchor.handle) if anchor else ml.Builder.at_end(block.handle), put

    @rule(target=ops, block=blocks, pick=PICKS, types=st.lists(TYPES, max_size=2))
    def create(self, block, pick, types):
        return self.create_user(block, pick, types, [])

    @rule(
        target=ops, block=blocks, pick=PICKS, types=st.lists(TYPES, max_size=1), operands=st.lists(values, max_size=2)
    )
    def create_user(self, block, pick, types, operands):
        builder, put = self.place(block, pick)
        for handle in succeeds(
            misuse(block, *operands), lambda: builder().create("test.op", handles(operands), *types, regions=1)
        ):
            op = put(self.mirror(handle, block.module))
            op.operands = list(operands)
            assert handle.results.types == types
            return op
        return multiple()

    @rule(target=values, op=ops)
    def keep_results(self, op):
        return multiple(*op.results)

    @rule(target=blocks, op=ops)
    def append_block(self, op):
        for handle in succeeds(misuse(op), lambda: op.handle.regions[0].append_block()):
            op.blocks.append(Block(handle, op.module, owner=op))
            return op.blocks[-1]
        return multiple()

    @rule(target=values, block=blocks, type=TYPES)
    def add_argument(self, block, type):
        for handle in succeeds(misuse(block), lambda: block.handle.add_argument(type, index=0)):
            block.arguments.insert(0, Value(handle, block.module, type=type))
            return block.arguments[0]
        return multiple()

    @rule(block=blocks)
    def erase_argument(self, block):
        errors = misuse(block) | self.in_use(block.arguments[:1]) | (set() if block.arguments else {IndexError})
        if succeeds(errors, lambda: block.handle.erase_argument(0)):
            block.arguments.pop(0).is_erased = True

    @rule(block=blocks)
    def erase_block(self, block):
        if block.owner in self.roots:
            return
        inner = [it for op in block.ops for it in op.walk()]
        values = block.arguments + [it for op in block.ops for it in op.values()]
        if succeeds(misuse(block) | self.in_use(values, inner), block.handle.erase):
            for op in list(block.ops):
                op.erase()
            for thing in (block, *block.arguments):
                thing.is_erased = True
            block.owner.blocks.remove(block)

    @rule(target=blocks, block=blocks, op=ops)
    def split_block(self, block, op):
        errors = misuse(block, op) | (set() if op in block.ops else {ValueError})
        for handle in succeeds(errors, lambda: block.handle.split_before(op.handle)):
            tail, position = Block(handle, block.module, owner=block.owner), block.ops.index(op)
            block.ops, tail.ops = block.ops[:position], block.ops[position:]
            for moved in tail.ops:
                moved.parent = tail
            block.owner.blocks.insert(block.owner.blocks.index(block) + 1, tail)
            return tail
        return multiple()

    @rule(op=ops, source=ops)
    def take_blocks(self, op, source):
        errors = misuse(op, source) | ({ValueError} if op in source.walk()[1:] else set())
        if succeeds(errors, lambda: op.handle.regions[0].take_blocks(source.handle.regions[0])):
            moved, source.blocks = source.blocks, []
            op.blocks += moved
            for block in moved:
                block.owner = op

    @rule(op=ops)
    def erase(self, op):
        if succeeds(misuse(op) | self.in_use(op.values(), op.walk()), op.handle.erase):
            op.erase()

    @rule(op=ops)
    def detach(self, op):
        if succeeds(misuse(op), op.handle.detach):
            op.unlink()

    @rule(target=ops, op=ops, block=blocks, pick=PICKS)
    def move(self, op, block, pick):
        builder, put = self.place(block, pick)
        errors = misuse(op) | misuse(block) | self.leaves_module(op, block)
        errors |= {ValueError} if block.owner in op.walk() else set()
        errors |= self.in_use(op.values(), op.walk()) if op.module != block.module else set()
        for handle in succeeds(errors, lambda: builder().insert(op.handle)):
            if op.module == block.module:
                return put(op)
            twin = put(self.mirror_copy(op, handle, block.module))
            op.erase()
            return twin
        return multiple()

    @rule(target=ops, op=ops, block=blocks, pick=PICKS)
    def clone(self, op, block, pick):
        builder, put = self.place(block, pick)
        errors = misuse(op) | misuse(block) | self.leaves_module(op, block)
        for handle in succeeds(errors, lambda: builder().clone(op.handle)):
            return put(self.mirror_copy(op, handle, block.module))
        return multiple()

    @rule(op=ops, index=st.integers(-1, 1), value=values)
    def set_operand(self, op, index, value):
        errors = misuse(op, value) | (set() if -len(op.operands) <= index < len(op.operands) else {IndexError})
        if succeeds(errors, lambda: op.handle.operands.__setitem__(index, value.handle)):
            op.operands[index] = value

    @rule(op=ops, operands=st.lists(values, max_size=3))
    def set_operands(self, op, operands):
        if succeeds(misuse(op, *operands), lambda: setattr(op.handle, "operands", handles(operands))):
            op.operands = list(operands)

    @rule(old=values, new=values)
    def replace_uses(self, old, new):
        if succeeds(misuse(old, new), lambda: old.handle.replace_all_uses_with(new.handle)):
            for op in self.live():
                op.operands = [new if value is old else value for value in op.operands]

    @rule(old=values, new=values)
    def set_one_use(self, old, new):
        for uses in succeeds(misuse(old), lambda: old.handle.uses):
            if uses and succeeds(misuse(old, new), lambda: setattr(uses[0], "value", new.handle)):  # noqa: B023
                next(op for op in self.live() if op.handle == uses[0].owner).operands[uses[0].index] = new

    @rule(op=ops, name=st.sampled_from("ab"))
    def set_location_and_property(self, op, name):
        if succeeds(misuse(op), lambda: setattr(op.handle, "location", ml.NameLoc(name))):
            op.handle.properties["name"] = op.name = name

    @rule(thing=values | blocks, name=NAMES)
    def set_name(self, thing, name):
        if succeeds(misuse(thing), lambda: setattr(thing.handle, "name", name)):
            thing.label = name

    @rule(value=values, type=TYPES)
    def set_type(self, value, type):
        if succeeds(misuse(value), lambda: setattr(value.handle, "type", type)):
            value.type = type

    @rule(op=ops, name=st.sampled_from("ab"), value=st.integers(0, 9) | st.lists(st.booleans(), max_size=2))
    def set_attribute(self, op, name, value):
        if succeeds(misuse(op), lambda: op.handle.attributes.update({name: value})):
            op.attributes[name] = value

    @rule(module=st.integers(0, 1), pick=PICKS)
    def erase_during_a_walk(self, module, pick):
        root = self.roots[module]
        walk, planned = root.handle.walk(), root.walk()
        for op in (op for op in planned if not op.is_erased):
            assert next(walk) == op.handle
            if (victim := planned[pick % len(planned)]) is not root:
                self.erase(victim)
        assert list(walk) == []

    @rule(module=st.integers(0, 1), pick=PICKS)
    def create_during_a_walk(self, module, pick):
        """The walk has entered the top block, so it does not meet what is added there."""
        root = self.roots[module]
        walk, planned = root.handle.walk(), root.walk()
        for op in planned:
            assert next(walk) == op.handle
            if op in planned[1:3]:
                self.create(root.blocks[0], pick, [])
        assert list(walk) == []

    @rule(module=st.integers(0, 1), op=ops, value=values, driver=st.sampled_from(DRIVERS))
    def edit_in_a_pattern_that_raises(self, module, op, value, driver):
        """The pattern re-enters both modules. What it does to its own is undone."""
        root, kept = self.roots[module], []

        @ml.pattern("test.op")
        def meddle(matched, rewriter):
            kept.append(rewriter)
            self.agrees()
            rewriter.create("test.stray", matched.results)
            matched.attributes["stray"], matched.block.name = True, "stray"
            for result in matched.results:
                result.name = "stray"
            if op.module == value.module == module:
                with contextlib.suppress(ml.Error):
                    op.handle.operands = [value.handle]
                    op.handle.erase()
            raise Abandon

        if root.walk()[1:]:
            succeeds({Abandon}, lambda: driver(root.handle, meddle))
            succeeds({ml.Error}, lambda: kept[0].create("test.late"))

    @rule(module=st.integers(0, 1), op=ops)
    def edit_in_a_pass_that_raises(self, module, op):
        """What a pass did before it raised stays. An instrument may read its module, and edit only others."""
        session = self

        class Meddler(ml.PassInstrument):
            def before_pass(self, name, ops):
                session.agrees()
                if op.module == module:
                    succeeds({ml.BusyError} | misuse(op), op.handle.detach)
                else:
                    session.detach(op)

        def meddle(_):
            self.erase(op)
            raise Abandon

        succeeds({Abandon}, lambda: self.roots[module].handle.run_passes(meddle, verify=False, instruments=[Meddler()]))

    @rule(module=st.integers(0, 1))
    def write_and_read(self, module):
        """The IR is seldom valid: then writing must fail cleanly."""
        handle = self.roots[module].handle
        text = str(handle)
        with contextlib.suppress(ml.ArgumentError):
            handle.to_bytecode(verify=False)
        try:
            handle.verify()
        except ml.VerifyError:
            return
        assert str(copy.copy(handle)) == text
        assert str(ml.parse(text)) == str(ml.parse(handle.to_bytecode()))

    @invariant()
    def agrees(self):
        live = self.live()
        for op in self.known:
            things = [op, *op.results, *op.blocks, *(it for block in op.blocks for it in block.arguments)]
            assert [it.handle.is_erased for it in things] == [it.is_erased for it in things]
            assert all(it.handle.name == it.label for it in things[1:] if not it.is_erased)
        for op in live:
            assert (op.handle.operands, op.handle.results) == (handles(op.operands), handles(op.results))
            assert op.handle.block == (op.parent and op.parent.handle)
            assert op.handle.regions[0].blocks == handles(op.blocks)
            assert op.handle.attributes.to_attribute().value == op.attributes
            assert op.handle.properties == ({"name": ml.StringAttr(op.name)} if op.name else {})
            assert op.name is None or op.handle.location == ml.NameLoc(op.name)
            for block in op.blocks:
                listed = block.handle.operations
                assert [listed[index] for index in range(len(listed))] == handles(block.ops) == listed
                assert block.handle.arguments == handles(block.arguments)
        for value in (value for op in live if op.parent is None for value in op.values()):
            uses = {(op.handle, index) for op in live for index, it in enumerate(op.operands) if it is value}
            assert ({(use.owner, use.index) for use in value.handle.uses}, value.handle.type) == (uses, value.type)


OPERATORS = {arith.addi: operator.add, arith.subi: operator.sub, arith.muli: operator.mul, arith.xori: operator.xor}
ARGUMENTS = [np.int8(it) for it in (0, 1, -7, 127)]


@dataclass(eq=False, repr=False)
class Number(Thing):
    """An `i8` of the function, with what it holds for each of `ARGUMENTS`."""

    held: np.ndarray = None


class Program(RuleBasedStateMachine):
    """A function that grows through the typed builders, and always computes what NumPy does."""

    numbers = Bundle("numbers")

    @initialize(target=numbers)
    def start(self):
        self.module, self.interpreters = ml.Module(), []
        builder = ml.Builder.at_end(self.module.body)
        with func.func(builder, "main", [ml.i8]) as main:
            self.end = func.return_(builder, main.arguments)
        self.builder = ml.Builder.before(self.end)
        self.returned = Number(main.arguments[0], 0, held=np.array(ARGUMENTS))
        self.known = [self.returned]
        foreign = arith.constant(ml.Builder.at_end(ml.Module().body), 1, ml.i8)
        return multiple(self.returned, Number(foreign, 1, held=np.ones(len(ARGUMENTS), np.int8)))

    def build(self, operands, call, held):
        """A call that fails must build nothing."""
        text = str(self.module)
        for handle in succeeds(misuse(self.known[0], *operands), call):
            self.known.append(Number(handle, 0, held=held))
            return self.known[-1]
        assert str(self.module) == text
        return multiple()

    @rule(target=numbers, number=st.integers(-128, 127))
    def constant(self, number):
        held = np.full(len(ARGUMENTS), number, np.int8)
        return self.build([], lambda: arith.constant(self.builder, number, ml.i8), held)

    @rule(target=numbers, function=st.sampled_from(list(OPERATORS)), a=numbers, b=numbers)
    def compute(self, function, a, b):
        held = OPERATORS[function](a.held, b.held)
        return self.build([a, b], lambda: function(self.builder, a.handle, b.handle), held)

    @rule(target=numbers, start=numbers, step=numbers, count=st.integers(0, 3))
    def loop(self, start, step, count):
        def call():
            loop = scf.for_(self.builder, 0, count, 1, [start.handle])
            return loop.fill(lambda builder, _, total: arith.addi(builder, total, step.handle)).result

        # A body that fails erases its loop, but the loop's bounds were built before it.
        if not misuse(self.known[0], start) and misuse(self.known[0], step):
            return multiple()
        return self.build([start, step], call, start.held + step.held * np.int8(count))

    @rule(target=numbers, a=numbers, b=numbers)
    def branch(self, a, b):
        def call():
            with scf.if_(self.builder, arith.cmpi(self.builder, "slt", a.handle, b.handle)) as branch:
                scf.yield_(self.builder, a.handle)
            with branch.else_():
                scf.yield_(self.builder, b.handle)
            return branch.result

        return self.build([a, b], call, np.minimum(a.held, b.held))

    @rule(start=numbers)
    def abandon_a_body(self, start):
        def call():
            with scf.while_(self.builder, [start.handle]) as loop:
                arith.muli(self.builder, *loop.arguments * 2).name = "lost"
                raise Abandon

        text = str(self.module)
        succeeds(misuse(self.known[0], start) or {Abandon}, call)
        assert str(self.module) == text

    @rule(number=numbers)
    def return_(self, number):
        if succeeds(misuse(self.known[0], number), lambda: setattr(self.end, "operands", [number.handle])):
            self.returned = number

    @rule(number=numbers, name=NAMES)
    def set_name(self, number, name):
        if succeeds(misuse(number), lambda: setattr(number.handle, "name", name)):
            assert number.handle.name == name

    @rule()
    def simplify(self):
        """The values that it leaves keep their meaning."""
        ml.simplify(self.module)
        for number in self.known:
            number.is_erased = number.handle.is_erased

    @rule(watched=st.booleans())
    def compile(self, watched):
        callback = (lambda op, results: None) if watched else None
        self.interpreters = [*self.interpreters[-1:], (ml.Interpreter(self.module, callback=callback), self.returned)]

    @rule(keep_names=st.booleans())
    def run_its_text(self, keep_names):
        assert ml.run(ml.parse(str(self.module), keep_names=keep_names), ARGUMENTS[-1]) == self.returned.held[-1]

    @rule()
    def run_with_wrong_arguments(self):
        for arguments in ([], [128], [np.int32(1)], [[1]]):
            succeeds({ml.ArgumentError}, lambda: ml.run(self.module, *arguments))  # noqa: B023

    @invariant()
    def computes_what_the_model_does(self):
        """An interpreter keeps what the module computed when it was made."""
        for interpreter, returned in [(ml.Interpreter(self.module), self.returned), *self.interpreters]:
            assert [interpreter.run(it) for it in ARGUMENTS] == list(returned.held)


TestSession, TestProgram = Session.TestCase, Program.TestCase
TestSession.settings = settings(
    max_examples=20, stateful_step_count=40, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
)
TestProgram.settings = settings(TestSession.settings, max_examples=10)
