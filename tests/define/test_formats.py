"""Declarative assembly formats: what they read and print, and which are refused."""

from collections.abc import Sequence
from enum import Enum, Flag

import pytest

import mlirite as ml
from mlirite import traits


class Mode(Enum):
    fast = 0
    exact = 1


class Access(Flag):
    none = 0
    read = 1
    write = 2


X, XS, MAYBE, OUT = {"x": ml.Operand}, {"xs": ml.VariadicOperand}, {"y": ml.OptionalOperand}, {"out": ml.Result}
FLAG = (bool, ml.prop(ml.UnitAttr))


def op(syntax, fields, *op_traits):
    dialect = ml.Dialect("t")
    dialect.register_op(ml.OpDefinition("x", dialect, fields=fields, syntax=syntax, traits=op_traits))
    return dialect


def parametric(syntax, fields):
    dialect = ml.Dialect("t")
    dialect.register_type(ml.TypeDefinition("x", dialect, fields=fields, syntax=syntax))
    return dialect


def printed(dialect, text):
    """The op's text after a trip through generic form, in a function with `%arg0: i32` and `%arg1: f32`."""
    source = f'func.func @f(%arg0: i32, %arg1: f32) {{\n{text}\n"u.end"() : () -> ()\n}}'
    generic = ml.parse(source, dialects=[dialect]).to_text(generic=True)
    return " ".join(line.strip() for line in str(ml.parse(generic, dialects=[dialect])).splitlines()[2:-3])


@pytest.mark.parametrize(
    ("syntax", "fields", "op_traits", "texts"),
    [
        ("$x attr-dict `:` type($x) `->` type($out)", X | OUT, [], ["%0 = t.x %arg0 {a} : i32 -> f32"]),
        ("$x attr-dict `:` type($out)", X | OUT, [traits.SameOperandsAndResultType], ["%0 = t.x %arg1 : f32"]),
        ("$x attr-dict", {"x": (ml.Operand, ml.operand(ml.i32))}, [], ["t.x %arg0"]),
        (
            "`(` operands `)` attr-dict `:` functional-type(operands, results)",
            XS | {"outs": ml.VariadicResult},
            [],
            ["t.x() : () -> ()", "%0:2 = t.x(%arg0, %arg1) : (i32, f32) -> (i1, i1)"],
        ),
        (
            "`[` $xs `]` (`else` $y^ `:` type($y))? attr-dict (`of` type($xs)^)?",
            XS | MAYBE,
            [traits.AttrSizedOperandSegments],
            ["t.x[]", "t.x[%arg0, %arg0] else %arg1 : f32 of i32, i32"],
        ),
        ("(`by` $k^):(`once`)? attr-dict", {"k": (int, 1)}, [], ["t.x by 2", "t.x once"]),
        ("(`off`):(`on` $flag^)? attr-dict", {"flag": FLAG}, [], ["t.x off", "t.x on"]),
        ("(`inbounds` $flag^)? attr-dict", {"flag": FLAG}, [], ["t.x", "t.x inbounds"]),
        (
            "oilist(`a` $a | `b` `(` $b `)`) attr-dict",
            {"a": FLAG, "b": str | None},
            [],
            ["t.x", "t.x a", 't.x a b("s")'],
        ),
        ("$mode $access attr-dict", {"mode": Mode, "access": Access}, [], ["t.x fast read", 't.x exact "read|write"']),
        ("$sym_name `` `=` `` $sizes attr-dict", {"sym_name": str, "sizes": Sequence[int]}, [], ["t.x @f=[1, 2]"]),
        ("prop-dict attr-dict", {"k": (int, 1)}, [], ["t.x", "t.x <{k = 2 : i64}> {a}"]),
        ("attr-dict", {"k": (int, 1)}, [], ["t.x", "t.x {a, k = 2 : i64}"]),
        (
            "$body (`else` $other^)? attr-dict-with-keyword",
            {"body": ml.Region, "other": ml.Region},
            [traits.NoTerminator],
            ["t.x { }", 't.x { } else { "u.v"() : () -> () } attributes {a}'],
        ),
    ],
)
def test_op_formats_round_trip(syntax, fields, op_traits, texts):
    dialect = op(syntax, fields, *op_traits)
    assert [printed(dialect, text) for text in texts] == texts


def test_clauses_come_in_any_order_but_once():
    dialect = op("oilist(`a` $a | `b` $b) attr-dict", {"a": int | None, "b": int | None})
    assert printed(dialect, "t.x b 2 a 1") == "t.x a 1 b 2"
    with pytest.raises(ml.ParseError, match=r"2:9: error: .*`a` clause can appear at most once"):
        printed(dialect, "t.x a 1 a 2")


def test_an_op_that_does_not_fit_its_format_is_printed_generically():
    module = ml.parse('"t.x"() : () -> ()', dialects=[op("$x attr-dict `:` type($x)", X)], verify=False)
    assert '"t.x"() : () -> ()' in module.to_text(verify=False)


