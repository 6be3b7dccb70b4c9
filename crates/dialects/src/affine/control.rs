//! `affine.for`, `affine.if` and `affine.yield`.

use std::iter::once;

use mlirite_core::ir::{AffineExprKind, AttrKind, Ir, Op, Props, Result, Type, Value};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::{DefaultResultTypes, DialectDefinition, OpDefinition, Side};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::assignments::{self, Assignments};
use mlirite_core::text::shared_syntax::bodies::{
    parse_body, parse_branches, print_body, print_branches, print_result_types, regions_of,
};
use mlirite_core::text::shared_syntax::subscripts::parse_index;
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use super::maps::{divides_safely, parse_inputs, print_with_inputs};
use super::scope::check_inputs;
use crate::hooks::Hooks;
use crate::ops::affine::{AffineForOp, AffineIfOp, AffineParallelOp, AffineYieldOp};
use crate::shaped::checks::body_argument_types;
use crate::shaped::maps::Map;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<AffineForOp>()
        .syntax(parse_for, print_for)
        .with(UnreadableSyntax(|ir, op| ir.cast(op).is_some_and(|op: AffineForOp| op.step(ir) < 0)))
        .verify(verify_for)
        .with(DefaultResultTypes(Box::new(infer_for)));
    dialect
        .hooks::<AffineIfOp>()
        .syntax(parse_if, print_if)
        .verify(verify_if)
        .with(ConditionallySpeculatable(divides_safely));
    dialect.hooks::<AffineYieldOp>().verify(verify_yield);
}

/// One end of a loop's range.
struct Bound {
    property: &'static str,
    side: &'static str,
    /// What picks one of several results.
    prefix: &'static str,
}

const LOWER: Bound = Bound { property: AffineForOp::LOWER_BOUND_MAP, side: "lower", prefix: "max" };

const UPPER: Bound = Bound { property: AffineForOp::UPPER_BOUND_MAP, side: "upper", prefix: "min" };

impl Bound {
    /// A value, a constant or a map with its inputs. Returns the number of operands.
    fn parse(&self, parser: &mut Parser<'_>, state: &mut OpState) -> Result<usize> {
        let (interner, has_prefix, position) = (parser.interner(), parser.eat_keyword(self.prefix), parser.position());
        let (symbols, expr) = if parser.at_operand() {
            state.operands.push(parse_index(parser)?);
            (1, AffineExprKind::Symbol(0))
        } else {
            let attr = parser.typed_attribute(Some(Type::INDEX))?;
            if let Some(map) = Map::of(interner, attr) {
                let count = parse_inputs(parser, state, attr, "affine map")?;
                if map.results.len() > 1 && !has_prefix {
                    let Self { side, prefix, .. } = self;
                    let message =
                        format!("{side} loop bound affine map with multiple results requires '{prefix}' prefix");
                    return Err(parser.error(position, message));
                }
                parser.set_property(state, self.property, attr);
                return Ok(count);
            }
            let fault = "expected valid affine map representation for loop bounds";
            (0, AffineExprKind::Constant(interner.as_i64(attr).ok_or_else(|| parser.error(state.position, fault))?))
        };
        let map = Map { dims: 0, symbols, results: &[interner.intern_affine_expr(expr)] };
        parser.set_property(state, self.property, interner.intern_attr(map.kind()));
        Ok(symbols)
    }

    fn print(&self, printer: &mut Printer<'_>, op: Op, operands: &[Value]) {
        let ir = printer.ir;
        let map = Map::named(ir, op, self.property);
        let only = if let [expr] = map.results { Some(ir.affine_expr(*expr)) } else { None };
        match (only, map.dims, operands) {
            (Some(AffineExprKind::Constant(value)), 0, []) => return printer.integer(value),
            (Some(AffineExprKind::Symbol(_)), 0, &[value]) => return printer.operand(value),
            (Some(_), ..) => {}
            (None, ..) => printer.text([self.prefix, " "].concat()),
        }
        print_with_inputs(printer, ir.property(op, self.property), operands.iter().copied());
    }
}

/// `%i = lower to upper step 2 iter_args(%a = %b) -> (types) {...}`.
fn parse_for(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut carried = Assignments::default();
    carried.arguments.push(parser.argument()?);
    let lower = parser.expect("=").and_then(|()| LOWER.parse(parser, state))?;
    let upper = parser.expect_keyword("to").and_then(|()| UPPER.parse(parser, state))?;
    let (has_step, position) = (parser.eat_keyword("step"), parser.position());
    let step = if has_step { parser.integer()? } else { 1 };
    if step < 0 {
        return Err(parser.error(position, "expected step to be representable as a positive signed integer"));
    }
    parser.set_property(state, AffineForOp::STEP, parser.ir.i64_attr(Type::INDEX, step));
    if parser.eat_keyword("iter_args") {
        carried.parse(parser)?;
        parser.arrow_types(&mut state.result_types)?;
    }
    if carried.initial.len() != state.result_types.len() {
        return Err(parser.error(state.position, "mismatch between the number of loop-carried values and results"));
    }
    parser.resolve_all(&carried.initial, &state.result_types, state.position, &mut state.operands)?;
    parser.set_segment_sizes(state, &[lower, upper, carried.initial.len()]);
    carried.set_types(once(Type::INDEX).chain(state.result_types.iter().copied()));
    parse_body(parser, state, &carried.arguments, AffineYieldOp::NAME)?;
    parser.optional_attr_dict(state)
}

