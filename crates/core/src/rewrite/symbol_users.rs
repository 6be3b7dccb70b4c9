//! The ops that refer to each symbol.

use super::SymbolUses;
use crate::ir::{AttrKind, Change, Handle, HashMap, HashSet, Ir, Op, Str};

/// Finds the symbol of a name directly in a table.
pub type LookUp<'a> = &'a mut dyn FnMut(&Ir, Op, Str) -> Option<Op>;

/// For each name, the ops of one module whose references have it. An answer takes time in proportion to those.
///
/// It may list ops that are gone or have changed, and checks them when it is asked.
pub struct SymbolUserMap {
    pub top: Handle<Op>,
    revision: u64,
    pub(super) uses: SymbolUses,
    /// Under `None` are the ops that may refer to any symbol.
    mentions: HashMap<Option<Str>, Vec<Handle<Op>>>,
    listed: HashSet<(Option<Str>, Handle<Op>)>,
}

impl SymbolUserMap {
    /// All bodies in `top` must be loaded.
    pub fn new(ir: &Ir, top: Op) -> Self {
        let mut map = Self {
            top: ir.handle(top),
            revision: ir.revision(),
            uses: SymbolUses::default(),
            mentions: HashMap::new(),
            listed: HashSet::new(),
        };
        ir.walk(top).for_each(|op| map.add(ir, op));
        map
    }

    fn add(&mut self, ir: &Ir, op: Op) {
        let mut names: Vec<Option<Str>> = self.uses.may_hide_references(ir, op).then_some(None).into_iter().collect();
        for reference in self.uses.references_in(ir, op) {
            if let AttrKind::SymbolRef { root, nested } = ir.attr(reference) {
                names.extend(std::iter::once(&root).chain(nested).copied().map(Some));
            }
        }
        for name in names {
            if self.listed.insert((name, ir.handle(op))) {
                self.mentions.entry(name).or_default().push(ir.handle(op));
            }
        }
    }

    /// Whether it has followed every edit.
    pub fn is_current(&self, ir: &Ir) -> bool {
        self.revision == ir.revision()
    }

    /// Takes note of all edits since it was last current, which are not yet committed.
    pub fn follow(&mut self, ir: &Ir, changes: &[Change]) {
        self.revision = ir.revision();
        let mut seen = HashSet::new();
        for change in changes {
            let (owner, inserted) = match *change {
                Change::PropsSet { op, .. } | Change::AttributesSet { op, .. } => (Some(op), Vec::new()),
                Change::TypeSet { value, .. } => {
                    (ir.defining_op(value).or_else(|| ir.block_op(ir.value_block(value)?)), Vec::new())
                }
                Change::ArgumentAdded { block, .. } => (ir.block_op(block), Vec::new()),
                Change::OpInserted(op) => (None, vec![op]),
                Change::BlockInserted(block) => (ir.block_op(block), ir.block_ops(block).collect()),
                _ => continue,
            };
            let inserted = inserted.into_iter().filter(|op| !ir.is_erased(*op) && !seen.contains(op));
            let ops: Vec<Op> = inserted.flat_map(|op| ir.walk(op)).collect();
            seen.extend(ops.iter().copied());
            ops.into_iter().chain(owner).filter(|op| !ir.is_erased(*op)).for_each(|op| self.add(ir, op));
        }
    }

    /// The ops under `name` that are still in the module.
    fn listed_under(&mut self, ir: &Ir, name: Option<Str>) -> Vec<Op> {
        let Some(handles) = self.mentions.get_mut(&name) else { return Vec::new() };
        handles.retain(|handle| ir.resolve(*handle).is_some());
        let ops = handles.iter().filter_map(|handle| ir.resolve(*handle));
        ops.filter(|op| ir.ancestors(*op).last() == ir.resolve(self.top)).collect()
    }

    /// The ops that hold something that we cannot decode.
    pub fn possible_users(&mut self, ir: &Ir) -> Vec<Op> {
        let mut ops = self.listed_under(ir, None);
        ops.retain(|op| self.uses.may_hide_references(ir, *op));
        ops
    }

    /// The ops that are known to refer to `symbol`, or through it.
    pub fn users(&mut self, ir: &Ir, symbol: Op, look_up: LookUp<'_>) -> Vec<Op> {
        let mut ops = ir.symbol_name(symbol).map(|name| self.listed_under(ir, Some(name))).unwrap_or_default();
        let mut look_up = |table, name| look_up(ir, table, name);
        ops.retain(|&op| {
            let mut references = self.uses.references_in(ir, op).into_iter();
            references.any(|reference| ir.resolve_reference(op, reference, &mut look_up).contains(&symbol))
        });
        ops
    }
}
