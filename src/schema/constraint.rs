//! What a type or an attribute must be like to stand in some place.

use serde::Deserialize;

use super::Context;
use crate::ir::{Attr, Interner, Result, Signedness, Type};
use crate::number::FloatFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShapedKind {
    Vector,
    RankedTensor,
    UnrankedTensor,
    RankedMemref,
    UnrankedMemref,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeConstraint {
    Any,
    Integer {
        width: Option<u32>,
        signedness: Option<Signedness>,
    },
    Index,
    Float(Option<FloatFormat>),
    Function,
    Shaped {
        kinds: Vec<ShapedKind>,
        element: Box<TypeConstraint>,
    },
    AnyOf(Vec<TypeConstraint>),
    AllOf(Vec<TypeConstraint>),
    /// Gives `inner` the words that an error uses for it.
    Described {
        summary: String,
        inner: Box<TypeConstraint>,
    },
}

impl TypeConstraint {
    /// The only type that fits, if there is just one. Custom syntax may leave such a type out.
    pub fn exact(&self, _interner: &Interner) -> Option<Type> {
        match self {
            Self::Integer { width: Some(width), signedness: Some(sign) } => Some(Type::integer(*width, *sign)),
            Self::Index => Some(Type::INDEX),
            Self::Float(format) => format.map(Type::float),
            Self::Described { inner, .. } => inner.exact(_interner),
            _ => None,
        }
    }
}

/// Named values of a signless integer attribute.
#[derive(Clone, Debug, Deserialize)]
pub struct EnumDefinition {
    pub name: String,
    pub width: u32,
    /// Each keyword with its value. Of flags, one may be 0 and some may stand for several bits.
    pub cases: Vec<(String, u64)>,
    /// What is printed between two flags; `None` unless the cases are flags.
    pub separator: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttrConstraint {
    Any,
    Unit,
    Integer(TypeConstraint),
    Float(TypeConstraint),
    String,
    Type(TypeConstraint),
    Array(Box<AttrConstraint>),
    Dictionary,
    SymbolRef {
        flat: bool,
    },
    DenseArray(TypeConstraint),
    /// Dense elements of this element type.
    Dense(TypeConstraint),
    /// Any attribute that has a type.
    Typed,
    /// An integer attribute, which custom syntax spells as keywords.
    Enum(EnumDefinition),
    /// An attribute of the dialect definition with this full name.
    Dialect(String),
    AnyOf(Vec<AttrConstraint>),
    AllOf(Vec<AttrConstraint>),
    /// Gives `inner` the words that an error uses for it.
    Described {
        summary: String,
        inner: Box<AttrConstraint>,
    },
}

impl AttrConstraint {
    /// The constraint without its descriptions.
    pub fn bare(&self) -> &Self {
        match self {
            Self::Described { inner, .. } => inner.bare(),
            bare => bare,
        }
    }
}

/// An attribute that belongs to no module, such as a default.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Literal {
    Unit,
    Integer { width: u32, value: i64 },
    String(String),
    Array(Vec<Literal>),
    Dialect { name: String, parameters: Vec<Option<Literal>> },
}

impl Literal {
    pub fn intern(&self, _interner: &Interner, _context: &Context) -> Result<Attr> {
        todo!()
    }
}
