//! The region branches that passes must not follow.
//!
//! Values change their type or meaning on the way, or the regions run on a device, in parallel, or until one succeeds.
//! The regions of `emitc` take and give no values, so there is nothing to follow.

use std::ops::Range;

use mlirite_core::ir::{Ir, Op, Region, Result};
use mlirite_core::rewrite::{
    Loop, LoopLikeOpInterface, RegionBranchOpInterface, RegionBranchTerminatorOpInterface, RegionSuccessor,
    RegionSuccessors,
};
use mlirite_core::schema::{DialectDefinition, Side};

use crate::hooks::{ForQueries, Hooks};

type Successors = fn(&Ir, Op, Option<Region>) -> Result<RegionSuccessors>;
type EntryOperands = fn(&Ir, Op, Option<Region>) -> Result<Range<usize>>;

const NONE: EntryOperands = |_, _, _| Ok(0..0);
const ALL: EntryOperands = |ir, op, _| Ok(0..ir.operands(op).len());

const BRANCHES: [(&str, Successors, EntryOperands); 16] = [
    ("acc.data", one_region, NONE),
    ("acc.host_data", one_region, NONE),
    ("acc.kernel_environment", one_region, NONE),
    ("acc.kernels", one_region, NONE),
    ("acc.loop", acc_loop, NONE),
    ("acc.parallel", one_region, NONE),
    ("acc.serial", one_region, NONE),
    ("async.execute", async_execute, |ir, op, _| Ok(operands_named(ir, op, "bodyOperands"))),
    ("emitc.if", one_region, NONE),
    ("emitc.switch", one_region, NONE),
    ("gpu.warp_execute_on_lane_0", one_region, NONE),
    ("sparse_tensor.iterate", iterate, |ir, op, _| Ok(operands_named(ir, op, "initArgs"))),
    ("transform.alternatives", alternatives, ALL),
    ("transform.foreach", foreach, ALL),
    ("transform.sequence", sequence, ALL),
    ("transform.tune.alternatives", tuned_alternatives, NONE),
];

/// These pass no operand to a successor.
const TERMINATORS: [&str; 2] = ["acc.terminator", "scf.reduce"];

pub(super) fn attach(dialect: &DialectDefinition) {
    let is_here = |name: &str| name.split('.').next() == Some(&*dialect.name);
    for (name, successor_regions, entry_operands) in BRANCHES.into_iter().filter(|it| is_here(it.0)) {
        dialect.hooks_of(name).with(ForQueries(RegionBranchOpInterface {
            successor_regions,
            entry_successor_regions: |ir, op, _| any_entry(ir, op),
            entry_operands,
            is_native: true,
        }));
    }
    for name in TERMINATORS.into_iter().filter(|name| is_here(name)) {
        let interface = RegionBranchTerminatorOpInterface { forwarded_operands: |_, _| Ok(0..0), is_native: true };
        dialect.hooks_of(name).with(ForQueries(interface));
    }
    if &*dialect.name == "sparse_tensor" {
        let interface = LoopLikeOpInterface { parts: parts_of_iterate, counts_in_any_integer: false };
        dialect.hooks_of("sparse_tensor.iterate").with(interface);
    }
}

/// Constant operands rule out no region.
fn any_entry(ir: &Ir, op: Op) -> Result<RegionSuccessors> {
    let ForQueries::<RegionBranchOpInterface>(interface) = ir.hook_of(op).expect("it is asked through this hook");
    (interface.successor_regions)(ir, op, None)
}

fn operands_named(ir: &Ir, op: Op, name: &str) -> Range<usize> {
    let range = || ir.operand_ranges(op)?.get(ir.definition_of(op)?.group(Side::Operands, name)?).cloned();
    range().unwrap_or_default()
}

/// The start of each of `regions`, where its first `count` arguments are given.
fn entering(ir: &Ir, regions: &[Region], count: usize) -> RegionSuccessors {
    let enter = |region: &Region| {
        let all = RegionSuccessor::arguments(ir, *region, 0);
        RegionSuccessor { inputs: 0..all.inputs.end.min(count), ..all }
    };
    regions.iter().map(enter).collect()
}

