//! Affine expressions, and the ops that split and join indices, as ops of `arith`.

use std::cmp::Reverse;

use mlirite_core::ir::{
    AffineExpr, AffineExprKind, AffineOperator, DYNAMIC, HashMap, Ir, Op, Result, Traits, Value, stack,
};

use crate::arith::set_overflow;
use crate::lowering::{Builder, cannot_lower};
use crate::ops::affine::{AffineDelinearizeIndexOp, AffineLinearizeIndexOp};
use crate::ops::arith::{
    AddIOp, CeilDivSIOp, CmpIPredicate, DivSIOp, FloorDivSIOp, IntegerOverflowFlags, MulIOp, RemSIOp, SubIOp,
};
use crate::view::List;

const NSW: IntegerOverflowFlags = IntegerOverflowFlags::NSW;

/// What the dimensions and symbols of a map or set stand for in `op`.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub op: Op,
    pub dims: usize,
    /// The dimensions, and then the symbols.
    pub values: &'a [Value],
}

impl Builder<'_, '_> {
    /// Builds the ops that compute `expr`.
    pub(super) fn expand(&mut self, expr: AffineExpr, inputs: Inputs<'_>) -> Result<Value> {
        self.expand_sharing(expr, inputs, &mut Shared::default())
    }

    fn expand_sharing(&mut self, expr: AffineExpr, inputs: Inputs<'_>, shared: &mut Shared) -> Result<Value> {
        let (operator, left, right) = match self.rw.affine_expr(expr) {
            AffineExprKind::Constant(value) => return self.index(value),
            AffineExprKind::Dim(position) => return Ok(inputs.values[position as usize]),
            AffineExprKind::Symbol(position) => return Ok(inputs.values[inputs.dims + position as usize]),
            AffineExprKind::Binary(operator, left, right) => (operator, left, right),
        };
        shared.visits += 1;
        if let Some(&value) = shared.values.get(&expr).filter(|_| shared.visits > Shared::AFTER) {
            return Ok(value);
        }
        let divides = !matches!(operator, AffineOperator::Add | AffineOperator::Mul);
        let divisor = self.rw.as_affine_constant(right);
        if divides && matches!(divisor, Some(..=0)) {
            let what = if operator == AffineOperator::Mod { "modulo" } else { "division" };
            return Err(cannot_lower(
                self.rw,
                inputs.op,
                format_args!("{what} by non-positive value is not supported"),
            ));
        }
        let lhs = stack::deeper(|| self.expand_sharing(left, inputs, shared))?;
        let rhs = stack::deeper(|| self.expand_sharing(right, inputs, shared))?;
        let value = match operator {
            AffineOperator::Add => self.binary(AddIOp::NAME, lhs, rhs),
            AffineOperator::Mul => self.flagged(MulIOp::NAME, lhs, rhs, NSW),
            AffineOperator::Mod => self.modulo(lhs, rhs, None),
            // MLIR's shorter forms hold only for a positive divisor.
            AffineOperator::FloorDiv if divisor.is_none() => self.binary(FloorDivSIOp::NAME, lhs, rhs),
            AffineOperator::CeilDiv if divisor.is_none() => self.binary(CeilDivSIOp::NAME, lhs, rhs),
            AffineOperator::FloorDiv => self.floor_quotient(lhs, rhs),
            AffineOperator::CeilDiv => self.ceil_quotient(lhs, rhs),
        }?;
        shared.values.insert(expr, value);
        Ok(value)
    }

    fn flagged(&mut self, name: &'static str, lhs: Value, rhs: Value, flags: IntegerOverflowFlags) -> Result<Value> {
        let result = self.binary(name, lhs, rhs)?;
        let op = self.rw.defining_op(result).expect("the op was just built");
        set_overflow(self.rw, op, flags).map(|()| result)
    }

    /// The remainder, plus the divisor if it is negative. MLIR gives that sum `nsw` only where it shares the `zero`.
    fn modulo(&mut self, dividend: Value, divisor: Value, zero: Option<Value>) -> Result<Value> {
        let remainder = self.binary(RemSIOp::NAME, dividend, divisor)?;
        let flags = if zero.is_some() { NSW } else { IntegerOverflowFlags::empty() };
        let zero = zero.map_or_else(|| self.index(0), Ok)?;
        let is_negative = self.compare(CmpIPredicate::Slt, remainder, zero)?;
        let raised = self.flagged(AddIOp::NAME, remainder, divisor, flags)?;
        self.select(is_negative, raised, remainder)
    }

    /// For a negative `a`, it is `-1 - (-1 - a) / b`.
    fn floor_quotient(&mut self, dividend: Value, divisor: Value) -> Result<Value> {
        let (zero, minus_one) = (self.index(0)?, self.index(-1)?);
        let is_negative = self.compare(CmpIPredicate::Slt, dividend, zero)?;
        let mirrored = self.binary(SubIOp::NAME, minus_one, dividend)?;
        let magnitude = self.select(is_negative, mirrored, dividend)?;
        let quotient = self.binary(DivSIOp::NAME, magnitude, divisor)?;
        let mirrored_back = self.binary(SubIOp::NAME, minus_one, quotient)?;
        self.select(is_negative, mirrored_back, quotient)
    }

