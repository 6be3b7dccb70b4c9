//! `lower-affine`: the ops of `affine` become those of `arith`, `scf`, `memref` and `vector`.

use mlirite_core::ir::{AffineExpr, Attr, AttrKind, ErrorKind, InsertPoint, Ir, Op, Region, Result, Type, Value};
use mlirite_core::rewrite::{PassRegistry, Rewriter};
use mlirite_core::schema::OpView;
use mlirite_core::verify::verify_op;

use super::dma::DMA_MAPS;
use super::expand::Inputs;
use super::parallel::PARALLEL_BOUNDS;
use crate::arith::reduction::Reduction;
use crate::lowering::{Builder, Lowering, cannot_lower, fold_before_lowering, for_each_op, ops_inside};
use crate::ops::affine::{
    AffineApplyOp, AffineDelinearizeIndexOp, AffineDmaStartOp, AffineDmaWaitOp, AffineForOp, AffineIfOp,
    AffineLinearizeIndexOp, AffineLoadOp, AffineMaxOp, AffineMinOp, AffineParallelOp, AffinePrefetchOp, AffineStoreOp,
    AffineVectorLoadOp, AffineVectorStoreOp, AffineYieldOp,
};
use crate::ops::arith::{AndIOp, CmpIPredicate, MaxSIOp, MinSIOp};
use crate::ops::memref::AtomicRMWKind;
use crate::ops::{memref, scf, vector};
use crate::shaped::checks::rank;
use crate::shaped::maps::Map;
use crate::view::{List, Property};

pub fn register(registry: &mut PassRegistry) {
    let summary = "Replace affine ops with those of arith, scf, memref and vector";
    registry.add("lower-affine", summary, |_, _| Ok(Box::new(Lowering(fold_and_lower))));
}

/// An `affine.yield` goes with the op around it.
pub fn is_lowered(ir: &Ir, op: Op) -> bool {
    let info = ir.op_info(op);
    info.dialect() == "affine" && info.is_registered() && !ir.is_a(op, AffineYieldOp::NAME)
}

fn fold_and_lower(rw: &mut Rewriter<'_>, root: Op) -> Result<()> {
    let is_target = |ir: &Ir, op| matches!(ir.op_info(op).dialect(), "arith" | "memref" | "scf" | "vector");
    let foldable = ops_inside(rw, root, |ir, op| !is_target(ir, op));
    fold_before_lowering(rw, &foldable)?;
    let ops = ops_inside(rw, root, is_lowered);
    for_each_op(rw, ops, lower)
}

/// Lowers one op, but not those inside it. After an error, the caller rolls back.
pub fn lower(rw: &mut Rewriter<'_>, op: Op) -> Result<()> {
    let builder = &mut Builder::before(rw, op);
    let one = |value| List::from_elem(value, 1);
    let results = match builder.rw.op_name_text(op) {
        AffineApplyOp::NAME | AffineMinOp::NAME => one(lower_map(builder, op, MinSIOp::NAME)?),
        AffineMaxOp::NAME => one(lower_map(builder, op, MaxSIOp::NAME)?),
        AffineDelinearizeIndexOp::NAME => builder.delinearize(OpView::new_unchecked(op))?,
        AffineLinearizeIndexOp::NAME => one(builder.linearize(OpView::new_unchecked(op))?),
        AffineForOp::NAME => lower_for(builder, OpView::new_unchecked(op))?,
        AffineIfOp::NAME => lower_if(builder, OpView::new_unchecked(op))?,
        AffineParallelOp::NAME => lower_parallel(builder, OpView::new_unchecked(op))?,
        AffineLoadOp::NAME => lower_access(builder, op, memref::LoadOp::NAME, 0)?,
        AffineStoreOp::NAME => lower_access(builder, op, memref::StoreOp::NAME, 1)?,
        AffineVectorLoadOp::NAME => lower_access(builder, op, vector::LoadOp::NAME, 0)?,
        AffineVectorStoreOp::NAME => lower_access(builder, op, vector::StoreOp::NAME, 1)?,
        AffinePrefetchOp::NAME => lower_access(builder, op, memref::PrefetchOp::NAME, 0)?,
        AffineDmaStartOp::NAME => lower_dma(builder, op, memref::DmaStartOp::NAME, &DMA_MAPS)?,
        AffineDmaWaitOp::NAME => lower_dma(builder, op, memref::DmaWaitOp::NAME, &DMA_MAPS[2..])?,
        _ => return Err(cannot_lower(rw, op, "the pass does not know it")),
    };
    rw.replace_op(op, &results)
}

