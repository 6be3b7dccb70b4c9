// The driver tries StableHLO's rules again only near a change, and reuses what equal ops folded to.

// RUN: mlirite-opt %s --canonicalize | FileCheck %s

// The second user of %inner goes only after %outer was looked at.
// CHECK-LABEL: @last_user_left(
// CHECK-SAME: %[[X:[a-z0-9]+]]:
// CHECK: stablehlo.concatenate %[[X]], %[[X]], %[[X]], dim = 0
// CHECK-NEXT: return
func.func @last_user_left(%x: tensor<2xi32>) -> (tensor<6xi32>, tensor<4xi32>) {
  %inner = stablehlo.concatenate %x, %x, dim = 0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
  %outer = stablehlo.concatenate %inner, %x, dim = 0 : (tensor<4xi32>, tensor<2xi32>) -> tensor<6xi32>
  %zero = stablehlo.subtract %inner, %inner : tensor<4xi32>
  return %outer, %zero : tensor<6xi32>, tensor<4xi32>
}

// CHECK-LABEL: @nearly_equal_folds(
// CHECK-DAG: %[[YES:.*]] = stablehlo.constant dense<true>
// CHECK-DAG: %[[NO:.*]] = stablehlo.constant dense<false>
// CHECK: %[[SHARDED:.*]] = stablehlo.compare {{.*}}mhlo.sharding
// CHECK-NEXT: return %[[YES]], %[[YES]], %[[NO]], %[[NO]], %[[SHARDED]] :
func.func @nearly_equal_folds() -> (tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>) {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %two = stablehlo.constant dense<2> : tensor<i32>
  %less = stablehlo.compare LT, %one, %two : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %again = stablehlo.compare LT, %one, %two : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %greater = stablehlo.compare GT, %one, %two : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %swapped = stablehlo.compare LT, %two, %one : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %sharded = stablehlo.compare LT, %one, %two {mhlo.sharding = "{replicated}"}
      : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %less, %again, %greater, %swapped, %sharded : tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>
}
