// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines --strict-whitespace
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines --strict-whitespace %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines --strict-whitespace %}

// CHECK-LABEL:  tosa.variable @ones = dense<1.000000e+00> : tensor<2xf32>
//  CHECK-NEXT:  tosa.variable @any : tensor<?x3xf32>
//  CHECK-NEXT:  func.func @read() {
//  CHECK-NEXT:    %0 = tosa.variable_read @ones : tensor<2xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
tosa.variable @ones = dense<1.0> : tensor<2xf32>
tosa.variable @any : tensor<?x3xf32>
func.func @read() {
  %ones = tosa.variable_read @ones : tensor<2xf32>
  return
}

// CHECK-LABEL:  func.func @enums_in_the_dictionary(%arg0: tensor<2xf32>) {
//  CHECK-NEXT:    %0 = tosa.argmax %arg0 {axis = 0 : i32, nan_mode = IGNORE, note = unit} : (tensor<2xf32>) -> tensor<i32>
//  CHECK-NEXT:    %1 = tosa.maximum %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @enums_in_the_dictionary(%x: tensor<2xf32>) {
  %position = tosa.argmax %x {axis = 0 : i32, nan_mode = IGNORE, note = unit} : (tensor<2xf32>) -> tensor<i32>
  %larger = tosa.maximum %x, %x {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// CHECK-LABEL:  func.func @rescale(%arg0: tensor<2xi8>, %arg1: tensor<1xi32>, %arg2: tensor<1xi8>) {
//  CHECK-NEXT:    %0 = tosa.rescale %arg0, %arg1, %arg2, %arg2, %arg2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @rescale(%x: tensor<2xi8>, %multiplier: tensor<1xi32>, %zero: tensor<1xi8>) {
  %scaled = tosa.rescale %x, %multiplier, %zero, %zero, %zero {
    rounding_mode = SINGLE_ROUND, per_channel = false, scale32 = true, input_unsigned = false, output_unsigned = false
  } : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// CHECK-LABEL:  func.func @cond_if_with_arguments(%arg0: tensor<i1>, %arg1: tensor<2xf32>) {
//  CHECK-NEXT:    %0 = tosa.cond_if %arg0 (%arg2 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
//  CHECK-NEXT:    ^bb0(%arg2: tensor<2xf32>):
//  CHECK-NEXT:      tosa.yield %arg2 : tensor<2xf32>
//  CHECK-NEXT:    } else {
//  CHECK-NEXT:    ^bb0(%arg2: tensor<2xf32>):
//  CHECK-NEXT:      tosa.yield %arg2 : tensor<2xf32>
//  CHECK-NEXT:    }
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @cond_if_with_arguments(%flag: tensor<i1>, %x: tensor<2xf32>) {
  %chosen = tosa.cond_if %flag (%passed = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^then(%passed: tensor<2xf32>):
    tosa.yield %passed : tensor<2xf32>
  } else {
  ^else(%passed: tensor<2xf32>):
    tosa.yield %passed : tensor<2xf32>
  }
  return
}

// CHECK-LABEL:  func.func @cond_if_without_arguments(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
//  CHECK-NEXT:    %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<2xf32> {
//  CHECK-NEXT:      tosa.yield %arg1 : tensor<2xf32>
//  CHECK-NEXT:    } else {
//  CHECK-NEXT:      tosa.yield %arg2 : tensor<2xf32>
//  CHECK-NEXT:    } {note}
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @cond_if_without_arguments(%flag: tensor<i1>, %x: tensor<2xf32>, %y: tensor<2xf32>) {
  %chosen = tosa.cond_if %flag : tensor<i1> -> tensor<2xf32> {
    tosa.yield %x : tensor<2xf32>
  } else {
    tosa.yield %y : tensor<2xf32>
  } {note}
  return
}

// CHECK-LABEL:  func.func @while_loop(%arg0: tensor<i1>, %arg1: tensor<2xf32>) {
//  CHECK-NEXT:    %0 = tosa.while_loop (%arg2 = %arg1) : (tensor<2xf32>) -> tensor<2xf32> {
//  CHECK-NEXT:      tosa.yield %arg0 : tensor<i1>
//  CHECK-NEXT:    } do {
//  CHECK-NEXT:    ^bb0(%arg2: tensor<2xf32>):
//  CHECK-NEXT:      tosa.yield %arg2 : tensor<2xf32>
//  CHECK-NEXT:    } attributes {note}
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @while_loop(%more: tensor<i1>, %init: tensor<2xf32>) {
  %last = tosa.while_loop (%before = %init) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %more : tensor<i1>
  } do {
  ^body(%after: tensor<2xf32>):
    tosa.yield %after : tensor<2xf32>
  } attributes {note}
  return
}
