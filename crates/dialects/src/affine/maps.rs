//! A map with its operands: as `#map(%dims)[%symbols]`, or with the operands inside its expressions.

use mlirite_core::ir::{
    AffineExpr, AffineExprKind, AffineOperator, Attr, AttrKind, Error, ErrorKind, HashSet, Ir, Op, Result, Value,
};
use mlirite_core::text::parser::{AffineOperands, OpState, Parser, Position};
use mlirite_core::text::printer::{AttrPrinter, PrintOptions, Printer};
use mlirite_core::text::shared_syntax::subscripts::{Values, parse_indices, print_list};

use crate::shaped::maps::Map;

/// `(%dims)[%symbols]`, the inputs of a map or set. Returns how many there are.
pub fn parse_inputs(parser: &mut Parser<'_>, state: &mut OpState, map: Attr, subject: &str) -> Result<usize> {
    let dims = parse_indices(parser, "(", ")")?;
    let symbols = if parser.at("[") { parse_indices(parser, "[", "]")? } else { Values::new() };
    let map = Map::inputs_of(parser.interner(), map);
    for (what, given, wanted) in [("dim", dims.len(), map.dims), ("symbol", symbols.len(), map.symbols)] {
        if given != wanted {
            let message = format!("{what} operand count and {subject} {what} count must match");
            return Err(parser.error(state.position, message));
        }
    }
    state.operands.extend(dims.into_iter().chain(symbols));
    Ok(map.inputs())
}

/// A map or set, and its inputs.
pub fn print_with_inputs(printer: &mut Printer<'_>, map: Option<Attr>, inputs: impl IntoIterator<Item = Value>) {
    let Some(map) = map else { return };
    let mut inputs = inputs.into_iter().peekable();
    printer.attribute(map);
    print_list(printer, "(", ")", inputs.by_ref().take(Map::inputs_of(printer.ir, map).dims));
    if inputs.peek().is_some() {
        print_list(printer, "[", "]", inputs);
    }
}

/// A map that is being read from expressions over values.
#[derive(Default)]
pub struct InlineMap {
    pub operands: AffineOperands,
    pub results: Vec<AffineExpr>,
}

impl InlineMap {
    pub fn parse_result(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        parser.affine_expr_of_operands(&mut self.operands).map(|expr| self.results.push(expr))
    }

    /// The map and its inputs.
    pub fn finish(self, parser: &Parser<'_>, position: Position) -> Result<(Attr, Values)> {
        let AffineOperands { dims, symbols, .. } = self.operands;
        let map = Map { dims: dims.len(), symbols: symbols.len(), results: &self.results };
        Ok((parser.checked_attr(position, map.kind())?, dims.into_iter().chain(symbols).collect()))
    }
}

/// Prints `exprs` as a map would, but with `%i` for each `d0` and `symbol(%n)` for each `s0`.
pub fn print_inline(printer: &mut Printer<'_>, exprs: &[AffineExpr], dims: usize, inputs: &[Value]) -> Result<()> {
    let mut scratch = AttrPrinter::new(printer.ir, &PrintOptions::default());
    scratch.comma_separated(exprs.iter().copied(), AttrPrinter::affine_expr);
    let text = scratch.finish()?;
    for token in text.chunk_by(|left, right| left.is_ascii_alphanumeric() == right.is_ascii_alphanumeric()) {
        let position = str::from_utf8(&token[1..]).ok().and_then(|digits| digits.parse::<usize>().ok());
        match (token[0], position) {
            (b'd', Some(dim)) => printer.operands(inputs.get(dim).copied()),
            (b's', Some(symbol)) => print_list(printer, "symbol(", ")", inputs.get(dims + symbol).copied()),
            _ => printer.text(token),
        }
    }
    Ok(())
}

/// `[%i + 1, symbol(%n)]`, as a map and its inputs.
pub fn parse_subscripts(parser: &mut Parser<'_>) -> Result<(Attr, Values)> {
    let (position, mut map) = (parser.position(), InlineMap::default());
    parser.list_in("[", "]", " in affine map", |parser| map.parse_result(parser))?;
    map.finish(parser, position)
}

/// The reverse of [`parse_subscripts`].
pub fn print_subscripts(printer: &mut Printer<'_>, map: Attr, inputs: &[Value]) -> Result<()> {
    let Some(map) = Map::of(printer.ir, map).filter(|map| map.inputs() == inputs.len()) else {
        return Err(Error::new(ErrorKind::Argument, format!("expected an affine map with {} inputs", inputs.len())));
    };
    printer.text("[");
    print_inline(printer, map.results, map.dims, inputs)?;
    printer.text("]");
    Ok(())
}

/// Whether each divisor in the op's maps and sets is a positive constant.
pub fn divides_safely(ir: &Ir, op: Op) -> bool {
    let expressions = |attr| match ir.attr(attr) {
        AttrKind::IntegerSet { constraints, .. } => constraints.iter().map(|(expr, _)| *expr).collect(),
        _ => Map::of(ir, attr).unwrap_or_default().results.to_vec(),
    };
    let mut pending: Vec<AffineExpr> =
        ir.slots(ir.op_props(op)).iter().flatten().copied().flat_map(expressions).collect();
    let mut seen = HashSet::new();
    while let Some(expr) = pending.pop() {
        let AffineExprKind::Binary(operator, left, right) = ir.affine_expr(expr) else { continue };
        let divides = !matches!(operator, AffineOperator::Add | AffineOperator::Mul);
        if divides && !matches!(ir.affine_expr(right), AffineExprKind::Constant(1..)) {
            return false;
        }
        pending.extend([left, right].into_iter().filter(|part| seen.insert(*part)));
    }
    true
}
