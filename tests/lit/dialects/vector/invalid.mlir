// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ %same-verdicts mlir-opt-22 %s %}

func.func @broadcast(%x: f32) {
  %splat = "vector.broadcast"(%x) : (f32) -> vector<2xf32>
  return
}

// -----

func.func @broadcast_of_a_tensor(%x: tensor<f32>) {
  // expected-error @below {{'vector.broadcast' op failed to verify that all vectors have the same element type}}
  %splat = "vector.broadcast"(%x) : (tensor<f32>) -> vector<2xf32>
  return
}

// -----

func.func @stretch(%row: vector<1xf32>) {
  %matrix = vector.broadcast %row : vector<1xf32> to vector<2x4xf32>
  return
}

// -----

func.func @stretch_of_two_lanes(%row: vector<2xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch (2 vs. 4)}}
  %matrix = vector.broadcast %row : vector<2xf32> to vector<2x4xf32>
  return
}

// -----

func.func @bitcast(%v: vector<2xf32>) {
  %bytes = vector.bitcast %v : vector<2xf32> to vector<8xi8>
  return
}

// -----

func.func @bitcast_to_fewer_bits(%v: vector<2xf32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  %bytes = vector.bitcast %v : vector<2xf32> to vector<4xi8>
  return
}

// -----

func.func @shape_cast(%v: vector<2x3xf32>) {
  %flat = vector.shape_cast %v : vector<2x3xf32> to vector<6xf32>
  return
}

// -----

func.func @shape_cast_to_fewer_elements(%v: vector<2x3xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of elements at source (6) and result (5)}}
  %flat = vector.shape_cast %v : vector<2x3xf32> to vector<5xf32>
  return
}

// -----

func.func @shape_cast_to_a_scalable_vector(%v: vector<2x3xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of scalable dims at source (0) and result (1)}}
  %flat = vector.shape_cast %v : vector<2x3xf32> to vector<[6]xf32>
  return
}

// -----

func.func @shuffle(%v: vector<4xf32>) {
  %picked = vector.shuffle %v, %v [7, 0] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @shuffle_past_the_end(%v: vector<4xf32>) {
  // expected-error @below {{'vector.shuffle' op mask index #1 out of range}}
  %picked = vector.shuffle %v, %v [8, 0] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @transpose(%v: vector<2x3xf32>) {
  %transposed = vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  return
}

// -----

func.func @transpose_repeats_a_dimension(%v: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op transposition index out of range or repeated}}
  %transposed = vector.transpose %v, [1, 1] : vector<2x3xf32> to vector<3x2xf32>
  return
}

// -----

func.func @extract(%v: vector<4xf32>) {
  %last = vector.extract %v[3] : f32 from vector<4xf32>
  return
}

// -----

func.func @extract_past_the_end(%v: vector<4xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %last = vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @extract_strided_slice(%v: vector<4xf32>) {
  %half = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @slice_past_the_end(%v: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 0 to be confined to [1, 4]}}
  %half = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @slice_with_a_stride(%v: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected strides to be confined to [1, 2)}}
  %half = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @scalable_extract(%v: vector<[16]xf32>) {
  %part = vector.scalable.extract %v[8] : vector<4xf32> from vector<[16]xf32>
  return
}

// -----

func.func @scalable_extract_between_parts(%v: vector<[16]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that position is a multiple of the length of a 1-D vector}}
  %part = vector.scalable.extract %v[6] : vector<4xf32> from vector<[16]xf32>
  return
}

// -----

func.func @reduction(%v: vector<4xf32>, %start: f32) {
  %sum = "vector.reduction"(%v, %start) <{kind = #vector.kind<add>}> : (vector<4xf32>, f32) -> f32
  return
}

// -----

func.func @reduction_from_another_type(%v: vector<4xf32>, %start: f16) {
  // expected-error @below {{'vector.reduction' op failed to verify that dest and acc have the same type}}
  %sum = "vector.reduction"(%v, %start) <{kind = #vector.kind<add>}> : (vector<4xf32>, f16) -> f32
  return
}

// -----

func.func @bitwise_reduction_of_floats(%v: vector<4xf32>, %start: f32) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type 'f32' for kind 'xor'}}
  %sum = "vector.reduction"(%v, %start) <{kind = #vector.kind<xor>}> : (vector<4xf32>, f32) -> f32
  return
}

