//! The ops that move elements between a vector and a memref or a tensor.

use mlirite_core::interpret::{Compiler, Datum, Kernel, Register, fault};
use mlirite_core::ir::{Attr, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{Array, DimRange, MemRef};
use mlirite_numeric::ensure;

use super::{maskable, result_shape};
use crate::hooks::Hooks;
use crate::memref::evaluate::{of_memref, result_layout};
use crate::ops::vector::*;
use crate::shaped::evaluate::{for_each_index, generate, indices, with_numbers};
use crate::shaped::maps::Map;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks_of(LoadOp::NAME).evaluate(|it, op| load_vector(it, op, &it.operands(op)?[1..]));
    dialect.hooks_of(StoreOp::NAME).evaluate(|it, op| store_vector(it, op, &it.operands(op)?[2..]));
    dialect.hooks::<TypeCastOp>().evaluate(|compiler, op| {
        let (layout, shape) = (result_layout(compiler, *op)?, result_shape(compiler, *op)?);
        Ok(of_memref(move |memref, _| Ok(memref.view(0, &layout, &shape)?)))
    });
    for (name, addressing, is_read) in [
        (MaskedLoadOp::NAME, Addressing::Block, true),
        (MaskedStoreOp::NAME, Addressing::Block, false),
        (ExpandLoadOp::NAME, Addressing::Packed, true),
        (CompressStoreOp::NAME, Addressing::Packed, false),
        (GatherOp::NAME, Addressing::Indexed, true),
        (ScatterOp::NAME, Addressing::Indexed, false),
    ] {
        dialect.hooks_of(name).evaluate(move |compiler, op| masked_access(compiler, op, addressing, is_read));
    }
    dialect.hooks::<TransferReadOp>().evaluate(|compiler, op| {
        let (ir, shape) = (compiler.ir, result_shape(compiler, *op)?);
        let (transfer, padding) =
            (Transfer::new(compiler, op.permutation_map(ir), &op.in_bounds(ir)), op.padding_range(ir).start);
        maskable(compiler, *op, move |_, mut operands, mask| {
            let mask = operands.split_off(padding + 1).pop().map(Datum::into_array).transpose()?.or(mask);
            let (start, fill) = (indices(&operands[1..padding])?, operands[padding].read()?.splat(&shape)?);
            let source = elements_of(operands.swap_remove(0));
            read(&source, &fill, &mut transfer.locator(source.shape(), &start, mask.as_ref()))
        })
    });
    dialect.hooks::<TransferWriteOp>().evaluate(|compiler, op| {
        let ir = compiler.ir;
        let (transfer, end) =
            (Transfer::new(compiler, op.permutation_map(ir), &op.in_bounds(ir)), op.indices_range(ir).end);
        maskable(compiler, *op, move |_, mut operands, mask| {
            let mask = operands.split_off(end).pop().map(Datum::into_array).transpose()?.or(mask);
            let (start, target) = (indices(&operands.split_off(2))?, elements_of(operands.swap_remove(1)));
            let shape = target.shape().to_vec();
            write(target, &operands[0].read()?, &mut transfer.locator(&shape, &start, mask.as_ref()))
        })
    });
}

/// The ranges from `start` that a vector of `shape` covers in the last dimensions.
pub(super) fn trailing_ranges(start: &[i64], shape: &[usize]) -> Result<Vec<DimRange>> {
    let (extra, shape) = shape.split_at(shape.len().saturating_sub(start.len()));
    ensure!(extra.iter().all(|size| *size == 1), "has a vector of a higher rank than its memref");
    let sizes = std::iter::repeat_n(1, start.len() - shape.len()).chain(shape.iter().copied());
    Ok(start.iter().zip(sizes).map(|(offset, size)| DimRange::new(*offset, size)).collect())
}

