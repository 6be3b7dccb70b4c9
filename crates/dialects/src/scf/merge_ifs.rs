//! Patterns that make one `scf.if` of two.

use mlirite_core::ir::{HashMap, InsertPoint, Ir, Op, Result, Type, Use, Value, ValueOwner};
use mlirite_core::rewrite::Rewriter;

use super::{Values, block_of, negated, terminator, types_of, yielded};
use crate::ops::arith::{AndIOp, SelectOp};
use crate::ops::scf::{IfOp, YieldOp};

/// An `scf.if` with more ops or results than this is large.
const MAX_SMALL: usize = 64;

/// Neighbours on one condition, or on a condition and its negation, run their sides together.
///
/// Small ones merge in pairs. A large one would be rebuilt for each neighbour, so there the first takes in all at once.
pub(super) fn merge_adjacent(rw: &mut Rewriter<'_>, if_op: IfOp) -> Result<bool> {
    let op = *if_op;
    let is_large = |op| rw.results(op).len() > MAX_SMALL || rw.walk(op).nth(MAX_SMALL).is_some();
    let run: Vec<(Op, bool)> = match rw.previous_op(op).and_then(|it| Some((it, is_opposite(rw, it, op)?))) {
        Some((previous, _)) if is_large(previous) || is_large(op) => return Ok(false),
        Some((previous, is_opposite)) => vec![(previous, false), (op, is_opposite)],
        None => {
            let follower = |it| rw.next_op(it).and_then(|next| Some((next, is_opposite(rw, op, next)?)));
            if !follower(op).is_some_and(|(next, _)| is_large(op) || is_large(next)) {
                return Ok(false);
            }
            std::iter::successors(Some((op, false)), |(last, _)| follower(*last)).collect()
        }
    };
    merge_run(rw, &run).map(|()| true)
}

/// Whether the sides of `second` are those of `first` swapped; `None` unless they are two ifs that can be merged.
fn is_opposite(ir: &Ir, first: Op, second: Op) -> Option<bool> {
    let (a, b) = (ir.cast::<IfOp>(first)?.condition(ir), ir.cast::<IfOp>(second)?.condition(ir));
    let is_opposite = negated(ir, a) == Some(b) || negated(ir, b) == Some(a);
    (a == b || is_opposite).then_some(is_opposite)
}

/// Merges neighbours into the first. Each comes with whether its sides are swapped.
fn merge_run(rw: &mut Rewriter<'_>, run: &[(Op, bool)]) -> Result<()> {
    let (first, others) = (run[0].0, &run[1..]);
    let old_results: Values = run.iter().flat_map(|(op, _)| rw.results(*op)).collect();
    let merged = match old_results.len() == rw.results(first).len() {
        true => first,
        false => rw.ir.rebuild_op(first, &types_of(rw.ir, &old_results)),
    };
    for side in 0..2 {
        let target = rw.regions(merged)[side];
        let mut values = rw.entry_block(target).map_or_else(Values::new, |block| yielded(rw, block));
        // What the results so far are on this side.
        let mut known: HashMap<Value, Value> = rw.results(first).zip(values.iter().copied()).collect();
        for &(op, is_opposite) in others {
            let source = rw.regions(op)[side ^ usize::from(is_opposite)];
            let Some(later) = rw.entry_block(source) else { continue };
            let uses = rw.walk_region(source).flat_map(|user| rw.operand_uses(user));
            let uses: Vec<(Use, Value)> = uses.filter_map(|it| Some((it, *known.get(&rw.used_value(it))?))).collect();
            uses.into_iter().for_each(|(operand, value)| rw.set_use(operand, value));
            let own = yielded(rw, later);
            known.extend(rw.results(op).zip(own.iter().copied()));
            values.extend(own);
            match rw.entry_block(target) {
                Some(earlier) => {
                    let end = terminator(rw, earlier);
                    rw.take_terminator(later)?;
                    rw.inline_block(later, InsertPoint::Before(end), &[])?;
                }
                None => rw.move_block(later, target, None),
            }
        }
        if let Some(end) = rw.entry_block(target).map(|block| terminator(rw, block)) {
            rw.set_operands(end, &values);
        }
    }
    for (old, new) in old_results.into_iter().zip(rw.results(merged)) {
        rw.replace_all_uses(old, new);
    }
    others.iter().rev().try_for_each(|(op, _)| rw.erase_op(*op))?;
    if merged == first { Ok(()) } else { rw.erase_op(first) }
}

/// `if a { if b { x } }` is `if a & b { x }`, where neither has an else side that does anything.
pub(super) fn merge_nested(rw: &mut Rewriter<'_>, outer: IfOp) -> Result<bool> {
    let block = block_of(rw, outer.then_region(rw));
    let sole = rw.first_op(block).filter(|op| rw.next_op(*op) == rw.last_op(block));
    let Some(inner) = sole.and_then(|op| rw.cast::<IfOp>(op)) else { return Ok(false) };
    let [outer_else, inner_else] = [outer, inner].map(|op| rw.entry_block(op.else_region(rw)));
    if [outer_else, inner_else].into_iter().flatten().any(|block| rw.only_op(block).is_none()) {
        return Ok(false);
    }
    let [else_values, inner_else_values] =
        [outer_else, inner_else].map(|it| it.map_or_else(Values::new, |it| yielded(rw, it)));
    let inner_block = block_of(rw, inner.then_region(rw));
    let (mut then_values, inner_values) = (yielded(rw, block), yielded(rw, inner_block));
    // Results that do not come from the inner op depend on the outer condition alone.
    let mut selected = Vec::new();
    for (index, value) in then_values.iter_mut().enumerate() {
        match rw.owner(*value) {
            ValueOwner::Result(op, position) if op == *inner => {
                if inner_else_values[position] != else_values[index] {
                    return Ok(false);
                }
                *value = inner_values[position];
            }
            _ => selected.push(index),
        }
    }

    let (place, condition) = (rw.place_before(*outer), outer.condition(rw));
    let both = rw.build_value(place, AndIOp::NAME, &[condition, inner.condition(rw)], Type::I1)?;
    for index in selected {
        let (result, operands) = (rw.result(*outer, index), [condition, then_values[index], else_values[index]]);
        let value = rw.build_value(place, SelectOp::NAME, &operands, rw.type_of(result))?;
        rw.replace_all_uses(result, value);
    }
    rw.set_operands(*outer, &[both]);
    rw.take_terminator(block)?;
    rw.take_terminator(inner_block)?;
    rw.inline_block(inner_block, InsertPoint::End(block), &[])?;
    rw.erase_op(*inner)?;
    rw.build((InsertPoint::End(block), place.1), YieldOp::NAME, &then_values, &[], &[]).map(|_| true)
}
