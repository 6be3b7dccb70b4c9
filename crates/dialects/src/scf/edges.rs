//! Checks the values that flow into, between and out of an op's regions.

use mlirite_core::ir::{Ir, Op, Region, Result, Type};
use mlirite_core::schema::OpView;
use mlirite_core::verify::first_mismatch;
use smallvec::SmallVec;

use super::{block_of, terminator};
use crate::ops::scf::YieldOp;

pub(super) type Types = SmallVec<[Type; 8]>;

/// The terminator of a region of `op`, which must be a `V`. An error calls the region `called`.
pub(super) fn check_terminator<V: OpView>(ir: &Ir, op: Op, region: Region, called: &str) -> Result<V> {
    let last = terminator(ir, block_of(ir, region));
    ir.cast(last).ok_or_else(|| {
        let error = ir.op_error(op, format!("expects {called} to terminate with '{}'", V::NAME));
        error.with_note(ir.op_position(last), "terminator here")
    })
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Parent,
    Region(usize),
}

/// Checks what `source`, a terminator or else `op` itself, passes to `target`.
pub(super) fn check_edge(
    ir: &Ir,
    op: Op,
    source: Option<Op>,
    given: &[Type],
    target: Target,
    wanted: &[Type],
) -> Result<()> {
    let problem = match first_mismatch(given.iter().copied(), wanted.iter().copied()) {
        _ if given.len() != wanted.len() => {
            format!(
                "region branch point has {} operands, but region successor needs {} inputs",
                given.len(),
                wanted.len()
            )
        }
        Some((at, given, wanted)) => {
            let (given, wanted) = (ir.quoted(given), ir.quoted(wanted));
            format!("successor operand type #{at} {given} should match successor input type #{at} {wanted}")
        }
        None => return Ok(()),
    };
    let from = source.map_or("parent".into(), |source| format!("Operation {}", ir.op_name_text(source)));
    let to = match target {
        Target::Parent => "parent".into(),
        Target::Region(index) => format!("Region #{index}"),
    };
    let error = ir.op_error(op, format!("along control flow edge from {from} to {to}: {problem}"));
    Err(error.with_note(ir.op_position(source.unwrap_or(op)), "region branch point"))
}

/// Checks that each `scf.yield` directly in `op` gives its results.
pub(super) fn check_yields(ir: &Ir, op: Op) -> Result<()> {
    let results: Types = ir.result_types(op).collect();
    let lasts = ir.regions(op).iter().flat_map(|region| ir.blocks(*region)).filter_map(|block| ir.last_op(block));
    for last in lasts.filter(|last| ir.cast::<YieldOp>(*last).is_some()) {
        check_edge(ir, op, Some(last), &ir.operand_types(last).collect::<Types>(), Target::Parent, &results)?;
    }
    Ok(())
}
