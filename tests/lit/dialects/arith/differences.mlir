// RUN: mlirite-opt %s --canonicalize | FileCheck %s

// MLIR 22 changes the value of these programs.

// MLIR drops both casts.
// CHECK-LABEL: func @index_cast_that_loses_bits(
// CHECK-SAME: %[[X:.+]]: index) -> index
// CHECK-NEXT: %[[BYTE:.+]] = arith.index_cast %[[X]] : index to i8
// CHECK-NEXT: %[[BACK:.+]] = arith.index_cast %[[BYTE]] : i8 to index
// CHECK-NEXT: return %[[BACK]] : index
func.func @index_cast_that_loses_bits(%x: index) -> index {
  %byte = arith.index_cast %x : index to i8
  %back = arith.index_cast %byte : i8 to index
  return %back : index
}

// MLIR keeps the outer flags.
// CHECK-LABEL: func @merged_truncations_keep_only_shared_flags(
// CHECK-SAME: %[[X:.+]]: i32) -> i8
// CHECK-NEXT: %[[BYTE:.+]] = arith.trunci %[[X]] overflow<nsw> : i32 to i8
// CHECK-NEXT: return %[[BYTE]] : i8
func.func @merged_truncations_keep_only_shared_flags(%x: i32) -> i8 {
  %half = arith.trunci %x overflow<nsw> : i32 to i16
  %byte = arith.trunci %half overflow<nsw, nuw> : i16 to i8
  return %byte : i8
}

// MLIR converts directly, which rounds differently.
// CHECK-LABEL: func @conversion_that_rounds_twice(
// CHECK-SAME: %[[X:.+]]: i64) -> f32
// CHECK-NEXT: %[[DOUBLE:.+]] = arith.sitofp %[[X]] : i64 to f64
// CHECK-NEXT: %[[SINGLE:.+]] = arith.truncf %[[DOUBLE]] : f64 to f32
// CHECK-NEXT: return %[[SINGLE]] : f32
func.func @conversion_that_rounds_twice(%x: i64) -> f32 {
  %double = arith.sitofp %x : i64 to f64
  %single = arith.truncf %double : f64 to f32
  return %single : f32
}
