// RUN: mlirite-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @if_with_a_constant_condition(
// CHECK-NEXT: "test.else"() : () -> ()
// CHECK-NEXT: return
func.func @if_with_a_constant_condition() {
  %false = arith.constant false
  scf.if %false {
    "test.then"() : () -> ()
  } else {
    "test.else"() : () -> ()
  }
  return
}

// CHECK-LABEL: func @if_becomes_select(
// CHECK-SAME: %[[FLAG:.+]]: i1, %[[X:.+]]: i32, %[[Y:.+]]: i32) -> i32
// CHECK-NEXT: %[[CHOSEN:.+]] = arith.select %[[FLAG]], %[[X]], %[[Y]] : i32
// CHECK-NEXT: return %[[CHOSEN]] : i32
func.func @if_becomes_select(%flag: i1, %x: i32, %y: i32) -> i32 {
  %chosen = scf.if %flag -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %y : i32
  }
  return %chosen : i32
}

// CHECK-LABEL: func @adjacent_ifs_merge(
// CHECK-SAME: %[[FLAG:.+]]: i1)
// CHECK-NEXT: scf.if %[[FLAG]] {
// CHECK-NEXT:   "test.first"() : () -> ()
// CHECK-NEXT:   "test.second"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @adjacent_ifs_merge(%flag: i1) {
  scf.if %flag {
    "test.first"() : () -> ()
  }
  scf.if %flag {
    "test.second"() : () -> ()
  }
  return
}

// CHECK-LABEL: func @nested_ifs_merge(
// CHECK-SAME: %[[OUTER:.+]]: i1, %[[INNER:.+]]: i1)
// CHECK-NEXT: %[[BOTH:.+]] = arith.andi %[[OUTER]], %[[INNER]] : i1
// CHECK-NEXT: scf.if %[[BOTH]] {
// CHECK-NEXT:   "test.both"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @nested_ifs_merge(%outer: i1, %inner: i1) {
  scf.if %outer {
    scf.if %inner {
      "test.both"() : () -> ()
    }
  }
  return
}

// CHECK-LABEL: func @loop_that_never_runs(
// CHECK-SAME: %[[INIT:.+]]: i32) -> i32
// CHECK-NEXT: return %[[INIT]] : i32
func.func @loop_that_never_runs(%init: i32) -> i32 {
  %four = arith.constant 4 : index
  %last = scf.for %i = %four to %four step %four iter_args(%carried = %init) -> i32 {
    %next = "test.next"(%carried) : (i32) -> i32
    scf.yield %next : i32
  }
  return %last : i32
}

// CHECK-LABEL: func @loop_that_runs_once(
// CHECK-SAME: %[[INIT:.+]]: i32) -> i32
// CHECK-NEXT: %[[TWO:.+]] = arith.constant 2 : index
// CHECK-NEXT: %[[NEXT:.+]] = "test.next"(%[[TWO]], %[[INIT]]) : (index, i32) -> i32
// CHECK-NEXT: return %[[NEXT]] : i32
func.func @loop_that_runs_once(%init: i32) -> i32 {
  %two = arith.constant 2 : index
  %four = arith.constant 4 : index
  %last = scf.for %i = %two to %four step %four iter_args(%carried = %init) -> i32 {
    %next = "test.next"(%i, %carried) : (index, i32) -> i32
    scf.yield %next : i32
  }
  return %last : i32
}

// CHECK-LABEL: func @carried_value_that_never_changes(
// CHECK-SAME: %[[LOW:.+]]: index, %[[HIGH:.+]]: index, %[[STEP:.+]]: index, %[[INIT:.+]]: i32) -> i32
// CHECK-NEXT: scf.for %{{.+}} = %[[LOW]] to %[[HIGH]] step %[[STEP]] {
// CHECK-NEXT:   "test.use"(%[[INIT]]) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return %[[INIT]] : i32
func.func @carried_value_that_never_changes(%low: index, %high: index, %step: index, %init: i32) -> i32 {
  %last = scf.for %i = %low to %high step %step iter_args(%carried = %init) -> i32 {
    "test.use"(%carried) : (i32) -> ()
    scf.yield %carried : i32
  }
  return %last : i32
}

// CHECK-LABEL: func @while_condition_holds_in_the_body(
// CHECK-NEXT: %[[TRUE:.+]] = arith.constant true
// CHECK-NEXT: scf.while : () -> () {
// CHECK-NEXT:   %[[MORE:.+]] = "test.more"() : () -> i1
// CHECK-NEXT:   scf.condition(%[[MORE]])
// CHECK-NEXT: } do {
// CHECK-NEXT:   "test.use"(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT:   scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @while_condition_holds_in_the_body() {
  %last = scf.while : () -> i1 {
    %more = "test.more"() : () -> i1
    scf.condition(%more) %more : i1
  } do {
  ^body(%passed: i1):
    "test.use"(%passed) : (i1) -> ()
    scf.yield
  }
  return
}

// CHECK-LABEL: func @execute_region_is_inlined(
// CHECK-NEXT: %[[MADE:.+]] = "test.source"() : () -> i32
// CHECK-NEXT: return %[[MADE]] : i32
func.func @execute_region_is_inlined() -> i32 {
  %result = scf.execute_region -> i32 {
    %made = "test.source"() : () -> i32
    scf.yield %made : i32
  }
  return %result : i32
}

// CHECK-LABEL: func @index_switch_on_a_constant(
// CHECK-SAME: %[[X:.+]]: i32, %{{.+}}: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
func.func @index_switch_on_a_constant(%x: i32, %y: i32) -> i32 {
  %two = arith.constant 2 : index
  %chosen = scf.index_switch %two -> i32
  case 2 { scf.yield %x : i32 }
  default { scf.yield %y : i32 }
  return %chosen : i32
}

// CHECK-LABEL: func @parallel_dimension_that_runs_once(
// CHECK-SAME: %[[N:.+]]: index)
// CHECK-DAG: %[[ZERO:.+]] = arith.constant 0 : index
// CHECK-DAG: %[[ONE:.+]] = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%[[J:.+]]) = (%[[ZERO]]) to (%[[N]]) step (%[[ONE]]) {
// CHECK-NEXT:   "test.use"(%[[ZERO]], %[[J]]) : (index, index) -> ()
// CHECK-NEXT:   scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @parallel_dimension_that_runs_once(%n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%zero, %zero) to (%one, %n) step (%one, %one) {
    "test.use"(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: func @nested_parallel_loops_merge(
// CHECK-SAME: %[[LOW:.+]]: index, %[[HIGH:.+]]: index, %[[STEP:.+]]: index)
// CHECK-NEXT: scf.parallel (%[[I:.+]], %[[J:.+]]) = (%[[LOW]], %[[LOW]]) to (%[[HIGH]], %[[HIGH]]) step (%[[STEP]], %[[STEP]]) {
// CHECK-NEXT:   "test.use"(%[[I]], %[[J]]) : (index, index) -> ()
// CHECK-NEXT:   scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @nested_parallel_loops_merge(%low: index, %high: index, %step: index) {
  scf.parallel (%i) = (%low) to (%high) step (%step) {
    scf.parallel (%j) = (%low) to (%high) step (%step) {
      "test.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func @forall_takes_in_constant_bounds(
// CHECK-NEXT: scf.forall (%[[I:.+]]) in (8) {
// CHECK-NEXT:   "test.use"(%[[I]]) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @forall_takes_in_constant_bounds() {
  %eight = arith.constant 8 : index
  scf.forall (%i) in (%eight) {
    "test.use"(%i) : (index) -> ()
  }
  return
}
