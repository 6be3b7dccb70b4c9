//! `affine.parallel`.

use mlirite_core::ir::{Attr, Blob, Ir, Op, Result, Type, TypeKind, Value};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::assignments::{parse_counters, print_counters};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_body, print_result_types, regions_of};
use mlirite_core::text::shared_syntax::subscripts::Values;
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use super::maps::{InlineMap, divides_safely, print_inline};
use super::scope::check_inputs;
use crate::hooks::Hooks;
use crate::ops::affine::{AffineParallelOp, AffineYieldOp};
use crate::ops::memref::AtomicRMWKind;
use crate::shaped::checks::body_argument_types;
use crate::shaped::maps::Map;
use crate::view::Property;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<AffineParallelOp>()
        .syntax(parse, print)
        .with(UnreadableSyntax(lacks_operands))
        .verify(verify)
        .with(ConditionallySpeculatable(divides_safely));
}

/// The attribute for the kind of reduction that text spells `word`. The kinds are numbered from 0, without gaps.
fn reduction_named(ir: &Ir, word: &[u8]) -> Option<i64> {
    let mut kinds = (0..).map_while(|number| AtomicRMWKind::read(ir, ir.i64_attr(Type::I64, number)));
    kinds.find(|kind| kind.keyword().as_bytes() == word).map(|kind| kind as i64)
}

/// The bounds of all loops at one end. Each takes a group of the map's results.
pub struct Bounds {
    pub map: &'static str,
    pub groups: &'static str,
    prefix: &'static str,
}

const LOWER: Bounds =
    Bounds { map: AffineParallelOp::LOWER_BOUNDS_MAP, groups: AffineParallelOp::LOWER_BOUNDS_GROUPS, prefix: "max" };

const UPPER: Bounds =
    Bounds { map: AffineParallelOp::UPPER_BOUNDS_MAP, groups: AffineParallelOp::UPPER_BOUNDS_GROUPS, prefix: "min" };

pub const PARALLEL_BOUNDS: [Bounds; 2] = [LOWER, UPPER];

impl Bounds {
    /// `(%a, max(%b, 0))`.
    fn parse(&self, parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let (position, mut map, mut sizes) = (parser.position(), InlineMap::default(), Vec::new());
        map.operands.allows_both_roles = true;
        parser.list("(", ")", |parser| {
            let before = map.results.len();
            if parser.eat_keyword(self.prefix) {
                parser.list("(", ")", |parser| map.parse_result(parser))?;
            } else {
                map.parse_result(parser)?;
            }
            sizes.push(((map.results.len() - before) as i32).to_le_bytes());
            Ok(())
        })?;
        let (map, inputs) = map.finish(parser, position)?;
        state.operands.extend(inputs);
        parser.set_property(state, self.map, map);
        let ty = TypeKind::Tensor { shape: &[sizes.len() as i64], element: Type::I32, encoding: None };
        let groups = parser.ir.dense_attr(parser.ir.intern_type(ty), Blob::new(sizes.into_flattened()));
        parser.set_property(state, self.groups, groups.expect("one i32 for each group"));
        Ok(())
    }

    /// How many of the map's results each loop takes.
    pub fn group_sizes<'a>(&self, ir: &'a Ir, op: Op) -> impl Iterator<Item = usize> + use<'a> {
        ir.property(op, self.groups).and_then(|groups| ir.as_dense(groups)).into_iter().flat_map(|groups| {
            (0..groups.count as usize).map_while(move |at| Some(groups.integer(at)?.to_u64()? as usize))
        })
    }

    fn print(&self, printer: &mut Printer<'_>, op: Op, operands: &mut impl Iterator<Item = Value>) -> Result<()> {
        let map = Map::named(printer.ir, op, self.map);
        let (inputs, mut rest): (Values, _) = (operands.take(map.inputs()).collect(), map.results);
        for (position, size) in self.group_sizes(printer.ir, op).enumerate() {
            let Some(exprs) = rest.split_off(..size).filter(|exprs| !exprs.is_empty()) else { break };
            printer.text(if position > 0 { ", " } else { "" });
            if size > 1 {
                printer.text([self.prefix, "("].concat());
            }
            print_inline(printer, exprs, map.dims, &inputs)?;
            printer.text(if size > 1 { ")" } else { "" });
        }
        Ok(())
    }
}

