// RUN: mlirite-opt %s --loop-invariant-code-motion | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --loop-invariant-code-motion | FileCheck %s %}

// CHECK-LABEL: func @nest(
// CHECK-NEXT: arith.muli
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.parallel
// CHECK-NEXT: arith.divui
func.func @nest(%x: i8, %m: memref<4x4xi8>) {
  affine.for %i = 0 to 4 {
    affine.parallel (%j) = (0) to (4) {
      %square = arith.muli %x, %x : i8
      %may_trap = arith.divui %square, %x : i8
      affine.store %may_trap, %m[%i, %j] : memref<4x4xi8>
    }
  }
  return
}
