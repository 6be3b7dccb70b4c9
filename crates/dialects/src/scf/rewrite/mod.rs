//! Folds and patterns of the `scf` dialect.

mod channels;
mod conditional;
mod counted;
mod merge_ifs;
mod parallel;
mod regions;
mod while_loop;

use mlirite_core::ir::{Attr, Block, InsertPoint, Ir, Location, Op, Result, Type, Value};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::DialectDefinition;
use smallvec::SmallVec;

type Values = SmallVec<[Value; 4]>;

pub(super) fn attach(dialect: &DialectDefinition) {
    conditional::attach(dialect);
    counted::attach(dialect);
    parallel::attach(dialect);
    regions::attach(dialect);
    while_loop::attach(dialect);
}

/// The block of a region of `op` that is known to have one.
fn body(ir: &Ir, op: Op, region: usize) -> Block {
    ir.entry_block(ir.regions(op)[region]).expect("a verified region has its block")
}

fn terminator(ir: &Ir, block: Block) -> Op {
    ir.last_op(block).expect("a verified block has a terminator")
}

fn yielded(ir: &Ir, block: Block) -> Values {
    ir.operands(terminator(ir, block)).collect()
}

fn types_of(ir: &Ir, values: &[Value]) -> SmallVec<[Type; 4]> {
    values.iter().map(|value| ir.type_of(*value)).collect()
}

/// The condition that `value` is the negation of.
fn negated(ir: &Ir, value: Value) -> Option<Value> {
    let not = ir.defined_by(value, "arith.xori")?;
    (ir.constant_value(ir.operand(not, 1)) == Some(Attr::TRUE)).then(|| ir.operand(not, 0)).filter(|it| *it != value)
}

fn build_yield(rw: &mut Rewriter<'_>, block: Block, location: Location, values: &[Value]) -> Result<()> {
    rw.build((InsertPoint::End(block), location), "scf.yield", values, &[], &[]).map(drop)
}
