// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func private @declared(i32 {test.argument}) -> (f32 {test.result}) attributes {note}
func.func private @declared(i32 {test.argument}) -> (f32 {test.result}) attributes {note}

// CHECK-LABEL: func.func @calls(%arg0: i32) -> i32 {
// CHECK-NEXT:    %0 = call @calls(%arg0) : (i32) -> i32
// CHECK-NEXT:    %f = constant @calls : (i32) -> i32
// CHECK-NEXT:    %1 = call_indirect %f(%0) : (i32) -> i32
// CHECK-NEXT:    return %1 : i32
// CHECK-NEXT:  }
func.func @calls(%x: i32) -> i32 {
  %direct = func.call @calls(%x) : (i32) -> i32
  %address = func.constant @calls : (i32) -> i32
  %indirect = func.call_indirect %address(%direct) : (i32) -> i32
  return %indirect : i32
}
