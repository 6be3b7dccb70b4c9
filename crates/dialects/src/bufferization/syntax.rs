//! Irregular syntax of the `bufferization` dialect.

use mlirite_core::ir::{Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::subscripts::{parse_index, parse_indices, print_list};
use mlirite_core::text::shared_syntax::tables::attach_syntaxes;
use mlirite_core::text::syntax::MissingTypes;

use crate::shaped::operand_groups;

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_syntaxes(dialect, &[("bufferization.alloc_tensor", parse_alloc_tensor, print_alloc_tensor)]);
    dialect.attach_to_op("bufferization.dealloc", MissingTypes(Box::new(dealloc_results)));
}

/// A condition for each retained buffer.
fn dealloc_results(_: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], counts: &[usize]) -> Result<()> {
    types[3] = vec![Type::I1; counts[2]];
    Ok(())
}

/// `(%sizes) copy(%tensor) size_hint=%size : type`.
fn parse_alloc_tensor(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let sizes = parse_indices(parser, "(", ")")?;
    let mut copy = None;
    if parser.eat_keyword("copy") {
        parser.expect("(")?;
        copy = Some(parser.operand()?);
        parser.expect(")")?;
    }
    let hint = parser.eat_keyword("size_hint").then(|| parser.expect("=").and_then(|()| parse_index(parser)));
    let hint = hint.transpose()?;
    parser.optional_attr_dict(state)?;
    let ty = parser.colon_type()?;
    let copy = copy.map(|copy| parser.resolve(copy, ty)).transpose()?;
    parser.set_segment_sizes(state, &[sizes.len(), copy.iter().len(), hint.iter().len()]);
    state.operands.extend(sizes.into_iter().chain(copy).chain(hint));
    state.result_types.push(ty);
    Ok(())
}

fn print_alloc_tensor(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let [sizes, copy, hint] = operand_groups(ir, op);
    print_list(printer, "(", ")", sizes);
    if !copy.is_empty() {
        print_list(printer, " copy(", ")", copy);
    }
    if !hint.is_empty() {
        print_list(printer, " size_hint=", "", hint);
    }
    printer.attr_dict(op, &[]);
    printer.text(" : ");
    printer.types(ir.result_types(op));
    Ok(())
}
