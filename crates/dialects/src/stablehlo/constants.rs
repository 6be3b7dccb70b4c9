//! `constant`, whose syntax `sdy.constant` shares, and the iotas.

use mlirite_core::ir::{Ir, Op, Result, Signedness, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer};

use super::checker::Checker;
use super::elements::{Elements, quantized};
use super::typing::Typing;
use crate::hooks::Hooks;
use crate::ops::stablehlo::{ConstantOp, DynamicIotaOp, IotaOp};
use crate::quant::Quantized;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ConstantOp>().syntax(parse_constant, print_constant).result_names(name_constant);
    constant_typing().attach(dialect, &[ConstantOp::NAME]);
    Typing::over(Elements::NUMBER).checks(verify_iota).attach(dialect, &[IotaOp::NAME]);
    let dynamic = Typing::over(Elements::all()).results(Elements::USUAL).reads_constants();
    dynamic.checks(verify_dynamic_iota).attach(dialect, &[DynamicIotaOp::NAME]);
}

/// `{attributes} value`; or generic syntax without the quotes, if the result has another type than the value.
pub fn parse_constant(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if parser.eat("(") {
        parser.expect(")")?;
        if parser.eat("<") {
            parser.optional_attr_dict(state).and_then(|()| parser.expect(">"))?;
        }
        parser.optional_attr_dict(state)?;
        [":", "(", ")", "->"].into_iter().try_for_each(|mark| parser.expect(mark))?;
        return parser.ty().map(|ty| state.result_types.push(ty));
    }
    parser.optional_attr_dict(state)?;
    let (position, value) = (parser.position(), parser.attribute()?);
    let ty = parser.ir.type_of_attr(value).filter(|ty| parser.ir.ty(*ty).shape().is_some());
    state.result_types.push(ty.ok_or_else(|| parser.error(position, "invalid kind of attribute specified"))?);
    parser.set_property(state, ConstantOp::VALUE, value);
    Ok(())
}

pub fn print_constant(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let value = ir.property(op, ConstantOp::VALUE).filter(|value| ir.result_types(op).eq(ir.type_of_attr(*value)));
    let Some(value) = value else { return printer.generic_op(op) };
    printer.attr_dict(op, &[ConstantOp::VALUE]);
    printer.text(" ");
    printer.attribute(value);
    Ok(())
}

fn name_constant(ir: &Ir, op: Op, names: &mut Names) {
    for result in ir.results(op) {
        names.set(result, if ir.element_or_self(ir.type_of(result)).as_integer().is_some() { "c" } else { "cst" });
    }
}

pub fn constant_typing() -> Typing {
    Typing::over(Elements::SPECIFIED).infers_shapes(infer_constant).checks(verify_constant)
}

fn value_type(it: Checker<'_>) -> Result<Type> {
    let ty = it.attr(ConstantOp::VALUE).and_then(|value| it.ir.type_of_attr(value));
    ty.filter(|ty| it.tensor(*ty).is_ranked()).ok_or_else(|| it.error("expects its value to be a tensor"))
}

fn infer_constant(it: Checker<'_>) -> Result<Vec<Type>> {
    value_type(it).map(|ty| vec![ty])
}

/// The value of a quantized constant holds the integers that are stored.
fn verify_constant(it: Checker<'_>) -> Result<()> {
    let (value, result) = (it.tensor(value_type(it)?), it.result());
    it.check_static("a result", result)?;
    let is_stored = |Quantized { storage, .. }| {
        let unsigned = storage.ty.integer_width().map(|width| Type::integer(width, Signedness::Unsigned));
        value.element == storage.ty || (!storage.is_signed && Some(value.element) == unsigned)
    };
    if quantized(it.ir, result.element).is_some_and(is_stored) {
        return Ok(());
    }
    it.check_element("a result", result, value.element)
}

fn verify_iota(it: Checker<'_>) -> Result<()> {
    it.check_static("a result", it.result())?;
    it.dim(IotaOp::IOTA_DIMENSION, it.result().rank()).map(drop)
}

fn verify_dynamic_iota(it: Checker<'_>) -> Result<()> {
    it.dim(DynamicIotaOp::IOTA_DIMENSION, it.result_shape_from(0)?.len()).map(drop)
}
