//! The class `Rewriter`: a builder with the edits that patterns need. Each of them happens whole or not at all.

use std::sync::Mutex;

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Attr, Block, Error, ErrorKind, Handle, InsertPoint, Ir, Location, Op, Props, Result, Value};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::block::{PyBlock, PyRegion, move_blocks};
use crate::builder::Builder;
use crate::errors::{refuse, wrong_type};
use crate::handle::Ref;
use crate::operation::Operation;
use crate::placement::{self, Point};
use crate::slot::Slot;
use crate::ssa::{Values, resolve_values, to_values};
use crate::tuples::items;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A builder that stands before the op that a pattern was given. It works only until the pattern returns.
///
/// Each of its edits happens whole or not at all. Drivers also notice edits that are made without it.
#[pyclass(frozen, subclass, extends = Builder, name = "Rewriter", module = "mlirite")]
pub struct PyRewriter;

impl PyRewriter {
    /// A rewriter that builds before `op`. Whoever hands it to a hook calls [`Builder::close`] afterwards.
    pub fn before(slot: &Bound<'_, Slot>, ir: &Ir, op: Op) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Builder::new(slot, ir, InsertPoint::Before(op))).add_subclass(Self)
    }
}

/// The module that the rewriter works on, as long as it does.
fn slot_of<'a>(this: &'a Bound<'_, PyRewriter>) -> PyResult<&'a Py<Slot>> {
    Ok(this.as_super().get().open_slot()?)
}

/// Replaces `op` with values that a caller gave.
pub fn replace(ir: &mut Ir, op: Op, values: &[Value]) -> Result<()> {
    let (name, count) = (ir.op_name_text(op), ir.results(op).len());
    if values.len() != count {
        return Err(refuse(format!("'{name}' has {count} results, but {} values were given", values.len())));
    }
    let uses_result = |new: Op| ir.operands(new).any(|operand| ir.defining_op(operand) == Some(op));
    let needs_op = |value: &Value| ir.defining_op(*value).is_some_and(|new| new == op || uses_result(new));
    if values.iter().any(needs_op) {
        let message = format!("cannot replace '{name}' with a value that is its own result, or is computed from it");
        return Err(Error::new(ErrorKind::InUse, message).at(ir.op_position(op)));
    }
    ir.transaction(|ir| ir.replace_op(op, values))
}

fn to_point(before: &Bound<'_, PyAny>, slot: &Py<Slot>) -> PyResult<Point> {
    let (owner, point) = match (before.cast::<Operation>(), before.cast::<PyBlock>()) {
        (Ok(op), _) => (&op.get().0.slot, Point::Before(op.get().0.handle)),
        (_, Ok(block)) => (&block.get().0.slot, Point::End(block.get().0.handle)),
        _ => return Err(wrong_type("an Operation or a Block", before)),
    };
    if owner.is(slot) { Ok(point) } else { Err(refuse("the place belongs to another module").into()) }
}

fn inline_block(ir: &mut Ir, block: Block, point: InsertPoint, arguments: &[Value]) -> Result<()> {
    let (target, count) = (ir.locate(point).0, ir.arguments(block).len());
    if arguments.len() != count {
        return Err(refuse(format!("the block has {count} arguments, but {} values were given", arguments.len())));
    } else if target == block {
        return Err(refuse("cannot inline a block into itself"));
    }
    ir.block_ops(block).try_for_each(|op| placement::check_move(ir, op, ir.block_op(target)))?;
    ir.transaction(|ir| ir.inline_block(block, point, arguments))
}

#[pymethods]
impl PyRewriter {
    /// Gives the uses of the results of `op` to `values`, and erases it.
    fn replace_op(this: &Bound<'_, Self>, op: &Operation, values: &Bound<'_, PyAny>) -> PyResult<()> {
        let (slot, values) = (slot_of(this)?, to_values(values)?);
        slot.get().edit(this.py(), |ir| replace(ir, op.0.id_in(slot, ir)?, &resolve_values(&values, slot, ir)?))
    }

