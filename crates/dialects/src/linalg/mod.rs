//! The native behaviour of the `linalg` dialect.

mod implied_body;
mod named;
mod syntax;
mod verify;

use mlirite_core::ir::{Ir, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}

/// What the body sees of an operand of type `ty`.
fn scalar_type(ir: &Ir, ty: Type) -> Type {
    if matches!(ir.ty(ty), TypeKind::Vector { .. }) { ty } else { ir.element_or_self(ty) }
}
