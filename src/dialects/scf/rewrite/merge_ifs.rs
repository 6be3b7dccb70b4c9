//! Patterns that make one `scf.if` of two.

use super::{Values, body, build_yield, negated, terminator, types_of, yielded};
use crate::ir::{InsertPoint, Op, Result, Type, ValueOwner};
use crate::rewrite::Rewriter;

/// Two neighbours on one condition, or on a condition and its negation, run their sides together.
pub(super) fn merge_with_previous(rw: &mut Rewriter<'_>, second: Op) -> Result<bool> {
    let Some(first) = rw.previous_op(second).filter(|first| rw.op_name(*first) == rw.op_name(second)) else {
        return Ok(false);
    };
    let (a, b) = (rw.operand(first, 0), rw.operand(second, 0));
    let is_opposite = negated(rw, a) == Some(b) || negated(rw, b) == Some(a);
    if a != b && !is_opposite {
        return Ok(false);
    }
    let old_results: Values = rw.results(first).chain(rw.results(second)).collect();
    let merged = match rw.results(second).is_empty() {
        true => first,
        false => rw.ir.rebuild_op(first, &types_of(rw.ir, &old_results)),
    };
    for side in 0..2 {
        let (target, source) = (rw.regions(merged)[side], rw.regions(second)[side ^ usize::from(is_opposite)]);
        let Some(later) = rw.entry_block(source) else { continue };
        let Some(earlier) = rw.entry_block(target) else {
            rw.move_block(later, target, None);
            continue;
        };
        let end = terminator(rw, earlier);
        let mut values = yielded(rw, earlier);
        for (result, &value) in rw.results(first).zip(&values) {
            rw.uses_in_region(result, source).into_iter().for_each(|operand| rw.set_use(operand, value));
        }
        values.extend(rw.take_terminator(later)?);
        rw.inline_block(later, InsertPoint::Before(end), &[])?;
        rw.set_operands(end, &values);
    }
    for (old, new) in old_results.into_iter().zip(rw.results(merged)) {
        rw.replace_all_uses(old, new);
    }
    rw.erase_op(second)?;
    if merged == first { Ok(true) } else { rw.erase_op(first).map(|()| true) }
}

/// `if a { if b { x } }` is `if a & b { x }`, where neither has an else side that does anything.
pub(super) fn merge_nested(rw: &mut Rewriter<'_>, outer: Op) -> Result<bool> {
    let block = body(rw, outer, 0);
    let is_sole_if = |op: &Op| rw.op_name(*op) == rw.op_name(outer) && rw.next_op(*op) == rw.last_op(block);
    let Some(inner) = rw.first_op(block).filter(is_sole_if) else { return Ok(false) };
    let [outer_else, inner_else] = [outer, inner].map(|op| rw.entry_block(rw.regions(op)[1]));
    if [outer_else, inner_else].into_iter().flatten().any(|block| rw.only_op(block).is_none()) {
        return Ok(false);
    }
    let [else_values, inner_else_values] =
        [outer_else, inner_else].map(|it| it.map_or_else(Values::new, |it| yielded(rw, it)));
    let inner_block = body(rw, inner, 0);
    let (mut then_values, inner_values) = (yielded(rw, block), yielded(rw, inner_block));
    // Results that do not come from the inner op depend on the outer condition alone.
    let mut selected = Vec::new();
    for (index, value) in then_values.iter_mut().enumerate() {
        match rw.owner(*value) {
            ValueOwner::Result(op, position) if op == inner => {
                if inner_else_values[position] != else_values[index] {
                    return Ok(false);
                }
                *value = inner_values[position];
            }
            _ => selected.push(index),
        }
    }

    let (place, condition) = (rw.place_before(outer), rw.operand(outer, 0));
    let both = rw.build_value(place, "arith.andi", &[condition, rw.operand(inner, 0)], Type::I1)?;
    for index in selected {
        let (result, operands) = (rw.result(outer, index), [condition, then_values[index], else_values[index]]);
        let value = rw.build_value(place, "arith.select", &operands, rw.type_of(result))?;
        rw.replace_all_uses(result, value);
    }
    rw.set_operand(outer, 0, both);
    rw.take_terminator(block)?;
    rw.take_terminator(inner_block)?;
    rw.inline_block(inner_block, InsertPoint::End(block), &[])?;
    rw.erase_op(inner)?;
    build_yield(rw, block, place.1, &then_values).map(|()| true)
}
