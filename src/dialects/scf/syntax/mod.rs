//! Irregular syntax of the `scf` dialect.

mod branches;
mod loops;
mod parallel;

use crate::ir::{Attr, Ir, Op, Region, Result, Value};
use crate::schema::DialectDefinition;
use crate::text::parser::{Argument, OpState, Parser};
use crate::text::printer::{Printer, RegionStyle};
use crate::text::syntax::{CustomSyntax, Directive, Directives};

type Parse = fn(&mut Parser<'_>, &mut OpState) -> Result<()>;
type Print = fn(&mut Printer<'_>, Op) -> Result<()>;

const YIELD: &str = "scf.yield";

const SYNTAXES: [(&str, Parse, Print); 7] = [
    ("scf.execute_region", branches::parse_execute_region, branches::print_execute_region),
    ("scf.if", branches::parse_if, branches::print_if),
    ("scf.for", loops::parse_for, loops::print_for),
    ("scf.while", loops::parse_while, loops::print_while),
    ("scf.parallel", parallel::parse_parallel, parallel::print_parallel),
    ("scf.forall", parallel::parse_forall, parallel::print_forall),
    ("scf.forall.in_parallel", parallel::parse_in_parallel, parallel::print_in_parallel),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for (op, parse, print) in SYNTAXES {
        dialect.attach_to_op(op, CustomSyntax { parse: Box::new(parse), print: Box::new(print) });
    }
    let (parse, print) = (Box::new(branches::parse_cases), Box::new(branches::print_cases));
    dialect.attach_to_op("scf.index_switch", Directives(vec![Directive { name: "SwitchCases".into(), parse, print }]));
}

/// Reads the op's next region, whose `terminator` may be left out.
fn parse_body(parser: &mut Parser<'_>, state: &mut OpState, arguments: &[Argument], terminator: &str) -> Result<()> {
    let region = parser.region(arguments)?;
    state.regions.push(region);
    parser.ensure_terminator(region, terminator, state.location)
}

/// Prints a region whose arguments the op has shown. An op without results leaves out a bare terminator.
fn print_body(printer: &mut Printer<'_>, op: Op, region: Region) -> Result<()> {
    let ir = printer.ir;
    let terminator = ir.last_block(region).and_then(|block| ir.last_op(block));
    let has_attributes = terminator.is_some_and(|it| ir.op_attributes(it) != Attr::EMPTY_DICTIONARY);
    print_region(printer, region, has_attributes || !ir.results(op).is_empty())
}

/// Prints a space, and a region without the label of its entry block.
fn print_region(printer: &mut Printer<'_>, region: Region, terminators: bool) -> Result<()> {
    printer.text(" ");
    printer.region(region, RegionStyle { entry_arguments: false, terminators, ..RegionStyle::DEFAULT })
}

/// The regions of `op`, and the arguments of the first.
fn regions_of<const N: usize>(ir: &Ir, op: Op) -> Result<([Region; N], &[Value])> {
    let regions: [Region; N] =
        ir.regions(op).try_into().map_err(|_| ir.op_error(op, format_args!("requires {N} regions")))?;
    Ok((regions, ir.entry_block(regions[0]).map_or(&[], |entry| ir.arguments(entry))))
}

/// ` -> (types)`, always in brackets, or nothing for an op without results.
fn print_result_types(printer: &mut Printer<'_>, op: Op) {
    let ir = printer.ir;
    if !ir.results(op).is_empty() {
        printer.text(" -> (");
        printer.types(ir.result_types(op));
        printer.text(")");
    }
}
