//! The short forms of an op's types, most of which fall back on `(operands) -> result` where they do not fit.
//! The directive for a leading list of operands is here too.

use mlirite_core::ir::{Interner, Op, Result, Type, TypeKind};
use mlirite_core::text::parser::{Parser, Types};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use smallvec::smallvec;

pub(super) fn directives() -> Vec<Directive> {
    vec![
        Directive::new("SameOperandsAndResultType", parse_same, print_same),
        Directive::new("VariadicSameOperandsAndResultType", parse_same_variadic, print_same),
        Directive::new("ComplexOpType", parse_complex, print_complex),
        Directive::new("SelectOpType", parse_select, print_select),
        Directive::new("TupleOpType", parse_tuple, print_results).only_if(|ir, arguments| match arguments {
            [Printed::Types(operands), Printed::Types(results)] => {
                results.iter().all(|result| ir.ty(*result) == TypeKind::Tuple(operands))
            }
            _ => false,
        }),
        Directive::new("PairwiseOpType", parse_pairwise, print_results)
            .only_if(|_, it| matches!(it, [Printed::Types(operands), Printed::Types(results)] if operands == results)),
        Directive::new("VariadicOperandWithAttribute", parse_leading_operands, print_leading_operands),
    ]
}

/// The result types if `is_short`, else all.
fn print_types(printer: &mut Printer<'_>, op: Op, is_short: bool) -> Result<()> {
    let ir = printer.ir;
    if is_short {
        printer.types(ir.result_types(op))
    } else {
        printer.functional_type(ir.operand_types(op), ir.result_types(op))
    }
    Ok(())
}

fn print_results(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    print_types(printer, op, true)
}

/// The types of `count` operands and of the result: in full, or as `expand` makes them from the first type.
fn parse_types(
    parser: &mut Parser<'_>,
    count: usize,
    expand: impl FnOnce(&mut Parser<'_>, Type) -> Result<Types>,
) -> Result<Types> {
    let (position, first) = (parser.position(), parser.ty()?);
    match parser.interner().as_function(first) {
        None => expand(parser, first),
        Some((inputs, results @ [_])) if inputs.len() == count => Ok(inputs.iter().chain(results).copied().collect()),
        Some((inputs, [_])) => {
            Err(parser.error(position, format_args!("{count} operands present, but expected {}", inputs.len())))
        }
        Some(_) => Err(parser.error(position, "expected single output")),
    }
}

fn one_each(arguments: &mut [Parsed], types: Types) {
    arguments.iter_mut().zip(&types).for_each(|(argument, ty)| *argument = Parsed::Types(vec![*ty]));
}

fn parse_same(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let count = arguments.len();
    parse_types(parser, count - 1, |_, ty| Ok(smallvec![ty; count])).map(|types| one_each(arguments, types))
}

fn parse_same_variadic(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let count = arguments[0].operands().len();
    let types = parse_types(parser, count, |_, ty| Ok(smallvec![ty; count + 1]))?;
    arguments[1] = Parsed::Types(types[..count].to_vec());
    arguments[2] = Parsed::Types(types[count..].to_vec());
    Ok(())
}

fn print_same(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    print_types(printer, op, ir.operand_types(op).all(|ty| ir.result_types(op).eq([ty])))
}

/// The tensor of the real parts of `ty`.
fn real_type(interner: &Interner, ty: Type) -> Option<Type> {
    let TypeKind::Complex(part) = interner.ty(interner.ty(ty).element()?) else { return None };
    Some(interner.with_element(ty, part))
}

fn parse_complex(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let position = parser.position();
    let expand = |parser: &mut Parser<'_>, ty| match real_type(parser.ir, ty) {
        Some(real) => Ok(smallvec![real, real, ty]),
        None => Err(parser.error(position, "expected tensor with complex element type")),
    };
    parse_types(parser, 2, expand).map(|types| one_each(arguments, types))
}

fn print_complex(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let real = real_type(ir, ir.type_of(ir.result(op, 0)));
    print_types(printer, op, ir.operand_types(op).all(|ty| Some(ty) == real))
}

fn parse_select(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let expand = |parser: &mut Parser<'_>, condition| {
        parser.expect(",")?;
        parser.ty().map(|ty| smallvec![condition, ty, ty, ty])
    };
    parse_types(parser, 3, expand).map(|types| one_each(arguments, types))
}

fn print_select(printer: &mut Printer<'_>, op: Op, _: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let is_short = ir.operand_types(op).skip(1).all(|ty| ir.result_types(op).eq([ty]));
    if is_short {
        printer.ty(ir.type_of(ir.operand(op, 0)));
        printer.text(", ");
    }
    print_types(printer, op, is_short)
}

fn parse_tuple(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let (position, ty) = (parser.position(), parser.ty()?);
    let TypeKind::Tuple(elements) = parser.ir.ty(ty) else { return Err(parser.error(position, "expected tuple type")) };
    arguments.clone_from_slice(&[Parsed::Types(elements.to_vec()), Parsed::Types(vec![ty])]);
    Ok(())
}

fn parse_pairwise(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let mut types = Vec::new();
    parser.types(&mut types).map(|()| arguments.fill(Parsed::Types(types)))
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
