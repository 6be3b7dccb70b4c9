//! Syntax that several of the dialects from TableGen have in common.

use mlirite_core::ir::{Ir, Op};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::printer::Names;
use mlirite_core::text::shared_syntax::{function, index_list};
use mlirite_core::text::syntax::{Directives, ValueNames};

const FUNCTIONS: [&str; 7] = [
    "async.func",
    "emitc.func",
    "ml_program.func",
    "ml_program.subgraph",
    "pdl_interp.func",
    "shape.func",
    "transform.named_sequence",
];

/// For a dialect with no module of its own.
pub(super) fn attach(dialect: &DialectDefinition) {
    attach_functions_and_names(dialect);
    for op in dialect.ops.iter().filter(|op| op.syntax.as_deref().is_some_and(has_plain_index_lists)) {
        op.attachments.attach(Directives(vec![index_list::directive("[", "]")]));
    }
}

/// Whether `format` has index lists, and each has only operands and constants: no types, and no scalable sizes.
fn has_plain_index_lists(format: &str) -> bool {
    let mut uses = format.split("custom<DynamicIndexList>(").skip(1).peekable();
    uses.peek().is_some()
        && uses.all(|rest| rest.chars().take_while(|it| *it != ')').filter(|it| *it == ',').count() == 1)
}

pub(super) fn attach_functions_and_names(dialect: &DialectDefinition) {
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
