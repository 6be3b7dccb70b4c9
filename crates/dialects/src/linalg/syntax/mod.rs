//! Irregular syntax of the `linalg` dialect, and the names of its values.

mod body;
mod destination_style;
mod structured;

use mlirite_core::ir::{Ir, Op, Region, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::{Names, Printer};
use mlirite_core::text::shared_syntax::index_list;
use mlirite_core::text::shared_syntax::subscripts::print_list;
use mlirite_core::text::shared_syntax::tables::{SyntaxRow, attach_syntaxes, mark_repeatable, name_results};
use mlirite_core::text::syntax::{ArgumentNames, CustomSyntax};
use smallvec::SmallVec;

use super::named::NamedOp;
use crate::shaped::operand_groups;

const SYNTAXES: [SyntaxRow; 7] = [
    ("linalg.yield", parse_yield, print_yield),
    ("linalg.generic", structured::parse_generic, structured::print_generic),
    ("linalg.elementwise", structured::parse_elementwise, structured::print_elementwise),
    ("linalg.map", destination_style::parse_map, destination_style::print_map),
    ("linalg.reduce", destination_style::parse_reduce, destination_style::print_reduce),
    ("linalg.transpose", destination_style::parse_movement, destination_style::print_movement),
    ("linalg.broadcast", destination_style::parse_movement, destination_style::print_movement),
];

const RESULT_NAMES: [(&str, &str); 6] = [
    ("broadcast", "broadcasted"),
    ("map", "mapped"),
    ("pack", "pack"),
    ("reduce", "reduced"),
    ("transpose", "transposed"),
    ("unpack", "unpack"),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    mark_repeatable(dialect);
    attach_syntaxes(dialect, &SYNTAXES);
    name_results(dialect, &RESULT_NAMES);
    dialect.attach_directives(|| [index_list::directive("[", "]")]);
    for (op, output) in [("linalg.generic", "out"), ("linalg.map", "init"), ("linalg.reduce", "init")] {
        let name = move |ir: &Ir, region, names: &mut Names| name_arguments(ir, region, names, output);
        dialect.attach_to_op(op, ArgumentNames(Box::new(name)));
    }
    for op in &dialect.ops {
        if let Some(named) = op.name.strip_prefix("linalg.").and_then(NamedOp::of) {
            op.attachments.attach(CustomSyntax {
                parse: Box::new(move |parser, state| structured::parse_named(parser, state, named)),
                print: Box::new(move |printer, op| structured::print_named(printer, op, named)),
            });
        }
    }
}

/// The arguments that stand for inputs are `%in`, and the others are called `output`.
fn name_arguments(ir: &Ir, region: Region, names: &mut Names, output: &str) {
    let (Some(op), Some(block)) = (ir.region_op(region), ir.entry_block(region)) else { return };
    let inputs = ir.operand_ranges(op).and_then(|ranges| ranges.first().cloned()).unwrap_or_default();
    for (position, argument) in ir.arguments(block).iter().enumerate() {
        names.set(*argument, if inputs.contains(&position) { "in" } else { output });
    }
}

/// `%a, %b : type, type`, or nothing. Returns how many operands it added.
fn parse_typed_operands(parser: &mut Parser<'_>, state: &mut OpState) -> Result<usize> {
    let (position, mut operands, mut types) =
        (parser.position(), SmallVec::<[Operand; 4]>::new(), SmallVec::<[Type; 4]>::new());
    parser.operands(&mut operands)?;
    parser.optional_attr_dict(state)?;
    if !operands.is_empty() {
        parser.expect(":")?;
        parser.types(&mut types)?;
    }
    parser.resolve_all(&operands, &types, position, &mut state.operands).map(|()| operands.len())
}

/// `{attributes} ins(...) outs(...)`, each of which may be absent. Returns the numbers of inputs and outputs.
fn parse_ins_and_outs(parser: &mut Parser<'_>, state: &mut OpState) -> Result<[usize; 2]> {
    if parser.eat("<") {
        parser.attr_dict(state)?;
        parser.expect(">")?;
    }
    parser.optional_attr_dict(state)?;
    let mut counts = [0; 2];
    for (keyword, count) in ["ins", "outs"].into_iter().zip(&mut counts) {
        if parser.eat_keyword(keyword) {
            parser.expect("(")?;
            *count = parse_typed_operands(parser, state)?;
            parser.expect(")")?;
        }
    }
    Ok(counts)
}

fn print_ins_and_outs(printer: &mut Printer<'_>, op: Op) {
    let ir = printer.ir;
    let groups: [_; 2] = operand_groups(ir, op);
    for (opening, values) in [" ins(", " outs("].into_iter().zip(groups).filter(|(_, values)| !values.is_empty()) {
        print_list(printer, opening, " : ", values.iter().copied());
        printer.types(values.iter().map(|value| ir.type_of(*value)));
        printer.text(")");
    }
}

fn parse_yield(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_typed_operands(parser, state).map(drop)
}

fn print_yield(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let has_operands = ir.operands(op).len() > 0;
    print_list(printer, if has_operands { " " } else { "" }, "", ir.operands(op));
    printer.attr_dict(op, &[]);
    printer.text(if has_operands { " : " } else { "" });
    printer.types(ir.operand_types(op));
    Ok(())
}
