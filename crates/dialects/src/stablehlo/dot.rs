//! `dot` and `dot_general`, and the older ops that they replace.

use mlirite_core::ir::{Attr, Op, Result, Type};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::{make, numbers, parameters_of, parse_items, parse_stripped};
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::attributes::{parse_dimensions, print_dimensions};
use super::checker::{Checker, check};
use super::elements::Elements;
use super::quantization::check_product;
use super::tensors::Extent;
use super::typing::Typing;
use crate::hooks::Hooks;
use crate::ops::stablehlo::{DotGeneralOp, DotOp, EinsumOp, Precision, UnaryEinsumOp};
use crate::shaped::checks::{picked, without};
use crate::shaped::effects::is_static;
use crate::view::Property;

pub(super) fn attach(dialect: &DialectDefinition) {
    let product =
        Typing::over(Elements::SPECIFIED).operands_from(0, Elements::USUAL).operands_from(1, Elements::SPECIFIED);
    product.infers_shapes(infer_dot).attach(dialect, &[DotOp::NAME]);
    product.infers_shapes(infer_dot_general).checks(verify_dot_general).attach(dialect, &[DotGeneralOp::NAME]);
    Typing::over(Elements::USUAL).attach(dialect, &[EinsumOp::NAME, UnaryEinsumOp::NAME]);
    dialect.hooks::<DotOp>().with(ConditionallySpeculatable(is_static));
}

pub(super) fn directives() -> Vec<Directive> {
    vec![
        Directive::new("DotDimensionNumbers", parse_dot_dimensions, print_dot_dimensions),
        Directive::new("PrecisionConfig", parse_precision, print_precision),
        Directive::new("PrecisionConfigAndAlgorithm", parse_precision, print_precision),
    ]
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

pub(super) fn check_precisions(it: Checker<'_>) -> Result<()> {
    let count = it.items(DotOp::PRECISION_CONFIG).len();
    check!(it, count <= 2, "expects at most 2 precisions, but got {count}");
    Ok(())
}

/// The extents of the product of the first two operands. Each array has dimensions of the left and of the right one.
/// The result lacks those in `dropped` too.
pub fn product_extents(
    it: Checker<'_>,
    batching: [&[i64]; 2],
    contracting: [&[i64]; 2],
    dropped: [&[i64]; 2],
) -> Result<Vec<Extent>> {
    let split = |side: usize| -> Result<[Vec<Extent>; 3]> {
        let (extents, batch, summed) = (it.tensor(it.operand_types[side]).extents(), batching[side], contracting[side]);
        let named = [batch, summed, dropped[side]].concat();
        let dims = it.dims("the batching and contracting dimensions", &named, extents.len())?;
        let (batch, rest) = dims.split_at(batch.len());
        Ok([picked(&extents, batch), picked(&extents, &rest[..summed.len()]), without(&extents, &dims)])
    };
    let ([batch, summed, free], [other_batch, other_summed, other_free]) = (split(0)?, split(1)?);
    check_precisions(it)?;
    let batch = it.check_matching("the batching dimensions", &batch, &other_batch)?;
    it.check_matching("the contracting dimensions", &summed, &other_summed)?;
    Ok([batch, free, other_free].concat())
}

fn infer_dot(it: Checker<'_>) -> Result<Vec<Type>> {
    let [left, right] = it.operands();
    check!(it, [left, right].iter().all(|side| matches!(side.rank(), 1 | 2)), "expects operands of rank 1 or 2");
    let contracting: [&[i64]; 2] = [&[left.rank() as i64 - 1], &[0]];
    Ok(vec![left.with_extents(&product_extents(it, [&[]; 2], contracting, [&[]; 2])?)?])
}

fn infer_dot_general(it: Checker<'_>) -> Result<Vec<Type>> {
    let [left_batch, right_batch, left_sum, right_sum] = it.parameters(it.attr(DotGeneralOp::DOT_DIMENSION_NUMBERS))?;
    let extents = product_extents(it, [&left_batch, &right_batch], [&left_sum, &right_sum], [&[]; 2])?;
    Ok(vec![it.operands::<1>()[0].with_extents(&extents)?])
}

fn verify_dot_general(it: Checker<'_>) -> Result<()> {
    let is_default = |precision: &Attr| Precision::read(it.ir, *precision) == Some(Precision::Default);
    let fits = it.attr(DotGeneralOp::ALGORITHM).is_none() || it.items(DotOp::PRECISION_CONFIG).iter().all(is_default);
    check!(it, fits, "expects DEFAULT precisions, since it has an algorithm");
    check_product(it, |right, _| {
        check!(
            it,
            right.zero_points.iter().all(|zero| *zero == 0),
            "expects its right operand to have zero points of 0"
        );
        let [_, _, _, summed] = it.parameters(it.attr(DotGeneralOp::DOT_DIMENSION_NUMBERS))?;
        check!(it, right.axis.is_none_or(|axis| !summed.contains(&axis)), "cannot contract a quantized dimension");
        Ok(())
    })
}
