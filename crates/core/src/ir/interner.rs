//! One copy of each type, attribute, string and name of a module, shared by its threads.

mod append_only;
mod prefix;

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex};

use append_only::AppendOnly;
use bumpalo::Bump;
use elsa::FrozenVec;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry as Place;
pub(super) use prefix::Level;

use super::id::{Id, define_id};
use super::import::Mapper;
use super::lazy::mapped::MappedFiles;
use super::threads::lock;
use super::{
    AffineExpr, AffineExprKind, Attr, AttrKind, Blob, HashMap, HashSet, LocationKind, Name, NameInfo, Props, PropsKind,
    Resource, Traits, Type, TypeKind,
};

/// How deep regions, and types, attributes and locations, may nest. Recursive code relies on it, so whatever
/// takes them from outside (parsers, readers, Python) refuses deeper ones.
pub const MAX_NESTING: u32 = 1000;

define_id!(
    /// An interned run of bytes, not always UTF-8.
    pub Str
);

/// How big a type or attribute is with all its parts written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// 1 for one with no parts.
    pub depth: u32,
    /// The number of parts, a shared one counted each time. Saturates.
    pub size: u32,
    /// The same for its text, in which a dialect's attribute that has an alias is one part.
    pub text_size: u32,
}

impl Extent {
    const LEAF: Self = Self { depth: 1, size: 1, text_size: 1 };

    #[inline]
    fn include(&mut self, part: Self) {
        self.depth = self.depth.max(part.depth.saturating_add(1));
        self.size = self.size.saturating_add(part.size);
        self.text_size = self.text_size.saturating_add(part.text_size);
    }
}

/// Holds what the interned descriptions borrow. Nothing in it moves or is freed before it is dropped.
#[derive(Default)]
pub(super) struct Arena {
    pub bump: Bump,
    blobs: FrozenVec<Box<Blob>>,
    resources: FrozenVec<Box<Resource>>,
}

impl Arena {
    pub fn keep_blob(&self, blob: &Blob) -> &Blob {
        self.blobs.push_get(Box::new(blob.clone()))
    }

    pub fn keep_resource(&self, resource: &Resource) -> &Resource {
        self.resources.push_get(Box::new(resource.clone()))
    }
}

/// What only the thread that adds to a pool touches.
#[derive(Default)]
struct Index {
    /// Positions in `Pool::entries`, each with its hash, so that growing reads no entry.
    positions: HashTable<(u32, u32)>,
    arena: Arena,
}

/// Up to this size an index grows fourfold, so that a small module spends little of its time on that.
const SMALL_INDEX: usize = 4000;

#[inline(always)]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// What a pool holds.
trait Description: Copy + Hash {
    #[inline(always)]
    fn hashed(self, hasher: &RandomState) -> u64 {
        hasher.hash_one(self)
    }
}

impl Description for &[u8] {}
impl Description for TypeKind<'_> {}
impl Description for AffineExprKind {}
impl Description for PropsKind<'_> {}

impl Description for AttrKind<'_> {
    #[inline(always)]
    fn hashed(self, hasher: &RandomState) -> u64 {
        if let Self::Location(kind) = self { kind.hashed(hasher) } else { hasher.hash_one(self) }
    }
}

struct Entry<I, T> {
    kind: T,
    extent: Extent,
    /// The entry's own id, as a slot of properties would hold it.
    id: Option<I>,
    /// 0 until it is asked for.
    fingerprint: AtomicU32,
}

/// Reading takes no lock.
struct Pool<I, T> {
    entries: AppendOnly<Entry<I, T>, Index>,
    hasher: RandomState,
}

impl<I, T> Default for Pool<I, T> {
    fn default() -> Self {
        Self { entries: AppendOnly::default(), hasher: RandomState::default() }
    }
}

#[cold]
fn foreign_id() -> ! {
    panic!("an id of another module's interner")
}

