"""Generated types, attributes and modules survive text and bytecode, ours and real MLIR's."""

import pickle

from hypothesis import HealthCheck, Phase, given, settings
from support.ir_strategies import attributes, modules, types

import mlirite as ml

slow = settings(suppress_health_check=list(HealthCheck), max_examples=20, phases=[Phase.generate])


def contents(module):
    """All that a module holds, read through the API and not through a printer."""
    ops = list(module.walk())
    blocks = [block for op in ops for region in op.regions for block in region.blocks]
    values = [value for owner in blocks for value in owner.arguments] + [value for op in ops for value in op.results]
    position = {item: index for items in (ops, blocks, values) for index, item in enumerate(items)}
    return (
        [(op.name, op.location, op.properties.copy(), op.attributes.copy(), position.get(op.block)) for op in ops],
        [[position[item] for item in op.operands + op.successors] for op in ops],
        [(position[block.parent], block.region.index) for block in blocks],
        [(value.type, value.location, position[value.owner]) for value in values],
    )


@given(types)
def test_types(ty):
    assert {ml.parse_type(str(ty)), pickle.loads(pickle.dumps(ty))} == {ty}


@given(attributes)
def test_attributes(attribute):
    assert {ml.parse_attribute(str(attribute)), pickle.loads(pickle.dumps(attribute))} == {attribute}


@slow
@given(modules())
def test_modules(module):
    expected, bytecode = contents(module), module.to_bytecode()
    for generic in (False, True):
        assert contents(ml.parse(module.to_text(generic=generic, debug_info=True))) == expected
    for twin in (ml.parse(bytecode), ml.parse(bytecode, lazy=True), module.clone()):
        assert contents(twin) == expected


@settings(slow, max_examples=10)
@given(modules())
def test_modules_through_mlir(mlir_opt, module):
    text = module.to_text(debug_info=True)
    assert mlir_opt(module.to_bytecode(), "--mlir-print-debuginfo").decode().strip() == text.strip()
    assert contents(ml.parse(mlir_opt(text, "--emit-bytecode"))) == contents(module)
