//! Folding an op by running it on its constant operands.
//!
//! A fold never bloats a module, expands a splat, or takes more work than its operands' size allows.

use mlirite_numeric::array::{Array, Element, folding};
use mlirite_numeric::ensure;
use mlirite_numeric::{ApFloat, ApInt};
use smallvec::SmallVec;

use super::program::Functions;
use super::{Compiler, Datum, Environment, Host, Program, fault};
use crate::ir::{Attr, AttrKind, Blob, ErrorKind, HashSet, Ir, Op, Result, Signedness, Type, TypeKind, Value, threads};
use crate::rewrite::{Constants, Fold, Folded};

/// A result of at most this many elements always folds.
pub const SMALL_RESULT: u64 = 1024;

/// In the units of [`folding::spend`]: what any fold may take, and what each byte of its constants adds to that.
const BUDGET: usize = 1 << 24;
const BUDGET_PER_BYTE: usize = 16;

/// What the folder must know of an op that it runs.
#[derive(Clone, Copy, Default)]
pub struct Evaluation {
    /// Whether it does arithmetic, whose NaNs differ between processors, and does not only move elements.
    pub computes: bool,
    /// Whether its results may well be splats if all its operands are. Only then is a large one worth computing.
    pub keeps_splats: bool,
}

/// The constants that `op` gives for `constants`. It must be pure, and so must the ops in it, none of them a call.
pub fn evaluate(
    ir: &Ir,
    op: Op,
    constants: Constants<'_>,
    evaluation: Evaluation,
    (environment, host): (&mut dyn Environment, &dyn Host),
) -> Result<Fold> {
    let Some(inputs) = inputs_of(ir, op, constants) else { return Ok(Fold::Unchanged) };
    let is_splat = |(_, attr): &(Value, Attr)| ir.as_dense(*attr).is_some_and(|dense| dense.is_splat());
    let may_give_splats = evaluation.keeps_splats && !inputs.is_empty() && inputs.iter().all(is_splat);
    let Some(sizes) = ir.result_types(op).map(|ty| large_size(ir, environment, ty)).collect::<Option<Sizes>>() else {
        return Ok(Fold::Unchanged);
    };
    let needed = sizes.iter().copied().fold(0, u64::saturating_add);
    let room = if needed == 0 { 0 } else { freed_bits(ir, op, &inputs) };
    if sizes.is_empty() || needed > room && !may_give_splats {
        return Ok(Fold::Unchanged);
    }
    let bytes = inputs.iter().map(|(_, attr)| stored_bytes(ir, *attr)).fold(0, usize::saturating_add);
    let budget = BUDGET.saturating_add(bytes.saturating_mul(BUDGET_PER_BYTE));
    let work = || {
        let (operands, results) = run(ir, op, &inputs, environment, host)?;
        let settle = |result: Array| {
            let element = result.element();
            ensure!(element.size() == element.dense_size(), "gives {element}, which is not folded");
            let result = result.repeated_element().unwrap_or(result);
            let result = if evaluation.computes { result.with_settled_nans(&operands)? } else { result };
            Ok((result.element(), Blob::new(result.into_bytes()?)))
        };
        results.into_iter().map(settle).collect::<Result<Vec<_>>>()
    };
    let results = match threads::on_this_thread(|| folding::with_budget(Some(budget), work)) {
        // What cannot be run now is left for the run, which may never come to it.
        Err(error) if error.kind() == ErrorKind::Run => return Ok(Fold::Unchanged),
        results => results?,
    };
    let repeats = |(element, data): &(Element, Blob)| {
        data.len() <= element.size() || data[element.size()..] == data[..data.len() - element.size()]
    };
    if needed > room && sizes.iter().zip(&results).any(|(size, result)| *size > 0 && !repeats(result)) {
        return Ok(Fold::Unchanged);
    }
    let attrs = ir.result_types(op).zip(results).map(|(ty, (element, data))| constant(ir, ty, element, data));
    Ok(attrs.map(|attr| attr.map(Folded::Constant)).collect::<Option<_>>().map_or(Fold::Unchanged, Fold::Replaced))
}

type Sizes = SmallVec<[u64; 2]>;
type Inputs = SmallVec<[(Value, Attr); 4]>;

