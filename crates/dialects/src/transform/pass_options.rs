//! The options of `transform.apply_registered_pass`. A `#transform.param_operand` stands for each that is an operand.

use mlirite_core::ir::{Attr, AttrKind, Interner, Ir, MAX_NESTING, NamedAttr, Op, Result, Type, Value, stack};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::transform::ApplyRegisteredPassOp;
use crate::parametrics::attr_parameters;

const DIRECTIVE: &str = "ApplyRegisteredPassOptions";
const MARKER: &str = "transform.param_operand";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ApplyRegisteredPassOp>().verify_signature(verify);
}

/// `{"name" = value, "other" = [%parameter, 1]}`.
pub(super) fn directive() -> Directive {
    Directive::new(DIRECTIVE, parse, print)
}

fn marked_operand(interner: &Interner, value: Attr) -> Option<i64> {
    interner.as_i64(attr_parameters(interner, Some(value), MARKER)?[0]?)
}

fn parse(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [options, Parsed::Operands(operands)] = arguments else { return Err(misused(DIRECTIVE)) };
    let (interner, position, mut entries) = (parser.interner(), parser.position(), Vec::new());
    parser.list("{", "}", |parser| {
        let name = parser.optional_keyword_or_string()?.filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| parser.wrong_token("expected key to either be an identifier or a string"))?;
        parser.expect("=")?;
        entries.push(NamedAttr { name: interner.intern_str(name), value: parse_value(parser, operands, 0)? });
        Ok(())
    })?;
    entries.sort_by_key(|entry| interner.bytes(entry.name));
    if entries.windows(2).any(|pair| pair[0].name == pair[1].name) {
        return Err(parser.error(position, "duplicate keys found in options dictionary"));
    }
    *options = parser.checked_attr(position, AttrKind::Dictionary(&entries))?.into();
    Ok(())
}

fn parse_value(parser: &mut Parser<'_>, operands: &mut Vec<Operand>, depth: usize) -> Result<Attr> {
    let position = parser.position();
    if let Some(operand) = parser.optional_operand()? {
        let index = parser.ir.i64_attr(Type::I64, operands.len() as i64);
        operands.push(operand);
        return nested::make(parser, MARKER, &[Some(index)]);
    }
    if parser.at("[") && depth < MAX_NESTING as usize {
        let mut items = Vec::new();
        parser.list("[", "]", |parser| {
            stack::deeper(|| parse_value(parser, operands, depth + 1)).map(|it| items.push(it))
        })?;
        return parser.checked_attr(position, AttrKind::Array(&items));
    }
    let value = parser.attribute()?;
    match marked_operand(parser.ir, value) {
        Some(_) => Err(parser.error(position, "the param_operand attribute is reserved for the generic print format")),
        None => Ok(value),
    }
}

fn print(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.text("{");
    printer.comma_separated(
        arguments[0].attribute().and_then(|it| ir.as_dictionary(it)).unwrap_or(&[]),
        |printer, entry| {
            printer.string(ir.bytes(entry.name));
            printer.text(" = ");
            print_value(printer, entry.value, arguments[1].operands());
        },
    );
    printer.text("}");
    Ok(())
}

fn print_value(printer: &mut Printer<'_>, value: Attr, operands: &[Value]) {
    let ir = printer.ir;
    if let Some(operand) = marked_operand(ir, value).and_then(|index| operands.get(index as usize)) {
        printer.operand(*operand);
    } else if let Some(items) = ir.as_array(value) {
        printer.text("[");
        printer.comma_separated(items, |printer, item| stack::deeper(|| print_value(printer, *item, operands)));
        printer.text("]");
    } else {
        printer.attribute(value);
    }
}

fn verify(ir: &Ir, op: ApplyRegisteredPassOp) -> Result<()> {
    let entries = op.options_attr(ir).and_then(|it| ir.as_dictionary(it)).unwrap_or_default();
    let (mut pending, mut indices) = (entries.iter().map(|entry| entry.value).collect::<Vec<_>>(), Vec::new());
    while let Some(value) = pending.pop() {
        indices.extend(marked_operand(ir, value));
        pending.extend(ir.as_array(value).unwrap_or_default());
    }
    indices.sort_unstable();
    let fits = indices.into_iter().eq(0..op.dynamic_options_range(ir).len() as i64);
    require!(ir, op, fits, "expects exactly one param_operand attr in the options dict for each param operand");
    Ok(())
}
