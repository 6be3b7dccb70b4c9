//! States the types of an op once, for builders and for the verifier:
//!
//! ```ignore
//! Typing::over(Elements::USUAL).infers(infer_slice).attach(dialect, &[SliceOp::NAME]);
//! ```

use mlirite_core::ir::{AttrKind, Ir, Op, Result, Type, Value};
use mlirite_core::schema::{DefaultResultTypes, DialectDefinition, Side};
use mlirite_core::text::parser::Types;

use super::checker::{Checker, check};
use super::elements::{Elements, check_tensors};
use crate::hooks::Hooks;
use crate::view::List;

/// Checks the operands and the properties, and gives the most static result types that follow from them.
type Infer = fn(Checker<'_>) -> Result<Vec<Type>>;
type Check = fn(Checker<'_>) -> Result<()>;
/// The verifier, or one of its halves.
type Part = fn(Typing, Op, Checker<'_>) -> Result<()>;

/// No op has more groups of operands.
const GROUPS: usize = 5;

/// How far the elements of a result must agree with the inferred ones.
#[derive(Clone, Copy)]
enum Agreement {
    Same,
    Baseline,
    Free,
}

#[derive(Clone, Copy)]
pub struct Typing {
    operands: [Elements; GROUPS],
    results: Elements,
    infer: Option<(Infer, Agreement)>,
    check: Option<Check>,
    reads_constants: bool,
    infers_from_regions: bool,
    has_accuracy: bool,
}

impl Typing {
    /// An op whose operands and results all have such elements.
    pub fn over(elements: Elements) -> Self {
        Self {
            operands: [elements; GROUPS],
            results: elements,
            infer: None,
            check: None,
            reads_constants: false,
            infers_from_regions: true,
            has_accuracy: false,
        }
    }

    /// Other elements for the operands of `group` and of the groups after it.
    pub fn operands_from(mut self, group: usize, elements: Elements) -> Self {
        self.operands[group..].fill(elements);
        self
    }

    pub fn results(self, results: Elements) -> Self {
        Self { results, ..self }
    }

    /// A result may be more or less static than `infer` says, but it has the same elements.
    pub fn infers(self, infer: Infer) -> Self {
        Self { infer: Some((infer, Agreement::Same)), ..self }
    }

    /// Like [`Typing::infers`], but a quantized result has scales and zero points of its own.
    pub fn infers_baseline(self, infer: Infer) -> Self {
        Self { infer: Some((infer, Agreement::Baseline)), ..self }
    }

    /// Like [`Typing::infers`], but the inferred elements are only a default.
    pub fn infers_shapes(self, infer: Infer) -> Self {
        Self { infer: Some((infer, Agreement::Free)), ..self }
    }

    /// What only the verifier can check, since it needs the results or the regions. It runs after inference.
    pub fn checks(self, check: Check) -> Self {
        Self { check: Some(check), ..self }
    }

    /// Lets [`Checker::constant`] answer, at the price of verifying each op of this name on its own.
    pub fn reads_constants(self) -> Self {
        Self { reads_constants: true, ..self }
    }

    /// Says that only [`Typing::checks`] looks at the regions, so one inference serves all ops with a signature.
    pub fn infers_without_regions(self) -> Self {
        Self { infers_from_regions: false, ..self }
    }

    pub fn attach(self, dialect: &DialectDefinition, names: &[&str]) {
        for hooks in names.iter().map(|name| dialect.hooks_of(name)) {
            let typing = Self { has_accuracy: super::accuracy::applies_to(hooks.definition), ..self };
            let hook = |part: Part| {
                move |ir: &Ir, op: Op| typing.on_op(ir, op, part).map_err(|error| error.at(ir.op_position(op)))
            };
            if !self.reads_constants && hooks.definition.regions.is_empty() {
                hooks.verify_signature(hook(Self::verify));
            } else if self.reads_constants || self.infers_from_regions {
                hooks.verify(hook(Self::verify));
            } else {
                hooks.verify_signature(hook(Self::verify_types)).verify(hook(Self::verify_rest));
            }
            let Some((infer, _)) = self.infer else { continue };
            hooks.with(DefaultResultTypes(Box::new(move |ir, definition, operand_values, props| {
                let operand_types = &operand_values.iter().map(|value| ir.type_of(*value)).collect::<List<_>>()[..];
                let it =
                    Checker { ir, definition, props, operand_types, operand_values, result_types: &[], regions: &[] };
                self.check_operands(it)?;
                has_readable_properties(it).then(|| infer(it)).transpose()
            })));
        }
    }

    fn on_op(self, ir: &Ir, op: Op, part: Part) -> Result<()> {
        let Some(definition) = ir.definition_of(op) else { return Ok(()) };
        let (fields, mut types) = (ir.op_fields(op), Types::new());
        fields.operands.for_each(|operand| types.push(ir.type_of(ir.used_value(operand))));
        fields.results.for_each(|result| types.push(ir.type_of(result)));
        let (operand_types, result_types) = types.split_at(fields.operands.len());
        let operand_values: &[Value] = &if self.reads_constants { ir.operands(op).collect() } else { List::new() };
        // Only the signature of a lazy op is verified.
        let (props, regions) = (fields.props, ir.loaded_regions(op));
        let it = Checker { ir, definition, props, operand_types, operand_values, result_types, regions };
        part(self, op, it)
    }

    fn verify(self, op: Op, it: Checker<'_>) -> Result<()> {
        self.verify_types(op, it).and_then(|()| self.verify_rest(op, it))
    }

    fn verify_types(self, op: Op, it: Checker<'_>) -> Result<()> {
        if self.has_accuracy {
            super::accuracy::verify(it.ir, op)?;
        }
        self.check_operands(it)?;
        let is_checked = |ty: &&Type| {
            self.operands[0] == self.results && it.operand_types.first() == Some(*ty) && self.has_one_kind()
        };
        it.result_types.iter().filter(|ty| !is_checked(ty)).try_for_each(|ty| check_tensors(it, *ty, self.results))?;
        match self.infer {
            Some((infer, agreement)) if has_readable_properties(it) => match infer(it)?[..] {
                [only] if it.result_types == [only] => Ok(()),
                ref inferred => check_results(it, inferred, agreement),
            },
            _ => Ok(()),
        }
    }

    fn verify_rest(self, _: Op, it: Checker<'_>) -> Result<()> {
        self.check.filter(|_| has_readable_properties(it)).map_or(Ok(()), |check| check(it))
    }

    /// Whether all groups of operands take the same elements.
    fn has_one_kind(self) -> bool {
        self.operands == [self.operands[0]; GROUPS]
    }

    fn check_operands(self, it: Checker<'_>) -> Result<()> {
        if self.has_one_kind() {
            return it
                .operand_types
                .chunk_by(Type::eq)
                .try_for_each(|same| check_tensors(it, same[0], self.operands[0]));
        }
        let groups = it.definition.ranges(it.ir, Side::Operands, it.operand_types.len(), it.props).unwrap_or_default();
        for (group, allowed) in groups.into_iter().zip(self.operands) {
            it.operand_types[group].iter().try_for_each(|ty| check_tensors(it, *ty, allowed))?;
        }
        Ok(())
    }
}

/// An attribute of a later release may mean anything.
fn has_readable_properties(it: Checker<'_>) -> bool {
    let is_unreadable = |attr| matches!(it.ir.attr(attr), AttrKind::Opaque { .. } | AttrKind::Encoded(_));
    !it.ir.slots(it.props).iter().any(|slot| slot.is_some_and(is_unreadable))
}

#[inline(never)]
fn check_results(it: Checker<'_>, inferred: &[Type], agreement: Agreement) -> Result<()> {
    let (wanted, given) = (inferred.len(), it.result_types.len());
    check!(it, given == wanted, "expects {wanted} results, but has {given}");
    for (given, wanted) in it.result_types.iter().zip(inferred).filter(|(given, wanted)| given != wanted) {
        let (given, wanted) = (it.tensor(*given), it.tensor(*wanted));
        if given.element == given.ty || wanted.element == wanted.ty {
            it.check_types("a result", &[given.ty], &[wanted.ty])?;
            continue;
        }
        if given.is_ranked() && wanted.is_ranked() {
            it.check_extents("a result", given, &wanted.extents())?;
        }
        match agreement {
            Agreement::Same => it.check_element("a result", given, wanted.element)?,
            Agreement::Baseline => it.check_baseline("a result", given, wanted.element)?,
            Agreement::Free => {}
        }
    }
    Ok(())
}

/// For an op whose results are like its operands.
pub fn infer_operand_types(it: Checker<'_>) -> Result<Vec<Type>> {
    Ok(it.operand_types.to_vec())
}
