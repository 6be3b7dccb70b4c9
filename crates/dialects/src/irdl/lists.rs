//! The ops that list the constraints on a definition's parameters, operands, results, regions or attributes.

use mlirite_core::ir::{Attr, HashMap, Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{Printer, is_keyword};
use mlirite_core::text::shared_syntax::nested;
use mlirite_core::text::syntax::{Directive, ParameterSyntax, Parsed, Printed};
use mlirite_core::verify::require;

use super::{check_name, misused, strings, variadicities};
use crate::hooks::Hooks;
use crate::ops::irdl::{AttributesOp, OperandsOp, ParametersOp, RegionsOp, ResultsOp, Variadicity};
use crate::parametrics::attribute;

/// Their properties have the same names.
pub(super) const NAMED_LISTS: [&str; 4] = [ParametersOp::NAME, OperandsOp::NAME, ResultsOp::NAME, RegionsOp::NAME];

const VARIADICITY: &str = "irdl.variadicity";
const VARIADICITIES: &str = "irdl.variadicity_array";

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in NAMED_LISTS {
        dialect.hooks_of(name).verify(verify_named);
    }
    dialect.hooks::<AttributesOp>().verify(verify_attributes);
    let array = ParameterSyntax::new(
        |parser, parameters| nested::parse_items(parser, "[", VARIADICITY, "]").map(|it| parameters[0] = Some(it)),
        |printer, parameters| {
            nested::print_items(printer, "[", parameters[0], "]");
            Ok(())
        },
    );
    attribute(dialect, VARIADICITIES).attachments.attach(array);
}

pub(super) fn directives() -> [Directive; 3] {
    let named = |name| {
        Directive::new(name, parse_named, print_named).only_if(|ir, arguments| {
            let names = strings(ir, arguments.get(1).and_then(Printed::attribute));
            names.into_iter().all(|name| is_keyword(ir.bytes(name)))
        })
    };
    [
        named("NamedValueList"),
        named("NamedValueListWithVariadicity"),
        Directive::new("AttributesOp", parse_attributes, print_attributes),
    ]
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
            let cases = [Variadicity::Single, Variadicity::Optional, Variadicity::Variadic];
            let case = cases.into_iter().find(|case| parser.eat_keyword(case.keyword())).unwrap_or(Variadicity::Single);
            variadicities.push(nested::make(parser, VARIADICITY, &[Some(parser.ir.i64_attr(Type::I32, case as i64))])?);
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
    let cases = variadicities(ir, rest.first().and_then(Printed::attribute));
    let entries = strings(ir, names.attribute()).into_iter().zip(operands.operands()).enumerate();
    printer.text("(");
    printer.comma_separated(entries, |printer, (index, (name, operand))| {
        printer.text(ir.bytes(name));
        printer.text(": ");
        if let Some(case) = cases.get(index).filter(|case| **case != Variadicity::Single) {
            printer.text(case.keyword());
            printer.text(" ");
        }
        printer.operand(*operand);
    });
    printer.text(")");
    Ok(())
}

fn verify_named(ir: &Ir, op: Op) -> Result<()> {
    let (names, count) = (strings(ir, ir.property(op, OperandsOp::NAMES)), ir.operand_uses(op).len());
    let kind = ir.op_info(op).short_name().trim_end_matches('s');
    let stated =
        ir.property(op, OperandsOp::VARIADICITY).map(|array| ("variadicities", variadicities(ir, Some(array)).len()));
    for (what, found) in stated.into_iter().chain([("names", names.len())]) {
        let rule = format!("the number of {kind}s and their {what} must be the same");
        require!(ir, op, found == count, "{rule}, but got {count} and {found} respectively");
    }
    let mut positions = HashMap::new();
    for (index, name) in names.into_iter().enumerate() {
        check_name(ir, op, ir.bytes(name), &format!("{kind} #{index}"))?;
        let first = *positions.entry(name).or_insert(index);
        require!(ir, op, first == index, "name of {kind} #{index} is a duplicate of the name of {kind} #{first}");
    }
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

fn verify_attributes(ir: &Ir, op: AttributesOp) -> Result<()> {
    let (names, count) = (strings(ir, op.attribute_value_names_attr(ir)).len(), ir.operand_uses(*op).len());
    let rule = "the number of attribute names and their constraints must be the same";
    require!(ir, *op, names == count, "{rule} but got {names} and {count} respectively");
    Ok(())
}
