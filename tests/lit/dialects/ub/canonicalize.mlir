// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @poison_is_a_constant(
// CHECK-NEXT: %[[POISON:.+]] = ub.poison : i32
// CHECK-NEXT: return %[[POISON]], %[[POISON]] : i32, i32
func.func @poison_is_a_constant() -> (i32, i32) {
  %first = ub.poison : i32
  %second = ub.poison : i32
  return %first, %second : i32, i32
}

// CHECK-LABEL: func @poison_spreads(
// CHECK-NEXT: %[[POISON:.+]] = ub.poison : i32
// CHECK-NEXT: return %[[POISON]] : i32
func.func @poison_spreads(%x: i32) -> i32 {
  %poison = ub.poison : i32
  %one = arith.constant 1 : i32
  %sum = arith.addi %poison, %one : i32
  return %sum : i32
}

// CHECK-LABEL: func @select_avoids_poison(
// CHECK-SAME: %{{.+}}: i1, %[[X:.+]]: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
func.func @select_avoids_poison(%flag: i1, %x: i32) -> i32 {
  %poison = ub.poison : i32
  %chosen = arith.select %flag, %poison, %x : i32
  return %chosen : i32
}
