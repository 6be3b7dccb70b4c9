//! The syntax of the loops over iteration spaces. A body takes the carried values, the coordinates that it uses, and then
//! its iterators. A set of bits tells which coordinates and iterators there are.

use mlirite_core::ir::{Attr, Ir, Op, Region, Result, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{Argument, OpState, Operand, Parser};
use mlirite_core::text::printer::{AttrPrinter, Printer};
use mlirite_core::text::shared_syntax::assignments::{self, Assignments};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_body};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed, SharedArgumentNames, UnreadableSyntax};
use mlirite_core::verify::require;

use crate::derived::{has_attributes, parameters};
use crate::hooks::Hooks;
use crate::ops::sparse_tensor::{CoIterateOp, IterateOp, YieldOp};
use crate::parametrics::make_type;

const SPACE: &str = "sparse_tensor.iter_space";
const USED: &str = "crdUsedLvls";

pub(super) fn attach(dialect: &DialectDefinition) {
    let unreadable = || UnreadableSyntax(|ir, op| has_attributes(ir, op) || !has_fitting_bodies(ir, op));
    dialect.hooks::<IterateOp>().syntax(parse_iterate, print_iterate).with(unreadable()).verify_regions(verify);
    let hooks = dialect.hooks::<CoIterateOp>().syntax(parse_coiterate, print_coiterate).with(SharedArgumentNames);
    hooks.with(unreadable()).verify_regions(verify);
    dialect.attach_directives(|| {
        let parse = |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
            parse_levels(parser, Type::INDEX).map(|range| arguments.clone_from_slice(&range.map(Parsed::from)))
        };
        let print = |printer: &mut Printer<'_>, _: Op, arguments: &[Printed]| {
            print_levels(printer, arguments.iter().map(Printed::attribute))
        };
        [Directive::new("LevelRange", parse, print).only_if(|ir, arguments| {
            let [low, high] = [0, 1].map(|at| arguments[at].attribute().and_then(|it| ir.as_i64(it)));
            Some(0) <= low && low < high
        })]
    });
}

/// `1 to 3`, or `1` for one level.
pub(super) fn parse_levels(parser: &mut Parser<'_>, ty: Type) -> Result<[Attr; 2]> {
    let (position, low) = (parser.position(), parser.dimension()?);
    let high = if parser.eat_keyword("to") { parser.dimension()? } else { low.saturating_add(1) };
    match low < high {
        true => Ok([low, high].map(|level| parser.ir.i64_attr(ty, level))),
        false => Err(parser.error(position, "expect larger level upper bound than lower bound")),
    }
}

pub(super) fn print_levels(printer: &mut AttrPrinter<'_>, range: impl Iterator<Item = Option<Attr>>) -> Result<()> {
    let levels: Vec<i64> = range.filter_map(|it| printer.interner.as_i64(it?)).collect();
    let [low, high] = levels[..] else { return Err(misused("LevelRange")) };
    printer.text(if low.checked_add(1) == Some(high) { low.to_string() } else { format!("{low} to {high}") });
    Ok(())
}

fn iterator_of(ir: &Ir, space: Type) -> Option<Type> {
    make_type(ir, "sparse_tensor.iterator", parameters(ir, space, SPACE)?).ok()
}

/// `%a, _, %b`, with a bit for each that has a name. `type_at` gives the type for each place that there is.
fn parse_some(
    parser: &mut Parser<'_>,
    arguments: &mut Vec<Argument>,
    type_at: impl Fn(usize) -> Option<Type>,
) -> Result<Attr> {
    let (mut bits, mut at) = (0, 0);
    parser.comma_separated(|parser| {
        let ty = type_at(at).filter(|_| at < 64).ok_or_else(|| parser.error(parser.position(), "too many items"))?;
        if !parser.eat_keyword("_") {
            arguments.push(Argument { ty, ..parser.argument()? });
            bits |= 1 << at;
        }
        at += 1;
        Ok(())
    })?;
    Ok(parser.ir.i64_attr(Type::I64, bits))
}

