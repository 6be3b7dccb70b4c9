// No fold looks through an op with a property that we do not know.
// RUN: mlirite-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @folds(
// CHECK: tensor.extract
// CHECK: tensor.dim
func.func @folds(%x: f32, %size: index) -> (f32, index) {
  %zero = arith.constant 0 : index
  %splat = "tensor.splat"(%x, %size) <{padded}> : (f32, index) -> tensor<?xf32>
  %element = tensor.extract %splat[%zero] : tensor<?xf32>
  %dim = tensor.dim %splat, %zero : tensor<?xf32>
  return %element, %dim : f32, index
}
