//! Definitions of dialects, ops, types and attributes, as data that the other layers interpret.
//!
//! Python classes are compiled to JSON, which deserializes straight into these types.

mod attachments;
mod build;
mod constraint;
mod context;
mod dialect;
mod groups;
mod literal;
mod op;
mod summary;

pub use attachments::Attachments;
pub use build::OpParts;
pub use constraint::{AttrConstraint, EnumDefinition, ShapedKind, TypeConstraint};
pub use context::{Context, DialectSource};
pub use dialect::{DialectDefinition, Parameter, ParametricDefinition};
pub use groups::{Ranges, Side, split_evenly};
pub use literal::Literal;
pub use op::{
    Arity, OPERAND_SEGMENT_SIZES, OpDefinition, PropertyDefinition, RESULT_SEGMENT_SIZES, RegionGroup, SuccessorGroup,
    TypeRelation, TypeTransform, ValueGroup,
};
