"""`apply_conversion`: structure, patterns, targets, casts, and what a failure leaves."""

import gc
import weakref
from collections.abc import Sequence

import pytest
from support.finding import op_names

import mlirite as ml
from mlirite.dialects import arith, func

CAST = "builtin.unrealized_conversion_cast"
ALIASES = "!p = tuple<i16, f64>\n!e = tuple<>\n"
MIXED = """
func.func @f(%p: !p, %x: i16) -> !p {
  %q = "t.source"() : () -> !p
  "t.use"(%p) : (!p) -> ()
  %r = "t.swap"(%q) : (!p) -> !p
  return %r : !p
}"""


def parse(text, **options):
    return ml.parse(ALIASES + text, **options)


def assert_same(module, text, **options):
    assert str(module) == str(parse(text, **options))


@pytest.fixture
def converter():
    """Opens one level of a tuple at a time."""
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: list(type.types) if isinstance(type, ml.TupleType) else type)
    return converter


def add_materializations(converter):
    converter.add_source_materialization(lambda b, type, values, location: b.create("t.join", *values, type))
    converter.add_target_materialization(lambda b, types, values, location: b.create("t.split", *values, *types))


@ml.conversion_pattern("t.swap")
def forward(op, operands, rewriter):
    return operands


def renaming(old, new):
    return ml.conversion_pattern(old, name=f"{old} to {new}")(lambda op, _, rewriter: rewriter.replace_op_with(op, new))


