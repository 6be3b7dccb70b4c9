//! VHLO, the versioned form in which StableHLO programs are stored, and the conversions between the two.

mod attributes;
mod bytecode;
mod convert;
mod locations;
mod passes;
mod properties;
mod syntax;
mod types;
mod version_check;
mod versions;

pub use bytecode::ARTIFACT_PRODUCER;
pub use convert::{as_stablehlo, to_stablehlo, to_vhlo};
use mlirite_core::ir::{Ir, Op, Result, SymbolTables};
use mlirite_core::rewrite::NamesSymbols;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;
pub(super) use passes::register_passes;
pub use versions::Version;

use crate::hooks::Hooks;
use crate::ops::vhlo::{CallOpV1, CompositeOpV1, CompositeOpV2, CustomCallOpV1, CustomCallOpV2};

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    bytecode::attach(dialect);
    passes::attach(dialect);
    for (op, property) in [
        (CallOpV1::NAME, &[CallOpV1::CALLEE]),
        (CompositeOpV1::NAME, &[CompositeOpV1::DECOMPOSITION]),
        (CompositeOpV2::NAME, &[CompositeOpV2::DECOMPOSITION]),
        (CustomCallOpV1::NAME, &[CustomCallOpV1::CALLED_COMPUTATIONS]),
        (CustomCallOpV2::NAME, &[CustomCallOpV2::CALLED_COMPUTATIONS]),
    ] {
        dialect.hooks_of(op).with(NamesSymbols(property));
    }
    for op in [CallOpV1::NAME, CompositeOpV1::NAME, CompositeOpV2::NAME] {
        dialect.hooks_of(op).verify_symbol_uses(verify_callee);
    }
}

/// StableHLO could not load an artifact that lacks it.
fn verify_callee(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let callee = ir.property(op, CallOpV1::CALLEE).or_else(|| ir.property(op, CompositeOpV1::DECOMPOSITION));
    let Some(name) = callee.and_then(|callee| ir.as_name(callee)) else { return Ok(()) };
    let function = tables.lookup_from(ir, op, ir.symbol_ref_attr(name));
    require!(ir, op, function.is_some(), "'{}' does not reference a valid function", ir.lossy(name));
    Ok(())
}
