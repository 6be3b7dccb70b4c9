//! Irregular syntax of the `irdl` dialect: bodies that may be left out, and lists of named constraints.

use mlirite_core::ir::{Attr, Error, ErrorKind, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::nested;
use mlirite_core::text::syntax::{Directive, ParameterSyntax, Parsed, Printed};

use super::{ARITIES, arities, strings};

const VARIADICITY: &str = "irdl.variadicity";
const VARIADICITIES: &str = "irdl.variadicity_array";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_directives(|| {
        [
            Directive::new("SingleBlockRegion", parse_body, print_body),
            Directive::new("NamedValueList", parse_named, print_named),
            Directive::new("NamedValueListWithVariadicity", parse_named, print_named),
            Directive::new("AttributesOp", parse_attributes, print_attributes),
        ]
    });
    let array = ParameterSyntax::new(
        |parser, parameters| nested::parse_items(parser, "[", VARIADICITY, "]").map(|it| parameters[0] = Some(it)),
        |printer, parameters| {
            nested::print_items(printer, "[", parameters[0], "]");
            Ok(())
        },
    );
    dialect.attach_to_attribute(VARIADICITIES, array);
}

fn misused() -> Error {
    Error::new(ErrorKind::Definition, "a directive of the irdl dialect is given the wrong arguments")
}

fn parse_body(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Regions(regions)] = arguments else { return Err(misused()) };
    let body = parser.optional_region(&[])?.unwrap_or_else(|| parser.ir.create_region());
    parser.ensure_block(body);
    regions.push(body);
    Ok(())
}

fn print_body(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    if ir.unloaded_body(op).is_none() && super::body(ir, op).next().is_none() {
        return Ok(());
    }
    printer.region(*ir.loaded_regions(op).first().ok_or_else(misused)?, RegionStyle::DEFAULT)
}

/// `(a: %0, b: variadic %1)`; without a third argument, no variadicities.
fn parse_named(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Operands(operands), names, rest @ ..] = arguments else { return Err(misused()) };
    let (mut listed, mut variadicities) = (Vec::new(), Vec::new());
    parser.list("(", ")", |parser| {
        let name = parser.keyword()?;
        listed.push(parser.ir.string_attr(name));
        parser.expect(":")?;
        if !rest.is_empty() {
            let number = ARITIES.iter().position(|(keyword, _)| parser.eat_keyword(keyword)).unwrap_or(0);
            variadicities.push(nested::make(
                parser,
                VARIADICITY,
                &[Some(parser.ir.i64_attr(Type::I32, number as i64))],
            )?);
        }
        parser.operand().map(|operand| operands.push(operand))
    })?;
    *names = parser.ir.array_attr(&listed).into();
    if let [array] = rest {
        *array = nested::make(parser, VARIADICITIES, &[Some(parser.ir.array_attr(&variadicities))])?.into();
    }
    Ok(())
}

fn print_named(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ([operands, names, rest @ ..], ir) = (arguments, printer.ir) else { return Err(misused()) };
    let arities = arities(ir, rest.first().and_then(Printed::attribute));
    let entries = strings(ir, names.attribute()).into_iter().zip(operands.operands()).enumerate();
    printer.text("(");
    printer.comma_separated(entries, |printer, (index, (name, operand))| {
        printer.text(ir.bytes(name));
        printer.text(": ");
        if let Some((keyword, _)) = arities.get(index).filter(|arity| **arity != ARITIES[0]) {
            printer.text(keyword);
            printer.text(" ");
        }
        printer.operand(*operand);
    });
    printer.text(")");
    Ok(())
}

/// `{"a" = %0, "b" = %1}`, or nothing.
fn parse_attributes(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Operands(operands), names] = arguments else { return Err(misused()) };
    let mut listed = Vec::<Attr>::new();
    if parser.eat("{") {
        parser.comma_separated(|parser| {
            listed.push(parser.attribute()?);
            parser.expect("=")?;
            parser.operand().map(|operand| operands.push(operand))
        })?;
        parser.expect("}")?;
    }
    *names = parser.ir.array_attr(&listed).into();
    Ok(())
}

fn print_attributes(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ([operands, names], ir) = (arguments, printer.ir) else { return Err(misused()) };
    if !operands.operands().is_empty() {
        printer.text("{");
        let entries = strings(ir, names.attribute()).into_iter().zip(operands.operands());
        printer.comma_separated(entries, |printer, (name, operand)| {
            printer.string(ir.bytes(name));
            printer.text(" = ");
            printer.operand(*operand);
        });
        printer.text("}");
    }
    Ok(())
}
