//! `cf.switch`. Its first successor is the default, and the others are its cases.

use mlirite_core::ir::{Attr, Blob, Block, HashSet, Ir, Op, Result, Type, TypeKind, Value};
use mlirite_core::rewrite::{Rewriter, TakenSuccessor};
use mlirite_core::schema::{DialectDefinition, OpView};
use mlirite_core::text::parser::{Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Directives, Parsed, Printed, UnreadableSyntax};
use mlirite_core::verify::require;
use mlirite_numeric::ApInt;

use super::edge::{Edge, deciding_branch, skip_forwarding_blocks, take};
use crate::hooks::Hooks;
use crate::ops::cf::SwitchOp;

const CASES: &str = "SwitchOpCases";

pub(crate) fn cases() -> Directive {
    Directive::new(CASES, parse_cases, print_cases).only_if(|ir, arguments| {
        let [_, _, _, _, values, Printed::Successors(destinations), ..] = arguments else { return true };
        values.attribute().and_then(|it| ir.as_dense(it)).map_or(0, |it| it.count) == destinations.len() as u64
    })
}

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<SwitchOp>()
        .with(Directives(vec![cases()]))
        .with(UnreadableSyntax(passes_numbered_result))
        .verify(verify)
        .with(TakenSuccessor(|ir, op, constants| taken(ir, SwitchOp::new_unchecked(op), constants[0])))
        .patterns::<SwitchOp>(&[
            ("cf.known-case", known_case),
            ("cf.case-is-default", drop_default_cases),
            ("cf.skip-forwarding", skip_forwarding_blocks),
            ("cf.decided-case", decided_case),
        ]);
}

/// MLIR's parser refuses a name such as `%0#1` among the operands of the default destination.
fn passes_numbered_result(ir: &Ir, switch: Op) -> bool {
    let passed = ir.successor_operands(switch, 0).into_iter().flatten();
    passed.filter_map(|operand| ir.defining_op(ir.used_value(operand))).any(|op| ir.results(op).len() > 1)
}

/// `default: ^a(%x : i32), 1: ^b, ...`.
fn parse_cases(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [
        Parsed::Types(flag_type),
        Parsed::Successors(default),
        Parsed::Operands(default_operands),
        Parsed::Types(default_types),
        Parsed::Attribute(case_values),
        Parsed::Successors(destinations),
        Parsed::OperandGroups(operands),
        Parsed::TypeGroups(types),
    ] = arguments
    else {
        return Err(misused(CASES));
    };
    let element = *flag_type.first().ok_or_else(|| misused(CASES))?;
    let Some((width, _)) = element.as_integer() else {
        let message = format!("expected an integer flag, but got {}", parser.quoted(element));
        return Err(parser.error(parser.position(), message));
    };
    parser.expect_keyword("default")?;
    default.push(parse_destination(parser, default_operands, default_types)?);
    let mut data = Vec::new();
    while parser.eat(",") {
        parser.integer_of_width(width)?.write_le_bytes(&mut data);
        let (mut case_operands, mut case_types) = (Vec::new(), Vec::new());
        destinations.push(parse_destination(parser, &mut case_operands, &mut case_types)?);
        operands.push(case_operands);
        types.push(case_types);
    }
    if !destinations.is_empty() {
        let kind = TypeKind::Vector { shape: &[destinations.len() as i64], scalable: &[false], element };
        *case_values = parser.ir.dense_attr(parser.ir.intern_type(kind), Blob::new(data));
    }
    Ok(())
}

/// `: ^block(%operands : types)`.
fn parse_destination(parser: &mut Parser<'_>, operands: &mut Vec<Operand>, types: &mut Vec<Type>) -> Result<Block> {
    parser.expect(":")?;
    let block = parser.successor()?;
    if parser.eat("(") {
        let position = parser.position();
        parser.operands(operands)?;
        parser.expect(":")?;
        parser.types(types)?;
        parser.expect(")")?;
        if operands.len() != types.len() {
            let counts = format!("got {} operands and {} types", operands.len(), types.len());
            return Err(parser.error(position, format_args!("number of operands and types do not match: {counts}")));
        }
    }
    Ok(block)
}

fn print_cases(printer: &mut Printer<'_>, _op: Op, arguments: &[Printed]) -> Result<()> {
    let [
        _,
        Printed::Successors(default),
        Printed::Operands(default_operands),
        _,
        Printed::Attribute(case_values),
        Printed::Successors(destinations),
        Printed::OperandGroups(operands),
        _,
    ] = arguments
    else {
        return Err(misused(CASES));
    };
    printer.text("  default: ");
    printer.successor_with_operands(*default.first().ok_or_else(|| misused(CASES))?, default_operands.iter().copied());
    let Some(values) = case_values.and_then(|values| printer.ir.as_dense(values)) else { return Ok(()) };
    let cases = (0..values.count as usize).map_while(|case| values.integer(case));
    for (value, (destination, operands)) in cases.zip(destinations.iter().zip(operands)) {
        printer.text(",");
        printer.newline();
        printer.text("  ");
        // MLIR prints the value as unsigned, but reads only what fits in an i64.
        match value.to_u64().and_then(|unsigned| unsigned.try_into().ok()) {
            Some(unsigned) => printer.integer(unsigned),
            None => printer.text(value.to_bigint().to_string()),
        }
        printer.text(": ");
        printer.successor_with_operands(*destination, operands.iter().copied());
    }
    printer.newline();
    Ok(())
}

