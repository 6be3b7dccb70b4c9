//! Which values may be the dimensions and symbols of an affine op.

use smallvec::SmallVec;

use crate::ir::{HashSet, Ir, Op, Result, Traits, Type, Value};
use crate::verify::require;

/// Whether `op` starts a scope, whose top-level values are symbols. An unknown op gets the benefit of the doubt.
fn is_scope(ir: &Ir, op: Op) -> bool {
    ir.op_info(op).might_have(Traits::AFFINE_SCOPE) || ir.has_trait(op, Traits::FUNCTION_LIKE)
}

/// Whether `value` is defined at the top of `scope`, or outside it.
fn is_top_level(ir: &Ir, value: Value, scope: Option<Op>) -> bool {
    let owner = ir.value_block(value).and_then(|block| ir.block_op(block));
    owner.is_none_or(|owner| is_scope(ir, owner)) || scope.is_none_or(|scope| !ir.is_defined_inside(value, scope))
}

/// Whether `value` stays the same throughout `scope`, or, for a dimension, follows affinely from loop counters.
fn is_valid(ir: &Ir, value: Value, is_dim: bool, scope: Option<Op>) -> bool {
    let (mut pending, mut seen) = (SmallVec::<[_; 4]>::from_elem((value, is_dim), 1), HashSet::new());
    while let Some((value, is_dim)) = pending.pop() {
        if is_top_level(ir, value, scope) {
            continue;
        }
        let Some(op) = ir.defining_op(value) else {
            let owner = ir.value_block(value).and_then(|block| ir.block_op(block));
            if is_dim && owner.is_some_and(|it| matches!(ir.op_name_text(it), "affine.for" | "affine.parallel")) {
                continue;
            }
            return false;
        };
        let name = ir.op_name_text(op);
        let is_affine = matches!(name, "affine.apply" | "affine.delinearize_index" | "affine.linearize_index");
        if matches!(name, "memref.dim" | "tensor.dim") || !seen.insert((op, is_dim)) {
            continue;
        }
        if !is_affine && !ir.has_trait(op, Traits::NO_MEMORY_EFFECT) {
            return false;
        }
        pending.extend(ir.operands(op).map(|operand| (operand, is_dim && is_affine)));
    }
    true
}

/// The first `dims` of `inputs` are dimensions, and the others symbols.
pub fn check_inputs(ir: &Ir, op: Op, inputs: &[Value], dims: usize) -> Result<()> {
    let scope = ir.ancestors(op).find(|outer| *outer != op && is_scope(ir, *outer));
    for (position, &input) in inputs.iter().enumerate() {
        require!(ir, op, ir.type_of(input) == Type::INDEX, "operands must be of type 'index'");
        let role = if position < dims { "dimension id" } else { "symbol" };
        require!(ir, op, is_valid(ir, input, position < dims, scope), "operand cannot be used as a {role}");
    }
    Ok(())
}
