//! The classes `Operation` and `Module`.

use std::path::PathBuf;

use mlirite_core::bytecode::{WriteOptions, inherit_producers};
use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Ir, Location, NewOp, Op};
use mlirite_core::text::{PrintOptions, TextSink};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use super::artifact::Artifact;
use super::block::PyBlock;
use super::context::Context;
use super::errors::{optional_number, refuse};
use super::files;
use super::handle::{Ref, ToPython};
use super::input::to_blob;
use super::mappings::{Attributes, Entries, Properties, Symbols};
use super::output::{self, IfInvalid};
use super::placement::{self, Point};
use super::slot::Slot;
use super::ssa::{resolve_values, to_values};
use super::syntax::{StrSink, Text};
use super::values::{Bytes, to_location};
use super::view::{ListView, Of};
use super::walk::Walk;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A handle to an op. Handles to one op are equal, and keep its module alive.
///
/// Once the op is erased, or moved to another module, using a handle raises `ErasedError`.
#[pyclass(frozen, subclass, eq, hash, module = "mlirite")]
#[derive(PartialEq, Hash)]
pub struct Operation(pub Ref<Op>);

impl Operation {
    fn is_top_module(&self) -> PyResult<bool> {
        self.0.read(|ir, op| Ok(ir.op_block(op).is_none() && ir.op_name_text(op) == Module::NAME))
    }
}

