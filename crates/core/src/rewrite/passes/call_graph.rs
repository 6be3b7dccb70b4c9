//! Which functions call which, and so the order in which the inliner takes them.

use crate::ir::{AttrKind, Handle, HashMap, HashSet, Ir, Op, Region, Str, Traits};
use crate::rewrite::SymbolUses;

pub(super) fn body_of(ir: &Ir, function: Op) -> Option<Region> {
    ir.regions(function).first().copied().filter(|body| ir.entry_block(*body).is_some())
}

/// Finds the function that a call names. It holds no ids, so hooks may edit the module between two questions.
#[derive(Default)]
pub(super) struct Callees(HashMap<Handle<Op>, HashMap<Vec<u8>, Handle<Op>>>);

impl Callees {
    /// The function with a body that `call` names.
    pub fn of(&mut self, ir: &Ir, call: Op) -> Option<Op> {
        let reference = ir.has_trait(call, Traits::CALL_LIKE).then(|| ir.property(call, "callee"))??;
        let AttrKind::SymbolRef { root, nested } = ir.attr(reference) else { return None };
        let mut names = std::iter::once(&root).chain(nested);
        let callee = names.try_fold(ir.nearest_symbol_table(call)?, |table, name| self.look_up(ir, table, *name))?;
        (ir.has_trait(callee, Traits::FUNCTION_LIKE) && body_of(ir, callee).is_some()).then_some(callee)
    }

    fn look_up(&mut self, ir: &Ir, table: Op, name: Str) -> Option<Op> {
        let list = || ir.symbols_in(table).map(|(name, op)| (ir.bytes(name).to_vec(), ir.handle(op))).collect();
        let symbol = ir.resolve(*self.0.entry(ir.handle(table)).or_insert_with(list).get(ir.bytes(name))?)?;
        (ir.parent_op(symbol) == Some(table) && ir.symbol_name(symbol) == Some(name)).then_some(symbol)
    }
}

#[derive(Default)]
pub(super) struct CallGraph {
    /// Functions in groups. Each calls only those of earlier groups, recursion aside.
    pub levels: Vec<Vec<Handle<Op>>>,
    /// Functions that are never inlined. Each cycle of calls has one, so inlining ends.
    pub recursive: HashSet<Handle<Op>>,
    /// Functions that go once their only call is inlined.
    pub called_once: HashSet<Handle<Op>>,
    /// Of the whole root.
    pub op_count: u64,
}

impl CallGraph {
    pub fn new(ir: &Ir, root: Op, functions: &[Op], callees: &mut Callees, uses: &mut SymbolUses) -> Self {
        let mut called: HashMap<Op, Vec<Op>> = functions.iter().map(|function| (*function, Vec::new())).collect();
        let (mut graph, mut references) = (Self::default(), HashMap::<Op, usize>::new());
        for op in ir.walk(root) {
            graph.op_count += 1;
            if !uses.may_refer(ir, op) {
                continue;
            }
            uses.referenced_by(ir, op).into_iter().for_each(|symbol| *references.entry(symbol).or_default() += 1);
            if let Some(callee) = callees.of(ir, op) {
                ir.ancestors(op).for_each(|caller| _ = called.get_mut(&caller).map(|called| called.push(callee)));
            }
        }
        graph.sort(ir, functions, &called);

        let goes = |callee: &Op| references.get(callee) == Some(&1) && ir.is_discardable_symbol(*callee, root);
        let once = called.values().flatten().copied().filter(goes).filter(|callee| called.contains_key(callee));
        graph.called_once = once.map(|it| ir.handle(it)).filter(|it| !graph.recursive.contains(it)).collect();
        graph
    }

    fn sort(&mut self, ir: &Ir, functions: &[Op], called: &HashMap<Op, Vec<Op>>) {
        // `None` while a function's callees are being visited.
        let mut level_of = HashMap::<Op, Option<usize>>::new();
        let mut pending: Vec<(Op, bool)> = functions.iter().rev().map(|function| (*function, false)).collect();
        while let Some((function, is_leaving)) = pending.pop() {
            let Some(callees) = called.get(&function) else { continue };
            if is_leaving {
                let below = callees.iter().filter_map(|callee| *level_of.get(callee)?).max();
                let level = below.map_or(0, |below| below + 1);
                self.levels.resize_with(self.levels.len().max(level + 1), Vec::new);
                self.levels[level].push(ir.handle(function));
                level_of.insert(function, Some(level));
            } else if let Some(level) = level_of.get(&function) {
                self.recursive.extend(level.is_none().then(|| ir.handle(function)));
            } else {
                level_of.insert(function, None);
                pending.push((function, true));
                pending.extend(callees.iter().map(|callee| (*callee, false)));
            }
        }
    }
}
