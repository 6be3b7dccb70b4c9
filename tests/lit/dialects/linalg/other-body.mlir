// A named op must have the body that its name implies. MLIR does not check that.
// RUN: mlirite-opt %s --split-input-file --verify-diagnostics --canonicalize --cse

func.func @another_op(%a: memref<2xf32>) {
  // expected-error @below {{has another body than its name implies}}
  "linalg.add"(%a, %a, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %out: f32):
    %product = arith.mulf %x, %y : f32
    linalg.yield %product : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @swapped_operands(%a: memref<2xf32>) {
  // expected-error @below {{has another body than its name implies}}
  "linalg.sub"(%a, %a, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %out: f32):
    %difference = arith.subf %y, %x : f32
    linalg.yield %difference : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @a_further_effect(%a: memref<2xf32>) {
  // expected-error @below {{has another body than its name implies}}
  "linalg.copy"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: f32, %out: f32):
    vector.print %x : f32
    linalg.yield %x : f32
  }) : (memref<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @a_transpose_of_the_output(%a: memref<2xf32>) {
  // expected-error @below {{has another body than its name implies}}
  "linalg.transpose"(%a, %a) <{permutation = array<i64: 0>}> ({
  ^bb0(%x: f32, %out: f32):
    linalg.yield %out : f32
  }) : (memref<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @another_constant(%a: memref<2xf32>) {
  %two = arith.constant 2.0 : f32
  // expected-error @below {{has another body than its name implies}}
  "linalg.reciprocal"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: f32, %out: f32):
    %quotient = arith.divf %two, %x : f32
    linalg.yield %quotient : f32
  }) : (memref<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

// Canonicalization folds and hoists the constants of these bodies, and they still verify.
func.func @simplified_bodies(%a: memref<2x2xf32>, %z: memref<2x2xcomplex<f32>>, %low: f64, %high: f64, %seed: i32) {
  linalg.reciprocal ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  linalg.copy ins(%a : memref<2x2xf32>) outs(%z : memref<2x2xcomplex<f32>>)
  linalg.matmul ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%z : memref<2x2xcomplex<f32>>)
  linalg.fill_rng_2d ins(%low, %high, %seed : f64, f64, i32) outs(%a : memref<2x2xf32>)
  "linalg.add"(%a, %a, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %out: f32):
    %commuted = arith.addf %y, %x fastmath<fast> : f32
    linalg.yield %commuted : f32
  }) : (memref<2x2xf32>, memref<2x2xf32>, memref<2x2xf32>) -> ()
  return
}

// -----

func.func @an_unknown_property(%a: memref<2xf32>) {
  // expected-error @below {{has another body than its name implies}}
  "linalg.add"(%a, %a, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %out: f32):
    %sum = "arith.addf"(%x, %y) <{saturates}> : (f32, f32) -> f32
    linalg.yield %sum : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  return
}
