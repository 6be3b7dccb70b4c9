//! `vector.reduction`, `multi_reduction` and `scan`.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::syntax::MissingTypes;
use mlirite_core::verify::require;

use super::{check_vector_dims, vector_dims};
use crate::hooks::Hooks;
use crate::ops::vector::{CombiningKind, MultiDimReductionOp, ReductionOp, ScanOp};
use crate::shaped::checks::{distinct_dims, group_types, rank, without};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ReductionOp>().with(MissingTypes(Box::new(accumulator_type))).verify_signature(verify_reduction);
    dialect.hooks::<MultiDimReductionOp>().verify_signature(verify_multi_reduction);
    dialect.hooks::<ScanOp>().results_named("dest accumulated_value").verify_signature(verify_scan);
}

/// `kind` can combine the elements of `ty`.
pub fn check_kind(ir: &Ir, op: Op, kind: CombiningKind, ty: Type) -> Result<()> {
    let element = ir.element_or_self(ty);
    let fits = match kind {
        CombiningKind::Add | CombiningKind::Mul => true,
        CombiningKind::Minnumf | CombiningKind::Maxnumf | CombiningKind::Minimumf | CombiningKind::Maximumf => {
            element.as_float().is_some()
        }
        _ => element.as_float().is_none(),
    };
    require!(ir, op, fits, "unsupported reduction type {} for kind '{}'", ir.quoted(element), kind.keyword());
    Ok(())
}

fn accumulator_type(_: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], counts: &[usize]) -> Result<()> {
    types[1] = types[2].repeat(counts[1]);
    Ok(())
}

fn verify_reduction(ir: &Ir, op: ReductionOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.vector(ir)), ir.type_of(op.dest(ir)));
    let fits = op.acc(ir).is_none_or(|accumulator| ir.type_of(accumulator) == result);
    require!(ir, op, fits, "failed to verify that dest and acc have the same type");
    require!(ir, op, rank(ir, source) <= 1, "unsupported reduction rank: {}", rank(ir, source));
    check_vector_dims(ir, *op, "result", result, &[], source)?;
    check_kind(ir, *op, op.kind(ir), source)
}

fn check_reduced(ir: &Ir, op: Op, what: &str, dims: &[i64]) -> Result<()> {
    let [source, reduced] = group_types(ir, op);
    let dims = distinct_dims(dims, rank(ir, source));
    let dims = dims.ok_or_else(|| ir.op_error(op, "reduction dimensions must be distinct and below the rank"))?;
    check_vector_dims(ir, op, what, reduced, &without(&vector_dims(ir, source), &dims), source)
}

fn verify_multi_reduction(ir: &Ir, op: MultiDimReductionOp) -> Result<()> {
    check_reduced(ir, *op, "destination", &op.reduction_dims(ir))
}

fn verify_scan(ir: &Ir, op: ScanOp) -> Result<()> {
    let dim = op.reduction_dim(ir);
    check_reduced(ir, *op, "initial value", &[dim])?;
    check_kind(ir, *op, op.kind(ir), ir.type_of(op.dest(ir)))
}
