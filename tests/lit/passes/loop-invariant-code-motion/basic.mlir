// RUN: mlirite-opt %s --allow-unregistered-dialect --loop-invariant-code-motion | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect --loop-invariant-code-motion | FileCheck %s %}

// The division may trap, so it stays where it is.
// CHECK-LABEL: func @each_op_leaves_the_loops_it_can(
// CHECK-SAME: %[[N:.+]]: index)
// CHECK-NEXT: %[[OUTER:.+]] = arith.muli %[[N]], %[[N]] : index
// CHECK-NEXT: scf.for %[[I:.+]] = %[[N]] to %[[N]] step %[[N]] {
// CHECK-NEXT:   %[[MIDDLE:.+]] = arith.addi %[[OUTER]], %[[I]] : index
// CHECK-NEXT:   scf.for %{{.+}} = %[[N]] to %[[N]] step %[[N]] {
// CHECK-NEXT:     %[[MAY_TRAP:.+]] = arith.divui %[[N]], %[[OUTER]] : index
// CHECK-NEXT:     "test.use"(%[[MIDDLE]], %[[MAY_TRAP]]) : (index, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @each_op_leaves_the_loops_it_can(%n: index) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %outer = arith.muli %n, %n : index
      %middle = arith.addi %outer, %i : index
      %may_trap = arith.divui %n, %outer : index
      "test.use"(%middle, %may_trap) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func @load_stays(
// CHECK-SAME: %[[N:.+]]: index, %[[BUFFER:.+]]: memref<i32>)
// CHECK-NEXT: scf.for %{{.+}} = %[[N]] to %[[N]] step %[[N]] {
// CHECK-NEXT:   %[[LOADED:.+]] = memref.load %[[BUFFER]][] : memref<i32>
// CHECK-NEXT:   "test.use"(%[[LOADED]]) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @load_stays(%n: index, %buffer: memref<i32>) {
  scf.for %i = %n to %n step %n {
    %loaded = memref.load %buffer[] : memref<i32>
    "test.use"(%loaded) : (i32) -> ()
  }
  return
}
