// RUN: mlirite-opt %s --verify-diagnostics

// MLIR 22 crashes on this op, so it is not asked.
func.func @parallel_with_too_few_operands(%n: index) {
  // expected-error @below {{'affine.parallel' op operand count and}}
  "affine.parallel"(%n) <{
    lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<(d0) -> (d0)>, reductions = [], steps = [1],
    upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<()[s0] -> (s0)>
  }> ({
  ^bb0(%i: index):
    affine.yield
  }) : (index) -> ()
  return
}
