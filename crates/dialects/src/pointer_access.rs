//! What the loads and stores of `llvm` and `ptr` share: their effects, and the rules for their atomic orderings.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::{EffectInstance, EffectInstances, Effects, MemoryEffects};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::hooks::Hooks;

pub(super) fn attach(dialect: &DialectDefinition) {
    let hooks = |name| dialect.hooks_of(&format!("{}.{name}", dialect.name));
    hooks("load").with(MemoryEffects::native(|ir, op| access(ir, op, Effects::READ)));
    hooks("store").with(MemoryEffects::native(|ir, op| access(ir, op, Effects::WRITE)));
}

/// The address is the last operand. A volatile or atomic access may do anything, to any memory.
fn access(ir: &Ir, op: Op, effects: Effects) -> EffectInstances {
    let is_atomic = ir.property(op, "ordering").is_some_and(|ordering| ir.as_i64(ordering) != Some(0));
    let instance = if is_atomic || ir.property(op, "volatile_").is_some() {
        EffectInstance { effects: Effects::MEMORY, value: None }
    } else {
        EffectInstance { effects, value: ir.operands(op).last() }
    };
    std::iter::once(instance).collect()
}

/// `ordering` is the keyword, since each dialect has an enum of its own.
pub(super) fn check_ordering(ir: &Ir, op: Op, ordering: &str, has_alignment: bool) -> Result<()> {
    if ordering == "not_atomic" {
        let has_scope = ir.property(op, "syncscope").is_some();
        require!(ir, op, !has_scope, "expected syncscope to be null for non-atomic access");
        return Ok(());
    }
    let refused = if ir.op_info(op).short_name() == "load" { "release" } else { "acquire" };
    require!(ir, op, ![refused, "acq_rel"].contains(&ordering), "unsupported ordering '{ordering}'");
    require!(ir, op, has_alignment, "expected alignment for atomic access");
    Ok(())
}
