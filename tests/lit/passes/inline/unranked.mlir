// The descriptor of an unranked memref is lowered to the stack, so an op that gives one must not move into a loop.
// RUN: mlirite-opt %s --inline | FileCheck %s

func.func private @take(memref<*xf32>)
func.func private @give() -> memref<*xf32>

func.func private @casts(%m: memref<4xf32>) {
  %unranked = memref.cast %m : memref<4xf32> to memref<*xf32>
  call @take(%unranked) : (memref<*xf32>) -> ()
  return
}

func.func private @reshapes(%m: memref<4xf32>, %shape: memref<?xindex>) {
  %unranked = memref.reshape %m(%shape) : (memref<4xf32>, memref<?xindex>) -> memref<*xf32>
  call @take(%unranked) : (memref<*xf32>) -> ()
  return
}

func.func private @receives() {
  %unranked = call @give() : () -> memref<*xf32>
  return
}

// CHECK-LABEL: func @in_a_loop(
// CHECK: scf.for
// CHECK-NEXT: call @casts
// CHECK-NEXT: call @reshapes
// CHECK-NEXT: call @receives
func.func @in_a_loop(%m: memref<4xf32>, %shape: memref<?xindex>, %low: index, %high: index, %step: index) {
  scf.for %i = %low to %high step %step {
    func.call @casts(%m) : (memref<4xf32>) -> ()
    func.call @reshapes(%m, %shape) : (memref<4xf32>, memref<?xindex>) -> ()
    func.call @receives() : () -> ()
  }
  return
}

// CHECK-LABEL: func @once(
// CHECK-NEXT: memref.cast
// CHECK-NEXT: call @take
func.func @once(%m: memref<4xf32>) {
  call @casts(%m) : (memref<4xf32>) -> ()
  return
}
