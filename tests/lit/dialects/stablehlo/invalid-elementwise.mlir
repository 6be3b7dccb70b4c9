// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @add(%x: tensor<2xf32>, %y: tensor<?xf32>) {
  %sum = stablehlo.add %x, %y : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @add_of_two_element_types(%x: tensor<2xf32>, %y: tensor<?xf16>) {
  // expected-error @below {{'stablehlo.add' op expects operands of element type 'f32', but got 'f16'}}
  %sum = stablehlo.add %x, %y : (tensor<2xf32>, tensor<?xf16>) -> tensor<2xf32>
  return
}

// -----

func.func @sqrt(%x: tensor<2xf32>) {
  %root = stablehlo.sqrt %x : tensor<2xf32>
  return
}

// -----

func.func @sqrt_of_integers(%x: tensor<2xi32>) {
  // expected-error @below {{'stablehlo.sqrt' op cannot take elements of type 'i32'}}
  %root = stablehlo.sqrt %x : tensor<2xi32>
  return
}

// -----

func.func @abs(%z: tensor<2xcomplex<f32>>) {
  %size = stablehlo.abs %z : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return
}

// -----

func.func @abs_to_a_wider_type(%z: tensor<2xcomplex<f32>>) {
  // expected-error @below {{'stablehlo.abs' op expects a result of element type 'f32', but got 'f64'}}
  %size = stablehlo.abs %z : (tensor<2xcomplex<f32>>) -> tensor<2xf64>
  return
}

// -----

func.func @select(%mask: tensor<2xi1>, %x: tensor<2xf32>) {
  %chosen = stablehlo.select %mask, %x, %x : tensor<2xi1>, tensor<2xf32>
  return
}

// -----

func.func @select_with_a_longer_mask(%mask: tensor<3xi1>, %x: tensor<2xf32>) {
  // expected-error @below {{'stablehlo.select' op expects a scalar predicate, or one of shape [2], but got [3]}}
  %chosen = stablehlo.select %mask, %x, %x : tensor<3xi1>, tensor<2xf32>
  return
}

// -----

func.func @clamp(%low: tensor<f32>, %x: tensor<2xf32>) {
  %clamped = stablehlo.clamp %low, %x, %x : (tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp_to_a_bound_of_another_shape(%low: tensor<1xf32>, %x: tensor<2xf32>) {
  // expected-error @below {{'stablehlo.clamp' op expects a scalar bound, or one of shape [2], but got [1]}}
  %clamped = stablehlo.clamp %low, %x, %x : (tensor<1xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @bitcast_convert(%x: tensor<2xf32>) {
  %bytes = stablehlo.bitcast_convert %x : (tensor<2xf32>) -> tensor<2x4xi8>
  return
}

// -----

func.func @bitcast_convert_to_fewer_bits(%x: tensor<2xf32>) {
  // expected-error @below {{'stablehlo.bitcast_convert' op expects a result of shape [2x4], but got [2x2]}}
  %bytes = stablehlo.bitcast_convert %x : (tensor<2xf32>) -> tensor<2x2xi8>
  return
}

// -----

func.func @compare(%x: tensor<2xf32>) {
  %less = stablehlo.compare LT, %x, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return
}

// -----

func.func @compare_to_another_shape(%x: tensor<2xf32>) {
  // expected-error @below {{'stablehlo.compare' op expects a result of shape [2], but got [3]}}
  %less = stablehlo.compare LT, %x, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<3xi1>
  return
}
