//! Verifiers of the parallel loops and their terminators.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result, Traits, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{Verify, VerifyRegions, first_mismatch, require};

use super::flow::{body, check_terminator, terminator};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("scf.forall", Verify(Box::new(forall)));
    dialect.attach_to_op("scf.forall", VerifyRegions(Box::new(forall_results)));
    dialect.attach_to_op("scf.forall.in_parallel", Verify(Box::new(in_parallel)));
    dialect.attach_to_op("scf.parallel", Verify(Box::new(parallel)));
    dialect.attach_to_op("scf.reduce", VerifyRegions(Box::new(reduce)));
    dialect.attach_to_op("scf.reduce.return", Verify(Box::new(reduce_return)));
}

/// The lower bounds, upper bounds, steps and initial values of a parallel loop.
fn operand_groups(ir: &Ir, op: Op) -> [Vec<Value>; 4] {
    let ranges = ir.operand_ranges(op).expect("the segment sizes were checked");
    std::array::from_fn(|group| ranges[group].clone().map(|index| ir.operand(op, index)).collect())
}

fn forall(ir: &Ir, op: Op) -> Result<()> {
    let [lower, upper, steps, outputs] = operand_groups(ir, op);
    let list = |name| ir.property(op, name).and_then(|attr| ir.as_i64_array(attr)).into_iter().flatten();
    let (rank, block, results) = (list("staticLowerBound").count(), body(ir, op, 0), ir.results(op).len());
    require!(ir, op, results == outputs.len(), "produces {results} results, but has only {} outputs", outputs.len());
    require!(ir, op, ir.arguments(block).len() == rank + outputs.len(), "region expects {rank} arguments");
    for (at, ty) in ir.argument_types(block).take(rank).enumerate() {
        require!(ir, op, ty == Type::INDEX, "expects {at}-th block argument to be an index");
    }
    if let Some((at, ..)) =
        first_mismatch(ir.argument_types(block).skip(rank), outputs.iter().map(|it| ir.type_of(*it)))
    {
        return Err(ir.op_error(op, format!("type mismatch between {at}-th output and corresponding block argument")));
    }
    // One item may be a mask, which only the dialect of the items could tell.
    let mapped = ir.property(op, "mapping").and_then(|attr| ir.as_array(attr)).map_or(0, <[_]>::len);
    require!(ir, op, [0, rank, rank + 1].contains(&mapped), "mapping attribute size must match op rank");
    let bounds = [
        ("lower bound", "staticLowerBound", lower),
        ("upper bound", "staticUpperBound", upper),
        ("step", "staticStep", steps),
    ];
    for (noun, name, dynamic) in bounds {
        let (count, open) = (list(name).count(), list(name).filter(|value| *value == DYNAMIC).count());
        if count != rank {
            return Err(ir.plain_error(op, format!("expected {rank} {noun} values, got {count}")));
        }
        if open != dynamic.len() {
            return Err(ir.plain_error(op, format!("expected {open} dynamic {noun} values")));
        }
    }
    Ok(())
}

fn forall_results(ir: &Ir, op: Op) -> Result<()> {
    let first = ir.operand_uses(op).len() - ir.results(op).len();
    let Some((at, output, result)) = first_mismatch(ir.operand_types(op).skip(first), ir.result_types(op)) else {
        return Ok(());
    };
    let (at, output, result) = (first + at, ir.quoted(output), ir.quoted(result));
    Err(ir.op_error(
        op,
        format!("expected type of operand #{at} ({output}) to match type of corresponding result ({result})"),
    ))
}

/// Just one of the bundled ops combines results in parallel, and any other op might.
fn in_parallel(ir: &Ir, op: Op) -> Result<()> {
    let is_bundled = |inner| {
        ir.op_info(inner).is_registered()
            && ir.op_name_text(inner) != "tensor.parallel_insert_slice"
            && crate::Bundled::names().any(|it| it == ir.op_info(inner).dialect())
    };
    require!(ir, op, !ir.block_ops(body(ir, op, 0)).any(is_bundled), "expected only ParallelCombiningOpInterface ops");
    Ok(())
}

fn constant_integer(ir: &Ir, value: Value) -> Option<i64> {
    let constant = ir.defining_op(value).filter(|op| ir.has_trait(*op, Traits::CONSTANT_LIKE))?;
    ir.as_i64(ir.property(constant, "value")?)
}

fn parallel(ir: &Ir, op: Op) -> Result<()> {
    let ([_, _, steps, inits], block) = (operand_groups(ir, op), body(ir, op, 0));
    let (rank, arguments) = (steps.len(), ir.arguments(block).len());
    require!(ir, op, rank > 0, "needs at least one tuple element for lowerBound, upperBound and step");
    let are_positive = steps.iter().all(|step| constant_integer(ir, *step).is_none_or(|step| step > 0));
    require!(ir, op, are_positive, "constant step operand must be positive");
    require!(
        ir,
        op,
        arguments == rank,
        "expects the same number of induction variables: {arguments} as bound and step values: {rank}"
    );
    let are_indices = ir.argument_types(block).all(|ty| ty == Type::INDEX);
    require!(ir, op, are_indices, "expects arguments for the induction variable to be of index type");
    check_terminator(ir, op, 0, "body", "scf.reduce")?;
    let (last, results) = (terminator(ir, op, 0), ir.results(op).len());
    for (noun, count) in [("reductions", ir.region_count(last)), ("initial values", inits.len())] {
        require!(
            ir,
            op,
            results == count,
            "expects number of results: {results} to be the same as number of {noun}: {count}"
        );
    }
    let mismatch = first_mismatch(ir.operand_types(last), ir.result_types(op));
    if let Some((at, operand, result)) = mismatch.filter(|_| ir.operand_uses(last).len() == results) {
        let (operand, result) = (ir.quoted(operand), ir.quoted(result));
        let message = format!(
            "expects type of {at}-th reduction operand: {operand} to be the same as the {at}-th result type: {result}"
        );
        return Err(ir.op_error(last, message));
    }
    Ok(())
}

fn reduce(ir: &Ir, op: Op) -> Result<()> {
    let (regions, operands) = (ir.region_count(op), ir.operand_uses(op).len());
    require!(
        ir,
        op,
        regions == operands,
        "expects number of reduction regions: {regions} to be the same as number of reduction operands: {operands}"
    );
    for (at, ty) in ir.operand_types(op).enumerate() {
        let block = body(ir, op, at);
        let fits = ir.argument_types(block).eq([ty, ty]);
        require!(
            ir,
            op,
            fits,
            "expected two block arguments with type {} in the {at}-th reduction region",
            ir.quoted(ty)
        );
        let returns = ir.last_op(block).is_some_and(|last| ir.op_name_text(last) == "scf.reduce.return");
        require!(ir, op, returns, "reduction bodies must be terminated with an 'scf.reduce.return' op");
    }
    Ok(())
}

fn reduce_return(ir: &Ir, op: Op) -> Result<()> {
    let Some(wanted) = ir.op_block(op).and_then(|block| ir.argument_types(block).next()) else { return Ok(()) };
    require!(
        ir,
        op,
        ir.operand_types(op).eq([wanted]),
        "must have type {} (the type of the reduction inputs)",
        ir.quoted(wanted)
    );
    Ok(())
}
