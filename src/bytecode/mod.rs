//! What `mlirite.BytecodeReader` is built on.

use std::path::PathBuf;
use std::sync::OnceLock;

use mlirite_core::bytecode::{self, ReadOptions, Summary, WriteOptions};
use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Blob, ErrorKind, Ir, LoaderId, Op};
use mlirite_dialects::vhlo;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use super::artifact::{self, Artifact};
use super::block::PyBlock;
use super::context::Context;
use super::errors::{guard, refuse};
use super::handle::ToPython;
use super::input::{file_contents, to_blob};
use super::operation::Operation;
use super::placement::{check_nesting, depth, height};
use super::slot::Slot;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// The bytes of a file, and the module's name for them once they are read.
#[pyclass(frozen, module = "mlirite._core.bytecode")]
struct Source {
    data: Blob,
    name: String,
    artifact: Option<Artifact>,
    loader: OnceLock<LoaderId>,
}

#[pymethods]
impl Source {
    #[new]
    fn new(data: &Bound<'_, PyAny>, name: String) -> PyResult<Self> {
        Self::of(to_blob(data)?, name)
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, name: String, mmap: bool) -> PyResult<Self> {
        Self::of(file_contents(py, &path, mmap)?, name)
    }

    /// The version, the producer, the dialects and the sizes of the sections.
    fn summary<'py>(&self, py: Python<'py>) -> PyResult<(u64, String, Vec<String>, Bound<'py, PyDict>)> {
        let summary = guard(None, || py.detach(|| Summary::of(self.data.clone(), &self.name)))?;
        let sizes = PyDict::new(py);
        summary.sections.into_iter().try_for_each(|(name, size)| sizes.set_item(name, size))?;
        Ok((summary.version, summary.producer, summary.dialects, sizes))
    }

    fn read<'py>(
        &self,
        context: &Bound<'py, Context>,
        into: Option<&PyBlock>,
        lazy: bool,
        verify: bool,
    ) -> Object<'py> {
        let py = context.py();
        let slot = into.map_or_else(|| Slot::new(context), |block| Ok(block.0.slot.bind(py).clone()))?;
        let allow_unregistered_dialects = slot.get().context.get().allow_unregistered_dialects;
        let options = ReadOptions { file_name: &self.name, allow_unregistered_dialects, lazy, verify_bodies: verify };
        let read = |ir: &mut Ir| {
            let top = match into.map(|block| block.0.id(ir)).transpose()? {
                None => bytecode::read(ir, self.data.clone(), &options)?,
                Some(block) => {
                    let top = bytecode::read_into(ir, self.data.clone(), &options, block)?;
                    check_nesting(depth(ir, ir.block_op(block)) + height(ir, top)).map(|()| top)?
                }
            };
            let mut tops = std::iter::successors(Some(top), |op| ir.next_op(*op)).filter(|_| verify);
            tops.try_for_each(|op| mlirite_core::verify::verify(ir, op)).map(|()| top)
        };
        let top = slot.get().run(py, |ir| {
            if self.loader.get().is_some() {
                return Err(refuse("this reader has read its file already"));
            }
            let loader = ir.next_loader_id();
            let top = if into.is_some() { ir.transaction(read) } else { read(ir) }?;
            _ = self.loader.set(loader);
            Ok(top)
        })?;
        if into.is_none() {
            lock(&slot.get().artifact).clone_from(&self.artifact);
        }
        slot.get().read(slot.py(), |ir| Ok(top.to_python(&slot, ir)?))
    }

    /// How many ops of the module that `anchor` belongs to wait for this file. `anchor` may be erased.
    fn count_unloaded(&self, py: Python<'_>, anchor: &Operation) -> PyResult<usize> {
        anchor.0.slot.get().read(py, |ir| Ok(self.waiting(ir).count()))
    }

    /// Those ops, in the order in which they were found.
    fn unloaded<'py>(&self, py: Python<'py>, anchor: &Operation) -> Object<'py> {
        let slot = anchor.0.slot.bind(py);
        slot.get().read(slot.py(), |ir| Ok(self.waiting(ir).collect::<Vec<_>>().to_python(slot, ir)?))
    }

    /// The outermost ops in `root` that wait for this file.
    fn unloaded_in<'py>(&self, py: Python<'py>, root: &Operation) -> Object<'py> {
        root.0.get(py, |ir, root| ir.walk_loaded(root).filter(|op| self.holds_body(ir, *op)).collect::<Vec<_>>())
    }

    fn is_unloaded(&self, anchor: &Operation, op: &Operation) -> PyResult<bool> {
        op.0.read(|ir, id| Ok(op.0.slot.is(&anchor.0.slot) && self.holds_body(ir, id)))
    }

    fn load_all(&self, py: Python<'_>, anchor: &Operation) -> PyResult<()> {
        let load = |ir: &mut Ir| self.waiting(ir).collect::<Vec<_>>().into_iter().try_for_each(|op| ir.load_all(op));
        let slot = anchor.0.slot.get();
        slot.loading(py, || slot.run(py, load))
    }
}

impl Source {
    fn of(file: Blob, name: String) -> PyResult<Self> {
        let (data, artifact) = guard(None, || artifact::open(file, &name))?;
        Ok(Self { data, name, artifact, loader: OnceLock::new() })
    }

    fn waiting(&self, ir: &Ir) -> impl Iterator<Item = Op> {
        ir.unloaded_ops().filter(|(_, loader)| self.loader.get() == Some(loader)).map(|(op, _)| op)
    }

    fn holds_body(&self, ir: &Ir, op: Op) -> bool {
        ir.unloaded_body(op).is_some_and(|body| self.loader.get() == Some(&ir.body_source(body).0))
    }
}

#[pyfunction]
fn load_body(op: &Operation) -> PyResult<()> {
    op.0.load_body()
}

/// `module` is valid.
#[pyfunction]
fn from_vhlo(py: Python<'_>, module: &Operation) -> PyResult<()> {
    module.0.load_all(py)?;
    module.0.slot.get().run(py, |ir| vhlo::to_stablehlo(ir, module.0.id(ir)?))
}

/// `module` is valid.
#[pyfunction]
fn to_artifact<'py>(py: Python<'py>, module: &Operation, version: &str) -> PyResult<Bound<'py, PyBytes>> {
    let version: vhlo::Version = version.parse()?;
    module.0.load_all(py)?;
    let output = module.0.slot.get().inspect(py, |ir| {
        let (mut copy, root) = ir.working_copy(module.0.id(ir)?)?;
        vhlo::to_vhlo(&mut copy, root, version)?;
        mlirite_core::verify::verify(&copy, root).map_err(|error| error.with_kind(ErrorKind::Conversion))?;
        let options = WriteOptions { version: Some(version.bytecode_version()), compact: true, ..Default::default() };
        bytecode::encode_as(&copy, root, &options, format!("{}{version}", vhlo::ARTIFACT_PRODUCER).as_bytes())
    })?;
    super::output::to_bytes(py, &output)
}

/// The context that the arguments `context=` and `dialects=` ask for.
#[pyfunction]
fn choose_context<'py>(
    py: Python<'py>,
    context: Option<Bound<'py, Context>>,
    dialects: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, Context>> {
    Context::choose(py, context, dialects)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAGIC", bytecode::MAGIC)?;
    module.add_class::<Source>()?;
    module.add_function(wrap_pyfunction!(from_vhlo, module)?)?;
    module.add_function(wrap_pyfunction!(to_artifact, module)?)?;
    module.add_function(wrap_pyfunction!(load_body, module)?)?;
    module.add_function(wrap_pyfunction!(choose_context, module)?)
}
