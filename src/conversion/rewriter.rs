//! The class `ConversionRewriter`, and calling a conversion pattern. Its documentation is in `_core/conversion.pyi`.

use std::sync::{Arc, Mutex};

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::rewrite::conversion::{Source, UnrealizedCasts, Values};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyRange, PyRangeMethods, PyTuple};

use super::rules::Converter;
use crate::block::{PyBlock, PyRegion};
use crate::builder::Builder;
use crate::errors::{busy, refuse, wrong_type};
use crate::handle::Ref;
use crate::hooks::{call_editing_for, wrap};
use crate::operation::Operation;
use crate::rewrite::PyRewriter;
use crate::slot::Slot;
use crate::ssa::{self, PyValue, resolve_values, to_value, to_values};
use crate::tuples::items;
use crate::values::to_type;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// What the rewriters of one conversion share.
pub struct Session {
    pub rules: Arc<Converter>,
    casts: Mutex<UnrealizedCasts>,
}

impl Session {
    pub fn new(ir: &Ir, converter: &Bound<'_, PyAny>) -> Result<Self> {
        let rules = Arc::new(Converter(converter.clone().unbind()));
        Ok(Self { casts: UnrealizedCasts::new(ir, rules.clone())?.into(), rules })
    }
}

/// What a conversion pattern builds and edits with. It stops working when the pattern returns.
#[pyclass(frozen, extends = PyRewriter, module = "mlirite")]
pub struct ConversionRewriter {
    /// Taken when the pattern returns, so that a rewriter which is kept holds no cycle.
    session: Mutex<Option<Arc<Session>>>,
    op: Ref<Op>,
}

/// The new values of an op's results, as a caller gave them.
enum Replacement {
    Flat(ssa::Values),
    Lists(Vec<ssa::Values>),
}

impl Replacement {
    fn read(given: &Bound<'_, PyAny>) -> PyResult<Self> {
        if given.is_instance_of::<PyValue>() || given.is_instance_of::<Operation>() {
            return to_values(given).map(Self::Flat);
        }
        let items = given.try_iter().map_err(|_| wrong_type("a list of values for each result", given))?;
        let items: Vec<_> = items.collect::<PyResult<_>>()?;
        let lists = items.iter().map(to_values).collect::<PyResult<Vec<_>>>()?;
        let is_flat = items.iter().all(|it| it.is_instance_of::<PyValue>() || it.is_instance_of::<Operation>());
        Ok(if is_flat { Self::Flat(lists.into_iter().flatten().collect()) } else { Self::Lists(lists) })
    }
}

fn in_block(ir: &Ir, op: Op) -> Result<Op> {
    ir.op_block(op).map(|_| op).ok_or_else(|| refuse(format!("'{}' is in no block", ir.op_name_text(op))))
}

impl ConversionRewriter {
    fn session(&self) -> Result<Arc<Session>> {
        lock(&self.session).clone().ok_or_else(|| refuse("a rewriter stops working when its pattern returns"))
    }

    fn edit<T>(&self, work: impl FnOnce(&mut Ir, &mut UnrealizedCasts, &Py<Slot>) -> Result<T>) -> PyResult<T> {
        let session = self.session()?;
        let mut casts = session.casts.try_lock().map_err(|_| busy())?;
        Python::attach(|py| self.op.slot.get().edit(py, |ir| work(ir, &mut casts, &self.op.slot)))
    }

    fn replace(&self, op: &Ref<Op>, replacement: &Bound<'_, PyAny>) -> PyResult<()> {
        let replacement = Replacement::read(replacement)?;
        self.edit(|ir, casts, slot| {
            let op = in_block(ir, op.id_in(slot, ir)?)?;
            let lists: Vec<Values> = match replacement {
                Replacement::Flat(values) => casts.group_by_results(ir, op, &resolve_values(&values, slot, ir)?)?,
                Replacement::Lists(lists) => {
                    lists.iter().map(|it| resolve_values(it, slot, ir)).collect::<Result<_>>()?
                }
            };
            if lists.iter().flatten().any(|value| ir.defining_op(*value) == Some(op)) {
                return Err(refuse(format!("cannot replace '{}' with its own result", ir.op_name_text(op))));
            }
            casts.replace_op(ir, op, &lists)
        })
    }
}

#[pymethods]
impl ConversionRewriter {
    /// The converter that was given to `apply_conversion`.
    #[getter]
    fn converter(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(self.session()?.rules.0.clone_ref(py))
    }

    /// Replaces each result of `op` with a list of values, and erases it.
    ///
    /// One flat list, or a new op's results, is cut up as the converter says.
    fn replace_op(&self, op: &Operation, values: &Bound<'_, PyAny>) -> PyResult<()> {
        self.replace(&op.0, values)
    }

