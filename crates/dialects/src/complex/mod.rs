//! The native behaviour of the `complex` dialect.

mod rewrite;

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::printer::Names;
use mlirite_core::text::syntax::ValueNames;
use mlirite_core::verify::{VerifySignature, require};

pub(super) fn attach(dialect: &DialectDefinition) {
    let name = |ir: &Ir, op, names: &mut Names| ir.results(op).for_each(|result| names.set(result, "cst"));
    dialect.attach_to_op("complex.constant", ValueNames(Box::new(name)));
    dialect.attach_to_op("complex.constant", VerifySignature(Box::new(verify_constant)));
    dialect.attach_to_op("complex.bitcast", VerifySignature(Box::new(verify_bitcast)));
    rewrite::attach(dialect);
}

fn part_type(ir: &Ir, ty: Type) -> Option<Type> {
    if let TypeKind::Complex(part) = ir.ty(ty) { Some(part) } else { None }
}

/// The real and the imaginary part of a constant.
fn parts(ir: &Ir, constant: Attr) -> Option<[Attr; 2]> {
    if let AttrKind::Array(&[real, imaginary]) = ir.attr(constant) { Some([real, imaginary]) } else { None }
}

fn number_type(ir: &Ir, attr: Attr) -> Option<Type> {
    if let AttrKind::Float { ty, .. } | AttrKind::Integer { ty, .. } = ir.attr(attr) { Some(ty) } else { None }
}

fn verify_constant(ir: &Ir, op: Op) -> Result<()> {
    let Some(parts) = ir.property(op, "value").and_then(|value| parts(ir, value)) else {
        return Err(ir.op_error(op, "requires 'value' to be a complex constant, represented as array of two values"));
    };
    let [Some(real), Some(imaginary)] = parts.map(|part| number_type(ir, part)) else {
        return Err(ir.op_error(op, "requires attribute's elements to be float or integer attributes"));
    };
    let wanted = part_type(ir, ir.type_of(ir.result(op, 0))).unwrap_or(real);
    require!(
        ir,
        op,
        [real, imaginary] == [wanted; 2],
        "requires attribute's element types ({}, {}) to match the element type of the op's return type ({})",
        ir.quoted(real),
        ir.quoted(imaginary),
        ir.quoted(wanted)
    );
    Ok(())
}

fn verify_bitcast(ir: &Ir, op: Op) -> Result<()> {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.type_of(ir.result(op, 0)));
    if from == to {
        return Ok(());
    }
    let width = |ty: Type| match part_type(ir, ty) {
        Some(part) => part.bit_width().map(|width| 2 * width),
        None => ty.bit_width().filter(|_| ty != Type::INDEX),
    };
    require!(ir, op, width(from).is_some(), "operand must be int/float/complex");
    require!(ir, op, width(to).is_some(), "result must be int/float/complex");
    let has_one_complex = part_type(ir, from).is_some() != part_type(ir, to).is_some();
    require!(ir, op, has_one_complex, "requires that either input or output has a complex type");
    require!(ir, op, width(from) == width(to), "casting bitwidths do not match");
    Ok(())
}
