//! `#sparse_tensor.encoding`, and the types that hold one.

use mlirite_core::ir::{AffineExpr, AffineExprKind, Attr, AttrKind, Interner, Ir, Result, Type};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_core::text::parser::{AffineNames, Parser};
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::shared_syntax::nested::{make, numbers, parameters_of, parse_stripped};
use mlirite_core::text::syntax::{HasAlias, ParameterSyntax};

use super::iteration::{parse_levels, print_levels};
use crate::parametrics::{attribute, ensure};

const ENCODING: &str = "sparse_tensor.encoding";
/// A level's type has a bit for its format from bit 16 on, one for each property from bit 0, and the two numbers of
/// `structured[n, m]` from bits 32 and 40.
const FORMATS: [&str; 6] = ["dense", "batch", "compressed", "singleton", "loose_compressed", "structured"];
const PROPERTIES: [&str; 3] = ["nonunique", "nonordered", "soa"];
/// The parameters between the map and the slices.
const KEYS: [&str; 4] = ["posWidth", "crdWidth", "explicitVal", "implicitVal"];
/// What a slice has for `?`.
const DYNAMIC: i64 = -1;

pub(super) fn attach(dialect: &DialectDefinition) {
    let attachments = &attribute(dialect, ENCODING).attachments;
    attachments.attach(ParameterSyntax::new(parse, print));
    attachments.attach(VerifyParameters(Box::new(verify)));
    attachments.attach(HasAlias("#sparse"));
    dialect.attach_parameter_directives(|| {
        let parse_encoding = |parser: &mut Parser<'_>, values: &mut [Option<Attr>]| {
            parse_stripped(parser, ENCODING).map(|encoding| values.fill(Some(encoding)))
        };
        let print_with = |print: fn(&mut AttrPrinter<'_>, Attr)| {
            move |printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]| {
                values.iter().flatten().for_each(|it| print(printer, *it));
                Ok(())
            }
        };
        let parse_range = |parser: &mut Parser<'_>, values: &mut [Option<Attr>]| {
            parse_levels(parser, Type::I64).map(|range| values.copy_from_slice(&range.map(Some)))
        };
        let print_range =
            |printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]| print_levels(printer, values.iter().copied());
        [
            ("Encoding".into(), ParameterSyntax::new(parse_encoding, print_with(|p, it| p.stripped_attribute(it)))),
            ("StorageOf".into(), ParameterSyntax::new(parse_storage, print_with(|p, it| p.attribute(it)))),
            ("Size".into(), ParameterSyntax::new(parse_size, print_with(print_size))),
            ("LevelRange".into(), ParameterSyntax::new(parse_range, print_range)),
        ]
    });
}

fn parse_size(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let size = if parser.eat("?") { DYNAMIC } else { parser.dimension()? };
    values.fill(Some(parser.ir.i64_attr(Type::I64, size)));
    Ok(())
}

fn print_size(printer: &mut AttrPrinter<'_>, size: Attr) {
    match printer.interner.as_i64(size) {
        Some(size @ 0..) => printer.integer(size),
        _ => printer.text("?"),
    }
}

/// An encoding, of which only what shapes the storage is kept.
fn parse_storage(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (encoding, ir) = (parse_stripped(parser, ENCODING)?, &*parser.ir);
    values.fill(Some(encoding));
    if let &[levels, _, _, _, _, _, slices] = parameters_of(ir, Some(encoding)) {
        let levels: Vec<i64> = numbers(ir, levels).iter().map(|level| level & !0b11).collect();
        let zero = Some(ir.i64_attr(Type::I64, 0));
        let parameters = [Some(ir.i64_array_attr(&levels)), None, zero, zero, None, None, slices];
        values.fill(Some(make(parser, ENCODING, &parameters)?));
    }
    Ok(())
}

/// `<{ map = ..., posWidth = 32 }>`, in any order.
fn parse(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    parser.expect("<").and_then(|()| parser.expect("{"))?;
    while parser.peek_keyword().is_some() {
        let (position, key) = (parser.position(), parser.keyword()?);
        parser.expect("=")?;
        match KEYS.iter().position(|it| it.as_bytes() == key) {
            Some(at @ 0..2) => values[2 + at] = Some(parser.typed_attribute(Some(Type::I64))?),
            Some(at) => values[2 + at] = Some(parser.attribute()?),
            None if key == b"map" => [values[0], values[1], values[6]] = parse_map(parser)?.map(Some),
            None => return Err(parser.error(position, format!("unexpected key: {}", String::from_utf8_lossy(key)))),
        }
        if !parser.eat(",") {
            break;
        }
    }
    if values[1].is_none() {
        return Err(parser.wrong_token("expected a map"));
    }
    parser.expect("}").and_then(|()| parser.expect(">"))
}

