#loc = loc(unknown)
#loc2 = loc("argument")
#loc9 = loc("model.py":11:1)
#loc14 = loc("model.py":26:22)
#loc15 = loc("model.py":26:58)
#map = affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>
#set = affine_set<(d0) : (d0 - 1 >= 0)>
"builtin.module"() <{sym_name = "saved"}> ({
  "func.func"() <{arg_attrs = [{other.note}], function_type = (i32) -> i32, sym_name = "declared", sym_visibility = "private"}> ({
  }) : () -> () loc(#loc)
  "func.func"() <{function_type = (i1, i32) -> i32, sym_name = "branches"}> ({
  ^bb0(%arg4: i1 loc("argument"), %arg5: i32 loc(unknown)):
    "cf.cond_br"(%arg4, %arg5)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> () loc(#loc3)
  ^bb1:  // pred: ^bb2
    %4 = "arith.addi"(%5, %5) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32 loc(#loc4)
    "cf.br"(%4)[^bb3] : (i32) -> () loc(#loc22)
  ^bb2:  // pred: ^bb0
    %5 = "arith.muli"(%arg5, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32 loc(#loc21)
    "cf.br"()[^bb1] : () -> () loc(#loc8)
  ^bb3(%6: i32 loc("model.py":11:1)):  // 2 preds: ^bb0, ^bb1
    "func.return"(%6) : (i32) -> () loc(#loc10)
  }) : () -> () loc(#loc1)
  "func.func"() <{function_type = (index, f32) -> f32, sym_name = "loops"}> ({
  ^bb0(%arg0: index loc(unknown), %arg1: f32 loc(unknown)):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index loc(#loc12)
    %1 = "scf.for"(%0, %arg0, %0, %arg1) ({
    ^bb0(%arg2: index loc("model.py":26:22), %arg3: f32 loc("model.py":26:58)):
      %3 = "arith.addf"(%arg3, %arg1) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f32 loc(#loc16)
      "scf.yield"(%3) : (f32) -> () loc(#loc17)
    }) : (index, index, index, f32) -> f32 loc(#loc13)
    %2:2 = "other.op"(%1) ({
      "other.end"() : () -> () loc(#loc)
    }, {
    }) {discardable} : (f32) -> (f32, !other.type<3>) loc(#loc18)
    "func.return"(%2#0) : (f32) -> () loc(#loc19)
  }) : () -> () loc(#loc11)
}) {all.elements = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : vector<9xi1>, dense<[1, -2]> : tensor<2xi4>, dense<(1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f32>>, dense<["a", "b"]> : tensor<2x!other.text>, array<i1: true, false>, array<f64: 1.000000e+00>, sparse<[[0, 1]], 5> : tensor<2x2xi32>, dense_resource<blob> : tensor<2xi32>], all.numbers = [true, -1 : i8, 255 : ui8, -3 : si32, 7 : index, -2 : i128, 1.500000e+00 : f16, 2.500000e-01 : bf16, 2.000000e+00 : f80, 5.000000e-01 : f8E4M3FN], all.others = [unit, "caf\C3\A9\00", "typed" : i32, @a::@b, {key = 1 : i64}, distinct[0]<>, distinct[1]<>, distinct[0]<>, #map, #set, strided<[?, 1], offset: 2>, #other.thing<"x">], all.types = [none, tuple<i1, f128>, (i0) -> tf32, tensor<*xf32>, tensor<?x2xf32, "encoded">, vector<[4]x2xf32>, memref<4xf32, #map, 1>, memref<*xf32, 2>, memref<2xindex>, !other.type<3>]} : () -> () loc(#loc)
#loc1 = loc("model.py":0:0)
#loc3 = loc("model.py":1:2)
#loc4 = loc("model.py":3:4 to 5:6)
#loc5 = loc("model.py":7:8)
#loc6 = loc("model.py":9:1)
#loc7 = loc("other.py":3:4)
#loc8 = loc("model.py":10:1)
#loc10 = loc("model.py":12:1)
#loc11 = loc("model.py":19:1)
#loc12 = loc("model.py":20:1)
#loc13 = loc("model.py":23:1)
#loc16 = loc("model.py":21:1)
#loc17 = loc("model.py":22:1)
#loc18 = loc("model.py":24:1)
#loc19 = loc("model.py":25:1)
#loc20 = loc("callee"(#loc5))
#loc21 = loc(fused<"why">[#loc3, #loc7])
#loc22 = loc(callsite(#loc20 at #loc6))

{-#
  dialect_resources: {
    builtin: {
      blob: "0x040000000100000002000000"
    }
  },
  external_resources: {
    tool: {
      flag: true,
      note: "kept"
    }
  }
#-}
