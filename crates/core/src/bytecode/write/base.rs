//! A file whose tables the output keeps as a prefix, so that its bytes can be copied without being understood.

use std::sync::Arc;

use crate::bytecode::codes::{Section, attr};
use crate::bytecode::file::{EntryCache, File};
use crate::bytecode::read::{Decoded, Source};
use crate::bytecode::references::Item;
use crate::ir::{Attr, AttrKind, HashMap, Ir, Location, Name, Props, Str, Type};

/// The file, and its index for everything that the module has decoded from it.
pub struct Base {
    pub file: Arc<File>,
    pub strings: Vec<(usize, Str)>,
    pub attrs: Vec<(usize, Attr)>,
    pub types: Vec<(usize, Type)>,
    pub positions: HashMap<Location, u32>,
    /// The entries of positions for which `positions` gives an equal entry.
    pub repeated_positions: Vec<(u32, Location)>,
    /// The op names and the entries of properties that were decoded.
    headers: Vec<Item>,
    /// The op name and the entry of properties.
    pub properties: HashMap<(Name, Option<Props>), (u32, u32)>,
}

impl Base {
    pub fn new(ir: &Ir, file: Arc<File>) -> Self {
        let source = Source::all_of(ir).find(|source| source.file.origin == file.origin);
        let (strings, attrs, types, positions, repeated_positions, headers, properties) = Default::default();
        let mut base = Self { file, strings, attrs, types, positions, repeated_positions, headers, properties };
        // A module has no source for opaque entries that were copied from another.
        let Some(source) = source else { return base };
        let is_listed = source.inspect(|decoded| {
            decoded.parts().for_each(|part| base.add(ir, part));
            decoded.positions.is_some()
        });
        // Of two entries with one meaning, the same is chosen however many threads read the file.
        base.strings.sort_by_key(|(index, _)| *index);
        base.attrs.sort_by_key(|(index, _)| *index);
        base.types.sort_by_key(|(index, _)| *index);
        if !is_listed {
            base.find_positions(ir);
        }
        base
    }

    fn add(&mut self, ir: &Ir, decoded: &Decoded) {
        self.strings.extend(decoded.strings.iter());
        self.attrs.extend(decoded.attrs.iter());
        let string_attr = |value| ir.intern_attr(AttrKind::String { value, ty: Type::NONE });
        self.attrs.extend(decoded.names.iter().map(|(index, name)| (index, string_attr(name))));
        self.types.extend(decoded.types.iter());
        self.add_positions(decoded.positions.as_deref().unwrap_or_default());
        for key in decoded.headers.keys() {
            self.headers.push(Item::OpName(key.name as usize));
            self.headers.extend(key.properties.map(|entry| Item::Properties { op_name: key.name, entry }));
        }
        for (key, header) in decoded.headers.iter().filter(|(_, header)| header.is_from_entry) {
            let Some(found) = key.properties.map(|entry| (key.name, entry)) else { continue };
            let kept = self.properties.entry((header.name, header.props)).or_insert(found);
            *kept = found.min(*kept);
        }
    }

    fn add_positions(&mut self, positions: &[(u32, Location)]) {
        self.positions.reserve(positions.len());
        for &(index, position) in positions {
            let earlier = self.positions.insert(position, index).filter(|earlier| *earlier != index);
            self.repeated_positions.extend(earlier.map(|earlier| (earlier, position)));
        }
    }

    /// A reader that is not lazy keeps no list of them, since it seldom turns out to need one.
    fn find_positions(&mut self, ir: &Ir) {
        let (file, mut cache) = (&*self.file, EntryCache::default());
        let mut position_at = |index| {
            let entry = file.attrs.find(&file.data, index, &mut cache).ok()?;
            let mut fields = file.cursor(entry.bytes, Section::EntryData);
            (entry.is_binary && file.dialects[entry.dialect].is_builtin).then_some(())?;
            let name = fields.varint().ok().filter(|code| *code == attr::POSITION).and_then(|_| fields.u32().ok())?;
            let name = self.attrs.binary_search_by_key(&(name as usize), |(index, _)| *index).ok()?;
            let (file, line, column) = (ir.as_string(self.attrs[name].1)?, fields.u32().ok()?, fields.u32().ok()?);
            Some((index as u32, Location::Position { file, line, column }))
        };
        let positions: Vec<_> = (0..file.attrs.count).filter_map(&mut position_at).collect();
        self.add_positions(&positions);
    }

    /// Everything that the module has decoded, but for repeated positions.
    pub fn decoded_items(&self) -> impl Iterator<Item = Item> {
        let strings = self.strings.iter().map(|(index, _)| Item::String(*index));
        let attrs = self.attrs.iter().map(|(index, _)| Item::Attr(*index));
        let types = self.types.iter().map(|(index, _)| Item::Type(*index));
        let positions = self.positions.values().map(|index| Item::Attr(*index as usize));
        strings.chain(attrs).chain(types).chain(positions).chain(self.headers.iter().copied())
    }

    #[inline]
    pub fn has_position(&self, position: Location) -> bool {
        self.positions.contains_key(&position)
    }
}
