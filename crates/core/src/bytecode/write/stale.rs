//! Whether edits may have made a body invalid that was never loaded.

use crate::bytecode::codes::{Section, attr};
use crate::bytecode::file::{EntryCache, File};
use crate::bytecode::read::Source;
use crate::ir::{Attr, HashSet, Ir, Name, Op, Props, Str, Traits};
use crate::rewrite::NamesSymbols;
use crate::verify::VerifySymbolUses;

/// The symbol that such an op defines, and what its users rely on: the type of a function, or else all properties.
fn symbol_of(ir: &Ir, (name, props): (Name, Option<Props>)) -> Option<(Str, Name, Option<Attr>, Option<Props>)> {
    let definition = ir.op_definition(name)?;
    let property = |property| definition.property_in(ir, props, property);
    let signature = property("function_type").filter(|_| definition.traits.contains(Traits::FUNCTION_LIKE));
    Some((ir.as_name(property("sym_name")?)?, name, signature, props.filter(|_| signature.is_none())))
}

/// Whether the file may refer to a symbol that has since been erased, moved, renamed or given another type.
pub fn refers_to_changed_symbol(ir: &Ir, root: Op, source: &Source) -> bool {
    // A file that was saved lazily may have one name in several entries, so the text is compared.
    let mut changed = HashSet::new();
    source.inspect(|decoded| {
        for (block, read) in &decoded.tables {
            let block = ir.resolve(*block).filter(|it| ir.block_op(*it).is_some_and(|table| ir.is_within(table, root)));
            let ops = block.into_iter().flat_map(|block| ir.block_ops(block));
            let current: HashSet<_> = ops.filter_map(|op| symbol_of(ir, (ir.op_name(op), ir.op_props(op)))).collect();
            let gone = read.iter().filter_map(|op| symbol_of(ir, *op)).filter(|symbol| !current.contains(symbol));
            changed.extend(gone.map(|(name, ..)| ir.bytes(name)));
        }
    });
    let (file, mut cache) = (&source.file, EntryCache::default());
    let mut referenced = (0..file.attrs.count).filter_map(|index| referenced_name(file, index, &mut cache));
    !changed.is_empty() && (names_symbols_by_strings(ir, file) || referenced.any(|name| changed.contains(name)))
}

/// Such a use cannot be told from the symbol's own name.
fn names_symbols_by_strings(ir: &Ir, file: &File) -> bool {
    let definitions = file.op_names.iter().filter_map(|name| ir.context().lookup_op(&file.op_name_text(*name)).ok()?);
    { definitions }
        .any(|it| it.attachments.get::<NamesSymbols>().is_some() && it.attachments.get::<VerifySymbolUses>().is_some())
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
