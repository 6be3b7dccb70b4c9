//! The verifiers of the `nvgpu` dialect.

use mlirite_core::ir::{DYNAMIC, Ir, Result, Type};
use mlirite_core::schema::DialectDefinition;

use crate::fields::{Checks, Fields, attach_checks, check};
use crate::gpu::{has_unit_last_stride, is_in_workgroup};
use crate::ods_syntax;
use crate::ops::nvgpu::{RcpRoundingMode, TensorMapInterleaveKind, TensorMapSwizzleKind};
use crate::shaped::checks::{product, rank};
use crate::shaped::shape_of;
use crate::view::Property;

const SHARED: &str = "a memref in shared memory";

const CHECKS: Checks<'_> = &[
    ("device_async_copy", verify_copy),
    ("ldmatrix", verify_load),
    ("mma.sync", |it| verify_product(it, 1)),
    ("mma.sp.sync", |it| it.require_among("sparsitySelector", &[0, 1]).and_then(|()| verify_product(it, 2))),
    ("rcp", |it| {
        let fits =
            it.has("ftz") && it.get("rounding").is_none_or(|mode: RcpRoundingMode| mode == RcpRoundingMode::Approx);
        check!(it, fits, "has a limitation: only approximate rounding with ftz is supported");
        Ok(())
    }),
    ("tma.async.load", |it| verify_transfer(it, "dst")),
    ("tma.async.store", |it| verify_transfer(it, "src")),
    ("tma.create.descriptor", |it| {
        check!(it, it.count("boxDimensions") <= 5, "Maximum 5 coordinates are supported.");
        verify_tensor_map(it, "tensorMap").map(drop)
    }),
    ("warpgroup.generate.descriptor", |it| {
        verify_tensor_map(it, "tensorMap")?;
        let fits = parameter(it, "tensorMap", "swizzle") == Some(TensorMapSwizzleKind::Swizzle128b);
        check!(it, fits, "supports only swizzle_128b for the time being");
        Ok(())
    }),
    ("warpgroup.mma", verify_warpgroup_product),
    ("warpgroup.mma.init.accumulator", |it| {
        let fits = matches!(*shape_of(it.ir, fragments(it, "matrixC")), [rows, columns, ..] if rows % 64 == 0 && is_allowed_width(it.ir, columns, fragments(it, "matrixC")));
        check!(
            it,
            fits,
            "has a type that does not fit into warp-group level (wgmma) matrix multiplication instruction"
        );
        Ok(())
    }),
    ("warpgroup.mma.store", |it| {
        let (ir, stored) = (it.ir, fragments(it, "matrixD"));
        check!(it, ir.element_or_self(stored) == Type::F32, "hit a limitation: only f32 results for the time being");
        let fits = shape_of(ir, stored).iter().take(2).eq(shape_of(ir, it.ty("dstMemref")).iter().take(2));
        check!(it, fits, "destination memref does not have same size as results");
        Ok(())
    }),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    ods_syntax::attach(dialect);
    attach_checks(dialect, CHECKS);
}

/// A parameter of the type of a field.
fn parameter<T: Property>(it: Fields<'_>, field: &str, name: &str) -> Option<T> {
    T::read(it.ir, it.ir.type_parameter(it.ty(field), name)?)
}

fn fragments(it: Fields<'_>, field: &str) -> Type {
    parameter(it, field, "fragmented").unwrap_or(Type::NONE)
}

fn verify_copy(it: Fields<'_>) -> Result<()> {
    let ir = it.ir;
    it.require_types("src dst", "a memref whose most minor dim has unit stride", |ty| has_unit_last_stride(ir, ty))?;
    it.require_types("dst", SHARED, |ty| is_in_workgroup(ir, ty))?;
    it.require_same_element("src dst")?;
    for side in ["src", "dst"] {
        let (wanted, given) = (rank(ir, it.ty(side)), it.count(&format!("{side}Indices")));
        check!(it, wanted == given, "expected {wanted} {side} indices, got {given}");
    }
    let Some(width) = it.element("dst").bit_width() else { return Ok(()) };
    let bytes = product([width.into(), it.get("dstElements").unwrap_or(0)]) / 8;
    check!(it, [4, 8, 16].contains(&bytes), "copies {bytes} bytes, but can copy only 4, 8 or 16");
    check!(it, bytes == 16 || !it.has("bypassL1"), "bypassL1 needs a copy of 16 bytes");
    Ok(())
}

fn verify_load(it: Fields<'_>) -> Result<()> {
    it.require_same_element("srcMemref res")?;
    it.require_types("srcMemref", SHARED, |ty| is_in_workgroup(it.ir, ty))?;
    let Some(width) = it.element("res").bit_width().filter(|width| *width > 0) else { return Ok(()) };
    check!(it, width <= 32, "works for 32b or lower");
    check!(it, width == 16 || it.get("transpose") != Some(true), "transpose works only at 16b granularity");
    let wanted = [it.get("numTiles").unwrap_or(0), (32 / width).into()];
    check!(it, shape_of(it.ir, it.ty("res")) == wanted, "expected vector register shape {wanted:?}");
    Ok(())
}