class TestStructure:
    def test_attributes_follow_their_values(self, converter):
        module = parse("""
        func.func @f(%p: !p {t.p}, %e: !e {t.e}, %t: i8 {t.t}) -> (!e {t.gone}, !p, i8 {t.r}) {
          %0:3 = call @f(%p, %e, %t) {arg_attrs = [{}, {t.e}, {t.t}], res_attrs = [{t.gone}, {}, {}], t.keep}
            : (!p, !e, i8) -> (!e, !p, i8)
          return %0#0, %0#1, %0#2 : !e, !p, i8
        }""")
        function, kept = module.symbols["f"], module.symbols["f"].body.blocks[0].arguments[2]
        ml.apply_conversion(module, converter, full=True)
        expected = """
        func.func @f(%a: i16 {t.p}, %b: f64 {t.p}, %t: i8 {t.t}) -> (i16, f64, i8 {t.r}) {
          %0:3 = call @f(%a, %b, %t) {arg_attrs = [{}, {}, {t.t}], t.keep} : (i16, f64, i8) -> (i16, f64, i8)
          return %0#0, %0#1, %0#2 : i16, f64, i8
        }"""
        assert_same(module, expected)
        assert function.body.blocks[0].arguments[2] == kept

    def test_branches_and_switches(self, converter):
        template = """
        func.func @f(%c: i1, %i: i32, {p}) {{
          cf.cond_br %c, ^one({v}), ^two({v})
        ^one({q}):
          cf.switch %i : i32, [default: ^end, 1: ^two({w}), 2: ^end, 3: ^one({v})]
        ^two({r}):
          cf.br ^one({x})
        ^end:
          return
        }}"""
        old, new = {}, {}
        for argument, use in ("pv", "qw", "rx"):
            old |= {argument: f"%{use}: tuple<!p, !e>", use: f"%{use} : tuple<!p, !e>"}
            new |= {argument: f"%{use}0: i16, %{use}1: f64", use: f"%{use}0, %{use}1 : i16, f64"}
        module = parse(template.format(**old))
        ml.apply_conversion(module, converter, full=True)
        assert_same(module, template.format(**new))

    def test_a_block_with_an_unknown_predecessor_stays(self, converter):
        module = parse("""func.func @f(%p: !p) { "t.jump"(%p)[^b] : (!p) -> ()
                          ^b(%q: !p): cf.br ^b(%q : !p) }""")
        ml.apply_conversion(module, converter)
        assert [len(block.arguments) for block in module.symbols["f"].body.blocks] == [2, 1]

    def test_a_block_follows_once_a_pattern_replaces_that_predecessor(self, converter):
        module = parse("""func.func @f(%p: !p) { cf.br ^b(%p : !p)
                          ^b(%q: !p): "t.jump"(%q)[^b] : (!p) -> () }""")

        def jump(op, operands, rewriter):
            if op.name == "t.jump":
                rewriter.replace_op_with(op, "cf.br", operands[0], op.successors[0])

        ml.apply_conversion(module, converter, [jump], full=True)
        assert [len(op.operands) for op in module.walk("cf.br")] == [2, 2]

    def test_conditions_and_induction_variables_stay(self):
        converter = ml.TypeConverter()
        converter.add_conversion(lambda type: [ml.f32, ml.f32] if isinstance(type, ml.IntegerType) else type)
        add_materializations(converter)
        module = parse("""func.func @f(%n: i64, %c: i1) -> i64 {
          %0 = scf.for %i = %n to %n step %n iter_args(%a = %n) -> i64 : i64 { scf.yield %i : i64 }
          %1 = scf.while (%a = %0) : (i64) -> i64 { scf.condition(%c) %a : i64 } do { ^b(%a: i64): scf.yield %a : i64 }
          %2 = scf.if %c -> i64 { scf.yield %1 : i64 } else { scf.yield %0 : i64 }
          cf.switch %2 : i64, [default: ^end]
        ^end:
          return %2 : i64 }""")
        ml.apply_conversion(module, converter)
        (loop,), (condition,) = module.walk("scf.for"), module.walk("scf.condition")
        assert [it.type for it in loop.regions[0].blocks[0].arguments] == [ml.i64, ml.f32, ml.f32]
        assert [it.type for it in condition.operands] == [ml.i1, ml.f32, ml.f32]
        assert (op_names(module).count("t.join"), op_names(module).count("t.split")) == (3, 1)

    def test_bounds_follow_a_rule_that_keeps_them_integers(self):
        converter = ml.TypeConverter()
        converter.add_conversion(lambda type: ml.i32 if type == ml.index else type)
        module = parse("func.func @f(%n: index) { scf.for %i = %n to %n step %n {} \n return }")
        ml.apply_conversion(module, converter, full=True)
        assert_same(module, "func.func @f(%n: i32) { scf.for %i = %n to %n step %n : i32 {} \n return }")

    def test_function_values_follow_their_functions(self, converter):
        module = parse("""func.func @f(%p: !p) -> !e {
          %f = func.constant @f : (!p) -> !e
          %0 = func.call_indirect %f(%p) : (!p) -> !e
          return %0 : !e }""")
        ml.apply_conversion(module, converter, full=True)
        expected = """func.func @f(%a: i16, %b: f64) {
          %f = func.constant @f : (i16, f64) -> ()
          func.call_indirect %f(%a, %b) : (i16, f64) -> ()
          return }"""
        assert_same(module, expected)

    def test_inside_one_function_its_signature_and_calls_stay(self, converter):
        module = parse("""func.func @f(%p: !p) -> !p {
          %0 = scf.execute_region -> !p { scf.yield %p : !p }
          cf.br ^b(%0 : !p)
        ^b(%q: !p):
          %1 = call @f(%q) : (!p) -> !p
          return %1 : !p }""")
        ml.apply_conversion(module.symbols["f"], converter)
        module.verify()
        assert [len(block.arguments) for block in module.symbols["f"].body.blocks] == [1, 2]
        assert [len(op.results) for op in module.walk() if op.name in ("scf.execute_region", "func.call")] == [2, 1]

    def test_ops_of_a_python_dialect(self, converter):
        my, traits = ml.Dialect("my"), ml.traits

        @my.op("fn", traits=[traits.FunctionLike, traits.IsolatedFromAbove])
        class Fn(ml.Operation):
            sym_name: str
            function_type: ml.FunctionType
            body: ml.Region

        @my.op("call", traits=[traits.CallLike])
        class Call(ml.Operation):
            callee: ml.SymbolRefAttr
            args: ml.VariadicOperand
            outs: ml.VariadicResult

        @my.op("goto", traits=[traits.BranchLike, traits.Terminator])
        class Goto(ml.Operation):
            args: ml.VariadicOperand
            to: ml.Block = ml.successor(operands="args")

        @my.op("ret", traits=[traits.ReturnLike, traits.Terminator])
        class Ret(ml.Operation):
            values: ml.VariadicOperand

        text = """"my.fn"() <{sym_name = "f", function_type = (!p) -> !p}> ({ ^a(%p: !p):
          %0 = "my.call"(%p) <{callee = @f}> : (!p) -> !p
          "my.goto"(%0)[^b] : (!p) -> ()
        ^b(%q: !p):
          "my.ret"(%q) : (!p) -> () }) : () -> ()"""
        module = parse(text, dialects=[my])
        ml.apply_conversion(module, converter, full=True)
        assert "tuple" not in str(module)
        assert [len(op.operands) for op in module.walk()][2:] == [2, 2, 2]

    def test_a_field_for_one_value_cannot_take_two(self, converter):
        my = ml.Dialect("my")
        fields = {"value": ml.Operand, "to": (Sequence[ml.Block], ml.successor(operands="value"))}
        my.register_op(ml.OpDefinition("goto", my, fields=fields, traits=[ml.traits.BranchLike, ml.traits.Terminator]))
        module = parse('func.func @f(%p: !p) { "my.goto"(%p)[^b] : (!p) -> () ^b(%q: !p): return }', dialects=[my])
        with pytest.raises(ml.ConversionError, match="'value' cannot hold 2 values"):
            ml.apply_conversion(module, converter)

    def test_a_lazy_module_is_loaded(self, converter):
        lazy, eager = ml.BytecodeReader(parse(MIXED).to_bytecode()).read(), parse(MIXED)
        for module in (lazy, eager):
            ml.apply_conversion(module, converter)
        assert str(lazy) == str(eager)


