//! The syntax of VHLO that no format describes.

use mlirite_core::ir::{Attr, DYNAMIC, NamedAttr, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::{ParameterDirectives, ParameterSyntax};
use mlirite_numeric::ApFloat;

use super::Version;
use super::bytecode::vhlo_to_builtin;
use super::convert::Converter;
use crate::parametrics::{attribute, type_list};

type Parse = fn(&mut Parser<'_>, &mut [Option<Attr>]) -> Result<()>;
type Print = fn(&mut AttrPrinter<'_>, &[Option<Attr>]);

const DIRECTIVES: [(&str, Parse, Print); 6] = [
    ("AttributeArray", parse_attribute, print_attribute),
    ("EscapedString", parse_attribute, print_attribute),
    ("AttributeDictionary", parse_dictionary, print_dictionary),
    ("TypeArray", parse_types, print_types),
    ("Shape", parse_shape, print_shape),
    ("Encoding", parse_encoding, print_encoding),
];

const ATTRIBUTES: [(&str, Parse, Print); 4] = [
    ("vhlo.type_extensions_v1", parse_bounds, print_bounds),
    ("vhlo.integer_v1", parse_constant, print_constant),
    ("vhlo.tensor_v1", parse_constant, print_constant),
    ("vhlo.float_v1", parse_float, print_float),
];

fn syntax(parse: Parse, print: Print) -> ParameterSyntax {
    ParameterSyntax::new(parse, move |p, values| {
        print(p, values);
        Ok(())
    })
}

pub(super) fn attach(dialect: &DialectDefinition) {
    for definition in dialect.types.iter().chain(&dialect.attributes) {
        let format = definition.syntax.as_deref().unwrap_or_default();
        let named = DIRECTIVES.iter().filter(|(name, ..)| format.contains(name));
        let directives = named.map(|&(name, parse, print)| (name.to_owned(), syntax(parse, print)));
        definition.attachments.attach(ParameterDirectives(directives.collect()));
    }
    for (name, parse, print) in ATTRIBUTES {
        attribute(dialect, name).attachments.attach(syntax(parse, print));
    }
}

fn parse_attribute(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    p.attribute().map(|value| values[0] = Some(value))
}

fn print_attribute(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    values.iter().flatten().for_each(|value| p.attribute(*value));
}

fn parse_dictionary(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    let mut entries = Vec::new();
    p.list("{", "}", |p| {
        let (position, key) = (p.position(), p.attribute()?);
        let name = p.ir.as_name(key).ok_or_else(|| p.error(position, "expected a string as the key"))?;
        p.expect("=")?;
        p.attribute().map(|value| entries.push(NamedAttr { name, value }))
    })?;
    values[0] = Some(p.ir.dictionary_attr(&entries));
    Ok(())
}

fn print_dictionary(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    let interner = p.interner;
    p.text("{");
    p.comma_separated(values[0].and_then(|it| interner.as_dictionary(it)).unwrap_or_default(), |p, entry| {
        p.text("#vhlo.string_v1<");
        p.string(interner.bytes(entry.name));
        p.text("> = ");
        p.attribute(entry.value);
    });
    p.text("}");
}

fn parse_types(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    let mut types = Vec::new();
    if p.eat("(") {
        p.expect(")")?;
    } else {
        p.comma_separated(|p| p.ty().map(|ty| types.push(ty)))?;
    }
    values[0] = Some(type_list(p.ir, &types));
    Ok(())
}

fn print_types(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    match values[0].and_then(|it| p.interner.as_array(it)).unwrap_or_default() {
        [] => p.text("()"),
        types => p.comma_separated(types, |p, ty| p.attribute(*ty)),
    }
}

fn parse_shape(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    p.dimensions().map(|shape| values[0] = Some(p.ir.i64_array_attr(&shape)))
}

fn print_shape(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    for size in values[0].and_then(|it| p.interner.as_i64_array(it)).into_iter().flatten() {
        p.size(size);
        p.text("x");
    }
}

fn parse_encoding(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    if p.eat(",") { parse_attribute(p, values) } else { Ok(()) }
}

fn print_encoding(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    if let Some(encoding) = values[0] {
        p.text(", ");
        p.attribute(encoding);
    }
}

fn parse_bounds(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    let mut bounds = Vec::new();
    p.expect("<")?;
    p.expect_keyword("bounds")?;
    p.expect("=")?;
    p.list("[", "]", |p| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() }.map(|bound| bounds.push(bound)))?;
    values[0] = Some(p.ir.i64_array_attr(&bounds));
    p.expect(">")
}

fn print_bounds(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    let interner = p.interner;
    p.text("<bounds = [");
    p.comma_separated(values[0].and_then(|it| interner.as_i64_array(it)).into_iter().flatten(), AttrPrinter::size);
    p.text("]>");
}

/// A builtin constant, from which the VHLO type follows.
fn parse_constant(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    p.expect("<")?;
    let (position, value) = (p.position(), p.attribute()?);
    let ty = p.ir.type_of_attr(value).ok_or_else(|| p.error(position, "expected a constant with a type"))?;
    let ty = Converter::new(Some(Version::NEWEST)).ty(p.ir, ty).map_err(|error| p.locate(position, error))?;
    (values[0], values[1]) = (Some(p.ir.type_attr(ty)), Some(value));
    p.expect(">")
}

fn print_constant(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    p.text("<");
    print_attribute(p, &values[1..]);
    p.text(">");
}

fn parse_float(p: &mut Parser, values: &mut [Option<Attr>]) -> Result<()> {
    p.expect("<")?;
    let (position, value, ty) = (p.position(), p.typed_attribute(Some(Type::F64))?, p.colon_type()?);
    let format = vhlo_to_builtin(p.ir, ty).and_then(Type::as_float);
    let Some((value, format)) = p.ir.as_float(value).zip(format) else {
        return Err(p.error(position, "expected a float"));
    };
    let Some(value) = ApFloat::checked_from_f64(format, value.to_f64()) else {
        return Err(p.error(position, format_args!("{} has no such value", format.name())));
    };
    (values[0], values[1]) = (Some(p.ir.type_attr(ty)), Some(p.ir.float_attr(value)));
    p.expect(">")
}

fn print_float(p: &mut AttrPrinter, values: &[Option<Attr>]) {
    p.text("<");
    match values[1].and_then(|it| p.interner.as_float(it)).map(ApFloat::to_f64) {
        // A reader takes the number for an f64, so one that has no digits needs the bits of that.
        Some(value) if !value.is_finite() => p.text(format!("0x{:016X}", value.to_bits())),
        _ => values[1].into_iter().for_each(|value| p.attribute_without_type(value)),
    }
    p.text(" : ");
    print_attribute(p, &values[..1]);
    p.text(">");
}
