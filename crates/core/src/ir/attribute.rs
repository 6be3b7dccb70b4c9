//! Attributes: the constant data of a program.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use mlirite_numeric::{ApFloat, ApInt};
use smallvec::SmallVec;

use super::id::define_id;
use super::import::Mapper;
use super::interner::Arena;
use super::{AffineExpr, Blob, Interner, LocationKind, Name, Resource, Signedness, Str, Type};

define_id!(
    /// An attribute of one [`Interner`]. The constants are the same in all.
    pub Attr
);

impl Attr {
    pub const UNKNOWN_LOCATION: Self = Self::from_raw(1);
    pub const EMPTY_DICTIONARY: Self = Self::from_raw(2);
    pub const UNIT: Self = Self::from_raw(3);
    pub const FALSE: Self = Self::from_raw(4);
    pub const TRUE: Self = Self::from_raw(5);

    pub const fn bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttr {
    pub name: Str,
    pub value: Attr,
}

/// An entry of a bytecode file in an encoding that we do not know. Its bytes may refer to that file's tables, so it
/// can be written only to a file that keeps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoded<'a> {
    /// Tells one opened file from another.
    pub origin: u64,
    /// The entry's position in its table.
    pub index: u32,
    pub dialect: Str,
    pub bytes: &'a Blob,
}

