//! What a type or an attribute must be like to stand in some place.

use std::sync::Arc;

use mlirite_numeric::FloatFormat;
use serde::Deserialize;

use super::{Context, Literal, Matcher, ShapeLimits, ValueLimits};
use crate::ir::{Attr, AttrKind, Interner, Ir, Signedness, Str, Type, TypeKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShapedKind {
    Vector,
    RankedTensor,
    UnrankedTensor,
    RankedMemref,
    UnrankedMemref,
}

impl ShapedKind {
    fn of(kind: TypeKind<'_>) -> Option<Self> {
        Some(match kind {
            TypeKind::Vector { .. } => Self::Vector,
            TypeKind::Tensor { .. } => Self::RankedTensor,
            TypeKind::UnrankedTensor { .. } => Self::UnrankedTensor,
            TypeKind::MemRef { .. } => Self::RankedMemref,
            TypeKind::UnrankedMemRef { .. } => Self::UnrankedMemref,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeConstraint {
    #[default]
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
    /// The vector, ranked tensor or memref with just these dimensions, none scalable, and no layout or encoding.
    PlainShaped {
        kind: ShapedKind,
        shape: Vec<i64>,
        element: Box<TypeConstraint>,
    },
    /// Any ranked type with such a shape.
    Shape(Box<ShapeLimits>),
    None,
    Complex(Box<TypeConstraint>),
    /// A tuple of these elements, or of any.
    Tuple(Option<Vec<TypeConstraint>>),
    /// A type of the dialect definition with this full name. Without `parameters`, they may be anything.
    Dialect {
        name: String,
        parameters: Option<Vec<AttrConstraint>>,
    },
    /// Any type that is not builtin.
    Other,
    AnyOf(Vec<TypeConstraint>),
    AllOf(Vec<TypeConstraint>),
    Not(Box<TypeConstraint>),
    /// Whatever fits `inner` the first time; after that, only the same.
    Variable {
        id: u32,
        name: String,
        inner: Box<TypeConstraint>,
    },
    /// The position of one of the definition's [`Predicates`](super::Predicates).
    Predicate(usize),
    /// Gives `inner` the words that an error uses for it.
    Described {
        summary: Arc<str>,
        inner: Arc<TypeConstraint>,
    },
}

impl TypeConstraint {
    /// Whether `ty` fits when taken alone, as far as that can be told without running a predicate.
    pub fn admits(&self, interner: &Interner, ty: Type) -> bool {
        self.fits(&Matcher::without_predicates(interner), ty)
    }

    #[inline]
    pub fn fits(&self, matcher: &Matcher<'_>, ty: Type) -> bool {
        let mut bare = self;
        while let Self::Described { inner, .. } = bare {
            bare = inner;
        }
        matches!(bare, Self::Any) || bare.fits_kind(matcher, ty)
    }

    fn fits_kind(&self, matcher: &Matcher<'_>, ty: Type) -> bool {
        let interner = &**matcher;
        match (self, interner.ty(ty)) {
            (Self::Index, TypeKind::Index)
            | (Self::None, TypeKind::None)
            | (Self::Function, TypeKind::Function { .. }) => true,
            (Self::Integer { width, signedness }, TypeKind::Integer { width: bits, signedness: sign }) => {
                width.is_none_or(|width| width == bits) && signedness.is_none_or(|signedness| signedness == sign)
            }
            (Self::Float(wanted), TypeKind::Float(format)) => wanted.is_none_or(|wanted| wanted == format),
            (Self::Shaped { kinds, element }, kind) => {
                ShapedKind::of(kind).is_some_and(|kind| kinds.contains(&kind))
                    && kind.element().is_some_and(|ty| element.fits(matcher, ty))
            }
            (Self::PlainShaped { kind, shape, element }, actual) => actual
                .element()
                .is_some_and(|it| element.fits(matcher, it) && plain_shaped(interner, *kind, shape, it) == Some(ty)),
            (Self::Shape(limits), _) => limits.admits(interner, ty),
            (Self::Complex(part), TypeKind::Complex(ty)) => part.fits(matcher, ty),
            (Self::Tuple(wanted), TypeKind::Tuple(types)) => wanted.as_ref().is_none_or(|wanted| {
                wanted.len() == types.len() && wanted.iter().zip(types).all(|(it, ty)| it.fits(matcher, *ty))
            }),
            (Self::Dialect { name, parameters: wanted }, TypeKind::Dialect { name: actual, parameters }) => {
                interner.name_text(actual) == name && wanted.as_ref().is_none_or(|it| all_fit(matcher, it, parameters))
            }
            (Self::Dialect { name, parameters: None }, TypeKind::Opaque { dialect, body, .. }) => {
                is_text_of(interner, name, dialect, body)
            }
            (Self::Dialect { name, .. }, TypeKind::Encoded(entry)) => {
                in_dialect(interner, name, entry.dialect).is_some()
            }
            (Self::Other, TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_)) => true,
            (Self::AnyOf(choices), _) => choices.iter().any(|choice| matcher.attempt(|| choice.fits(matcher, ty))),
            (Self::Not(inner), _) => matcher.refutes(|| inner.fits(matcher, ty)),
            (Self::Variable { id, inner, .. }, _) => {
                matcher.bind(*id, interner.type_attr(ty), || inner.fits(matcher, ty))
            }
            (Self::Predicate(position), _) => matcher.test(*position, interner.type_attr(ty)),
            (Self::AllOf(parts), _) => parts.iter().all(|part| part.fits(matcher, ty)),
            _ => false,
        }
    }

    /// The only type that fits, if there is just one. Custom syntax may leave such a type out.
    pub fn exact(&self, ir: &Ir) -> Option<Type> {
        self.exact_in(ir, ir.context())
    }

    pub(super) fn exact_in(&self, interner: &Interner, context: &Context) -> Option<Type> {
        self.settled(&Matcher::without_predicates(interner), context)
    }

    /// The only type that fits, given the variables that `matcher` has bound.
    pub(super) fn settled(&self, matcher: &Matcher<'_>, context: &Context) -> Option<Type> {
        let (interner, exact) = (&**matcher, |constraint: &Self| constraint.settled(matcher, context));
        match self {
            Self::Integer { width: Some(width @ ..=Type::MAX_INTEGER_WIDTH), signedness: Some(sign) } => {
                Some(Type::integer(*width, *sign))
            }
            Self::Index => Some(Type::INDEX),
            Self::Float(format) => format.map(Type::float),
            Self::None => Some(Type::NONE),
            Self::PlainShaped { kind, shape, element } => plain_shaped(interner, *kind, shape, exact(element)?),
            Self::Complex(part) => Some(interner.intern_type(TypeKind::Complex(exact(part)?))),
            Self::Tuple(Some(elements)) => {
                let elements: Vec<Type> = elements.iter().map(exact).collect::<Option<_>>()?;
                Some(interner.intern_type(TypeKind::Tuple(&elements)))
            }
            Self::Dialect { name, parameters: Some(parameters) } => {
                let name = interner.parametric_name(&context.lookup_type(name).ok()??);
                let parameters: Vec<_> =
                    parameters.iter().map(|it| it.settled_slot(matcher, context)).collect::<Option<_>>()?;
                Some(interner.intern_type(TypeKind::Dialect { name, parameters: &parameters }))
            }
            Self::Variable { id, inner, .. } => {
                matcher.bound(*id).map_or_else(|| exact(inner), |it| interner.as_type(it))
            }
            Self::AllOf(parts) => parts.iter().find_map(exact),
            Self::Described { inner, .. } => exact(inner),
            _ => None,
        }
    }
}

fn plain_shaped(interner: &Interner, kind: ShapedKind, shape: &[i64], element: Type) -> Option<Type> {
    let scalable = vec![false; shape.len()];
    Some(interner.intern_type(match kind {
        ShapedKind::Vector => TypeKind::Vector { shape, scalable: &scalable, element },
        ShapedKind::RankedTensor => TypeKind::Tensor { shape, element, encoding: None },
        ShapedKind::RankedMemref => TypeKind::MemRef { shape, element, layout: None, memory_space: None },
        ShapedKind::UnrankedTensor | ShapedKind::UnrankedMemref => return None,
    }))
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

impl EnumDefinition {
    /// Whether `value` is a case or, of flags, a union of cases.
    pub fn admits(&self, value: u64) -> bool {
        match self.separator {
            Some(_) => value & !self.cases.iter().fold(0, |all, (_, bits)| all | bits) == 0,
            None => self.cases.iter().any(|(_, case)| *case == value),
        }
    }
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
    /// The same, with parameters that fit these.
    Parametric {
        name: String,
        parameters: Vec<AttrConstraint>,
    },
    /// An attribute of an unknown dialect, which might implement any interface.
    Opaque,
    AffineMap,
    IntegerSet,
    Location,
    Limits(Box<ValueLimits>),
    /// Just this attribute; or none, for an optional parameter.
    Is(Option<Box<Literal>>),
    AnyOf(Vec<AttrConstraint>),
    AllOf(Vec<AttrConstraint>),
    Not(Box<AttrConstraint>),
    /// Whatever fits `inner` the first time; after that, only the same.
    Variable {
        id: u32,
        name: String,
        inner: Box<AttrConstraint>,
    },
    /// The position of one of the definition's [`Predicates`](super::Predicates).
    Predicate(usize),
    /// Gives `inner` the words that an error uses for it.
    Described {
        summary: String,
        inner: Box<AttrConstraint>,
    },
}

impl AttrConstraint {
    /// The constraint without its descriptions, variables, and added predicates and limits.
    pub fn bare(&self) -> &Self {
        match self {
            Self::Described { inner, .. } | Self::Variable { inner, .. } => inner.bare(),
            Self::AllOf(parts) if matches!(&parts[..], [_, last] if matches!(last.bare(), Self::Predicate(_) | Self::Limits(_))) => {
                parts[0].bare()
            }
            bare => bare,
        }
    }

    /// Whether `attr` fits when taken alone, as far as that can be told without running a predicate.
    pub fn admits(&self, interner: &Interner, attr: Attr) -> bool {
        self.fits(&Matcher::without_predicates(interner), attr)
    }

    pub fn fits(&self, matcher: &Matcher<'_>, attr: Attr) -> bool {
        let interner = &**matcher;
        match (self, interner.attr(attr)) {
            (Self::Any, _)
            | (Self::Unit, AttrKind::Unit)
            | (Self::String, AttrKind::String { .. })
            | (Self::Dictionary, AttrKind::Dictionary(_))
            | (Self::AffineMap, AttrKind::AffineMap { .. })
            | (Self::IntegerSet, AttrKind::IntegerSet { .. })
            | (Self::Location, AttrKind::Location(_))
            | (Self::Opaque, AttrKind::Opaque { .. })
            | (Self::Opaque | Self::Typed, AttrKind::Encoded(_)) => true,
            (Self::Integer(wanted), AttrKind::Integer { ty, .. })
            | (Self::Float(wanted), AttrKind::Float { ty, .. })
            | (Self::Type(wanted), AttrKind::Type(ty))
            | (Self::DenseArray(wanted), AttrKind::DenseArray { element: ty, .. }) => wanted.fits(matcher, ty),
            (Self::Dense(element), AttrKind::Dense { ty, .. } | AttrKind::DenseStrings { ty, .. }) => {
                element.fits(matcher, interner.element_or_self(ty))
            }
            (Self::Array(item), AttrKind::Array(items)) => items.iter().all(|attr| item.fits(matcher, *attr)),
            (Self::SymbolRef { flat }, AttrKind::SymbolRef { nested, .. }) => !flat || nested.is_empty(),
            (Self::Typed, _) => interner.type_of_attr(attr).is_some(),
            (Self::Enum(cases), AttrKind::Integer { ty, words }) => {
                ty.as_integer() == Some((cases.width, Signedness::Signless))
                    && cases.admits(words.first().copied().unwrap_or(0))
            }
            (Self::Dialect(wanted), AttrKind::Dialect { name, .. }) => interner.name_text(name) == wanted,
            (Self::Dialect(name), AttrKind::Opaque { dialect, body, .. }) => is_text_of(interner, name, dialect, body),
            (Self::Dialect(name), AttrKind::Encoded(entry)) => in_dialect(interner, name, entry.dialect).is_some(),
            (Self::Parametric { name, parameters: wanted }, AttrKind::Dialect { name: actual, parameters }) => {
                interner.name_text(actual) == name && all_fit(matcher, wanted, parameters)
            }
            (Self::Limits(limits), _) => limits.admits(interner, attr),
            (Self::Is(Some(literal)), _) => literal.matches(interner, attr),
            (Self::AnyOf(choices), _) => choices.iter().any(|choice| matcher.attempt(|| choice.fits(matcher, attr))),
            (Self::Not(inner), _) => matcher.refutes(|| inner.fits(matcher, attr)),
            (Self::Variable { id, inner, .. }, _) => matcher.bind(*id, attr, || inner.fits(matcher, attr)),
            (Self::Predicate(position), _) => matcher.test(*position, attr),
            (Self::AllOf(parts), _) => parts.iter().all(|part| part.fits(matcher, attr)),
            (Self::Described { inner, .. }, _) => inner.fits(matcher, attr),
            _ => false,
        }
    }

    /// The only content of a parameter that fits, if there is just one.
    fn settled_slot(&self, matcher: &Matcher<'_>, context: &Context) -> Option<Option<Attr>> {
        match self {
            Self::Is(literal) => literal.as_ref().map(|literal| literal.intern(matcher, context)).transpose().ok(),
            Self::Type(ty) => Some(Some(matcher.type_attr(ty.settled(matcher, context)?))),
            Self::Variable { id, inner, .. } => {
                matcher.bound(*id).map(Some).or_else(|| inner.settled_slot(matcher, context))
            }
            Self::Described { inner, .. } => inner.settled_slot(matcher, context),
            _ => None,
        }
    }
}

/// What follows the prefix in `name`, if that is `dialect`.
fn in_dialect<'n>(interner: &Interner, name: &'n str, dialect: Str) -> Option<&'n [u8]> {
    name.as_bytes().strip_prefix(interner.bytes(dialect))?.strip_prefix(b".")
}

/// Whether the undefined type or attribute of `dialect` with the text `body` is called `name`.
fn is_text_of(interner: &Interner, name: &str, dialect: Str, body: Str) -> bool {
    in_dialect(interner, name, dialect) == Some(mnemonic(interner.bytes(body)))
}

/// The word that the text of a dialect's type or attribute starts with.
pub fn mnemonic(body: &[u8]) -> &[u8] {
    let body = body.trim_ascii_start();
    &body[..body.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_$.".contains(byte)).count()]
}

fn all_fit(matcher: &Matcher<'_>, wanted: &[AttrConstraint], parameters: &[Option<Attr>]) -> bool {
    wanted.len() == parameters.len()
        && wanted.iter().zip(parameters).all(|(wanted, parameter)| match parameter {
            Some(attr) => wanted.fits(matcher, *attr),
            None => matches!(wanted, AttrConstraint::Any | AttrConstraint::Is(None)),
        })
}
