// A pipeline passes over a function that it has canonicalized only while that stays as it was.

// RUN: mlirite-opt %s --pass-pipeline='builtin.module(canonicalize,cse,canonicalize)' \
// RUN:   | FileCheck %s --check-prefix=MERGED
// RUN: mlirite-opt %s --pass-pipeline='builtin.module(inline,cse,canonicalize)' \
// RUN:   | FileCheck %s --check-prefixes=MERGED,INLINED
// RUN: mlirite-opt %s --pass-pipeline='builtin.module(canonicalize,inline)' | FileCheck %s --check-prefix=INLINED
// RUN: mlirite-opt %s --pass-pipeline='builtin.module(canonicalize,inline{default-pipeline=},canonicalize)' \
// RUN:   | FileCheck %s --check-prefix=INLINED
// RUN: mlirite-opt %s \
// RUN:   --pass-pipeline='builtin.module(canonicalize{disable-patterns=reshape-of-reshape},canonicalize)' \
// RUN:   | FileCheck %s --check-prefix=ALL

// MERGED-LABEL: @equal_once_merged(
// MERGED-NEXT: arith.constant 0 : i32
// MERGED-NEXT: return
func.func @equal_once_merged(%x: i32) -> i32 {
  %first = arith.muli %x, %x : i32
  %second = arith.muli %x, %x : i32
  %difference = arith.subi %first, %second : i32
  return %difference : i32
}

func.func private @subtract(%x: i32, %y: i32) -> i32 {
  %difference = arith.subi %x, %y : i32
  return %difference : i32
}

// INLINED-LABEL: @equal_once_inlined(
// INLINED-NEXT: arith.constant 0 : i32
// INLINED-NEXT: return
func.func @equal_once_inlined(%x: i32) -> i32 {
  %difference = call @subtract(%x, %x) : (i32, i32) -> i32
  return %difference : i32
}

// ALL-LABEL: @left_by_other_options(
// ALL-NEXT: stablehlo.reshape {{.*}} (tensor<6xf32>) -> tensor<3x2xf32>
// ALL-NEXT: return
func.func @left_by_other_options(%x: tensor<6xf32>) -> tensor<3x2xf32> {
  %wide = stablehlo.reshape %x : (tensor<6xf32>) -> tensor<2x3xf32>
  %tall = stablehlo.reshape %wide : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %tall : tensor<3x2xf32>
}
