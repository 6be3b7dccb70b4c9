//! A file whose tables the output keeps as a prefix, so that its bytes can be copied without being understood.

use std::sync::Arc;

use crate::bytecode::file::File;
use crate::bytecode::read::Source;
use crate::ir::{Attr, HashMap, Ir, Location, Name, Props, Str, Type};

/// The file, and its index for everything that the module has decoded from it.
pub struct Base {
    pub file: Arc<File>,
    pub strings: Vec<(usize, Str)>,
    pub attrs: Vec<(usize, Attr)>,
    pub types: Vec<(usize, Type)>,
    pub positions: HashMap<Location, u32>,
    /// The op name and the entry of properties.
    pub properties: HashMap<(Name, Option<Props>), (u32, u32)>,
}

impl Base {
    pub fn new(ir: &Ir, file: Arc<File>) -> Self {
        let source = Source::all_of(ir).find(|source| source.file.origin == file.origin);
        let (strings, attrs, types, positions, properties) = Default::default();
        let mut base = Self { file, strings, attrs, types, positions, properties };
        // A module has no source for opaque entries that were copied from another.
        let Some(source) = source else { return base };
        source.inspect(|decoded| {
            base.strings.extend(decoded.strings.iter());
            base.attrs.extend(decoded.attrs.iter());
            base.types.extend(decoded.types.iter());
            base.positions.extend(decoded.positions.iter().map(|&(index, position)| (position, index)));
            for (key, header) in decoded.headers.iter().filter(|(_, header)| header.is_from_entry) {
                let Some(found) = key.properties.map(|entry| (key.name, entry)) else { continue };
                let kept = base.properties.entry((header.name, header.props)).or_insert(found);
                *kept = found.min(*kept);
            }
        });
        base
    }

    #[inline]
    pub fn has_position(&self, position: Location) -> bool {
        self.positions.contains_key(&position)
    }
}
