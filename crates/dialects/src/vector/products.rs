//! `vector.contract` and `vector.outerproduct`.

use mlirite_core::ir::{HashMap, Ir, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, parse_iterator_types, print_entries, print_leading};
use mlirite_core::text::shared_syntax::subscripts::{parse_types, print_list};
use mlirite_core::verify::require;
use smallvec::SmallVec;

use super::reductions::check_kind;
use super::{check_vector_dims, vector_dims};
use crate::hooks::Hooks;
use crate::ops::vector::{ContractionOp, OuterProductOp};
use crate::shaped::checks::rank;
use crate::shaped::maps::Map;
use crate::shaped::{as_vector_dims, vector_type};

type Operands = SmallVec<[Operand; 3]>;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ContractionOp>().syntax(parse_contract, print_contract).verify_signature(verify_contract);
    dialect
        .hooks::<OuterProductOp>()
        .syntax(parse_outer_product, print_outer_product)
        .verify_signature(verify_outer_product);
}

/// `{indexing_maps = ..., iterator_types = ...} %lhs, %rhs, %acc : type, type into type`.
fn parse_contract(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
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

fn print_contract(printer: &mut Printer<'_>, op: ContractionOp) -> Result<()> {
    let ir = printer.ir;
    let leading = [ContractionOp::INDEXING_MAPS, ContractionOp::ITERATOR_TYPES, ContractionOp::KIND];
    let others = print_leading(printer, entries_of(ir, *op, &[]), &leading);
    print_list(printer, " ", "", ir.operands(*op));
    print_entries(printer, &others);
    printer.text(" : ");
    printer.types([ir.type_of(op.lhs(ir)), ir.type_of(op.rhs(ir))]);
    printer.text(" into ");
    printer.types(ir.result_types(*op));
    Ok(())
}

fn verify_contract(ir: &Ir, op: ContractionOp) -> Result<()> {
    let (maps, iterators) = (op.indexing_maps(ir), op.iterator_types(ir));
    require!(ir, op, maps.len() == 3, "expected an indexing map for each vector operand");
    let mut loops = HashMap::new();
    for (at, (map, ty)) in maps.iter().map(|map| Map::inputs_of(ir, *map)).zip(ir.operand_types(*op)).enumerate() {
        require!(ir, op, map.symbols == 0, "expected indexing map {at} to have no symbols");
        require!(
            ir,
            op,
            map.dims == iterators.len(),
            "expected indexing map {at} to have {} number of inputs",
            iterators.len()
        );
        let dims = vector_dims(ir, ty);
        require!(
            ir,
            op,
            map.results.len() == dims.len(),
            "expected indexing map {at} to have {} number of outputs",
            dims.len()
        );
        for (dim, (size, _)) in map.result_dims(ir).zip(dims) {
            require!(ir, op, dim.is_some(), "expected indexing map {at} to be a projected permutation of its inputs");
            require!(
                ir,
                op,
                *loops.entry(dim).or_insert(size) == size,
                "invalid shape of operand {at} for its indexing map"
            );
        }
    }
    let accumulator = ir.type_of(op.acc(ir));
    require!(ir, op, accumulator == ir.type_of(op.result(ir)), "invalid accumulator/result vector shape");
    check_kind(ir, *op, op.kind(ir), accumulator)
}

/// `%lhs, %rhs, %acc : type, type`.
fn parse_outer_product(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut operands = Operands::new();
    parser.operands(&mut operands)?;
    parser.optional_attr_dict(state)?;
    let [lhs, rhs] = parse_types(parser, "expected the types of lhs and rhs")?;
    if operands.len() < 2 {
        return Err(parser.error(state.position, "expected at least 2 operands"));
    }
    let ir = parser.interner();
    let [rows, columns] = [lhs, rhs].map(|ty| as_vector_dims(ir, ty).and_then(|dims| dims.first().copied()));
    let rows = rows.ok_or_else(|| parser.error(state.position, "expected vector type for operand #1"))?;
    let result = vector_type(ir, &[rows].into_iter().chain(columns).collect::<Vec<_>>(), ir.element_or_self(lhs));
    state.result_types.push(result);
    parser.resolve_all(&operands, &[lhs, rhs, result][..operands.len().min(3)], state.position, &mut state.operands)
}

fn print_outer_product(printer: &mut Printer<'_>, op: OuterProductOp) -> Result<()> {
    let ir = printer.ir;
    print_list(printer, " ", "", ir.operands(*op));
    if op.acc(ir).is_some() {
        print_entries(printer, &entries_of(ir, *op, &[]));
    } else {
        printer.attr_dict(*op, &[]);
    }
    printer.text(" : ");
    printer.types([ir.type_of(op.lhs(ir)), ir.type_of(op.rhs(ir))]);
    Ok(())
}

fn verify_outer_product(ir: &Ir, op: OuterProductOp) -> Result<()> {
    let (left, right, accumulator) = (ir.type_of(op.lhs(ir)), ir.type_of(op.rhs(ir)), op.acc(ir));
    require!(ir, op, rank(ir, left) == 1, "expected 1-d vector for operand #1");
    require!(ir, op, rank(ir, right) <= 1, "expected 1-d vector for operand #2");
    let result = ir.type_of(op.result(ir));
    check_vector_dims(ir, *op, "result", result, &[vector_dims(ir, left), vector_dims(ir, right)].concat(), right)?;
    require!(
        ir,
        op,
        accumulator.is_none_or(|it| ir.type_of(it) == result),
        "expected operand #3 of same type as result type"
    );
    check_kind(ir, *op, op.kind(ir), result)
}
