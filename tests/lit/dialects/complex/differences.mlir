// RUN: mlirite-opt %s --canonicalize | FileCheck %s

// MLIR 22 returns %z, although the difference is rounded.
// CHECK-LABEL: func @subtracted_and_added_without_fast_math(
// CHECK-SAME: %[[Z:.+]]: complex<f32>, %[[W:.+]]: complex<f32>) -> complex<f32>
// CHECK-NEXT: %[[DIFFERENCE:.+]] = complex.sub %[[Z]], %[[W]] : complex<f32>
// CHECK-NEXT: %[[SUM:.+]] = complex.add %[[DIFFERENCE]], %[[W]] : complex<f32>
// CHECK-NEXT: return %[[SUM]] : complex<f32>
func.func @subtracted_and_added_without_fast_math(%z: complex<f32>, %w: complex<f32>) -> complex<f32> {
  %difference = complex.sub %z, %w : complex<f32>
  %sum = complex.add %difference, %w : complex<f32>
  return %sum : complex<f32>
}
