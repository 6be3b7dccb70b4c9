// RUN: mlirite-opt %s --allow-unregistered-dialect --flatten-tuples | FileCheck %s
// RUN: %if mlir-opt-22 %{ \
// RUN:   mlirite-opt %s --allow-unregistered-dialect --flatten-tuples | mlir-opt-22 --allow-unregistered-dialect | FileCheck %s %}

// CHECK-LABEL: func @fields_keep_their_order(
// CHECK-SAME: %{{.+}}: f32, %[[BYTE:.+]]: i8, %[[HALF:.+]]: i16, %{{.+}}: i32, %[[X:.+]]: i64) -> (i8, i16, i64, i32)
// CHECK-NEXT: %[[POISON:.+]] = ub.poison : i32
// CHECK-NEXT: return %[[BYTE]], %[[HALF]], %[[X]], %[[POISON]] : i8, i16, i64, i32
func.func @fields_keep_their_order(
    %t: tuple<f32, tuple<i8, tuple<>, i16>, i32>, %x: i64) -> tuple<tuple<i8, tuple<>, i16>, i64, i32> {
  %inner = "test.get_tuple_element"(%t) {index = 1 : i32}
      : (tuple<f32, tuple<i8, tuple<>, i16>, i32>) -> tuple<i8, tuple<>, i16>
  %poison = ub.poison : tuple<i32>
  %field = "test.get_tuple_element"(%poison) {index = 0 : i32} : (tuple<i32>) -> i32
  %result = "test.make_tuple"(%inner, %x, %field)
      : (tuple<i8, tuple<>, i16>, i64, i32) -> tuple<tuple<i8, tuple<>, i16>, i64, i32>
  return %result : tuple<tuple<i8, tuple<>, i16>, i64, i32>
}

// CHECK-LABEL: func @inside_a_function_type(
// CHECK-SAME: %[[CALLEE:.+]]: (i8, i8) -> (), %[[FIRST:.+]]: i8, %[[SECOND:.+]]: i8)
// CHECK-NEXT: call_indirect %[[CALLEE]](%[[FIRST]], %[[SECOND]]) : (i8, i8) -> ()
// CHECK-NEXT: return
func.func @inside_a_function_type(%callee: (tuple<i8, i8>) -> (), %pair: tuple<i8, i8>) {
  call_indirect %callee(%pair) : (tuple<i8, i8>) -> ()
  return
}
