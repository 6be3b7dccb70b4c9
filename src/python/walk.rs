//! An iterator over nested ops that any edit leaves intact.
//!
//! It lists the ops directly inside an op when it enters that op. One that is erased or detached before its turn is
//! passed over, and one that is added to a block that was already entered is not visited.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;
use pyo3::{PyTraverseError, PyVisit};

use super::errors::wrong_type;
use super::handle::{Noun, Ref, ToPython};
use super::slot::Slot;
use crate::ir::{Handle, Ir, Op};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// Does not enter ops.
    Flat,
    Pre,
    Post,
}

#[derive(Clone, Copy)]
enum Step {
    /// Pass it over if it has left its block for none.
    Reach {
        was_attached: bool,
    },
    Enter,
    Yield,
}

enum Progress<'py> {
    Found(Option<Bound<'py, PyAny>>),
    NeedsBody(Handle<Op>),
}

#[pyclass(generic, module = "mlirite")]
pub struct Walk {
    slot: Py<Slot>,
    /// The next step is last.
    pending: Vec<(Handle<Op>, Step)>,
    order: Order,
    name: Option<PyBackedStr>,
}

/// The op name that `kind`, a string or a class, stands for.
#[inline]
pub fn op_name_of(kind: &Bound<'_, PyAny>) -> PyResult<PyBackedStr> {
    if kind.is_instance_of::<PyString>() {
        return kind.extract();
    }
    let name = kind.getattr_opt(intern!(kind.py(), "OPERATION_NAME"))?;
    name.ok_or_else(|| wrong_type("the name or the class of an op", kind))?.extract()
}

fn reach(ir: &Ir, op: Op) -> (Handle<Op>, Step) {
    (ir.handle(op), Step::Reach { was_attached: ir.op_block(op).is_some() })
}

impl Walk {
    /// Goes over just the ops that `list` gives.
    pub fn new<I: Noun>(py: Python<'_>, start: &Ref<I>, list: impl FnOnce(&Ir, I) -> Vec<Op>) -> PyResult<Self> {
        let pending = start.read(|ir, id| Ok(list(ir, id).into_iter().rev().map(|op| reach(ir, op)).collect()))?;
        Ok(Self { slot: start.slot.clone_ref(py), pending, order: Order::Flat, name: None })
    }

    /// Makes it enter the ops too, and yield only those of `kind`.
    pub fn configured(self, kind: Option<&Bound<'_, PyAny>>, post_order: bool) -> PyResult<Self> {
        let order = if post_order { Order::Post } else { Order::Pre };
        Ok(Self { order, name: kind.map(op_name_of).transpose()?, ..self })
    }
}

#[pymethods]
impl Walk {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Self { slot, pending, order, name } = self;
        loop {
            let progress = slot.get().read(|ir| {
                while let Some((handle, step)) = pending.pop() {
                    let Some(op) = ir.resolve(handle) else { continue };
                    match step {
                        Step::Reach { was_attached: true } if ir.op_block(op).is_none() => continue,
                        Step::Reach { .. } if *order == Order::Flat || ir.region_count(op) == 0 => {}
                        Step::Reach { .. } if *order == Order::Pre => pending.push((handle, Step::Enter)),
                        Step::Reach { .. } => {
                            pending.extend([(handle, Step::Yield), (handle, Step::Enter)]);
                            continue;
                        }
                        Step::Enter if ir.unloaded_body(op).is_some() => return Ok(Progress::NeedsBody(handle)),
                        Step::Enter => {
                            let (start, blocks) = (pending.len(), ir.regions(op).iter().flat_map(|it| ir.blocks(*it)));
                            pending.extend(blocks.flat_map(|block| ir.block_ops(block)).map(|op| reach(ir, op)));
                            pending[start..].reverse();
                            continue;
                        }
                        Step::Yield => {}
                    }
                    if name.as_deref().is_none_or(|name| name == ir.op_name_text(op)) {
                        return Ok(Progress::Found(Some(op.to_python(slot.bind(py), ir)?)));
                    }
                }
                Ok(Progress::Found(None))
            })?;
            match progress {
                Progress::Found(op) => return Ok(op),
                Progress::NeedsBody(handle) => {
                    Ref { slot: slot.clone_ref(py), handle }.load_body()?;
                    pending.push((handle, Step::Enter));
                }
            }
        }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.slot)
    }

    fn __repr__(&self) -> String {
        format!("<walk over {}>", self.name.as_deref().unwrap_or("operations"))
    }

    /// Does not enter the op that a pre-order walk yielded last.
    fn skip(&mut self) {
        self.pending.pop_if(|(_, step)| matches!(step, Step::Enter));
    }
}
