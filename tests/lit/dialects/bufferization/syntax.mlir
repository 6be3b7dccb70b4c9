// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --mlir-print-local-scope | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --mlir-print-local-scope | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t --mlir-print-local-scope | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @alloc_tensor(%arg0: index) {
// CHECK-NEXT:    %0 = bufferization.alloc_tensor(%arg0) size_hint=%arg0 : tensor<?xf32>
// CHECK-NEXT:    %1 = bufferization.alloc_tensor() copy(%0) {memory_space = 1 : i64} : tensor<?xf32>
func.func @alloc_tensor(%n: index) {
  %fresh = bufferization.alloc_tensor(%n) size_hint=%n : tensor<?xf32>
  %copied = bufferization.alloc_tensor() copy(%fresh) {memory_space = 1} : tensor<?xf32>
  return
}

// CHECK-LABEL: func.func @conversions(%arg0: memref<4xf32>) {
// CHECK-NEXT:    %0 = bufferization.to_tensor %arg0 restrict writable : memref<4xf32> to tensor<4xf32>
// CHECK-NEXT:    %1 = bufferization.to_buffer %0 read_only : tensor<4xf32> to memref<4xf32>
func.func @conversions(%buffer: memref<4xf32>) {
  %t = bufferization.to_tensor %buffer restrict writable : memref<4xf32> to tensor<4xf32>
  %back = bufferization.to_buffer %t read_only : tensor<4xf32> to memref<4xf32>
  return
}

// CHECK-LABEL: func.func @dealloc(%arg0: memref<4xf32>, %arg1: memref<2xi8>, %arg2: i1) {
// CHECK-NEXT:    %0 = bufferization.dealloc (%arg0 : memref<4xf32>) if (%arg2) retain (%arg1 : memref<2xi8>)
func.func @dealloc(%buffer: memref<4xf32>, %kept: memref<2xi8>, %owned: i1) {
  %still_owned = bufferization.dealloc (%buffer : memref<4xf32>) if (%owned) retain (%kept : memref<2xi8>)
  return
}
