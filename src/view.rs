//! `ListView`: the live sequence behind `op.operands`, `block.operations` and the like.

use mlirite_core::ir::{Block, Ir, Op, Region};
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use super::block::PyBlock;
use super::handle::{Noun, Ref, ToPython};
use super::ssa::to_value;
use super::walk::Walk;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub enum Of {
    Operands(Ref<Op>),
    Results(Ref<Op>),
    Regions(Ref<Op>),
    Successors(Ref<Op>),
    Blocks(Ref<Region>),
    Operations(Ref<Block>),
    Arguments(Ref<Block>),
}

/// A live sequence of operands, results, regions, blocks, arguments or ops. It equals a list of the same items.
#[pyclass(frozen, sequence, generic, module = "mlirite")]
pub struct ListView(pub Of);

fn out_of_range() -> PyErr {
    PyIndexError::new_err("index out of range")
}

/// An index of any size. One beyond `isize` is as far out of range as the largest.
pub fn to_index(index: &Bound<'_, PyAny>) -> PyResult<isize> {
    index.extract().or_else(|failure: PyErr| match failure.is_instance_of::<PyOverflowError>(index.py()) {
        true => Ok(isize::MAX),
        false => Err(failure),
    })
}

/// Where `index`, which counts from the end if it is negative, lies among `len` items.
pub fn position_in(len: usize, index: isize) -> PyResult<usize> {
    usize::try_from(index).ok().or(len.checked_add_signed(index)).filter(|it| *it < len).ok_or_else(out_of_range)
}

fn find<'py, I: Noun, T: ToPython>(
    py: Python<'py>,
    owner: &Ref<I>,
    find: impl FnOnce(&Ir, I) -> Option<T>,
) -> Object<'py> {
    owner.read_attached(py, |ir, id| Ok(find(ir, id).ok_or_else(out_of_range)?.to_python(owner.slot.bind(py), ir)?))
}

impl ListView {
    pub fn item<'py>(&self, py: Python<'py>, index: isize) -> Object<'py> {
        let at = |len| position_in(len, index).ok();
        match &self.0 {
            Of::Operands(op) => find(py, op, |ir, op| Some(ir.operand(op, at(ir.operands(op).len())?))),
            Of::Results(op) => find(py, op, |ir, op| Some(ir.result(op, at(ir.results(op).len())?))),
            Of::Successors(op) => find(py, op, |ir, op| Some(ir.successor(op, at(ir.successors(op).len())?))),
            Of::Arguments(block) => find(py, block, |ir, it| Some(ir.arguments(it)[at(ir.arguments(it).len())?])),
            Of::Blocks(region) => find(py, region, |ir, it| region.slot.get().index(py, ir).blocks.get(ir, it, index)),
            Of::Operations(block) => find(py, block, |ir, it| block.slot.get().index(py, ir).ops.get(ir, it, index)),
            Of::Regions(op) => {
                op.load_body()?;
                find(py, op, |ir, op| Some(ir.regions(op)[at(ir.region_count(op))?]))
            }
        }
    }

    fn to_list<'py>(&self, py: Python<'py>) -> Object<'py> {
        match &self.0 {
            Of::Operands(op) => op.get(py, |ir, op| Vec::from_iter(ir.operands(op))),
            Of::Results(op) => op.get(py, |ir, op| Vec::from_iter(ir.results(op))),
            Of::Successors(op) => op.get(py, |ir, op| Vec::from_iter(ir.successors(op))),
            Of::Arguments(block) => block.get(py, |ir, block| ir.arguments(block).to_vec()),
            Of::Blocks(region) => region.get(py, |ir, region| Vec::from_iter(ir.blocks(region))),
            Of::Operations(block) => block.get(py, |ir, block| Vec::from_iter(ir.block_ops(block))),
            Of::Regions(op) => op.load_body().and_then(|()| op.get(py, |ir, op| ir.regions(op).to_vec())),
        }
    }
}

