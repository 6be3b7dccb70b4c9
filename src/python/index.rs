//! What makes `block.operations[i]` and `module.symbols[name]` cheap: arrays and tables beside the linked lists.

use smallvec::SmallVec;

use crate::ir::{Block, Entity, Handle, HashMap, Ir, Name, Op, Region, Result, Str};

/// This near an end of a list, stepping is cheaper than indexing it.
pub const NEAR_END: usize = 16;

#[derive(Default)]
pub struct Index {
    /// The revision of the IR that the rest describes.
    revision: u64,
    pub ops: Lists<Block, Op>,
    pub blocks: Lists<Region, Block>,
    /// The op names that were built so far.
    names: HashMap<String, Name>,
    /// Has every symbol of a table, and may have ops that are no longer there.
    symbols: HashMap<Handle<Op>, HashMap<Str, Namesakes>>,
    has_looked_up: bool,
}

type Namesakes = SmallVec<[Handle<Op>; 2]>;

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

impl Index {
    /// Forgets the lists and the symbols if the IR was edited behind its back.
    #[inline]
    pub fn refresh(&mut self, ir: &Ir) {
        if self.revision != ir.revision() {
            *self = Self { revision: ir.revision(), names: std::mem::take(&mut self.names), ..Self::default() };
        }
    }

    /// Declares that the index was told of all edits so far.
    #[inline]
    pub fn accept(&mut self, ir: &Ir) {
        self.revision = ir.revision();
    }

    /// Call after `op` is put in a block.
    #[inline]
    pub fn op_added(&mut self, ir: &Ir, op: Op) {
        self.ops.added(ir, op);
        self.op_named(ir, op);
    }

    /// Call after anything that may give `op` a name in a symbol table.
    #[inline]
    pub fn op_named(&mut self, ir: &Ir, op: Op) {
        if !self.symbols.is_empty()
            && let Some(table) = ir.parent_op(op).and_then(|table| self.symbols.get_mut(&ir.handle(table)))
            && let Some(name) = ir.symbol_name(op)
        {
            let namesakes = table.entry(name).or_default();
            if namesakes.last() != Some(&ir.handle(op)) {
                namesakes.push(ir.handle(op));
            }
        }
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
        // One lookup does not pay for a table.
        if !std::mem::replace(&mut self.has_looked_up, true) {
            return ir.symbols_in(table).find(|(other, _)| *other == name).map(|(_, op)| op);
        }
        let symbols = self.symbols.entry(ir.handle(table)).or_insert_with(|| {
            let mut symbols = HashMap::<_, Namesakes>::new();
            ir.symbols_in(table).for_each(|(name, op)| symbols.entry(name).or_default().push(ir.handle(op)));
            symbols
        });
        let namesakes = symbols.get_mut(&name)?;
        let is_there = |op| ir.parent_op(op) == Some(table) && ir.symbol_name(op) == Some(name);
        namesakes.retain(|handle| ir.resolve(*handle).is_some_and(is_there));
        ir.resolve(*namesakes.first()?)
    }
}
