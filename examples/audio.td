// A small dialect for `mlirite import-ods`: see docs/import-ods.md.

include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Audio_Dialect : Dialect {
  let name = "audio";
  let cppNamespace = "::audio";
}

def Audio_StreamType : TypeDef<Audio_Dialect, "Stream"> {
  let mnemonic = "stream";
  let parameters = (ins "::mlir::Type":$sample, DefaultValuedParameter<"unsigned", "1">:$channels);
  let assemblyFormat = "`<` $sample (`,` $channels^)? `>`";
}

def Audio_RingType : TypeDef<Audio_Dialect, "Ring"> {
  let mnemonic = "ring";
  let parameters = (ins "int64_t":$length);
  let hasCustomAssemblyFormat = 1;
}

def Audio_Slope : I32EnumAttr<"Slope", "how steep a filter is", [
    I32EnumAttrCase<"Gentle", 0, "6dB">, I32EnumAttrCase<"Steep", 1, "steep">, I32EnumAttrCase<"Bypass", 2, "pass">]> {
  let cppNamespace = "::audio";
}

def Audio_Side : I32BitEnumAttr<"Side", "loudspeakers", [
    I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"left", 0>, I32BitEnumAttrCaseBit<"right", 1>]> {
  let cppNamespace = "::audio";
  let genSpecializedAttr = 0;
}

def Audio_SideAttr : EnumAttr<Audio_Dialect, Audio_Side, "side"> {
  let assemblyFormat = "`<` $value `>`";
}

class Audio_Op<string mnemonic, list<Trait> traits = []> : Op<Audio_Dialect, mnemonic, traits>;

def Audio_PatchOp : Audio_Op<"patch", [IsolatedFromAbove, Symbol, SingleBlockImplicitTerminator<"DoneOp">]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name $body attr-dict";
}

def Audio_DoneOp : Audio_Op<"done", [Terminator, HasParent<"PatchOp">]> {
  let assemblyFormat = "attr-dict";
}

def Audio_InputOp : Audio_Op<"input", [MemoryEffects<[MemRead]>]> {
  let arguments = (ins StrAttr:$name);
  let results = (outs Audio_StreamType:$out);
  let assemblyFormat = "$name attr-dict `:` type($out)";
}

def Audio_FilterOp : Audio_Op<"filter", [Pure, AllTypesMatch<["in", "out"]>]> {
  let description = [{ Takes the edge off a stream. }];
  let arguments = (ins Audio_StreamType:$in, Audio_Slope:$slope, DefaultValuedAttr<F32Attr, "440.0">:$hertz);
  let results = (outs Audio_StreamType:$out);
  let assemblyFormat = "$slope $in (`at` $hertz^)? attr-dict `:` type($in)";
  let hasFolder = 1;
}

def Audio_PlayOp : Audio_Op<"play", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Audio_StreamType>:$streams, Optional<F32>:$gain, OptionalAttr<Audio_SideAttr>:$side,
                       UnitProp:$loop, DefaultValuedProp<I32Prop, "0">:$delay);
  let assemblyFormat = [{
    $streams (`gain` $gain^)? (`on` `` $side^)? (`after` $delay^)? (`loop` $loop^)? attr-dict `:` type($streams)
  }];
}

def Audio_RecordOp : Audio_Op<"record"> {
  let arguments = (ins Audio_StreamType:$in, Arg<Audio_RingType, "", [MemWrite]>:$ring);
  let assemblyFormat = "$in `into` $ring attr-dict `:` type($in) `,` type($ring)";
}

def Audio_SplitOp : Audio_Op<"split", [Pure]> {
  let arguments = (ins Audio_StreamType:$in, DenseI64ArrayAttr:$sizes);
  let results = (outs Variadic<Audio_StreamType>:$parts);
  let assemblyFormat = "$in custom<Sizes>($sizes, type($parts)) attr-dict `:` type($in)";
  let hasVerifier = 1;
}
