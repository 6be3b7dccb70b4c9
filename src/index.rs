//! What makes `block.operations[i]` and `module.symbols[name]` cheap: arrays and tables beside the linked lists.

use std::sync::{Arc, Weak};

use mlirite_core::ir::{Block, Entity, Handle, HashMap, Interner, Ir, Name, Op, Region, Result, Str};
use mlirite_core::rewrite::SymbolUserMap;
use smallvec::SmallVec;

/// Within this many items of either end of a list, following links is cheaper than building an array.
pub const NEAR_END: usize = 16;

/// After an edit that the index was not told of, up to this many lists or tables are checked, and more are dropped.
const MAX_CHECKED: usize = 32;

#[derive(Default)]
pub struct Index {
    /// The revision of the IR that the rest describes.
    revision: u64,
    pub ops: Lists<Block, Op>,
    pub blocks: Lists<Region, Block>,
    pub symbol_users: Option<Box<SymbolUserMap>>,
    /// The op names that were built so far.
    names: HashMap<String, Name>,
    symbols: HashMap<Handle<Op>, Symbols>,
    /// Where the names in `symbols` are interned.
    interner: Weak<Interner>,
    has_looked_up: bool,
}

/// The symbols of one table.
#[derive(Default)]
struct Symbols {
    /// Has every symbol, and may have ops that are no longer there under the names in `maybe_stale`.
    by_name: HashMap<Str, SmallVec<[Handle<Op>; 2]>>,
    /// The name that each op was last entered under.
    names: HashMap<Handle<Op>, Str>,
    maybe_stale: Vec<Str>,
}

impl Symbols {
    fn enter(&mut self, op: Handle<Op>, name: Str) {
        self.names.insert(op, name);
        let namesakes = self.by_name.entry(name).or_default();
        if namesakes.last() != Some(&op) {
            namesakes.push(op);
        }
    }

    /// For an op that may leave the table, or lose its name.
    fn doubt(&mut self, op: Handle<Op>) {
        self.maybe_stale.extend(self.names.remove(&op));
    }

    fn settle(&mut self, ir: &Ir, table: Op) {
        while let Some(name) = self.maybe_stale.pop() {
            let Some(namesakes) = self.by_name.get_mut(&name) else { continue };
            let is_there = |op| ir.parent_op(op) == Some(table) && ir.symbol_name(op) == Some(name);
            namesakes.retain(|handle| ir.resolve(*handle).is_some_and(is_there));
            if namesakes.is_empty() {
                self.by_name.remove(&name);
            }
        }
    }
}

/// The lengths of the lists that were asked about, and the items of those that were indexed.
pub struct Lists<Parent, Item>(HashMap<Handle<Parent>, List<Item>>);

struct List<Item> {
    len: usize,
    /// A prefix of the list, which grows as later items are asked for.
    known: Vec<Item>,
}

impl<Parent, Item> Default for Lists<Parent, Item> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

/// An entity that sits in a linked list.
pub trait Linked: Entity {
    type Parent: Entity;
    fn ends(ir: &Ir, parent: Self::Parent) -> (Option<Self>, Option<Self>);
    /// The revision at which the list last changed, or a later one.
    fn revision(ir: &Ir, parent: Self::Parent) -> u64;
    fn parent(self, ir: &Ir) -> Option<Self::Parent>;
    fn next(self, ir: &Ir) -> Option<Self>;
    fn previous(self, ir: &Ir) -> Option<Self>;

    fn all(ir: &Ir, parent: Self::Parent) -> impl Iterator<Item = Self> {
        std::iter::successors(Self::ends(ir, parent).0, |item| item.next(ir))
    }
}

impl Linked for Op {
    type Parent = Block;

    fn ends(ir: &Ir, block: Block) -> (Option<Self>, Option<Self>) {
        (ir.first_op(block), ir.last_op(block))
    }

    fn revision(ir: &Ir, block: Block) -> u64 {
        ir.ops_revision(block)
    }

    fn parent(self, ir: &Ir) -> Option<Block> {
        ir.op_block(self)
    }

    fn next(self, ir: &Ir) -> Option<Self> {
        ir.next_op(self)
    }

    fn previous(self, ir: &Ir) -> Option<Self> {
        ir.previous_op(self)
    }
}

