// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @extract_slice(%arg0: tensor<4x4xf32>, %arg1: index) {
// CHECK-NEXT:    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
func.func @extract_slice(%t: tensor<4x4xf32>, %i: index) {
  %row = tensor.extract_slice %t[%i, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
  return
}

// CHECK-LABEL: func.func @from_elements(%arg0: f32) {
// CHECK-NEXT:    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xf32>
func.func @from_elements(%x: f32) {
  %pair = tensor.from_elements %x, %x : tensor<2xf32>
  return
}

// CHECK-LABEL: func.func @reshapes(%arg0: tensor<?xf32>, %arg1: index) {
// CHECK-NEXT{LITERAL}:    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [%arg1, 4] : tensor<?xf32> into tensor<?x4xf32>
// CHECK-NEXT{LITERAL}:    %collapsed = tensor.collapse_shape %expanded [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
func.func @reshapes(%t: tensor<?xf32>, %n: index) {
  %matrix = tensor.expand_shape %t [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  %flat = tensor.collapse_shape %matrix [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  return
}

// CHECK-LABEL: func.func @pad(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32) {
// CHECK-NEXT:    %padded = tensor.pad %arg0 nofold low[%arg1] high[2] {
// CHECK-NEXT:    ^bb0(%arg3: index):
// CHECK-NEXT:      tensor.yield %arg2 : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<?xf32>
func.func @pad(%t: tensor<4xf32>, %n: index, %zero: f32) {
  %wider = tensor.pad %t nofold low[%n] high[2] {
  ^element(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}
