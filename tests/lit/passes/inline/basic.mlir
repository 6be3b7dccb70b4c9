// RUN: mlirite-opt %s --split-input-file --inline | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --inline | FileCheck %s %}

// A private callee goes with its last call, and a recursive one stays.
// CHECK-NOT: @twice
// CHECK-LABEL: func private @forever(
// CHECK-NEXT: call @forever() : () -> ()
// CHECK-NEXT: return
// CHECK-NOT: @twice
// CHECK-LABEL: func @caller(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: %[[SUM:.+]] = arith.addi %[[X]], %[[X]] : i32
// CHECK-NEXT: call @forever() : () -> ()
// CHECK-NEXT: return %[[SUM]] : i32
func.func private @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}
func.func private @forever() {
  call @forever() : () -> ()
  return
}
func.func @caller(%x: i32) -> i32 {
  %doubled = call @twice(%x) : (i32) -> i32
  call @forever() : () -> ()
  return %doubled : i32
}

// -----

// A declaration has no body to inline.
// CHECK-LABEL: func private @external(
// CHECK-SAME: i32) -> i32
// CHECK-LABEL: func @calls_a_declaration(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: %[[RESULT:.+]] = call @external(%[[X]]) : (i32) -> i32
// CHECK-NEXT: return %[[RESULT]] : i32
func.func private @external(i32) -> i32
func.func @calls_a_declaration(%x: i32) -> i32 {
  %result = call @external(%x) : (i32) -> i32
  return %result : i32
}
