//! The class `OperationFolder`.

use std::sync::{Arc, Mutex, Weak};

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{InsertPoint, Interner, Ir, Op, Result};
use mlirite_core::rewrite::{Behaviors, FoldListener, FolderOptions, OperationFolder, Rewriter};
use mlirite_core::verify::verify_op;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::builder::Builder;
use crate::errors::wrong_type;
use crate::handle::{Ref, ToPython};
use crate::hooks;
use crate::operation::Operation;
use crate::tuples::items;

type Object<'py> = Bound<'py, PyAny>;

/// What the folder knows about one module. It does not keep the module alive.
struct ModuleState {
    module: Weak<()>,
    /// Where the ids in the other fields point.
    interner: Weak<Interner>,
    folder: OperationFolder,
    behaviors: Behaviors,
}

/// Folds ops one at a time, and keeps one copy of each constant. It serves any number of modules.
///
/// With `hoist`, constants go to the entry block of the nearest isolated region, or of one that its dialect picks.
/// With `fuse_locations`, a merged constant gets the locations of all its sources.
#[pyclass(frozen, name = "OperationFolder", module = "mlirite")]
pub struct PyFolder {
    options: FolderOptions,
    states: Mutex<Vec<ModuleState>>,
}

impl PyFolder {
    /// The module's state leaves the list while `work` runs, since that may call Python, which may call the folder.
    fn with_folder<T>(
        &self,
        py: Python<'_>,
        op: &Ref<Op>,
        work: impl FnOnce(&mut OperationFolder, &mut Rewriter<'_>, Op) -> Result<T>,
    ) -> PyResult<T> {
        op.slot.get().edit(py, |ir| {
            ir.check_sources()?;
            ir.release_constants();
            let (op, module, interner) = (op.id(ir)?, ir.identity(), Arc::downgrade(ir.interner()));
            let is_ours = |state: &mut ModuleState| state.module.ptr_eq(&module);
            let found = lock(&self.states).extract_if(.., is_ours).next();
            let mut state = found.unwrap_or_else(|| ModuleState {
                module: module.clone(),
                interner: interner.clone(),
                folder: OperationFolder::new(self.options),
                behaviors: Behaviors::default(),
            });
            if !state.interner.ptr_eq(&interner) {
                (state.interner, state.behaviors) = (interner, Behaviors::default());
                state.folder.follow_interner(&Rewriter::new(ir, &state.behaviors));
            }
            let outcome = work(&mut state.folder, &mut Rewriter::new(ir, &state.behaviors), op);
            let is_outdated = |state: &mut ModuleState| state.module.strong_count() == 0 || is_ours(state);
            let outdated: Vec<ModuleState> = lock(&self.states).extract_if(.., is_outdated).collect();
            lock(&self.states).push(state);
            drop(outdated);
            outcome
        })
    }
}

/// A fold assumes a valid op. One with regions may still be under construction.
fn check(rw: &Rewriter<'_>, op: Op) -> Result<()> {
    if rw.has_fold(op) && rw.region_count(op) == 0 { verify_op(rw, op) } else { Ok(()) }
}

struct Callbacks<'a, 'py> {
    on_constant: Option<&'a Object<'py>>,
    before_replace: Option<&'a Object<'py>>,
}

fn notify(callback: Option<&Object<'_>>, ir: &mut Ir, op: Op) -> Result<()> {
    let Some(callback) = callback else { return Ok(()) };
    hooks::call_editing_for(ir, op, "running a folder's callback on", |slot| {
        callback.call1((hooks::wrap(slot, op)?.unbind(),)).map(drop)
    })
}

impl FoldListener for Callbacks<'_, '_> {
    fn on_constant(&mut self, ir: &mut Ir, constant: Op) -> Result<()> {
        notify(self.on_constant, ir, constant)
    }

