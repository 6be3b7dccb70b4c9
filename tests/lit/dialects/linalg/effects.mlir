// On buffers a linalg op reads its inputs and writes its outputs. On tensors it has only the effects of its body.
// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: mlirite-opt %s --cse | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --cse | FileCheck %s %}

#identity = affine_map<(d0) -> (d0)>

// CHECK-LABEL: func @writes_stay(
// CHECK: linalg.fill
// CHECK: linalg.matmul
// CHECK: linalg.matmul
// CHECK: linalg.transpose
// CHECK: linalg.softmax
func.func @writes_stay(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%a : memref<2x2xf32>)
  linalg.matmul ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%b : memref<2x2xf32>)
  linalg.matmul ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%b : memref<2x2xf32>)
  linalg.transpose ins(%b : memref<2x2xf32>) outs(%a : memref<2x2xf32>) permutation = [1, 0]
  linalg.softmax dimension(1) ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>)
  return
}

// CHECK-LABEL: func @a_load_is_not_reused_across_a_write(
// CHECK: %[[BEFORE:.+]] = memref.load
// CHECK: linalg.fill
// CHECK: %[[AFTER:.+]] = memref.load
// CHECK: return %[[BEFORE]], %[[AFTER]]
func.func @a_load_is_not_reused_across_a_write(%a: memref<f32>, %x: f32) -> (f32, f32) {
  %before = memref.load %a[] : memref<f32>
  linalg.fill ins(%x : f32) outs(%a : memref<f32>)
  %after = memref.load %a[] : memref<f32>
  return %before, %after : f32, f32
}

// CHECK-LABEL: func @an_unused_op_on_tensors_goes(
// CHECK-NEXT: return
func.func @an_unused_op_on_tensors_goes(%a: tensor<2x2xf32>) {
  %unused = linalg.matmul ins(%a, %a : tensor<2x2xf32>, tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// CHECK-LABEL: func @an_effect_in_the_body_stays(
// CHECK: vector.print
func.func @an_effect_in_the_body_stays(%a: tensor<2xf32>) {
  %unused = linalg.generic {indexing_maps = [#identity], iterator_types = ["parallel"]} outs(%a : tensor<2xf32>) {
  ^bb0(%element: f32):
    vector.print %element : f32
    linalg.yield %element : f32
  } -> tensor<2xf32>
  return
}
