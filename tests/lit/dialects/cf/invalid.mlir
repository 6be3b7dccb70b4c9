// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @branch(%x: i32) {
  cf.br ^next(%x : i32)
^next(%received: i32):
  return
}

// -----

func.func @branch_without_its_operand(%x: i32) {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%received: i32):
  return
}

// -----

func.func @branch_with_another_type(%x: i32) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^next(%x : i32)
^next(%received: i1):
  return
}

// -----

func.func @weights(%flag: i1) {
  cf.cond_br %flag weights([1, 3]), ^next, ^next
^next:
  return
}

// -----

func.func @one_weight_for_two_successors(%flag: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %flag weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @all_weights_zero(%flag: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %flag weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @switch(%key: i32) {
  "cf.switch"(%key)[^next, ^next] <{
    case_operand_segments = array<i32: 0>, case_values = dense<7> : vector<1xi32>,
    operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i32) -> ()
^next:
  return
}

// -----

func.func @switch_on_another_type(%key: i32) {
  // expected-error @below {{'cf.switch' op 'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%key)[^next, ^next] <{
    case_operand_segments = array<i32: 0>, case_values = dense<7> : vector<1xi8>,
    operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i32) -> ()
^next:
  return
}

// -----

func.func @switch_with_too_many_values(%key: i32) {
  // expected-error @below {{'cf.switch' op number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%key)[^next, ^next] <{
    case_operand_segments = array<i32: 0>, case_values = dense<[7, 8]> : vector<2xi32>,
    operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i32) -> ()
^next:
  return
}
