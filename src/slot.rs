//! Where a module's IR lives, and who may touch it.
//!
//! Every access takes a GIL token and a closure, where panics become exceptions. A module that is in use gives
//! `BusyError`; only reads and the loads of lazy bodies wait for each other, as [`super::sharing`] says.
//! A driver that calls a Python hook lends the IR back with [`Slot::lend`].

use std::cell::{Ref, RefCell, RefMut};
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::{LazyLock, Mutex, OnceLock};

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{ErrorKind, HashMap, Ir, Op, Result, allocation, threads};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::artifact::Artifact;
use super::classes::NameCache;
use super::context::Context;
use super::errors::{self, Source};
use super::index::Index;
use super::sharing::{Activities, Activity};
use super::under_gil::UnderGil;

/// What all handles into one module share, and keep alive.
#[pyclass(frozen, name = "_Slot", module = "mlirite._core")]
pub struct Slot {
    ir: UnderGil<Ir>,
    /// Its entry in [`OWNERS`].
    key: usize,
    pub context: Py<Context>,
    /// Where errors find the line that they show.
    pub source: OnceLock<Source>,
    pub artifact: Mutex<Option<Artifact>>,
    pub names: NameCache,
    index: UnderGil<Index>,
    activities: Activities,
    /// A revision, and whether the ops that were verified at that time passed.
    verified: Mutex<(u64, HashMap<Op, bool>)>,
}

/// Every live slot, by the identity of its module. It is only locked under the GIL, so `fork` finds it open.
static OWNERS: LazyLock<Mutex<HashMap<usize, Owner>>> = LazyLock::new(Mutex::default);

struct Owner(*mut pyo3::ffi::PyObject);

// SAFETY: the pointer is only followed by a thread that holds the GIL.
unsafe impl Send for Owner {}

impl Drop for Slot {
    fn drop(&mut self) {
        lock(&OWNERS).remove(&self.key);
    }
}

/// The IR of `slot`, for as long as a hook runs on this thread.
struct Loan {
    slot: *const Slot,
    ir: RefCell<NonNull<Ir>>,
    is_writable: bool,
}

thread_local! {
    static LOANS: RefCell<Vec<Rc<Loan>>> = const { RefCell::new(Vec::new()) };
}

/// Ends a loan, also on a panic.
struct LoanGuard(Rc<Loan>);

impl Drop for LoanGuard {
    fn drop(&mut self) {
        LOANS.with_borrow_mut(|loans| loans.retain(|loan| !Rc::ptr_eq(loan, &self.0)));
    }
}

#[pymethods]
impl Slot {
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.names.traverse(&visit)?;
        visit.call(&self.context)
    }
}

