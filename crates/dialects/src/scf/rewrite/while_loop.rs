//! Patterns of `scf.while`. Its first region ends in `scf.condition`, which passes values on to the second.

use mlirite_core::ir::{Attr, HashMap, HashSet, InsertPoint, Ir, Op, Result, Value, ValueOwner};
use mlirite_core::rewrite::{Channel, RegionFlow, Rewriter};
use mlirite_core::schema::DialectDefinition;
use smallvec::smallvec;

use super::{Values, body, channels, terminator, types_of, yielded};

pub(super) fn attach(dialect: &DialectDefinition) {
    channels::attach(
        dialect,
        "scf.while",
        RegionFlow { channels: carried_values, may_run: |_, _, _, _| true },
        &[
            ("scf.while-condition-holds", condition_holds),
            ("scf.while-comparison-holds", comparison_holds),
            ("scf.while-align-arguments", align_arguments),
            ("scf.while-sink-if", sink_if),
        ],
    );
}

fn condition_op(ir: &Ir, op: Op) -> Op {
    terminator(ir, body(ir, op, 0))
}

/// Each value that the condition passes on, with the argument of the second region that takes it.
fn passed_on(ir: &Ir, op: Op) -> Vec<(Value, Value)> {
    ir.operands(condition_op(ir, op)).skip(1).zip(ir.arguments(body(ir, op, 1)).iter().copied()).collect()
}

fn carried_values(ir: &Ir, op: Op) -> Vec<Channel> {
    let (before, after) = (body(ir, op, 0), body(ir, op, 1));
    let around = ir.operand_uses(op).zip(ir.operand_uses(terminator(ir, after))).zip(ir.arguments(before));
    let around = around.map(|((initial, next), argument)| Channel {
        sources: smallvec![initial, next],
        targets: smallvec![*argument],
    });
    let onward = ir.operand_uses(terminator(ir, before)).skip(1).zip(ir.arguments(after)).zip(ir.results(op));
    let onward = onward.map(|((passed, argument), result)| Channel {
        sources: smallvec![passed],
        targets: smallvec![*argument, result],
    });
    around.chain(onward).collect()
}

/// The condition is true whenever the second region runs.
fn condition_holds(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let condition = rw.operand(condition_op(rw, op), 0);
    let mut copies = passed_on(rw, op);
    copies.retain(|(value, argument)| *value == condition && rw.is_used(*argument));
    if copies.is_empty() {
        return Ok(false);
    }
    let constant = rw.build_constant(rw.place_before(op), Attr::TRUE)?;
    copies.into_iter().for_each(|(_, argument)| rw.replace_all_uses(argument, constant));
    Ok(true)
}

/// The second region need not repeat the comparison that let it run.
fn comparison_holds(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some(test) = rw.defined_by(rw.operand(condition_op(rw, op), 0), "arith.cmpi") else { return Ok(false) };
    let (mut known, mut seen) = (Vec::new(), HashSet::new());
    for (value, argument) in passed_on(rw, op) {
        for side in (0..2).filter(|side| rw.operand(test, *side) == value) {
            let is_repeat = |user: &Op| {
                rw.is_a(*user, "arith.cmpi")
                    && rw.operand(*user, side) == argument
                    && rw.operand(*user, 1 - side) == rw.operand(test, 1 - side)
            };
            let repeats = rw.users(argument).filter(is_repeat).filter(|user| seen.insert(*user));
            known.extend(repeats.filter_map(|user| Some((user, crate::arith::predicates_agree(rw, test, user)?))));
        }
    }
    for &(repeat, truth) in &known {
        let constant = rw.build_constant(rw.place_before(repeat), Attr::bool(truth))?;
        rw.replace_op(repeat, &[constant])?;
    }
    Ok(!known.is_empty())
}

/// If the condition passes on exactly the first region's arguments, it passes them in their order.
fn align_arguments(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (before, after, pairs) = (body(rw, op, 0), body(rw, op, 1), passed_on(rw, op));
    let arguments = Values::from_slice(rw.arguments(before));
    let position = |value| match rw.owner(value) {
        ValueOwner::Argument(block, index) if block == before => Some(index),
        _ => None,
    };
    let Some(positions) = pairs.iter().map(|(value, _)| position(*value)).collect::<Option<Vec<usize>>>() else {
        return Ok(false);
    };
    if positions.len() != arguments.len()
        || positions.is_sorted()
        || positions.iter().collect::<HashSet<_>>().len() != positions.len()
    {
        return Ok(false);
    }

    let (condition, types) = (condition_op(rw, op), types_of(rw, &arguments));
    let operands: Values = rw.operands(condition).take(1).chain(arguments.iter().copied()).collect();
    rw.set_operands(condition, &operands);
    let location = rw.op_location(op);
    let aligned: Values = types.iter().map(|ty| rw.add_argument(after, *ty, location)).collect();
    pairs.iter().zip(&positions).for_each(|((_, old), position)| rw.replace_all_uses(*old, aligned[*position]));
    rw.retain_arguments(after, &vec![false; pairs.len()])?;
    let new = rw.rebuild_op(op, &types);
    let results: Values = positions.iter().map(|position| rw.result(new, *position)).collect();
    rw.replace_with(op, &results)
}

/// An `scf.if` on the loop's condition, just before it, runs its first side exactly when the second region runs.
fn sink_if(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (before, after, condition) = (body(rw, op, 0), body(rw, op, 1), condition_op(rw, op));
    let is_on_condition = |it: &Op| rw.is_a(*it, "scf.if") && rw.operand(*it, 0) == rw.operand(condition, 0);
    let Some(branch) = rw.previous_op(condition).filter(is_on_condition) else { return Ok(false) };
    let else_block = rw.entry_block(rw.regions(branch)[1]);
    if else_block.is_some_and(|block| rw.only_op(block).is_none()) {
        return Ok(false);
    }

    // What the first side uses from the first region has to be passed on too.
    let (then_block, mut passed_for) = (body(rw, branch, 0), HashMap::new());
    let (pairs, mut operands): (_, Values) = (passed_on(rw, op), rw.operands(condition).collect());
    for operand in rw.walk_region(rw.regions(branch)[0]).flat_map(|inner| rw.operand_uses(inner)).collect::<Vec<_>>() {
        let value = rw.used_value(operand);
        if rw.value_block(value) == Some(before) {
            let argument = *passed_for.entry(value).or_insert_with(|| {
                operands.push(value);
                rw.ir.add_argument(after, rw.ir.type_of(value), rw.ir.value_location(value))
            });
            rw.set_use(operand, argument);
        }
    }
    let else_values = else_block.map_or_else(Values::new, |block| yielded(rw, block));
    let then_values = rw.take_terminator(then_block)?;
    for (position, (value, argument)) in pairs.into_iter().enumerate() {
        if let ValueOwner::Result(owner, index) = rw.owner(value)
            && owner == branch
        {
            operands[position + 1] = else_values[index];
            rw.replace_all_uses(argument, then_values[index]);
        }
    }
    rw.set_operands(condition, &operands);
    rw.inline_block(then_block, InsertPoint::Start(after), &[])?;
    rw.erase_op(branch)?;
    let new = rw.ir.rebuild_op(op, &types_of(rw.ir, &operands[1..]));
    let results: Values = rw.results(new).take(rw.results(op).len()).collect();
    rw.replace_with(op, &results)
}
