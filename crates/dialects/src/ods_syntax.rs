//! Syntax that MLIR's ODS gives the dialects from TableGen: functions, index lists and the names of results.

use mlirite_core::ir::{Ir, Op};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::printer::Names;
use mlirite_core::text::shared_syntax::{function, index_list};
use mlirite_core::text::syntax::{Directives, UnreadableSyntax, ValueNames};
use mlirite_core::verify::check_function_signature;

use crate::hooks::Hooks;

/// The functions of dialects that have no views.
const FUNCTIONS: [&str; 5] = ["async.func", "emitc.func", "pdl_interp.func", "shape.func", "transform.named_sequence"];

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
    for name in FUNCTIONS.into_iter().filter(|name| name.split('.').next() == Some(&*dialect.name)) {
        dialect.hooks_of(name).with(function::syntax()).with(UnreadableSyntax(is_irregular_function));
    }
    attach_result_names(dialect);
}

/// These functions are not held to the usual rules, but their syntax is.
fn is_irregular_function(ir: &Ir, op: Op) -> bool {
    let signature = ir.function_type_of(op).and_then(|ty| ir.as_function(ty));
    !matches!(ir.symbol_visibility(op), b"public" | b"private" | b"nested")
        || signature.is_none_or(|(inputs, results)| check_function_signature(ir, op, inputs, results).is_err())
}

/// An op that already has a hook for names keeps it.
pub(super) fn attach_result_names(dialect: &DialectDefinition) {
    for op in dialect.ops.iter().filter(|op| op.results.len() > 1) {
        op.attachments.attach(ValueNames(Box::new(name_result_groups)));
    }
}

/// As in ODS, each of several groups of results is named after its field.
fn name_result_groups(ir: &Ir, op: Op, names: &mut Names) {
    let Some((definition, ranges)) = ir.definition_of(op).zip(ir.result_ranges(op)) else { return };
    for (group, range) in definition.results.iter().zip(ranges).filter(|(_, range)| !range.is_empty()) {
        names.set(ir.result(op, range.start), &group.name);
    }
}
