// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @scatter(%table: tensor<5x4xf32>, %rows: tensor<7x1xi32>, %updates: tensor<7x4xf32>) {
  %updated = "stablehlo.scatter"(%table, %rows, %updates) <{
    scatter_dimension_numbers = #stablehlo.scatter<
        update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  }> ({
  ^combine(%old: tensor<f32>, %new: tensor<f32>):
    stablehlo.return %new : tensor<f32>
  }) : (tensor<5x4xf32>, tensor<7x1xi32>, tensor<7x4xf32>) -> tensor<5x4xf32>
  return
}

// -----

func.func @scatter_of_longer_rows(%table: tensor<5x4xf32>, %rows: tensor<7x1xi32>, %updates: tensor<7x5xf32>) {
  // expected-error @below {{'stablehlo.scatter' op has a window of size 5, which does not fit in its dimension of the operand}}
  %updated = "stablehlo.scatter"(%table, %rows, %updates) <{
    scatter_dimension_numbers = #stablehlo.scatter<
        update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  }> ({
  ^combine(%old: tensor<f32>, %new: tensor<f32>):
    stablehlo.return %new : tensor<f32>
  }) : (tensor<5x4xf32>, tensor<7x1xi32>, tensor<7x5xf32>) -> tensor<5x4xf32>
  return
}

// -----

func.func @reduce(%x: tensor<2x3xf32>, %zero: tensor<f32>) {
  %sums = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_along_the_other_dimension(%x: tensor<2x3xf32>, %zero: tensor<f32>) {
  // expected-error @below {{'stablehlo.reduce' op expects a result of shape [2], but got [3]}}
  %sums = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1]
      : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_in_a_wider_type(%x: tensor<2xf16>, %zero: tensor<f16>) {
  %last = "stablehlo.reduce"(%x, %zero) <{dimensions = array<i64: 0>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<2xf16>, tensor<f16>) -> tensor<f32>
  return
}

// -----

func.func @reduce_window(%x: tensor<5xf32>, %zero: tensor<f32>) {
  %pooled = "stablehlo.reduce_window"(%x, %zero) <{window_dimensions = array<i64: 3>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<5xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_to_another_size(%x: tensor<5xf32>, %zero: tensor<f32>) {
  // expected-error @below {{'stablehlo.reduce_window' op expects a result of shape [3], but got [5]}}
  %pooled = "stablehlo.reduce_window"(%x, %zero) <{window_dimensions = array<i64: 3>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return
}

// -----

func.func @sort(%x: tensor<4xi8>) {
  %sorted = "stablehlo.sort"(%x) ({
  ^compare(%left: tensor<i8>, %right: tensor<i8>):
    %less = stablehlo.compare LT, %left, %right : (tensor<i8>, tensor<i8>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) : (tensor<4xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @sort_by_a_number(%x: tensor<4xi8>) {
  // expected-error @below {{'stablehlo.sort' op expects what region #0 returns to be ('tensor<i1>'), but got ('tensor<i8>')}}
  %sorted = "stablehlo.sort"(%x) ({
  ^compare(%left: tensor<i8>, %right: tensor<i8>):
    %less = stablehlo.compare LT, %left, %right : (tensor<i8>, tensor<i8>) -> tensor<i1>
    stablehlo.return %left : tensor<i8>
  }) : (tensor<4xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @while(%init: tensor<i8>, %more: tensor<i1>, %wide: tensor<i16>) {
  %last = stablehlo.while(%carried = %init) : tensor<i8>
  cond {
    stablehlo.return %more : tensor<i1>
  } do {
    stablehlo.return %carried : tensor<i8>
  }
  return
}

// -----

func.func @while_carries_another_type(%init: tensor<i8>, %more: tensor<i1>, %wide: tensor<i16>) {
  // expected-error @below {{'stablehlo.while' op expects what region #1 returns to be ('tensor<i8>'), but got ('tensor<i16>')}}
  %last = stablehlo.while(%carried = %init) : tensor<i8>
  cond {
    stablehlo.return %more : tensor<i1>
  } do {
    stablehlo.return %wide : tensor<i16>
  }
  return
}

// -----

func.func @if(%flag: tensor<i1>, %x: tensor<i8>, %y: tensor<i8>) {
  %chosen = "stablehlo.if"(%flag) ({
    stablehlo.return %x : tensor<i8>
  }, {
    stablehlo.return %y : tensor<i8>
  }) : (tensor<i1>) -> tensor<i8>
  return
}

// -----

func.func @if_with_branches_of_two_types(%flag: tensor<i1>, %x: tensor<i8>, %y: tensor<i16>) {
  // expected-error @below {{'stablehlo.if' op expects what region #1 returns to be ('tensor<i8>'), but got ('tensor<i16>')}}
  %chosen = "stablehlo.if"(%flag) ({
    stablehlo.return %x : tensor<i8>
  }, {
    stablehlo.return %y : tensor<i16>
  }) : (tensor<i1>) -> tensor<i8>
  return
}
