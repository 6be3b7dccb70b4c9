// RUN: mlirite-opt %s --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --mlir-print-local-scope | FileCheck %s --match-full-lines
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --mlir-print-local-scope | FileCheck %s --match-full-lines %}
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %t --mlir-print-local-scope | FileCheck %s --match-full-lines %}

// CHECK-LABEL: func.func @fill(%arg0: f32, %arg1: memref<4x4xf32>) {
// CHECK-NEXT:    linalg.fill ins(%arg0 : f32) outs(%arg1 : memref<4x4xf32>)
func.func @fill(%x: f32, %buffer: memref<4x4xf32>) {
  linalg.fill ins(%x : f32) outs(%buffer : memref<4x4xf32>)
  return
}

// CHECK-LABEL: func.func @elementwise(%arg0: tensor<4xf32>) {
// CHECK-NEXT:    %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
func.func @elementwise(%t: tensor<4xf32>) {
  %powers = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%t : tensor<4xf32>)
      outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: func.func @map(%arg0: tensor<4xf32>) {
// CHECK-NEXT:    %mapped = linalg.map { math.exp } ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>)
func.func @map(%t: tensor<4xf32>) {
  %powers = linalg.map { math.exp } ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return
}

// CHECK-LABEL: func.func @reduce(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>) {
// CHECK-NEXT:    %reduced = linalg.reduce { arith.addf } ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]
func.func @reduce(%matrix: tensor<4x4xf32>, %zeros: tensor<4xf32>) {
  %sums = linalg.reduce { arith.addf } ins(%matrix : tensor<4x4xf32>) outs(%zeros : tensor<4xf32>) dimensions = [1]
  return
}

// CHECK-LABEL: func.func @broadcast(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32>) {
// CHECK-NEXT:    %broadcasted = linalg.broadcast ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4x4xf32>) dimensions = [0]
func.func @broadcast(%row: tensor<4xf32>, %matrix: tensor<4x4xf32>) {
  %rows = linalg.broadcast ins(%row : tensor<4xf32>) outs(%matrix : tensor<4x4xf32>) dimensions = [0]
  return
}

// CHECK-LABEL: func.func @transpose(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>) {
// CHECK-NEXT:    %transposed = linalg.transpose ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<3x2xf32>) permutation = [1, 0]
func.func @transpose(%in: tensor<2x3xf32>, %out: tensor<3x2xf32>) {
  %columns = linalg.transpose ins(%in : tensor<2x3xf32>) outs(%out : tensor<3x2xf32>) permutation = [1, 0]
  return
}

// CHECK-LABEL: func.func @generic(%arg0: tensor<4xf32>) {
// CHECK-NEXT:    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<4xf32>) attrs =  {note} {
// CHECK-NEXT:    ^bb0(%out: f32):
// CHECK-NEXT:      linalg.yield %out : f32
// CHECK-NEXT:    } -> tensor<4xf32>
func.func @generic(%t: tensor<4xf32>) {
  %same = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      outs(%t : tensor<4xf32>) attrs = {note} {
  ^element(%old: f32):
    linalg.yield %old : f32
  } -> tensor<4xf32>
  return
}

// CHECK-LABEL: func.func @convolution(%arg0: memref<1x9x1xf32>, %arg1: memref<3x1x1xf32>, %arg2: memref<1x4x1xf32>) {
// CHECK-NEXT:    linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<1x9x1xf32>, memref<3x1x1xf32>) outs(%arg2 : memref<1x4x1xf32>)
func.func @convolution(%in: memref<1x9x1xf32>, %kernel: memref<3x1x1xf32>, %out: memref<1x4x1xf32>) {
  linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>}
      ins(%in, %kernel : memref<1x9x1xf32>, memref<3x1x1xf32>) outs(%out : memref<1x4x1xf32>)
  return
}
