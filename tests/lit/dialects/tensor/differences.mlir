// RUN: mlirite-opt %s --canonicalize | FileCheck %s

// MLIR 22 keeps both ops.
// CHECK-LABEL: func @element_that_was_inserted(
// CHECK-SAME: %{{.+}}: tensor<4xf32>, %{{.+}}: index, %[[X:.+]]: f32) -> f32
// CHECK-NEXT: return %[[X]] : f32
func.func @element_that_was_inserted(%t: tensor<4xf32>, %i: index, %x: f32) -> f32 {
  %updated = tensor.insert %x into %t[%i] : tensor<4xf32>
  %element = tensor.extract %updated[%i] : tensor<4xf32>
  return %element : f32
}
