// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @constant() {
  %zeros = "stablehlo.constant"() <{value = dense<0> : tensor<2xi8>}> : () -> tensor<2xi8>
  return
}

// -----

func.func @constant_of_another_shape() {
  // expected-error @below {{'stablehlo.constant' op expects a result of shape [2], but got [3]}}
  %zeros = "stablehlo.constant"() <{value = dense<0> : tensor<2xi8>}> : () -> tensor<3xi8>
  return
}

// -----

func.func @iota() {
  %columns = stablehlo.iota dim = 1 : tensor<2x3xi8>
  return
}

// -----

func.func @iota_beyond_the_rank() {
  // expected-error @below {{'stablehlo.iota' op expects iota_dimension to be in the range [0, 2), but got 2}}
  %columns = stablehlo.iota dim = 2 : tensor<2x3xi8>
  return
}

// -----

func.func @reshape(%x: tensor<2x3xi8>) {
  %flat = stablehlo.reshape %x : (tensor<2x3xi8>) -> tensor<6xi8>
  return
}

// -----

func.func @reshape_to_fewer_elements(%x: tensor<2x3xi8>) {
  // expected-error @below {{'stablehlo.reshape' op has 5 elements in its result, but 6 in its operand}}
  %flat = stablehlo.reshape %x : (tensor<2x3xi8>) -> tensor<5xi8>
  return
}

// -----

func.func @transpose(%x: tensor<2x3xi8>) {
  %transposed = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return
}

// -----

func.func @transpose_to_another_shape(%x: tensor<2x3xi8>) {
  // expected-error @below {{'stablehlo.transpose' op expects a result of shape [2x3], but got [3x2]}}
  %transposed = stablehlo.transpose %x, dims = [0, 1] : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return
}

// -----

func.func @broadcast_in_dim(%row: tensor<3xi8>) {
  %matrix = stablehlo.broadcast_in_dim %row, dims = [1] : (tensor<3xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @broadcast_along_the_other_dimension(%row: tensor<3xi8>) {
  // expected-error @below {{'stablehlo.broadcast_in_dim' op cannot broadcast dimension 0 from size 3 to size 2}}
  %matrix = stablehlo.broadcast_in_dim %row, dims = [0] : (tensor<3xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @concatenate(%top: tensor<2x3xi8>, %bottom: tensor<1x?xi8>) {
  %both = stablehlo.concatenate %top, %bottom, dim = 0 : (tensor<2x3xi8>, tensor<1x?xi8>) -> tensor<3x3xi8>
  return
}

// -----

func.func @concatenate_to_another_size(%top: tensor<2x3xi8>, %bottom: tensor<1x?xi8>) {
  // expected-error @below {{'stablehlo.concatenate' op expects a result of shape [3x3], but got [4x3]}}
  %both = stablehlo.concatenate %top, %bottom, dim = 0 : (tensor<2x3xi8>, tensor<1x?xi8>) -> tensor<4x3xi8>
  return
}

// -----

func.func @slice(%x: tensor<6xi8>) {
  %odd = stablehlo.slice %x [1:6:2] : (tensor<6xi8>) -> tensor<3xi8>
  return
}

// -----

func.func @slice_past_the_end(%x: tensor<6xi8>) {
  // expected-error @below {{'stablehlo.slice' op cannot take 1:7 of dimension 0}}
  %odd = stablehlo.slice %x [1:7:2] : (tensor<6xi8>) -> tensor<3xi8>
  return
}

// -----

func.func @dynamic_slice(%x: tensor<4xi8>, %at: tensor<i32>) {
  %part = stablehlo.dynamic_slice %x, %at, sizes = [4] : (tensor<4xi8>, tensor<i32>) -> tensor<4xi8>
  return
}

// -----

func.func @dynamic_slice_larger_than_its_operand(%x: tensor<4xi8>, %at: tensor<i32>) {
  // expected-error @below {{'stablehlo.dynamic_slice' op has a window of size 5, which does not fit in dimension 0}}
  %part = stablehlo.dynamic_slice %x, %at, sizes = [5] : (tensor<4xi8>, tensor<i32>) -> tensor<5xi8>
  return
}

// -----

func.func @dynamic_update_slice(%x: tensor<4xi8>, %part: tensor<2xi8>, %at: tensor<i32>) {
  %updated = stablehlo.dynamic_update_slice %x, %part, %at : (tensor<4xi8>, tensor<2xi8>, tensor<i32>) -> tensor<4xi8>
  return
}

// -----

func.func @dynamic_update_slice_with_too_many_indices(%x: tensor<4xi8>, %part: tensor<2xi8>, %at: tensor<i32>) {
  // expected-error @below {{'stablehlo.dynamic_update_slice' op expects 1 start indices, but got 2}}
  %updated = stablehlo.dynamic_update_slice %x, %part, %at, %at
      : (tensor<4xi8>, tensor<2xi8>, tensor<i32>, tensor<i32>) -> tensor<4xi8>
  return
}

// -----

func.func @pad(%x: tensor<3xi8>, %zero: tensor<i8>) {
  %padded = stablehlo.pad %x, %zero, low = [1], high = [-2], interior = [2] : (tensor<3xi8>, tensor<i8>) -> tensor<6xi8>
  return
}

// -----

func.func @pad_to_another_size(%x: tensor<3xi8>, %zero: tensor<i8>) {
  // expected-error @below {{'stablehlo.pad' op expects a result of shape [6], but got [8]}}
  %padded = stablehlo.pad %x, %zero, low = [1], high = [-2], interior = [2] : (tensor<3xi8>, tensor<i8>) -> tensor<8xi8>
  return
}

// -----

func.func @reverse(%x: tensor<2x3xi8>) {
  %reversed = stablehlo.reverse %x, dims = [0, 1] : tensor<2x3xi8>
  return
}

// -----

func.func @reverse_repeats_a_dimension(%x: tensor<2x3xi8>) {
  // expected-error @below {{'stablehlo.reverse' op expects dimensions to be distinct and in the range [0, 2), but got [1, 1]}}
  %reversed = stablehlo.reverse %x, dims = [1, 1] : tensor<2x3xi8>
  return
}

// -----

func.func @get_tuple_element(%pair: tuple<tensor<i1>, tensor<i8>>) {
  %second = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<i1>, tensor<i8>>) -> tensor<i8>
  return
}

// -----

func.func @get_tuple_element_past_the_end(%pair: tuple<tensor<i1>, tensor<i8>>) {
  // expected-error @below {{'stablehlo.get_tuple_element' op expects index to be in the range [0, 2), but got 2}}
  %second = stablehlo.get_tuple_element %pair[2] : (tuple<tensor<i1>, tensor<i8>>) -> tensor<i8>
  return
}

// -----

func.func @gather(%table: tensor<5x4xi8>, %rows: tensor<7x1xi32>) {
  %picked = "stablehlo.gather"(%table, %rows) <{
    dimension_numbers = #stablehlo.gather<
        offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 3>
  }> : (tensor<5x4xi8>, tensor<7x1xi32>) -> tensor<7x3xi8>
  return
}

// -----

func.func @gather_collapses_a_slice_of_two(%table: tensor<5x4xi8>, %rows: tensor<7x1xi32>) {
  // expected-error @below {{'stablehlo.gather' op can only collapse a dimension whose slice size is 1}}
  %picked = "stablehlo.gather"(%table, %rows) <{
    dimension_numbers = #stablehlo.gather<
        offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 2, 3>
  }> : (tensor<5x4xi8>, tensor<7x1xi32>) -> tensor<7x3xi8>
  return
}
