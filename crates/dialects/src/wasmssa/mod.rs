//! The irregular syntax of the `wasmssa` dialect.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::bodies::print_region;
use mlirite_core::text::shared_syntax::function;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::derived::{NO_DICTIONARY, content};
use crate::hooks::Hooks;
use crate::ods_syntax;
use crate::ops::wasmssa::{FuncOp, GlobalImportOp, GlobalOp, LocalGetOp, LocalOp, LocalSetOp, LocalTeeOp};
use crate::parametrics::make_type;

const LOCAL: &str = "wasmssa.local";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<FuncOp>().syntax(parse_function, print_function).verify(verify_function);
    dialect.hooks::<GlobalOp>().with(NO_DICTIONARY);
    dialect.hooks::<GlobalImportOp>().with(NO_DICTIONARY);
    dialect.hooks::<LocalOp>().derives(&[("result", "type", |ir, it| local(ir, it[0]))]);
    dialect.hooks::<LocalGetOp>().derives(&[("result", "localVar", held)]);
    dialect.hooks::<LocalSetOp>().derives(&[("value", "localVar", held)]);
    dialect.hooks::<LocalTeeOp>().derives(&[("result", "localVar", held), ("value", "localVar", held)]);
    dialect.hooks_of("wasmssa.extend").verify_signature(|ir, op: Op| {
        let (bits, width) =
            (ir.property(op, "bitsToTake").and_then(|it| ir.as_i64(it)), ir.type_of(ir.operand(op, 0)).bit_width());
        let fits = matches!(bits, Some(8 | 16 | 32)) && bits < width.map(i64::from);
        require!(ir, op, fits, "can only take 8, 16 or 32 bits, and fewer than its operand has");
        Ok(())
    });
    dialect.attach_directives(|| [Directive::new("ElseRegion", parse_else, print_else)]);
    ods_syntax::attach_result_names(dialect);
}

fn local(ir: &Ir, ty: Type) -> Option<Type> {
    make_type(ir, LOCAL, &[Some(ir.type_attr(ty))]).ok()
}

fn held(ir: &Ir, local: &[Type]) -> Option<Type> {
    content(ir, local[0], LOCAL)
}

fn parse_else(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    if parser.eat_keyword("else") {
        arguments.fill(Parsed::Regions(vec![parser.region(&[])?]));
    }
    Ok(())
}

/// MLIR puts the keyword in quotes, and cannot read that.
fn print_else(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let Some(&region) = ir.regions(op).get(1).filter(|it| ir.entry_block(**it).is_some()) else { return Ok(()) };
    printer.text("else ");
    printer.region(region, RegionStyle::DEFAULT)
}

/// The arguments are locals, and the function's type has what those hold.
fn parse_function(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if parser.eat_keyword("exported") {
        parser.set_property(state, FuncOp::EXPORTED, Attr::UNIT);
    }
    let (name, position) = (parser.symbol_name()?, parser.position());
    parser.set_property(state, FuncOp::SYM_NAME, name);
    let ((locals, arguments), results) = (function::parse_inputs(parser, |_| false)?, function::parse_results(parser)?);
    // MLIR prints a declaration with the plain types, but cannot read that.
    let input = |ty: &Type| held(parser.ir, &[*ty]).or(arguments.is_empty().then_some(*ty));
    let inputs: Option<Vec<Type>> = locals.types.iter().map(input).collect();
    let inputs = inputs.ok_or_else(|| parser.error(position, "expected arguments of the type !wasmssa.local"))?;
    let ty = parser.checked_type(position, TypeKind::Function { inputs: &inputs, results: &results.types })?;
    parser.set_property(state, FuncOp::FUNCTION_TYPE, parser.ir.type_attr(ty));
    locals.store_attributes(parser, state, FuncOp::ARG_ATTRS)?;
    results.store_attributes(parser, state, FuncOp::RES_ATTRS)?;
    parser.optional_attr_dict_with_keyword(state)?;
    function::parse_body(parser, state, &arguments)
}

/// The types of the arguments, and of the results.
fn signature(ir: &Ir, op: FuncOp) -> (Vec<Type>, &[Type]) {
    let (inputs, results) = ir.as_function(op.function_type(ir)).unwrap_or_default();
    (inputs.iter().filter_map(|ty| local(ir, *ty)).collect(), results)
}

fn print_function(printer: &mut Printer<'_>, op: FuncOp) -> Result<()> {
    let ir = printer.ir;
    let ((inputs, results), entry) = (signature(ir, op), ir.entry_block(op.body(ir)));
    printer.text(if op.exported(ir) { " exported " } else { " " });
    printer.symbol_name(ir.bytes(op.sym_name(ir)));
    printer.text("(");
    function::print_inputs(printer, *op, &inputs, entry);
    printer.text(")");
    function::print_results(printer, *op, results);
    printer.attr_dict_with_keyword(*op, &["sym_name", "functionType", "arg_attrs", "res_attrs", "exported"]);
    entry.map_or(Ok(()), |_| print_region(printer, op.body(ir), true))
}

fn verify_function(ir: &Ir, op: FuncOp) -> Result<()> {
    let fits = ir.entry_block(op.body(ir)).is_none_or(|entry| ir.argument_types(entry).eq(signature(ir, op).0));
    require!(ir, op, fits, "needs an entry block with a local for each input of its type");
    Ok(())
}
