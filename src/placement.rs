//! Moving, cloning and erasing ops, within a module and between two, with the checks that the core leaves to callers.

use mlirite_core::ir::{Block, CloneMap, Handle, HashMap, InsertPoint, Ir, MAX_NESTING, Op, Result};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::block::PyBlock;
use super::errors::refuse;
use super::handle::{Noun, Ref, ToPython, resolve};
use super::index::Index;
use super::slot::Slot;
use super::ssa::PyValue;

/// An [`InsertPoint`] that can be kept across edits.
#[derive(Clone, Copy)]
pub enum Point {
    Before(Handle<Op>),
    After(Handle<Op>),
    Start(Handle<Block>),
    End(Handle<Block>),
}

impl Point {
    #[inline]
    pub fn resolve(self, ir: &Ir) -> Result<InsertPoint> {
        let in_block = |handle| {
            let op: Op = resolve(ir, handle)?;
            let detached =
                || refuse(format!("nothing can be put beside '{}', which is in no block", ir.op_name_text(op)));
            ir.op_block(op).map(|_| op).ok_or_else(detached)
        };
        Ok(match self {
            Self::Before(op) => InsertPoint::Before(in_block(op)?),
            Self::After(op) => InsertPoint::After(in_block(op)?),
            Self::Start(block) => InsertPoint::Start(resolve(ir, block)?),
            Self::End(block) => InsertPoint::End(resolve(ir, block)?),
        })
    }
}

/// How many ops `owner` and those around it are.
pub fn depth(ir: &Ir, owner: Option<Op>) -> usize {
    owner.map_or(0, |owner| ir.ancestors(owner).count())
}

/// How many levels of regions `root` holds.
pub fn height(ir: &Ir, root: Op) -> usize {
    let (mut open, mut height) = (Vec::new(), 0);
    for op in ir.walk_loaded(root).filter(|op| ir.region_count(*op) > 0) {
        while open.last().is_some_and(|outer| Some(*outer) != ir.parent_op(op)) {
            open.pop();
        }
        open.push(op);
        height = height.max(open.len());
    }
    height
}

pub fn check_nesting(levels: usize) -> Result<()> {
    if levels > MAX_NESTING as usize {
        return Err(refuse(format!("regions cannot nest more than {MAX_NESTING} deep")));
    }
    Ok(())
}

/// Fails unless `op` can go into a region of `owner`.
pub fn check_move(ir: &Ir, op: Op, owner: Option<Op>) -> Result<()> {
    if ir.region_count(op) == 0 {
        return Ok(());
    } else if owner.is_some_and(|owner| ir.is_within(owner, op)) {
        return Err(refuse(format!("cannot move '{}' into itself", ir.op_name_text(op))));
    }
    let new_depth = depth(ir, owner);
    if new_depth > depth(ir, ir.parent_op(op)) { check_nesting(new_depth + height(ir, op)) } else { Ok(()) }
}

#[inline]
pub fn place(ir: &mut Ir, index: &mut Index, op: Op, point: InsertPoint) {
    index.op_removing(ir, op);
    ir.move_op(op, point);
    index.op_added(ir, op);
}

pub fn erase(ir: &mut Ir, index: &mut Index, op: Op) -> Result<()> {
    index.op_removing(ir, op);
    ir.erase_op(op).inspect_err(|_| index.op_added(ir, op))
}

