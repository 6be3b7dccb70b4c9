//! Verifiers of the `scf` dialect.

mod flow;
mod parallel;

use flow::{Carried, Target, Types, body, check_edge, check_terminator, check_yields, terminator};
use mlirite_core::ir::{HashSet, Ir, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{Verify, VerifyRegions, first_mismatch, require};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("scf.execute_region", Verify(Box::new(execute_region)));
    dialect.attach_to_op("scf.execute_region", VerifyRegions(Box::new(check_yields)));
    dialect.attach_to_op("scf.if", Verify(Box::new(if_op)));
    dialect.attach_to_op("scf.if", VerifyRegions(Box::new(check_yields)));
    dialect.attach_to_op("scf.index_switch", Verify(Box::new(index_switch)));
    dialect.attach_to_op("scf.index_switch", VerifyRegions(Box::new(index_switch_regions)));
    dialect.attach_to_op("scf.for", Verify(Box::new(for_op)));
    dialect.attach_to_op("scf.for", VerifyRegions(Box::new(for_regions)));
    dialect.attach_to_op("scf.while", Verify(Box::new(while_op)));
    dialect.attach_to_op("scf.while", VerifyRegions(Box::new(while_regions)));
    parallel::attach(dialect);
}

fn execute_region(ir: &Ir, op: Op) -> Result<()> {
    let Some(entry) = ir.entry_block(ir.regions(op)[0]) else {
        return Err(ir.op_error(op, "region needs to have at least one block"));
    };
    require!(ir, op, ir.arguments(entry).is_empty(), "region cannot have any arguments");
    Ok(())
}

fn if_op(ir: &Ir, op: Op) -> Result<()> {
    let has_else = ir.entry_block(ir.regions(op)[1]).is_some();
    require!(ir, op, has_else || ir.results(op).is_empty(), "must have an else block if defining values");
    Ok(())
}

fn index_switch(ir: &Ir, op: Op) -> Result<()> {
    let cases: Vec<i64> =
        ir.property(op, "cases").and_then(|attr| ir.as_i64_array(attr)).into_iter().flatten().collect();
    let count = ir.region_count(op) - 1;
    require!(ir, op, cases.len() == count, "has {count} case regions but {} case values", cases.len());
    let mut seen = HashSet::new();
    for case in cases {
        require!(ir, op, seen.insert(case), "has duplicate case value: {case}");
    }
    for region in 0..=count {
        let name = || region.checked_sub(1).map_or("default region".into(), |case| format!("case region #{case}"));
        let last = terminator(ir, op, region);
        let found = ir.op_name_text(last);
        require!(ir, op, found == "scf.yield", "expected region to end with scf.yield, but got {found}");
        let (wanted, given) = (ir.results(op).len(), ir.operand_uses(last).len());
        if wanted != given {
            let error = ir.op_error(
                op,
                format!("expected each region to return {wanted} values, but {} returns {given}", name()),
            );
            return Err(error.with_note(ir.op_position(last), "see yield operation here"));
        }
        if let Some((at, wanted, given)) = first_mismatch(ir.result_types(op), ir.operand_types(last)) {
            let error = ir.op_error(op, format!("expected result #{at} of each region to be {}", ir.quoted(wanted)));
            return Err(error.with_note(ir.op_position(last), format!("{} returns {} here", name(), ir.quoted(given))));
        }
    }
    Ok(())
}

/// Nothing could give a value to an argument of these regions.
fn index_switch_regions(ir: &Ir, op: Op) -> Result<()> {
    for region in 0..ir.region_count(op) {
        require!(ir, op, ir.arguments(body(ir, op, region)).is_empty(), "region #{region} should have no arguments");
    }
    Ok(())
}

/// The bounds and the step come before the initial values.
const FOR_CONTROL_OPERANDS: usize = 3;

fn for_op(ir: &Ir, op: Op) -> Result<()> {
    let fits = ir.operand_uses(op).len() - FOR_CONTROL_OPERANDS == ir.results(op).len();
    require!(ir, op, fits, "mismatch in number of loop-carried values and defined values");
    Ok(())
}

fn for_regions(ir: &Ir, op: Op) -> Result<()> {
    let (block, last) = (body(ir, op, 0), terminator(ir, op, 0));
    let Some(induction) = ir.argument_types(block).next() else {
        return Err(ir.op_error(op, "expected body to have an argument for the induction variable"));
    };
    let carried = Carried {
        inits: ir.operand_types(op).skip(FOR_CONTROL_OPERANDS).collect(),
        arguments: ir.argument_types(block).skip(1).collect(),
        yielded: ir.operand_types(last).collect(),
    };
    carried.check(ir, op)?;
    carried.check_results(ir, op)?;
    check_edge(ir, op, Some(last), &carried.yielded, Target::Region(0), &carried.arguments)?;
    let fits = induction == ir.type_of(ir.operand(op, 0));
    require!(ir, op, fits, "expected induction variable to be same type as bounds and step");
    Ok(())
}

fn while_op(ir: &Ir, op: Op) -> Result<()> {
    check_terminator(ir, op, 0, "the 'before' region", "scf.condition")?;
    check_terminator(ir, op, 1, "the 'after' region", "scf.yield")
}

fn while_regions(ir: &Ir, op: Op) -> Result<()> {
    let types_of = |region| ir.argument_types(body(ir, op, region)).collect::<Types>();
    let (condition, last, before) = (terminator(ir, op, 0), terminator(ir, op, 1), types_of(0));
    let passed: Types = ir.operand_types(condition).skip(1).collect();
    let list = |op| ir.operand_types(op).collect::<Types>();
    check_edge(ir, op, None, &list(op), Target::Region(0), &before)?;
    check_edge(ir, op, Some(condition), &passed, Target::Parent, &ir.result_types(op).collect::<Types>())?;
    check_edge(ir, op, Some(condition), &passed, Target::Region(1), &types_of(1))?;
    check_edge(ir, op, Some(last), &list(last), Target::Region(0), &before)
}
