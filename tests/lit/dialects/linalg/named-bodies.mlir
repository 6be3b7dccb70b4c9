// RUN: mlirite-opt %s --mlir-print-op-generic | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --mlir-print-op-generic | FileCheck %s %}

// A named op gets its body when it is parsed, and only the generic form shows it.

// CHECK-LABEL: "linalg.matmul"
// CHECK-NEXT: ^bb0(%[[A:.+]]: i8, %[[B:.+]]: f32, %[[SO_FAR:.+]]: f32):
// CHECK-NEXT: %[[CAST:.+]] = "arith.uitofp"(%[[A]]) : (i8) -> f32
// CHECK-NEXT: %[[PRODUCT:.+]] = "arith.mulf"(%[[CAST]], %[[B]])
// CHECK-NEXT: %[[SUM:.+]] = "arith.addf"(%[[SO_FAR]], %[[PRODUCT]])
// CHECK-NEXT: "linalg.yield"(%[[SUM]])
func.func @matmul_casts_as_told(%bytes: tensor<4x4xi8>, %floats: tensor<4x4xf32>) {
  %product = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%bytes, %floats : tensor<4x4xi8>, tensor<4x4xf32>) outs(%floats : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// CHECK-LABEL: "linalg.copy"
// CHECK-NEXT: ^bb0(%[[IN:.+]]: i8, %{{.+}}: f32):
// CHECK-NEXT: %[[CAST:.+]] = "arith.sitofp"(%[[IN]]) : (i8) -> f32
// CHECK-NEXT: "linalg.yield"(%[[CAST]])
func.func @copy_casts_as_signed(%bytes: tensor<4xi8>, %floats: tensor<4xf32>) {
  %copied = linalg.copy ins(%bytes : tensor<4xi8>) outs(%floats : tensor<4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: "linalg.reciprocal"
// CHECK-NEXT: ^bb0(%[[IN:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT: %[[ONE:.+]] = "arith.constant"() <{value = 1.000000e+00 : f32}>
// CHECK-NEXT: %[[QUOTIENT:.+]] = "arith.divf"(%[[ONE]], %[[IN]])
// CHECK-NEXT: "linalg.yield"(%[[QUOTIENT]])
func.func @reciprocal(%t: tensor<4xf32>) {
  %inverse = linalg.reciprocal ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: "linalg.max"
// CHECK-NEXT: ^bb0(%[[A:.+]]: f32, %[[B:.+]]: f32, %{{.+}}: f32):
// CHECK-NEXT: %[[LARGER:.+]] = "arith.maximumf"(%[[A]], %[[B]])
// CHECK-NEXT: "linalg.yield"(%[[LARGER]])
func.func @max_keeps_nans(%t: tensor<4xf32>) {
  %larger = linalg.max ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}
