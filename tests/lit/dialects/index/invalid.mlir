// RUN: mlirite-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt-22 %{ mlir-opt-22 %s --split-input-file --verify-diagnostics %}

func.func @casts(%x: i32) {
  %index = index.casts %x : i32 to index
  return
}

// -----

func.func @casts_without_an_index(%x: i32) {
  // expected-error @below {{'index.casts' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %index = index.casts %x : i32 to i64
  return
}

// -----

func.func @castu(%x: index) {
  %byte = index.castu %x : index to i8
  return
}

// -----

func.func @castu_between_indices(%x: index) {
  // expected-error @below {{'index.castu' op operand type 'index' and result type 'index' are cast incompatible}}
  %byte = index.castu %x : index to index
  return
}
