// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | FileCheck %s --match-full-lines %}

// Each attribute prints in one way, however it was written.

// CHECK-LABEL: func.func @numbers() {
// CHECK-NEXT:    "test.wraps"() {value = -1 : i8} : () -> ()
// CHECK-NEXT:    "test.hexadecimal"() {value = -128 : i8} : () -> ()
// CHECK-NEXT:    "test.bit"() {value = true} : () -> ()
// CHECK-NEXT:    "test.wide"() {value = 340282366920938463463374607431768211455 : ui128} : () -> ()
// CHECK-NEXT:    "test.nan"() {value = 0x7FC00000 : f32} : () -> ()
// CHECK-NEXT:    "test.tiny_float"() {value = 1.500000e+00 : f4E2M1FN} : () -> ()
func.func @numbers() {
  "test.wraps"() {value = 255 : i8} : () -> ()
  "test.hexadecimal"() {value = -0x80 : i8} : () -> ()
  "test.bit"() {value = 1 : i1} : () -> ()
  "test.wide"() {value = 340282366920938463463374607431768211455 : ui128} : () -> ()
  "test.nan"() {value = 0x7FC00000 : f32} : () -> ()
  "test.tiny_float"() {value = 1.5 : f4E2M1FN} : () -> ()
  return
}

// CHECK-LABEL: func.func @names() {
// CHECK-NEXT:    "test.escapes"() {value = "a\0A\22\00"} : () -> ()
// CHECK-NEXT:    "test.nested_symbol"() {value = @"a b"::@c} : () -> ()
// CHECK-NEXT:    "test.sorted"() {value = {"a b" = 1 : i64, z}} : () -> ()
// CHECK-NEXT:    "test.of_an_unknown_dialect"() {value = #other.b<"x>" -> [(<>)]>} : () -> ()
func.func @names() {
  "test.escapes"() {value = "a\n\"\00"} : () -> ()
  "test.nested_symbol"() {value = @"a b" :: @c} : () -> ()
  "test.sorted"() {value = {z, "a b" = 1}} : () -> ()
  "test.of_an_unknown_dialect"() {value = #other.b<"x>" -> [(<>)]>} : () -> ()
  return
}

// CHECK-LABEL: func.func @elements() {
// CHECK-NEXT:    "test.splat"() {value = dense<7> : tensor<2xi8>} : () -> ()
// CHECK-NEXT:    "test.empty"() {value = dense<> : tensor<2x0xi8>} : () -> ()
// CHECK-NEXT:    "test.hexadecimal"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> ()
// CHECK-NEXT:    "test.packed_bits"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> ()
// CHECK-NEXT:    "test.complex"() {value = dense<(1,2)> : tensor<2xcomplex<i8>>} : () -> ()
// CHECK-NEXT{LITERAL}:    "test.sparse"() {value = sparse<[[0, 1]], 5> : tensor<2x2xi8>} : () -> ()
// CHECK-NEXT:    "test.array"() {value = array<i1: true, false>} : () -> ()
func.func @elements() {
  "test.splat"() {value = dense<[7, 7]> : tensor<2xi8>} : () -> ()
  "test.empty"() {value = dense<[[], []]> : tensor<2x0xi8>} : () -> ()
  "test.hexadecimal"() {value = dense<"0x0102"> : tensor<2xi8>} : () -> ()
  "test.packed_bits"() {value = dense<"0x05"> : tensor<3xi1>} : () -> ()
  "test.complex"() {value = dense<(1, 2)> : tensor<2xcomplex<i8>>} : () -> ()
  "test.sparse"() {value = sparse<[[0, 1]], [5]> : tensor<2x2xi8>} : () -> ()
  "test.array"() {value = array<i1: true, false>} : () -> ()
  return
}

// CHECK-LABEL: func.func @maps() {
// CHECK-NEXT:    "test.simplified"() {value = affine_map<(d0)[s0] -> (d0 + 3, 0, d0 * s0)>} : () -> ()
// CHECK-NEXT:    "test.set"() {value = affine_set<(d0) : (-d0 + 4 >= 0)>} : () -> ()
// CHECK-NEXT:    "test.zero_offset"() {value = strided<[?, -1]>} : () -> ()
func.func @maps() {
  "test.simplified"() {value = affine_map<(i)[n] -> (3 + i, i - i, n * i)>} : () -> ()
  "test.set"() {value = affine_set<(i) : (i <= 4)>} : () -> ()
  "test.zero_offset"() {value = strided<[?, -1], offset: 0>} : () -> ()
  return
}

// CHECK-LABEL: func.func @locations() {
// CHECK-NEXT:    "test.fused"() {value = loc("a")} : () -> ()
// CHECK-NEXT:    "test.range"() {value = loc("a":1:2 to :5)} : () -> ()
func.func @locations() {
  "test.fused"() {value = loc(fused["a", "a", unknown])} : () -> ()
  "test.range"() {value = loc("a":1:2 to :5)} : () -> ()
  return
}

// CHECK-LABEL: func.func @types() {
// CHECK-NEXT:    "test.not_hexadecimal"() {value = tensor<0xf32>} : () -> ()
// CHECK-NEXT:    "test.spaces"() {value = tensor<2x?xf32>} : () -> ()
// CHECK-NEXT:    "test.default_layout"() {value = memref<2xf32>} : () -> ()
// CHECK-NEXT:    "test.one_result"() {value = (i1) -> i1} : () -> ()
func.func @types() {
  "test.not_hexadecimal"() {value = tensor<0xf32>} : () -> ()
  "test.spaces"() {value = tensor<2 x ? x f32>} : () -> ()
  "test.default_layout"() {value = memref<2xf32, affine_map<(d) -> (d)>, 0>} : () -> ()
  "test.one_result"() {value = (i1) -> (i1)} : () -> ()
  return
}