impl<I: Id, T> Pool<I, T> {
    #[inline(always)]
    fn entry(&self, id: I) -> &Entry<I, T> {
        self.entries.get(id.index() - 1).unwrap_or_else(|| foreign_id())
    }

    fn reserve(&self, count: usize) {
        self.entries.locked(|_, index| index.positions.reserve(count, |&(_, hash)| widen(hash)));
    }

    /// The id of the entry that `matches`, which `store` makes if there is none.
    #[inline(always)]
    fn intern(
        &self,
        key: impl Description,
        matches: impl Fn(&T) -> bool,
        store: impl FnOnce(&'static Arena) -> (T, Extent),
    ) -> I {
        let hash = (key.hashed(&self.hasher) >> 32) as u32;
        let is_match = |&(position, other): &(u32, u32)| {
            other == hash && self.entries.get(position as usize).is_some_and(|entry| matches(&entry.kind))
        };
        let position = self.entries.locked(|end, Index { positions, arena }| {
            let (count, rehash) = (positions.len(), |&(_, hash): &(u32, u32)| widen(hash));
            if count == positions.capacity() && count < SMALL_INDEX {
                positions.reserve((3 * count).max(200), rehash);
            }
            let place = match positions.entry(widen(hash), is_match, rehash) {
                Place::Occupied(found) => return found.get().0 as usize,
                Place::Vacant(place) => place,
            };
            assert!(count < Type::FIRST_INLINE as usize - 1, "a module holds at most 2^30 types or attributes");
            // SAFETY: the arena lives as long as the pool, and never moves or frees what it handed out. `store` uses it
            // only under the lock, and what it returns leaves the interner only shortened to a borrow of the interner.
            let (kind, extent) = store(unsafe { &*std::ptr::from_ref::<Arena>(arena) });
            let position =
                end.push(|at| Entry { kind, extent, id: Some(I::from_index(at + 1)), fingerprint: 0.into() });
            place.insert((position as u32, hash));
            position
        });
        I::from_index(position + 1)
    }
}

/// The immutable part of a module. Equal descriptions get equal ids, so comparing ids compares structure.
///
/// Interning takes `&self` and checks nothing: [`super::validity`] says which descriptions are well formed.
pub struct Interner {
    strings: Pool<Str, &'static [u8]>,
    types: Pool<Type, TypeKind<'static>>,
    attrs: Pool<Attr, AttrKind<'static>>,
    affine_exprs: Pool<AffineExpr, AffineExprKind>,
    props: Pool<Props, PropsKind<'static>>,
    /// With an index by spelling.
    names: AppendOnly<NameInfo, HashTable<Name>>,
    /// See [`Interner::attr_for`].
    by_recipe: Mutex<HashMap<&'static str, Attr>>,
    /// Where the verifier keeps the signatures that passed, from one call to the next.
    pub(crate) valid_signatures: Mutex<HashSet<(u128, u128)>>,
    /// The files that constants from other modules lie in.
    pub(super) imported_files: MappedFiles,
    /// See [`Level::data_bytes`].
    data_bytes: AtomicUsize,
    /// See [`Interner::expansion`].
    expansion: AtomicUsize,
}

impl Default for Interner {
    fn default() -> Self {
        let interner = Self {
            strings: Pool::default(),
            types: Pool::default(),
            attrs: Pool::default(),
            affine_exprs: Pool::default(),
            props: Pool::default(),
            names: AppendOnly::default(),
            by_recipe: Mutex::default(),
            valid_signatures: Mutex::default(),
            imported_files: MappedFiles::default(),
            data_bytes: AtomicUsize::new(0),
            expansion: AtomicUsize::new(0),
        };
        for (id, kind) in [
            (Attr::UNKNOWN_LOCATION, AttrKind::Location(LocationKind::Unknown)),
            (Attr::EMPTY_DICTIONARY, AttrKind::Dictionary(&[])),
            (Attr::UNIT, AttrKind::Unit),
            (Attr::FALSE, AttrKind::Integer { ty: Type::I1, words: &[0] }),
            (Attr::TRUE, AttrKind::Integer { ty: Type::I1, words: &[1] }),
        ] {
            assert_eq!(interner.intern_attr(kind), id);
        }
        interner
    }
}

/// Leaves each part as it is, and adds up their extents.
struct Measure<'a>(&'a Interner, Extent);

