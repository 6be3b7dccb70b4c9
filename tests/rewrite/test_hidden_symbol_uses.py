"""References to symbols where they are easy to miss: in unknown text, in types, in VHLO, in undecodable bytecode."""

import pytest

import mlirite as ml
from mlirite import artifacts

USERS = {
    "an unknown attribute": "func.func @f() attributes {far.hook = #far.callback<to = @g, 1>} { return }",
    "a quoted name": 'func.func @f() attributes {far.hook = #far.callback<@"g">} { return }',
    "an unknown type in a signature": "func.func @f(%x: !far.pointer<@g>) { return }",
    "a result's type": 'func.func @f() { %x = "far.make"() : () -> tensor<2xf32, #far.layout<@g>>  return }',
    "an argument's type": 'func.func @f() { "far.with"() ({ ^bb0(%x: !far.pointer<@g>): }) : () -> ()  return }',
}
CALLEE = "func.func private @g(%x: i32) -> i32 { %y = arith.addi %x, %x : i32  return %y : i32 }\n"
CALLER = "func.func @main() -> i32 { %c = arith.constant 3 : i32  %y = call @g(%c) : (i32) -> i32  return %y : i32 }\n"


@pytest.mark.parametrize("user", USERS.values(), ids=USERS)
def test_every_pass_and_tool_sees_the_reference(user):
    module = ml.parse(CALLEE + CALLER + user)
    module.run_passes("sccp,inline,symbol-dce")
    assert "arith.addi %arg0, %arg0" in str(module.symbols["g"])
    assert ml.symbol_users(module.symbols["g"])
    assert "g" in ml.extract(module, "f").symbols
    ml.rename_symbol(module.symbols["g"], "new name")
    text = str(ml.parse(str(module)))
    assert text.count('@"new name"') == 2
    assert "@g" not in text


def test_a_nested_reference_in_text_is_renamed_in_part():
    module = ml.parse("""module @m { func.func private @g() }
      func.func private @g()
      func.func private @f() attributes {far.hook = #far.callbacks<@m::@g, @g, @gg>}""")
    ml.rename_symbol(module.symbols["m"].symbols["g"], "h")
    assert "#far.callbacks<@m::@h, @g, @gg>" in str(module)


def test_a_reference_that_may_mean_another_symbol_is_not_renamed():
    module = ml.parse("""func.func private @g()
      "far.library"() ({ "far.function"() {sym_name = "g", calls = @g} : () -> () }) : () -> ()""")
    with pytest.raises(ml.ArgumentError, match="may mean another symbol"):
        ml.rename_symbol(module.symbols["g"], "h")


def test_undecodable_properties_may_refer_to_any_symbol(mlir_opt):
    user = 'func.func @f(%x: i32) { %y = "test.conversion_call_op"(%x) <{callee = @g}> : (i32) -> i32  return }'
    module = ml.parse(mlir_opt(CALLEE + CALLER + user, "--emit-bytecode"))
    module.run_passes("sccp,inline,symbol-dce")
    assert "arith.addi %arg0, %arg0" in str(module.symbols["g"])
    assert [op.name for op in ml.symbol_users(module.symbols["g"])] == ["test.conversion_call_op"]
    with pytest.raises(ml.ArgumentError, match="unknown encoding"):
        ml.rename_symbol(module.symbols["g"], "h")


def test_vhlo_names_its_callees_in_strings():
    source = ml.parse("func.func private @g() { return }\nfunc.func @main() { call @g() : () -> ()  return }")
    module = ml.parse(artifacts.to_bytes(source, "1.0.0"))
    assert [op.name for op in ml.symbol_users(module.symbols["g"])] == ["vhlo.call_v1"]
    ml.rename_symbol(module.symbols["g"], "h")
    assert str(module).count('#vhlo.string_v1<"h">') == 2
    assert list(ml.extract(module, "main").symbols) == ["h", "main"]


def test_users_follow_edits():
    module = ml.parse(CALLEE + CALLER + "func.func private @other()")
    g, other = module.symbols["g"], module.symbols["other"]
    (call,) = ml.symbol_users(g)
    copy = ml.Builder.at_end(module.body).clone(module.symbols["main"])
    other.attributes["far.hook"] = ml.SymbolRefAttr("g")
    assert ml.symbol_users(g) == [call, next(copy.walk("func.call")), other]
    copy.erase()
    del other.attributes["far.hook"]
    assert ml.symbol_users(g) == [call]
    module.run_passes("inline{default-pipeline=}")
    assert "g" not in module.symbols
    assert ml.symbol_users(other) == []
