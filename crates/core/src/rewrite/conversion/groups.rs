//! Converting runs of an op's operands and results, with the sizes and attributes that go by their positions.

use std::ops::Range;

use smallvec::SmallVec;

use super::types::Stop;
use super::{Materialization, UnrealizedCasts, Values};
use crate::ir::{Attr, Ir, Op, Result, Type};
use crate::schema::Side;

/// How many values each old one became.
pub(super) type Counts = SmallVec<[usize; 8]>;

impl UnrealizedCasts {
    pub(super) fn counts(&mut self, ir: &Ir, types: impl IntoIterator<Item = Type>) -> Result<Counts> {
        types.into_iter().map(|ty| self.types.count(ir, ty)).collect()
    }

    /// Replaces the operands of `op` in `ranges`, which are sorted, with the values that they end up as.
    pub(super) fn settle_operands(&mut self, ir: &mut Ir, op: Op, ranges: &[Range<usize>]) -> Result<(), Stop> {
        let (mut operands, mut counts, mut ranges) = (Values::new(), Counts::new(), ranges.iter().peekable());
        for index in 0..ir.operand_uses(op).len() {
            while ranges.next_if(|range| range.end <= index).is_some() {}
            let (operand, before) = (ir.operand(op, index), operands.len());
            if ranges.peek().is_some_and(|range| range.contains(&index)) {
                self.take_apart(ir, operand, op, &mut operands)?;
            } else {
                operands.push(operand);
            }
            counts.push(operands.len() - before);
        }
        resize_groups(ir, op, Side::Operands, &counts)?;
        ir.set_operands(op, &operands);
        Ok(())
    }

    /// Gives `op` the result types that its own end up as. Unless they are the same, that takes a new op.
    pub(super) fn settle_results(&mut self, ir: &mut Ir, op: Op) -> Result<Op, Stop> {
        let types = self.types.settle(ir, ir.result_types(op))??;
        if ir.result_types(op).eq(types.iter().copied()) {
            return Ok(op);
        }
        let counts = self.counts(ir, ir.result_types(op))?;
        resize_groups(ir, op, Side::Results, &counts)?;
        let new = rebuild(ir, op, &types);
        let (cast, mut parts) = ((Materialization::Source, ir.place_before(op)), ir.results(new));
        for old in ir.results(op) {
            self.replace_with_parts(ir, cast, old, &mut parts)?;
        }
        ir.erase_op(op)?;
        Ok(new)
    }
}

fn rebuild(ir: &mut Ir, op: Op, result_types: &[Type]) -> Op {
    let new = ir.rebuild_op(op, result_types);
    if ir.successors(op).len() > 0 {
        ir.set_successors(new, &ir.successors(op).collect::<Vec<_>>());
    }
    new
}

/// Updates the segment sizes of one side of `op`, whose values have not been replaced yet.
fn resize_groups(ir: &mut Ir, op: Op, side: Side, counts: &[usize]) -> Result<(), Stop> {
    let Some(definition) = ir.definition_of(op).filter(|_| counts.iter().any(|count| *count != 1)) else {
        return Ok(());
    };
    let Some(ranges) = definition.ranges(ir, side, counts.len(), ir.op_props(op)) else {
        return Err(Stop::Unfit("its values do not fit its definition".into()));
    };
    let total = |counts: &[usize]| counts.iter().sum::<usize>();
    let sizes = |counts: &[usize], ranges: &[Range<usize>]| {
        ir.i32_array_attr(&ranges.iter().map(|range| total(&counts[range.clone()]) as i32).collect::<Vec<_>>())
    };
    let mut updates = Vec::new();
    for (group, range) in definition.groups(side).iter().zip(&ranges) {
        let counts = &counts[range.clone()];
        if !group.arity.admits(total(counts)) {
            return Err(Stop::Unfit(format!("its field '{}' cannot hold {} values", group.name, total(counts))));
        }
        if let Some(name) = &group.inner_sizes
            && let Some(inner) = ir.property(op, name).and_then(|inner| ir.split_by_sizes(inner, counts.len()))
        {
            updates.push((name.clone(), sizes(counts, &inner)));
        }
    }
    updates.extend(definition.segment_sizes_name(side).map(|name| (name.to_owned(), sizes(counts, &ranges))));
    Ok(updates.into_iter().try_for_each(|(name, sizes)| ir.set_property(op, name, Some(sizes)))?)
}

/// Repeats each entry of the array `name`, such as `arg_attrs`, once for each value that its own became.
pub(super) fn spread_attributes(ir: &mut Ir, op: Op, name: &str, counts: &[usize]) -> Result<()> {
    let property = ir.property(op, name);
    let old = property.or_else(|| ir.attribute(op, name)).and_then(|array| ir.as_array(array));
    let Some(old) = old.filter(|old| old.len() == counts.len()) else { return Ok(()) };
    let new: Vec<Attr> = old.iter().zip(counts).flat_map(|(entry, count)| vec![*entry; *count]).collect();
    let new = new.iter().any(|entry| *entry != Attr::EMPTY_DICTIONARY).then(|| ir.array_attr(&new));
    if property.is_some() {
        return ir.set_property(op, name, new);
    }
    ir.set_attribute(op, name, new);
    Ok(())
}
