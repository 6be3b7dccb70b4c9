//! The syntax of a convolution's layouts, `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`, and of its window.

use mlirite_core::ir::{Attr, AttrKind, Blob, Interner, Op, Result, Type, TypeKind};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{AttrPrinter, Printer};
use mlirite_core::text::shared_syntax::nested::{make, numbers, parameters_of};
use mlirite_core::text::syntax::{Directive, ParameterSyntax, Parsed, Printed};
use smallvec::SmallVec;

use super::attributes::{Fields, parse_dimensions, print_dimensions};

/// For the input, the kernel and the output: the letters of the two dimensions that are not spatial. The parameters of
/// `#stablehlo.conv` are, for each of the three, the positions of these two and then those of the spatial ones.
const LETTERS: [[&str; 2]; 3] = [["b", "f"], ["i", "o"], ["b", "f"]];
const WINDOW_KEYS: [&str; 5] = ["stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"];

pub(super) fn directives() -> Vec<Directive> {
    vec![
        Directive::new("ConvolutionDimensions", parse_dimension_numbers, print_dimension_numbers),
        Directive::new("WindowAttributes", parse_window, print_window),
    ]
}

/// Positions that no layout can show are `<raw name = value, ...>`.
pub(super) fn layout_syntax(fields: Fields) -> ParameterSyntax {
    let reader = fields.clone();
    ParameterSyntax::new(
        move |parser, values| {
            parser.expect("<")?;
            if parser.eat_keyword("raw") {
                return reader.parse(parser, values);
            }
            parse_layouts(parser, values).and_then(|()| parser.expect(">"))
        },
        move |printer, values| {
            match layouts_text(printer.interner, values) {
                Some(text) => printer.text(format!("<{text}>")),
                None => {
                    printer.text("<raw ");
                    fields.print(printer, values);
                }
            }
            Ok(())
        },
    )
}

fn parse_layouts(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    for (at, (values, letters)) in values.chunks_mut(3).zip(LETTERS).enumerate() {
        match at {
            1 => parser.expect_keyword("x")?,
            2 => parser.expect("->")?,
            _ => {}
        }
        values.copy_from_slice(&parse_layout(parser, letters)?.map(Some));
    }
    Ok(())
}

fn parse_layout(parser: &mut Parser<'_>, letters: [&str; 2]) -> Result<[Attr; 3]> {
    // Each dimension's rank in the order of the parameters, with its position in the layout.
    let (start, mut entries) = (parser.position(), SmallVec::<[_; 8]>::new());
    parser.list("[", "]", |parser| {
        let rank = match letters.iter().position(|letter| parser.eat_keyword(letter)) {
            Some(letter) => Some(letter as i64),
            None => parser.optional_integer()?.filter(|number| *number >= 0).and_then(|it| it.checked_add(2)),
        };
        let expected = || format!("expected {}, {} or the number of a spatial dimension", letters[0], letters[1]);
        entries.push((rank.ok_or_else(|| parser.error(parser.position(), expected()))?, entries.len() as i64));
        Ok(())
    })?;
    entries.sort_unstable();
    if entries.len() < 2 || entries.iter().zip(0..).any(|((rank, _), expected)| *rank != expected) {
        let [first, second] = letters;
        let message = format!("expected {first}, {second} and the spatial dimensions from 0 on, each exactly once");
        return Err(parser.error(start, message));
    }
    let positions: SmallVec<[i64; 8]> = entries.iter().map(|(_, position)| *position).collect();
    let [first, second] = [0, 1].map(|at| parser.ir.i64_attr(Type::I64, positions[at]));
    Ok([first, second, parser.ir.i64_array_attr(&positions[2..])])
}

/// `None` unless each layout has each position just once.
fn layouts_text(interner: &Interner, values: &[Option<Attr>]) -> Option<String> {
    let layout = |at: usize| {
        let &[first, second, spatial] = values.get(3 * at..)?.first_chunk()?;
        let named = [interner.as_i64(first?)?, interner.as_i64(second?)?];
        let names = LETTERS[at].map(String::from).into_iter().chain((0..).map(|number: usize| number.to_string()));
        let mut entries: Vec<_> = named.into_iter().chain(numbers(interner, spatial)).zip(names).collect();
        entries.sort_unstable();
        let names = entries.into_iter().zip(0..).map(|((at, name), expected)| (at == expected).then_some(name));
        Some(names.collect::<Option<Vec<_>>>()?.join(", "))
    };
    Some(format!("[{}]x[{}]->[{}]", layout(0)?, layout(1)?, layout(2)?))
}

