//! The ops that only move elements between vectors.

use mlirite_core::interpret::{Compiler, Datum, Kernel};
use mlirite_core::ir::{Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{Array, DimRange};

use super::result_shape;
use crate::hooks::Hooks;
use crate::ops::vector::*;
use crate::shaped::evaluate::{for_each_index, from_elements, indices, mixed, sizes, with_numbers};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<BroadcastOp>().evaluate(|it, op| shaped(it, *op, |operands, shape| Ok(operands[0].splat(shape)?)));
    dialect
        .hooks::<ShapeCastOp>()
        .evaluate(|it, op| shaped(it, *op, |operands, shape| Ok(operands[0].reshape(shape)?)));
    dialect.hooks::<BitCastOp>().evaluate(|compiler, op| {
        let element = compiler.result_element(*op)?;
        shaped(compiler, *op, move |operands, shape| Ok(operands[0].regroup_bits(element, shape)?))
    });
    dialect.hooks::<TransposeOp>().evaluate(|compiler, op| {
        let order = sizes(op.permutation(compiler.ir))?;
        Ok(Kernel::of_array(move |_, operands| Ok(operands[0].transpose(&order))))
    });
    dialect.hooks_of(FromElementsOp::NAME).evaluate(from_elements);
    dialect.hooks::<ToElementsOp>().evaluate(|_, _| {
        Ok(Kernel::of_arrays(|_, operands| {
            let (source, mut elements) = (&operands[0], Vec::new());
            for_each_index(source.shape(), |index| {
                elements.push(Array::copying(source.element(), &[], source.bytes_at(index.iter().copied())?)?);
                Ok(())
            })?;
            Ok(elements)
        }))
    });
    attach_shuffles(dialect);
    attach_parts(dialect);
}

/// `run` also gets the shape of the result.
fn shaped(
    compiler: &mut Compiler<'_>,
    op: Op,
    run: impl Fn(Vec<Array>, &[usize]) -> Result<Array> + Send + Sync + 'static,
) -> Result<Kernel> {
    let shape = result_shape(compiler, op)?;
    Ok(Kernel::of_array(move |_, operands| run(operands, &shape)))
}

fn attach_shuffles(dialect: &DialectDefinition) {
    dialect.hooks::<InterleaveOp>().evaluate(|compiler, op| {
        shaped(compiler, *op, |operands, shape| {
            let [lhs, rhs] = [0, 1].map(|at| operands[at].reshape(&[operands[at].len(), 1]));
            Ok(Array::concatenate(&[lhs?, rhs?], 1)?.reshape(shape)?)
        })
    });
    dialect.hooks::<DeinterleaveOp>().evaluate(|compiler, op| {
        let shape = result_shape(compiler, *op)?;
        Ok(Kernel::of_arrays(move |_, operands| {
            let pairs = operands[0].reshape(&[operands[0].len() / 2, 2])?;
            (0..2).map(|side| Ok(pairs.index(1, side)?.reshape(&shape)?)).collect()
        }))
    });
    dialect.hooks::<ShuffleOp>().evaluate(|compiler, op| {
        let positions = op.mask(compiler.ir);
        shaped(compiler, *op, move |operands, shape| {
            let length: usize = shape[1..].iter().product();
            let [first, second] = [0, 1].map(|at| operands[at].reshape(&[operands[at].len() / length, length]));
            let rows = Array::concatenate(&[first?, second?, Array::poison(operands[0].element(), &[1, length])?], 0)?;
            let locate =
                |at: usize, start: &mut [i64]| start[0] = if positions[at] < 0 { i64::MAX } else { positions[at] };
            Ok(rows.gather(positions.len(), &[1, length], locate)?.reshape(shape)?)
        })
    });
}

fn attach_parts(dialect: &DialectDefinition) {
    dialect.hooks::<ExtractOp>().evaluate(|compiler, op| {
        let (ir, shape) = (compiler.ir, result_shape(compiler, *op)?);
        let position = mixed(compiler, &op.static_position(ir), op.dynamic_position(ir))?;
        let extract = Kernel::of_datum(move |_, operands| {
            let source = operands[0].read()?;
            Ok(Datum::Array(match part_at(source.shape(), &indices(&operands[1..])?) {
                Some(part) => source.strided_slice(&part)?.reshape(&shape)?,
                None => Array::poison(source.element(), &shape)?,
            }))
        });
        with_numbers(compiler, *op, 1, &position, extract)
    });
    dialect.hooks::<InsertOp>().evaluate(|compiler, op| {
        let position = mixed(compiler, &op.static_position(compiler.ir), op.dynamic_position(compiler.ir))?;
        let insert = Kernel::of_datum(|_, mut operands| {
            let (position, mut whole) = (indices(&operands.split_off(2))?, operands.swap_remove(1).into_array()?);
            match part_at(whole.shape(), &position) {
                Some(part) => whole.insert_slice(operands.swap_remove(0).into_array()?, &part)?,
                None => whole = Array::poison(whole.element(), whole.shape())?,
            }
            Ok(Datum::Array(whole))
        });
        with_numbers(compiler, *op, 2, &position, insert)
    });
    dialect.hooks::<ExtractStridedSliceOp>().evaluate(|it, op| extract_slice(it, *op, op.offsets(it.ir).to_vec()));
    dialect.hooks::<ScalableExtractOp>().evaluate(|it, op| extract_slice(it, *op, vec![op.pos(it.ir)]));
    dialect.hooks::<InsertStridedSliceOp>().evaluate(|it, op| Ok(insert_slice(op.offsets(it.ir).to_vec())));
    dialect.hooks::<ScalableInsertOp>().evaluate(|it, op| Ok(insert_slice(vec![op.pos(it.ir)])));
}

/// What lies at a position in the first dimensions. `None` if that is outside, which gives poison.
fn part_at(shape: &[usize], position: &[i64]) -> Option<Vec<DimRange>> {
    let range = |(dim, size): (usize, &usize)| match position.get(dim) {
        Some(at) => (0..*size as i64).contains(at).then(|| DimRange::new(*at, 1)),
        None => Some(DimRange::new(0, *size)),
    };
    shape.iter().enumerate().map(range).collect()
}

/// The verifier allows no stride but one.
fn extract_slice(compiler: &mut Compiler<'_>, op: Op, offsets: Vec<i64>) -> Result<Kernel> {
    let offsets = offsets.into_iter().chain(std::iter::repeat(0));
    let part: Vec<_> =
        offsets.zip(result_shape(compiler, op)?).map(|(offset, size)| DimRange::new(offset, size)).collect();
    Ok(Kernel::of_array(move |_, operands| Ok(operands[0].strided_slice(&part)?)))
}

fn insert_slice(offsets: Vec<i64>) -> Kernel {
    Kernel::of_array(move |_, mut operands| {
        let (mut whole, part) = (operands.swap_remove(1), operands.swap_remove(0));
        let ranges = super::memory::trailing_ranges(&offsets, part.shape())?;
        whole.insert_slice(part, &ranges)?;
        Ok(whole)
    })
}
