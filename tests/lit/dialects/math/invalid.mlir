// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @sqrt(%x: f32) {
  %root = math.sqrt %x : f32
  return
}

// -----

func.func @sqrt_of_an_integer(%x: i32) {
  // expected-error @below {{'math.sqrt' op operand #0 must be floating-point-like, but got 'i32'}}
  %root = math.sqrt %x : i32
  return
}

// -----

func.func @ctpop(%x: i32) {
  %count = math.ctpop %x : i32
  return
}

// -----

func.func @ctpop_of_a_float(%x: f32) {
  // expected-error @below {{'math.ctpop' op operand #0 must be signless-integer-like, but got 'f32'}}
  %count = math.ctpop %x : f32
  return
}
