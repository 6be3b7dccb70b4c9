//! The fields of an op's properties, in the order in which each release writes them.
//!
//! An entry of properties has no names, count or tags. Our schemas give the fields of the reference release.
//! The context's source lists what they cannot: other releases, and ops of dialects that we lack.

use std::str::Split;
use std::sync::Arc;

use super::codes::{REFERENCE_RELEASE, version};
use crate::schema::{
    Context, NativeEncoding, NativeProperty, OPERAND_SEGMENT_SIZES, OpDefinition, RESULT_SEGMENT_SIZES,
};

/// The releases that the table was made from. Where it has no line for one of them, the schema's layout holds.
pub const LISTED_RELEASES: [u32; 4] = [19, 22, 23, 24];

#[derive(Clone, Debug)]
pub struct Layout {
    pub fields: Vec<Field>,
    /// False if fields follow whose encoding only their dialect knows.
    pub is_complete: bool,
}

/// An op's layouts in the table, each with the release that writes it.
pub type ListedLayouts = Arc<[(u32, Layout)]>;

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
    /// That of the property of this name, if the op's definition has one.
    pub slot: Option<usize>,
    encoding: Encoding,
}

impl Field {
    fn attribute(name: &str, is_optional: bool, definition: Option<&OpDefinition>) -> Self {
        let encoding = match name {
            OPERAND_SEGMENT_SIZES | RESULT_SEGMENT_SIZES => Encoding::SegmentSizes,
            _ if is_optional => Encoding::Optional,
            _ => Encoding::Required,
        };
        Self { name: name.into(), slot: definition.and_then(|it| it.property_slot(name)), encoding }
    }

    fn native(NativeProperty { name, encoding }: &NativeProperty, definition: &OpDefinition) -> Self {
        Self {
            name: name.as_str().into(),
            slot: definition.property_slot(name),
            encoding: Encoding::Native(encoding.clone()),
        }
    }

    /// `None` for a native property whose encoding the definition does not give.
    fn parse(word: &str, definition: Option<&OpDefinition>) -> Option<Self> {
        match word.strip_suffix('!') {
            Some(name) => {
                Some(Self::native(definition?.native_properties.iter().find(|it| it.name == name)?, definition?))
            }
            None => Some(Self::attribute(word.trim_end_matches('?'), word.ends_with('?'), definition)),
        }
    }

    #[inline]
    pub fn encoding(&self, format_version: u64) -> &Encoding {
        match &self.encoding {
            Encoding::SegmentSizes if format_version < version::NATIVE_SEGMENT_SIZES => &Encoding::Required,
            encoding => encoding,
        }
    }
}

/// The properties that releases after the reference one gave the op.
pub fn later_properties(context: &Context, definition: &OpDefinition) -> Vec<&'static str> {
    let later = listed_lines(context, &definition.name).filter(|(release, _)| *release > REFERENCE_RELEASE);
    let names = later.flat_map(|(_, words)| words).map(|word| word.trim_end_matches(['?', '!']));
    names.filter(|name| definition.property_slot(name).is_none()).collect()
}

/// The release and the fields on each line of the table for an op.
fn listed_lines(context: &Context, op_name: &str) -> impl Iterator<Item = (u32, Split<'static, char>)> + use<> {
    context.layouts(op_name).into_iter().filter_map(|line| {
        let mut words = line.split(' ');
        Some((words.next()?.parse().ok()?, words))
    })
}

impl Layout {
    /// That of the reference release.
    pub fn of(definition: &OpDefinition) -> &Self {
        definition.attachments.get_or_attach(|| {
            let natives = &definition.native_properties;
            let attributes =
                definition.properties.iter().filter(|it| natives.iter().all(|native| native.name != it.name));
            let attributes =
                attributes.map(|it| Field::attribute(&it.name, it.optional || it.default.is_some(), Some(definition)));
            Self {
                fields: attributes.chain(natives.iter().map(|it| Field::native(it, definition))).collect(),
                is_complete: true,
            }
        })
    }

    /// That of `release`, if the table gives it another than the reference release has.
    pub fn of_other_release(context: &Context, definition: &OpDefinition, release: u32) -> Option<Self> {
        let listed = Self::listed(context, &definition.name, Some(definition));
        listed.iter().find(|(writer, _)| *writer == release).map(|(_, layout)| layout.clone())
    }

    pub fn listed(context: &Context, op_name: &str, definition: Option<&OpDefinition>) -> ListedLayouts {
        let layout = |(release, words): (u32, Split<'_, char>)| {
            let fields: Vec<Field> = words.clone().map_while(|word| Field::parse(word, definition)).collect();
            (release, Self { is_complete: fields.len() == words.count(), fields })
        };
        let read = || listed_lines(context, op_name).map(layout).collect::<ListedLayouts>();
        definition.map_or_else(read, |definition| definition.attachments.get_or_attach(read).clone())
    }

    /// The fields as this version of the format orders them.
    pub fn in_order(&self, format_version: u64) -> impl Iterator<Item = &Field> {
        let comes_last = move |field: &&Field| matches!(field.encoding(format_version), Encoding::SegmentSizes);
        let last = self.fields.iter().filter(comes_last).filter(|_| self.is_complete);
        self.fields.iter().filter(move |field| !comes_last(field)).chain(last)
    }
}
