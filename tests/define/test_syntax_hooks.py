"""Syntax that Python hooks read and write."""

import threading
from collections.abc import Sequence

import pytest

import mlirite as ml


def type_with(parser=None, printer=None):
    dialect = ml.Dialect("t")
    dialect.register_type(ml.TypeDefinition("x", dialect, parser=parser, printer=printer))
    return dialect


def op_with(parser, printer=lambda op, printer: None, **options):
    dialect = ml.Dialect("t")
    dialect.register_op(ml.OpDefinition("x", dialect, parser=parser, printer=printer, **options))
    return dialect


def read(text, parse):
    """What `parse` returns for `text`."""
    found = []

    def hook(parser):
        parser.expect("<")
        found.append(parse(parser))
        parser.expect(">")
        return []

    ml.parse_type(f"!t.x<{text}>", dialects=[type_with(hook)])
    return found[0]


def written(write):
    dialect = type_with(printer=lambda printer, _: (printer.write("<"), write(printer), printer.write(">")))
    return str(ml.parse_type("!t.x", dialects=[dialect])).removeprefix("!t.x<").removesuffix(">")


def lines(text):
    return [line.strip() for line in str(text).strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "parse", "expected"),
    [
        ("-7", ml.Parser.parse_integer, -7),
        ("2.5", ml.Parser.parse_float, 2.5),
        ('"caf\\C3\\A9"', ml.Parser.parse_string, "café"),
        ("word", ml.Parser.parse_keyword_or_string, "word"),
        ("b", lambda p: p.parse_keyword("a", "b"), "b"),
        ('@"a b"', ml.Parser.parse_symbol_name, "a b"),
        ("4x?xf32", lambda p: (p.parse_dimensions(), p.parse_type()), ([4, None], ml.f32)),
        ("i1, f32", ml.Parser.parse_types, [ml.i1, ml.f32]),
        ("", ml.Parser.parse_types, []),
        ("-> (i1, i8)", ml.Parser.parse_arrow_types, [ml.i1, ml.i8]),
        (": i8", ml.Parser.parse_colon_type, ml.i8),
        ("3", lambda p: p.parse_attribute(ml.i8), ml.IntegerAttr(3, ml.i8)),
        ("attributes {a}", lambda p: p.parse_optional_attr_dict(keyword=True), {"a": ml.UnitAttr()}),
        ("[1, 2]", lambda p: p.parse_list(p.parse_integer, "[]"), [1, 2]),
        ("()", lambda p: p.parse_list(p.parse_integer, "()"), []),
        ("() -> i1", lambda p: p.parse_instance(ml.FunctionType), ml.FunctionType([], [ml.i1])),
        ("-> x", lambda p: (p.at("-"), p.eat("->"), p.eat("y"), p.eat("x")), (False, True, False, True)),
    ],
)
def test_parser_reads(text, parse, expected):
    assert read(text, parse) == expected


@pytest.mark.parametrize("name", [name for name in dir(ml.Parser) if name.startswith("parse_optional_")])
def test_optional_methods_read_nothing_when_absent(name):
    assert not read("*", lambda parser: (getattr(parser, name)(), parser.expect("*"))[0])


@pytest.mark.parametrize(
    ("write", "expected"),
    [
        (lambda p: p.write(1, " ", True, " ", 0.5, " ", [ml.i1, ml.f32]), "1 true 5.000000e-01 i1, f32"),
        (lambda p: p.print_string('é"'), '"\\C3\\A9\\22"'),
        (lambda p: p.print_list(["a", "a b"], p.print_keyword_or_string), 'a, "a b"'),
        (lambda p: p.print_symbol_name("f"), "@f"),
        (lambda p: p.print_dimensions([2, None]), "2x?x"),
        (lambda p: p.print_attribute(ml.IntegerAttr(3, ml.i8), typed=False), "3"),
        (lambda p: p.print_arrow_types([ml.FunctionType([], [])]), " -> (() -> ())"),
        (lambda p: p.print_optional_arrow_types([]), ""),
        (lambda p: p.print_optional_attr_dict({"b": 1, "a": "x"}, elide=["b"]), ' {a = "x"}'),
        (lambda p: (p.indent(), p.newline(), p.dedent(), p.newline()), "\n  \n"),
        (lambda p: p.write("é"), "é"),
    ],
)
def test_printer_writes(write, expected):
    assert written(write) == expected


