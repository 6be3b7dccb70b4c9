//! Definitions of dialects, ops, types and attributes, as data that the other layers interpret.
//!
//! Python classes are compiled to JSON, which deserializes straight into these types.

mod attachments;
mod constraint;
mod context;
mod dialect;
mod op;

pub use attachments::Attachments;
pub use constraint::{AttrConstraint, EnumDefinition, Literal, ShapedKind, TypeConstraint};
pub use context::{Context, DialectSource};
pub use dialect::{DialectDefinition, Parameter, ParametricDefinition};
pub use op::{
    Arity, OPERAND_SEGMENT_SIZES, OpDefinition, PropertyDefinition, RESULT_SEGMENT_SIZES, RegionGroup, SuccessorGroup,
    TypeRelation, TypeTransform, ValueGroup,
};
