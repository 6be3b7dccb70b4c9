//! The effects of the loads and stores of `llvm` and `ptr`.

use mlirite_core::ir::{Ir, Op};
use mlirite_core::rewrite::{EffectInstance, EffectInstances, Effects, MemoryEffects};
use mlirite_core::schema::DialectDefinition;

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
