// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @constants_are_named_after_their_values() {
// CHECK-NEXT:    %c4 = arith.constant 4 : index
// CHECK-NEXT:    %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:    %true = arith.constant true
// CHECK-NEXT:    %cst = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:    %cst_0 = arith.constant dense<[1, 2]> : vector<2xi32>
func.func @constants_are_named_after_their_values() {
  %size = arith.constant 4 : index
  %negative = arith.constant -1 : i8
  %flag = arith.constant true
  %half = arith.constant 0.5 : f32
  %pair = arith.constant dense<[1, 2]> : vector<2xi32>
  return
}

// CHECK-LABEL: func.func @flags(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK-NEXT:    %1 = arith.muli %arg0, %arg0 : i32
// CHECK-NEXT:    %2 = arith.divsi %arg0, %arg0 exact : i32
// CHECK-NEXT:    %3 = arith.mulf %arg1, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:    %4 = arith.truncf %arg1 toward_zero : f32 to f16
func.func @flags(%i: i32, %f: f32) {
  %sum = arith.addi %i, %i overflow<nuw, nsw> : i32
  %plain = arith.muli %i, %i overflow<none> : i32
  %quotient = arith.divsi %i, %i exact : i32
  %product = arith.mulf %f, %f fastmath<ninf, nnan> : f32
  %narrow = arith.truncf %f toward_zero : f32 to f16
  return
}

// CHECK-LABEL: func.func @comparisons(%arg0: i32, %arg1: vector<4xf32>) {
// CHECK-NEXT:    %0 = arith.cmpi ult, %arg0, %arg0 : i32
// CHECK-NEXT:    %1 = arith.cmpf une, %arg1, %arg1 : vector<4xf32>
// CHECK-NEXT:    %2 = arith.select %0, %arg1, %arg1 : vector<4xf32>
// CHECK-NEXT:    %3 = arith.select %1, %arg1, %arg1 : vector<4xi1>, vector<4xf32>
func.func @comparisons(%i: i32, %v: vector<4xf32>) {
  %below = arith.cmpi ult, %i, %i : i32
  %mask = arith.cmpf une, %v, %v : vector<4xf32>
  %whole = arith.select %below, %v, %v : vector<4xf32>
  %by_lane = arith.select %mask, %v, %v : vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: func.func @two_results(%arg0: i32) {
// CHECK-NEXT:    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
// CHECK-NEXT:    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
func.func @two_results(%i: i32) {
  %added:2 = arith.addui_extended %i, %i : i32, i1
  %multiplied:2 = arith.mulsi_extended %i, %i : i32
  return
}
