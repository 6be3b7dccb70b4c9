//! What `mlirite.batch` needs from the core.

use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use mlirite_core::bytecode::{self, WriteOptions};
use mlirite_core::ir::{Blob, Ir, Result, interrupt, threads};
use mlirite_core::rewrite::{Pipeline, RunOptions};
use mlirite_core::text::printer::FileText;
use mlirite_core::text::{PrintOptions, write_op};
use mlirite_core::verify::verify_as_read;
use pyo3::prelude::*;

use super::context::Context;
use super::files::{self, Staged};
use super::input::Request;
use super::rewrite::PyPipeline;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<StopSignal>()?;
    module.add_function(wrap_pyfunction!(transform_files, module)?)?;
    module.add_function(wrap_pyfunction!(thread_count, module)?)
}

#[pyfunction]
fn thread_count() -> usize {
    threads::available()
}

#[pyfunction]
fn transform_files(py: Python<'_>, pipeline: &PyPipeline, routes: Vec<(PathBuf, PathBuf)>) -> PyResult<usize> {
    let definitions = Context::choose(py, None, None)?.get().definitions.clone();
    let stage = |(source, target): &(PathBuf, PathBuf)| {
        let attempt = || transform(Ir::new(definitions.clone()), &pipeline.0, source, target);
        // Python repeats what fails here to get its error, and a pipe can be read only once.
        source.is_file().then(|| catch_unwind(AssertUnwindSafe(attempt)).ok()?.ok())?
    };
    Ok(py.detach(|| files::commit_all(routes.iter().map_while(stage).collect())))
}

/// A Python hook fails here before it runs, since no Python object owns `ir`.
fn transform(mut ir: Ir, pipeline: &Pipeline, source: &Path, target: &Path) -> Result<Option<Staged>> {
    interrupt::poll()?;
    let data = Blob::read_file(source)?;
    let as_bytecode = files::names_bytecode(target).unwrap_or(bytecode::is_bytecode(&data));
    let module = Request::whole_file(data, &source.to_string_lossy()).decode(&mut ir, true)?;
    verify_as_read(&ir, module)?;
    pipeline.run(&mut ir, module, &mut RunOptions::default())?;
    if as_bytecode {
        let bytes = bytecode::write(&ir, module, &WriteOptions::default())?;
        return Ok(save(target, |file| file.write_all(&bytes))?);
    }
    let mut text = FileText::default();
    write_op(&ir, module, &PrintOptions { refuse_encoded: true, ..Default::default() }, &mut text)?;
    text.end_line();
    Ok(save(target, |file| text.write_to(file))?)
}

fn save(target: &Path, write: impl Fn(&mut File) -> io::Result<()>) -> io::Result<Option<Staged>> {
    match (files::stage(target, &write), target.parent()) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder).and_then(|()| files::stage(target, write))
        }
        (outcome, _) => outcome,
    }
}

#[pyclass(frozen, module = "mlirite._core.batch")]
struct StopSignal(interrupt::StopSignal);

#[pymethods]
impl StopSignal {
    #[new]
    fn new() -> Self {
        Self(interrupt::StopSignal::default())
    }

    fn set(&self) {
        self.0.set();
    }

    fn is_set(&self) -> bool {
        self.0.is_set()
    }

    fn watch<'py>(&self, work: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.0.watch(|| threads::on_this_thread(|| work.call0()))
    }
}
