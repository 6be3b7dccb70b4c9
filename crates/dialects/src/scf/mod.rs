//! The native behaviour of the `scf` dialect: a file for each op, with its terminators.

mod edges;
mod evaluate;
mod execute_region;
mod for_loop;
mod forall;
mod forwarding;
mod if_else;
pub(crate) mod index_switch;
mod merge_ifs;
mod nest;
mod parallel;
mod tensor_casts;
pub(super) mod to_cf;
mod to_sequential;
mod trip_count;
pub(crate) mod while_loop;

use mlirite_core::ir::{Attr, Block, Ir, Op, Region, Type, Value};
use mlirite_core::schema::DialectDefinition;
use smallvec::SmallVec;

use crate::DEFAULT_INLINER;
use crate::ops::arith::XOrIOp;

type Values = SmallVec<[Value; 4]>;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    evaluate::attach(dialect);
    execute_region::attach(dialect);
    for_loop::attach(dialect);
    forall::attach(dialect);
    if_else::attach(dialect);
    index_switch::attach(dialect);
    parallel::attach(dialect);
    while_loop::attach(dialect);
}

/// The block of a region that is known to have one.
fn block_of(ir: &Ir, region: Region) -> Block {
    ir.entry_block(region).expect("a verified region has its block")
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
    let not: XOrIOp = ir.defining(value)?;
    (ir.constant_value(not.rhs(ir)) == Some(Attr::TRUE)).then(|| not.lhs(ir)).filter(|it| *it != value)
}
