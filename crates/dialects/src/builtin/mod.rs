//! The native behaviour of the `builtin` dialect.

mod rewrite;
mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}

pub(super) fn register_passes(registry: &mut mlirite_core::rewrite::PassRegistry) {
    use mlirite_core::rewrite::conversion::ReconcileCasts;
    registry.add("reconcile-unrealized-casts", "Remove casts that cancel", |_, _| Ok(Box::new(ReconcileCasts)));
}
