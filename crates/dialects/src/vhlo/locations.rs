//! Locations as a version has them: a range becomes its start, and metadata that it cannot hold is left out.

use mlirite_core::ir::{Attr, HashMap, Interner, Ir, Location, LocationKind, Op, stack};

use super::Version;
use super::version_check::Search;

pub(super) fn convert(ir: &mut Ir, root: Op, target: Version) {
    let interner = ir.interner().clone();
    let search = Search::new(&interner, target, true);
    let mut converter = Converter { interner: &interner, target, search, done: HashMap::new() };
    for op in ir.walk(root).collect::<Vec<_>>() {
        let location = converter.location(ir.op_location(op));
        if location != ir.op_location(op) {
            ir.set_op_location(op, location);
        }
        let blocks = ir.regions(op).iter().flat_map(|region| ir.blocks(*region));
        for argument in blocks.flat_map(|block| ir.arguments(block)).copied().collect::<Vec<_>>() {
            let location = converter.location(ir.value_location(argument));
            if location != ir.value_location(argument) {
                ir.set_argument_location(argument, location);
            }
        }
    }
}

struct Converter<'a> {
    interner: &'a Interner,
    target: Version,
    search: Search<'a>,
    done: HashMap<Attr, Location>,
}

impl Converter<'_> {
    fn location(&mut self, location: Location) -> Location {
        let Location::Interned(attr) = location else { return location };
        self.done.get(&attr).copied().unwrap_or_else(|| {
            let converted = stack::deeper(|| self.of_kind(self.interner.location(location)));
            *self.done.entry(attr).or_insert(converted)
        })
    }

    fn of_kind(&mut self, kind: LocationKind) -> Location {
        let interner = self.interner;
        match kind {
            LocationKind::Range { file, line, column, .. } if self.target < Version::WITH_LOCATION_RANGES => {
                Location::Position { file, line, column }
            }
            LocationKind::Name { name, child } => {
                interner.intern_location(LocationKind::Name { name, child: self.location(child) })
            }
            LocationKind::CallSite { callee, caller } => {
                let (callee, caller) = (self.location(callee), self.location(caller));
                interner.intern_location(LocationKind::CallSite { callee, caller })
            }
            LocationKind::Fused { locations, metadata } => {
                let converted: Vec<Location> = locations.iter().map(|it| self.location(*it)).collect();
                let kept = metadata.filter(|it| self.search.in_attr(*it).is_none());
                if (&*converted, kept) == (locations, metadata) {
                    interner.intern_location(kind)
                } else {
                    interner.fuse_locations(&converted, kept)
                }
            }
            _ => interner.intern_location(kind),
        }
    }
}
