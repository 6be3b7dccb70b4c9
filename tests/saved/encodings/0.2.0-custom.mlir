#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"sum.c" in "src">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #di_file, isOptimized = true, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<types = #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "sum", file = #di_file, line = 3, subprogramFlags = Definition, type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "n", file = #di_file, line = 3, arg = 1, type = #di_basic_type>
module {
  llvm.func internal @sum(%arg0: i32, %arg1: !llvm.ptr<1>) -> i32 {
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_LLVM_fragment(0, 16)]> = %arg0 : i32
    %0 = llvm.getelementptr inbounds %arg1[%arg0, 1] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, !llvm.struct<"pair", (f32, i32)>
    %1 = llvm.load %0 atomic acquire {alignment = 4 : i64} : !llvm.ptr<1> -> i32
    %2 = llvm.add %arg0, %1 overflow<nsw> : i32
    llvm.return %2 : i32
  }
  func.func private @quantized(!quant.uniform<i8<-8:7>:f32, 5.000000e-01:3>, !quant.uniform<u4:f16:1, {2.000000e+00,5.000000e-01:3}>, !quant.uniform<i8:f32:{0:2, 1:2}, {{1.000000e+00:1, 2.000000e+00}, {3.000000e+00, 2.500000e-01:-4}}>, !quant.any<u4<1:3>:f32>, !quant.calibrated<f32<-1.000000e+00:1.500000e+00>>)
  util.global private mutable @state = #stream.parameter.named<"model"::"state"> : tensor<2xf32>
  func.func @forward(%arg0: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[?,2],f32> {
    %0 = torch.aten.relu %arg0 : !torch.vtensor<[?,2],f32> -> !torch.vtensor<[?,2],f32>
    return %0 : !torch.vtensor<[?,2],f32>
  }
}
