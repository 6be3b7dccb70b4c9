// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// tests/dialects/test_integer_folds.py and test_float_folds.py check the values of folds on many more inputs.

// CHECK-LABEL: func @add_negative_zero(
// CHECK-SAME: %[[X:.+]]: f32) -> f32
// CHECK-NEXT: return %[[X]] : f32
func.func @add_negative_zero(%x: f32) -> f32 {
  %zero = arith.constant -0.0 : f32
  %result = arith.addf %x, %zero : f32
  return %result : f32
}

// CHECK-LABEL: func @add_positive_zero_stays(
// CHECK-SAME: %[[X:.+]]: f32) -> f32
// CHECK-NEXT: %[[ZERO:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[RESULT:.+]] = arith.addf %[[X]], %[[ZERO]] : f32
// CHECK-NEXT: return %[[RESULT]] : f32
func.func @add_positive_zero_stays(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %result = arith.addf %x, %zero : f32
  return %result : f32
}

// CHECK-LABEL: func @subtract_positive_zero(
// CHECK-SAME: %[[X:.+]]: f32) -> f32
// CHECK-NEXT: return %[[X]] : f32
func.func @subtract_positive_zero(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %result = arith.subf %x, %zero : f32
  return %result : f32
}

// CHECK-LABEL: func @subtract_negative_zero_stays(
// CHECK-SAME: %[[X:.+]]: f32) -> f32
// CHECK-NEXT: %[[ZERO:.+]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %[[RESULT:.+]] = arith.subf %[[X]], %[[ZERO]] : f32
// CHECK-NEXT: return %[[RESULT]] : f32
func.func @subtract_negative_zero_stays(%x: f32) -> f32 {
  %zero = arith.constant -0.0 : f32
  %result = arith.subf %x, %zero : f32
  return %result : f32
}

// CHECK-LABEL: func @multiply_by_zero_stays(
// CHECK-SAME: %[[X:.+]]: f32) -> f32
// CHECK-NEXT: %[[ZERO:.+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %[[RESULT:.+]] = arith.mulf %[[X]], %[[ZERO]] : f32
// CHECK-NEXT: return %[[RESULT]] : f32
func.func @multiply_by_zero_stays(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %result = arith.mulf %x, %zero : f32
  return %result : f32
}

