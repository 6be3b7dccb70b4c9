//! The class `Builder`: a place in a block at which ops are made.

use std::sync::atomic::{AtomicBool, Ordering};

use mlirite_core::ir::{Block, Error, ErrorKind, Handle, InsertPoint, Ir, Location, Op, Result};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};
use smallvec::SmallVec;

use super::block::{PyBlock, of};
use super::builder_cache::BuilderCache;
use super::create::Request;
use super::errors::refuse;
use super::handle::{Noun, Ref, ToPython};
use super::index::Index;
use super::operation::Operation;
use super::placement::{self, Point};
use super::slot::Slot;
use super::ssa::PyValue;
use super::under_gil::UnderGil;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// An insertion point that knows the ops on both sides, so that it stays valid if one of them is erased.
#[derive(Clone, Copy)]
struct InsertionPoint {
    /// `After` or `Start`.
    left: Point,
    /// `Before` or `End`.
    right: Point,
    /// Which side it stays with when others insert ops there.
    keeps_left: bool,
}

/// A place in a block at which ops are made, each after the one before.
#[pyclass(frozen, subclass, module = "mlirite")]
pub struct Builder {
    block: Ref<Block>,
    insertion: UnderGil<InsertionPoint>,
    cache: UnderGil<BuilderCache>,
    /// Set when the hook that was given this builder has returned.
    is_closed: AtomicBool,
}

impl InsertionPoint {
    fn between(ir: &Ir, block: Block, previous: Option<Op>, next: Option<Op>, keeps_left: bool) -> Self {
        let left = previous.map_or(Point::Start(ir.handle(block)), |op| Point::After(ir.handle(op)));
        Self { left, right: next.map_or(Point::End(ir.handle(block)), |op| Point::Before(ir.handle(op))), keeps_left }
    }
}

fn op_before(ir: &Ir, block: Block, next: Option<Op>) -> Option<Op> {
    next.map_or(ir.last_op(block), |next| ir.previous_op(next))
}

impl Builder {
    /// Its ops get the location of the op that it stands beside.
    pub fn new(slot: &Bound<'_, Slot>, ir: &Ir, point: InsertPoint) -> Self {
        let (block, next) = ir.locate(point);
        let neighbour = match point {
            InsertPoint::Before(_) | InsertPoint::Start(_) => next,
            InsertPoint::After(_) | InsertPoint::End(_) => op_before(ir, block, next),
        };
        let location = neighbour.or(ir.block_op(block)).map_or(Location::UNKNOWN, |op| ir.op_location(op));
        Self::at_point(slot, ir, point, location)
    }

    /// For a hook. `location` is that of the ops which are given none.
    pub fn at_point(slot: &Bound<'_, Slot>, ir: &Ir, point: InsertPoint, location: Location) -> Self {
        let (block, next) = ir.locate(point);
        let keeps_left = matches!(point, InsertPoint::After(_) | InsertPoint::Start(_));
        let insertion = InsertionPoint::between(ir, block, op_before(ir, block, next), next, keeps_left);
        let cache = UnderGil::new(BuilderCache::new(ir, location));
        Self {
            block: Ref::new(slot, ir, block),
            insertion: UnderGil::new(insertion),
            cache,
            is_closed: AtomicBool::new(false),
        }
    }

    fn at<I: Noun>(py: Python<'_>, anchor: &Ref<I>, point: fn(Handle<I>) -> Point) -> PyResult<Self> {
        anchor.read(|ir, _| Ok(Self::new(anchor.slot.bind(py), ir, point(anchor.handle).resolve(ir)?)))
    }

    /// Makes every further use an error.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    /// The module that the builder works on, unless it is closed.
    #[inline]
    pub fn open_slot(&self) -> Result<&Py<Slot>> {
        if self.is_closed.load(Ordering::Relaxed) {
            return Err(Error::new(
                ErrorKind::Erased,
                "a hook's rewriter or builder works only until the hook returns",
            ));
        }
        Ok(&self.block.slot)
    }

    /// Moves the insertion point between the neighbours of `op`, which is about to leave.
    pub fn move_to_place_of(&self, py: Python<'_>, ir: &Ir, op: Op) {
        let (mut insertion, (block, next)) = (self.insertion.get(py).borrow_mut(), ir.locate(InsertPoint::After(op)));
        *insertion = InsertionPoint::between(ir, block, ir.previous_op(op), next, insertion.keeps_left);
    }

    #[inline]
    fn point(&self, py: Python<'_>, ir: &Ir) -> Result<InsertPoint> {
        self.open_slot()?;
        let (block, InsertionPoint { left, right, keeps_left }) =
            (self.block.id(ir)?, *self.insertion.get(py).borrow());
        let (near, far) = if keeps_left { (left, right) } else { (right, left) };
        let in_block = |side: Point| side.resolve(ir).ok().filter(|point| ir.locate(*point).0 == block);
        in_block(near)
            .or_else(|| in_block(far))
            .ok_or_else(|| refuse("the operations on both sides of the builder were erased or moved"))
    }

