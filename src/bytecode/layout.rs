//! The fields of an op's properties, in the order in which each release writes them.
//!
//! An entry of properties has no names, count or tags. Our schemas give the fields of the reference release.
//! `layouts.txt` gives what they cannot: other releases, and symbols of dialects that we lack.

use std::ops::RangeInclusive;

use super::codes::version;
use crate::schema::{NativeEncoding, OPERAND_SEGMENT_SIZES, OpDefinition, RESULT_SEGMENT_SIZES};

const TABLE: &str = include_str!("layouts.txt");

#[derive(Clone, Debug)]
pub struct Layout {
    pub fields: Vec<Field>,
    /// False if fields follow whose encoding only their dialect knows.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub enum Encoding {
    /// The index of an attribute.
    Required,
    Optional,
    SegmentSizes,
    /// A plain value in C++, which no dictionary of attributes can give.
    Native(NativeEncoding),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Box<str>,
    encoding: Encoding,
}

impl Field {
    fn attribute(name: &str, is_optional: bool) -> Self {
        let encoding = match name {
            OPERAND_SEGMENT_SIZES | RESULT_SEGMENT_SIZES => Encoding::SegmentSizes,
            _ if is_optional => Encoding::Optional,
            _ => Encoding::Required,
        };
        Self { name: name.into(), encoding }
    }

    fn parse(word: &str) -> Self {
        Self::attribute(word.trim_end_matches('?'), word.ends_with('?'))
    }

    pub fn encoding(&self, format_version: u64) -> &Encoding {
        match &self.encoding {
            Encoding::SegmentSizes if format_version < version::NATIVE_SEGMENT_SIZES => &Encoding::Required,
            encoding => encoding,
        }
    }
}

impl Layout {
    /// That of the reference release.
    pub fn of(definition: &OpDefinition) -> Self {
        let natives = &definition.native_properties;
        let attributes = definition.properties.iter().filter(|it| natives.iter().all(|native| native.name != it.name));
        let attributes = attributes.map(|it| Field::attribute(&it.name, it.optional || it.default.is_some()));
        let natives = natives
            .iter()
            .map(|it| Field { name: it.name.as_str().into(), encoding: Encoding::Native(it.encoding.clone()) });
        Self { fields: attributes.chain(natives).collect(), is_complete: true }
    }

    /// The op's layouts in the table, each with the releases that write it.
    pub fn listed(op_name: &str) -> impl Iterator<Item = (RangeInclusive<u32>, Self)> {
        let needle = format!("\n{op_name} ");
        let starts: Vec<usize> = memchr::memmem::find_iter(TABLE.as_bytes(), &needle).collect();
        starts.into_iter().filter_map(move |start| {
            let line = TABLE[start + needle.len()..].lines().next()?;
            let mut words = line.split(' ');
            let (first, last) = words.next()?.split_once('-')?;
            let fields = words.filter(|word| *word != "...").map(Field::parse).collect();
            Some((first.parse().ok()?..=last.parse().ok()?, Self { fields, is_complete: !line.ends_with("...") }))
        })
    }

    /// The fields as this version of the format orders them.
    pub fn in_order(&self, format_version: u64) -> impl Iterator<Item = &Field> {
        let comes_last = move |field: &&Field| matches!(field.encoding(format_version), Encoding::SegmentSizes);
        let last = self.fields.iter().filter(comes_last).filter(|_| self.is_complete);
        self.fields.iter().filter(move |field| !comes_last(field)).chain(last)
    }
}
