//! Verifiers of the `irdl` dialect.

use mlirite_core::ir::{HashMap, Ir, Op, Result, SymbolTables};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{Verify, VerifyRegions, VerifySymbolUses, require};

use super::{arities, body, child, referenced, strings};

const DEFINITIONS: [&str; 4] = ["irdl.dialect", "irdl.type", "irdl.attribute", "irdl.operation"];
const LISTS: [&str; 4] = ["irdl.parameters", "irdl.operands", "irdl.results", "irdl.regions"];

pub(super) fn attach(dialect: &DialectDefinition) {
    DEFINITIONS.iter().for_each(|name| dialect.attach_to_op(name, Verify(Box::new(definition))));
    LISTS.iter().for_each(|name| dialect.attach_to_op(name, Verify(Box::new(named_list))));
    dialect.attach_to_op("irdl.operation", VerifyRegions(Box::new(distinct_names)));
    dialect.attach_to_op("irdl.attributes", Verify(Box::new(attributes)));
    dialect.attach_to_op("irdl.region", Verify(Box::new(region)));
    dialect.attach_to_op("irdl.base", Verify(Box::new(base)));
    dialect.attach_to_op("irdl.base", VerifySymbolUses(Box::new(reference)));
    dialect.attach_to_op("irdl.parametric", VerifySymbolUses(Box::new(reference)));
}

fn check_name(ir: &Ir, op: Op, name: &[u8], label: &str) -> Result<()> {
    let problem = |(index, byte): (usize, &u8)| match byte {
        b'_' if index == 0 || name[index - 1] == b'_' => Some("should not contain leading or double underscores"),
        b'A'..=b'Z' => Some("should not contain uppercase letters"),
        b'_' | b'a'..=b'z' | b'0'..=b'9' => None,
        _ => Some("must contain only lowercase letters, digits and underscores"),
    };
    match name.iter().enumerate().find_map(problem).or(name.is_empty().then_some("is empty")) {
        Some(problem) => Err(ir.plain_error(op, format!("name of {label} {problem}"))),
        None => Ok(()),
    }
}

fn definition(ir: &Ir, op: Op) -> Result<()> {
    for list in LISTS.into_iter().chain(["irdl.attributes"]) {
        if let [first, second] = body(ir, op).filter(|it| ir.is_a(*it, list)).take(2).collect::<Vec<_>>()[..] {
            let message = "failed to verify AtMostOneChildOf trait: the operation contains at least two operations";
            let error = ir.plain_error(op, format!("{message} of type {list}"));
            return Err([first, second]
                .into_iter()
                .fold(error, |error, it| error.with_note(ir.op_position(it), "here")));
        }
    }
    let (name, kind) = (ir.symbol_name(op).map(|name| ir.bytes(name)).unwrap_or_default(), ir.op_info(op).short_name());
    let is_namespace = !name.contains(&b'.') && name.first().is_some_and(|first| !first.is_ascii_digit());
    require!(ir, op, kind != "dialect" || is_namespace, "invalid dialect name");
    match (kind, name) {
        ("type", [b'!', name @ ..]) | ("attribute", [b'#', name @ ..]) | (_, name) => check_name(ir, op, name, kind),
    }
}

fn named_list(ir: &Ir, op: Op) -> Result<()> {
    let (names, count) = (strings(ir, ir.property(op, "names")), ir.operand_uses(op).len());
    let kind = ir.op_info(op).short_name().trim_end_matches('s');
    let variadicities = ir.property(op, "variadicity").map(|array| ("variadicities", arities(ir, Some(array)).len()));
    for (what, found) in variadicities.into_iter().chain([("names", names.len())]) {
        let rule = format!("the number of {kind}s and their {what} must be the same");
        require!(ir, op, found == count, "{rule}, but got {count} and {found} respectively");
    }
    let mut positions = HashMap::new();
    for (index, name) in names.into_iter().enumerate() {
        check_name(ir, op, ir.bytes(name), &format!("{kind} #{index}"))?;
        let first = *positions.entry(name).or_insert(index);
        require!(ir, op, first == index, "name of {kind} #{index} is a duplicate of the name of {kind} #{first}");
    }
    Ok(())
}

fn distinct_names(ir: &Ir, op: Op) -> Result<()> {
    let mut owners = HashMap::new();
    for list in LISTS.into_iter().filter_map(|list| child(ir, op, list)) {
        let kind = ir.op_info(list).short_name();
        for name in strings(ir, ir.property(list, "names")) {
            let (first, name) = (*owners.entry(name).or_insert(kind), ir.lossy(name));
            require!(ir, op, first == kind, "contains a value named '{name}' for both its {first} and {kind}");
        }
    }
    Ok(())
}

fn attributes(ir: &Ir, op: Op) -> Result<()> {
    let (names, count) = (strings(ir, ir.property(op, "attributeValueNames")).len(), ir.operand_uses(op).len());
    let rule = "the number of attribute names and their constraints must be the same";
    require!(ir, op, names == count, "{rule} but got {names} and {count} respectively");
    Ok(())
}

fn region(ir: &Ir, op: Op) -> Result<()> {
    let count = ir.property(op, "numberOfBlocks").and_then(|count| ir.as_i64(count)).unwrap_or(1);
    require!(ir, op, count >= 1, "the number of blocks is expected to be >= 1 but got {count}");
    Ok(())
}

fn base(ir: &Ir, op: Op) -> Result<()> {
    let name = ir.property(op, "base_name").and_then(|name| ir.as_string(name));
    let has_one = name.is_some() != ir.property(op, "base_ref").is_some();
    require!(ir, op, has_one, "the base type or attribute should be specified by either a name or a reference");
    let has_sigil = name.is_none_or(|name| matches!(ir.bytes(name), [b'!' | b'#', ..]));
    require!(ir, op, has_sigil, "the base type or attribute name should start with '!' or '#'");
    Ok(())
}

fn reference(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some(reference) = ir.property(op, "base_ref").or(ir.property(op, "base_type")) else { return Ok(()) };
    let symbol = ir.attr_text(reference);
    let Some(found) = referenced(ir, op, reference, tables).map(|found| ir.op_name_text(found)) else {
        return Err(ir.op_error(op, format!("symbol '{symbol}' not found")));
    };
    let fits = matches!(found, "irdl.type" | "irdl.attribute");
    require!(ir, op, fits, "symbol '{symbol}' does not refer to a type or attribute definition (refers to '{found}')");
    Ok(())
}
