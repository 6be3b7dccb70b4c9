//! What the formats of the `tensor` dialect leave to code, and the names of its results.

use mlirite_core::ir::{Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::shared_syntax::index_list;
use mlirite_core::text::shared_syntax::tables::{mark_repeatable, name_results};
use mlirite_core::text::syntax::MissingTypes;

const RESULT_NAMES: [(&str, &str); 17] = [
    ("cast", "cast"),
    ("collapse_shape", "collapsed"),
    ("concat", "concat"),
    ("dim", "dim"),
    ("expand_shape", "expanded"),
    ("extract", "extracted"),
    ("extract_slice", "extracted_slice"),
    ("from_elements", "from_elements"),
    ("gather", "gather"),
    ("generate", "generated"),
    ("insert", "inserted"),
    ("insert_slice", "inserted_slice"),
    ("pad", "padded"),
    ("rank", "rank"),
    ("reshape", "reshape"),
    ("scatter", "scatter"),
    ("splat", "splat"),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    mark_repeatable(dialect);
    dialect.attach_directives(|| [index_list::directive("[", "]")]);
    name_results(dialect, &RESULT_NAMES);
    dialect.attach_to_op("tensor.from_elements", MissingTypes(Box::new(element_types)));
}

/// Gives each operand the element type of the only result.
pub fn element_types(parser: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], counts: &[usize]) -> Result<()> {
    types[0] = vec![parser.ir.element_or_self(types[1][0]); counts[0]];
    Ok(())
}
