module {
  func.func @f(%count: i32) -> i32 {
    %twice = arith.addi %count, %count : i32
    cf.br ^done(%twice : i32)
  ^done(%answer: i32):  // pred: ^bb0
    return %answer : i32
  }
}
