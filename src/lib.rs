//! MLIR without LLVM: the IR, its text and bytecode, and the passes that simplify it.
//!
//! Each layer uses only those before it: [`number`], [`ir`], [`schema`], [`text`], [`verify`], [`bytecode`],
//! [`rewrite`], [`dialects`], and the Python binding.

pub mod number;

pub mod ir;

pub mod schema;

pub mod text;

pub mod verify;

pub mod bytecode;

pub mod rewrite;

pub mod dialects;

#[cfg(feature = "python")]
mod python;
