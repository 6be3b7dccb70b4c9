"""Assigning to the fields of an op changes the IR, or raises."""

import copy

import pytest

import mlirite as ml

geo = ml.Dialect("geo")


@geo.op("mix")
class MixOp(ml.Operation):
    items: ml.VariadicOperand
    mask: ml.OptionalOperand
    last: ml.Operand


@geo.op("zip", traits=[ml.traits.SameVariadicOperandSize])
class ZipOp(ml.Operation):
    left: ml.VariadicOperand
    right: ml.VariadicOperand


SOURCE = """
func.func @f(%a: i32, %b: i32) {
  "geo.mix"(%a, %a) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  "geo.zip"(%a, %a) : (i32, i32) -> ()
  cf.switch %a : i32, [default: ^end(%a : i32), 1: ^end(%a : i32)]
^end(%c: i32):
  return
}"""


@pytest.fixture
def block():
    return ml.parse(SOURCE, dialects=[geo]).symbols["f"].regions[0].blocks[0]


def test_groups_grow_and_shrink(block):
    (a, b), mix = block.arguments, block.operations[0]
    mix.items += [b]
    mix.mask = a
    mix.last = b
    assert (mix.items, mix.mask, mix.last, mix.operands) == ([a, b], a, b, [a, b, a, b])
    block.parent.verify()
    mix.items, mix.mask = (), None
    assert (mix.items, mix.mask, mix.operands) == ([], None, [b])
    block.parent.verify()


def test_a_refused_assignment_changes_nothing(block):
    (a, b), (mix, pairs, switch), before = block.arguments, block.operations, str(block.parent)
    for op, field, value, error in [
        (pairs, "left", [a, b], ml.ArgumentError),
        (switch, "caseOperands", [], ml.ArgumentError),
        (mix, "items", [a, 1], TypeError),
        (mix, "mask", [a, b], TypeError),
        (mix, "last", None, TypeError),
        (mix, "itmes", [a], AttributeError),
        (mix, "erase", True, AttributeError),
        (switch, "typo", 1, AttributeError),
    ]:
        with pytest.raises(error):
            setattr(op, field, value)
    assert str(block.parent) == before
    pairs.left = switch.caseOperands = [b]
    assert (pairs.operands, switch.operands) == ([b, a], [a, a, b])


def test_the_list_of_a_field_is_not_changed_in_place(block):
    (a, b), mix = block.arguments, block.operations[0]
    with pytest.raises(TypeError, match="assign to the field"):
        mix.items.append(b)
    with pytest.raises(TypeError, match="assign to the field"):
        mix.items[0] = b
    own = copy.copy(mix.items)
    own.append(b)
    assert (own, mix.items) == ([a, b], [a])
