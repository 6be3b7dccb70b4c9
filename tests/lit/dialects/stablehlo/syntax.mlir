// RUN: mlirite-opt %s --allow-unregistered-dialect --mlir-print-op-generic -o %t
// RUN: mlirite-opt %t --allow-unregistered-dialect | FileCheck %s --match-full-lines --strict-whitespace

// The checks are as jaxlib prints them, which tests/dialects/test_syntax_against_jaxlib.py confirms.

// CHECK-LABEL:  func.func @constants() {
//  CHECK-NEXT:    %c = stablehlo.constant dense<true> : tensor<i1>
//  CHECK-NEXT:    %cst = stablehlo.constant {note} dense<1.000000e+00> : tensor<4x4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @constants() {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %ones = stablehlo.constant {note} dense<1.0> : tensor<4x4xf32>
  return
}

// CHECK-LABEL:  func.func @elementwise(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) {
//  CHECK-NEXT:    %0 = stablehlo.add %arg0, %arg1 : tensor<4xf32>
//  CHECK-NEXT:    %1 = stablehlo.add %arg1, %arg0 : tensor<4xf32>
//  CHECK-NEXT:    %2 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xbf16>
//  CHECK-NEXT:    %3 = stablehlo.compare GT, %arg0, %arg1, FLOAT : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
//  CHECK-NEXT:    %4 = stablehlo.select %3, %arg0, %arg1 : tensor<4xi1>, tensor<4xf32>
//  CHECK-NEXT:    %5 = stablehlo.complex %arg0, %arg1 : tensor<4xcomplex<f32>>
//  CHECK-NEXT:    %6 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @elementwise(%x: tensor<4xf32>, %y: tensor<4xf32>) {
  %sum = stablehlo.add %x, %y : tensor<4xf32>
  %swapped = stablehlo.add %y, %x : tensor<4xf32>
  %narrow = stablehlo.convert %x : (tensor<4xf32>) -> tensor<4xbf16>
  %greater = stablehlo.compare GT, %x, %y, FLOAT : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %larger = stablehlo.select %greater, %x, %y : tensor<4xi1>, tensor<4xf32>
  %z = stablehlo.complex %x, %y : tensor<4xcomplex<f32>>
  %rounded = stablehlo.reduce_precision %x, format = e5m10 : tensor<4xf32>
  return
}

// CHECK-LABEL:  func.func @slices(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
//  CHECK-NEXT:    %0 = stablehlo.slice %arg0 [0:4:2, 1:3] : (tensor<4x4xf32>) -> tensor<2x2xf32>
//  CHECK-NEXT:    %1 = stablehlo.concatenate %arg0, %arg1, dim = 0 : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<8x4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @slices(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) {
  %part = stablehlo.slice %x [0:4:2, 1:3] : (tensor<4x4xf32>) -> tensor<2x2xf32>
  %both = stablehlo.concatenate %x, %y, dim = 0 : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<8x4xf32>
  return
}

// CHECK-LABEL:  func.func @dot_general(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xf32>) {
//  CHECK-NEXT:    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
//  CHECK-NEXT:    %1 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [HIGH, DEFAULT] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @dot_general(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>) {
  %product = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], algorithm = <
      lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1,
      rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>
      : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  %batched = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [1] x [1],
      precision = [HIGH, DEFAULT] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL:  func.func @convolution(%arg0: tensor<1x8x8x3xf32>, %arg1: tensor<3x3x3x3xf32>) {
//  CHECK-NEXT{LITERAL}:    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, f]x[1, 0, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [0, 2]], reverse = [false, true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x8x8x3xf32>, tensor<3x3x3x3xf32>) -> tensor<1x8x8x3xf32>
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @convolution(%image: tensor<1x8x8x3xf32>, %kernel: tensor<3x3x3x3xf32>) {
  %features = stablehlo.convolution(%image, %kernel)
      dim_numbers = [b, 0, 1, f]x[1, 0, i, o]->[b, 0, 1, f],
      window = {stride = [1, 1], pad = [[1, 1], [0, 2]], reverse = [false, true]}
      {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x8x8x3xf32>, tensor<3x3x3x3xf32>) -> tensor<1x8x8x3xf32>
  return
}

// CHECK-LABEL:  func.func @reduce(%arg0: tensor<4x4xf32>, %arg1: tensor<f32>) {
//  CHECK-NEXT:    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.add across dimensions = [0, 1] : (tensor<4x4xf32>, tensor<f32>) -> tensor<f32>
//  CHECK-NEXT:    %1 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0, 1] : (tensor<4x4xf32>, tensor<f32>) -> tensor<f32>
//  CHECK-NEXT:     reducer(%arg2: tensor<f32>, %arg3: tensor<f32>)  {
//  CHECK-NEXT:      stablehlo.return %arg3 : tensor<f32>
//  CHECK-NEXT:    }
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @reduce(%x: tensor<4x4xf32>, %zero: tensor<f32>) {
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0, 1]
      : (tensor<4x4xf32>, tensor<f32>) -> tensor<f32>
  %last = stablehlo.reduce(%x init: %zero) across dimensions = [0, 1] : (tensor<4x4xf32>, tensor<f32>) -> tensor<f32>
  reducer(%left: tensor<f32>, %right: tensor<f32>) {
    stablehlo.return %right : tensor<f32>
  }
  return
}

