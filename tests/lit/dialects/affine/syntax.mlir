// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --mlir-print-local-scope | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --mlir-print-local-scope | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t --mlir-print-local-scope | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @min(%arg0: index) {
// CHECK-NEXT:    %0 = affine.min affine_map<(d0)[s0] -> (d0 + s0, 3)>(%arg0)[%arg0]
func.func @min(%n: index) {
  %least = affine.min affine_map<(d0)[s0] -> (d0 + s0, 3)>(%n)[%n]
  return
}

// CHECK-LABEL: func.func @for(%arg0: index, %arg1: f32, %arg2: memref<4x4xf32>) {
// CHECK-NEXT:    affine.for %arg3 = max affine_map<(d0)[s0] -> (d0 + s0, 3)>(%arg0)[%arg0] to 4 step 2 {
// CHECK-NEXT:      affine.store %arg1, %arg2[%arg3 + symbol(%arg0), %arg3 mod 2] : memref<4x4xf32>
// CHECK-NEXT:    }
func.func @for(%n: index, %x: f32, %buffer: memref<4x4xf32>) {
  affine.for %i = max affine_map<(d0)[s0] -> (d0 + s0, 3)>(%n)[%n] to 4 step 2 {
    affine.store %x, %buffer[%i + symbol(%n), %i mod 2] : memref<4x4xf32>
  }
  return
}

// CHECK-LABEL: func.func @for_with_carried_values(%arg0: index, %arg1: f32) {
// CHECK-NEXT:    %0 = affine.for %arg2 = 0 to %arg0 iter_args(%arg3 = %arg1) -> (f32) {
// CHECK-NEXT:      affine.yield %arg3 : f32
// CHECK-NEXT:    }
func.func @for_with_carried_values(%n: index, %init: f32) {
  %last = affine.for %i = 0 to %n iter_args(%carried = %init) -> f32 {
    affine.yield %carried : f32
  }
  return
}

// CHECK-LABEL: func.func @if(%arg0: index, %arg1: f32) {
// CHECK-NEXT:    %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%arg0) -> f32 {
// CHECK-NEXT:      affine.yield %arg1 : f32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      affine.yield %arg1 : f32
// CHECK-NEXT:    }
func.func @if(%n: index, %x: f32) {
  %chosen = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  return
}

// CHECK-LABEL: func.func @parallel(%arg0: index, %arg1: f32) {
// CHECK-NEXT:    %0 = affine.parallel (%arg2) = (max(0, %arg0)) to (symbol(%arg0)) step (2) reduce ("addf") -> (f32) {
// CHECK-NEXT:      affine.yield %arg1 : f32
// CHECK-NEXT:    }
func.func @parallel(%n: index, %x: f32) {
  %sum = affine.parallel (%i) = (max(0, %n)) to (symbol(%n)) step (2) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  return
}

// CHECK-LABEL: func.func @indices(%arg0: index, %arg1: index) {
// CHECK-NEXT:    %0:2 = affine.delinearize_index %arg0 into (%arg1, 4) : index, index
// CHECK-NEXT:    %1 = affine.linearize_index disjoint [%0#0, %0#1] by (%arg1, 4) : index
func.func @indices(%flat: index, %rows: index) {
  %row, %column = affine.delinearize_index %flat into (%rows, 4) : index, index
  %again = affine.linearize_index disjoint [%row, %column] by (%rows, 4) : index
  return
}

// CHECK-LABEL: func.func @accesses(%arg0: memref<16xf32>, %arg1: index) {
// CHECK-NEXT:    %0 = affine.vector_load %arg0[%arg1 * 4] : memref<16xf32>, vector<4xf32>
// CHECK-NEXT:    affine.vector_store %0, %arg0[%arg1 floordiv 2] : memref<16xf32>, vector<4xf32>
// CHECK-NEXT:    affine.prefetch %arg0[%arg1 + 4], read, locality<1>, data : memref<16xf32>
func.func @accesses(%buffer: memref<16xf32>, %i: index) {
  %v = affine.vector_load %buffer[%i * 4] : memref<16xf32>, vector<4xf32>
  affine.vector_store %v, %buffer[%i floordiv 2] : memref<16xf32>, vector<4xf32>
  affine.prefetch %buffer[%i + 4], read, locality<1>, data : memref<16xf32>
  return
}
