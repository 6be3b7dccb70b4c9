// RUN: mlirite-opt %s --canonicalize | FileCheck %s

// MLIR 22 compares %x with %y, which gives another answer where the difference wraps.
// CHECK-LABEL: func @difference_may_wrap(
// CHECK-SAME: %[[X:.+]]: index, %[[Y:.+]]: index) -> i1
// CHECK-NEXT: %[[ZERO:.+]] = index.constant 0
// CHECK-NEXT: %[[DIFFERENCE:.+]] = index.sub %[[X]], %[[Y]]
// CHECK-NEXT: %[[BELOW:.+]] = index.cmp ult(%[[DIFFERENCE]], %[[ZERO]])
// CHECK-NEXT: return %[[BELOW]] : i1
func.func @difference_may_wrap(%x: index, %y: index) -> i1 {
  %zero = index.constant 0
  %difference = index.sub %x, %y
  %below = index.cmp ult(%difference, %zero)
  return %below : i1
}
