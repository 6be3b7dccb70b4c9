//! What the ops with regions share.

use mlirite_core::ir::{Ir, Result, Type, TypeKind};
use mlirite_core::text::printer::RegionStyle;

use super::checker::{Checker, Tensor, check};

pub(super) const WITHOUT_ARGUMENTS: RegionStyle = RegionStyle { entry_arguments: false, ..RegionStyle::DEFAULT };

pub(super) fn scalar_tensor(ir: &Ir, ty: Type) -> Type {
    ir.intern_type(TypeKind::Tensor { shape: &[], element: ir.element_or_self(ty), encoding: None })
}

/// The types that the region at `position` takes and returns.
fn signature(it: Checker<'_>, position: usize) -> Result<(Vec<Type>, Vec<Type>)> {
    let block = it.ir.entry_block(it.ir.regions(it.op)[position]);
    let Some((block, last)) = block.and_then(|block| Some((block, it.ir.last_op(block)?))) else {
        return Err(it.ir.op_error(it.op, format!("expects region #{position} to have a block")));
    };
    Ok((it.ir.argument_types(block).collect(), it.ir.operand_types(last).collect()))
}

pub(super) fn check_region(it: Checker<'_>, position: usize, arguments: &[Type], returned: &[Type]) -> Result<()> {
    let given = signature(it, position)?;
    it.check_types(&format!("the arguments of region #{position}"), &given.0, arguments)?;
    it.check_types(&format!("what region #{position} returns"), &given.1, returned)
}

/// Whether elements of the type `element` may be combined in `accumulator`. The specification allows only widening,
/// but jaxlib and IREE accept any two float types.
fn can_accumulate(it: Checker<'_>, element: Type, accumulator: Type) -> bool {
    let kind = |ty: Type| (it.real_part(ty) == ty, it.real_part(ty).as_float().is_some());
    let width = |ty| it.real_part(ty).bit_width();
    it.elements_match(element, accumulator)
        || (element.as_float().is_some() && accumulator.as_float().is_some())
        || (kind(element) == kind(accumulator) && width(element) <= width(accumulator))
}

/// The region at `position` combines two accumulators for each of `inputs` into one. Gives their element types.
pub(super) fn check_reducer(it: Checker<'_>, position: usize, inputs: &[Tensor<'_>]) -> Result<Vec<Type>> {
    let returned = signature(it, position)?.1;
    let (wanted, given) = (inputs.len(), returned.len());
    check!(it, given == wanted, "expects region #{position} to return {wanted} values, but it returns {given}");
    check_region(it, position, &returned.repeat(2), &returned)?;
    let elements: Vec<Type> = returned.iter().map(|ty| it.ir.element_or_self(*ty)).collect();
    for (input, &accumulator) in inputs.iter().zip(&elements) {
        let fits = can_accumulate(it, input.element, accumulator);
        check!(
            it,
            fits,
            "cannot accumulate elements of type {} in {}",
            it.ir.quoted(input.element),
            it.ir.quoted(accumulator)
        );
    }
    Ok(elements)
}

pub(super) fn check_results(it: Checker<'_>, shape: &[i64], elements: &[Type]) -> Result<()> {
    let (wanted, given) = (elements.len(), it.ir.results(it.op).len());
    check!(it, given == wanted, "expects {wanted} results, but has {given}");
    let mut results = it.ir.result_types(it.op).zip(elements);
    results.try_for_each(|(result, element)| it.check("a result", it.tensor(result), shape, *element))
}
