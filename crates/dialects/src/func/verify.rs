//! Verifiers of the `func` dialect.

use mlirite_core::ir::{AttrKind, Ir, Op, Result, SymbolTables, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{Verify, VerifySymbolUses, first_mismatch, require};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("func.return", Verify(Box::new(return_op)));
    dialect.attach_to_op("func.call", VerifySymbolUses(Box::new(call)));
    dialect.attach_to_op("func.constant", VerifySymbolUses(Box::new(constant)));
}

fn return_op(ir: &Ir, op: Op) -> Result<()> {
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

/// The type of the `func.func` that the property `reference` names.
fn referenced_type(ir: &Ir, op: Op, reference: &str, tables: &mut SymbolTables) -> Option<Type> {
    let function = tables.lookup_from(ir, op, ir.property(op, reference)?)?;
    ir.function_type_of(function).filter(|_| ir.op_name_text(function) == "func.func")
}

fn referenced_name(ir: &Ir, op: Op, reference: &str) -> String {
    match ir.property(op, reference).map(|attr| ir.attr(attr)) {
        Some(AttrKind::SymbolRef { root, .. }) => ir.lossy(root).into_owned(),
        _ => String::new(),
    }
}

fn call(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some((inputs, results)) = referenced_type(ir, op, "callee", tables).and_then(|ty| ir.as_function(ty)) else {
        return Err(
            ir.op_error(op, format!("'{}' does not reference a valid function", referenced_name(ir, op, "callee")))
        );
    };
    require!(ir, op, ir.operand_uses(op).len() == inputs.len(), "incorrect number of operands for callee");
    if let Some((at, given, wanted)) = first_mismatch(ir.operand_types(op), inputs.iter().copied()) {
        let (given, wanted) = (ir.quoted(given), ir.quoted(wanted));
        let message = format!(
            "operand type mismatch: expected operand type {wanted}, but provided {given} for operand number {at}"
        );
        return Err(ir.op_error(op, message));
    }
    require!(ir, op, ir.results(op).len() == results.len(), "incorrect number of results for callee");
    let Some((at, ..)) = first_mismatch(ir.result_types(op), results.iter().copied()) else { return Ok(()) };
    Err(ir
        .op_error(op, format!("result type mismatch at index {at}"))
        .with_note(ir.op_position(op), format!("      op result types: {}", ir.quoted_list(ir.result_types(op))))
        .with_note(ir.op_position(op), format!("function result types: {}", ir.quoted_list(results.iter().copied()))))
}

fn constant(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let ty = referenced_type(ir, op, "value", tables);
    require!(ir, op, ty.is_some(), "reference to undefined function '{}'", referenced_name(ir, op, "value"));
    require!(ir, op, ty == ir.result_types(op).next(), "reference to function with mismatched type");
    Ok(())
}