    /// Builds an op before `op`, and replaces `op` with its results.
    #[pyo3(signature = (op, kind, /, *args, **fields))]
    fn replace_op_with<'py>(
        &self,
        op: &Operation,
        kind: &Bound<'py, PyAny>,
        args: &Bound<'py, PyTuple>,
        fields: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        self.session()?;
        let new = Builder::before(kind.py(), op)?.create(kind, &items(args), fields)?;
        self.replace(&op.0, &new).or_else(|error| new.call_method0("erase").and(Err(error))).map(|()| new)
    }

    /// The new values of a value that is not an operand of the op at hand.
    fn converted<'py>(&self, value: &Bound<'py, PyAny>) -> Object<'py> {
        let (py, value) = (value.py(), to_value(value)?);
        let values = self.edit(|ir, casts, slot| {
            let (value, user) = (value.id_in(slot, ir)?, ir.resolve(self.op.handle));
            // The cast is moved next to the value's definition later, so any place will do for now.
            let user = ir.defining_op(value).and_then(|op| ir.next_op(op)).or(user).or(ir.users(value).next());
            let user = user.ok_or_else(|| refuse("ask for new values before the op is replaced"))?;
            casts.converted(ir, value, in_block(ir, user)?)
        })?;
        wrap(self.op.slot.bind(py), values.into_vec())
    }

    /// Converts the arguments of the entry block. The other blocks follow their branches by themselves.
    fn convert_region_types(&self, region: &PyRegion) -> PyResult<()> {
        self.edit(|ir, casts, slot| match ir.entry_block(region.0.id_in(slot, ir)?) {
            Some(entry) => casts.convert_arguments(ir, entry),
            None => Ok(()),
        })
    }

    /// Gives `block` the arguments that `conversion` describes.
    fn apply_signature_conversion(&self, block: &PyBlock, conversion: &Bound<'_, PyAny>) -> PyResult<()> {
        let Some(inputs) = conversion.getattr_opt("_inputs")? else {
            return Err(wrong_type("a SignatureConversion", conversion));
        };
        let read = |input: Bound<'_, PyAny>| match input.cast::<PyRange>() {
            Ok(range) => Ok((range.start()? as usize..range.stop()? as usize, ssa::Values::new())),
            Err(_) => Ok((0..0, if input.is_none() { ssa::Values::new() } else { to_values(&input)? })),
        };
        let inputs: Vec<_> = inputs.try_iter()?.map(|input| read(input?)).collect::<PyResult<_>>()?;
        let types: Vec<Bound<'_, PyAny>> = conversion.getattr("converted_types")?.extract()?;
        self.edit(|ir, casts, slot| {
            let types: Vec<Type> = types.iter().map(|ty| to_type(ir, ty)).collect::<Result<_>>()?;
            let sources = inputs.into_iter().map(|(range, values)| Ok((range, resolve_values(&values, slot, ir)?)));
            let sources: Vec<Source> = sources.collect::<Result<_>>()?;
            casts.replace_arguments(ir, block.0.id_in(slot, ir)?, &types, &sources)
        })
    }
}

/// Calls a Python pattern, and replaces `op` with the values that it returns, if any.
pub fn call_pattern(
    ir: &mut Ir,
    session: &Arc<Session>,
    (name, function): (&str, &Py<PyAny>),
    op: Op,
    operands: &[Values],
) -> Result<bool> {
    call_editing_for(ir, op, format_args!("running the pattern '{name}' on"), |slot| {
        let rewriter = slot.get().read(slot.py(), |ir| {
            let own = ConversionRewriter { session: Some(session.clone()).into(), op: Ref::new(slot, ir, op) };
            Ok(PyRewriter::before(slot, ir, op).add_subclass(own))
        })?;
        let rewriter = Bound::new(slot.py(), rewriter)?;
        let (op, operands) = (wrap(slot, op)?, operands.iter().map(|values| values.to_vec()).collect::<Vec<_>>());
        let applied = function.bind(slot.py()).call1((&op, wrap(slot, operands)?, &rewriter)).and_then(|answer| {
            if answer.is_instance_of::<PyBool>() {
                return answer.is_truthy();
            }
            // `return rewriter.replace_op_with(...)` has done the work already.
            if !answer.is_none() && !answer.is(&op) && !rewriter.get().op.is_erased()? {
                rewriter.get().replace(&rewriter.get().op, &answer)?;
            }
            Ok(true)
        });
        lock(&rewriter.get().session).take();
        rewriter.as_super().as_super().get().close();
        applied
    })
}
