//! The irregular syntax of the `ml_program` dialect, which PyTorch's exporters use for their globals.

mod evaluate;

use mlirite_core::ir::{AttrKind, Ir, Op, Result, SymbolTables};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{Names, Printer};
use mlirite_core::text::shared_syntax::function;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::DEFAULT_INLINER;
use crate::hooks::Hooks;
use crate::ods_syntax;
use crate::ops::ml_program::{FuncOp, GlobalLoadConstOp, GlobalLoadOp, GlobalOp, SubgraphOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.hooks::<FuncOp>().with(function::syntax());
    dialect.hooks::<SubgraphOp>().with(function::syntax());
    dialect.hooks::<GlobalLoadOp>().result_names(name_after_global);
    dialect.hooks::<GlobalLoadConstOp>().result_names(name_after_global).verify_symbol_uses(verify_constant_load);
    evaluate::attach(dialect);
    ods_syntax::attach_result_names(dialect);
    dialect.attach_directives(|| {
        [
            Directive::new("SymbolVisibility", parse_visibility, print_visibility),
            Directive::new("TypedInitialValue", parse_initial_value, print_initial_value),
            Directive::new("TokenOrdering", parse_ordering, print_ordering),
        ]
    });
}

/// It is pure, so passes move it across stores.
fn verify_constant_load(ir: &Ir, op: GlobalLoadConstOp, tables: &mut SymbolTables) -> Result<()> {
    let global = tables.lookup_from(ir, *op, op.global(ir)).and_then(|it| ir.cast::<GlobalOp>(it));
    let is_mutable = global.is_some_and(|it| it.is_mutable(ir));
    require!(ir, *op, !is_mutable, "cannot load as const from mutable global {}", ir.attr_text(op.global(ir)));
    Ok(())
}

fn name_after_global(ir: &Ir, op: Op, names: &mut Names) {
    let global = ir.property(op, GlobalLoadOp::GLOBAL).map(|it| ir.attr(it));
    if let Some((result, AttrKind::SymbolRef { root, nested })) = ir.results(op).get(0).zip(global) {
        names.set(result, ir.bytes(*nested.last().unwrap_or(&root)));
    }
}

fn parse_visibility(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let word = ["public", "private", "nested"].into_iter().find(|word| parser.eat_keyword(word));
    let word = word.ok_or_else(|| parser.error(parser.position(), "expected 'public', 'private', or 'nested'"))?;
    arguments.fill(parser.ir.string_attr(word).into());
    Ok(())
}

fn print_visibility(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let given = arguments.first().and_then(|argument| ir.as_string(argument.attribute()?));
    printer.text(given.map_or(&b"public"[..], |word| ir.bytes(word)));
    Ok(())
}

/// `(value) : type`, or just `: type`.
fn parse_initial_value(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [ty, value] = arguments else { return Err(misused("TypedInitialValue")) };
    if parser.eat("(") {
        *value = parser.attribute()?.into();
        parser.expect(")")?;
    }
    let given = parser.colon_type()?;
    *ty = parser.ir.type_attr(given).into();
    Ok(())
}

fn print_initial_value(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let [Printed::Attribute(Some(ty)), Printed::Attribute(value)] = arguments else {
        return Err(misused("TypedInitialValue"));
    };
    if let Some(value) = value {
        printer.text("(");
        printer.attribute(*value);
        printer.text(")");
    }
    printer.text(" : ");
    printer.attribute(*ty);
    Ok(())
}

/// `ordering(%a, %b -> !ml_program.token)`, with `()` for no operands.
fn parse_ordering(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Operands(tokens), Parsed::Types(produced)] = arguments else { return Err(misused("TokenOrdering")) };
    parser.expect_keyword("ordering")?;
    parser.expect("(")?;
    if parser.eat("(") { parser.expect(")") } else { parser.operands(tokens) }?;
    parser.expect("->")?;
    produced.push(parser.ty()?);
    parser.expect(")")
}

fn print_ordering(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let [Printed::Operands(tokens), Printed::Types(produced)] = arguments else { return Err(misused("TokenOrdering")) };
    printer.text(if tokens.is_empty() { " ordering(()" } else { " ordering(" });
    printer.operands(tokens.iter().copied());
    printer.text(" -> ");
    printer.types(produced.iter().copied());
    printer.text(")");
    Ok(())
}