    fn before_replace(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        notify(self.before_replace, ir, op)
    }
}

/// Keeps a builder's insertion point valid when its new op is replaced and constants are hoisted.
struct BuilderListener<'a>(&'a Builder, Python<'a>);

impl FoldListener for BuilderListener<'_> {
    fn before_replace(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        self.0.move_to_place_of(self.1, ir, op);
        Ok(())
    }
}

#[pymethods]
impl PyFolder {
    #[new]
    #[pyo3(signature = (*, hoist=true, fuse_locations=false))]
    fn new(hoist: bool, fuse_locations: bool) -> Self {
        Self { options: FolderOptions { hoist, fuse_locations }, states: Mutex::default() }
    }

    /// True if `op` was changed in place, or replaced and erased. After an exception, nothing has changed.
    ///
    /// `on_constant` gets each new constant; then `before_replace` gets `op` while it is still whole.
    #[pyo3(signature = (op, on_constant=None, before_replace=None))]
    fn try_to_fold<'py>(
        &self,
        py: Python<'py>,
        op: &Operation,
        on_constant: Option<&Object<'py>>,
        before_replace: Option<&Object<'py>>,
    ) -> PyResult<bool> {
        if let Some(callback) = [on_constant, before_replace].into_iter().flatten().find(|it| !it.is_callable()) {
            return Err(wrong_type("a function of an op", callback));
        }
        let mut callbacks = Callbacks { on_constant, before_replace };
        op.0.load_all(py)?;
        self.with_folder(py, &op.0, |folder, rw, op| {
            check(rw, op).and_then(|()| folder.try_to_fold(rw, op, &mut callbacks))
        })
    }

    /// Forgets a constant. Erasing one is noticed without this.
    fn notify_removal(&self, py: Python<'_>, op: &Operation) -> PyResult<()> {
        if op.0.is_erased()? {
            return Ok(());
        }
        self.with_folder(py, &op.0, |folder, rw, op| {
            folder.notify_removal(rw, op);
            Ok(())
        })
    }

    /// Builds an op and folds it. One result gives a `Value`, several a tuple, and none the op.
    #[pyo3(signature = (builder, kind, /, *args, **fields))]
    fn create<'py>(
        &self,
        builder: &Builder,
        kind: &Object<'py>,
        args: &Bound<'py, PyTuple>,
        fields: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let (py, new) = (kind.py(), builder.create(kind, &items(args), fields)?);
        let op = &new.cast::<Operation>()?.get().0;
        let values = self.with_folder(py, op, |folder, rw, op| {
            if let Err(error) = check(rw, op) {
                return rw.erase_op(op).and(Err(error));
            } else if rw.results(op).is_empty() {
                // With nothing to replace, a fold can only edit it.
                return rw.fold(op).map(|_| None);
            }
            let (handle, place) = (rw.handle(op), rw.locate(InsertPoint::After(op)));
            builder.move_to_place_of(py, rw, op);
            let values = folder.fold_new(rw, op, &mut BuilderListener(builder, py));
            if values.is_err() {
                rw.erase_op(op)?;
            } else if rw.resolve(handle).is_some_and(|op| rw.locate(InsertPoint::After(op)) == place) {
                builder.advance(py, handle);
            }
            values.map(Some)
        })?;
        let slot = op.slot.bind(py);
        op.slot.get().read(py, |ir| match values.as_deref() {
            None => Ok(new.clone()),
            Some([value]) => Ok(value.to_python(slot, ir)?),
            Some(values) => {
                let values: Vec<_> = values.iter().map(|value| value.to_python(slot, ir)).collect::<PyResult<_>>()?;
                Ok(PyTuple::new(py, values)?.into_any())
            }
        })
    }

    fn __repr__(&self) -> String {
        let [hoist, fuse] =
            [self.options.hoist, self.options.fuse_locations].map(|it| if it { "True" } else { "False" });
        format!("OperationFolder(hoist={hoist}, fuse_locations={fuse})")
    }
}
