//! What `mlirite.batch` needs from the core.

use pyo3::prelude::*;

use crate::ir::{interrupt, threads};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<StopSignal>()?;
    module.add_function(wrap_pyfunction!(thread_count, module)?)
}

#[pyfunction]
fn thread_count() -> usize {
    threads::available()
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
