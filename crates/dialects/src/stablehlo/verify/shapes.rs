//! Ops that make tensors, or move their elements about.

use mlirite_core::ir::{DYNAMIC, Result, Type, TypeKind};

use super::{Row, Subject, Tensor, need};
use crate::shaped::checks::{may_equal, product, sum};

pub(super) const ROWS: &[Row] = &[
    (&["constant"], constant),
    (&["iota"], |it| it.dim("iota_dimension", it.result().rank()).map(drop)),
    (&["dynamic_iota"], dynamic_iota),
    (&["reshape"], reshape),
    (&["dynamic_reshape"], |it| check_extents(it, it.operands::<2>()[1]).and_then(|()| reshape(it))),
    (&["transpose"], transpose),
    (&["reverse"], reverse),
    (&["broadcast"], broadcast),
    (&["broadcast_in_dim"], broadcast_in_dim),
    (&["dynamic_broadcast_in_dim"], |it| check_extents(it, it.operands::<2>()[1]).and_then(|()| broadcast_in_dim(it))),
    (&["concatenate"], concatenate),
    (&["slice"], slice),
    (&["dynamic_slice"], dynamic_slice),
    (&["dynamic_update_slice"], dynamic_update_slice),
    (&["real_dynamic_slice"], by_extents),
    (&["dynamic_pad"], |it| {
        by_extents(it).and_then(|()| it.check_element("a padding value", it.operands::<2>()[1], it.result().element))
    }),
    (&["pad"], pad),
    (&["get_dimension_size"], dimension_size),
    (&["set_dimension_size"], |it| it.dim("dimension", it.operands::<1>()[0].rank()).map(drop)),
    (&["tuple"], |it| it.check_result_types(&[it.ir.intern_type(TypeKind::Tuple(&operand_types(it)))])),
    (&["get_tuple_element"], tuple_element),
    (&["optimization_barrier"], |it| it.check_result_types(&operand_types(it))),
];

fn operand_types(it: Subject<'_>) -> Vec<Type> {
    it.ir.operand_types(it.op).collect()
}

fn constant(it: Subject<'_>) -> Result<()> {
    let ty = it.ir.property(it.op, "value").and_then(|value| it.ir.type_of_attr(value));
    ty.map_or(Ok(()), |ty| it.check_result_types(&[ty]))
}

/// `extents` has a number for each dimension of the result.
fn check_extents(it: Subject<'_>, extents: Tensor<'_>) -> Result<()> {
    it.check_shape("an operand of extents", extents, &[it.result().rank() as i64])
}

fn dynamic_iota(it: Subject<'_>) -> Result<()> {
    it.dim("iota_dimension", it.result().rank())?;
    check_extents(it, it.operands::<1>()[0])
}

fn reshape(it: Subject<'_>) -> Result<()> {
    let ([operand], result) = (it.operands(), it.result());
    let [before, after] = [operand, result].map(|side| product(side.shape.iter().copied()));
    need!(it, may_equal(before, after), "has {after} elements in its result, but {before} in its operand");
    it.check_element("a result", result, operand.element)
}

fn transpose(it: Subject<'_>) -> Result<()> {
    let [operand] = it.operands();
    let order = it.dims("permutation", &it.list_for("permutation", operand.rank(), None)?, operand.rank())?;
    it.check_result(&operand.sizes(&order), operand.element)
}

fn reverse(it: Subject<'_>) -> Result<()> {
    let [operand] = it.operands();
    it.dims("dimensions", &it.list("dimensions"), operand.rank())?;
    it.check_result(operand.shape, operand.element)
}

fn broadcast(it: Subject<'_>) -> Result<()> {
    let ([operand], sizes) = (it.operands(), it.list("broadcast_sizes"));
    need!(it, sizes.iter().all(|size| *size >= 0), "cannot broadcast to a negative size");
    it.check_result(&[&sizes, operand.shape].concat(), operand.element)
}

fn broadcast_in_dim(it: Subject<'_>) -> Result<()> {
    let ([operand], result, name) = (it.operands(), it.result(), "broadcast_dimensions");
    let dims = it.dims(name, &it.list_for(name, operand.rank(), None)?, result.rank())?;
    for (at, (&from, to)) in operand.shape.iter().zip(result.sizes(&dims)).enumerate() {
        need!(it, from == 1 || may_equal(from, to), "cannot broadcast dimension {at} from size {from} to size {to}");
    }
    it.check_element("a result", result, operand.element)
}

