//! The checks of calls and returns in the dialects whose functions have a calling convention of their own.

use mlirite_core::ir::{Ir, Op, Result, SymbolTables};

/// That the function which `call` names has the call's types, whatever its calling convention.
pub fn check_call(ir: &Ir, call: Op, tables: &mut SymbolTables) -> Result<()> {
    let callee = ir.property(call, "callee").and_then(|name| tables.lookup_from(ir, call, name));
    let Some((inputs, results)) = callee.and_then(|it| ir.as_function(ir.function_type_of(it)?)) else {
        return Err(ir.op_error(call, "does not reference a valid function"));
    };
    let fits = ir.operand_types(call).eq(inputs.iter().copied()) && ir.result_types(call).eq(results.iter().copied());
    if fits { Ok(()) } else { Err(ir.op_error(call, "has types that do not match those of its callee")) }
}

/// That the function directly around `op` returns the types of its operands.
pub fn check_return(ir: &Ir, op: Op) -> Result<()> {
    match ir.parent_op(op).and_then(|it| ir.as_function(ir.function_type_of(it)?)) {
        Some((_, results)) if !ir.operand_types(op).eq(results.iter().copied()) => {
            let wanted = ir.quoted_list(results.iter().copied());
            Err(ir.op_error(op, format!("has operands that do not match the function's results ({wanted})")))
        }
        _ => Ok(()),
    }
}
