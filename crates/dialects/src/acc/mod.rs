//! The native behaviour of the `acc` dialect.

mod data;
mod device_clauses;
mod syntax;
mod verify;

use mlirite_core::rewrite::NeedsNested;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::syntax::UnreadableSyntax;

use crate::atomics;
use crate::clauses::attach_checks;
use crate::hooks::Hooks;
use crate::ops::acc::LoopOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_directives(|| {
        syntax::directives().into_iter().chain(device_clauses::directives()).chain(data::directives())
    });
    for op in dialect.ops.iter().filter(|op| op.syntax.as_deref().is_some_and(|it| it.contains("custom<"))) {
        op.attachments.attach(UnreadableSyntax(|ir, op| !(syntax::fits(ir, op) && device_clauses::fit(ir, op))));
    }
    attach_checks(dialect, &[&atomics::CHECKS[..], verify::CHECKS].concat());
    dialect.hooks::<LoopOp>().with(NeedsNested(verify::is_of_nest));
    data::attach(dialect);
}
