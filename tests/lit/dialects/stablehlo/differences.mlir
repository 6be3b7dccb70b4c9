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

func.func @reduce_in_a_narrower_float(%x: tensor<2xf64>, %zero: tensor<f64>) {
  %last = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<2xf64>, tensor<f64>) -> tensor<f32>
  return
}

// -----

func.func @reduce_in_a_narrower_integer(%x: tensor<2xi64>, %zero: tensor<i64>) {
  // expected-error @below {{'stablehlo.reduce' op cannot accumulate elements of type 'i64' in 'i32'}}
  %last = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^combine(%left: tensor<i32>, %right: tensor<i32>):
    stablehlo.return %right : tensor<i32>
  }) : (tensor<2xi64>, tensor<i64>) -> tensor<i32>
  return
}

// -----

func.func @reduce_in_a_narrower_complex(%x: tensor<2xcomplex<f64>>, %zero: tensor<complex<f64>>) {
  // expected-error @below {{'stablehlo.reduce' op cannot accumulate elements of type 'complex<f64>' in 'complex<f32>'}}
  %last = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^combine(%left: tensor<complex<f32>>, %right: tensor<complex<f32>>):
    stablehlo.return %right : tensor<complex<f32>>
  }) : (tensor<2xcomplex<f64>>, tensor<complex<f64>>) -> tensor<complex<f32>>
  return
}
