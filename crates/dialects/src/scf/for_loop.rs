//! `scf.for`.

use std::iter::once;
use std::ops::Range;

use mlirite_core::ir::{Attr, Ir, Op, Region, Result, Type, Value};
use mlirite_core::rewrite::{
    ConditionallySpeculatable, Loop, LoopLikeOpInterface, RegionBranchOp, RegionBranchOpInterface, RegionSuccessor,
    RegionSuccessors, Rewriter,
};
use mlirite_core::schema::{DialectDefinition, OpView};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::assignments::{self, Assignments};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_body, print_result_types, regions_of};
use mlirite_core::verify::require;

use super::edges::{Target, Types, check_edge};
use super::forwarding::patterns_after;
use super::tensor_casts::carry_static_tensors;
use super::trip_count::{Bound, TripCount};
use super::{Values, block_of, terminator, types_of, yielded};
use crate::hooks::Hooks;
use crate::ops::scf::{ForOp, YieldOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ForOp>()
        .syntax(parse, print)
        .verify(verify)
        .verify_regions(verify_regions)
        .with(RegionBranchOpInterface::of::<ForOp>())
        .with(LoopLikeOpInterface { parts, counts_in_any_integer: true })
        .with(ConditionallySpeculatable(always_ends))
        .patterns(&patterns_after::<ForOp>(&[
            ("scf.trivial-loop", trivial_loop),
            ("scf.static-tensors", carry_static_tensors),
        ]));
}

impl RegionBranchOp for ForOp {
    fn successor_regions(self, ir: &Ir, _: Option<Region>) -> RegionSuccessors {
        [RegionSuccessor::arguments(ir, self.region(ir), 1), RegionSuccessor::results(ir, *self)].into()
    }

    fn entry_operands(self, ir: &Ir) -> Range<usize> {
        self.init_args_range(ir)
    }
}

fn parts(ir: &Ir, op: Op) -> Loop {
    let for_op = ForOp::new_unchecked(op);
    let block = block_of(ir, for_op.region(ir));
    let (counter, carried) = ir.arguments(block).split_at(1);
    let one = |bound: Value| Some(vec![bound.into()]);
    Loop {
        induction_vars: counter.to_vec(),
        lower_bounds: one(for_op.lower_bound(ir)),
        upper_bounds: one(for_op.upper_bound(ir)),
        steps: one(for_op.step(ir)),
        inits: for_op.init_args(ir).to_vec(),
        iter_args: carried.to_vec(),
        yielded: yielded(ir, block).to_vec(),
        results: for_op.results(ir).to_vec(),
    }
}

/// With a larger step the counter could wrap around.
fn always_ends(ir: &Ir, op: Op) -> bool {
    Bound::Value(ForOp::new_unchecked(op).step(ir)).constant(ir).is_some_and(|step| step.is_one())
}

/// `unsigned %i = %lower to %upper step %step iter_args(%a = %b) -> (types) : type {...}`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if parser.eat_keyword("unsigned") {
        parser.set_property(state, ForOp::UNSIGNED_CMP, Attr::UNIT);
    }
    let mut carried = Assignments::default();
    carried.arguments.push(parser.argument()?);
    parser.expect("=")?;
    let lower = parser.operand()?;
    parser.expect_keyword("to")?;
    let upper = parser.operand()?;
    parser.expect_keyword("step")?;
    let step = parser.operand()?;
    if parser.eat_keyword("iter_args") {
        carried.parse(parser)?;
        parser.arrow_types(&mut state.result_types)?;
    }
    if carried.initial.len() != state.result_types.len() {
        return Err(parser.error(state.position, "mismatch in number of loop-carried values and defined values"));
    }
    let counter = if parser.eat(":") { parser.ty()? } else { Type::INDEX };
    carried.set_types(once(counter).chain(state.result_types.iter().copied()));
    parse_body(parser, state, &carried.arguments, YieldOp::NAME)?;
    parser.resolve_all(&[lower, upper, step], &[counter; 3], state.position, &mut state.operands)?;
    parser.resolve_all(&carried.initial, &state.result_types, state.position, &mut state.operands)?;
    parser.optional_attr_dict(state)
}