#[pymethods]
impl ListView {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        match &self.0 {
            Of::Operands(op) => op.read(|ir, op| Ok(ir.operand_uses(op).len())),
            Of::Results(op) => op.read(|ir, op| Ok(ir.results(op).len())),
            Of::Regions(op) => op.read(|ir, op| Ok(ir.region_count(op))),
            Of::Successors(op) => op.read(|ir, op| Ok(ir.successors(op).len())),
            Of::Arguments(block) => block.read(|ir, block| Ok(ir.arguments(block).len())),
            Of::Blocks(region) => region.read(|ir, it| Ok(region.slot.get().index(py, ir).blocks.len(ir, it))),
            Of::Operations(block) => block.read(|ir, it| Ok(block.slot.get().index(py, ir).ops.len(ir, it))),
        }
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> Object<'py> {
        let py = index.py();
        let Ok(slice) = index.cast::<PySlice>() else { return self.item(py, to_index(index)?) };
        let range = slice.indices(self.__len__(py)? as isize)?;
        let items = (0..range.slicelength as isize).map(|step| self.item(py, range.start + step * range.step));
        items.collect::<PyResult<Vec<_>>>()?.into_pyobject(py)
    }

    fn __setitem__(&self, index: &Bound<'_, PyAny>, item: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, index) = (index.py(), to_index(index)?);
        match &self.0 {
            Of::Operands(owner) => {
                let (position, value) = (position_in(self.__len__(py)?, index)?, to_value(item)?);
                owner.edit(|ir, _, op| value.id_in(&owner.slot, ir).map(|value| ir.set_operand(op, position, value)))
            }
            Of::Successors(owner) => {
                let (position, block) = (position_in(self.__len__(py)?, index)?, &item.cast::<PyBlock>()?.get().0);
                owner.edit(|ir, _, op| block.id_in(&owner.slot, ir).map(|block| ir.set_successor(op, position, block)))
            }
            _ => Err(PyTypeError::new_err("only operands and successors can be assigned")),
        }
    }

    fn __delitem__(&self, _index: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(PyTypeError::new_err("items cannot be deleted from a view: erase them, or assign the whole list"))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> Object<'py> {
        match &self.0 {
            Of::Operations(block) => {
                Ok(Bound::new(py, Walk::new(py, block, |ir, block| ir.block_ops(block).collect())?)?.into_any())
            }
            _ => Ok(self.to_list(py)?.try_iter()?.into_any()),
        }
    }

    fn __reversed__<'py>(&self, py: Python<'py>) -> Object<'py> {
        match &self.0 {
            Of::Operations(block) => {
                let backwards = |ir: &Ir, it| std::iter::successors(ir.last_op(it), |op| ir.previous_op(*op)).collect();
                Ok(Bound::new(py, Walk::new(py, block, backwards)?)?.into_any())
            }
            _ => self.to_list(py)?.call_method0("__reversed__"),
        }
    }

    fn __contains__(&self, item: &Bound<'_, PyAny>) -> PyResult<bool> {
        match (&self.0, item.cast::<super::operation::Operation>()) {
            (Of::Operations(block), Ok(op)) if op.get().0.slot.is(&block.slot) => {
                block.read(|ir, block| Ok(ir.resolve(op.get().0.handle).and_then(|op| ir.op_block(op)) == Some(block)))
            }
            _ => self.to_list(item.py())?.contains(item),
        }
    }

    /// The first position of `value`. Raises `ValueError` if it is absent.
    #[pyo3(signature = (value, start=0, stop=isize::MAX))]
    fn index<'py>(
        &self,
        value: &Bound<'py, PyAny>,
        #[pyo3(from_py_with = to_index)] start: isize,
        #[pyo3(from_py_with = to_index)] stop: isize,
    ) -> Object<'py> {
        self.to_list(value.py())?.call_method1("index", (value, start, stop))
    }

    /// How often `value` occurs.
    fn count<'py>(&self, value: &Bound<'py, PyAny>) -> Object<'py> {
        self.to_list(value.py())?.call_method1("count", (value,))
    }

    /// The type of each value.
    #[getter]
    fn types<'py>(&self, py: Python<'py>) -> Object<'py> {
        match &self.0 {
            Of::Operands(op) => op.get(py, |ir, op| Vec::from_iter(ir.operand_types(op))),
            Of::Results(op) => op.get(py, |ir, op| Vec::from_iter(ir.result_types(op))),
            Of::Arguments(block) => block.get(py, |ir, block| Vec::from_iter(ir.argument_types(block))),
            _ => Err(pyo3::exceptions::PyAttributeError::new_err("only operands, results and arguments have types")),
        }
    }

    fn __add__<'py>(&self, other: &Bound<'py, PyAny>) -> Object<'py> {
        self.to_list(other.py())?.add(other.py().get_type::<PyList>().call1((other,))?)
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyAny>) -> Object<'py> {
        other.py().get_type::<PyList>().call1((other,))?.add(self.to_list(other.py())?)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        match &self.0 {
            Of::Operands(op) | Of::Results(op) | Of::Regions(op) | Of::Successors(op) => visit.call(&op.slot),
            Of::Blocks(region) => visit.call(&region.slot),
            Of::Operations(block) | Of::Arguments(block) => visit.call(&block.slot),
        }
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        let is_comparable =
            other.is_instance_of::<PyList>() || other.is_instance_of::<PyTuple>() || other.is_instance_of::<Self>();
        Ok(is_comparable && self.to_list(other.py())?.eq(other.py().get_type::<PyList>().call1((other,))?)?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        const SHOWN: usize = 20;
        let Ok(len) = self.__len__(py) else { return Ok("<unavailable ListView>".into()) };
        let shown = (0..len.min(SHOWN)).map(|position| Ok(self.item(py, position as isize)?.repr()?.to_string()));
        let rest = (len > SHOWN).then(|| Ok(format!("... {} more", len - SHOWN)));
        Ok(format!("[{}]", shown.chain(rest).collect::<PyResult<Vec<_>>>()?.join(", ")))
    }
}