/// The part of a memref that a vector of `shape` covers. Where the memref holds vectors, that is one of them.
fn covered(memref: &Datum, start: &[Datum], shape: &[usize]) -> Result<MemRef> {
    let memref = memref.memref()?;
    let shape = if memref.item_shape().is_empty() { shape } else { &[] };
    Ok(memref.subview(&trailing_ranges(&indices(start)?, shape)?)?.elements())
}

/// For an op whose first operand is the memref.
pub(crate) fn load_vector(compiler: &mut Compiler<'_>, op: Op, start: &[Register]) -> Result<Kernel> {
    let shape = result_shape(compiler, op)?;
    let load =
        Kernel::of_datum(move |_, it| Ok(Datum::Array(covered(&it[0], &it[1..], &shape)?.read()?.reshape(&shape)?)));
    with_numbers(compiler, op, 1, start, load)
}

/// For an op whose first operands are the vector and the memref.
pub(crate) fn store_vector(compiler: &mut Compiler<'_>, op: Op, start: &[Register]) -> Result<Kernel> {
    let store = Kernel::effect(|_, operands| {
        let part = covered(&operands[1], &operands[2..], operands[0].shape())?;
        Ok(part.write(&operands[0].read()?.reshape(part.shape())?)?)
    });
    with_numbers(compiler, op, 2, start, store)
}

/// From the position of a vector's element, it gives that element's place in memory, or says that it has none.
type Locator<'a> = dyn FnMut(&[i64], &mut Vec<i64>) -> Result<bool> + 'a;

fn elements_of(holder: Datum) -> Datum {
    if let Datum::MemRef(memref) = holder { Datum::MemRef(memref.elements()) } else { holder }
}

fn check_element(holder: &Datum, vector: &Array) -> Result<()> {
    let element = holder.ty().element()?;
    ensure!(element == vector.element(), "cannot be evaluated between elements of {element} and {}", vector.element());
    Ok(())
}

/// An element that has no place comes from `fill`.
fn read(source: &Datum, fill: &Array, locate: &mut Locator<'_>) -> Result<Vec<Datum>> {
    check_element(source, fill)?;
    let mut place = Vec::new();
    let vector = generate(fill.element(), fill.shape(), |index, out| {
        match (locate(index, &mut place)?, source) {
            (true, Datum::MemRef(memref)) => memref.load(place.iter().copied(), |bytes| out.copy_from_slice(bytes))?,
            (true, Datum::Array(array)) => out.copy_from_slice(array.bytes_at(place.iter().copied())?),
            _ => out.copy_from_slice(fill.bytes_at(index.iter().copied())?),
        }
        Ok(())
    })?;
    Ok(vec![Datum::Array(vector)])
}

/// It gives the target if that is a tensor.
fn write(mut target: Datum, vector: &Array, locate: &mut Locator<'_>) -> Result<Vec<Datum>> {
    check_element(&target, vector)?;
    let mut place = Vec::new();
    for_each_index(vector.shape(), |index| {
        let bytes = vector.bytes_at(index.iter().copied())?;
        match (locate(index, &mut place)?, &mut target) {
            (true, Datum::MemRef(memref)) => memref.store(place.iter().copied(), |out| out.copy_from_slice(bytes))?,
            (true, Datum::Array(array)) => array.bytes_at_mut(place.iter().copied())?.copy_from_slice(bytes),
            _ => {}
        }
        Ok(())
    })?;
    Ok(if matches!(target, Datum::Array(_)) { vec![target] } else { Vec::new() })
}

/// Where the elements of a vector lie, from the op's indices.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Addressing {
    /// As they do in the vector.
    Block,
    /// Those that the mask keeps follow one another.
    Packed,
    /// As far along the last dimension as a vector of indices says.
    Indexed,
}