    /// Builds an op before `op`, as `create` does, and replaces `op` with it.
    #[pyo3(signature = (op, kind, /, *args, **fields))]
    fn replace_op_with<'py>(
        this: &Bound<'py, Self>,
        op: &Bound<'py, Operation>,
        kind: &Bound<'py, PyAny>,
        args: &Bound<'py, PyTuple>,
        fields: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        slot_of(this)?;
        let new = Builder::before(this.py(), op.get())?.create(kind, &items(args), fields)?;
        match Self::replace_op(this, op.get(), &new) {
            Ok(()) => Ok(new),
            Err(error) => new.cast::<Operation>()?.get().0.edit(placement::erase).and(Err(error)),
        }
    }

    /// Erases `op`, whose results must be unused.
    fn erase_op(this: &Bound<'_, Self>, op: &Operation) -> PyResult<()> {
        let slot = slot_of(this)?;
        slot.get().edit_indexed(this.py(), |ir, index| placement::erase(ir, index, op.0.id_in(slot, ir)?))
    }

    /// Puts `op` before another op, or at the end of a block.
    fn move_op<'py>(this: &Bound<'py, Self>, op: &Operation, before: &Bound<'py, PyAny>) -> Object<'py> {
        let slot = slot_of(this)?;
        let point = to_point(before, slot)?;
        placement::move_to(&op.0, slot.bind(this.py()), |ir| point.resolve(ir))
    }

    /// Moves all ops of `block` before an op or to the end of a block, with `arguments` for its own; erases it.
    #[pyo3(signature = (block, before, arguments=None))]
    fn inline_block(
        this: &Bound<'_, Self>,
        block: &PyBlock,
        before: &Bound<'_, PyAny>,
        arguments: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let slot = slot_of(this)?;
        let (point, arguments) = (to_point(before, slot)?, arguments.map_or(Ok(Values::new()), to_values)?);
        slot.get().edit(this.py(), |ir| {
            inline_block(ir, block.0.id_in(slot, ir)?, point.resolve(ir)?, &resolve_values(&arguments, slot, ir)?)
        })
    }

    /// Moves the blocks of `region` before a block, or to the end of a region.
    fn inline_region(this: &Bound<'_, Self>, region: &PyRegion, before: &Bound<'_, PyAny>) -> PyResult<()> {
        let slot = slot_of(this)?;
        slot.get().edit_indexed(this.py(), |ir, index| {
            let (target, next) = match (before.cast::<PyBlock>(), before.cast::<PyRegion>()) {
                (Ok(block), _) => {
                    let next = block.get().0.id_in(slot, ir)?;
                    (ir.block_region(next).ok_or_else(|| refuse("the block is in no region"))?, Some(next))
                }
                (_, Ok(region)) => (region.get().0.id_in(slot, ir)?, None),
                _ => return Err(wrong_type("a Block or a Region", before).into()),
            };
            let source = region.0.id_in(slot, ir)?;
            if source == target {
                return Err(refuse("cannot inline a region into itself"));
            }
            move_blocks(ir, index, &ir.blocks(source).collect::<Vec<_>>(), target, next)
        })
    }

    /// For `with`: after an exception, `op` gets its operands, successors, attributes and location back.
    fn modify_in_place(this: &Bound<'_, Self>, op: &Operation) -> PyResult<Modification> {
        let slot = slot_of(this)?;
        slot.get().read(this.py(), |ir| op.0.id_in(slot, ir))?;
        Ok(Modification { op: op.0.clone_ref(this.py()), before: Mutex::default() })
    }
}

/// What an op was like when its modification began.
struct Snapshot {
    operands: Vec<Handle<Value>>,
    successors: Vec<Handle<Block>>,
    props: Option<Props>,
    attributes: Attr,
    location: Location,
}

/// A context manager that gives an op its own fields back after an exception.
#[pyclass(frozen, name = "_Modification", module = "mlirite._core.rewrite")]
pub struct Modification {
    op: Ref<Op>,
    before: Mutex<Option<Snapshot>>,
}

#[pymethods]
impl Modification {
    fn __enter__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.op.get(py, |ir, op| {
            *lock(&self.before) = Some(Snapshot {
                operands: ir.operands(op).map(|value| ir.handle(value)).collect(),
                successors: ir.successors(op).map(|block| ir.handle(block)).collect(),
                props: ir.op_props(op),
                attributes: ir.op_attributes(op),
                location: ir.op_location(op),
            });
            op
        })
    }

    fn __exit__(
        &self,
        kind: &Bound<'_, PyAny>,
        _error: &Bound<'_, PyAny>,
        _traceback: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let Some(before) = lock(&self.before).take().filter(|_| !kind.is_none()) else { return Ok(()) };
        self.op.slot.get().edit(kind.py(), |ir| {
            let operands: Option<Vec<_>> = before.operands.iter().map(|value| ir.resolve(*value)).collect();
            let successors: Option<Vec<_>> = before.successors.iter().map(|block| ir.resolve(*block)).collect();
            if let (Some(op), Some(operands), Some(successors)) = (ir.resolve(self.op.handle), operands, successors) {
                ir.set_operands(op, &operands);
                if !ir.successors(op).eq(successors.iter().copied()) {
                    ir.set_successors(op, &successors);
                }
                ir.set_props(op, before.props);
                ir.set_attributes(op, before.attributes);
                ir.set_op_location(op, before.location);
            }
            Ok(())
        })
    }
}
