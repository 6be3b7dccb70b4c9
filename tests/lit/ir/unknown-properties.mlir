// An op with a property that we do not know keeps it, and no pass interprets the op. MLIR 22 drops the property.
// RUN: mlirite-opt %s --canonicalize --sccp --cse | FileCheck %s
// RUN: mlirite-opt %s --emit-bytecode | mlirite-opt --canonicalize --sccp --cse | FileCheck %s

// CHECK-LABEL: func @as_a_property(
// CHECK: "arith.addi"(%{{.+}}, %{{.+}}) <{saturates}>
// CHECK: "math.sqrt"(%{{.+}}) <{ulps = 3 : i64}>
func.func @as_a_property() -> (i32, f32) {
  %one = arith.constant 1 : i32
  %four = arith.constant 4.0 : f32
  %sum = "arith.addi"(%one, %one) <{saturates}> : (i32, i32) -> i32
  %root = "math.sqrt"(%four) <{ulps = 3}> : (f32) -> f32
  return %sum, %root : i32, f32
}

// Later releases have these properties, and also take them in this form.
// CHECK-LABEL: func @as_an_attribute(
// CHECK: arith.addf %{{.+}} {roundingmode = 2 : i32}
// CHECK: scf.parallel
func.func @as_an_attribute() -> f32 {
  %one = arith.constant 1.0 : f32
  %tiny = arith.constant 1.0e-10 : f32
  %upward = arith.addf %one, %tiny {roundingmode = 2 : i32} : f32
  %step = arith.constant 1 : index
  %huge = arith.constant -1 : index
  scf.parallel (%i) = (%step) to (%huge) step (%step) {
    vector.print %i : index
  } {unsignedCmp}
  return %upward : f32
}

// CHECK-LABEL: func private @on_a_symbol() attributes {later = 1 : i64}
"func.func"() <{sym_name = "on_a_symbol", sym_visibility = "private", function_type = () -> (), later = 1}> ({}) : () -> ()
