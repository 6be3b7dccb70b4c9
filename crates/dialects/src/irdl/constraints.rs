//! The ops that state a constraint.

use mlirite_core::ir::{Attr, Ir, Op, Result, SymbolTables};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::referenced;
use crate::hooks::Hooks;
use crate::ops::irdl::{AttributeOp, BaseOp, ParametricOp, RegionOp, TypeOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<RegionOp>().verify(verify_region);
    dialect.hooks::<BaseOp>().verify(verify_base).verify_symbol_uses(verify_reference);
    dialect.hooks::<ParametricOp>().verify_symbol_uses(verify_reference);
}

fn verify_region(ir: &Ir, op: RegionOp) -> Result<()> {
    let count = op.number_of_blocks(ir).unwrap_or(1);
    require!(ir, *op, count >= 1, "the number of blocks is expected to be >= 1 but got {count}");
    Ok(())
}

fn verify_base(ir: &Ir, op: BaseOp) -> Result<()> {
    let name = op.base_name(ir);
    let has_one = name.is_some() != op.base_ref(ir).is_some();
    require!(ir, *op, has_one, "the base type or attribute should be specified by either a name or a reference");
    let has_sigil = name.is_none_or(|name| matches!(ir.bytes(name), [b'!' | b'#', ..]));
    require!(ir, *op, has_sigil, "the base type or attribute name should start with '!' or '#'");
    Ok(())
}

/// The symbol that an `irdl.base` or `irdl.parametric` names.
pub(super) fn base_reference(ir: &Ir, op: Op) -> Option<Attr> {
    ir.property(op, BaseOp::BASE_REF).or(ir.property(op, ParametricOp::BASE_TYPE))
}

fn verify_reference(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some(reference) = base_reference(ir, op) else { return Ok(()) };
    let symbol = ir.attr_text(reference);
    let Some(found) = referenced(ir, op, reference, tables).map(|found| ir.op_name_text(found)) else {
        return Err(ir.op_error(op, format!("symbol '{symbol}' not found")));
    };
    let fits = matches!(found, TypeOp::NAME | AttributeOp::NAME);
    require!(ir, op, fits, "symbol '{symbol}' does not refer to a type or attribute definition (refers to '{found}')");
    Ok(())
}
