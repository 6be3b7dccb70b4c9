//! The end of a conversion: the bridges that are still used become real ops, where a rule says how.

use super::casts::reconcile;
use super::{Bridges, Materialization};
use crate::ir::{Attr, HashMap, InsertPoint, Ir, Op, Result, Type, Value, interrupt};

impl Bridges {
    /// Removes or materializes `bridges`, and gives those that stay as plain casts.
    pub(super) fn finish(&self, ir: &mut Ir, mut bridges: Vec<Op>) -> Result<Vec<Op>> {
        let users = bridges.iter().flat_map(|bridge| ir.results(*bridge)).flat_map(|result| ir.users(result));
        let plain_casts = users.filter(|user| ir.op_name(*user) == self.cast && self.kind(ir, *user).is_none());
        let plain_casts: Vec<Op> = plain_casts.collect();
        reconcile(ir, self.cast, &bridges)?;
        reconcile(ir, self.cast, &plain_casts)?;
        bridges.retain(|bridge| !ir.is_erased(*bridge));
        self.follow_inputs(ir, &bridges);
        self.share_targets(ir, &bridges)?;
        for &bridge in &bridges {
            interrupt::poll()?;
            let is_there = |ir: &Ir| !ir.is_erased(bridge) && ir.op_block(bridge).is_some();
            let Some(kind) = self.kind(ir, bridge).filter(|_| is_there(ir)) else { continue };
            ir.set_attributes(bridge, Attr::EMPTY_DICTIONARY);
            let position = ir.op_position(bridge);
            let values = self.types.rules.materialize(ir, kind, bridge).map_err(|error| error.at(position))?;
            if let Some(values) = values.filter(|_| is_there(ir)) {
                ir.replace_op(bridge, &values)?;
            }
        }
        reconcile(ir, self.cast, &bridges)?;
        bridges.retain(|bridge| !ir.is_erased(*bridge));
        Ok(bridges)
    }

    /// Moves a bridge down if a pattern built its inputs after the op that they replace.
    fn follow_inputs(&self, ir: &mut Ir, bridges: &[Op]) {
        // All are found before any moves, because asking for the order after an edit may renumber a block.
        let last_input = |bridge: Op| {
            let inputs = ir.operands(bridge).filter_map(|input| ir.defining_op(input));
            let neighbours =
                inputs.filter(|input| ir.op_block(*input).is_some_and(|it| Some(it) == ir.op_block(bridge)));
            neighbours.fold(bridge, |last, input| if ir.is_before(last, input) { input } else { last })
        };
        let moves = bridges.iter().map(|bridge| (*bridge, last_input(*bridge))).filter(|(bridge, last)| bridge != last);
        for (bridge, last) in moves.collect::<Vec<_>>() {
            ir.move_op(bridge, InsertPoint::After(last));
        }
    }

    /// Keeps one target bridge for each value, right after its definition.
    fn share_targets(&self, ir: &mut Ir, bridges: &[Op]) -> Result<()> {
        let mut first = HashMap::<(Value, Vec<Type>), Op>::new();
        for &bridge in bridges {
            let is_target = self.kind(ir, bridge) == Some(Materialization::Target);
            let Some(input) = ir.operands(bridge).next().filter(|_| is_target) else { continue };
            let Some(point) = point_after(ir, input) else { continue };
            match *first.entry((input, ir.result_types(bridge).collect())).or_insert(bridge) {
                shared if shared == bridge => ir.move_op(bridge, point),
                shared => ir.replace_op(bridge, &ir.results(shared).collect::<Vec<_>>())?,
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