@pytest.mark.parametrize(
    ("syntax", "fields", "message"),
    [
        ("attr-dict", X, "$x is missing"),
        ("$x attr-dict", X, "type($x) is missing"),
        ("attr-dict", OUT, "type($out) is missing"),
        ("attr-dict", {"body": ml.Region}, "$body is missing"),
        ("", {}, "attr-dict is missing"),
        ("$x operands attr-dict `:` type($x)", X, "operands is given twice"),
        ("$z attr-dict", {}, "$z, which is not a field"),
        ("$out attr-dict", OUT, "$out is a result"),
        ("to attr-dict", {}, "a keyword needs backquotes"),
        ("`a b` attr-dict", {}, "neither one keyword nor one punctuation mark"),
        ("(`a` attr-dict", {}, "expected ')' at the end"),
        ("(`a` $k)? attr-dict", {"k": int | None}, "has no anchor"),
        ("($x^)? attr-dict `:` type($x)", X, "$x is always present"),
        ("$xs `,` $k attr-dict `:` type($xs)", XS | {"k": int}, "the list $xs would take the `,`"),
        ("$y $x attr-dict `:` type(operands)", MAYBE | X, "$y may be empty"),
        ("$a attr-dict `:` type($out)", {"a": ml.Attribute} | OUT, "$a would take the `:`"),
        ("attr-dict $body", {"body": ml.Region}, "use attr-dict-with-keyword"),
        ("(`a` $a^)? (`a` $b^)? attr-dict", {"a": int | None, "b": int | None}, "`a` may start"),
        ("oilist(`a` $a | `a` $b) attr-dict", {"a": int | None, "b": int | None}, "`a` may start"),
        ("$a $b attr-dict", {"a": int | None, "b": int}, "$a may be absent, and would then take $b"),
        ("(`a` $a^)? attr-dict", {"a": int}, "$a is always present"),
    ],
)
def test_mistakes_in_op_formats(syntax, fields, message):
    with pytest.raises(ml.DefinitionError) as caught:
        op(syntax, fields)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("syntax", "fields", "texts"),
    [
        (None, {}, ["!t.x"]),
        (None, {"a": ml.Type, "b": (int, 1)}, ["!t.x<i32>", "!t.x<i32, 2>"]),
        ("`<` $a `*` $b `>`", {"a": ml.Type, "b": ml.Type}, ["!t.x<i32 * f32>"]),
        ("`<` struct(params) `>`", {"a": int, "b": str | None}, ["!t.x<a = 1>", '!t.x<a = 1, b = "s">']),
        ("(`<` $mode^ `>`)?", {"mode": (Mode, Mode.fast)}, ["!t.x", "!t.x<exact>"]),
        ("`<` $access `>`", {"access": Access}, ["!t.x<none>", "!t.x<read|write>"]),
        ("`<` $items `>`", {"items": Sequence[ml.Type]}, ["!t.x<>", "!t.x<i1, i2>"]),
        ("$size", {"size": int}, ["!t<x 4>"]),
    ],
)
def test_type_formats_round_trip(syntax, fields, texts):
    dialect = parametric(syntax, fields)
    assert [str(ml.parse_type(text, dialects=[dialect])) for text in texts] == texts


def test_struct_takes_any_order_and_names_what_is_wrong():
    dialects = [parametric("`<` struct(params) `>`", {"a": int, "b": int})]
    assert str(ml.parse_type("!t.x<b = 2, a = 1>", dialects=dialects)) == "!t.x<a = 1, b = 2>"
    for text, message in (("a = 1", "missing required parameter: b"), ("a = 1, a = 2", "duplicate or unknown")):
        with pytest.raises(ml.ParseError, match=message):
            ml.parse_type(f"!t.x<{text}>", dialects=dialects)


@pytest.mark.parametrize(
    ("syntax", "fields", "message"),
    [
        ("`<` $a `>`", {"a": int, "b": int}, "$b is missing"),
        ("`<` $a params `>`", {"a": int}, "$a is given twice"),
        ("`<` $z `>`", {}, "$z, which is not a field"),
        ("(`<` $a^ `>`)?", {"a": int}, "$a is always present"),
        ("`<` params `>`", {"a": int | None, "b": int}, "$a may be absent from params"),
        ("`<` $a `:` $b `>`", {"a": ml.Attribute, "b": ml.Type}, "$a would take the `:`"),
        ("`<` (`,` $a^)? (`,` $b^)? `>`", {"a": int | None, "b": int | None}, "`,` may start"),
        ("`<` $a $b `>`", {"a": int | None, "b": int}, "$a may be absent, and would then take $b"),
    ],
)
def test_mistakes_in_type_formats(syntax, fields, message):
    with pytest.raises(ml.DefinitionError) as caught:
        parametric(syntax, fields)
    assert message in str(caught.value)


def test_a_native_property_is_not_taken_for_a_longer_name_in_the_format():
    dialect = ml.Dialect("prefixed")

    @dialect.op("set", syntax="$flags_more attr-dict")
    class SetOp(ml.Operation):
        flags: int = ml.prop(ml.i32, default=0, encoding="i32")
        flags_more: int = ml.prop(ml.i32)

    (op,) = ml.parse("prefixed.set 1 {flags = 3 : i32}", dialects=[dialect]).walk("prefixed.set")
    assert (op.flags, op.flags_more, len(op.attributes)) == (3, 1, 0)