def test_parser_and_printer_can_be_assigned_and_cleared():
    dialect = ml.Dialect("t")
    pair = ml.TypeDefinition("pair", dialect)
    dialect.register_type(pair)
    value = pair.get(ml.i32, ml.f64)

    def parse(parser):
        parser.expect("<")
        types = [parser.parse_type(), parser.parse_colon_type()]
        parser.expect(">")
        return types

    pair.printer = lambda printer, params: printer.write("<", params[0], ":", params[1], ">")
    assert str(value) == "!t.pair<i32:f64>"
    pair.parser = parse
    assert ml.parse_type(str(value), dialects=[dialect]) == value
    pair.parser = pair.printer = None
    assert str(value) == "!t.pair<i32, f64>"


flow = ml.Dialect("flow")


@flow.op("yield", traits=[ml.traits.Terminator], syntax="attr-dict")
class YieldOp(ml.Operation):
    pass


@flow.op("loop", traits=[ml.traits.AttrSizedOperandSegments])
class LoopOp(ml.Operation):
    limit: ml.OptionalOperand
    initial: ml.VariadicOperand
    in_: int = ml.prop(ml.i32, default=1)
    out: ml.VariadicResult
    body: ml.Region

    @classmethod
    def parse(cls, parser):
        limit = parser.parse_optional_operand()
        step = parser.parse_integer() if parser.eat("in") else None
        assignments, types = parser.parse_assignments(), parser.parse_optional_arrow_types()
        initial = parser.resolve_all([operand for _, operand in assignments], types)
        for (argument, _), type in zip(assignments, types, strict=True):
            argument.type = type
        body = parser.parse_region([argument for argument, _ in assignments], terminator=YieldOp)
        return ml.OperationState(
            [limit and parser.resolve(limit, ml.index), initial],
            types,
            properties={"in_": step},
            attributes=parser.parse_optional_attr_dict(),
            regions=[body],
        )

    def print(self, printer):
        printer.write(*([" ", self.limit] if self.limit else []), " in ", self.in_, " (")
        pairs = zip(self.body.blocks[0].arguments, self.initial, strict=True)
        printer.print_list(pairs, lambda pair: printer.write(pair[0], " = ", pair[1]))
        printer.write(")")
        printer.print_optional_arrow_types(it.type for it in self.out)
        printer.write(" ")
        printer.print_region(self.body, entry_arguments=False, terminator=False)
        printer.print_optional_attr_dict(self, elide=["in"])


@flow.op("jump", traits=[ml.traits.Terminator])
class JumpOp(ml.Operation):
    values: ml.VariadicOperand
    target: ml.Block = ml.successor(operands="values")

    @classmethod
    def parse(cls, parser):
        target, values = parser.parse_successor_with_operands()
        return ml.OperationState(values, successors=[target])

    def print(self, printer):
        printer.write(" ")
        printer.print_successor_with_operands(self.target, self.values)


@flow.op("negate")
class NegateOp(ml.Operation):
    x: ml.Operand
    out: ml.Result = ml.same_type_as("x")

    @classmethod
    def parse(cls, parser):
        return ml.OperationState([parser.resolve(parser.parse_operand(), parser.parse_colon_type())])

    def print(self, printer):
        printer.write(" ", self.x, " : ", self.x.type)


FLOW = """
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: index, %arg1: f32) {
    flow.jump ^bb2(%arg1 : f32)
  ^bb1:  // pred: ^bb2
    %0 = flow.loop %arg0 in 2 (%arg2 = %2) -> f32 {
      %3 = flow.negate %arg2 : f32
      flow.loop in 1 () {
      }
    } {note = #map}
    return
  ^bb2(%1: f32):  // pred: ^bb0
    %2 = flow.negate %1 : f32
    flow.jump ^bb1
  }
}
"""


def test_ops_round_trip_through_their_hooks():
    module = ml.parse(FLOW, dialects=[flow])
    assert lines(module) == lines(FLOW)
    generic = module.to_text(generic=True)
    assert "<{in = 2 : i32, operandSegmentSizes = array<i32: 1, 1>}>" in generic
    assert lines(ml.parse(generic, dialects=[flow])) == lines(FLOW)


def test_a_hook_can_use_the_syntax_of_another_op():
    add = ml.Context().lookup_op("arith.addi")

    def parse(parser):
        state = add.parse(parser)
        return ml.OperationState(state.operands, state.result_types, attributes=state.properties)

    def write(op, printer):
        printer.write(" like ")
        printer.write(op.operands[0].owner)
        printer.write(" or ")
        last = op.parent.regions[0].blocks[0].operations[-1]
        last.info.print(last, printer)

    text = "func.func @f() { %0 = arith.constant 1 : i8  %1 = t.x %0, %0 overflow<nsw> : i8  return }"
    module = ml.parse(text, dialects=[op_with(parse, write)])
    assert "%0 = t.x like %c1_i8 = arith.constant 1 : i8 or return" in str(module)
    assert "overflowFlags = #arith.overflow<nsw>" in module.to_text(generic=True)


