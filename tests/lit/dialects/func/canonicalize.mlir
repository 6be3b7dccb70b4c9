// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// An indirect call of a known function becomes a direct one.
// CHECK-LABEL: func private @callee(
// CHECK-SAME: i32) -> i32
// CHECK-LABEL: func @known_callee(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: %[[RESULT:.+]] = call @callee(%[[X]]) : (i32) -> i32
// CHECK-NEXT: return %[[RESULT]] : i32
func.func private @callee(i32) -> i32
func.func @known_callee(%x: i32) -> i32 {
  %address = constant @callee : (i32) -> i32
  %result = call_indirect %address(%x) : (i32) -> i32
  return %result : i32
}