// -----

func.func @multi_reduction(%v: vector<2x3xf32>, %start: vector<2xf32>) {
  %sums = vector.multi_reduction <add>, %v, %start [1] : vector<2x3xf32> to vector<2xf32>
  return
}

// -----

func.func @multi_reduction_along_the_other_dimension(%v: vector<2x3xf32>, %start: vector<2xf32>) {
  // expected-error @below {{'vector.multi_reduction' op expected destination type to be 'vector<3xf32>', but got 'vector<2xf32>'}}
  %sums = vector.multi_reduction <add>, %v, %start [0] : vector<2x3xf32> to vector<2xf32>
  return
}

// -----

func.func @load(%buffer: memref<8xf32>, %i: index) {
  %v = vector.load %buffer[%i] : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @load_of_another_element_type(%buffer: memref<8xf32>, %i: index) {
  // expected-error @below {{'vector.load' op base and vector element types should match}}
  %v = vector.load %buffer[%i] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @load_with_a_stride(%buffer: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{'vector.load' op most minor memref dim must have unit stride}}
  %v = vector.load %buffer[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @maskedload(%buffer: memref<8xf32>, %i: index, %mask: vector<4xi1>, %old: vector<4xf32>) {
  %v = vector.maskedload %buffer[%i], %mask, %old : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @maskedload_with_a_shorter_mask(%buffer: memref<8xf32>, %i: index, %mask: vector<2xi1>, %old: vector<4xf32>) {
  // expected-error @below {{'vector.maskedload' op expected vector shape to match mask and indices shape}}
  %v = vector.maskedload %buffer[%i], %mask, %old : memref<8xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @transfer_read(%t: tensor<4xf32>, %i: index, %padding: f32) {
  %v = vector.transfer_read %t[%i], %padding {in_bounds = [true]} : tensor<4xf32>, vector<2xf32>
  return
}

// -----

func.func @transfer_read_of_a_higher_rank(%t: tensor<4xf32>, %i: index, %padding: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %v = vector.transfer_read %t[%i], %padding {in_bounds = [true]} : tensor<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @transfer_read_with_too_many_flags(%t: tensor<4xf32>, %i: index, %padding: f32) {
  // expected-error @below {{'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results}}
  %v = vector.transfer_read %t[%i], %padding {in_bounds = [true, true]} : tensor<4xf32>, vector<2xf32>
  return
}

// -----

func.func @type_cast(%buffer: memref<2x4xi32>) {
  %cast = vector.type_cast %buffer : memref<2x4xi32> to memref<vector<2x4xi32>>
  return
}

// -----

func.func @type_cast_to_another_shape(%buffer: memref<2x4xi32>) {
  // expected-error @below {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<3x4xi32>>'}}
  %cast = vector.type_cast %buffer : memref<2x4xi32> to memref<vector<3x4xi32>>
  return
}

// -----

func.func @constant_mask() {
  %mask = vector.constant_mask [2, 3] : vector<4x4xi1>
  return
}

// -----

func.func @constant_mask_past_the_end() {
  // expected-error @below {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %mask = vector.constant_mask [2, 5] : vector<4x4xi1>
  return
}

// -----

func.func @constant_mask_with_one_zero() {
  // expected-error @below {{'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %mask = vector.constant_mask [0, 3] : vector<4x4xi1>
  return
}

// -----

func.func @mask(%mask: vector<4xi1>, %v: vector<4xf32>) {
  %sum = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @mask_of_another_shape(%mask: vector<2xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<4xi1>' mask for the maskable operation}}
  %sum = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<2xi1> -> f32
  return
}
