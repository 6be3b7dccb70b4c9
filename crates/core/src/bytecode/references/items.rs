//! The things that a file's tables hold, and sets of them.

use crate::bytecode::file::File;
use crate::ir::HashSet;

/// One entry of one of a file's tables, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    String(usize),
    Attr(usize),
    Type(usize),
    Dialect(usize),
    OpName(usize),
    Resource(usize),
    /// Ops of several names may share an entry, and each reads it in its own layout.
    Properties {
        op_name: u32,
        entry: u32,
    },
}

/// A set of one file's items. It takes a byte for each item of the file.
#[derive(Clone)]
pub struct ItemSet {
    tables: [Vec<bool>; 6],
    /// For each entry of properties, the first op name that it came with.
    first_names: Vec<Option<u32>>,
    other_names: HashSet<(u32, u32)>,
}

impl ItemSet {
    pub fn new(file: &File) -> Self {
        let counts = [
            file.string_count(),
            file.attrs.count,
            file.types.count,
            file.dialects.len(),
            file.op_names.len(),
            file.resources.by_handle().len(),
        ];
        let first_names = vec![None; file.property_count()];
        Self { tables: counts.map(|count| vec![false; count]), first_names, other_names: HashSet::new() }
    }

    /// The table and the index, or else the op name and the entry of properties.
    #[inline(always)]
    fn place(item: Item) -> Result<(usize, usize), (u32, u32)> {
        Ok(match item {
            Item::String(index) => (0, index),
            Item::Attr(index) => (1, index),
            Item::Type(index) => (2, index),
            Item::Dialect(index) => (3, index),
            Item::OpName(index) => (4, index),
            Item::Resource(index) => (5, index),
            Item::Properties { op_name, entry } => return Err((op_name, entry)),
        })
    }

    /// True if the file has the item and the set did not.
    #[inline(always)]
    pub fn insert(&mut self, item: Item) -> bool {
        match Self::place(item) {
            Ok((table, index)) => self.tables[table].get_mut(index).is_some_and(|it| !std::mem::replace(it, true)),
            Err((op_name, entry)) => match self.first_names.get_mut(entry as usize) {
                Some(first @ None) => first.replace(op_name).is_none(),
                Some(Some(first)) => *first != op_name && self.other_names.insert((op_name, entry)),
                None => false,
            },
        }
    }

    #[inline]
    pub fn contains(&self, item: Item) -> bool {
        match Self::place(item) {
            Ok((table, index)) => self.tables[table].get(index) == Some(&true),
            Err((op_name, entry)) => {
                self.first_names.get(entry as usize) == Some(&Some(op_name))
                    || self.other_names.contains(&(op_name, entry))
            }
        }
    }

    /// Whether it has this entry of properties, for an op of any name.
    pub fn contains_properties(&self, entry: usize) -> bool {
        self.first_names[entry].is_some()
    }
}
