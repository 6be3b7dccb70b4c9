"""A large file gives the same module, or the same error, on several threads as on one."""

import pytest

import mlirite as ml

FUNCTIONS = 100
PADDING = " // " + "." * 80


def function(index, extra=""):
    body = "".join(f"  %v{i + 1} = arith.addi %v{i}, %v0 : i32{PADDING}\n" for i in range(100))
    return f"func.func @f{index}(%v0: i32) {{\n{body}{extra}  return loc(#late)\n}}\n"


def program(changed=None, extra="", between=""):
    """Function number `changed` ends with `extra`, and `between` follows it."""
    functions = (function(i, extra) + between if i == changed else function(i) for i in range(FUNCTIONS))
    return "".join(functions) + '#late = loc("late":1:2)\n'


PROGRAMS = {
    "plain": program(),
    "in a module": "module {\n" + program().replace("#late =", "}\n#late ="),
    "syntax error": program(80, "  arith.addi oops\n"),
    "undefined value": program(80, '  "a.use"(%nothing) : (i1) -> ()\n'),
    "alias between functions": program(70, between='#x = 1\n"a.b"() {x = #x} : () -> ()\n'),
    "value between functions": program(70, between='%v7 = "a.b"() : () -> i1\n'),
    "distinct attributes": program().replace("  return", '  "a.b"() {x = distinct[0]<>} : () -> ()\n  return'),
    "resource": program(80, '  "a.b"() {x = dense_resource<r> : tensor<1xi8>} : () -> ()\n')
    + '{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}',
    "false cuts": program(60, between="module {\n" + "".join(map(function, range(35))) + "}\n"),
}


@pytest.mark.parametrize("text", PROGRAMS.values(), ids=PROGRAMS)
def test_threads_change_nothing(text, monkeypatch):
    def outcome(threads):
        monkeypatch.setenv("MLIRITE_THREADS", str(threads))
        try:
            return ml.parse(text, verify=False).to_text(debug_info=True, local_scope=True, verify=False)
        except ml.ParseError as error:
            return str(error)

    assert outcome(3) == outcome(1)