/// A sparse matrix A has one of each `sparsity` elements. Each thread has a row for each tile of 8 x 8 x 128 bits.
fn verify_product(it: Fields<'_>, sparsity: i64) -> Result<()> {
    it.require_same_element("matrixA matrixB")?;
    let element = it.ir.type_text(it.element("matrixA"));
    let width = it.element("matrixA").bit_width().map_or(0, i64::from);
    let is_supported = matches!(&*element, "f16" | "bf16" | "f32")
        || it.element("matrixA").integer_width().is_some_and(|it| it == 4 || it == 8);
    let (depth, per_thread) = if element == "f64" && sparsity == 1 {
        (4, 1)
    } else {
        check!(it, is_supported, "expected input data type (i4,i8,f16,bf16,tf32,f64), and no f64 in sparse mode");
        (128 / width, 32 / width)
    };
    check!(it, element == "f32" || !it.has("tf32Enabled"), "expected tf32 tensor cores only for F32 operands");
    let [m, n, k, ..] = it.integers("mmaShape")[..] else {
        return Err(it.ir.op_error(it.op, "expected three sizes in mmaShape"));
    };
    for (name, rows, columns, all) in [
        ("matrixA", product([m / 8, k / depth]) / sparsity, per_thread, product([m, k]) / sparsity),
        ("matrixB", product([k / depth, n / 8]), per_thread, product([k, n])),
        ("matrixC", product([m / 8, n / 8]), 2, product([m, n])),
    ] {
        check!(it, product([rows, columns, 32]) == all, "expected {all} warp-wide {name} elements");
        check!(
            it,
            shape_of(it.ir, it.ty(name)) == [rows, columns],
            "expected {name} to be shaped ({rows} x {columns})"
        );
    }
    Ok(())
}

/// Returns the memref that the descriptor describes.
fn verify_tensor_map(it: Fields<'_>, field: &str) -> Result<Type> {
    let (ir, tensor) = (it.ir, parameter(it, field, "tensor").unwrap_or(Type::NONE));
    let (shape, interleave) = (shape_of(ir, tensor), parameter(it, field, "interleave"));
    check!(it, interleave == Some(TensorMapInterleaveKind::None), "Interleave options are not supported yet.");
    check!(it, is_in_workgroup(ir, tensor), "the tensor map descriptor must describe {SHARED}");
    check!(
        it,
        shape.iter().all(|size| (1..=256).contains(size)),
        "the tensor map descriptor must have static dimensions between 1 and 256"
    );
    let wanted = match parameter(it, field, "swizzle") {
        Some(TensorMapSwizzleKind::Swizzle32b) => Some(32),
        Some(TensorMapSwizzleKind::Swizzle64b) => Some(64),
        Some(TensorMapSwizzleKind::Swizzle128b) => Some(128),
        _ => None,
    };
    if let (Some(wanted), Some(bytes), true) = (wanted, row_bytes(ir, tensor), shape.len() > 1) {
        check!(
            it,
            bytes == wanted,
            "the tensormap descriptor must have last dimension of {wanted} bytes but it is {bytes} bytes"
        );
    }
    Ok(tensor)
}

fn row_bytes(ir: &Ir, memref: Type) -> Option<i64> {
    Some(shape_of(ir, memref).last()? * i64::from(ir.element_or_self(memref).bit_width()?) / 8)
}

fn verify_transfer(it: Fields<'_>, buffer: &str) -> Result<()> {
    let (ir, tensor, memref) = (it.ir, verify_tensor_map(it, "tensorMapDescriptor")?, it.ty(buffer));
    it.require_types(buffer, SHARED, |ty| is_in_workgroup(ir, ty))?;
    let fits = ir.element_or_self(tensor) == it.element(buffer) && shape_of(ir, tensor) == shape_of(ir, memref);
    check!(it, fits, "memref and tensor map mismatch: {}", ir.quoted_list([memref, tensor]));
    let fits = row_bytes(ir, tensor).is_none_or(|bytes| bytes % 16 == 0);
    check!(it, fits, "the bytes in the last dimension of the tensor map must be a multiple of 16");
    let count = it.count("coordinates");
    check!(it, count <= 5 && count == rank(ir, tensor), "expected a coordinate for each dimension, and at most 5");
    Ok(())
}

fn is_allowed_width(ir: &Ir, columns: i64, matrix: Type) -> bool {
    let step =
        if ir.element_or_self(matrix).integer_width().is_some_and(|it| it != 32) && columns > 24 { 16 } else { 8 };
    (8..=256).contains(&columns) && columns % step == 0
}

fn verify_warpgroup_product(it: Fields<'_>) -> Result<()> {
    let (ir, c) = (it.ir, fragments(it, "matrixC"));
    let fits = !it.has("transposeA") || it.has("transposeB");
    check!(it, fits, "supports non-transpose A (Row Major) and transpose B (Column Major) for the time being");
    check!(it, c == fragments(it, "matrixD"), "type of matrix C and matrix D must be the same");
    let [a, b] = ["descriptorA", "descriptorB"].map(|name| parameter(it, name, "tensor").unwrap_or(Type::NONE));
    let (&[m, k], &[other_k, n]) = (shape_of(ir, a), shape_of(ir, b)) else {
        return Err(ir.op_error(it.op, "has matrices A, B, C and D, they must be 2 dimensional"));
    };
    check!(
        it,
        k == other_k && shape_of(ir, c) == [m, n] && n != DYNAMIC,
        "the shapes of matrices A, B and C do not make a product"
    );
    check!(it, is_allowed_width(ir, n, b), "n is set to {n}, it is not supported");
    let [a, b, c] = [a, b, c].map(|ty| ir.type_text(ir.element_or_self(ty)));
    let fits = a == b && matches!((&*c, &*a), ("f32" | "f16", "f16" | "bf16") | ("f32", "tf32"))
        || c == "f32" && a.starts_with("f8") && b.starts_with("f8");
    check!(it, fits, "{c} += {a} * {b}, it is not supported");
    Ok(())
}
