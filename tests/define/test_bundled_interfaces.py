"""The interfaces that bundled ops have upstream, and answer here without a trait."""

from pathlib import Path

import pytest
from support.finding import first

import mlirite as ml
from mlirite import interfaces as ifs
from mlirite._unstated_interfaces import UNSTATED

EVERY_EFFECT = {"read", "write", "allocate", "free"}


def successors(op, region):
    found = ifs.RegionBranchOpInterface(op).successor_regions(region)
    return [(it.region, list(it.inputs)) for it in found]


def arguments(region):
    return list(region.blocks[0].arguments)


@pytest.mark.parametrize("interface", UNSTATED)
def test_the_table_names_bundled_ops(interface):
    context = ml.Context()
    assert all(context.lookup_op(name).has_interface(getattr(ifs, interface)) for name in UNSTATED[interface].split())


def test_what_is_not_stated_gets_the_safe_answer():
    module = ml.parse("""
        func.func @f(%a: i32, %t: !transform.any_op) {
          affine.for %i = 0 to 4 {}
          %0 = llvm.sdiv %a, %a : i32
          "transform.print"(%t) : (!transform.any_op) -> ()
          func.call @f(%a, %t) : (i32, !transform.any_op) -> ()
          return
        }""")
    for name in ("affine.for", "llvm.sdiv"):
        assert not ifs.ConditionallySpeculatable(first(module, name)).is_speculatable
    assert ifs.MemoryEffectOpInterface(first(module, "transform.print")).effects == EVERY_EFFECT
    assert ifs.MemoryEffectOpInterface.of(first(module, "func.call")) is None


@pytest.mark.parametrize(
    ("dialect", "pointer", "monotonic"),
    [("llvm", "!llvm.ptr", "2, alignment = 4"), ("ptr", "!ptr.ptr<#ptr.generic_space>", "2 : i32, alignment = [4]")],
)
def test_only_plain_loads_and_stores_are_known(dialect, pointer, monotonic):
    for properties in ("", "<{volatile_}>", f"<{{ordering = {monotonic}}}>"):
        module = ml.parse(f"""
            func.func @f(%p: {pointer}, %v: i32) {{
              %0 = "{dialect}.load"(%p) {properties} : ({pointer}) -> i32
              "{dialect}.store"(%v, %p) {properties} : (i32, {pointer}) -> ()
              return
            }}""")
        load, store = (ifs.MemoryEffectOpInterface(first(module, f"{dialect}.{it}")) for it in ("load", "store"))
        assert [load.effects, store.effects] == ([EVERY_EFFECT] * 2 if properties else [{"read"}, {"write"}])
        assert "write" in store.effects_on(store.op.operands[1])
        module.run_passes("canonicalize")
        assert (f"{dialect}.load" in str(module), f"{dialect}.store" in str(module)) == (bool(properties), True)


def test_loads_are_not_merged_across_a_store_or_hoisted():
    module = ml.parse("""
        func.func @f(%p: !llvm.ptr, %n: index) -> (i32, i32, i32, i32) {
          %0 = llvm.load %p : !llvm.ptr -> i32
          %1 = llvm.load %p : !llvm.ptr -> i32
          llvm.store %1, %p : i32, !llvm.ptr
          %2 = llvm.load %p : !llvm.ptr -> i32
          %3 = scf.for %i = %n to %n step %n iter_args(%c = %0) -> i32 {
            %4 = llvm.load %p : !llvm.ptr -> i32
            scf.yield %4 : i32
          }
          return %0, %1, %2, %3 : i32, i32, i32, i32
        }""")
    module.run_passes("loop-invariant-code-motion,cse")
    assert [op.parent.name for op in module.walk() if op.name == "llvm.load"] == ["func.func", "func.func", "scf.for"]


def test_fixed_result_types_are_inferred():
    module = ml.parse("""
        func.func @f(%i: index) {
          %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
          %1 = gpu.block_id x
          %2 = index.cmp eq(%i, %i)
          %3 = async.create_group %i : !async.group
          return
        }""")
    for name in ("affine.apply", "gpu.block_id", "index.cmp", "async.create_group"):
        op = first(module, name)
        assert list(ifs.InferTypeOpInterface(op).inferred_result_types) == [op.results[0].type]