impl Mapper for Measure<'_> {
    #[inline]
    fn map_type(&mut self, ty: Type) -> Type {
        self.1.include(self.0.type_extent(ty));
        ty
    }

    #[inline]
    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.1.include(self.0.attr_extent(attr));
        attr
    }

    fn map_affine_expr(&mut self, expr: AffineExpr) -> AffineExpr {
        self.1.include(self.0.affine_extent(expr));
        expr
    }
}

impl Interner {
    #[inline(always)]
    fn measured<T>(&self, copy: impl FnOnce(&mut Measure) -> T) -> (T, Extent) {
        let mut measure = Measure(self, Extent::LEAF);
        (copy(&mut measure), measure.1)
    }

    #[inline]
    pub fn intern_str(&self, text: impl AsRef<[u8]>) -> Str {
        self.intern_bytes(text.as_ref())
    }

    fn intern_bytes(&self, bytes: &[u8]) -> Str {
        self.strings.intern(
            bytes,
            |other| *other == bytes,
            |arena| {
                self.count_data(bytes.len());
                (arena.bump.alloc_slice_copy(bytes), Extent::LEAF)
            },
        )
    }

    #[inline]
    pub fn bytes(&self, string: Str) -> &[u8] {
        self.strings.entry(string).kind
    }

    /// The string for a message: bytes that are not UTF-8 are replaced.
    pub fn lossy(&self, string: Str) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(string))
    }

    /// Makes room for the strings of a file, and for as many attributes: most strings of a model name a location.
    pub fn reserve(&self, string_count: usize) {
        self.strings.reserve(string_count);
        self.attrs.reserve(string_count + string_count / 2);
    }

    pub fn intern_type(&self, kind: TypeKind<'_>) -> Type {
        Type::inline(kind).unwrap_or_else(|| {
            self.types.intern(kind, |other| *other == kind, |arena| self.measured(|parts| kind.map(parts, arena)))
        })
    }

    #[inline]
    pub fn ty(&self, ty: Type) -> TypeKind<'_> {
        ty.inline_kind().unwrap_or_else(|| self.types.entry(ty).kind)
    }

    #[inline]
    pub fn type_extent(&self, ty: Type) -> Extent {
        if ty.is_inline() { Extent::LEAF } else { self.types.entry(ty).extent }
    }

    /// `kind` must be in the normal form that its variant describes; the typed constructors see to that.
    pub fn intern_attr(&self, kind: AttrKind<'_>) -> Attr {
        self.attrs.intern(
            kind,
            |other| *other == kind,
            |arena| {
                self.count_data(prefix::data_size(kind));
                self.count_expansion(kind);
                let (copy, mut extent) = self.measured(|parts| kind.map(parts, arena));
                if matches!(kind, AttrKind::Dialect { name, .. } if self.name(name).traits.contains(Traits::HAS_ALIAS))
                {
                    extent.text_size = 1;
                }
                (copy, extent)
            },
        )
    }

    /// [`Interner::intern_attr`] for what most attributes of a real model are.
    pub(super) fn intern_location_attr(&self, kind: LocationKind<'_>) -> Attr {
        self.attrs.intern(
            AttrKind::Location(kind),
            |other| matches!(other, AttrKind::Location(other) if *other == kind),
            |arena| self.measured(|parts| AttrKind::Location(kind.map(parts, arena))),
        )
    }

    #[inline]
    pub fn attr(&self, attr: Attr) -> AttrKind<'_> {
        self.attrs.entry(attr).kind
    }

    /// What `make` gives, which must follow from `recipe` alone and is slow to build.
    pub fn attr_for(&self, recipe: &'static str, make: impl FnOnce() -> Attr) -> Attr {
        let known = lock(&self.by_recipe).get(recipe).copied();
        known.unwrap_or_else(|| {
            let attr = make();
            lock(&self.by_recipe).insert(recipe, attr);
            attr
        })
    }

    #[inline]
    pub fn attr_extent(&self, attr: Attr) -> Extent {
        self.attrs.entry(attr).extent
    }

    pub fn intern_affine_expr(&self, kind: AffineExprKind) -> AffineExpr {
        self.affine_exprs.intern(kind, |other| *other == kind, |_| self.measured(|parts| kind.map(parts)))
    }

    pub fn affine_expr(&self, expr: AffineExpr) -> AffineExprKind {
        self.affine_exprs.entry(expr).kind
    }

    pub fn affine_extent(&self, expr: AffineExpr) -> Extent {
        self.affine_exprs.entry(expr).extent
    }

    pub(super) fn type_fingerprint_cell(&self, ty: Type) -> &AtomicU32 {
        &self.types.entry(ty).fingerprint
    }

    pub(super) fn attr_fingerprint_cell(&self, attr: Attr) -> &AtomicU32 {
        &self.attrs.entry(attr).fingerprint
    }

    pub(super) fn affine_fingerprint_cell(&self, expr: AffineExpr) -> &AtomicU32 {
        &self.affine_exprs.entry(expr).fingerprint
    }

    /// For slots, [`Interner::slot_props`] gives the normal form.
    pub fn intern_props(&self, kind: PropsKind<'_>) -> Props {
        if let PropsKind::Slots(&[Some(attr)]) = kind {
            return Props::of_lone(attr);
        }
        self.props.intern(kind, |other| *other == kind, |arena| self.measured(|parts| kind.map(parts, arena)))
    }

    #[inline]
    pub fn props(&self, props: Props) -> PropsKind<'_> {
        match props.lone() {
            Some(attr) => PropsKind::Slots(std::slice::from_ref(&self.attrs.entry(attr).id)),
            None => self.props.entry(props).kind,
        }
    }

    /// Two definitions of one spelling are two names, so IR built on an older definition keeps its meaning.
    pub fn intern_name(&self, info: &NameInfo) -> Name {
        self.intern_name_with(&info.text, info.definition.as_ref().map(|it| Arc::as_ptr(it).cast()), || info.clone())
    }

    /// [`Interner::intern_name`] for what `describe` gives, which runs only if the name is new.
    pub fn intern_name_with(
        &self,
        text: &str,
        definition: Option<*const ()>,
        describe: impl FnOnce() -> NameInfo,
    ) -> Name {
        let hash = |text: &str| self.strings.hasher.hash_one(text);
        let is_match = |name: &Name| {
            let info = self.name(*name);
            info.definition.as_ref().map(|it| Arc::as_ptr(it).cast()) == definition && *info.text == *text
        };
        self.names.locked(|end, index| {
            let rehash = |name: &Name| hash(self.name_text(*name));
            index.reserve(if index.is_empty() { 50 } else { 1 }, rehash);
            *index
                .entry(hash(text), is_match, rehash)
                .or_insert_with(|| Name::from_index(end.push(|_| describe()) + 1))
                .get()
        })
    }

    #[inline]
    pub fn name(&self, name: Name) -> &NameInfo {
        self.names.get(name.index() - 1).unwrap_or_else(|| foreign_id())
    }

    /// Every name interned so far.
    pub fn names(&self) -> impl Iterator<Item = (Name, &NameInfo)> {
        (1..).map(Name::from_index).zip(self.names.iter())
    }

    /// How many types and attributes are interned.
    pub fn entry_count(&self) -> usize {
        self.types.entries.count() + self.attrs.entries.count()
    }
}
