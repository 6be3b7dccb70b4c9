//! `#flow.parameter.named` and `#stream.parameter.named`, by which IREE's exports name weights that lie in other files.

use mlirite_core::bytecode::{DialectBytecode, Releases};
use mlirite_core::ir::{Attr, Result};
use mlirite_core::schema::{DialectDefinition, HasSelfType};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::ParameterSyntax;

use crate::parametrics::attribute;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DialectBytecode::new(dialect, "", Releases::Apart));
    let attachments = &attribute(dialect, &format!("{}.parameter.named", dialect.name)).attachments;
    attachments.attach(HasSelfType);
    attachments.attach(ParameterSyntax::new(parse, print));
}

/// `<"scope"::"key", {config}>`, of which only the key is needed.
fn parse(parser: &mut Parser<'_>, parameters: &mut [Option<Attr>]) -> Result<()> {
    let string = |parser: &mut Parser<'_>| parser.string().map(|text| Some(parser.ir.string_attr(text)));
    parser.expect("<")?;
    parameters[1] = string(parser)?;
    if parser.eat(":") {
        parser.expect(":")?;
        parameters[0] = std::mem::replace(&mut parameters[1], string(parser)?);
    }
    if parser.eat(",") {
        parameters[2] = Some(parser.attribute()?);
    }
    parser.expect(">")
}

fn print(printer: &mut AttrPrinter<'_>, parameters: &[Option<Attr>]) -> Result<()> {
    printer.text("<");
    for (parameter, (before, after)) in parameters.iter().zip([("", "::"), ("", ""), (", ", "")]) {
        if let Some(parameter) = parameter {
            printer.text(before);
            printer.attribute_without_type(*parameter);
            printer.text(after);
        }
    }
    printer.text(">");
    Ok(())
}
