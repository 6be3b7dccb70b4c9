//! Patterns of `scf.parallel` and `scf.forall`, the loops of several dimensions.

use mlirite_core::ir::{DYNAMIC, InsertPoint, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::{DialectDefinition, OPERAND_SEGMENT_SIZES};

use super::counted::{Bound, Trips};
use super::{Values, body, terminator};

const PARALLEL: &str = "scf.parallel";
/// Where an `scf.forall` keeps its bounds and steps; a dynamic entry stands for the next operand.
const STATIC_CONTROL: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_patterns(
        PARALLEL,
        &[("scf.trivial-dimensions", trivial_dimensions), ("scf.merge-nested-parallel", merge_nested)],
    );
    dialect.attach_patterns(
        "scf.forall",
        &[
            ("scf.static-bounds", static_bounds),
            ("scf.unwritten-outputs", drop_unwritten_outputs),
            ("scf.trivial-dimensions", trivial_dimensions),
        ],
    );
}

/// The operands of either loop.
struct Nest {
    /// The lower bound, upper bound and step of each dimension.
    dimensions: Vec<[Bound; 3]>,
    /// The initial values or the outputs.
    carried: Values,
}

impl Nest {
    fn of(ir: &Ir, op: Op) -> Self {
        let carried_count = ir.results(op).len();
        let is_parallel = ir.is_a(op, PARALLEL);
        let rank = ir.arguments(body(ir, op, 0)).len() - if is_parallel { 0 } else { carried_count };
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

    fn write(&self, ir: &mut Ir, op: Op) -> Result<()> {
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
            if !ir.is_a(op, PARALLEL) {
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
fn is_malformed(ir: &Ir, op: Op) -> bool {
    let rank = ir.arguments(body(ir, op, 0)).len();
    let has_bounds = || ir.operand_ranges(op).is_some_and(|groups| groups[..3].iter().all(|it| it.len() == rank));
    ir.is_a(op, PARALLEL) && !(has_bounds() && ir.operand_types(op).skip(3 * rank).eq(ir.result_types(op)))
}

fn static_bounds(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (mut nest, mut changed) = (Nest::of(rw, op), false);
    for bound in nest.dimensions.iter_mut().flatten().filter(|bound| matches!(bound, Bound::Value(_))) {
        if let Some(value) = bound.constant(rw).and_then(|value| value.to_i64()).filter(|value| *value != DYNAMIC) {
            *bound = Bound::Static(value);
            changed = true;
        }
    }
    if changed { nest.write(rw, op).map(|()| true) } else { Ok(false) }
}

/// An output that the terminator does not write to comes out as it went in.
fn drop_unwritten_outputs(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (mut nest, block) = (Nest::of(rw, op), body(rw, op, 0));
    let (rank, end) = (nest.dimensions.len(), terminator(rw, block));
    let is_written = |argument: &Value| rw.users(*argument).any(|user| rw.is_within(user, end));
    let keep: Vec<bool> = rw.arguments(block)[rank..].iter().map(is_written).collect();
    if !keep.contains(&false) {
        return Ok(false);
    }
    for index in (0..keep.len()).rev().filter(|index| !keep[*index]) {
        let output = nest.carried.remove(index);
        for old in [rw.arguments(block)[rank + index], rw.result(op, index)] {
            rw.replace_all_uses(old, output);
        }
        rw.erase_argument(block, rank + index)?;
    }
    nest.write(rw, op)?;
    rw.retain_results(op, &keep).map(|_| true)
}

/// A dimension with no step empties the loop, and one with a single step needs no counter.
fn trivial_dimensions(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if is_malformed(rw, op) {
        return Ok(false);
    }
    let (mut nest, block) = (Nest::of(rw, op), body(rw, op, 0));
    let trips: Vec<Trips> = nest.dimensions.iter().map(|control| Trips::of(rw, *control, true)).collect();
    // A mapping to hardware names each dimension, so they all stay.
    let is_mapped =
        rw.property(op, "mapping").and_then(|attr| rw.as_array(attr)).is_some_and(|items| !items.is_empty());
    if trips.contains(&Trips::Zero) && !is_mapped {
        return rw.replace_with(op, &nest.carried);
    }
    let mut changed = false;
    for index in (0..trips.len()).filter(|index| trips[*index] == Trips::One) {
        let counter = rw.arguments(block)[index];
        if rw.is_used(counter) {
            let start = match nest.dimensions[index][0] {
                Bound::Value(value) => value,
                Bound::Static(value) => rw.build_constant(rw.place_before(op), rw.i64_attr(Type::INDEX, value))?,
            };
            rw.replace_all_uses(counter, start);
            changed = true;
        }
    }
    let keep: Vec<bool> = trips.iter().map(|trips| *trips != Trips::One).collect();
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
    let block = body(rw, op, 0);
    let end = terminator(rw, block);
    // Writing an output takes ops of the tensor dialect.
    if !rw.is_a(op, PARALLEL) && rw.walk(end).nth(1).is_some() {
        return Ok(false);
    }
    rw.ir.retain_arguments(block, &vec![false; rw.ir.arguments(block).len()])?;
    rw.inline_block(block, InsertPoint::Before(op), &[])?;
    let mut results = Values::new();
    for (index, &initial) in initial.iter().enumerate() {
        let reduction = body(rw, end, index);
        let (returned, arguments) = (terminator(rw, reduction), [initial, rw.operand(end, index)]);
        rw.inline_block(reduction, InsertPoint::Before(end), &arguments)?;
        results.push(rw.operand(returned, 0));
        rw.erase_op(returned)?;
    }
    rw.erase_op(end)?;
    rw.replace_with(op, &results)
}

/// A loop that holds nothing but another, whose bounds do not depend on it, is one loop with all their dimensions.
fn merge_nested(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let block = body(rw, op, 0);
    let is_sole_loop = |inner: &Op| rw.is_a(*inner, PARALLEL) && rw.next_op(*inner) == rw.last_op(block);
    let Some(inner) = rw.first_op(block).filter(is_sole_loop) else { return Ok(false) };
    let reduces = [op, inner].iter().any(|it| !rw.results(*it).is_empty());
    if reduces
        || is_malformed(rw, op)
        || is_malformed(rw, inner)
        || rw.operands(inner).any(|value| rw.value_block(value) == Some(block))
    {
        return Ok(false);
    }
    let (mut nest, inner_block) = (Nest::of(rw, op), body(rw, inner, 0));
    nest.dimensions.extend(Nest::of(rw, inner).dimensions);
    nest.write(rw, op)?;
    let counters = Values::from_slice(rw.arguments(inner_block));
    let counters: Values =
        counters.into_iter().map(|it| rw.ir.add_argument(block, Type::INDEX, rw.ir.value_location(it))).collect();
    rw.replace_with_block(inner, inner_block, &counters).map(|()| true)
}
