//! Joins elementwise steps into formulas, so that the values between them never leave the cache.

use std::sync::Arc;

use mlirite_numeric::array::Formula;

use super::execute::{Action, Operand, Register, Step};
use super::{DatumType, blame};
use crate::ir::{HashMap, Result};

/// Longer formulas outgrow the cache, and keep more inputs alive.
const MAX_OPERATORS: usize = 32;

/// A step joins the formula that alone reads its result, and runs where that formula's last step stood.
pub(super) fn fuse(steps: Vec<Step>, returned: &[Operand], types: &[Arc<DatumType>]) -> Result<Vec<Step>> {
    let shape = |step: &Step| types[step.results.start].as_array().ok().map(|(_, shape)| shape);
    // For each register, the last step of the one formula that reads it.
    let mut readers: HashMap<Register, Option<usize>> = returned.iter().map(|it| (it.register, None)).collect();
    let (mut last_steps, mut sizes) = (vec![None; steps.len()], vec![0; steps.len()]);
    for (position, step) in steps.iter().enumerate().rev() {
        if matches!(step.action, Action::Elementwise(_)) {
            let fits = |last: &usize| sizes[*last] < MAX_OPERATORS && shape(&steps[*last]) == shape(step);
            let reader = readers.get(&step.results.start).copied().flatten().filter(|_| step.observer.is_none());
            let last = reader.filter(fits).unwrap_or(position);
            last_steps[position] = Some(last);
            sizes[last] += 1;
        }
        for register in step.operands.iter().map(|it| it.register).chain(step.captures.iter().copied()) {
            let reader = readers.entry(register).or_insert(last_steps[position]);
            *reader = reader.filter(|_| *reader == last_steps[position]);
        }
    }
    let (mut fused, mut waiting) = (Vec::new(), HashMap::<usize, Vec<Step>>::new());
    for (position, (step, last)) in steps.into_iter().zip(last_steps).enumerate() {
        match last {
            None => fused.push(step),
            Some(last) if last == position => {
                fused.push(join(&waiting.remove(&last).unwrap_or_default(), step, types)?)
            }
            Some(last) => waiting.entry(last).or_default().push(step),
        }
    }
    Ok(fused)
}

fn join(earlier: &[Step], last: Step, types: &[Arc<DatumType>]) -> Result<Step> {
    let members = || earlier.iter().chain([&last]);
    let mut values: Vec<Register> = Vec::new();
    for Operand { register, .. } in members().flat_map(|step| &step.operands) {
        if !values.contains(register) && earlier.iter().all(|step| step.results.start != *register) {
            values.push(*register);
        }
    }
    let operands = values.iter().map(|&register| Operand { register, is_last_use: false }).collect();
    let element = |register: &Register| types[*register].as_array().map(|(element, _)| element);
    let inputs = values.iter().map(element).collect::<Result<Vec<_>>>();
    let mut formula = Formula::new(inputs.map_err(|error| blame(error, &last.name, &last.origin))?);
    for step in members() {
        let Action::Elementwise(operator) = step.action else { continue };
        let number = |operand: &Operand| values.iter().position(|register| *register == operand.register);
        let numbers: Vec<usize> = step.operands.iter().filter_map(number).collect();
        let pushed = element(&step.results.start).and_then(|result| Ok(formula.push(operator, &numbers, result)?));
        pushed.map_err(|error| blame(error, &step.name, &step.origin))?;
        values.push(step.results.start);
    }
    Ok(Step { action: Action::Formula(formula), operands, ..last })
}
