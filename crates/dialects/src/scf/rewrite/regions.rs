//! Patterns of `scf.execute_region` and `scf.index_switch`.

use mlirite_core::ir::{Attr, InsertPoint, Ir, NewOp, Op, Result, Traits};
use mlirite_core::rewrite::{RegionFlow, Rewriter};
use mlirite_core::schema::DialectDefinition;

use super::{Values, body, channels};

pub(super) fn attach(dialect: &DialectDefinition) {
    let flow = RegionFlow { channels: channels::of_yields, may_run: |_, _, _, _| true };
    channels::attach(dialect, "scf.execute_region", flow, &[("scf.inline-region", inline_region)]);
    let flow = RegionFlow {
        channels: channels::of_yields,
        may_run: |ir, op, region, constants| chosen_region(ir, op, constants[0]).is_none_or(|chosen| chosen == region),
    };
    channels::attach(dialect, "scf.index_switch", flow, &[("scf.constant-case", constant_case)]);
}

/// The default region comes first, then the cases.
fn chosen_region(ir: &Ir, op: Op, selector: Option<Attr>) -> Option<usize> {
    let selector = ir.as_i64(selector?)?;
    Some(ir.as_i64_array(ir.property(op, "cases")?)?.position(|case| case == selector).map_or(0, |case| case + 1))
}

fn constant_case(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some(region) = chosen_region(rw, op, rw.constant_value(rw.operand(op, 0))) else { return Ok(false) };
    rw.ir.replace_with_block(op, body(rw.ir, op, region), &[]).map(|()| true)
}

fn inline_region(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.property(op, "no_inline").is_some() {
        return Ok(false);
    }
    let (region, entry) = (rw.regions(op)[0], body(rw, op, 0));
    let terminators = rw.blocks(region).filter_map(|block| rw.last_op(block));
    let yields: Vec<Op> = terminators.filter(|terminator| rw.is_a(*terminator, "scf.yield")).collect();
    if rw.single_block(region).is_some() {
        return if yields.is_empty() { Ok(false) } else { rw.replace_with_block(op, entry, &[]).map(|()| true) };
    }
    let takes_blocks = |parent| rw.has_trait(parent, Traits::FUNCTION_LIKE) || rw.op_name(parent) == rw.op_name(op);
    let Some((head, outer)) =
        rw.op_block(op).zip(rw.op_region(op)).filter(|_| rw.parent_op(op).is_some_and(takes_blocks))
    else {
        return Ok(false);
    };

    let (location, tail) = (rw.op_location(op), rw.split_block_before(op));
    let branch = NewOp { successors: &[entry], ..rw.prototype("cf.br", location)? };
    rw.build_op(InsertPoint::End(head), branch);
    for exit in yields {
        let values: Values = rw.operands(exit).collect();
        let branch = NewOp { operands: &values, successors: &[tail], ..rw.prototype("cf.br", rw.op_location(exit))? };
        rw.build_op(InsertPoint::Before(exit), branch);
        rw.erase_op(exit)?;
    }
    rw.move_blocks(region, outer, Some(tail));
    let results: Values =
        rw.results(op).map(|result| rw.ir.add_argument(tail, rw.ir.type_of(result), location)).collect();
    rw.replace_with(op, &results)
}
