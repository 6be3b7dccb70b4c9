// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

module attributes {test.prefixed} {}

// -----

// An attribute of no dialect.
// expected-error @below {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

func.func @cast(%x: i32) {
  %cast = "builtin.unrealized_conversion_cast"(%x) : (i32) -> f32
  return
}

// -----

func.func @cast_to_nothing(%x: i32) {
  // expected-error @below {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
  "builtin.unrealized_conversion_cast"(%x) : (i32) -> ()
  return
}
