//! Filling in what a definition implies for a new op: defaults, segment sizes and result types.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{
    Arity, AttrConstraint, Matcher, NativeProperty, OPERAND_SEGMENT_SIZES, OpDefinition, ParametricDefinition,
    PropertyDefinition, RESULT_SEGMENT_SIZES, Side, ValueGroup,
};
use crate::ir::{
    Attr, AttrKind, Block, Error, ErrorKind, Ir, Location, Name, NameInfo, NamedAttr, NewOp, Op, Props, PropsKind,
    Region, Result, Type, Value,
};

type Slots = SmallVec<[Option<Attr>; 8]>;
/// The name that an op gets, its properties and its discardable attributes.
pub type SortedAttributes = (Name, Option<Props>, Attr);
type Types = SmallVec<[Type; 2]>;

/// A registered op in the terms of its definition. Start from [`OpParts::new`] with struct update syntax.
#[derive(Clone, Copy, Debug)]
pub struct OpParts<'a> {
    pub name: Name,
    pub location: Location,
    /// The values of each operand group. Groups left out at the end are empty.
    pub operands: &'a [&'a [Value]],
    /// `None` infers them.
    pub result_types: Option<&'a [Type]>,
    /// Defaults and `operandSegmentSizes` are filled in.
    pub properties: &'a [(&'a str, Attr)],
    /// A dictionary.
    pub attributes: Attr,
    pub successors: &'a [Block],
    /// Regions that have no op yet. Empty ones are added for the single regions that are missing.
    pub regions: &'a [Region],
}

impl OpParts<'_> {
    pub fn new(name: Name, location: Location) -> Self {
        Self {
            name,
            location,
            operands: &[],
            result_types: None,
            properties: &[],
            attributes: Attr::EMPTY_DICTIONARY,
            successors: &[],
            regions: &[],
        }
    }
}

impl Ir {
    /// Makes a registered op that is in no block. Names and counts are checked; constraints are left to the verifier.
    pub fn create_from_parts(&mut self, parts: OpParts<'_>) -> Result<Op> {
        let OpParts { name, location, attributes, successors, .. } = parts;
        let fail = |message| Error::new(ErrorKind::Argument, format!("'{}' {message}", self.name_text(name)));
        let definition = self.op_definition(name).ok_or_else(|| fail("is not a registered op".into()))?;
        let mut slots = Slots::from_elem(None, definition.properties.len());
        for &(name, value) in parts.properties {
            slots[definition.property_slot(name).ok_or_else(|| fail(format!("has no property '{name}'")))?] =
                Some(value);
        }
        let sizes = operand_sizes(definition, parts.operands).map_err(fail)?;
        if let Some(slot) = definition.segment_sizes_name(Side::Operands).and_then(|it| definition.property_slot(it)) {
            slots[slot] = Some(self.i32_array_attr(&sizes));
        }
        let props = self.props_with_defaults(definition, &slots)?;
        let operands: SmallVec<[Value; 4]> = parts.operands.iter().copied().flatten().copied().collect();
        let result_types = match parts.result_types {
            Some(types) => Types::from_slice(types),
            None => {
                let inferred = self.infer_result_types(definition, &operands, props)?;
                inferred.ok_or_else(|| fail("cannot infer its result types, so they must be given".into()))?
            }
        };
        let region_count = definition.regions.iter().filter(|group| group.arity == Arity::Single).count();
        let mut regions = SmallVec::<[Region; 2]>::from_slice(parts.regions);
        regions.extend((regions.len()..region_count).map(|_| self.create_region()));
        let (operands, result_types, regions) = (&operands[..], &result_types[..], &regions[..]);
        Ok(self.create_op(NewOp { name, location, operands, result_types, props, attributes, successors, regions }))
    }

    /// The properties of a new op, with defaults in the empty `slots`. Worth caching for each name.
    pub fn props_with_defaults(&self, definition: &OpDefinition, slots: &[Option<Attr>]) -> Result<Option<Props>> {
        let lacks_default = |(slot, property): (usize, &PropertyDefinition)| {
            property.default.is_some() && !property.optional && slots[slot].is_none()
        };
        if slots.len() == definition.properties.len() && !definition.properties.iter().enumerate().any(lacks_default) {
            return Ok(self.slot_props(slots));
        }
        let mut slots = Slots::from_slice(slots);
        slots.resize(definition.properties.len(), None);
        for (slot, property) in slots.iter_mut().zip(&definition.properties) {
            if let (None, false, Some(default)) = (*slot, property.optional, &property.default) {
                *slot = Some(default.intern(self, self.context())?);
            }
        }
        Ok(self.slot_props(&slots))
    }

