//! The body of a named op must compute what its name says: custom syntax leaves it out, and tools go by the name.
//!
//! The body may have been canonicalized. So constants may be folded and lie outside, commutative operands may be
//! swapped, and flags may be set.

use mlirite_core::ir::{Attr, Block, HashSet, Ir, Op, Result, Traits, Value};
use mlirite_core::text::shared_syntax::dictionaries::enum_case;
use mlirite_core::verify::require;

use super::implied_body::{ImpliedBody, Step};
use super::named::Computation;
use crate::ops::arith::AddIOp;
use crate::ops::linalg::{IndexOp, MatmulOp, TypeFn};
use crate::shaped::shape_of;

/// Whether the `cast` property of a named op asks for unsigned casts.
pub fn is_unsigned_cast(ir: &Ir, cast: Option<Attr>) -> bool {
    cast.and_then(|cast| enum_case(ir, cast)) == Some(TypeFn::CastUnsigned.keyword())
}

pub fn check_implied(ir: &Ir, op: Op, computation: Computation) -> Result<()> {
    let Some(block) = ir.regions(op).first().and_then(|body| ir.entry_block(*body)) else { return Ok(()) };
    let (given, wanted) = (ir.operands(op).len(), computation.input_count() + 1);
    require!(ir, op, given == wanted, "expected {wanted} operands, but found {given}");
    let casts_as_unsigned = is_unsigned_cast(ir, ir.property(op, MatmulOp::CAST));
    // Before MLIR 22, a fill cast its value.
    let computation = if computation == Computation::Fill { Computation::Copy } else { computation };
    let implied = ImpliedBody::new(ir, ir.argument_types(block), computation, casts_as_unsigned);
    let implied = implied.map_err(|message| ir.op_error(op, message))?;

    let mut matcher = Matcher { ir, op, block, implied: &implied, matched: HashSet::new() };
    let yielded = ir.last_op(block).filter(|last| ir.operands(*last).len() == 1).map(|last| ir.operand(last, 0));
    let is_same = yielded.is_some_and(|value| matcher.matches(implied.result, value))
        && ir.block_ops(block).all(|it| matcher.matched.contains(&it) || ir.has_trait(it, Traits::NO_MEMORY_EFFECT));
    require!(ir, op, is_same, "has another body than its name implies; 'linalg.generic' takes any");
    Ok(())
}

struct Matcher<'a> {
    ir: &'a Ir,
    op: Op,
    block: Block,
    implied: &'a ImpliedBody,
    matched: HashSet<Op>,
}

impl<'a> Matcher<'a> {
    fn step(&self, position: usize) -> Option<&'a Step> {
        self.implied.steps.get(position.checked_sub(self.ir.arguments(self.block).len())?)
    }

    /// Whether `value` is what the implied body has at `position`.
    fn matches(&mut self, position: usize, value: Value) -> bool {
        let ir = self.ir;
        let Some(step) = self.step(position) else { return ir.arguments(self.block)[position] == value };
        if step.ty != ir.type_of(value) {
            return false;
        }
        if let Some(constant) = ir.constant_value(value) {
            let number = ir.as_i64(constant).map(|it| it as f64).or_else(|| Some(ir.as_float(constant)?.to_f64()));
            return number.is_some() && number.map(f64::to_bits) == self.constant(position).map(f64::to_bits);
        }
        if let (AddIOp::NAME, &[zero, other]) = (step.name, &*step.operands)
            && self.constant(zero) == Some(0.0)
            && self.matches(other, value)
        {
            return true;
        }
        let Some(op) = ir.defining_op(value).filter(|op| ir.is_a(*op, step.name)) else { return false };
        self.matched.insert(op);
        let mut operands: Vec<Value> = ir.operands(op).collect();
        step.property.is_none_or(|(name, value)| ir.property(op, name) == Some(value))
            && ["roundingmode", "nonNeg"].iter().all(|name| ir.property(op, name).or(ir.attribute(op, name)).is_none())
            && (self.all_match(step, &operands) || {
                operands.reverse();
                ir.has_trait(op, Traits::COMMUTATIVE) && self.all_match(step, &operands)
            })
    }

    fn all_match(&mut self, step: &Step, operands: &[Value]) -> bool {
        step.operands.len() == operands.len()
            && step.operands.iter().zip(operands).all(|(position, value)| self.matches(*position, *value))
    }

    /// The number that the step folds to. All those of implied bodies are exact as doubles, and survive their casts.
    fn constant(&self, position: usize) -> Option<f64> {
        let (ir, step) = (self.ir, self.step(position)?);
        match (step.name, step.property, &*step.operands) {
            (IndexOp::NAME, Some((_, dim)), _) => {
                let shape = shape_of(ir, ir.operand_types(self.op).next_back()?);
                (shape.get(ir.as_i64(dim)? as usize) == Some(&1)).then_some(0.0)
            }
            (_, Some((_, value)), _) => {
                ir.as_i64(value).map(|it| it as f64).or(ir.as_float(value).map(|it| it.to_f64()))
            }
            (.., &[source]) if step.is_cast => self.constant(source),
            _ => None,
        }
    }
}
