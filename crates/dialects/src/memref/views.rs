//! Verifiers of the ops that show a buffer under another type.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result, Type};
use mlirite_core::verify::{have_compatible_shapes, require};

use super::layout::{Strided, layout, memory_space};
use crate::shaped::checks::{
    as_permutation, check_cast, check_inferred, dynamic_count, group_sizes, group_types, have_same_element, may_equal,
    product, rank, size_text, source_and_result, sum,
};
use crate::shaped::maps::Map;
use crate::shaped::slices::Slice;
use crate::shaped::{is_memref, reshapes, shape_of};

fn check_same_space(ir: &Ir, op: Op, source: Type, result: Type) -> Result<()> {
    require!(
        ir,
        op,
        memory_space(ir, source) == memory_space(ir, result),
        "different memory spaces specified for source type {} and result memref type {}",
        ir.quoted(source),
        ir.quoted(result)
    );
    Ok(())
}

fn strided(ir: &Ir, op: Op, ty: Type) -> Result<Strided> {
    Strided::of(ir, ty).ok_or_else(|| ir.op_error(op, format_args!("type {} is not strided", ir.quoted(ty))))
}

/// Both types have the identity layout, and share a memory space.
pub fn check_plain_pair(ir: &Ir, op: Op, source: Type, result: Type) -> Result<()> {
    for (what, ty) in [("source", source), ("result", result)] {
        require!(ir, op, layout(ir, ty).is_none(), "unsupported layout for {what} memref type {}", ir.quoted(ty));
    }
    check_same_space(ir, op, source, result)
}

pub fn cast(ir: &Ir, op: Op) -> Result<()> {
    check_cast(ir, op, |source, target| {
        // The stride of a dimension of size 1 says nothing.
        let form = |ty| {
            let mut form = Strided::of(ir, ty)?;
            let sizes = form.strides.iter_mut().zip(shape_of(ir, ty));
            sizes.filter(|(_, size)| **size == 1).for_each(|(stride, _)| *stride = DYNAMIC);
            Some(form)
        };
        let layouts_agree = match (is_memref(ir, source), is_memref(ir, target)) {
            (true, true) if layout(ir, source) == layout(ir, target) => true,
            (true, true) => form(source).zip(form(target)).is_some_and(|(left, right)| left.may_equal(&right)),
            (left, right) => left || right,
        };
        layouts_agree
            && have_same_element(ir, source, target)
            && have_compatible_shapes(ir, [source, target])
            && memory_space(ir, source) == memory_space(ir, target)
    })
}

pub fn memory_space_cast(ir: &Ir, op: Op) -> Result<()> {
    let essence = |ty| (ir.ty(ty).shape(), ir.element_or_self(ty), layout(ir, ty));
    check_cast(ir, op, |source, target| essence(source) == essence(target))
}

pub fn reinterpret_cast(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    let slice = Slice::checked(ir, op, 1, rank(ir, result))?;
    check_same_space(ir, op, source, result)?;
    require!(ir, op, have_same_element(ir, source, result), "different element types specified for source and result");
    let form = strided(ir, op, result)?;
    let lists = [
        ("size", &slice.sizes, shape_of(ir, result)),
        ("offset", &slice.offsets, &[form.offset]),
        ("stride", &slice.strides, &form.strides),
    ];
    for (what, wanted, given) in lists {
        for (dim, (&wanted, &given)) in wanted.iter().zip(given).enumerate() {
            let fits = given == DYNAMIC || given == wanted;
            require!(
                ir,
                op,
                fits,
                "expected result type with {what} = {} instead of {given} in dim = {dim}",
                size_text(wanted)
            );
        }
    }
    Ok(())
}

pub fn collapse_shape(ir: &Ir, op: Op) -> Result<()> {
    reshapes::check_collapse(ir, op)?;
    let (source, result) = source_and_result(ir, op);
    let (shape, strides) = (shape_of(ir, source), strided(ir, op, source)?.strides);
    let is_contiguous = reshapes::groups(ir, op).unwrap_or_default().into_iter().all(|group| {
        let dims: Vec<usize> = group.filter(|dim| shape[*dim] != 1).collect();
        dims.windows(2).all(|pair| may_equal(strides[pair[0]], product([strides[pair[1]], shape[pair[1]]])))
    });
    require!(ir, op, is_contiguous, "invalid source layout map or collapsing non-contiguous dims");
    check_same_space(ir, op, source, result)
}

