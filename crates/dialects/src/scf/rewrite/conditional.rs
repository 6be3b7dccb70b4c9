//! The fold and the patterns of `scf.if`.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type};
use mlirite_core::rewrite::{Constants, Fold, FoldHook, RegionFlow, Rewriter};
use mlirite_core::schema::DialectDefinition;

use super::merge_ifs::{merge_adjacent, merge_nested};
use super::{Values, body, channels, negated, terminator, yielded};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("scf.if", FoldHook::native(|ir, op, _| Ok(swap_negated(ir, op))));
    let may_run = |_: &Ir, _, region, constants: Constants<'_>| constants[0] != Some(Attr::bool(region == 1));
    channels::attach(
        dialect,
        "scf.if",
        RegionFlow { channels: channels::of_yields, may_run },
        &[
            ("scf.merge-adjacent-ifs", merge_adjacent),
            ("scf.merge-nested-ifs", merge_nested),
            ("scf.propagate-condition", propagate_condition),
            ("scf.if-to-select", select_outer_values),
            ("scf.drop-empty-else", drop_empty_else),
            ("scf.constant-condition", constant_condition),
            ("scf.yield-condition", yield_condition),
        ],
    );
}

/// `if !c { a } else { b }` is `if c { b } else { a }`.
fn swap_negated(ir: &mut Ir, op: Op) -> Fold {
    let Some(condition) = negated(ir, ir.operand(op, 0)) else { return Fold::Unchanged };
    let &[then_region, else_region] = ir.regions(op) else { return Fold::Unchanged };
    let Some(else_block) = ir.entry_block(else_region) else { return Fold::Unchanged };
    ir.move_block(body(ir, op, 0), else_region, None);
    ir.move_block(else_block, then_region, None);
    ir.set_operand(op, 0, condition);
    Fold::InPlace
}

/// Inside each side, the condition is known.
fn propagate_condition(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let condition = rw.operand(op, 0);
    if rw.has_one_use(condition) || rw.constant_value(condition).is_some() {
        return Ok(false);
    }
    let mut changed = false;
    for (side, truth) in [Attr::TRUE, Attr::FALSE].into_iter().enumerate() {
        let uses = rw.uses_in_region(condition, rw.regions(op)[side]);
        if !uses.is_empty() {
            let constant = rw.build_constant(rw.place_before(op), truth)?;
            uses.into_iter().for_each(|operand| rw.set_use(operand, constant));
            changed = true;
        }
    }
    Ok(changed)
}

/// A result for which both sides yield a value from outside is a select.
fn select_outer_values(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.results(op).is_empty() {
        return Ok(false);
    }
    let blocks = [body(rw, op, 0), body(rw, op, 1)];
    let sides = blocks.map(|block| yielded(rw, block));
    let is_inner = |index: usize| (0..2).any(|side| rw.value_block(sides[side][index]) == Some(blocks[side]));
    if (0..sides[0].len()).all(is_inner) {
        return Ok(false);
    }
    let keep: Vec<bool> = (0..sides[0].len()).map(is_inner).collect();
    for (index, result) in rw.results(op).enumerate().filter(|(index, _)| !keep[*index]) {
        let operands = [rw.operand(op, 0), sides[0][index], sides[1][index]];
        let selected = rw.build_value(rw.place_before(op), "arith.select", &operands, rw.type_of(result))?;
        rw.replace_all_uses(result, selected);
    }
    for block in blocks {
        let kept: Values =
            yielded(rw, block).into_iter().zip(&keep).filter(|(_, keep)| **keep).map(|it| it.0).collect();
        rw.ir.set_operands(terminator(rw.ir, block), &kept);
    }
    rw.retain_results(op, &keep).map(|_| true)
}

fn drop_empty_else(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    match rw.entry_block(rw.regions(op)[1]) {
        Some(block) if rw.results(op).is_empty() && rw.only_op(block).is_some() => {
            rw.erase_blocks(&[block]).map(|()| true)
        }
        _ => Ok(false),
    }
}

fn constant_condition(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let side = match rw.constant_value(rw.operand(op, 0)) {
        Some(Attr::TRUE) => 0,
        Some(Attr::FALSE) => 1,
        _ => return Ok(false),
    };
    match rw.entry_block(rw.regions(op)[side]) {
        Some(block) => rw.replace_with_block(op, block, &[]).map(|()| true),
        None => rw.replace_with(op, &[]),
    }
}

/// A result that is true on one side and false on the other is the condition or its negation.
fn yield_condition(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let mut changed = false;
    for (index, result) in rw.results(op).enumerate() {
        if rw.type_of(result) != Type::I1 || !rw.is_used(result) {
            continue;
        }
        let truths = [0, 1].map(|side| rw.constant_value(rw.operand(terminator(rw, body(rw, op, side)), index)));
        let (condition, place) = (rw.operand(op, 0), rw.place_before(op));
        let value = match truths {
            [Some(Attr::TRUE), Some(Attr::FALSE)] => condition,
            [Some(Attr::FALSE), Some(Attr::TRUE)] => {
                let mask = rw.build_constant(place, Attr::TRUE)?;
                rw.build_value(place, "arith.xori", &[condition, mask], Type::I1)?
            }
            _ => continue,
        };
        rw.replace_all_uses(result, value);
        changed = true;
    }
    Ok(changed)
}