impl Slot {
    /// An empty module.
    pub fn new<'py>(context: &Bound<'py, Context>) -> PyResult<Bound<'py, Self>> {
        let ir = Ir::new(context.get().definitions.clone());
        let slot = Self {
            key: ir.identity_address(),
            ir: UnderGil::new(ir),
            context: context.clone().unbind(),
            source: OnceLock::new(),
            artifact: Mutex::default(),
            names: NameCache::default(),
            index: UnderGil::default(),
            activities: Activities::default(),
            verified: Mutex::default(),
        };
        let slot = Bound::new(context.py(), slot)?;
        lock(&OWNERS).insert(slot.get().key, Owner(slot.as_ptr()));
        Ok(slot)
    }

    /// The slot that `ir` lives in, for a hook that was given only the IR.
    pub fn of<'py>(py: Python<'py>, ir: &Ir) -> Result<Bound<'py, Self>> {
        let owner = lock(&OWNERS).get(&ir.identity_address()).map(|owner| owner.0);
        let owner = owner.ok_or_else(|| errors::refuse("a Python hook cannot run on IR that Python does not own"))?;
        // SAFETY: a slot leaves the table as it is dropped, and this one is not being dropped, since `ir` is in use.
        Ok(unsafe { Bound::from_borrowed_ptr(py, owner).cast_into_unchecked() })
    }

    #[inline]
    pub fn read<T>(&self, py: Python<'_>, work: impl FnOnce(&Ir) -> Result<T>) -> PyResult<T> {
        if let Some(ir) = self.ir.get(py).try_borrow().map_or_else(|_| self.borrow_after_load(py), |ir| Ok(Some(ir)))? {
            return errors::guard(self.source.get(), || work(&ir));
        }
        let loan = self.loan()?;
        let ir = loan.ir.try_borrow().map_err(|_| errors::busy())?;
        // SAFETY: the lender holds its borrow unused until the loan ends, which is after this call returns, and the
        // `RefCell` rules out a writer.
        errors::guard(self.source.get(), || work(unsafe { ir.as_ref() }))
    }

    #[inline]
    pub fn edit<T>(&self, py: Python<'_>, work: impl FnOnce(&mut Ir) -> Result<T>) -> PyResult<T> {
        if let Ok(mut ir) = self.ir.get(py).try_borrow_mut() {
            return errors::guard(self.source.get(), || work(&mut ir));
        }
        let loan = self.loan()?;
        let mut ir = loan.ir.try_borrow_mut().ok().filter(|_| loan.is_writable).ok_or_else(errors::busy)?;
        // SAFETY: as in `read`; the loan came from a `&mut Ir`, and the `RefCell` makes this its only user.
        errors::guard(self.source.get(), || work(unsafe { ir.as_mut() }))
    }

    /// [`Slot::edit`] for long work, with the GIL released.
    pub fn run<T: Send>(&self, py: Python<'_>, work: impl Send + FnOnce(&mut Ir) -> Result<T>) -> PyResult<T> {
        self.edit(py, |ir| self.detached(py, || work(ir)))
    }

    /// [`Slot::read`] for long work, with the GIL released.
    pub fn inspect<T: Send>(&self, py: Python<'_>, work: impl Send + FnOnce(&Ir) -> Result<T>) -> PyResult<T> {
        // Otherwise reads that overlap could keep a load waiting for ever.
        if self.activities.has(Activity::WaitingToLoad) && Self::may_wait() {
            self.activities.wait_while(py, || self.activities.has(Activity::WaitingToLoad))?;
        }
        self.read(py, |ir| {
            let _inspecting = self.activities.begin(Activity::Inspecting);
            self.detached(py, || work(ir))
        })
    }

    /// Runs `work`, which edits the module only by loading bodies, once no other thread reads it.
    pub fn loading<T>(&self, py: Python<'_>, work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
        let is_read = || self.ir.get(py).try_borrow_mut().is_err() && self.ir.get(py).try_borrow().is_ok();
        let is_blocked = || is_read() || self.activities.has(Activity::Loading);
        if is_blocked() && Self::may_wait() {
            let _waiting = self.activities.begin(Activity::WaitingToLoad);
            self.activities.wait_while(py, is_blocked)?;
        }
        let _loading = self.activities.begin(Activity::Loading);
        work()
    }

    /// `None` if the module is taken for anything but another thread's load.
    #[cold]
    fn borrow_after_load<'a>(&'a self, py: Python<'a>) -> PyResult<Option<Ref<'a, Ir>>> {
        if Self::may_wait() {
            let is_blocked = || self.activities.has(Activity::Loading) && self.ir.get(py).try_borrow().is_err();
            self.activities.wait_while(py, is_blocked)?;
        }
        Ok(self.ir.get(py).try_borrow().ok())
    }

    fn may_wait() -> bool {
        LOANS.with_borrow(Vec::is_empty) && !Activities::is_thread_in_any()
    }

    /// Python hooks run on the caller's thread, in order.
    fn detached<T: Send>(&self, py: Python<'_>, work: impl Send + FnOnce() -> T) -> T {
        let has_hooks = self.context.get().has_hooks();
        py.detach(|| if has_hooks { threads::on_this_thread(work) } else { work() })
    }

    /// An edit that a Python program asks for itself, which is when garbage is collected: the caller holds no interned
    /// id. It tells the [`Index`] what it moves and renames; the index forgets what any other edit touches.
    #[inline]
    pub fn edit_indexed<T>(&self, py: Python<'_>, work: impl FnOnce(&mut Ir, &mut Index) -> Result<T>) -> PyResult<T> {
        let indexed = |ir: &mut Ir| {
            let mut index = self.index(py, ir);
            let outcome = index.follow_symbol_uses(ir, work);
            index.accept(ir);
            outcome
        };
        let Ok(mut ir) = self.ir.get(py).try_borrow_mut() else { return self.edit(py, indexed) };
        errors::guard(self.source.get(), || {
            allocation::check()?;
            ir.collect_garbage();
            indexed(&mut ir)
        })
    }

    /// No Python code may run while the guard is held.
    #[inline]
    pub fn index<'a>(&'a self, py: Python<'a>, ir: &Ir) -> RefMut<'a, Index> {
        let mut index = self.index.get(py).borrow_mut();
        index.refresh(ir);
        index
    }

    /// Verifies `op`, unless it or an op around it passed and nothing has changed since.
    pub fn verify(&self, ir: &Ir, op: Op) -> Result<()> {
        if ir.ancestors(op).any(|op| self.verdict(ir, op) == Some(true)) {
            return Ok(());
        }
        mlirite_core::verify::verify(ir, op).map(|()| self.note_verdict(ir, op, true))
    }

    /// Whether [`Slot::verify`] passes. A failure is remembered too.
    pub fn is_valid(&self, ir: &Ir, op: Op) -> Result<bool> {
        if self.verdict(ir, op) == Some(false) {
            return Ok(false);
        }
        match self.verify(ir, op) {
            Err(error) if error.kind() == ErrorKind::Verify => {
                self.note_verdict(ir, op, false);
                Ok(false)
            }
            outcome => outcome.map(|()| true),
        }
    }

    /// Verifies a module that was just read.
    pub fn verify_as_read(&self, ir: &Ir, op: Op) -> Result<()> {
        mlirite_core::verify::verify_as_read(ir, op).map(|()| self.note_verdict(ir, op, true))
    }

    fn verdict(&self, ir: &Ir, op: Op) -> Option<bool> {
        let (revision, verdicts) = &*lock(&self.verified);
        verdicts.get(&op).copied().filter(|_| *revision == ir.revision())
    }

    fn note_verdict(&self, ir: &Ir, op: Op, has_passed: bool) {
        let mut verified = lock(&self.verified);
        if verified.0 != ir.revision() {
            *verified = (ir.revision(), HashMap::new());
        }
        verified.1.insert(op, has_passed);
    }

    /// Lets this module's handles read and edit `ir` on this thread while `hook` runs.
    pub fn lend<T>(&self, ir: &mut Ir, hook: impl FnOnce() -> T) -> T {
        let _guard = self.start_loan(NonNull::from(ir), true);
        hook()
    }

    /// Lets this module's handles read `ir` on this thread while `hook` runs. An edit gives `BusyError`.
    pub fn lend_read_only<T>(&self, ir: &Ir, hook: impl FnOnce() -> T) -> T {
        let _guard = self.start_loan(NonNull::from(ir), false);
        hook()
    }

    fn start_loan(&self, ir: NonNull<Ir>, is_writable: bool) -> LoanGuard {
        let loan = Rc::new(Loan { slot: self, ir: RefCell::new(ir), is_writable });
        LOANS.with_borrow_mut(|loans| loans.push(loan.clone()));
        LoanGuard(loan)
    }

    /// The innermost loan of this module to this thread.
    #[cold]
    fn loan(&self) -> PyResult<Rc<Loan>> {
        let loan = LOANS.with_borrow(|loans| loans.iter().rfind(|loan| std::ptr::eq(loan.slot, self)).cloned());
        loan.ok_or_else(errors::busy)
    }
}
