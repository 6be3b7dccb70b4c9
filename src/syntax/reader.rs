//! The primitives behind `Parser`.
//!
//! Python never holds an id of the half-built IR. It gets a ticket: a position in a list of the hook's [`Session`].

use mlirite_core::ir::{Attr, Block, DYNAMIC, Error, ErrorKind, Region, Result, Type, Value, threads};
use mlirite_core::text::format::is_punctuation;
use mlirite_core::text::parser::{Argument, OpState, Operand, Parser, Position, TrailingLocation};
use mlirite_core::text::syntax::op_syntax;
use mlirite_dialects::parse_subscripts;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::lease::Lease;
use crate::define::as_finding;
use crate::errors::{guard, refuse, to_exception};
use crate::hooks;
use crate::output::to_str;
use crate::values::{PyIrType, attribute_object, location_object, to_type, type_object};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub struct Tickets<T>(Vec<T>);

impl<T: Copy> Tickets<T> {
    pub fn add(&mut self, item: T) -> usize {
        self.0.push(item);
        self.0.len() - 1
    }

    pub fn add_all(&mut self, items: &[T]) -> Vec<usize> {
        items.iter().map(|item| self.add(*item)).collect()
    }

    fn get(&self, ticket: usize) -> Result<T> {
        self.0.get(ticket).copied().ok_or_else(|| refuse("that did not come from this parser"))
    }

    pub fn get_all(&self, tickets: Vec<usize>) -> Result<Vec<T>> {
        tickets.into_iter().map(|ticket| self.get(ticket)).collect()
    }
}

/// One call of one hook.
pub struct Session<'s, 'a> {
    pub parser: &'s mut Parser<'a>,
    positions: Tickets<Position>,
    arguments: Tickets<Argument>,
    pub operands: Tickets<Operand>,
    pub values: Tickets<Value>,
    pub blocks: Tickets<Block>,
    /// `None` once an op has it.
    pub regions: Tickets<Option<Region>>,
    /// The first failure, as Python got it and as the caller should. The parser cannot go on after it.
    failure: Option<(PyErr, Error)>,
}

impl<'s, 'a> Session<'s, 'a> {
    /// Runs `work`, which must find a place for each region that its hook parses.
    pub fn run<T>(parser: &'s mut Parser<'a>, work: impl FnOnce(Python<'_>, &mut Self) -> Result<T>) -> Result<T> {
        parser.require_calling_thread()?;
        let start = parser.position();
        let mut session = Self {
            parser,
            positions: Tickets(Vec::new()),
            arguments: Tickets(Vec::new()),
            operands: Tickets(Vec::new()),
            values: Tickets(Vec::new()),
            blocks: Tickets(Vec::new()),
            regions: Tickets(Vec::new()),
            failure: None,
        };
        let outcome = hooks::call(|py| Ok(threads::on_this_thread(|| work(py, &mut session))))?;
        let value = outcome.map_err(|error| {
            let error = session.parser.locate(start, as_finding(error, ""));
            match session.parser.custom_op_in_progress() {
                Some(name) => error.during(format_args!("parsing '{name}'")),
                None => error,
            }
        })?;
        if session.regions.0.iter().any(Option::is_some) {
            let unused = Error::new(ErrorKind::Definition, "a parse hook read a region and did not return it");
            return Err(session.parser.locate(start, unused));
        }
        Ok(value)
    }

    /// Calls `hook` with a reader that works until it returns.
    pub fn lend<'py>(
        &mut self,
        py: Python<'py>,
        hook: impl FnOnce(&Bound<'py, Reader>) -> Object<'py>,
    ) -> Result<Bound<'py, PyAny>> {
        let reader = Bound::new(py, Reader(Lease::new()))?;
        let outcome = reader.get().0.lend(self, || hook(&reader));
        match (outcome, self.failure.take()) {
            (Err(own), Some((raised, _))) if !own.value(py).is(raised.value(py)) => Err(own.into()),
            (_, Some((_, failure))) => Err(failure),
            (outcome, None) => Ok(outcome?),
        }
    }

    pub fn take_regions(&mut self, tickets: Vec<usize>) -> Result<Vec<Region>> {
        let take = |ticket: usize| self.regions.0.get_mut(ticket).and_then(Option::take);
        tickets.into_iter().map(take).collect::<Option<_>>().ok_or_else(|| refuse("a region can be given only once"))
    }

    pub fn ty<'py>(&self, py: Python<'py>, ty: Type) -> Object<'py> {
        type_object(py, self.parser.ir.interner(), ty)
    }

    pub fn attribute<'py>(&self, py: Python<'py>, attr: Attr) -> Object<'py> {
        attribute_object(py, self.parser.ir.interner(), attr)
    }

    fn fail(&mut self, py: Python<'_>, error: Error) -> PyErr {
        let copy = Error::from_diagnostics(error.kind(), error.diagnostics().to_vec());
        let raised = to_exception(error, None);
        let failure = if copy.kind() == ErrorKind::External { raised.clone_ref(py).into() } else { copy };
        self.failure = Some((raised.clone_ref(py), failure));
        raised
    }
}

