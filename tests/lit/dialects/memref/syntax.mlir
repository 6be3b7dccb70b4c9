// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16 : i64}
// CHECK-NEXT:  memref.global @scratch : memref<4xf32> = uninitialized
// CHECK-NEXT:  memref.global @external : memref<f32>
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scratch : memref<4xf32> = uninitialized
memref.global @external : memref<f32>

// CHECK-LABEL: func.func @prefetch(%arg0: memref<4x4xf32>, %arg1: index) {
// CHECK-NEXT:    memref.prefetch %arg0[%arg1, %arg1], write, locality<3>, instr : memref<4x4xf32>
func.func @prefetch(%buffer: memref<4x4xf32>, %i: index) {
  memref.prefetch %buffer[%i, %i], write, locality<3>, instr : memref<4x4xf32>
  return
}

// CHECK-LABEL: func.func @transpose(%arg0: memref<4x4xf32>) {
// CHECK-NEXT:    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
func.func @transpose(%buffer: memref<4x4xf32>) {
  %columns = memref.transpose %buffer (i, j) -> (j, i) : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
  return
}

// CHECK-LABEL: func.func @alloca_scope(%arg0: f32) {
// CHECK-NEXT:    %0 = memref.alloca_scope  -> (f32) {
// CHECK-NEXT:      memref.alloca_scope.return %arg0 : f32
// CHECK-NEXT:    }
func.func @alloca_scope(%x: f32) {
  %result = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %x : f32
  }
  return
}

// CHECK-LABEL: func.func @generic_atomic_rmw(%arg0: memref<4xf32>, %arg1: index) {
// CHECK-NEXT:    %0 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xf32> {
// CHECK-NEXT:    ^bb0(%arg2: f32):
// CHECK-NEXT:      memref.atomic_yield %arg2 : f32
// CHECK-NEXT:    }
func.func @generic_atomic_rmw(%buffer: memref<4xf32>, %i: index) {
  %stored = memref.generic_atomic_rmw %buffer[%i] : memref<4xf32> {
  ^update(%old: f32):
    memref.atomic_yield %old : f32
  }
  return
}

// CHECK-LABEL: func.func @dma(%arg0: memref<8xf32>, %arg1: memref<8xf32, 1>, %arg2: memref<1xi32>, %arg3: index, %arg4: index) {
// CHECK-NEXT:    memref.dma_start %arg0[%arg3], %arg1[%arg3], %arg4, %arg2[%arg3], %arg4, %arg4 : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
// CHECK-NEXT:    memref.dma_wait %arg2[%arg3], %arg4 : memref<1xi32>
func.func @dma(%from: memref<8xf32>, %to: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %n: index) {
  memref.dma_start %from[%i], %to[%i], %n, %tag[%i], %n, %n : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
  memref.dma_wait %tag[%i], %n : memref<1xi32>
  return
}
