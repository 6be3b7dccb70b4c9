// REQUIRES: mlir-opt-22
// RUN: mlirite-opt %s --allow-unregistered-dialect --flatten-tuples \
// RUN:   | mlir-opt-22 --allow-unregistered-dialect | FileCheck %s

// MLIR reads what we print when the default successor gets several results of one op.
// CHECK-LABEL: func @default_gets_a_pair(
// CHECK: %[[FIELDS:.+]]:2 = builtin.unrealized_conversion_cast
// CHECK: default: ^bb1(%[[FIELDS]]#0, %[[FIELDS]]#1 : i8, i8)
func.func @default_gets_a_pair(%key: i8) {
  %pair = "other.source"() : () -> tuple<i8, i8>
  cf.switch %key : i8, [
    default: ^exit(%pair : tuple<i8, i8>)
  ]
^exit(%received: tuple<i8, i8>):
  return
}
