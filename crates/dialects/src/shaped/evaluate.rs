//! What the evaluation of tensors, buffers and vectors has in common.
//!
//! A list of constants and operands becomes a list of registers, so a kernel finds all its numbers among its operands.

use std::ops::Range;

use mlirite_core::interpret::{Compiler, Datum, Kernel, Register, fault};
use mlirite_core::ir::{DYNAMIC, Op, Result, Value, interrupt};
use mlirite_numeric::array::{Array, DimRange, Element};
use mlirite_numeric::ensure;

use super::reshapes::groups;
use super::slices::{Slice, kept_dims};
use super::{integers, shape_of};
use crate::ops::tensor::ExpandShapeOp;
pub(crate) use crate::stablehlo::evaluate::{size, sizes};

/// A register for each of `constants`, and that of the next of `values` for each that is dynamic.
pub fn mixed(
    compiler: &mut Compiler<'_>,
    constants: &[i64],
    values: impl IntoIterator<Item = Value>,
) -> Result<Vec<Register>> {
    let mut values = values.into_iter();
    let register = |constant: &i64| match *constant {
        DYNAMIC => compiler.register(values.next().ok_or_else(|| fault("lacks an operand for a dynamic number"))?),
        constant => Ok(compiler.index(constant)),
    };
    constants.iter().map(register).collect()
}

/// The sizes of the op's result, of which `values` are the dynamic ones.
pub fn result_sizes(
    compiler: &mut Compiler<'_>,
    op: Op,
    values: impl IntoIterator<Item = Value>,
) -> Result<Vec<Register>> {
    let ir = compiler.ir;
    mixed(compiler, shape_of(ir, ir.type_of(ir.result(op, 0))), values)
}

/// Runs `kernel` on the op's first `count` operands and then on `numbers`, for the op's results.
pub fn with_numbers(
    compiler: &mut Compiler<'_>,
    op: Op,
    count: usize,
    numbers: &[Register],
    kernel: Kernel,
) -> Result<Kernel> {
    let operands = [&compiler.operands(op)?[..count], numbers].concat();
    compiler.step(kernel, &operands, &compiler.results(op)?).map(|()| Kernel::Emitted)
}

pub fn indices(data: &[Datum]) -> Result<Vec<i64>> {
    data.iter().map(Datum::index).collect()
}

pub fn shape_in(data: &[Datum]) -> Result<Vec<usize>> {
    data.iter().map(|datum| size(datum.index()?)).collect()
}

/// The offsets, the sizes and the strides of a slice, whose operands follow the first `count`.
pub fn slice_numbers(compiler: &mut Compiler<'_>, op: Op, count: usize) -> Result<Vec<Register>> {
    let Slice { offsets, sizes, strides } = Slice::of(compiler.ir, op);
    mixed(compiler, &[offsets, sizes, strides].concat(), compiler.ir.operands(op).skip(count))
}

/// From the values of [`slice_numbers`].
pub fn dim_ranges(numbers: &[Datum]) -> Result<Vec<DimRange>> {
    let rank = numbers.len() / 3;
    let range = |dim: usize| {
        Ok(DimRange {
            offset: numbers[dim].index()?,
            size: size(numbers[rank + dim].index()?)?,
            step: numbers[2 * rank + dim].index()?,
        })
    };
    (0..rank).map(range).collect()
}

/// The dimensions of its source that the result of a slice has.
pub fn dims_of_slice(compiler: &Compiler<'_>, op: Op) -> Result<Vec<usize>> {
    let ir = compiler.ir;
    let kept = kept_dims(&Slice::of(ir, op).sizes, shape_of(ir, ir.type_of(ir.result(op, 0))));
    kept.ok_or_else(|| fault("has a result of other sizes than its slice"))
}

pub fn dim() -> Kernel {
    Kernel::of_datum(|_, operands| {
        let (shape, dim) = (operands[0].shape(), operands[1].index()?);
        let size = usize::try_from(dim).ok().and_then(|dim| shape.get(dim));
        let size =
            size.ok_or_else(|| fault(format!("is out of bounds: the shape {shape:?} has no dimension {dim}")))?;
        Ok(Datum::from_index(*size as i64))
    })
}

