//! Constants and patterns of the `func` dialect.

use mlirite_core::ir::{Attr, AttrKind, InsertPoint, Location, Op, Result, Type, Value};
use mlirite_core::rewrite::{ConstantMaterializer, Rewriter};
use mlirite_core::schema::DialectDefinition;
use smallvec::SmallVec;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(materialize));
    dialect.attach_patterns("func.call_indirect", &[("func.call-known-callee", call_known_callee)]);
}

fn materialize(
    rw: &mut Rewriter<'_>,
    point: InsertPoint,
    value: Attr,
    ty: Type,
    at: Location,
) -> Result<Option<Value>> {
    if !matches!(rw.attr(value), AttrKind::SymbolRef { nested: [], .. }) || rw.as_function(ty).is_none() {
        return Ok(None);
    }
    let constant = rw.build((point, at), "func.constant", &[], &[ty], &[("value", Some(value))])?;
    Ok(Some(rw.result(constant, 0)))
}

fn call_known_callee(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some(constant) = rw.defined_by(rw.operand(op, 0), "func.constant") else { return Ok(false) };
    let arguments: SmallVec<[Value; 4]> = rw.operands(op).skip(1).collect();
    let types: SmallVec<[Type; 4]> = rw.result_types(op).collect();
    let properties = [
        ("callee", rw.property(constant, "value")),
        ("arg_attrs", rw.property(op, "arg_attrs")),
        ("res_attrs", rw.property(op, "res_attrs")),
    ];
    let call = rw.build(rw.place_before(op), "func.call", &arguments, &types, &properties)?;
    rw.replace_with_op(op, call)
}
