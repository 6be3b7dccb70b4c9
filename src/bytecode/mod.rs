//! MLIR's bytecode.

use std::io;

use crate::ir::{Blob, Ir, Op, Result};

pub fn is_bytecode(data: &[u8]) -> bool {
    data.starts_with(b"ML\xEFR")
}

#[derive(Clone, Debug)]
pub struct ReadOptions<'a> {
    /// What errors call the source.
    pub file_name: &'a str,
    pub allow_unregistered_dialects: bool,
    /// Leaves the bodies inside the top module unloaded.
    pub lazy: bool,
    /// Verifies each such body when it is loaded.
    pub verify_bodies: bool,
}

impl Default for ReadOptions<'_> {
    fn default() -> Self {
        Self { file_name: "<bytes>", allow_unregistered_dialects: true, lazy: false, verify_bodies: true }
    }
}

#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// By default the newest, or that of the source if its tables are kept.
    pub version: Option<u64>,
    /// A file that MLIR 19, 22 and later all read.
    pub portable: bool,
    /// A file with nothing but what the module holds, or an error that says why there can be none.
    pub compact: bool,
}

/// Reads a file into a `builtin.module` that is in no block, without verifying it.
pub fn read(_ir: &mut Ir, _data: Blob, _options: &ReadOptions<'_>) -> Result<Op> {
    todo!()
}

/// Loads those bodies in `root` that [`encode`] could not copy under these options.
pub fn load_for_writing(_ir: &mut Ir, _root: Op, _options: &WriteOptions) -> Result<()> {
    todo!()
}

pub struct Output {}

impl Output {
    pub fn size(&self) -> usize {
        todo!()
    }

    pub fn write_to(&self, _sink: &mut impl io::Write) -> io::Result<()> {
        todo!()
    }
}

pub fn encode(_ir: &Ir, _root: Op, _options: &WriteOptions) -> Result<Output> {
    todo!()
}

pub fn write(_ir: &Ir, _root: Op, _options: &WriteOptions) -> Result<Vec<u8>> {
    todo!()
}
