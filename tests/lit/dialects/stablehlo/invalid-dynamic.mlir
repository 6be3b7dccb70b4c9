// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @add_within_a_bound(%x: tensor<?xf32, #stablehlo.bounds<4>>, %y: tensor<3xf32>) {
  %sum = stablehlo.add %x, %y : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @add_beyond_a_bound(%x: tensor<?xf32, #stablehlo.bounds<4>>, %y: tensor<5xf32>) {
  // expected-error @below {{expects operands of shape [<=4], but got [5]}}
  %sum = stablehlo.add %x, %y : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<5xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @slice_within_a_bound(%x: tensor<?xi8, #stablehlo.bounds<4>>) {
  %part = stablehlo.slice %x [0:3] : (tensor<?xi8, #stablehlo.bounds<4>>) -> tensor<3xi8>
  return
}

// -----

func.func @slice_beyond_a_bound(%x: tensor<?xi8, #stablehlo.bounds<2>>) {
  // expected-error @below {{cannot take 0:3 of dimension 0}}
  %part = stablehlo.slice %x [0:3] : (tensor<?xi8, #stablehlo.bounds<2>>) -> tensor<3xi8>
  return
}

// -----

func.func @reshape_to_a_bounded_dimension(%x: tensor<?x1xi8, #stablehlo.bounds<4, ?>>) {
  %flat = stablehlo.reshape %x : (tensor<?x1xi8, #stablehlo.bounds<4, ?>>) -> tensor<?xi8, #stablehlo.bounds<4>>
  return
}

// -----

func.func @reshape_to_an_unbounded_dimension(%x: tensor<?x1xi8, #stablehlo.bounds<4, ?>>) {
  // expected-error @below {{expects a result that is static but for one bounded dimension at most, but got [?]}}
  %flat = stablehlo.reshape %x : (tensor<?x1xi8, #stablehlo.bounds<4, ?>>) -> tensor<?xi8>
  return
}

// -----

func.func @dynamic_reshape(%x: tensor<6xi8>) {
  %shape = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
  %matrix = stablehlo.dynamic_reshape %x, %shape : (tensor<6xi8>, tensor<2xi32>) -> tensor<?x?xi8>
  return
}

// -----

func.func @dynamic_reshape_to_fewer_elements(%x: tensor<6xi8>) {
  %shape = stablehlo.constant dense<[2, 2]> : tensor<2xi32>
  // expected-error @below {{has 4 elements in its result, but 6 in its operand}}
  %matrix = stablehlo.dynamic_reshape %x, %shape : (tensor<6xi8>, tensor<2xi32>) -> tensor<?x?xi8>
  return
}

// -----

func.func @dynamic_iota() {
  %shape = stablehlo.constant dense<5> : tensor<1xi64>
  %counts = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<5xi8>
  return
}

// -----

func.func @dynamic_iota_against_its_shape() {
  %shape = stablehlo.constant dense<5> : tensor<1xi64>
  // expected-error @below {{expects a result of shape [5], but got [4]}}
  %counts = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<4xi8>
  return
}

// -----

func.func @dynamic_pad(%x: tensor<3xi8>, %zero: tensor<i8>) {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %padded = stablehlo.dynamic_pad %x, %zero, %one, %one, %one
      : (tensor<3xi8>, tensor<i8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<7xi8>
  return
}

// -----

func.func @dynamic_pad_to_another_size(%x: tensor<3xi8>, %zero: tensor<i8>) {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  // expected-error @below {{expects a result of shape [7], but got [5]}}
  %padded = stablehlo.dynamic_pad %x, %zero, %one, %one, %one
      : (tensor<3xi8>, tensor<i8>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<5xi8>
  return
}

// -----

func.func @set_dimension_size(%x: tensor<4xi8>, %size: tensor<i32>) {
  %fewer = stablehlo.set_dimension_size %x, %size, dim = 0 : (tensor<4xi8>, tensor<i32>) -> tensor<3xi8>
  return
}

// -----

func.func @set_dimension_size_beyond_the_old_one(%x: tensor<4xi8>, %size: tensor<i32>) {
  // expected-error @below {{expects a result of shape [<=4], but got [5]}}
  %fewer = stablehlo.set_dimension_size %x, %size, dim = 0 : (tensor<4xi8>, tensor<i32>) -> tensor<5xi8>
  return
}

// -----

func.func @normal_floats(%mean: tensor<f32>, %shape: tensor<1xi64>) {
  %drawn = stablehlo.rng %mean, %mean, %shape, distribution = NORMAL
      : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<?xf32>
  return
}

// -----

func.func @normal_integers(%mean: tensor<i32>, %shape: tensor<1xi64>) {
  // expected-error @below {{can draw only floats from a normal distribution}}
  %drawn = stablehlo.rng %mean, %mean, %shape, distribution = NORMAL
      : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<?xi32>
  return
}
