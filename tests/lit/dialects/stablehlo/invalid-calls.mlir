// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if iree-opt %{ %same-verdicts iree-opt %s %}

func.func @layouts(%x: tensor<2x3xf32>) {
  stablehlo.custom_call @log(%x) {operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = []}
      : (tensor<2x3xf32>) -> ()
  return
}

// -----

func.func @layout_repeats_a_dimension(%x: tensor<2x3xf32>) {
  // expected-error @below {{expects item #0 of operand_layouts to order the dimensions of 'tensor<2x3xf32>'}}
  stablehlo.custom_call @log(%x) {operand_layouts = [dense<[1, 1]> : tensor<2xindex>], result_layouts = []}
      : (tensor<2x3xf32>) -> ()
  return
}

// -----

func.func @alias(%x: tensor<2xf32>) {
  %y = stablehlo.custom_call @update(%x) {output_operand_aliases = [
    #stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>
  ]} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @alias_of_another_type(%x: tensor<2xf32>) {
  // expected-error @below {{cannot alias 'tensor<2xf32>' with 'tensor<3xf32>'}}
  %y = stablehlo.custom_call @update(%x) {output_operand_aliases = [
    #stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>
  ]} : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @typed_config() {
  stablehlo.custom_call @tick() {api_version = 4 : i32, backend_config = {}} : () -> ()
  return
}

// -----

func.func @typed_config_as_a_string() {
  // expected-error @below {{expects backend_config to be a dictionary for its api_version}}
  stablehlo.custom_call @tick() {api_version = 4 : i32, backend_config = "fast"} : () -> ()
  return
}

// -----

func.func @pin(%x: tensor<2xf32>) {
  %buffer = stablehlo.custom_call @Pin(%x) : (tensor<2xf32>) -> memref<2xf32>
  return
}

// -----

func.func @pin_to_another_shape(%x: tensor<2xf32>) {
  // expected-error @below {{expects to convert between one tensor and one buffer of the same shape and elements}}
  %buffer = stablehlo.custom_call @Pin(%x) : (tensor<2xf32>) -> memref<3xf32>
  return
}

// -----

func.func @send_to_the_host(%x: tensor<f32>, %token: !stablehlo.token) {
  %sent = "stablehlo.send"(%x, %token) <{
    channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true
  }> : (tensor<f32>, !stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @send_on_a_channel_from_the_host(%x: tensor<f32>, %token: !stablehlo.token) {
  // expected-error @below {{expects a channel of type 2, but got one of type 3}}
  %sent = "stablehlo.send"(%x, %token) <{
    channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true
  }> : (tensor<f32>, !stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @infeed(%token: !stablehlo.token) {
  %fed:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<f32>, !stablehlo.token)
  return
}

// -----

func.func @infeed_with_its_token_first(%token: !stablehlo.token) {
  // expected-error @below {{expects its results to be tensors and then one token}}
  %fed:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (!stablehlo.token, tensor<f32>)
  return
}

// -----

func.func @permute(%x: tensor<f32>) {
  %y = "stablehlo.collective_permute"(%x) <{source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>}>
      : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @permute_to_one_target_twice(%x: tensor<f32>) {
  // expected-error @below {{expects the targets to be distinct and not negative}}
  %y = "stablehlo.collective_permute"(%x) <{source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>}>
      : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @groups(%x: tensor<2xi8>) {
  %all = "stablehlo.all_gather"(%x) <{all_gather_dim = 0, replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>}>
      : (tensor<2xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @groups_with_a_gap(%x: tensor<2xi8>) {
  // expected-error @below {{has no replica group with the id 1}}
  %all = "stablehlo.all_gather"(%x) <{all_gather_dim = 0, replica_groups = dense<[[2, 0]]> : tensor<1x2xi64>}>
      : (tensor<2xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @collective_reduce(%x: tensor<f32>, %root: tensor<1xi32>) {
  %y = "stablehlo.collective_reduce"(%x, %root) <{has_dynamic_root, replica_groups = dense<0> : tensor<1x1xi64>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<f32>, tensor<1xi32>) -> tensor<f32>
  return
}

// -----

func.func @collective_reduce_with_a_root_too_many(%x: tensor<f32>, %root: tensor<2xi32>) {
  // expected-error @below {{expects roots of shape [1], but got [2]}}
  %y = "stablehlo.collective_reduce"(%x, %root) <{has_dynamic_root, replica_groups = dense<0> : tensor<1x1xi64>}> ({
  ^combine(%left: tensor<f32>, %right: tensor<f32>):
    stablehlo.return %right : tensor<f32>
  }) : (tensor<f32>, tensor<2xi32>) -> tensor<f32>
  return
}