/// The operands are the base and its indices, perhaps a vector of indices, the mask, and the vector to store or to pass through.
fn masked_access(compiler: &mut Compiler<'_>, op: Op, addressing: Addressing, is_read: bool) -> Result<Kernel> {
    maskable(compiler, op, move |_, mut operands, outer_mask| {
        let vectors = Datum::into_arrays(operands.split_off(1 + operands[0].shape().len()))?;
        let (start, holder) = (indices(&operands.split_off(1))?, elements_of(operands.swap_remove(0)));
        let [.., mask, vector] = &vectors[..] else { return Err(fault("lacks its mask")) };
        let offsets = if addressing == Addressing::Indexed { vectors[0].to_integers()? } else { Vec::new() };
        let (shape, mut offsets, mut count) = (holder.shape().to_vec(), offsets.into_iter(), 0);
        let mut locate = |index: &[i64], place: &mut Vec<i64>| {
            let offset = offsets.next();
            for mask in [mask].into_iter().chain(&outer_mask) {
                if mask.bytes_at(index.iter().copied())?[0] == 0 {
                    return Ok(false);
                }
            }
            place.clone_from(&start);
            let distances = if addressing == Addressing::Block { index } else { &[offset.unwrap_or(count)] };
            let is_room = distances.iter().rev().skip(place.len()).all(|distance| *distance == 0);
            ensure!(is_room, "is out of bounds: the vector has more dimensions than the memref");
            place
                .iter_mut()
                .rev()
                .zip(distances.iter().rev())
                .for_each(|(at, distance)| *at = at.saturating_add(*distance));
            count += 1;
            if addressing == Addressing::Indexed {
                carry(place, &shape);
            }
            Ok(true)
        };
        if is_read { read(&holder, vector, &mut locate) } else { write(holder, vector, &mut locate) }
    })
}

/// MLIR's vectorizer gathers by indices that run on into the next rows.
fn carry(place: &mut [i64], shape: &[usize]) {
    for dim in (1..place.len()).rev().filter(|dim| shape[*dim] > 0) {
        let size = shape[dim] as i64;
        (place[dim - 1], place[dim]) =
            (place[dim - 1].saturating_add(place[dim].div_euclid(size)), place[dim].rem_euclid(size));
    }
}

struct Transfer {
    /// For each dimension of the vector that is no broadcast: its position, the dimension of the memory that it runs along, and
    /// whether it is promised to stay in bounds. They are in the memory's order, as are the dimensions of a mask.
    dims: Vec<(usize, usize, bool)>,
    /// The further dimensions of the vector are those of the vectors that the memory holds.
    rank: usize,
}

impl Transfer {
    fn new(Compiler { ir, .. }: &Compiler<'_>, map: Attr, in_bounds: &[Attr]) -> Self {
        let map = Map::inputs_of(ir, map);
        let dim = |(at, dim): (usize, Option<usize>)| Some((at, dim?, in_bounds.get(at) == Some(&Attr::TRUE)));
        let mut dims: Vec<_> = map.result_dims(ir).enumerate().filter_map(dim).collect();
        dims.sort_unstable_by_key(|(_, dim, _)| *dim);
        Self { dims, rank: map.results.len() }
    }

    fn locator(
        &self,
        shape: &[usize],
        start: &[i64],
        mask: Option<&Array>,
    ) -> impl FnMut(&[i64], &mut Vec<i64>) -> Result<bool> {
        move |index, place| {
            place.clear();
            place.extend(start.iter().chain(&index[self.rank..]));
            let mut is_inside = true;
            for &(at, dim, is_promised) in &self.dims {
                place[dim] = place[dim].saturating_add(index[at]);
                is_inside &= is_promised || (0..shape[dim] as i64).contains(&place[dim]);
            }
            // Where no dimension runs along the memory, the mask has one element.
            let in_mask =
                |mask: &Array| (0..mask.rank()).map(|dim| self.dims.get(dim).map_or(0, |(at, ..)| index[*at]));
            Ok(is_inside && mask.map_or(Ok(true), |mask| mask.bytes_at(in_mask(mask)).map(|bit| bit[0] != 0))?)
        }
    }
}