impl Linked for Block {
    type Parent = Region;

    fn ends(ir: &Ir, region: Region) -> (Option<Self>, Option<Self>) {
        (ir.entry_block(region), ir.last_block(region))
    }

    fn revision(ir: &Ir, region: Region) -> u64 {
        ir.blocks_revision(region)
    }

    fn parent(self, ir: &Ir) -> Option<Region> {
        ir.block_region(self)
    }

    fn next(self, ir: &Ir) -> Option<Self> {
        ir.next_block(self)
    }

    fn previous(self, ir: &Ir) -> Option<Self> {
        ir.previous_block(self)
    }
}

impl<Item: Linked> Lists<Item::Parent, Item> {
    fn list(&mut self, ir: &Ir, parent: Item::Parent) -> &mut List<Item> {
        let count = || List { len: Item::all(ir, parent).count(), known: Vec::new() };
        self.0.entry(ir.handle(parent)).or_insert_with(count)
    }

    pub fn len(&mut self, ir: &Ir, parent: Item::Parent) -> usize {
        let short = Item::all(ir, parent).take(NEAR_END).count();
        if short < NEAR_END { short } else { self.list(ir, parent).len }
    }

    /// A negative `position` counts from the end.
    pub fn get(&mut self, ir: &Ir, parent: Item::Parent, position: isize) -> Option<Item> {
        if position.unsigned_abs() < NEAR_END {
            let backwards = std::iter::successors(Item::ends(ir, parent).1, |item| item.previous(ir));
            return match usize::try_from(position) {
                Ok(position) => Item::all(ir, parent).nth(position),
                Err(_) => { backwards }.nth(position.unsigned_abs() - 1),
            };
        }
        let List { len, known } = self.list(ir, parent);
        let position = usize::try_from(position).ok().or(len.checked_add_signed(position))?;
        while known.len() <= position {
            known.push(known.last().map_or(Item::ends(ir, parent).0, |last| last.next(ir))?);
        }
        Some(known[position])
    }

    /// Call after `item` is put in a list.
    #[inline]
    pub fn added(&mut self, ir: &Ir, item: Item) {
        self.changed(ir, item, 1);
    }

    /// Call before `item` is taken out of its list.
    #[inline]
    pub fn removing(&mut self, ir: &Ir, item: Item) {
        self.changed(ir, item, -1);
    }

    pub fn forget(&mut self, ir: &Ir, parent: Item::Parent) {
        self.0.remove(&ir.handle(parent));
    }

    /// Keeps the known items up to the one before `item` if that is among the last few, as it is in a loop.
    #[inline]
    fn changed(&mut self, ir: &Ir, item: Item, change: isize) {
        if self.0.is_empty() {
            return;
        }
        let Some(list) = item.parent(ir).and_then(|parent| self.0.get_mut(&ir.handle(parent))) else { return };
        list.len = list.len.saturating_add_signed(change);
        let previous = item.previous(ir);
        match list.known.iter().rev().take(NEAR_END).position(|known| Some(*known) == previous) {
            Some(after) => list.known.truncate(list.known.len() - after),
            None if change > 0 && item.next(ir).is_none() => {}
            None => list.known.clear(),
        }
    }
}

/// Keeps the entries whose subjects are there, and unchanged.
fn keep_unchanged<I: Entity, T>(ir: &Ir, entries: &mut HashMap<Handle<I>, T>, is_unchanged: impl Fn(I) -> bool) {
    if entries.capacity() > 2 * MAX_CHECKED {
        *entries = HashMap::new();
    }
    entries.retain(|handle, _| ir.resolve(*handle).is_some_and(&is_unchanged));
}

impl Index {
    /// Drops the lists and the symbols that changed in edits of which the index was not told.
    #[inline]
    pub fn refresh(&mut self, ir: &Ir) {
        if self.revision != ir.revision() {
            self.forget_changed(ir);
        }
    }

