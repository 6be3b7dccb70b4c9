//! The native behaviour of the `llvm` dialect.

mod expressions;
mod inlining;
pub(crate) mod linkage;

use mlirite_core::bytecode::{DialectBytecode, Releases};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::syntax::HasAlias;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DialectBytecode::new(dialect, include_str!("encodings.txt"), Releases::WithMlir));
    // Debug attributes share parts so deeply that their text would grow exponentially without aliases.
    let has_alias = |name: &str| name.starts_with("llvm.di_") && !name.starts_with("llvm.di_expression");
    for attribute in dialect.attributes.iter().filter(|it| has_alias(&it.name)) {
        attribute.attachments.attach(HasAlias);
    }
    expressions::attach(dialect);
    inlining::attach(dialect);
    linkage::attach(dialect);
    crate::pointer_access::attach(dialect);
}