    /// For a positive `a`, it is `(a - 1) / b + 1`, and otherwise `a / b`. There MLIR has `-(-a / b)`, which overflows.
    fn ceil_quotient(&mut self, dividend: Value, divisor: Value) -> Result<Value> {
        let (zero, one) = (self.index(0)?, self.index(1)?);
        let is_not_positive = self.compare(CmpIPredicate::Sle, dividend, zero)?;
        let lowered = self.binary(SubIOp::NAME, dividend, one)?;
        let chosen = self.select(is_not_positive, dividend, lowered)?;
        let quotient = self.binary(DivSIOp::NAME, chosen, divisor)?;
        let raised = self.binary(AddIOp::NAME, quotient, one)?;
        self.select(is_not_positive, quotient, raised)
    }

    /// For each of `count` indices but the last, the product of the sizes of those after it.
    fn strides(
        &mut self,
        op: Op,
        (basis, dynamic): (&[i64], &[Value]),
        count: usize,
        flags: IntegerOverflowFlags,
    ) -> Result<Vec<Value>> {
        let (mut strides, mut known, mut unknown) = (Vec::new(), 1i64, None);
        let mut dynamic = dynamic.iter().rev().copied();
        for &size in basis.iter().rev().take(count.saturating_sub(1)) {
            if size == DYNAMIC {
                let size = dynamic.next().expect("a verified op has an operand for each dynamic size");
                unknown = Some(unknown.map_or(Ok(size), |product| self.flagged(MulIOp::NAME, product, size, flags))?);
            } else {
                let overflow = || cannot_lower(self.rw, op, "the product of its basis does not fit an index");
                known = known.checked_mul(size).ok_or_else(overflow)?;
            }
            strides.push(match unknown {
                None => self.index(known)?,
                Some(product) if known == 1 => product,
                Some(product) => self.index(known).and_then(|it| self.flagged(MulIOp::NAME, product, it, flags))?,
            });
        }
        strides.reverse();
        Ok(strides)
    }

    pub(super) fn delinearize(&mut self, op: AffineDelinearizeIndexOp) -> Result<List<Value>> {
        let (linear, count) = (op.linear_index(self.rw), self.rw.results(*op).len());
        let (basis, dynamic) = (op.static_basis(self.rw), op.dynamic_basis(self.rw));
        let strides = self.strides(*op, (&basis, &dynamic), count, NSW | IntegerOverflowFlags::NUW)?;
        let Some(&outermost) = strides.first() else { return Ok(List::from_elem(linear, count)) };
        let zero = self.index(0)?;
        let mut indices = List::from_elem(self.binary(FloorDivSIOp::NAME, linear, outermost)?, 1);
        for (at, &stride) in strides.iter().enumerate() {
            let rest = self.modulo(linear, stride, Some(zero))?;
            indices.push(strides.get(at + 1).map_or(Ok(rest), |next| self.binary(DivSIOp::NAME, rest, *next))?);
        }
        Ok(indices)
    }

    pub(super) fn linearize(&mut self, op: AffineLinearizeIndexOp) -> Result<Value> {
        let (indices, basis, dynamic) = (op.multi_index(self.rw), op.static_basis(self.rw), op.dynamic_basis(self.rw));
        let flags = if op.disjoint(self.rw) { NSW | IntegerOverflowFlags::NUW } else { NSW };
        let (strides, mut terms) = (self.strides(*op, (&basis, &dynamic), indices.len(), flags)?, Vec::new());
        for (at, &index) in indices.iter().enumerate() {
            let term = strides.get(at).map_or(Ok(index), |stride| self.flagged(MulIOp::NAME, index, *stride, NSW))?;
            terms.push((term, loops_without_change(self.rw, *op, index)));
        }
        // The terms that change least often are added first, so that their sum can leave the loops.
        terms.sort_by_key(|(_, loops)| Reverse(*loops));
        let Some((&(first, _), rest)) = terms.split_first() else { return self.index(0) };
        rest.iter().try_fold(first, |sum, (term, _)| self.flagged(AddIOp::NAME, sum, *term, NSW))
    }
}

/// The parts of one expression that are built already. MLIR builds a part each time that it occurs, which takes
/// exponential time where parts are shared, so a large expression uses them again.
#[derive(Default)]
struct Shared {
    values: HashMap<AffineExpr, Value>,
    visits: usize,
}

impl Shared {
    const AFTER: usize = 256;
}

/// How many of the loops around `op` lie inside the definition of `value`.
fn loops_without_change(ir: &Ir, op: Op, value: Value) -> usize {
    let owner = ir.value_block(value).and_then(|block| ir.block_op(block));
    let inside = ir.ancestors(op).filter(|outer| *outer != op).take_while(|outer| Some(*outer) != owner);
    inside.filter(|outer| ir.has_trait(*outer, Traits::LOOP_LIKE)).count()
}
