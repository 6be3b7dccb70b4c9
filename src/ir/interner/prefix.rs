//! How full an interner is, and a copy of what it held at an earlier time.

use std::hash::Hash;
use std::sync::atomic::Ordering;

use super::{Arena, Entry, Interner, Pool};
use crate::ir::validity::PLAIN_SIZE;
use crate::ir::{AttrKind, Id, Mapper, Type};

/// About what an entry takes, with its parts and its place in the index.
const ENTRY_SIZE: usize = 128;

/// How much an interner held at some time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Level {
    /// Of strings, types, attributes, affine expressions and properties.
    counts: [usize; 5],
    /// In constants and long strings.
    pub data_bytes: usize,
}

impl Level {
    /// An estimate, without [`Level::data_bytes`].
    #[inline]
    pub fn entry_bytes(self) -> usize {
        ENTRY_SIZE * self.counts.iter().sum::<usize>()
    }
}

struct Unchanged;

impl Mapper for Unchanged {}

impl<I: Id, T: Copy + Hash> Pool<I, T> {
    /// Adds the entries of `source` that this pool lacks of the first `count`, under the same ids.
    fn catch_up(&self, source: &Self, count: usize, copy: impl Fn(T, &'static Arena) -> T) {
        for position in self.entries.count()..count {
            let Entry { kind, extent, .. } = source.entries[position];
            self.intern(kind, |_| false, |arena| (copy(kind, arena), extent));
        }
    }
}

impl Interner {
    #[inline]
    pub(in crate::ir) fn level(&self) -> Level {
        let counts = [
            self.strings.entries.count(),
            self.types.entries.count(),
            self.attrs.entries.count(),
            self.affine_exprs.entries.count(),
            self.props.entries.count(),
        ];
        Level { counts, data_bytes: self.data_bytes.load(Ordering::Relaxed) }
    }

    /// A new interner with all the names of this one, and what else it held at `level`, under the same ids.
    pub(in crate::ir) fn up_to(&self, level: Level) -> Self {
        let (copy, [strings, types, attrs, affine_exprs, props]) = (Self::default(), level.counts);
        self.names().for_each(|(_, info)| _ = copy.intern_name(info));
        copy.strings.catch_up(&self.strings, strings, |bytes, arena| arena.bump.alloc_slice_copy(bytes));
        copy.types.catch_up(&self.types, types, |kind, arena| kind.map(&mut Unchanged, arena));
        copy.attrs.catch_up(&self.attrs, attrs, |kind, arena| kind.map(&mut Unchanged, arena));
        copy.affine_exprs.catch_up(&self.affine_exprs, affine_exprs, |kind, _| kind);
        copy.props.catch_up(&self.props, props, |kind, arena| kind.map(&mut Unchanged, arena));
        copy.data_bytes.store(level.data_bytes, Ordering::Relaxed);
        copy
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        let level = self.level();
        level.entry_bytes() + level.data_bytes
    }

    /// The bytes in wide integers and long affine maps, which far shorter input may have asked for.
    #[inline]
    pub fn expansion(&self) -> usize {
        self.expansion.load(Ordering::Relaxed)
    }

    /// Whether `ty` is a number, or a shaped type of numbers, that short input can make long.
    pub fn has_wide_elements(&self, ty: Type) -> bool {
        self.dense_element_size(self.element_or_self(ty)).is_some_and(|size| size > PLAIN_SIZE)
    }

    #[inline]
    pub(super) fn count_expansion(&self, kind: AttrKind<'_>) {
        let bytes = match kind {
            AttrKind::Integer { words, .. } => size_of_val(words),
            AttrKind::AffineMap { results, .. } => size_of_val(results),
            AttrKind::Dense { ty, data } if self.has_wide_elements(ty) => data.len(),
            AttrKind::DenseArray { element, data } if self.has_wide_elements(element) => data.len(),
            _ => 0,
        };
        if bytes > PLAIN_SIZE {
            self.expansion.fetch_add(bytes, Ordering::Relaxed);
        }
    }

    /// Counts the data of a new entry, unless it is too little to matter.
    #[inline]
    pub(super) fn count_data(&self, bytes: usize) {
        if bytes > ENTRY_SIZE {
            self.data_bytes.fetch_add(bytes, Ordering::Relaxed);
        }
    }
}

#[inline]
pub(super) fn data_size(kind: AttrKind<'_>) -> usize {
    match kind {
        AttrKind::Dense { data, .. } => data.len(),
        AttrKind::DenseResource { resource, .. } => resource.data().map_or(0, |(data, _)| data.len()),
        AttrKind::DenseArray { data, .. } => data.len(),
        AttrKind::Integer { words, .. } => size_of_val(words),
        AttrKind::Array(items) => size_of_val(items),
        AttrKind::Dictionary(entries) => size_of_val(entries),
        _ => 0,
    }
}
