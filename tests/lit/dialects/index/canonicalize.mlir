// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// tests/dialects/test_bundled_folds.py compares the folds of two constants with MLIR's.

// CHECK-LABEL: func @constants_of_add_merge(
// CHECK-SAME: %[[X:.+]]: index) -> index
// CHECK-NEXT: %[[IDX7:.+]] = index.constant 7
// CHECK-NEXT: %[[OUTER:.+]] = index.add %[[X]], %[[IDX7]]
// CHECK-NEXT: return %[[OUTER]] : index
func.func @constants_of_add_merge(%x: index) -> index {
  %two = index.constant 2
  %five = index.constant 5
  %inner = index.add %x, %two
  %outer = index.add %inner, %five
  return %outer : index
}

// CHECK-LABEL: func @constants_of_mul_merge(
// CHECK-SAME: %[[X:.+]]: index) -> index
// CHECK-NEXT: %[[IDX10:.+]] = index.constant 10
// CHECK-NEXT: %[[OUTER:.+]] = index.mul %[[X]], %[[IDX10]]
// CHECK-NEXT: return %[[OUTER]] : index
func.func @constants_of_mul_merge(%x: index) -> index {
  %two = index.constant 2
  %five = index.constant 5
  %inner = index.mul %x, %two
  %outer = index.mul %inner, %five
  return %outer : index
}

// CHECK-LABEL: func @constants_of_maxs_merge(
// CHECK-SAME: %[[X:.+]]: index) -> index
// CHECK-NEXT: %[[IDX5:.+]] = index.constant 5
// CHECK-NEXT: %[[OUTER:.+]] = index.maxs %[[X]], %[[IDX5]]
// CHECK-NEXT: return %[[OUTER]] : index
func.func @constants_of_maxs_merge(%x: index) -> index {
  %two = index.constant 2
  %five = index.constant 5
  %inner = index.maxs %x, %two
  %outer = index.maxs %inner, %five
  return %outer : index
}

// CHECK-LABEL: func @with_zero(
// CHECK-SAME: %[[X:.+]]: index) -> (index, index, index)
// CHECK-NEXT: %[[IDX0:.+]] = index.constant 0
// CHECK-NEXT: return %[[X]], %[[X]], %[[IDX0]] : index, index, index
func.func @with_zero(%x: index) -> (index, index, index) {
  %zero = index.constant 0
  %sum = index.add %x, %zero
  %difference = index.sub %x, %zero
  %product = index.mul %x, %zero
  return %sum, %difference, %product : index, index, index
}

// CHECK-LABEL: func @with_one(
// CHECK-SAME: %[[X:.+]]: index) -> (index, index, index)
// CHECK-NEXT: %[[ONE:.+]] = index.constant 1
// CHECK-NEXT: %[[SUM:.+]] = index.add %[[X]], %[[ONE]]
// CHECK-NEXT: %[[DIFFERENCE:.+]] = index.sub %[[X]], %[[ONE]]
// CHECK-NEXT: return %[[SUM]], %[[DIFFERENCE]], %[[X]] : index, index, index
func.func @with_one(%x: index) -> (index, index, index) {
  %one = index.constant 1
  %sum = index.add %x, %one
  %difference = index.sub %x, %one
  %product = index.mul %x, %one
  return %sum, %difference, %product : index, index, index
}

// CHECK-LABEL: func @comparisons_of_a_maximum(
// CHECK-DAG: %[[TRUE:.+]] = index.bool.constant true
// CHECK-DAG: %[[FALSE:.+]] = index.bool.constant false
// CHECK-NEXT: return %[[TRUE]], %[[FALSE]], %[[FALSE]] : i1, i1, i1
func.func @comparisons_of_a_maximum(%x: index) -> (i1, i1, i1) {
  %two = index.constant 2
  %five = index.constant 5
  %at_least_five = index.maxs %x, %five
  %greater = index.cmp sgt(%at_least_five, %two)
  %equal = index.cmp eq(%at_least_five, %two)
  %at_most = index.cmp sle(%at_least_five, %two)
  return %greater, %equal, %at_most : i1, i1, i1
}

// CHECK-LABEL: func @comparison_with_itself(
// CHECK-NEXT: %[[TRUE:.+]] = index.bool.constant true
// CHECK-NEXT: return %[[TRUE]] : i1
func.func @comparison_with_itself(%x: index) -> i1 {
  %at_most = index.cmp ule(%x, %x)
  return %at_most : i1
}

// CHECK-LABEL: func @unsigned_cast(
// CHECK-NEXT: %[[IDX253:.+]] = index.constant 253
// CHECK-NEXT: return %[[IDX253]] : index
func.func @unsigned_cast() -> index {
  %byte = arith.constant -3 : i8
  %index = index.castu %byte : i8 to index
  return %index : index
}

// CHECK-LABEL: func @difference_is_not_zero(
// CHECK-SAME: %[[X:.+]]: index, %[[Y:.+]]: index) -> i1
// CHECK-NEXT: %[[UNEQUAL:.+]] = index.cmp ne(%[[X]], %[[Y]])
// CHECK-NEXT: return %[[UNEQUAL]] : i1
func.func @difference_is_not_zero(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %unequal = index.cmp ne(%difference, %zero)
  return %unequal : i1
}
