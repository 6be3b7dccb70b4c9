//! MLIR's bytecode, versions 0 to 6.
//!
//! `file` indexes the container without decoding it, `read` decodes entries as they are reached, and `write` makes a
//! file either from nothing or by appending to the tables of the one that a module came from. For that,
//! `references` finds which entries of those tables are still in use.

mod codes;
mod dialect_version;
mod encoding;
mod file;
mod identities;
mod layout;
mod quantized;
mod read;
mod references;
mod summary;
mod text_resources;
mod write;

pub use codes::{ARTIFACT_PRODUCER, MAGIC};
pub use dialect_version::DialectVersion;
pub use encoding::vhlo_to_builtin;
pub use layout::later_properties;
pub use quantized::{Quantized, Storage};
pub use read::{ReadOptions, read, read_into};
pub use summary::Summary;
pub use write::{Output, WriteOptions, encode, encode_as, load_for_writing, write};

/// An attachment of a dialect that no C++ tool has. Its properties are written with their names, so that a file opens
/// without the dialect, and after the dialect has gained a property.
pub struct SelfDescribing;

/// An attachment of the dialect of artifacts. It fails if an op holds what the version, such as `1.2.0`, does not have.
pub struct CheckArtifact(pub fn(&crate::ir::Ir, crate::ir::Op, &str) -> crate::ir::Result<()>);

pub fn is_bytecode(data: &[u8]) -> bool {
    data.starts_with(MAGIC)
}