def test_directives_take_every_kind_of_argument():
    dialect = ml.Dialect("t")

    @dialect.op(
        "x",
        traits=[ml.traits.NoTerminator],
        syntax="$items custom<Rest>(ref($items), type($items), $count, $body, attr-dict) (custom<Tag>($tag)^)?",
    )
    class XOp(ml.Operation):
        items: ml.VariadicOperand
        count: int = ml.prop(ml.i8)
        tag: str | None
        body: ml.Region

        @staticmethod
        def parse_rest(parser, items):
            types = [parser.parse_colon_type()] * len(items)
            return types, len(items), parser.parse_region(), parser.parse_optional_attr_dict()

        @staticmethod
        def print_rest(printer, items, types, count, body, attributes):
            assert len(items) == count.value
            printer.write(": ", types[0], " ", body)
            printer.print_optional_attr_dict(attributes)

        @staticmethod
        def parse_tag(parser):
            return parser.parse_optional_symbol_name()

        @staticmethod
        def print_tag(printer, tag):
            printer.print_symbol_name(tag.value)

    module = ml.parse('%0 = "u.v"() : () -> i1  t.x %0, %0 : i1 {} {a} @tag  t.x %0 : i1 {}', dialects=[dialect])
    assert lines(module)[2:-1] == ["t.x %0, %0 : i1 {", "} {a} @tag", "t.x %0 : i1 {", "}"]
    assert '<{count = 2 : i8, tag = "tag"}>' in module.to_text(generic=True)


def test_directives_of_types():
    dialect = ml.Dialect("t")

    @dialect.type("grid", syntax="`<` custom<Sizes>($sizes) `` $cell `>`")
    class Grid(ml.Type):
        sizes: Sequence[int]
        cell: ml.Type
        parse_sizes = staticmethod(ml.Parser.parse_dimensions)

        @staticmethod
        def print_sizes(printer, sizes):
            printer.print_dimensions(sizes)

    assert ml.parse_type("!t.grid<2x3xf32>", dialects=[dialect]) == Grid([2, 3], ml.f32)
    assert str(Grid([2, 3], ml.f32)) == "!t.grid<2x3xf32>"


def raising(error):
    def hook(*_):
        raise error

    return hook


def swallowing(parser):
    with pytest.raises(ml.ParseError):
        parser.parse_integer()
    return ml.OperationState()


@pytest.mark.parametrize(
    ("parse", "message"),
    [
        (lambda p: p.expect("("), "2:6: error: expected '('"),
        (lambda p: (start := p.position, p.parse_keyword(), p.fail("bad", start)), "2:7: error: custom op 't.x' bad"),
        (raising(ml.ParseError("my own")), "2:7: error: custom op 't.x' my own"),
        (swallowing, "expected integer value"),
    ],
)
def test_parse_errors_are_located(parse, message):
    with pytest.raises(ml.ParseError) as caught:
        ml.parse("\n  t.x word", dialects=[op_with(parse)])
    assert message in str(caught.value)
    assert caught.value.diagnostics[0].source_line == "  t.x word"


def test_a_hooks_exception_reaches_the_caller_as_itself():
    error = KeyError("mine")
    nested = op_with(lambda parser: ml.OperationState([], [parser.parse_type()]))
    nested.register_type(ml.TypeDefinition("y", nested, parser=raising(error)))
    for attempt in (
        lambda: ml.parse("t.x", dialects=[op_with(raising(error))]),
        lambda: ml.parse("t.x !t.y", dialects=[nested]),
        lambda: str(ml.parse('"t.x"() : () -> ()', dialects=[op_with(raising(error), raising(error))])),
        lambda: str(ml.parse_type("!t.x", dialects=[type_with(printer=raising(error))])),
    ):
        with pytest.raises(KeyError) as caught:
            attempt()
        assert caught.value is error


@pytest.mark.parametrize(
    ("parse", "error", "message"),
    [
        (lambda p: None, ml.DefinitionError, "must return an OperationState"),
        (lambda p: (p.parse_region(), ml.OperationState())[1], ml.DefinitionError, "did not return it"),
        (lambda p: ml.OperationState(regions=[p.parse_region()] * 2), ml.ParseError, "only once"),
        (lambda p: ml.OperationState([1]), TypeError, "expected ResolvedOperand"),
        (lambda p: ml.OperationState([], [1]), TypeError, "expected a Type"),
        (lambda p: ml.OperationState(properties={"k": 1}), ml.ParseError, "has no property 'k'"),
        (lambda p: p.expect("a b"), ml.ParseError, "neither one keyword nor one punctuation mark"),
    ],
)
def test_mistakes_of_a_parse_hook(parse, error, message):
    with pytest.raises(error, match=message):
        ml.parse("t.x {}", dialects=[op_with(parse)])


