// RUN: mlirite-opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ \
// RUN:   mlir-opt-22 %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --match-full-lines %}

// CHECK:      module {
// CHECK-NEXT:   func.func @ops_and_block_arguments(%arg0: i32 loc(unknown)) -> i32 {
// CHECK-NEXT:     %0 = arith.muli %arg0, %arg0 : i32 loc(unknown)
// CHECK-NEXT:     cf.br ^bb1(%0 : i32) loc(unknown)
// CHECK-NEXT:   ^bb1(%1: i32 loc(unknown)): // pred: ^bb0
// CHECK-NEXT:     return %1 : i32 loc(unknown)
// CHECK-NEXT:   } loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @ops_and_block_arguments(%x: i32 loc("x")) -> i32 {
  %square = arith.muli %x, %x : i32 loc("model.py":3:4)
  cf.br ^exit(%square : i32)
^exit(%result: i32):
  return %result : i32
}
