// RUN: mlirite-opt %s --lower-affine --mlir-print-local-scope | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --lower-affine --mlir-print-local-scope | FileCheck %s %}

// CHECK-LABEL: @modulo(
// CHECK: %[[R:.+]] = arith.remsi %arg0, %c3
// CHECK: %[[LOW:.+]] = arith.cmpi slt, %[[R]], %c0
// CHECK-NEXT: %[[UP:.+]] = arith.addi %[[R]], %c3
// CHECK-NEXT: arith.select %[[LOW]], %[[UP]], %[[R]]
func.func @modulo(%a: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 mod 3)>(%a)
  return %r : index
}

// CHECK-LABEL: @floor_quotient(
// CHECK: %[[LOW:.+]] = arith.cmpi slt, %arg0, %c0
// CHECK-NEXT: %[[M:.+]] = arith.subi %c-1, %arg0
// CHECK-NEXT: %[[A:.+]] = arith.select %[[LOW]], %[[M]], %arg0
// CHECK-NEXT: %[[Q:.+]] = arith.divsi %[[A]], %c3
// CHECK-NEXT: %[[BACK:.+]] = arith.subi %c-1, %[[Q]]
// CHECK-NEXT: arith.select %[[LOW]], %[[BACK]], %[[Q]]
func.func @floor_quotient(%a: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%a)
  return %r : index
}

// CHECK-LABEL: @loop_and_condition(
// CHECK: %[[FROM:.+]] = arith.maxsi %arg0, %c1
// CHECK: %[[TO:.+]] = arith.minsi %arg1, %c9
// CHECK: scf.for %[[I:.+]] = %[[FROM]] to %[[TO]] step %c2 iter_args(%[[OLD:.+]] = %arg2)
// CHECK: %[[FIRST:.+]] = arith.cmpi sge
// CHECK: %[[SECOND:.+]] = arith.cmpi eq
// CHECK-NEXT: %[[BOTH:.+]] = arith.andi %[[FIRST]], %[[SECOND]]
// CHECK-NEXT: scf.if %[[BOTH]] -> (f32)
// CHECK: %[[AT:.+]] = arith.muli %[[I]], %{{.+}} overflow<nsw>
// CHECK-NEXT: memref.load %arg3[%[[AT]]]
// CHECK: scf.yield %[[OLD]]
func.func @loop_and_condition(%a: index, %b: index, %x: f32, %m: memref<?xf32>) -> f32 {
  %r = affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%a] to min affine_map<()[s0] -> (s0, 9)>()[%b] step 2 iter_args(%old = %x) -> f32 {
    %new = affine.if affine_set<(d0)[s0] : (d0 - 3 >= 0, s0 == 0)>(%i)[%a] -> f32 {
      %e = affine.load %m[%i * 4] : memref<?xf32>
      affine.yield %e : f32
    } else {
      affine.yield %old : f32
    }
    affine.yield %new : f32
  }
  return %r : f32
}

// CHECK-LABEL: @reductions(
// CHECK: %[[LEAST:.+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %[[ONES:.+]] = arith.constant -1 : i8
// CHECK-NEXT: scf.parallel {{.*}} init (%[[LEAST]], %[[ONES]])
// CHECK-NEXT: scf.reduce(%arg1, %arg2 : f32, i8)
// CHECK: arith.maximumf
// CHECK: arith.andi
func.func @reductions(%n: index, %x: f32, %y: i8) -> (f32, i8) {
  %r:2 = affine.parallel (%i, %j) = (0, 1) to (min(symbol(%n), 5), 7) step (1, 2) reduce ("maximumf", "andi") -> (f32, i8) {
    affine.yield %x, %y : f32, i8
  }
  return %r#0, %r#1 : f32, i8
}

// CHECK-LABEL: @memory(
// CHECK: %[[V:.+]] = vector.load %arg0[%arg2]
// CHECK: vector.store %[[V]], %arg0[%c2]
// CHECK: memref.prefetch %arg0[%arg2], write, locality<2>, data
// CHECK: memref.dma_start %arg0[%arg2], %arg0[%c4], %arg3, %arg1[%c0], %arg2, %arg4
// CHECK: memref.dma_wait %arg1[%c0{{.*}}], %arg3
func.func @memory(%m: memref<8xf32>, %tag: memref<1xi32>, %i: index, %count: index, %chunk: index) {
  %v = affine.vector_load %m[symbol(%i)] : memref<8xf32>, vector<2xf32>
  affine.vector_store %v, %m[2] : memref<8xf32>, vector<2xf32>
  affine.prefetch %m[symbol(%i)], write, locality<2>, data : memref<8xf32>
  affine.dma_start %m[%i], %m[4], %tag[0], %count, %i, %chunk : memref<8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %count : memref<1xi32>
  return
}

// CHECK-LABEL: @split(
// CHECK: %[[STRIDE:.+]] = arith.muli %arg1, %c5 overflow<nsw, nuw>
// CHECK: arith.floordivsi %arg0, %[[STRIDE]]
// CHECK-NEXT: arith.remsi %arg0, %[[STRIDE]]
// CHECK: arith.divsi %{{.+}}, %arg1
// CHECK-NEXT: arith.remsi %arg0, %arg1
func.func @split(%a: index, %n: index) -> (index, index, index) {
  %r:3 = affine.delinearize_index %a into (5, %n) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

// CHECK-LABEL: @join_adds_the_counter_last(
// CHECK: %[[OUTER:.+]] = arith.muli %arg2, %c12
// CHECK-NEXT: %[[MIDDLE:.+]] = arith.muli %arg0, %c4
// CHECK-NEXT: %[[FIXED:.+]] = arith.addi %[[MIDDLE]], %arg1 overflow<nsw>
// CHECK-NEXT: arith.addi %[[FIXED]], %[[OUTER]] overflow<nsw>
func.func @join_adds_the_counter_last(%a: index, %b: index) {
  scf.for %i = %a to %b step %b {
    %r = affine.linearize_index [%i, %a, %b] by (3, 4) : index
  }
  return
}