    fn forget_changed(&mut self, ir: &Ir) {
        let known = std::mem::replace(&mut self.revision, ir.revision());
        keep_unchanged(ir, &mut self.ops.0, |block| Op::revision(ir, block) <= known);
        keep_unchanged(ir, &mut self.blocks.0, |region| Block::revision(ir, region) <= known);
        let table_count = self.symbols.len();
        let is_same_interner = self.interner.as_ptr() == Arc::as_ptr(ir.interner());
        let is_unchanged = |region: &Region| {
            ir.blocks_revision(*region) <= known && ir.blocks(*region).all(|block| ir.ops_revision(block) <= known)
        };
        keep_unchanged(ir, &mut self.symbols, |table| {
            is_same_interner && ir.loaded_regions(table).iter().all(is_unchanged)
        });
        self.has_looked_up &= self.symbols.len() == table_count;
    }

    /// Declares that the index was told of all edits so far.
    #[inline]
    pub fn accept(&mut self, ir: &Ir) {
        self.revision = ir.revision();
    }

    /// Runs `edit`, and keeps `symbol_users` true.
    #[inline]
    pub fn follow_symbol_uses<T>(&mut self, ir: &mut Ir, edit: impl FnOnce(&mut Ir, &mut Self) -> T) -> T {
        self.symbol_users.take_if(|map| !map.is_current(ir));
        let savepoint = self.symbol_users.is_some().then(|| ir.savepoint());
        let outcome = edit(ir, self);
        if let Some(savepoint) = savepoint {
            self.symbol_users.iter_mut().for_each(|map| map.follow(ir, ir.changes_since(&savepoint)));
            ir.commit(savepoint);
        }
        outcome
    }

    /// Call after `op` is put in a block.
    #[inline]
    pub fn op_added(&mut self, ir: &Ir, op: Op) {
        self.ops.added(ir, op);
        self.op_named(ir, op);
    }

    /// Call before `op` is taken out of its block.
    #[inline]
    pub fn op_removing(&mut self, ir: &Ir, op: Op) {
        self.ops.removing(ir, op);
        if let Some(table) = self.table_around(ir, op) {
            table.doubt(ir.handle(op));
        }
    }

    /// Call before `block` is taken out of its region.
    pub fn block_removing(&mut self, ir: &Ir, block: Block) {
        self.blocks.removing(ir, block);
        ir.block_op(block).inspect(|table| _ = self.symbols.remove(&ir.handle(*table)));
    }

    /// Call after anything that may give `op` a name in a symbol table, or take one away.
    #[inline]
    pub fn op_named(&mut self, ir: &Ir, op: Op) {
        if let Some(table) = self.table_around(ir, op) {
            let (handle, name) = (ir.handle(op), ir.symbol_name(op));
            if table.names.get(&handle) != name.as_ref() {
                table.doubt(handle);
                name.inspect(|name| table.enter(handle, *name));
            }
        }
    }

    #[inline]
    fn table_around(&mut self, ir: &Ir, op: Op) -> Option<&mut Symbols> {
        if self.symbols.is_empty() { None } else { self.symbols.get_mut(&ir.handle(ir.parent_op(op)?)) }
    }

    #[inline]
    pub fn op_name(&mut self, ir: &Ir, text: &str) -> Result<Name> {
        if let Some(name) = self.names.get(text) {
            return Ok(*name);
        }
        let name = ir.lookup_op_name(text)?;
        self.names.insert(text.into(), name);
        Ok(name)
    }

    /// The op directly in `table`, whose own body is loaded, that defines `name`.
    pub fn symbol(&mut self, ir: &Ir, table: Op, name: Str) -> Option<Op> {
        // A table is built only at the second lookup, since one scan is quicker.
        if !std::mem::replace(&mut self.has_looked_up, true) {
            return ir.symbols_in(table).find(|(other, _)| *other == name).map(|(_, op)| op);
        }
        ir.resolve(*self.table(ir, table).by_name.get(&name)?.first()?)
    }

    /// How many different names are defined directly in `table`, whose own body is loaded.
    pub fn symbol_count(&mut self, ir: &Ir, table: Op) -> usize {
        self.table(ir, table).by_name.len()
    }

    fn table(&mut self, ir: &Ir, table: Op) -> &Symbols {
        let symbols = self.symbols.entry(ir.handle(table)).or_insert_with(|| {
            self.interner = Arc::downgrade(ir.interner());
            let mut symbols = Symbols::default();
            ir.symbols_in(table).for_each(|(name, op)| symbols.enter(ir.handle(op), name));
            symbols
        });
        symbols.settle(ir, table);
        symbols
    }
}
