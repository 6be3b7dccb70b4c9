//! The syntax of llvm's DWARF expressions: `<[DW_OP_deref, DW_OP_LLVM_fragment(0, 32)]>`.

use std::sync::Arc;

use mlirite_core::ir::{Attr, AttrKind, Result, Type};
use mlirite_core::schema::{AttrConstraint, DialectDefinition, EnumDefinition, ParametricDefinition};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::ParameterSyntax;

use crate::parametrics::attribute;

const ELEMENT: &str = "llvm.di_expression_elem";

type Parse = fn(&Keywords, &mut Parser<'_>, &mut [Option<Attr>]) -> Result<()>;
type Print = fn(&Keywords, &mut AttrPrinter<'_>, &[Option<Attr>]);

/// The keywords of an expression.
struct Keywords {
    operations: EnumDefinition,
    /// The second argument of a conversion is one of these.
    encodings: EnumDefinition,
}

pub(super) fn attach(dialect: &DialectDefinition) {
    let cases = |attribute: &str, parameter: &str| {
        let parameter = dialect.attribute(attribute)?.parameters.iter().find(|it| it.name == parameter)?;
        if let AttrConstraint::Enum(cases) = parameter.constraint.bare() { Some(cases.clone()) } else { None }
    };
    let (Some(operations), Some(encodings)) = (cases(ELEMENT, "opcode"), cases("llvm.di_basic_type", "encoding"))
    else {
        return;
    };
    let keywords = Arc::new(Keywords { operations, encodings });
    let syntax = |parse: Parse, print: Print| {
        let (parsing, printing) = (keywords.clone(), keywords.clone());
        ParameterSyntax::new(
            move |p, values| parse(&parsing, p, values),
            move |p, values| {
                print(&printing, p, values);
                Ok(())
            },
        )
    };
    attribute(dialect, ELEMENT).attachments.attach(syntax(Keywords::parse_element, Keywords::print_element));
    attribute(dialect, "llvm.di_expression").attachments.attach(syntax(Keywords::parse, Keywords::print));
}

fn parse_case(p: &mut Parser, cases: &EnumDefinition) -> Result<i64> {
    let (position, keyword) = (p.position(), p.keyword()?);
    let case = cases.cases.iter().find(|(name, _)| name.as_bytes() == keyword);
    case.map(|(_, value)| *value as i64).ok_or_else(|| p.error(position, "unknown DWARF keyword"))
}

fn case_name(cases: &EnumDefinition, value: i64) -> Option<&str> {
    cases.cases.iter().find(|(_, other)| *other as i64 == value).map(|(name, _)| name.as_str())
}

impl Keywords {
    fn parse(&self, p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
        let definition: Arc<ParametricDefinition> = p.ir.context().lookup_attribute(ELEMENT)?.expect("llvm defines it");
        let (name, mut elements) = (p.ir.parametric_name(&definition), Vec::new());
        p.expect("<")?;
        if p.at("[") {
            p.list("[", "]", |p| {
                let mut parameters = [None; 2];
                self.parse_element(p, &mut parameters)?;
                elements.push(p.ir.intern_attr(AttrKind::Dialect { name, parameters: &parameters }));
                Ok(())
            })?;
        }
        values[0] = (!elements.is_empty()).then(|| p.ir.array_attr(&elements));
        p.expect(">")
    }

    fn parse_element(&self, p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
        let (operation, mut arguments) = (parse_case(p, &self.operations)?, Vec::new());
        if p.at("(") {
            p.list("(", ")", |p| {
                arguments.push(match p.peek_keyword() {
                    Some(_) => parse_case(p, &self.encodings)?,
                    None => p.integer_of_width(64)?.to_i64().unwrap_or_default(),
                });
                Ok(())
            })?;
        }
        values[0] = Some(p.ir.i64_attr(Type::I32, operation));
        values[1] = (!arguments.is_empty()).then(|| p.ir.i64_array_attr(&arguments));
        Ok(())
    }

    fn print(&self, p: &mut AttrPrinter, values: &[Option<Attr>]) {
        let interner = p.interner;
        p.text("<");
        if let Some(elements) = values[0].and_then(|it| interner.as_array(it)) {
            p.text("[");
            p.comma_separated(elements, |p, element| match interner.attr(*element) {
                AttrKind::Dialect { name, parameters } if interner.name_text(name) == ELEMENT => {
                    self.print_element(p, parameters)
                }
                _ => p.attribute(*element),
            });
            p.text("]");
        }
        p.text(">");
    }

    fn print_element(&self, p: &mut AttrPrinter, values: &[Option<Attr>]) {
        let interner = p.interner;
        let operation = values[0].and_then(|it| case_name(&self.operations, interner.as_i64(it)?)).unwrap_or_default();
        p.text(operation);
        if let Some(arguments) = values[1].and_then(|it| interner.as_i64_array(it)) {
            p.text("(");
            p.comma_separated(arguments.enumerate(), |p, (position, argument)| {
                match case_name(&self.encodings, argument)
                    .filter(|_| (operation, position) == ("DW_OP_LLVM_convert", 1))
                {
                    Some(encoding) => p.text(encoding),
                    None => p.text((argument as u64).to_string()),
                }
            });
            p.text(")");
        }
    }
}
