// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @constant() {
  %one = "arith.constant"() <{value = 1 : i32}> : () -> i32
  return
}

// -----

func.func @constant_without_a_value() {
  // expected-error @below {{'arith.constant' op requires attribute 'value'}}
  %one = "arith.constant"() : () -> i32
  return
}

// -----

func.func @constant_of_another_type() {
  // expected-error @below {{'arith.constant' op failed to verify that all of {value, result} have same type}}
  %one = "arith.constant"() <{value = 1 : i64}> : () -> i32
  return
}

// -----

func.func @unsigned_constant() {
  // expected-error @below {{'arith.constant' op integer return type must be signless}}
  %one = "arith.constant"() <{value = 1 : ui8}> : () -> ui8
  return
}

// -----

func.func @scalable_splat() {
  %ones = arith.constant dense<1> : vector<[2]xi32>
  return
}

// -----

func.func @scalable_with_distinct_elements() {
  // expected-error @below {{'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %ones = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

func.func @extsi(%x: i32) {
  %wide = arith.extsi %x : i32 to i64
  return
}

// -----

func.func @extsi_to_fewer_bits(%x: i32) {
  // expected-error @below {{'arith.extsi' op operand type 'i32' and result type 'i8' are cast incompatible}}
  %wide = arith.extsi %x : i32 to i8
  return
}

// -----

func.func @extsi_to_as_many_bits(%x: i32) {
  // expected-error @below {{'arith.extsi' op operand type 'i32' and result type 'i32' are cast incompatible}}
  %wide = arith.extsi %x : i32 to i32
  return
}

// -----

func.func @truncf(%x: f32) {
  %narrow = arith.truncf %x : f32 to bf16
  return
}

// -----

func.func @truncf_to_more_bits(%x: f32) {
  // expected-error @below {{'arith.truncf' op operand type 'f32' and result type 'f64' are cast incompatible}}
  %narrow = arith.truncf %x : f32 to f64
  return
}

// -----

func.func @bitcast(%x: f32) {
  %bits = arith.bitcast %x : f32 to i32
  return
}

// -----

func.func @bitcast_to_another_width(%x: f32) {
  // expected-error @below {{'arith.bitcast' op operand type 'f32' and result type 'i16' are cast incompatible}}
  %bits = arith.bitcast %x : f32 to i16
  return
}

// -----

func.func @index_cast(%x: i32) {
  %index = arith.index_cast %x : i32 to index
  return
}

// -----

func.func @index_cast_without_an_index(%x: i32) {
  // expected-error @below {{'arith.index_cast' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %index = arith.index_cast %x : i32 to i64
  return
}

// -----

func.func @cast_of_a_tensor(%x: tensor<4xi32>) {
  %floats = arith.sitofp %x : tensor<4xi32> to tensor<4xf32>
  return
}

// -----

func.func @cast_to_another_shape(%x: tensor<4xi32>) {
  // expected-error @below {{'arith.sitofp' op failed to verify that input and output have the same tensor dimensions}}
  %floats = arith.sitofp %x : tensor<4xi32> to tensor<5xf32>
  return
}

// -----

func.func @select(%mask: vector<4xi1>, %x: vector<4xf32>) {
  %chosen = arith.select %mask, %x, %x : vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @select_with_a_shorter_mask(%mask: vector<2xi1>, %x: vector<4xf32>) {
  // expected-error @below {{'arith.select' op failed to verify that condition is signless i1 or has matching shape}}
  %chosen = arith.select %mask, %x, %x : vector<2xi1>, vector<4xf32>
  return
}
