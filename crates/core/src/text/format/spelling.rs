//! How a format spells a property or a parameter. What its constraint settles is left out of the text.

use crate::ir::{Attr, AttrKind, Result, Signedness, Type};
use crate::schema::{AttrConstraint, EnumDefinition, NativeEncoding, TypeConstraint};
use crate::text::parser::{Parser, Position};
use crate::text::printer::AttrPrinter;

pub(super) enum Spelling {
    /// As anywhere else.
    Full,
    /// As anywhere else, and known to start with this mark and to have no type after it.
    Marked(&'static str),
    /// A number without its type.
    Number(TypeConstraint),
    /// A string, without looking for a type after it.
    String,
    /// A string as `@name`.
    SymbolName,
    Type(TypeSpelling),
    /// Printed in full, and read without its name too.
    QualifiedType(TypeSpelling),
    /// A keyword. Several flags are one string, unless `lists_flags`.
    Enum {
        cases: EnumDefinition,
        lists_flags: bool,
    },
    /// The dialect's attribute of this name, without the name.
    Stripped(String),
    /// A dense array as `[1, 2]`.
    Numbers(TypeConstraint),
    /// An array as `a, b`, up to the literal `end`.
    List {
        item: Box<Spelling>,
        end: Box<str>,
    },
    /// An array as `[a, b]`.
    Items(Box<Spelling>),
    /// An array of one item, as that item.
    Only(Box<Spelling>),
}

/// The name of the dialect's type that is the only one to fit, and is therefore left out.
#[derive(Default)]
pub(super) struct TypeSpelling(Option<String>);

/// Whether just one type fits. [`TypeConstraint::exact`] gives it, once there is a module to put it in.
pub(super) fn is_exact(constraint: &TypeConstraint) -> bool {
    use TypeConstraint as C;
    match constraint {
        C::Integer { width, signedness } => width.is_some() && signedness.is_some(),
        C::Index | C::None | C::Float(Some(_)) => true,
        C::PlainShaped { element: inner, .. } | C::Complex(inner) => is_exact(inner),
        C::Described { inner, .. } => is_exact(inner),
        C::Tuple(Some(elements)) => elements.iter().all(is_exact),
        C::Dialect { parameters: Some(parameters), .. } => parameters.iter().all(|it| match it.bare() {
            AttrConstraint::Type(ty) => is_exact(ty),
            other => matches!(other, AttrConstraint::Is(_)),
        }),
        _ => false,
    }
}

/// The only type that fits a constraint that [`is_exact`].
pub(super) fn exact_type(parser: &mut Parser<'_>, constraint: &TypeConstraint) -> Result<Type> {
    let position = parser.position();
    constraint.exact(parser.ir).ok_or_else(|| parser.error(position, format!("cannot build the type {constraint}")))
}

impl TypeSpelling {
    pub fn of(constraint: &TypeConstraint) -> Self {
        match constraint {
            TypeConstraint::Described { inner, .. } => Self::of(inner),
            TypeConstraint::Dialect { name, .. } => Self(Some(name.clone())),
            _ => Self(None),
        }
    }

    pub fn is_next(&self, parser: &mut Parser<'_>) -> bool {
        parser.at_type() || self.0.is_some() && parser.at("<")
    }

    #[inline]
    pub fn parse(&self, parser: &mut Parser<'_>) -> Result<Type> {
        let Some(name) = &self.0 else { return parser.ty() };
        match parser.ir.context().lookup_type(name)? {
            Some(definition) => parser.stripped_type_or_text(&definition),
            None => parser.stripped_undefined_type(name),
        }
    }

    pub fn print(&self, printer: &mut AttrPrinter<'_>, ty: Type) {
        if self.0.is_some() { printer.stripped_type(ty) } else { printer.ty(ty) }
    }
}

impl Spelling {
    /// `is_qualified` keeps the names of dialects' types and attributes.
    pub fn of(constraint: &AttrConstraint, is_qualified: bool) -> Self {
        use AttrConstraint as C;
        match constraint.bare() {
            C::Integer(ty) | C::Float(ty) if is_exact(ty) => Self::Number(ty.clone()),
            C::String => Self::String,
            C::Array(_) => Self::Marked("["),
            C::Dictionary => Self::Marked("{"),
            C::SymbolRef { .. } => Self::Marked("@"),
            C::Enum(cases) => Self::Enum { cases: cases.clone(), lists_flags: false },
            C::Type(ty) if is_qualified => Self::QualifiedType(TypeSpelling::of(ty)),
            C::Type(ty) => Self::Type(TypeSpelling::of(ty)),
            C::Dialect(_) if is_qualified => Self::Marked("#"),
            C::Dialect(name) => Self::Stripped(name.clone()),
            C::DenseArray(ty) if is_exact(ty) && !is_qualified => Self::Numbers(ty.clone()),
            C::AllOf(parts) => {
                let mut spellings = parts.iter().map(|part| Self::of(part, is_qualified));
                spellings.find(|spelling| !matches!(spelling, Self::Full)).unwrap_or(Self::Full)
            }
            _ => Self::Full,
        }
    }

