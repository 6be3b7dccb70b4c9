//! IREE's `util` dialect, in which exports keep their globals and helper functions.

mod buffers;
mod functions;
mod globals;
mod hints;
mod lists;
mod properties;
mod tied;

use mlirite_core::bytecode::{DialectBytecode, Releases};
use mlirite_core::ir::{Interner, Traits, Type, TypeKind};
use mlirite_core::rewrite::{DialectInliner, Inlinable};
use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    // Its own calls stay, since a result may share the storage of an operand.
    dialect.attachments.attach(DialectInliner {
        allows_call: |_, _| false,
        inlinable: |ir, op| if ir.has_trait(op, Traits::TERMINATOR) { Inlinable::Nowhere } else { Inlinable::Anywhere },
        ..DEFAULT_INLINER
    });
    dialect.attachments.attach(DialectBytecode::new(dialect, "", Releases::Apart));
    dialect.attach_directives(|| {
        globals::directives()
            .into_iter()
            .chain(lists::directives())
            .chain(hints::directives())
            .chain(properties::directives())
            .chain(tied::directives())
    });
    buffers::attach(dialect);
    functions::attach(dialect);
    globals::attach(dialect);
    hints::attach(dialect);
    lists::attach(dialect);
    crate::ods_syntax::attach_result_names(dialect);
}

/// The parameter of a `!util.ptr` or a `!util.list`.
fn held_type(ir: &Interner, ty: Type) -> Option<Type> {
    if let TypeKind::Dialect { parameters: &[held], .. } = ir.ty(ty) { ir.as_type(held?) } else { None }
}

fn is_named(ir: &Interner, ty: Type, wanted: &str) -> bool {
    matches!(ir.ty(ty), TypeKind::Dialect { name, .. } if ir.name_text(name) == wanted)
}

/// Whether a `!util.object` can stand for it.
fn is_reference(ir: &Interner, ty: Type) -> bool {
    !matches!(ir.ty(ty), TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_) | TypeKind::Complex(_))
}
