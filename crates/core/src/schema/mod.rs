//! Definitions of dialects, ops, types and attributes, as data that the other layers interpret.
//!
//! Python classes are compiled to JSON, which deserializes straight into these types.

mod attachments;
mod build;
mod constraint;
mod context;
mod dialect;
mod groups;
mod infer;
mod limits;
mod literal;
mod matcher;
mod native;
mod op;
mod relation;
mod summary;
mod view;

pub use attachments::Attachments;
pub use build::{OpParts, SortedAttributes};
pub use constraint::{AttrConstraint, EnumDefinition, ShapedKind, TypeConstraint, mnemonic};
pub use context::{Context, DialectSource, LastDialect};
pub use dialect::{
    DialectDefinition, HasAlias, HasSelfType, Parameter, ParametricDefinition, VerifyParameters,
    VerifySpelledParameters,
};
pub use groups::{Ranges, Side, SuccessorOperands, split_evenly};
pub use infer::{DefaultResultTypes, ExplainInference, InferResultTypes};
pub use limits::{ShapeLimits, ValueLimits};
pub use literal::Literal;
pub use matcher::{Matcher, Predicates};
pub use native::{NativeEncoding, NativeProperty};
pub use op::{
    Arity, OPERAND_SEGMENT_SIZES, OnCallingThread, OpDefinition, PropertyDefinition, RESULT_SEGMENT_SIZES, RegionGroup,
    SuccessorGroup, ValueGroup,
};
pub use relation::{TypeAgreement, TypeAspect, TypeRelation, TypeTransform};
pub use view::OpView;
