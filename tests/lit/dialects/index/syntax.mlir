// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @constants_are_named_after_their_values() {
// CHECK-NEXT:    %idx4 = index.constant 4
// CHECK-NEXT:    %true = index.bool.constant true
// CHECK-NEXT:    %0 = index.cmp slt(%idx4, %idx4)
func.func @constants_are_named_after_their_values() {
  %four = index.constant 4
  %yes = index.bool.constant true
  %less = index.cmp slt(%four, %four)
  return
}
