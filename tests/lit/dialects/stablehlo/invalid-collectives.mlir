// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @all_gather(%x: tensor<2x3xi8>) {
  %all = "stablehlo.all_gather"(%x) <{all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}>
      : (tensor<2x3xi8>) -> tensor<4x3xi8>
  return
}

// -----

func.func @all_gather_along_the_other_dimension(%x: tensor<2x3xi8>) {
  // expected-error @below {{'stablehlo.all_gather' op expects a result of shape [2x?], but got [4x3]}}
  %all = "stablehlo.all_gather"(%x) <{all_gather_dim = 1, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}>
      : (tensor<2x3xi8>) -> tensor<4x3xi8>
  return
}

// -----

func.func @all_reduce(%x: tensor<2xf32>) {
  %total = "stablehlo.all_reduce"(%x) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_reduce_repeats_a_replica(%x: tensor<2xf32>) {
  // expected-error @below {{'stablehlo.all_reduce' op expects the ids in replica groups to be distinct and not negative}}
  %total = "stablehlo.all_reduce"(%x) <{replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_to_all(%x: tensor<4x3xi8>) {
  %exchanged = "stablehlo.all_to_all"(%x) <{
    split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>
  }> : (tensor<4x3xi8>) -> tensor<2x6xi8>
  return
}

// -----

func.func @all_to_all_to_another_shape(%x: tensor<4x3xi8>) {
  // expected-error @below {{'stablehlo.all_to_all' op expects a result of shape [2x6], but got [2x3]}}
  %exchanged = "stablehlo.all_to_all"(%x) <{
    split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>
  }> : (tensor<4x3xi8>) -> tensor<2x3xi8>
  return
}
