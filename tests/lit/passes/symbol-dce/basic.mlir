// RUN: mlirite-opt %s --symbol-dce | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --symbol-dce | FileCheck %s %}

// Private functions that only call each other are dead. One that an attribute names is not.
// CHECK: module {
// CHECK-NEXT: func.func private @named()
// CHECK-NEXT: func.func @main() attributes {next = [@named]} {
// CHECK-NEXT: return
// CHECK-NOT: func.func
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func private @named()
func.func @main() attributes {next = [@named]} {
  return
}
