//! The `pdl` dialect: its ranges and directives, some of which `pdl_interp` shares, and its verifiers.

mod verify;

use mlirite_core::ir::{Attr, Interner, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{AttrPrinter, Printer};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, ParameterSyntax, Parsed, Printed, UnreadableSyntax};
pub(crate) use verify::verify_range;

use crate::derived::has_attributes;
use crate::hooks::Hooks;
use crate::ops::pdl::OperationOp;
use crate::parametrics::{first_broken, make_type, type_named, type_parameters, verify_parameters};

const RANGE: &str = "pdl.range";
const ELEMENTS: [&str; 4] = ["attribute", "operation", "type", "value"];

pub(super) fn attach(dialect: &DialectDefinition) {
    type_named(dialect, RANGE).attachments.attach(ParameterSyntax::new(parse_range, print_range));
    verify_parameters(dialect, RANGE, |ir, parameters| {
        let message =
            "expected element of pdl.range to be one of [!pdl.attribute, !pdl.operation, !pdl.type, !pdl.value]";
        first_broken([(keyword(ir, parameters[0]).is_some(), message)])
    });
    dialect.attach_directives(|| {
        [
            attributes_directive("OperationOpAttributes"),
            range_directive(),
            Directive::new("ResultsValueType", parse_results_type, print_results_type),
        ]
    });
    dialect.hooks::<OperationOp>().with(AMBIGUOUS_DICTIONARY);
    verify::attach(dialect);
}

pub(crate) fn range_of(ir: &Ir, element: Type) -> Result<Type> {
    make_type(ir, RANGE, &[Some(ir.type_attr(element))])
}

/// `None` unless `ty` is a range.
pub(crate) fn range_element(interner: &Interner, ty: Type) -> Option<Type> {
    interner.as_type(type_parameters(interner, ty, RANGE)?[0]?)
}

/// The range of `element`, which the text at the parser implies.
pub(crate) fn implied_range(parser: &Parser<'_>, element: Type) -> Result<Type> {
    let is_element = keyword(parser.ir, Some(parser.ir.type_attr(element))).is_some();
    let fault = || parser.wrong_token(format!("there is no pdl.range of {}", parser.quoted(element)));
    if is_element { range_of(parser.ir, element) } else { Err(fault()) }
}

pub(crate) fn value_type(ir: &Ir) -> Result<Type> {
    make_type(ir, "pdl.value", &[])
}

/// The word for the type in `element`, if a range can hold it.
fn keyword(interner: &Interner, element: Option<Attr>) -> Option<&str> {
    let TypeKind::Dialect { name, .. } = interner.ty(interner.as_type(element?)?) else { return None };
    interner.name_text(name).strip_prefix("pdl.").filter(|word| ELEMENTS.contains(word))
}

/// `<value>`.
fn parse_range(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    parser.expect("<")?;
    let word = ELEMENTS.into_iter().find(|word| parser.eat_keyword(word));
    let word = word.ok_or_else(|| parser.wrong_token("expected 'attribute', 'operation', 'type' or 'value'"))?;
    values[0] = Some(parser.ir.type_attr(make_type(parser.ir, &format!("pdl.{word}"), &[])?));
    parser.expect(">")
}

fn print_range(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    printer.text(format!("<{}>", keyword(printer.interner, values[0]).unwrap_or_default()));
    Ok(())
}

/// `{"name" = %value, ...}`, or nothing.
pub(crate) fn attributes_directive(name: &'static str) -> Directive {
    let parse = move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let [Parsed::Operands(values), property] = arguments else { return Err(misused(name)) };
        let mut names = Vec::new();
        if parser.at("{") {
            parser.list("{", "}", |parser| {
                names.push(parser.interner().string_attr(parser.string()?));
                parser.expect("=")?;
                parser.operand().map(|value| values.push(value))
            })?;
        }
        *property = parser.ir.array_attr(&names).into();
        Ok(())
    };
    let print = |printer: &mut Printer<'_>, _: Op, arguments: &[Printed]| {
        let ir = printer.ir;
        let names = arguments[1].attribute().and_then(|it| ir.as_array(it)).unwrap_or_default();
        if !names.is_empty() {
            printer.text(" {");
            printer.comma_separated(names.iter().zip(arguments[0].operands()), |printer, (name, value)| {
                printer.attribute(*name);
                printer.text(" = ");
                printer.operand(*value);
            });
            printer.text("}");
        }
        Ok(())
    };
    Directive::new(name, parse, print).only_if(|ir, arguments| {
        arguments[1].attribute().and_then(|it| ir.as_array(it)).map_or(0, <[_]>::len) == arguments[0].operands().len()
    })
}

/// For an op whose last two groups of operands are attributes and types. With neither in its text, its dictionary
/// would be read as the former.
pub(crate) const AMBIGUOUS_DICTIONARY: UnreadableSyntax = UnreadableSyntax(|ir, op| {
    has_attributes(ir, op)
        && ir.property(op, "inferredResultTypes").is_none()
        && ir.operand_ranges(op).is_some_and(|groups| groups.iter().skip(1).all(|it| it.is_empty()))
});

/// `: type` of a range that has no arguments to tell it.
pub(crate) fn range_directive() -> Directive {
    let parse = |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let [Parsed::Types(given), Parsed::Types(result)] = arguments else { return Err(misused("RangeType")) };
        result.push(match given.first() {
            Some(&first) => implied_range(parser, range_element(parser.ir, first).unwrap_or(first))?,
            None => parser.colon_type()?,
        });
        Ok(())
    };
    let print = |printer: &mut Printer<'_>, op: Op, _: &[Printed]| {
        let ir = printer.ir;
        if ir.operands(op).len() == 0 {
            printer.text(": ");
            printer.types(ir.result_types(op));
        }
        Ok(())
    };
    Directive::new("RangeType", parse, print)
}

/// `-> type` of one group of results. All results together are a range of values.
fn parse_results_type(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let ty = match arguments[0].attribute() {
        Some(_) => parser.expect("->").and_then(|()| parser.ty())?,
        None => range_of(parser.ir, value_type(parser.ir)?)?,
    };
    arguments[1] = Parsed::Types(vec![ty]);
    Ok(())
}

fn print_results_type(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    if arguments[0].attribute().is_some() {
        printer.text(" -> ");
        printer.types(ir.result_types(op));
    }
    Ok(())
}
