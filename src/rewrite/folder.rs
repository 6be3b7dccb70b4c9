//! The class `OperationFolder`.

use std::sync::{Arc, Mutex, Weak};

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
use crate::slot::lock;

type Object<'py> = Bound<'py, PyAny>;

/// What the folder knows about one module. It does not keep the module alive.
struct Book {
    module: Weak<()>,
    /// Where the ids in the other fields point.
    interner: Weak<Interner>,
    folder: OperationFolder,
    behaviors: Behaviors,
}

#[pyclass(frozen, name = "OperationFolder", module = "mlirite")]
pub struct PyFolder {
    options: FolderOptions,
    books: Mutex<Vec<Book>>,
}

impl PyFolder {
    /// The book is out while `work` runs, since that may call Python, which may call the folder.
    fn open<T>(
        &self,
        op: &Ref<Op>,
        work: impl FnOnce(&mut OperationFolder, &mut Rewriter<'_>, Op) -> Result<T>,
    ) -> PyResult<T> {
        op.slot.get().edit(|ir| {
            ir.check_sources()?;
            ir.release_constants();
            let (op, module, interner) = (op.id(ir)?, ir.identity(), Arc::downgrade(ir.interner()));
            let is_ours = |book: &mut Book| book.module.ptr_eq(&module);
            let found = lock(&self.books).extract_if(.., is_ours).next();
            let mut book = found.unwrap_or_else(|| Book {
                module: module.clone(),
                interner: interner.clone(),
                folder: OperationFolder::new(self.options),
                behaviors: Behaviors::default(),
            });
            if !book.interner.ptr_eq(&interner) {
                (book.interner, book.behaviors) = (interner, Behaviors::default());
                book.folder.follow_interner(&Rewriter::new(ir, &book.behaviors));
            }
            let outcome = work(&mut book.folder, &mut Rewriter::new(ir, &book.behaviors), op);
            let is_outdated = |book: &mut Book| book.module.strong_count() == 0 || is_ours(book);
            let outdated: Vec<Book> = lock(&self.books).extract_if(.., is_outdated).collect();
            lock(&self.books).push(book);
            drop(outdated);
            outcome
        })
    }
}

/// A fold takes a valid op for granted. One with regions may still be under construction.
fn check(rw: &Rewriter<'_>, op: Op) -> Result<()> {
    if rw.has_fold(op) && rw.region_count(op) == 0 { verify_op(rw, op) } else { Ok(()) }
}

struct Callbacks<'a, 'py> {
    on_constant: Option<&'a Object<'py>>,
    before_replace: Option<&'a Object<'py>>,
}

fn tell(callback: Option<&Object<'_>>, ir: &mut Ir, op: Op) -> Result<()> {
    let Some(callback) = callback else { return Ok(()) };
    hooks::call_editing(ir, |slot| callback.call1((hooks::wrap(slot, op)?.unbind(),)).map(drop))
}

impl FoldListener for Callbacks<'_, '_> {
    fn on_constant(&mut self, ir: &mut Ir, constant: Op) -> Result<()> {
        tell(self.on_constant, ir, constant)
    }

    fn before_replace(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        tell(self.before_replace, ir, op)
    }
}

/// Keeps a builder where its new op stood, though the op goes and constants move past it.
struct Bookmark<'a>(&'a Builder, Python<'a>);

impl FoldListener for Bookmark<'_> {
    fn before_replace(&mut self, ir: &mut Ir, op: Op) -> Result<()> {
        self.0.stand_in_place_of(self.1, ir, op);
        Ok(())
    }
}

#[pymethods]
impl PyFolder {
    #[new]
    #[pyo3(signature = (*, hoist=true, fuse_locations=false))]
    fn new(hoist: bool, fuse_locations: bool) -> Self {
        Self { options: FolderOptions { hoist, fuse_locations }, books: Mutex::default() }
    }

    #[pyo3(signature = (op, on_constant=None, before_replace=None))]
    fn try_to_fold<'py>(
        &self,
        op: &Operation,
        on_constant: Option<&Object<'py>>,
        before_replace: Option<&Object<'py>>,
    ) -> PyResult<bool> {
        if let Some(callback) = [on_constant, before_replace].into_iter().flatten().find(|it| !it.is_callable()) {
            return Err(wrong_type("a function of an op", callback));
        }
        let mut callbacks = Callbacks { on_constant, before_replace };
        self.open(&op.0, |folder, rw, op| check(rw, op).and_then(|()| folder.try_to_fold(rw, op, &mut callbacks)))
    }

    fn notify_removal(&self, op: &Operation) -> PyResult<()> {
        if op.0.is_erased()? {
            return Ok(());
        }
        self.open(&op.0, |folder, rw, op| {
            folder.notify_removal(rw, op);
            Ok(())
        })
    }

    #[pyo3(signature = (builder, kind, /, *args, **fields))]
    fn create<'py>(
        &self,
        builder: &Builder,
        kind: &Object<'py>,
        args: &Bound<'py, PyTuple>,
        fields: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let (py, new) = (kind.py(), builder.create(kind, args.as_slice(), fields)?);
        let op = &new.cast::<Operation>()?.get().0;
        let values = self.open(op, |folder, rw, op| {
            if let Err(error) = check(rw, op) {
                return rw.erase_op(op).and(Err(error));
            } else if rw.results(op).is_empty() {
                // With nothing to replace, a fold can only edit it.
                return rw.fold(op).map(|_| None);
            }
            let (handle, place) = (rw.handle(op), rw.locate(InsertPoint::After(op)));
            builder.stand_in_place_of(py, rw, op);
            let values = folder.fold_new(rw, op, &mut Bookmark(builder, py));
            if values.is_err() {
                rw.erase_op(op)?;
            } else if rw.resolve(handle).is_some_and(|op| rw.locate(InsertPoint::After(op)) == place) {
                builder.advance(py, handle);
            }
            values.map(Some)
        })?;
        let slot = op.slot.bind(py);
        op.slot.get().read(|ir| match values.as_deref() {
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
