//! Sharding rules: `<([i, k], [k, j])->([i, j]) {i=8, j=8, k=4} reduction={k}, custom>`.
//!
//! Factors are numbers, spelled `i` to `z` and then `z_1`, `z_2` and so on.

use mlirite_core::ir::{Attr, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::shared_syntax::nested::{numbers, parse_items, print_items};
use mlirite_core::text::syntax::ParameterSyntax;

use crate::parametrics::attribute;

const LAST_LETTER: i64 = (b'z' - b'i') as i64;
/// The keys of the parameters after the sizes and the two lists of mappings.
const FACTOR_SETS: [&str; 4] = ["reduction", "need_replication", "permutation", "blocked_propagation"];

pub(super) fn attach(dialect: &DialectDefinition) {
    attribute(dialect, "sdy.dim_mapping").attachments.attach(ParameterSyntax::new(parse_mapping, print_mapping));
    attribute(dialect, "sdy.op_sharding_rule").attachments.attach(ParameterSyntax::new(parse_rule, print_rule));
}

fn factor_name(factor: i64) -> String {
    match factor {
        0..=LAST_LETTER => char::from(b'i' + factor as u8).into(),
        _ => format!("z_{}", factor.wrapping_sub(LAST_LETTER)),
    }
}

/// The factors whose names, back to back, are `word`.
fn split_factors(mut word: &[u8]) -> Option<Vec<i64>> {
    let mut factors = Vec::new();
    while !word.is_empty() {
        word = match word {
            [b'z', b'_', rest @ ..] => {
                let (digits, rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
                factors.push(LAST_LETTER.checked_add(str::from_utf8(digits).ok()?.parse().ok()?)?);
                rest
            }
            [letter @ b'i'..=b'z', rest @ ..] => {
                factors.push((letter - b'i').into());
                rest
            }
            _ => return None,
        };
    }
    Some(factors)
}

fn parse_factors(parser: &mut Parser<'_>) -> Result<Vec<i64>> {
    let position = parser.position();
    let factors = parser.optional_keyword().and_then(split_factors);
    factors.ok_or_else(|| parser.error(position, "expected factors: letters from i to z, or z_1, z_2 and so on"))
}

fn parse_mapping(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    parse_factors(parser).map(|factors| values[0] = Some(parser.ir.i64_array_attr(&factors)))
}

fn print_mapping(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    numbers(printer.interner, values[0]).into_iter().for_each(|factor| printer.text(factor_name(factor)));
    Ok(())
}

fn parse_rule(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    for (mark, mappings) in ["<", "->"].into_iter().zip(&mut values[1..]) {
        parser.expect(mark)?;
        *mappings = Some(parse_items(parser, "(", "sdy.tensor_mapping", ")")?);
    }
    let mut sizes = Vec::new();
    if parser.at("{") {
        parser.list("{", "}", |parser| {
            parser.expect_keyword(&factor_name(sizes.len() as i64)).and_then(|()| parser.expect("="))?;
            parser.integer().map(|size| sizes.push(size))
        })?;
    }
    values[0] = Some(parser.ir.i64_array_attr(&sizes));
    for (key, value) in FACTOR_SETS.into_iter().zip(&mut values[3..]) {
        let mut factors = Vec::new();
        if parser.eat_keyword(key) {
            parser.expect("=")?;
            parser.list("{", "}", |parser| parse_factors(parser).map(|some| factors.extend(some)))?;
        }
        *value = Some(parser.ir.i64_array_attr(&factors));
    }
    if parser.eat(",") {
        parser.expect_keyword("custom")?;
        values[7] = Some(Attr::TRUE);
    }
    parser.expect(">")
}

fn print_rule(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let interner = printer.interner;
    print_items(printer, "<(", values[1], ")");
    print_items(printer, "->(", values[2], ")");
    let sizes = (0..).zip(numbers(interner, values[0])).map(|(factor, size)| format!("{}={size}", factor_name(factor)));
    print_set(printer, " {", sizes.collect());
    for (key, factors) in FACTOR_SETS.into_iter().zip(&values[3..]) {
        print_set(printer, &format!(" {key}={{"), numbers(interner, *factors).into_iter().map(factor_name).collect());
    }
    printer.text(if values[7] == Some(Attr::TRUE) { ", custom>" } else { ">" });
    Ok(())
}

fn print_set(printer: &mut AttrPrinter<'_>, opening: &str, items: Vec<String>) {
    if !items.is_empty() {
        printer.text(format!("{opening}{}}}", items.join(", ")));
    }
}
