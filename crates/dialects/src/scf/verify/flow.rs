//! Checks the values that flow into, between and out of an op's regions.

use mlirite_core::ir::{Block, Ir, Op, Result, Type};
use mlirite_core::verify::{first_mismatch, require};
use smallvec::SmallVec;

pub(super) type Types = SmallVec<[Type; 8]>;

/// The block of a region for which the definition of `op` demands one.
pub(super) fn body(ir: &Ir, op: Op, region: usize) -> Block {
    ir.entry_block(ir.regions(op)[region]).expect("the definition demands a block")
}

/// The last op of such a block, where `op` has the single-block trait.
pub(super) fn terminator(ir: &Ir, op: Op, region: usize) -> Op {
    ir.last_op(body(ir, op, region)).expect("the trait demands an op")
}

pub(super) fn check_terminator(ir: &Ir, op: Op, region: usize, called: &str, wanted: &str) -> Result<()> {
    let last = terminator(ir, op, region);
    if ir.op_name_text(last) == wanted {
        return Ok(());
    }
    let error = ir.op_error(op, format!("expects {called} to terminate with '{wanted}'"));
    Err(error.with_note(ir.op_position(last), "terminator here"))
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Parent,
    Region(usize),
}

/// Checks what `source`, a terminator or else `op` itself, passes to `target`.
pub(super) fn check_edge(
    ir: &Ir,
    op: Op,
    source: Option<Op>,
    given: &[Type],
    target: Target,
    wanted: &[Type],
) -> Result<()> {
    let problem = match first_mismatch(given.iter().copied(), wanted.iter().copied()) {
        _ if given.len() != wanted.len() => {
            format!(
                "region branch point has {} operands, but region successor needs {} inputs",
                given.len(),
                wanted.len()
            )
        }
        Some((at, given, wanted)) => {
            let (given, wanted) = (ir.quoted(given), ir.quoted(wanted));
            format!("successor operand type #{at} {given} should match successor input type #{at} {wanted}")
        }
        None => return Ok(()),
    };
    let from = source.map_or("parent".into(), |source| format!("Operation {}", ir.op_name_text(source)));
    let to = match target {
        Target::Parent => "parent".into(),
        Target::Region(index) => format!("Region #{index}"),
    };
    let error = ir.op_error(op, format!("along control flow edge from {from} to {to}: {problem}"));
    Err(error.with_note(ir.op_position(source.unwrap_or(op)), "region branch point"))
}

/// Checks that each `scf.yield` directly in `op` gives its results.
pub(super) fn check_yields(ir: &Ir, op: Op) -> Result<()> {
    let results: Types = ir.result_types(op).collect();
    let lasts = ir.regions(op).iter().flat_map(|region| ir.blocks(*region)).filter_map(|block| ir.last_op(block));
    for last in lasts.filter(|last| ir.op_name_text(*last) == "scf.yield") {
        check_edge(ir, op, Some(last), &ir.operand_types(last).collect::<Types>(), Target::Parent, &results)?;
    }
    Ok(())
}

/// The types of the values that a loop carries from one iteration to the next.
pub(super) struct Carried {
    pub inits: Types,
    pub arguments: Types,
    /// Not compared if empty.
    pub yielded: Types,
}

impl Carried {
    pub fn check(&self, ir: &Ir, op: Op) -> Result<()> {
        let (inits, arguments, yielded) = (self.inits.len(), self.arguments.len(), self.yielded.len());
        require!(ir, op, inits == arguments, "different number of inits and region iter_args: {inits} != {arguments}");
        let fits = yielded == 0 || yielded == arguments;
        require!(ir, op, fits, "different number of region iter_args and yielded values: {arguments} != {yielded}");
        for (at, (&init, &argument)) in self.inits.iter().zip(&self.arguments).enumerate() {
            check_same(ir, op, at, ("init", init), ("region iter_arg", argument))?;
            if let Some(&yielded) = self.yielded.get(at) {
                check_same(ir, op, at, ("region iter_arg", argument), ("yielded value", yielded))?;
            }
        }
        Ok(())
    }

    /// `op` must have a result for each initial value.
    pub fn check_results(&self, ir: &Ir, op: Op) -> Result<()> {
        let mut pairs = self.arguments.iter().zip(ir.result_types(op)).enumerate();
        pairs.try_for_each(|(at, (&argument, result))| {
            check_same(ir, op, at, ("region iter_arg", argument), ("loop result", result))
        })
    }
}

fn check_same(ir: &Ir, op: Op, at: usize, (one, left): (&str, Type), (other, right): (&str, Type)) -> Result<()> {
    require!(
        ir,
        op,
        left == right,
        "{at}-th {one} and {at}-th {other} have different type: {} != {}",
        ir.quoted(left),
        ir.quoted(right)
    );
    Ok(())
}
