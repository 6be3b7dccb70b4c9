//! How the ops of `tensor` run.

use mlirite_core::interpret::{Compiler, Datum, Kernel, Register, fault};
use mlirite_core::ir::{Op, Result, Traits, Value, ValueOwner};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{Array, DimRange, Element, Padding};
use mlirite_numeric::ensure;
use mlirite_numeric::scalar::IntegerOperator;

use crate::hooks::Hooks;
use crate::ops::arith::CmpIPredicate;
use crate::ops::tensor::*;
use crate::shaped::checks::{self, result_type};
use crate::shaped::evaluate::*;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<YieldOp>().returns();
    dialect.hooks::<CastOp>().evaluate(|_, _| Ok(Kernel::identity()));
    dialect.hooks::<BitcastOp>().evaluate(|compiler, op| {
        let element = compiler.result_element(*op)?;
        Ok(Kernel::of_array(move |_, operands| Ok(operands[0].bitcast(element)?)))
    });
    dialect.hooks::<DimOp>().evaluate(|_, _| Ok(dim()));
    dialect.hooks::<RankOp>().evaluate(|_, _| Ok(rank()));
    dialect.hooks_of(CollapseShapeOp::NAME).evaluate(collapse_shape);
    dialect.hooks_of(ExpandShapeOp::NAME).evaluate(expand_shape);
    dialect.hooks::<ReshapeOp>().evaluate(|_, _| Ok(dynamic_reshape()));
    dialect.hooks::<ConcatOp>().evaluate(|compiler, op| {
        let dim = size(op.dim(compiler.ir))?;
        Ok(Kernel::of_array(move |_, operands| Ok(Array::concatenate(&operands, dim)?)))
    });
    attach_creation(dialect);
    attach_access(dialect);
}

fn attach_creation(dialect: &DialectDefinition) {
    dialect.hooks::<EmptyOp>().evaluate(|compiler, op| {
        let sizes = result_sizes(compiler, *op, op.dynamic_sizes(compiler.ir))?;
        empty(compiler, *op, &sizes)
    });
    dialect.hooks::<SplatOp>().evaluate(|compiler, op| {
        let sizes = result_sizes(compiler, *op, op.dynamic_sizes(compiler.ir))?;
        let splat = Kernel::of_datum(|_, it| Ok(Datum::Array(it[0].read()?.splat(&shape_in(&it[1..])?)?)));
        with_numbers(compiler, *op, 1, &sizes, splat)
    });
    dialect.hooks_of(FromElementsOp::NAME).evaluate(from_elements);
    dialect.hooks::<GenerateOp>().evaluate(|compiler, op| {
        let (sizes, result) =
            (result_sizes(compiler, *op, op.dynamic_extents(compiler.ir))?, compiler.results(*op)?[0]);
        empty(compiler, *op, &sizes)?;
        let (zero, one) = (compiler.index(0), compiler.index(1));
        compiler.loop_nest(sizes.into_iter().map(|size| [zero, size, one]), |compiler, indices| {
            let value = compiler.inline_value(op.body(compiler.ir), indices)?;
            compiler.store(value, result, indices)
        })?;
        Ok(Kernel::Emitted)
    });
    dialect.hooks::<PadOp>().evaluate(pad);
}