pub fn expand_shape(ir: &Ir, op: Op) -> Result<()> {
    reshapes::check_expand(ir, op)?;
    let (source, result) = source_and_result(ir, op);
    let (base, given, shape) = (strided(ir, op, source)?, strided(ir, op, result)?, shape_of(ir, result));
    let mut strides = vec![DYNAMIC; shape.len()];
    for (group, &stride) in reshapes::groups(ir, op).unwrap_or_default().into_iter().zip(&base.strides) {
        group.rfold(stride, |stride, dim| {
            strides[dim] = stride;
            product([stride, shape[dim]])
        });
    }
    let fits = given.may_equal(&Strided { strides, ..base });
    require!(ir, op, fits, "result type {} does not have the layout of the expanded source", ir.quoted(result));
    check_same_space(ir, op, source, result)
}

pub fn reshape(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    for (what, ty) in [("source", source), ("result", result)] {
        require!(ir, op, layout(ir, ty).is_none(), "{what} memref type should have identity affine map");
    }
    reshapes::check_dynamic_reshape(ir, op)
}

pub fn subview(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    check_same_space(ir, op, source, result)?;
    let slice = Slice::checked_between(ir, op, source, result)?;
    let (base, given) = (strided(ir, op, source)?, strided(ir, op, result)?);
    let skipped = slice.offsets.iter().zip(&base.strides).map(|(offset, stride)| product([*offset, *stride]));
    let offset = sum(skipped.chain([base.offset]));
    // A dimension of size 1 may be dropped, with its stride.
    let mut kept = shape_of(ir, result).iter().zip(&given.strides).peekable();
    let strides_fit = slice.sizes.iter().enumerate().all(|(dim, size)| {
        let stride = product([base.strides[dim], slice.strides[dim]]);
        kept.next_if(|(kept, given)| *kept == size && may_equal(**given, stride)).is_some() || *size == 1
    });
    let fits = strides_fit && kept.next().is_none() && may_equal(offset, given.offset);
    require!(ir, op, fits, "result type {} does not fit the slice (mismatch of result layout)", ir.quoted(result));
    Ok(())
}

pub fn transpose(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    let map = Map::named(ir, op, "permutation");
    let dims: Vec<i64> = map.result_dims(ir).map(|dim| dim.map_or(-1, |dim| dim as i64)).collect();
    let Some(order) = as_permutation(&dims).filter(|order| order.len() == map.dims) else {
        return Err(ir.op_error(op, "expected a permutation map"));
    };
    require!(ir, op, map.dims == rank(ir, source), "expected a permutation map of same rank as the input");
    let permuted = |list: &[i64]| order.iter().map(|dim| list[*dim]).collect::<Vec<_>>();
    let base = strided(ir, op, source)?;
    let fits = permuted(shape_of(ir, source)) == shape_of(ir, result)
        && have_same_element(ir, source, result)
        && strided(ir, op, result)?.may_equal(&Strided { strides: permuted(&base.strides), ..base });
    require!(
        ir,
        op,
        fits,
        "result type {} is not equivalent to the canonical transposed input type",
        ir.quoted(result)
    );
    Ok(())
}

pub fn view(ir: &Ir, op: Op) -> Result<()> {
    let ((source, result), [_, _, sizes]) = (source_and_result(ir, op), group_sizes(ir, op));
    check_plain_pair(ir, op, source, result)?;
    let fault = "incorrect number of size operands for type";
    require!(ir, op, sizes == dynamic_count(shape_of(ir, result)), "{fault} {}", ir.quoted(result));
    Ok(())
}

/// The base buffer, the offset, and a size and a stride for each dimension.
pub fn metadata(ir: &Ir, op: Op) -> Result<()> {
    let [source] = group_types(ir, op);
    let mut types = vec![Type::INDEX; 2 + 2 * rank(ir, source)];
    types[0] = ir.memref_type(Some(&[]), ir.element_or_self(source), None, memory_space(ir, source));
    check_inferred(ir, op, &types)
}
