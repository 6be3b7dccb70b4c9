// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --mlir-print-local-scope | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --mlir-print-local-scope | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t --mlir-print-local-scope | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @contract(%arg0: vector<4xf32>, %arg1: f32) {
// CHECK-NEXT:    %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xf32>, vector<4xf32> into f32
func.func @contract(%v: vector<4xf32>, %start: f32) {
  %dot = vector.contract {
    indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>],
    iterator_types = ["reduction"], kind = #vector.kind<add>
  } %v, %v, %start : vector<4xf32>, vector<4xf32> into f32
  return
}

// CHECK-LABEL: func.func @outerproduct(%arg0: vector<4xf32>) {
// CHECK-NEXT:    %0 = vector.outerproduct %arg0, %arg0 : vector<4xf32>, vector<4xf32>
func.func @outerproduct(%v: vector<4xf32>) {
  %matrix = vector.outerproduct %v, %v : vector<4xf32>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @transfer_write(%arg0: vector<4xf32>, %arg1: tensor<4x4xf32>, %arg2: index, %arg3: vector<4xi1>) {
// CHECK-NEXT:    %0 = vector.transfer_write %arg0, %arg1[%arg2, %arg2], %arg3 {in_bounds = [true]} : vector<4xf32>, tensor<4x4xf32>
func.func @transfer_write(%v: vector<4xf32>, %t: tensor<4x4xf32>, %i: index, %mask: vector<4xi1>) {
  %updated = vector.transfer_write %v, %t[%i, %i], %mask {in_bounds = [true]} : vector<4xf32>, tensor<4x4xf32>
  return
}

// CHECK-LABEL: func.func @masked_transfer_read(%arg0: memref<4x4xf32>, %arg1: index, %arg2: f32, %arg3: vector<4xi1>) {
// CHECK-NEXT:    %0 = vector.mask %arg3 { vector.transfer_read %arg0[%arg1, %arg1], %arg2 : memref<4x4xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
func.func @masked_transfer_read(%buffer: memref<4x4xf32>, %i: index, %padding: f32, %mask: vector<4xi1>) {
  %v = vector.mask %mask {
    vector.transfer_read %buffer[%i, %i], %padding : memref<4x4xf32>, vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  return
}

// CHECK-LABEL: func.func @shuffle(%arg0: vector<4xf32>) {
// CHECK-NEXT:    %0 = vector.shuffle %arg0, %arg0 [7, 0] : vector<4xf32>, vector<4xf32>
func.func @shuffle(%v: vector<4xf32>) {
  %ends = vector.shuffle %v, %v [7, 0] : vector<4xf32>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @elements(%arg0: vector<4xf32>, %arg1: index) {
// CHECK-NEXT:    %0:4 = vector.to_elements %arg0 : vector<4xf32>
// CHECK-NEXT:    %1 = vector.from_elements %0#3, %0#0 : vector<2xf32>
// CHECK-NEXT:    %2 = vector.extract %arg0[%arg1] : f32 from vector<4xf32>
func.func @elements(%v: vector<4xf32>, %i: index) {
  %lanes:4 = vector.to_elements %v : vector<4xf32>
  %pair = vector.from_elements %lanes#3, %lanes#0 : vector<2xf32>
  %lane = vector.extract %v[%i] : f32 from vector<4xf32>
  return
}
