// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// tests/dialects/test_bundled_folds.py compares each fold with MLIR's on many more constants.

// CHECK-LABEL: func @square_root(
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2.500000e+00 : f32
// CHECK-NEXT: return %[[CST]] : f32
func.func @square_root() -> f32 {
  %square = arith.constant 6.25 : f32
  %root = math.sqrt %square : f32
  return %root : f32
}

// CHECK-LABEL: func @square_root_of_a_negative_number_stays(
// CHECK-NEXT: %[[NEGATIVE:.+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %[[ROOT:.+]] = math.sqrt %[[NEGATIVE]] : f32
// CHECK-NEXT: return %[[ROOT]] : f32
func.func @square_root_of_a_negative_number_stays() -> f32 {
  %negative = arith.constant -1.0 : f32
  %root = math.sqrt %negative : f32
  return %root : f32
}

// CHECK-LABEL: func @ties(
// CHECK-DAG: %[[AWAY:.+]] = arith.constant 3.000000e+00 : f32
// CHECK-DAG: %[[EVEN:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: return %[[AWAY]], %[[EVEN]] : f32, f32
func.func @ties() -> (f32, f32) {
  %tie = arith.constant 2.5 : f32
  %away = math.round %tie : f32
  %even = math.roundeven %tie : f32
  return %away, %even : f32, f32
}

// CHECK-LABEL: func @each_lane(
// CHECK-NEXT: %[[CST:.+]] = arith.constant dense<[2.000000e+00, -2.000000e+00]> : vector<2xf16>
// CHECK-NEXT: return %[[CST]] : vector<2xf16>
func.func @each_lane() -> vector<2xf16> {
  %lanes = arith.constant dense<[1.5, -2.5]> : vector<2xf16>
  %ceiling = math.ceil %lanes : vector<2xf16>
  return %ceiling : vector<2xf16>
}

// CHECK-LABEL: func @bit_counts(
// CHECK-DAG: %[[C4:.+]] = arith.constant 4 : i8
// CHECK-DAG: %[[C1:.+]] = arith.constant 1 : i8
// CHECK-DAG: %[[C3:.+]] = arith.constant 3 : i8
// CHECK-NEXT: return %[[C4]], %[[C1]], %[[C3]] : i8, i8, i8
func.func @bit_counts() -> (i8, i8, i8) {
  %bits = arith.constant 0x0E : i8
  %leading = math.ctlz %bits : i8
  %trailing = math.cttz %bits : i8
  %set = math.ctpop %bits : i8
  return %leading, %trailing, %set : i8, i8, i8
}
