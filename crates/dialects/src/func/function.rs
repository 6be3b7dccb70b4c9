//! `func.func` and `func.return`.

use mlirite_core::bytecode::StableLayout;
use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::SymbolOpInterface;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::function;
use mlirite_core::verify::{first_mismatch, require};

use crate::hooks::Hooks;
use crate::llvm::linkage;
use crate::ops::func::{FuncOp, ReturnOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<FuncOp>().with(StableLayout).with(function::syntax()).with(SymbolOpInterface {
        can_discard_on_use_empty: |ir, op| {
            let is_local = |it| linkage::is_discardable(ir, it) || linkage::is_declaration(ir, op);
            linkage::as_attribute(ir, op).is_none_or(is_local) && !crate::gpu::is_kernel(ir, op)
        },
        is_exact_definition: |ir, op| linkage::is_exact(ir, op, linkage::as_attribute(ir, op)),
    });
    dialect.hooks::<ReturnOp>().verify(verify_return);
}

fn verify_return(ir: &Ir, op: Op) -> Result<()> {
    let Some(function) = ir.parent_op(op) else { return Ok(()) };
    let Some((_, results)) = ir.function_type_of(function).and_then(|ty| ir.as_function(ty)) else { return Ok(()) };
    let name = || ir.symbol_name(function).map(|name| ir.lossy(name)).unwrap_or_default();
    let (given, wanted) = (ir.operand_uses(op).len(), results.len());
    require!(ir, op, given == wanted, "has {given} operands, but enclosing function (@{}) returns {wanted}", name());
    let Some((at, given, wanted)) = first_mismatch(ir.operand_types(op), results.iter().copied()) else {
        return Ok(());
    };
    let (given, wanted, name) = (ir.quoted(given), ir.quoted(wanted), name());
    let message = format!(
        "type of return operand {at} ({given}) doesn't match function result type ({wanted}) in function @{name}"
    );
    Err(ir.plain_error(op, message))
}
