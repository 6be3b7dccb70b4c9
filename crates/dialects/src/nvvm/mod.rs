//! The `nvvm` dialect.

mod mma;
mod mma_syntax;
mod warp;
mod wmma;

use mlirite_core::ir::{Interner, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    mma::attach(dialect);
    mma_syntax::attach(dialect);
    warp::attach(dialect);
    wmma::attach(dialect);
    crate::ods_syntax::attach(dialect);
}

/// The register that holds two `f16`.
fn f16x2(ir: &Interner) -> Type {
    let element = Type::float(mlirite_numeric::FloatFormat::F16);
    ir.intern_type(TypeKind::Vector { shape: &[2], scalable: &[false], element })
}
