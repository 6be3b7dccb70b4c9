//! The syntax of quantized types, such as `<i8<-8:7>:f32:1, {2.0:3, 0.5}>`.

use mlirite_core::ir::{Attr, Result, Signedness, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::ParameterSyntax;
use mlirite_numeric::ApFloat;

use super::types::{ANY, Blocks, CALIBRATED, Quantized, Storage, UNIFORM, double};
use crate::parametrics::type_named;

pub(super) fn attach(dialect: &DialectDefinition) {
    type_named(dialect, ANY).attachments.attach(ParameterSyntax::new(parse_any, print_any));
    type_named(dialect, CALIBRATED).attachments.attach(ParameterSyntax::new(parse_calibrated, print_calibrated));
    type_named(dialect, UNIFORM).attachments.attach(ParameterSyntax::new(parse_uniform, print_uniform));
}

/// `<i8`, or with limits `<u4<1:14>`.
fn parse_storage(p: &mut Parser<'_>) -> Result<Storage> {
    p.expect("<")?;
    let position = p.position();
    let (is_signed, ty) = match p.optional_type()? {
        Some(ty) => (!matches!(ty.as_integer(), Some((_, Signedness::Unsigned))), ty),
        None => {
            let width = p.keyword()?.strip_prefix(b"u").and_then(|it| str::from_utf8(it).ok()?.parse::<u16>().ok());
            (false, Type::signless(width.ok_or_else(|| p.error(position, "illegal storage type prefix"))?.into()))
        }
    };
    let illegal = || p.error(position, format_args!("illegal storage type {}", p.quoted(ty)));
    let (mut min, mut max) = Storage::full_range(is_signed, ty).ok_or_else(illegal)?;
    if p.eat("<") {
        (min, (), max, ()) = (p.integer()?, p.expect(":")?, p.integer()?, p.expect(">")?);
    }
    Ok(Storage { is_signed, ty, min, max })
}

fn print_storage(p: &mut AttrPrinter<'_>, Storage { is_signed, ty, min, max }: Storage) {
    p.text("<");
    match ty.as_integer() {
        Some((width, Signedness::Signless)) if !is_signed => p.text(format!("u{width}")),
        _ => p.ty(ty),
    }
    if Storage::full_range(is_signed, ty) != Some((min, max)) {
        p.text(format!("<{min}:{max}>"));
    }
}

fn parse_double(p: &mut Parser<'_>) -> Result<ApFloat> {
    let (position, attr) = (p.position(), p.typed_attribute(Some(Type::F64))?);
    p.ir.as_float(attr).ok_or_else(|| p.error(position, "expected floating point literal"))
}

fn print_float(p: &mut AttrPrinter<'_>, value: ApFloat) {
    let mut text = Vec::new();
    value.write(&mut text);
    p.text(text);
}

fn parse_any(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (storage, expressed) = (parse_storage(p)?, p.eat(":").then(|| p.ty()).transpose()?);
    values.copy_from_slice(&storage.parameters(p.ir, expressed));
    p.expect(">")
}

fn print_any(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    Storage::read(p.interner, values).into_iter().for_each(|storage| print_storage(p, storage));
    if let Some(expressed) = values[4] {
        p.text(":");
        p.attribute(expressed);
    }
    p.text(">");
    Ok(())
}

/// `<f32<-1.0:1.0>>`.
fn parse_calibrated(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    p.expect("<")?;
    values[0] = Some(p.ty().map(|ty| p.ir.type_attr(ty))?);
    for (value, mark) in values[1..].iter_mut().zip(["<", ":"]) {
        p.expect(mark)?;
        *value = Some(parse_double(p).map(|it| p.ir.float_attr(it))?);
    }
    p.expect(">").and_then(|()| p.expect(">"))
}

fn print_calibrated(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    for (value, mark) in values.iter().flatten().zip(["<", "<", ":"]) {
        p.text(mark);
        p.attribute_without_type(*value);
    }
    p.text(">>");
    Ok(())
}

fn parse_uniform(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (storage, expressed) = (parse_storage(p)?, p.colon_type()?);
    let mut parts = Quantized { storage, expressed, axis: None, scales: Vec::new(), zero_points: Vec::new() };
    let mut blocks = None;
    if p.eat(":") {
        if p.at("{") { blocks = Some(parse_blocks(p)?) } else { parts.axis = Some(p.integer()?) }
    }
    p.expect(",")?;
    let (position, shape) = (p.position(), parse_nested(p, &mut parts)?);
    match (&mut blocks, expressed.as_float()) {
        (Some(blocks), format) => {
            blocks.shape = shape;
            // These scales are a constant of the expressed type.
            for (scale, format) in parts.scales.iter_mut().filter_map(|scale| Some((scale, format?))) {
                *scale = double(ApFloat::from_f64(format, scale.to_f64()).to_f64());
            }
        }
        _ if shape.len() == usize::from(parts.axis.is_some()) => {}
        _ => return Err(p.error(position, "expected one scale, or a list of them after a quantized dimension")),
    }
    values.copy_from_slice(&parts.to_parameters(p.ir, blocks.as_ref()));
    p.expect(">")
}

/// `{dimension:size, ...}`.
fn parse_blocks(p: &mut Parser<'_>) -> Result<Blocks> {
    let mut blocks = Blocks { dimensions: Vec::new(), sizes: Vec::new(), shape: Vec::new() };
    p.list("{", "}", |p| {
        blocks.dimensions.push(p.integer()?);
        p.expect(":")?;
        p.integer().map(|size| blocks.sizes.push(size))
    })?;
    Ok(blocks)
}

/// `scale:zero_point`, or lists of those in braces. Returns their shape.
fn parse_nested(p: &mut Parser<'_>, parts: &mut Quantized) -> Result<Vec<i64>> {
    if !p.at("{") {
        parts.scales.push(parse_double(p)?);
        parts.zero_points.push(if p.eat(":") { p.integer()? } else { 0 });
        return Ok(Vec::new());
    }
    let (mut count, mut first) = (0, None);
    p.list("{", "}", |p| {
        let (position, shape) = (p.position(), p.nested(|p| parse_nested(p, parts))?);
        count += 1;
        match *first.get_or_insert_with(|| shape.clone()) == shape {
            true => Ok(()),
            false => Err(p.error(position, "tensor literal is invalid; ranks are not consistent between elements")),
        }
    })?;
    Ok([vec![count], first.unwrap_or_default()].concat())
}

fn print_uniform(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let Some((parts, blocks)) = Quantized::read(p.interner, values) else { return Ok(()) };
    print_storage(p, parts.storage);
    p.text(":");
    p.ty(parts.expressed);
    let (shape, separator) = match (&blocks, parts.axis) {
        (Some(blocks), _) => {
            p.text(":{");
            p.comma_separated(blocks.dimensions.iter().zip(&blocks.sizes), |p, (at, size)| {
                p.text(format!("{at}:{size}"))
            });
            p.text("}");
            (blocks.shape.clone(), ", ")
        }
        (None, Some(axis)) => {
            p.text(format!(":{axis}"));
            (vec![parts.scales.len() as i64], ",")
        }
        (None, None) => (Vec::new(), ""),
    };
    p.text(", ");
    // How many lists end just before the scale at `index`.
    let ends = |index: usize| {
        let spans = shape.iter().rev().scan(1usize, |span, size| {
            *span = span.saturating_mul(*size as usize);
            Some(*span)
        });
        spans.take_while(|span| index.is_multiple_of(*span)).count()
    };
    let format = parts.expressed.as_float().filter(|_| blocks.is_some());
    for (index, (scale, zero_point)) in parts.parameters().enumerate() {
        p.text(if index > 0 { separator } else { "" });
        p.text("{".repeat(ends(index)));
        print_float(p, format.map_or(double(scale), |format| ApFloat::from_f64(format, scale)));
        if zero_point != 0 {
            p.text(format!(":{zero_point}"));
        }
        p.text("}".repeat(ends(index + 1)));
    }
    p.text(">");
    Ok(())
}
