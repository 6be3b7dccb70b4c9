//! A map with its operands: as `#map(%dims)[%symbols]`, or with the operands inside its expressions.

use mlirite_core::ir::{AffineExpr, Attr, Error, ErrorKind, Op, Result, Type, Value};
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

/// `#map(%dims)[%symbols]`.
pub fn parse_application(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (position, map) = (parser.position(), parser.attribute()?);
    if Map::of(parser.ir, map).is_none() {
        return Err(parser.error(position, "invalid kind of attribute specified"));
    }
    parser.set_property(state, "map", map);
    parse_inputs(parser, state, map, "affine map")?;
    state.result_types.push(Type::INDEX);
    parser.optional_attr_dict(state)
}

pub fn print_application(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    print_with_inputs(printer, ir.property(op, "map"), ir.operands(op));
    printer.attr_dict(op, &["map"]);
    Ok(())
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
