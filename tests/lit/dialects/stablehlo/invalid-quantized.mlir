// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @negate_to_another_scale(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  %y = stablehlo.negate %x : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.25>>
  return
}

// -----

func.func @negate_to_another_storage(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{expects a result of element type}}
  %y = stablehlo.negate %x : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i4:f32, 0.25>>
  return
}

// -----

func.func @reverse_to_another_spelling(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  %y = stablehlo.reverse %x, dims = [0]
      : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8<-128:127>:f32, 5.0e-01:0>>
  return
}

// -----

func.func @reverse_to_another_scale(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @below {{expects a result of element type}}
  %y = stablehlo.reverse %x, dims = [0]
      : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8<-128:127>:f32, 2.5e-01:0>>
  return
}

// -----

func.func @zero_point(%x: tensor<2x!quant.uniform<i4:f32, 0.5:7>>) {
  %y = stablehlo.abs %x : tensor<2x!quant.uniform<i4:f32, 0.5:7>>
  return
}

// -----

func.func @zero_point_beyond_the_storage(%x: tensor<2x!quant.uniform<i4:f32, 0.5:8>>) {
  // expected-error @below {{zero points must lie within the storage's limits}}
  %y = stablehlo.abs %x : tensor<2x!quant.uniform<i4:f32, 0.5:8>>
  return
}

// -----

func.func @dequantize(%x: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  %y = stablehlo.uniform_dequantize %x : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2xf32>
  return
}

// -----

func.func @dequantize_with_too_few_scales(%x: tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @below {{each index of the quantized dimension needs one scale}}
  %y = stablehlo.uniform_dequantize %x : (tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<3xf32>
  return
}

// -----

func.func @quantize(%x: tensor<2xf32>) {
  %y = stablehlo.uniform_quantize %x : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @quantize_another_float(%x: tensor<2xf16>) {
  // expected-error @below {{expects its tensors to express one type, but they express 'f16', 'f32'}}
  %y = stablehlo.uniform_quantize %x : (tensor<2xf16>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @transpose(%x: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  %y = stablehlo.transpose %x, dims = [1, 0]
      : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>)
      -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @transpose_but_not_the_axis(%x: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @below {{expects a result of element type}}
  %y = stablehlo.transpose %x, dims = [1, 0]
      : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>)
      -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @reshape(%x: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  %y = stablehlo.reshape %x
      : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>)
      -> tensor<1x2x3x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @reshape_across_the_axis(%x: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @below {{cannot split or merge the quantized dimension, or move elements across it}}
  %y = stablehlo.reshape %x
      : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>)
      -> tensor<3x2x1x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @quantized_weights(%x: tensor<2xf32>, %w: tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  %y = stablehlo.dot_general %x, %w, contracting_dims = [0] x [0]
      : (tensor<2xf32>, tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2xf32>
  return
}

// -----

func.func @weights_quantized_along_the_sum(%x: tensor<2xf32>, %w: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @below {{cannot contract a quantized dimension}}
  %y = stablehlo.dot_general %x, %w, contracting_dims = [0] x [0]
      : (tensor<2xf32>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2xf32>
  return
}
