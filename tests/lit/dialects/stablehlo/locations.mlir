// RUN: mlirite-opt %s --mlir-print-op-generic --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// The body that the short form implies has the location of its reduction, even where an alias gives that later.
// CHECK: "stablehlo.reduce"
// CHECK-NEXT: ^bb0(
// CHECK-NEXT: "stablehlo.add"({{.+}} loc("here")
// CHECK-NEXT: "stablehlo.return"({{.+}} loc("here")
// CHECK-NEXT: }) : {{.+}} loc("here")
func.func @implied_body(%x: tensor<4xf32>, %zero: tensor<f32>) {
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<4xf32>, tensor<f32>) -> tensor<f32> loc(#late)
  return
}
#late = loc("here")
