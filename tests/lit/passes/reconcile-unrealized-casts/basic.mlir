// RUN: mlirite-opt %s --reconcile-unrealized-casts | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --reconcile-unrealized-casts | FileCheck %s %}

// CHECK-LABEL: func @there_and_back(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
func.func @there_and_back(%x: i32) -> i32 {
  %there = builtin.unrealized_conversion_cast %x : i32 to f32
  %further = builtin.unrealized_conversion_cast %there : f32 to index
  %back = builtin.unrealized_conversion_cast %further : index to i32
  return %back : i32
}

// CHECK-LABEL: func @one_way(
// CHECK-SAME: %[[X:.+]]: i32) -> f32
// CHECK-NEXT: %[[THERE:.+]] = builtin.unrealized_conversion_cast %[[X]] : i32 to f32
// CHECK-NEXT: return %[[THERE]] : f32
func.func @one_way(%x: i32) -> f32 {
  %there = builtin.unrealized_conversion_cast %x : i32 to f32
  return %there : f32
}
