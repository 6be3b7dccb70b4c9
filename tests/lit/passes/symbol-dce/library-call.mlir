// A `linalg.generic` may be lowered to a call of its `library_call`.
// RUN: mlirite-opt %s --symbol-dce | FileCheck %s

// CHECK-NOT: @unused
func.func private @unused()

// CHECK: func private @kernel(
func.func private @kernel(memref<4xf32>)

func.func @main(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"], library_call = "kernel"}
      outs(%m : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