fn attach_access(dialect: &DialectDefinition) {
    dialect.hooks::<ExtractOp>().evaluate(|compiler, op| {
        let operands = compiler.operands(*op)?;
        compiler.load(operands[0], &operands[1..], compiler.results(*op)?[0]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<InsertOp>().evaluate(|compiler, op| {
        let (operands, result) = (compiler.operands(*op)?, compiler.results(*op)?);
        compiler.assign(&result, &operands[1..2])?;
        compiler.store(operands[0], result[0], &operands[2..]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<ExtractSliceOp>().evaluate(|compiler, op| {
        let (numbers, kept) = (slice_numbers(compiler, *op, 1)?, dims_of_slice(compiler, *op)?);
        let extract = Kernel::of_datum(move |_, operands| {
            let whole = operands[0].read()?;
            let slice = whole.strided_slice(&dim_ranges(&operands[1..])?)?;
            Ok(Datum::Array(detached(slice.reshape(&slice.sizes(&kept))?, &whole)?))
        });
        with_numbers(compiler, *op, 1, &numbers, extract)
    });
    dialect.hooks::<InsertSliceOp>().evaluate(|compiler, op| {
        let (dest, result) = (compiler.register(op.dest(compiler.ir))?, compiler.results(*op)?[0]);
        insert_slice(compiler, *op, dest, result)
    });
    dialect.hooks::<ParallelInsertSliceOp>().evaluate(|compiler, op| {
        let output = shared_output(compiler, op.dest(compiler.ir))?;
        insert_slice(compiler, *op, output, output)
    });
    dialect.hooks::<GatherOp>().evaluate(gather);
    dialect.hooks::<ScatterOp>().evaluate(scatter);
}

pub(crate) fn empty(compiler: &mut Compiler<'_>, op: Op, sizes: &[Register]) -> Result<Kernel> {
    let poison = Array::poison(compiler.result_element(op)?, &[])?;
    with_numbers(
        compiler,
        op,
        0,
        sizes,
        Kernel::of_datum(move |_, it| Ok(Datum::Array(poison.splat(&shape_in(&it)?)?))),
    )
}

/// A small slice is copied. While a view of it lives, a write to `whole` would copy all of that.
fn detached(slice: Array, whole: &Array) -> Result<Array> {
    if slice.len() > whole.len() / 16 || !(0..whole.rank()).any(|dim| whole.varies_along(dim)) {
        return Ok(slice);
    }
    Ok(Array::build(slice.element(), slice.shape(), |out| {
        slice.copy_to(out);
        Ok(())
    })?)
}

/// The register of the result that this argument of a parallel loop becomes.
fn shared_output(compiler: &Compiler<'_>, dest: Value) -> Result<Register> {
    let (ir, refusal) = (compiler.ir, || fault("does not insert into a shared output"));
    let ValueOwner::Argument(block, position) = ir.owner(dest) else { return Err(refusal()) };
    let results = compiler.results(ir.block_op(block).ok_or_else(refusal)?)?;
    results.iter().rev().nth(ir.arguments(block).len() - 1 - position).copied().ok_or_else(refusal)
}

fn insert_slice(compiler: &mut Compiler<'_>, op: Op, dest: Register, result: Register) -> Result<Kernel> {
    let operands = [&[compiler.operands(op)?[0], dest][..], &slice_numbers(compiler, op, 2)?].concat();
    let insert = Kernel::of_datum(|_, mut operands| {
        let (ranges, mut whole) = (dim_ranges(&operands.split_off(2))?, operands.swap_remove(1).into_array()?);
        ensure!(ranges.iter().all(|it| it.step != 0 || it.size <= 1), "cannot insert several elements in one place");
        whole.insert_slice(operands.swap_remove(0).into_array()?, &ranges)?;
        Ok(Datum::Array(whole))
    });
    compiler.step(insert, &operands, &[result]).map(|()| Kernel::Emitted)
}

/// A region that depends on nothing gives its value once. Any other runs for each element of the padding.
fn pad(compiler: &mut Compiler<'_>, op: PadOp) -> Result<Kernel> {
    let (ir, region) = (compiler.ir, op.region(compiler.ir));
    let block = ir.single_block(region).ok_or_else(|| fault("expects a region of one block"))?;
    let is_uniform = ir.arguments(block).iter().all(|index| !ir.is_used(*index))
        && ir.block_ops(block).all(|it| ir.has_trait(it, Traits::CONSTANT_LIKE) || Some(it) == ir.last_op(block));
    let (low, high) =
        (mixed(compiler, &op.static_low(ir), op.low(ir))?, mixed(compiler, &op.static_high(ir), op.high(ir))?);
    let fill = match is_uniform {
        true => compiler.inline_value(region, &low)?,
        false => {
            compiler.result_element(*op).and_then(|element| compiler.scalar_constant(&Array::poison(element, &[])?))?
        }
    };
    let pad = Kernel::of_datum(|_, operands| {
        let edges = indices(&operands[2..])?;
        ensure!(edges.iter().all(|edge| *edge >= 0), "cannot pad by a negative amount");
        let (low, high) = edges.split_at(edges.len() / 2);
        let paddings: Vec<_> = low.iter().zip(high).map(|(&low, &high)| Padding { low, high, interior: 0 }).collect();
        Ok(Datum::Array(operands[0].read()?.pad(&paddings, &operands[1].read()?)?))
    });
    with_numbers(compiler, *op, 1, &[&[fill], &low[..], &high].concat(), pad)?;
    if !is_uniform {
        fill_padding(compiler, op, &low)?;
    }
    Ok(Kernel::Emitted)
}

fn fill_padding(compiler: &mut Compiler<'_>, op: PadOp, low: &[Register]) -> Result<()> {
    let (source, result) = (compiler.operands(*op)?[0], compiler.results(*op)?[0]);
    let sizes: Vec<_> = (0..2 * low.len()).map(|_| compiler.scalar(Element::I64)).collect();
    let measure =
        Kernel::new(|_, it| Ok(it.iter().flat_map(Datum::shape).map(|size| Datum::from_index(*size as i64)).collect()));
    compiler.step(measure, &[source, result], &sizes)?;
    let ((inner, outer), zero, one) = (sizes.split_at(low.len()), compiler.index(0), compiler.index(1));
    compiler.loop_nest(outer.iter().map(|size| [zero, *size, one]), |compiler, indices| {
        let [outside, next] = [compiler.label(), compiler.label()];
        for ((index, low), size) in indices.iter().zip(low).zip(inner) {
            let place = compiler.computed(IntegerOperator::Sub, &[*index, *low], Element::I64)?;
            let is_inside = compiler.computed(CmpIPredicate::Ult.operator(), &[place, *size], Element::Bool)?;
            compiler.branch_unless(is_inside, outside)?;
        }
        compiler.jump(next);
        compiler.place(outside);
        let value = compiler.inline_value(op.region(compiler.ir), indices)?;
        compiler.store(value, result, indices).map(|()| compiler.place(next))
    })
}

/// The slices of `shape` that `coordinates` name along `dims`, which their last dimension is for.
fn slices_at(
    shape: &[usize],
    dims: &[usize],
    coordinates: &Array,
) -> Result<impl Iterator<Item = Vec<DimRange>> + use<>> {
    ensure!(
        coordinates.shape().last() == Some(&dims.len()) && !dims.is_empty(),
        "expects {} coordinates at a time",
        dims.len()
    );
    let (numbers, dims) = (coordinates.to_integers()?, dims.to_vec());
    let whole: Vec<_> = shape.iter().map(|size| DimRange::new(0, *size)).collect();
    Ok((0..numbers.len()).step_by(dims.len()).map(move |first| {
        let mut slice = whole.clone();
        dims.iter().zip(&numbers[first..]).for_each(|(dim, offset)| slice[*dim] = DimRange::new(*offset, 1));
        slice
    }))
}

/// The shape of all those slices together, with or without the dimensions in which each has one element.
fn stacked_shape(shape: &[usize], dims: &[usize], coordinates: &Array, rank: usize) -> Vec<usize> {
    let outer = coordinates.shape().split_last().map_or(&[][..], |(_, outer)| outer);
    let keeps_all = outer.len() + shape.len() == rank;
    let inner = shape
        .iter()
        .enumerate()
        .filter_map(|(dim, size)| if dims.contains(&dim) { keeps_all.then_some(1) } else { Some(*size) });
    outer.iter().copied().chain(inner).collect()
}

fn gather(compiler: &mut Compiler<'_>, op: GatherOp) -> Result<Kernel> {
    let ir = compiler.ir;
    let (dims, rank) = (sizes(op.gather_dims(ir))?, checks::rank(ir, result_type(ir, *op)));
    Ok(Kernel::of_array(move |_, operands| {
        let (source, coordinates) = (&operands[0], &operands[1]);
        let (shape, slices) =
            (stacked_shape(source.shape(), &dims, coordinates, rank), slices_at(source.shape(), &dims, coordinates)?);
        let length = source.sizes(&source.other_dims(&dims)).iter().product::<usize>() * source.element().size();
        Ok(Array::build(source.element(), &shape, |out| {
            out.chunks_mut(length.max(1))
                .zip(slices)
                .try_for_each(|(out, slice)| source.strided_slice(&slice).map(|it| it.copy_to(out)))
        })?)
    }))
}

fn scatter(compiler: &mut Compiler<'_>, op: ScatterOp) -> Result<Kernel> {
    let dims = sizes(op.scatter_dims(compiler.ir))?;
    Ok(Kernel::of_array(move |frame, mut operands| {
        let (mut whole, source, coordinates) = (operands.remove(1), &operands[0], &operands[1]);
        let (shape, slices) = (
            stacked_shape(whole.shape(), &dims, coordinates, source.rank()),
            slices_at(whole.shape(), &dims, coordinates)?,
        );
        ensure!(source.shape() == shape, "expects a source of the shape {shape:?}, but got {:?}", source.shape());
        let parts = source.reshape(&[&[coordinates.len() / dims.len()], &shape[coordinates.rank() - 1..]].concat())?;
        for (at, slice) in slices.enumerate() {
            whole.insert_slice(parts.index(0, at)?, &slice)?;
            (frame.workers().poll)();
        }
        Ok(whole)
    }))
}
