//! The fields of an op's properties, in the order in which each release writes them.
//!
//! An entry of properties has no names, count or tags. Our schemas give the fields of the reference release.
//! `layouts.txt` gives those of other releases, and those of symbols and calls in dialects that we do not define.

use std::ops::RangeInclusive;

use super::codes::version;
use crate::schema::{OPERAND_SEGMENT_SIZES, OpDefinition, RESULT_SEGMENT_SIZES};

const TABLE: &str = include_str!("layouts.txt");

#[derive(Clone, Debug)]
pub struct Layout {
    pub fields: Vec<Field>,
    /// False if fields follow whose encoding only their dialect knows.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Box<str>,
    pub is_optional: bool,
}

impl Field {
    /// Whether this version of the format writes the field as numbers, after all the attributes.
    pub fn is_native_segment_sizes(&self, format_version: u64) -> bool {
        format_version >= version::NATIVE_SEGMENT_SIZES
            && matches!(&*self.name, OPERAND_SEGMENT_SIZES | RESULT_SEGMENT_SIZES)
    }
}

impl Layout {
    /// One field for each slot of the op's properties.
    pub fn of(definition: &OpDefinition) -> Self {
        let fields = definition.properties.iter().map(|property| Field {
            name: property.name.as_str().into(),
            is_optional: property.optional || property.default.is_some(),
        });
        Self { fields: fields.collect(), is_complete: true }
    }

    /// The op's layouts in the table, each with the releases that write it.
    pub fn listed(op_name: &str) -> impl Iterator<Item = (RangeInclusive<u32>, Self)> {
        TABLE.lines().filter_map(move |line| {
            let mut words = line.strip_prefix(op_name)?.strip_prefix(' ')?.split(' ');
            let (first, last) = words.next()?.split_once('-')?;
            let fields = words.filter(|word| *word != "...").map(|word| match word.strip_suffix('?') {
                Some(name) => Field { name: name.into(), is_optional: true },
                None => Field { name: word.into(), is_optional: false },
            });
            let layout = Self { fields: fields.collect(), is_complete: !line.ends_with("...") };
            Some((first.parse().ok()?..=last.parse().ok()?, layout))
        })
    }
}