def test_async_execute():
    module = ml.parse("""
        func.func @f(%t: !async.token, %v: !async.value<f32>) {
          %0:2 = "async.execute"(%t, %v) <{operandSegmentSizes = array<i32: 1, 1>}> ({
          ^bb0(%x: f32):
            "async.yield"(%x) : (f32) -> ()
          }) : (!async.token, !async.value<f32>) -> (!async.token, !async.value<f32>)
          return
        }""")
    op = first(module, "async.execute")
    (body,) = op.regions
    assert successors(op, None) == [(body, arguments(body))]
    assert successors(op, body) == [(None, [op.results[1]])]
    assert ifs.RegionBranchOpInterface(op).entry_operand_range(body) == range(1, 2)


def test_sccp_does_not_follow_values_out_of_a_warp():
    module = ml.parse("""
        func.func @f(%lane: index) -> i32 {
          %0 = "gpu.warp_execute_on_lane_0"(%lane) <{warp_size = 32 : i64}> ({
            %c = arith.constant 1 : i32
            "gpu.yield"(%c) : (i32) -> ()
          }) : (index) -> i32
          return %0 : i32
        }""")
    op = first(module, "gpu.warp_execute_on_lane_0")
    assert successors(op, op.regions[0]) == [(None, list(op.results))]
    assert [it.region for it in ifs.RegionBranchOpInterface(op).entry_successor_regions([None])] == [op.regions[0]]
    module.run_passes("sccp")
    assert first(module, "func.return").operands[0] == op.results[0]


def test_transform():
    module = ml.parse("""
        module attributes {transform.with_named_sequence} {
          transform.named_sequence @callee(!transform.any_op {transform.readonly})
          transform.named_sequence @s(%t: !transform.any_op) {
            "transform.alternatives"(%t) ({
            ^bb0(%a: !transform.any_op):
              transform.yield
            }, {
            ^bb0(%b: !transform.any_op):
              transform.include @callee failures(propagate) (%b) : (!transform.any_op) -> ()
              transform.yield
            }) : (!transform.any_op) -> ()
            transform.yield
          }
        }""")
    op = first(module, "transform.alternatives")
    one, two = op.regions
    assert successors(op, None) == [(one, arguments(one)), (two, arguments(two))]
    assert successors(op, one) == [(two, arguments(two)), (None, [])]
    assert successors(op, two) == [(None, [])]
    call = ifs.CallOpInterface(first(module, "transform.include"))
    assert call.resolve_callable() == first(module, "transform.named_sequence")
    assert list(call.argument_operands) == arguments(two)


def test_scf_reduce_passes_nothing_on():
    module = ml.parse("""
        func.func @f(%n: index, %x: f32) {
          %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
            scf.reduce(%x : f32) {
            ^bb0(%a: f32, %b: f32):
              scf.reduce.return %a : f32
            }
          }
          return
        }""")
    assert not ifs.RegionBranchTerminatorOpInterface(first(module, "scf.reduce")).forwarded_operand_range


def test_the_carried_values_of_sparse_tensor_iterate():
    module = ml.parse("""
        #e = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
        !space = !sparse_tensor.iter_space<#e, lvls = 0>
        func.func @f(%s: !space, %x: f32) {
          %0 = "sparse_tensor.iterate"(%s, %x) <{crdUsedLvls = 1 : i64}> ({
          ^bb0(%c: f32, %i: index, %it: !sparse_tensor.iterator<#e, lvls = 0>):
            "sparse_tensor.yield"(%c) : (f32) -> ()
          }) : (!space, f32) -> f32
          return
        }""")
    op = first(module, "sparse_tensor.iterate")
    loop, carried = ifs.LoopLikeOpInterface(op), arguments(op.regions[0])[:1]
    assert list(loop.region_iter_args) == list(loop.yielded_values) == carried
    assert (list(loop.loop_inits), list(loop.loop_results)) == ([op.operands[1]], list(op.results))
    assert successors(op, None) == [(op.regions[0], carried), (None, list(op.results))]


def test_wasmssa_func():
    module = ml.parse('"wasmssa.func"() <{sym_name = "f", functionType = (i32) -> ()}> ({}) : () -> ()')
    function = ifs.FunctionOpInterface(first(module, "wasmssa.func"))
    assert (str(function.signature), function.visibility, function.callable_region) == ("(i32) -> ()", "nested", None)


def test_a_parallel_loop_with_too_few_operands_has_no_bounds_for_them():
    module = ml.load(Path(__file__).parents[1] / "lit" / "dialects" / "affine" / "parallel-operands.mlir")
    loop = ifs.LoopLikeOpInterface(first(module, "affine.parallel"))
    assert (loop.loop_lower_bounds, loop.loop_upper_bounds) == (list(loop.op.operands), None)