fn concatenate(it: Subject<'_>) -> Result<()> {
    let (inputs, result) = (it.all_operands(), it.result());
    need!(it, !inputs.is_empty(), "expected 1 or more operands, but found 0");
    let (axis, mut shape) = (it.dim("dimension", result.rank())?, result.shape.to_vec());
    shape[axis] = DYNAMIC;
    for input in &inputs {
        it.check("inputs", *input, &shape, result.element)?;
        shape.iter_mut().zip(input.shape).for_each(|(known, size)| *known = (*known).max(*size));
        shape[axis] = DYNAMIC;
    }
    shape[axis] = sum(inputs.iter().map(|input| input.shape[axis]));
    it.check_shape("a result", result, &shape)
}

fn slice(it: Subject<'_>) -> Result<()> {
    let [operand] = it.operands();
    let list = |name| it.list_for(name, operand.rank(), None);
    let (starts, limits, strides) = (list("start_indices")?, list("limit_indices")?, list("strides")?);
    let mut shape = Vec::new();
    for (dim, &size) in operand.shape.iter().enumerate() {
        let (start, limit, stride) = (starts[dim], limits[dim], strides[dim]);
        let is_inside = (0..=limit).contains(&start) && (size == DYNAMIC || limit <= size);
        need!(it, is_inside, "cannot take {start}:{limit} of dimension {dim}");
        need!(it, stride > 0, "expects a positive stride in dimension {dim}, but got {stride}");
        shape.push(num_integer::div_ceil(limit - start, stride));
    }
    it.check_result(&shape, operand.element)
}

/// A window of `sizes` fits in the first operand, and the operands from `first_index` on say where it starts.
fn check_window(it: Subject<'_>, sizes: &[i64], first_index: usize) -> Result<()> {
    let operands = it.all_operands();
    let (operand, indices, rank) = (operands[0], &operands[first_index..], operands[0].rank());
    need!(it, indices.len() == rank, "expects {rank} start indices, but got {}", indices.len());
    indices.iter().try_for_each(|index| it.check("start indices", *index, &[], indices[0].element))?;
    need!(it, sizes.len() == rank, "expects a window of rank {rank}, but got one of rank {}", sizes.len());
    for (dim, (&size, &limit)) in sizes.iter().zip(operand.shape).enumerate() {
        let fits = size == DYNAMIC || (size >= 0 && (limit == DYNAMIC || size <= limit));
        need!(it, fits, "has a window of size {size}, which does not fit in dimension {dim}");
    }
    Ok(())
}

fn dynamic_slice(it: Subject<'_>) -> Result<()> {
    let sizes = it.list("slice_sizes");
    check_window(it, &sizes, 1)?;
    it.check_result(&sizes, it.operands::<1>()[0].element)
}

fn dynamic_update_slice(it: Subject<'_>) -> Result<()> {
    let [operand, update] = it.operands();
    check_window(it, update.shape, 2)?;
    it.check_element("an update", update, operand.element)?;
    it.check_result(operand.shape, operand.element)
}

/// The last three operands have a number for each dimension.
fn by_extents(it: Subject<'_>) -> Result<()> {
    let operands = it.all_operands();
    it.check_result(&vec![DYNAMIC; operands[0].rank()], operands[0].element)?;
    operands.iter().rev().take(3).try_for_each(|extents| check_extents(it, *extents))
}

fn pad(it: Subject<'_>) -> Result<()> {
    let [operand, value] = it.operands();
    it.check("a padding value", value, &[], operand.element)?;
    let list = |name| it.list_for(name, operand.rank(), None);
    let (low, high, interior) = (list("edge_padding_low")?, list("edge_padding_high")?, list("interior_padding")?);
    let mut shape = Vec::new();
    for (dim, &size) in operand.shape.iter().enumerate() {
        need!(it, interior[dim] >= 0, "cannot have negative interior padding");
        let padded = sum([size, low[dim], high[dim], product([sum([size, -1]).max(0), interior[dim]])]);
        need!(it, padded >= 0 || padded == DYNAMIC, "pads dimension {dim} to the negative size {padded}");
        shape.push(padded);
    }
    it.check_result(&shape, operand.element)
}

fn dimension_size(it: Subject<'_>) -> Result<()> {
    it.dim("dimension", it.operands::<1>()[0].rank())?;
    it.check_result(&[], Type::I32)
}

fn tuple_element(it: Subject<'_>) -> Result<()> {
    let TypeKind::Tuple(elements) = it.ir.ty(operand_types(it)[0]) else { return Ok(()) };
    it.check_result_types(&[elements[it.dim("index", elements.len())?]])
}