    /// For a property that C++ holds as a plain value.
    pub fn of_native(encoding: &NativeEncoding, constraint: &AttrConstraint) -> Self {
        let number = |width| TypeConstraint::Integer { width: Some(width), signedness: Some(Signedness::Signless) };
        let item = |encoding| Box::new(Self::of_native(encoding, &AttrConstraint::Any));
        match (encoding, constraint) {
            (NativeEncoding::Optional(inner), _) => Self::Only(item(inner)),
            (NativeEncoding::Array(inner), _) => Self::Items(item(inner)),
            (_, AttrConstraint::Enum(cases)) => Self::Enum { cases: cases.clone(), lists_flags: true },
            (NativeEncoding::Integer(width), AttrConstraint::Any) => Self::Number(number(*width)),
            (NativeEncoding::Bool, _) => Self::Number(number(1)),
            (NativeEncoding::String, _) => Self::String,
            _ => Self::of(constraint, false),
        }
    }

    /// Whether a colon after an attribute that fits `constraint` would be read as the start of its type.
    pub fn takes_colon(&self, constraint: &AttrConstraint) -> bool {
        use AttrConstraint as C;
        let is_untyped =
            matches!(constraint.bare(), C::Unit | C::AffineMap | C::IntegerSet | C::Location | C::DenseArray(_));
        matches!(self, Self::Full) && !is_untyped
    }

    /// Whether such an attribute starts here.
    pub fn is_next(&self, parser: &mut Parser<'_>) -> bool {
        match self {
            _ if parser.at_next_op() => false,
            Self::Full => parser.at_attribute(),
            Self::Number(_) => parser.at_attribute() && !["{", "[", "(", "@", "\""].iter().any(|mark| parser.at(mark)),
            Self::Marked(mark) => parser.at(mark),
            Self::String => parser.at("\""),
            Self::SymbolName => parser.at("@"),
            Self::Type(spelling) => spelling.is_next(parser),
            Self::QualifiedType(_) => parser.at_type(),
            Self::Enum { cases, .. } => parser.at("\"") || cases.cases.iter().any(|(case, _)| parser.at_keyword(case)),
            Self::Stripped(name) => parser.at("#") || starts_stripped(parser, name),
            Self::Numbers(_) | Self::Items(_) => parser.at("["),
            Self::List { item, .. } | Self::Only(item) => item.is_next(parser),
        }
    }

    /// `field` is the name of the property or the parameter.
    pub fn parse(&self, parser: &mut Parser<'_>, field: &str) -> Result<Attr> {
        match self {
            Self::Full | Self::Marked(_) => parser.attribute(),
            Self::Number(ty) => {
                let ty = exact_type(parser, ty)?;
                parser.typed_attribute(Some(ty))
            }
            Self::String => parser.typed_attribute(Some(Type::NONE)),
            Self::SymbolName => parser.symbol_name(),
            Self::Type(spelling) | Self::QualifiedType(spelling) => {
                spelling.parse(parser).map(|ty| parser.ir.type_attr(ty))
            }
            Self::Enum { cases, lists_flags } => {
                let value = parse_enum(parser, cases, *lists_flags, field)?;
                Ok(parser.ir.i64_attr(Type::signless(cases.width), value as i64))
            }
            Self::Stripped(name) => match parser.ir.context().lookup_attribute(name)? {
                Some(definition) => parser.stripped_attribute(&definition),
                None => parser.stripped_undefined_attribute(name),
            },
            Self::Numbers(element) if parser.at("[") => parse_numbers(parser, element),
            Self::Numbers(_) => parser.attribute(),
            Self::Only(item) => item.parse(parser, field).map(|it| parser.ir.array_attr(&[it])),
            Self::Items(item) => {
                let mut items = Vec::new();
                parser.list("[", "]", |parser| item.parse(parser, field).map(|it| items.push(it)))?;
                Ok(parser.ir.array_attr(&items))
            }
            Self::List { item, end } => {
                let mut items = Vec::new();
                let mut has_more = !parser.at(end);
                while has_more {
                    items.push(item.parse(parser, field)?);
                    // In a `struct`, a comma may lead to the next key instead.
                    has_more = parser.eat(",") && !parser.peek_with(|it| it.optional_keyword().is_some() && it.at("="));
                }
                Ok(parser.ir.array_attr(&items))
            }
        }
    }

