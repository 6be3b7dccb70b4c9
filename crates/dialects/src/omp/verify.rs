//! The checks of an op's own clauses.

use mlirite_core::ir::{HashMap, Ir, Op, Result};
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::verify::require;

use super::clause_syntax::map_flags;
use super::entry_arguments::passed;
use crate::children::children;
use crate::clauses::*;
use crate::ops::omp::*;

pub(super) const CHECKS: &[(&str, Check)] = &[
    (
        "distribute loop parallel section sections simd single target target_data task taskgroup taskloop teams wsloop",
        verify_entry_arguments,
    ),
    ("distribute parallel sections single taskloop teams", |ir, op| {
        let fits = group(ir, op, "allocate_vars").len() == group(ir, op, "allocator_vars").len();
        require!(ir, op, fits, "expected equal sizes for allocate and allocator variables");
        Ok(())
    }),
    ("loop parallel sections taskloop teams wsloop", |ir, op| verify_reduction(ir, op, "reduction")),
    ("task taskloop", |ir, op| verify_reduction(ir, op, "in_reduction")),
    ("taskgroup", |ir, op| verify_reduction(ir, op, "task_reduction")),
    ("target target_enter_data target_exit_data target_update task", |ir, op| {
        let fits = items(ir, op, "depend_kinds").len() == group(ir, op, "depend_vars").len();
        require!(ir, op, fits, "expected as many depend values as depend variables");
        Ok(())
    }),
    ("target target_data target_enter_data target_exit_data target_update", verify_maps),
    ("atomic.capture atomic.read atomic.update atomic.write critical.declare", verify_synchronization),
    ("allocate_dir", |ir, op| {
        let fits = number(ir, op, "align").is_none_or(|it| it.count_ones() < 2);
        require!(ir, op, fits, "expects an alignment that is a power of 2");
        Ok(())
    }),
    ("atomic.capture", |ir, op| {
        let has_own = |it| number(ir, it, "hint").is_some_and(|hint| hint != 0) || has(ir, it, "memory_order");
        require!(ir, op, !children(ir, op, 0).any(has_own), "must hold no op with a hint or a memory order of its own");
        Ok(())
    }),
    ("declare_mapper.info", |ir, op| {
        require!(ir, op, ir.operands(op).all(|it| ir.defining_op(it).is_some()), "missing map operation");
        Ok(())
    }),
    ("distribute", |ir, op| require_with(ir, op, "dist_schedule_chunk_size", "dist_schedule_static")),
    ("map.bounds", |ir, op| require_any(ir, op, &["extent", "upper_bound"])),
    ("map.info", |ir, op| require_defined_by(ir, op, "members", &[MapInfoOp::NAME])),
    ("parallel", |ir, op| {
        let fits = items(ir, op, "private_syms").len() == group(ir, op, "private_vars").len();
        require!(ir, op, fits, "expected as many privatizers as private variables");
        Ok(())
    }),
    ("scan", |ir, op| {
        require_any(ir, op, &["inclusive_vars", "exclusive_vars"])?;
        forbid_both(ir, op, "inclusive_vars", "exclusive_vars")
    }),
    ("simd", verify_simd),
    ("single", |ir, op| {
        let fits = items(ir, op, "copyprivate_syms").len() == group(ir, op, "copyprivate_vars").len();
        require!(ir, op, fits, "expected as many copy functions as copyprivate variables");
        Ok(())
    }),
    ("target", |ir, op| {
        let count = group(ir, op, "private_vars").len();
        let fits = ir.property(op, "private_maps").is_none_or(|it| numbers(ir, Some(it)).len() == count);
        require!(ir, op, fits, "expected as many map indices as private variables");
        require_defined_by(ir, op, "has_device_addr_vars", &[MapInfoOp::NAME])
    }),
    ("target_data", |ir, op| {
        require_any(ir, op, &["map_vars", "use_device_addr_vars", "use_device_ptr_vars"])?;
        require_defined_by(ir, op, "use_device_addr_vars", &[MapInfoOp::NAME])?;
        require_defined_by(ir, op, "use_device_ptr_vars", &[MapInfoOp::NAME])
    }),
    ("taskloop", |ir, op| {
        let reduced = [group(ir, op, "reduction_vars"), group(ir, op, "in_reduction_vars")].concat();
        require!(ir, op, are_distinct(reduced), "cannot have one value in both 'reduction' and 'in_reduction'");
        forbid_both(ir, op, "reduction_vars", "nogroup")?;
        forbid_both(ir, op, "grainsize", "num_tasks")
    }),
    ("teams", |ir, op| {
        let [lower, upper] = ["num_teams_lower", "num_teams_upper"].map(|it| types(ir, &group(ir, op, it)));
        require!(
            ir,
            op,
            lower.is_empty() || lower == upper,
            "expected a num_teams upper bound of the lower one's type"
        );
        Ok(())
    }),
];

