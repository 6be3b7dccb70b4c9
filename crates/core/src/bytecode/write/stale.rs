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
    // A file that was saved lazily may have one name in several entries, so the text is compared.
    let changed: HashSet<&[u8]> = source.inspect(|decoded| {
        let read = decoded.headers.values().filter_map(|header| symbol_of(ir, header.name, header.props));
        let changed = read.filter(|symbol| !current.contains(symbol));
        changed.filter_map(|(name, _)| Some(ir.bytes(ir.as_string(name)?))).collect()
    });
    let (file, mut cache) = (&source.file, EntryCache::default());
    let mut referenced = (0..file.attrs.count).filter_map(|index| referenced_name(file, index, &mut cache));
    !changed.is_empty() && referenced.any(|name| changed.contains(name))
}

/// The name in the attribute at `index`, if that is a reference to a symbol.
fn referenced_name<'a>(file: &'a File, index: usize, cache: &mut EntryCache) -> Option<&'a [u8]> {
    let name = first_field(file, index, [attr::FLAT_SYMBOL_REF, attr::SYMBOL_REF], cache)?;
    let string = first_field(file, name, [attr::STRING, attr::TYPED_STRING], cache)?;
    (string < file.string_count()).then(|| file.string(string))
}

/// The number that the attribute at `index` starts with, if it is a builtin one with one of these codes.
fn first_field(file: &File, index: usize, codes: [u64; 2], cache: &mut EntryCache) -> Option<usize> {
    let entry = (index < file.attrs.count).then(|| file.attrs.find(&file.data, index, cache).ok())??;
    (entry.is_binary && file.dialects[entry.dialect].is_builtin).then_some(())?;
    let mut fields = file.cursor(entry.bytes, Section::EntryData);
    codes.contains(&fields.varint().ok()?).then(|| fields.varint().ok()?.try_into().ok())?
}
