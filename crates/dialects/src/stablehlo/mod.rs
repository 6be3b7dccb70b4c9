//! The `stablehlo` dialect, and what `chlo` and `sdy` share with it.
//!
//! Each family of ops has a file, which states the constraints of the specification through `typing`. `attributes`,
//! `checker`, `elements`, `op_types`, `regions` and `tensors` hold what several families use.

mod accuracy;
mod attributes;
mod batch_norm;
mod building;
mod checker;
mod collectives;
mod composite;
mod constants;
mod control_flow;
mod convolution;
mod convolution_syntax;
mod custom_call;
mod dot;
mod dynamic_calls;
mod dynamism;
mod elements;
mod elementwise;
pub(crate) mod evaluate;
mod gather_scatter;
mod linear_algebra;
mod map_sort;
mod op_types;
mod quantization;
mod random;
mod reduce;
mod refine;
mod regions;
mod shapes;
pub(crate) mod simplify;
mod slices;
mod tensors;
mod transfers;
mod tuples;
mod typing;
mod windows;

use std::sync::Arc;

pub(super) use attributes::{attach_fields, print_enums_with_one_space};
pub(super) use building::{cast_op, dialect_attr};
pub(super) use checker::{Checker, check};
pub(super) use constants::{constant_typing, parse_constant, print_constant};
pub(super) use dot::product_extents;
pub(super) use elements::{Elements, complex_of, quantized, real_part};
pub(super) use elementwise::{infer_predicate, infer_uniform};
use mlirite_core::bytecode::{DialectBytecode, Releases};
use mlirite_core::ir::{Ir, Op};
use mlirite_core::rewrite::PassRegistry;
use mlirite_core::schema::{DialectDefinition, OpDefinition};
use mlirite_core::text::printer::Names;
use mlirite_core::text::syntax::Repeatable;
pub(super) use regions::signature;
pub(super) use tensors::{Extent, Tensor, plain_tensor};
pub(super) use typing::Typing;

use crate::DEFAULT_INLINER;
use crate::hooks::Hooks;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.attachments.attach(DialectBytecode::new(dialect, include_str!("encodings.txt"), Releases::Apart));
    attributes::attach(dialect);
    name_results_after_fields(dialect);
    dialect.ops.iter().for_each(|op| _ = op.attachments.attach(Repeatable));
    dialect.attach_directives(|| {
        [
            op_types::directives(),
            convolution_syntax::directives(),
            custom_call::directives(),
            dot::directives(),
            elementwise::directives(),
            slices::directives(),
        ]
        .into_iter()
        .flatten()
    });

    accuracy::attach(dialect);
    batch_norm::attach(dialect);
    collectives::attach(dialect);
    composite::attach(dialect);
    constants::attach(dialect);
    control_flow::attach(dialect);
    convolution::attach(dialect);
    custom_call::attach(dialect);
    dot::attach(dialect);
    dynamic_calls::attach(dialect);
    elementwise::attach(dialect);
    evaluate::attach(dialect);
    gather_scatter::attach(dialect);
    linear_algebra::attach(dialect);
    map_sort::attach(dialect);
    quantization::attach(dialect);
    random::attach(dialect);
    reduce::attach(dialect);
    shapes::attach(dialect);
    slices::attach(dialect);
    transfers::attach(dialect);
    tuples::attach(dialect);
    windows::attach(dialect);
    // It looks for the `evaluate` hooks.
    simplify::attach(dialect);
}

pub(super) fn register_passes(registry: &mut PassRegistry) {
    registry.add("stablehlo-canonicalize-dynamism", "Replace dynamic ops whose sizes are constants", |_, _| {
        Ok(Box::new(dynamism::CanonicalizeDynamism))
    });
    registry.add("stablehlo-legalize-composite-to-call", "Replace composites with calls", |options, _| {
        Ok(Box::new(composite::LegalizeToCall { except: options.take_list("except")? }))
    });
    registry.add("stablehlo-refine-arguments", "Give the entry function more static arguments", |options, _| {
        Ok(Box::new(refine::RefineArguments::new(options)?))
    });
    registry.add("stablehlo-refine-shapes", "Make each type as static as the arguments allow", |_, _| {
        Ok(Box::new(refine::RefineShapes))
    });
}

/// Names the results of each op with several result fields, and no regions, after those fields, as TableGen does.
pub fn name_results_after_fields(dialect: &DialectDefinition) {
    let name = |ir: &Ir, op: Op, names: &mut Names| {
        let fields = ir.definition_of(op).map_or(&[][..], |definition| &definition.results);
        ir.results(op).zip(fields).for_each(|(result, field)| names.set(result, &field.name));
    };
    let has_several = |op: &&Arc<OpDefinition>| op.results.len() > 1 && op.regions.is_empty();
    dialect.ops.iter().filter(has_several).for_each(|op| _ = dialect.hooks_of(&op.name).result_names(name));
}
