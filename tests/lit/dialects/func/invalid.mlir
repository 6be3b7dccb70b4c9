// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @returns(%x: i32) -> i32 {
  return %x : i32
}

// -----

func.func @returns_nothing(%x: i32) -> i32 {
  // expected-error @below {{'func.return' op has 0 operands, but enclosing function (@returns_nothing) returns 1}}
  return
}

// -----

func.func @returns_another_type(%x: i32) -> i1 {
  // expected-error @below {{type of return operand 0 ('i32') doesn't match function result type ('i1') in function @returns_another_type}}
  return %x : i32
}

// -----

func.func @parent() {
  func.return
}

// -----

// expected-error @below {{'func.return' op expects parent op 'func.func'}}
func.return

// -----

func.func private @callee(i32) -> i32
func.func @caller(%x: i32) {
  %result = call @callee(%x) : (i32) -> i32
  return
}

// -----

// A call of an unknown function.
func.func private @callee(i32) -> i32
func.func @caller(%x: i32) {
  // expected-error @below {{'func.call' op 'missing' does not reference a valid function}}
  %result = call @missing(%x) : (i32) -> i32
  return
}

// -----

// Too few arguments.
func.func private @callee(i32) -> i32
func.func @caller(%x: i32) {
  // expected-error @below {{'func.call' op incorrect number of operands for callee}}
  %result = call @callee() : () -> i32
  return
}

// -----

// An argument of another type.
func.func private @callee(f32) -> i32
func.func @caller(%x: i32) {
  // expected-error @below {{'func.call' op operand type mismatch: expected operand type 'f32', but provided 'i32' for operand number 0}}
  %result = call @callee(%x) : (i32) -> i32
  return
}

// -----

// Too many results.
func.func private @callee(i32)
func.func @caller(%x: i32) {
  // expected-error @below {{'func.call' op incorrect number of results for callee}}
  %result = call @callee(%x) : (i32) -> i32
  return
}

// -----

// A result of another type.
func.func private @callee(i32) -> f32
func.func @caller(%x: i32) {
  // expected-error @below {{'func.call' op result type mismatch at index 0}}
  // expected-note @below {{op result types: 'i32'}}
  // expected-note @below {{function result types: 'f32'}}
  %result = call @callee(%x) : (i32) -> i32
  return
}

// -----

func.func private @callee(i32)
func.func @address() {
  %function = constant @callee : (i32) -> ()
  return
}

// -----

// The address of an unknown function.
func.func private @callee(i32)
func.func @address() {
  // expected-error @below {{'func.constant' op reference to undefined function 'missing'}}
  %function = constant @missing : (i32) -> ()
  return
}

// -----

// An address of another type.
func.func private @callee(i32)
func.func @address() {
  // expected-error @below {{'func.constant' op reference to function with mismatched type}}
  %function = constant @callee : () -> ()
  return
}

// -----

func.func private @annotated(i1 {test.prefixed})

// -----

// An argument attribute of no dialect.
// expected-error @below {{'func.func' op arguments may only have dialect attributes}}
func.func private @annotated(i1 {plain})
