//! `composite`.

use mlirite_core::ir::{Ir, Result, SymbolTables};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::checker::{Checker, check};
use super::elements::Elements;
use super::typing::Typing;
use crate::hooks::Hooks;
use crate::ops::stablehlo::CompositeOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    Typing::over(Elements::SPECIFIED).checks(verify_name).attach(dialect, &[CompositeOp::NAME]);
    dialect.hooks::<CompositeOp>().verify_symbol_uses(verify_decomposition);
}

/// The name is like that of an op: a namespace, and one or more words after dots.
fn verify_name(it: Checker<'_>) -> Result<()> {
    let name = it.property(CompositeOp::NAME_PROPERTY).map(|name| it.ir.lossy(name)).unwrap_or_default();
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || "_$".contains(it));
    let fits = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.split_once('.').is_some_and(|(namespace, _)| !namespace.contains('$'))
        && name.split('.').all(is_word);
    check!(it, fits, "expects a name such as \"namespace.op\", but got {name:?}");
    Ok(())
}

/// A composite names a function of its own type.
fn verify_decomposition(ir: &Ir, op: CompositeOp, tables: &mut SymbolTables) -> Result<()> {
    let (Some(name), op) = (op.decomposition_attr(ir), *op) else { return Ok(()) };
    let ty = tables.lookup_from(ir, op, name).and_then(|function| ir.as_function(ir.function_type_of(function)?));
    let fits = ty.is_some_and(|(inputs, results)| {
        ir.operand_types(op).eq(inputs.iter().copied()) && ir.result_types(op).eq(results.iter().copied())
    });
    require!(ir, op, fits, "expects {} to be a function with the op's operand and result types", ir.attr_text(name));
    Ok(())
}