    pub fn print(&self, printer: &mut AttrPrinter<'_>, value: Attr) {
        let interner = printer.interner;
        match (self, interner.attr(value)) {
            (Self::Number(_) | Self::String, _) => printer.attribute_without_type(value),
            (Self::SymbolName, AttrKind::String { value, .. }) => printer.symbol_name(interner.bytes(value)),
            (Self::Type(spelling), AttrKind::Type(ty)) => spelling.print(printer, ty),
            (Self::Enum { cases, lists_flags }, AttrKind::Integer { words: &[value], .. }) => {
                print_enum(printer, cases, *lists_flags, value);
            }
            (Self::Stripped(_), _) => printer.stripped_attribute(value),
            (Self::Numbers(_), AttrKind::DenseArray { element, data }) => {
                printer.text("[");
                printer.dense_array_elements(element, data);
                printer.text("]");
            }
            (Self::Items(item), AttrKind::Array(items)) => {
                printer.text("[");
                printer.comma_separated(items, |printer, value| item.print(printer, *value));
                printer.text("]");
            }
            (Self::List { item, .. } | Self::Only(item), AttrKind::Array(items)) => {
                printer.comma_separated(items, |printer, value| item.print(printer, *value));
            }
            _ => printer.attribute(value),
        }
    }
}

/// Whether the dialect's attribute called `name` starts here, without its name.
fn starts_stripped(parser: &mut Parser<'_>, name: &str) -> bool {
    let Ok(Some(definition)) = parser.ir.context().lookup_attribute(name) else { return parser.at("<") };
    match super::ParametricFormat::of(&definition) {
        Ok(format) => format.is_next(parser),
        Err(_) => parser.at("<"),
    }
}

fn parse_numbers(parser: &mut Parser<'_>, element: &TypeConstraint) -> Result<Attr> {
    let (element, mut data) = (exact_type(parser, element)?, Vec::new());
    parser.list("[", "]", |parser| {
        let position = parser.position();
        let number = parser.typed_attribute(Some(element))?;
        let written = (parser.ir.type_of_attr(number) == Some(element))
            .then(|| parser.ir.write_dense_element(number, &mut data))
            .flatten();
        written.ok_or_else(|| parser.error(position, format!("expected a value of {}", parser.ir.type_text(element))))
    })?;
    Ok(parser.ir.intern_attr(AttrKind::DenseArray { element, data: &data }))
}

fn parse_enum(parser: &mut Parser<'_>, definition: &EnumDefinition, lists_flags: bool, field: &str) -> Result<u64> {
    let separator = definition.separator.as_deref().map(str::trim);
    let case = |word: &[u8]| definition.cases.iter().find(|(case, _)| case.as_bytes() == word).map(|(_, bits)| *bits);
    let mut value = 0;
    loop {
        let position = parser.position();
        let bits = match (parser.optional_string()?, separator) {
            (Some(text), Some(separator)) => String::from_utf8_lossy(&text)
                .split(separator)
                .try_fold(0, |all, word| Some(all | case(word.trim().as_bytes()).or(word.is_empty().then_some(0))?)),
            (Some(text), None) => case(&text),
            (None, _) => parser.optional_keyword().and_then(case),
        };
        value |= bits.ok_or_else(|| unknown_case(parser, position, definition, field))?;
        if !(lists_flags && separator.is_some_and(|separator| parser.eat(separator))) {
            return Ok(value);
        }
    }
}

#[cold]
fn unknown_case(parser: &Parser<'_>, position: Position, definition: &EnumDefinition, field: &str) -> crate::ir::Error {
    let cases = definition.cases.iter().map(|(case, _)| case.as_str()).collect::<Vec<_>>().join(", ");
    let expected = "expected string or keyword containing one of the following enum values";
    parser.error(position, format!("{expected} for attribute '{field}' [{cases}]"))
}

fn print_enum(printer: &mut AttrPrinter<'_>, definition: &EnumDefinition, lists_flags: bool, value: u64) {
    if let Some((case, _)) = definition.cases.iter().find(|(_, bits)| *bits == value) {
        return printer.keyword_or_string(case);
    }
    // A case that stands for several flags takes their place.
    let groups = definition.cases.iter().rev().filter(|(_, bits)| bits.count_ones() > 1);
    let (mut words, mut left) = (Vec::new(), value);
    for (case, bits) in groups.chain(definition.cases.iter().filter(|(_, bits)| bits.count_ones() == 1)) {
        if left & bits == *bits {
            words.push(case.as_str());
            left &= !bits;
        }
    }
    let separator = definition.separator.as_deref().unwrap_or("|");
    if !lists_flags || words.is_empty() {
        return printer.string(words.join(separator));
    }
    for (position, word) in words.into_iter().enumerate() {
        printer.text(if position > 0 { separator } else { "" });
        printer.keyword_or_string(word);
    }
}
