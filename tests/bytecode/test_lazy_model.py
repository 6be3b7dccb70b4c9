"""Any order of materializing, editing and saving gives the IR that the same edits give after an eager load."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

import mlirite as ml

FUNCTION = """
func.func @f{n}(%x: i32) -> i32 {{
  %c = arith.constant {n} : i32
  %closed = "x.closed"() ({{
    %w = "x.weight"() {{value = dense_resource<w{n}> : tensor<1xi32>, id = distinct[{pair}]<unit>}} : () -> i32
    "x.nested"() ({{ "x.leaf"() <{{n = {n}}}> : () -> () }}) : () -> ()
    "x.use"(%w, %w) : (i32, i32) -> ()
  }}) : () -> i32
  "x.open"() ({{ "x.use"(%c, %x) : (i32, i32) -> () }}) : () -> ()
  %sum = arith.addi %closed, %x : i32
  return %sum : i32
}}"""
RESOURCES = ", ".join(f'w{n}: "0x040000000{n}000000"' for n in range(4))
SOURCE = "".join(FUNCTION.format(n=n, pair=n // 2) for n in range(4))
SOURCE += f"{{-# dialect_resources: {{ builtin: {{ {RESOURCES} }} }} #-}}"

# The way down to an op. Following it loads only the bodies on the way.
paths = st.lists(st.integers(0, 4), min_size=1, max_size=3)


def follow(op, path):
    for step in path:
        ops = op.regions[0].blocks[0].operations if len(op.regions) else ()
        op = ops[step % len(ops)] if ops else op
    return op


def text(module):
    return module.to_text(generic=True, debug_info=True, verify=False)


class LazyLikeEager(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        data = ml.parse(SOURCE).to_bytecode()
        self.eager = ml.parse(data)
        self.reopen(data)

    def reopen(self, data):
        self.reader = ml.BytecodeReader(data, verify=False)
        self.lazy = self.reader.read()

    def both(self, *paths):
        return [[follow(module, path) for path in paths] for module in (self.eager, self.lazy)]

    @rule(path=paths, is_deep=st.booleans())
    def materialize(self, path, is_deep):
        if self.reader.is_materializable(op := follow(self.lazy, path)):
            self.reader.materialize(op, eager=lambda _: is_deep)

    @rule(path=paths, value=st.one_of(st.integers(0, 9), st.text("ab", max_size=2), st.just(ml.TupleType([ml.i8]))))
    def annotate(self, path, value):
        for (op,) in self.both(path):
            op.attributes["note"] = value

    @rule(position=st.integers(0, 4), name=st.sampled_from("gh"))
    def rename(self, position, name):
        for (op,) in self.both([position]):
            if op.name == "func.func":
                op.properties["sym_name"] = name

    @rule(path=paths)
    def erase(self, path):
        for (op,) in self.both(path):
            if op.parent is not None and not any(len(list(result.uses)) for result in op.results):
                op.erase()

    @rule(path=paths)
    def use_an_outer_value(self, path):
        """Renumbers the values around `path`, and may end the isolation of the ops on it."""
        for function, op in self.both(path[:1], path):
            if op != function and function.name == "func.func":
                argument = function.regions[0].blocks[0].arguments[0]
                ml.Builder.before(op).create("x.new", argument, results=[ml.f32])

    @rule(path=paths, place=paths)
    def move(self, path, place):
        for op, beside in self.both(path, place):
            is_free = op.name in ("x.nested", "x.leaf") and not any(len(inner.operands) for inner in op.walk())
            if is_free and beside.parent is not None and not op.is_ancestor_of(beside):
                op.move_before(beside)

    @rule(options=st.sampled_from([{}, {}, {}, {"compact": True}, {"version": 5}]), should_reopen=st.booleans())
    def save(self, options, should_reopen):
        data = self.lazy.to_bytecode(verify=False, **options)
        assert text(ml.parse(data, verify=False)) == text(self.eager)
        if should_reopen:
            self.reopen(data)

    def teardown(self):
        self.save({}, should_reopen=False)
        assert text(self.lazy) == text(self.eager)


TestLazyLikeEager = LazyLikeEager.TestCase
TestLazyLikeEager.settings = settings(stateful_step_count=25)
