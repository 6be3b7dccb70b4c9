//! The folds and canonicalization patterns of StableHLO, and the folds of CHLO.
//!
//! None changes a value: not a signed zero, not whether it is a NaN, and not how an integer wraps around. An op with
//! [annotations](is_annotated) is neither rewritten nor looked through.

mod algebra;
mod constants;
mod control_flow;
mod conversions;
mod evaluation;
mod reductions;
mod rules;
mod shapes;
mod slices;
mod unused;

use mlirite_core::interpret::Evaluate;
use mlirite_core::ir::{Attr, DYNAMIC, Ir, Op, Traits, Type, TypeKind, Value};
use mlirite_core::rewrite::{ConstantMaterializer, Fold, Folded, KeepsAttributes, LocalRules};
use mlirite_core::schema::{DialectDefinition, OpView};

use self::rules::Rules;
use super::elements::quantized;
use crate::hooks::Hooks;
use crate::ops::func::FuncOp;
use crate::ops::stablehlo::{
    AfterAllOp, CreateTokenOp, OptimizationBarrierOp, PartitionIdOp, ReplicaIdOp, RngBitGeneratorOp,
};
use crate::shaped::shape;

/// They have no effects. But they differ between devices or implementations, or are there to stop a compiler.
const NEVER_FOLDED: [&str; 6] = [
    AfterAllOp::NAME,
    CreateTokenOp::NAME,
    OptimizationBarrierOp::NAME,
    PartitionIdOp::NAME,
    ReplicaIdOp::NAME,
    RngBitGeneratorOp::NAME,
];

/// For StableHLO or CHLO, once its ops have their `evaluate` hooks.
pub(crate) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(constants::materialize));
    dialect.attachments.attach(LocalRules);
    let mut rules = Rules::default();
    algebra::add(&mut rules);
    constants::add(&mut rules);
    control_flow::add(&mut rules);
    conversions::add(&mut rules);
    reductions::add(&mut rules);
    shapes::add(&mut rules);
    slices::add(&mut rules);
    unused::add(&mut rules);
    super::dynamism::PATTERNS.iter().for_each(|&(root, name, apply)| rules.pattern(root, name, apply));
    for definition in &dialect.ops {
        let (name, traits) = (&*definition.name, definition.traits);
        if traits.contains(Traits::CONSTANT_LIKE) {
            dialect.hooks_of(name).with(KeepsAttributes(is_annotated));
        }
        let is_pure = traits.intersects(Traits::NO_MEMORY_EFFECT | Traits::RECURSIVE_MEMORY_EFFECTS);
        if !is_pure || traits.intersects(Traits::CONSTANT_LIKE | Traits::TERMINATOR) || NEVER_FOLDED.contains(&name) {
            continue;
        }
        let (hooks, (folds, patterns)) = (dialect.hooks_of(name), rules.take(name));
        let foldable = definition.attachments.get::<Evaluate>().map(|_| evaluation::Foldable::named(name));
        foldable.into_iter().for_each(|foldable| _ = hooks.with(foldable));
        patterns.into_iter().for_each(|patterns| _ = hooks.with(patterns));
        hooks.fold_in_place(move |ir, op: Op, constants| {
            let is_pinned = |at: usize| ir.defining_op(ir.operand(op, at)).is_some_and(|it| is_annotated(ir, it));
            if is_annotated(ir, op) || (0..constants.len()).any(|at| constants[at].is_some() && is_pinned(at)) {
                return Ok(Fold::Unchanged);
            }
            // Types that are only compatible may differ in what is static, or in their scales.
            let fits = |folded: &Folded| !matches!(*folded, Folded::Value(it) if ir.type_of(it) != result_type(ir, op));
            if let Some(folded) = folds.iter().find_map(|fold| fold(ir, op, constants).filter(fits)) {
                return Ok(Fold::to(folded));
            }
            match (constants::fold_empty(ir, op), foldable) {
                (Some(empty), _) => Ok(empty),
                (None, Some(foldable)) if constants.iter().all(Option::is_some) => foldable.fold(ir, op, constants),
                _ => Ok(Fold::Unchanged),
            }
        });
    }
}

/// Whether `op` has an attribute that XLA or Shardy reads, such as a sharding. One without a prefix may be a property
/// of a later release.
#[inline(always)]
fn is_annotated(ir: &Ir, op: Op) -> bool {
    let attributes = ir.op_attributes(op);
    attributes != Attr::EMPTY_DICTIONARY && has_annotation(ir, attributes)
}

fn has_annotation(ir: &Ir, attributes: Attr) -> bool {
    let matters = |name: &[u8]| {
        let prefix = name.iter().position(|byte| *byte == b'.').map(|end| &name[..end]);
        matches!(prefix, None | Some(b"mhlo" | b"sdy" | b"stablehlo" | b"xla" | b"jax"))
    };
    ir.as_dictionary(attributes).unwrap_or_default().iter().any(|entry| matters(ir.bytes(entry.name)))
}

/// Whether inlining at `op`, a call or its callee, would lose a sharding or another annotation of the call.
pub(crate) fn has_annotated_boundary(ir: &Ir, op: Op) -> bool {
    let holds = |dictionary: Attr, matters: fn(&[u8]) -> bool| {
        ir.as_dictionary(dictionary).unwrap_or_default().iter().any(|entry| matters(ir.bytes(entry.name)))
    };
    let lists =
        [FuncOp::ARG_ATTRS, FuncOp::RES_ATTRS].into_iter().filter_map(|name| ir.as_array(ir.property(op, name)?));
    ir.has_trait(op, Traits::CALL_LIKE)
        && holds(ir.op_attributes(op), |name| name.starts_with(b"mhlo.") || name.starts_with(b"sdy."))
        || lists.flatten().any(|it| holds(*it, |name| matches!(name, b"mhlo.sharding" | b"sdy.sharding")))
}

/// The op that defines `value`, if it is a `V` that a rule may look through.
#[inline]
fn producer<V: OpView>(ir: &Ir, value: Value) -> Option<V> {
    ir.defining::<V>(value).filter(|op| !is_annotated(ir, (*op).into()))
}

fn result_type(ir: &Ir, op: Op) -> Type {
    ir.type_of(ir.result(op, 0))
}

fn element(ir: &Ir, value: Value) -> Type {
    ir.element_or_self(ir.type_of(value))
}

/// The shape of a static tensor with no encoding, whose elements mean the same wherever they are moved.
fn plain_shape(ir: &Ir, value: Value) -> Option<&[i64]> {
    let TypeKind::Tensor { shape, element, encoding: None } = ir.ty(ir.type_of(value)) else { return None };
    let is_uniform = is_number(ir, element) || quantized(ir, element).is_some_and(|it| it.axis.is_none());
    (is_uniform && !shape.contains(&DYNAMIC)).then_some(shape)
}

/// Whether `element` is an integer, a float or a complex number, and so not quantized.
fn is_number(ir: &Ir, element: Type) -> bool {
    element.is_inline() || matches!(ir.ty(element), TypeKind::Complex(_))
}
