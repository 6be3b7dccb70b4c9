//! The folds and canonicalization patterns of the `vector` dialect.
//!
//! Most patterns only read, and describe their replacement as a [`New`].

mod casts;
mod constants;
mod elements;
mod extract;
mod insert;
mod masks;
mod memory;
mod reductions;
mod replacement;
mod shuffles;
mod slices;
mod transfer;

use mlirite_core::ir::{Attr, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::{Canonicalizations, ConstantMaterializer, Constants, Fold, Pattern};
use mlirite_core::schema::{DialectDefinition, OpView};
use replacement::New;

use super::infer::{part_type, transposed_type};
use super::masks::is_maskable;
use super::{scalar_of, vector_dims};
use crate::hooks::{Hooks, NativePattern};
use crate::ops::vector::{
    BitCastOp, BroadcastOp, ExtractOp, InsertOp, MaskOp, TransferReadOp, TransferWriteOp, TransposeOp,
};
use crate::producers::{follows_its_operands, producer};
use crate::shaped::checks::result_type;
use crate::shaped::{VectorDim, VectorDims, as_vector_dims, shape};
use crate::ub::is_poison;

/// How far a rule looks back along a chain of ops, so that many readers of one long chain take linear time.
const MAX_CHAIN: usize = 4096;

/// No rule spells out more elements than this, unless its input did.
const MAX_ELEMENTS: u64 = 1 << 16;

const UNIT: VectorDim = (1, false);

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(crate::arith::materialize));
    casts::attach(dialect);
    elements::attach(dialect);
    extract::attach(dialect);
    insert::attach(dialect);
    masks::attach(dialect);
    memory::attach(dialect);
    reductions::attach(dialect);
    shuffles::attach(dialect);
    slices::attach(dialect);
    transfer::attach(dialect);
}

enum Rule<V> {
    /// Gives what replaces the op's only result.
    Replace(fn(&Ir, V) -> Option<New>),
    Edit(NativePattern<V>),
}

/// The patterns of an op, in order, each with the name that traces show.
fn patterns<V: OpView, const N: usize>(dialect: &DialectDefinition, rules: [(&str, Rule<V>); N]) {
    let pattern = |(name, rule): (&str, Rule<V>)| {
        Pattern::native(name, V::NAME, move |rw, op| match rule {
            _ if !may_rewrite(rw, op) => Ok(false),
            Rule::Replace(find) => find(rw, V::new_unchecked(op)).map_or(Ok(false), |new| new.replace(rw, op)),
            Rule::Edit(apply) => apply(rw, V::new_unchecked(op)),
        })
    };
    dialect.hooks::<V>().with(Canonicalizations(rules.map(pattern).into()));
}

fn fold<V: OpView>(dialect: &DialectDefinition, fold: fn(&mut Ir, V, Constants<'_>) -> Result<Fold>) {
    dialect.hooks::<V>().fold_in_place(move |ir, op: V, constants| {
        if may_rewrite(ir, op.into()) { fold(ir, op, constants) } else { Ok(Fold::Unchanged) }
    });
}

/// The rules of an op that can be masked look for the mask themselves.
fn may_rewrite(ir: &Ir, op: Op) -> bool {
    let is_masked = mask_around(ir, op).is_some() && !is_maskable(ir.op_name_text(op));
    !is_masked && has_exact_types(ir, op) && follows_its_operands(ir, op)
}

fn mask_around(ir: &Ir, op: Op) -> Option<MaskOp> {
    ir.cast(ir.parent_op(op)?)
}

/// MLIR's verifier lets the types of some ops differ from those that the op's meaning gives. No rule touches those.
fn has_exact_types(ir: &Ir, op: Op) -> bool {
    let (operand, result) = (|at| ir.type_of(ir.operand(op, at)), result_type(ir, op));
    let scalable = |ty| vector_dims(ir, ty).into_iter().map(|dim| dim.1);
    match ir.op_name_text(op) {
        ExtractOp::NAME => {
            part_type(ir, operand(0), ExtractOp::new_unchecked(op).static_position(ir).len()) == Some(result)
        }
        InsertOp::NAME => {
            part_type(ir, result, InsertOp::new_unchecked(op).static_position(ir).len()) == Some(operand(0))
        }
        TransposeOp::NAME => {
            transposed_type(ir, operand(0), &TransposeOp::new_unchecked(op).permutation(ir)) == Some(result)
        }
        BitCastOp::NAME => scalable(operand(0)).eq(scalable(result)),
        TransferReadOp::NAME => scalar_of(ir, ir.element_or_self(operand(0))) == scalar_of(ir, result),
        TransferWriteOp::NAME => scalar_of(ir, ir.element_or_self(operand(1))) == scalar_of(ir, operand(0)),
        _ => true,
    }
}

/// The `V` that defines `value`, if a rule may look through it.
fn source<V: OpView>(ir: &Ir, value: Value) -> Option<V> {
    producer::<V>(ir, value).filter(|op| has_exact_types(ir, (*op).into()))
}

/// Empty for a scalar.
fn dims(ir: &Ir, value: Value) -> VectorDims {
    vector_dims(ir, ir.type_of(value))
}

fn is_vector(ir: &Ir, value: Value) -> bool {
    as_vector_dims(ir, ir.type_of(value)).is_some()
}

/// The number of elements; `None` if that is not fixed, or overflows.
fn fixed_count(dims: &[VectorDim]) -> Option<u64> {
    dims.iter()
        .try_fold(1i64, |count, &(size, is_scalable)| count.checked_mul(size).filter(|_| !is_scalable))
        .map(|n| n as u64)
}

/// Whether a `vector.shape_cast` can turn one into the other.
fn have_same_count(left: &[VectorDim], right: &[VectorDim]) -> bool {
    let count = |dims: &[VectorDim]| {
        let least = dims.iter().try_fold(1i64, |count, dim| count.checked_mul(dim.0))?;
        Some((least, dims.iter().filter(|dim| dim.1).count()))
    };
    count(left).is_some() && count(left) == count(right)
}

fn is_broadcastable(from: &[VectorDim], to: &[VectorDim]) -> bool {
    from.len() <= to.len() && from.iter().rev().zip(to.iter().rev()).all(|(from, to)| from == to || *from == UNIT)
}

/// The scalar that `value` is a broadcast of.
fn splat_source(ir: &Ir, value: Value) -> Option<Value> {
    Some(source::<BroadcastOp>(ir, value)?.source(ir)).filter(|scalar| !is_vector(ir, *scalar))
}

fn if_of_type(ir: &Ir, value: Value, ty: Type) -> Option<Value> {
    (ir.type_of(value) == ty).then_some(value)
}

fn if_poison(ir: &Ir, constant: Option<Attr>) -> Option<Attr> {
    constant.filter(|constant| is_poison(ir, *constant))
}

/// The fold that gives an op another first operand.
fn set_source(ir: &mut Ir, op: Op, value: Value) -> Fold {
    ir.set_operand(op, 0, value);
    Fold::InPlace
}

/// The row-major number of `position` among the leading dimensions of `shape`, whose elements can be counted.
fn linear_index(position: &[i64], shape: &[i64]) -> i64 {
    position.iter().zip(shape).fold(0, |outer, (index, size)| outer * size + index)
}

/// The reverse of [`linear_index`].
fn position_at(mut index: i64, shape: &[i64]) -> Vec<i64> {
    let mut position = vec![0; shape.len()];
    for (digit, size) in position.iter_mut().zip(shape).rev() {
        (*digit, index) = (index % size, index / size);
    }
    position
}
