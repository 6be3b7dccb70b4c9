//! `dot` and `dot_general`.

use mlirite_core::ir::{Attr, Op, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::{make, numbers, parameters_of, parse_items, parse_stripped};
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::attributes::{parse_dimensions, print_dimensions};
use super::checker::{Checker, Tensor, check, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{DotGeneralOp, DotOp};
use crate::shaped::checks::without;
use crate::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<DotOp>().verify_signature(ranked(verify_dot)).with(ConditionallySpeculatable(is_static));
    dialect.hooks::<DotGeneralOp>().verify_signature(ranked(verify_dot_general));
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
    let count =
        it.ir.property(it.op, DotOp::PRECISION_CONFIG).and_then(|list| it.ir.as_array(list)).map_or(0, <[_]>::len);
    check!(it, count <= 2, "expects at most 2 precisions, but got {count}");
    Ok(())
}

fn verify_dot(it: Checker<'_>, op: DotOp) -> Result<()> {
    let [left, right] = it.tensors_of([op.lhs(it.ir), op.rhs(it.ir)]);
    let ([outer @ .., inner], [other_inner, other_outer @ ..], ..=2) =
        (left.shape, right.shape, left.rank().max(right.rank()))
    else {
        return Err(it.ir.op_error(it.op, "expects operands of rank 1 or 2"));
    };
    check_precisions(it)?;
    it.check_matching("the contracting dimensions", &[*inner], &[*other_inner])?;
    it.check_shape("a result", it.result(), &[outer, other_outer].concat())
}

fn verify_dot_general(it: Checker<'_>, op: DotGeneralOp) -> Result<()> {
    let Some([left_batch, right_batch, left_sum, right_sum]) = it.parameters(DotGeneralOp::DOT_DIMENSION_NUMBERS)
    else {
        return Ok(());
    };
    let split = |side: Tensor<'_>, batch: Vec<i64>, summed: Vec<i64>| -> Result<[Vec<i64>; 3]> {
        let dims = it.dims("the batching and contracting dimensions", &[&batch[..], &summed].concat(), side.rank())?;
        Ok([side.sizes(&dims[..batch.len()]), side.sizes(&dims[batch.len()..]), without(side.shape, &dims)])
    };
    let [left, right] = it.tensors_of([op.lhs(it.ir), op.rhs(it.ir)]);
    let ([batch, summed, free], other) = (split(left, left_batch, left_sum)?, split(right, right_batch, right_sum)?);
    check_precisions(it)?;
    it.check_matching("the batching dimensions", &batch, &other[0])?;
    it.check_matching("the contracting dimensions", &summed, &other[1])?;
    it.check_shape("a result", it.result(), &[&batch[..], &free, &other[2]].concat())
}
