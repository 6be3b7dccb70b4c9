// RUN: mlirite-opt %s --split-input-file --sccp --cse | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --sccp --cse | FileCheck %s %}

// A constant goes round a loop, into a private function and out again.
// CHECK-LABEL: func private @same(
// CHECK-SAME: %{{.+}}: i32) -> i32
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT: return %[[C1]] : i32
// CHECK-LABEL: func @through_a_loop_and_a_call(
// CHECK-SAME: %[[MORE:.+]]: i1) -> i32
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT: cf.br ^bb1(%[[C1]] : i32)
// CHECK-NEXT: ^bb1(%{{.+}}: i32):
// CHECK-NEXT: cf.cond_br %[[MORE]], ^bb1(%[[C1]] : i32), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %{{.+}} = call @same(%[[C1]]) : (i32) -> i32
// CHECK-NEXT: return %[[C1]] : i32
func.func private @same(%x: i32) -> i32 {
  return %x : i32
}
func.func @through_a_loop_and_a_call(%more: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%carried: i32):
  %square = arith.muli %carried, %carried : i32
  cf.cond_br %more, ^loop(%square : i32), ^exit
^exit:
  %result = call @same(%square) : (i32) -> i32
  return %result : i32
}

// -----

// CHECK-LABEL: func @two_constants_meet(
// CHECK-SAME: %[[FLAG:.+]]: i1) -> i32
// CHECK-DAG: %[[C2:.+]] = arith.constant 2 : i32
// CHECK-DAG: %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT: cf.cond_br %[[FLAG]], ^bb1(%[[C1]] : i32), ^bb1(%[[C2]] : i32)
// CHECK-NEXT: ^bb1(%[[EITHER:.+]]: i32):
// CHECK-NEXT: return %[[EITHER]] : i32
func.func @two_constants_meet(%flag: i1) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  cf.cond_br %flag, ^join(%one : i32), ^join(%two : i32)
^join(%either: i32):
  return %either : i32
}

// -----

// Anyone may call a public function, with any value.
// CHECK-LABEL: func @public(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
// CHECK-LABEL: func @calls_a_public_function(
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : i32
// CHECK-NEXT: %[[RESULT:.+]] = call @public(%[[C1]]) : (i32) -> i32
// CHECK-NEXT: return %[[RESULT]] : i32
func.func @public(%x: i32) -> i32 {
  return %x : i32
}
func.func @calls_a_public_function() -> i32 {
  %one = arith.constant 1 : i32
  %result = call @public(%one) : (i32) -> i32
  return %result : i32
}
