//! The ops of the `builtin` dialect.

use mlirite_core::bytecode::StableLayout;
use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::{Constants, Fold, Folded};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::DEFAULT_INLINER;
use crate::hooks::Hooks;
use crate::ops::builtin::{ModuleOp, UnrealizedConversionCastOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.hooks::<ModuleOp>().with(StableLayout).verify(verify_module);
    dialect.hooks::<UnrealizedConversionCastOp>().verify_signature(verify_cast).fold(fold_cast);
}

fn verify_module(ir: &Ir, op: Op) -> Result<()> {
    for entry in ir.as_dictionary(ir.op_attributes(op)).unwrap_or_default() {
        let name = ir.lossy(entry.name);
        require!(
            ir,
            op,
            // Later releases have it as a property.
            name.contains('.') || name == "dlti",
            "can only contain attributes with dialect-prefixed names, found: '{name}'"
        );
    }
    Ok(())
}

fn verify_cast(ir: &Ir, op: Op) -> Result<()> {
    require!(ir, op, !ir.results(op).is_empty(), "expected at least one result for cast operation");
    Ok(())
}

/// A cast to the same types, or back to those before the previous cast, is its input.
fn fold_cast(ir: &Ir, op: Op, _: Constants<'_>) -> Fold {
    let previous =
        ir.operands(op).next().and_then(|first| ir.defining::<UnrealizedConversionCastOp>(first)).map(Op::from);
    let previous = previous.filter(|previous| ir.results(*previous).eq(ir.operands(op)));
    match std::iter::once(op).chain(previous).find(|cast| ir.operand_types(*cast).eq(ir.result_types(op))) {
        Some(cast) => Fold::Replaced(ir.operands(cast).map(Folded::Value).collect()),
        None => Fold::Unchanged,
    }
}

pub(super) fn register_passes(registry: &mut mlirite_core::rewrite::PassRegistry) {
    use mlirite_core::rewrite::conversion::ReconcileCasts;
    registry.add("reconcile-unrealized-casts", "Remove casts that cancel", |_, _| Ok(Box::new(ReconcileCasts)));
}
