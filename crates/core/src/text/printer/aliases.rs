//! Aliases such as `#map` and `#loc3`: which things get one, in what order, and where they are defined.
//!
//! To find them, the op is printed once with its text thrown away.

use std::sync::Arc;

use super::AttrPrinter;
use super::attributes::TypeSuffix;
use super::spelled::Spelled;
use crate::ir::{Attr, AttrKind, HashMap, Interner, Location, Spellings, Type, TypeKind, stack};
use crate::text::syntax::HasAlias;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Aliased {
    Type(Type),
    /// Never a location.
    Attr(Attr),
    Location(Location),
}

/// What an alias starts with. Aliases of one depth are defined in the order of their stems.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stem(&'static str);

impl Stem {
    const MAP: Self = Self("#map");
    const SET: Self = Self("#set");

    pub fn of(thing: Aliased, interner: &Interner) -> Option<Self> {
        match thing {
            Aliased::Location(_) => Some(Self("#loc")),
            Aliased::Type(ty) => {
                matches!(interner.ty(ty), TypeKind::Tuple(of) if of.len() > 16).then_some(Self("!tuple"))
            }
            Aliased::Attr(attr) => match interner.attr(attr) {
                AttrKind::AffineMap { .. } => Some(Self::MAP),
                AttrKind::IntegerSet { .. } => Some(Self::SET),
                AttrKind::Distinct { referenced, .. } if referenced != Attr::UNIT => Some(Self("#distinct")),
                // It is kept as text, since older files have its type in brackets, which MLIR reads and drops.
                AttrKind::Opaque { dialect, body, .. }
                    if interner.bytes(dialect) == b"ml_program" && interner.bytes(body) == b"extern" =>
                {
                    Some(Self("#extern"))
                }
                AttrKind::Dialect { name, .. } => {
                    interner.parametric_definition(name)?.attachments.get().map(|HasAlias(stem)| Self(stem))
                }
                _ => None,
            },
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    thing: Aliased,
    stem: Option<Stem>,
    number: u32,
    /// 0 if it neither has nor holds an alias; otherwise more than that of each part.
    depth: u32,
    /// Only the locations of ops use it, so it is defined after them.
    is_deferred: bool,
}

#[derive(Clone, Default)]
pub(super) struct AliasTable {
    /// In the order in which they were met.
    entries: Vec<Entry>,
    positions: HashMap<Aliased, u32>,
    /// The positions of the entries that have an alias, in the order of their definitions.
    definitions: Vec<u32>,
    /// The greatest depth among the parts of the thing that is being collected.
    deepest_part: u32,
    is_deferring: bool,
    pub spelled: Spelled,
}

#[derive(Clone)]
pub(super) enum Aliases {
    Off,
    /// On the assumption that nothing needs one.
    Assumed,
    /// The assumption was wrong, and the text is of no use.
    Missed,
    Collecting(Box<AliasTable>),
    Known(Arc<AliasTable>),
}

impl Aliases {
    pub fn collecting(spellings: Option<Arc<Spellings>>) -> Self {
        Self::Collecting(Box::new(AliasTable { spelled: Spelled::new(spellings), ..AliasTable::default() }))
    }

    pub fn were_missed(&self) -> bool {
        matches!(self, Self::Missed)
    }

    pub fn is_collecting(&self) -> bool {
        matches!(self, Self::Collecting(_))
    }

    /// Ends the collection by numbering the aliases.
    pub fn into_known(self, interner: &Interner) -> Self {
        let Self::Collecting(mut table) = self else { return self };
        let AliasTable { entries, definitions, spelled, .. } = &mut *table;
        definitions.extend((0..).zip(&*entries).filter(|(_, entry)| entry.stem.is_some()).map(|(at, _)| at));
        definitions.sort_by_key(|&at| (entries[at as usize].depth, entries[at as usize].stem));
        let mut counts: HashMap<Stem, u32> = HashMap::new();
        let taken = spelled.aliases();
        definitions.retain(|&at| {
            let entry = &mut entries[at as usize];
            let Some(stem) = entry.stem else { return false };
            let count = counts.entry(stem).or_default();
            loop {
                entry.number = *count;
                *count += 1;
                // Unknown text may use an alias of this name, which is then defined already.
                let name = || match entry.number {
                    0 => stem.0.to_owned(),
                    number => format!("{}{number}", stem.0),
                };
                match ((!taken.is_empty()).then(|| taken.get(name().as_bytes())).flatten(), entry.thing) {
                    (None, _) if entry.is_deferred || !spelled.would_capture(name) => return true,
                    (Some(text), Aliased::Attr(attr))
                        if matches!(stem, Stem::MAP | Stem::SET) && interner.attr_text(attr).as_bytes() == *text =>
                    {
                        return false;
                    }
                    _ => {}
                }
            }
        });
        drop(taken);
        Self::Known(Arc::from(table))
    }
}

impl AttrPrinter<'_> {
    /// Prints the alias of `thing` if it has one, and otherwise calls `spell`.
    pub(super) fn alias_or(&mut self, thing: Aliased, spell: impl FnOnce(&mut Self)) {
        match &self.aliases {
            Aliases::Missed => return,
            Aliases::Collecting(_) => return self.collect(thing, spell),
            Aliases::Assumed if Stem::of(thing, self.interner).is_some() => return self.aliases = Aliases::Missed,
            Aliases::Known(table) if Stem::of(thing, self.interner).is_some() => {
                let entry = table.positions.get(&thing).map(|at| table.entries[*at as usize]);
                if let Some(entry) = entry.filter(|entry| !(entry.is_deferred && self.is_in_uncollected)) {
                    return self.alias(entry);
                }
            }
            _ => {}
        }
        if self.count_part() {
            stack::deeper(|| spell(self));
        }
    }

    /// Prints what the search for aliases passed over. It cannot use those that are defined at the end of the file.
    pub(super) fn uncollected_attribute(&mut self, attr: Attr) {
        self.is_in_uncollected = true;
        self.attribute(attr);
        self.is_in_uncollected = false;
    }

    fn alias(&mut self, entry: Entry) {
        self.text(entry.stem.map_or("", |stem| stem.0));
        if entry.number > 0 {
            self.number(entry.number);
        }
    }

    /// Records `thing`. `spell` reaches its parts, and runs at most twice: again if it turns out not to be deferred.
    fn collect(&mut self, thing: Aliased, spell: impl FnOnce(&mut Self)) {
        let Aliases::Collecting(table) = &mut self.aliases else { return };
        let count = table.entries.len();
        let at = *table.positions.entry(thing).or_insert(count as u32) as usize;
        if at == count {
            let stem = Stem::of(thing, self.interner);
            table.entries.push(Entry { thing, stem, number: 0, depth: stem.is_some().into(), is_deferred: true });
        } else if table.is_deferring || !table.entries[at].is_deferred {
            table.deepest_part = table.deepest_part.max(table.entries[at].depth);
            return;
        }
        table.entries[at].is_deferred = table.is_deferring;
        if matches!(thing, Aliased::Location(Location::Position { .. })) {
            table.deepest_part = table.deepest_part.max(1);
            return;
        }
        let deepest_sibling = std::mem::take(&mut table.deepest_part);
        stack::deeper(|| spell(self));
        let Aliases::Collecting(table) = &mut self.aliases else { return };
        if table.deepest_part > 0 {
            table.entries[at].depth = table.deepest_part + 1;
        }
        table.deepest_part = deepest_sibling.max(table.entries[at].depth);
    }

    /// Records the location of an op, whose alias may be defined at the end of the file.
    pub(super) fn collect_deferred(&mut self, location: Location) {
        let defer = |printer: &mut Self, is_deferring| {
            if let Aliases::Collecting(table) = &mut printer.aliases {
                table.is_deferring = is_deferring;
            }
        };
        defer(self, true);
        self.location(location);
        defer(self, false);
    }

    /// The lines that define the aliases: those after the op if `deferred`, else those before it.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        for position in 0.. {
            let Aliases::Known(table) = &self.aliases else { return };
            let Some(entry) = table.definitions.get(position).map(|at| table.entries[*at as usize]) else { return };
            if entry.is_deferred == deferred {
                self.restart_count();
                self.alias(entry);
                self.text(" = ");
                match entry.thing {
                    Aliased::Type(ty) => self.spell_type(ty),
                    Aliased::Attr(attr) => self.spell_attribute(attr, TypeSuffix::Always),
                    Aliased::Location(location) => self.spell_location(location),
                }
                self.text("\n");
                self.flush_if_full();
            }
        }
    }
}
