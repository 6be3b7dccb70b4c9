// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @poison() {
// CHECK-NEXT:    %0 = ub.poison : i32
// CHECK-NEXT:    %1 = ub.poison : vector<2xf32>
// CHECK-NEXT:    ub.unreachable
// CHECK-NEXT:  }
func.func @poison() {
  %plain = ub.poison : i32
  %spelled_out = ub.poison <#ub.poison> : vector<2xf32>
  ub.unreachable
}
