// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @part_of_create(
// CHECK-SAME: %{{.+}}: f32, %[[IM:.+]]: f32) -> f32
// CHECK-NEXT: return %[[IM]] : f32
func.func @part_of_create(%re: f32, %im: f32) -> f32 {
  %z = complex.create %re, %im : complex<f32>
  %part = complex.im %z : complex<f32>
  return %part : f32
}

// CHECK-LABEL: func @part_of_a_negation(
// CHECK-SAME: %[[RE:.+]]: f32, %{{.+}}: f32) -> f32
// CHECK-NEXT: %[[PART:.+]] = arith.negf %[[RE]] : f32
// CHECK-NEXT: return %[[PART]] : f32
func.func @part_of_a_negation(%re: f32, %im: f32) -> f32 {
  %z = complex.create %re, %im : complex<f32>
  %negated = complex.neg %z : complex<f32>
  %part = complex.re %negated : complex<f32>
  return %part : f32
}

// CHECK-LABEL: func @part_of_a_constant(
// CHECK-NEXT: %[[CST:.+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: return %[[CST]] : f32
func.func @part_of_a_constant() -> f32 {
  %z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %part = complex.im %z : complex<f32>
  return %part : f32
}

// CHECK-LABEL: func @create_from_parts(
// CHECK-SAME: %[[Z:.+]]: complex<f32>) -> complex<f32>
// CHECK-NEXT: return %[[Z]] : complex<f32>
func.func @create_from_parts(%z: complex<f32>) -> complex<f32> {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %again = complex.create %re, %im : complex<f32>
  return %again : complex<f32>
}

// CHECK-LABEL: func @conjugated_twice(
// CHECK-SAME: %[[Z:.+]]: complex<f32>) -> complex<f32>
// CHECK-NEXT: return %[[Z]] : complex<f32>
func.func @conjugated_twice(%z: complex<f32>) -> complex<f32> {
  %once = complex.conj %z : complex<f32>
  %twice = complex.conj %once : complex<f32>
  return %twice : complex<f32>
}

// CHECK-LABEL: func @subtracted_and_added_with_fast_math(
// CHECK-SAME: %[[Z:.+]]: complex<f32>, %{{.+}}: complex<f32>) -> complex<f32>
// CHECK-NEXT: return %[[Z]] : complex<f32>
func.func @subtracted_and_added_with_fast_math(%z: complex<f32>, %w: complex<f32>) -> complex<f32> {
  %difference = complex.sub %z, %w : complex<f32>
  %sum = complex.add %w, %difference fastmath<fast> : complex<f32>
  return %sum : complex<f32>
}

// CHECK-LABEL: func @subtract_zero(
// CHECK-SAME: %[[Z:.+]]: complex<f32>) -> complex<f32>
// CHECK-NEXT: return %[[Z]] : complex<f32>
func.func @subtract_zero(%z: complex<f32>) -> complex<f32> {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %difference = complex.sub %z, %zero : complex<f32>
  return %difference : complex<f32>
}

// CHECK-LABEL: func @bitcast_and_back(
// CHECK-SAME: %[[Z:.+]]: complex<f32>) -> complex<f32>
// CHECK-NEXT: return %[[Z]] : complex<f32>
func.func @bitcast_and_back(%z: complex<f32>) -> complex<f32> {
  %bits = complex.bitcast %z : complex<f32> to i64
  %back = complex.bitcast %bits : i64 to complex<f32>
  return %back : complex<f32>
}