class TestBridges:
    def test_without_materializations_casts_stay(self, converter):
        module = parse(MIXED)
        ml.apply_conversion(module, converter, [forward])
        expected = f"""func.func @f(%a: i16, %b: f64, %x: i16) -> (i16, f64) {{
          %p = {CAST} %a, %b : i16, f64 to !p
          %q = "t.source"() : () -> !p
          %0:2 = {CAST} %q : !p to i16, f64
          "t.use"(%p) : (!p) -> ()
          return %0#0, %0#1 : i16, f64 }}"""
        assert_same(module, expected)

    def test_materializations_run_once_and_only_where_a_use_remains(self, converter):
        module = parse("""func.func @f(%unused: !p, %passed: !p, %seen: !p) -> (!p, !p, !p) {
          %q = "t.source"() : () -> !p
          %0:3 = call @f(%q, %q, %passed) : (!p, !p, !p) -> (!p, !p, !p)
          "t.use"(%seen, %seen, %0#1) : (!p, !p, !p) -> ()
          return %0#0, %q, %seen : !p, !p, !p }""")
        add_materializations(converter)
        converter.add_argument_materialization(lambda b, type, values, location: b.create("t.arg", *values, type))
        ml.apply_conversion(module, converter)
        assert op_names(module) == [
            "func.func",
            "t.arg",
            "t.source",
            "t.split",
            "func.call",
            "t.join",
            "t.use",
            "func.return",
        ]

    def test_a_dropped_value_is_rebuilt_from_nothing(self, converter):
        module = parse('func.func @f(%e: !e) { "t.use"(%e) : (!e) -> () \n return }')
        add_materializations(converter)
        ml.apply_conversion(module, converter)
        assert_same(module, 'func.func @f() { %e = "t.join"() : () -> !e "t.use"(%e) : (!e) -> () \n return }')

    def test_a_second_conversion_removes_the_casts_of_the_first(self, converter):
        module = parse('func.func @f(%p: !p) -> !p { %0 = "t.swap"(%p) : (!p) -> !p \n return %0 : !p }')
        ml.apply_conversion(module, converter)
        assert op_names(module).count(CAST) == 2
        ml.apply_conversion(module, converter, [forward], full=True)
        assert op_names(module) == ["func.func", "func.return"]

    def test_a_use_that_comes_before_its_definition(self, converter):
        module = parse("""func.func @f(%p: !p) -> !p { cf.br ^first
          ^second: %1 = "t.swap"(%0) : (!p) -> !p \n return %1 : !p
          ^first: %0 = "t.swap"(%p) : (!p) -> !p \n cf.br ^second }""")
        ml.apply_conversion(module, converter, [forward], full=True)
        (end,) = module.walk("func.return")
        assert list(end.operands) == list(module.symbols["f"].body.blocks[0].arguments)

    def test_replacements_may_be_built_after_the_op(self, converter):
        module = parse('%0 = "t.source"() : () -> !p \n "t.use"(%0) : (!p) -> ()')
        late = ml.conversion_pattern("t.source")(lambda op, *_: ml.Builder.after(op).create("t.parts", ml.i16, ml.f64))
        ml.apply_conversion(module, converter, [late])
        assert op_names(module) == ["t.parts", CAST, "t.use"]

    def test_the_corpus_cases(self, converter, shared):
        relay = ml.load(shared / "corpus/pitfalls/one-to-n-leftover-user.mlir")
        tagged = ml.load(shared / "corpus/upstream-faults/argument-attributes.mlir")
        for module in (relay, tagged):
            module.run_passes("flatten-tuples")
        assert str(relay.symbols["relay"].function_type) == "(i16, f64, i8) -> (i8, i16, f64)"
        (inspect,) = relay.walk("demo.inspect")
        assert str(inspect.operands[0].type) == "tuple<i16, f64>"
        assert list(inspect.operands[0].owner.operands) == relay.symbols["relay"].body.blocks[0].arguments[:2]
        assert "(%arg0: i16, %arg1: f64, %arg2: i8 {demo.tag})" in str(tagged)


