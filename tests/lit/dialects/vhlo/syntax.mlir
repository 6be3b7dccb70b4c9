// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect | FileCheck %s --match-full-lines --strict-whitespace

// The checks are as jaxlib prints them, which tests/dialects/test_syntax_against_jaxlib.py confirms.

// CHECK-LABEL:  func.func @types() {
//  CHECK-NEXT:    "test.tensor"() {value = !vhlo.tensor_v1<2x?x!vhlo.f32_v1>} : () -> ()
//  CHECK-NEXT:    "test.bounded"() {value = !vhlo.tensor_v1<?x!vhlo.i8_v1, #vhlo.type_extensions_v1<bounds = [4]>>} : () -> ()
//  CHECK-NEXT:    "test.tuple"() {value = !vhlo.tuple_v1<!vhlo.bool_v1, !vhlo.token_v1>} : () -> ()
//  CHECK-NEXT:    "test.function"() {value = !vhlo.func_v1<(!vhlo.f32_v1) -> !vhlo.f64_v1>} : () -> ()
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @types() {
  "test.tensor"() {value = !vhlo.tensor_v1<2x?x!vhlo.f32_v1>} : () -> ()
  "test.bounded"() {value = !vhlo.tensor_v1<?x!vhlo.i8_v1, #vhlo.type_extensions_v1<bounds = [4]>>} : () -> ()
  "test.tuple"() {value = !vhlo.tuple_v1<!vhlo.bool_v1, !vhlo.token_v1>} : () -> ()
  "test.function"() {value = !vhlo.func_v1<(!vhlo.f32_v1) -> !vhlo.f64_v1>} : () -> ()
  return
}

// CHECK-LABEL:  func.func @attributes() {
//  CHECK-NEXT:    "test.integer"() {value = #vhlo.integer_v1<-3 : i64>} : () -> ()
//  CHECK-NEXT:    "test.float"() {value = #vhlo.float_v1<5.000000e-01 : !vhlo.f32_v1>} : () -> ()
//  CHECK-NEXT:    "test.tensor"() {value = #vhlo.tensor_v1<dense<[1, 2]> : tensor<2xi32>>} : () -> ()
//  CHECK-NEXT:    "test.array"() {value = #vhlo.array_v1<[#vhlo.string_v1<"a\22b">, #vhlo.bool_v1<true>]>} : () -> ()
//  CHECK-NEXT:    "test.dictionary"() {value = #vhlo.dict_v1<{#vhlo.string_v1<"key"> = #vhlo.bool_v1<false>}>} : () -> ()
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @attributes() {
  "test.integer"() {value = #vhlo.integer_v1<-3 : i64>} : () -> ()
  "test.float"() {value = #vhlo.float_v1<0.5 : !vhlo.f32_v1>} : () -> ()
  "test.tensor"() {value = #vhlo.tensor_v1<dense<[1, 2]> : tensor<2xi32>>} : () -> ()
  "test.array"() {value = #vhlo.array_v1<[#vhlo.string_v1<"a\"b">, #vhlo.bool_v1<true>]>} : () -> ()
  "test.dictionary"() {value = #vhlo.dict_v1<{#vhlo.string_v1<"key"> = #vhlo.bool_v1<false>}>} : () -> ()
  return
}
