//! `scf.execute_region`.

use mlirite_core::ir::{Attr, InsertPoint, Ir, NewOp, Op, Result, Traits};
use mlirite_core::rewrite::{RegionBranchOp, RegionBranchOpInterface, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use mlirite_core::verify::require;

use super::edges::check_yields;
use super::forwarding::patterns_after;
use super::{Values, block_of};
use crate::hooks::Hooks;
use crate::ops::cf::BranchOp;
use crate::ops::scf::{ExecuteRegionOp, YieldOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ExecuteRegionOp>()
        .syntax(parse, print)
        .verify(verify)
        .verify_regions(check_yields)
        .with(RegionBranchOpInterface::of::<ExecuteRegionOp>())
        .patterns(&patterns_after::<ExecuteRegionOp>(&[("scf.inline-region", inline_region)]));
}

impl RegionBranchOp for ExecuteRegionOp {}

/// `-> types no_inline {...}`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.optional_arrow_types(&mut state.result_types)?;
    if parser.eat_keyword(ExecuteRegionOp::NO_INLINE) {
        parser.set_property(state, ExecuteRegionOp::NO_INLINE, Attr::UNIT);
    }
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict(state)
}

fn print(printer: &mut Printer<'_>, execute: ExecuteRegionOp) -> Result<()> {
    let op = *execute;
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, op)?;
    printer.optional_arrow_types(ir.result_types(op));
    if execute.no_inline_attr(ir).is_some() {
        printer.text(" no_inline");
    }
    print_region(printer, body, true)?;
    printer.attr_dict(op, &[ExecuteRegionOp::NO_INLINE]);
    Ok(())
}

fn verify(ir: &Ir, execute: ExecuteRegionOp) -> Result<()> {
    let Some(entry) = ir.entry_block(execute.region(ir)) else {
        return Err(ir.op_error(*execute, "region needs to have at least one block"));
    };
    require!(ir, *execute, ir.arguments(entry).is_empty(), "region cannot have any arguments");
    Ok(())
}

fn inline_region(rw: &mut Rewriter<'_>, execute: ExecuteRegionOp) -> Result<bool> {
    let op = *execute;
    if execute.no_inline(rw) {
        return Ok(false);
    }
    let (region, entry) = (execute.region(rw), block_of(rw, execute.region(rw)));
    let terminators = rw.blocks(region).filter_map(|block| rw.last_op(block));
    let yields: Vec<Op> = terminators.filter(|terminator| rw.cast::<YieldOp>(*terminator).is_some()).collect();
    if rw.single_block(region).is_some() {
        return if yields.is_empty() { Ok(false) } else { rw.replace_with_block(op, entry, &[]).map(|()| true) };
    }
    let takes_blocks = |parent| {
        let is_function =
            rw.has_trait(parent, Traits::FUNCTION_LIKE) && !rw.has_trait(parent, Traits::CUSTOM_CALLING_CONVENTION);
        is_function || rw.cast::<ExecuteRegionOp>(parent).is_some()
    };
    let Some((head, outer)) =
        rw.op_block(op).zip(rw.op_region(op)).filter(|_| rw.parent_op(op).is_some_and(takes_blocks))
    else {
        return Ok(false);
    };

    let (location, tail) = (rw.op_location(op), rw.split_block_before(op));
    let branch = NewOp { successors: &[entry], ..rw.prototype(BranchOp::NAME, location)? };
    rw.build_op(InsertPoint::End(head), branch);
    for exit in yields {
        let values: Values = rw.operands(exit).collect();
        let branch =
            NewOp { operands: &values, successors: &[tail], ..rw.prototype(BranchOp::NAME, rw.op_location(exit))? };
        rw.build_op(InsertPoint::Before(exit), branch);
        rw.erase_op(exit)?;
    }
    rw.move_blocks(region, outer, Some(tail));
    let results: Values =
        rw.results(op).map(|result| rw.ir.add_argument(tail, rw.ir.type_of(result), location)).collect();
    rw.replace_with(op, &results)
}