/// A map of an op, with its operands.
struct Applied {
    op: Op,
    dims: usize,
    results: List<AffineExpr>,
    operands: List<Value>,
}

impl Applied {
    /// The map called `name`, with as many of `operands` as it takes.
    fn take(ir: &Ir, op: Op, name: &str, operands: &mut impl Iterator<Item = Value>) -> Self {
        let map = Map::named(ir, op, name);
        Self { op, dims: map.dims, results: map.results.into(), operands: operands.take(map.inputs()).collect() }
    }

    fn expand(&self, builder: &mut Builder<'_, '_>, exprs: &[AffineExpr]) -> Result<List<Value>> {
        let inputs = Inputs { op: self.op, dims: self.dims, values: &self.operands };
        exprs.iter().map(|expr| builder.expand(*expr, inputs)).collect()
    }

    /// The least or the greatest of `exprs`, by the op `pick`.
    fn extreme(&self, builder: &mut Builder<'_, '_>, exprs: &[AffineExpr], pick: &'static str) -> Result<Value> {
        let values = self.expand(builder, exprs)?;
        values[1..].iter().try_fold(values[0], |so_far, value| builder.binary(pick, so_far, *value))
    }
}

fn operands_of(ir: &Ir, op: Op) -> impl ExactSizeIterator<Item = Value> + use<> {
    ir.operands(op).collect::<List<_>>().into_iter()
}

fn lower_map(builder: &mut Builder<'_, '_>, op: Op, pick: &'static str) -> Result<Value> {
    let map = Applied::take(builder.rw, op, AffineApplyOp::MAP, &mut builder.rw.operands(op));
    map.extreme(builder, &map.results, pick)
}

/// Takes a memref and the inputs of the map `name` from `operands`, and gives the memref and its indices.
fn lower_place(
    builder: &mut Builder<'_, '_>,
    op: Op,
    name: &str,
    operands: &mut impl Iterator<Item = Value>,
) -> Result<List<Value>> {
    let (memref, map) = (operands.next(), Applied::take(builder.rw, op, name, operands));
    Ok(memref.into_iter().chain(map.expand(builder, &map.results)?).collect())
}

/// A load, a store or a prefetch, which has `stored` operands before its memref.
fn lower_access(builder: &mut Builder<'_, '_>, op: Op, name: &'static str, stored: usize) -> Result<List<Value>> {
    let mut old = operands_of(builder.rw, op);
    let mut operands: List<Value> = old.by_ref().take(stored).collect();
    operands.extend(lower_place(builder, op, AffineLoadOp::MAP, &mut old)?);
    let new = builder.op(name, &operands, &builder.rw.result_types(op).collect::<List<_>>())?;
    for hint in [AffinePrefetchOp::IS_WRITE, AffinePrefetchOp::LOCALITY_HINT, AffinePrefetchOp::IS_DATA_CACHE] {
        if let Some(value) = builder.rw.property(op, hint) {
            builder.rw.set_property(new, hint, Some(value))?;
        }
    }
    // These ask more of the memref's layout than the affine ops do.
    if matches!(name, vector::LoadOp::NAME | vector::StoreOp::NAME) {
        verify_op(builder.rw, new).map_err(|error| error.with_kind(ErrorKind::Rewrite))?;
    }
    Ok(builder.rw.results(new).collect())
}

