//! Ops with regions: control flow, and those that apply a function to elements.

use mlirite_core::ir::{Ir, Op, Result, SymbolTables, Type, TypeKind};
use mlirite_core::verify::require;

use super::linear::{WindowNames, window_counts};
use super::{Row, Subject, Tensor, need};
use crate::shaped::checks::without;

pub(super) const ROWS: &[Row] = &[
    (&["if", "case"], branches),
    (&["while"], while_loop),
    (&["reduce"], |it| {
        reduction(it, |shape| Ok(without(shape, &it.dims("dimensions", &it.list("dimensions"), shape.len())?)))
    }),
    (&["reduce_window"], |it| reduction(it, |shape| windows(it, shape, None))),
    (&["scatter"], scatter),
    (&["select_and_scatter"], select_and_scatter),
    (&["all_reduce", "reduce_scatter"], |it| {
        it.all_operands().iter().try_for_each(|input| reducer(it, 0, &[*input]).map(drop))
    }),
    (&["sort"], sort),
    (&["map"], map),
];

/// The types that the region at `position` takes and returns.
fn signature(it: Subject<'_>, position: usize) -> Result<(Vec<Type>, Vec<Type>)> {
    let block = it.ir.entry_block(it.ir.regions(it.op)[position]);
    let Some((block, last)) = block.and_then(|block| Some((block, it.ir.last_op(block)?))) else {
        return Err(it.ir.op_error(it.op, format!("expects region #{position} to have a block")));
    };
    Ok((it.ir.argument_types(block).collect(), it.ir.operand_types(last).collect()))
}

fn check_region(it: Subject<'_>, position: usize, arguments: &[Type], returned: &[Type]) -> Result<()> {
    let given = signature(it, position)?;
    it.check_types(&format!("the arguments of region #{position}"), &given.0, arguments)?;
    it.check_types(&format!("what region #{position} returns"), &given.1, returned)
}

fn scalar(it: Subject<'_>, element: Type) -> Type {
    it.ir.intern_type(TypeKind::Tensor { shape: &[], element, encoding: None })
}

fn branches(it: Subject<'_>) -> Result<()> {
    let (results, count): (Vec<Type>, _) = (it.ir.result_types(it.op).collect(), it.ir.region_count(it.op));
    it.check_shape("a selector", it.operands::<1>()[0], &[])?;
    need!(it, count > 0, "expects at least one branch");
    (0..count).try_for_each(|position| check_region(it, position, &[], &results))
}

fn while_loop(it: Subject<'_>) -> Result<()> {
    let carried: Vec<Type> = it.ir.operand_types(it.op).collect();
    check_region(it, 0, &carried, &[scalar(it, Type::I1)])?;
    check_region(it, 1, &carried, &carried)?;
    it.check_result_types(&carried)
}

/// Whether an accumulator of the type `wide` can hold the elements `narrow`.
fn is_promotion(it: Subject<'_>, narrow: Type, wide: Type) -> bool {
    let essence = |ty: Type| (it.real_part(ty) == ty, it.real_part(ty).as_float().is_some());
    let width = |ty| it.real_part(ty).bit_width();
    it.elements_fit(narrow, wide) || (essence(narrow) == essence(wide) && width(narrow) <= width(wide))
}

/// The region at `position` combines two accumulators for each of `inputs` into one. Gives their element types.
fn reducer(it: Subject<'_>, position: usize, inputs: &[Tensor<'_>]) -> Result<Vec<Type>> {
    let returned = signature(it, position)?.1;
    let (wanted, given) = (inputs.len(), returned.len());
    need!(it, given == wanted, "expects region #{position} to return {wanted} values, but it returns {given}");
    check_region(it, position, &returned.repeat(2), &returned)?;
    let elements: Vec<Type> = returned.iter().map(|ty| it.ir.element_or_self(*ty)).collect();
    for (input, &wide) in inputs.iter().zip(&elements) {
        let fits = is_promotion(it, input.element, wide);
        need!(it, fits, "cannot accumulate elements of type {} in {}", it.ir.quoted(input.element), it.ir.quoted(wide));
    }
    Ok(elements)
}

