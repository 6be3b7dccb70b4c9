//! A dialect that can still grow, and the order in which a context looks for one.

use std::sync::{Arc, Mutex, OnceLock};

use mlirite_core::bytecode::{DialectVersion, SelfDescribing};
use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{ErrorKind, InsertPoint, Ir, Op, Result, Value};
use mlirite_core::rewrite::{CallCast, ConstantMaterializer, ConstantScope, ExternalInliner};
use mlirite_core::schema::{DialectDefinition, DialectSource, OnCallingThread};
use mlirite_core::verify::CastsAtCalls;
use mlirite_dialects::{Bundled, DEFAULT_INLINER};
use pyo3::prelude::*;

use super::callback::{Callback, Owner, toggle};
use super::definition::{Definition, Kind};
use crate::builder::Builder;
use crate::errors::{refuse, wrong_type};
use crate::hooks::{self, wrap};
use crate::slot::Slot;
use crate::ssa::{resolve_values, to_values};

/// The definitions that are registered so far. All contexts with the dialect share it.
type Live = Arc<Mutex<Arc<DialectDefinition>>>;

#[pyclass(frozen, module = "mlirite._core.define")]
pub struct Dialect {
    live: Live,
    owner: Owner,
}

#[pymethods]
impl Dialect {
    /// `json` is the schema without any definitions.
    #[new]
    fn new(owner: &Bound<'_, PyAny>, json: &str, version: Option<u64>, names_properties: bool) -> PyResult<Self> {
        let (py, definition) = (owner.py(), DialectDefinition::from_json(json.as_bytes())?);
        let owner = Owner::new(owner, &definition.name)?;
        toggle(&definition.attachments, names_properties, || SelfDescribing);
        definition.attachments.attach(DEFAULT_INLINER);
        if let Some(current) = version {
            definition.attachments.attach(DialectVersion { current, upgrade: Some(Box::new(upgrade(py, &owner))) });
        }
        let this = Self { live: Arc::new(Mutex::new(Arc::new(definition))), owner };
        this.attach_hooks(py).map(|()| this)
    }

    fn add(&self, definition: &Definition) {
        let mut current = lock(&self.live);
        let dialect = Arc::make_mut(&mut current);
        match definition.0.clone() {
            Kind::Op(op) => dialect.ops.push(op),
            Kind::Type(ty) => dialect.types.push(ty),
            Kind::Attribute(attribute) => dialect.attributes.push(attribute),
        }
    }

    fn attach_hooks(&self, py: Python<'_>) -> PyResult<()> {
        let (attachments, owner) = (lock(&self.live).attachments.clone(), &self.owner);
        toggle(&attachments, owner.has(py, "_materializer")?, || materializer(py, owner));
        toggle(&attachments, owner.has(py, "_constant_scope")?, || {
            let keeps = owner.callback(py, "_constant_scope");
            ConstantScope(Arc::new(move |ir, region| {
                let op = ir.region_op(region).expect("only the dialect of an op is asked");
                hooks::call_reading_for(ir, op, "asking for the constant scope of", |slot| {
                    keeps.get(slot.py())?.call1((wrap(slot, region)?,))?.is_truthy()
                })
            }))
        });
        toggle(&attachments, owner.has(py, "_legal_to_inline")?, || {
            let allows = owner.callback(py, "_legal_to_inline");
            ExternalInliner(Arc::new(move |ir, op| {
                hooks::call_reading_for(ir, op, "asking whether to inline", |slot| {
                    allows.get(slot.py())?.call1((wrap(slot, op)?,))?.is_truthy()
                })
            }))
        });
        let casts = owner.has(py, "_call_cast")?;
        toggle(&attachments, casts, || call_cast(py, owner));
        toggle(&attachments, casts, || CastsAtCalls);
        Ok(())
    }
}

fn upgrade(py: Python<'_>, owner: &Owner) -> impl Fn(&mut Ir, Op, u64) -> Result<()> + use<> {
    let upgrade = owner.callback(py, "_upgrade");
    move |ir, module, version| {
        let handle = ir.handle(module);
        hooks::call_editing_for(ir, module, "upgrading", |slot| match upgrade.get(slot.py())? {
            upgrade if upgrade.is_none() => Ok(()),
            upgrade => upgrade.call1((wrap(slot, module)?, version)).map(drop),
        })?;
        ir.resolve(handle).map(drop).ok_or_else(|| refuse("a dialect's upgrade erased the module"))
    }
}

