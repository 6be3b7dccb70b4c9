//! MLIR's bytecode, versions 0 to 6.
//!
//! `file` indexes the container without decoding it, `read` decodes entries as they are reached, and `write` makes a
//! file either from nothing or by appending to the tables of the one that a module came from.

mod codes;
mod file;
mod layout;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{ReadOptions, read};
pub use write::{Output, WriteOptions, encode, load_for_writing, write};

pub fn is_bytecode(data: &[u8]) -> bool {
    data.starts_with(codes::MAGIC)
}
