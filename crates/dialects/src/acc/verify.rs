//! The checks of the constructs, the directives and the recipes.

use mlirite_core::ir::{Attr, HashSet, Ir, Op, Result, Traits};
use mlirite_core::text::shared_syntax::dictionaries::enum_case;
use mlirite_core::verify::require;

use super::device_clauses::{self, is_default};
use crate::children::children;
use crate::clauses::*;
use crate::ops::acc::*;

const DATA: &str = "dataClauseOperands";

pub(super) const CHECKS: &[(&str, Check)] = &[
    ("kernels loop parallel serial update", device_clauses::verify),
    ("data kernels parallel serial update", |ir, op| {
        for (bare, valued) in [("asyncOnly", "asyncOperandsDeviceType"), ("waitOnly", "waitOperandsDeviceType")] {
            // MLIR leaves out the last device type.
            let mut common = devices(ir, op, &[bare]);
            common.retain(|it| enum_case(ir, *it) != Some("radeon"));
            let fits = common.is_disjoint(&devices(ir, op, &[valued]));
            require!(ir, op, fits, "cannot have one device type in both '{bare}' and '{valued}'");
        }
        Ok(())
    }),
    ("data kernels parallel serial", |ir, op| {
        let names = [
            AttachOp::NAME,
            CopyinOp::NAME,
            CreateOp::NAME,
            DevicePtrOp::NAME,
            GetDevicePtrOp::NAME,
            NoCreateOp::NAME,
            PresentOp::NAME,
        ];
        require_defined_by(ir, op, DATA, &names)
    }),
    ("loop parallel serial", |ir, op| {
        [
            ("privateOperands", PrivateOp::NAME),
            ("firstprivateOperands", FirstprivateOp::NAME),
            ("reductionOperands", ReductionOp::NAME),
        ]
        .into_iter()
        .try_for_each(|(field, name)| {
            require_defined_by(ir, op, field, &[name]).and_then(|()| require_distinct(ir, op, field))
        })
    }),
    ("declare declare_enter enter_data exit_data host_data update", |ir, op| require_any(ir, op, &[DATA])),
    ("declare_exit", |ir, op| require_any(ir, op, &[DATA, "token"])),
    ("declare declare_enter declare_exit", |ir, op| {
        let names = [
            CopyinOp::NAME,
            CreateOp::NAME,
            DeclareDeviceResidentOp::NAME,
            DeclareLinkOp::NAME,
            DevicePtrOp::NAME,
            GetDevicePtrOp::NAME,
            PresentOp::NAME,
        ];
        require_defined_by(ir, op, DATA, &names)
    }),
    ("enter_data exit_data wait", |ir, op| {
        forbid_both(ir, op, "async", "asyncOperand")?;
        forbid_both(ir, op, "wait", "waitOperands")?;
        require_with(ir, op, "waitDevnum", "waitOperands")
    }),
    ("init set shutdown", |ir, op| {
        let outer = enclosing(ir, op, &[KernelsOp::NAME, LoopOp::NAME, ParallelOp::NAME, SerialOp::NAME]);
        require!(ir, op, outer.is_none(), "cannot be nested in a compute operation");
        Ok(())
    }),
    ("firstprivate.recipe private.recipe reduction.recipe", verify_recipe),
    ("bounds", |ir, op| require_any(ir, op, &["extent", "upperbound"])),
    ("data", |ir, op| {
        require!(ir, op, ir.operands(op).len() > 0 || has(ir, op, "defaultAttr"), "needs an operand or 'defaultAttr'");
        Ok(())
    }),
    ("enter_data", |ir, op| require_defined_by(ir, op, DATA, &[AttachOp::NAME, CopyinOp::NAME, CreateOp::NAME])),
    ("host_data", |ir, op| require_defined_by(ir, op, DATA, &[UseDeviceOp::NAME])),
    ("loop", verify_loop_clauses),
    ("loop", verify_loop_body),
    ("routine", verify_routine),
    ("set", |ir, op| require_any(ir, op, &["defaultAsync", "deviceNum", "device_type"])),
    ("update", |ir, op| require_defined_by(ir, op, DATA, &[GetDevicePtrOp::NAME, UpdateDeviceOp::NAME])),
];

/// The device types in any of `fields`.
fn devices(ir: &Ir, op: Op, fields: &[&str]) -> HashSet<Attr> {
    fields.iter().flat_map(|it| items(ir, op, it)).copied().collect()
}

fn verify_loop_clauses(ir: &Ir, op: Op) -> Result<()> {
    let fits = !has(ir, op, "collapse") || items(ir, op, "collapse").len() == items(ir, op, "collapseDeviceType").len();
    require!(ir, op, fits, "needs one device type for each 'collapse'");
    let levels = ["gang", "worker", "vector", "workerNumOperandsDeviceType", "vectorOperandsDeviceType"];
    for field in levels.into_iter().chain(["collapseDeviceType"]) {
        require!(ir, op, are_distinct(items(ir, op, field)), "has a device type more than once in '{field}'");
    }
    let modes = ["auto_", "independent", "seq"].map(|it| items(ir, op, it)).concat();
    require!(ir, op, are_distinct(&modes), "only one of auto, independent, seq can be present at the same time");
    require!(
        ir,
        op,
        modes.iter().any(|it| is_default(ir, &[*it])),
        "at least one of auto, independent, seq must be present"
    );
    let parallel = devices(ir, op, &[&levels[..], &["gangOperandsDeviceType"]].concat());
    require!(ir, op, parallel.is_disjoint(&devices(ir, op, &["seq"])), "gang, worker or vector cannot appear with seq");
    Ok(())
}

