//! Which values may be the dimensions and symbols of an affine op.
//!
//! Ops are told by name, since those around a verifier's op may be unchecked, or unregistered for an unknown property.

use mlirite_core::ir::{HashSet, Ir, Op, Result, Traits, Type, Value};
use mlirite_core::verify::require;
use smallvec::SmallVec;

use crate::ops::affine::{
    AffineApplyOp, AffineDelinearizeIndexOp, AffineForOp, AffineLinearizeIndexOp, AffineParallelOp,
};
use crate::ops::{memref, tensor};

/// Whether `op` starts a scope, whose top-level values are symbols. An unknown op is taken to.
fn is_scope(ir: &Ir, op: Op) -> bool {
    ir.op_info(op).might_have(Traits::AFFINE_SCOPE) || ir.has_trait(op, Traits::FUNCTION_LIKE)
}

/// Which values count as valid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rules {
    /// Those that some release of MLIR accepts.
    Lenient,
    /// The same, without the values that a loop carries, which MLIR 22 does not take for dimensions.
    Current,
    /// Those that every release accepts.
    Strict,
}

/// The scope that an op lies in.
pub struct Scope<'a> {
    ir: &'a Ir,
    op: Option<Op>,
    rules: Rules,
}

impl<'a> Scope<'a> {
    pub fn around(ir: &'a Ir, op: Op) -> Self {
        Self { ir, op: ir.ancestors(op).find(|outer| *outer != op && is_scope(ir, *outer)), rules: Rules::Lenient }
    }

    /// Accepts only values that every release of MLIR does.
    pub fn strict(self) -> Self {
        Self { rules: Rules::Strict, ..self }
    }

    /// Whether `value` is a dimension and no symbol, which MLIR 22 refuses as a symbol of `affine.apply`.
    pub fn is_only_a_dim(&self, value: Value) -> bool {
        let scope = Self { rules: Rules::Current, ..*self };
        scope.is_valid(value, true) && !scope.is_valid(value, false)
    }

    /// Whether `value` is defined at the top of the scope, or outside it.
    fn is_top_level(&self, value: Value) -> bool {
        let owner = self.ir.value_block(value).and_then(|block| self.ir.block_op(block));
        owner.is_none_or(|owner| is_scope(self.ir, owner))
            || self.op.is_none_or(|scope| !self.ir.is_defined_inside(value, scope))
    }

    /// Whether `value` is fixed throughout the scope or, for a dimension, is affine in induction variables.
    pub fn is_valid(&self, value: Value, is_dim: bool) -> bool {
        let (ir, mut seen, is_strict) = (self.ir, HashSet::new(), self.rules == Rules::Strict);
        let mut pending = SmallVec::<[_; 4]>::from_elem((value, is_dim), 1);
        while let Some((value, is_dim)) = pending.pop() {
            if self.is_top_level(value) {
                continue;
            }
            let Some(op) = ir.defining_op(value) else {
                if is_dim && self.is_induction_variable(value) {
                    continue;
                }
                return false;
            };
            let name = ir.op_name_text(op);
            let is_size = matches!(name, memref::DimOp::NAME | tensor::DimOp::NAME);
            let has_fixed_source = || ir.operands(op).next().is_some_and(|source| self.is_top_level(source));
            if is_size && (!is_strict || has_fixed_source()) || !seen.insert((op, is_dim)) {
                continue;
            }
            let is_affine =
                matches!(name, AffineApplyOp::NAME | AffineDelinearizeIndexOp::NAME | AffineLinearizeIndexOp::NAME);
            let is_derived = match is_strict {
                true => name == AffineApplyOp::NAME || ir.has_trait(op, Traits::CONSTANT_LIKE),
                false => is_affine || ir.has_trait(op, Traits::NO_MEMORY_EFFECT),
            };
            if !is_derived {
                return false;
            }
            pending.extend(ir.operands(op).map(|operand| (operand, is_dim && is_affine)));
        }
        true
    }

    fn is_induction_variable(&self, argument: Value) -> bool {
        let Some(block) = self.ir.value_block(argument) else { return false };
        match self.ir.block_op(block).map(|owner| self.ir.op_name_text(owner)) {
            Some(AffineForOp::NAME) => self.rules == Rules::Lenient || self.ir.arguments(block)[0] == argument,
            name => name == Some(AffineParallelOp::NAME),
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
