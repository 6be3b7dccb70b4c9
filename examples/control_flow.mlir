// The sum of the positive elements, as a loop of blocks.
func.func @sum_positive(%values: memref<?xf32>, %count: index) -> f32 {
  %first = arith.constant 0 : index
  %step = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  cf.br ^test(%first, %zero : index, f32)
^test(%i: index, %sum: f32):
  %more = arith.cmpi ult, %i, %count : index
  cf.cond_br %more, ^body, ^done
^body:
  %x = "memref.load"(%values, %i) : (memref<?xf32>, index) -> f32
  %kept = arith.maximumf %x, %zero : f32
  %new_sum = arith.addf %sum, %kept : f32
  %next = arith.addi %i, %step : index
  cf.br ^test(%next, %new_sum : index, f32)
^done:
  return %sum : f32
}
