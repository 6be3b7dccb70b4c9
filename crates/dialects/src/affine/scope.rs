//! Which values may be the dimensions and symbols of an affine op.

use mlirite_core::ir::{HashSet, Ir, Op, Result, Traits, Type, Value};
use mlirite_core::verify::require;
use smallvec::SmallVec;

/// Whether `op` starts a scope, whose top-level values are symbols. An unknown op gets the benefit of the doubt.
fn is_scope(ir: &Ir, op: Op) -> bool {
    ir.op_info(op).might_have(Traits::AFFINE_SCOPE) || ir.has_trait(op, Traits::FUNCTION_LIKE)
}

/// The scope that an op lies in.
pub struct Scope<'a> {
    ir: &'a Ir,
    op: Option<Op>,
    is_strict: bool,
}

impl<'a> Scope<'a> {
    pub fn around(ir: &'a Ir, op: Op) -> Self {
        Self { ir, op: ir.ancestors(op).find(|outer| *outer != op && is_scope(ir, *outer)), is_strict: false }
    }

    /// Accepts only values that every release of MLIR does.
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// Whether `value` is defined at the top of the scope, or outside it.
    fn is_top_level(&self, value: Value) -> bool {
        let owner = self.ir.value_block(value).and_then(|block| self.ir.block_op(block));
        owner.is_none_or(|owner| is_scope(self.ir, owner))
            || self.op.is_none_or(|scope| !self.ir.is_defined_inside(value, scope))
    }

    /// Whether `value` stays the same throughout the scope, or, for a dimension, follows affinely from loop counters.
    pub fn is_valid(&self, value: Value, is_dim: bool) -> bool {
        let (ir, mut seen) = (self.ir, HashSet::new());
        let mut pending = SmallVec::<[_; 4]>::from_elem((value, is_dim), 1);
        while let Some((value, is_dim)) = pending.pop() {
            if self.is_top_level(value) {
                continue;
            }
            let Some(op) = ir.defining_op(value) else {
                if is_dim && self.is_counter(value) {
                    continue;
                }
                return false;
            };
            let name = ir.op_name_text(op);
            let is_size = matches!(name, "memref.dim" | "tensor.dim");
            if is_size && (!self.is_strict || self.is_top_level(ir.operand(op, 0))) || !seen.insert((op, is_dim)) {
                continue;
            }
            let is_affine = matches!(name, "affine.apply" | "affine.delinearize_index" | "affine.linearize_index");
            let is_derived = match self.is_strict {
                true => name == "affine.apply" || ir.has_trait(op, Traits::CONSTANT_LIKE),
                false => is_affine || ir.has_trait(op, Traits::NO_MEMORY_EFFECT),
            };
            if !is_derived {
                return false;
            }
            pending.extend(ir.operands(op).map(|operand| (operand, is_dim && is_affine)));
        }
        true
    }

    fn is_counter(&self, argument: Value) -> bool {
        let Some(block) = self.ir.value_block(argument) else { return false };
        match self.ir.block_op(block).map(|owner| self.ir.op_name_text(owner)) {
            Some("affine.for") => !self.is_strict || self.ir.arguments(block)[0] == argument,
            name => name == Some("affine.parallel"),
        }
    }
}

/// The first `dims` of `inputs` are dimensions, and the others symbols.
pub fn check_inputs(ir: &Ir, op: Op, inputs: &[Value], dims: usize) -> Result<()> {
    let scope = Scope::around(ir, op);
    for (position, &input) in inputs.iter().enumerate() {
        require!(ir, op, ir.type_of(input) == Type::INDEX, "operands must be of type 'index'");
        let role = if position < dims { "dimension id" } else { "symbol" };
        require!(ir, op, scope.is_valid(input, position < dims), "operand cannot be used as a {role}");
    }
    Ok(())
}
