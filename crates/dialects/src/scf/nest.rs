//! What `scf.parallel` and `scf.forall`, the loops of several dimensions, have in common.

use mlirite_core::ir::{Block, DYNAMIC, InsertPoint, Ir, Op, Region, Result, Type, Value};
use mlirite_core::rewrite::{Loop, RegionSuccessor, RegionSuccessors, Rewriter};
use mlirite_core::schema::{OPERAND_SEGMENT_SIZES, OpView};

use super::trip_count::{Bound, TripCount};
use super::{Values, block_of, terminator};
use crate::arith::build_constant;
use crate::ops::scf::{ForallOp, ParallelOp, ReduceReturnOp};

/// Where an `scf.forall` keeps its bounds and steps; a dynamic entry stands for the next operand.
pub(super) const STATIC_CONTROL: [&str; 3] =
    [ForallOp::STATIC_LOWER_BOUND, ForallOp::STATIC_UPPER_BOUND, ForallOp::STATIC_STEP];

/// What is printed before the lower bounds, the upper bounds and the steps.
pub(super) const BOUND_PREFIXES: [&str; 3] = [" = (", " to (", " step ("];

fn is_parallel(ir: &Ir, op: Op) -> bool {
    ir.cast::<ParallelOp>(op).is_some()
}

/// The one block of either loop.
pub(super) fn body(ir: &Ir, op: Op) -> Block {
    block_of(ir, ir.regions(op)[0])
}

/// The body may run any number of times. No value is simply passed on: the terminator combines them.
pub(super) fn successor_regions(body: Region) -> RegionSuccessors {
    [Some(body), None].map(|region| RegionSuccessor { region, inputs: 0..0 }).into()
}

pub(super) fn parts(ir: &Ir, op: Op) -> Loop {
    if is_malformed(ir, op) {
        return Loop::default();
    }
    let Nest { dimensions, carried } = Nest::of(ir, op);
    let (counters, shared) = ir.arguments(body(ir, op)).split_at(dimensions.len());
    let [lower_bounds, upper_bounds, steps] =
        [0, 1, 2].map(|part| Some(dimensions.iter().map(|it| it[part].folded(ir)).collect()));
    Loop {
        induction_vars: counters.to_vec(),
        lower_bounds,
        upper_bounds,
        steps,
        inits: carried.to_vec(),
        iter_args: shared.to_vec(),
        yielded: Vec::new(),
        results: ir.results(op).collect(),
    }
}

/// The operands of either loop.
pub(super) struct Nest {
    /// The lower bound, upper bound and step of each dimension.
    pub dimensions: Vec<[Bound; 3]>,
    /// The initial values or the outputs.
    pub carried: Values,
}

impl Nest {
    pub fn of(ir: &Ir, op: Op) -> Self {
        let carried_count = ir.results(op).len();
        let rank = ir.arguments(body(ir, op)).len() - if is_parallel(ir, op) { 0 } else { carried_count };
        let (mut operands, mut dimensions) = (ir.operands(op), vec![[Bound::Static(0); 3]; rank]);
        for (part, name) in STATIC_CONTROL.into_iter().enumerate() {
            let mut statics = ir.property(op, name).and_then(|attr| ir.as_i64_array(attr)).into_iter().flatten();
            for dimension in &mut dimensions {
                dimension[part] = match statics.next().filter(|value| *value != DYNAMIC) {
                    Some(value) => Bound::Static(value),
                    None => {
                        Bound::Value(operands.next().expect("a verified loop has an operand for each dynamic bound"))
                    }
                };
            }
        }
        Self { dimensions, carried: operands.collect() }
    }

