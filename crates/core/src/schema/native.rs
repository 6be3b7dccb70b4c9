//! Properties that C++ holds as plain values. To us they are attributes too, and differ only in bytecode.

use serde::Deserialize;

use crate::ir::{Attr, AttrKind, Interner};

#[derive(Clone, Debug, Deserialize)]
pub struct NativeProperty {
    pub name: String,
    pub encoding: NativeEncoding,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NativeEncoding {
    /// A byte that tells whether the unit attribute is there.
    Unit,
    /// A byte.
    Bool,
    /// A varint, for a signless integer of this width.
    Integer(u32),
    /// An index into the strings.
    String,
    /// A byte that tells whether an item follows. The attribute is an array of at most one.
    Optional(Box<NativeEncoding>),
    /// A count, and that many items.
    Array(Box<NativeEncoding>),
}

impl NativeEncoding {
    /// The attribute that we store for one that generic syntax gives, where MLIR takes more than one form.
    pub(super) fn normalize(&self, interner: &Interner, given: Attr) -> Option<Attr> {
        match (self, interner.attr(given)) {
            (Self::Unit, _) if given == Attr::FALSE => None,
            (Self::Unit, _) if given == Attr::TRUE => Some(Attr::UNIT),
            (Self::Integer(_), AttrKind::Dialect { parameters: &[flags], .. }) => flags,
            _ => Some(given),
        }
    }
}
