//! MLIR's bytecode.

use crate::ir::{Blob, Ir, Op, Result};

pub fn is_bytecode(data: &[u8]) -> bool {
    data.starts_with(b"ML\xEFR")
}

#[derive(Clone, Debug)]
pub struct ReadOptions<'a> {
    /// What errors call the source.
    pub file_name: &'a str,
    pub allow_unregistered_dialects: bool,
}

impl Default for ReadOptions<'_> {
    fn default() -> Self {
        Self { file_name: "<bytes>", allow_unregistered_dialects: true }
    }
}

#[derive(Clone, Debug, Default)]
pub struct WriteOptions {}

/// Reads a file into a `builtin.module` that is in no block, without verifying it.
pub fn read(_ir: &mut Ir, _data: Blob, _options: &ReadOptions<'_>) -> Result<Op> {
    todo!()
}

pub fn write(_ir: &Ir, _root: Op, _options: &WriteOptions) -> Result<Vec<u8>> {
    todo!()
}