fn verify_entry_arguments(ir: &Ir, op: Op) -> Result<()> {
    let owner = ir.parent_op(op).filter(|_| ir.op_name_text(op) == SectionOp::NAME).unwrap_or(op);
    let count = passed(ir, owner).len();
    require!(ir, op, arguments(ir, op, 0).len() >= count, "expected at least {count} entry block argument(s)");
    Ok(())
}

/// That the operands called `field` are distinct, and that the array `property` has an item for each, if there are any.
fn verify_paired(ir: &Ir, op: Op, field: &str, property: &str) -> Result<()> {
    let fits = items(ir, op, property).len() == group(ir, op, field).len();
    require!(ir, op, fits, "expected as many '{property}' as '{field}'");
    require_with(ir, op, property, field)?;
    require_distinct(ir, op, field)
}

fn verify_reduction(ir: &Ir, op: Op, stem: &str) -> Result<()> {
    let field = format!("{stem}_vars");
    let count = group(ir, op, &field).len();
    let fits = count == 0 || booleans(ir, ir.property(op, format!("{stem}_byref"))).is_none_or(|it| it.len() == count);
    require!(ir, op, fits, "expected as many '{stem}_byref' as '{field}'");
    verify_paired(ir, op, &field, &format!("{stem}_syms"))
}

fn verify_simd(ir: &Ir, op: Op) -> Result<()> {
    let lengths = number(ir, op, "simdlen").zip(number(ir, op, "safelen"));
    require!(ir, op, lengths.is_none_or(|(simd, safe)| simd <= safe), "has a simdlen that is greater than its safelen");
    let are_positive = items(ir, op, "alignments").iter().all(|it| ir.as_i64(*it) > Some(0));
    require!(ir, op, are_positive, "alignment should be greater than 0");
    verify_paired(ir, op, "aligned_vars", "alignments")?;
    require_distinct(ir, op, "nontemporal_vars")
}

fn verify_synchronization(ir: &Ir, op: Op) -> Result<()> {
    let hint = number(ir, op, "hint").unwrap_or(0);
    require!(ir, op, hint & 3 != 3, "cannot have both the hints uncontended and contended");
    require!(ir, op, hint & 12 != 12, "cannot have both the hints nonspeculative and speculative");
    let order = case(ir, op, "memory_order").unwrap_or_default();
    let is_refused = match ir.op_name_text(op) {
        AtomicReadOp::NAME => matches!(order, "acq_rel" | "release"),
        AtomicUpdateOp::NAME | AtomicWriteOp::NAME => matches!(order, "acq_rel" | "acquire"),
        _ => false,
    };
    require!(ir, op, !is_refused, "cannot have the memory order {order}");
    Ok(())
}

fn verify_maps(ir: &Ir, op: Op) -> Result<()> {
    require_defined_by(ir, op, "map_vars", &[MapInfoOp::NAME])?;
    let (name, mut directions) = (ir.op_name_text(op), HashMap::new());
    let refused: &[&str] = match name {
        TargetEnterDataOp::NAME => &["delete", "from", "tofrom"],
        TargetExitDataOp::NAME => &["to", "tofrom"],
        TargetUpdateOp::NAME => &["always", "close", "delete", "implicit", "tofrom"],
        _ => &["delete"],
    };
    for map in group(ir, op, "map_vars").into_iter().filter_map(|it| ir.defining_op(it)) {
        let flags = map_flags(ir, map);
        if let Some(flag) = flags.iter().find(|it| refused.contains(it)) {
            return Err(ir.op_error(op, format_args!("does not permit the map type '{flag}'")));
        }
        if name == TargetUpdateOp::NAME {
            let is_to = flags.contains(&"to");
            require!(ir, op, is_to || flags.contains(&"from"), "needs the map type 'to' or 'from'");
            let fits = *directions.entry(ir.operands(map).next()).or_insert(is_to) == is_to;
            require!(ir, op, fits, "cannot map one variable both 'to' and 'from'");
        }
    }
    Ok(())
}
