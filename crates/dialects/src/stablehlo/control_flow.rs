//! `if`, `case` and `while`.

use mlirite_core::ir::{Block, Ir, Op, Region, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer};
use mlirite_core::text::shared_syntax::assignments;
use mlirite_core::text::shared_syntax::assignments::Assignments;
use mlirite_core::text::syntax::{SharedArgumentNames, UnreadableSyntax};

use super::checker::{Checker, check};
use super::elements::Elements;
use super::regions::{WITHOUT_ARGUMENTS, check_region, scalar_tensor, signature};
use super::typing::{Typing, infer_operand_types};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{CaseOp, IfOp, ReturnOp, WhileOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    let any = Typing::over(Elements::SPECIFIED);
    any.attach(dialect, &[ReturnOp::NAME]);
    any.checks(verify_branches).attach(dialect, &[IfOp::NAME, CaseOp::NAME]);
    any.infers_baseline(infer_operand_types).checks(verify_while).attach(dialect, &[WhileOp::NAME]);
    dialect
        .hooks::<WhileOp>()
        .syntax(parse_while, print_while)
        .with(UnreadableSyntax(has_several_types))
        .argument_names(name_loop_arguments)
        .with(SharedArgumentNames);
}

fn verify_branches(it: Checker<'_>) -> Result<()> {
    it.check_shape("a selector", it.operands::<1>()[0], &[])?;
    check!(it, !it.regions.is_empty(), "expects at least one branch");
    let first = signature(it, 0)?.1;
    for position in 0..it.regions.len() {
        check_region(it, position, &[], it.result_types)?;
        check_region(it, position, &[], &first)?;
    }
    Ok(())
}

/// `(%argument = %initial) : types attributes {...} cond {...} do {...}`.
fn parse_while(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut carried = Assignments::default();
    carried.parse(parser)?;
    if !carried.initial.is_empty() {
        parser.expect(":").and_then(|()| parser.types(&mut state.result_types))?;
    }
    parser.resolve_all(&carried.initial, &state.result_types, state.position, &mut state.operands)?;
    carried.set_types(state.result_types.iter().copied());
    parser.optional_attr_dict_with_keyword(state)?;
    for word in ["cond", "do"] {
        parser.expect_keyword(word)?;
        state.regions.push(parser.region(&carried.arguments)?);
    }
    Ok(())
}

/// The text has one type for each carried value, though its arguments and its result may be more or less static.
fn has_several_types(ir: &Ir, op: Op) -> bool {
    let mut entries = ir.regions(op).iter().filter_map(|region| ir.entry_block(*region));
    !ir.result_types(op).eq(ir.operand_types(op)) || entries.any(|it| !ir.argument_types(it).eq(ir.operand_types(op)))
}

fn print_while(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let entries: Vec<Block> = ir.regions(op).iter().filter_map(|region| ir.entry_block(*region)).collect();
    if entries.len() != 2 || entries.iter().any(|entry| ir.arguments(*entry).len() != ir.operands(op).len()) {
        return Err(ir.op_error(op, "needs two regions with an argument for each operand"));
    }
    assignments::print(printer, "", ir.arguments(entries[1]), ir.operands(op));
    printer.text(if ir.operands(op).len() == 0 { "()" } else { " : " });
    printer.types(ir.operand_types(op));
    printer.attr_dict_with_keyword(op, &[]);
    printer.newline();
    for (word, region) in ["cond ", " do "].into_iter().zip(ir.regions(op)) {
        printer.text(word);
        printer.region(*region, WITHOUT_ARGUMENTS)?;
    }
    Ok(())
}

fn name_loop_arguments(ir: &Ir, region: Region, names: &mut Names) {
    let arguments = ir.entry_block(region).map_or(&[][..], |entry| ir.arguments(entry));
    arguments.iter().for_each(|argument| names.set(*argument, "iterArg"));
}

fn verify_while(it: Checker<'_>) -> Result<()> {
    check_region(it, 0, it.operand_types, &[scalar_tensor(it.ir, Type::I1)])?;
    check_region(it, 1, it.operand_types, it.operand_types)
}
