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

// -----

// Sizes that overflow could wrap around to those of the result.
func.func @pad_beyond_every_size(%x: tensor<5xi8>, %zero: tensor<i8>) {
  // expected-error @below {{'stablehlo.pad' op would have a dimension of size 18446744073709551621}}
  %padded = stablehlo.pad %x, %zero, low = [0], high = [0], interior = [4611686018427387904]
      : (tensor<5xi8>, tensor<i8>) -> tensor<5xi8>
  return
}

// -----

// The specification wants a size for each dimension. IREE and jaxlib count them only in a constant.
func.func @dynamic_iota_with_a_size_too_many(%shape: tensor<2xi32>) {
  // expected-error @below {{expects an operand with a number for each dimension of shape [1], but got [2]}}
  %counts = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<2xi32>) -> tensor<?xi8>
  return
}

// -----

// IREE and jaxlib accept any result where the operands cannot be broadcast.
func.func @broadcast_of_two_sizes(%x: tensor<2xf32>, %y: tensor<3xf32>) {
  // expected-error @below {{'chlo.broadcast_add' op cannot broadcast [2] and [3] to one shape}}
  %sum = chlo.broadcast_add %x, %y : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}
