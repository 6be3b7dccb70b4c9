"""We and `mlir-opt --irdl-file` accept the same files. `MLIRITE_IRDL_SEEDS` sets how many dialects are generated."""

import os
import random
import re
import shutil
import subprocess

import pytest
from support.irdl_generator import generate

import mlirite as ml
from mlirite import irdl

SEEDS = int(os.environ.get("MLIRITE_IRDL_SEEDS", 12))
INPUTS = 60
MARKER = "// -----\n"

pytestmark = pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22 (Debian: mlir-22-tools)")


def theirs(description, inputs, folder):
    """What MLIR prints for each input, or `None` for one that it rejects; `None` in all if it rejects the dialect."""
    (folder / "dialect.mlir").write_text(description)
    command = ["mlir-opt-22", f"--irdl-file={folder / 'dialect.mlir'}", "--allow-unregistered-dialect"]
    source = MARKER.join(f"{text}\n" for text in inputs)
    done = subprocess.run([*command, "--split-input-file"], input=source, capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    if re.search(r"dialect\.mlir:\d+:\d+: error", done.stderr):
        return None
    return [part.strip() or None for part in done.stdout.split(MARKER)]


def ours(dialects, inputs):
    def answer(text):
        try:
            return str(ml.parse(text, dialects=dialects)).strip()
        except (ml.ParseError, ml.VerifyError):
            return None

    return [answer(text) for text in inputs]


def test_generated_dialects_accept_the_same_inputs(tmp_path):
    verdicts = []
    for seed in range(SEEDS):
        description, inputs = generate(random.Random(seed), INPUTS)
        expected = theirs(description, inputs, tmp_path)
        if expected is None:
            with pytest.raises(ml.DefinitionError, match="any_of constraints are not in the correct form"):
                irdl.parse(description)
            continue
        for text, found, wanted in zip(inputs, ours([irdl.parse(description)["d"]], inputs), expected, strict=True):
            assert found == wanted, f"seed {seed}:\n{description}\n{text}"
        verdicts += [it is not None for it in expected]
    assert len(verdicts) > SEEDS * INPUTS / 2
    assert 0.3 < sum(verdicts) / len(verdicts) < 0.7


def test_generated_descriptions_print_as_in_mlir(mlir_opt):
    for seed in range(5):
        description, _ = generate(random.Random(seed), 0)
        module = ml.parse(description)
        assert str(module).strip() == mlir_opt(description).decode().strip()
        generic = mlir_opt(description, "--mlir-print-op-generic").decode()
        assert module.to_text(generic=True).strip() == generic.strip()
        assert str(ml.parse(generic)) == str(ml.parse(mlir_opt(module.to_bytecode(), "--emit-bytecode"))) == str(module)


def python_dialect(rng):
    """Ops from the constraints that IRDL can state exactly."""
    dialect, c = ml.Dialect("d"), ml.constraints
    box = ml.TypeDefinition("box", dialect, fields={"item": (ml.Attribute, ml.prop(ml.IntegerType | ml.FloatType))})
    dialect.register_type(box)
    for index in range(6):
        element = c.variable("T", rng.choice([ml.Type, ml.IntegerType, c.any_of(ml.i32, ml.f32)]))
        choices = [ml.Type, ml.i32, ml.FloatType, c.integer(32), ml.ShapedType, ml.TupleType([ml.i32]), box, element]
        choices += [element, c.parametric(box, element), c.any_of(ml.index, c.parametric(box, ml.f32))]
        fields = {f"in{at}": (ml.Operand, ml.operand(rng.choice(choices))) for at in range(rng.randint(0, 2))}
        fields["outValue"] = (rng.choice([ml.Result, ml.OptionalResult]), ml.result(rng.choice(choices)))
        if rng.random() < 0.4:
            fields["k"] = rng.choice([str, bool, ml.IntegerAttr, ml.ArrayAttr, ml.TypeAttr])
        traits = [ml.traits.SameTypeOperands] if "in0" in fields and rng.random() < 0.3 else []
        dialect.register_op(ml.OpDefinition(f"op{index}", dialect, fields=fields, traits=traits))
    return dialect


def input_for(rng, definition):
    types = rng.sample(["i32", "si32", "f32", "index", "tensor<f32>", "tuple<i32>", "!d.box<i32>", "!d.box<f32>"], 2)
    schema = definition.schema()
    operands = rng.choices(types, k=len(schema.get("operands", [])))
    lines = [f'%v{at} = "t.source"() : () -> {it}' for at, it in enumerate(operands)]
    value = rng.choice(['"s"', "true", "3", "[]", "i32"])
    names, results = ", ".join(f"%v{at}" for at in range(len(lines))), rng.choices(types, k=rng.choice([0, 1, 1, 1]))
    signature = f"({', '.join(operands)}) -> ({', '.join(results)})"
    return "\n".join([*lines, f'"{definition.full_name}"({names}) {{k = {value}}} : {signature}'])


def test_exported_dialects_accept_the_same_inputs(tmp_path):
    verdicts = []
    for seed in range(SEEDS // 3):
        rng = random.Random(seed)
        dialect = python_dialect(rng)
        description = irdl.export(dialect, strict=True)
        inputs = [input_for(rng, rng.choice(list(dialect.ops.values()))) for _ in range(2 * INPUTS)]
        answers = theirs(description, inputs, tmp_path), ours([dialect], inputs)
        reloaded = ours([irdl.parse(description)["d"]], inputs)
        for text, *accepted in zip(inputs, *answers, reloaded, strict=True):
            assert len({it is None for it in accepted}) == 1, f"seed {seed}:\n{description}\n{text}\n{accepted}"
        verdicts += [it is not None for it in reloaded]
    assert 0.05 < sum(verdicts) / len(verdicts) < 0.7
