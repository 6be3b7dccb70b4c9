//! The ops that define a dialect, a type, an attribute or an op.

use mlirite_core::ir::{HashMap, Ir, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use super::lists::NAMED_LISTS;
use super::{check_name, child, misused, strings};
use crate::children::children;
use crate::hooks::Hooks;
use crate::ops::irdl::{AttributeOp, AttributesOp, DialectOp, OperationOp, ParametersOp, TypeOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [DialectOp::NAME, TypeOp::NAME, AttributeOp::NAME] {
        dialect.hooks_of(name).verify(verify);
    }
    dialect.hooks::<OperationOp>().verify(verify).verify_regions(verify_distinct_names);
}

pub(super) fn directives() -> [Directive; 1] {
    [Directive::new("SingleBlockRegion", parse_body, print_body)]
}

/// A body, which text leaves out if it is empty.
fn parse_body(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Regions(regions)] = arguments else { return Err(misused()) };
    let region = parser.optional_region(&[])?.unwrap_or_else(|| parser.ir.create_region());
    parser.ensure_block(region);
    regions.push(region);
    Ok(())
}

fn print_body(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    if ir.unloaded_body(op).is_none() && children(ir, op, 0).next().is_none() {
        return Ok(());
    }
    printer.region(*ir.loaded_regions(op).first().ok_or_else(misused)?, RegionStyle::DEFAULT)
}

fn verify(ir: &Ir, op: Op) -> Result<()> {
    for list in NAMED_LISTS.into_iter().chain([AttributesOp::NAME]) {
        if let [first, second] = children(ir, op, 0).filter(|it| ir.is_a(*it, list)).take(2).collect::<Vec<_>>()[..] {
            let message = "failed to verify AtMostOneChildOf trait: the operation contains at least two operations";
            let error = ir.plain_error(op, format!("{message} of type {list}"));
            return Err([first, second]
                .into_iter()
                .fold(error, |error, it| error.with_note(ir.op_position(it), "here")));
        }
    }
    let (name, kind) = (ir.symbol_name(op).map(|name| ir.bytes(name)).unwrap_or_default(), ir.op_info(op).short_name());
    let is_namespace = !name.contains(&b'.') && name.first().is_some_and(|first| !first.is_ascii_digit());
    require!(ir, op, !ir.is_a(op, DialectOp::NAME) || is_namespace, "invalid dialect name");
    match (kind, name) {
        ("type", [b'!', name @ ..]) | ("attribute", [b'#', name @ ..]) | (_, name) => check_name(ir, op, name, kind),
    }
}

fn verify_distinct_names(ir: &Ir, op: Op) -> Result<()> {
    let mut owners = HashMap::new();
    for list in NAMED_LISTS.into_iter().filter_map(|list| child(ir, op, list)) {
        let kind = ir.op_info(list).short_name();
        for name in strings(ir, ir.property(list, ParametersOp::NAMES)) {
            let (first, name) = (*owners.entry(name).or_insert(kind), ir.lossy(name));
            require!(ir, op, first == kind, "contains a value named '{name}' for both its {first} and {kind}");
        }
    }
    Ok(())
}
