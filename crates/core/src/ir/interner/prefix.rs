//! How full an interner is, and a copy of what it held at an earlier time.

use std::sync::atomic::Ordering;

use super::{Arena, Description, Extent, Interner, Pool};
use crate::ir::validity::PLAIN_SIZE;
use crate::ir::{Attr, AttrKind, Id, Mapper, Type};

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
    pub fn attr_count(self) -> usize {
        self.counts[2]
    }

    /// An estimate, without [`Level::data_bytes`].
    #[inline]
    pub fn entry_bytes(self) -> usize {
        ENTRY_SIZE * self.counts.iter().sum::<usize>()
    }
}

struct Unchanged;

impl Mapper for Unchanged {}

impl<I: Id, T: Description> Pool<I, T> {
    /// Adds the entries of `source` that this pool lacks of the first `count`, under the same ids.
    fn catch_up(&self, source: &Self, count: usize, copy: impl Fn(T, &'static Arena) -> T) {
        let entry = |position| source.entry(I::from_index(position + 1));
        self.catch_up_with(count, |position| (entry(position).kind, entry(position).extent), copy);
    }

    fn catch_up_with(&self, count: usize, entry: impl Fn(usize) -> (T, Extent), copy: impl Fn(T, &'static Arena) -> T) {
        for (kind, extent) in (self.entries.count()..count).map(entry) {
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
        self.copy(level, |_| false)
    }

    /// A new interner with the same ids, that lacks the attributes which are `dead`. `None` if there are none.
    pub(in crate::ir) fn without(&self, is_dead: impl Fn(Attr) -> bool) -> Option<Self> {
        let mut level = self.level();
        let attrs = || (1..=level.attr_count()).map(Attr::from_index);
        let freed: usize = attrs().filter(|attr| is_dead(*attr)).map(|attr| data_size(self.attr(attr))).sum();
        if freed == 0 {
            return None;
        }
        level.data_bytes = level.data_bytes.saturating_sub(freed);
        let copy = self.copy(level, is_dead);
        copy.imported_files.note_all(&self.imported_files);
        Some(copy)
    }

    fn copy(&self, level: Level, is_dead: impl Fn(Attr) -> bool) -> Self {
        let (copy, [strings, types, attrs, affine_exprs, props]) = (Self::default(), level.counts);
        self.names().for_each(|(_, info)| _ = copy.intern_name(info));
        copy.strings.catch_up(&self.strings, strings, |bytes, arena| arena.bump.alloc_slice_copy(bytes));
        copy.types.catch_up(&self.types, types, |kind, arena| kind.map(&mut Unchanged, arena));
        let attr = |position: usize| match self.attrs.entry(Attr::from_index(position + 1)) {
            // It fills the place, and equals no attribute that can be made.
            _ if is_dead(Attr::from_index(position + 1)) => {
                (AttrKind::Distinct { identity: u64::MAX - position as u64, referenced: Attr::UNIT }, Extent::LEAF)
            }
            entry => (entry.kind, entry.extent),
        };
        copy.attrs.catch_up_with(attrs, attr, |kind, arena| kind.map(&mut Unchanged, arena));
        copy.affine_exprs.catch_up(&self.affine_exprs, affine_exprs, |kind, _| kind);
        copy.props.catch_up(&self.props, props, |kind, arena| kind.map(&mut Unchanged, arena));
        copy.data_bytes.store(level.data_bytes, Ordering::Relaxed);
        copy
    }

    /// See [`Level::data_bytes`].
    #[inline]
    pub(in crate::ir) fn data_bytes(&self) -> usize {
        self.data_bytes.load(Ordering::Relaxed)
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
