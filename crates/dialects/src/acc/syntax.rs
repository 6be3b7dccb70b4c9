//! The syntax of loops, of routines, and of the clauses that are the same for all device types.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::make;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::device_clauses::{is_default, parse_bare_or, parse_device, print_bare_or, print_device};
use crate::clauses::*;
use crate::ops::acc::{LoopOp, RoutineOp};
use crate::parametrics::items_of;

pub(super) fn directives() -> [Directive; 7] {
    [
        Directive::new("BindName", parse_bindings, print_bindings),
        Directive::new("CombinedConstructsLoop", parse_combined, print_combined),
        Directive::new("DeviceTypeArrayAttr", parse_level, print_level),
        Directive::new("LoopControl", parse_control, print_control),
        Directive::new("OperandWithKeywordOnly", parse_operands_or_bare, print_operands_or_bare),
        Directive::new("OperandsWithKeywordOnly", parse_operands_or_bare, print_operands_or_bare),
        Directive::new("RoutineGangClause", parse_dimensions, print_dimensions),
    ]
}

/// Whether MLIR reads back from the text of these directives all that their fields hold.
pub(super) fn fits(ir: &Ir, op: Op) -> bool {
    let (count, has_any) = (|it| items(ir, op, it).len(), |fields: &[&str]| fields.iter().any(|it| has(ir, op, it)));
    match ir.op_name_text(op) {
        LoopOp::NAME => {
            ["lowerbound", "upperbound", "step"].iter().all(|it| group(ir, op, it).len() == arguments(ir, op, 0).len())
        }
        RoutineOp::NAME => {
            let bindings = ["bindIdName", "bindStrName", "bindIdNameDeviceType", "bindStrNameDeviceType"];
            let [symbols, strings, symbol_devices, string_devices] = bindings.map(count);
            (symbols, strings, count("gangDim")) == (symbol_devices, string_devices, count("gangDimDeviceType"))
                && (symbols + strings > 0 || !has_any(&bindings))
                && (count("gangDim") > 0
                    || is_default(ir, items(ir, op, "gang"))
                    || !has_any(&["gang", "gangDim", "gangDimDeviceType"]))
                && ["worker", "vector", "seq"].into_iter().all(|it| count(it) > 0 || !has(ir, op, it))
        }
        _ => {
            [["async", "asyncOperand"], ["wait", "waitOperands"]].iter().all(|it| !it.iter().all(|it| has(ir, op, it)))
        }
    }
}

/// `(%a, %b : types)`, or nothing, which sets a flag.
fn parse_operands_or_bare(parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    if parser.eat("(") {
        return read_typed_operands(parser, fields).and_then(|()| parser.expect(")"));
    }
    fields[2] = Attr::UNIT.into();
    Ok(())
}

fn print_operands_or_bare(printer: &mut Printer<'_>, _: Op, fields: &[Printed]) -> Result<()> {
    if !fields[0].operands().is_empty() {
        printer.text("(");
        print_typed(printer, fields[0].operands());
        printer.text(")");
    }
    Ok(())
}

/// The construct that the loop is combined with.
fn parse_combined(parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    let found = ["kernels", "parallel", "serial"].into_iter().zip(1..).find(|(word, _)| parser.eat_keyword(word));
    let (_, number) = found.ok_or_else(|| parser.wrong_token("expected kernels, parallel or serial"))?;
    make(parser, "acc.combined_constructs", &[Some(parser.ir.i64_attr(Type::I32, number))])
        .map(|it| fields[0] = it.into())
}

fn print_combined(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.text(case(ir, op, LoopOp::COMBINED).unwrap_or_default().trim_end_matches("_loop"));
    Ok(())
}

