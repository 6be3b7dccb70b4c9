//! Irregular syntax of the `func` dialect.

use crate::schema::DialectDefinition;
use crate::text::shared_syntax::function;
use crate::text::syntax::ValueNames;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("func.func", function::syntax());
    let name_result = ValueNames(Box::new(|ir, op, names| ir.results(op).for_each(|result| names.set(result, "f"))));
    dialect.attach_to_op("func.constant", name_result);
}
