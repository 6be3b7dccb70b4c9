//! The attributes whose syntax no format describes.

use mlirite_core::ir::{Attr, DYNAMIC, Interner, Result, Type};
use mlirite_core::schema::{AttrConstraint, DialectDefinition, ParametricDefinition};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::text::syntax::{ParameterSyntax, PrintedAs, SpaceBelongsToName};
use mlirite_numeric::{ApFloat, FloatFormat};
use smallvec::SmallVec;

use super::convolution_syntax;
use crate::parametrics::attribute;

pub(super) fn attach(dialect: &DialectDefinition) {
    print_enums_with_one_space(dialect);
    for name in ["stablehlo.dot", "stablehlo.gather", "stablehlo.scatter", "stablehlo.result_accuracy"] {
        attach_fields(dialect, name);
    }
    let conv = attribute(dialect, "stablehlo.conv");
    conv.attachments.attach(convolution_syntax::layout_syntax(Fields::of(conv)));
    let extensions = attribute(dialect, "stablehlo.type_extensions");
    extensions.attachments.attach(PrintedAs("bounds"));
    extensions.attachments.attach(ParameterSyntax::new(parse_bounds, print_bounds));
}

/// Makes `compare EQ` have one space, as in the releases of MLIR that these dialects are built with.
pub fn print_enums_with_one_space(dialect: &DialectDefinition) {
    dialect.attributes.iter().for_each(|attribute| _ = attribute.attachments.attach(SpaceBelongsToName));
}

/// Gives the attribute called `name` the syntax of [`Fields`].
pub fn attach_fields(dialect: &DialectDefinition, name: &str) {
    let definition = attribute(dialect, name);
    let (reader, writer) = (Fields::of(definition), Fields::of(definition));
    definition.attachments.attach(ParameterSyntax::new(
        move |parser, values| parser.expect("<").and_then(|()| reader.parse(parser, values)),
        move |printer, values| {
            printer.text("<");
            writer.print(printer, values);
            Ok(())
        },
    ));
}

#[derive(Clone, Copy)]
enum Kind {
    Dimensions,
    Integer,
    Float,
    Other,
}

impl Kind {
    fn zero(self, interner: &Interner) -> Option<Attr> {
        match self {
            Self::Dimensions => Some(interner.i64_array_attr(&[])),
            Self::Integer => Some(interner.i64_attr(Type::I64, 0)),
            Self::Float => Some(interner.float_attr(ApFloat::from_f64(FloatFormat::F64, 0.0))),
            Self::Other => None,
        }
    }
}

/// `name = value, ...>` in any order, without the parameters that are zero or empty.
#[derive(Clone)]
pub(super) struct Fields(Vec<(String, Kind)>);

impl Fields {
    fn of(definition: &ParametricDefinition) -> Self {
        let kind = |constraint: &AttrConstraint| match constraint.bare() {
            AttrConstraint::DenseArray(_) => Kind::Dimensions,
            AttrConstraint::Integer(_) => Kind::Integer,
            AttrConstraint::Float(_) => Kind::Float,
            _ => Kind::Other,
        };
        Self(definition.parameters.iter().map(|it| (it.name.clone(), kind(&it.constraint))).collect())
    }

    pub fn parse(&self, parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
        while !parser.at(">") {
            let position = parser.position();
            let Some(at) = self.0.iter().position(|(name, _)| parser.eat_keyword(name)) else {
                let names: Vec<_> = self.0.iter().map(|(name, _)| format!("`{name}`")).collect();
                return Err(parser.error(position, format_args!("expected one of: {}", names.join(", "))));
            };
            parser.expect("=")?;
            let value = match self.0[at].1 {
                Kind::Dimensions => parse_dimensions(parser)?,
                Kind::Integer => parser.typed_attribute(Some(Type::I64))?,
                Kind::Float => parser.typed_attribute(Some(Type::F64))?,
                Kind::Other => parser.attribute()?,
            };
            if values[at].replace(value).is_some() {
                return Err(parser.error(position, format_args!("duplicated `{}` entry", self.0[at].0)));
            }
            if !parser.eat(",") {
                break;
            }
        }
        for (value, (_, kind)) in values.iter_mut().zip(&self.0) {
            *value = value.or_else(|| kind.zero(parser.ir));
        }
        parser.expect(">")
    }

    pub fn print(&self, printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) {
        let interner = printer.interner;
        let fields = self.0.iter().zip(values).filter(|((_, kind), value)| **value != kind.zero(interner));
        printer.comma_separated(fields, |printer, ((name, kind), value)| {
            printer.text(name);
            printer.text(" = ");
            match (kind, *value) {
                (Kind::Dimensions, _) | (_, None) => print_dimensions(printer, *value),
                (_, Some(value)) => printer.attribute_without_type(value),
            }
        });
        printer.text(">");
    }
}

fn parse_sizes(parser: &mut Parser<'_>, open: &str, close: &str) -> Result<Attr> {
    let mut sizes = SmallVec::<[i64; 8]>::new();
    parser.list(open, close, |parser| {
        sizes.push(if parser.eat("?") { DYNAMIC } else { parser.integer()? });
        Ok(())
    })?;
    Ok(parser.ir.i64_array_attr(&sizes))
}

fn print_sizes(printer: &mut AttrPrinter<'_>, open: &str, sizes: Option<Attr>, close: &str) {
    printer.text(open);
    printer.comma_separated(numbers(printer.interner, sizes), AttrPrinter::size);
    printer.text(close);
}

/// `[1, 2]`, as an `array<i64>`.
pub(super) fn parse_dimensions(parser: &mut Parser<'_>) -> Result<Attr> {
    parse_sizes(parser, "[", "]")
}

pub(super) fn print_dimensions(printer: &mut AttrPrinter<'_>, dimensions: Option<Attr>) {
    print_sizes(printer, "[", dimensions, "]");
}

/// `<4, ?>`, or the older `<bounds = [4, ?]>`.
fn parse_bounds(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let is_named = parser.peek_with(|parser| parser.eat("<") && parser.at_keyword("bounds"));
    if is_named {
        parser.expect("<")?;
        return Fields(vec![("bounds".into(), Kind::Dimensions)]).parse(parser, values);
    }
    parse_sizes(parser, "<", ">").map(|bounds| values[0] = Some(bounds))
}

fn print_bounds(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    print_sizes(printer, "<", values[0], ">");
    Ok(())
}