class TestPatterns:
    def test_what_a_pattern_builds_is_converted_in_turn(self, converter):
        module = parse('"t.a"() : () -> ()')
        ml.apply_conversion(module, converter, [renaming("t.b", "t.c"), renaming("t.a", "t.b")])
        assert op_names(module) == ["t.c"]

    def test_benefit_orders_them_and_a_decline_is_undone(self, converter):
        @ml.conversion_pattern("t.a", benefit=3)
        def declines(op, operands, rewriter):
            rewriter.replace_op_with(op, "t.junk")
            return False

        better = ml.ConversionPattern(renaming("t.a", "t.better"), "t.a", benefit=2)
        module = parse('"t.a"() : () -> ()')
        ml.apply_conversion(module, converter, [renaming("t.a", "t.worse"), better, declines])
        assert op_names(module) == ["t.better"]

    def test_a_dead_end_gives_way_to_the_next_pattern(self, converter):
        module, target = parse('"t.a"() : () -> ()'), ml.ConversionTarget(illegal=["t.a", "t.dead"])
        ml.apply_conversion(module, converter, [renaming("t.a", "t.dead"), renaming("t.a", "t.fine")], target)
        assert op_names(module) == ["t.fine"]

    def test_each_operand_is_a_list(self, converter):
        seen = []
        look = ml.conversion_pattern("t.use")(lambda op, operands, rewriter: seen.append([len(it) for it in operands]))
        module = parse('func.func @f(%p: !p, %e: !e, %x: i8) { "t.use"(%p, %e, %x) : (!p, !e, i8) -> () \n return }')
        ml.apply_conversion(module, converter, [look])
        assert seen == [[2, 0, 1]]

    def test_a_flat_replacement_is_cut_up_by_the_rules(self, converter):
        module = parse(
            'func.func @f() -> (i8, !p) { %0:3 = "t.a"() : () -> (!p, !e, i8) \n return %0#2, %0#0 : i8, !p }'
        )
        flat = ml.conversion_pattern("t.a")(lambda op, _, rewriter: rewriter.create("t.b", ml.i16, ml.f64, ml.i8))
        ml.apply_conversion(module, converter, [flat], full=True)
        assert "return %0#2, %0#0, %0#1 : i8, i16, f64" in str(module)

    def test_an_op_with_a_region(self, converter):
        @ml.conversion_pattern("t.loop")
        def loop(op, operands, rewriter):
            new = rewriter.create("t.new", *operands[0], regions=1)
            rewriter.inline_region(op.regions[0], new.regions[0])
            rewriter.convert_region_types(new.regions[0])
            rewriter.erase_op(op)

        @ml.conversion_pattern("t.end")
        def end(op, operands, rewriter):
            op.operands = [*op.parent.regions[0].blocks[0].arguments, *rewriter.converted(op.operands[0])]

        module = parse("""func.func @f(%p: !p) {
          "t.loop"(%p) ({ ^b(%q: !p): "t.end"(%p) : (!p) -> () }) : (!p) -> () \n return }""")
        ml.apply_conversion(module, converter, [loop, end], full=True)
        expected = """func.func @f(%a: i16, %b: f64) { "t.new"(%a, %b) ({ ^b(%c: i16, %d: f64):
          "t.end"(%c, %d, %a, %b) : (i16, f64, i16, f64) -> () }) : (i16, f64) -> () \n return }"""
        assert_same(module, expected)

    def test_a_signature_conversion_is_applied(self, converter):
        @ml.conversion_pattern("t.loop")
        def loop(op, operands, rewriter):
            conversion = ml.SignatureConversion(2)
            conversion.add_inputs([ml.index])
            conversion.add_inputs(0, [ml.i16, ml.f64])
            conversion.remap_input(1, operands[0])
            rewriter.apply_signature_conversion(op.regions[0].blocks[0], conversion)

        template = """%x = "t.x"() : () -> i8
          "t.loop"(%x) ({{ ^b({}): {} "t.end"(%p, {}) : (!p, i8) -> () }}) : (i8) -> ()"""
        module = parse(template.format("%p: !p, %y: i8", "", "%y"))
        ml.apply_conversion(module, converter, [loop])
        assert_same(
            module, template.format("%i: index, %a: i16, %b: f64", f"%p = {CAST} %a, %b : i16, f64 to !p", "%x")
        )

    def test_rewrite_patterns_take_part(self, converter):
        module = parse('"t.a"() : () -> ()')
        plain = ml.pattern("t.a")(lambda op, rewriter: rewriter.replace_op_with(op, "t.b"))
        ml.apply_conversion(module, converter, [plain, renaming("t.b", "t.c")])
        assert op_names(module) == ["t.c"]

    def test_a_rewriter_ends_with_its_pattern(self, converter):
        kept, module = [], parse(MIXED)
        ml.apply_conversion(module, converter, [ml.conversion_pattern("t.use")(lambda *it: kept.append(it))])
        op, _, rewriter = kept[0]
        for call in (lambda: rewriter.create("t.x"), lambda: rewriter.replace_op(op, []), lambda: rewriter.converter):
            with pytest.raises(ml.Error):
                call()

    def test_nothing_is_kept_alive(self):
        converter, kept = ml.TypeConverter(), []
        converter.add_conversion(lambda type, cycle=(converter, kept): type)
        keep = ml.conversion_pattern()(lambda *arguments, kept=kept: kept.append(arguments))
        ml.apply_conversion(parse(MIXED), converter, [keep])
        reference = weakref.ref(converter)
        del converter, kept, keep
        gc.collect()
        assert reference() is None


