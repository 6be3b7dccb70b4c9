"""`OperationName`, member by member, for bundled, Python and unregistered ops."""

import pytest
from support.finding import first

import mlirite as ml
from mlirite import interfaces, traits
from mlirite.dialects import arith

geo = ml.Dialect("geo")


class Cost(ml.Interface):
    def cost(self):
        raise NotImplementedError

    def doubled(self):
        return 2 * self.cost()


class CostPerOperand(Cost):
    def cost(self):
        return len(self.op.operands)


class Tagged(traits.Trait):
    implies = (traits.Pure,)

    def verify(self, op):
        if "untagged" in op.attributes:
            raise ml.VerifyError("must be tagged")


@geo.op("scale", traits=[Tagged], interfaces=[CostPerOperand], syntax="$x (`by` $k^)? attr-dict `:` type($x)")
class ScaleOp(ml.Operation):
    x: ml.Operand[ml.IntegerType]
    k: int = ml.prop(ml.i32, default=2)
    note: str | None
    out: ml.Result = ml.same_type_as("x")

    def fold(self, x):
        return self.x if self.k == 1 else x and ml.IntegerAttr(x.value * self.k, x.type)

    def canonicalize(self, rewriter):
        return False


@geo.op("group", traits=[traits.NoTerminator, traits.HasParent("func.func")])
class GroupOp(ml.Operation, Cost):
    body: ml.Region

    def cost(self):
        return 7

    def verify_regions(self):
        if "sealed" in self.attributes:
            raise ml.VerifyError("is sealed")


@pytest.fixture
def module():
    return ml.parse(
        """
        func.func @f(%a: i32, %c: i1) -> i32 {
          %0 = geo.scale %a by 3 : i32
          %1 = arith.addi %0, %a : i32
          "geo.group"() ({ %2 = geo.scale %a : i32 }) : () -> ()
          "other.op"() : () -> ()
          %3 = call @f(%1, %c) : (i32, i1) -> i32
          cf.cond_br %c, ^end(%0 : i32), ^end(%3 : i32)
        ^end(%r: i32):
          return %r : i32
        }""",
        dialects=[geo],
    )


def test_lookup_by_name_class_and_type_id(module):
    for name, cls in (("geo.scale", ScaleOp), ("arith.addi", arith.AddIOp), ("builtin.module", ml.Module)):
        info = module.context.lookup_op(name)
        assert info == module.context.lookup_op(cls) == module.context.lookup_op(info.type_id)
        assert info == first(module, name).info
    for key in ("geo.scale", ScaleOp, first(module, "geo.scale").info.type_id, "arith.nothing", "", 1):
        assert ml.Context().lookup_op(key) is None
    with pytest.raises(TypeError):
        module.context.lookup_op(1.5)


def test_names_compare_hash_and_print(module):
    names = [ml.OperationName(name, module.context) for name in ("other.op", "geo.scale", "geo.scale")]
    assert [str(name) for name in sorted(set(names))] == ["geo.scale", "other.op"]
    assert names[0] == first(module, "other.op").info
    assert names[1] != ml.OperationName("geo.scale", ml.Context())


def test_identity(module):
    info = module.context.lookup_op("scf.forall.in_parallel")
    assert (info.name, info.namespace, info.short_name) == ("scf.forall.in_parallel", "scf", "forall.in_parallel")
    assert info.identifier == ml.StringAttr("scf.forall.in_parallel")
    assert (info.dialect.name, info.context, info.is_registered) == ("scf", module.context, True)
    assert info.registered_info == info
    unknown, stray = ml.OperationName("other.op", module.context), ml.OperationName("geo.stray", module.context)
    assert (unknown.type_id, unknown.registered_info, unknown.dialect, unknown.is_registered) == (None,) * 3 + (False,)
    assert (stray.dialect, stray.is_registered) == (geo, False)


