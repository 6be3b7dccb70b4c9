//! Attribute dictionaries that show properties even at their defaults, or under another spelling.

use crate::ir::{Attr, AttrKind, Ir, Op, Result, Type};
use crate::schema::{AttrConstraint, EnumDefinition, OPERAND_SEGMENT_SIZES, ParametricDefinition};
use crate::text::parser::{OpState, Parser};
use crate::text::printer::Printer;

pub type Entries<'a> = Vec<(&'a [u8], Attr)>;

const ITERATOR_TYPES: &str = "iterator_types";

/// The properties and discardable attributes of `op` by name, without the segment sizes and those in `elided`.
pub fn entries_of<'a>(ir: &'a Ir, op: Op, elided: &[&str]) -> Entries<'a> {
    let slots = ir.op_info(op).property_names.iter().zip(ir.slots(ir.op_props(op)));
    let properties = slots.filter_map(|(name, slot)| Some((name.as_bytes(), (*slot)?)));
    let discardable = ir.as_dictionary(ir.op_attributes(op)).unwrap_or_default();
    let mut entries: Entries<'_> =
        properties.chain(discardable.iter().map(|it| (ir.bytes(it.name), it.value))).collect();
    entries.retain(|(name, _)| !elided.iter().chain(&[OPERAND_SEGMENT_SIZES]).any(|it| it.as_bytes() == *name));
    entries.sort_by_key(|(name, _)| *name);
    entries
}

/// ` {name = value, ...}`, or nothing for no entries.
pub fn print_entries(printer: &mut Printer<'_>, entries: &[(&[u8], Attr)]) {
    if !entries.is_empty() {
        printer.text(" {");
        printer.comma_separated(entries, |printer, &(name, value)| printer.named_attribute(name, value));
        printer.text("}");
    }
}

fn cases_of(definition: &ParametricDefinition) -> Option<&EnumDefinition> {
    match definition.parameters.first()?.constraint.bare() {
        AttrConstraint::Enum(cases) => Some(cases),
        _ => None,
    }
}

/// The keyword of a dialect's enum attribute, such as `add` for `#vector.kind<add>`.
pub fn enum_case(ir: &Ir, attr: Attr) -> Option<&str> {
    let AttrKind::Dialect { name, parameters: &[Some(value)] } = ir.attr(attr) else { return None };
    let value = ir.as_i64(value)? as u64;
    cases_of(ir.parametric_definition(name)?)?.cases.iter().find(|(_, it)| *it == value).map(|(case, _)| case.as_str())
}

/// The enum attribute called `enum_name`, if the keyword of one of its cases comes next.
pub fn parse_enum_case(parser: &mut Parser<'_>, enum_name: &str) -> Result<Option<Attr>> {
    let Some(definition) = parser.ir.context().lookup_attribute(enum_name)? else { return Ok(None) };
    let Some(cases) = cases_of(&definition) else { return Ok(None) };
    Ok(cases.cases.iter().find(|(case, _)| parser.eat_keyword(case)).map(|&(_, value)| {
        let parameters = &[Some(parser.ir.i64_attr(Type::signless(cases.width), value as i64))];
        parser.ir.intern_attr(AttrKind::Dialect { name: parser.ir.parametric_name(&definition), parameters })
    }))
}

/// Turns the strings of the `iterator_types` in the op's dictionary into attributes called `enum_name`.
pub fn parse_iterator_types(parser: &mut Parser<'_>, state: &mut OpState, enum_name: &str) -> Result<()> {
    let ir = &*parser.ir;
    let entry = state.attributes.iter_mut().find(|entry| ir.bytes(entry.name) == ITERATOR_TYPES.as_bytes());
    let Some((items, entry)) = entry.and_then(|entry| Some((ir.as_array(entry.value)?, entry))) else {
        return Err(parser.error(state.position, "expected iterator_types array attribute"));
    };
    let definition = ir.context().lookup_attribute(enum_name)?;
    let known = definition.as_ref().and_then(|it| Some((ir.parametric_name(it), cases_of(it)?)));
    let convert = |item: &Attr| {
        let (Some(word), Some((name, cases))) = (ir.as_string(*item), known) else { return Ok(*item) };
        let case = cases.cases.iter().find(|(case, _)| case.as_bytes() == ir.bytes(word));
        let unexpected = || parser.error(state.position, format!("unexpected iterator_type ({})", ir.lossy(word)));
        let value = ir.i64_attr(Type::signless(cases.width), case.ok_or_else(unexpected)?.1 as i64);
        Ok(ir.intern_attr(AttrKind::Dialect { name, parameters: &[Some(value)] }))
    };
    entry.value = ir.array_attr(&items.iter().map(convert).collect::<Result<Vec<_>>>()?);
    Ok(())
}

/// Prints the entries called `leading`, with iterator types as strings, and returns the others.
pub fn print_leading<'a>(printer: &mut Printer<'a>, entries: Entries<'a>, leading: &[&str]) -> Entries<'a> {
    let ir = printer.ir;
    let is_leading = |(name, _): &(&[u8], Attr)| leading.iter().any(|it| it.as_bytes() == *name);
    let (mut first, others): (Entries<'_>, Entries<'_>) = entries.into_iter().partition(is_leading);
    for (_, value) in first.iter_mut().filter(|(name, _)| *name == ITERATOR_TYPES.as_bytes()) {
        let spell = |item: &Attr| enum_case(ir, *item).map_or(*item, |case| ir.string_attr(case));
        *value = ir.array_attr(&ir.as_array(*value).unwrap_or_default().iter().map(spell).collect::<Vec<_>>());
    }
    print_entries(printer, &first);
    others
}