class TestTarget:
    def test_marks(self):
        module = parse('%0 = arith.constant 1 : i8 \n %1 = arith.addi %0, %0 : i8 \n "t.a"() : () -> ()')
        ops, target = list(module.walk())[1:], ml.ConversionTarget(legal=[arith], illegal=[arith.AddIOp])
        assert [target.is_legal(op) for op in ops] == [True, False, None]
        target.add_illegal_dialect("arith")
        target.add_legal_op("arith.addi")
        target.mark_unknown_op_dynamically_legal(lambda op: op.name == "t.a")
        assert [target.is_legal(op) for op in ops] == [False, True, True]
        target.add_legal_dialect(arith)
        target.add_dynamically_legal_op(arith.ConstantOp, lambda op: None)
        target.add_dynamically_legal_op(arith.AddIOp, lambda op: False)
        target.add_dynamically_legal_dialect("t", lambda op: False)
        assert [target.is_legal(op) for op in ops] == [True, False, False]

    def test_patterns_pass_over_legal_ops(self, converter):
        module, target = parse('"t.a"() {old} : () -> () \n "t.a"() : () -> ()'), ml.ConversionTarget()
        target.add_dynamically_legal_op("t.a", lambda op: "old" not in op.attributes)
        ml.apply_conversion(module, converter, [renaming("t.a", "t.b")], target)
        assert op_names(module) == ["t.b", "t.a"]

    def test_structure_is_converted_though_it_is_legal(self, converter):
        module = parse("func.func @f(%p: !p) -> !p { return %p : !p }")
        ml.apply_conversion(module, converter, target=ml.ConversionTarget(legal=[func]), full=True)
        assert "tuple" not in str(module)

    def test_a_predicate_cannot_edit(self, converter):
        target = ml.ConversionTarget()
        target.mark_unknown_op_dynamically_legal(lambda op: op.erase())
        with pytest.raises(ml.BusyError):
            ml.apply_conversion(parse(MIXED), converter, target=target)