// CHECK-LABEL:  func.func @while(%arg0: tensor<4xf32>, %arg1: tensor<i1>) {
//  CHECK-NEXT:    %0 = stablehlo.while(%iterArg = %arg0) : tensor<4xf32>
//  CHECK-NEXT:    cond {
//  CHECK-NEXT:      stablehlo.return %arg1 : tensor<i1>
//  CHECK-NEXT:    } do {
//  CHECK-NEXT:      stablehlo.return %iterArg : tensor<4xf32>
//  CHECK-NEXT:    }
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @while(%init: tensor<4xf32>, %more: tensor<i1>) {
  %last = stablehlo.while(%carried = %init) : tensor<4xf32>
  cond {
    stablehlo.return %more : tensor<i1>
  } do {
    stablehlo.return %carried : tensor<4xf32>
  }
  return
}

// CHECK-LABEL:  func.func @tuples_and_tokens(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
//  CHECK-NEXT:    %0 = stablehlo.tuple %arg0, %arg1 : tuple<tensor<4xf32>, tensor<f32>>
//  CHECK-NEXT:    %1:2 = stablehlo.optimization_barrier %arg0, %arg1 : tensor<4xf32>, tensor<f32>
//  CHECK-NEXT:    %2 = stablehlo.create_token : !stablehlo.token
//  CHECK-NEXT:    %3 = stablehlo.after_all %2, %2 : !stablehlo.token
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @tuples_and_tokens(%x: tensor<4xf32>, %y: tensor<f32>) {
  %pair = stablehlo.tuple %x, %y : tuple<tensor<4xf32>, tensor<f32>>
  %kept:2 = stablehlo.optimization_barrier %x, %y : tensor<4xf32>, tensor<f32>
  %token = stablehlo.create_token : !stablehlo.token
  %joined = stablehlo.after_all %token, %token : !stablehlo.token
  return
}

// CHECK-LABEL:  func.func @custom_call(%arg0: tensor<4xf32>) {
//  CHECK-NEXT:    stablehlo.custom_call @"my call"(%arg0) {has_side_effect = true} : (tensor<4xf32>) -> ()
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @custom_call(%x: tensor<4xf32>) {
  stablehlo.custom_call @"my call"(%x) {has_side_effect = true} : (tensor<4xf32>) -> ()
  return
}

// CHECK-LABEL:  func.func @attributes() {
//  CHECK-NEXT:    "test.enum"() {value = #stablehlo<precision HIGH>} : () -> ()
//  CHECK-NEXT:    "test.gather"() {value = #stablehlo.gather<offset_dims = [1], start_index_map = [0, 2], index_vector_dim = 1>} : () -> ()
//  CHECK-NEXT:    "test.scatter"() {value = #stablehlo.scatter<>} : () -> ()
//  CHECK-NEXT:    "test.layout"() {value = #stablehlo.conv<[f, 0, b]x[o, i, 0]->[0, b, f]>} : () -> ()
//  CHECK-NEXT:    "test.bounds"() {value = #stablehlo.bounds<4, ?>} : () -> ()
//  CHECK-NEXT:    "test.accuracy"() {value = #stablehlo.result_accuracy<rtol = 1.000000e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : () -> ()
//  CHECK-NEXT:    return
//  CHECK-NEXT:  }
func.func @attributes() {
  "test.enum"() {value = #stablehlo<precision HIGH>} : () -> ()
  "test.gather"() {value = #stablehlo.gather<offset_dims = [1], start_index_map = [0, 2], index_vector_dim = 1>}
      : () -> ()
  "test.scatter"() {value = #stablehlo.scatter<>} : () -> ()
  "test.layout"() {value = #stablehlo.conv<[f, 0, b]x[o, i, 0]->[0, b, f]>} : () -> ()
  "test.bounds"() {value = #stablehlo.bounds<4, ?>} : () -> ()
  "test.accuracy"() {
    value = #stablehlo.result_accuracy<rtol = 1.0e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>
  } : () -> ()
  return
}
