"""Loading spares the ops that repeat an earlier one, and must still give exactly the errors of a full verification."""

import pytest

import mlirite as ml

# Enough equal ops that both readers have started to recognize repeats.
RUN = "".join(f"%r{i} = arith.addi %a, %a : i32\n" for i in range(600))
REPEAT = "arith.addi %a, %late : i32"
LATE = "%late = arith.addi %a, %a : i32"

FAULTS = {
    "a value of a sibling block": f"cf.cond_br %c, ^x, ^y\n^x:\n{LATE}\ncf.br ^y\n^y:\n%b = {REPEAT}",
    "an argument of a sibling block": f"cf.cond_br %c, ^x(%a : i32), ^y\n^x(%late: i32):\ncf.br ^y\n^y:\n%b = {REPEAT}",
    "a sibling block's value in a region": f"cf.cond_br %c, ^x, ^y\n^x:\n{LATE}\ncf.br ^y\n^y:\n"
    f"scf.if %c {{\n%b = {REPEAT}\n}}",
    "a later value": f"%b = {REPEAT}\n{LATE}",
    "its own result": f"%late = {REPEAT}",
    "the result of the op around it": f"%late = scf.execute_region -> i32 {{\n%b = {REPEAT}\nscf.yield %b : i32\n}}",
    "a value outside its function": f"{LATE}\nbuiltin.module {{\n}}\n"
    '"builtin.module"() ({\n%b = arith.addi %late, %late : i32\n}) : () -> ()',
    "another operand type": '%b = "arith.addi"(%a, %c) : (i32, i1) -> i32',
    "another result type": '%b = "arith.addi"(%a, %a) : (i32, i32) -> i64',
    "a missing operand": '%b = "arith.addi"(%a) : (i32) -> i32',
    "a terminator that is not last": "func.return loc(unknown)\n%b = arith.addi %a, %a : i32",
    "a call of nothing": "func.call @f0(%a, %c) : (i32, i1) -> ()\n"
    '"builtin.module"() ({\n%p = arith.constant 0 : i32\n%q = arith.constant true\n'
    "func.call @f0(%p, %q) : (i32, i1) -> ()\n}) : () -> ()",
}


def functions(ending, count=3):
    return "".join(f"func.func @f{i}(%a: i32, %c: i1) {{\n{RUN}{ending}\nfunc.return\n}}\n" for i in range(count))


def complaints(action):
    with pytest.raises(ml.VerifyError) as caught:
        action()
    return [(it.message, it.line) for it in caught.value.diagnostics]


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("as_bytecode", [False, True])
def test_an_op_that_looks_like_a_repeat_but_has(fault, as_bytecode):
    source = functions(FAULTS[fault])
    if as_bytecode:
        source = ml.parse(source, verify=False).to_bytecode(verify=False)
    expected = complaints(ml.parse(source, verify=False).verify)
    assert len(expected) == 3
    assert complaints(lambda: ml.parse(source)) == expected


def test_an_edit_of_a_repeat_is_noticed():
    module = ml.parse(functions("", 1))
    block = module.symbols["f0"].regions[0].blocks[0]
    block.operations[-2].operands[0] = block.arguments[1]
    with pytest.raises(ml.VerifyError, match="same type"):
        module.verify()


def test_a_lazy_op_is_verified_with_its_body():
    module = ml.parse(functions("", 2))
    module.symbols["f1"].properties["sym_visibility"] = "secret"
    lazy = ml.parse(module.to_bytecode(verify=False), lazy=True)
    assert len(lazy.symbols["f0"].regions[0].blocks[0].operations) == 601
    with pytest.raises(ml.VerifyError, match="visibility"):
        lazy.symbols["f1"].regions[0]
