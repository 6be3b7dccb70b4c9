//! `ragged_dot`, as one product for all groups and a mask. The mask selects and does not multiply, so that a NaN stays
//! in its own group.

use mlirite_core::ir::Type;

use super::Lowered;
use super::builder::{Builder, Size};
use super::term::Term;
use crate::ops::chlo::RaggedDotOp;
use crate::ops::stablehlo::{DotGeneralOp, ReduceOp};
use crate::shaped::checks::{picked, without};
use crate::stablehlo::evaluate::dimension_numbers;
use crate::view::case_number;

/// The batching dimensions of the left and the right operand, and then their contracting ones.
type Dims = [Vec<usize>; 4];

pub fn lower<'b>(b: &'b Builder<'b>, op: RaggedDotOp, [lhs, rhs, sizes]: [Term<'b>; 3]) -> Lowered<Term<'b>> {
    let numbers = dimension_numbers(&b.ir(), op.ragged_dot_dimension_numbers_attr(&b.ir()));
    let [batch, rhs_batch, summed, rhs_summed, ragged, group] = numbers.map_err(|_| "its dimensions are unknown")?;
    let (ragged, count) = (ragged[0], *sizes.shape().last().expect("the verifier wants a dimension"));
    let dims = [batch, rhs_batch, summed, rhs_summed];
    let [batch, rhs_batch, summed, rhs_summed] = &dims;
    if batch.contains(&ragged) {
        return Ok(dot(op, lhs, rhs, &dims));
    }
    if let Some(position) = summed.iter().position(|dim| *dim == ragged) {
        // The groups become one more batching dimension, in front.
        let shifted = |dims: &[usize]| dims.iter().map(|dim| dim + 1).collect::<Vec<_>>();
        let by_group = |side: Term<'b>, batch: &[usize], summed: &[usize]| {
            let (shape, outer) = ([vec![count], side.shape()].concat(), [batch, &summed[..position]].concat());
            let copies = side.broadcast(&(1..shape.len()).collect::<Vec<_>>(), &shape);
            masked(copies, &shape, sizes, &shifted(&outer), summed[position] + 1, 0)
        };
        let [batches, rhs_batches] = [batch, rhs_batch].map(|batch| [vec![0], shifted(batch)].concat());
        let dims = [batches, rhs_batches, shifted(summed), shifted(rhs_summed)];
        return Ok(dot(op, by_group(lhs, batch, summed), by_group(rhs, rhs_batch, rhs_summed), &dims));
    }
    // Each row is multiplied with every group, and keeps the product with its own.
    let free_before = |dim, batch: &[usize], summed: &[usize]| {
        (0..dim).filter(|dim| !batch.contains(dim) && !summed.contains(dim)).count()
    };
    let rows = batch.len() + free_before(ragged, batch, summed);
    let groups = lhs.shape().len() - summed.len() + free_before(group[0], rhs_batch, rhs_summed);
    let all = dot(op, lhs, rhs, &dims);
    Ok(sum(masked(all, &all.shape(), sizes, &(0..rows).collect::<Vec<_>>(), rows, groups), groups))
}

/// Zero where the position in the dimension `ragged` is not in the group that `groups` counts. Where `sizes` has more
/// than one dimension, the others lie along `outer`.
fn masked<'b>(
    x: Term<'b>,
    shape: &[Size<'b>],
    sizes: Term<'b>,
    outer: &[usize],
    ragged: usize,
    groups: usize,
) -> Term<'b> {
    let (b, own) = (x.builder, sizes.shape());
    let (last, index) = (own.len() - 1, if sizes.element().bit_width() == Some(64) { Type::I64 } else { Type::I32 });
    // A group starts at the sum of the sizes before it.
    let (sizes, square) = (sizes.convert(index), [&own[..], &own[last..]].concat());
    let is_later = b.iota(&square, last, index).ge(b.iota(&square, last + 1, index));
    let starts = sum(sizes.broadcast(&(0..=last).collect::<Vec<_>>(), &square).but(is_later, 0), last);
    let [starts, ends] = [starts, starts + sizes].map(|it| it.broadcast(&[&outer[..last], &[groups]].concat(), shape));
    let position = b.iota(shape, ragged, index);
    x.but(position.lt(starts) | position.ge(ends), b.zeros(shape, x.element()))
}

fn sum(x: Term<'_>, dim: usize) -> Term<'_> {
    let (b, element) = (x.builder, x.element());
    let (zero, ty) = (b.zeros(&[], element), b.tensor_type(&without(&x.shape(), &[dim]), element));
    let body = b.region(&[zero.ty; 2], |it| vec![it[0] + it[1]]);
    b.op(ReduceOp::NAME, &[x, zero], &[ty], &[(ReduceOp::DIMENSIONS, b.list_attr([dim]))], &[body])[0]
}

fn dot<'b>(op: RaggedDotOp, lhs: Term<'b>, rhs: Term<'b>, dims: &Dims) -> Term<'b> {
    let (b, [batch, rhs_batch, summed, rhs_summed]) = (lhs.builder, dims);
    let free = |side: Term<'b>, batch: &[usize], summed: &[usize]| without(&side.shape(), &[batch, summed].concat());
    let shape = [picked(&lhs.shape(), batch), free(lhs, batch, summed), free(rhs, rhs_batch, rhs_summed)].concat();
    let numbers = b.dialect_attr("stablehlo.dot", &dims.each_ref().map(|dims| b.list_attr(dims.iter().copied())));
    let (mut properties, ir) = (vec![(DotGeneralOp::DOT_DIMENSION_NUMBERS, numbers)], b.ir());
    if let Some(precisions) = op.precision_config_attr(&ir).and_then(|list| ir.as_array(list)) {
        let cases = precisions.iter().map(|precision| case_number(&ir, *precision).unwrap_or_default());
        let precisions: Vec<_> = cases.map(|case| b.enum_attr("stablehlo.precision", case)).collect();
        properties.push((DotGeneralOp::PRECISION_CONFIG, ir.array_attr(&precisions)));
    }
    let ty = b.tensor_type(&shape, ir.element_or_self(ir.type_of(ir.result(*op, 0))));
    drop(ir);
    b.value(DotGeneralOp::NAME, &[lhs, rhs], ty, &properties)
}
