// RUN: mlirite-opt %s --canonicalize | FileCheck %s
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --canonicalize | FileCheck %s %}

// CHECK-LABEL: func @static_dim(
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: return %[[C4]] : index
func.func @static_dim(%buffer: memref<?x4xf32>) -> index {
  %one = arith.constant 1 : index
  %columns = memref.dim %buffer, %one : memref<?x4xf32>
  return %columns : index
}

// CHECK-LABEL: func @dynamic_dim_stays(
// CHECK-SAME: %[[BUFFER:.+]]: memref<?x4xf32>) -> index
// CHECK-NEXT: %[[ZERO:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[ROWS:.+]] = memref.dim %[[BUFFER]], %[[ZERO]] : memref<?x4xf32>
// CHECK-NEXT: return %[[ROWS]] : index
func.func @dynamic_dim_stays(%buffer: memref<?x4xf32>) -> index {
  %zero = arith.constant 0 : index
  %rows = memref.dim %buffer, %zero : memref<?x4xf32>
  return %rows : index
}

// CHECK-LABEL: func @rank(
// CHECK-NEXT: %[[C2:.+]] = arith.constant 2 : index
// CHECK-NEXT: return %[[C2]] : index
func.func @rank(%buffer: memref<?x4xf32>) -> index {
  %rank = memref.rank %buffer : memref<?x4xf32>
  return %rank : index
}

// CHECK-LABEL: func @dim_of_alloc(
// CHECK-SAME: %{{.+}}: index, %[[N:.+]]: index) -> index
// CHECK-NEXT: return %[[N]] : index
func.func @dim_of_alloc(%m: index, %n: index) -> index {
  %two = arith.constant 2 : index
  %fresh = memref.alloc(%m, %n) : memref<?x3x?xf32>
  %last = memref.dim %fresh, %two : memref<?x3x?xf32>
  return %last : index
}

// CHECK-LABEL: func @dim_of_a_cast(
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: return %[[C4]] : index
func.func @dim_of_a_cast(%buffer: memref<?x4xf32>) -> index {
  %one = arith.constant 1 : index
  %vague = memref.cast %buffer : memref<?x4xf32> to memref<?x?xf32>
  %columns = memref.dim %vague, %one : memref<?x?xf32>
  return %columns : index
}

// CHECK-LABEL: func @cast_and_back(
// CHECK-SAME: %[[BUFFER:.+]]: memref<?x4xf32>) -> memref<?x4xf32>
// CHECK-NEXT: return %[[BUFFER]] : memref<?x4xf32>
func.func @cast_and_back(%buffer: memref<?x4xf32>) -> memref<?x4xf32> {
  %vague = memref.cast %buffer : memref<?x4xf32> to memref<?x?xf32>
  %back = memref.cast %vague : memref<?x?xf32> to memref<?x4xf32>
  return %back : memref<?x4xf32>
}

// CHECK-LABEL: func @collapsed_and_expanded(
// CHECK-SAME: %[[BUFFER:.+]]: memref<?x4xf32>, %{{.+}}: index) -> memref<?x4xf32>
// CHECK-NEXT: return %[[BUFFER]] : memref<?x4xf32>
func.func @collapsed_and_expanded(%buffer: memref<?x4xf32>, %n: index) -> memref<?x4xf32> {
  %flat = memref.collapse_shape %buffer [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %back = memref.expand_shape %flat [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>
  return %back : memref<?x4xf32>
}