#[pyclass(frozen, module = "mlirite._core.syntax")]
pub struct Reader(Lease);

impl Reader {
    fn with<T>(&self, py: Python<'_>, work: impl FnOnce(&mut Session<'_, '_>) -> Result<T>) -> PyResult<T> {
        let attempt = |session: &mut Session<'_, '_>| match &session.failure {
            Some((raised, _)) => Err(raised.clone_ref(py)),
            None => {
                let outcome = guard(None, || Ok(work(session))).unwrap_or_else(|panic| Err(panic.into()));
                outcome.map_err(|error| session.fail(py, error))
            }
        };
        // SAFETY: only `Session::lend` makes a reader, and `work` takes a session with any lifetimes.
        unsafe { self.0.with("Parser", attempt) }
    }
}

/// Whether `token` is punctuation, and not a keyword.
fn is_mark(token: &str) -> Result<bool> {
    is_punctuation(token).map_err(refuse)
}

#[pymethods]
impl Reader {
    fn position(&self, py: Python<'_>) -> PyResult<usize> {
        self.with(py, |session| Ok(session.positions.add(session.parser.position())))
    }

    fn location<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.with(py, |Session { parser, .. }| {
            Ok(location_object(py, parser.ir.interner(), parser.current_location())?)
        })
    }

    fn fail(&self, py: Python<'_>, message: &str, position: usize) -> PyResult<()> {
        self.with(py, |session| Err(session.parser.error(session.positions.get(position)?, message)))
    }

    fn at(&self, py: Python<'_>, token: &str) -> PyResult<bool> {
        self.with(py, |Session { parser, .. }| {
            Ok(if is_mark(token)? { parser.at(token) } else { parser.at_keyword(token) })
        })
    }

    fn expect(&self, py: Python<'_>, token: &str) -> PyResult<()> {
        self.with(
            py,
            |Session { parser, .. }| if is_mark(token)? { parser.expect(token) } else { parser.expect_keyword(token) },
        )
    }

    /// Whether such a thing starts here.
    fn sees(&self, py: Python<'_>, kind: &str) -> PyResult<bool> {
        self.with(py, |Session { parser, .. }| match kind {
            "keyword" => Ok(parser.peek_keyword().is_some()),
            "integer" => Ok(parser.peek_with(Parser::optional_integer)?.is_some()),
            "string" => Ok(parser.at("\"")),
            "symbol" => Ok(parser.at("@")),
            "type" => Ok(parser.at_type()),
            "attribute" => Ok(parser.at_attribute()),
            "operand" => Ok(parser.at_operand()),
            "successor" => Ok(parser.at_successor()),
            _ => Err(refuse(format!("cannot look for a {kind}"))),
        })
    }

    /// Such a thing, or a ticket for it.
    fn read<'py>(&self, py: Python<'py>, kind: &str) -> Object<'py> {
        self.with(py, |session| {
            let parser = &mut *session.parser;
            Ok(match kind {
                "keyword" => to_str(py, parser.keyword()?)?.into_any(),
                "integer" => parser.integer()?.into_bound_py_any(py)?,
                "string" => to_str(py, &parser.string()?)?.into_any(),
                "symbol" => parser.symbol_name().map(|name| session.attribute(py, name))??,
                "type" => parser.ty().map(|ty| session.ty(py, ty))??,
                "attribute" => parser.attribute().map(|attr| session.attribute(py, attr))??,
                "dictionary" => parser.dictionary().map(|attr| session.attribute(py, attr))??,
                "dimensions" => {
                    let sizes = parser.dimensions()?.into_iter().map(|size| (size != DYNAMIC).then_some(size));
                    sizes.collect::<Vec<_>>().into_bound_py_any(py)?
                }
                "operand" => session.operands.add(parser.operand()?).into_bound_py_any(py)?,
                "successor" => session.blocks.add(parser.successor()?).into_bound_py_any(py)?,
                "empty region" => session.regions.add(Some(parser.ir.create_region())).into_bound_py_any(py)?,
                _ => return Err(refuse(format!("cannot read a {kind}"))),
            })
        })
    }

    fn typed_attribute<'py>(&self, ty: &Bound<'py, PyAny>) -> Object<'py> {
        self.with(ty.py(), |session| {
            let attr = session.parser.typed_attribute(Some(to_type(session.parser.ir, ty)?))?;
            Ok(session.attribute(ty.py(), attr)?)
        })
    }

    /// The dialect's type or attribute called `name`, with or without that name.
    fn stripped<'py>(&self, py: Python<'py>, name: &str, is_type: bool) -> Object<'py> {
        self.with(py, |session| {
            let (parser, unknown) = (&mut *session.parser, || refuse(format!("the context does not define '{name}'")));
            Ok(if is_type {
                let definition = parser.ir.context().lookup_type(name)?.ok_or_else(unknown)?;
                parser.stripped_type(&definition).map(|ty| session.ty(py, ty))??
            } else {
                let definition = parser.ir.context().lookup_attribute(name)?.ok_or_else(unknown)?;
                parser.stripped_attribute(&definition).map(|attr| session.attribute(py, attr))??
            })
        })
    }

    fn resolve(&self, operand: usize, ty: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.with(ty.py(), |Session { parser, operands, values, .. }| {
            Ok(values.add(parser.resolve(operands.get(operand)?, to_type(parser.ir, ty)?)?))
        })
    }

    /// A ticket, the type and the attributes.
    fn argument<'py>(&self, py: Python<'py>, is_typed: bool, has_attributes: bool) -> Object<'py> {
        self.with(py, |session| {
            let it =
                if is_typed { session.parser.typed_argument(has_attributes)? } else { session.parser.argument()? };
            let (ty, attributes) = (is_typed.then(|| session.ty(py, it.ty)), session.attribute(py, it.attributes)?);
            Ok((session.arguments.add(it), ty.transpose()?, attributes).into_bound_py_any(py)?)
        })
    }

    /// `loc(...)`, if it comes next. It becomes that of `argument`.
    fn trailing_location<'py>(&self, py: Python<'py>, argument: Option<usize>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.with(py, |Session { parser, arguments, .. }| {
            let Some(location) = parser.optional_location()? else { return Ok(None) };
            match (argument, location) {
                (Some(ticket), _) => arguments.0[ticket] = Argument { location, ..arguments.get(ticket)? },
                (None, TrailingLocation::Later(alias)) => {
                    return Err(parser.error(alias.position, "this location's alias must be defined before its use"));
                }
                (None, TrailingLocation::Known(_)) => {}
            }
            Ok(Some(location_object(py, parser.ir.interner(), location.or_unknown())?))
        })
    }

    /// The map, and a ticket for each of its inputs.
    fn affine_map<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Vec<usize>)> {
        self.with(py, |session| {
            let (map, inputs) = parse_subscripts(session.parser)?;
            Ok((session.attribute(py, map)?, session.values.add_all(&inputs)))
        })
    }

    fn region(
        &self,
        py: Python<'_>,
        arguments: Vec<(usize, Bound<'_, PyIrType>)>,
        is_isolated: bool,
        terminator: Option<&str>,
    ) -> PyResult<usize> {
        self.with(py, |Session { parser, arguments: declared, regions, .. }| {
            let typed = |(ticket, ty): &(usize, Bound<'_, PyIrType>)| {
                Ok(Argument { ty: to_type(parser.ir, ty)?, ..declared.get(*ticket)? })
            };
            let (arguments, location) =
                (arguments.iter().map(typed).collect::<Result<Vec<_>>>()?, parser.current_location());
            let region = if is_isolated { parser.isolated_region(&arguments)? } else { parser.region(&arguments)? };
            terminator.map_or(Ok(()), |terminator| parser.ensure_terminator(region, terminator, location))?;
            Ok(regions.add(Some(region)))
        })
    }

    /// Reads the custom syntax of the op called `name`, and gives the parts of an `OperationState`.
    fn op<'py>(&self, py: Python<'py>, name: &str) -> Object<'py> {
        self.with(py, |session| {
            let (interner, mut state) = (session.parser.interner(), OpState::default());
            state.name = session.parser.op_name(name)?;
            (state.position, state.location) = (session.parser.position(), session.parser.current_location());
            let syntax = interner.op_definition(state.name).map_or(Ok(None), op_syntax)?;
            let names = &interner.name(state.name).property_names;
            state.properties.resize(names.len(), None);
            syntax
                .ok_or_else(|| refuse(format!("'{name}' has no custom syntax")))?
                .parse(session.parser, &mut state)?;
            let types = |types: &mut dyn Iterator<Item = Type>| {
                types.map(|ty| session.ty(py, ty)).collect::<PyResult<Vec<_>>>()
            };
            let operand_types = types(&mut state.operands.iter().map(|value| session.parser.ir.type_of(*value)))?;
            let result_types = types(&mut state.result_types.iter().copied())?;
            let filled = names.iter().zip(&state.properties).filter_map(|(name, value)| Some((&**name, (*value)?)));
            let properties = filled.map(|(name, value)| Ok((name, session.attribute(py, value)?)));
            let properties = properties.collect::<PyResult<Vec<_>>>()?;
            let attributes = session.attribute(py, interner.dictionary_attr(&state.attributes))?;
            let regions: Vec<_> = state.regions.iter().map(|region| session.regions.add(Some(*region))).collect();
            let (values, blocks) = (session.values.add_all(&state.operands), session.blocks.add_all(&state.successors));
            Ok((values, operand_types, result_types, properties, attributes, regions, blocks).into_bound_py_any(py)?)
        })
    }
}
