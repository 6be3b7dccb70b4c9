// A linear layer and a softmax, as a framework exports them: with a call, and with arithmetic on the weights.
func.func @main(%x: tensor<1x3xf32>) -> tensor<1x2xf32> {
  %stored = stablehlo.constant dense<[[2.0, 0.0, -2.0], [0.0, 2.0, 0.0]]> : tensor<2x3xf32>
  %turned = stablehlo.transpose %stored, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %half = stablehlo.constant dense<0.5> : tensor<f32>
  %halves = stablehlo.broadcast_in_dim %half, dims = [] : (tensor<f32>) -> tensor<3x2xf32>
  %weights = stablehlo.multiply %turned, %halves : tensor<3x2xf32>
  %scores = stablehlo.dot %x, %weights : (tensor<1x3xf32>, tensor<3x2xf32>) -> tensor<1x2xf32>
  %shares = call @softmax(%scores) : (tensor<1x2xf32>) -> tensor<1x2xf32>
  return %shares : tensor<1x2xf32>
}

func.func private @softmax(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %powers = stablehlo.exponential %x : tensor<1x2xf32>
  %sums = stablehlo.reduce(%powers init: %zero) applies stablehlo.add across dimensions = [1]
    : (tensor<1x2xf32>, tensor<f32>) -> tensor<1xf32>
  %divisors = stablehlo.broadcast_in_dim %sums, dims = [0] : (tensor<1xf32>) -> tensor<1x2xf32>
  %shares = stablehlo.divide %powers, %divisors : tensor<1x2xf32>
  return %shares : tensor<1x2xf32>
}
