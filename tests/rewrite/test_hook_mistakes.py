"""Everyday slips in hooks, patterns and targets raise an error, where they could change the result unnoticed."""

import functools
import warnings

import pytest

import mlirite as ml
from mlirite.dialects import arith
from mlirite.terms import op

SOURCE = 'func.func @f(%a: T) -> T { %0 = "geo.op"(%a) : (T) -> T  return %0 : T }'


def parse(element="i32", traits=(), **methods):
    geo = ml.Dialect("geo")
    fields = {"__annotations__": {"x": ml.Operand, "out": ml.Result}}
    geo.op("op", traits=traits)(type("Op", (ml.Operation,), fields | methods))
    geo.constant_materializer(lambda builder, value, type: builder.create(arith.ConstantOp, value))
    return ml.parse(SOURCE.replace("T", element), dialects=[geo])


@pytest.mark.parametrize("answer", [False, True])
def test_a_bool_from_a_fold_is_a_constant_only_of_i1(answer):
    module = parse(fold=lambda self, x: answer)
    with pytest.raises(TypeError, match="None from a fold that does not apply"):
        module.run_passes("canonicalize")
    assert "geo.op" in str(module)
    module = parse("i1", fold=lambda self, x: answer)
    module.run_passes("canonicalize")
    assert f"arith.constant {str(answer).lower()}" in str(module)


@pytest.mark.parametrize("hook", ["verify", "verify_regions", "verify_symbol_uses"])
def test_a_verifier_can_show_its_op_and_values(hook):
    def complain(self):
        raise ml.VerifyError(f"{self.x} and {self.out} in {self}")

    with pytest.raises(ml.VerifyError, match=r'%arg0 and %0 in %0 = "geo.op"\(%arg0\)'):
        parse(**{hook: complain})
    assert "func.func @f" in str(parse())


@pytest.mark.parametrize("hook", ["verify", "verify_regions", "verify_symbol_uses"])
@pytest.mark.parametrize("answer", [False, "is bad", ml.VerifyError("is bad"), (it for it in ())])
def test_a_verifier_cannot_return_its_complaint(hook, answer):
    with pytest.raises(ml.DefinitionError, match="a verifier raises VerifyError"):
        parse(**{hook: lambda self: answer})
    if hook != "verify_symbol_uses":
        trait = type("Odd", (ml.traits.Trait,), {hook: lambda self, op: answer})
        with pytest.raises(ml.DefinitionError, match="a verifier raises VerifyError"):
            parse(traits=[trait])


def test_a_hook_that_is_no_function_is_not_ignored():
    with pytest.raises(ml.DefinitionError, match=r"Op\.verify: a hook must be a plain function"):
        parse(verify=functools.cache(lambda self: None))


def test_a_printer_cannot_return_its_text():
    with pytest.raises(ml.DefinitionError, match=r"printer\.write"):
        str(parse(parse=lambda parser: None, print=lambda self, printer: "text"))
    geo = ml.Dialect("geo")
    methods = {"parse": lambda parser: [], "print": lambda self, printer: "<text>"}
    with pytest.raises(ml.DefinitionError, match=r"printer\.write"):
        str(geo.type("unit")(type("Unit", (ml.Type,), methods))())


@pytest.mark.parametrize("driver", [ml.apply_patterns_greedily, ml.walk_and_apply_patterns])
def test_a_pattern_that_could_never_match_is_refused(driver):
    module = ml.parse("func.func @f(%a: i8) -> i8 { %0 = arith.addi %a, %a : i8  return %0 : i8 }")
    for pattern, message in [
        (ml.pattern("arith.add")(lambda op, rewriter: False), "has no op 'arith.add'"),
        (ml.rule(lambda x: (op("arith.add", x, x), x)), "has no op 'arith.add'"),
        (ml.rule(lambda x: (op(arith.AddIOp, x), x)), "'arith.addi' cannot have 1 operands"),
        (ml.rule(lambda x: (op(arith.AddIOp, x, x, x), x)), "'arith.addi' cannot have 3 operands"),
    ]:
        with pytest.raises(ml.DefinitionError, match=message):
            driver(module, [pattern])


def test_names_of_ops_and_dialects_are_not_mixed_up():
    target = ml.ConversionTarget()
    for call, name in [
        (ml.pattern, "addi"),
        (ml.conversion_pattern, "addi"),
        (target.add_illegal_op, "arith"),
        (target.add_illegal_dialect, "arith.addi"),
    ]:
        with pytest.raises(ml.Error, match=f"such as .*, not '{name}'"):
            call(name)


def test_a_wrong_materialization_raises_the_public_error():
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: ml.i64)
    converter.add_source_materialization(lambda builder, type, values, location: values[0])
    with pytest.raises(ml.ConversionError, match=r"must build \(i32\)") as raised:
        ml.apply_conversion(parse(), converter)
    assert raised.type is ml.ConversionError


def test_an_input_is_remapped_only_to_values():
    with pytest.raises(TypeError, match="a position or values"):
        ml.SignatureConversion(1).remap_input(0, [ml.i8])


def test_a_fold_that_overflows_wraps():
    module = parse("i8", fold=lambda self, x: ml.IntegerAttr(100 * 3, self.x.type))
    module.run_passes("canonicalize")
    assert "arith.constant 44 : i8" in str(module)


def test_a_conversion_pattern_that_could_never_match_is_refused():
    for pattern in (ml.conversion_pattern("geo.op", "geo.po"), ml.pattern("geo.po")):
        with pytest.raises(ml.DefinitionError, match=r"the dialect 'geo' has no op 'geo\.po'"):
            ml.apply_conversion(parse(), ml.TypeConverter(), [pattern(lambda *_: False)])
    ml.apply_conversion(ml.Module(), ml.TypeConverter(), [ml.conversion_pattern("far.op")(lambda *_: False)])


def test_a_pass_whose_body_would_not_run_is_refused():
    def generator(module):
        yield module

    async def coroutine(module):
        pass

    for function in (generator, coroutine):
        for use in (ml.register_pass("never-runs"), parse().run_passes):
            with pytest.raises(ml.DefinitionError, match="would not run its body"):
                use(function)


@pytest.mark.parametrize("count", [0, 2])
def test_inference_gives_a_type_for_each_result(count):
    module = parse(infer_result_types=staticmethod(lambda x: [x] * (1 if x == ml.i32 else count)))
    builder = ml.Builder.at_end(module.body)
    byte = builder.create(arith.ConstantOp, 1, ml.i8).result
    with pytest.raises(ml.DefinitionError, match=rf"gave {count} types, which do not fit the results \(out\)"):
        builder.create(type(next(module.walk("geo.op"))), byte)


def test_a_misspelled_mark_of_a_target_is_noticed():
    def convert(module, **marks):
        converter = ml.TypeConverter()
        converter.add_conversion(lambda type: type)
        ml.apply_conversion(module, converter, target=ml.ConversionTarget(**marks))

    with pytest.raises(ml.DefinitionError, match=r"in the target: the dialect 'geo' has no op 'geo\.po'"):
        convert(parse(), illegal=["geo.po"])
    with pytest.warns(UserWarning, match="unknown dialect 'geoo'; did you mean 'geo'"):
        convert(parse(), illegal=["geoo"])
    with pytest.raises(ml.DefinitionError, match="there is no dialect 'arit'"):
        convert(ml.Module(context=ml.Context(allow_unregistered_dialects=False)), legal=["arit"])
    with warnings.catch_warnings(action="error"):
        convert(parse(), illegal=["far", "far.op", "arith"])