/// Moves `op` to a point in the module `target`, and returns it. In another module it is a new op.
pub fn move_to<'py>(
    op: &Ref<Op>,
    target: &Bound<'py, Slot>,
    find_point: impl FnOnce(&Ir) -> Result<InsertPoint>,
) -> PyResult<Bound<'py, PyAny>> {
    if op.slot.is(target) {
        return op.make(target.py(), |ir, index, op| {
            let point = find_point(ir)?;
            check_move(ir, op, ir.block_op(ir.locate(point).0))?;
            place(ir, index, op, point);
            Ok(op)
        });
    }
    op.load_all(target.py())?;
    let copy = op.edit(|source, source_index, op| {
        Ok(target.get().edit_indexed(target.py(), |ir, index| {
            let point = find_point(ir)?;
            check_nesting(depth(ir, ir.block_op(ir.locate(point).0)) + height(source, op))?;
            let copy = ir.transaction(|ir| {
                let copy = ir.import_op(source, op, &mut CloneMap::default())?;
                erase(source, source_index, op).map(|()| copy)
            })?;
            place(ir, index, copy, point);
            Ok(copy)
        })?)
    })?;
    target.get().read(target.py(), |ir| Ok(copy.to_python(target, ir)?))
}

/// Copies `op` to a point in the module `target`, or to no block there. `mapping` is consulted and added to.
pub fn clone_to<'py>(
    op: &Ref<Op>,
    target: &Bound<'py, Slot>,
    mapping: Option<&Bound<'py, PyDict>>,
    find_point: impl FnOnce(&Ir) -> Result<Option<InsertPoint>>,
) -> PyResult<Bound<'py, PyAny>> {
    let source = op.slot.bind(target.py());
    op.load_all(target.py())?;
    let mut map = mapping.map(|mapping| read_mapping(op, target, mapping)).transpose()?.unwrap_or_default();
    let levels = op.read(|ir, op| Ok(height(ir, op)))?;
    let copy = target.get().edit_indexed(target.py(), |ir, index| {
        let point = find_point(ir)?;
        if let Some(point) = point.filter(|_| levels > 0) {
            check_nesting(depth(ir, ir.block_op(ir.locate(point).0)) + levels)?;
        }
        let copy = if source.is(target) {
            let op = op.id(ir)?;
            ir.clone_op(op, &mut map)
        } else {
            op.read(|source, op| ir.import_op(source, op, &mut map))?
        };
        point.inspect(|point| place(ir, index, copy, *point));
        Ok(copy)
    })?;
    if let Some(mapping) = mapping {
        write_mapping(mapping, source, target, map.values)?;
        write_mapping(mapping, source, target, map.blocks)?;
    }
    target.get().read(target.py(), |ir| Ok(copy.to_python(target, ir)?))
}

/// Looks up only what `root` uses, so that a loop of clones with one growing mapping stays linear.
fn read_mapping(root: &Ref<Op>, target: &Bound<'_, Slot>, mapping: &Bound<'_, PyDict>) -> PyResult<CloneMap> {
    let (slot, mut map) = (root.slot.bind(target.py()), CloneMap::default());
    root.read(|source, root| {
        Ok(target.get().read(target.py(), |ir| {
            for op in source.walk(root) {
                for value in source.operands(op) {
                    if let Some(new) = mapping.get_item(value.to_python(slot, source)?)? {
                        let new = new.cast_into::<PyValue>().map_err(PyErr::from)?;
                        map.values.insert(value, new.get().0.id_in(target.as_unbound(), ir)?);
                    }
                }
                for block in source.successors(op) {
                    if let Some(new) = mapping.get_item(block.to_python(slot, source)?)? {
                        let new = new.cast_into::<PyBlock>().map_err(PyErr::from)?;
                        map.blocks.insert(block, new.get().0.id_in(target.as_unbound(), ir)?);
                    }
                }
            }
            Ok(())
        })?)
    })?;
    Ok(map)
}

fn write_mapping<'py, I: Noun + ToPython>(
    mapping: &Bound<'py, PyDict>,
    source: &Bound<'py, Slot>,
    target: &Bound<'py, Slot>,
    pairs: HashMap<I, I>,
) -> PyResult<()> {
    let wrap = |slot: &Bound<'py, Slot>, id: I| slot.get().read(slot.py(), |ir| Ok(id.to_python(slot, ir)?));
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    pairs.sort_unstable_by_key(|(old, _)| old.index());
    pairs.into_iter().try_for_each(|(old, new)| mapping.set_item(wrap(source, old)?, wrap(target, new)?))
}
