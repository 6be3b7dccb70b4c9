//! The `xegpu` dialect: its descriptors and layouts, its directives, and its verifiers.

mod descriptors;
mod verify;

use mlirite_core::ir::{Attr, AttrKind, NamedAttr, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{AttrPrinter, Printer};
use mlirite_core::text::shared_syntax::{dimensions, index_list};
use mlirite_core::text::syntax::{Directive, ParameterSyntax, Parsed, Printed};

use crate::fields::attach_checks;
use crate::gpu::is_of_a_dialect;
use crate::ods_syntax;
use crate::parametrics::{attr_parameters, attribute};

pub(super) fn attach(dialect: &DialectDefinition) {
    ods_syntax::attach_result_names(dialect);
    dialect.attach_directives(|| [index_list::directive("[", "]"), optional_index_list()]);
    dialect.attach_parameter_directives(|| {
        [
            dimensions::shape_and_element(),
            ("DescriptorAttributes".into(), ParameterSyntax::new(parse_attributes, print_attributes)),
        ]
    });
    attribute(dialect, "xegpu.mem_layout").attachments.attach(ParameterSyntax::new(parse_entries, print_entries));
    descriptors::attach(dialect);
    attach_checks(dialect, verify::CHECKS);
}

/// `[%i, 0]`, or nothing.
fn optional_index_list() -> Directive {
    let Directive { parse, print, .. } = index_list::directive("[", "]");
    Directive::new(
        "OptionalDynamicIndexList",
        move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
            if parser.at("[") { parse(parser, arguments) } else { Ok(()) }
        },
        move |printer: &mut Printer<'_>, op: Op, arguments: &[Printed]| match arguments[1].attribute() {
            Some(constants) if constants != printer.ir.i64_array_attr(&[]) => print(printer, op, arguments),
            _ => Ok(()),
        },
    )
    .only_if(index_list::has_places)
}

/// `, #encoding, #layout`, in any order. The encoding that has only defaults is the same as none.
fn parse_attributes(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    while parser.eat(",") {
        let attr = Some(parser.attribute()?);
        if attr.is_some_and(|it| !is_of_a_dialect(parser.ir, it)) {
            return Err(parser.wrong_token("expected an encoding or a layout"));
        }
        let is_a = |name| attr_parameters(parser.ir, attr, name).is_some();
        if is_a(descriptors::BLOCK) || is_a(descriptors::SCATTERED) {
            values[0] = attr.filter(|it| !descriptors::is_default_encoding(parser.ir, *it));
        } else if let Some(earlier) = std::mem::replace(&mut values[1], attr) {
            // Another release has other names for both.
            if values[0].replace(earlier).is_some() {
                return Err(parser.wrong_token("expected at most an encoding and a layout"));
            }
        }
    }
    Ok(())
}

fn print_attributes(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    for attr in values.iter().flatten() {
        printer.text(", ");
        printer.attribute(*attr);
    }
    Ok(())
}

/// `<name = value, ...>`.
fn parse_entries(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (interner, position, mut entries) = (parser.interner(), parser.position(), Vec::new());
    parser.list("<", ">", |parser| {
        let name = interner.intern_str(parser.keyword()?);
        parser.expect("=")?;
        parser.attribute().map(|value| entries.push(NamedAttr { name, value }))
    })?;
    entries.sort_by_key(|entry| interner.bytes(entry.name));
    if entries.windows(2).any(|pair| pair[0].name == pair[1].name) {
        return Err(parser.error(position, "duplicate key in mem layout attribute"));
    }
    parser.checked_attr(position, AttrKind::Dictionary(&entries)).map(|entries| values[0] = Some(entries))
}

fn print_entries(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let interner = printer.interner;
    printer.text("<");
    printer.comma_separated(values[0].and_then(|it| interner.as_dictionary(it)).unwrap_or(&[]), |printer, entry| {
        printer.text(interner.bytes(entry.name));
        printer.text(" = ");
        printer.attribute(entry.value);
    });
    printer.text(">");
    Ok(())
}