/// The distinct values that `op` and its regions use from outside, if all are constants whose data is there.
fn inputs_of(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Inputs> {
    let is_there =
        |attr: &Attr| !matches!(ir.attr(*attr), AttrKind::DenseResource { resource, .. } if resource.data().is_none());
    let mut inputs = Inputs::new();
    for (value, constant) in ir.operands(op).zip(constants) {
        inputs.push((value, constant.filter(is_there)?));
    }
    for value in ir.regions(op).iter().flat_map(|region| ir.walk_region(*region)).flat_map(|inner| ir.operands(inner)) {
        if !ir.is_defined_inside(value, op) {
            inputs.push((value, ir.constant_value(value)?));
        }
    }
    if inputs.len() > 1 {
        let mut seen = HashSet::new();
        inputs.retain(|(value, _)| seen.insert(*value));
    }
    Some(inputs)
}

/// The bits of a result that is not small, and zero for one that is. `None` if no constant has this type.
fn large_size(ir: &Ir, environment: &dyn Environment, ty: Type) -> Option<u64> {
    let TypeKind::Tensor { element, encoding: None, .. } = ir.ty(ty) else { return ty.bit_width().map(|_| 0) };
    let count = ir.element_count(ty)?;
    if count <= SMALL_RESULT {
        return Some(0);
    }
    let stored = || Some(environment.dialect_type(ir, element)?.element().ok()?.width().into());
    Some(count.saturating_mul(width(ir, element).or_else(stored)?))
}

/// The size of the constants that nothing but `op` uses.
fn freed_bits(ir: &Ir, op: Op, inputs: &Inputs) -> u64 {
    let dies = |value| ir.constant_value(value).is_some() && ir.users(value).all(|user| ir.is_within(user, op));
    let stored_bits = |attr| {
        let element = ir.element_or_self(ir.type_of_attr(attr)?);
        Some(stored_bytes(ir, attr).checked_div(ir.dense_element_size(element)?)? as u64 * width(ir, element)?)
    };
    // Constants that are equal are stored once.
    let dying: HashSet<Attr> = inputs.iter().filter(|(value, _)| dies(*value)).map(|(_, attr)| *attr).collect();
    dying.into_iter().filter_map(stored_bits).sum()
}

fn width(ir: &Ir, element: Type) -> Option<u64> {
    match ir.ty(element) {
        TypeKind::Complex(part) => part.bit_width().map(|width| 2 * u64::from(width)),
        _ => element.bit_width().map(u64::from),
    }
}

fn stored_bytes(ir: &Ir, attr: Attr) -> usize {
    match ir.attr(attr) {
        AttrKind::Dense { data, .. } => data.len(),
        AttrKind::DenseResource { resource, .. } => resource.data().map_or(0, |(data, _)| data.len()),
        _ => 0,
    }
}

/// The inputs and the results.
fn run(
    ir: &Ir,
    op: Op,
    inputs: &Inputs,
    environment: &mut dyn Environment,
    host: &dyn Host,
) -> Result<(Vec<Array>, Vec<Array>)> {
    let mut functions = Functions::default();
    let mut compiler = Compiler::new(ir, op, environment, &mut functions);
    let read =
        |&(value, attr): &(Value, Attr)| match (compiler.element_of(ir.type_of(value))?, compiler.constant(attr)?) {
            (element, array) if array.element().width() == element.width() => Ok(array.bitcast(element)?),
            _ => Err(fault("has a constant of another type than its operand")),
        };
    let operands = inputs.iter().map(read).collect::<Result<Vec<_>>>()?;
    let values: SmallVec<[Value; 4]> = inputs.iter().map(|(value, _)| *value).collect();
    let (program, function) = Program::of_function(compiler.lone_op(op, &values)?);
    let arguments: Vec<Datum> = operands.iter().cloned().map(Datum::Array).collect();
    if !program.inputs(function)?.iter().zip(&arguments).all(|(ty, argument)| ty.admits(argument)) {
        return Err(fault("has a constant of another type than its operand"));
    }
    Ok((operands, Datum::into_arrays(program.run(function, arguments, host, None)?)?))
}

/// The attribute for a constant of the type `ty`, from one element or from all. A dialect's type of elements is held as
/// its integers.
pub fn constant(ir: &Ir, ty: Type, element: Element, data: Blob) -> Option<Attr> {
    let own = ir.element_or_self(ty);
    let stored = match element {
        _ if ir.dense_element_size(own).is_some() => own,
        Element::Integer { width, is_signed: true } => Type::signless(width),
        Element::Integer { width, .. } => Type::integer(width, Signedness::Unsigned),
        _ => return None,
    };
    let data = ir.canonical_elements(stored, data);
    match (ty == own, own.as_float()) {
        (false, _) => ir.dense_attr(ir.with_element(ty, stored), data),
        (true, Some(format)) => Some(ir.float_attr(ApFloat::from_le_bytes(format, &data))),
        (true, None) => Some(ir.integer_attr(ty, &ApInt::from_le_bytes(ty.integer_width()?, &data))),
    }
}
