//! Passes on a dialect that is only the stored, versioned form of other dialects.

use super::findings::Findings;
use crate::ir::{HashMap, Ir, Name, Op, Result, unwind};

/// Turns a module back into the versioned form that it had.
pub type Restore = Box<dyn FnOnce(&mut Ir) -> Result<()>>;

/// On each op of such a dialect. It states no meaning, so passes would find nothing to do.
#[derive(Clone, Copy)]
pub struct VersionedOp {
    /// Turns what is inside an op into the ops that it stands for, or says why it cannot.
    pub convert: fn(&mut Ir, Op) -> Result<Restore>,
    /// How a user converts a module for good.
    pub advice: &'static str,
}

impl VersionedOp {
    /// That of the first versioned op in `root`.
    pub(super) fn find(ir: &Ir, root: Op) -> Option<Self> {
        let of = |name: Name| ir.op_definition(name)?.attachments.get::<Self>().copied();
        let known: HashMap<Name, Self> = ir.names().filter_map(|(name, _)| Some((name, of(name)?))).collect();
        (!known.is_empty()).then(|| ir.walk(root).find_map(|op| known.get(&ir.op_name(op)).copied()))?
    }

    /// Does `work` on the converted ops, and converts the outcome back. If that fails, or if `work` changes nothing,
    /// `root` holds the very ops that it held.
    pub(super) fn around(
        self,
        ir: &mut Ir,
        root: Op,
        findings: &Findings,
        work: impl FnOnce(&mut Ir) -> Result<()>,
    ) -> Result<()> {
        let (start, handle) = (ir.savepoint(), ir.handle(root));
        let has_changed = unwind::catch(|| {
            let restore = (self.convert)(ir, root)?;
            findings.verify(ir, root)?;
            let converted = ir.changes_since(&start).len();
            work(ir)?;
            if ir.changes_since(&start).len() == converted {
                return Ok(false);
            }
            if ir.resolve(handle).is_some() {
                findings.verify(ir, root)?;
                let note = format!("found on converting back what the passes made; {}", self.advice);
                restore(ir).map_err(|error| error.with_note(None, note))?;
            }
            Ok(true)
        });
        match has_changed {
            Ok(true) => ir.commit(start),
            _ => ir.roll_back(start),
        }
        has_changed.map(drop)
    }
}