fn check_results(it: Subject<'_>, shape: &[i64], elements: &[Type]) -> Result<()> {
    let (wanted, given) = (elements.len(), it.ir.results(it.op).len());
    need!(it, given == wanted, "expects {wanted} results, but has {given}");
    let mut results = it.ir.result_types(it.op).zip(elements);
    results.try_for_each(|(result, element)| it.check("a result", it.tensor(result), shape, *element))
}

fn reduction(it: Subject<'_>, reduced: impl FnOnce(&[i64]) -> Result<Vec<i64>>) -> Result<()> {
    let operands = it.all_operands();
    let (inputs, initial) = operands.split_at(operands.len() / 2);
    need!(it, !inputs.is_empty(), "expects at least one input");
    inputs.iter().try_for_each(|input| it.check_shape("inputs", *input, inputs[0].shape))?;
    reducer(it, 0, initial)?;
    check_results(it, &reduced(inputs[0].shape)?, &reducer(it, 0, inputs)?)
}

fn windows(it: Subject<'_>, shape: &[i64], default_size: Option<i64>) -> Result<Vec<i64>> {
    let names = WindowNames { base_dilations: "base_dilations", window_dilations: "window_dilations" };
    window_counts(it, shape, &it.list_for("window_dimensions", shape.len(), default_size)?, &names)
}

fn scatter(it: Subject<'_>) -> Result<()> {
    let operands = it.all_operands();
    let count = operands.len() / 2;
    reducer(it, 0, &operands[count + 1..])?;
    check_results(it, operands[0].shape, &reducer(it, 0, &operands[..count])?)
}

fn select_and_scatter(it: Subject<'_>) -> Result<()> {
    let [operand, source, initial] = it.operands();
    check_region(it, 0, &[scalar(it, operand.element); 2], &[scalar(it, Type::I1)])?;
    it.check_shape("an initial value", initial, &[])?;
    it.check("a source", source, &windows(it, operand.shape, Some(1))?, operand.element)?;
    reducer(it, 1, &[initial])?;
    check_results(it, operand.shape, &reducer(it, 1, &[source])?)
}

fn sort(it: Subject<'_>) -> Result<()> {
    let inputs = it.all_operands();
    let (rank, dim) = (inputs.first().map_or(0, |first| first.rank() as i64), it.integer("dimension").unwrap_or(-1));
    need!(it, (-rank..rank).contains(&dim), "expects a dimension in the range [-{rank}, {rank}), but got {dim}");
    let pairs: Vec<Type> = inputs.iter().flat_map(|input| [scalar(it, input.element); 2]).collect();
    check_region(it, 0, &pairs, &[scalar(it, Type::I1)])?;
    it.check_result_types(&it.ir.operand_types(it.op).collect::<Vec<_>>())
}

fn map(it: Subject<'_>) -> Result<()> {
    let (arguments, result): (Vec<Type>, _) =
        (it.all_operands().iter().map(|input| scalar(it, input.element)).collect(), it.result());
    need!(it, it.list("dimensions").into_iter().eq(0..result.rank() as i64), "expects all dimensions, in order");
    check_region(it, 0, &arguments, &[scalar(it, result.element)])
}

/// A composite names a function of its own type.
pub(super) fn decomposition(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some(name) = ir.property(op, "decomposition") else { return Ok(()) };
    let ty = tables.lookup_from(ir, op, name).and_then(|function| ir.as_function(ir.function_type_of(function)?));
    let fits = ty.is_some_and(|(inputs, results)| {
        ir.operand_types(op).eq(inputs.iter().copied()) && ir.result_types(op).eq(results.iter().copied())
    });
    require!(ir, op, fits, "expects {} to be a function with the op's operand and result types", ir.attr_text(name));
    Ok(())
}