fn parse_dimension_numbers(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let mut parameters = [None; 9];
    parse_layouts(parser, &mut parameters)?;
    make(parser, "stablehlo.conv", &parameters).map(|attr| arguments[0] = attr.into())
}

fn print_dimension_numbers(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let text = layouts_text(ir, parameters_of(ir, arguments[0].attribute()));
    text.map(|text| printer.text(text)).ok_or_else(|| ir.op_error(op, "has dimension numbers that form no layout"))
}

/// `stride = [2, 2], pad = [[0, 1], [0, 1]], reverse = [false, true]`, each optional and in any order.
fn parse_window(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    while let Some(word) = parser.peek_keyword() {
        let position = parser.position();
        let at = WINDOW_KEYS.iter().position(|key| parser.eat_keyword(key));
        let Some(at) = at.filter(|at| arguments[*at].attribute().is_none()) else {
            return Err(parser.error(position, format_args!("Unexpected keyword {}", String::from_utf8_lossy(word))));
        };
        parser.expect("=")?;
        arguments[at] = match WINDOW_KEYS[at] {
            "pad" => parse_padding(parser)?.into(),
            "reverse" => {
                let mut data = Vec::new();
                parser.list("[", "]", |parser| parser.integer().map(|flag| data.push(u8::from(flag != 0))))?;
                parser.ir.intern_attr(AttrKind::DenseArray { element: Type::I1, data: &data }).into()
            }
            _ => parse_dimensions(parser)?.into(),
        };
        if !parser.eat(",") {
            break;
        }
    }
    Ok(())
}

fn parse_padding(parser: &mut Parser<'_>) -> Result<Attr> {
    let mut amounts = Vec::new();
    parser.list("[", "]", |parser| {
        for mark in ["[", ","] {
            parser.expect(mark)?;
            amounts.push(parser.integer()?);
        }
        parser.expect("]")
    })?;
    let shape = [amounts.len() as i64 / 2, 2];
    let ty = parser.ir.intern_type(TypeKind::Tensor { shape: &shape, element: Type::I64, encoding: None });
    let data: Vec<u8> = amounts.into_iter().flat_map(i64::to_le_bytes).collect();
    Ok(parser.ir.dense_attr(ty, Blob::new(data)).expect("two amounts for each row"))
}

fn print_window(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let (ir, mut outcome) = (printer.ir, Ok(()));
    let given = WINDOW_KEYS.into_iter().zip(arguments).filter_map(|(key, it)| Some((key, it.attribute()?)));
    printer.comma_separated(given, |printer, (key, value)| {
        printer.text(key);
        printer.text(" = ");
        match ir.attr(value) {
            AttrKind::DenseArray { element: Type::I1, data } => {
                printer.text("[");
                printer.dense_array_elements(Type::I1, data);
                printer.text("]");
            }
            AttrKind::DenseArray { .. } => print_dimensions(printer, Some(value)),
            _ if print_padding(printer, value).is_some() => {}
            _ => outcome = Err(ir.op_error(op, "needs a padding with two columns and a row for each dimension")),
        }
    });
    outcome
}

fn print_padding(printer: &mut AttrPrinter<'_>, padding: Attr) -> Option<()> {
    /// Far more dimensions than any tensor has. A splat could claim any number.
    const MAX_ROWS: i64 = 1 << 16;
    let amounts = printer.interner.as_dense(padding)?;
    let &[rows @ ..=MAX_ROWS, 2] = printer.interner.ty(amounts.ty).shape()? else { return None };
    printer.text("[");
    printer.comma_separated(0..rows as usize, |printer, row| {
        printer.text("[");
        let pair = [2 * row, 2 * row + 1].into_iter().filter_map(|at| amounts.integer(at)?.to_i64());
        printer.comma_separated(pair, AttrPrinter::integer);
        printer.text("]");
    });
    printer.text("]");
    Some(())
}
