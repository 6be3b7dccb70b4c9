//! The fields of an op's properties, in the order in which each release writes them.
//!
//! An entry of properties has no names, count or tags. Our schemas give the fields of the reference release.
//! `layouts.txt` gives what they cannot: other releases, native properties, and symbols of dialects that we lack.

use std::ops::RangeInclusive;

use super::codes::{REFERENCE_RELEASE, version};
use crate::schema::{OPERAND_SEGMENT_SIZES, OpDefinition, RESULT_SEGMENT_SIZES};

const TABLE: &str = include_str!("layouts.txt");

#[derive(Clone, Debug)]
pub struct Layout {
    pub fields: Vec<Field>,
    /// False if fields follow whose encoding only their dialect knows.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// The index of an attribute.
    Required,
    Optional,
    SegmentSizes,
    /// A native property, which generic syntax shows as a signless integer.
    Number {
        width: u32,
    },
    OptionalNumber,
    /// A native property that is present or not.
    Flag,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Box<str>,
    encoding: Encoding,
}

impl Field {
    fn new(name: &str, encoding: Encoding) -> Self {
        let is_sizes = matches!(name, OPERAND_SEGMENT_SIZES | RESULT_SEGMENT_SIZES);
        Self { name: name.into(), encoding: if is_sizes { Encoding::SegmentSizes } else { encoding } }
    }

    fn parse(word: &str) -> Self {
        let (name, suffix) = word.split_at(word.find(['?', ':']).unwrap_or(word.len()));
        let encoding = match suffix {
            "" => Encoding::Required,
            "?" => Encoding::Optional,
            ":flag" => Encoding::Flag,
            ":i64?" => Encoding::OptionalNumber,
            _ => Encoding::Number { width: suffix[":i".len()..].parse().expect("a width in layouts.txt") },
        };
        Self::new(name, encoding)
    }

    pub fn encoding(&self, format_version: u64) -> Encoding {
        match self.encoding {
            Encoding::SegmentSizes if format_version < version::NATIVE_SEGMENT_SIZES => Encoding::Required,
            encoding => encoding,
        }
    }
}

impl Layout {
    /// That of the reference release.
    pub fn of(definition: &OpDefinition) -> Self {
        let listed = Self::listed(&definition.name).find(|(releases, _)| releases.contains(&REFERENCE_RELEASE));
        listed.map(|(_, layout)| layout).filter(|layout| layout.is_complete).unwrap_or_else(|| {
            let fields = definition.properties.iter().map(|property| {
                let is_optional = property.optional || property.default.is_some();
                Field::new(&property.name, if is_optional { Encoding::Optional } else { Encoding::Required })
            });
            Self { fields: fields.collect(), is_complete: true }
        })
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
        let comes_last = move |field: &&Field| field.encoding(format_version) == Encoding::SegmentSizes;
        let last = self.fields.iter().filter(comes_last).filter(|_| self.is_complete);
        self.fields.iter().filter(move |field| !comes_last(field)).chain(last)
    }

    /// Whether MLIR keeps the property as something other than an attribute, so that no dictionary can give it.
    pub fn is_native(&self, name: &str) -> bool {
        let is_native =
            |encoding| !matches!(encoding, Encoding::Required | Encoding::Optional | Encoding::SegmentSizes);
        self.fields.iter().any(|field| &*field.name == name && is_native(field.encoding))
    }
}