/// `control(%i : i32) = (%a : i32) to (%b : i32) step (%c : i32) {...}`, or only the region.
fn parse_control(parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    let mut counters = Vec::new();
    if parser.eat_keyword("control") {
        parser.list("(", ")", |parser| parser.typed_argument(false).map(|it| counters.push(it)))?;
        for (bounds, word) in fields[1..].chunks_mut(2).zip(["=", "to", "step"]) {
            if word == "=" { parser.expect(word) } else { parser.expect_keyword(word) }?;
            let position = parser.position();
            parser.expect("(").and_then(|()| read_typed_operands(parser, bounds)).and_then(|()| parser.expect(")"))?;
            if bounds[0].operands().len() != counters.len() {
                return Err(parser.error(position, format_args!("expected {} operands", counters.len())));
            }
        }
    }
    parser.region(&counters).map(|region| fields[0] = Parsed::Regions(vec![region]))
}

fn print_control(printer: &mut Printer<'_>, op: Op, fields: &[Printed]) -> Result<()> {
    let counters = arguments(printer.ir, op, 0);
    if !counters.is_empty() {
        printer.text("control(");
        printer.comma_separated(counters, |printer, counter| print_typed(printer, &[*counter]));
        for (bounds, before) in fields[1..].chunks(2).zip([") = (", ") to (", ")  step ("]) {
            printer.text(before);
            print_typed(printer, bounds[0].operands());
        }
        printer.text(") ");
    }
    print_body(printer, region_in(&fields[0])?)
}

/// Symbols and strings, each with its device type. The fields are the symbols, the strings, and the devices of both.
fn parse_bindings(parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    let mut lists: [Vec<Attr>; 4] = Default::default();
    parser.comma_separated(|parser| {
        let name = parser.attribute()?;
        let at = usize::from(parser.ir.as_string(name).is_some());
        lists[at].push(name);
        parse_device(parser).map(|it| lists[at + 2].push(it))
    })?;
    fields.iter_mut().zip(lists).for_each(|(field, list)| *field = parser.ir.array_attr(&list).into());
    Ok(())
}

fn print_bindings(printer: &mut Printer<'_>, _: Op, fields: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let bindings =
        (0..2).flat_map(|at| items_of(ir, fields[at].attribute()).iter().zip(items_of(ir, fields[at + 2].attribute())));
    printer.comma_separated(bindings, |printer, (name, device)| {
        printer.attribute(*name);
        print_device(printer, *device);
    });
    Ok(())
}

/// `([devices])`, or nothing for the default.
fn parse_level(parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    let devices = parse_bare_or(parser, |parser| Err(parser.wrong_token("expected a list of device types")))?;
    fields[0] = parser.ir.array_attr(&devices).into();
    Ok(())
}

fn print_level(printer: &mut Printer<'_>, _: Op, fields: &[Printed]) -> Result<()> {
    print_bare_or(printer, fields[0].attribute(), 0, |_, _| {});
    Ok(())
}

/// `([devices], dim: 1 [device])`, or nothing for the default.
fn parse_dimensions(parser: &mut Parser<'_>, fields: &mut [Parsed]) -> Result<()> {
    let (count, mut dimensions, mut devices) = (if parser.at("(") { 3 } else { 1 }, Vec::new(), Vec::new());
    let bare = parse_bare_or(parser, |parser| {
        parser.expect_keyword("dim").and_then(|()| parser.expect(":"))?;
        dimensions.push(parser.attribute()?);
        parse_device(parser).map(|it| devices.push(it))
    })?;
    for (field, list) in fields.iter_mut().zip([bare, dimensions, devices]).take(count) {
        *field = parser.ir.array_attr(&list).into();
    }
    Ok(())
}

fn print_dimensions(printer: &mut Printer<'_>, _: Op, fields: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let [dimensions, devices] = [1, 2].map(|at| items_of(ir, fields[at].attribute()));
    print_bare_or(printer, fields[0].attribute(), dimensions.len(), |printer, at| {
        printer.text("dim: ");
        printer.attribute(dimensions[at]);
        print_device(printer, devices[at]);
    });
    Ok(())
}