    pub fn write(&self, ir: &mut Ir, op: Op) -> Result<()> {
        let (mut operands, mut sizes) = (Vec::new(), Vec::new());
        for (part, name) in STATIC_CONTROL.into_iter().enumerate() {
            let (start, mut statics) = (operands.len(), Vec::new());
            for dimension in &self.dimensions {
                match dimension[part] {
                    Bound::Static(value) => statics.push(value),
                    Bound::Value(value) => {
                        statics.push(DYNAMIC);
                        operands.push(value);
                    }
                }
            }
            sizes.push((operands.len() - start) as i32);
            if !is_parallel(ir, op) {
                ir.set_property(op, name, Some(ir.i64_array_attr(&statics)))?;
            }
        }
        sizes.push(self.carried.len() as i32);
        operands.extend(&self.carried);
        ir.set_operands(op, &operands);
        ir.set_property(op, OPERAND_SEGMENT_SIZES, Some(ir.i32_array_attr(&sizes)))
    }
}

/// MLIR accepts an `scf.parallel` whose bounds and steps differ in number, or whose initial values and results differ
/// in type, though that has no meaning.
pub(super) fn is_malformed(ir: &Ir, op: Op) -> bool {
    let rank = ir.arguments(body(ir, op)).len();
    let has_bounds = || ir.operand_ranges(op).is_some_and(|groups| groups[..3].iter().all(|it| it.len() == rank));
    is_parallel(ir, op) && !(has_bounds() && ir.operand_types(op).skip(3 * rank).eq(ir.result_types(op)))
}

/// A dimension with no step empties the loop, and one with a single step needs no counter.
pub(super) fn trivial_dimensions(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if is_malformed(rw, op) {
        return Ok(false);
    }
    let (mut nest, block) = (Nest::of(rw, op), body(rw, op));
    let trips: Vec<TripCount> = nest.dimensions.iter().map(|control| TripCount::of(rw, *control, true)).collect();
    // A mapping to hardware names each dimension, so they all stay.
    let is_mapped =
        rw.cast::<ForallOp>(op).and_then(|forall| forall.mapping(rw)).is_some_and(|items| !items.is_empty());
    if trips.contains(&TripCount::Zero) && !is_mapped {
        return rw.replace_with(op, &nest.carried);
    }
    let mut changed = false;
    for index in (0..trips.len()).filter(|index| trips[*index] == TripCount::One) {
        let counter = rw.arguments(block)[index];
        if rw.is_used(counter) {
            let start = match nest.dimensions[index][0] {
                Bound::Value(value) => value,
                Bound::Static(value) => build_constant(rw, rw.place_before(op), rw.i64_attr(Type::INDEX, value))?,
            };
            rw.replace_all_uses(counter, start);
            changed = true;
        }
    }
    let keep: Vec<bool> = trips.iter().map(|trips| *trips != TripCount::One).collect();
    if is_mapped || !keep.contains(&false) {
        return Ok(changed);
    }
    if !keep.contains(&true) {
        return Ok(run_once(rw, op, &nest.carried)? || changed);
    }
    rw.retain_arguments(block, &keep)?;
    let mut keeps = keep.iter();
    nest.dimensions.retain(|_| keeps.next() == Some(&true));
    nest.write(rw, op).map(|()| true)
}

/// Replaces a loop of one iteration, whose counters are unused, with its body.
fn run_once(rw: &mut Rewriter<'_>, op: Op, initial: &[Value]) -> Result<bool> {
    let block = body(rw, op);
    let end = terminator(rw, block);
    // Writing an output takes ops of the tensor dialect.
    if !is_parallel(rw, op) && rw.walk(end).nth(1).is_some() {
        return Ok(false);
    }
    rw.ir.retain_arguments(block, &vec![false; rw.ir.arguments(block).len()])?;
    rw.inline_block(block, InsertPoint::Before(op), &[])?;
    let mut results = Values::new();
    for (index, &initial) in initial.iter().enumerate() {
        let reduction = block_of(rw, rw.regions(end)[index]);
        let (returned, arguments) = (terminator(rw, reduction), [initial, rw.operand(end, index)]);
        rw.inline_block(reduction, InsertPoint::Before(end), &arguments)?;
        results.push(ReduceReturnOp::new_unchecked(returned).result(rw));
        rw.erase_op(returned)?;
    }
    rw.erase_op(end)?;
    rw.replace_with(op, &results)
}
