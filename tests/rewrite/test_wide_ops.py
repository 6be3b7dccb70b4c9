"""Rewrites that treat wide ops and long runs all at once give what small ones do."""

import random

import pytest

import mlirite as ml


def returned(text, arguments, *pipelines):
    """What `@f` returns for constant arguments, after the pipelines ran on it for any."""
    module = ml.parse(text)
    for pipeline in pipelines:
        module.run_passes(pipeline)
    entry = module.symbols["f"].regions[0].blocks[0]
    for argument, value in zip(entry.arguments, arguments, strict=True):
        constant = ml.Builder.at_start(entry).create("arith.constant", ml.IntegerAttr(value, argument.type))
        argument.replace_all_uses_with(constant.result)
    module.run_passes("canonicalize")
    (end,) = module.walk("func.return")
    return [it.defining_op.properties["value"].value for it in end.operands]


@pytest.mark.parametrize("top_down", ["true", "false"])
@pytest.mark.parametrize("seed", range(4))
def test_a_long_run_of_ifs_becomes_one(seed, top_down):
    dice, count = random.Random(seed), 150
    steps = [(dice.choice("cn"), dice.randrange(max(0, i - 3), i + 1)) for i in range(count)]
    body = "".join(
        f"""%v{i + 1} = scf.if %{condition} -> i8 {{ %a = arith.addi %v{i}, %v{other} : i8 scf.yield %a : i8 }}
        else {{ %a = arith.subi %v{other}, %one : i8 scf.yield %a : i8 }}"""
        for i, (condition, other) in enumerate(steps)
    )
    start = "%t = arith.constant true %one = arith.constant 1 : i8 %n = arith.xori %c, %t : i1"
    text = f"func.func @f(%c: i1, %v0: i8) -> (i8, i8) {{ {start} {body} return %v{count}, %v70 : i8, i8 }}"
    module = ml.parse(text)
    module.run_passes(pipeline := f"canonicalize{{top-down={top_down}}}")
    assert len(list(module.walk("scf.if"))) == 1
    for truth in (0, 1):
        values = [5]
        for condition, other in steps:
            values.append(values[-1] + values[other] if (condition == "c") == truth else values[other] - 1)
        assert [it % 256 for it in returned(text, [truth, 5], pipeline)] == [values[-1] % 256, values[70] % 256]


@pytest.mark.parametrize("level", ["normal", "aggressive"])
def test_each_case_of_a_wide_switch_keeps_its_values(level):
    def block(i):
        if i % 3 == 0:
            return f"^b{i}(%p{i}: i32, %q{i}: i32): cf.br ^e(%x, %c{i}, %q{i} : i32, i32, i32)"
        product = f"%m{i} = arith.muli %x, %c{i} : i32"
        return f"^b{i}(%p{i}: i32, %q{i}: i32): {product} cf.br ^e(%p{i}, %m{i}, %q{i} : i32, i32, i32)"

    count = 90
    constants = "".join(f"%c{i} = arith.constant {i + 100} : i32 " for i in range(count + 1))
    cases = "".join(f", {i}: ^b{i}(%x, %c{i + 1} : i32, i32)" for i in range(count))
    text = f"""func.func @f(%x: i32) -> (i32, i32) {{ {constants}
      cf.switch %x : i32, [default: ^e(%x, %x, %x : i32, i32, i32){cases}] {" ".join(map(block, range(count)))}
      ^e(%dead: i32, %r: i32, %s: i32): return %r, %s : i32, i32 }}"""
    for x in (0, 1, 44, 45, 89, 500):
        expected = [x, x] if x >= count else [(x + 100) * (x if x % 3 else 1), x + 101]
        assert returned(text, [x], f"canonicalize{{region-simplify={level}}}") == expected


def test_branches_skip_a_long_chain_of_blocks_with_their_values():
    cases = "".join(f", {i}: ^b{i}(%x, %y : i32, i32)" for i in range(50))
    chain = "".join(f"^b{i}(%p{i}: i32, %q{i}: i32): cf.br ^b{i + 1}(%q{i}, %p{i} : i32, i32) " for i in range(50))
    text = f"""func.func @f(%x: i32, %y: i32) -> i32 {{ cf.switch %x : i32, [default: ^b0(%y, %y : i32, i32){cases}]
      {chain} ^b50(%r: i32, %s: i32): return %r : i32 }}"""
    assert [returned(text, [x, -1], "canonicalize")[0] for x in (0, 1, 2, 49, 70)] == [0, -1, 2, -1, -1]


@pytest.mark.parametrize("top_down", ["true", "false"])
@pytest.mark.parametrize("seed", range(3))
def test_a_long_chain_of_blocks_becomes_one(seed, top_down):
    blocks = [f'^b{i}: "a.b"() {{n = {i}}} : () -> () cf.br ^b{i + 1}' for i in range(300)]
    blocks = [blocks, blocks[::-1], random.Random(seed).sample(blocks, 300)][seed]
    module = ml.parse(f"func.func @f() {{ cf.br ^b0 {' '.join(blocks)} ^b300: return }}")
    module.run_passes(f"canonicalize{{top-down={top_down} max-iterations=1}}")
    assert len(module.symbols["f"].regions[0].blocks) == 1
    assert [op.attributes["n"].value for op in module.walk("a.b")] == list(range(300))


ELEMENTWISE = [
    *(
        (f"arith.{name} %a, %b : {{}}", ty, ty)
        for name in ("addi", "muli", "minsi")
        for ty in ("i5", "i16", "i24", "index")
    ),
    *(("arith.mulf %a, %b : {}", ty, ty) for ty in ("f8E4M3FN", "bf16", "tf32", "f32", "f64")),
    ("arith.cmpi slt, %a, %b : {}", "i32", "i1"),
    ("arith.extsi %a : {} to {}", "i8", "i64"),
    ("arith.extsi %a : {} to {}", "i8", "i128"),
    ("arith.sitofp %a : {} to {}", "i64", "f16"),
]


@pytest.mark.parametrize(("op", "operand", "result"), ELEMENTWISE)
@pytest.mark.parametrize("is_splat", [False, True])
def test_a_large_constant_folds_as_its_parts_do(op, operand, result, is_splat):
    def folded(left, right):
        given, ty = (f"tensor<{len(left)}x{it}>" for it in (operand, result))
        module = ml.parse(f"""func.func @f() -> {ty} {{ %a = arith.constant dense<{left}> : {given}
          %b = arith.constant dense<{right}> : {given}  %r = {op.format(given, ty)}  return %r : {ty} }}""")
        module.run_passes("canonicalize")
        return next(module.walk("func.return")).operands[0].defining_op.properties["value"].values

    dice, number = random.Random(0), int if operand.startswith("i") else float
    left, right = ([number(dice.randrange(-15, 16)) for _ in range(700)] for _ in range(2))
    right = [number(-3)] * 700 if is_splat else right
    assert folded(left, right) == [it for i in range(0, 700, 50) for it in folded(left[i : i + 50], right[i : i + 50])]
