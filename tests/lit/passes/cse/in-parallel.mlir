// RUN: mlirite-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// An unused loop goes if it only inserts slices, and stays for any other op in its terminator.
// CHECK-LABEL: func @unused(
// CHECK-NEXT: scf.forall
// CHECK-NEXT: scf.forall.in_parallel
// CHECK-NEXT: "t.store"
// CHECK-NOT: scf.forall
func.func @unused(%t: tensor<4xi8>, %part: tensor<1xi8>) {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {
      "t.store"(%i) : (index) -> ()
    }
  }
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xi8> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%i] [1] [1] : tensor<1xi8> into tensor<4xi8>
    }
  }
  return
}