def test_traits(module):
    scale, group, add, other = (first(module, it).info for it in ("geo.scale", "geo.group", "arith.addi", "other.op"))
    assert all(map(scale.has_trait, (Tagged, Tagged(), traits.Pure, traits.NoMemoryEffect)))
    assert not any(map(scale.might_have_trait, (traits.Commutative, traits.HasParent)))
    assert add.has_trait(traits.Commutative)
    assert [group.has_trait(it) for it in map(traits.HasParent, ("func.func", "scf.if"))] == [True, False]
    assert group.has_trait(traits.HasParent)
    assert (other.has_trait(Tagged), other.might_have_trait(Tagged)) == (False, True)
    first(module, "geo.scale").attributes["untagged"] = True
    with pytest.raises(ml.VerifyError, match=r":3:16: error: 'geo\.scale' op must be tagged"):
        module.verify()


def test_interfaces(module):
    scale, group, add, other = (first(module, it) for it in ("geo.scale", "geo.group", "arith.addi", "other.op"))
    assert (scale.info.interface(Cost), scale.info.interface(Cost)(scale).cost()) == (CostPerOperand, 1)
    assert (Cost(scale).doubled(), Cost(group).doubled(), Cost(group).op, Cost.of(add)) == (2, 14, group, None)
    assert [op.info.has_interface(Cost) for op in (scale, add, other)] == [True, False, False]
    assert [op.info.might_have_interface(Cost) for op in (scale, add, other)] == [True, False, True]
    with pytest.raises(TypeError, match=r"'arith\.addi' does not implement Cost"):
        Cost(add)


def test_an_attached_interface_stays_in_its_context(module):
    module.context.lookup_op("arith.addi").attach_interface(Cost, CostPerOperand)
    assert Cost(first(module, "arith.addi")).cost() == 2
    assert not ml.Context().lookup_op("arith.addi").has_interface(Cost)
    with pytest.raises(ml.DefinitionError, match="not a subclass of Cost"):
        module.context.lookup_op("arith.muli").attach_interface(Cost, int)
    with pytest.raises(ml.DefinitionError, match="not registered"):
        first(module, "other.op").info.attach_interface(Cost, CostPerOperand)


def test_promised_interfaces(module):
    info = module.context.lookup_op("arith.addi")
    assert not info.promises_or_has_interface(Cost)
    info.promise_interface(Cost)
    assert info.promises_or_has_interface(Cost)
    with pytest.raises(ml.DefinitionError, match=r"Cost was promised for 'arith\.addi'"):
        Cost(first(module, "arith.addi"))
    info.attach_interface(Cost, CostPerOperand)
    assert info.interface(Cost) is CostPerOperand


def test_the_usual_interfaces(module):
    function, call, branch = (first(module, it) for it in ("func.func", "func.call", "cf.cond_br"))
    view = interfaces.FunctionOpInterface(function)
    assert (view.symbol_name, view.visibility, str(view.signature)) == ("f", "public", "(i32, i1) -> i32")
    assert view.callable_region == function.regions[0]
    assert interfaces.CallOpInterface(call).resolve_callable() == function
    assert interfaces.CallOpInterface(call).argument_operands == list(call.operands)
    assert interfaces.BranchOpInterface(branch).successor_operands(1) == [call.result]
    assert interfaces.MemoryEffectOpInterface(branch).effects == frozenset()
    assert interfaces.MemoryEffectOpInterface.of(call) is None
    loops = ml.parse("func.func @f(%n: index) { scf.for %i = %n to %n step %n {}\n return }")
    loop = interfaces.LoopLikeOpInterface(first(loops, "scf.for"))
    values = (loop.op.operands[0], loop.loop_regions[0].blocks[0].arguments[0])
    assert [loop.is_defined_outside(value) for value in values] == [True, False]


def test_fold_gives_the_answer_without_applying_it(module):
    scale, add, before = first(module, "geo.scale"), first(module, "arith.addi"), str(module)
    zero, five = ml.IntegerAttr(0, ml.i32), ml.IntegerAttr(5, ml.i32)
    assert (scale.info.fold(scale, [five]), scale.info.fold(scale, [None])) == (ml.IntegerAttr(15, ml.i32), None)
    assert (add.info.fold(add, [five, five]).value, add.info.fold(add, [None, zero])) == (10, scale.result)
    assert str(module) == before
    for op, constants in ((add, [five]), (add, [five, ml.IntegerAttr(1, ml.i8)]), (scale, [five, five])):
        with pytest.raises(ValueError, match=r"constant|not a 'arith\.addi'"):
            add.info.fold(op, constants)


