// RUN: mlirite-opt %s --allow-unregistered-dialect --cse | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect --cse | FileCheck %s %}

// CHECK-LABEL: func @commuted_operands(
// CHECK-SAME: %[[X:.+]]: i32, %[[Y:.+]]: i32) -> (i32, i32)
// CHECK-NEXT: %[[SUM:.+]] = arith.addi %[[X]], %[[Y]] : i32
// CHECK-NEXT: return %[[SUM]], %[[SUM]] : i32, i32
func.func @commuted_operands(%x: i32, %y: i32) -> (i32, i32) {
  %sum = arith.addi %x, %y : i32
  %swapped = arith.addi %y, %x : i32
  return %sum, %swapped : i32, i32
}

// CHECK-LABEL: func @other_flags_keep_ops_apart(
// CHECK-SAME: %[[X:.+]]: i32, %[[Y:.+]]: i32) -> (i32, i32)
// CHECK-NEXT: %[[SUM:.+]] = arith.addi %[[X]], %[[Y]] : i32
// CHECK-NEXT: %[[FLAGGED:.+]] = arith.addi %[[X]], %[[Y]] overflow<nsw> : i32
// CHECK-NEXT: return %[[SUM]], %[[FLAGGED]] : i32, i32
func.func @other_flags_keep_ops_apart(%x: i32, %y: i32) -> (i32, i32) {
  %sum = arith.addi %x, %y : i32
  %flagged = arith.addi %x, %y overflow<nsw> : i32
  return %sum, %flagged : i32, i32
}

// CHECK-LABEL: func @dead_op(
// CHECK-NEXT: return
func.func @dead_op(%x: i32) {
  %dead = arith.muli %x, %x : i32
  return
}

// CHECK-LABEL: func @only_a_dominating_op_is_reused(
// CHECK-SAME: %[[FLAG:.+]]: i1, %[[X:.+]]: i32, %[[Y:.+]]: i32)
// CHECK-NEXT: %[[SUM:.+]] = arith.addi %[[X]], %[[Y]] : i32
// CHECK-NEXT: cf.cond_br %[[FLAG]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %[[ON_ONE_PATH:.+]] = arith.subi %[[SUM]], %[[SUM]] : i32
// CHECK-NEXT: "test.use"(%[[ON_ONE_PATH]]) : (i32) -> ()
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %[[ON_BOTH_PATHS:.+]] = arith.subi %[[SUM]], %[[SUM]] : i32
// CHECK-NEXT: "test.use"(%[[ON_BOTH_PATHS]]) : (i32) -> ()
// CHECK-NEXT: return
func.func @only_a_dominating_op_is_reused(%flag: i1, %x: i32, %y: i32) {
  %sum = arith.addi %x, %y : i32
  %again = arith.addi %y, %x : i32
  cf.cond_br %flag, ^left, ^join
^left:
  %on_one_path = arith.subi %sum, %again : i32
  "test.use"(%on_one_path) : (i32) -> ()
  cf.br ^join
^join:
  %on_both_paths = arith.subi %sum, %again : i32
  "test.use"(%on_both_paths) : (i32) -> ()
  return
}

// CHECK-LABEL: func @unknown_ops_stay_apart(
// CHECK-NEXT: %[[FIRST:.+]] = "test.source"() : () -> i32
// CHECK-NEXT: %[[SECOND:.+]] = "test.source"() : () -> i32
// CHECK-NEXT: return %[[FIRST]], %[[SECOND]] : i32, i32
func.func @unknown_ops_stay_apart() -> (i32, i32) {
  %first = "test.source"() : () -> i32
  %second = "test.source"() : () -> i32
  return %first, %second : i32, i32
}

// CHECK-LABEL: func @outer_value_in_a_region(
// CHECK-SAME: %[[FLAG:.+]]: i1, %[[X:.+]]: i32) -> i32
// CHECK-NEXT: %[[OUTER:.+]] = arith.muli %[[X]], %[[X]] : i32
// CHECK-NEXT: scf.if %[[FLAG]] {
// CHECK-NEXT:   "test.use"(%[[OUTER]]) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return %[[OUTER]] : i32
func.func @outer_value_in_a_region(%flag: i1, %x: i32) -> i32 {
  %outer = arith.muli %x, %x : i32
  scf.if %flag {
    %inner = arith.muli %x, %x : i32
    "test.use"(%inner) : (i32) -> ()
  }
  return %outer : i32
}

// CHECK-LABEL: func @store_between_loads(
// CHECK-SAME: %[[BUFFER:.+]]: memref<i32>, %[[X:.+]]: i32) -> (i32, i32, i32)
// CHECK-NEXT: %[[BEFORE:.+]] = memref.load %[[BUFFER]][] : memref<i32>
// CHECK-NEXT: memref.store %[[X]], %[[BUFFER]][] : memref<i32>
// CHECK-NEXT: %[[AFTER:.+]] = memref.load %[[BUFFER]][] : memref<i32>
// CHECK-NEXT: return %[[BEFORE]], %[[BEFORE]], %[[AFTER]] : i32, i32, i32
func.func @store_between_loads(%buffer: memref<i32>, %x: i32) -> (i32, i32, i32) {
  %before = memref.load %buffer[] : memref<i32>
  %unchanged = memref.load %buffer[] : memref<i32>
  memref.store %x, %buffer[] : memref<i32>
  %after = memref.load %buffer[] : memref<i32>
  return %before, %unchanged, %after : i32, i32, i32
}
