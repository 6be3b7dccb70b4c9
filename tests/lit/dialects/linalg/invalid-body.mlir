// RUN: mlirite-opt %s --split-input-file --verify-diagnostics

// A named op whose body cannot be built for its element types.

func.func @exp(%t: tensor<4xf32>) {
  %result = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @exp_of_integers(%t: tensor<4xi8>) {
  // expected-error @below {{custom op 'linalg.exp' unsupported operation: exp of 'i8'}}
  %result = linalg.exp ins(%t : tensor<4xi8>) outs(%t : tensor<4xi8>) -> tensor<4xi8>
  return
}
