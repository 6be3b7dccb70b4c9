//! How the ops of `memref` run.

use mlirite_core::interpret::{Compiler, Datum, Kernel, Register, fault};
use mlirite_core::ir::{Attr, AttrKind, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{DimRange, Element, Layout, MemRef, Storage};
use mlirite_numeric::ensure;
use mlirite_numeric::scalar::{Arithmetic, FloatOperator, IntegerOperator};

use super::layout::{layout, memory_space};
use crate::hooks::Hooks;
use crate::ops::memref::*;
use crate::shaped::checks::{self, result_type};
use crate::shaped::evaluate::*;
use crate::shaped::maps::Map;

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_allocation(dialect);
    attach_access(dialect);
    attach_views(dialect);
    attach_metadata(dialect);
}

/// The layout of the op's result.
pub(crate) fn result_layout(compiler: &mut Compiler<'_>, op: Op) -> Result<Layout> {
    compiler.result_type(op)?.layout().cloned()
}

/// A kernel whose one result is a memref, from the memref that is its first operand and from the other operands.
pub(crate) fn of_memref(run: impl Fn(&MemRef, &[Datum]) -> Result<MemRef> + Send + Sync + 'static) -> Kernel {
    Kernel::of_datum(move |_, operands| run(operands[0].memref()?, &operands[1..]).map(Datum::MemRef))
}