/// A start has its element count before its tag, and its strides after it. A wait has the count last.
fn lower_dma(builder: &mut Builder<'_, '_>, op: Op, name: &'static str, maps: &[&str]) -> Result<List<Value>> {
    let mut old = operands_of(builder.rw, op);
    let mut groups = maps.iter().map(|map| lower_place(builder, op, map, &mut old)).collect::<Result<Vec<_>>>()?;
    // An affine DMA may have any number, while `memref` tells its operands apart by the ranks.
    if groups.iter().any(|place| place.len() != 1 + rank(builder.rw, builder.rw.type_of(place[0]))) {
        return Err(cannot_lower(builder.rw, op, "each memref needs as many subscripts as it has dimensions"));
    }
    groups.insert(maps.len().min(2), old.by_ref().take(1).collect());
    let new = builder.op(name, &groups.into_iter().flatten().chain(old).collect::<Vec<_>>(), &[])?;
    verify_op(builder.rw, new).map(|()| List::new()).map_err(|error| error.with_kind(ErrorKind::Rewrite))
}

/// Moves the block of `from`, if it has one, to `to`. Gives its `affine.yield`, which the caller replaces.
fn move_body(ir: &mut Ir, from: Region, to: Region) -> Option<Op> {
    ir.move_blocks(from, to, None);
    ir.last_op(ir.entry_block(to)?)
}

/// Moves the regions of `op` to `new`, where they end with `scf.yield`, and gives the results of `new`.
fn move_yielding_regions(rw: &mut Rewriter<'_>, op: Op, new: Op) -> Result<List<Value>> {
    for at in 0..rw.region_count(op) {
        let (from, to) = (rw.regions(op)[at], rw.regions(new)[at]);
        if let Some(end) = move_body(rw, from, to) {
            let values: List<Value> = rw.operands(end).collect();
            Builder::before(rw, end).op(scf::YieldOp::NAME, &values, &[])?;
            rw.erase_op(end)?;
        }
    }
    Ok(rw.results(new).collect())
}

fn step_constant(builder: &mut Builder<'_, '_>, op: Op, step: i64) -> Result<Value> {
    if step > 0 { builder.index(step) } else { Err(cannot_lower(builder.rw, op, "its step is not positive")) }
}

fn lower_for(builder: &mut Builder<'_, '_>, op: AffineForOp) -> Result<List<Value>> {
    let (mut operands, mut range) = (operands_of(builder.rw, *op), Vec::new());
    for (name, pick) in [(AffineForOp::LOWER_BOUND_MAP, MaxSIOp::NAME), (AffineForOp::UPPER_BOUND_MAP, MinSIOp::NAME)] {
        let map = Applied::take(builder.rw, *op, name, &mut operands);
        range.push(map.extreme(builder, &map.results, pick)?);
    }
    let (step, inits) = (step_constant(builder, *op, op.step(builder.rw))?, op.inits(builder.rw));
    let types: List<Type> = builder.rw.result_types(*op).collect();
    let new = builder.grouped(scf::ForOp::NAME, &[&range[..1], &range[1..], &[step], &inits], &types, &[], &[])?;
    move_yielding_regions(builder.rw, *op, new)
}

fn lower_if(builder: &mut Builder<'_, '_>, op: AffineIfOp) -> Result<List<Value>> {
    let AttrKind::IntegerSet { dims, constraints, .. } = builder.rw.attr(op.condition(builder.rw)) else {
        return Err(cannot_lower(builder.rw, *op, "its condition is not an integer set"));
    };
    let (constraints, values) = (constraints.to_vec(), op.operand(builder.rw));
    let (zero, mut all) = (builder.index(0)?, None);
    for (expr, is_equality) in constraints {
        let value = builder.expand(expr, Inputs { op: *op, dims: dims as usize, values: &values })?;
        let holds = builder.compare(if is_equality { CmpIPredicate::Eq } else { CmpIPredicate::Sge }, value, zero)?;
        all = Some(all.map_or(Ok(holds), |so_far| builder.binary(AndIOp::NAME, so_far, holds))?);
    }
    let condition = all.map_or_else(|| builder.constant(Attr::TRUE), Ok)?;
    let types: List<Type> = builder.rw.result_types(*op).collect();
    let new = builder.grouped(scf::IfOp::NAME, &[&[condition]], &types, &[], &[])?;
    move_yielding_regions(builder.rw, *op, new)
}

