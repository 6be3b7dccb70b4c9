//! Where in some source an op or an argument came from.

use std::hash::{BuildHasher, Hash, Hasher};

use smallvec::SmallVec;

use super::import::Mapper;
use super::interner::Arena;
use super::{Attr, AttrKind, HashSet, Id, Interner, SourcePosition, Str};

/// A location, 12 bytes. Nearly every `file:line:column` is unique, so those are stored in place and never hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Position {
        file: Str,
        line: u32,
        column: u32,
    },
    /// Any other kind: an [`AttrKind::Location`] that is not a [`LocationKind::Position`].
    Interned(Attr),
}

impl Location {
    pub const UNKNOWN: Self = Self::Interned(Attr::UNKNOWN_LOCATION);

    /// A number below 2^96 that no other location has.
    #[inline(always)]
    fn bits(self) -> u128 {
        match self {
            Self::Position { file, line, column } => {
                (file.index() as u128) << 64 | u128::from(line) << 32 | u128::from(column)
            }
            Self::Interned(attr) => attr.index() as u128,
        }
    }

    #[inline]
    pub fn map(self, parts: &mut impl Mapper) -> Self {
        match self {
            Self::Position { file, line, column } => Self::Position { file: parts.map_str(file), line, column },
            Self::Interned(attr) => Self::Interned(parts.map_attr(attr)),
        }
    }
}

impl Hash for Location {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(self.bits());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LocationKind<'a> {
    Unknown,
    Position {
        file: Str,
        line: u32,
        column: u32,
    },
    /// Its end differs from its start.
    Range {
        file: Str,
        line: u32,
        column: u32,
        end_line: u32,
        end_column: u32,
    },
    Name {
        name: Str,
        child: Location,
    },
    CallSite {
        callee: Location,
        caller: Location,
    },
    Fused {
        locations: &'a [Location],
        metadata: Option<Attr>,
    },
}

impl LocationKind<'_> {
    #[inline(always)]
    pub(super) fn hashed(self, hasher: &impl BuildHasher) -> u64 {
        match self {
            Self::Name { name, child } => hasher.hash_one((name.index() as u128) << 96 | child.bits()),
            Self::CallSite { callee, caller } => hasher.hash_one((callee, caller)),
            _ => hasher.hash_one(self),
        }
    }

    #[inline(always)]
    pub(super) fn map<'b>(self, parts: &mut impl Mapper, arena: &'b Arena) -> LocationKind<'b> {
        match self {
            Self::Unknown => LocationKind::Unknown,
            Self::Position { file, line, column } => LocationKind::Position { file: parts.map_str(file), line, column },
            Self::Range { file, line, column, end_line, end_column } => {
                LocationKind::Range { file: parts.map_str(file), line, column, end_line, end_column }
            }
            Self::Name { name, child } => LocationKind::Name { name: parts.map_str(name), child: child.map(parts) },
            Self::CallSite { callee, caller } => {
                LocationKind::CallSite { callee: callee.map(parts), caller: caller.map(parts) }
            }
            Self::Fused { locations, metadata } => LocationKind::Fused {
                metadata: metadata.map(|attr| parts.map_attr(attr)),
                locations: arena.bump.alloc_slice_fill_iter(locations.iter().map(|location| location.map(parts))),
            },
        }
    }
}

impl Interner {
    #[inline(always)]
    pub fn intern_location(&self, kind: LocationKind<'_>) -> Location {
        match kind {
            LocationKind::Unknown => Location::UNKNOWN,
            LocationKind::Position { file, line, column } => Location::Position { file, line, column },
            LocationKind::Range { file, line, column, end_line, end_column }
                if (line, column) == (end_line, end_column) =>
            {
                Location::Position { file, line, column }
            }
            _ => Location::Interned(self.intern_location_attr(kind)),
        }
    }

    #[inline]
    pub fn location(&self, location: Location) -> LocationKind<'_> {
        match location {
            Location::Position { file, line, column } => LocationKind::Position { file, line, column },
            Location::Interned(attr) => match self.attr(attr) {
                AttrKind::Location(kind) => kind,
                _ => LocationKind::Unknown,
            },
        }
    }

    /// The location as an attribute, for where it is used as one.
    #[inline]
    pub fn location_attr(&self, location: Location) -> Attr {
        match location {
            Location::Interned(attr) => attr,
            Location::Position { .. } => self.intern_location_attr(self.location(location)),
        }
    }

    #[inline]
    pub fn as_location(&self, attr: Attr) -> Option<Location> {
        match self.attr(attr) {
            AttrKind::Location(LocationKind::Position { file, line, column }) => {
                Some(Location::Position { file, line, column })
            }
            AttrKind::Location(_) => Some(Location::Interned(attr)),
            _ => None,
        }
    }

    /// Fuses as MLIR does: unknown and repeated locations are dropped, fused ones with the same metadata are
    /// flattened, and a single one that is left stands for itself.
    pub fn fuse_locations(&self, locations: &[Location], metadata: Option<Attr>) -> Location {
        let mut kept = SmallVec::<[Location; 8]>::new();
        for &location in locations {
            match self.location(location) {
                LocationKind::Fused { locations, metadata: inner } if inner == metadata => {
                    kept.extend_from_slice(locations);
                }
                LocationKind::Unknown => {}
                _ => kept.push(location),
            }
        }
        let mut seen = HashSet::with_capacity(kept.len());
        kept.retain(|location| seen.insert(*location));
        match (&*kept, metadata) {
            ([], None) => Location::UNKNOWN,
            ([], Some(_)) => self.intern_location(LocationKind::Fused { locations: &[Location::UNKNOWN], metadata }),
            (&[only], None) => only,
            (locations, _) => self.intern_location(LocationKind::Fused { locations, metadata }),
        }
    }

    /// The first place in a file that `location` mentions, callees before callers.
    pub fn source_position(&self, location: Location) -> Option<SourcePosition> {
        let (mut pending, mut seen) = (vec![location], HashSet::new());
        while let Some(location) = pending.pop() {
            match self.location(location) {
                LocationKind::Position { file, line, column } | LocationKind::Range { file, line, column, .. } => {
                    return Some(SourcePosition { file: self.lossy(file).into_owned(), line, column });
                }
                _ if !seen.insert(location) => {}
                LocationKind::Unknown => {}
                LocationKind::Name { child, .. } => pending.push(child),
                LocationKind::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationKind::Fused { locations, .. } => pending.extend(locations.iter().rev()),
            }
        }
        None
    }
}
