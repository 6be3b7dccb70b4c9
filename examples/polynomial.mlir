// 6x² + 6x, written wastefully. `make demo` folds its constants and merges what it computes twice.
func.func @polynomial(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %six = arith.muli %two, %three : i32
  %linear = arith.muli %x, %six : i32
  %again = arith.muli %six, %x : i32
  %square = arith.muli %again, %x : i32
  %unused = arith.subi %square, %two : i32
  %sum = arith.addi %square, %linear : i32
  %result = arith.addi %sum, %zero : i32
  return %result : i32
}
