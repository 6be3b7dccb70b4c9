//! The end of a conversion: the casts that are still used become real ops, where a rule says how.

use super::reconcile::reconcile;
use super::{Materialization, UnrealizedCasts};
use crate::ir::{Attr, HashMap, InsertPoint, Ir, Op, Result, Type, Value, interrupt};

impl UnrealizedCasts {
    /// Removes or materializes `casts`, and gives those that stay as plain casts.
    pub(super) fn finish(&self, ir: &mut Ir, mut casts: Vec<Op>) -> Result<Vec<Op>> {
        let users = casts.iter().flat_map(|cast| ir.results(*cast)).flat_map(|result| ir.users(result));
        let plain_casts = users.filter(|user| ir.op_name(*user) == self.cast_name && self.kind(ir, *user).is_none());
        let plain_casts: Vec<Op> = plain_casts.collect();
        reconcile(ir, self.cast_name, &casts)?;
        reconcile(ir, self.cast_name, &plain_casts)?;
        casts.retain(|cast| !ir.is_erased(*cast));
        self.follow_inputs(ir, &casts);
        self.share_targets(ir, &casts)?;
        for &cast in &casts {
            interrupt::poll()?;
            let is_there = |ir: &Ir| !ir.is_erased(cast) && ir.op_block(cast).is_some();
            let Some(kind) = self.kind(ir, cast).filter(|_| is_there(ir)) else { continue };
            ir.set_attributes(cast, Attr::EMPTY_DICTIONARY);
            let position = ir.op_position(cast);
            let values = self.types.rules.materialize(ir, kind, cast).map_err(|error| error.at(position))?;
            if let Some(values) = values.filter(|_| is_there(ir)) {
                ir.replace_op(cast, &values)?;
            }
        }
        reconcile(ir, self.cast_name, &casts)?;
        casts.retain(|cast| !ir.is_erased(*cast));
        Ok(casts)
    }

    /// Moves a cast down if a pattern built its inputs after the op that they replace.
    fn follow_inputs(&self, ir: &mut Ir, casts: &[Op]) {
        // All are found before any moves, because asking for the order after an edit may renumber a block.
        let last_input = |cast: Op| {
            let inputs = ir.operands(cast).filter_map(|input| ir.defining_op(input));
            let neighbours = inputs.filter(|input| ir.op_block(*input).is_some_and(|it| Some(it) == ir.op_block(cast)));
            neighbours.fold(cast, |last, input| if ir.is_before(last, input) { input } else { last })
        };
        let moves = casts.iter().map(|cast| (*cast, last_input(*cast))).filter(|(cast, last)| cast != last);
        for (cast, last) in moves.collect::<Vec<_>>() {
            ir.move_op(cast, InsertPoint::After(last));
        }
    }

    /// Keeps one target cast for each value, right after its definition.
    fn share_targets(&self, ir: &mut Ir, casts: &[Op]) -> Result<()> {
        let mut first = HashMap::<(Value, Vec<Type>), Op>::new();
        for &cast in casts {
            let is_target = self.kind(ir, cast) == Some(Materialization::Target);
            let Some(input) = ir.operands(cast).next().filter(|_| is_target) else { continue };
            let Some(point) = point_after(ir, input) else { continue };
            match *first.entry((input, ir.result_types(cast).collect())).or_insert(cast) {
                shared if shared == cast => ir.move_op(cast, point),
                shared => ir.replace_op(cast, &ir.results(shared).collect::<Vec<_>>())?,
            }
        }
        Ok(())
    }
}

/// The first place at which `value` can be used, unless a terminator defines it.
fn point_after(ir: &Ir, value: Value) -> Option<InsertPoint> {
    match ir.defining_op(value) {
        Some(op) => ir.next_op(op).map(|_| InsertPoint::After(op)),
        None => ir.value_block(value).map(InsertPoint::Start),
    }
}