fn print(printer: &mut Printer<'_>, for_op: ForOp) -> Result<()> {
    let op = *for_op;
    let ir = printer.ir;
    let ([body], &[counter, ref carried @ ..]) = regions_of(ir, op)? else {
        return Err(ir.op_error(op, "expected body to have an induction variable"));
    };
    printer.text(if for_op.unsigned_cmp_attr(ir).is_some() { " unsigned " } else { " " });
    printer.operand(counter);
    let mut operands = ir.operands(op);
    for (separator, operand) in [" = ", " to ", " step "].into_iter().zip(&mut operands) {
        printer.text(separator);
        printer.operand(operand);
    }
    assignments::print(printer, " iter_args", carried, operands);
    print_result_types(printer, op);
    if ir.type_of(counter) != Type::INDEX {
        printer.text("  : ");
        printer.ty(ir.type_of(counter));
    }
    print_body(printer, op, body)?;
    printer.attr_dict(op, &[ForOp::UNSIGNED_CMP]);
    Ok(())
}

fn verify(ir: &Ir, op: ForOp) -> Result<()> {
    let fits = op.init_args_range(ir).len() == ir.results(*op).len();
    require!(ir, *op, fits, "mismatch in number of loop-carried values and defined values");
    Ok(())
}

fn verify_regions(ir: &Ir, for_op: ForOp) -> Result<()> {
    let (op, block) = (*for_op, block_of(ir, for_op.region(ir)));
    let Some(induction) = ir.argument_types(block).next() else {
        return Err(ir.op_error(op, "expected body to have an argument for the induction variable"));
    };
    let last = terminator(ir, block);
    let carried = Carried {
        inits: types_of(ir, &for_op.init_args(ir)).into_iter().collect(),
        arguments: ir.argument_types(block).skip(1).collect(),
        yielded: ir.operand_types(last).collect(),
    };
    carried.check(ir, op)?;
    carried.check_results(ir, op)?;
    check_edge(ir, op, Some(last), &carried.yielded, Target::Region(0), &carried.arguments)?;
    let fits = induction == ir.type_of(for_op.lower_bound(ir));
    require!(ir, op, fits, "expected induction variable to be same type as bounds and step");
    Ok(())
}

/// The types of the values that a loop carries from one iteration to the next.
struct Carried {
    inits: Types,
    arguments: Types,
    /// Not compared if empty.
    yielded: Types,
}

impl Carried {
    fn check(&self, ir: &Ir, op: Op) -> Result<()> {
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
    fn check_results(&self, ir: &Ir, op: Op) -> Result<()> {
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

/// A loop that runs at most once, or that only yields values from outside, needs no loop.
fn trivial_loop(rw: &mut Rewriter<'_>, for_op: ForOp) -> Result<bool> {
    let op = *for_op;
    let control = [for_op.lower_bound(rw), for_op.upper_bound(rw), for_op.step(rw)].map(Bound::Value);
    let (block, initial) = (block_of(rw, for_op.region(rw)), for_op.init_args(rw));
    match TripCount::of(rw, control, !for_op.unsigned_cmp(rw)) {
        TripCount::Zero => rw.replace_with(op, &initial),
        TripCount::One => {
            let arguments: Values = once(for_op.lower_bound(rw)).chain(initial).collect();
            rw.replace_with_block(op, block, &arguments).map(|()| true)
        }
        TripCount::Several if rw.only_op(block).is_some() => {
            let values = yielded(rw, block);
            if values.iter().any(|value| rw.value_block(*value) == Some(block)) {
                Ok(false)
            } else {
                rw.replace_with(op, &values)
            }
        }
        TripCount::Several | TripCount::Unknown => Ok(false),
    }
}
