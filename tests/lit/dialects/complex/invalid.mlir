// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @constant() {
  %z = complex.constant [1.0, 2.0] : complex<f64>
  return
}

// -----

func.func @constant_with_one_part() {
  // expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
  %z = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @constant_of_another_type() {
  // expected-error @below {{'complex.constant' op requires attribute's element types ('f64', 'f64') to match the element type of the op's return type ('f32')}}
  %z = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @bitcast(%bits: i64) {
  %z = complex.bitcast %bits : i64 to complex<f32>
  return
}

// -----

func.func @bitcast_to_another_width(%bits: i32) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %z = complex.bitcast %bits : i32 to complex<f32>
  return
}

// -----

func.func @bitcast_without_a_complex_type(%bits: i64) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %z = complex.bitcast %bits : i64 to f64
  return
}
