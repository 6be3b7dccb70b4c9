// A property that we do not know survives, on a linalg op and on the ops of its body.
// RUN: mlirite-opt %s | FileCheck %s

// CHECK-LABEL: func @on_the_parent(
// CHECK: "linalg.generic"(%{{.+}}) <{fused,
// CHECK: linalg.index 0
// CHECK: linalg.yield
func.func @on_the_parent(%a: memref<4xf32>) {
  "linalg.generic"(%a) <{fused, indexing_maps = [affine_map<(i) -> (i)>],
      iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%x: f32):
    %i = linalg.index 0 : index
    linalg.yield %x : f32
  }) : (memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: func @in_a_map(
// CHECK: "arith.addf"(%{{.+}}) <{saturates}>
func.func @in_a_map(%a: memref<4xf32>) {
  linalg.map ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>) (%x: f32, %y: f32, %out: f32) {
    %sum = "arith.addf"(%x, %y) <{saturates}> : (f32, f32) -> f32
    linalg.yield %sum : f32
  }
  return
}

// CHECK-LABEL: func @in_a_reduction(
// CHECK: "arith.addf"(%{{.+}}) <{saturates}>
// CHECK: "linalg.yield"(%{{.+}}) <{early}>
func.func @in_a_reduction(%a: memref<4xf32>, %total: memref<f32>) {
  linalg.reduce ins(%a : memref<4xf32>) outs(%total : memref<f32>) dimensions = [0] (%x: f32, %out: f32) {
    %sum = "arith.addf"(%out, %x) <{saturates}> : (f32, f32) -> f32
    linalg.yield %sum : f32
  }
  linalg.reduce ins(%a : memref<4xf32>) outs(%total : memref<f32>) dimensions = [0] (%x: f32, %out: f32) {
    %sum = arith.addf %out, %x : f32
    "linalg.yield"(%sum) <{early}> : (f32) -> ()
  }
  return
}