    /// Returns the op that `make` inserts.
    #[inline]
    fn insert_with<'py>(
        &self,
        py: Python<'py>,
        make: impl FnOnce(&mut Ir, &mut Index, Block, InsertPoint) -> Result<Option<Op>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.block.edit(|ir, index, block| {
            let point = self.point(py, ir)?;
            let Some(op) = make(ir, index, block, point)? else { return Ok(None) };
            index.op_added(ir, op);
            self.advance(py, ir.handle(op));
            Ok(Some(op.to_python(self.block.slot.bind(py), ir)?))
        })
    }

    #[inline]
    pub fn advance(&self, py: Python<'_>, op: Handle<Op>) {
        self.insertion.get(py).borrow_mut().left = Point::After(op);
    }

    pub fn create<'py>(
        &self,
        kind: &Bound<'py, PyAny>,
        args: &[Bound<'py, PyAny>],
        fields: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        let (py, slot) = (kind.py(), self.block.slot.bind(kind.py()));
        let cache = self.cache.get(py);
        let mut values = SmallVec::<[_; 4]>::new();
        values.extend(args.iter().map_while(PyValue::within));
        let is_plain = fields.is_none_or(|it| it.is_empty()) && values.len() == args.len();
        if is_plain
            && let Some(op) =
                self.insert_with(py, |ir, _, _, point| cache.borrow_mut().repeat(slot, ir, point, kind, &values))?
        {
            return Ok(op);
        }
        let request = Request::read(kind, args, fields)?;
        let op = self.insert_with(py, |ir, index, block, point| {
            let location = cache.borrow_mut().location(ir);
            let op = request.create(slot, ir, index, block, location)?;
            ir.move_op(op, point);
            if is_plain && !slot.get().context.get().has_hooks() {
                cache.borrow_mut().remember(ir, kind, op);
            }
            Ok(Some(op))
        })?;
        op.into_bound_py_any(py)
    }

    fn advanced<'py>(&self, op: Bound<'py, PyAny>) -> Object<'py> {
        self.advance(op.py(), op.cast::<Operation>()?.get().0.handle);
        Ok(op)
    }
}

#[pymethods]
impl Builder {
    /// A builder in front of the first op of `block`.
    #[staticmethod]
    fn at_start(py: Python<'_>, block: &PyBlock) -> PyResult<Self> {
        Self::at(py, &block.0, Point::Start)
    }

    /// A builder behind the last op of `block`.
    #[staticmethod]
    fn at_end(py: Python<'_>, block: &PyBlock) -> PyResult<Self> {
        Self::at(py, &block.0, Point::End)
    }

    /// A builder just in front of `op`.
    #[staticmethod]
    pub fn before(py: Python<'_>, op: &Operation) -> PyResult<Self> {
        Self::at(py, &op.0, Point::Before)
    }

    /// A builder just behind `op`.
    #[staticmethod]
    fn after(py: Python<'_>, op: &Operation) -> PyResult<Self> {
        Self::at(py, &op.0, Point::After)
    }

    /// The block that new ops go into.
    #[getter]
    fn block<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.block.get(py, |_, block| block)
    }

    /// Makes an op from its class or name.
    ///
    /// Values and lists of them fill the operands in order, blocks the successors, and types the results. Any other
    /// argument is the one property that is still needed. A keyword names a field of the op's definition, or is one
    /// of `location`, `result_types`, `attributes`, `properties`, `successors` and `regions` (how many).
    // `kind` is among the arguments, since naming it would make a second tuple on each call.
    #[pyo3(name = "create", signature = (*arguments, **fields), text_signature = "($self, kind, /, *args, **fields)")]
    fn create_from_arguments<'py>(
        &self,
        arguments: &Bound<'py, PyTuple>,
        fields: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        let missing = || PyTypeError::new_err("create() needs the name or the class of an op");
        let (kind, args) = arguments.as_slice().split_first().ok_or_else(missing)?;
        self.create(kind, args, fields)
    }

    /// Moves `op` here, and returns it. From another module it arrives as a new op.
    fn insert<'py>(&self, py: Python<'py>, op: &Operation) -> Object<'py> {
        self.advanced(placement::move_to(&op.0, self.block.slot.bind(py), |ir| self.point(py, ir))?)
    }

    /// Puts a copy of `op`, which may be in another module, here. `mapping` is as for `Operation.clone`.
    #[pyo3(signature = (op, mapping=None))]
    fn clone<'py>(&self, py: Python<'py>, op: &Operation, mapping: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        self.advanced(placement::clone_to(&op.0, self.block.slot.bind(py), mapping, |ir| self.point(py, ir).map(Some))?)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.block.slot)?;
        self.cache.traverse(&visit, BuilderCache::traverse)
    }

    fn __repr__(&self) -> String {
        self.block.describe(|ir, block| format!("builder in a block{}", of(ir, ir.block_op(block))))
    }
}
