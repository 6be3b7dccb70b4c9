//! Integers of any width and floats of every MLIR format.

mod format;

pub use format::FloatFormat;
