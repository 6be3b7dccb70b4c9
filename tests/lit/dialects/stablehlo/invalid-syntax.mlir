// RUN: mlirite-opt %s --split-input-file --verify-diagnostics

func.func @convolution(%image: tensor<1x8x8x3xf32>, %kernel: tensor<3x3x3x3xf32>) {
  %features = stablehlo.convolution(%image, %kernel)
      dim_numbers = [b, 0, 1, f]x[1, 0, i, o]->[b, 0, 1, f],
      window = {stride = [1, 1], pad = [[1, 1], [0, 2]]}
      {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x8x8x3xf32>, tensor<3x3x3x3xf32>) -> tensor<1x8x8x3xf32>
  return
}

// -----

func.func @layout_repeats_a_dimension(%image: tensor<1x8x8x3xf32>, %kernel: tensor<3x3x3x3xf32>) {
  %features = stablehlo.convolution(%image, %kernel)
      // expected-error @below {{custom op 'stablehlo.convolution' expected i, o and the spatial dimensions from 0 on, each exactly once}}
      dim_numbers = [b, 0, 1, f]x[1, 1, i, o]->[b, 0, 1, f],
      window = {stride = [1, 1], pad = [[1, 1], [0, 2]]}
      {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x8x8x3xf32>, tensor<3x3x3x3xf32>) -> tensor<1x8x8x3xf32>
  return
}

// -----

func.func @layout_with_an_unknown_letter(%image: tensor<1x8x8x3xf32>, %kernel: tensor<3x3x3x3xf32>) {
  %features = stablehlo.convolution(%image, %kernel)
      // expected-error @below {{custom op 'stablehlo.convolution' expected b, f or the number of a spatial dimension}}
      dim_numbers = [b, 0, 1, z]x[1, 0, i, o]->[b, 0, 1, f],
      window = {stride = [1, 1], pad = [[1, 1], [0, 2]]}
      {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x8x8x3xf32>, tensor<3x3x3x3xf32>) -> tensor<1x8x8x3xf32>
  return
}

// -----

func.func @window_repeats_a_keyword(%image: tensor<1x8x8x3xf32>, %kernel: tensor<3x3x3x3xf32>) {
  %features = stablehlo.convolution(%image, %kernel)
      dim_numbers = [b, 0, 1, f]x[1, 0, i, o]->[b, 0, 1, f],
      // expected-error @below {{custom op 'stablehlo.convolution' Unexpected keyword stride}}
      window = {stride = [1], stride = [1], pad = [[1, 1], [0, 2]]}
      {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x8x8x3xf32>, tensor<3x3x3x3xf32>) -> tensor<1x8x8x3xf32>
  return
}

// -----

func.func @reduce_precision(%x: tensor<4xf32>) {
  %rounded = stablehlo.reduce_precision %x, format = e5m10 : tensor<4xf32>
  return
}

// -----

func.func @format_without_a_mantissa(%x: tensor<4xf32>) {
  // expected-error @below {{custom op 'stablehlo.reduce_precision' expected exponent mantissa in format e#m#, saw e5}}
  %rounded = stablehlo.reduce_precision %x, format = e5 : tensor<4xf32>
  return
}

// -----

func.func @short_reduce(%x: tensor<4xf32>, %zero: tensor<f32>) {
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @short_reduce_that_does_not_commute(%x: tensor<4xf32>, %zero: tensor<f32>) {
  // expected-error @below {{custom op 'stablehlo.reduce' expected the inner-op to be a commutative binary-op from the stablehlo dialect}}
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.subtract across dimensions = [0]
      : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @convert(%x: tensor<4xf32>) {
  %narrow = stablehlo.convert %x : (tensor<4xf32>) -> tensor<4xbf16>
  return
}

// -----

func.func @convert_with_a_type_too_many(%x: tensor<4xf32>) {
  // expected-error @below {{custom op 'stablehlo.convert' 1 operands present, but expected 2}}
  %narrow = stablehlo.convert %x : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xbf16>
  return
}

// -----

func.func @complex(%x: tensor<4xf32>) {
  %z = stablehlo.complex %x, %x : tensor<4xcomplex<f32>>
  return
}

// -----

func.func @complex_of_a_real_type(%x: tensor<4xf32>) {
  // expected-error @below {{custom op 'stablehlo.complex' expected tensor with complex element type}}
  %z = stablehlo.complex %x, %x : tensor<4xf32>
  return
}
