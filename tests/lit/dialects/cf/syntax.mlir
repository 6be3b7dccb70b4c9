// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @branches(%arg0: i1, %arg1: i32) {
// CHECK-NEXT:    cf.assert %arg0, "must hold"
// CHECK-NEXT:    cf.cond_br %arg0 weights([9, 1]), ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb2(%arg1 : i32)
// CHECK-NEXT:  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
func.func @branches(%flag: i1, %x: i32) {
  cf.assert %flag, "must hold"
  cf.cond_br %flag weights([9, 1]), ^likely, ^exit(%x : i32)
^likely:
  cf.br ^exit(%x : i32)
^exit(%result: i32):
  return
}

// CHECK-LABEL: func.func @switch(%arg0: i32) {
// CHECK-NEXT:    cf.switch %arg0 : i32, [
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      7: ^bb1(%arg0 : i32),
// CHECK-NEXT:      8: ^bb2
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1(%0: i32):  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb2
// CHECK-NEXT:  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
func.func @switch(%key: i32) {
  cf.switch %key : i32, [
    default: ^exit,
    7: ^case(%key : i32),
    8: ^exit
  ]
^case(%seven: i32):
  cf.br ^exit
^exit:
  return
}
