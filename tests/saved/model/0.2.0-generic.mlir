#loc2 = loc("source.mlir":2:17)
#loc9 = loc("source.mlir":9:8)
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x2xf32>) -> tensor<?xf32>, sym_name = "main"}> ({
  ^bb0(%arg0: tensor<?x2xf32> loc("source.mlir":2:17)):
    %0 = "stablehlo.constant"() <{value = dense<[[1.000000e+00, -2.000000e+00], [5.000000e-01, 4.000000e+00]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32> loc(#loc3)
    %1 = "stablehlo.dot_general"(%arg0, %0) <{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision HIGHEST>, #stablehlo<precision DEFAULT>]}> : (tensor<?x2xf32>, tensor<2x2xf32>) -> tensor<?x2xf32> loc(#loc4)
    %2 = "stablehlo.negate"(%1) : (tensor<?x2xf32>) -> tensor<?x2xf32> loc(#loc5)
    %3 = "stablehlo.compare"(%1, %2) <{compare_type = #stablehlo<comparison_type FLOAT>, comparison_direction = #stablehlo<comparison_direction GT>}> : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xi1> loc(#loc6)
    %4 = "stablehlo.select"(%3, %1, %2) : (tensor<?x2xi1>, tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32> loc(#loc7)
    %5 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32> loc(#loc8)
    %6 = "stablehlo.reduce"(%4, %5) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<f32> loc("source.mlir":9:8), %arg2: tensor<f32> loc("source.mlir":9:8)):
      %7 = "stablehlo.add"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32> loc(#loc9)
      "stablehlo.return"(%7) : (tensor<f32>) -> () loc(#loc9)
    }) : (tensor<?x2xf32>, tensor<f32>) -> tensor<?xf32> loc(#loc9)
    "func.return"(%6) : (tensor<?xf32>) -> () loc(#loc10)
  }) : () -> () loc(#loc1)
}) : () -> () loc(#loc)
#loc = loc("source.mlir":0:0)
#loc1 = loc("source.mlir":2:1)
#loc3 = loc("layer/kernel")
#loc4 = loc("layer/dot_general")
#loc5 = loc("source.mlir":5:8)
#loc6 = loc("source.mlir":6:8)
#loc7 = loc("source.mlir":7:8)
#loc8 = loc("source.mlir":8:8)
#loc10 = loc("source.mlir":10:3)
