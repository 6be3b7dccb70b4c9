// RUN: mlirite-opt %s --split-input-file --verify-diagnostics

// The specification lets a reduction only widen its elements. IREE and jaxlib let floats narrow too.

func.func @reduce_in_a_wider_type(%x: tensor<2xf16>, %zero: tensor<f16>) {
  %last = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<2xf16>, tensor<f16>) -> tensor<f32>
  return
}

// -----

func.func @reduce_in_a_narrower_type(%x: tensor<2xf64>, %zero: tensor<f64>) {
  // expected-error @below {{'stablehlo.reduce' op cannot accumulate elements of type 'f64' in 'f32'}}
  %last = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<2xf64>, tensor<f64>) -> tensor<f32>
  return
}
