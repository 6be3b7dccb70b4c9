//! The checks of `emitc`.

use mlirite_core::ir::{Attr, AttrKind, HashSet, Ir, Op, Result, SymbolTables, Type};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_core::text::shared_syntax::bodies::regions_of;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::verify::require;

use super::syntax::initializer_type;
use crate::call_checks::{check_call, check_return};
use crate::derived::{content, parameters};
use crate::hooks::Hooks;
use crate::ops::emitc::*;
use crate::parametrics::{ensure, type_named};

const LVALUE: &str = "emitc.lvalue";

pub(super) fn attach(dialect: &DialectDefinition) {
    type_named(dialect, "emitc.array").attachments.attach(VerifyParameters(Box::new(|ir, parameters| {
        let shape = numbers(ir, parameters[0]);
        ensure(!shape.is_empty() && shape.iter().all(|size| *size >= 0), || "an array needs static sizes".into())
    })));
    dialect.hooks::<AssignOp>().verify_signature(|ir, op: AssignOp| {
        let fits = content(ir, ir.type_of(op.var(ir)), LVALUE) == Some(ir.type_of(op.value(ir)));
        require!(ir, op, fits, "requires value's type to match variable's type");
        Ok(())
    });
    dialect.hooks::<ConstantOp>().verify_signature(verify_initial_value);
    dialect.hooks::<VariableOp>().verify_signature(verify_initial_value);
    dialect.hooks::<GlobalOp>().verify_signature(verify_initializer);
    dialect.hooks::<FieldOp>().verify_signature(verify_initializer);
    dialect.hooks::<GetGlobalOp>().verify_symbol_uses(verify_get_global);
    dialect.hooks::<CallOp>().verify_symbol_uses(check_call);
    dialect.hooks::<ReturnOp>().verify(check_return);
    dialect.hooks::<SubscriptOp>().verify_signature(verify_subscript);
    dialect.hooks::<SwitchOp>().verify(verify_switch);
    dialect.hooks::<ForOp>().verify(|ir, op: ForOp| {
        let fits = matches!(regions_of(ir, *op)?, ([_], &[it]) if ir.type_of(it) == ir.type_of(op.lower_bound(ir)));
        require!(ir, op, fits, "expected one induction variable, of the same type as bounds and step");
        Ok(())
    });
    dialect.hooks::<YieldOp>().verify(|ir, op: Op| {
        let parent = ir.parent_op(op).filter(|it| ir.op_name_text(*it) != DoOp::NAME);
        let fits = parent.is_none_or(|it| ir.results(it).len() == ir.operands(op).len());
        require!(ir, op, fits, "must yield a value just if its parent returns one");
        Ok(())
    });
}

fn is_opaque(ir: &Ir, attr: Attr) -> bool {
    matches!(ir.attr(attr), AttrKind::Dialect { .. } | AttrKind::Opaque { .. })
}

fn verify_initial_value(ir: &Ir, op: Op) -> Result<()> {
    let Some(value) = ir.property(op, "value").filter(|it| !is_opaque(ir, *it)) else { return Ok(()) };
    let ty = ir.type_of(ir.result(op, 0));
    let (ty, given) = (content(ir, ty, LVALUE).unwrap_or(ty), ir.type_of_attr(value));
    let is_size =
        ["emitc.size_t", "emitc.ssize_t", "emitc.ptrdiff_t"].iter().any(|it| parameters(ir, ty, it).is_some());
    let fits = given == Some(ty) || is_size && given == Some(Type::INDEX);
    require!(ir, op, fits, "requires an #emitc.opaque attribute, or one of the result's type {}", ir.quoted(ty));
    Ok(())
}

fn verify_initializer(ir: &Ir, op: Op) -> Result<()> {
    let wanted = ir.property(op, "type").and_then(|it| ir.as_type(it)).map(|ty| initializer_type(ir, ty));
    let value = ir.property(op, "initial_value").filter(|it| !is_opaque(ir, *it));
    // MLIR leaves those of a field alone.
    let fits = ir.op_name_text(op) == FieldOp::NAME || value.is_none_or(|it| ir.type_of_attr(it) == wanted);
    require!(ir, op, fits, "initial value expected to be of type {}", ir.quoted_list(wanted.into_iter()));
    Ok(())
}

fn verify_get_global(ir: &Ir, op: GetGlobalOp, tables: &mut SymbolTables) -> Result<()> {
    let global = tables.lookup_from(ir, *op, op.name(ir)).filter(|it| ir.op_name_text(*it) == GlobalOp::NAME);
    require!(ir, op, global.is_some(), "'{}' does not reference a valid emitc.global", ir.attr_text(op.name(ir)));
    let (wanted, ty) = (global.and_then(|it| ir.as_type(ir.property(it, "type")?)), ir.type_of(op.result(ir)));
    require!(
        ir,
        op,
        wanted == content(ir, ty, LVALUE).or(Some(ty)),
        "has a result that does not fit the global's type"
    );
    Ok(())
}

fn verify_subscript(ir: &Ir, op: SubscriptOp) -> Result<()> {
    let ty = ir.type_of(op.value(ir));
    let (rank, element) = match (parameters(ir, ty, "emitc.array"), content(ir, ty, "emitc.ptr")) {
        (Some(&[shape, element]), _) => (numbers(ir, shape).len(), element.and_then(|it| ir.as_type(it))),
        (_, Some(pointee)) => (1, Some(pointee)),
        _ => return Ok(()),
    };
    require!(ir, op, op.indices(ir).len() == rank, "requires {rank} indices, but has {}", op.indices(ir).len());
    let fits = content(ir, ir.type_of(op.result(ir)), LVALUE) == element;
    require!(ir, op, fits, "requires the element type and the result type to match");
    Ok(())
}

fn verify_switch(ir: &Ir, op: SwitchOp) -> Result<()> {
    let (cases, count, mut seen) = (op.cases(ir), op.case_regions(ir).len(), HashSet::new());
    require!(ir, op, cases.len() == count, "has {count} case regions but {} case values", cases.len());
    require!(ir, op, cases.into_iter().all(|case| seen.insert(case)), "has a duplicate case value");
    Ok(())
}
