//! `composite` and `custom_call`.

use mlirite_core::ir::{Ir, Op, Result, SymbolTables};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::stablehlo::CompositeOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<CompositeOp>().verify_symbol_uses(verify_decomposition);
}

pub(super) fn directives() -> Vec<Directive> {
    vec![Directive::new("CustomCallTarget", parse_target, print_target)]
}

/// A string as `@name`.
fn parse_target(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    parser.symbol_name().map(|name| arguments[0] = name.into())
}

fn print_target(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.symbol_name(arguments[0].attribute().and_then(|it| ir.as_string(it)).map_or(&[][..], |it| ir.bytes(it)));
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
