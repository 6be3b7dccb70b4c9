// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @static_dim(
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: return %[[C4]] : index
func.func @static_dim(%t: tensor<?x4xf32>) -> index {
  %one = arith.constant 1 : index
  %columns = tensor.dim %t, %one : tensor<?x4xf32>
  return %columns : index
}

// CHECK-LABEL: func @dynamic_dim_stays(
// CHECK-SAME: %[[T:.+]]: tensor<?x4xf32>) -> index
// CHECK-NEXT: %[[ZERO:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[ROWS:.+]] = tensor.dim %[[T]], %[[ZERO]] : tensor<?x4xf32>
// CHECK-NEXT: return %[[ROWS]] : index
func.func @dynamic_dim_stays(%t: tensor<?x4xf32>) -> index {
  %zero = arith.constant 0 : index
  %rows = tensor.dim %t, %zero : tensor<?x4xf32>
  return %rows : index
}

// CHECK-LABEL: func @rank(
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: return %[[C2]] : index
func.func @rank(%t: tensor<?x4xf32>) -> index {
  %rank = tensor.rank %t : tensor<?x4xf32>
  return %rank : index
}

// CHECK-LABEL: func @dim_of_empty(
// CHECK-SAME: %{{.+}}: index, %[[N:.+]]: index) -> index
// CHECK-NEXT: return %[[N]] : index
func.func @dim_of_empty(%m: index, %n: index) -> index {
  %two = arith.constant 2 : index
  %fresh = tensor.empty(%m, %n) : tensor<?x3x?xf32>
  %last = tensor.dim %fresh, %two : tensor<?x3x?xf32>
  return %last : index
}

// CHECK-LABEL: func @dim_of_a_cast(
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: return %[[C4]] : index
func.func @dim_of_a_cast(%t: tensor<?x4xf32>) -> index {
  %one = arith.constant 1 : index
  %vague = tensor.cast %t : tensor<?x4xf32> to tensor<?x?xf32>
  %columns = tensor.dim %vague, %one : tensor<?x?xf32>
  return %columns : index
}

// CHECK-LABEL: func @cast_and_back(
// CHECK-SAME: %[[T:.+]]: tensor<?x4xf32>) -> tensor<?x4xf32>
// CHECK-NEXT: return %[[T]] : tensor<?x4xf32>
func.func @cast_and_back(%t: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %vague = tensor.cast %t : tensor<?x4xf32> to tensor<?x?xf32>
  %back = tensor.cast %vague : tensor<?x?xf32> to tensor<?x4xf32>
  return %back : tensor<?x4xf32>
}

