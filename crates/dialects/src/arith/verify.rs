//! Verifiers of the `arith` dialect.

use mlirite_core::ir::{AttrKind, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{VerifySignature, have_compatible_shapes, require};

/// Whether a cast takes one element type to another. Each is of the kind that the op's definition asks for.
type CastRule = fn(Type, Type) -> bool;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("arith.constant", VerifySignature(Box::new(constant)));
    dialect.attach_to_op("arith.select", VerifySignature(Box::new(select)));
    let casts: [(&[&str], CastRule); 5] = [
        (&["extsi", "extui", "extf", "scaling_extf"], |from, to| from.bit_width() < to.bit_width()),
        (&["trunci", "truncf", "scaling_truncf"], |from, to| from.bit_width() > to.bit_width()),
        (&["bitcast"], |from, to| from.bit_width() == to.bit_width()),
        (&["index_cast", "index_castui"], |from, to| (from == Type::INDEX) != (to == Type::INDEX)),
        (&["sitofp", "uitofp", "fptosi", "fptoui"], |_, _| true),
    ];
    for (names, rule) in casts {
        for name in names {
            dialect.attach_to_op(&format!("arith.{name}"), VerifySignature(Box::new(move |ir, op| cast(ir, op, rule))));
        }
    }
}

fn constant(ir: &Ir, op: Op) -> Result<()> {
    let (ty, Some(value)) = (ir.type_of(ir.result(op, 0)), ir.property(op, "value")) else { return Ok(()) };
    require!(ir, op, ty.as_integer().is_none() || ty.is_signless_integer(), "integer return type must be signless");
    let is_splat = match ir.attr(value) {
        AttrKind::Integer { .. } | AttrKind::Float { .. } | AttrKind::Encoded(_) => return Ok(()),
        AttrKind::Dense { .. } => ir.as_dense(value).is_some_and(|elements| elements.is_splat()),
        AttrKind::DenseStrings { values, .. } => values.len() == 1,
        AttrKind::DenseResource { .. } | AttrKind::Sparse { .. } => false,
        _ => return Err(ir.op_error(op, "value must be an integer, float, or elements attribute")),
    };
    let is_scalable = matches!(ir.ty(ty), TypeKind::Vector { scalable, .. } if scalable.contains(&true));
    // The misspelling is MLIR's, and tests of diagnostics match it.
    let message = "intializing scalable vectors with elements attribute is not supported unless it's a vector splat";
    require!(ir, op, is_splat || !is_scalable, "{message}");
    Ok(())
}

fn select(ir: &Ir, op: Op) -> Result<()> {
    let (condition, result) = (ir.type_of(ir.operand(op, 0)), ir.type_of(ir.result(op, 0)));
    if condition == Type::I1 {
        return Ok(());
    }
    let fits = ir.ty(result).element().is_some() && ir.ty(condition).shape() == ir.ty(result).shape();
    require!(ir, op, fits, "failed to verify that condition is signless i1 or has matching shape");
    let wanted = ir.with_element(result, Type::I1);
    require!(
        ir,
        op,
        condition == wanted,
        "expected condition type to have the same shape as the result type, expected {}, but got {}",
        ir.quoted(wanted),
        ir.quoted(condition)
    );
    Ok(())
}

fn cast(ir: &Ir, op: Op, rule: CastRule) -> Result<()> {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.type_of(ir.result(op, 0)));
    let tensor_parts = |ty| match ir.ty(ty) {
        TypeKind::Tensor { shape, encoding, .. } => (shape, encoding),
        _ => (&[][..], None),
    };
    let ((from_shape, from_encoding), (to_shape, to_encoding)) = (tensor_parts(from), tensor_parts(to));
    require!(ir, op, from_shape == to_shape, "failed to verify that input and output have the same tensor dimensions");
    // Shapes that differ are for the op's traits to report.
    let fits = from_encoding == to_encoding && rule(ir.element_or_self(from), ir.element_or_self(to));
    require!(
        ir,
        op,
        fits || !have_compatible_shapes(ir, [from, to]),
        "operand type{} {} and result type {} are cast incompatible",
        if ir.operand_uses(op).len() > 1 { "s" } else { "" },
        ir.quoted_list(ir.operand_types(op)),
        ir.quoted(to)
    );
    Ok(())
}
