//! The verifiers of `pdl`.

use mlirite_core::ir::{Attr, HashSet, Ir, Op, Result, Value};
use mlirite_core::rewrite::{EffectInstance, EffectInstances, Effects, MemoryEffects};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::range_element;
use crate::fields::Fields;
use crate::hooks::Hooks;
use crate::ops::pdl::{
    ApplyNativeConstraintOp, ApplyNativeRewriteOp, AttributeOp, OperandOp, OperandsOp, OperationOp, PatternOp, RangeOp,
    ReplaceOp, ResultOp, ResultsOp, RewriteOp, TypeOp, TypesOp,
};
use crate::parametrics::type_parameters;
use crate::shaped::checks::{body_terminator, result_type};
use crate::view::List;

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [RangeOp::NAME, ResultOp::NAME, ResultsOp::NAME] {
        dialect.hooks_of(name).with(MemoryEffects::native(binding_effects));
    }
    dialect.hooks::<ApplyNativeConstraintOp>().verify_signature(|ir, op: Op| {
        require!(ir, op, ir.operands(op).len() > 0, "expected at least one argument");
        let fits = ir.result_types(op).all(|ty| type_parameters(ir, ty, "pdl.operation").is_none());
        require!(ir, op, fits, "returning an operation from a constraint is not supported");
        Ok(())
    });
    dialect.hooks::<ApplyNativeRewriteOp>().verify_signature(|ir, op: Op| {
        require!(ir, op, ir.operands(op).len() + ir.results(op).len() > 0, "expected at least one argument or result");
        Ok(())
    });
    dialect.hooks::<AttributeOp>().verify(|ir, op: AttributeOp| {
        if op.value_attr(ir).is_some() {
            require!(ir, op, op.value_type(ir).is_none(), "expected only one of [`type`, `value`] to be set");
            return Ok(());
        }
        require!(
            ir,
            op,
            !is_in(ir, *op, RewriteOp::NAME),
            "expected constant value when specified within a `pdl.rewrite`"
        );
        verify_bound(ir, *op)
    });
    dialect.hooks::<OperationOp>().verify(|ir, op: OperationOp| {
        let fits = op.op_name_attr(ir).is_some() || !is_in(ir, *op, RewriteOp::NAME);
        require!(ir, op, fits, "must have an operation name when nested within a `pdl.rewrite`");
        verify_attribute_names(Fields::of(ir, op), OperationOp::ATTRIBUTE_VALUE_NAMES, "attributeValues")?;
        verify_bound(ir, *op)
    });
    for name in [OperandOp::NAME, OperandsOp::NAME, TypeOp::NAME, TypesOp::NAME] {
        dialect.hooks_of(name).verify(|ir, op: Op| {
            let is_constant = ir.slots(ir.op_props(op)).iter().any(Option::is_some);
            if is_constant { Ok(()) } else { verify_bound(ir, op) }
        });
    }
    dialect.hooks::<RangeOp>().verify_signature(verify_range);
    dialect.hooks::<ReplaceOp>().verify_signature(|ir, op: ReplaceOp| {
        let fits = op.repl_operation(ir).is_none() || op.repl_values_range(ir).is_empty();
        require!(
            ir,
            op,
            fits,
            "expected no replacement values to be provided when the replacement operation is present"
        );
        Ok(())
    });
    dialect.hooks::<ResultsOp>().verify_signature(|ir, op: ResultsOp| {
        let fits = op.index(ir).is_some() || range_element(ir, result_type(ir, *op)).is_some();
        require!(ir, op, fits, "expected `pdl.range<value>` result type when no index is specified");
        Ok(())
    });
    dialect.hooks::<RewriteOp>().verify_regions(verify_rewrite);
    dialect.hooks::<PatternOp>().verify_regions(verify_pattern);
}

fn verify_attribute_names(fields: Fields<'_>, names: &str, values: &str) -> Result<()> {
    let (names, values) = (fields.get::<List<Attr>>(names).unwrap_or_default().len(), fields.count(values));
    let rule = "expected the same number of attribute values and attribute names";
    require!(fields.ir, fields.op, names == values, "{rule}, got {names} names and {values} values");
    Ok(())
}

