// RUN: mlirite-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// MLIR 22 gives the body the value of the else side for one of the two.
// CHECK-LABEL: func @while_passes_one_result_twice(
// CHECK-NEXT: scf.while : () -> () {
// CHECK-NEXT:   %[[MORE:.+]] = "test.more"() : () -> i1
// CHECK-NEXT:   scf.condition(%[[MORE]])
// CHECK-NEXT: } do {
// CHECK-NEXT:   %[[NEXT:.+]] = "test.next"() : () -> i8
// CHECK-NEXT:   "test.use"(%[[NEXT]], %[[NEXT]]) : (i8, i8) -> ()
// CHECK-NEXT:   scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @while_passes_one_result_twice(%x: i8) {
  %last:2 = scf.while : () -> (i8, i8) {
    %more = "test.more"() : () -> i1
    %chosen = scf.if %more -> i8 {
      %next = "test.next"() : () -> i8
      scf.yield %next : i8
    } else {
      scf.yield %x : i8
    }
    scf.condition(%more) %chosen, %chosen : i8, i8
  } do {
  ^body(%first: i8, %second: i8):
    "test.use"(%first, %second) : (i8, i8) -> ()
    scf.yield
  }
  return
}
