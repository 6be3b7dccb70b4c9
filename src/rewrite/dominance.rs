//! The class `DominanceInfo`.

use std::sync::{Mutex, Weak};

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Block, Dominance, Ir, Result};
use pyo3::prelude::*;

use crate::block::PyBlock;
use crate::errors::wrong_type;
use crate::handle::{Noun, Ref, ToPython};
use crate::operation::Operation;
use crate::ssa::PyValue;

type Object<'py> = Bound<'py, PyAny>;

/// The trees of one module.
#[derive(Default)]
struct Trees {
    module: Weak<()>,
    dominance: Dominance,
}

/// Dominance queries, across nested regions. It keeps each region's tree until the module is edited.
#[pyclass(frozen, module = "mlirite")]
#[derive(Default)]
pub struct DominanceInfo(Mutex<Trees>);

impl DominanceInfo {
    fn ask<A: Noun, B: Noun, T>(
        &self,
        a: &Ref<A>,
        b: &Ref<B>,
        ask: impl FnOnce(&mut Dominance, &Ir, A, B) -> T,
    ) -> PyResult<T> {
        a.read(|ir, first| {
            let (mut trees, module) = (lock(&self.0), ir.identity());
            if !trees.module.ptr_eq(&module) {
                *trees = Trees { module, dominance: Dominance::default() };
            }
            Ok(ask(&mut trees.dominance, ir, first, b.id_in(&a.slot, ir)?))
        })
    }

    fn compare(&self, above: &Object<'_>, below: &Object<'_>, if_same: bool) -> PyResult<bool> {
        if let Ok(above) = above.cast::<PyBlock>() {
            let below = below.cast::<PyBlock>().map_err(|_| wrong_type("a Block to compare with a Block", below))?;
            let ask = |it: &mut Dominance, ir: &Ir, a, b| if a == b { if_same } else { it.block_dominates(ir, a, b) };
            return self.ask(&above.get().0, &below.get().0, ask);
        }
        let below = &below.cast::<Operation>().map_err(|_| wrong_type("an Operation", below))?.get().0;
        if let Ok(value) = above.cast::<PyValue>() {
            return self.ask(&value.get().0, below, |it, ir, value, op| {
                if_same && ir.defining_op(value) == Some(op) || it.value_dominates(ir, value, op)
            });
        }
        let above = above.cast::<Operation>().map_err(|_| wrong_type("an Operation, a Value or a Block", above))?;
        self.ask(&above.get().0, below, |it, ir, a, b| if_same && a == b || it.properly_dominates(ir, a, b))
    }

    fn found<'py>(py: Python<'py>, beside: &PyBlock, block: Option<Block>) -> PyResult<Object<'py>> {
        beside.0.read(|ir, _| -> Result<_> { Ok(block.to_python(beside.0.slot.bind(py), ir)?) })
    }
}

#[pymethods]
impl DominanceInfo {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Whether `above` is `below`, holds it, or comes before it on every path.
    fn dominates(&self, above: &Object<'_>, below: &Object<'_>) -> PyResult<bool> {
        self.compare(above, below, true)
    }

    /// The same, unless the two are one. For a value: whether `below` may use it.
    fn properly_dominates(&self, above: &Object<'_>, below: &Object<'_>) -> PyResult<bool> {
        self.compare(above, below, false)
    }

    /// Whether the entry of its region leads to `block`.
    fn is_reachable(&self, block: &PyBlock) -> PyResult<bool> {
        self.ask(&block.0, &block.0, |it, ir, block, _| it.is_reachable(ir, block))
    }

    /// Within the block's region; `None` for its entry and for an unreachable block.
    fn immediate_dominator<'py>(&self, py: Python<'py>, block: &PyBlock) -> PyResult<Object<'py>> {
        Self::found(py, block, self.ask(&block.0, &block.0, |it, ir, block, _| immediate_dominator(it, ir, block))?)
    }

    /// The closest block that dominates both, or `None`.
    fn nearest_common_dominator<'py>(
        &self,
        py: Python<'py>,
        first: &PyBlock,
        second: &PyBlock,
    ) -> PyResult<Object<'py>> {
        let find = |it: &mut Dominance, ir: &Ir, mut above, below| loop {
            if it.block_dominates(ir, above, below) {
                return Some(above);
            }
            above = immediate_dominator(it, ir, above).or_else(|| ir.op_block(ir.block_op(above)?))?;
        };
        Self::found(py, first, self.ask(&first.0, &second.0, find)?)
    }

    fn __repr__(&self) -> &'static str {
        "DominanceInfo()"
    }
}

fn immediate_dominator(dominance: &mut Dominance, ir: &Ir, block: Block) -> Option<Block> {
    dominance.tree(ir, ir.block_region(block)?).immediate_dominator(block)
}