fn verify_loop_body(ir: &Ir, op: Op) -> Result<()> {
    let [count, uppers, steps] = ["lowerbound", "upperbound", "step"].map(|it| group(ir, op, it).len());
    require!(ir, op, count == uppers && count == steps, "needs as many lower bounds as upper bounds and steps");
    let inclusive = booleans(ir, ir.property(op, "inclusiveUpperbound"));
    require!(
        ir,
        op,
        count == 0 || inclusive.is_none_or(|it| it.len() == count),
        "needs an 'inclusiveUpperbound' for each loop"
    );
    require!(ir, op, children(ir, op, 0).next().is_some(), "expected non-empty body");
    forbid_both(ir, op, "unstructured", "lowerbound")?;
    let (depth, is_loop) = (nest_depth(ir, op), |it: &Op| ir.has_trait(*it, Traits::LOOP_LIKE));
    let (mut inner, mut outer) = (ir.walk_loaded(op).skip(1), op);
    for _ in 0..depth {
        match inner.find(|it| is_loop(it) || !ir.op_info(*it).is_registered() && ir.region_count(*it) > 0) {
            Some(found) if !is_loop(&found) => break,
            Some(found) if ir.ancestors(found).skip(1).find(is_loop) == Some(outer) => outer = found,
            _ => return Err(ir.op_error(op, format_args!("has no bounds, so it must hold a nest of {depth} loop(s)"))),
        }
    }
    Ok(())
}

/// Without bounds of its own, an `acc.loop` stands for a nest of so many loops inside.
fn nest_depth(ir: &Ir, op: Op) -> i64 {
    if !group(ir, op, "lowerbound").is_empty() || has(ir, op, "unstructured") {
        return 0;
    }
    let collapsed = items(ir, op, "collapse").iter().zip(items(ir, op, "collapseDeviceType"));
    let is_given = collapsed.clone().any(|(_, device)| is_default(ir, &[*device]));
    collapsed.filter_map(|(it, _)| ir.as_i64(*it)).fold(i64::from(!is_given), i64::max)
}

/// Whether `inner` may be or hold a loop of the nest that `op` stands for.
pub(super) fn is_of_nest(ir: &Ir, op: Op, inner: Op) -> bool {
    let is_loop = |it: &Op| ir.has_trait(*it, Traits::LOOP_LIKE);
    let level = ir.ancestors(inner).skip(1).take_while(|it| *it != op).filter(is_loop).count();
    (level as i64) < nest_depth(ir, op) && ir.walk_loaded(inner).any(|it| is_loop(&it))
}

fn verify_routine(ir: &Ir, op: Op) -> Result<()> {
    let levels = [&["gang", "gangDimDeviceType"][..], &["worker"], &["vector"], &["seq"]];
    let mut all: Vec<_> = levels.into_iter().flat_map(|fields| devices(ir, op, fields)).collect();
    all.retain(|it| enum_case(ir, *it) != Some("radeon"));
    let fits = are_distinct(&all) && (all.len() == 1 || !all.iter().any(|it| is_default(ir, &[*it])));
    require!(ir, op, fits, "only one of gang, worker, vector, seq can be present at the same time");
    Ok(())
}

fn verify_recipe(ir: &Ir, op: Op) -> Result<()> {
    let Some(ty) = ir.property(op, "type").and_then(|it| ir.as_type(it)) else { return Ok(()) };
    let takes = |region, count| types(ir, arguments(ir, op, region)).starts_with(&vec![ty; count]);
    let is_destroyed = |region| takes(region, 1) || children(ir, op, region).next().is_none();
    require!(ir, op, takes(0, 1), "expects init region whose first argument has the recipe's type");
    let has_destroy = match ir.op_name_text(op) {
        PrivateRecipeOp::NAME => is_destroyed(1),
        FirstprivateRecipeOp::NAME => {
            require!(
                ir,
                op,
                takes(1, 1) && arguments(ir, op, 1).len() > 1,
                "expects copy region with two arguments of the recipe's type"
            );
            is_destroyed(2)
        }
        _ => {
            require!(ir, op, takes(1, 2), "expects combiner region whose first two arguments have the recipe's type");
            let mut yields = children(ir, op, 1).filter(|it| ir.op_name_text(*it) == YieldOp::NAME);
            require!(
                ir,
                op,
                yields.all(|it| ir.operand_types(it).eq([ty])),
                "expects combiner region to yield a value of the recipe's type"
            );
            true
        }
    };
    require!(ir, op, has_destroy, "expects destroy region whose first argument has the recipe's type");
    Ok(())
}
