//! The Python binding.
//!
//! A module's IR lives in a [`slot`], and Python objects hold a [`handle`] into it. Types and attributes are
//! [`values`] that belong to no module. Their classes and the exceptions are written in Python, on top of the few
//! primitives here.
//!
//! `help()` shows the doc comments of classes and methods. A test checks that they match the stubs in `_core/`.

mod analysis;
mod artifact;
mod batch;
mod block;
mod builder;
mod builder_cache;
mod bytecode;
mod classes;
mod comparison;
mod context;
mod conversion;
mod create;
mod define;
mod errors;
mod fields;
mod files;
mod graph_layout;
mod handle;
mod hooks;
mod index;
mod input;
mod interpret;
mod irdl;
mod kinds;
mod mappings;
mod method;
mod op_builder;
mod operation;
mod output;
mod placement;
mod recycling;
mod rewrite;
mod sharing;
mod slot;
mod ssa;
mod streams;
mod syntax;
mod tuples;
mod under_gil;
mod values;
mod view;
mod walk;

use mlirite_core::ir::allocation;
use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: allocation::Allocator = allocation::Allocator;

type Register = fn(&Bound<'_, PyModule>) -> PyResult<()>;

/// The submodules of the extension. Each has a stub of its own.
const AREAS: [(&str, Register); 10] = [
    ("analysis", analysis::register),
    ("batch", batch::register),
    ("bytecode", bytecode::register),
    ("conversion", conversion::register),
    ("define", define::register),
    ("graph", graph_layout::register),
    ("interpret", interpret::register),
    ("irdl", irdl::register),
    ("rewrite", rewrite::register),
    ("syntax", syntax::register),
];

/// The compiled part of mlirite.
#[pymodule(gil_used = true)]
mod _core {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        block::{PyBlock, PyRegion},
        builder::Builder,
        classes::register_class,
        context::{Context, bundled_dialects},
        fields::FieldReader,
        input::{load, parse, parse_attribute, parse_type, read_file},
        mappings::{Attributes, Entries, Properties, Symbols},
        op_builder::{OpBuilder, complete_named_op, named_input_count},
        operation::{Module, Operation},
        output::replace_file,
        ssa::{BlockArgument, OpResult, PyUse, PyValue},
        values::{
            Bytes, DenseElementsAttr, DenseResourceElementsAttr, ElementsAttr, Immutable, PyAttribute, PyIrType,
            make_attribute, make_parametric, make_type, pack_elements, to_attribute, unpack_elements,
        },
        view::ListView,
        walk::Walk,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        super::under_gil::require_gil(module.py())?;
        super::errors::silence_panics();
        mlirite_core::python_errors::TO_EXCEPTION.get_or_init(|| |error| super::errors::to_exception(error, None));
        super::allocation::hold_back();
        mlirite_core::ir::interrupt::install(|| Ok(Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()))?));
        // `collections.abc` gives the same class, but is not loaded at start-up.
        let sequence = module.py().import("_collections_abc")?.getattr("Sequence")?;
        sequence.call_method1("register", (module.py().get_type::<ListView>(),))?;
        super::mappings::join_abstract_classes(module.py())?;
        let imported = module.py().import("sys")?.getattr("modules")?;
        for (name, register) in super::AREAS {
            let area = PyModule::new(module.py(), &format!("mlirite._core.{name}"))?;
            register(&area)?;
            super::method::wrap_methods(&area)?;
            imported.set_item(area.name()?, &area)?;
            module.setattr(name, area)?;
        }
        super::method::wrap_methods(module)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
