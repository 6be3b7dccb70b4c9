//! The checks of the atomic ops, which are the same in `omp` and in `acc`.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::verify::require;

use crate::children::children;
use crate::clauses::{Check, arguments, group, pointee, types};

pub const CHECKS: [(&str, Check); 4] = [
    ("atomic.read", verify_read),
    ("atomic.write", verify_write),
    ("atomic.update", verify_update),
    ("atomic.capture", verify_capture),
];

fn verify_read(ir: &Ir, op: Op) -> Result<()> {
    require!(ir, op, group(ir, op, "x") != group(ir, op, "v"), "must not read and write the same location");
    Ok(())
}

fn verify_write(ir: &Ir, op: Op) -> Result<()> {
    let [address, value] = [0, 1].map(|at| ir.type_of(ir.operand(op, at)));
    require!(ir, op, pointee(ir, address).is_none_or(|it| it == value), "address must dereference to value type");
    Ok(())
}

fn verify_update(ir: &Ir, op: Op) -> Result<()> {
    let &[ty] = &types(ir, arguments(ir, op, 0))[..] else {
        return Err(ir.op_error(op, "the region must accept exactly one argument"));
    };
    let fits = pointee(ir, ir.type_of(ir.operand(op, 0))).is_none_or(|it| it == ty);
    require!(ir, op, fits, "address must dereference to the type of the region's argument");
    let fits = children(ir, op, 0).last().is_some_and(|last| ir.operand_types(last).eq([ty]));
    require!(ir, op, fits, "must yield one value, of the type of the region's argument");
    Ok(())
}

fn verify_capture(ir: &Ir, op: Op) -> Result<()> {
    let &[first, second, _] = &children(ir, op, 0).take(4).collect::<Vec<_>>()[..] else {
        return Err(ir.op_error(op, "expects two atomic ops and a terminator in its region"));
    };
    let is_known = matches!(
        [first, second].map(|it| ir.op_info(it).short_name()),
        ["atomic.update", "atomic.read"] | ["atomic.read", "atomic.update" | "atomic.write"]
    );
    require!(ir, op, is_known, "expects an update and a read, or a read and then an update or a write");
    require!(ir, op, group(ir, first, "x") == group(ir, second, "x"), "must capture the variable that it updates");
    Ok(())
}