class TestFailure:
    @pytest.fixture
    def fails(self, converter):
        """Runs a conversion that must fail, and checks that the module and all handles are as they were."""

        def fails(error=ml.ConversionError, **options):
            module = parse(MIXED)
            ops = list(module.walk())
            values = [*ops[1].body.blocks[0].arguments, *(it for op in ops for it in op.results)]
            before = module.to_bytecode(), [(it.type, it.users) for it in values]
            with pytest.raises(error) as caught:
                ml.apply_conversion(module, converter, **options)
            assert list(module.walk()) == ops
            assert (module.to_bytecode(), [(it.type, it.users) for it in values]) == before
            return caught.value

        return fails

    def test_each_illegal_op_is_listed_with_its_place(self, fails):
        error = fails(patterns=[forward], target=ml.ConversionTarget(illegal=["t"]))
        assert [(it.line, it.message) for it in error.diagnostics] == [
            (5, "failed to legalize operation 't.source' that was explicitly marked illegal"),
            (6, "failed to legalize operation 't.use' that was explicitly marked illegal"),
        ]

    def test_a_full_conversion_leaves_no_old_type(self, fails):
        error = fails(full=True)
        assert [it.line for it in error.diagnostics] == [5, 6, 7]
        assert error.diagnostics[0].notes[0].message == "the type 'tuple<i16, f64>' is not legal"

    def test_a_full_conversion_leaves_no_unknown_op_and_no_cast(self, fails):
        assert [it.line for it in fails(full=True, target=ml.ConversionTarget(legal=["t.use"])).diagnostics] == [5, 7]
        assert "unresolved materialization" in str(fails(full=True, target=ml.ConversionTarget(legal=["t"])))

    def test_a_type_with_no_answer_is_named(self, fails, converter):
        def refuse(type):
            raise ml.ConversionError("no doubles here")

        converter.add_conversion(refuse, for_type=ml.FloatType)
        (diagnostic,) = fails().diagnostics
        assert (diagnostic.line, diagnostic.notes[0].message) == (4, "a rule refuses the type 'f64': no doubles here")

    @pytest.mark.parametrize("hook", ["pattern", "rule", "source", "target", "predicate"])
    def test_an_exception_arrives_as_itself(self, fails, converter, hook):
        mine, options = KeyError("mine"), {}

        def fail(*arguments):
            raise mine

        if hook == "pattern":
            options["patterns"] = [ml.ConversionPattern(fail, "func.return"), forward]
        elif hook == "predicate":
            options["target"] = ml.ConversionTarget()
            options["target"].add_dynamically_legal_op("t.swap", fail)
        else:
            getattr(converter, "add_conversion" if hook == "rule" else f"add_{hook}_materialization")(fail)
        assert fails(KeyError, **options) is mine

    def test_patterns_that_undo_each_other(self, fails):
        error = fails(patterns=[renaming("t.use", "t.other"), renaming("t.other", "t.use")])
        assert "never settles" in str(error)
        assert "'t.other to t.use', 't.use to t.other'" in str(error)

    @pytest.mark.parametrize(
        "rule",
        [
            lambda type: [type, type],
            lambda type: {ml.i16: ml.i8, ml.i8: ml.i16}.get(type),
            lambda type: ml.IntegerType(type.width + 1),
            lambda type: [ml.IntegerType(type.width + 1)] * 2 if type.width < 60 else None,
        ],
    )
    def test_type_rules_that_never_settle(self, fails, converter, rule):
        converter.add_conversion(rule, for_type=ml.IntegerType)
        (diagnostic,) = fails().diagnostics
        assert diagnostic.line == 4
        assert "never settle" in diagnostic.message or "more than" in diagnostic.message

    def test_a_replacement_of_the_wrong_types(self, fails):
        backwards = ml.conversion_pattern("t.swap")(lambda op, operands, rewriter: [operands[0][::-1]])
        assert "becomes ['i16', 'f64'], but was given ['f64', 'i16']" in str(fails(patterns=[backwards]))
        twice = ml.conversion_pattern("t.swap")(lambda op, operands, rewriter: operands * 2)
        assert "1 results, but got 2 lists" in str(fails(patterns=[twice]))

    def test_a_materialization_of_the_wrong_type(self, fails, converter):
        converter.add_source_materialization(lambda builder, type, values, location: values[0])
        assert "must build (tuple<i16, f64>), but gave (i16)" in str(fails())

    def test_the_root_cannot_be_erased(self, fails):
        assert "erased" in str(fails(patterns=[ml.ConversionPattern(lambda op, *_: op.parent.erase(), "func.func")]))

    def test_an_invalid_result_is_undone(self, fails):
        headless = ml.conversion_pattern("func.return")(lambda op, _, rewriter: rewriter.replace_op_with(op, op.name))
        assert "not valid" in str(fails(patterns=[headless], target=returns_nothing()))


