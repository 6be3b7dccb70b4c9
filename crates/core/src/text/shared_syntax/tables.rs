//! Attaching syntax to many ops at once.

use crate::ir::{Error, ErrorKind, Ir, Op, Result};
use crate::schema::DialectDefinition;
use crate::text::parser::{OpState, Parser};
use crate::text::printer::{Names, Printer};
use crate::text::syntax::{CustomSyntax, Repeatable, ValueNames};

/// An op's full name, and the functions that parse and print it.
pub type SyntaxRow =
    (&'static str, fn(&mut Parser<'_>, &mut OpState) -> Result<()>, fn(&mut Printer<'_>, Op) -> Result<()>);

pub fn attach_syntaxes(dialect: &DialectDefinition, rows: &[SyntaxRow]) {
    for &(op, parse, print) in rows {
        dialect.attach_to_op(op, CustomSyntax { parse: Box::new(parse), print: Box::new(print) });
    }
}

/// Each row has an op's name without the dialect, and a word for each of its first results.
pub fn name_results(dialect: &DialectDefinition, rows: &[(&str, &'static str)]) {
    for &(op, words) in rows {
        let name = move |ir: &Ir, op, names: &mut Names| {
            ir.results(op).zip(words.split(' ')).for_each(|(result, word)| names.set(result, word));
        };
        dialect.attach_to_op(&format!("{}.{op}", dialect.name), ValueNames(Box::new(name)));
    }
}

/// For a dialect whose ops, unless they have regions, print from nothing but themselves.
pub fn mark_repeatable(dialect: &DialectDefinition) {
    dialect.ops.iter().for_each(|op| _ = op.attachments.attach(Repeatable));
}

pub fn misused(directive: &str) -> Error {
    Error::new(ErrorKind::Definition, format!("custom<{directive}> is given the wrong arguments"))
}
