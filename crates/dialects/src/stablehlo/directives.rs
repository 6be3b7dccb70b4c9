//! The `custom<...>` directives for the operands and properties of single ops.

use mlirite_core::ir::{Attr, Op, Result, Type};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::{make, numbers, parameters_of, parse_items, parse_stripped};
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::attributes::{parse_dimensions, print_dimensions};

pub(super) fn all() -> Vec<Directive> {
    vec![
        Directive::new("CustomCallTarget", parse_target, print_target),
        Directive::new("DotDimensionNumbers", parse_dot_dimensions, print_dot_dimensions),
        Directive::new("ExponentMantissa", parse_float_format, print_float_format),
        Directive::new("PrecisionConfig", parse_precision, print_precision),
        Directive::new("PrecisionConfigAndAlgorithm", parse_precision, print_precision),
        Directive::new("SliceRanges", parse_ranges, print_ranges),
        Directive::new("VariadicOperandWithAttribute", parse_leading_operands, print_leading_operands),
    ]
}

/// A string as `@name`.
fn parse_target(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    parser.symbol_name().map(|name| arguments[0] = name.into())
}

fn print_target(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.symbol_name(arguments[0].attribute().and_then(|it| ir.as_string(it)).map_or(&[][..], |it| ir.bytes(it)));
    Ok(())
}

/// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`, of which the first is optional.
fn parse_dot_dimensions(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let pair = |parser: &mut Parser<'_>| -> Result<[Option<Attr>; 2]> {
        parser.expect("=")?;
        let lhs = parse_dimensions(parser)?;
        parser.expect_keyword("x")?;
        Ok([Some(lhs), Some(parse_dimensions(parser)?)])
    };
    let mut batching = [Some(parser.ir.i64_array_attr(&[])); 2];
    if parser.eat_keyword("batching_dims") {
        batching = pair(parser)?;
        parser.expect(",")?;
    }
    parser.expect_keyword("contracting_dims")?;
    let parameters = [batching, pair(parser)?];
    make(parser, "stablehlo.dot", parameters.as_flattened()).map(|attr| arguments[0] = attr.into())
}

fn print_dot_dimensions(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let pairs = parameters_of(ir, arguments[0].attribute()).as_chunks::<2>().0;
    let shown = ["batching_dims = ", "contracting_dims = "].into_iter().zip(pairs).enumerate();
    let shown = shown.filter(|(at, (_, pair))| *at > 0 || pair.iter().any(|it| !numbers(ir, *it).is_empty()));
    printer.comma_separated(shown, |printer, (_, (key, [lhs, rhs]))| {
        printer.text(key);
        print_dimensions(printer, *lhs);
        printer.text(" x ");
        print_dimensions(printer, *rhs);
    });
    Ok(())
}

/// `e5m10`.
fn parse_float_format(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let (position, word) = (parser.position(), String::from_utf8_lossy(parser.keyword()?));
    let bits = |digits: &str| Some(parser.ir.i64_attr(Type::I32, digits.parse::<i32>().ok()?.into()));
    let halves = word.strip_prefix('e').and_then(|rest| rest.split_once('m'));
    let Some((exponent, mantissa)) = halves.and_then(|(exponent, mantissa)| bits(exponent).zip(bits(mantissa))) else {
        return Err(parser.error(position, format_args!("expected exponent mantissa in format e#m#, saw {word}")));
    };
    arguments.clone_from_slice(&[exponent.into(), mantissa.into()]);
    Ok(())
}

fn print_float_format(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    for (letter, bits) in ["e", "m"].into_iter().zip(arguments.iter().filter_map(Printed::attribute)) {
        printer.text(letter);
        printer.attribute_without_type(bits);
    }
    Ok(())
}

/// `, precision = [HIGH, HIGH]` and, if there is a second argument, `, algorithm = <...>`. Each is optional.
fn parse_precision(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let takes_algorithm = arguments.len() > 1;
    let mut has_more = parser.eat(",");
    if has_more && !(takes_algorithm && parser.at_keyword("algorithm")) {
        parser.expect_keyword("precision")?;
        parser.expect("=")?;
        arguments[0] = parse_items(parser, "[", "stablehlo.precision", "]")?.into();
        has_more = takes_algorithm && parser.eat(",");
    }
    if has_more {
        parser.expect_keyword("algorithm")?;
        parser.expect("=")?;
        arguments[1] = parse_stripped(parser, "stablehlo.dot_algorithm")?.into();
    }
    Ok(())
}

fn print_precision(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    if let Some(items) = arguments[0].attribute().and_then(|array| ir.as_array(array)) {
        printer.text(", precision = [");
        printer.comma_separated(items, |printer, item| printer.stripped_attribute(*item));
        printer.text("]");
    }
    if let Some(algorithm) = arguments.get(1).and_then(Printed::attribute) {
        printer.text(", algorithm = ");
        printer.stripped_attribute(algorithm);
    }
    Ok(())
}

/// `[start:limit, start:limit:stride]`.
fn parse_ranges(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let mut lists = [Vec::new(), Vec::new(), Vec::new()];
    parser.list("[", "]", |parser| {
        lists[0].push(parser.integer()?);
        parser.expect(":")?;
        lists[1].push(parser.integer()?);
        lists[2].push(if parser.eat(":") { parser.integer()? } else { 1 });
        Ok(())
    })?;
    arguments.clone_from_slice(&lists.map(|list| parser.ir.i64_array_attr(&list).into()));
    Ok(())
}

fn print_ranges(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let [starts, limits, strides] = [0, 1, 2].map(|at| numbers(printer.ir, arguments[at].attribute()));
    if starts.len() != limits.len() || starts.len() != strides.len() {
        return Err(printer.ir.op_error(op, "needs as many start indices as limits and strides"));
    }
    printer.text("[");
    printer.comma_separated(0..starts.len(), |printer, at| {
        printer.integer(starts[at]);
        printer.text(":");
        printer.integer(limits[at]);
        if strides[at] != 1 {
            printer.text(":");
            printer.integer(strides[at]);
        }
    });
    printer.text("]");
    Ok(())
}

/// `%a, %b,`: a comma follows each operand.
fn parse_leading_operands(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let mut operands = Vec::new();
    while let Some(operand) = parser.optional_operand()? {
        operands.push(operand);
        parser.expect(",")?;
    }
    arguments[0] = Parsed::Operands(operands);
    Ok(())
}

fn print_leading_operands(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let operands = arguments[0].operands();
    printer.operands(operands.iter().copied());
    printer.text(if operands.is_empty() { "" } else { "," });
    Ok(())
}