fn print_for(printer: &mut Printer<'_>, op: AffineForOp) -> Result<()> {
    let ir = printer.ir;
    let ([body], &[counter, ref carried @ ..]) = regions_of(ir, *op)? else {
        return Err(ir.op_error(*op, "expected body to have an induction variable"));
    };
    let (lower, upper, initial) = (op.lower_bound_operands(ir), op.upper_bound_operands(ir), op.inits(ir));
    printer.text(" ");
    printer.operand(counter);
    printer.text(" = ");
    LOWER.print(printer, *op, &lower);
    printer.text(" to ");
    UPPER.print(printer, *op, &upper);
    let step = op.step(ir);
    if step != 1 {
        printer.text(" step ");
        printer.integer(step);
    }
    assignments::print(printer, " iter_args", carried, initial.into_iter());
    print_result_types(printer, *op);
    print_body(printer, *op, body)?;
    printer.attr_dict(*op, &[LOWER.property, UPPER.property, AffineForOp::STEP]);
    Ok(())
}

/// The results are like the initial values, which are the last group of operands.
fn infer_for(
    ir: &Ir,
    definition: &OpDefinition,
    operands: &[Value],
    props: Option<Props>,
) -> Result<Option<Vec<Type>>> {
    let inits = definition.ranges(ir, Side::Operands, operands.len(), props).and_then(|mut groups| groups.pop());
    Ok(inits.map(|inits| operands[inits].iter().map(|init| ir.type_of(*init)).collect()))
}

fn check_map_operands(ir: &Ir, op: Op, map: Map<'_>, inputs: &[Value]) -> Result<()> {
    require!(ir, op, inputs.len() == map.inputs(), "operand count and dimension and symbol count must match");
    check_inputs(ir, op, inputs, map.dims)
}

fn verify_for(ir: &Ir, op: AffineForOp) -> Result<()> {
    let (lower, upper, initial) = (op.lower_bound_operands(ir), op.upper_bound_operands(ir), op.inits(ir));
    for (Bound { side, property, .. }, inputs) in [(LOWER, lower), (UPPER, upper)] {
        let map = Map::named(ir, *op, property);
        require!(ir, op, !map.results.is_empty(), "expected {side} bound map to have at least one result");
        check_map_operands(ir, *op, map, &inputs)?;
    }
    let carries_results = initial.iter().map(|value| ir.type_of(*value)).eq(ir.result_types(*op));
    require!(ir, op, carries_results, "mismatch between the loop-carried values and results");
    let has_arguments = once(Type::INDEX).chain(ir.result_types(*op)).eq(body_argument_types(ir, *op));
    require!(ir, op, has_arguments, "expected body to have an index argument and one for each result");
    Ok(())
}

/// `#set(%dims)[%symbols] -> types {...} else {...}`.
fn parse_if(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (position, condition) = (parser.position(), parser.attribute()?);
    if !matches!(parser.ir.attr(condition), AttrKind::IntegerSet { .. }) {
        return Err(parser.error(position, "invalid kind of attribute specified"));
    }
    parser.set_property(state, AffineIfOp::CONDITION, condition);
    parse_inputs(parser, state, condition, "integer set")?;
    parse_branches(parser, state, AffineYieldOp::NAME)
}

fn print_if(printer: &mut Printer<'_>, op: AffineIfOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    print_with_inputs(printer, op.condition_attr(ir), ir.operands(*op));
    printer.optional_arrow_types(ir.result_types(*op));
    print_branches(printer, *op)?;
    printer.attr_dict(*op, &[AffineIfOp::CONDITION]);
    Ok(())
}

fn verify_if(ir: &Ir, op: AffineIfOp) -> Result<()> {
    let has_else = ir.entry_block(op.else_region(ir)).is_some();
    require!(ir, op, has_else || ir.results(*op).is_empty(), "must have an else block if defining values");
    check_map_operands(ir, *op, Map::inputs_of(ir, op.condition(ir)), &op.operand(ir))
}

fn verify_yield(ir: &Ir, op: AffineYieldOp) -> Result<()> {
    let Some(parent) = ir.parent_op(*op) else { return Ok(()) };
    let is_affine = matches!(ir.op_name_text(parent), AffineIfOp::NAME | AffineForOp::NAME | AffineParallelOp::NAME);
    require!(ir, op, is_affine, "only terminates affine.if/for/parallel regions");
    let has_count = ir.results(parent).len() == ir.operands(*op).len();
    require!(ir, op, has_count, "parent of yield must have same number of results as the yield operands");
    require!(
        ir,
        op,
        ir.result_types(parent).eq(ir.operand_types(*op)),
        "types mismatch between yield op and its parent"
    );
    Ok(())
}
