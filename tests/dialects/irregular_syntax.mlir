ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
ml_program.global public mutable @unset : tensor<i64>
ml_program.subgraph @graph() -> tensor<i64> {
  %start = ml_program.token
  %old, %read = ml_program.global_load_graph @seed ordering(() -> !ml_program.token) : tensor<i64>
  %written = ml_program.global_store_graph @seed = %old ordering(%start, %read -> !ml_program.token) : tensor<i64>
  ml_program.output %old : tensor<i64>
}
tosa.variable @ones = dense<1.0> : tensor<2xf32>
tosa.variable @any : tensor<?x3xf32>
func.func @tosa(%a: tensor<2xf32>, %c: tensor<i1>, %i: tensor<2xi8>, %m: tensor<1xi32>, %z: tensor<1xi8>) {
  %0 = tosa.argmax %a {axis = 0 : i32, nan_mode = IGNORE, note = unit} : (tensor<2xf32>) -> tensor<i32>
  %1 = tosa.maximum %a, %a {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.rescale %i, %m, %z, %z, %z {rounding_mode = SINGLE_ROUND, per_channel = false, scale32 = true,
    input_unsigned = false, output_unsigned = false}
    : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %3 = tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  } else {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  }
  %4 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %1 : tensor<2xf32>
  } {note}
  %5 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  } attributes {note}
  %6 = tosa.variable_read @ones : tensor<2xf32>
  return
}
func.func @gpu(%from: memref<4xf32>, %to: memref<4xf32>, %x: f32) {
  %ready = gpu.wait async
  %copied = gpu.memcpy async [%ready] %to, %from : memref<4xf32>, memref<4xf32>
  gpu.wait [%ready, %copied]
  %sum = gpu.subgroup_reduce add %x : (f32) -> f32
  return
}