#[pymethods]
impl Operation {
    /// With the dialect's prefix, as in `arith.addi`.
    #[getter]
    fn name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.0.read_attached(py, |ir, op| Ok(self.0.slot.get().names.text(py, ir, ir.op_name(op))?))
    }

    /// Assign to one of them, or to all.
    #[getter]
    fn operands(&self, py: Python<'_>) -> PyResult<ListView> {
        self.view(py, Of::Operands)
    }

    #[setter]
    fn set_operands(&self, values: &Bound<'_, PyAny>) -> PyResult<()> {
        let values = to_values(values)?;
        self.0.edit(|ir, _, op| resolve_values(&values, &self.0.slot, ir).map(|values| ir.set_operands(op, &values)))
    }

    /// The values that the op defines.
    #[getter]
    fn results(&self, py: Python<'_>) -> PyResult<ListView> {
        self.view(py, Of::Results)
    }

    /// The only result. Raises `ValueError` if there are more or none.
    #[getter]
    pub fn result<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.read_attached(py, |ir, op| match ir.results(op).len() {
            1 => Ok(ir.result(op, 0).to_python(self.0.slot.bind(py), ir)?),
            count => Err(refuse(format!("'{}' has {count} results, not one; use `results`", ir.op_name_text(op)))),
        })
    }

    /// The regions that the op holds. Listing them loads no lazy body.
    #[getter]
    fn regions(&self, py: Python<'_>) -> PyResult<ListView> {
        self.view(py, Of::Regions)
    }

    /// The blocks that the op may branch to. Assign to one of them, or to all.
    #[getter]
    fn successors(&self, py: Python<'_>) -> PyResult<ListView> {
        self.view(py, Of::Successors)
    }

    #[setter]
    fn set_successors(&self, blocks: &Bound<'_, PyAny>) -> PyResult<()> {
        let blocks: Vec<Bound<'_, PyBlock>> =
            blocks.try_iter()?.map(|it| Ok(it?.cast_into()?)).collect::<PyResult<_>>()?;
        self.0.edit(|ir, _, op| {
            let blocks = blocks.iter().map(|block| block.get().0.id_in(&self.0.slot, ir));
            blocks.collect::<Result<Vec<_>, _>>().map(|blocks| ir.set_successors(op, &blocks))
        })
    }

    /// The attributes that the op's definition gives a meaning.
    #[getter]
    fn properties<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Properties>> {
        Bound::new(py, Entries::of(self.checked(py)?, true).add_subclass(Properties))
    }

    /// The discardable attributes.
    #[getter]
    fn attributes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Attributes>> {
        Bound::new(py, Entries::of(self.checked(py)?, false).add_subclass(Attributes))
    }

    /// The ops directly inside that define a symbol, by its name.
    #[getter]
    fn symbols(&self, py: Python<'_>) -> PyResult<Symbols> {
        self.checked(py).map(Symbols)
    }

    /// Where the op came from. It can be assigned.
    #[getter]
    fn location<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get(py, |ir, op| ir.op_location(op))
    }

    #[setter]
    fn set_location(&self, location: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.edit(|ir, _, op| {
            let location = to_location(ir, location)?;
            ir.edit_keeping_names(ir.is_free_of_names(op), |ir| ir.set_op_location(op, location));
            Ok(())
        })
    }

    /// The enclosing op.
    #[getter]
    fn parent<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get(py, Ir::parent_op)
    }

    /// The block that holds the op. `None` for a detached op and for a top module.
    #[getter]
    fn block<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get(py, Ir::op_block)
    }

    /// The op after this one in its block, if any.
    #[getter]
    fn next_op<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get(py, Ir::next_op)
    }

    /// The op before this one in its block, if any.
    #[getter]
    fn previous_op<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.get(py, Ir::previous_op)
    }

    /// The dialects of the op's module.
    #[getter]
    fn context(&self, py: Python<'_>) -> Py<Context> {
        self.0.slot.get().context.clone_ref(py)
    }

    /// All that is known about ops of this name.
    #[getter]
    fn info<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("mlirite._define.operation_name")?.call_method1("info_of", (this,))
    }

    /// Whether the context has a definition of the op.
    #[getter]
    fn is_registered(&self) -> PyResult<bool> {
        self.0.read(|ir, op| Ok(ir.op_info(op).is_registered()))
    }

    /// Whether bytecode gave its properties in a layout that we could not read.
    #[getter]
    fn _has_opaque_properties(&self) -> PyResult<bool> {
        use mlirite_core::ir::PropsKind::Encoded;
        self.0.read(|ir, op| {
            Ok(matches!(ir.op_props(op).map(|it| ir.props(it)), Some(Encoded { entry, .. }) if !entry.bytes.is_empty()))
        })
    }

    /// Whether the handle is stale. Asking is always safe.
    #[getter]
    fn is_erased(&self) -> PyResult<bool> {
        self.0.is_erased()
    }

    /// Whether this op comes before `other`, which must be in the same block.
    fn is_before(&self, other: &Self) -> PyResult<bool> {
        self.0.read(|ir, op| {
            let other = other.0.id_in(&self.0.slot, ir)?;
            let share_block = ir.op_block(op).is_some() && ir.op_block(op) == ir.op_block(other);
            if share_block { Ok(ir.is_before(op, other)) } else { Err(refuse("the operations are not in one block")) }
        })
    }

    /// Whether `other` lies inside this op, at any depth.
    fn is_ancestor_of(&self, other: &Self) -> PyResult<bool> {
        let is_inside = |ir: &Ir, op| Ok(ir.parent_op(other.0.id(ir)?).is_some_and(|parent| ir.is_within(parent, op)));
        Ok(self.0.slot.is(&other.0.slot) && self.0.read(is_inside)?)
    }

    /// This op and all ops inside it, or those of some kinds: names, classes, base classes, interfaces or traits.
    ///
    /// Any edit during the walk is safe.
    #[pyo3(signature = (kind=None, *others, post_order=false))]
    fn walk(
        &self,
        py: Python<'_>,
        kind: Option<&Bound<'_, PyAny>>,
        others: &Bound<'_, PyTuple>,
        post_order: bool,
    ) -> PyResult<Walk> {
        Walk::new(py, &self.0, |_, op| vec![op])?.configured(kind, others, post_order)
    }

    /// Erases the op and all that it holds, or raises `InUseError` if an op that stays uses any of it.
    fn erase(&self) -> PyResult<()> {
        self.0.edit(placement::erase)
    }

    /// Takes the op out of its block. It keeps its operands and uses, and can be inserted again.
    fn detach(this: Bound<'_, Self>) -> PyResult<Bound<'_, Self>> {
        this.get().0.edit(|ir, index, op| {
            index.op_removing(ir, op);
            ir.detach_op(op);
            Ok(())
        })?;
        Ok(this)
    }

    /// Moves the op, and returns it. In another module it is a new op, and handles to the old one are stale.
    fn move_before<'py>(&self, py: Python<'py>, other: &Self) -> Object<'py> {
        placement::move_to(&self.0, other.0.slot.bind(py), |ir| Point::Before(other.0.handle).resolve(ir))
    }

    /// Like `move_before`.
    fn move_after<'py>(&self, py: Python<'py>, other: &Self) -> Object<'py> {
        placement::move_to(&self.0, other.0.slot.bind(py), |ir| Point::After(other.0.handle).resolve(ir))
    }

    /// A detached copy; of a top module, a module of its own.
    ///
    /// `mapping` gives values and blocks to use in place of others, and gains an entry for each that is copied.
    #[pyo3(signature = (mapping=None))]
    fn clone<'py>(&self, py: Python<'py>, mapping: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        let slot = self.0.slot.bind(py);
        let is_top_module = self.is_top_module()?;
        let target = if is_top_module { Slot::new(slot.get().context.bind(py))? } else { slot.clone() };
        if is_top_module {
            lock(&target.get().artifact).clone_from(&lock(&slot.get().artifact));
            self.0.read(|source, _| {
                Ok(target.get().edit(py, |ir| {
                    ir.copy_all_resources(source);
                    inherit_producers(ir, source);
                    Ok(())
                })?)
            })?;
        }
        placement::clone_to(&self.0, &target, mapping, |_| Ok(None))
    }

    /// Gives this module, which holds copies from `source`, the resources that it names and the same readers.
    fn _inherit(&self, source: &Self) -> PyResult<()> {
        self.0.edit(|ir, _, op| {
            Ok(source.0.read(|source, _| {
                inherit_producers(ir, source);
                ir.adopt_resources(source, op)
            })?)
        })
    }

    /// Of a top module that was read from an artifact: the version, the file if it is an `Exported`, and its suffix.
    #[getter]
    fn _artifact(&self) -> PyResult<Option<(String, Option<Bytes>, String)>> {
        let is_top_module = self.is_top_module()?;
        let artifact = lock(&self.0.slot.get().artifact).clone();
        Ok(artifact.filter(|_| is_top_module).map(|it| (it.version, it.exported.map(Bytes), it.suffix)))
    }

    fn _set_artifact(&self, version: String, exported: Option<&Bound<'_, PyAny>>, suffix: String) -> PyResult<()> {
        let exported = exported.map(to_blob).transpose()?;
        *lock(&self.0.slot.get().artifact) = Some(Artifact { version, exported, suffix });
        Ok(())
    }

    /// Replaces the uses of each result.
    fn replace_all_uses_with(&self, values: &Bound<'_, PyAny>) -> PyResult<()> {
        let values = to_values(values)?;
        self.0.edit(|ir, _, op| {
            let (values, count) = (resolve_values(&values, &self.0.slot, ir)?, ir.results(op).len());
            if values.len() != count {
                let name = ir.op_name_text(op);
                return Err(refuse(format!("'{name}' has {count} results, but {} values were given", values.len())));
            }
            ir.results(op).zip(&values).for_each(|(old, new)| ir.pass_name(old, *new));
            // All at once, since one result may replace another.
            let uses: Vec<_> =
                ir.results(op).zip(values).flat_map(|(old, new)| ir.uses(old).map(move |it| (it, new))).collect();
            uses.into_iter().for_each(|(operand, new)| ir.set_use(operand, new));
            Ok(())
        })
    }

    /// Raises `VerifyError` unless the op and all ops inside it are valid.
    fn verify(&self, py: Python<'_>) -> PyResult<()> {
        self.0.load_all(py)?;
        let slot = self.0.slot.get();
        // A Python verifier may judge otherwise than it did last time.
        let has_hooks = slot.context.get().has_hooks();
        slot.inspect(py, |ir| {
            if has_hooks { mlirite_core::verify::verify(ir, self.0.id(ir)?) } else { slot.verify(ir, self.0.id(ir)?) }
        })
    }

    /// Runs a pipeline such as `canonicalize,cse`, and with `verify` checks the IR before it and after each pass.
    ///
    /// `pipeline` may also be a pass's function. `options` are those of `PassManager`.
    #[pyo3(signature = (pipeline, *, verify=true, **options))]
    fn run_passes(
        &self,
        pipeline: &Bound<'_, PyAny>,
        verify: bool,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        super::rewrite::run_passes(&self.0, pipeline, verify, options)
    }

    /// Reports an error here. Unless a handler takes it, the running pass fails when it ends, or this raises.
    #[pyo3(signature = (message, notes=None))]
    fn emit_error<'py>(this: &Bound<'py, Self>, message: &str, notes: Option<&Bound<'py, PyAny>>) -> Object<'py> {
        super::rewrite::emit(this, "error", message, notes)
    }

    /// Reports a warning here, to a `DiagnosticHandler` or else on standard error.
    #[pyo3(signature = (message, notes=None))]
    fn emit_warning<'py>(this: &Bound<'py, Self>, message: &str, notes: Option<&Bound<'py, PyAny>>) -> Object<'py> {
        super::rewrite::emit(this, "warning", message, notes)
    }

    /// Like `emit_warning`. A note is a string, or a pair of an op or a location and a string.
    #[pyo3(signature = (message, notes=None))]
    fn emit_remark<'py>(this: &Bound<'py, Self>, message: &str, notes: Option<&Bound<'py, PyAny>>) -> Object<'py> {
        super::rewrite::emit(this, "remark", message, notes)
    }

    /// The text that `mlir-opt` prints. `str(op)` is alike, but shows invalid IR in generic form.
    #[pyo3(signature = (*, generic=false, debug_info=false, verify=true, **options))]
    fn to_text<'py>(
        &self,
        py: Python<'py>,
        generic: bool,
        debug_info: bool,
        verify: bool,
        options: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        let options = output::print_options(generic, debug_info, options)?;
        output::print::<StrSink>(py, &self.0, options, IfInvalid::from_verify(verify))?.finish(py)
    }

    /// The op as bytecode of a format `version`, by default the newest.
    ///
    /// MLIR 19 and later all read a `portable` file. A `compact` one has tables of its own. The file holds nothing that
    /// was deleted from the module, unless `keep_deleted` allows that.
    #[pyo3(signature = (*, version=None, portable=false, compact=false, keep_deleted=false, verify=true))]
    fn to_bytecode<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = optional_number)] version: Option<u64>,
        portable: bool,
        compact: bool,
        keep_deleted: bool,
        verify: bool,
    ) -> PyResult<Bound<'py, PyBytes>> {
        output::to_bytecode(py, &self.0, &WriteOptions { version, portable, compact, keep_deleted }, verify)
    }

    /// Replaces the file in one step: with bytecode for the suffixes `.mlirbc` and `.bc`, otherwise with text.
    ///
    /// A module that came from JAX's serialized `Exported` stays one, unless an option or a suffix names a format.
    #[pyo3(signature = (
        path, *, bytecode=None, generic=false, debug_info=false, version=None, portable=false, compact=false,
        keep_deleted=false, verify=true
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn save(
        this: &Bound<'_, Self>,
        path: PathBuf,
        bytecode: Option<bool>,
        generic: bool,
        debug_info: bool,
        #[pyo3(from_py_with = optional_number)] version: Option<u64>,
        portable: bool,
        compact: bool,
        keep_deleted: bool,
        verify: bool,
    ) -> PyResult<()> {
        let (py, op) = (this.py(), &this.get().0);
        let names_no_format = bytecode.is_none() && version.is_none() && !(generic || debug_info || portable);
        if names_no_format && this.get()._artifact()?.is_some_and(|(_, exported, _)| exported.is_some()) {
            let artifacts = py.import("mlirite.artifacts")?;
            if artifacts.call_method1("_stays_exported", (this, &path))?.is_truthy()? {
                return artifacts.call_method1("save", (this, &path)).map(drop);
            }
        }
        if bytecode.or_else(|| files::names_bytecode(&path)).unwrap_or(false) {
            output::save_bytecode(py, op, &path, &WriteOptions { version, portable, compact, keep_deleted }, verify)
        } else if version.is_some() || portable {
            Err(refuse("version and portable are for bytecode: name the file .mlirbc, or pass bytecode=True").into())
        } else {
            output::save_text(
                py,
                op,
                &path,
                PrintOptions { generic, debug_info, refuse_encoded: true, ..Default::default() },
                verify,
            )
        }
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Object<'py> {
        output::show(py, &self.0, PrintOptions::default())
    }

    fn __repr__(&self) -> String {
        self.0.describe(describe)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.0.slot)
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("mlirite._inspect.notebook")?.call_method1("to_html", (this,))
    }

    /// False if nothing in the op's module ever had a name.
    #[getter]
    fn _may_have_names(&self) -> PyResult<bool> {
        self.0.read(|ir, _| Ok(ir.has_given_names()))
    }

    /// Like `str`, without the large constants.
    fn _preview<'py>(&self, py: Python<'py>, max_elements: u64) -> Object<'py> {
        let limit = Some(max_elements);
        let options = PrintOptions { elide_elements_above: limit, elide_resources_above: limit, ..Default::default() };
        output::show(py, &self.0, options)
    }

    /// The text of a verified module, for a command to write out.
    #[pyo3(signature = (*, generic=false, debug_info=false, **options))]
    fn _print_file<'py>(
        &self,
        py: Python<'py>,
        generic: bool,
        debug_info: bool,
        options: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        let options = output::print_options(generic, debug_info, options)?;
        let mut text = Text(output::print(py, &self.0, options, IfInvalid::PrintAnyway)?);
        text.0.append(b"\n")?;
        Bound::new(py, text).map(Bound::into_any)
    }
}

