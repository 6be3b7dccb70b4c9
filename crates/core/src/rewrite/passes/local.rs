//! Running passes function by function, on several threads.

use super::Pass;
use crate::ir::{Ir, Op, Result, Traits};
use crate::rewrite::FoldHook;

/// Transforms what is inside one op after another, keeping its tables from one to the next.
pub type Worker<'a> = Box<dyn FnMut(&mut Ir, Op) -> Result<()> + 'a>;

/// A pass that needs to see only the isolated op that it works in.
pub trait LocalPass: Sync {
    /// A worker for one thread. It leaves the insides of the `finished` ops alone.
    fn worker(&self, finished: &[Op]) -> Worker<'_>;
}

/// Runs `pass` function by function, unless a hook keeps it on this thread.
pub(super) fn run_where_hooks_allow(
    pass: &(impl Pass + LocalPass),
    ir: &mut Ir,
    roots: &[Op],
    threads: usize,
) -> Result<()> {
    match pass.as_local(ir) {
        Some(local) => run_local(&[local], ir, roots, threads),
        None => {
            let mut work = pass.worker(&[]);
            roots.iter().try_for_each(|root| work(ir, *root))
        }
    }
}

/// Takes each function in `roots` through all of `passes` while it is in the cache, and then what lies around them.
pub(super) fn run_local(passes: &[&dyn LocalPass], ir: &mut Ir, roots: &[Op], threads: usize) -> Result<()> {
    let (tables, mut bodies): (Vec<Op>, Vec<Op>) =
        roots.iter().partition(|op| ir.has_trait(**op, Traits::SYMBOL_TABLE));
    for &table in &tables {
        let mut next = ir.next_in_walk(table, table);
        while let Some(op) = next {
            let is_table = ir.has_trait(op, Traits::SYMBOL_TABLE);
            bodies.extend((!is_table && ir.has_trait(op, Traits::ISOLATED_FROM_ABOVE)).then_some(op));
            next = if is_table { ir.next_in_walk(op, table) } else { ir.next_outside(op, table) };
        }
    }
    let workers = || passes.iter().map(|pass| pass.worker(&[])).collect::<Vec<_>>();
    let work =
        |workers: &mut Vec<Worker<'_>>, ir: &mut Ir, body| workers.iter_mut().try_for_each(|work| work(ir, body));
    // Only the calling thread can free the constants that folds leave behind, and hears of Ctrl-C.
    let may_split = threads > 1 && bodies.len() > 1 && ir.is_worth_splitting();
    let (heavy, light): (Vec<Op>, Vec<Op>) =
        bodies.iter().partition(|body| may_split && folds_large_constants(ir, **body));
    ir.edit_in_parallel(&light, threads, workers, work)?;
    if !heavy.is_empty() {
        ir.edit_in_parallel(&heavy, 1, workers, work)?;
    }
    if tables.is_empty() {
        return Ok(());
    }
    let bodies: Vec<_> = bodies.into_iter().map(|body| ir.handle(body)).collect();
    passes.iter().try_for_each(|pass| {
        let mut work = pass.worker(&bodies.iter().filter_map(|body| ir.resolve(*body)).collect::<Vec<_>>());
        tables.iter().try_for_each(|table| work(ir, *table))
    })
}

fn folds_large_constants(ir: &Ir, body: Op) -> bool {
    let has_fold = |op| ir.definition_of(op).is_some_and(|it| it.attachments.get::<FoldHook>().is_some());
    ir.has_large_constant(body, |constant| ir.results(constant).any(|result| ir.users(result).any(has_fold)))
}
