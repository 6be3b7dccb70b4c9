// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect | FileCheck %s --match-full-lines --strict-whitespace

// The checks are as jaxlib prints them, which tests/dialects/test_syntax_against_jaxlib.py confirms.

// CHECK:  sdy.mesh @mesh = <["x"=2, "y"=4]>
sdy.mesh @mesh = <["x"=2, "y"=4]>

// CHECK-LABEL:  func.func @shardings(%arg0: tensor<4x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) {
//  CHECK-NEXT:    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"x", ?}p1, {?}], replicated={"y":(1)2}> : tensor<4x4xf32>
//  CHECK-NEXT:    %1 = sdy.propagation_barrier %arg0 allowed_direction=FORWARD : tensor<4x4xf32>
//  CHECK-NEXT:    sdy.sharding_group %arg0 group_id=3 : tensor<4x4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @shardings(%x: tensor<4x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) {
  %constrained = sdy.sharding_constraint %x <@mesh, [{"x", ?}p1, {?}], replicated={"y":(1)2}> : tensor<4x4xf32>
  %barred = sdy.propagation_barrier %x allowed_direction=FORWARD : tensor<4x4xf32>
  sdy.sharding_group %x group_id=3 : tensor<4x4xf32>
  return
}

// CHECK-LABEL:  func.func @computations(%arg0: tensor<4x4xf32>) {
//  CHECK-NEXT:    %0 = sdy.manual_computation(%arg0) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>] manual_axes={"x"} (%arg1: tensor<2x4xf32>) {
//  CHECK-NEXT:      sdy.return %arg1 : tensor<2x4xf32>
//  CHECK-NEXT:    } : (tensor<4x4xf32>) -> tensor<4x4xf32>
//  CHECK-NEXT:    %1 = sdy.named_computation<"f">(%arg0) (%arg1: tensor<4x4xf32>) {
//  CHECK-NEXT:      sdy.return %arg1 : tensor<4x4xf32>
//  CHECK-NEXT:    } : (tensor<4x4xf32>) -> tensor<4x4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @computations(%x: tensor<4x4xf32>) {
  %manual = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>]
      manual_axes={"x"} (%shard: tensor<2x4xf32>) {
    sdy.return %shard : tensor<2x4xf32>
  } : (tensor<4x4xf32>) -> tensor<4x4xf32>
  %named = sdy.named_computation<"f">(%x) (%whole: tensor<4x4xf32>) {
    sdy.return %whole : tensor<4x4xf32>
  } : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// CHECK-LABEL:  func.func @collectives(%arg0: tensor<4x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) {
//  CHECK-NEXT:    %0 = sdy.all_gather [{"x"}, {}] %arg0 out_sharding=<@mesh, [{}, {}]> : tensor<4x4xf32>
//  CHECK-NEXT:    %1 = sdy.all_to_all [{"x"}: 0->1] %arg0 out_sharding=<@mesh, [{}, {"x"}]> : tensor<4x4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @collectives(%x: tensor<4x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) {
  %gathered = sdy.all_gather [{"x"}, {}] %x out_sharding=<@mesh, [{}, {}]> : tensor<4x4xf32>
  %moved = sdy.all_to_all [{"x"}: 0->1] %x out_sharding=<@mesh, [{}, {"x"}]> : tensor<4x4xf32>
  return
}

// CHECK-LABEL:  func.func @attributes() {
//  CHECK-NEXT:    "test.mesh"() {value = #sdy.mesh<[], device_ids=[3]>} : () -> ()
//  CHECK-NEXT:    "test.shardings"() {value = #sdy.sharding_per_value<[<mesh<["a"=2]>, [{}], unreduced={"a"}>]>} : () -> ()
//  CHECK-NEXT:    "test.rule"() {value = #sdy.op_sharding_rule<([ij, k], [])->([k]) {i=2, j=3, k=4} reduction={i, j}, custom>} : () -> ()
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @attributes() {
  "test.mesh"() {value = #sdy.mesh<[], device_ids=[3]>} : () -> ()
  "test.shardings"() {value = #sdy.sharding_per_value<[<mesh<["a"=2]>, [{}], unreduced={"a"}>]>} : () -> ()
  "test.rule"() {value = #sdy.op_sharding_rule<([ij, k], [])->([k]) {i=2, j=3, k=4} reduction={i, j}, custom>}
      : () -> ()
  return
}