impl Operation {
    #[inline]
    fn view(&self, py: Python<'_>, of: fn(Ref<Op>) -> Of) -> PyResult<ListView> {
        self.checked(py).map(|op| ListView(of(op)))
    }

    /// Another handle, unless the op is erased.
    fn checked(&self, py: Python<'_>) -> PyResult<Ref<Op>> {
        self.0.read_attached(py, |_, _| Ok(self.0.clone_ref(py)))
    }
}

/// The op's name, its symbol and its place, for a `repr`.
pub fn describe(ir: &Ir, op: Op) -> String {
    let symbol = ir.symbol_name(op).map(|name| format!(" @{}", ir.lossy(name))).unwrap_or_default();
    let place =
        ir.op_position(op).position.map(|at| format!(" at {}:{}:{}", at.file, at.line, at.column)).unwrap_or_default();
    format!("{}{symbol}{place}", ir.op_name_text(op))
}

/// A `builtin.module`. Calling the class makes an empty one. It is pickled as bytecode.
// Holds no data of its own, so any `builtin.module` can be wrapped as one.
#[pyclass(frozen, subclass, extends = Operation, module = "mlirite")]
pub struct Module;

impl Module {
    pub const NAME: &str = "builtin.module";
}

#[pymethods]
impl Module {
    #[classattr]
    const OPERATION_NAME: &'static str = Self::NAME;

