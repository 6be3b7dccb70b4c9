//! The native half of an op's function, such as `arith.addi`. Python binds the arguments, and this places them.

use mlirite_core::ir::{Ir, Op, Traits, Type};
use mlirite_core::schema::{Arity, DefaultResultTypes, OpDefinition, TypeTransform, ValueGroup};
use mlirite_dialects::ops::arith::ConstantOp;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBool, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit, intern};
use smallvec::SmallVec;

use super::builder::Builder;
use super::create::Request;
use super::define::is_exact;
use super::errors::{refuse, wrong_type};
use super::handle::ToPython;
use super::operation::Operation;
use super::slot::Slot;
use super::ssa::PyValue;
use super::tuples::items;
use super::values::type_object;

type Object<'py> = Bound<'py, PyAny>;

/// What a parameter takes, where that is more than `create` takes for its keyword.
enum Role {
    Plain,
    /// A unit attribute, for which `False` is like `None`.
    Flag,
    /// Operands, among which an integer becomes a constant.
    Indices,
    /// Values and integers. The property `statics` gets the integers, and `dynamic` in place of each value.
    Mixed {
        statics: PyBackedStr,
        dynamic: i64,
    },
}

struct Parameter {
    keyword: PyBackedStr,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Result,
    Results,
    Op,
    /// The op, and a list of the constants that were made for it.
    OpAndConstants,
}

#[pyclass(frozen, module = "mlirite._core")]
pub struct OpBuilder {
    kind: Py<PyAny>,
    parameters: Vec<Parameter>,
    answer: Answer,
}

/// A keyword of `create`, a role, and what the role `mixed` needs.
type GivenParameter = (PyBackedStr, PyBackedStr, Option<(PyBackedStr, i64)>);

#[pymethods]
impl OpBuilder {
    #[new]
    fn new(kind: Py<PyAny>, parameters: Vec<GivenParameter>, answer: &str) -> PyResult<Self> {
        let parameters = parameters.into_iter().map(|(keyword, role, mixed)| {
            let role = match (&*role, mixed) {
                (_, Some((statics, dynamic))) => Role::Mixed { statics, dynamic },
                ("flag", _) => Role::Flag,
                ("indices", _) => Role::Indices,
                _ => Role::Plain,
            };
            Parameter { keyword, role }
        });
        let answer = match answer {
            "result" => Answer::Result,
            "results" => Answer::Results,
            "op" => Answer::Op,
            _ => Answer::OpAndConstants,
        };
        Ok(Self { kind, parameters: parameters.collect(), answer })
    }

    /// Takes a builder, and then an argument for each parameter.
    #[pyo3(signature = (*arguments))]
    fn __call__<'py>(this: &Bound<'py, Self>, arguments: &Bound<'py, PyTuple>) -> PyResult<Object<'py>> {
        let (py, own, arguments) = (this.py(), this.get(), items(arguments));
        let split = arguments.split_first().filter(|(_, rest)| rest.len() == own.parameters.len());
        let (builder, arguments) = split.ok_or_else(|| refuse("expected a builder and each argument"))?;
        let builder = builder.cast::<Builder>().map_err(|_| wrong_type("a Builder first", builder))?.get();

        let values: SmallVec<[_; 4]> = arguments.iter().map_while(PyValue::within).collect();
        let mut rest = own.parameters.iter().zip(arguments).skip(values.len());
        let is_plain = own.answer != Answer::OpAndConstants && rest.all(|(it, argument)| it.is_left_out(argument));
        let answer = |slot: &Bound<'py, Slot>, ir: &Ir, op| own.answer.of(slot, ir, op);
        if is_plain && let Some(answer) = builder.repeat(this, &values, answer)? {
            return Ok(answer);
        }

        let mut constants = Constants { builder, arguments, made: Vec::new() };
        let request = own.request(py, arguments, &mut constants);
        match request.and_then(|request| builder.build(&request, is_plain.then_some(this.as_any()), answer)) {
            Ok(op) if own.answer == Answer::OpAndConstants => (op, constants.made).into_bound_py_any(py),
            Ok(answer) => Ok(answer),
            Err(error) => {
                constants.made.iter().for_each(|constant| _ = constant.call_method0(intern!(py, "erase")));
                Err(error)
            }
        }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.kind)
    }
}

impl OpBuilder {
    fn request<'py>(
        &self,
        py: Python<'py>,
        arguments: &[Object<'py>],
        constants: &mut Constants<'_, 'py>,
    ) -> PyResult<Request<'py>> {
        let mut request = Request::read(self.kind.bind(py), &[], None)?;
        for (Parameter { keyword, role }, argument) in self.parameters.iter().zip(arguments) {
            let argument = match role {
                _ if argument.is_none() => continue,
                Role::Indices if !has_only_values(argument) => {
                    let index =
                        |item: Object<'py>| if is_value(&item) { Ok(item) } else { constants.make(self, &item) };
                    items_of(argument)?.into_iter().map(index).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)?
                }
                Role::Mixed { statics, dynamic } => {
                    let (values, numbers) = split(argument, *dynamic)?;
                    request.add_keyword(statics.clone_ref(py), numbers.into_bound_py_any(py)?)?;
                    values.into_bound_py_any(py)?
                }
                _ => argument.clone(),
            };
            request.add_keyword(keyword.clone_ref(py), argument)?;
        }
        Ok(request)
    }
}

