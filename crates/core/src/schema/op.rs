//! The definition of an op, and what follows from it for any op of that name.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    Attachments, AttrConstraint, Literal, Matcher, NativeProperty, TypeAgreement, TypeConstraint, TypeRelation,
};
use crate::ir::{Attr, Interner, Ir, Name, NameInfo, Op, Result, Traits};

pub const OPERAND_SEGMENT_SIZES: &str = "operandSegmentSizes";
pub const RESULT_SEGMENT_SIZES: &str = "resultSegmentSizes";

#[derive(Debug, Deserialize)]
pub struct OpDefinition {
    /// With the dialect's prefix.
    pub name: String,
    #[serde(default)]
    pub operands: Vec<ValueGroup>,
    #[serde(default)]
    pub results: Vec<ValueGroup>,
    #[serde(default)]
    pub regions: Vec<RegionGroup>,
    #[serde(default)]
    pub successors: Vec<SuccessorGroup>,
    /// Sorted bytewise by name, segment sizes included. A position here is a slot of the op's `Props`.
    #[serde(default)]
    pub properties: Vec<PropertyDefinition>,
    /// Those of `properties` that bytecode holds as plain values, in the order in which it does.
    #[serde(default)]
    pub native_properties: Vec<NativeProperty>,
    #[serde(default)]
    pub traits: Traits,
    #[serde(default)]
    pub type_relations: Vec<TypeRelation>,
    #[serde(default)]
    pub type_agreements: Vec<TypeAgreement>,
    /// Whether type variables or an attachment give the result types, so that a format may leave them out.
    #[serde(default)]
    pub infers_results: bool,
    /// The declarative assembly format. Irregular syntax is an attachment instead.
    pub syntax: Option<String>,
    /// The dialect whose prefix ops directly inside this one may leave out.
    pub default_dialect: Option<String>,
    /// The terminator that custom syntax may leave out of the op's blocks.
    pub implicit_terminator: Option<String>,
    /// The ops that this one may lie directly in; any if empty.
    #[serde(default)]
    pub parents: Vec<String>,
    #[serde(skip)]
    pub attachments: Attachments,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arity {
    #[default]
    Single,
    Optional,
    Variadic,
}

/// A named run of operands or results.
#[derive(Debug, Deserialize)]
pub struct ValueGroup {
    pub name: String,
    #[serde(default)]
    pub arity: Arity,
    #[serde(default)]
    pub constraint: TypeConstraint,
    /// The position of `constraint` among those that a snapshot lists once for its dialect.
    pub(crate) shared: Option<usize>,
    /// For a variadic of variadics: the `array<i32>` property that gives the inner lengths.
    pub inner_sizes: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct RegionGroup {
    pub name: String,
    #[serde(default)]
    pub arity: Arity,
    #[serde(default)]
    pub min_blocks: usize,
    pub max_blocks: Option<usize>,
}

#[derive(Debug, Deserialize)]
pub struct SuccessorGroup {
    pub name: String,
    #[serde(default)]
    pub arity: Arity,
    /// The operand group that is passed to the block.
    pub operands: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct PropertyDefinition {
    pub name: String,
    pub constraint: AttrConstraint,
    /// May be absent. A unit attribute always is.
    #[serde(default)]
    pub optional: bool,
    /// Stored in a new op that lacks the property, unless that is `optional` too; custom syntax leaves it out.
    pub default: Option<Literal>,
}

impl OpDefinition {
    /// Whether a property of another release waits among the op's attributes, since other ops depend on its being
    /// registered. No pass looks into a function with a convention of its own, so that one can do without.
    pub fn takes_unknown_properties(&self) -> bool {
        self.traits.intersects(Traits::SYMBOL | Traits::SYMBOL_TABLE)
            && !self.traits.contains(Traits::CUSTOM_CALLING_CONVENTION)
    }

    pub fn property_slot(&self, name: &str) -> Option<usize> {
        self.properties.iter().position(|property| property.name == name)
    }

    /// What is wrong with the properties in `slots`, as the words that follow the op's name.
    pub fn property_problem(&self, matcher: &Matcher<'_>, slots: &[Option<Attr>]) -> Result<Option<String>> {
        for (slot, PropertyDefinition { name, optional, default, .. }) in self.properties.iter().enumerate() {
            if !(slots.get(slot).is_some_and(Option::is_some) || *optional || default.is_some()) {
                return Ok(Some(format!("requires attribute '{name}'")));
            }
        }
        self.property_misfit(matcher, slots)
    }

    /// Like [`OpDefinition::property_problem`], but any property may be absent.
    pub fn property_misfit(&self, matcher: &Matcher<'_>, slots: &[Option<Attr>]) -> Result<Option<String>> {
        for (PropertyDefinition { name, constraint, .. }, value) in self.properties.iter().zip(slots) {
            if !matcher.run(|| value.is_none_or(|value| constraint.fits(matcher, value)))? {
                return Ok(Some(format!("attribute '{name}' failed to satisfy constraint: {constraint}")));
            }
        }
        Ok(None)
    }
}

/// An attachment of an op whose hooks work only on the thread that called the crate.
pub struct OnCallingThread;

impl Interner {
    /// Whether some op name met so far has [`OnCallingThread`].
    pub fn needs_calling_thread(&self) -> bool {
        let mut definitions = self.names().filter_map(|(name, _)| self.op_definition(name));
        definitions.any(|definition| definition.attachments.get::<OnCallingThread>().is_some())
    }

    pub fn registered_name(&self, definition: &Arc<OpDefinition>) -> Name {
        /// What each module's description of the name shares.
        struct Spellings(Arc<str>, Arc<[Box<str>]>);
        self.intern_name_with(&definition.name, Some(Arc::as_ptr(definition).cast()), || {
            let Spellings(text, property_names) = definition.attachments.get_or_attach(|| {
                let property_names = definition.properties.iter().map(|property| property.name.as_str().into());
                Spellings(definition.name.as_str().into(), property_names.collect())
            });
            let (text, property_names) = (text.clone(), property_names.clone());
            NameInfo { text, traits: definition.traits, property_names, definition: Some(definition.clone()) }
        })
    }

    #[inline]
    pub fn op_definition(&self, name: Name) -> Option<&OpDefinition> {
        self.name(name).definition.as_deref()?.downcast_ref()
    }
}

impl Ir {
    #[inline]
    pub fn definition_of(&self, op: Op) -> Option<&OpDefinition> {
        self.op_definition(self.op_name(op))
    }
}
