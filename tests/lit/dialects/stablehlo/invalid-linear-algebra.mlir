// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @dot_general(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>) {
  %product = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
      : (tensor<2x3xf32>, tensor<3x5xf32>) -> tensor<2x5xf32>
  return
}

// -----

func.func @dot_general_of_unequal_inner_sizes(%a: tensor<2x3xf32>, %b: tensor<4x5xf32>) {
  // expected-error @below {{'stablehlo.dot_general' op expects the contracting dimensions to match, but got [3] and [4]}}
  %product = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
      : (tensor<2x3xf32>, tensor<4x5xf32>) -> tensor<2x5xf32>
  return
}

// -----

func.func @convolution(%signal: tensor<1x9x4xf32>, %kernel: tensor<3x2x6xf32>) {
  %features = stablehlo.convolution(%signal, %kernel)
      dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 1]]}
      {batch_group_count = 1, feature_group_count = 2}
      : (tensor<1x9x4xf32>, tensor<3x2x6xf32>) -> tensor<1x5x6xf32>
  return
}

// -----

func.func @convolution_to_another_size(%signal: tensor<1x9x4xf32>, %kernel: tensor<3x2x6xf32>) {
  // expected-error @below {{'stablehlo.convolution' op expects a result of shape [1x5x6], but got [1x4x6]}}
  %features = stablehlo.convolution(%signal, %kernel)
      dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 1]]}
      {batch_group_count = 1, feature_group_count = 2}
      : (tensor<1x9x4xf32>, tensor<3x2x6xf32>) -> tensor<1x4x6xf32>
  return
}

// -----

func.func @cholesky(%a: tensor<2x2xf32>) {
  %factor = stablehlo.cholesky %a : tensor<2x2xf32>
  return
}

// -----

func.func @cholesky_of_an_oblong_matrix(%a: tensor<2x3xf32>) {
  // expected-error @below {{'stablehlo.cholesky' op expects square matrices, but got [2x3]}}
  %factor = stablehlo.cholesky %a : tensor<2x3xf32>
  return
}

// -----

func.func @fft(%signal: tensor<8xf32>) {
  %spectrum = stablehlo.fft %signal, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<5xcomplex<f32>>
  return
}

// -----

func.func @real_fft_to_a_whole_spectrum(%signal: tensor<8xf32>) {
  // expected-error @below {{'stablehlo.fft' op expects a result of shape [5], but got [8]}}
  %spectrum = stablehlo.fft %signal, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<8xcomplex<f32>>
  return
}
