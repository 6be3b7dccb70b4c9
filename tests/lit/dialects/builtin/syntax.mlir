// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: module @named attributes {test.note} {
// CHECK-NEXT:  }
module {
  module @named attributes {test.note} {
  }
}

// CHECK-LABEL: func.func @casts(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:    %0 = builtin.unrealized_conversion_cast to i1
// CHECK-NEXT:    %1:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to i8, i16 {note}
func.func @casts(%x: i32, %y: f32) {
  %from_nothing = builtin.unrealized_conversion_cast to i1
  %pair:2 = builtin.unrealized_conversion_cast %x, %y : i32, f32 to i8, i16 {note}
  return
}