    #[new]
    #[pyo3(signature = (name=None, *, context=None, dialects=None, location=None))]
    fn new<'py>(
        py: Python<'py>,
        name: Option<&str>,
        context: Option<Bound<'py, Context>>,
        dialects: Option<&Bound<'py, PyAny>>,
        location: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let slot = Slot::new(&Context::choose(py, context, dialects)?)?;
        let op = slot.get().edit(slot.py(), |ir| {
            let location = location.map_or(Ok(Location::UNKNOWN), |location| to_location(ir, location))?;
            let regions = [ir.create_region()];
            ir.append_block(regions[0]);
            let op = ir.create_op(NewOp { regions: &regions, ..NewOp::new(ir.lookup_op_name(Self::NAME)?, location) });
            ir.set_property(op, "sym_name", name.map(|name| ir.string_attr(name)))?;
            Ok(Ref::new(&slot, ir, op))
        })?;
        Ok(PyClassInitializer::from(Operation(op)).add_subclass(Self))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("mlirite._pickling")?.call_method1("reduce_module", (this,))
    }

    /// The module's only block.
    #[getter]
    fn body<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        let module = &this.as_super().get().0;
        module.load_body()?;
        module.read(|ir, op| {
            let block = ir.regions(op).first().and_then(|region| ir.entry_block(*region));
            Ok(block.ok_or_else(|| ir.op_error(op, "has no block"))?.to_python(module.slot.bind(this.py()), ir)?)
        })
    }
}
