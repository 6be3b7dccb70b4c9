"""What passes believe about an op's effects, and what a failing pass leaves."""

import pytest

import mlirite as ml
from mlirite.interfaces import MemoryEffectOpInterface


def answering(answer):
    class Effects(MemoryEffectOpInterface):
        @property
        def effects(self):
            return answer(self.op)

    return Effects


def dialect_with(answer, traits=()):
    dialect = ml.Dialect("d")
    fields = {"out": ml.Result}
    dialect.register_op(ml.OpDefinition("op", dialect, fields=fields, traits=traits, interfaces=[answering(answer)]))
    return dialect


def count(module, name):
    return len(list(module.walk(name)))


@pytest.mark.parametrize("pipeline", ["canonicalize", "cse"])
def test_passes_ask_each_op_for_its_effects(pipeline):
    dialect = dialect_with(lambda op: {"write"} if "loud" in op.attributes else {"read"}, [ml.traits.Pure])
    text = 'func.func @f() { %a = "d.op"() : () -> i8  %b = "d.op"() {loud} : () -> i8  return }'
    module = ml.parse(text, dialects=[dialect])
    module.run_passes(pipeline)
    assert ["loud" in op.attributes for op in module.walk("d.op")] == [True]


@pytest.mark.parametrize(("effects", "parent"), [(set(), "func.func"), ({"read"}, "scf.for")])
def test_hoisting_asks_too(effects, parent):
    text = 'func.func @f(%n: index) { scf.for %i = %n to %n step %n { %a = "d.op"() : () -> i8 }  return }'
    module = ml.parse(text, dialects=[dialect_with(lambda op: effects, [ml.traits.Pure])])
    module.run_passes("loop-invariant-code-motion")
    assert next(module.walk("d.op")).parent.name == parent


def test_an_attached_implementation_counts_in_its_context_only():
    text = "func.func @f(%x: i8) { %unused = arith.addi %x, %x : i8  return }"
    attached, plain = ml.parse(text, context=ml.Context()), ml.parse(text)
    next(attached.walk("arith.addi")).info.attach_interface(MemoryEffectOpInterface, answering(lambda op: {"write"}))
    for module in (attached, plain):
        module.run_passes("canonicalize,cse")
    assert (count(attached, "arith.addi"), count(plain, "arith.addi")) == (1, 0)


@pytest.mark.parametrize(
    ("answer", "error"),
    [(lambda op: 1 / 0, ZeroDivisionError), (lambda op: {"wirte"}, ml.ArgumentError), (lambda op: None, TypeError)],
)
def test_a_faulty_implementation_erases_nothing(answer, error):
    module = ml.parse('func.func @f() { %a = "d.op"() : () -> i8  return }', dialects=[dialect_with(answer)])
    with pytest.raises(error):
        module.run_passes("cse")
    assert count(module, "d.op") == 1


def test_the_ops_in_its_regions_count_too():
    dialect = ml.Dialect("d")
    traits, interfaces = [ml.traits.NoTerminator], [answering(lambda op: {"read"})]
    dialect.register_op(ml.OpDefinition("scope", dialect, traits=traits, interfaces=interfaces))
    text = 'func.func @f(%x: i8) { "d.scope"() ({ vector.print %x : i8 }) : () -> ()  return }'
    module = ml.parse(text, dialects=[dialect])
    module.run_passes("canonicalize,cse")
    assert count(module, "vector.print") == 1


def test_an_implementation_that_says_nothing_may_do_anything():
    dialect = ml.Dialect("d")
    dialect.register_op(ml.OpDefinition("op", dialect, interfaces=[MemoryEffectOpInterface]))
    module = ml.parse('func.func @f() { "d.op"() : () -> ()  return }', dialects=[dialect])
    module.run_passes("canonicalize")
    assert MemoryEffectOpInterface(next(module.walk("d.op"))).effects == {"read", "write", "allocate", "free"}


def test_linalg_states_its_effects_for_each_operand():
    module = ml.parse("""func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %t: tensor<2x2xf32>) {
      linalg.copy ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>)
      linalg.matmul ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%b : memref<2x2xf32>)
      %r = linalg.copy ins(%t : tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) -> tensor<2x2xf32>
      return
    }""")
    block = module.symbols["f"].regions[0].blocks[0]
    a, b, _ = block.arguments
    copy, matmul, on_tensors = map(MemoryEffectOpInterface, list(block.operations)[:3])
    assert (copy.effects_on(a), copy.effects_on(b)) == ({"read"}, {"write"})
    assert (matmul.effects_on(a), matmul.effects_on(b)) == ({"read"}, {"read", "write"})
    assert on_tensors.effects == set()


PROGRAM = """
func.func private @g(%x: i8) -> i8 { %y = arith.muli %x, %x : i8  return %y : i8 }
func.func @f(%x: i8) -> i8 { %y = call @g(%x) : (i8) -> i8  return %y : i8 }
"""


@pytest.mark.parametrize("raises", [False, True])
@pytest.mark.parametrize("pipeline", ["drop-return", "inline{default-pipeline=drop-return}"])
def test_a_pass_that_leaves_invalid_ir_is_undone(pipeline, raises):
    @ml.register_pass("drop-return")
    def drop_return(op):
        for terminator in list(op.walk("func.return")):
            terminator.erase()
        if raises:
            raise ml.ArgumentError("gave up")

    module = ml.parse(PROGRAM)
    before = str(module)
    with pytest.raises(ml.Error):
        module.run_passes(pipeline)
    assert str(module) == before


def test_inlining_stops_before_a_module_outgrows_memory():
    def doubling(i):
        call = f"call @f{i}(%x) : (i8) -> ()"
        return f"func.func @f{i + 1}(%x: i8) {{ {call}  {call}  return }}\n"

    module = ml.parse("func.func @f0(%x: i8) { vector.print %x : i8  return }\n" + "".join(map(doubling, range(60))))
    module.run_passes("inline{default-pipeline=}", verify=False)
    assert count(module, "func.call") > 0
