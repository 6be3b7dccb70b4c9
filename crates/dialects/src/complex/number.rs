//! `#complex.number<:f32 1.0, 2.0>`, whose parameters are its two parts and its type.

use mlirite_core::ir::{Attr, AttrKind, Ir, Result, Type, TypeKind};
use mlirite_core::schema::{DialectDefinition, HasSelfType, VerifyParameters};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::ParameterSyntax;
use mlirite_numeric::{ApFloat, FloatFormat};

use super::part_type;
use crate::parametrics::{attribute, ensure};

const NAME: &str = "complex.number";

pub(super) fn attach(dialect: &DialectDefinition) {
    let attachments = &attribute(dialect, NAME).attachments;
    attachments.attach(HasSelfType);
    attachments.attach(ParameterSyntax::new(parse, print));
    attachments.attach(VerifyParameters(Box::new(|ir, values| {
        let part = values[2].and_then(|ty| part_type(ir, ir.as_type(ty)?));
        let fits = values[..2].iter().all(|it| it.and_then(|it| ir.type_of_attr(it)) == part);
        ensure(fits, || "complex attribute must be a complex type, of the type of its parts".into())
    })));
}

/// A real or a complex number as an element of a dense constant of `element`.
pub(crate) fn element_bytes(ir: &Ir, value: Attr, element: Type) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    match ir.attr(value) {
        AttrKind::Dialect { name, parameters: &[real, imaginary, _] } if ir.name_text(name) == NAME => {
            [real?, imaginary?].into_iter().try_for_each(|part| ir.write_dense_element(part, &mut bytes))?;
        }
        _ => ir.write_dense_element(value, &mut bytes)?,
    }
    (Some(bytes.len()) == ir.dense_element_size(element)).then_some(bytes)
}

fn parse(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    p.expect("<")?;
    let (position, ty) = (p.position(), p.colon_type()?);
    let format =
        ty.as_float().ok_or_else(|| p.error(position, "element of the complex attribute must be float type"))?;
    for (value, end) in values.iter_mut().zip([",", ">"]) {
        // MLIR prints the bits of the part's type, but reads those of an `f64`. Both are read here.
        let spelled = if p.peek_with(|p| p.typed_attribute(Some(ty)).is_ok()) { ty } else { Type::F64 };
        let (position, part) = (p.position(), p.typed_attribute(Some(spelled))?);
        let part = p.ir.as_float(part).ok_or_else(|| p.error(position, "expected floating point literal"))?;
        *value = Some(p.ir.float_attr(if spelled == ty { part } else { ApFloat::from_f64(format, part.to_f64()) }));
        p.expect(end)?;
    }
    values[2] = Some(p.ir.type_attr(p.ir.intern_type(TypeKind::Complex(ty))));
    Ok(())
}

fn print(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let ir = p.interner;
    let parts = values[..2].iter().filter_map(|it| ir.as_float((*it)?));
    p.text(format!("<:{} ", parts.clone().next().map_or("", |it| it.format().name())));
    p.comma_separated(parts, |p, part| {
        let mut text = Vec::new();
        let is_hex = part.write(&mut text);
        if is_hex && part.format().width() < 64 {
            text.clear();
            ApFloat::from_f64(FloatFormat::F64, part.to_f64()).write(&mut text);
        }
        p.text(text);
    });
    p.text(">");
    Ok(())
}
