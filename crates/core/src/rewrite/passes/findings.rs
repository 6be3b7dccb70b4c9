//! What one run of a pipeline has found out about the module, so that a later pass does not find it out again.

use std::cell::{Cell, RefCell};

use crate::ir::{Handle, HashSet, Ir, Op, Result};
use crate::verify::verify;

pub(super) type Functions = HashSet<Handle<Op>>;

/// Each finding holds at one [revision](Ir::revision), so a pass that knows nothing of it drops it by editing.
#[derive(Default)]
pub(super) struct Findings {
    verified: Cell<Option<(u64, Op)>>,
    canonical: RefCell<(u64, Functions)>,
}

impl Findings {
    /// Verifies `root`, unless it was the last op to pass and nothing has changed since.
    pub fn verify(&self, ir: &Ir, root: Op) -> Result<()> {
        let finding = Some((ir.revision(), root));
        if self.verified.get() != finding {
            verify(ir, root)?;
            self.verified.set(finding);
        }
        Ok(())
    }

    /// Runs `edit` with the functions in which `canonicalize` has nothing to do. It takes out those that it changes.
    pub fn with_canonical<T>(&self, ir: &mut Ir, edit: impl FnOnce(&mut Ir, &mut Functions) -> Result<T>) -> Result<T> {
        let (revision, functions) = self.canonical.take();
        let mut functions = if revision == ir.revision() { functions } else { Functions::default() };
        let outcome = edit(ir, &mut functions)?;
        self.canonical.replace((ir.revision(), functions));
        Ok(outcome)
    }
}
