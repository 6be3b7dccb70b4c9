//! The class `Builder`: a place in a block at which ops are made.

use std::sync::atomic::{AtomicBool, Ordering};

use mlirite_core::ir::{Block, Error, ErrorKind, Handle, InsertPoint, Ir, Location, NewOp, Op, Result, Value};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};
use smallvec::SmallVec;

use super::block::{PyBlock, of};
use super::builder_cache::BuilderCache;
use super::create::Request;
use super::errors::refuse;
use super::handle::{Noun, Ref, ToPython, resolve};
use super::operation::Operation;
use super::placement::{self, Point};
use super::slot::Slot;
use super::ssa::PyValue;
use super::tuples::items;
use super::under_gil::UnderGil;
use super::values::{to_location, to_type};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// An insertion point that knows the ops on both sides, so that it stays valid if one of them is erased.
#[derive(Clone, Copy)]
struct InsertionPoint {
    block: Handle<Block>,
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
    slot: Py<Slot>,
    insertion: UnderGil<InsertionPoint>,
    cache: UnderGil<BuilderCache>,
    /// Whether ops get the location of the Python line that asks for them.
    locates_caller: AtomicBool,
    /// Set when the hook that was given this builder has returned.
    is_closed: AtomicBool,
}

impl InsertionPoint {
    fn between(ir: &Ir, block: Block, previous: Option<Op>, next: Option<Op>, keeps_left: bool) -> Self {
        let left = previous.map_or(Point::Start(ir.handle(block)), |op| Point::After(ir.handle(op)));
        let right = next.map_or(Point::End(ir.handle(block)), |op| Point::Before(ir.handle(op)));
        Self { block: ir.handle(block), left, right, keeps_left }
    }
}

const CALLER: &str = "caller";

