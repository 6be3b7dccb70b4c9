// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect | FileCheck %s --match-full-lines

// CHECK-LABEL: func.func @bounds_by_their_long_name() {
// CHECK-NEXT:    "test.bounds"() {value = #stablehlo.bounds<4, ?>} : () -> ()
func.func @bounds_by_their_long_name() {
  "test.bounds"() {value = #stablehlo.type_extensions<bounds = [4, ?]>} : () -> ()
  return
}

// CHECK-LABEL: func.func @dimensions_that_make_no_layout() {
// CHECK-NEXT:    "test.layout"() {value = #stablehlo.conv<raw input_batch_dimension = 7>} : () -> ()
func.func @dimensions_that_make_no_layout() {
  "test.layout"() {value = #stablehlo.conv<raw input_batch_dimension = 7>} : () -> ()
  return
}
