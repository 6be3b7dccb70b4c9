//! Which distinct attributes of a file are the same.
//!
//! A binary entry is one of its own, and MLIR numbers those in each text entry from 0, so it cannot say that two
//! entries share one. We write numbers from [`FIRST_SHARED`] on, which hold for the whole file. To MLIR they are
//! numbers like any other.

use std::sync::Mutex;

use super::file::File;
use crate::ir::threads::lock;
use crate::ir::{Attr, AttrKind, HashMap, HashSet, Interner, Mapper, Type, TypeKind, new_identity, stack};
use crate::text::printer::DistinctNumbers;

const FIRST_SHARED: u64 = 1 << 62;

#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// The attribute at this index.
    Binary(usize),
    /// A number in the text that starts at this offset.
    InText(usize, u64),
    Shared(u64),
}

/// The identities that were given out for a file. Threads may decode an entry more than once, and agree here.
#[derive(Default)]
pub struct Identities(Mutex<HashMap<Key, u64>>);

impl Identities {
    pub fn of_entry(&self, index: usize) -> u64 {
        self.get(Key::Binary(index))
    }

    /// What `distinct[number]` stands for in the text entry at `offset`.
    pub fn in_text(&self, offset: usize, number: u64) -> u64 {
        self.get(if number >= FIRST_SHARED { Key::Shared(number) } else { Key::InText(offset, number) })
    }

    /// Whether some identity stands in a single entry, so that no other entry can have it.
    pub fn has_unshared(&self) -> bool {
        lock(&self.0).keys().any(|key| !matches!(key, Key::Shared(_)))
    }

    pub fn any_is_unshared(&self, identities: impl Iterator<Item = u64>) -> bool {
        let identities: HashSet<u64> = identities.collect();
        let given = lock(&self.0);
        given.iter().any(|(key, identity)| !matches!(key, Key::Shared(_)) && identities.contains(identity))
    }

    fn get(&self, key: Key) -> u64 {
        *lock(&self.0).entry(key).or_insert_with(new_identity)
    }
}

/// The numbers for the text entries of a file that keeps the tables of `base`.
pub fn shared_numbers(base: Option<&File>) -> DistinctNumbers {
    let Some(file) = base else { return DistinctNumbers::new(HashMap::new(), FIRST_SHARED) };
    let given = lock(&file.identities.0);
    let known = given.iter().filter_map(|(key, identity)| match key {
        Key::Shared(number) => Some((*identity, *number)),
        _ => None,
    });
    // Entries that were never decoded have numbers too. The tables only grow, so each save has a range of its own.
    DistinctNumbers::new(known.collect(), FIRST_SHARED + ((file.attrs.count + file.types.count) << 28) as u64)
}

/// Whether a distinct attribute that refers to `referenced` is written as text even if no other text shares it yet,
/// so that a later save which appends to the file can.
pub fn suits_text(interner: &Interner, referenced: Attr) -> bool {
    const MOST_PARTS: u32 = 256;
    let mut search = Search { interner, suits: interner.attr_extent(referenced).size <= MOST_PARTS };
    search.map_attr(referenced);
    search.suits
}

/// Looks for what has no text, for weights, and for other distinct attributes, which MLIR would no longer share.
struct Search<'a> {
    interner: &'a Interner,
    suits: bool,
}

impl Mapper for Search<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        match self.interner.ty(ty) {
            TypeKind::Encoded(_) => self.suits = false,
            kind if self.suits => stack::deeper(|| kind.visit(self)),
            _ => {}
        }
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        match self.interner.attr(attr) {
            AttrKind::Encoded(_) | AttrKind::Distinct { .. } | AttrKind::DenseResource { .. } => self.suits = false,
            AttrKind::Dense { data, .. } if data.len() > 1 << 10 => self.suits = false,
            kind if self.suits => stack::deeper(|| kind.visit(self)),
            _ => {}
        }
        attr
    }
}