fn print_some(printer: &mut Printer<'_>, count: usize, bits: i64, arguments: &[Value]) {
    let mut arguments = arguments.iter();
    printer.comma_separated(0..count.min(64), |printer, at| {
        match (bits >> at & 1 == 1).then(|| arguments.next()).flatten() {
            Some(argument) => printer.operand(*argument),
            None => printer.text("_"),
        }
    });
}

/// `at(...) iter_args(...) : types -> types`. It gives the first arguments of each body, and the types of iterators.
fn parse_head(
    parser: &mut Parser<'_>,
    state: &mut OpState,
    spaces: &[Operand],
    is_list: bool,
) -> Result<(Vec<Argument>, Vec<Type>)> {
    let (mut coordinates, mut carried, mut types) = (Vec::new(), Assignments::default(), Vec::new());
    let mut used = parser.ir.i64_attr(Type::I64, 0);
    if parser.eat_keyword("at") {
        used = parser.expect("(").and_then(|()| parse_some(parser, &mut coordinates, |_| Some(Type::INDEX)))?;
        parser.expect(")")?;
    }
    parser.set_property(state, USED, used);
    if parser.eat_keyword("iter_args") {
        carried.parse(parser)?;
    }
    parser.expect(":")?;
    let (position, mut ty) = (parser.position(), |parser: &mut Parser<'_>| parser.ty().map(|it| types.push(it)));
    if is_list { parser.list("(", ")", ty) } else { ty(parser) }?;
    parser.optional_arrow_types(&mut state.result_types)?;
    parser.resolve_all(spaces, &types, position, &mut state.operands)?;
    parser.resolve_all(&carried.initial, &state.result_types, position, &mut state.operands)?;
    carried.set_types(state.result_types.iter().copied());
    let iterators: Option<_> = types.iter().map(|space| iterator_of(parser.ir, *space)).collect();
    let iterators = iterators.ok_or_else(|| parser.error(position, "expected !sparse_tensor.iter_space"))?;
    Ok((carried.arguments.into_iter().chain(coordinates).collect(), iterators))
}

fn used_levels(ir: &Ir, op: Op) -> i64 {
    ir.property(op, USED).and_then(|it| ir.as_i64(it)).unwrap_or(0)
}

/// The carried values, the coordinates and the iterators.
fn arguments_of(ir: &Ir, op: Op, body: Region) -> Option<[&[Value]; 3]> {
    let (carried, rest) = ir.arguments(ir.entry_block(body)?).split_at_checked(ir.results(op).len())?;
    let (coordinates, iterators) = rest.split_at_checked(used_levels(ir, op).count_ones() as usize)?;
    Some([carried, coordinates, iterators])
}

fn level_count(ir: &Ir, op: Op) -> Option<usize> {
    let &[_, low, high] = parameters(ir, ir.operand_types(op).next()?, SPACE)? else { return None };
    ir.as_i64(high?)?.checked_sub(ir.as_i64(low?)?)?.try_into().ok()
}

/// Whether the bodies have just the arguments that custom syntax would give them.
fn has_fitting_bodies(ir: &Ir, op: Op) -> bool {
    let Some(count) = ir.operands(op).len().checked_sub(ir.results(op).len()) else { return false };
    let cases = ir.cast::<CoIterateOp>(op).map_or([1][..].into(), |it| it.cases(ir));
    let is_below = |bits: i64, count: usize| 64 - bits.leading_zeros() as usize <= count;
    let fits = |(body, bits): (&Region, &i64)| {
        let coordinates = vec![Type::INDEX; used_levels(ir, op).count_ones() as usize];
        let spaces = ir.operand_types(op).take(count.min(64)).enumerate().filter(|(at, _)| bits >> at & 1 == 1);
        let wanted = ir.result_types(op).chain(coordinates).chain(spaces.filter_map(|(_, it)| iterator_of(ir, it)));
        is_below(*bits, count) && ir.entry_block(*body).is_some_and(|entry| ir.argument_types(entry).eq(wanted))
    };
    ir.operand_ranges(op).is_some_and(|groups| groups[0].len() == count)
        && ir.operand_types(op).skip(count).eq(ir.result_types(op))
        && level_count(ir, op).is_some_and(|levels| is_below(used_levels(ir, op), levels))
        && !cases.is_empty()
        && cases.len() == ir.loaded_regions(op).len()
        && ir.loaded_regions(op).iter().zip(&cases).all(fits)
}

fn verify(ir: &Ir, op: Op) -> Result<()> {
    let mut ends = ir.regions(op).iter().filter_map(|body| ir.last_op(ir.entry_block(*body)?));
    require!(
        ir,
        op,
        ends.all(|it| ir.operand_types(it).eq(ir.result_types(op))),
        "must yield the types of its results"
    );
    Ok(())
}

fn print_head(printer: &mut Printer<'_>, op: Op) {
    let ir = printer.ir;
    let [carried, coordinates, _] = arguments_of(ir, op, ir.regions(op)[0]).unwrap_or_default();
    if !coordinates.is_empty() {
        printer.text(" at(");
        print_some(printer, level_count(ir, op).unwrap_or(0), used_levels(ir, op), coordinates);
        printer.text(")");
    }
    assignments::print(printer, " iter_args", carried, ir.operands(op).skip(ir.operands(op).len() - carried.len()));
}

fn parse_iterate(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let iterator = parser.argument()?;
    let space = parser.expect_keyword("in").and_then(|()| parser.operand())?;
    let (mut arguments, types) = parse_head(parser, state, &[space], false)?;
    arguments.push(Argument { ty: types[0], ..iterator });
    parse_body(parser, state, &arguments, YieldOp::NAME)?;
    parser.optional_attr_dict(state)
}

fn print_iterate(printer: &mut Printer<'_>, op: IterateOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    print_some(printer, 1, 1, arguments_of(ir, *op, op.region(ir)).unwrap_or_default()[2]);
    printer.text(" in ");
    printer.operand(op.iter_space(ir));
    print_head(printer, *op);
    printer.text(" : ");
    printer.ty(ir.type_of(op.iter_space(ir)));
    printer.text(" ");
    printer.optional_arrow_types(ir.result_types(*op));
    print_body(printer, *op, op.region(ir))
}

fn parse_coiterate(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mut spaces, mut cases) = (Vec::new(), Vec::new());
    parser.list("(", ")", |parser| parser.operand().map(|it| spaces.push(it)))?;
    let (shared, types) = parse_head(parser, state, &spaces, true)?;
    let sizes = [spaces.len(), state.result_types.len()];
    parser.set_segment_sizes(state, &sizes);
    while parser.eat_keyword("case") {
        let mut arguments = shared.clone();
        cases.push(parse_some(parser, &mut arguments, |at| types.get(at).copied())?);
        parse_body(parser, state, &arguments, YieldOp::NAME)?;
    }
    parser.set_property(state, CoIterateOp::CASES, parser.ir.array_attr(&cases));
    parser.optional_attr_dict(state)
}

fn print_coiterate(printer: &mut Printer<'_>, op: CoIterateOp) -> Result<()> {
    let (ir, spaces) = (printer.ir, op.iter_spaces(printer.ir));
    printer.text(" (");
    printer.operands(spaces.iter().copied());
    printer.text(")");
    print_head(printer, *op);
    printer.text(" : (");
    printer.types(spaces.iter().map(|it| ir.type_of(*it)));
    printer.text(")");
    printer.optional_arrow_types(ir.result_types(*op));
    op.case_regions(ir).into_iter().zip(op.cases(ir)).try_for_each(|(body, bits)| {
        printer.newline();
        printer.text("case ");
        print_some(printer, spaces.len(), bits, arguments_of(ir, *op, body).unwrap_or_default()[2]);
        print_body(printer, *op, body)
    })
}
