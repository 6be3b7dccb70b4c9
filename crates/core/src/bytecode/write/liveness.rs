//! Which items of the base file the output keeps. All others are left blank, so that nothing deleted is saved.
//!
//! An item is *live* if the output certainly refers to it. One that only an opaque item might refer to is kept too,
//! unless it might be deleted data as well. Then neither keeping nor blanking it is safe, and the save is refused.

use super::Base;
use super::tables::{Tables, refusal};
use crate::bytecode::read::Source;
use crate::bytecode::references::{Item, ItemSet, Reached, Scanner};
use crate::ir::{Error, ErrorKind, Location, Op, Result};

impl Tables<'_> {
    /// `None` if nothing was deleted, so that the tables can be copied whole and no unloaded body is scanned.
    pub fn items_to_keep(&mut self, base: &Base, root: Op) -> Result<Option<ItemSet>> {
        let (ir, mut scanner, mut live) = (self.ir, Scanner::new(self.ir, &base.file), Reached::new(&base.file));
        scanner.reach(&mut live, std::mem::take(&mut self.used))?;
        let duplicates = [self.duplicates_of(&live.items, base), self.respelled_op_names(&live.items)].concat();
        scanner.reach(&mut live, duplicates)?;
        let source = Source::all_of(ir).find(|source| source.file.origin == base.file.origin);
        if source.is_some_and(|source| !ir.has_dropped_body(source.id, root))
            && !was_data_deleted(&mut scanner, &live.items, base)?
        {
            return Ok(None);
        }
        for (op, _) in ir.unloaded_ops().filter(|(op, _)| ir.is_within(*op, root)) {
            let (_, bytes) = ir.body_source(ir.unloaded_body(op).expect("the op is unloaded"));
            let outcome = scanner.reach_from_body(&mut live, bytes, ir.region_count(op));
            outcome.map_err(|error| error.at(source.and_then(Source::position)))?;
        }
        scanner.reach(&mut live, self.foreign_handles_in_use())?;
        let uncertain = scanner.might_reach(&live.opaque, &live.items)?;
        if let Some(dialect) = dialect_that_might_leak(&mut scanner, &live.items, &uncertain)? {
            return Err(might_leak(&base.file.dialects[dialect].name));
        }
        uncertain.into_iter().for_each(|(item, _)| _ = live.items.insert(item));
        Ok(Some(live.items))
    }

    /// The decoded items that mean the same as a live one, which the writer chose in their place.
    fn duplicates_of(&self, live: &ItemSet, base: &Base) -> Vec<Item> {
        let pair =
            |item: fn(usize) -> Item, index: usize, chosen: Option<u32>| Some((item(index), item(chosen? as usize)));
        let strings = base.strings.iter().map(|&(index, it)| pair(Item::String, index, self.string_indices[it]));
        let attrs = base.attrs.iter().map(|&(index, it)| pair(Item::Attr, index, self.attr_indices[it]));
        let types = base.types.iter().map(|(index, it)| pair(Item::Type, *index, self.type_indices.get(it).copied()));
        let position =
            |(index, it): &(u32, Location)| pair(Item::Attr, *index as usize, base.positions.get(it).copied());
        let pairs = strings.chain(attrs).chain(types).chain(base.repeated_positions.iter().map(position)).flatten();
        pairs.filter(|(item, chosen)| item != chosen && live.contains(*chosen)).map(|(item, _)| item).collect()
    }
}

/// Whether the module has lost some data that it read. An edit can reach only what was decoded.
fn was_data_deleted(scanner: &mut Scanner, live: &ItemSet, base: &Base) -> Result<bool> {
    for item in base.decoded_items().filter(|item| !live.contains(*item)) {
        if matches!(item, Item::OpName(_)) || scanner.contents(item)?.holds_data {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The dialect of an opaque item that might refer to deleted data: data that is not live, and that the file's own ops
/// refer to, certainly or through an opaque item that is gone.
fn dialect_that_might_leak(
    scanner: &mut Scanner,
    live: &ItemSet,
    uncertain: &[(Item, usize)],
) -> Result<Option<usize>> {
    let mut data = Vec::new();
    for &(item, dialect) in uncertain {
        data.extend(scanner.contents(item)?.holds_data.then_some((item, dialect)));
    }
    if !data.is_empty() {
        let public = scanner.public_names()?;
        data.retain(|(item, _)| !public.contains(*item));
    }
    let Some(&(_, first_dialect)) = data.first() else { return Ok(None) };
    let mut deleted = Reached { items: live.clone(), opaque: Vec::new() };
    match scanner.reach_from_ops(&mut deleted) {
        // A damaged body that was erased might have referred to anything.
        Err(error) if error.kind() == ErrorKind::Bytecode => return Ok(Some(first_dialect)),
        outcome => outcome?,
    }
    for (item, _) in scanner.might_reach(&deleted.opaque, &deleted.items)? {
        deleted.items.insert(item);
    }
    Ok(data.into_iter().find(|(item, _)| deleted.items.contains(*item)).map(|(_, dialect)| dialect))
}

fn might_leak(dialect: &str) -> Error {
    refusal(format!(
        "cannot leave deleted data out of the file: an entry in the private encoding of dialect '{dialect}' might refer \
         to it; to save a file that still holds that data, pass keep_deleted=True (--keep-deleted)"
    ))
}