// CHECK-LABEL: func @division_by_zero_stays(
// CHECK-DAG: %[[FIVE:.+]] = arith.constant 5 : i8
// CHECK-DAG: %[[ZERO:.+]] = arith.constant 0 : i8
// CHECK-NEXT: %[[DIVUI:.+]] = arith.divui %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: %[[DIVSI:.+]] = arith.divsi %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: %[[CEILDIVUI:.+]] = arith.ceildivui %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: %[[CEILDIVSI:.+]] = arith.ceildivsi %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: %[[FLOORDIVSI:.+]] = arith.floordivsi %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: %[[REMUI:.+]] = arith.remui %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: %[[REMSI:.+]] = arith.remsi %[[FIVE]], %[[ZERO]] : i8
// CHECK-NEXT: return %[[DIVUI]], %[[DIVSI]], %[[CEILDIVUI]], %[[CEILDIVSI]], %[[FLOORDIVSI]], %[[REMUI]], %[[REMSI]] : i8, i8, i8, i8, i8, i8, i8
func.func @division_by_zero_stays() -> (i8, i8, i8, i8, i8, i8, i8) {
  %five = arith.constant 5 : i8
  %zero = arith.constant 0 : i8
  %divui = arith.divui %five, %zero : i8
  %divsi = arith.divsi %five, %zero : i8
  %ceildivui = arith.ceildivui %five, %zero : i8
  %ceildivsi = arith.ceildivsi %five, %zero : i8
  %floordivsi = arith.floordivsi %five, %zero : i8
  %remui = arith.remui %five, %zero : i8
  %remsi = arith.remsi %five, %zero : i8
  return %divui, %divsi, %ceildivui, %ceildivsi, %floordivsi, %remui, %remsi : i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func @division_that_overflows_stays(
// CHECK-DAG: %[[LOWEST:.+]] = arith.constant -128 : i8
// CHECK-DAG: %[[MINUS_ONE:.+]] = arith.constant -1 : i8
// CHECK-NEXT: %[[DIVSI:.+]] = arith.divsi %[[LOWEST]], %[[MINUS_ONE]] : i8
// CHECK-NEXT: %[[CEILDIVSI:.+]] = arith.ceildivsi %[[LOWEST]], %[[MINUS_ONE]] : i8
// CHECK-NEXT: %[[FLOORDIVSI:.+]] = arith.floordivsi %[[LOWEST]], %[[MINUS_ONE]] : i8
// CHECK-NEXT: return %[[DIVSI]], %[[CEILDIVSI]], %[[FLOORDIVSI]] : i8, i8, i8
func.func @division_that_overflows_stays() -> (i8, i8, i8) {
  %lowest = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %divsi = arith.divsi %lowest, %minus_one : i8
  %ceildivsi = arith.ceildivsi %lowest, %minus_one : i8
  %floordivsi = arith.floordivsi %lowest, %minus_one : i8
  return %divsi, %ceildivsi, %floordivsi : i8, i8, i8
}

// CHECK-LABEL: func @shift_by_the_width_stays(
// CHECK-DAG: %[[ONE:.+]] = arith.constant 1 : i8
// CHECK-DAG: %[[WIDTH:.+]] = arith.constant 8 : i8
// CHECK-NEXT: %[[SHLI:.+]] = arith.shli %[[ONE]], %[[WIDTH]] : i8
// CHECK-NEXT: %[[SHRUI:.+]] = arith.shrui %[[ONE]], %[[WIDTH]] : i8
// CHECK-NEXT: %[[SHRSI:.+]] = arith.shrsi %[[ONE]], %[[WIDTH]] : i8
// CHECK-NEXT: return %[[SHLI]], %[[SHRUI]], %[[SHRSI]] : i8, i8, i8
func.func @shift_by_the_width_stays() -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %width = arith.constant 8 : i8
  %shli = arith.shli %one, %width : i8
  %shrui = arith.shrui %one, %width : i8
  %shrsi = arith.shrsi %one, %width : i8
  return %shli, %shrui, %shrsi : i8, i8, i8
}

// CHECK-LABEL: func @shift_by_a_negative_amount_stays(
// CHECK-DAG: %[[ONE:.+]] = arith.constant 1 : i8
// CHECK-DAG: %[[MINUS_ONE:.+]] = arith.constant -1 : i8
// CHECK-NEXT: %[[SHLI:.+]] = arith.shli %[[ONE]], %[[MINUS_ONE]] : i8
// CHECK-NEXT: %[[SHRUI:.+]] = arith.shrui %[[ONE]], %[[MINUS_ONE]] : i8
// CHECK-NEXT: %[[SHRSI:.+]] = arith.shrsi %[[ONE]], %[[MINUS_ONE]] : i8
// CHECK-NEXT: return %[[SHLI]], %[[SHRUI]], %[[SHRSI]] : i8, i8, i8
func.func @shift_by_a_negative_amount_stays() -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %minus_one = arith.constant -1 : i8
  %shli = arith.shli %one, %minus_one : i8
  %shrui = arith.shrui %one, %minus_one : i8
  %shrsi = arith.shrsi %one, %minus_one : i8
  return %shli, %shrui, %shrsi : i8, i8, i8
}

// CHECK-LABEL: func @offsets_merge(
// CHECK-SAME: %[[X:.+]]: i32) -> i32
// CHECK-NEXT: %[[C5:.+]] = arith.constant 5 : i32
// CHECK-NEXT: %[[DIFFERENCE:.+]] = arith.subi %[[C5]], %[[X]] : i32
// CHECK-NEXT: return %[[DIFFERENCE]] : i32
func.func @offsets_merge(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %seven = arith.constant 7 : i32
  %sum = arith.addi %x, %two : i32
  %difference = arith.subi %seven, %sum : i32
  return %difference : i32
}

// CHECK-LABEL: func @constant_moves_right(
// CHECK-SAME: %[[X:.+]]: i32) -> i1
// CHECK-NEXT: %[[FOUR:.+]] = arith.constant 4 : i32
// CHECK-NEXT: %[[LESS:.+]] = arith.cmpi sgt, %[[X]], %[[FOUR]] : i32
// CHECK-NEXT: return %[[LESS]] : i1
func.func @constant_moves_right(%x: i32) -> i1 {
  %four = arith.constant 4 : i32
  %less = arith.cmpi slt, %four, %x : i32
  return %less : i1
}

