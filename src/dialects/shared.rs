//! Syntax that the dialects with no module of their own have in common.

use crate::ir::{Ir, Op};
use crate::schema::DialectDefinition;
use crate::text::printer::Names;
use crate::text::shared_syntax::function;
use crate::text::syntax::ValueNames;

const FUNCTIONS: [&str; 7] = [
    "async.func",
    "emitc.func",
    "ml_program.func",
    "ml_program.subgraph",
    "pdl_interp.func",
    "shape.func",
    "transform.named_sequence",
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in FUNCTIONS {
        dialect.attach_to_op(name, function::syntax());
    }
    for op in dialect.ops.iter().filter(|op| op.results.len() > 1) {
        op.attachments.attach(ValueNames(Box::new(name_results)));
    }
}

/// As in ODS, each of several groups of results is named after its field.
fn name_results(ir: &Ir, op: Op, names: &mut Names) {
    let Some((definition, ranges)) = ir.definition_of(op).zip(ir.result_ranges(op)) else { return };
    for (group, range) in definition.results.iter().zip(ranges).filter(|(_, range)| !range.is_empty()) {
        names.set(ir.result(op, range.start), &group.name);
    }
}
