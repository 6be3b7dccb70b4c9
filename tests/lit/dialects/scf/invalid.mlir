// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @if(%flag: i1, %x: i32, %y: f32) {
  %chosen = scf.if %flag -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %x : i32
  }
  return
}

// -----

func.func @if_with_a_result_and_no_else(%flag: i1, %x: i32, %y: f32) {
  // expected-error @below {{'scf.if' op must have an else block if defining values}}
  %chosen = scf.if %flag -> i32 {
    scf.yield %x : i32
  }
  return
}

// -----

func.func @if_yields_another_type(%flag: i1, %x: i32, %y: f32) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  %chosen = scf.if %flag -> i32 {
    scf.yield %x : i32
  } else {
    // expected-note @below {{region branch point}}
    scf.yield %y : f32
  }
  return
}

// -----

func.func @if_yields_too_little(%flag: i1, %x: i32, %y: f32) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %chosen = scf.if %flag -> i32 {
    scf.yield %x : i32
  } else {
    // expected-note @below {{region branch point}}
    scf.yield
  }
  return
}

// -----

func.func @for(%n: index, %init: i32, %float: f32) {
  %last = scf.for %i = %n to %n step %n iter_args(%carried = %init) -> i32 {
    scf.yield %carried : i32
  }
  return
}

// -----

func.func @for_yields_another_type(%n: index, %init: i32, %float: f32) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'f32'}}
  %last = scf.for %i = %n to %n step %n iter_args(%carried = %init) -> i32 {
    scf.yield %float : f32
  }
  return
}

// -----

func.func @for_yields_too_much(%n: index, %init: i32, %float: f32) {
  // expected-error @below {{'scf.for' op different number of region iter_args and yielded values: 1 != 2}}
  %last = scf.for %i = %n to %n step %n iter_args(%carried = %init) -> i32 {
    scf.yield %carried, %carried : i32, i32
  }
  return
}

// -----

func.func @induction_variable(%n: index) {
  "scf.for"(%n, %n, %n) ({
  ^body(%i: index):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @induction_variable_of_another_type(%n: index) {
  // expected-error @below {{'scf.for' op expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({
  ^body(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @while(%flag: i1, %init: i32) {
  %last = scf.while (%before = %init) : (i32) -> i32 {
    scf.condition(%flag) %before : i32
  } do {
  ^body(%after: i32):
    scf.yield %after : i32
  }
  return
}

// -----

func.func @while_without_a_condition(%flag: i1, %init: i32) {
  // expected-error @below {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  %last = scf.while (%before = %init) : (i32) -> i32 {
    // expected-note @below {{terminator here}}
    scf.yield %before : i32
  } do {
  ^body(%after: i32):
    scf.yield %after : i32
  }
  return
}

// -----

func.func @while_passes_too_little(%flag: i1, %init: i32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %last = scf.while (%before = %init) : (i32) -> i32 {
    // expected-note @below {{region branch point}}
    scf.condition(%flag)
  } do {
  ^body(%after: i32):
    scf.yield %after : i32
  }
  return
}

// -----

func.func @while_yields_another_type(%flag: i1, %init: i32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.yield to Region #0: successor operand type #0 'i1' should match successor input type #0 'i32'}}
  %last = scf.while (%before = %init) : (i32) -> i32 {
    scf.condition(%flag) %before : i32
  } do {
  ^body(%after: i32):
    // expected-note @below {{region branch point}}
    scf.yield %flag : i1
  }
  return
}

// -----

func.func @execute_region(%x: i32) {
  %result = "scf.execute_region"() ({
    scf.yield %x : i32
  }) : () -> i32
  return
}

// -----

func.func @execute_region_with_an_argument(%x: i32) {
  // expected-error @below {{'scf.execute_region' op region cannot have any arguments}}
  %result = "scf.execute_region"() ({
  ^entry(%extra: i32):
    scf.yield %x : i32
  }) : () -> i32
  return
}

// -----

func.func @index_switch(%key: index, %x: i32) {
  %chosen = scf.index_switch %key -> i32
  case 1 { scf.yield %x : i32 }
  case 2 { scf.yield %x : i32 }
  default { scf.yield %x : i32 }
  return
}

// -----

func.func @index_switch_repeats_a_case(%key: index, %x: i32) {
  // expected-error @below {{'scf.index_switch' op has duplicate case value: 1}}
  %chosen = scf.index_switch %key -> i32
  case 1 { scf.yield %x : i32 }
  case 1 { scf.yield %x : i32 }
  default { scf.yield %x : i32 }
  return
}

// -----

func.func @index_switch_yields_too_little(%key: index, %x: i32) {
  // expected-error @below {{'scf.index_switch' op expected each region to return 1 values, but case region #1 returns 0}}
  %chosen = scf.index_switch %key -> i32
  case 1 { scf.yield %x : i32 }
  // expected-note @below {{see yield operation here}}
  case 2 { scf.yield }
  default { scf.yield %x : i32 }
  return
}

// -----

func.func @index_switch_yields_another_type(%key: index, %x: i32) {
  // expected-error @below {{'scf.index_switch' op expected result #0 of each region to be 'i32'}}
  %chosen = scf.index_switch %key -> i32
  case 1 { scf.yield %x : i32 }
  case 2 { scf.yield %x : i32 }
  // expected-note @below {{default region returns 'index' here}}
  default { scf.yield %key : index }
  return
}

// -----

func.func @parallel(%n: index) {
  %step = arith.constant 1 : index
  scf.parallel (%i) = (%n) to (%n) step (%step) {
    scf.reduce
  }
  return
}

// -----

func.func @parallel_with_a_zero_step(%n: index) {
  %step = arith.constant 0 : index
  // expected-error @below {{'scf.parallel' op constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%step) {
    scf.reduce
  }
  return
}

// -----

// MLIR accepts this, so we do.
func.func @parallel_with_more_bounds_than_steps(%n: index) {
  "scf.parallel"(%n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 2, 2, 1, 0>}> ({
  ^body(%i: index):
    scf.reduce
  }) : (index, index, index, index, index) -> ()
  return
}

// -----

func.func @reduce(%n: index, %x: f32) {
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%left: f32, %right: f32):
      scf.reduce.return %left : f32
    }
  }
  return
}

// -----

func.func @reduce_with_one_argument(%n: index, %x: f32) {
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @below {{'scf.reduce' op expected two block arguments with type 'f32' in the 0-th reduction region}}
    scf.reduce(%x : f32) {
    ^combine(%left: f32):
      scf.reduce.return %left : f32
    }
  }
  return
}

// -----

func.func @reduce_returns_another_type(%n: index, %x: f32) {
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%left: f32, %right: f32):
      // expected-error @below {{'scf.reduce.return' op must have type 'f32' (the type of the reduction inputs)}}
      scf.reduce.return %n : index
    }
  }
  return
}

// -----

func.func @reduce_without_a_result(%n: index, %x: f32) {
  // expected-error @below {{'scf.parallel' op expects number of results: 0 to be the same as number of reductions: 1}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.reduce(%x : f32) {
    ^combine(%left: f32, %right: f32):
      scf.reduce.return %left : f32
    }
  }
  return
}

// -----

func.func @forall(%n: index) {
  scf.forall (%i) in (%n) {
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

func.func @forall_maps_too_many_dimensions(%n: index) {
  // expected-error @below {{'scf.forall' op mapping attribute size must match op rank}}
  scf.forall (%i) in (%n) {
  } {mapping = [#gpu.thread<x>, #gpu.thread<y>, #gpu.thread<z>]}
  return
}
