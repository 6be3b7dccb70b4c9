// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines --strict-whitespace
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines --strict-whitespace %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines --strict-whitespace %}

// CHECK-LABEL:  func.func @async_dependencies(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
//  CHECK-NEXT:    %0 = gpu.wait async
//  CHECK-NEXT:    %1 = gpu.memcpy async [%0] %arg1, %arg0 : memref<4xf32>, memref<4xf32>
//  CHECK-NEXT:    gpu.wait [%0, %1]
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @async_dependencies(%from: memref<4xf32>, %to: memref<4xf32>) {
  %ready = gpu.wait async
  %copied = gpu.memcpy async [%ready] %to, %from : memref<4xf32>, memref<4xf32>
  gpu.wait [%ready, %copied]
  return
}

// CHECK-LABEL:  func.func @reduction(%arg0: f32) {
//  CHECK-NEXT:    %0 = gpu.subgroup_reduce  add %arg0 : (f32) -> f32
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @reduction(%x: f32) {
  %sum = gpu.subgroup_reduce add %x : (f32) -> f32
  return
}
