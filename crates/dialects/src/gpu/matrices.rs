//! `!gpu.mma_matrix`, and the ops on it.

use mlirite_core::ir::{DYNAMIC, Interner, Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::verify::require;

use super::has_unit_last_stride;
use crate::fields::{Fields, element_of};
use crate::hooks::Hooks;
use crate::ops::gpu::{SubgroupMmaComputeOp, SubgroupMmaLoadMatrixOp, SubgroupMmaStoreMatrixOp};
use crate::parametrics::{first_broken, type_parameters, verify_parameters};

const MATRIX: &str = "gpu.mma_matrix";

pub(super) fn attach(dialect: &DialectDefinition) {
    verify_parameters(dialect, MATRIX, |ir, parameters| {
        let (shape, element) = (numbers(ir, parameters[0]), ir.type_text(ir.as_type(parameters[1]?)?));
        let is_operand = ["AOp", "BOp", "COp"].iter().any(|it| parameters[2] == Some(ir.string_attr(it)));
        first_broken([
            (is_operand, "operand expected to be one of AOp, BOp or COp"),
            (
                shape.len() == 2 && shape.iter().all(|it| *it >= 0),
                "MMAMatrixType must have exactly two static dimensions",
            ),
            (
                ["si8", "ui8", "i32", "f16", "f32", "f64"].contains(&&*element),
                "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64",
            ),
        ])
    });
    dialect.hooks::<SubgroupMmaLoadMatrixOp>().verify_signature(verify_memory);
    dialect.hooks::<SubgroupMmaStoreMatrixOp>().verify_signature(|ir, op: Op| {
        let fits = role(ir, Fields::of(ir, op).ty("src")) == b"COp";
        require!(ir, op, fits, "expected the operand matrix being stored to have 'COp' operand type");
        verify_memory(ir, op)
    });
    dialect.hooks::<SubgroupMmaComputeOp>().verify_signature(verify_product);
}

/// Which operand of a product the matrix is.
fn role(interner: &Interner, matrix: Type) -> &[u8] {
    let role = type_parameters(interner, matrix, MATRIX).and_then(|it| interner.as_string(it[2]?));
    role.map_or(&[], |role| interner.bytes(role))
}

fn verify_memory(ir: &Ir, op: Op) -> Result<()> {
    let summary = "a memref whose most minor dim has unit stride";
    Fields::of(ir, op).require_types("srcMemref dstMemref", summary, |ty| has_unit_last_stride(ir, ty))
}

fn verify_product(ir: &Ir, op: Op) -> Result<()> {
    let fields = Fields::of(ir, op);
    fields.require_types("opA opB", "a matrix of si8, ui8 or floats", |ty| element_of(ir, ty) != Type::I32)?;
    fields.require_types("opC", "a matrix of i32 or floats", |ty| element_of(ir, ty).integer_width() != Some(8))?;
    let matrices = ["opA", "opB", "opC"].map(|name| fields.ty(name));
    require!(
        ir,
        op,
        matrices.map(|it| role(ir, it)) == [b"AOp", b"BOp", b"COp"],
        "operands must be in the order AOp, BOp, COp"
    );
    let [a, b, c] = matrices.map(|ty| {
        let shape = numbers(ir, type_parameters(ir, ty, MATRIX).and_then(|it| it[0]));
        <[i64; 2]>::try_from(&shape[..]).unwrap_or([DYNAMIC; 2])
    });
    require!(ir, op, a[1] == b[0] && [a[0], b[1]] == c, "operand shapes do not satisfy matmul constraints");
    Ok(())
}
