//! The interfaces of the ops of the `affine` dialect.

use std::ops::Range;

use mlirite_core::ir::{AffineExprKind, Attr, AttrKind, Ir, Op, Region, Type, Value};
use mlirite_core::rewrite::{
    Folded, Loop, LoopLikeOpInterface, RegionBranchOp, RegionBranchOpInterface, RegionSuccessor, RegionSuccessors,
};
use mlirite_core::schema::{DialectDefinition, OpView};

use crate::hooks::Hooks;
use crate::ops::affine::{AffineForOp, AffineIfOp, AffineParallelOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<AffineForOp>()
        .with(RegionBranchOpInterface::of::<AffineForOp>())
        .with(LoopLikeOpInterface { parts: parts_of_for, counts_in_any_integer: false });
    dialect.hooks::<AffineIfOp>().with(RegionBranchOpInterface::of::<AffineIfOp>());
    dialect
        .hooks::<AffineParallelOp>()
        .with(LoopLikeOpInterface { parts: parts_of_parallel, counts_in_any_integer: false });
}

impl RegionBranchOp for AffineIfOp {}

impl RegionBranchOp for AffineForOp {
    fn successor_regions(self, ir: &Ir, _: Option<Region>) -> RegionSuccessors {
        [RegionSuccessor::arguments(ir, self.region(ir), 1), RegionSuccessor::results(ir, *self)].into()
    }

    fn entry_operands(self, ir: &Ir) -> Range<usize> {
        self.inits_range(ir)
    }
}

fn parts_of_for(ir: &Ir, op: Op) -> Loop {
    let op = AffineForOp::new_unchecked(op);
    let body = ir.entry_block(op.region(ir)).expect("a verified loop has a body");
    let (counter, carried) = ir.arguments(body).split_at(1);
    Loop {
        induction_vars: counter.to_vec(),
        lower_bounds: plain_bounds(ir, op.lower_bound_map(ir), &op.lower_bound_operands(ir), 1),
        upper_bounds: plain_bounds(ir, op.upper_bound_map(ir), &op.upper_bound_operands(ir), 1),
        steps: op.step_attr(ir).map(|step| vec![step.into()]),
        inits: op.inits(ir).to_vec(),
        iter_args: carried.to_vec(),
        yielded: ir.last_op(body).into_iter().flat_map(|last| ir.operands(last)).collect(),
        results: op.results(ir).to_vec(),
    }
}

fn parts_of_parallel(ir: &Ir, op: Op) -> Loop {
    let op = AffineParallelOp::new_unchecked(op);
    let counters = ir.arguments(ir.entry_block(op.region(ir)).expect("a verified loop has a body"));
    let (operands, lower) = (op.map_operands(ir), op.lower_bounds_map(ir));
    let count = if let AttrKind::AffineMap { dims, symbols, .. } = ir.attr(lower) { dims + symbols } else { 0 };
    let (lower_operands, upper_operands) = operands.split_at(operands.len().min(count as usize));
    Loop {
        induction_vars: counters.to_vec(),
        lower_bounds: plain_bounds(ir, lower, lower_operands, counters.len()),
        upper_bounds: plain_bounds(ir, op.upper_bounds_map(ir), upper_operands, counters.len()),
        steps: Some(op.steps(ir).into_iter().map(|step| ir.i64_attr(Type::INDEX, step).into()).collect()),
        results: op.results(ir).to_vec(),
        ..Loop::default()
    }
}

/// The results of `map`, if there is one for each of `count` loops, and each is a constant or one of the `operands`.
/// A valid `affine.parallel` may have too few of those.
fn plain_bounds(ir: &Ir, map: Attr, operands: &[Value], count: usize) -> Option<Vec<Folded>> {
    let AttrKind::AffineMap { dims, results, .. } = ir.attr(map) else { return None };
    let bound = |expr| match ir.affine_expr(expr) {
        AffineExprKind::Constant(value) => Some(ir.i64_attr(Type::INDEX, value).into()),
        AffineExprKind::Dim(position) => operands.get(position as usize).map(|it| (*it).into()),
        AffineExprKind::Symbol(position) => operands.get((dims + position) as usize).map(|it| (*it).into()),
        _ => None,
    };
    (results.len() == count).then(|| results.iter().copied().map(bound).collect())?
}
