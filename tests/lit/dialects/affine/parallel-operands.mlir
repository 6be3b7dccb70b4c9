// RUN: mlirite-opt %s --canonicalize --sccp --loop-invariant-code-motion | mlirite-opt | FileCheck %s

// MLIR 22 verifies this op, and then crashes as it prints it.
// CHECK-LABEL: @too_few_operands(
// CHECK: "affine.parallel"(%arg0)
func.func @too_few_operands(%n: index) {
  "affine.parallel"(%n) <{
    lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<(d0) -> (d0)>, reductions = [], steps = [1],
    upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<()[s0] -> (s0)>
  }> ({
  ^bb0(%i: index):
    vector.print %i : index
    affine.yield
  }) : (index) -> ()
  return
}
