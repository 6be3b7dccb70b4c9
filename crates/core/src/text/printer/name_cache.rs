//! The names of the scopes that were last printed from, so that printing each op of a function numbers it only once.

use super::Names;
use crate::ir::threads::lock;
use crate::ir::{Ir, Op, Traits};
use crate::schema::OpDefinition;
use crate::text::syntax::{ArgumentNames, ValueNames};

/// Enough for a walk that goes in and out of nested modules, in custom and in generic syntax.
const MAX_SCOPES: usize = 8;

/// All that the names depend on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scope {
    pub root: Op,
    pub revision: u64,
    pub is_generic: bool,
    pub are_unique: bool,
}

type Entries = Vec<(Scope, Names)>;

fn with_entries<T>(ir: &Ir, work: impl FnOnce(&mut Entries) -> T) -> T {
    let mut cache = lock(&ir.printer_cache);
    work(cache.get_or_insert_with(|| Box::new(Entries::new())).downcast_mut().expect("only the printer fills it"))
}

impl Ir {
    /// Whether the properties, the attributes and the location of `op` surely play no part in the name of any value.
    pub fn is_free_of_names(&self, op: Op) -> bool {
        let has_names = self.printer_cache.lock().is_ok_and(|cache| cache.is_some());
        let has_hook = |it: &OpDefinition| {
            it.attachments.get::<ValueNames>().is_some() || it.attachments.get::<ArgumentNames>().is_some()
        };
        // The users of a constant may be named after it, and a hook that is written in Python may look at any op.
        has_names
            && !self.has_trait(op, Traits::CONSTANT_LIKE)
            && !self.definition_of(op).is_some_and(has_hook)
            && !self.needs_calling_thread()
    }
}

impl Scope {
    pub fn take_names(self, ir: &Ir) -> Option<Names> {
        with_entries(ir, |entries| {
            entries.retain(|(scope, _)| scope.revision == self.revision);
            entries.iter().position(|(scope, _)| *scope == self).map(|position| entries.remove(position).1)
        })
    }

    pub fn keep_names(self, ir: &Ir, names: Names) {
        with_entries(ir, |entries| {
            entries.push((self, names));
            entries.drain(..entries.len().saturating_sub(MAX_SCOPES));
        });
    }
}
