//! Irregular syntax of the `arith` dialect, and the names of its results.

use mlirite_core::ir::{AttrKind, Ir, Op, Result, Signedness, Traits, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer};
use mlirite_core::text::shared_syntax::tables::name_results;
use mlirite_core::text::syntax::{CustomSyntax, Repeatable, ValueNames};
use mlirite_numeric::ApInt;
use smallvec::SmallVec;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("arith.select", CustomSyntax { parse: Box::new(parse_select), print: Box::new(print_select) });
    dialect.attach_to_op("arith.select", Repeatable);
    dialect.attach_to_op("arith.constant", ValueNames(Box::new(name_constant)));
    dialect.attach_to_op("arith.muli", ValueNames(Box::new(name_scaled_size)));
    name_results(dialect, &[("addui_extended", "sum overflow")]);
    name_results(dialect, &[("mulsi_extended", "low high"), ("mului_extended", "low high")]);
}

/// `%condition, %a, %b : type`, with the condition's type before that if it is not `i1`.
fn parse_select(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (position, mut operands) = (parser.position(), SmallVec::<[_; 3]>::new());
    parser.operands(&mut operands)?;
    if operands.len() != 3 {
        return Err(parser.error(position, "expected 3 operands"));
    }
    parser.optional_attr_dict(state)?;
    let first = parser.colon_type()?;
    let (condition, result) = if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) };
    state.result_types.push(result);
    parser.resolve_all(&operands, &[condition, result, result], state.position, &mut state.operands)
}

fn print_select(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.operands(ir.operands(op));
    printer.attr_dict(op, &[]);
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1).filter(|condition| *condition != Type::I1).chain(ir.result_types(op)));
    Ok(())
}

/// `%true`, `%c4` for an index, `%c4_i32`, and `%cst` for all else.
fn name_constant(ir: &Ir, op: Op, names: &mut Names) {
    let Some((result, value)) = ir.results(op).next().zip(ir.property_at(op, 0)) else { return };
    let (AttrKind::Integer { ty, .. }, Some(value)) = (ir.attr(value), ir.as_integer(value)) else {
        return names.set(result, "cst");
    };
    if ty.integer_width() == Some(1) {
        return names.set(result, if value.is_zero() { "false" } else { "true" });
    }
    let mut name = constant_name(&value);
    if let Some((width, signedness)) = ty.as_integer() {
        name.extend_from_slice(match signedness {
            Signedness::Signless => b"_i",
            Signedness::Signed => b"_si",
            Signedness::Unsigned => b"_ui",
        });
        name.extend_from_slice(itoa::Buffer::new().format(width).as_bytes());
    }
    names.set(result, name);
}

fn constant_name(value: &ApInt) -> SmallVec<[u8; 32]> {
    let mut name = SmallVec::from_slice(b"c");
    match value.to_i64() {
        Some(small) => name.extend_from_slice(itoa::Buffer::new().format(small).as_bytes()),
        None => name.extend_from_slice(value.to_bigint().to_string().as_bytes()),
    }
    name
}

/// `%c4_vscale` for the product of a constant and `vector.vscale`.
fn name_scaled_size(ir: &Ir, op: Op, names: &mut Names) {
    let Some(result) = ir.results(op).next().filter(|result| ir.type_of(*result) == Type::INDEX) else { return };
    let is_vscale = |value: Value| ir.defining_op(value).is_some_and(|op| ir.op_name_text(op) == "vector.vscale");
    let constant = |value: Value| {
        let op = ir.defining_op(value).filter(|op| ir.has_trait(*op, Traits::CONSTANT_LIKE))?;
        ir.as_integer(ir.property(op, "value")?)
    };
    if ir.operands(op).any(is_vscale)
        && let Some(factor) = ir.operands(op).find_map(constant)
    {
        names.set(result, [&constant_name(&factor)[..], b"_vscale"].concat());
    }
}