#[cold]
fn caller_location(py: Python<'_>) -> Object<'_> {
    py.import(intern!(py, "mlirite._locations"))?.call_method0(intern!(py, "caller_location"))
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
            slot: slot.clone().unbind(),
            insertion: UnderGil::new(insertion),
            cache,
            locates_caller: AtomicBool::new(false),
            is_closed: AtomicBool::new(false),
        }
    }

    fn at<I: Noun>(
        py: Python<'_>,
        anchor: &Ref<I>,
        point: fn(Handle<I>) -> Point,
        location: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let builder =
            anchor.read(|ir, _| Ok(Self::new(anchor.slot.bind(py), ir, point(anchor.handle).resolve(ir)?)))?;
        location.map_or(Ok(()), |location| builder.set_location(location)).map(|()| builder)
    }

    pub fn before(py: Python<'_>, op: &Operation) -> PyResult<Self> {
        Self::at(py, &op.0, Point::Before, None)
    }

    fn block_ref(&self, py: Python<'_>) -> Ref<Block> {
        Ref { slot: self.slot.clone_ref(py), handle: self.insertion.get(py).borrow().block }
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
        Ok(&self.slot)
    }

    /// Moves the insertion point between the neighbours of `op`, which is about to leave.
    pub fn move_to_place_of(&self, py: Python<'_>, ir: &Ir, op: Op) {
        let (mut insertion, (block, next)) = (self.insertion.get(py).borrow_mut(), ir.locate(InsertPoint::After(op)));
        *insertion = InsertionPoint::between(ir, block, ir.previous_op(op), next, insertion.keeps_left);
    }

    #[inline]
    fn point(&self, py: Python<'_>, ir: &Ir) -> Result<InsertPoint> {
        self.open_slot()?;
        let InsertionPoint { block, left, right, keeps_left } = *self.insertion.get(py).borrow();
        let block = resolve(ir, block)?;
        let (near, far) = if keeps_left { (left, right) } else { (right, left) };
        let in_block = |side: Point| side.resolve(ir).ok().filter(|point| ir.locate(*point).0 == block);
        in_block(near)
            .or_else(|| in_block(far))
            .ok_or_else(|| refuse("the operations on both sides of the builder were erased or moved"))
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
        let values: SmallVec<[_; 4]> = args.iter().map_while(PyValue::within).collect();
        let is_plain = fields.is_none_or(|it| it.is_empty()) && values.len() == args.len();
        let answer = |slot: &Bound<'py, Slot>, ir: &Ir, op: Op| op.to_python(slot, ir);
        if is_plain && let Some(op) = self.repeat(kind, &values, answer)? {
            return Ok(op);
        }
        self.build(&Request::read(kind, args, fields)?, is_plain.then_some(kind), answer)
    }

    /// Makes an op like the one that [`Builder::build`] made for `key` and operands of the same types, if it did.
    #[inline]
    pub fn repeat<'py>(
        &self,
        key: &Bound<'py, PyAny>,
        values: &[&Ref<Value>],
        answer: impl FnOnce(&Bound<'py, Slot>, &Ir, Op) -> Object<'py>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        if self.locates_caller.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let (py, slot) = (key.py(), self.slot.bind(key.py()));
        slot.get().edit_indexed(py, |ir, index| {
            let point = self.point(py, ir)?;
            let Some(op) = self.cache.get(py).borrow_mut().repeat(slot, ir, point, key, values)? else {
                return Ok(None);
            };
            index.op_added(ir, op);
            self.advance(py, ir.handle(op));
            Ok(Some(answer(slot, ir, op)?))
        })
    }

    /// There is a `key` if the op follows from that and its operands alone.
    pub fn build<'py>(
        &self,
        request: &Request<'py>,
        key: Option<&Bound<'py, PyAny>>,
        answer: impl FnOnce(&Bound<'py, Slot>, &Ir, Op) -> Object<'py>,
    ) -> Object<'py> {
        let (py, slot) = (request.py, self.slot.bind(request.py));
        let caller = self.locates_caller.load(Ordering::Relaxed).then(|| caller_location(py)).transpose()?;
        slot.get().edit_indexed(py, |ir, index| {
            let (point, cache) = (self.point(py, ir)?, self.cache.get(py));
            let own = cache.borrow_mut().location(ir);
            let location = caller.as_ref().map_or(Ok(own), |caller| to_location(ir, caller))?;
            let op = request.create(slot, ir, index, ir.locate(point).0, location)?;
            ir.move_op(op, point);
            if let Some(key) = key.filter(|_| caller.is_none() && !slot.get().context.get().has_hooks()) {
                cache.borrow_mut().remember(ir, key, op);
            }
            index.op_added(ir, op);
            self.advance(py, ir.handle(op));
            Ok(answer(slot, ir, op)?)
        })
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
    #[pyo3(signature = (block, *, location=None))]
    fn at_start(py: Python<'_>, block: &PyBlock, location: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Self::at(py, &block.0, Point::Start, location)
    }

    /// A builder behind the last op of `block`.
    #[staticmethod]
    #[pyo3(signature = (block, *, location=None))]
    fn at_end(py: Python<'_>, block: &PyBlock, location: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Self::at(py, &block.0, Point::End, location)
    }

    /// A builder just in front of `op`.
    #[staticmethod]
    #[pyo3(name = "before", signature = (op, *, location=None))]
    fn in_front_of(py: Python<'_>, op: &Operation, location: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Self::at(py, &op.0, Point::Before, location)
    }

    /// A builder just behind `op`.
    #[staticmethod]
    #[pyo3(signature = (op, *, location=None))]
    fn after(py: Python<'_>, op: &Operation, location: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Self::at(py, &op.0, Point::After, location)
    }

    /// The block that new ops go into.
    #[getter]
    fn block<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.block_ref(py).get(py, |_, block| block)
    }

    /// Of the ops that are given none. It can be assigned: `"caller"` is the Python line that makes each op.
    #[getter]
    fn location<'py>(&self, py: Python<'py>) -> Object<'py> {
        if self.locates_caller.load(Ordering::Relaxed) {
            return Ok(intern!(py, CALLER).clone().into_any());
        }
        self.slot.get().read(py, |ir| {
            let location = self.cache.get(py).borrow_mut().location(ir);
            Ok(location.to_python(self.slot.bind(py), ir)?)
        })
    }

    #[setter]
    fn set_location(&self, location: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, is_caller) = (location.py(), location.cast::<PyString>().is_ok_and(|text| text == CALLER));
        if !is_caller {
            self.slot.get().read(py, |ir| {
                to_location(ir, location).map(|location| self.cache.get(py).borrow_mut().set_location(ir, location))
            })?;
        }
        self.locates_caller.store(is_caller, Ordering::Relaxed);
        Ok(())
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
        let arguments = items(arguments);
        let (kind, args) = arguments.split_first().ok_or_else(missing)?;
        self.create(kind, args, fields)
    }

    /// Moves `op` here, and returns it. From another module it arrives as a new op.
    fn insert<'py>(&self, py: Python<'py>, op: &Operation) -> Object<'py> {
        self.advanced(placement::move_to(&op.0, self.slot.bind(py), |ir| self.point(py, ir))?)
    }

    /// Puts a copy of `op`, which may be in another module, here. `mapping` is as for `Operation.clone`.
    #[pyo3(signature = (op, mapping=None))]
    fn clone<'py>(&self, py: Python<'py>, op: &Operation, mapping: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        self.advanced(placement::clone_to(&op.0, self.slot.bind(py), mapping, |ir| self.point(py, ir).map(Some))?)
    }

    /// Exchanges the places of two builders, which is how one enters a region and comes back.
    fn _swap_places(&self, py: Python<'_>, other: &Self) -> PyResult<()> {
        if !self.slot.is(&other.slot) {
            return Err(refuse("the builder belongs to another module").into());
        }
        let theirs = *other.insertion.get(py).borrow();
        other.insertion.get(py).replace(self.insertion.get(py).replace(theirs));
        Ok(())
    }

    /// Replaces `op`, which has no results, with one that has results of `types` and takes its blocks.
    fn _add_results<'py>(&self, py: Python<'py>, op: &Operation, types: Vec<Bound<'py, PyAny>>) -> Object<'py> {
        let slot = self.open_slot()?;
        slot.get().edit(py, |ir| {
            let (old, point) = (op.0.id_in(slot, ir)?, Point::Before(op.0.handle).resolve(ir)?);
            if !ir.results(old).is_empty() || ir.successors(old).len() > 0 {
                return Err(refuse(format!("'{}' has results or successors", ir.op_name_text(old))));
            }
            let result_types = &types.iter().map(|ty| to_type(ir, ty)).collect::<Result<Vec<_>>>()?;
            let regions = &(0..ir.region_count(old)).map(|_| ir.create_region()).collect::<Vec<_>>();
            let (operands, props) = (&ir.operands(old).collect::<Vec<_>>(), ir.op_props(old));
            let (attributes, named) = (ir.op_attributes(old), NewOp::new(ir.op_name(old), ir.op_location(old)));
            let new = ir.build_op(point, NewOp { operands, result_types, props, attributes, regions, ..named });
            for (position, region) in regions.iter().enumerate() {
                ir.move_blocks(ir.regions(old)[position], *region, None);
            }
            ir.erase_op(old)?;
            if matches!(self.insertion.get(py).borrow().left, Point::After(left) if left == op.0.handle) {
                self.advance(py, ir.handle(new));
            }
            Ok(new.to_python(slot.bind(py), ir)?)
        })
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.slot)?;
        self.cache.traverse(&visit, BuilderCache::traverse)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.block_ref(py).describe(|ir, block| format!("builder in a block{}", of(ir, ir.block_op(block))))
    }
}
