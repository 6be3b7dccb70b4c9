"""What is remembered between calls follows every kind of edit."""

import itertools
import random

import pytest

import mlirite as ml
from mlirite.dialects import arith, cf, func


@pytest.mark.parametrize("seed", range(6))
def test_the_order_of_ops_follows_insertions(seed):
    dice = random.Random(seed)
    body = "".join(f"%v{i} = arith.addi %x, %x : i32 " for i in range(300))
    block = ml.parse(f"func.func @f(%x: i32) {{ {body} return }}").symbols["f"].regions[0].blocks[0]
    x, anchor = block.arguments[0], block.operations[seed * 50]
    for _ in range(1500):
        place = ml.Builder.before if seed % 2 else ml.Builder.after
        new = place(anchor).create(arith.AddIOp, x, x)
        assert new.is_before(anchor) == bool(seed % 2)
        assert new.is_before(new.next_op)
        anchor = new if dice.random() < seed / 5 else anchor
    assert all(a.is_before(b) and not b.is_before(a) for a, b in itertools.pairwise(block.operations))


@pytest.mark.parametrize("seed", range(10))
def test_symbols_follow_edits(seed):
    dice, module = random.Random(seed), ml.parse("func.func private @a() func.func @b() { return }")
    for number in range(150):
        op, name = dice.choice([*module.body.operations, None]), f"f{number}"
        match dice.randrange(6) if op is not None else 0:
            case 0 | 1:
                ml.Builder.at_end(module.body).create(
                    func.FuncOp, name, ml.FunctionType([], []), sym_visibility="private"
                )
            case 2:
                op.erase() if number % 2 else op.detach()
            case 3:
                op.properties["sym_name"] = name
            case 4:
                ml.rename_symbol(op, name)
            case _:
                module.run_passes("symbol-dce" if number % 5 == 0 else "canonicalize")
        expected = {it.properties["sym_name"].value: it for it in module.body.operations}
        assert len(module.symbols) == len(expected)
        assert {it: module.symbols[it] for it in expected} == expected
        assert (name in module.symbols) == (name in expected)


@pytest.mark.parametrize("seed", range(10))
def test_dominance_follows_edits(seed):
    dice = random.Random(seed)
    body = "".join(f"^b{i}: cf.cond_br %c, ^b{i + 1}, ^b{dice.randrange(7)} " for i in range(6))
    module = ml.parse(f"func.func @f(%c: i1) {{ cf.br ^b0 {body} ^b6: return }}")
    region, kept = module.symbols["f"].regions[0], ml.DominanceInfo()

    def check():
        assert [kept.immediate_dominator(it) for it in region.blocks] == [
            ml.DominanceInfo().immediate_dominator(it) for it in region.blocks
        ]

    def redirect_and_fail(op, rewriter):
        op.successors = [target] * len(op.successors)
        check()
        raise KeyError

    for _ in range(40):
        block, target = dice.choice(region.blocks), dice.choice(region.blocks[1:])
        match dice.randrange(5):
            case 0:
                block.terminator.successors = [target] * len(block.terminator.successors)
            case 1:
                block.terminator.erase()
                check()
                ml.Builder.at_end(block).create(cf.BranchOp, dest=target)
            case 2:
                dice.choice(region.blocks[1:]).replace_all_uses_with(target)
            case 3:
                tail = block.split_before(block.terminator)
                check()
                ml.Builder.at_end(block).create(cf.BranchOp, dest=tail)
            case _:
                with pytest.raises(KeyError):
                    ml.walk_and_apply_patterns(module, [ml.pattern("cf.br")(redirect_and_fail)], verify=False)
        check()


def test_the_names_of_values_follow_edits_and_options():
    module = ml.parse("func.func @f(%x: i32) { %a = arith.addi %x, %x : i32 %b = arith.muli %a, %x : i32 return }")
    first, second, _ = module.symbols["f"].regions[0].blocks[0].operations
    assert [str(second), str(second), str(second.result)] == ["%1 = arith.muli %0, %arg0 : i32"] * 2 + ["%1"]
    constant = ml.Builder.before(first).create(arith.ConstantOp, ml.IntegerAttr(1, ml.i32))
    assert str(second) == "%1 = arith.muli %0, %arg0 : i32"
    assert second.to_text(generic=True).startswith('%2 = "arith.muli"(%1, %arg0)')
    assert str(constant.result) == "%c1_i32"
    constant.properties["value"] = ml.IntegerAttr(2, ml.i32)
    assert str(constant.result) == "%c2_i32"
    second.attributes["a.a"] = 1
    assert str(second) == "%1 = arith.muli %0, %arg0 {a.a = 1 : i64} : i32"
    ml.Builder.before(first).create(arith.SubIOp, *first.operands)
    assert str(second.result) == "%2"