impl Encoded<'_> {
    pub(super) fn map<'b>(self, parts: &mut impl Mapper, arena: &'b Arena) -> Encoded<'b> {
        let Self { origin, index, dialect, bytes } = self;
        Encoded { origin, index, dialect: parts.map_str(dialect), bytes: arena.keep_blob(bytes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttrKind<'a> {
    Unit,
    /// Zero-extended, low word first, as [`ApInt::words`] gives them. A bool is an `i1`.
    Integer {
        ty: Type,
        words: &'a [u64],
    },
    Float {
        ty: Type,
        bits: u128,
    },
    /// `ty` is [`Type::NONE`] for a plain string.
    String {
        value: Str,
        ty: Type,
    },
    Type(Type),
    Array(&'a [Attr]),
    /// Sorted by the bytes of the names, each name once.
    Dictionary(&'a [NamedAttr]),
    SymbolRef {
        root: Str,
        nested: &'a [Str],
    },
    /// Integer, float or complex elements, laid out as [`super::DenseElements`] says.
    Dense {
        ty: Type,
        data: &'a Blob,
    },
    /// One string for a splat, otherwise all.
    DenseStrings {
        ty: Type,
        values: &'a [Str],
    },
    DenseResource {
        ty: Type,
        resource: &'a Resource,
    },
    /// `array<element: ...>`: little-endian, a whole number of bytes each.
    DenseArray {
        element: Type,
        data: &'a [u8],
    },
    Sparse {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    AffineMap {
        dims: u32,
        symbols: u32,
        results: &'a [AffineExpr],
    },
    /// Each constraint is `== 0` if its flag is set, otherwise `>= 0`.
    IntegerSet {
        dims: u32,
        symbols: u32,
        constraints: &'a [(AffineExpr, bool)],
    },
    Strided {
        offset: i64,
        strides: &'a [i64],
    },
    /// `identity` comes from [`new_identity`].
    Distinct {
        identity: u64,
        referenced: Attr,
    },
    Location(LocationKind<'a>),
    /// An attribute that a known dialect defines. An optional parameter that is absent is `None`.
    Dialect {
        name: Name,
        parameters: &'a [Option<Attr>],
    },
    /// The text of an unknown dialect's attribute. `ty` is [`Type::NONE`] unless one followed it.
    Opaque {
        dialect: Str,
        body: Str,
        ty: Type,
        /// A distinct attribute for each `distinct[n]` in `body` and a resource for each `dense_resource<key>`, in
        /// order. The number and the key have a meaning only in one file.
        mentions: &'a [Attr],
    },
    Encoded(Encoded<'a>),
}

/// What tells a distinct attribute from all others. Pickles take it to other processes, so each process, forked or
/// not, counts from a random start.
pub fn new_identity() -> u64 {
    static SEED: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    static NEXT: AtomicU64 = AtomicU64::new(0);
    SEED.hash_one(std::process::id()).wrapping_add(NEXT.fetch_add(1, Ordering::Relaxed))
}

impl Arena {
    pub(super) fn map_slots(&self, slots: &[Option<Attr>], parts: &mut impl Mapper) -> &[Option<Attr>] {
        self.bump.alloc_slice_fill_iter(slots.iter().map(|slot| slot.map(|attr| parts.map_attr(attr))))
    }
}

impl AttrKind<'_> {
    /// Calls `parts` on each direct part.
    pub fn visit(self, parts: &mut impl Mapper) {
        match self {
            Self::Integer { ty, .. }
            | Self::Dense { ty, .. }
            | Self::DenseResource { ty, .. }
            | Self::DenseArray { element: ty, .. } => _ = parts.map_type(ty),
            _ => _ = self.map(parts, &Arena::default()),
        }
    }

    /// A copy in `arena` with each direct part replaced.
    pub(super) fn map<'b>(self, parts: &mut impl Mapper, arena: &'b Arena) -> AttrKind<'b> {
        let bump = &arena.bump;
        match self {
            Self::Unit => AttrKind::Unit,
            Self::Integer { ty, words } => {
                AttrKind::Integer { ty: parts.map_type(ty), words: bump.alloc_slice_copy(words) }
            }
            Self::Float { ty, bits } => AttrKind::Float { ty: parts.map_type(ty), bits },
            Self::String { value, ty } => AttrKind::String { value: parts.map_str(value), ty: parts.map_type(ty) },
            Self::Type(ty) => AttrKind::Type(parts.map_type(ty)),
            Self::Array(items) => {
                AttrKind::Array(bump.alloc_slice_fill_iter(items.iter().map(|item| parts.map_attr(*item))))
            }
            Self::Dictionary(entries) => AttrKind::Dictionary(bump.alloc_slice_fill_iter(
                entries.iter().map(|it| NamedAttr { name: parts.map_str(it.name), value: parts.map_attr(it.value) }),
            )),
            Self::SymbolRef { root, nested } => AttrKind::SymbolRef {
                root: parts.map_str(root),
                nested: bump.alloc_slice_fill_iter(nested.iter().map(|name| parts.map_str(*name))),
            },
            Self::Dense { ty, data } => AttrKind::Dense { ty: parts.map_type(ty), data: arena.keep_blob(data) },
            Self::DenseStrings { ty, values } => AttrKind::DenseStrings {
                ty: parts.map_type(ty),
                values: bump.alloc_slice_fill_iter(values.iter().map(|value| parts.map_str(*value))),
            },
            Self::DenseResource { ty, resource } => {
                AttrKind::DenseResource { ty: parts.map_type(ty), resource: arena.keep_resource(resource) }
            }
            Self::DenseArray { element, data } => {
                AttrKind::DenseArray { element: parts.map_type(element), data: bump.alloc_slice_copy(data) }
            }
            Self::Sparse { ty, indices, values } => {
                let (indices, values) = (parts.map_attr(indices), parts.map_attr(values));
                AttrKind::Sparse { ty: parts.map_type(ty), indices, values }
            }
            Self::AffineMap { dims, symbols, results } => {
                let results = bump.alloc_slice_fill_iter(results.iter().map(|expr| parts.map_affine_expr(*expr)));
                AttrKind::AffineMap { dims, symbols, results }
            }
            Self::IntegerSet { dims, symbols, constraints } => {
                let mapped = constraints.iter().map(|&(expr, is_equality)| (parts.map_affine_expr(expr), is_equality));
                AttrKind::IntegerSet { dims, symbols, constraints: bump.alloc_slice_fill_iter(mapped) }
            }
            Self::Strided { offset, strides } => AttrKind::Strided { offset, strides: bump.alloc_slice_copy(strides) },
            Self::Distinct { identity, referenced } => {
                AttrKind::Distinct { identity, referenced: parts.map_attr(referenced) }
            }
            Self::Location(kind) => AttrKind::Location(kind.map(parts, arena)),
            Self::Dialect { name, parameters } => {
                AttrKind::Dialect { name: parts.map_name(name), parameters: arena.map_slots(parameters, parts) }
            }
            Self::Opaque { dialect, body, ty, mentions } => AttrKind::Opaque {
                dialect: parts.map_str(dialect),
                body: parts.map_str(body),
                ty: parts.map_type(ty),
                mentions: bump.alloc_slice_fill_iter(mentions.iter().map(|it| parts.map_attr(*it))),
            },
            Self::Encoded(encoded) => AttrKind::Encoded(encoded.map(parts, arena)),
        }
    }
}

/// Constructors, which give the normal form, and the matching accessors, which give `None` for another kind.
impl Interner {
    /// `value` must have the width of `ty`.
    pub fn integer_attr(&self, ty: Type, value: &ApInt) -> Attr {
        debug_assert_eq!(ty.integer_width(), Some(value.width()));
        self.intern_attr(AttrKind::Integer { ty, words: &value.words() })
    }

    /// `value` wrapped or sign-extended to the width of `ty`, which must be an integer or index type.
    pub fn i64_attr(&self, ty: Type, value: i64) -> Attr {
        self.integer_attr(ty, &ApInt::from_i64(ty.integer_width().expect("an integer or index type"), value))
    }

    #[inline]
    pub fn as_integer(&self, attr: Attr) -> Option<ApInt> {
        match self.attr(attr) {
            AttrKind::Integer { ty, words } => Some(ApInt::from_words(ty.integer_width()?, words)),
            _ => None,
        }
    }

    /// An integer that fits. Signless ones read as signed, but for `i1`, whose values are 0 and 1.
    pub fn as_i64(&self, attr: Attr) -> Option<i64> {
        let AttrKind::Integer { ty, words } = self.attr(attr) else { return None };
        if let (Type::I64 | Type::INDEX, &[word]) = (ty, words) {
            return Some(word as i64);
        }
        let value = ApInt::from_words(ty.integer_width()?, words);
        match ty.as_integer() {
            Some((_, Signedness::Unsigned) | (1, Signedness::Signless)) => value.to_u64()?.try_into().ok(),
            _ => value.to_i64(),
        }
    }

    pub fn float_attr(&self, value: ApFloat) -> Attr {
        self.intern_attr(AttrKind::Float { ty: Type::float(value.format()), bits: value.bits() })
    }

    #[inline]
    pub fn as_float(&self, attr: Attr) -> Option<ApFloat> {
        match self.attr(attr) {
            AttrKind::Float { ty, bits } => Some(ApFloat::from_bits(ty.as_float()?, bits)),
            _ => None,
        }
    }

    pub fn string_attr(&self, text: impl AsRef<[u8]>) -> Attr {
        self.intern_attr(AttrKind::String { value: self.intern_str(text), ty: Type::NONE })
    }

    #[inline]
    pub fn as_string(&self, attr: Attr) -> Option<Str> {
        match self.attr(attr) {
            AttrKind::String { value, .. } => Some(value),
            _ => None,
        }
    }

    pub fn type_attr(&self, ty: Type) -> Attr {
        self.intern_attr(AttrKind::Type(ty))
    }

    #[inline]
    pub fn as_type(&self, attr: Attr) -> Option<Type> {
        match self.attr(attr) {
            AttrKind::Type(ty) => Some(ty),
            _ => None,
        }
    }

    pub fn array_attr(&self, items: &[Attr]) -> Attr {
        self.intern_attr(AttrKind::Array(items))
    }

    #[inline]
    pub fn as_array(&self, attr: Attr) -> Option<&[Attr]> {
        match self.attr(attr) {
            AttrKind::Array(items) => Some(items),
            _ => None,
        }
    }

    /// Sorts `entries`. Of two with one name, the later counts.
    pub fn dictionary_attr(&self, entries: &[NamedAttr]) -> Attr {
        if entries.is_empty() {
            return Attr::EMPTY_DICTIONARY;
        }
        let mut sorted: SmallVec<[NamedAttr; 8]> = entries.iter().rev().copied().collect();
        sorted.sort_by_key(|entry| self.bytes(entry.name));
        sorted.dedup_by_key(|entry| entry.name);
        self.intern_attr(AttrKind::Dictionary(&sorted))
    }

    #[inline]
    pub fn as_dictionary(&self, attr: Attr) -> Option<&[NamedAttr]> {
        match self.attr(attr) {
            AttrKind::Dictionary(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn dictionary_get(&self, dictionary: Attr, name: impl AsRef<[u8]>) -> Option<Attr> {
        let entries = self.as_dictionary(dictionary)?;
        let position = entries.binary_search_by_key(&name.as_ref(), |entry| self.bytes(entry.name)).ok()?;
        Some(entries[position].value)
    }

    /// `dictionary` with `name` set to `value`, or without `name`.
    pub fn dictionary_with(&self, dictionary: Attr, name: impl AsRef<[u8]>, value: Option<Attr>) -> Attr {
        let name = self.intern_str(name);
        let others = self.as_dictionary(dictionary).unwrap_or_default().iter().filter(|entry| entry.name != name);
        let entries: SmallVec<[NamedAttr; 8]> =
            others.copied().chain(value.map(|value| NamedAttr { name, value })).collect();
        self.dictionary_attr(&entries)
    }

    /// `@name`.
    pub fn symbol_ref_attr(&self, name: Str) -> Attr {
        self.intern_attr(AttrKind::SymbolRef { root: name, nested: &[] })
    }

    /// An attribute that is equal to no other.
    pub fn new_distinct(&self, referenced: Attr) -> Attr {
        self.intern_attr(AttrKind::Distinct { identity: new_identity(), referenced })
    }

    /// The type of a typed attribute.
    #[inline]
    pub fn type_of_attr(&self, attr: Attr) -> Option<Type> {
        match self.attr(attr) {
            AttrKind::Integer { ty, .. }
            | AttrKind::Float { ty, .. }
            | AttrKind::String { ty, .. }
            | AttrKind::Dense { ty, .. }
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::DenseResource { ty, .. }
            | AttrKind::Sparse { ty, .. }
            | AttrKind::Opaque { ty, .. } => Some(ty),
            AttrKind::Dialect { name, parameters: [.., last] }
                if self.name(name).traits.contains(super::Traits::HAS_SELF_TYPE) =>
            {
                last.map_or(Some(Type::NONE), |ty| self.as_type(ty))
            }
            _ => None,
        }
    }
}
