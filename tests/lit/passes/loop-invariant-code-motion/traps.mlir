// Nothing that can trap leaves a loop, which may not run at all. MLIR 22 hoists most of these.
// RUN: mlirite-opt %s --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: func @may_trap(
// CHECK-NEXT: scf.for
func.func @may_trap(%n: index, %i: index, %x: i32, %t: tensor<?xi32>, %four: tensor<4xi32>, %m: memref<?xi32>, %flag: tensor<i1>) {
  scf.for %counter = %i to %n step %n {
    %remainder = arith.remsi %x, %x : i32
    %llvm_remainder = llvm.urem %x, %x : i32
    %power = math.ipowi %x, %x : i32
    %modulus = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%i, %n]
    %digits:2 = affine.delinearize_index %i into (%n) : index, index
    %element = tensor.extract %four[%i] : tensor<4xi32>
    %inserted = tensor.insert %x into %four[%i] : tensor<4xi32>
    %slice = tensor.extract_slice %t[0] [2] [1] : tensor<?xi32> to tensor<2xi32>
    %sized = tensor.cast %t : tensor<?xi32> to tensor<4xi32>
    %empty = tensor.empty(%n) : tensor<?xi32>
    %view = memref.subview %m[0] [2] [1] : memref<?xi32> to memref<2xi32, strided<[1]>>
    %aligned = memref.assume_alignment %m, 64 : memref<?xi32>
    %never = stablehlo.while(%go = %flag) : tensor<i1>
    cond {
      stablehlo.return %go : tensor<i1>
    } do {
      stablehlo.return %go : tensor<i1>
    }
  }
  return
}

// CHECK-LABEL: func @cannot_trap(
// CHECK: scf.for
// CHECK-NEXT: }
func.func @cannot_trap(%n: index, %i: index, %x: i32, %four: tensor<4xi32>) {
  scf.for %counter = %i to %n step %n {
    %three = arith.constant 3 : index
    %remainder = arith.remsi %i, %three : index
    %modulus = affine.apply affine_map<()[s0] -> (s0 mod 3)>()[%i]
    %element = tensor.extract %four[%three] : tensor<4xi32>
    %slice = tensor.extract_slice %four[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %empty = tensor.empty() : tensor<4xi32>
  }
  return
}

// CHECK-LABEL: func @depends_on_its_place(
// CHECK-NEXT: scf.for
func.func @depends_on_its_place(%n: index, %x: f32, %width: i32) {
  scf.for %counter = %n to %n step %n {
    %other, %valid = gpu.shuffle xor %x, %width, %width : f32
  }
  return
}
