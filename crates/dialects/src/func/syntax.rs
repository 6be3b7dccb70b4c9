//! Irregular syntax of the `func` dialect.

use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::function;
use mlirite_core::text::shared_syntax::tables::name_results;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("func.func", function::syntax());
    name_results(dialect, &[("constant", "f")]);
}
