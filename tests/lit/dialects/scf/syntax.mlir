// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @if(%arg0: i1, %arg1: i32, %arg2: i32) {
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:    }
// CHECK-NEXT:    %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:      scf.yield %arg1 : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %arg2 : i32
// CHECK-NEXT:    } {note}
func.func @if(%flag: i1, %x: i32, %y: i32) {
  scf.if %flag {
    scf.yield
  }
  %chosen = scf.if %flag -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %y : i32
  } {note}
  return
}

// CHECK-LABEL: func.func @for(%arg0: i32, %arg1: i32, %arg2: f32) {
// CHECK-NEXT:    %0 = scf.for unsigned %arg3 = %arg0 to %arg1 step %arg0 iter_args(%arg4 = %arg2) -> (f32)  : i32 {
// CHECK-NEXT:      scf.yield %arg4 : f32
// CHECK-NEXT:    }
func.func @for(%low: i32, %high: i32, %init: f32) {
  %last = scf.for unsigned %i = %low to %high step %low iter_args(%carried = %init) -> f32 : i32 {
    scf.yield %carried : f32
  }
  return
}

// CHECK-LABEL: func.func @while(%arg0: i1, %arg1: i32) {
// CHECK-NEXT:    %0 = scf.while (%arg2 = %arg1) : (i32) -> i32 {
// CHECK-NEXT:      scf.condition(%arg0) %arg2 : i32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%arg2: i32):
// CHECK-NEXT:      scf.yield %arg2 : i32
// CHECK-NEXT:    } attributes {note}
func.func @while(%more: i1, %init: i32) {
  %last = scf.while (%before = %init) : (i32) -> i32 {
    scf.condition(%more) %before : i32
  } do {
  ^body(%after: i32):
    scf.yield %after : i32
  } attributes {note}
  return
}

// CHECK-LABEL: func.func @index_switch(%arg0: index) {
// CHECK-NEXT:    scf.index_switch %arg0
// CHECK-NEXT:    case -2 {
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    default {
// CHECK-NEXT:    }
func.func @index_switch(%key: index) {
  scf.index_switch %key
  case -2 { scf.yield }
  default { scf.yield }
  return
}

// CHECK-LABEL: func.func @execute_region(%arg0: i32) {
// CHECK-NEXT:    %0 = scf.execute_region -> i32 no_inline {
// CHECK-NEXT:      scf.yield %arg0 : i32
// CHECK-NEXT:    }
func.func @execute_region(%x: i32) {
  %result = scf.execute_region -> i32 no_inline {
    scf.yield %x : i32
  }
  return
}

// CHECK-LABEL: func.func @parallel(%arg0: index, %arg1: f32) {
// CHECK-NEXT:    %0 = scf.parallel (%arg2, %arg3) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) init (%arg1) -> f32 {
// CHECK-NEXT:      scf.reduce(%arg1 : f32) {
// CHECK-NEXT:      ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT:        scf.reduce.return %arg5 : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    }
func.func @parallel(%n: index, %x: f32) {
  %total = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%left: f32, %right: f32):
      scf.reduce.return %right : f32
    }
  }
  return
}

// CHECK-LABEL: func.func @forall(%arg0: index, %arg1: tensor<1xf32>, %arg2: tensor<8xf32>) {
// CHECK-NEXT:    scf.forall (%arg3, %arg4) in (%arg0, 4) {
// CHECK-NEXT:    }
// CHECK-NEXT:    %0 = scf.forall (%arg3) = (2) to (8) step (%arg0) shared_outs(%arg4 = %arg2) -> (tensor<8xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %arg1 into %arg4[%arg3] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
func.func @forall(%n: index, %part: tensor<1xf32>, %whole: tensor<8xf32>) {
  scf.forall (%i, %j) = (0, 0) to (%n, 4) step (1, 1) {
  }
  %filled = scf.forall (%i) = (2) to (8) step (%n) shared_outs(%out = %whole) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
