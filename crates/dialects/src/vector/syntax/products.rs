//! `vector.contract` and `vector.outerproduct`.

use mlirite_core::ir::{Op, Result};
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, parse_iterator_types, print_entries, print_leading};
use mlirite_core::text::shared_syntax::subscripts::{parse_types, print_list};
use smallvec::SmallVec;

use crate::shaped::{lanes_of, vector_type};

type Operands = SmallVec<[Operand; 3]>;

/// `{indexing_maps = ..., iterator_types = ...} %lhs, %rhs, %acc : type, type into type`.
pub fn parse_contract(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.attr_dict(state)?;
    parse_iterator_types(parser, state, "vector.iterator_type")?;
    let (position, mut operands) = (parser.position(), Operands::new());
    parser.operands(&mut operands)?;
    parser.optional_attr_dict(state)?;
    let [lhs, rhs] = parse_types(parser, "expected the types of lhs and rhs")?;
    parser.expect_keyword("into")?;
    let result = parser.ty()?;
    state.result_types.push(result);
    parser.resolve_all(&operands, &[lhs, rhs, result], position, &mut state.operands)
}

pub fn print_contract(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let others = print_leading(printer, entries_of(ir, op, &[]), &["indexing_maps", "iterator_types", "kind"]);
    print_list(printer, " ", "", ir.operands(op));
    print_entries(printer, &others);
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(2));
    printer.text(" into ");
    printer.types(ir.result_types(op));
    Ok(())
}

/// `%lhs, %rhs, %acc : type, type`.
pub fn parse_outer_product(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut operands = Operands::new();
    parser.operands(&mut operands)?;
    parser.optional_attr_dict(state)?;
    let [lhs, rhs] = parse_types(parser, "expected the types of lhs and rhs")?;
    if operands.len() < 2 {
        return Err(parser.error(state.position, "expected at least 2 operands"));
    }
    let ir = parser.interner();
    let [rows, columns] = [lhs, rhs].map(|ty| lanes_of(ir, ty).and_then(|lanes| lanes.first().copied()));
    let rows = rows.ok_or_else(|| parser.error(state.position, "expected vector type for operand #1"))?;
    let result = vector_type(ir, &[rows].into_iter().chain(columns).collect::<Vec<_>>(), ir.element_or_self(lhs));
    state.result_types.push(result);
    parser.resolve_all(&operands, &[lhs, rhs, result][..operands.len().min(3)], state.position, &mut state.operands)
}

pub fn print_outer_product(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    print_list(printer, " ", "", ir.operands(op));
    if ir.operands(op).len() > 2 {
        print_entries(printer, &entries_of(ir, op, &[]));
    } else {
        printer.attr_dict(op, &[]);
    }
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(2));
    Ok(())
}
