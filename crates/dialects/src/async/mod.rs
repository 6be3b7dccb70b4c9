//! The irregular syntax of the `async` dialect, and the checks of the types that it leaves out.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::derived::content;
use crate::hooks::Hooks;
use crate::ods_syntax;
use crate::ops::r#async::{AwaitOp, ExecuteOp, ReturnOp};
use crate::parametrics::make_type;

const VALUE: &str = "async.value";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ExecuteOp>().syntax(parse_execute, print_execute).verify_regions(verify_execute);
    dialect.hooks::<AwaitOp>().verify_signature(|ir, op: Op| {
        let fits = ir.result_types(op).eq(contents(ir, ir.operand_types(op)));
        require!(ir, op, fits, "must give the value that it awaits, and nothing for a token");
        Ok(())
    });
    dialect.hooks::<ReturnOp>().verify(|ir, op: Op| {
        let signature = ir.parent_op(op).and_then(|it| ir.as_function(ir.function_type_of(it)?));
        let fits = signature.is_none_or(|(_, results)| ir.operand_types(op).eq(contents(ir, results.iter().copied())));
        require!(ir, op, fits, "operand types do not match the types returned from the parent FuncOp");
        Ok(())
    });
    dialect.attach_directives(|| [Directive::new("AwaitResultType", parse_awaited, print_awaited)]);
    ods_syntax::attach(dialect);
}

/// What those of `types` hold that are values.
fn contents(ir: &Ir, types: impl Iterator<Item = Type>) -> impl Iterator<Item = Type> {
    types.filter_map(|ty| content(ir, ty, VALUE))
}

fn parse_awaited(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Types(awaited), Parsed::Types(result)] = arguments else { return Err(misused("AwaitResultType")) };
    awaited.push(parser.ty()?);
    result.extend(content(parser.ir, awaited[0], VALUE));
    Ok(())
}

fn print_awaited(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.types(ir.operand_types(op));
    Ok(())
}

/// `[%token] (%value as %content: !async.value<f32>) -> types attributes {...} {...}`.
fn parse_execute(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (token, mut arguments) = (make_type(parser.ir, "async.token", &[])?, Vec::new());
    if parser.at("[") {
        parser.list("[", "]", |parser| {
            let operand = parser.operand()?;
            parser.resolve(operand, token).map(|it| state.operands.push(it))
        })?;
    }
    if parser.at("(") {
        parser.list("(", ")", |parser| {
            let operand = parser.operand()?;
            parser.expect_keyword("as")?;
            let (mut argument, position, ty) = (parser.argument()?, parser.position(), parser.colon_type()?);
            argument.ty =
                content(parser.ir, ty, VALUE).ok_or_else(|| parser.error(position, "expected an !async.value"))?;
            arguments.push(argument);
            parser.resolve(operand, ty).map(|it| state.operands.push(it))
        })?;
    }
    let sizes = [state.operands.len() - arguments.len(), arguments.len()];
    parser.set_segment_sizes(state, &sizes);
    state.result_types.push(token);
    parser.optional_arrow_types(&mut state.result_types)?;
    parser.optional_attr_dict_with_keyword(state)?;
    parser.region(&arguments).map(|body| state.regions.push(body))
}

fn print_execute(printer: &mut Printer<'_>, op: ExecuteOp) -> Result<()> {
    let ir = printer.ir;
    let ([body], arguments) = regions_of(ir, *op)?;
    if !op.dependencies(ir).is_empty() {
        printer.text(" [");
        printer.operands(op.dependencies(ir));
        printer.text("]");
    }
    if !arguments.is_empty() {
        printer.text(" (");
        printer.comma_separated(op.body_operands(ir).into_iter().zip(arguments), |printer, (value, argument)| {
            printer.operand(value);
            printer.text(" as ");
            printer.operand(*argument);
            printer.text(": ");
            printer.ty(ir.type_of(value));
        });
        printer.text(")");
    }
    printer.optional_arrow_types(ir.result_types(*op).skip(1));
    printer.attr_dict_with_keyword(*op, &[]);
    print_region(printer, body, true)
}

fn verify_execute(ir: &Ir, op: ExecuteOp) -> Result<()> {
    let ([body], arguments) = regions_of(ir, *op)?;
    let fits = arguments.iter().map(|it| ir.type_of(*it)).eq(contents(ir, ir.operand_types(*op)));
    require!(ir, op, fits, "async body region argument types do not match the execute operation arguments types");
    let yielded = ir.entry_block(body).and_then(|block| ir.last_op(block));
    let fits = yielded.is_none_or(|it| ir.operand_types(it).eq(contents(ir, ir.result_types(*op))));
    require!(ir, op, fits, "yields types that do not match those of its results");
    Ok(())
}