fn lower_parallel(builder: &mut Builder<'_, '_>, op: AffineParallelOp) -> Result<List<Value>> {
    let [lower, upper, steps] = parallel_ranges(builder, op)?;
    let types: List<Type> = builder.rw.result_types(*op).collect();
    let mut reductions = Vec::new();
    for (kind, &ty) in op.reductions(builder.rw).into_iter().zip(&types) {
        let ir: &Ir = builder.rw;
        let reduction = AtomicRMWKind::read(ir, kind).and_then(|kind| Reduction::of(ir, kind, ty));
        let fault = || cannot_lower(ir, *op, format_args!("'arith' lacks its reduction of {}", ir.quoted(ty)));
        reductions.push(reduction.ok_or_else(fault)?);
    }
    let inits = reductions.iter().map(|it| builder.constant(it.identity)).collect::<Result<List<_>>>()?;
    let (region, location) = (op.region(builder.rw), builder.location);

    // An `scf.parallel` needs a dimension.
    if steps.is_empty() {
        let body = builder.rw.entry_block(region).expect("a verified loop has a body");
        let values = builder.rw.take_terminator(body)?;
        builder.rw.inline_block(body, builder.point, &[])?;
        let steps = reductions.iter().zip(inits).zip(values);
        return steps.map(|((reduction, init), value)| builder.binary(reduction.combiner, init, value)).collect();
    }
    let new = builder.grouped(scf::ParallelOp::NAME, &[&lower, &upper, &steps, &inits], &types, &[], &[])?;
    let (target, rw) = (builder.rw.regions(new)[0], &mut *builder.rw);
    let end = move_body(rw, region, target).expect("a verified loop has a terminator");
    let (values, mut regions): (List<Value>, _) = (rw.operands(end).collect(), Vec::new());
    for (reduction, &ty) in reductions.iter().zip(&types) {
        let region = rw.create_region();
        let block = Builder::before(rw, end).block(region, [ty, ty]);
        let (lhs, rhs) = (rw.arguments(block)[0], rw.arguments(block)[1]);
        let mut inside = Builder { rw, point: InsertPoint::End(block), location };
        let combined = inside.binary(reduction.combiner, lhs, rhs)?;
        inside.op(scf::ReduceReturnOp::NAME, &[combined], &[])?;
        regions.push(region);
    }
    Builder::before(rw, end).grouped(scf::ReduceOp::NAME, &[&values], &[], &[], &regions)?;
    rw.erase_op(end)?;
    Ok(rw.results(new).collect())
}

/// The lower bounds, the upper bounds and the steps.
fn parallel_ranges(builder: &mut Builder<'_, '_>, op: AffineParallelOp) -> Result<[List<Value>; 3]> {
    let (ir, mut operands): (&Ir, _) = (builder.rw, operands_of(builder.rw, *op));
    let taken: usize = PARALLEL_BOUNDS.iter().map(|bounds| Map::named(ir, *op, bounds.map).inputs()).sum();
    if operands.len() < taken {
        return Err(cannot_lower(ir, *op, "it has fewer operands than its bounds take"));
    }
    let steps = op.steps(ir);
    let maps = PARALLEL_BOUNDS.map(|bounds| Applied::take(ir, *op, bounds.map, &mut operands));
    let sizes = PARALLEL_BOUNDS.map(|bounds| bounds.group_sizes(ir, *op).take(steps.len()).collect::<Vec<_>>());
    let (mut ranges, mut rest) = (<[List<Value>; 3]>::default(), maps.each_ref().map(|map| &map.results[..]));
    for (&lower, &upper) in sizes[0].iter().zip(&sizes[1]) {
        for (side, (size, pick)) in [(lower, MaxSIOp::NAME), (upper, MinSIOp::NAME)].into_iter().enumerate() {
            let group = rest[side].split_off(..size).expect("a verified loop has a result for each bound");
            ranges[side].push(maps[side].extreme(builder, group, pick)?);
        }
    }
    ranges[2] = steps.into_iter().map(|step| step_constant(builder, *op, step)).collect::<Result<_>>()?;
    Ok(ranges)
}
