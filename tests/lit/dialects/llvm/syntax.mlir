// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t --allow-unregistered-dialect | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @debug_expressions() {
// CHECK-NEXT:    "test.empty"() {value = #llvm.di_expression<>} : () -> ()
// CHECK-NEXT:    "test.fragment"() {value = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(0, 32)]>} : () -> ()
// CHECK-NEXT:    "test.convert"() {value = #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed)]>} : () -> ()
func.func @debug_expressions() {
  "test.empty"() {value = #llvm.di_expression<>} : () -> ()
  "test.fragment"() {value = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(0, 32)]>} : () -> ()
  "test.convert"() {value = #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed)]>} : () -> ()
  return
}