pub fn rank() -> Kernel {
    Kernel::of_datum(|_, operands| Ok(Datum::from_index(operands[0].shape().len() as i64)))
}

pub fn reshape(source: &Datum, shape: &[usize]) -> Result<Datum> {
    Ok(match source {
        Datum::MemRef(memref) => Datum::MemRef(memref.reshape(shape)?),
        _ => Datum::Array(source.read()?.reshape(shape)?),
    })
}

/// To the shape that the second operand holds.
pub fn dynamic_reshape() -> Kernel {
    Kernel::of_datum(|_, operands| reshape(&operands[0], &sizes(operands[1].read()?.to_integers()?)?))
}

fn reassociation(compiler: &Compiler<'_>, op: Op) -> Result<Vec<Range<usize>>> {
    Ok(groups(compiler.ir, op).map_err(|_| fault("has groups that are not contiguous"))?.to_vec())
}

fn collapsed(shape: &[usize], groups: &[Range<usize>]) -> Vec<usize> {
    groups
        .iter()
        .map(|group| shape[group.clone()].iter().fold(1, |count: usize, size| count.saturating_mul(*size)))
        .collect()
}

pub fn collapse_shape(compiler: &mut Compiler<'_>, op: Op) -> Result<Kernel> {
    let groups = reassociation(compiler, op)?;
    Ok(Kernel::of_datum(move |_, operands| reshape(&operands[0], &collapsed(operands[0].shape(), &groups))))
}

pub fn expand_shape(compiler: &mut Compiler<'_>, op: Op) -> Result<Kernel> {
    let (ir, groups) = (compiler.ir, reassociation(compiler, op)?);
    let sizes = mixed(compiler, &integers(ir, op, ExpandShapeOp::STATIC_OUTPUT_SHAPE), ir.operands(op).skip(1))?;
    let expand = Kernel::of_datum(move |_, operands| {
        let (given, shape) = (operands[0].shape(), shape_in(&operands[1..])?);
        ensure!(collapsed(&shape, &groups) == given, "cannot expand the shape {given:?} to {shape:?}");
        reshape(&operands[0], &shape)
    });
    with_numbers(compiler, op, 1, &sizes, expand)
}

/// The result's elements are the operands, in row-major order.
pub fn from_elements(compiler: &mut Compiler<'_>, op: Op) -> Result<Kernel> {
    let (element, shape) =
        (compiler.result_element(op)?, compiler.static_shape(super::checks::result_type(compiler.ir, op))?);
    Ok(Kernel::of_array(move |_, operands| {
        Ok(Array::build(element, &shape, |out| {
            out.chunks_mut(element.size()).zip(&operands).for_each(|(out, operand)| operand.copy_to(out));
            Ok(())
        })?)
    }))
}

/// Visits each position in `shape`, in row-major order.
pub fn for_each_index(shape: &[usize], mut visit: impl FnMut(&[i64]) -> Result<()>) -> Result<()> {
    let mut index = vec![0; shape.len()];
    for position in 0..shape.iter().product() {
        interrupt::poll_at_element(position);
        visit(&index)?;
        for (at, size) in index.iter_mut().zip(shape).rev() {
            *at += 1;
            if *at < *size as i64 {
                break;
            }
            *at = 0;
        }
    }
    Ok(())
}

/// An array whose elements `write` gives one at a time, from their positions.
pub fn generate(
    element: Element,
    shape: &[usize],
    mut write: impl FnMut(&[i64], &mut [u8]) -> Result<()>,
) -> Result<Array> {
    let mut outcome = Ok(());
    let array = Array::build(element, shape, |out| {
        let mut elements = out.chunks_mut(element.size());
        outcome = for_each_index(shape, |index| elements.next().map_or(Ok(()), |out| write(index, out)));
        Ok(())
    })?;
    outcome.map(|()| array)
}
