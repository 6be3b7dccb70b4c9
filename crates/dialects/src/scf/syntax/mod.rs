//! Irregular syntax of the `scf` dialect.

mod branches;
mod loops;
mod parallel;

use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::tables::{SyntaxRow, attach_syntaxes};
use mlirite_core::text::syntax::{Directive, Directives};

const YIELD: &str = "scf.yield";

const SYNTAXES: [SyntaxRow; 7] = [
    ("scf.execute_region", branches::parse_execute_region, branches::print_execute_region),
    ("scf.if", branches::parse_if, branches::print_if),
    ("scf.for", loops::parse_for, loops::print_for),
    ("scf.while", loops::parse_while, loops::print_while),
    ("scf.parallel", parallel::parse_parallel, parallel::print_parallel),
    ("scf.forall", parallel::parse_forall, parallel::print_forall),
    ("scf.forall.in_parallel", parallel::parse_in_parallel, parallel::print_in_parallel),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_syntaxes(dialect, &SYNTAXES);
    let (parse, print) = (Box::new(branches::parse_cases), Box::new(branches::print_cases));
    dialect.attach_to_op("scf.index_switch", Directives(vec![Directive { name: "SwitchCases".into(), parse, print }]));
}