def returns_nothing():
    target = ml.ConversionTarget()
    target.add_dynamically_legal_op("func.return", lambda op: not op.operands)
    return target


def test_a_rule_runs_once_for_each_distinct_type(converter):
    asked = []
    converter.add_conversion(asked.append)
    functions = "".join(f"func.func @f{n}(%p: !p) -> !p {{ return %p : !p }}\n" for n in range(50))
    ml.apply_conversion(parse(functions), converter)
    assert sorted(map(str, asked)) == ["f64", "i16", "tuple<i16, f64>"]


CASTS = f"""
func.func @f(%a: i32, %b: f32) {{
  %0 = {CAST} %a : i32 to i64
  %1 = {CAST} %0 : i64 to f32
  %back = {CAST} %1 : f32 to i32
  %same = {CAST} %a : i32 to i32
  %dead = {CAST} %a : i32 to i8
  %pair = {CAST} %a, %b : i32, f32 to tuple<i32, f32>
  %parts:2 = {CAST} %pair : tuple<i32, f32> to i32, f32
  %half = {CAST} %parts#0 : i32 to tuple<i32, f32>
  "t.use"(%back, %same, %1, %parts#1, %half) : (i32, i32, f32, f32, tuple<i32, f32>) -> ()
  return
}}
%x = {CAST} %y : i8 to i16
%y = {CAST} %x : i16 to i8
"t.use"(%x) : (i16) -> ()"""


def test_reconcile_unrealized_casts():
    module = ml.parse(CASTS)
    module.run_passes("reconcile-unrealized-casts")
    assert '"t.use"(%arg0, %arg0, %3, %arg1, %4)' in str(module)
    assert op_names(module).count(CAST) == 5


def test_reconcile_unrealized_casts_agrees_with_mlir(mlir_opt):
    text = CASTS.partition("%x")[0]
    module = ml.parse(text)
    module.run_passes("reconcile-unrealized-casts")
    assert str(module).strip() == mlir_opt(text, "--reconcile-unrealized-casts").decode().strip()


def test_arguments_that_stay_keep_their_handles_and_order():
    module = ml.parse(
        'func.func @f(%a: tuple<i1, i2>, %b: i3, %c: tuple<>, %d: tuple<i4>, %e: i5) { "t.x"() : () -> ()  return }'
    )
    block = module.symbols["f"].regions[0].blocks[0]
    old, before, converter = list(block.arguments), module.to_text(debug_info=True), ml.TypeConverter()
    converter.add_conversion(lambda type: getattr(type, "types", type))
    with pytest.raises(ml.ConversionError):
        ml.apply_conversion(module, converter, target=ml.ConversionTarget(illegal=["t.x"]))
    assert (block.arguments, [it.index for it in old], module.to_text(debug_info=True)) == (
        old,
        [0, 1, 2, 3, 4],
        before,
    )
    columns = [it.location.column for it in old]
    ml.apply_conversion(module, converter)
    assert [type.width for type in block.arguments.types] == [1, 2, 3, 4, 5]
    assert [it.location.column for it in block.arguments] == [columns[at] for at in (0, 0, 1, 3, 4)]
    assert (old[1].index, old[4].index, old[0].is_erased) == (2, 4, True)


@pytest.mark.parametrize("branch", ["llvm.br", "spirv.Branch"])
def test_a_branch_that_takes_only_its_dialects_types_keeps_them(branch):
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: ml.TupleType([ml.i32, ml.i32]) if type == ml.i64 else type)
    module = parse(f"""
    func.func @f(%a: i64) {{
      "{branch}"(%a)[^next] : (i64) -> ()
    ^next(%x: i64):
      return
    }}""")
    ml.apply_conversion(module, converter)
    entry, following = module.symbols["f"].regions[0].blocks
    assert str(entry.arguments[0].type) == "tuple<i32, i32>"
    assert following.arguments[0].type == ml.i64