fn attach_allocation(dialect: &DialectDefinition) {
    dialect.hooks::<AllocOp>().evaluate(|compiler, op| allocate(compiler, *op, Storage::Heap));
    dialect.hooks::<AllocaOp>().evaluate(|compiler, op| allocate(compiler, *op, Storage::Stack));
    dialect.hooks::<DeallocOp>().evaluate(|_, _| Ok(Kernel::effect(|_, operands| Ok(operands[0].memref()?.free()?))));
    dialect.hooks::<ReallocOp>().evaluate(|compiler, op| {
        let (layout, sizes) =
            (result_layout(compiler, *op)?, result_sizes(compiler, *op, op.dynamic_result_size(compiler.ir))?);
        let reallocate = of_memref(move |old, sizes| {
            let new = MemRef::allocate(&layout, &shape_in(sizes)?, Storage::Heap)?;
            let common: Vec<_> =
                old.shape().iter().zip(new.shape()).map(|(a, b)| DimRange::new(0, *a.min(b))).collect();
            new.subview(&common)?.write(&old.subview(&common)?.read()?)?;
            Ok(old.free().map(|()| new)?)
        });
        with_numbers(compiler, *op, 1, &sizes, reallocate)
    });
    dialect.hooks::<AllocaScopeReturnOp>().returns();
    dialect.hooks::<AllocaScopeOp>().evaluate(|compiler, op| {
        let (mark, end) = (compiler.scalar(Element::I64), compiler.label());
        compiler.step(Kernel::of_datum(|frame, _| Ok(Datum::from_index(frame.stack_mark() as i64))), &[], &[mark])?;
        compiler.inline_into(op.body_region(compiler.ir), &compiler.results(*op)?, end)?;
        compiler.place(end);
        let unwind = Kernel::effect(|frame, mark| mark[0].index().map(|mark| frame.unwind_stack(mark as u64)));
        compiler.step(unwind, &[mark], &[]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<GetGlobalOp>().evaluate(get_global);
}

/// The symbols of a strided layout are its dynamic offset and then its dynamic strides.
fn allocate(compiler: &mut Compiler<'_>, op: Op, storage: Storage) -> Result<Kernel> {
    let (ir, given) = (compiler.ir, result_layout(compiler, op)?);
    let mut values = ir.operands(op);
    let mut numbers = result_sizes(compiler, op, values.by_ref())?;
    let rank = numbers.len();
    if let Some(AttrKind::Strided { offset, strides }) = layout(ir, result_type(ir, op)).map(|it| ir.attr(it)) {
        numbers.extend(mixed(compiler, &[&[offset], strides].concat(), values)?);
    }
    let allocate = Kernel::of_datum(move |frame, numbers| {
        let shape = shape_in(&numbers[..rank])?;
        let memref = match indices(&numbers[rank..])?.split_first() {
            None => MemRef::allocate(&given, &shape, storage)?,
            Some((offset, strides)) => {
                let layout = Layout {
                    offset: Some(*offset),
                    strides: strides.iter().copied().map(Some).collect(),
                    ..given.clone()
                };
                MemRef::allocate(&layout, &shape, storage)?
            }
        };
        if storage == Storage::Stack {
            frame.push_on_stack(&memref);
        }
        Ok(Datum::MemRef(memref))
    });
    with_numbers(compiler, op, 0, &numbers, allocate)
}

fn get_global(compiler: &mut Compiler<'_>, op: GetGlobalOp) -> Result<Kernel> {
    let (ir, layout) = (compiler.ir, result_layout(compiler, *op)?);
    let global = ir.cast::<GlobalOp>(compiler.symbol(*op, op.name(ir))?);
    let found = global.and_then(|global| Some((global, global.initial_value(ir)?)));
    let (global, value) =
        found.ok_or_else(|| fault(format!("names {}, which is defined elsewhere", ir.attr_text(op.name(ir)))))?;
    let initial = (value != Attr::UNIT).then(|| compiler.constant(value)).transpose()?;
    let shape = compiler.static_shape(result_type(ir, *op))?;
    let storage = if global.constant(ir) { Storage::Constant } else { Storage::Global };
    Ok(Kernel::of_datum(move |frame, _| {
        if let Some(memref) = frame.globals().get(&*global) {
            return Ok(memref.clone());
        }
        let memref = Datum::MemRef(match &initial {
            Some(initial) => MemRef::holding(&layout, initial, storage)?,
            None => MemRef::allocate(&layout, &shape, storage)?,
        });
        frame.globals().insert(*global, memref.clone());
        Ok(memref)
    }))
}

fn attach_access(dialect: &DialectDefinition) {
    dialect.hooks::<LoadOp>().evaluate(|compiler, op| {
        let operands = compiler.operands(*op)?;
        compiler.load(operands[0], &operands[1..], compiler.results(*op)?[0]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<StoreOp>().evaluate(|compiler, op| {
        let operands = compiler.operands(*op)?;
        compiler.store(operands[0], operands[1], &operands[2..]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<CopyOp>().evaluate(|_, _| Ok(Kernel::effect(|_, it| Ok(it[1].memref()?.write(&it[0].read()?)?))));
    // As in MLIR's lowering, each gives what the memory held before.
    dialect.hooks::<AtomicRMWOp>().evaluate(|compiler, op| {
        let (ir, operands, old) = (compiler.ir, compiler.operands(*op)?, compiler.results(*op)?[0]);
        compiler.load(operands[1], &operands[2..], old)?;
        let mut new = operands[0];
        if let Some(arithmetic) = op.kind(ir).arithmetic() {
            new = compiler.temporary(result_type(ir, *op))?;
            compiler.compute(arithmetic, &[old, operands[0]], new)?;
        }
        compiler.store(new, operands[1], &operands[2..]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<AtomicYieldOp>().returns();
    dialect.hooks::<GenericAtomicRMWOp>().evaluate(|compiler, op| {
        let (operands, old) = (compiler.operands(*op)?, compiler.results(*op)?[0]);
        compiler.load(operands[0], &operands[1..], old)?;
        let new = compiler.inline_value(op.atomic_body(compiler.ir), &[old])?;
        compiler.store(new, operands[0], &operands[1..]).map(|()| Kernel::Emitted)
    });
    dialect.hooks::<DmaStartOp>().evaluate(|compiler, op| {
        let (ir, operands) = (compiler.ir, compiler.operands(*op)?);
        let end_of_place = |start: usize| start + 1 + checks::rank(ir, ir.type_of(ir.operand(*op, start)));
        let target = end_of_place(0);
        let count = end_of_place(target);
        let amounts = [&[operands[count]], &operands[end_of_place(count + 1)..]].concat();
        transfer(compiler, *op, [&operands[..target], &operands[target..count]], &amounts)
    });
    for name in [PrefetchOp::NAME, DmaWaitOp::NAME] {
        dialect.hooks_of(name).evaluate(|_, _| Ok(Kernel::Emitted));
    }
}

impl AtomicRMWKind {
    /// `None` for the one that assigns.
    pub(crate) fn arithmetic(self) -> Option<Arithmetic> {
        Some(match self {
            Self::Assign => return None,
            Self::Addf => FloatOperator::Add.into(),
            Self::Mulf => FloatOperator::Mul.into(),
            Self::Maximumf => FloatOperator::Maximum.into(),
            Self::Minimumf => FloatOperator::Minimum.into(),
            Self::Maxnumf => FloatOperator::MaxNum.into(),
            Self::Minnumf => FloatOperator::MinNum.into(),
            Self::Addi => IntegerOperator::Add.into(),
            Self::Muli => IntegerOperator::Mul.into(),
            Self::Andi => IntegerOperator::And.into(),
            Self::Ori => IntegerOperator::Or.into(),
            Self::Xori => IntegerOperator::Xor.into(),
            Self::Maxs => IntegerOperator::MaxS.into(),
            Self::Maxu => IntegerOperator::MaxU.into(),
            Self::Mins => IntegerOperator::MinS.into(),
            Self::Minu => IntegerOperator::MinU.into(),
        })
    }
}

/// A DMA, which is done at once. Each of `places` is a memref and its indices. `amounts` are the count, and perhaps a stride
/// and the count for each stride. The stride is that of the slower memory, whose space has the lower number.
pub(crate) fn transfer(
    compiler: &mut Compiler<'_>,
    op: Op,
    places: [&[Register]; 2],
    amounts: &[Register],
) -> Result<Kernel> {
    let (ir, lengths) = (compiler.ir, places.map(<[_]>::len));
    let mut spaces = ir.operand_types(op).filter(|ty| crate::shaped::is_memref(ir, *ty));
    let mut next_space = || spaces.next().and_then(|ty| ir.as_i64(memory_space(ir, ty)?)).unwrap_or(0);
    let strided_side = usize::from(next_space() > next_space());
    let copy = Kernel::effect(move |_, operands| {
        let (source, rest) = operands.split_at(lengths[0]);
        let (target, amounts) = rest.split_at(lengths[1]);
        let (count, stride, length) = match shape_in(amounts)?[..] {
            [count, stride, length] => (count, stride, length),
            [count, ..] => (count, count, count),
            [] => return Err(fault("has no count")),
        };
        ensure!(count.is_multiple_of(length), "cannot copy {count} elements in runs of {length}");
        let view = |side: usize, place: &[Datum]| -> Result<MemRef> {
            let first = place[0].memref()?.item(indices(&place[1..])?.into_iter())?;
            let strides = [if side == strided_side { stride } else { length } as isize, 1];
            Ok(first.reinterpret(first.offset(), &[count / length, length], &strides)?)
        };
        if count == 0 { Ok(()) } else { Ok(view(1, target)?.write(&view(0, source)?.read()?)?) }
    });
    compiler.step(copy, &[places[0], places[1], amounts].concat(), &[]).map(|()| Kernel::Emitted)
}

fn attach_views(dialect: &DialectDefinition) {
    for name in [AssumeAlignmentOp::NAME, DistinctObjectsOp::NAME, MemorySpaceCastOp::NAME] {
        dialect.hooks_of(name).evaluate(|_, _| Ok(Kernel::identity()));
    }
    dialect.hooks::<CastOp>().evaluate(|compiler, op| {
        let layout = result_layout(compiler, *op)?;
        Ok(of_memref(move |memref, _| check_layout(memref, &layout).map(|()| memref.clone())))
    });
    dialect.hooks_of(CollapseShapeOp::NAME).evaluate(collapse_shape);
    dialect.hooks_of(ExpandShapeOp::NAME).evaluate(expand_shape);
    dialect.hooks::<ReshapeOp>().evaluate(|_, _| Ok(dynamic_reshape()));
    dialect.hooks::<SubViewOp>().evaluate(|compiler, op| {
        let (numbers, kept) = (slice_numbers(compiler, *op, 1)?, dims_of_slice(compiler, *op)?);
        let subview = of_memref(move |memref, numbers| Ok(memref.subview(&dim_ranges(numbers)?)?.select_dims(&kept)));
        with_numbers(compiler, *op, 1, &numbers, subview)
    });
    dialect.hooks::<ReinterpretCastOp>().evaluate(|compiler, op| {
        let numbers = slice_numbers(compiler, *op, 1)?;
        let reinterpret = of_memref(|memref, numbers| {
            let (sizes, strides) = numbers[1..].split_at(numbers.len() / 2);
            let strides: Vec<_> = indices(strides)?.into_iter().map(|stride| stride as isize).collect();
            Ok(memref.reinterpret(numbers[0].index()? as isize, &shape_in(sizes)?, &strides)?)
        });
        with_numbers(compiler, *op, 1, &numbers, reinterpret)
    });
    dialect.hooks::<TransposeOp>().evaluate(|Compiler { ir, .. }, op| {
        let dims: Vec<usize> = Map::inputs_of(ir, op.permutation(ir)).result_dims(ir).flatten().collect();
        Ok(of_memref(move |memref, _| Ok(memref.select_dims(&dims))))
    });
    dialect.hooks::<ViewOp>().evaluate(|compiler, op| {
        let (layout, sizes) = (result_layout(compiler, *op)?, result_sizes(compiler, *op, op.sizes(compiler.ir))?);
        let view =
            of_memref(move |memref, it| Ok(memref.view(it[0].index()? as isize, &layout, &shape_in(&it[1..])?)?));
        with_numbers(compiler, *op, 2, &sizes, view)
    });
}

/// A stride does not matter along a dimension of one element, and nothing does if there are no elements.
fn check_layout(memref: &MemRef, layout: &Layout) -> Result<()> {
    let agrees = |wanted: Option<i64>, given: isize| wanted.is_none_or(|wanted| wanted == given as i64);
    let mut dims = memref.shape().iter().zip(memref.strides()).zip(&layout.strides);
    let fits = agrees(layout.offset, memref.offset())
        && dims.all(|((size, given), wanted)| *size == 1 || agrees(*wanted, *given));
    let (offset, strides) = (memref.offset(), memref.strides());
    ensure!(
        fits || memref.shape().contains(&0),
        "casts the offset {offset} and the strides {strides:?} to another layout"
    );
    Ok(())
}

fn attach_metadata(dialect: &DialectDefinition) {
    dialect.hooks::<DimOp>().evaluate(|_, _| Ok(dim()));
    dialect.hooks::<RankOp>().evaluate(|_, _| Ok(rank()));
    dialect.hooks::<ExtractAlignedPointerAsIndexOp>().evaluate(|_, _| {
        Ok(Kernel::of_datum(|frame, operands| Ok(Datum::from_index(frame.address_of(operands[0].memref()?) as i64))))
    });
    dialect.hooks::<ExtractStridedMetadataOp>().evaluate(|compiler, op| {
        let stated = compiler.datum_type(compiler.ir.type_of(op.source(compiler.ir)))?.layout()?.clone();
        Ok(Kernel::new(move |_, operands| {
            let memref = operands[0].memref()?;
            // Where a stride does not matter, the memref may not have the one that its type states.
            let strides = memref
                .strides()
                .iter()
                .enumerate()
                .map(|(dim, it)| stated.strides.get(dim).copied().flatten().unwrap_or(*it as i64));
            let offset = stated.offset.unwrap_or(memref.offset() as i64);
            let numbers = [offset].into_iter().chain(memref.shape().iter().map(|size| *size as i64)).chain(strides);
            Ok([Datum::MemRef(memref.reinterpret(0, &[], &[])?)]
                .into_iter()
                .chain(numbers.map(Datum::from_index))
                .collect())
        }))
    });
}
