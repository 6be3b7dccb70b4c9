//! MLIR without LLVM: the IR, its text and bytecode, and the passes that simplify it. It names no dialect but builtin.
//!
//! Each layer uses only those before it: [`ir`], [`schema`], [`text`], [`verify`], [`bytecode`], [`rewrite`],
//! [`interpret`].

pub mod ir;

pub mod schema;

pub mod text;

pub mod verify;

pub mod bytecode;

pub mod rewrite;

pub mod interpret;

#[cfg(feature = "pyo3")]
pub mod python_errors;