/// `[symbols] {levels} (i = ... : slice, ...) -> (level = ... : type, ...)`. It gives the levels' types, the map and the
/// slices. How dimensions follow from levels is read, and dropped as it is by MLIR's printer.
fn parse_map(parser: &mut Parser<'_>) -> Result<[Attr; 3]> {
    let (position, mut of_dims, mut of_levels) = (parser.position(), AffineNames::default(), AffineNames::default());
    if parser.at("[") {
        parser.list("[", "]", |parser| {
            parser.peek_with(|parser| parser.declare_affine_input(&mut of_levels, true))?;
            parser.declare_affine_input(&mut of_dims, true)
        })?;
    }
    if parser.at("{") {
        parser.list("{", "}", |parser| parser.declare_affine_input(&mut of_levels, false))?;
    }
    let (mut slices, mut results, mut levels) = (Vec::new(), Vec::new(), Vec::new());
    parser.list("(", ")", |parser| {
        parser.declare_affine_input(&mut of_dims, false)?;
        if parser.eat("=") {
            parser.affine_expr_of_names(&of_levels)?;
        }
        slices.push(if parser.eat(":") { Some(parser.attribute()?) } else { None });
        Ok(())
    })?;
    parser.expect("->")?;
    parser.list("(", ")", |parser| {
        if of_levels.dims > 0 {
            parser.keyword().and_then(|_| parser.expect("="))?;
        }
        results.push(parser.affine_expr_of_names(&of_dims)?);
        parser.expect(":").and_then(|()| parse_level(parser)).map(|level| levels.push(level))
    })?;
    let map = parser.checked_attr(
        position,
        AttrKind::AffineMap { dims: of_dims.dims, symbols: of_dims.symbols, results: &results },
    )?;
    let whole =
        make(parser, "sparse_tensor.slice", &[0, DYNAMIC, 1].map(|it| Some(parser.ir.i64_attr(Type::I64, it))))?;
    let is_sliced = slices.iter().any(Option::is_some);
    let slices: Vec<Attr> = slices.into_iter().filter(|_| is_sliced).map(|it| it.unwrap_or(whole)).collect();
    Ok([parser.ir.i64_array_attr(&levels), map, parser.ir.array_attr(&slices)])
}

fn parse_level(parser: &mut Parser<'_>) -> Result<i64> {
    fn bit_of(parser: &mut Parser<'_>, words: &[&str]) -> Result<i64> {
        let found = words.iter().position(|word| parser.eat_keyword(word)).map(|at| 1 << at);
        found.ok_or_else(|| parser.error(parser.position(), format!("expected one of {}", words.join(", "))))
    }
    let is_structured = parser.at_keyword("structured");
    let mut level = bit_of(parser, &FORMATS)? << 16;
    for (before, shift) in [("[", 32), (",", 40)].into_iter().filter(|_| is_structured) {
        level |=
            (parser.expect(before).and_then(|()| parser.integer_of_width(8))?.to_u64().unwrap_or(0) as i64) << shift;
    }
    if is_structured {
        parser.expect("]")?;
    }
    if parser.at("(") {
        parser.list("(", ")", |parser| bit_of(parser, &PROPERTIES).map(|bit| level |= bit))?;
    }
    Ok(level)
}

fn format_of(level: i64) -> Option<&'static str> {
    (0..FORMATS.len()).find(|at| level >> 16 & 0xffff == 1 << at).map(|at| FORMATS[at])
}

/// The numbers of dimensions and of symbols, and the expression of each level.
fn map_of(interner: &Interner, values: &[Option<Attr>]) -> (u32, u32, Vec<AffineExpr>) {
    if let Some(AttrKind::AffineMap { dims, symbols, results }) = values[1].map(|it| interner.attr(it)) {
        return (dims, symbols, results.to_vec());
    }
    let dims = numbers(interner, values[0]).len() as u32;
    (dims, 0, (0..dims).map(|at| interner.intern_affine_expr(AffineExprKind::Dim(at))).collect())
}

fn print(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let interner = printer.interner;
    let (dims, symbols, results) = map_of(interner, values);
    let slices = values[6].and_then(|it| interner.as_array(it)).unwrap_or_default();
    printer.text("<{ map = ");
    if symbols > 0 {
        printer.text("[");
        printer.comma_separated(0..symbols, |printer, at| printer.text(format!("s{at}")));
        printer.text("]");
    }
    printer.text("(");
    printer.comma_separated(0..dims as usize, |printer, at| {
        printer.text(format!("d{at}"));
        if let Some(slice) = slices.get(at) {
            printer.text(" : ");
            printer.attribute(*slice);
        }
    });
    printer.text(") -> (");
    printer.comma_separated(results.iter().zip(numbers(interner, values[0])), |printer, (result, level)| {
        printer.affine_expr(*result);
        printer.text(format!(" : {}", format_of(level).unwrap_or_default()));
        if format_of(level) == Some("structured") {
            printer.text(format!("[{}, {}]", level >> 32 & 0xff, level >> 40 & 0xff));
        }
        let properties: Vec<_> = (0..).zip(PROPERTIES).filter(|(at, _)| level >> at & 1 == 1).map(|it| it.1).collect();
        if !properties.is_empty() {
            printer.text(format!("({})", properties.join(", ")));
        }
    });
    printer.text(")");
    for (at, (key, value)) in KEYS.iter().zip(&values[2..]).enumerate() {
        let Some(value) = value.filter(|it| at >= 2 || interner.as_i64(*it) != Some(0)) else { continue };
        printer.text(format!(", {key} = "));
        if at < 2 { printer.attribute_without_type(value) } else { printer.attribute(value) }
    }
    printer.text(" }>");
    Ok(())
}

fn verify(ir: &Ir, values: &[Option<Attr>]) -> Result<()> {
    let (dims, _, results) = map_of(ir, values);
    let (levels, slices) = (numbers(ir, values[0]), values[6].and_then(|it| ir.as_array(it)).unwrap_or_default());
    let fits = !levels.is_empty() && levels.len() == results.len() && levels.iter().all(|it| format_of(*it).is_some());
    ensure(fits, || "expected a level type for each result of the map, and at least one".into())?;
    ensure([0, dims as usize].contains(&slices.len()), || "expected a slice for each dimension, or for none".into())?;
    let mut widths = values[2..4].iter().filter_map(|it| ir.as_i64((*it)?));
    ensure(widths.all(|it| [0, 8, 16, 32, 64].contains(&it)), || "unexpected position or coordinate bitwidth".into())
}