impl Parameter {
    #[inline]
    fn is_left_out(&self, argument: &Object<'_>) -> bool {
        argument.is_none() || matches!(self.role, Role::Flag) && argument.is(PyBool::new(argument.py(), false))
    }
}

impl Answer {
    #[inline]
    fn of<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir, op: Op) -> PyResult<Object<'py>> {
        match self {
            Self::Result => ir.results(op).next().to_python(slot, ir),
            Self::Results => {
                let results = ir.results(op).collect::<Vec<_>>().to_python(slot, ir)?;
                Ok(results.cast::<PyList>()?.to_tuple().into_any())
            }
            Self::Op | Self::OpAndConstants => op.to_python(slot, ir),
        }
    }
}

fn is_value(object: &Object<'_>) -> bool {
    PyValue::within(object).is_some() || object.is_instance_of::<Operation>()
}

/// A quick test for the common case, which may answer no for other kinds of list.
fn has_only_values(object: &Object<'_>) -> bool {
    object.cast_exact::<PyList>().map_or_else(|_| is_value(object), |list| list.iter().all(|item| is_value(&item)))
}

/// A list's items, an op's results, or else just `object`.
fn items_of<'py>(object: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    if let Ok(list) = object.cast_exact::<PyList>() {
        return Ok(list.iter().collect());
    } else if object.is_instance_of::<Operation>() {
        return object.getattr(intern!(object.py(), "results"))?.try_iter()?.collect();
    }
    object.try_iter().map_or_else(|_| Ok(vec![object.clone()]), Iterator::collect)
}

fn to_index(item: &Object<'_>) -> PyResult<i64> {
    if !item.hasattr(intern!(item.py(), "__index__"))? {
        return Err(wrong_type("a Value or an integer", item));
    }
    item.extract().map_err(|_| refuse(format!("the index {item} does not fit in 64 bits")).into())
}

/// The values among `mixed`, and its integers with `dynamic` for each value.
fn split<'py>(mixed: &Object<'py>, dynamic: i64) -> PyResult<(Vec<Object<'py>>, Vec<i64>)> {
    let (mut values, mut numbers) = (Vec::new(), Vec::new());
    for item in items_of(mixed)? {
        if is_value(&item) {
            numbers.push(dynamic);
            values.push(item);
        } else {
            let number = Some(to_index(&item)?).filter(|number| *number != dynamic);
            numbers
                .push(number.ok_or_else(|| refuse(format!("{dynamic} is no index: give a value for a dynamic one")))?);
        }
    }
    Ok((values, numbers))
}

/// The constants that one call makes for its integers.
struct Constants<'a, 'py> {
    builder: &'a Builder,
    arguments: &'a [Object<'py>],
    made: Vec<Object<'py>>,
}

impl<'py> Constants<'_, 'py> {
    /// It has the type of the op's other single indices, as the bounds of a loop must, or else `index`.
    fn make(&mut self, function: &OpBuilder, number: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, number) = (number.py(), to_index(number)?);
        let given = || function.parameters.iter().zip(self.arguments);
        let sibling = given().find(|(it, argument)| matches!(it.role, Role::Indices) && is_value(argument));
        let sibling = sibling.and_then(|(_, argument)| items_of(argument).ok()?.into_iter().next());
        let ty = match sibling {
            Some(value) => value.getattr(intern!(py, "type"))?,
            None => self.builder.open_slot()?.get().read(py, |ir| Ok(type_object(py, ir.interner(), Type::INDEX)?))?,
        };
        let mut request = Request::read(intern!(py, ConstantOp::NAME), &[number.into_bound_py_any(py)?, ty], None)?;
        if let Some((it, location)) = given().find(|(it, _)| it.keyword == "location") {
            request.add_keyword(it.keyword.clone_ref(py), location.clone())?;
        }
        let constant = self.builder.build(&request, None, |slot, ir, op| op.to_python(slot, ir))?;
        self.made.push(constant.clone());
        Ok(constant)
    }
}

/// Whether a builder can do without the result types. It mirrors [`Ir::infer_result_types`].
pub fn implies_result_types(op: &OpDefinition) -> bool {
    op.infers_results
        || op.attachments.get::<DefaultResultTypes>().is_some()
        || op.results.iter().all(|group| is_implied(op, group, op.results.len()))
}

fn is_implied(op: &OpDefinition, group: &ValueGroup, depth: usize) -> bool {
    let is_known = |name: &String| match op.results.iter().find(|it| it.name == *name) {
        Some(result) => depth > 0 && is_implied(op, result, depth - 1),
        None => true,
    };
    let is_related = op.type_relations.iter().any(|it| {
        it.target == group.name && is_known(&it.source)
            || it.source == group.name && it.transform == TypeTransform::Same && is_known(&it.target)
    });
    let is_like_operands = op.traits.contains(Traits::SAME_OPERANDS_AND_RESULT_TYPE) && !op.operands.is_empty();
    is_related || group.arity == Arity::Single && (is_like_operands || is_exact(&group.constraint))
}

/// How many inputs the named op of `linalg` takes whose name, without the dialect, is `name`.
#[pyfunction]
pub fn named_input_count(name: &str) -> Option<usize> {
    mlirite_dialects::named_input_count(name)
}

/// Gives a new named op of `linalg` its body, and the indexing maps that it has by default.
#[pyfunction]
pub fn complete_named_op(py: Python<'_>, op: &Operation) -> PyResult<()> {
    op.0.slot.get().edit(py, |ir| mlirite_dialects::complete_named_op(ir, op.0.id(ir)?))
}
