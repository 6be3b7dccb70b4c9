//! What `omp` and `acc` share. A clause is some fields of an op, and has the same names in every op that takes it.

use mlirite_core::ir::{Attr, AttrKind, HashSet, Ir, Op, Region, Result, SymbolTables, Type, TypeKind, Value};
use mlirite_core::schema::{DialectDefinition, Side};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::dictionaries::{enum_case, parse_enum_case};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Parsed, Printed};
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::parametrics::items_of;

/// The operands called `field`; none if the op has no such field.
pub fn group(ir: &Ir, op: Op, field: &str) -> Vec<Value> {
    let position = ir.definition_of(op).and_then(|it| it.group(Side::Operands, field));
    let range = position.and_then(|position| ir.operand_ranges(op)?.get(position).cloned());
    range.unwrap_or_default().map(|at| ir.operand(op, at)).collect()
}

/// The bytes of an `array<i1>`.
pub fn booleans(ir: &Ir, attr: Option<Attr>) -> Option<&[u8]> {
    if let AttrKind::DenseArray { data, .. } = ir.attr(attr?) { Some(data) } else { None }
}

/// Those of the array in the property `field`.
pub fn items<'a>(ir: &'a Ir, op: Op, field: &str) -> &'a [Attr] {
    items_of(ir, ir.property(op, field))
}

/// The keyword of the enum in the property `field`.
pub fn case<'a>(ir: &'a Ir, op: Op, field: &str) -> Option<&'a str> {
    enum_case(ir, ir.property(op, field)?)
}

pub fn number(ir: &Ir, op: Op, field: &str) -> Option<i64> {
    ir.as_i64(ir.property(op, field)?)
}

/// Whether the op has the property, or any of the operands, called `field`.
pub fn has(ir: &Ir, op: Op, field: &str) -> bool {
    ir.property(op, field).is_some() || !group(ir, op, field).is_empty()
}

pub fn is(ir: &Ir, op: Option<Op>, names: &[&str]) -> bool {
    op.is_some_and(|op| names.contains(&ir.op_name_text(op)))
}

/// The nearest op around `op` that has one of `names`.
pub fn enclosing(ir: &Ir, op: Op, names: &[&str]) -> Option<Op> {
    ir.ancestors(ir.parent_op(op)?).find(|it| is(ir, Some(*it), names))
}

pub fn are_distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|it| seen.insert(it))
}

/// The arguments of the op's region at `position`.
pub fn arguments(ir: &Ir, op: Op, position: usize) -> &[Value] {
    ir.loaded_regions(op).get(position).and_then(|it| ir.entry_block(*it)).map_or(&[], |entry| ir.arguments(entry))
}

pub fn types(ir: &Ir, values: &[Value]) -> Vec<Type> {
    values.iter().map(|it| ir.type_of(*it)).collect()
}

/// What `pointer` points to, if its type says so.
pub fn pointee(ir: &Ir, pointer: Type) -> Option<Type> {
    match ir.ty(pointer) {
        TypeKind::MemRef { element, .. } | TypeKind::UnrankedMemRef { element, .. } => Some(element),
        _ => None,
    }
}

pub type Check = fn(&Ir, Op) -> Result<()>;

/// Each check comes with the names of its ops, without the dialect's and with spaces between. They run in order.
pub fn attach_checks(dialect: &DialectDefinition, table: &[(&str, Check)]) {
    let mut by_op = std::collections::BTreeMap::<&str, Vec<Check>>::new();
    for (names, check) in table {
        names.split_whitespace().for_each(|name| by_op.entry(name).or_default().push(*check));
    }
    for (name, checks) in by_op {
        let verify = move |ir: &Ir, op: Op| checks.iter().try_for_each(|check| check(ir, op));
        dialect.hooks_of(&format!("{}.{name}", dialect.name)).verify(verify);
    }
}

/// That the op has at least one of `fields`.
pub fn require_any(ir: &Ir, op: Op, fields: &[&str]) -> Result<()> {
    require!(ir, op, fields.iter().any(|it| has(ir, op, it)), "needs '{}'", fields.join("' or '"));
    Ok(())
}