fn verify(ir: &Ir, switch: SwitchOp) -> Result<()> {
    let op = *switch;
    let values = switch.case_values(ir).and_then(|attr| ir.type_of_attr(attr));
    if let Some(values) = values {
        let (flag, case) = (ir.type_of(switch.flag(ir)), ir.element_or_self(values));
        require!(
            ir,
            op,
            flag == case,
            "'flag' type ({}) should match case value type ({})",
            ir.quoted(flag),
            ir.quoted(case)
        );
    }
    let (count, cases) = (values.and_then(|ty| ir.element_count(ty)).unwrap_or(0), ir.successors(op).len() as u64 - 1);
    require!(
        ir,
        op,
        count == cases,
        "number of case values ({count}) should match number of case destinations ({cases})"
    );
    Ok(())
}

/// `None` if the values are in a form whose elements cannot be read.
fn case_values(ir: &Ir, op: SwitchOp) -> Option<Vec<ApInt>> {
    let Some(values) = op.case_values(ir) else { return Some(Vec::new()) };
    let values = ir.as_dense(values)?;
    (0..ir.successors(*op).len() - 1).map(|case| values.integer(case)).collect()
}

fn successor_for(ir: &Ir, op: SwitchOp, flag: &ApInt) -> Option<usize> {
    Some(case_values(ir, op)?.iter().position(|value| value == flag).map_or(0, |case| case + 1))
}

fn taken(ir: &Ir, op: SwitchOp, flag: Option<Attr>) -> Option<usize> {
    if ir.successors(*op).len() == 1 { Some(0) } else { successor_for(ir, op, &ir.as_integer(flag?)?) }
}

fn known_case(rw: &mut Rewriter<'_>, op: SwitchOp) -> Result<bool> {
    take(rw, *op, taken(rw, op, rw.constant_value(op.flag(rw))))
}

fn drop_default_cases(rw: &mut Rewriter<'_>, op: SwitchOp) -> Result<bool> {
    // Of two cases with one value the first counts, so dropping it must not expose the second.
    let Some(values) = case_values(rw, op) else { return Ok(false) };
    let are_distinct = values.iter().collect::<HashSet<_>>().len() == values.len();
    retain_cases(rw, op, |_, case, default| case != default || !are_distinct)
}

/// A switch that only an earlier one on the same value leads to knows its value, or what it is not.
fn decided_case(rw: &mut Rewriter<'_>, op: SwitchOp) -> Result<bool> {
    let Some((earlier, edge)) = deciding_branch(rw, op, SwitchOp::flag) else { return Ok(false) };
    if edge == 0 {
        let Some(values) = case_values(rw, earlier) else { return Ok(false) };
        let excluded: HashSet<ApInt> = values.into_iter().collect();
        return retain_cases(rw, op, |value, _, _| !excluded.contains(value));
    }
    let flag = earlier.case_values(rw).and_then(|values| rw.as_dense(values)?.integer(edge - 1));
    take(rw, *op, flag.and_then(|flag| successor_for(rw, op, &flag)))
}

/// Drops the cases that `keep`, given the value, the case and the default, refuses; and says whether there were any.
fn retain_cases(rw: &mut Rewriter<'_>, switch: SwitchOp, keep: impl Fn(&ApInt, &Edge, &Edge) -> bool) -> Result<bool> {
    let op = *switch;
    let edges = Edge::all(rw, op);
    let Some(((default, all), values)) = edges.split_first().zip(case_values(rw, switch)) else { return Ok(false) };
    let (values, cases): (Vec<&ApInt>, Vec<&Edge>) =
        values.iter().zip(all).filter(|(value, case)| keep(value, case, default)).unzip();
    if cases.len() == all.len() {
        return Ok(false);
    }
    if cases.is_empty() {
        return default.replace(rw, op);
    }
    let (flag, mut bytes) = (switch.flag(rw), Vec::new());
    values.iter().for_each(|value| value.write_le_bytes(&mut bytes));
    let ty = rw.intern_type(TypeKind::Vector {
        shape: &[cases.len() as i64],
        scalable: &[false],
        element: rw.type_of(flag),
    });
    let sizes: Vec<i32> = cases.iter().map(|case| case.values.len() as i32).collect();
    let properties = [
        (SwitchOp::CASE_VALUES, rw.dense_attr(ty, Blob::new(bytes))),
        (SwitchOp::CASE_OPERAND_SEGMENTS, Some(rw.i32_array_attr(&sizes))),
        (
            SwitchOp::OPERAND_SEGMENT_SIZES,
            Some(rw.i32_array_attr(&[1, default.values.len() as i32, sizes.iter().sum()])),
        ),
    ];
    properties.into_iter().try_for_each(|(name, value)| rw.set_property(op, name, value))?;
    let kept = || std::iter::once(default).chain(cases.iter().copied());
    let operands: Vec<Value> =
        std::iter::once(flag).chain(kept().flat_map(|edge| edge.values.iter().copied())).collect();
    rw.set_operands(op, &operands);
    rw.set_successors(op, &kept().map(|edge| edge.target).collect::<Vec<_>>());
    Ok(true)
}
