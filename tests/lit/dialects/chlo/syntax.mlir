// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect | FileCheck %s --match-full-lines --strict-whitespace

// The checks are as jaxlib prints them, which tests/dialects/test_syntax_against_jaxlib.py confirms.

// CHECK-LABEL:  func.func @top_k(%arg0: tensor<4x4xf32>) {
//  CHECK-NEXT:    %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<4x4xf32> -> (tensor<4x2xf32>, tensor<4x2xi32>)
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @top_k(%x: tensor<4x4xf32>) {
  %largest, %positions = chlo.top_k(%x, k = 2) : tensor<4x4xf32> -> (tensor<4x2xf32>, tensor<4x2xi32>)
  return
}

// CHECK-LABEL:  func.func @scan(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
//  CHECK-NEXT:    %0:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  {
//  CHECK-NEXT:    ^bb0(%input: tensor<f32>, %carry: tensor<f32>):
//  CHECK-NEXT:      %1 = stablehlo.add %input, %carry : tensor<f32>
//  CHECK-NEXT:      stablehlo.return %1, %1 : tensor<f32>, tensor<f32>
//  CHECK-NEXT:    } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @scan(%x: tensor<4xf32>, %zero: tensor<f32>) {
  %sums, %total = chlo.scan(%x) inits (%zero) dimension=0 {
  ^step(%element: tensor<f32>, %so_far: tensor<f32>):
    %sum = stablehlo.add %element, %so_far : tensor<f32>
    stablehlo.return %sum, %sum : tensor<f32>, tensor<f32>
  } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
  return
}

// CHECK-LABEL:  func.func @attributes() {
//  CHECK-NEXT:    "test.dims"() {value = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_group_dimensions = [0]>} : () -> ()
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @attributes() {
  "test.dims"() {value = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_group_dimensions = [0]>} : () -> ()
  return
}
