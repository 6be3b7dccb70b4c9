// A global with a property that we do not know can still be named.
// RUN: mlirite-opt %s | FileCheck %s

"memref.global"() <{shared, sym_name = "table", type = memref<4xf32>}> : () -> ()

// CHECK: memref.get_global @table
func.func @get() -> memref<4xf32> {
  %table = memref.get_global @table : memref<4xf32>
  return %table : memref<4xf32>
}