pub(crate) fn verify_range(ir: &Ir, op: Op) -> Result<()> {
    let Some(wanted) = range_element(ir, result_type(ir, op)) else { return Ok(()) };
    for given in ir.operand_types(op).map(|ty| range_element(ir, ty).unwrap_or(ty)) {
        let rule = "expected operand to have element type";
        require!(ir, op, given == wanted, "{rule} {}, but got {}", ir.quoted(wanted), ir.quoted(given));
    }
    Ok(())
}

fn is_in(ir: &Ir, op: Op, parent: &str) -> bool {
    ir.parent_op(op).is_some_and(|it| ir.is_a(it, parent))
}

fn users(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    ir.results(op).flat_map(|result| ir.users(result))
}

fn takes_results(ir: &Ir, op: Op) -> bool {
    ir.is_a(op, ResultOp::NAME) || ir.is_a(op, ResultsOp::NAME)
}

/// Matching gives a value only to what some op uses. To take an op's results is no such use, unless those are used.
fn verify_bound(ir: &Ir, op: Op) -> Result<()> {
    let is_bound = users(ir, op).any(|user| !takes_results(ir, user) || ir.has_used_result(user));
    let fits = is_bound || !is_in(ir, op, PatternOp::NAME);
    require!(ir, op, fits, "expected a bindable user when defined in the matcher body of a `pdl.pattern`");
    Ok(())
}

/// An op that would be pure must stay if it may be all that binds one of its operands.
fn binding_effects(ir: &Ir, op: Op) -> EffectInstances {
    let may_go = |user| takes_results(ir, user) || ir.is_a(user, RangeOp::NAME);
    let is_matched = |value| ir.defining_op(value).is_some_and(|it| is_in(ir, it, PatternOp::NAME));
    let binds = |value: &Value| is_in(ir, op, RewriteOp::NAME) && is_matched(*value) && ir.users(*value).all(may_go);
    ir.operands(op).filter(binds).map(|value| EffectInstance { effects: Effects::WRITE, value: Some(value) }).collect()
}

fn verify_rewrite(ir: &Ir, op: RewriteOp) -> Result<()> {
    let has_body = ir.entry_block(op.body_region(ir)).is_some();
    if op.name_attr(ir).is_some() {
        require!(ir, op, !has_body, "expected rewrite region to be empty when rewrite is external");
    } else {
        require!(ir, op, has_body, "expected rewrite region to be non-empty if external name is not specified");
        let fits = op.external_args_range(ir).is_empty();
        require!(ir, op, fits, "expected no external arguments when the rewrite is specified inline");
    }
    Ok(())
}

fn verify_pattern(ir: &Ir, op: PatternOp) -> Result<()> {
    let fits = body_terminator(ir, *op).is_some_and(|last| ir.is_a(last, RewriteOp::NAME));
    require!(ir, op, fits, "expected body to terminate with `pdl.rewrite`");
    let fits = ir.walk_loaded(*op).all(|inner| ir.op_info(inner).dialect() == "pdl");
    require!(ir, op, fits, "expected only `pdl` operations within the pattern body");
    let ops = ir.blocks(op.body_region(ir)).flat_map(|block| ir.block_ops(block));
    let fits = ops.clone().any(|it| ir.is_a(it, OperationOp::NAME));
    require!(ir, op, fits, "the pattern must contain at least one `pdl.operation`");

    let is_matched = |it| {
        takes_results(ir, it)
            || [OperandOp::NAME, OperandsOp::NAME, OperationOp::NAME].iter().any(|name| ir.is_a(it, name))
    };
    let is_rewriting = |it| ir.is_a(it, RewriteOp::NAME) || is_in(ir, it, RewriteOp::NAME);
    let mut needed = ops.filter(|it| is_matched(*it) && users(ir, *it).any(is_rewriting));
    let (mut pending, mut reached) = (Vec::from_iter(needed.next()), HashSet::new());
    while let Some(next) = pending.pop() {
        if !is_rewriting(next) && reached.insert(next) {
            let inputs = match ir.cast::<OperationOp>(next) {
                Some(operation) => operation.operand_values_range(ir).len(),
                None => usize::from(takes_results(ir, next)),
            };
            pending.extend(ir.operands(next).take(inputs).filter_map(|it| ir.defining_op(it)).chain(users(ir, next)));
        }
    }
    needed.find(|it| !reached.contains(it)).map_or(Ok(()), |apart| {
        let error = ir.op_error(*op, "the operations must form a connected component");
        Err(error.with_note(ir.op_position(apart), "see a disconnected value / operation here"))
    })
}
