//! The binary forms of dialects' attributes and types, as each dialect's table lists them.

use std::sync::Arc;

use crate::ir::{Attr, AttrKind, Interner, Ir, Type};
use crate::schema::{AttrConstraint, DialectDefinition, Parameter, ParametricDefinition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A signed varint.
    Int,
    Uint,
    /// A varint with a flag that says whether it is present.
    OptionalUint,
    /// A byte.
    Bool,
    F64,
    String,
    Type,
    Attr,
    OptionalAttr,
    /// Each list starts with its length.
    Ints,
    Uints,
    F64s,
    Types,
    Attrs,
    /// Each is written as if it might be absent.
    OptionalAttrs,
    /// A dictionary whose names are the dialect's strings.
    Pairs,
    /// A number of the dialect's type that came before.
    Number,
    /// A dense constant of the dialect's type that came before.
    Elements,
}

/// What says whether a field is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    None,
    Byte,
    Varint,
}

pub struct Field {
    pub guard: Guard,
    pub kind: Kind,
    pub slot: usize,
}

pub struct Encoding {
    pub is_type: bool,
    pub code: u64,
    pub definition: Arc<ParametricDefinition>,
    pub fields: Vec<Field>,
}

impl Encoding {
    /// `None` for a line that does not fit the dialect's definitions.
    pub(super) fn parse(line: &str, dialect: &DialectDefinition) -> Option<Self> {
        let (is_type, mut words) = (line.starts_with('!'), line.strip_prefix(['#', '!'])?.split(' '));
        let name = words.next().filter(|name| name.starts_with(&dialect.name))?;
        let definitions = if is_type { &dialect.types } else { &dialect.attributes };
        let definition = definitions.iter().find(|definition| definition.name == name)?.clone();
        let (code, mut fields) = (words.next()?.parse().ok()?, Vec::<Field>::new());
        for word in words {
            let field = Field::parse(word, fields.last().map_or(0, |last| last.slot + 1));
            definition.parameters.get(field.slot)?;
            fields.push(field);
        }
        Some(Self { is_type, code, definition, fields })
    }
}

impl Field {
    pub(super) fn parse(word: &str, next_slot: usize) -> Self {
        let (word, slot) = word.split_once('@').map_or((word, Ok(next_slot)), |(word, slot)| (word, slot.parse()));
        let (guard, word) = match word.split_once('+') {
            Some(("bool", word)) => (Guard::Byte, word),
            Some((_, word)) => (Guard::Varint, word),
            None => (Guard::None, word),
        };
        let kind = match word {
            "int" => Kind::Int,
            "uint" => Kind::Uint,
            "uint?" => Kind::OptionalUint,
            "bool" => Kind::Bool,
            "f64" => Kind::F64,
            "string" => Kind::String,
            "type" => Kind::Type,
            "attr" => Kind::Attr,
            "attr?" => Kind::OptionalAttr,
            "ints" => Kind::Ints,
            "uints" => Kind::Uints,
            "f64s" => Kind::F64s,
            "types" => Kind::Types,
            "attrs" => Kind::Attrs,
            "attrs?" => Kind::OptionalAttrs,
            "pairs" => Kind::Pairs,
            "number" => Kind::Number,
            "elements" => Kind::Elements,
            _ => unreachable!("'{word}' in a table of encodings is no kind of field"),
        };
        Self { guard, kind, slot: slot.expect("a slot in a table of encodings is a number") }
    }
}

/// The type in which a definition holds a number.
pub fn integer_type(ir: &Ir, constraint: &AttrConstraint) -> Type {
    match constraint {
        AttrConstraint::Described { inner, .. } => integer_type(ir, inner),
        AttrConstraint::Enum(cases) => Type::signless(cases.width),
        AttrConstraint::Integer(ty) => ty.exact(ir).filter(|ty| ty.integer_width().is_some()).unwrap_or(Type::I64),
        _ => Type::I64,
    }
}

/// Whether `value` is what C++ has in a parameter that text leaves out: zero, false or an empty list.
pub fn is_blank(interner: &Interner, value: Attr) -> bool {
    match interner.attr(value) {
        AttrKind::Integer { words, .. } => words.iter().all(|word| *word == 0),
        kind => matches!(kind, AttrKind::Array([]) | AttrKind::DenseArray { data: [], .. }),
    }
}

/// The value of a parameter that its encoding lacks, if it must have one.
pub fn blank(ir: &Ir, parameter: &Parameter) -> Option<Attr> {
    let zero = ir.i64_attr(integer_type(ir, &parameter.constraint), 0);
    let blanks = [zero, ir.array_attr(&[]), ir.i64_array_attr(&[])];
    blanks.into_iter().find(|blank| !parameter.optional && parameter.constraint.admits(ir, *blank))
}
