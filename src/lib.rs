//! MLIR without LLVM. Each module uses only those listed before it.

pub mod number;
