//! The irregular syntax of the `smt` dialect, and the checks of the widths that it leaves out.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Signedness, Type};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::derived::parameters;
use crate::hooks::Hooks;
use crate::ods_syntax;
use crate::ops::smt::*;
use crate::parametrics::{ensure, make_type, type_named};

const BITS: &str = "smt.bv";

pub(super) fn attach(dialect: &DialectDefinition) {
    type_named(dialect, BITS).attachments.attach(VerifyParameters(Box::new(|ir, parameters| {
        ensure(parameters[0].and_then(|it| ir.as_i64(it)) > Some(0), || {
            "bit-vector must have at least a width of one".into()
        })
    })));
    dialect
        .hooks::<ConcatOp>()
        .derives(&[("result", "lhs rhs", |ir, it| bits(ir, width(ir, it[0])?.checked_add(width(ir, it[1])?)?))]);
    dialect.hooks::<RepeatOp>().syntax(parse_repeat, print_repeat).verify_signature(|ir, op: RepeatOp| {
        require!(ir, op, repeat_count(ir, op).is_some(), "result bit-vector width must be a multiple of the input's");
        Ok(())
    });
    dialect.hooks::<ExtractOp>().verify_signature(|ir, op: ExtractOp| {
        let [input, result] = [op.input(ir), op.result(ir)].map(|it| width(ir, ir.type_of(it)).unwrap_or(0));
        let fits = (op.low_bit(ir) as u32).wrapping_add(result as u32) <= input as u32;
        require!(ir, op, fits, "range to be extracted is too big for an input of {input} bits");
        Ok(())
    });
    for name in [EqOp::NAME, DistinctOp::NAME] {
        dialect.hooks_of(name).verify_signature(|ir, op: Op| {
            require!(ir, op, ir.operands(op).len() > 1, "'inputs' must have at least size 2");
            Ok(())
        });
    }
    name_result(dialect, BoolConstantOp::NAME, "value", |ir, value| Some(ir.attr_text(value)));
    name_result(dialect, DeclareFunOp::NAME, "namePrefix", |ir, name| Some(ir.lossy(ir.as_string(name)?).into()));
    name_result(dialect, IntConstantOp::NAME, "value", |ir, value| {
        Some(format!("c{}", ir.as_integer(value)?.to_bigint()))
    });
    name_result(dialect, BVConstantOp::NAME, "value", |ir, value| {
        let AttrKind::Opaque { body, ty, .. } = ir.attr(value) else { return None };
        Some(format!("c{}_bv{}", ir.lossy(body).strip_prefix("bv<")?.strip_suffix('>')?.trim(), width(ir, ty)?))
    });
    dialect.attach_directives(|| {
        [
            Directive::new("CommonType", parse_common_type, print_common_type),
            Directive::new("Unbounded", parse_unbounded, print_unbounded),
        ]
    });
    ods_syntax::attach_result_names(dialect);
}

fn name_result(dialect: &DialectDefinition, op: &str, property: &'static str, name: fn(&Ir, Attr) -> Option<String>) {
    dialect.hooks_of(op).result_names(move |ir, op: Op, names| {
        if let Some((result, name)) = ir.results(op).get(0).zip(ir.property(op, property).and_then(|it| name(ir, it))) {
            names.set(result, name);
        }
    });
}

fn width(ir: &Ir, ty: Type) -> Option<i64> {
    ir.as_i64(parameters(ir, ty, BITS)?[0]?)
}

fn bits(ir: &Ir, width: i64) -> Option<Type> {
    make_type(ir, BITS, &[Some(ir.i64_attr(Type::I64, width))]).ok()
}

fn parse_common_type(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Operands(operands), Parsed::Types(types)] = arguments else { return Err(misused("CommonType")) };
    parser.ty().map(|ty| types.resize(operands.len(), ty))
}

fn print_common_type(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.ty(ir.operand_types(op).next().unwrap_or(Type::NONE));
    Ok(())
}

fn parse_unbounded(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let value = parser.unbounded_integer()?;
    arguments.fill(parser.ir.integer_attr(Type::integer(value.width(), Signedness::Unsigned), &value).into());
    Ok(())
}

/// It counts as signed whatever its type.
fn print_unbounded(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let value = arguments.first().and_then(|it| printer.ir.as_integer(it.attribute()?));
    printer.text(value.ok_or_else(|| misused("Unbounded"))?.to_bigint().to_string());
    Ok(())
}

/// `3 times %input {attributes} : type`.
fn parse_repeat(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (position, count) = (parser.position(), parser.integer()?);
    let input = parser.expect_keyword("times").and_then(|()| parser.operand())?;
    let ty = parser.optional_attr_dict(state).and_then(|()| parser.colon_type())?;
    state.operands.push(parser.resolve(input, ty)?);
    let result = width(parser.ir, ty).and_then(|width| bits(parser.ir, width.checked_mul(count)?));
    let failure =
        || parser.error(position, "expected a positive count of a bit-vector, and a width that fits in 63 bits");
    result.ok_or_else(failure).map(|ty| state.result_types.push(ty))
}

fn repeat_count(ir: &Ir, op: RepeatOp) -> Option<i64> {
    let (input, result) = (width(ir, ir.type_of(op.input(ir)))?, width(ir, ir.type_of(op.result(ir)))?);
    result.checked_div(input).filter(|count| count * input == result)
}

fn print_repeat(printer: &mut Printer<'_>, op: RepeatOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(format!(" {} times ", repeat_count(ir, op).unwrap_or(0)));
    printer.operand(op.input(ir));
    printer.attr_dict(*op, &[]);
    printer.text(" : ");
    printer.ty(ir.type_of(op.input(ir)));
    Ok(())
}
