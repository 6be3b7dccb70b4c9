//! The IR itself: what a module is made of, and how to read and edit it.
//!
//! An [`Ir`] owns operations, regions, blocks and values in paged tables. Its [`Interner`] owns the immutable
//! things: types, attributes, strings and names. Both hand out 32-bit ids. `docs/architecture.md` gives the reasons.

pub mod affine;
pub mod allocation;
mod attribute;
mod blob;
mod build;
mod clone;
pub mod comparison;
mod dense;
mod diagnostic;
mod dominance;
mod edit;
mod erase;
mod fingerprint;
mod garbage;
mod given_names;
mod id;
mod import;
mod interner;
pub mod interrupt;
mod large_file;
mod lazy;
mod location;
pub mod memory;
mod name;
mod navigate;
mod order;
mod pages;
mod properties;
mod release;
pub mod resource_keys;
mod revisions;
mod shard;
mod side_table;
mod snapshot;
mod spellings;
pub mod stack;
mod storage;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod thread_pool;
pub mod threads;
mod types;
mod undo;
pub mod unwind;
mod uses;
pub mod validity;
mod walk;

pub use affine::{AffineExpr, AffineExprKind, AffineFault, AffineOperator, AffineRange};
pub use attribute::{Attr, AttrKind, Encoded, NamedAttr, new_identity};
pub use blob::{Blob, Resource, ResourceGroup, ResourceValue};
pub use build::{InsertPoint, NewOp};
pub use clone::CloneMap;
pub use dense::DenseElements;
pub use diagnostic::{Diagnostic, Error, ErrorKind, Origin, OwnedLocation, Result, Severity, SourcePosition};
pub use dominance::{Dominance, DominatorTree};
pub use id::{Block, Id, Op, Region, Span, Use, Value};
pub use import::{Importer, Mapper};
pub use interner::{Extent, Interner, MAX_NESTING, Str};
pub use lazy::*;
pub use location::{Location, LocationKind};
pub use name::{Name, NameInfo, Traits};
pub use navigate::OpFields;
pub use properties::{Props, PropsKind};
pub use release::LARGE_CONSTANT;
pub use side_table::SideTable;
pub use spellings::{AliasText, Spelling, Spellings};
pub use storage::{Entity, Handle, Ir, ValueOwner};
pub use symbols::{SymbolTable, SymbolTables};
pub use types::{DYNAMIC, Signedness, Type, TypeKind};
pub use undo::{Change, Savepoint};

/// A hash map with a fast hasher. Its order is random, so output must never depend on it.
pub type HashMap<K, V> = hashbrown::HashMap<K, V>;
/// The set counterpart of [`HashMap`].
pub type HashSet<T> = hashbrown::HashSet<T>;