/// `(%i) = (lower) to (upper) step (2) reduce ("addf") -> (types) {...}`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (interner, counters) = (parser.interner(), parse_counters(parser)?.arguments);
    parser.expect("=").and_then(|()| LOWER.parse(parser, state))?;
    parser.expect_keyword("to").and_then(|()| UPPER.parse(parser, state))?;
    let (mut steps, mut reductions) = (Vec::new(), Vec::new());
    if parser.eat_keyword("step") {
        parser.list("(", ")", |parser| {
            if parser.at_operand() {
                return Err(parser.error(state.position, "steps must be constant integers"));
            }
            parser.integer().map(|step| steps.push(step))
        })?;
    } else {
        steps.resize(counters.len(), 1);
    }
    if parser.eat_keyword("reduce") {
        parser.list("(", ")", |parser| {
            let (position, word) = (parser.position(), parser.string()?);
            let kind = reduction_named(parser.ir, &word);
            let invalid = || format!("invalid reduction value: \"{}\"", String::from_utf8_lossy(&word));
            kind.map(|kind| reductions.push(kind)).ok_or_else(|| parser.error(position, invalid()))
        })?;
    }
    for (property, numbers) in [(AffineParallelOp::STEPS, steps), (AffineParallelOp::REDUCTIONS, reductions)] {
        let items: Vec<Attr> = numbers.into_iter().map(|number| interner.i64_attr(Type::I64, number)).collect();
        parser.set_property(state, property, interner.array_attr(&items));
    }
    parser.optional_arrow_types(&mut state.result_types)?;
    parse_body(parser, state, &counters, AffineYieldOp::NAME)?;
    parser.optional_attr_dict(state)
}

/// MLIR 22 verifies an op with fewer operands than its maps take, and so saved files may hold one.
pub fn lacks_operands(ir: &Ir, op: Op) -> bool {
    ir.operand_uses(op).len() < PARALLEL_BOUNDS.iter().map(|bounds| Map::named(ir, op, bounds.map).inputs()).sum()
}

fn print(printer: &mut Printer<'_>, op: AffineParallelOp) -> Result<()> {
    let ir = printer.ir;
    let (([body], counters), mut operands) = (regions_of(ir, *op)?, ir.operands(*op));
    print_counters(printer, counters);
    printer.text(" = (");
    LOWER.print(printer, *op, &mut operands)?;
    printer.text(") to (");
    UPPER.print(printer, *op, &mut operands)?;
    printer.text(")");
    let steps = op.steps(ir);
    if steps.iter().any(|step| *step != 1) {
        printer.text(" step (");
        printer.comma_separated(steps, |printer, step| printer.integer(step));
        printer.text(")");
    }
    if !ir.results(*op).is_empty() {
        printer.text(" reduce (");
        let kinds = op.reductions(ir).into_iter().filter_map(|kind| AtomicRMWKind::read(ir, kind));
        printer.comma_separated(kinds, |printer, kind| printer.string(kind.keyword()));
        printer.text(")");
    }
    print_result_types(printer, *op);
    print_body(printer, *op, body)?;
    printer.attr_dict(
        *op,
        &[LOWER.map, LOWER.groups, UPPER.map, UPPER.groups, AffineParallelOp::STEPS, AffineParallelOp::REDUCTIONS],
    );
    Ok(())
}

fn verify(ir: &Ir, op: AffineParallelOp) -> Result<()> {
    let (loops, mut operands) = (body_argument_types(ir, *op).len(), ir.operands(*op));
    let fault = "the numbers of region arguments, of bounds and of steps must all match";
    require!(ir, op, op.steps(ir).len() == loops, "{fault}");
    let counts_indices = body_argument_types(ir, *op).iter().all(|ty| *ty == Type::INDEX);
    require!(ir, op, counts_indices, "expected the induction variables to be of index type");
    for bounds in PARALLEL_BOUNDS {
        let (map, sizes): (_, Vec<usize>) =
            (Map::named(ir, *op, bounds.map), bounds.group_sizes(ir, *op).take(loops + 1).collect());
        require!(ir, op, sizes.len() == loops, "{fault}");
        let are_grouped = !sizes.contains(&0) && sizes.iter().sum::<usize>() == map.results.len();
        require!(ir, op, are_grouped, "expected the results of {} to be split among the loops", bounds.map);
        check_inputs(ir, *op, &operands.by_ref().take(map.inputs()).collect::<Values>(), map.dims)?;
    }
    require!(ir, op, operands.len() == 0, "operand count and dimension and symbol count must match");
    let has_reductions = op.reductions(ir).len() == ir.results(*op).len();
    require!(ir, op, has_reductions, "a reduction must be specified for each output");
    for (kind, ty) in op.reductions(ir).into_iter().zip(ir.result_types(*op)) {
        let kind = AtomicRMWKind::read(ir, kind).ok_or_else(|| ir.op_error(*op, "invalid reduction attribute"))?;
        // The name of each kind that combines floats ends in `f`.
        let element = ir.element_or_self(ty);
        let fits = if kind.keyword().ends_with('f') {
            element.as_float().is_some()
        } else {
            element.integer_width().is_some()
        };
        require!(ir, op, fits || kind == AtomicRMWKind::Assign, "result type cannot match reduction attribute");
    }
    Ok(())
}
