// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @erf(%x: tensor<2xf32>) {
  %y = chlo.erf %x : tensor<2xf32> -> tensor<2xf32>
  return
}

// -----

func.func @erf_to_another_type(%x: tensor<2xf32>) {
  // expected-error @below {{expects a result of element type 'f32', but got 'f16'}}
  %y = chlo.erf %x : tensor<2xf32> -> tensor<2xf16>
  return
}

// -----

func.func @broadcast_add(%x: tensor<2x1xf32>, %y: tensor<3xf32>) {
  %sum = chlo.broadcast_add %x, %y : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_add_to_another_shape(%x: tensor<2x1xf32>, %y: tensor<3xf32>) {
  // expected-error @below {{expects a result of shape [2x3], but got [2x1]}}
  %sum = chlo.broadcast_add %x, %y : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @constant_like(%x: tensor<*xi8>) {
  %ones = "chlo.constant_like"(%x) <{value = 1.0 : f32}> : (tensor<*xi8>) -> tensor<*xf32>
  return
}

// -----

func.func @constant_like_of_another_type(%x: tensor<*xi8>) {
  // expected-error @below {{expects a result of element type 'f32', but got 'f64'}}
  %ones = "chlo.constant_like"(%x) <{value = 1.0 : f32}> : (tensor<*xi8>) -> tensor<*xf64>
  return
}

// -----

func.func @top_k(%x: tensor<4xf32>) {
  %values, %indices = chlo.top_k(%x, k = 3) : tensor<4xf32> -> (tensor<3xf32>, tensor<3xi32>)
  return
}

// -----

func.func @top_k_of_too_few(%x: tensor<2xf32>) {
  // expected-error @below {{cannot take 3 elements of a smaller dimension}}
  %values, %indices = chlo.top_k(%x, k = 3) : tensor<2xf32> -> (tensor<3xf32>, tensor<3xi32>)
  return
}

// -----

func.func @ragged_dot(%x: tensor<6x4xf32>, %w: tensor<2x4x5xf32>, %sizes: tensor<2xi32>) {
  %y = "chlo.ragged_dot"(%x, %w, %sizes) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<
    lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
    lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]
  >}> : (tensor<6x4xf32>, tensor<2x4x5xf32>, tensor<2xi32>) -> tensor<6x5xf32>
  return
}

// -----

func.func @ragged_dot_with_a_group_too_many(%x: tensor<6x4xf32>, %w: tensor<2x4x5xf32>, %sizes: tensor<3xi32>) {
  // expected-error @below {{expects the numbers of groups to match, but got [3] and [2]}}
  %y = "chlo.ragged_dot"(%x, %w, %sizes) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<
    lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1],
    lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]
  >}> : (tensor<6x4xf32>, tensor<2x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  return
}

// -----

func.func @scan(%x: tensor<4xf32>, %zero: tensor<f32>) {
  %sums, %total = chlo.scan(%x) inits (%zero) dimension=0 {
  ^step(%item: tensor<f32>, %before: tensor<f32>):
    %after = stablehlo.add %item, %before : tensor<f32>
    stablehlo.return %after, %after : tensor<f32>, tensor<f32>
  } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
  return
}

// -----

func.func @scan_to_a_longer_output(%x: tensor<4xf32>, %zero: tensor<f32>) {
  // expected-error @below {{expects the sizes of the scanned dimension to match, but got [4] and [5]}}
  %sums, %total = chlo.scan(%x) inits (%zero) dimension=0 {
  ^step(%item: tensor<f32>, %before: tensor<f32>):
    %after = stablehlo.add %item, %before : tensor<f32>
    stablehlo.return %after, %after : tensor<f32>, tensor<f32>
  } : (tensor<4xf32>, tensor<f32>) -> (tensor<5xf32>, tensor<f32>)
  return
}