    /// Sorts what generic syntax gives into properties and discardable attributes: an inherent attribute in
    /// `attributes` moves to the properties, and defaults are filled in. Errors have no position yet.
    ///
    /// An op with a property that it does not define keeps them all, under an unregistered name, so that nothing
    /// interprets it. Where that cannot be, such a property becomes a discardable attribute. An op with an unknown case
    /// of an enum is always unregistered.
    pub fn sort_attributes(&self, name: Name, props: Option<Attr>, attributes: Attr) -> Result<SortedAttributes> {
        let Some(definition) = self.op_definition(name) else {
            return Ok((name, props.map(|props| self.intern_props(PropsKind::Attribute(props))), attributes));
        };
        let Some(given) = self.as_dictionary(props.unwrap_or(Attr::EMPTY_DICTIONARY)) else {
            let message =
                format!("invalid properties for op {}: expected DictionaryAttr to set properties", definition.name);
            return Err(Error::new(ErrorKind::Parse, message));
        };
        let slot_of = |entry: &NamedAttr| {
            self.name(name).property_slot(match self.bytes(entry.name) {
                b"operand_segment_sizes" => OPERAND_SEGMENT_SIZES.as_bytes(),
                b"result_segment_sizes" => RESULT_SEGMENT_SIZES.as_bytes(),
                name => name,
            })
        };
        let entries = self.as_dictionary(attributes).unwrap_or_default();
        let mut slots = Slots::from_elem(None, definition.properties.len());
        for entry in entries.iter().chain(given) {
            if let Some(slot) = slot_of(entry) {
                slots[slot] = Some(entry.value);
            }
        }
        for NativeProperty { name, encoding } in &definition.native_properties {
            if let Some(slot) = definition.property_slot(name) {
                slots[slot] = slots[slot].and_then(|given| encoding.normalize(self, given));
            }
        }
        let unregistered =
            || self.sort_attributes(self.intern_name(&NameInfo::unregistered(&definition.name)), props, attributes);
        if self.has_unknown_case(definition, &slots) {
            return unregistered();
        }
        if given.iter().any(|entry| slot_of(entry).is_none()) {
            let (known, unknown): (Vec<_>, Vec<_>) = given.iter().partition(|entry| slot_of(entry).is_some());
            if self.must_stay_uninterpreted(definition, &slots)? {
                return unregistered();
            }
            let keep = |all, it: &NamedAttr| self.dictionary_with(all, self.bytes(it.name), Some(it.value));
            return self.sort_attributes(
                name,
                Some(self.dictionary_attr(&known)),
                unknown.iter().fold(attributes, keep),
            );
        }
        // To MLIR, a native property has nothing to do with an attribute of its name.
        let stays = |entry: &&NamedAttr| {
            let is_native = |it: &NativeProperty| it.name.as_bytes() == self.bytes(entry.name);
            slot_of(entry).is_none()
                || definition.native_properties.iter().any(is_native) && given.iter().any(|it| it.name == entry.name)
        };
        let rest: SmallVec<[NamedAttr; 8]> = entries.iter().filter(stays).copied().collect();
        let rest = if rest.len() == entries.len() { attributes } else { self.intern_attr(AttrKind::Dictionary(&rest)) };
        Ok((name, self.props_with_defaults(definition, &slots)?, rest))
    }

    /// Whether one of `slots` holds a case of an enum that we could not read, such as one of a later release.
    pub fn has_unknown_case(&self, definition: &OpDefinition, slots: &[Option<Attr>]) -> bool {
        let is_enum = |it: Arc<ParametricDefinition>| matches!(&it.parameters[..], [only] if matches!(only.constraint.bare(), AttrConstraint::Enum(_)));
        let mut filled = definition.properties.iter().zip(slots);
        filled.any(|(property, slot)| {
            slot.and_then(|it| self.unreadable_as(&property.constraint, it)).is_some_and(is_enum)
        })
    }

    /// The definition that `constraint` asks for, if `attr` or an item of it is one of those that was kept as text or bytes.
    pub fn unreadable_as(&self, constraint: &AttrConstraint, attr: Attr) -> Option<Arc<ParametricDefinition>> {
        match constraint.bare() {
            AttrConstraint::Array(item) => self.as_array(attr)?.iter().find_map(|it| self.unreadable_as(item, *it)),
            AttrConstraint::Dialect(name)
                if matches!(self.attr(attr), AttrKind::Opaque { .. } | AttrKind::Encoded(_)) =>
            {
                self.context().lookup_attribute(name).ok()?.filter(|_| constraint.admits(self, attr))
            }
            _ => None,
        }
    }

    /// For an op with a property that `definition` lacks. Other ops depend on what a symbol or a symbol table is, and the
    /// verifier must see an op whose `slots` are wrong, since the property may be misspelled.
    fn must_stay_uninterpreted(&self, definition: &OpDefinition, slots: &[Option<Attr>]) -> Result<bool> {
        let dialect = self.context().dialect_of(&definition.name)?;
        if definition.properties.is_empty() && !dialect.is_some_and(|it| it.allows_unknown_ops) {
            let name = &definition.name;
            let message = format!("invalid properties for op {name}: this operation does not support properties");
            return Err(Error::new(ErrorKind::Parse, message));
        }
        Ok(!definition.takes_unknown_properties()
            && definition.property_problem(&Matcher::new(self, &definition.attachments), slots)?.is_none())
    }
}

fn operand_sizes(definition: &OpDefinition, given: &[&[Value]]) -> Result<SmallVec<[i32; 4]>, String> {
    if given.len() > definition.operands.len() {
        return Err(format!("has {} operand groups, but {} were given", definition.operands.len(), given.len()));
    }
    let sizes = given.iter().map(|values| values.len()).chain(std::iter::repeat(0));
    let checked = |(group, size): (&ValueGroup, usize)| match group.arity {
        arity if arity.admits(size) => Ok(size as i32),
        Arity::Optional => Err(format!("takes at most one value for '{}', but got {size}", group.name)),
        _ => Err(format!("takes one value for '{}', but got {size}", group.name)),
    };
    definition.operands.iter().zip(sizes).map(checked).collect()
}
