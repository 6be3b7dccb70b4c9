// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @cast_to_the_same_type(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
func.func @cast_to_the_same_type(%x: i32) -> i32 {
  %same = builtin.unrealized_conversion_cast %x : i32 to i32
  return %same : i32
}

// CHECK-LABEL: func @split_and_joined(
// CHECK-SAME: %[[X:.+]]: i64) -> i64
// CHECK-NEXT: return %[[X]] : i64
func.func @split_and_joined(%x: i64) -> i64 {
  %low, %high = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %joined = builtin.unrealized_conversion_cast %low, %high : i32, i32 to i64
  return %joined : i64
}

// CHECK-LABEL: func @joined_in_another_order(
// CHECK-SAME: %[[X:.+]]: i64) -> i64
// CHECK-NEXT: %[[LOW:.+]]:2 = builtin.unrealized_conversion_cast %[[X]] : i64 to i32, i32
// CHECK-NEXT: %[[SWAPPED:.+]] = builtin.unrealized_conversion_cast %[[LOW]]#1, %[[LOW]]#0 : i32, i32 to i64
// CHECK-NEXT: return %[[SWAPPED]] : i64
func.func @joined_in_another_order(%x: i64) -> i64 {
  %low, %high = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %swapped = builtin.unrealized_conversion_cast %high, %low : i32, i32 to i64
  return %swapped : i64
}