// CHECK-LABEL: func @negations_cancel(
// CHECK-SAME: %[[X:.+]]: f32, %[[Y:.+]]: f32) -> f32
// CHECK-NEXT: %[[PRODUCT:.+]] = arith.mulf %[[X]], %[[Y]] : f32
// CHECK-NEXT: return %[[PRODUCT]] : f32
func.func @negations_cancel(%x: f32, %y: f32) -> f32 {
  %minus_x = arith.negf %x : f32
  %minus_y = arith.negf %y : f32
  %product = arith.mulf %minus_x, %minus_y : f32
  return %product : f32
}

// CHECK-LABEL: func @converted_integer_compares_as_an_integer(
// CHECK-SAME: %[[X:.+]]: i16) -> i1
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : i16
// CHECK-NEXT: %[[LESS:.+]] = arith.cmpi sle, %[[X]], %[[C2]] : i16
// CHECK-NEXT: return %[[LESS]] : i1
func.func @converted_integer_compares_as_an_integer(%x: i16) -> i1 {
  %limit = arith.constant 2.5 : f32
  %float = arith.sitofp %x : i16 to f32
  %less = arith.cmpf olt, %float, %limit : f32
  return %less : i1
}

// CHECK-LABEL: func @integer_that_may_round_compares_as_a_float(
// CHECK-SAME: %[[X:.+]]: i32) -> i1
// CHECK-NEXT: %[[LIMIT:.+]] = arith.constant 0x4B800000 : f32
// CHECK-NEXT: %[[FLOAT:.+]] = arith.sitofp %[[X]] : i32 to f32
// CHECK-NEXT: %[[EQUAL:.+]] = arith.cmpf oeq, %[[FLOAT]], %[[LIMIT]] : f32
// CHECK-NEXT: return %[[EQUAL]] : i1
func.func @integer_that_may_round_compares_as_a_float(%x: i32) -> i1 {
  %limit = arith.constant 16777216.0 : f32
  %float = arith.sitofp %x : i32 to f32
  %equal = arith.cmpf oeq, %float, %limit : f32
  return %equal : i1
}

// CHECK-LABEL: func @widened_and_narrowed(
// CHECK-SAME: %[[X:.+]]: f16) -> f16
// CHECK-NEXT: return %[[X]] : f16
func.func @widened_and_narrowed(%x: f16) -> f16 {
  %wide = arith.extf %x : f16 to f32
  %narrow = arith.truncf %wide : f32 to f16
  return %narrow : f16
}

// CHECK-LABEL: func @narrowed_and_widened_stays(
// CHECK-SAME: %[[X:.+]]: f32) -> f32
// CHECK-NEXT: %[[NARROW:.+]] = arith.truncf %[[X]] : f32 to f16
// CHECK-NEXT: %[[WIDE:.+]] = arith.extf %[[NARROW]] : f16 to f32
// CHECK-NEXT: return %[[WIDE]] : f32
func.func @narrowed_and_widened_stays(%x: f32) -> f32 {
  %narrow = arith.truncf %x : f32 to f16
  %wide = arith.extf %narrow : f16 to f32
  return %wide : f32
}

// CHECK-LABEL: func @bitcasts_merge(
// CHECK-SAME: %[[X:.+]]: f16) -> bf16
// CHECK-NEXT: %[[OTHER:.+]] = arith.bitcast %[[X]] : f16 to bf16
// CHECK-NEXT: return %[[OTHER]] : bf16
func.func @bitcasts_merge(%x: f16) -> bf16 {
  %bits = arith.bitcast %x : f16 to i16
  %other = arith.bitcast %bits : i16 to bf16
  return %other : bf16
}

// CHECK-LABEL: func @select_by_lane(
// CHECK-NEXT: %[[CST:.+]] = arith.constant dense<[1, 4]> : vector<2xi32>
// CHECK-NEXT: return %[[CST]] : vector<2xi32>
func.func @select_by_lane() -> vector<2xi32> {
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %left = arith.constant dense<[1, 2]> : vector<2xi32>
  %right = arith.constant dense<[3, 4]> : vector<2xi32>
  %mixed = arith.select %mask, %left, %right : vector<2xi1>, vector<2xi32>
  return %mixed : vector<2xi32>
}
