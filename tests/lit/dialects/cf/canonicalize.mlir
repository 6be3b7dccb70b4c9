// RUN: mlirite-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @blocks_join(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
func.func @blocks_join(%x: i32) -> i32 {
  cf.br ^next(%x : i32)
^next(%received: i32):
  return %received : i32
}

// CHECK-LABEL: func @assertion_that_holds(
// CHECK-SAME: %[[UNKNOWN:.+]]: i1)
// CHECK-NEXT: cf.assert %[[UNKNOWN]], "stays"
// CHECK-NEXT: return
func.func @assertion_that_holds(%unknown: i1) {
  %true = arith.constant true
  cf.assert %true, "goes"
  cf.assert %unknown, "stays"
  return
}

// CHECK-LABEL: func @constant_condition(
// CHECK-SAME: %{{.+}}: i32, %[[Y:.+]]: i32) -> i32
// CHECK-NEXT: return %[[Y]] : i32
func.func @constant_condition(%x: i32, %y: i32) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^then, ^else
^then:
  return %x : i32
^else:
  return %y : i32
}

// CHECK-LABEL: func @same_successor(
// CHECK-SAME: %[[FLAG:.+]]: i1, %[[X:.+]]: i32, %[[Y:.+]]: i32) -> i32
// CHECK-NEXT: %[[SELECT:.+]] = arith.select %[[FLAG]], %[[X]], %[[Y]] : i32
// CHECK-NEXT: return %[[SELECT]] : i32
func.func @same_successor(%flag: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %flag, ^join(%x : i32), ^join(%y : i32)
^join(%chosen: i32):
  return %chosen : i32
}

// CHECK-LABEL: func @condition_is_known_in_each_branch(
// CHECK-SAME: %[[FLAG:.+]]: i1)
// CHECK-DAG: %[[TRUE:.+]] = arith.constant true
// CHECK-DAG: %[[FALSE:.+]] = arith.constant false
// CHECK-NEXT: cf.cond_br %[[FLAG]], ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "test.then"(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "test.else"(%[[FALSE]]) : (i1) -> ()
// CHECK-NEXT: return
func.func @condition_is_known_in_each_branch(%flag: i1) {
  cf.cond_br %flag, ^then, ^else
^then:
  "test.then"(%flag) : (i1) -> ()
  return
^else:
  "test.else"(%flag) : (i1) -> ()
  return
}

// CHECK-LABEL: func @branch_to_unreachable(
// CHECK-SAME: %{{.+}}: i1, %[[X:.+]]: i32) -> i32
// CHECK-NEXT: return %[[X]] : i32
func.func @branch_to_unreachable(%flag: i1, %x: i32) -> i32 {
  cf.cond_br %flag, ^never, ^exit
^never:
  ub.unreachable
^exit:
  return %x : i32
}

// CHECK-LABEL: func @known_case(
// CHECK-SAME: %{{.+}}: i32, %[[Y:.+]]: i32) -> i32
// CHECK-NEXT: return %[[Y]] : i32
func.func @known_case(%x: i32, %y: i32) -> i32 {
  %seven = arith.constant 7 : i32
  cf.switch %seven : i32, [
    default: ^exit(%x : i32),
    7: ^exit(%y : i32)
  ]
^exit(%chosen: i32):
  return %chosen : i32
}

// CHECK-LABEL: func @case_that_is_the_default(
// CHECK-SAME: %[[KEY:.+]]: i32, %[[X:.+]]: i32) -> i32
// CHECK-NEXT: cf.switch %[[KEY]] : i32, [
// CHECK-NEXT:   default: ^bb1,
// CHECK-NEXT:   2: ^bb2
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: return %[[KEY]] : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return %[[X]] : i32
func.func @case_that_is_the_default(%key: i32, %x: i32) -> i32 {
  cf.switch %key : i32, [
    default: ^common,
    1: ^common,
    2: ^special
  ]
^common:
  return %key : i32
^special:
  return %x : i32
}
