"""What is dropped or replaced is freed. `benches/leaks.py` runs the same kinds of work for much longer."""

import gc
import sys
import tracemalloc
import weakref

import numpy as np
import pytest

import mlirite as ml
from mlirite.dialects import arith

SOURCE = """
func.func @f(%x: tensor<?xf32> loc("x")) -> i32 attributes {test.id = distinct[0]<1>} {
  %c = arith.constant 1 : i32
  "test.weight"() <{value = dense<[1, 2]> : tensor<2xi8>}> : () -> ()
  return %c : i32
}
func.func @g(%x: tensor<?xf32>) attributes {test.id = distinct[0]<1>} {
  "test.use"(%x) {id = distinct[0]<1>, map = affine_map<(d0) -> (d0 + 1)>} : (tensor<?xf32>) -> ()
  return
}
"""
MEGABYTE = 1 << 20


@pytest.fixture(params=["text", "bytecode", "lazy"])
def module(request):
    parsed = ml.parse(SOURCE)
    return parsed if request.param == "text" else ml.parse(parsed.to_bytecode(), lazy=request.param == "lazy")


@pytest.mark.parametrize("kind", [ml.DenseElementsAttr, ml.DenseResourceElementsAttr])
def test_replaced_weights_are_freed_and_nothing_else_is(module, kind):
    weight = next(module.symbols["f"].walk("test.weight"))
    original, builder = weight.properties["value"], ml.Builder.before(weight)
    tracemalloc.start()
    try:
        for count in range(40):
            weight.properties["value"] = kind(np.arange(MEGABYTE // 8) + count)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 6 * MEGABYTE
    assert weight.properties["value"].numpy()[0] == 39
    mark = builder.create("test.mark")
    assert mark.location == weight.location
    mark.erase()
    weight.properties["value"] = original
    saved = ml.parse(module.to_bytecode())
    assert (
        module.to_text(debug_info=True) == saved.to_text(debug_info=True) == ml.parse(SOURCE).to_text(debug_info=True)
    )


def test_the_constants_of_erased_ops_are_freed(module):
    builder = ml.Builder.at_start(module.symbols["f"].regions[0].blocks[0])
    data = bytes(range(2))
    references = sys.getrefcount(data)
    builder.create(arith.ConstantOp, ml.DenseElementsAttr.from_bytes(data, ml.parse_type("tensor<2xi8>"))).erase()
    assert sys.getrefcount(data) == references + 1
    for count in range(1500):
        builder.create("test.op", first=count, second=str(count), third=[count]).erase()
    assert sys.getrefcount(data) == references
    module.run_passes("canonicalize")
    assert module.symbols["f"].name == "func.func"


def test_hooks_still_find_their_module_after_garbage_was_freed(module):
    seen = []
    for count in range(3):
        module.attributes["test.large"] = np.arange(MEGABYTE // 4) + count
    ml.walk_and_apply_patterns(module, [ml.pattern("test.use")(lambda op, rewriter: seen.append(op))])
    assert seen == list(module.walk("test.use"))


HANDLES = {
    "op": lambda op: op,
    "value": lambda op: op.result,
    "block": lambda op: op.block,
    "region": lambda op: op.block.region,
    "view": lambda op: op.results,
    "mapping": lambda op: op.attributes,
    "walk": lambda op: op.walk(),
    "builder": ml.Builder.before,
    "type": lambda op: op.result.type,
}


@pytest.mark.parametrize("handle", HANDLES)
def test_a_cycle_through_a_hook_is_collected(handle):
    def make_cycle():
        dialect, kept = ml.Dialect("loop"), []

        @dialect.type("token")
        class Token(ml.Type):
            pass

        @dialect.op("keep")
        class KeepOp(ml.Operation):
            out: ml.Result

            def verify(self):
                kept.append(HANDLES[handle](self))

        ml.parse('%0 = "loop.keep"() : () -> !loop.token', dialects=[dialect])
        assert kept
        return weakref.ref(KeepOp)

    alive = make_cycle()
    gc.collect()
    assert alive() is None


def run_as_pattern(driver):
    return lambda module, edit: driver(module, [ml.pattern("test.weight")(lambda op, rewriter: edit(op))])


def convert(module, patterns):
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: type)
    ml.apply_conversion(module, converter, patterns)


DRIVERS = {
    "walk": run_as_pattern(ml.walk_and_apply_patterns),
    "conversion": run_as_pattern(convert),
    "pass": lambda module, edit: module.run_passes(lambda top: edit(next(top.walk("test.weight")))),
}


@pytest.mark.parametrize("driver", DRIVERS)
def test_weights_that_drivers_replace_are_freed(module, driver):
    data, shaped = bytes(range(2)), ml.parse_type("tensor<2xi8>")
    references = sys.getrefcount(data)

    def edit(op):
        large = ml.DenseElementsAttr(np.arange(MEGABYTE // 8) + count)
        if op.properties["value"] != (new := large if count else ml.DenseElementsAttr.from_bytes(data, shaped)):
            op.properties["value"] = new

    for count in range(6):
        DRIVERS[driver](module, edit)
        assert count > 0 or sys.getrefcount(data) > references
    assert sys.getrefcount(data) == references


def test_a_living_folder_and_dominance_do_not_keep_garbage(module):
    folder, dominance, weight = ml.OperationFolder(), ml.DominanceInfo(), next(module.walk("test.weight"))
    seven = folder.create(ml.Builder.before(weight), arith.ConstantOp, 7, ml.i8)
    assert dominance.dominates(seven, weight)
    data = bytes(range(2))
    references = sys.getrefcount(data)
    weight.properties["value"] = ml.DenseElementsAttr.from_bytes(data, ml.parse_type("tensor<2xi8>"))
    for count in range(4):
        weight.properties["value"] = np.arange(MEGABYTE // 8) + count
    assert sys.getrefcount(data) == references
    assert folder.create(ml.Builder.before(weight), arith.ConstantOp, 7, ml.i8) == seven
    assert dominance.dominates(seven, weight)
