//! The native behaviour of the `index` dialect.

mod rewrite;

use mlirite_core::ir::{Attr, Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::printer::Names;
use mlirite_core::text::syntax::ValueNames;
use mlirite_core::verify::{VerifySignature, require};

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in ["index.casts", "index.castu"] {
        dialect.attach_to_op(name, VerifySignature(Box::new(verify_cast)));
    }
    for name in ["index.constant", "index.bool.constant"] {
        dialect.attach_to_op(name, ValueNames(Box::new(name_constant)));
    }
    rewrite::attach(dialect);
}

fn verify_cast(ir: &Ir, op: Op) -> Result<()> {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.type_of(ir.result(op, 0)));
    let (shown_from, shown_to) = (ir.quoted(from), ir.quoted(to));
    let is_valid = (from == Type::INDEX) != (to == Type::INDEX);
    require!(ir, op, is_valid, "operand type {shown_from} and result type {shown_to} are cast incompatible");
    Ok(())
}

/// `%idx4`, `%true` or `%false`.
fn name_constant(ir: &Ir, op: Op, names: &mut Names) {
    let Some((result, value)) = ir.results(op).next().zip(ir.property(op, "value")) else { return };
    match (value, ir.as_i64(value)) {
        (Attr::TRUE, _) => names.set(result, "true"),
        (Attr::FALSE, _) => names.set(result, "false"),
        (_, Some(number)) => names.set(result, format!("idx{number}")),
        (_, None) => {}
    }
}
