//! The verifiers of the ops of `amdgpu` that reach memory.

use mlirite_core::ir::{Ir, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::dictionaries::enum_case;

use crate::fields::{Checks, Fields, attach_checks, check};
use crate::gpu::{address_space, has_unit_last_stride, is_in_workgroup};
use crate::memref::layout::{Strided, memory_space};
use crate::parametrics::{attr_parameters, first_broken, verify_parameters};
use crate::shaped::checks::rank;
use crate::shaped::shape_of;

const WORKGROUP: &str = "a memref in workgroup memory";
const GLOBAL: &str = "a memref in global memory";
const WIDTHS: [u32; 4] = [8, 16, 32, 64];

const CHECKS: Checks<'_> = &[
    ("fat_raw_buffer_cast", verify_cast),
    ("gather_to_lds", verify_gather),
    ("make_dma_base make_gather_dma_base", |it| {
        it.require_types("lds", WORKGROUP, |ty| is_in_workgroup(it.ir, ty))?;
        it.require_types("global", GLOBAL, |ty| is_global(it.ir, ty))?;
        require_width(it, it.element("lds"))
    }),
    ("make_dma_descriptor", |it| verify_descriptor(it, 5)),
    ("make_gather_dma_descriptor", |it| {
        let fits = it.ir.type_parameter(it.ty("base"), "indexType") == Some(it.ir.type_attr(it.element("indices")));
        check!(it, fits, "indices' element type must match base's element type.");
        let most = if it.element("indices") == Type::I32 { 8 } else { 16 };
        check!(it, it.ir.element_count(it.ty("indices")) <= Some(most), "expected at most {most} indices");
        verify_descriptor(it, 2)
    }),
    (
        "raw_buffer_atomic_cmpswap raw_buffer_atomic_fadd raw_buffer_atomic_fmax raw_buffer_atomic_smax
         raw_buffer_atomic_umin raw_buffer_load raw_buffer_store",
        |it| {
            it.require_types("memref", GLOBAL, |ty| is_global(it.ir, ty))?;
            let rank = rank(it.ir, it.ty("memref"));
            check!(it, it.count("indices") == rank, "Expected {rank} indices to memref");
            Ok(())
        },
    ),
    ("transpose_load", |it| {
        it.require_types("src", WORKGROUP, |ty| is_in_workgroup(it.ir, ty))?;
        let fits = matches!(
            it.element("result").bit_width().zip(it.ir.element_count(it.ty("result"))),
            Some((4 | 6, 16) | (8, 8) | (16, 4))
        );
        check!(it, fits, "expected a result of 16 elements of 4 or 6 bits, 8 of 8 bits or 4 of 16 bits");
        Ok(())
    }),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, CHECKS);
    verify_parameters(dialect, "amdgpu.tdm_gather_base", |ir, parameters| {
        let [element, index] = [0, 1].map(|at| ir.as_type(parameters[at]?));
        first_broken([
            (
                element?.bit_width().is_some_and(|it| WIDTHS.contains(&it)),
                "element type must be 1, 2, 4, or 8 bytes wide",
            ),
            ([Type::signless(16), Type::I32].contains(&index?), "index type must be i16 or i32"),
        ])
    });
}

fn is_global(ir: &Ir, memref: Type) -> bool {
    memory_space(ir, memref)
        .is_none_or(|space| ir.as_i64(space) == Some(1) || address_space(ir, memref) == Some("global"))
}

fn is_fat_buffer(ir: &Ir, memref: Type) -> bool {
    let space = memory_space(ir, memref);
    attr_parameters(ir, space, "amdgpu.address_space").and(space).and_then(|it| enum_case(ir, it))
        == Some("fat_raw_buffer")
}

fn require_width(it: Fields<'_>, element: Type) -> Result<()> {
    let fits = element.bit_width().is_some_and(|width| WIDTHS.contains(&width));
    check!(it, fits, "element type must be 1, 2, 4, or 8 bytes long");
    Ok(())
}

fn verify_cast(it: Fields<'_>) -> Result<()> {
    let (ir, source, result) = (it.ir, it.ty("source"), it.ty("result"));
    it.require_same_element("source result")?;
    let offset = |from: Strided| Strided { offset: if it.has("resetOffset") { 0 } else { from.offset }, ..from };
    let fits = is_fat_buffer(ir, result)
        && shape_of(ir, source) == shape_of(ir, result)
        && Strided::of(ir, source).map(offset) == Strided::of(ir, result);
    check!(
        it,
        fits,
        "expected result type to be the source's in #amdgpu.address_space<fat_raw_buffer>, but got {}",
        ir.quoted(result)
    );
    Ok(())
}

fn verify_gather(it: Fields<'_>) -> Result<()> {
    let (ir, moved) = (it.ir, it.get("transferType").unwrap_or(Type::NONE));
    let is_contiguous = |ty| has_unit_last_stride(ir, ty) || shape_of(ir, ty).last() == Some(&1);
    it.require_types("dst", "a memref whose innermost dim is contiguous", is_contiguous)?;
    it.require_same_element("src dst")?;
    let element = ir.element_or_self(moved);
    let count = if element == moved { Some(1) } else { ir.element_count(moved) };
    let bits = count.zip(element.bit_width()).map(|(count, width)| count.saturating_mul(width.into()));
    check!(
        it,
        matches!(bits, Some(8 | 16 | 32 | 96 | 128)),
        "the size of the transfer must be 8, 16, 32, 96 or 128 bits"
    );
    let is_numbered = |ty| memory_space(ir, ty).and_then(|it| ir.as_i64(it)) == Some(7);
    it.require_types("src", "a memref in global memory or a fat raw buffer", |ty| {
        is_global(ir, ty) || is_fat_buffer(ir, ty) || is_numbered(ty)
    })?;
    it.require_types("dst", WORKGROUP, |ty| is_in_workgroup(ir, ty))
}

fn verify_descriptor(it: Fields<'_>, most: usize) -> Result<()> {
    let (strides, rank) = (it.integers("global_static_strides"), it.integers("global_static_sizes").len());
    check!(it, strides.last() == Some(&1), "strides for the innermost dimension must be 1.");
    check!(it, rank <= most, "tensor and tile must be at most of rank {most}.");
    it.require_length("global_static_strides shared_static_sizes", rank)?;
    it.ir
        .type_parameter(it.ty("base"), "elementType")
        .and_then(|ty| it.ir.as_type(ty))
        .map_or(Ok(()), |ty| require_width(it, ty))?;
    it.require_types("atomic_barrier_address", WORKGROUP, |ty| is_in_workgroup(it.ir, ty))?;
    let fits = it.count("early_timeout") <= it.count("workgroup_mask");
    check!(it, fits, "early timeout does not apply when workgroup_mask is not set.");
    Ok(())
}
