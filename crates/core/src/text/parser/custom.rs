//! Ops in custom form: the state that their syntax fills in, and how it becomes an op.

use std::mem::replace;

use smallvec::SmallVec;

use super::memo::MEMO_SLOTS;
use super::operation::Enclosing;
use super::templates::Repeats;
use super::{Operand, Parser, Position};
use crate::ir::{Attr, Block, Id, Location, Name, NamedAttr, Props, Region, Result, Type, Value};
use crate::schema::{OPERAND_SEGMENT_SIZES, OpDefinition};

/// The op that is being read. States are reused, so filling one in allocates nothing.
pub struct OpState {
    pub name: Name,
    /// Where the name stands.
    pub position: Position,
    /// The same place, as a location.
    pub location: Location,
    pub operands: Vec<Value>,
    pub result_types: Vec<Type>,
    /// A slot for each property of the definition. Those that stay empty get their defaults.
    pub properties: Vec<Option<Attr>>,
    /// One that has the name of a property is moved to its slot afterwards.
    pub attributes: Vec<NamedAttr>,
    pub regions: Vec<Region>,
    pub successors: Vec<Block>,
    /// Each with the number of results that it covers.
    pub(super) result_names: Vec<(Operand, u32)>,
    /// Of its syntax, if it is in custom form.
    pub(super) repeats: Option<Repeats>,
}

/// A state that waits for the name and the place of an op.
impl Default for OpState {
    fn default() -> Self {
        Self {
            name: Name::from_index(1),
            position: Position(0),
            location: Location::UNKNOWN,
            operands: Vec::new(),
            result_types: Vec::new(),
            properties: Vec::new(),
            attributes: Vec::new(),
            regions: Vec::new(),
            successors: Vec::new(),
            result_names: Vec::new(),
            repeats: None,
        }
    }
}

impl OpState {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.operands.clear();
        self.result_types.clear();
        self.properties.clear();
        self.attributes.clear();
        self.regions.clear();
        self.successors.clear();
        self.result_names.clear();
    }

    /// How many results the text names before the `=`.
    pub fn named_result_count(&self) -> usize {
        self.result_names.iter().map(|(_, count)| *count as usize).sum()
    }
}

impl Parser<'_> {
    /// Fills in `state`, and returns the op's properties and discardable attributes.
    #[inline(always)]
    pub(super) fn custom_op(&mut self, state: &mut OpState) -> Result<(Option<Props>, Attr)> {
        let op = self.custom_op_name()?;
        let definition = op.definition;
        (state.name, state.repeats) = (op.name, op.repeats);
        state.properties.resize(definition.properties.len(), None);
        let inner = Enclosing {
            custom_op: Some(&definition.name),
            default_dialect: definition.default_dialect.as_deref().unwrap_or_default(),
            traits: definition.traits,
        };
        let outer = replace(&mut self.enclosing, inner);
        let outcome = op.syntax.parse(self, state);
        self.enclosing = outer;
        outcome?;
        let attributes =
            if state.attributes.is_empty() { Attr::EMPTY_DICTIONARY } else { self.discardable_attributes(state)? };
        if state.properties.iter().all(Option::is_none) {
            return Ok((op.default_props, attributes));
        }
        let props = self.slot_props(op.name, definition, &state.properties);
        Ok((props.map_err(|error| self.locate(state.position, error))?, attributes))
    }

    /// Moves the inherent attributes of `state` to their slots, and returns the dictionary of the others.
    fn discardable_attributes(&self, state: &mut OpState) -> Result<Attr> {
        let info = self.interner.name(state.name);
        let mut repeated = None;
        // To MLIR, an attribute with the name of a native property is just an attribute.
        let definition = self.interner.op_definition(state.name).filter(|it| !it.native_properties.is_empty());
        let is_spelled_native = |name: &[u8]| {
            let has_it = |it: &OpDefinition| it.native_properties.iter().any(|it| it.name.as_bytes() == name);
            let format = definition.filter(|it| has_it(it)).and_then(|it| it.syntax.as_deref());
            let is_name = |rest: &str| {
                rest.bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b'_').eq(name.iter().copied())
            };
            format.is_some_and(|format| format.split('$').skip(1).any(is_name))
        };
        state.attributes.retain(|entry| {
            let name = self.interner.bytes(entry.name);
            let slot = info.property_slot(name).filter(|_| !is_spelled_native(name));
            if slot.is_some_and(|slot| state.properties[slot].replace(entry.value).is_some()) {
                repeated = Some(entry.name);
            }
            slot.is_none()
        });
        state.attributes.sort_by_key(|entry| self.interner.bytes(entry.name));
        let twice = state.attributes.windows(2).find(|pair| pair[0].name == pair[1].name).map(|pair| pair[0].name);
        if let Some(name) = repeated.or(twice).map(|name| self.interner.lossy(name)) {
            let message = format!("attribute '{name}' occurs more than once in the attribute list");
            return Err(self.plain_error(state.position, message));
        }
        Ok(self.interner.dictionary_attr(&state.attributes))
    }

    /// The properties of an op called `name`, with defaults in the empty `slots`.
    pub(super) fn slot_props(
        &mut self,
        name: Name,
        definition: &OpDefinition,
        slots: &[Option<Attr>],
    ) -> Result<Option<Props>> {
        let intern = || self.ir.props_with_defaults(definition, slots);
        if slots.len() > MEMO_SLOTS || matches!(slots, [Some(_)]) {
            return intern();
        }
        self.memos.slot_props.get_or_try((name, std::array::from_fn(|slot| slots.get(slot).copied().flatten())), intern)
    }

    /// Fills the slot of the property called `name`. Panics if the op's definition has none.
    pub fn set_property(&self, state: &mut OpState, name: &str, value: Attr) {
        let slot = self.interner.name(state.name).property_slot(name).expect("a property that the op defines");
        state.properties[slot] = Some(value);
    }

    /// The name of the op whose custom syntax is being read.
    pub fn custom_op_in_progress(&self) -> Option<&str> {
        self.enclosing.custom_op
    }

    /// Records how many operands each group has.
    pub fn set_segment_sizes(&self, state: &mut OpState, sizes: &[usize]) {
        let sizes: SmallVec<[i32; 8]> = sizes.iter().map(|size| *size as i32).collect();
        self.set_property(state, OPERAND_SEGMENT_SIZES, self.interner.i32_array_attr(&sizes));
    }

    /// What the text has given for the property `name`, in its own syntax or in an attribute dictionary.
    pub fn given_property(&self, state: &OpState, name: &str) -> Option<Attr> {
        let in_slot = self.interner.name(state.name).property_slot(name).and_then(|slot| state.properties[slot]);
        let is_named = |entry: &&NamedAttr| self.interner.bytes(entry.name) == name.as_bytes();
        in_slot.or_else(|| state.attributes.iter().find(is_named).map(|entry| entry.value))
    }

    /// `{name = value, ...}`, if it comes next.
    #[inline]
    pub fn optional_attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at("{") { self.attr_dict(state) } else { Ok(()) }
    }

    /// `attributes {name = value, ...}`, if it comes next.
    #[inline]
    pub fn optional_attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result<()> {
        if self.eat_keyword("attributes") { self.attr_dict(state) } else { Ok(()) }
    }

    /// `{name = value, ...}`, or an alias of it.
    pub fn attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        let (position, attr) = (self.position(), if self.at("#") { self.attribute()? } else { self.dictionary()? });
        let entries = self.interner.as_dictionary(attr);
        state.attributes.extend_from_slice(entries.ok_or_else(|| self.error(position, "expected a dictionary"))?);
        Ok(())
    }
}