/// Calls `build(builder, what, type)`, which gives one value or `None`.
fn build_value<'py>(
    slot: &Bound<'py, Slot>,
    build: &Callback,
    builder: Builder,
    (what, ty): (Bound<'py, PyAny>, Bound<'py, PyAny>),
    expected: &str,
) -> PyResult<Option<Value>> {
    let builder = Bound::new(slot.py(), builder)?;
    let built = build.get(slot.py())?.call1((&builder, what, ty));
    builder.get().close();
    let built = built?;
    if built.is_none() {
        return Ok(None);
    }
    let values = to_values(&built)?;
    match slot.get().read(slot.py(), |ir| resolve_values(&values, slot.as_unbound(), ir))?[..] {
        [value] => Ok(Some(value)),
        _ => Err(wrong_type(expected, &built)),
    }
}

fn materializer(py: Python<'_>, owner: &Owner) -> ConstantMaterializer {
    let build = owner.callback(py, "_materializer");
    ConstantMaterializer::new(move |rewriter, point, value, ty, location| {
        hooks::call_editing(rewriter.ir, |slot| {
            let builder = slot.get().read(slot.py(), |ir| Ok(Builder::at_point(slot, ir, point, location)))?;
            let arguments = (wrap(slot, value)?, wrap(slot, ty)?);
            build_value(slot, &build, builder, arguments, "one value from a constant materializer")
        })
    })
}

fn call_cast(py: Python<'_>, owner: &Owner) -> CallCast {
    let build = owner.callback(py, "_call_cast");
    CallCast(Arc::new(move |ir, op, value, ty| {
        let cast = hooks::call_editing_for(ir, op, "casting an operand of", |slot| {
            let builder = slot.get().read(slot.py(), |ir| Ok(Builder::new(slot, ir, InsertPoint::Before(op))))?;
            build_value(slot, &build, builder, (wrap(slot, value)?, wrap(slot, ty)?), "one value from a call's cast")
        })?;
        let problem = match cast.map(|cast| ir.type_of(cast)) {
            _ if ir.is_erased(op) || ir.op_block(op).is_none() => "was erased by its dialect's cast".to_owned(),
            Some(found) if found != ty => {
                format!("needs a cast to {}, but got one to {}", ir.quoted(ty), ir.quoted(found))
            }
            _ => return Ok(cast),
        };
        Err(ir.op_error(op, problem).with_kind(ErrorKind::Rewrite))
    }))
}

fn live_of(dialect: &Bound<'_, PyAny>) -> PyResult<Live> {
    let compile = dialect.getattr_opt("_compiled")?.ok_or_else(|| wrong_type("a Dialect", dialect))?;
    let native = compile.call0()?.cast_into::<Dialect>().map_err(|_| wrong_type("a Dialect", dialect))?;
    Ok(native.get().live.clone())
}

/// A context's own dialects, then the bundled ones, then those of installed packages.
pub struct Dialects {
    own: Vec<(String, Live)>,
}

impl Dialects {
    pub fn new(given: &[Bound<'_, PyAny>]) -> PyResult<Self> {
        let mut own: Vec<(String, Live)> = Vec::new();
        for dialect in given {
            if dialect.getattr_opt("_is_bundled")?.is_some_and(|it| it.is_truthy().unwrap_or(false)) {
                continue;
            }
            let live = live_of(dialect)?;
            let name = lock(&live).name.clone();
            if own.iter().any(|(other, _)| *other == name) {
                return Err(refuse(format!("two dialects are called '{name}'")).into());
            }
            own.push((name, live));
        }
        Ok(Self { own })
    }

    /// Whether an op of one of the context's own dialects calls Python.
    pub fn have_hooks(&self) -> bool {
        let has_hooks = |live: &Live| lock(live).ops.iter().any(|op| op.attachments.get::<OnCallingThread>().is_some());
        self.own.iter().any(|(_, live)| has_hooks(live))
    }
}

impl DialectSource for Dialects {
    fn load(&self, name: &str) -> Result<Option<Arc<DialectDefinition>>> {
        if let Some((_, live)) = self.own.iter().find(|(own, _)| own == name) {
            return Ok(Some(lock(live).clone()));
        }
        Bundled.load(name)?.map_or_else(|| installed(name), |dialect| Ok(Some(dialect)))
    }

    fn default_constant(&self) -> Option<&'static str> {
        Bundled.default_constant()
    }

    fn layouts(&self, op: &str) -> Vec<&'static str> {
        Bundled.layouts(op)
    }
}

/// The names are kept here, so that an unknown dialect does not cost the GIL each time that it is met.
fn installed(name: &str) -> Result<Option<Arc<DialectDefinition>>> {
    static NAMES: OnceLock<Vec<String>> = OnceLock::new();
    if NAMES.get().is_none() {
        _ = NAMES.set(hooks::call(|py| py.import("mlirite._installed")?.call_method0("names")?.extract())?);
    }
    if !NAMES.get().is_some_and(|names| names.iter().any(|other| other == name)) {
        return Ok(None);
    }
    let live =
        hooks::call(|py| live_of(&py.import("mlirite._define.lookup")?.call_method1("load_installed", (name,))?))?;
    Ok(Some(lock(&live).clone()))
}
