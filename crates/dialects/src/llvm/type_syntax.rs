//! The syntax of llvm's types. One inside another goes without its `!llvm.`.

use mlirite_core::ir::{Attr, Result, Signedness, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{Parser, Position};
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::ParameterSyntax;

use super::types::{Kind, is_compatible, kind, types_in, with_references};
use crate::parametrics::{items_of, type_list, type_named};
use crate::view::List;

type Parse = fn(&mut Parser<'_>, &mut [Option<Attr>]) -> Result<()>;
type Print = fn(&mut AttrPrinter<'_>, &[Option<Attr>]);

pub(super) fn attach(dialect: &DialectDefinition) {
    let syntaxes: [(&str, Parse, Print); 4] = [
        ("llvm.array", parse_array, print_array),
        ("llvm.func", parse_function, print_function),
        ("llvm.struct", parse_struct, print_struct),
        ("llvm.target", parse_target, print_target),
    ];
    for (name, parse, print) in syntaxes {
        type_named(dialect, name).attachments.attach(ParameterSyntax::new(
            move |p, values| p.expect("<").and_then(|()| parse(p, values)).and_then(|()| p.expect(">")),
            move |p, values| {
                p.text("<");
                print(p, values);
                p.text(">");
                Ok(())
            },
        ));
    }
}

fn parse_part(p: &mut Parser<'_>) -> Result<Type> {
    if p.at_type() {
        return p.nested(Parser::ty);
    }
    let (position, word) = (p.position(), p.keyword()?);
    let word = String::from_utf8_lossy(word);
    let name = format!("llvm.{word}");
    match p.ir.context().lookup_type(&name)? {
        Some(definition) if !p.at("!") => p.stripped_type(&definition),
        // A type of another release.
        None if p.at("<") => p.stripped_undefined_type(&name),
        _ => Err(p.error(position, format_args!("unknown LLVM type: {word}"))),
    }
}

fn print_part(p: &mut AttrPrinter<'_>, part: Attr) {
    let ir = p.interner;
    let Some(ty) = ir.as_type(part) else { return p.attribute(part) };
    match ir.ty(ty) {
        TypeKind::Dialect { name, parameters }
            if !matches!(kind(ir, ty), Kind::Foreign | Kind::PpcFp128) && is_compatible(ir, ty) =>
        {
            p.text(ir.name(name).short_name());
            if !parameters.is_empty() && kind(ir, ty) != Kind::Pointer(0) {
                p.stripped_type(ty);
            }
        }
        _ => p.ty(ty),
    }
}

fn print_parts(p: &mut AttrPrinter<'_>, parts: &[Attr]) {
    p.comma_separated(parts.iter().copied(), print_part);
}

fn parse_array(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (position, is_negative, count) = (p.position(), p.at("-"), p.integer_of_width(64)?);
    if is_negative {
        return Err(p.error(position, "the number of elements cannot be negative"));
    }
    p.expect_keyword("x")?;
    let element = parse_part(p)?;
    values[0] = Some(p.ir.type_attr(element));
    values[1] = Some(p.ir.integer_attr(Type::integer(64, Signedness::Unsigned), &count));
    Ok(())
}

fn print_array(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) {
    values[1].into_iter().for_each(|count| p.attribute_without_type(count));
    p.text(" x ");
    print_parts(p, values[0].as_slice());
}

fn parse_function(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (result, mut inputs, mut is_variadic) = (parse_part(p)?, List::new(), false);
    p.list("(", ")", |p| {
        if is_variadic {
            return Err(p.error(p.position(), "'...' must be the last input"));
        }
        is_variadic = p.eat("...");
        if is_variadic { Ok(()) } else { parse_part(p).map(|ty| inputs.push(ty)) }
    })?;
    values.copy_from_slice(&[p.ir.type_attr(result), type_list(p.ir, &inputs), Attr::bool(is_variadic)].map(Some));
    Ok(())
}

fn print_function(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) {
    let inputs = items_of(p.interner, values[1]);
    print_parts(p, values[0].as_slice());
    p.text(" (");
    print_parts(p, inputs);
    if values[2] == Some(Attr::TRUE) {
        p.text(if inputs.is_empty() { "..." } else { ", ..." });
    }
    p.text(")");
}

fn parse_struct(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (position, name) = (p.position(), p.optional_string()?.map(|name| p.ir.string_attr(name)));
    values.copy_from_slice(&[None, name, Some(Attr::FALSE), Some(Attr::FALSE)]);
    let Some(name) = name else { return parse_struct_body(p, values) };
    match (p.eat(","), p.identified_types.open.contains(&name)) {
        (false, true) => Ok(()),
        (false, false) => Err(p.error(position, "struct without a body only allowed in a recursive struct")),
        (true, true) => Err(p.error(position, "identifier already used for an enclosing struct")),
        (true, false) => {
            p.identified_types.open.push(name);
            let outcome = parse_struct_body(p, values);
            p.identified_types.open.pop();
            outcome.and_then(|()| define(p, position, name, values))
        }
    }
}

fn parse_struct_body(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    if p.eat_keyword("opaque") {
        values[3] = Some(Attr::TRUE);
        return Ok(());
    }
    values[2] = Some(Attr::bool(p.eat_keyword("packed")));
    let mut body = List::new();
    p.list("(", ")", |p| parse_part(p).map(|ty| body.push(ty)))?;
    values[0] = Some(type_list(p.ir, &body));
    Ok(())
}

/// A name has one body, in which the structs with names count by those.
fn define(p: &mut Parser<'_>, position: Position, name: Attr, values: &mut [Option<Attr>]) -> Result<()> {
    let ir = p.interner();
    let body = values[0].map(|body| with_references(ir, body, |_| true));
    let meaning = ir.array_attr(&[body, values[2], values[3]].into_iter().flatten().collect::<List<_>>());
    match p.identified_types.defined.insert(name, meaning) {
        Some(earlier) if earlier != meaning => {
            return Err(p.error(position, "identified type already used with a different body"));
        }
        // An alias may have brought the struct into its own body.
        Some(_) => values[0] = values[0].map(|body| with_references(ir, body, |other| other == name)),
        None => {}
    }
    Ok(())
}

fn print_struct(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) {
    let &[body, name, packed, opaque] = values else { return };
    if let Some(name) = name {
        p.attribute_without_type(name);
        p.text(if body.is_some() || opaque == Some(Attr::TRUE) { ", " } else { "" });
    }
    if opaque == Some(Attr::TRUE) {
        p.text("opaque");
    } else if body.is_some() {
        p.text(if packed == Some(Attr::TRUE) { "packed (" } else { "(" });
        print_parts(p, items_of(p.interner, body));
        p.text(")");
    }
}

fn parse_target(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    let (name, mut types, mut numbers) = (p.string()?, List::new(), List::new());
    while p.eat(",") {
        if numbers.is_empty() && (p.at_type() || p.peek_keyword().is_some()) {
            types.push(parse_part(p)?);
        } else {
            numbers.push(p.integer_of_width(32)?.to_u64().unwrap_or_default() as i64);
        }
    }
    values.copy_from_slice(&[p.ir.string_attr(name), type_list(p.ir, &types), p.ir.i64_array_attr(&numbers)].map(Some));
    Ok(())
}

fn print_target(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) {
    let ir = p.interner;
    values[0].into_iter().for_each(|name| p.attribute_without_type(name));
    for ty in types_in(ir, items_of(ir, values[1])) {
        p.text(", ");
        p.ty(ty);
    }
    for number in values[2].and_then(|it| ir.as_i64_array(it)).into_iter().flatten() {
        p.text(", ");
        p.integer(number);
    }
}