def test_canonicalization_patterns(module):
    native = module.context.lookup_op("arith.addi").canonicalization_patterns
    assert {(type(pattern), pattern.root) for pattern in native} == {(ml.Pattern, "arith.addi")}
    assert [it.name for it in module.context.lookup_op(ScaleOp).canonicalization_patterns] == ["ScaleOp.canonicalize"]
    assert first(module, "other.op").info.canonicalization_patterns == ()


def test_parse_and_print_honour_the_default_dialect():
    outer = ml.Dialect("outer")

    @outer.op("echo")
    class EchoOp(ml.Operation):
        x: ml.Operand
        k: int = ml.prop(ml.i32)
        out: ml.Result

        @classmethod
        def parse(cls, parser):
            return context.lookup_op(ScaleOp).parse(parser)

        def print(self, printer):
            printer.write(" ")
            self.next_op.info.print(self.next_op, printer)

    context = ml.Context([geo, outer])
    module = ml.parse("func.func @f(%a: i8) { outer.echo %a by 5 : i8\n return }", context=context)
    assert first(module, "outer.echo").k == 5
    assert "outer.echo return" in str(module)


def test_verify_leaves_out_what_lies_inside(module):
    group = first(module, "geo.group")
    group.body.blocks[0].operations[0].attributes["untagged"] = True
    assert (group.info.verify(group), group.info.verify_regions(group)) == (None, None)
    group.attributes["sealed"] = True
    assert group.info.verify(group) is None
    with pytest.raises(ml.VerifyError, match="is sealed"):
        group.info.verify_regions(group)
    with pytest.raises(ml.VerifyError, match="must be tagged"):
        group.verify()
    add = first(module, "arith.addi")
    add.result.type = ml.f32
    with pytest.raises(ml.VerifyError, match="result #0 must be signless-integer-like"):
        add.info.verify(add)


def test_attribute_names_defaults_and_checks(module):
    info = module.context.lookup_op(ScaleOp)
    assert (info.attribute_names, first(module, "other.op").info.attribute_names) == (("k", "note"), ())
    assert info.with_defaults({"x": "y"}) == {"k": ml.IntegerAttr(2, ml.i32), "x": ml.StringAttr("y")}
    assert info.with_defaults({"k": 5}) == {"k": ml.IntegerAttr(5, ml.i32)}
    assert str(module.context.lookup_op("arith.addi").with_defaults({})["overflowFlags"]) == "#arith.overflow<none>"
    assert info.verify_properties({"note": "fine", "unrelated": 1}) is None
    with pytest.raises(ml.VerifyError, match="attribute 'note' failed to satisfy constraint: string attribute"):
        info.verify_properties({"note": 1})


def test_an_inherent_attribute_in_the_old_form_becomes_a_property():
    text = '%0 = "a.b"() : () -> i8\n"geo.scale"(%0) {k = 4 : i32, other} : (i8) -> i8'
    op = first(ml.parse(text, dialects=[geo]), "geo.scale")
    assert (op.k, list(op.properties), list(op.attributes)) == (4, ["k"], ["other"])


def test_properties_as_a_whole(module):
    one, other = (op.properties for op in module.walk(ScaleOp))
    one["note"] = "hello"
    saved = one.copy()
    assert str(one.to_attribute()) == '{k = 3 : i32, note = "hello"}'
    assert (one == other, one.fingerprint() == other.fingerprint()) == (False, False)
    other.assign(one.to_attribute())
    assert (one == other, one.fingerprint() == other.fingerprint()) == (True, True)
    for wrong in ({"k": 1, "nothing": 1}, {"note": 1}):
        with pytest.raises(ml.VerifyError):
            one.assign(wrong)
    assert one == saved
    del one["note"]
    assert (list(one), list(saved)) == (["k"], ["k", "note"])
