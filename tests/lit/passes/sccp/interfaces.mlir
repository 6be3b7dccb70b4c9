// RUN: mlirite-opt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// CHECK-LABEL: func @through_affine_for(
// CHECK: %[[ONE:.+]] = arith.constant 1 : i8
// CHECK: %[[LOOP:.+]]:2 = affine.for
// CHECK: return %[[ONE]], %[[LOOP]]#1
func.func @through_affine_for(%n: index) -> (i8, i8) {
  %one = arith.constant 1 : i8
  %r:2 = affine.for %i = 0 to %n iter_args(%a = %one, %b = %one) -> (i8, i8) {
    %same = arith.muli %a, %a : i8
    %more = arith.addi %b, %one : i8
    affine.yield %same, %more : i8, i8
  }
  return %r#0, %r#1 : i8, i8
}

// -----

// An unknown terminator may give the result any value.
// CHECK-LABEL: func @unknown_exit(
// CHECK: %[[R:.+]] = scf.execute_region
// CHECK: return %[[R]]
func.func @unknown_exit(%c: i1, %x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %r = scf.execute_region -> i8 {
    cf.cond_br %c, ^a, ^b
  ^a:
    scf.yield %one : i8
  ^b:
    "t.leave"(%x) : (i8) -> ()
  }
  return %r : i8
}

// -----

// No fact enters or leaves a function that a linker may replace, or that may have a property that we do not know.
// CHECK-LABEL: func private @weak(
// CHECK-SAME: %[[X:.+]]: i8
// CHECK-NEXT: return %[[X]]
// CHECK-LABEL: func private @later(
// CHECK-SAME: %[[X:.+]]: i8
// CHECK-NEXT: return %[[X]]
// CHECK-LABEL: func private @exported(
// CHECK-SAME: %[[X:.+]]: i8
// CHECK-NEXT: return %[[X]]
// CHECK-LABEL: func @main(
// CHECK: %[[A:.+]] = call @weak
// CHECK: %[[B:.+]] = call @later
// CHECK: %[[C:.+]] = call @constant
// CHECK: return %[[A]], %[[B]], %[[C]]
func.func private @weak(%x: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<weak>} {
  return %x : i8
}
func.func private @later(%x: i8) -> i8 attributes {hooked} {
  return %x : i8
}
func.func private @exported(%x: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<external>} {
  return %x : i8
}
func.func @constant() -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce>} {
  %two = arith.constant 2 : i8
  return %two : i8
}
func.func @main() -> (i8, i8, i8, i8) {
  %one = arith.constant 1 : i8
  %a = call @weak(%one) : (i8) -> i8
  %b = call @later(%one) : (i8) -> i8
  %c = call @constant() : () -> i8
  %d = call @exported(%one) : (i8) -> i8
  return %a, %b, %c, %d : i8, i8, i8, i8
}
