// RUN: mlirite-opt %s --complex-to-pairs | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlirite-opt %s --complex-to-pairs | mlir-opt-22 | FileCheck %s %}

// CHECK-LABEL: func @flags_are_kept_and_other_ops_stay_complex(
// CHECK-SAME: %[[PART:.+]]: f64, %[[Z_RE:.+]]: f64, %[[Z_IM:.+]]: f64) -> (f64, f64)
// CHECK-NEXT: %[[SUM_RE:.+]] = arith.addf %[[PART]], %[[Z_RE]] fastmath<nnan> : f64
// CHECK-NEXT: %[[SUM_IM:.+]] = arith.addf %[[PART]], %[[Z_IM]] fastmath<nnan> : f64
// CHECK-NEXT: %[[SUM:.+]] = complex.create %[[SUM_RE]], %[[SUM_IM]] : complex<f64>
// CHECK-NEXT: %[[TANH:.+]] = complex.tanh %[[SUM]] : complex<f64>
// CHECK-NEXT: %[[RE:.+]] = complex.re %[[TANH]] : complex<f64>
// CHECK-NEXT: %[[IM:.+]] = complex.im %[[TANH]] : complex<f64>
// CHECK-NEXT: return %[[RE]], %[[IM]] : f64, f64
func.func @flags_are_kept_and_other_ops_stay_complex(%re: f64, %z: complex<f64>) -> complex<f64> {
  %made = complex.create %re, %re : complex<f64>
  %sum = complex.add %made, %z fastmath<nnan> : complex<f64>
  %tanh = complex.tanh %sum : complex<f64>
  return %tanh : complex<f64>
}