pub fn forbid_both(ir: &Ir, op: Op, first: &str, second: &str) -> Result<()> {
    require!(ir, op, !has(ir, op, first) || !has(ir, op, second), "cannot have both '{first}' and '{second}'");
    Ok(())
}

pub fn require_with(ir: &Ir, op: Op, field: &str, needed: &str) -> Result<()> {
    require!(ir, op, !has(ir, op, field) || has(ir, op, needed), "cannot have '{field}' without '{needed}'");
    Ok(())
}

/// That each of the operands called `field` is the result of an op with one of `names`.
pub fn require_defined_by(ir: &Ir, op: Op, field: &str, names: &[&str]) -> Result<()> {
    let fits = group(ir, op, field).into_iter().all(|it| is(ir, ir.defining_op(it), names));
    require!(ir, op, fits, "expects each of '{field}' to be defined by '{}'", names.join("' or '"));
    Ok(())
}

pub fn require_distinct(ir: &Ir, op: Op, field: &str) -> Result<()> {
    require!(ir, op, are_distinct(group(ir, op, field)), "has a value more than once in '{field}'");
    Ok(())
}

/// The op that `symbol` names for `user`, which must have one of `names`.
pub fn declaration(ir: &Ir, user: Op, tables: &mut SymbolTables, symbol: Attr, names: &[&str]) -> Result<Op> {
    tables.lookup_from(ir, user, symbol).filter(|it| is(ir, Some(*it), names)).ok_or_else(|| {
        let (symbol, names) = (ir.attr_text(symbol), names.join("' or '"));
        ir.op_error(user, format_args!("expected symbol reference {symbol} to point to '{names}'"))
    })
}

/// Reads an operand into the list of a directive's argument.
pub fn read_operand(parser: &mut Parser<'_>, argument: &mut Parsed) -> Result<()> {
    let Parsed::Operands(operands) = argument else { return Err(misused("Clause")) };
    parser.operand().map(|it| operands.push(it))
}

pub fn add_type(argument: &mut Parsed, ty: Type) -> Result<()> {
    let Parsed::Types(types) = argument else { return Err(misused("Clause")) };
    types.push(ty);
    Ok(())
}

/// `%a, %b : i32, i64`, into the first two of `arguments`.
pub fn read_typed_operands(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Operands(operands), Parsed::Types(types), ..] = arguments else { return Err(misused("Clause")) };
    parser.operands(operands)?;
    parser.expect(":").and_then(|()| parser.types(types))
}

/// `%a : i32`, into the first two of `arguments`.
pub fn read_typed_operand(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    read_operand(parser, &mut arguments[0])?;
    add_type(&mut arguments[1], parser.colon_type()?)
}

/// `%a, %b : i32, i64`.
pub fn print_typed(printer: &mut Printer<'_>, values: &[Value]) {
    let ir = printer.ir;
    printer.operands(values.iter().copied());
    printer.text(" : ");
    printer.types(types(ir, values));
}

/// The keyword of a case of the enum attribute called `name`.
pub fn read_case(parser: &mut Parser<'_>, name: &str) -> Result<Attr> {
    parse_enum_case(parser, name)?.ok_or_else(|| parser.wrong_token(format_args!("expected a case of #{name}")))
}

/// The keyword of an enum attribute between two texts, or nothing without one.
pub fn print_case(printer: &mut Printer<'_>, before: &str, attr: Option<Attr>, after: &str) {
    let ir = printer.ir;
    if let Some(keyword) = attr.and_then(|it| enum_case(ir, it)) {
        [before, keyword, after].into_iter().for_each(|it| printer.text(it));
    }
}

/// A region whose arguments the op has shown.
pub fn print_body(printer: &mut Printer<'_>, region: Region) -> Result<()> {
    printer.region(region, RegionStyle { entry_arguments: false, ..RegionStyle::DEFAULT })
}

pub fn region_in(argument: &Printed) -> Result<Region> {
    match argument {
        Printed::Regions(regions) if regions.len() == 1 => Ok(regions[0]),
        _ => Err(misused("Region")),
    }
}
