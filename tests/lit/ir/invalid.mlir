// RUN: mlirite-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --allow-unregistered-dialect --split-input-file --verify-diagnostics %}

// The verifier's rules for ops of all dialects.

func.func @counts(%x: i32) {
  %sum = "arith.addi"(%x, %x) : (i32, i32) -> i32
  return
}

// -----

func.func @missing_operand(%x: i32) {
  // expected-error @below {{'arith.addi' op expected 2 operands, but found 1}}
  %sum = "arith.addi"(%x) : (i32) -> i32
  return
}

// -----

func.func @missing_result(%x: i32) {
  // expected-error @below {{'arith.addi' op requires one result}}
  "arith.addi"(%x, %x) : (i32, i32) -> ()
  return
}

// -----

func.func @extra_region(%x: i32) {
  // expected-error @below {{'arith.addi' op requires zero regions}}
  %sum = "arith.addi"(%x, %x) ({}) : (i32, i32) -> i32
  return
}

// -----

func.func @unknown_op_of_a_core_dialect(%x: i32) {
  // expected-error @below {{unregistered operation 'arith.nothing' found in dialect ('arith') that does not allow unknown operations}}
  %sum = "arith.nothing"(%x, %x) : (i32, i32) -> i32
  return
}

// -----

func.func @same_types(%x: i32, %y: i32) {
  %sum = "arith.addi"(%x, %y) : (i32, i32) -> i32
  return
}

// -----

func.func @operands_of_two_types(%x: i32, %y: i1) {
  // expected-error @below {{'arith.addi' op requires the same type for all operands and results}}
  %sum = "arith.addi"(%x, %y) : (i32, i1) -> i32
  return
}

// -----

func.func @operand_constraint(%x: i32) {
  %sum = arith.addi %x, %x : i32
  return
}

// -----

func.func @float_for_an_integer(%x: f32) {
  // expected-error @below {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %sum = arith.addi %x, %x : f32
  return
}

// -----

func.func private @callee()
func.func @caller() {
  "func.call"() <{arg_attrs = [], callee = @callee}> : () -> ()
  return
}

// -----

// A number where dictionaries belong.
func.func private @callee()
func.func @caller() {
  // expected-error @below {{'func.call' op attribute 'arg_attrs' failed to satisfy constraint: Array of dictionary attributes}}
  "func.call"() <{arg_attrs = [1], callee = @callee}> : () -> ()
  return
}

// -----

func.func @definition_before_use(%x: i32) {
  %first = arith.addi %x, %x : i32
  %second = arith.addi %first, %first : i32
  return
}

// -----

func.func @use_before_definition(%x: i32) {
  // expected-error @below {{operand #0 does not dominate this use}}
  %first = arith.addi %second, %second : i32
  // expected-note @below {{operand defined here (op in the same block)}}
  %second = arith.addi %x, %x : i32
  return
}

// -----

func.func @definition_on_every_path(%flag: i1) {
  %bit = "test.source"() : () -> i1
  cf.cond_br %flag, ^then, ^join
^then:
  cf.br ^join
^join:
  "test.use"(%bit) : (i1) -> ()
  return
}

// -----

func.func @definition_on_one_path(%flag: i1) {
  cf.cond_br %flag, ^then, ^join
^then:
  // expected-note @below {{operand defined here (op in the same region)}}
  %bit = "test.source"() : () -> i1
  cf.br ^join
^join:
  // expected-error @below {{operand #0 does not dominate this use}}
  "test.use"(%bit) : (i1) -> ()
  return
}

// -----

// The body of a module is a graph region, where order does not matter.
"test.use"(%bit) : (i1) -> ()
%bit = "test.source"() : () -> i1

// -----

func.func @unreachable_block_needs_no_dominance() {
  return
^unreachable:
  %self = arith.addi %self, %self : i32
  return
}

// -----

func.func @isolated_region(%outer: i32) {
  "builtin.module"() ({
    %inner = "test.source"() : () -> i32
    "test.use"(%inner) : (i32) -> ()
  }) : () -> ()
  return
}

// -----

func.func @use_across_an_isolated_region(%outer: i32) {
  // expected-note @below {{required by region isolation constraints}}
  "builtin.module"() ({
    %inner = "test.source"() : () -> i32
    // expected-error @below {{'test.use' op using value defined outside the region}}
    "test.use"(%outer) : (i32) -> ()
  }) : () -> ()
  return
}

// -----

func.func @terminator_comes_last() {
  %true = arith.constant true
  return
}

// -----

func.func @two_terminators() {
  // expected-error @below {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

func.func @no_terminator() {
  // expected-error @below {{block with no terminator, has %0 = "arith.constant"() <{value = true}> : () -> i1}}
  %true = arith.constant true
}

// -----

func.func private @first()
func.func private @second()

// -----

// One name for two symbols.
// expected-note @below {{see existing symbol definition here}}
func.func private @first()
// expected-error @below {{redefinition of symbol named 'first'}}
func.func private @first()

// -----

// A public declaration.
func.func private @first()
// expected-error @below {{'func.func' op symbol declaration cannot have public visibility}}
func.func @second()