// CHECK-LABEL: func @collapsed_and_expanded(
// CHECK-SAME: %[[T:.+]]: tensor<?x4xf32>, %{{.+}}: index) -> tensor<?x4xf32>
// CHECK-NEXT: return %[[T]] : tensor<?x4xf32>
func.func @collapsed_and_expanded(%t: tensor<?x4xf32>, %n: index) -> tensor<?x4xf32> {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %back = tensor.expand_shape %flat [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %back : tensor<?x4xf32>
}

// CHECK-LABEL: func @two_unknown_sizes_keep_their_reshapes(
// CHECK-SAME: %[[T:.+]]: tensor<?x?xf32>, %[[N:.+]]: index) -> tensor<?x?xf32>
// CHECK-NEXT: %[[FLAT:.+]] = tensor.collapse_shape %[[T]] {{\[\[}}0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT: %[[SQUARE:.+]] = tensor.expand_shape %[[FLAT]] {{\[\[}}0, 1]] output_shape [%[[N]], %[[N]]] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT: return %[[SQUARE]] : tensor<?x?xf32>
func.func @two_unknown_sizes_keep_their_reshapes(%t: tensor<?x?xf32>, %n: index) -> tensor<?x?xf32> {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %square = tensor.expand_shape %flat [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %square : tensor<?x?xf32>
}

// CHECK-LABEL: func @element_of_a_constant(
// CHECK-SAME: %[[N:.+]]: index) -> (i32, i32)
// CHECK-DAG: %[[ONE:.+]] = arith.constant 1 : index
// CHECK-DAG: %[[TABLE:.+]] = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi32>
// CHECK-DAG: %[[C3:.+]] = arith.constant 3 : i32
// CHECK-NEXT: %[[UNKNOWN:.+]] = tensor.extract %[[TABLE]][%[[ONE]], %[[N]]] : tensor<2x2xi32>
// CHECK-NEXT: return %[[C3]], %[[UNKNOWN]] : i32, i32
func.func @element_of_a_constant(%n: index) -> (i32, i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %table = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %known = tensor.extract %table[%one, %zero] : tensor<2x2xi32>
  %unknown = tensor.extract %table[%one, %n] : tensor<2x2xi32>
  return %known, %unknown : i32, i32
}

// CHECK-LABEL: func @collapsed_constant(
// CHECK-NEXT: %[[CST:.+]] = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
// CHECK-NEXT: return %[[CST]] : tensor<4xi32>
func.func @collapsed_constant() -> tensor<4xi32> {
  %table = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %flat = tensor.collapse_shape %table [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  return %flat : tensor<4xi32>
}

// CHECK-LABEL: func @element_of_from_elements(
// CHECK-SAME: %[[N:.+]]: index) -> index
// CHECK-NEXT: return %[[N]] : index
func.func @element_of_from_elements(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %pair = tensor.from_elements %zero, %n : tensor<2xindex>
  %second = tensor.extract %pair[%one] : tensor<2xindex>
  return %second : index
}

// CHECK-LABEL: func @tensors_of_constants(
// CHECK-DAG: %[[PAIR:.+]] = arith.constant dense<[1, 0]> : tensor<2xindex>
// CHECK-DAG: %[[ONES:.+]] = arith.constant dense<1> : tensor<3xindex>
// CHECK-NEXT: return %[[PAIR]], %[[ONES]] : tensor<2xindex>, tensor<3xindex>
func.func @tensors_of_constants() -> (tensor<2xindex>, tensor<3xindex>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %pair = tensor.from_elements %one, %zero : tensor<2xindex>
  %ones = tensor.splat %one : tensor<3xindex>
  return %pair, %ones : tensor<2xindex>, tensor<3xindex>
}

// CHECK-LABEL: func @element_of_a_cast(
// CHECK-SAME: %[[T:.+]]: tensor<4xindex>, %[[I:.+]]: index) -> index
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[T]][%[[I]]] : tensor<4xindex>
// CHECK-NEXT: return %[[ELEMENT]] : index
func.func @element_of_a_cast(%t: tensor<4xindex>, %i: index) -> index {
  %vague = tensor.cast %t : tensor<4xindex> to tensor<?xindex>
  %element = tensor.extract %vague[%i] : tensor<?xindex>
  return %element : index
}

// CHECK-LABEL: func @element_that_may_have_been_inserted(
// CHECK-SAME: %[[T:.+]]: tensor<4xf32>, %[[I:.+]]: index, %[[J:.+]]: index, %[[X:.+]]: f32) -> f32
// CHECK-NEXT: %[[UPDATED:.+]] = tensor.insert %[[X]] into %[[T]][%[[I]]] : tensor<4xf32>
// CHECK-NEXT: %[[ELEMENT:.+]] = tensor.extract %[[UPDATED]][%[[J]]] : tensor<4xf32>
// CHECK-NEXT: return %[[ELEMENT]] : f32
func.func @element_that_may_have_been_inserted(%t: tensor<4xf32>, %i: index, %j: index, %x: f32) -> f32 {
  %updated = tensor.insert %x into %t[%i] : tensor<4xf32>
  %element = tensor.extract %updated[%j] : tensor<4xf32>
  return %element : f32
}

// CHECK-LABEL: func @whole_slice(
// CHECK-SAME: %[[T:.+]]: tensor<4xindex>) -> tensor<4xindex>
// CHECK-NEXT: return %[[T]] : tensor<4xindex>
func.func @whole_slice(%t: tensor<4xindex>) -> tensor<4xindex> {
  %whole = tensor.extract_slice %t[0] [4] [1] : tensor<4xindex> to tensor<4xindex>
  return %whole : tensor<4xindex>
}
