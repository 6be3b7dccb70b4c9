//! Shardings: `<@mesh, [{"x"}, {"y", ?}p1], replicated={"z"}>`.

use mlirite_core::ir::{Attr, AttrKind, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{AttrPrinter, Printer};
use mlirite_core::text::shared_syntax::nested::{make, parameters_of, parse_items, parse_stripped, print_items};
use mlirite_core::text::syntax::{ParameterSyntax, Parsed, Printed};

use crate::parametrics::attribute;

const AXIS: &str = "sdy.axis_ref";
/// The keys of the last two parameters of a sharding.
const AXIS_SETS: [&str; 2] = ["replicated", "unreduced"];

pub(super) fn attach(dialect: &DialectDefinition) {
    attribute(dialect, "sdy.dimension_sharding")
        .attachments
        .attach(ParameterSyntax::new(parse_dimension, print_dimension));
    attribute(dialect, "sdy.sharding").attachments.attach(ParameterSyntax::new(parse_sharding, print_sharding));
}

/// `{"x", ?}p1`: the axes, a question mark if more may be added, and a priority.
fn parse_dimension(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (mut axes, mut is_closed) = (Vec::new(), true);
    parser.list("{", "}", |parser| {
        if !is_closed {
            return Err(parser.wrong_token("expected '}' after '?'"));
        }
        is_closed = !parser.eat("?");
        if is_closed { parse_stripped(parser, AXIS).map(|axis| axes.push(axis)) } else { Ok(()) }
    })?;
    let position = parser.position();
    let priority = |word: &[u8]| str::from_utf8(word).ok()?.strip_prefix('p')?.parse().ok();
    let priority = parser
        .optional_keyword()
        .map(|word| priority(word).ok_or_else(|| parser.error(position, "expected a priority such as p0")));
    let priority = priority.transpose()?.map(|priority| parser.ir.i64_attr(Type::I64, priority));
    values.copy_from_slice(&[Some(parser.ir.array_attr(&axes)), Some(Attr::bool(is_closed)), priority]);
    Ok(())
}

fn has_items(printer: &AttrPrinter<'_>, array: Option<Attr>) -> bool {
    array.and_then(|array| printer.interner.as_array(array)).is_some_and(|items| !items.is_empty())
}

fn print_dimension(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let closing = match (values[1] == Some(Attr::TRUE), has_items(printer, values[0])) {
        (true, _) => "}",
        (false, true) => ", ?}",
        (false, false) => "?}",
    };
    print_items(printer, "{", values[0], closing);
    if let Some(priority) = values[2] {
        printer.text("p");
        printer.attribute_without_type(priority);
    }
    Ok(())
}

fn parse_sharding(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    parser.expect("<")?;
    values[0] =
        Some(if parser.eat_keyword("mesh") { parse_stripped(parser, "sdy.mesh")? } else { parser.attribute()? });
    parser.expect(",")?;
    values[1] = Some(parse_items(parser, "[", "sdy.dimension_sharding", "]")?);
    while parser.eat(",") {
        let position = parser.position();
        let set = AXIS_SETS.iter().position(|key| parser.eat_keyword(key)).filter(|set| values[2 + set].is_none());
        let set =
            set.ok_or_else(|| parser.error(position, "expected `replicated` or `unreduced`, each at most once"))?;
        parser.expect("=")?;
        values[2 + set] = Some(parse_items(parser, "{", AXIS, "}")?);
    }
    parser.expect(">")
}

fn print_sharding(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    printer.text("<");
    if let Some(mesh) = values[0] {
        printer.text(if matches!(printer.interner.attr(mesh), AttrKind::Dialect { .. }) { "mesh" } else { "" });
        printer.stripped_attribute(mesh);
    }
    print_items(printer, ", [", values[1], "]");
    for (key, axes) in AXIS_SETS.into_iter().zip(&values[2..]) {
        if has_items(printer, *axes) {
            print_items(printer, &format!(", {key}={{"), *axes, "}");
        }
    }
    printer.text(">");
    Ok(())
}

/// `[sharding, ...]`, as a `#sdy.sharding_per_value`.
pub(super) fn parse_per_value(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let shardings = parse_items(parser, "[", "sdy.sharding", "]")?;
    make(parser, "sdy.sharding_per_value", &[Some(shardings)]).map(|attr| arguments[0] = attr.into())
}

pub(super) fn print_per_value(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let shardings = parameters_of(printer.ir, arguments[0].attribute()).first().copied().flatten();
    print_items(printer, "[", shardings, "]");
    Ok(())
}
