//! `scf.if`.

use mlirite_core::ir::{Attr, Ir, Op, Region, Result, Type};
use mlirite_core::rewrite::{Constants, Fold, RegionBranchOp, RegionBranchOpInterface, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{parse_branches, print_branches, print_result_types};
use mlirite_core::verify::require;

use super::edges::check_yields;
use super::forwarding::patterns_after;
use super::merge_ifs::{merge_adjacent, merge_nested};
use super::{Values, block_of, negated, terminator, yielded};
use crate::arith::build_constant;
use crate::hooks::Hooks;
use crate::ops::arith::{SelectOp, XOrIOp};
use crate::ops::scf::{IfOp, YieldOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<IfOp>()
        .syntax(parse, print)
        .verify(verify)
        .verify_regions(check_yields)
        .with(RegionBranchOpInterface::of::<IfOp>())
        .fold_in_place(swap_negated)
        .patterns(&patterns_after::<IfOp>(&[
            ("scf.merge-adjacent-ifs", merge_adjacent),
            ("scf.merge-nested-ifs", merge_nested),
            ("scf.propagate-condition", propagate_condition),
            ("scf.if-to-select", select_outer_values),
            ("scf.drop-empty-else", drop_empty_else),
            ("scf.constant-condition", constant_condition),
            ("scf.yield-condition", yield_condition),
        ]));
}

impl RegionBranchOp for IfOp {
    fn known_entry_region(self, ir: &Ir, constants: Constants<'_>) -> Option<Region> {
        match constants[self.condition_range(ir).start]? {
            Attr::TRUE => Some(self.then_region(ir)),
            Attr::FALSE => Some(self.else_region(ir)),
            _ => None,
        }
    }
}

/// The then region and the else region.
fn regions(ir: &Ir, op: IfOp) -> [Region; 2] {
    [op.then_region(ir), op.else_region(ir)]
}

/// `%condition -> (types) {...} else {...}`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let condition = parser.operand()?;
    state.operands.push(parser.resolve(condition, Type::I1)?);
    parse_branches(parser, state, YieldOp::NAME)
}

fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.operands(ir.operands(op));
    print_result_types(printer, op);
    print_branches(printer, op)?;
    printer.attr_dict(op, &[]);
    Ok(())
}

fn verify(ir: &Ir, if_op: IfOp) -> Result<()> {
    let has_else = ir.entry_block(if_op.else_region(ir)).is_some();
    require!(ir, *if_op, has_else || ir.results(*if_op).is_empty(), "must have an else block if defining values");
    Ok(())
}

/// `if !c { a } else { b }` is `if c { b } else { a }`.
fn swap_negated(ir: &mut Ir, op: IfOp, _: Constants<'_>) -> Result<Fold> {
    let Some(condition) = negated(ir, op.condition(ir)) else { return Ok(Fold::Unchanged) };
    let [then_region, else_region] = regions(ir, op);
    let Some(else_block) = ir.entry_block(else_region) else { return Ok(Fold::Unchanged) };
    ir.move_block(block_of(ir, then_region), else_region, None);
    ir.move_block(else_block, then_region, None);
    ir.set_operands(*op, &[condition]);
    Ok(Fold::InPlace)
}

/// Inside each side, the condition is known.
fn propagate_condition(rw: &mut Rewriter<'_>, if_op: IfOp) -> Result<bool> {
    let condition = if_op.condition(rw);
    if rw.has_one_use(condition) || rw.constant_value(condition).is_some() {
        return Ok(false);
    }
    let mut changed = false;
    for (region, truth) in regions(rw, if_op).into_iter().zip([Attr::TRUE, Attr::FALSE]) {
        let uses = rw.uses_in_region(condition, region);
        if !uses.is_empty() {
            let constant = build_constant(rw, rw.place_before(*if_op), truth)?;
            uses.into_iter().for_each(|operand| rw.set_use(operand, constant));
            changed = true;
        }
    }
    Ok(changed)
}

/// A result for which both sides yield a value from outside is a select.
fn select_outer_values(rw: &mut Rewriter<'_>, if_op: IfOp) -> Result<bool> {
    let op = *if_op;
    if rw.results(op).is_empty() {
        return Ok(false);
    }
    let blocks = regions(rw, if_op).map(|region| block_of(rw, region));
    let sides = blocks.map(|block| yielded(rw, block));
    let is_inner = |index: usize| (0..2).any(|side| rw.value_block(sides[side][index]) == Some(blocks[side]));
    if (0..sides[0].len()).all(is_inner) {
        return Ok(false);
    }
    let keep: Vec<bool> = (0..sides[0].len()).map(is_inner).collect();
    for (index, result) in rw.results(op).enumerate().filter(|(index, _)| !keep[*index]) {
        let operands = [if_op.condition(rw), sides[0][index], sides[1][index]];
        let selected = rw.build_value(rw.place_before(op), SelectOp::NAME, &operands, rw.type_of(result))?;
        rw.replace_all_uses(result, selected);
    }
    for block in blocks {
        let kept: Values =
            yielded(rw, block).into_iter().zip(&keep).filter(|(_, keep)| **keep).map(|it| it.0).collect();
        rw.ir.set_operands(terminator(rw.ir, block), &kept);
    }
    rw.retain_results(op, &keep).map(|_| true)
}

fn drop_empty_else(rw: &mut Rewriter<'_>, if_op: IfOp) -> Result<bool> {
    match rw.entry_block(if_op.else_region(rw)) {
        Some(block) if rw.results(*if_op).is_empty() && rw.only_op(block).is_some() => {
            rw.erase_blocks(&[block]).map(|()| true)
        }
        _ => Ok(false),
    }
}

fn constant_condition(rw: &mut Rewriter<'_>, op: IfOp) -> Result<bool> {
    let Some(region) = op.known_entry_region(rw, &[rw.constant_value(op.condition(rw))]) else { return Ok(false) };
    match rw.entry_block(region) {
        Some(block) => rw.replace_with_block(*op, block, &[]).map(|()| true),
        None => rw.replace_with(*op, &[]),
    }
}

/// A result that is true on one side and false on the other is the condition or its negation.
fn yield_condition(rw: &mut Rewriter<'_>, if_op: IfOp) -> Result<bool> {
    let mut changed = false;
    for (index, result) in rw.results(*if_op).enumerate() {
        if rw.type_of(result) != Type::I1 || !rw.is_used(result) {
            continue;
        }
        let truths =
            regions(rw, if_op).map(|region| rw.constant_value(rw.operand(terminator(rw, block_of(rw, region)), index)));
        let (condition, place) = (if_op.condition(rw), rw.place_before(*if_op));
        let value = match truths {
            [Some(Attr::TRUE), Some(Attr::FALSE)] => condition,
            [Some(Attr::FALSE), Some(Attr::TRUE)] => {
                let mask = build_constant(rw, place, Attr::TRUE)?;
                rw.build_value(place, XOrIOp::NAME, &[condition, mask], Type::I1)?
            }
            _ => continue,
        };
        rw.replace_all_uses(result, value);
        changed = true;
    }
    Ok(changed)
}
