"""What pass authors need: dominance, the users of symbols, and diagnostics."""

import threading

import pytest

import mlirite as ml

DIAMOND = """func.func @f(%c: i1) {
  %a = arith.constant 1 : i32
  cf.cond_br %c, ^left, ^right
^left:
  %b = scf.execute_region -> i32 { scf.yield %a : i32 }
  cf.br ^join
^right:
  cf.br ^join
^join:
  return
^unreachable:
  cf.br ^join
}"""


def test_dominance_of_blocks():
    entry, left, right, join, unreachable = ml.parse(DIAMOND).symbols["f"].regions[0].blocks
    info, inner = ml.DominanceInfo(), left.operations[0].regions[0].blocks[0]
    assert [info.dominates(it, join) for it in (entry, left, join, unreachable)] == [True, False, True, False]
    assert not info.properly_dominates(join, join)
    assert info.properly_dominates(left, inner)
    assert [info.immediate_dominator(it) for it in (entry, join, unreachable)] == [None, entry, None]
    assert [info.nearest_common_dominator(inner, it) for it in (right, left, inner)] == [entry, left, inner]
    assert [info.is_reachable(it) for it in (join, unreachable)] == [True, False]
    right.terminator.successors[0] = left
    assert info.dominates(left, join)


def test_dominance_of_ops_and_values():
    module, info = ml.parse(DIAMOND), ml.DominanceInfo()
    constant, region, end, last = (
        next(module.walk(it)) for it in ("arith.constant", "scf.execute_region", "scf.yield", "func.return")
    )
    assert [info.properly_dominates(it, end) for it in (constant, region, end, last)] == [True, True, False, False]
    assert [info.properly_dominates(it.result, end) for it in (constant, region)] == [True, False]
    assert (info.dominates(region.result, region), info.properly_dominates(region.result, region)) == (True, False)
    assert not info.dominates(region, last)
    with pytest.raises(ml.ArgumentError, match="another module"):
        info.dominates(constant, ml.parse(DIAMOND))
    with pytest.raises(TypeError, match="expected a Block"):
        info.dominates(constant.block, last)


SYMBOLS = """
func.func private @f()
func.func @g() {
  call @f() : () -> ()
  "test.refs"() {deep = [{x = @f}], inner = @m::@f, ty = tensor<1xi8, @f>} : () -> ()
  return
}
module @m {
  func.func @f() {
    call @f() : () -> ()
    return
  }
}"""


@pytest.mark.parametrize("lazy", [False, True])
def test_the_users_of_a_symbol(lazy, tmp_path):
    ml.parse(SYMBOLS).save(tmp_path / "m.mlirbc")
    module = ml.load(tmp_path / "m.mlirbc", lazy=lazy)
    outer, table = module.symbols["f"], module.symbols["m"]
    assert [op.name for op in ml.symbol_users(outer)] == ["func.call", "test.refs"]
    assert [op.name for op in ml.symbol_users(table.symbols["f"])] == ["test.refs", "func.call"]
    assert [op.name for op in ml.symbol_users(table)] == ["test.refs"]
    found = {ml.lookup_symbol(user, reference) for user, reference in ml.symbol_uses(module.symbols["g"])}
    assert found == {outer, table.symbols["f"]}
    assert (ml.lookup_symbol(outer, "g"), ml.lookup_symbol(outer, "h")) == (module.symbols["g"], None)


def test_renaming_follows_scopes():
    module = ml.parse(SYMBOLS)
    ml.rename_symbol(module.symbols["f"], "outer")
    ml.rename_symbol(module.symbols["m"].symbols["f"], "g")
    ml.rename_symbol(module.symbols["m"], "nést")
    module.verify()
    assert '{deep = [{x = @outer}], inner = @"n\\C3\\A9st"::@g, ty = tensor<1xi8, @outer>}' in str(module)
    assert [op.properties["callee"].value for op in module.walk("func.call")] == ["outer", "g"]


@pytest.mark.parametrize(("name", "message"), [("g", "the name is taken"), ("", "cannot be empty")])
def test_a_bad_name_changes_nothing(name, message):
    module = ml.parse(SYMBOLS)
    with pytest.raises(ml.ArgumentError, match=message):
        ml.rename_symbol(module.symbols["f"], name)
    assert str(module) == str(ml.parse(SYMBOLS))


@pytest.fixture
def ops():
    return list(ml.parse('"test.a"() : () -> ()\n"test.b"() : () -> ()', name="in.mlir").body.operations)


def test_without_a_handler_errors_raise_and_the_rest_is_printed(ops, capsys):
    ops[0].emit_remark("fine", notes=["really", (ops[1], "see"), (ml.FileLineColLoc("x.py", 3, 4), "from")])
    headings = [line for line in capsys.readouterr().err.splitlines() if ": " in line[:14] and "test" not in line]
    assert headings == [
        "in.mlir:1:1: remark: fine",
        "in.mlir:1:1: note: really",
        "in.mlir:2:1: note: see",
        "x.py:3:4: note: from",
    ]
    with pytest.raises(ml.VerifyError, match=r"in\.mlir:2:1: error: bad"):
        ops[1].emit_error("bad")


def test_handlers_nest_and_pass_on(ops):
    with ml.DiagnosticHandler() as outer, ml.DiagnosticHandler(lambda it: it.severity == "warning") as inner:
        warning, error = ops[0].emit_warning("hm"), ops[1].emit_error("bad")
    assert (inner.diagnostics, outer.diagnostics) == ([warning], [error])
    assert (error.line, error.source_line) == (2, '"test.b"() : () -> ()')


def test_a_handler_hears_only_its_own_thread(ops, capsys):
    with ml.DiagnosticHandler() as handler:
        (thread := threading.Thread(target=ops[0].emit_warning, args=["elsewhere"])).start()
        thread.join()
    assert handler.diagnostics == []
    assert "elsewhere" in capsys.readouterr().err


def test_a_pass_reports_all_its_errors_when_it_ends(ops):
    with pytest.raises(ml.RewriteError) as caught:
        ops[0].parent.run_passes(lambda module: [op.emit_error("bad") for op in ops])
    assert [it.line for it in caught.value.diagnostics] == [1, 2]
