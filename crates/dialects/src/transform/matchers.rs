//! The verifiers of the ops that match a structured op, and of those that select by position.

use mlirite_core::ir::{Attr, Ir, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::Role;
use super::handles::Kind;
use crate::children::children;
use crate::fields::Fields;
use crate::hooks::Hooks;
use crate::ops::transform::{
    GetOperandOp, GetResultOp, MatchStructuredBodyOp, MatchStructuredDimOp, MatchStructuredElementalBitwidthOp,
    MatchStructuredInitOp, MatchStructuredInputOp, MatchStructuredOp, MatchStructuredResultOp, MatchStructuredYieldOp,
};
use crate::parametrics::type_parameters;
use crate::shaped::checks::{body_argument_types, result_type};
use crate::view::List;

/// The starts of the names of the ops that only look at the payload.
const MATCHERS: &str = "match. debug. include get_defining_op get_operand get_parent_op get_producer_of_operand get_type \
    merge_handles num_associations param.constant print sequence sparse_tensor.match.";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<MatchStructuredOp>().verify(verify_structured);
    let stand_alone = [MatchStructuredElementalBitwidthOp::NAME, MatchStructuredYieldOp::NAME];
    for op in dialect.ops.iter().filter(|it| it.name.starts_with("transform.match.structured.")) {
        if !stand_alone.contains(&&*op.name) {
            dialect.hooks_of(&op.name).verify(verify_predicate);
        }
    }
    for name in [GetOperandOp::NAME, GetResultOp::NAME] {
        dialect.hooks_of(name).verify_signature(|ir, op: Op| verify_positions(ir, op, "raw_position_list"));
    }
    for name in [MatchStructuredInitOp::NAME, MatchStructuredInputOp::NAME] {
        dialect.hooks_of(name).verify_signature(|ir, op: Op| {
            require_at_most_one(ir, op, "permutation projected_permutation")?;
            let fits = ir.results(op).is_empty() || Fields::of(ir, op).integers("raw_position_list").len() < 2;
            require!(ir, op, fits, "cannot bind multiple inputs/inits to the same value");
            Fields::of(ir, op).require_types("result", "a handle or an affine map", |ty| {
                Kind::of(ir, ty) != Some(Kind::Parameters) || type_parameters(ir, ty, "transform.affine_map").is_some()
            })?;
            verify_positions(ir, op, "raw_position_list")
        });
    }
    dialect.hooks::<MatchStructuredDimOp>().verify_signature(|ir, op: Op| {
        require_at_most_one(ir, op, "parallel reduction").and_then(|()| verify_positions(ir, op, "raw_dim_list"))
    });
    dialect.hooks::<MatchStructuredBodyOp>().verify_signature(|ir, op: Op| {
        let names = Fields::of(ir, op).get::<List<Attr>>("contraction");
        require!(ir, op, names.is_none_or(|it| it.len() == 2), "expects \"contraction\" to contain two elements");
        require_at_most_one(ir, op, "reduction_position passthrough elementwise contraction")
    });
    dialect.hooks::<MatchStructuredResultOp>().verify_signature(|ir, op: MatchStructuredResultOp| {
        let kind = if op.any(ir) || op.single(ir) { Kind::Operations } else { Kind::Values };
        let fits = kind.admits(ir, result_type(ir, *op));
        require!(ir, op, fits, "expects either the any/single keyword or the type value handle result type");
        require_at_most_one(ir, *op, "any single")
    });
}

fn require_at_most_one(ir: &Ir, op: Op, names: &str) -> Result<()> {
    let count = names.split(' ').filter(|name| Fields::of(ir, op).has(name)).count();
    require!(ir, op, count < 2, "only one of {{{}}} is allowed", names.replace(' ', ", "));
    Ok(())
}

fn verify_positions(ir: &Ir, op: Op, list: &str) -> Result<()> {
    let (positions, is_all) = (Fields::of(ir, op).integers(list), Fields::of(ir, op).has("is_all"));
    require_at_most_one(ir, op, "is_all is_inverted")?;
    require!(ir, op, positions.is_empty() == is_all, "must request either 'all' or specific values in the list");
    // MLIR compares only neighbours.
    require!(ir, op, positions.windows(2).all(|pair| pair[0] != pair[1]), "expected the listed values to be unique");
    Ok(())
}

fn verify_structured(ir: &Ir, op: Op) -> Result<()> {
    let fits = matches!(body_argument_types(ir, op)[..], [ty] if Kind::Operations.admits(ir, ty));
    require!(ir, op, fits, "expected one body argument that implements TransformHandleTypeInterface");
    let is_matcher = |it: Op| {
        let name = ir.op_name_text(it).strip_prefix("transform.").unwrap_or_default();
        Role::of(ir, it).is_none() || MATCHERS.split(' ').any(|start| name.starts_with(start))
    };
    let fits = children(ir, op, 0).all(|it| ir.next_op(it).is_none() || is_matcher(it));
    require!(ir, op, fits, "expects nested operations to implement MatchOpInterface");
    Ok(())
}

fn verify_predicate(ir: &Ir, op: Op) -> Result<()> {
    let is_inside = ir.parent_op(op).is_some_and(|it| ir.is_a(it, MatchStructuredOp::NAME));
    require!(ir, op, is_inside, "expects parent op to be '{}'", MatchStructuredOp::NAME);
    let fits = ir.op_block(op).and_then(|block| ir.arguments(block).first()).is_none_or(|it| *it == ir.operand(op, 0));
    require!(ir, op, fits, "expected predicate to apply to the surrounding structured op");
    Ok(())
}