def test_parser_printer_and_parts_stop_working_with_their_hook():
    kept = []

    def parse(parser):
        kept.append((parser, parser.empty_region()))
        return ml.OperationState(regions=[kept[0][1]])

    dialect = op_with(parse, lambda op, printer: kept.append(printer))
    str(ml.parse("t.x", dialects=[dialect]))
    for use in (kept[0][0].parse_type, kept[1].newline):
        with pytest.raises(ml.ArgumentError, match="only in the hook"):
            use()
    with pytest.raises(ml.ArgumentError, match="another call"):
        ml.parse("t.x", dialects=[dialect])


def test_a_parser_serves_neither_another_thread_nor_an_inner_hook():
    parsers, refusals = [], []

    def attempt():
        with pytest.raises(ml.ArgumentError) as caught:
            parsers[0].at("{")
        refusals.append(caught.value)

    def parse(parser):
        parsers.append(parser)
        if len(parsers) > 1:
            attempt()
            return ml.OperationState()
        thread = threading.Thread(target=attempt)
        thread.start()
        thread.join()
        return ml.OperationState(regions=[parser.parse_region()])

    ml.parse("t.x { t.x }", dialects=[op_with(parse)], verify=False)
    assert len(refusals) == 2


@pytest.mark.parametrize(
    ("write", "error"),
    [
        (lambda op, printer: op.erase(), ml.BusyError),
        (lambda op, printer: printer.write(op), RecursionError),
        (lambda op, printer: str(op), RecursionError),
        (lambda op, printer: printer.write(ml.Module()), ml.ArgumentError),
        (lambda op, printer: printer.write(object()), TypeError),
    ],
)
def test_mistakes_of_a_print_hook(write, error):
    module = ml.parse("t.x", dialects=[op_with(lambda parser: ml.OperationState(), write)])
    with pytest.raises(error):
        module.to_text()
    assert '"t.x"() : () -> ()' in module.to_text(generic=True)


def test_endless_nesting_of_hooks_is_refused():
    dialect = op_with(lambda parser: ml.OperationState(regions=[parser.parse_region()]))
    with pytest.raises(RecursionError):
        ml.parse("t.x {" * 150 + "}" * 150, dialects=[dialect])


def test_an_affine_map_of_operands():
    def parse(parser):
        map, operands = parser.parse_affine_map_of_operands()
        return ml.OperationState(operands, attributes={"map": map})

    def write(op, printer):
        printer.print_affine_map_of_operands(op.attributes["map"], op.operands)

    line = "t.x[%arg1 + symbol(%arg0), %arg1 * 2]"
    text = f"func.func @f(%arg0: index, %arg1: index) {{\n{line}\nreturn }}"
    (op,) = ml.parse(text, dialects=[op_with(parse, write)]).walk("t.x")
    assert str(op.attributes["map"]) == "affine_map<(d0)[s0] -> (d0 + s0, d0 * 2)>"
    assert (str(op), [it.index for it in op.operands]) == (line, [1, 0])
    op.operands = []
    with pytest.raises(ml.ArgumentError, match="an affine map with 0 inputs"):
        str(op)


def test_a_trailing_location():
    def parse(parser):
        argument = parser.parse_argument(typed=False)
        parser.expect("of")
        argument.type = parser.parse_type()
        parser.parse_optional_location(argument)
        return ml.OperationState(regions=[parser.parse_region([argument])])

    def write(op, printer):
        (argument,) = op.regions[0].blocks[0].arguments
        printer.write(" ", argument, " of ", argument.type)
        printer.print_optional_location(argument)
        printer.print_region(op.regions[0], entry_arguments=False)

    dialect = op_with(parse, write, traits=[ml.traits.NoTerminator, ml.traits.SingleBlock])
    module = ml.parse('t.x %a of i8 loc(#later) {}\n#later = loc("here")', dialects=[dialect])
    for each in (module, ml.parse(module.to_text(debug_info=True), dialects=[dialect])):
        assert next(each.walk("t.x")).regions[0].blocks[0].arguments[0].location == ml.NameLoc("here")
    assert "loc" not in str(module)
    assert [read(text, ml.Parser.parse_optional_location) for text in ('loc("a")', "")] == [ml.NameLoc("a"), None]
    with pytest.raises(ml.ParseError, match="must be defined before its use"):
        read("loc(#later)", ml.Parser.parse_optional_location)
