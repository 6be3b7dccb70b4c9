//! `constant`, whose syntax `sdy.constant` shares, and the iotas.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer};

use super::checker::{Checker, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{ConstantOp, DynamicIotaOp, IotaOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ConstantOp>()
        .syntax(parse_constant, print_constant)
        .result_names(name_constant)
        .verify_signature(ranked(verify_constant));
    dialect.hooks::<IotaOp>().verify_signature(ranked(verify_iota));
    dialect.hooks::<DynamicIotaOp>().verify_signature(ranked(verify_dynamic_iota));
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

fn verify_constant(it: Checker<'_>, op: ConstantOp) -> Result<()> {
    let ty = op.value_attr(it.ir).and_then(|value| it.ir.type_of_attr(value));
    ty.map_or(Ok(()), |ty| it.check_result_types(&[ty]))
}

fn verify_iota(it: Checker<'_>, _: IotaOp) -> Result<()> {
    it.dim(IotaOp::IOTA_DIMENSION, it.result().rank()).map(drop)
}

fn verify_dynamic_iota(it: Checker<'_>, op: DynamicIotaOp) -> Result<()> {
    it.dim(DynamicIotaOp::IOTA_DIMENSION, it.result().rank())?;
    it.check_extents(it.tensor_of(op.output_shape(it.ir)))
}
