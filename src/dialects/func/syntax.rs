//! Irregular syntax of the `func` dialect.

use crate::schema::DialectDefinition;
use crate::text::shared_syntax::function;
use crate::text::shared_syntax::tables::name_results;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("func.func", function::syntax());
    name_results(dialect, &[("constant", "f")]);
}
