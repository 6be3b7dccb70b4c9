//! `symbol-dce`: erases the symbols that are hidden from outside and that nothing live refers to.

use super::{Pass, PassContext};
use crate::ir::{ErrorKind, HashSet, Ir, Op, Result, SymbolTables, Traits};
use crate::rewrite::SymbolUses;

pub(super) struct SymbolDce;

impl Pass for SymbolDce {
    fn run(&self, ir: &mut Ir, roots: &[Op], _: PassContext<'_>) -> Result<()> {
        roots.iter().try_for_each(|&root| {
            if !ir.has_trait(root, Traits::SYMBOL_TABLE) {
                let message = "was scheduled to run under SymbolDCE, but does not define a symbol table";
                return Err(ir.op_error(root, message).with_kind(ErrorKind::Argument));
            }
            ir.erase_ops(&unreferenced_symbols(ir, root, |op| ir.is_discardable_symbol(op, root)))
        })
    }
}

/// The candidates in `root` that no chain of references reaches from an op outside all candidates. There are none
/// if such a chain reaches an op that we cannot decode.
pub fn unreferenced_symbols(ir: &Ir, root: Op, is_candidate: impl Fn(Op) -> bool) -> Vec<Op> {
    unreferenced_by(&mut SymbolUses::default(), ir, root, is_candidate)
}

/// [`unreferenced_symbols`] for a caller whose `uses` has seen most of the module.
pub(super) fn unreferenced_by(uses: &mut SymbolUses, ir: &Ir, root: Op, is_candidate: impl Fn(Op) -> bool) -> Vec<Op> {
    uses.tables = SymbolTables::default();
    let (mut reached, mut candidates) = (HashSet::new(), Vec::new());
    let mut pending = vec![root];
    while let Some(live) = pending.pop() {
        let mut next = Some(live);
        while let Some(op) = next {
            if op != live && is_candidate(op) {
                candidates.push(op);
                next = ir.next_outside(op, live);
                continue;
            }
            next = ir.next_in_walk(op, live);
            if !uses.may_refer(ir, op) {
                continue;
            }
            if uses.may_hide_references(ir, op) {
                return Vec::new();
            }
            for symbol in uses.referenced_by(ir, op) {
                // Any other symbol is walked as part of what holds it.
                if symbol != root && ir.is_within(symbol, root) && is_candidate(symbol) {
                    pending.extend(reached.insert(symbol).then_some(symbol));
                }
            }
        }
    }
    candidates.retain(|symbol| !reached.contains(symbol));
    candidates
}
