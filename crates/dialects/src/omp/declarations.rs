//! The checks of the ops that declare reductions, privatizers and mappers, and of the clauses that name them.

use mlirite_core::ir::{Attr, Ir, Op, Result, SymbolTables, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::children::children;
use crate::clauses::*;
use crate::hooks::Hooks;
use crate::ops::omp::*;

pub(super) const CHECKS: &[(&str, Check)] = &[
    ("declare_mapper", |ir, op| {
        let fits = is(ir, children(ir, op, 0).last(), &[DeclareMapperInfoOp::NAME]);
        require!(ir, op, fits, "must end in an omp.declare_mapper.info");
        Ok(())
    }),
    ("declare_reduction", verify_reduction),
    ("private", verify_privatizer),
];

pub(super) fn attach_uses(dialect: &DialectDefinition) {
    for name in "loop parallel sections task taskgroup taskloop teams wsloop".split(' ') {
        dialect.hooks_of(&format!("omp.{name}")).verify_symbol_uses(verify_reducers);
    }
    dialect.hooks::<SimdOp>().verify_symbol_uses(verify_privatizers);
    dialect.hooks::<SingleOp>().verify_symbol_uses(verify_copy_functions);
    for (name, field, kind) in
        [(CriticalOp::NAME, "name", CriticalDeclareOp::NAME), (MapInfoOp::NAME, "mapper_id", DeclareMapperOp::NAME)]
    {
        dialect.hooks_of(name).verify_symbol_uses(move |ir: &Ir, op: Op, tables: &mut SymbolTables| {
            ir.property(op, field).map_or(Ok(()), |symbol| declaration(ir, op, tables, symbol, &[kind]).map(drop))
        });
    }
}

fn is_empty(ir: &Ir, op: Op, region: usize) -> bool {
    children(ir, op, region).next().is_none()
}

/// Whether each `omp.yield` of the region gives values of the types `wanted`.
fn yields(ir: &Ir, op: Op, region: usize, wanted: &[Type]) -> bool {
    let mut yields = children(ir, op, region).filter(|it| ir.op_name_text(*it) == YieldOp::NAME);
    yields.all(|it| ir.operand_types(it).eq(wanted.iter().copied()))
}

/// The position of a reduction's `atomic` region.
const ATOMIC: usize = 3;

fn verify_reduction(ir: &Ir, op: Op) -> Result<()> {
    let Some(ty) = ir.property(op, "type").and_then(|it| ir.as_type(it)) else { return Ok(()) };
    let takes = |region, count| types(ir, arguments(ir, op, region)) == vec![ty; count];
    for (region, name) in ["alloc", "init", "combiner"].into_iter().enumerate() {
        require!(ir, op, yields(ir, op, region, &[ty]), "expects {name} region to yield a value of the reduction type");
    }
    let count = if is_empty(ir, op, 0) { 1 } else { 2 };
    require!(ir, op, takes(1, count), "expects init region with {count} argument(s) of the reduction type");
    require!(ir, op, takes(2, 2), "expects combiner region with two arguments of the reduction type");
    let accumulators = types(ir, arguments(ir, op, ATOMIC));
    let may_point = |pointer: Type| pointer.bit_width().is_none() && pointee(ir, pointer).is_none_or(|it| it == ty);
    let fits = matches!(accumulators[..], [first, second] if first == second && may_point(first));
    require!(ir, op, fits || is_empty(ir, op, ATOMIC), "expects atomic region with two pointers to the reduction type");
    require!(
        ir,
        op,
        takes(4, 1) || is_empty(ir, op, 4),
        "expects cleanup region with one argument of the reduction type"
    );
    Ok(())
}

/// The type of the arguments of a privatizer's regions, if it has any.
fn argument_type(ir: &Ir, privatizer: Op) -> Option<Type> {
    (0..3).find_map(|region| arguments(ir, privatizer, region).first()).map(|it| ir.type_of(*it))
}

fn is_firstprivate(ir: &Ir, privatizer: Op) -> bool {
    case(ir, privatizer, "data_sharing_type") == Some("firstprivate")
}

fn verify_privatizer(ir: &Ir, op: Op) -> Result<()> {
    require!(
        ir,
        op,
        is_firstprivate(ir, op) != is_empty(ir, op, 1),
        "must have a copy region just if it is firstprivate"
    );
    let ty = argument_type(ir, op).unwrap_or(Type::NONE);
    for (region, (name, count)) in [("init", 2), ("copy", 2), ("dealloc", 1)].into_iter().enumerate() {
        let fits = is_empty(ir, op, region) || types(ir, arguments(ir, op, region)) == vec![ty; count];
        require!(ir, op, fits, "expects {name} region with {count} argument(s), of the type that all its regions take");
        let mut exits =
            children(ir, op, region).filter(|it| ir.next_op(*it).is_none() && ir.successors(*it).len() == 0);
        let fits = exits.all(|it| ir.op_name_text(it) == YieldOp::NAME) && yields(ir, op, region, &vec![ty; count - 1]);
        require!(ir, op, fits, "expects {name} region to yield {} value(s) of its arguments' type", count - 1);
    }
    Ok(())
}

/// Each symbol in the clause whose fields start with `stem`, and the type of its variable if it has one.
fn named_in(ir: &Ir, op: Op, stem: &str) -> Vec<(Attr, Option<Type>)> {
    let types = types(ir, &group(ir, op, &format!("{stem}_vars")));
    items(ir, op, &format!("{stem}_syms")).iter().enumerate().map(|(at, it)| (*it, types.get(at).copied())).collect()
}

fn verify_reducers(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    for (symbol, ty) in ["in_reduction", "reduction", "task_reduction"].into_iter().flat_map(|it| named_in(ir, op, it))
    {
        let reduction = declaration(ir, op, tables, symbol, &[DeclareReductionOp::NAME])?;
        let fits = arguments(ir, reduction, ATOMIC).first().is_none_or(|it| Some(ir.type_of(*it)) == ty);
        require!(ir, op, fits, "has an accumulator of another type than {} takes", ir.attr_text(symbol));
    }
    if ir.op_name_text(op) == ParallelOp::NAME { verify_privatizers(ir, op, tables) } else { Ok(()) }
}

fn verify_privatizers(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    for (symbol, ty) in named_in(ir, op, "private") {
        let privatizer = declaration(ir, op, tables, symbol, &[PrivateClauseOp::NAME])?;
        if ir.op_name_text(op) == SimdOp::NAME {
            require!(ir, op, !is_firstprivate(ir, privatizer), "cannot have a firstprivate variable");
        } else {
            let fits = argument_type(ir, privatizer).is_none_or(|it| Some(it) == ty);
            require!(ir, op, fits, "has a private variable of another type than {} takes", ir.attr_text(symbol));
        }
    }
    Ok(())
}

fn verify_copy_functions(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    for (symbol, ty) in named_in(ir, op, "copyprivate") {
        let function = declaration(ir, op, tables, symbol, &["func.func", "llvm.func"])?;
        let inputs = ir.function_type_of(function).and_then(|it| ir.as_function(it)).map(|(inputs, _)| inputs);
        let fits = inputs.zip(ty).is_none_or(|(inputs, ty)| inputs == [ty; 2]);
        require!(ir, op, fits, "expected copy function {} to take two of its variable's type", ir.attr_text(symbol));
    }
    Ok(())
}
