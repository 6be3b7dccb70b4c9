"""A diagnostic gives the whole location of what it is about."""

import pickle

import pytest

import mlirite as ml

LOCATIONS = [
    'loc("a.py":3:7)',
    'loc("a.py":3:7 to 4:1)',
    'loc("layer")',
    'loc("layer"("a.py":3:7))',
    'loc(callsite("inner"("a.py":3:7) at "b.py":1:2))',
    'loc(fused<"why">["a.py":3:7, "other"])',
    "loc(unknown)",
]


def error_of(work):
    with pytest.raises(ml.Error) as caught:
        work()
    return caught.value


@pytest.mark.parametrize("location", LOCATIONS)
def test_an_error_of_the_verifier(location):
    error = error_of(lambda: ml.parse(f"func.func @f() -> i32 {{ return {location} }} {location}"))
    assert error.diagnostics[0].location == ml.parse_attribute(location)
    assert pickle.loads(pickle.dumps(error)).diagnostics[0].location == ml.parse_attribute(location)


@pytest.mark.parametrize("location", LOCATIONS)
def test_what_is_emitted(location):
    (op,) = ml.parse(f'"x.op"() : () -> () {location}').body.operations
    with ml.DiagnosticHandler() as handler:
        op.emit_warning("careful", ["here", (ml.NameLoc("there"), "there")])
    (warning,) = handler.diagnostics
    assert [it.location for it in (warning, *warning.notes)] == [op.location, op.location, ml.NameLoc("there")]


@pytest.mark.parametrize("location", LOCATIONS[:-1])
@pytest.mark.parametrize("emits", [False, True])
def test_an_error_of_a_python_verifier(location, emits):
    dialect = ml.Dialect("x")

    @dialect.op("op")
    class Op(ml.Operation):
        def verify(self):
            if emits:
                self.emit_error("no")
            raise ml.VerifyError("no")

    error = error_of(lambda: ml.parse(f'"x.op"() : () -> () {location}', dialects=[dialect]))
    assert error.diagnostics[0].location == ml.parse_attribute(location)


@pytest.mark.parametrize("location", LOCATIONS[:-1])
def test_an_error_of_a_pass(location):
    module = ml.parse(f"module {{}} {location}")
    passes = ml.PassManager()
    passes.add(lambda op: op.emit_error("no") and None)
    assert error_of(lambda: passes.run(module)).diagnostics[0].location == module.location


def test_an_error_in_text_has_its_position():
    (diagnostic,) = error_of(lambda: ml.parse("\n  ?")).diagnostics
    assert diagnostic.location == ml.FileLineColLoc(diagnostic.file, diagnostic.line, diagnostic.column)


def test_an_error_pickles_though_its_location_does_not():
    dialect = ml.Dialect("x")

    @dialect.attribute("tag")
    class Tag(ml.Attribute):
        pass

    location = ml.FusedLoc([ml.FileLineColLoc("a.py", 3, 7)], Tag())
    error = error_of(lambda: ml.Module(dialects=[dialect], location=location).emit_error("no"))
    assert pickle.loads(pickle.dumps(error)).diagnostics[0].location == ml.FileLineColLoc("a.py", 3, 7)
