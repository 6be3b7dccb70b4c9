//! Whether edits may have made a body invalid that was never loaded.

use crate::bytecode::codes::{Section, attr};
use crate::bytecode::file::{EntryCache, File};
use crate::bytecode::read::Source;
use crate::ir::{Attr, HashSet, Ir, Name, Op, Props};

/// The name of the symbol that such an op defines, and the type that its callers rely on.
fn symbol_of(ir: &Ir, name: Name, props: Option<Props>) -> Option<(Attr, Option<Attr>)> {
    let definition = ir.op_definition(name)?;
    Some((definition.property_in(ir, props, "sym_name")?, definition.property_in(ir, props, "function_type")))
}

/// Whether the file refers to a symbol that has since been erased, renamed or given another type.
pub fn refers_to_changed_symbol(ir: &Ir, root: Op, source: &Source) -> bool {
    let current: HashSet<_> =
        ir.walk_loaded(root).filter_map(|op| symbol_of(ir, ir.op_name(op), ir.op_props(op))).collect();
    let names: HashSet<u64> = source.inspect(|decoded| {
        let read = decoded.headers.values().filter_map(|header| symbol_of(ir, header.name, header.props));
        let changed: HashSet<Attr> = read.filter(|symbol| !current.contains(symbol)).map(|(name, _)| name).collect();
        let entries = decoded.attrs.iter().take_while(|_| !changed.is_empty());
        entries.filter(|(_, attr)| changed.contains(attr)).map(|(index, _)| index as u64).collect()
    });
    let (file, mut cache) = (&source.file, EntryCache::default());
    let mut referenced = (0..file.attrs.count).filter_map(|index| referenced_name(file, index, &mut cache));
    !names.is_empty() && referenced.any(|name| names.contains(&name))
}

/// If the attribute at `index` is a reference to a symbol, the index of the name.
fn referenced_name(file: &File, index: usize, cache: &mut EntryCache) -> Option<u64> {
    let entry = file.attrs.find(&file.data, index, cache).ok()?;
    (entry.is_binary && file.dialects[entry.dialect].is_builtin).then_some(())?;
    let mut fields = file.cursor(entry.bytes, Section::EntryData);
    matches!(fields.varint().ok()?, attr::FLAT_SYMBOL_REF | attr::SYMBOL_REF).then(|| fields.varint().ok())?
}