fn ending(ir: &Ir, op: Op) -> RegionSuccessors {
    std::iter::once(RegionSuccessor::results(ir, op)).collect()
}

fn entering_or_ending(ir: &Ir, op: Op, regions: &[Region], count: usize) -> RegionSuccessors {
    entering(ir, regions, count).into_iter().chain(ending(ir, op)).collect()
}

/// One of the regions runs once, and is passed nothing. Running an empty one ends the op.
fn one_region(ir: &Ir, op: Op, from: Option<Region>) -> Result<RegionSuccessors> {
    let run = |region: &Region| match ir.entry_block(*region) {
        Some(_) => RegionSuccessor { region: Some(*region), inputs: 0..0 },
        None => RegionSuccessor::results(ir, op),
    };
    Ok(if from.is_some() { ending(ir, op) } else { ir.regions(op).iter().map(run).collect() })
}

/// An unstructured loop repeats by the branches in its region.
fn acc_loop(ir: &Ir, op: Op, from: Option<Region>) -> Result<RegionSuccessors> {
    if ir.property(op, "unstructured").is_some() {
        return one_region(ir, op, from);
    }
    Ok(entering_or_ending(ir, op, ir.regions(op), 0))
}

/// The first result is the token, which the body does not give.
fn async_execute(ir: &Ir, op: Op, from: Option<Region>) -> Result<RegionSuccessors> {
    let count = ir.results(op).len();
    Ok(match from {
        Some(_) => std::iter::once(RegionSuccessor { region: None, inputs: count.min(1)..count }).collect(),
        None => entering(ir, ir.regions(op), usize::MAX),
    })
}

/// The carried values come before the coordinates and the iterator.
fn iterate(ir: &Ir, op: Op, _: Option<Region>) -> Result<RegionSuccessors> {
    Ok(entering_or_ending(ir, op, ir.regions(op), operands_named(ir, op, "initArgs").len()))
}

fn parts_of_iterate(ir: &Ir, op: Op) -> Loop {
    let Some(body) = ir.regions(op).first().and_then(|region| ir.entry_block(*region)) else { return Loop::default() };
    let inits: Vec<_> = ir.operands(op).skip(1).collect();
    Loop {
        iter_args: ir.arguments(body).iter().copied().take(inits.len()).collect(),
        inits,
        yielded: ir.last_op(body).into_iter().flat_map(|last| ir.operands(last)).collect(),
        results: ir.results(op).collect(),
        ..Loop::default()
    }
}

/// Each region may fail, and then a later one is tried.
fn alternatives(ir: &Ir, op: Op, from: Option<Region>) -> Result<RegionSuccessors> {
    let (regions, count) = (ir.regions(op), ir.operands(op).len());
    Ok(match regions.iter().position(|region| Some(*region) == from) {
        Some(position) => entering_or_ending(ir, op, &regions[position + 1..], count),
        None => entering(ir, regions, count),
    })
}

/// The body does not run at all for empty handles.
fn foreach(ir: &Ir, op: Op, _: Option<Region>) -> Result<RegionSuccessors> {
    Ok(entering_or_ending(ir, op, ir.regions(op), usize::MAX))
}

/// Without operands, the interpreter gives the arguments.
fn sequence(ir: &Ir, op: Op, from: Option<Region>) -> Result<RegionSuccessors> {
    Ok(if from.is_some() { ending(ir, op) } else { entering(ir, ir.regions(op), ir.operands(op).len()) })
}

fn tuned_alternatives(ir: &Ir, op: Op, from: Option<Region>) -> Result<RegionSuccessors> {
    let position = ir.property(op, "selected_region_attr").and_then(|it| usize::try_from(ir.as_i64(it)?).ok());
    match position.and_then(|position| ir.regions(op).get(position)) {
        Some(selected) if from.is_none() => Ok(entering(ir, &[*selected], 0)),
        _ => one_region(ir, op, from),
    }
}
