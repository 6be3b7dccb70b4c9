//! The ops whose dictionaries spell enums as bare keywords.

use mlirite_core::ir::{NamedAttr, Op, Result};
use mlirite_core::schema::{AttrConstraint, DialectDefinition, PropertyDefinition};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, enum_case, parse_enum_case};
use smallvec::SmallVec;

use crate::hooks::Hooks;
use crate::ops::tosa::{
    ApplyScaleOp, ArgMaxOp, CastFromBlockScaledOp, CastToBlockScaledOp, ClampOp, MatmulTBlockScaledOp, MaxPool2dOp,
    MaximumOp, MinimumOp, ReduceMaxOp, ReduceMinOp, RescaleOp, ResizeOp,
};

const OPS: [&str; 13] = [
    ApplyScaleOp::NAME,
    ArgMaxOp::NAME,
    CastFromBlockScaledOp::NAME,
    CastToBlockScaledOp::NAME,
    ClampOp::NAME,
    MatmulTBlockScaledOp::NAME,
    MaxPool2dOp::NAME,
    MaximumOp::NAME,
    MinimumOp::NAME,
    ReduceMaxOp::NAME,
    ReduceMinOp::NAME,
    RescaleOp::NAME,
    ResizeOp::NAME,
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in OPS {
        dialect.hooks_of(name).syntax(parse, print);
    }
}

/// `%a, %b {mode = KEYWORD, ...} : (inputs) -> results`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut operands = SmallVec::<[_; 4]>::new();
    parser.operands(&mut operands)?;
    if parser.at("{") {
        parser.list("{", "}", |parser| parse_entry(parser, state))?;
    }
    parser.expect(":")?;
    let (position, (inputs, results)) = (parser.position(), parser.function_type()?);
    state.result_types.extend(results);
    parser.resolve_all(&operands, inputs, position, &mut state.operands)
}

fn parse_entry(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (interner, position) = (parser.interner(), parser.position());
    let name = parser.optional_keyword_or_string()?.ok_or_else(|| parser.error(position, "expected attribute name"))?;
    let mut properties = interner.op_definition(state.name).into_iter().flat_map(|it| &it.properties);
    let property = properties.find(|property| property.name.as_bytes() == &*name);
    let name = interner.intern_str(&*name);
    if state.attributes.iter().any(|entry| entry.name == name) {
        return Err(parser.error(position, format!("duplicate key '{}' in dictionary attribute", interner.lossy(name))));
    }
    parser.expect("=")?;
    let case = match property.map(|property| property.constraint.bare()) {
        Some(AttrConstraint::Dialect(enum_name)) => parse_enum_case(parser, enum_name)?,
        _ => None,
    };
    state.attributes.push(NamedAttr { name, value: case.map_or_else(|| parser.attribute(), Ok)? });
    Ok(())
}

fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let property = |name: &[u8]| -> Option<&PropertyDefinition> {
        Some(&ir.definition_of(op)?.properties[ir.op_info(op).property_slot(name)?])
    };
    let mut entries = entries_of(ir, op, &[]);
    entries.retain(|(name, value)| {
        !property(name).and_then(|it| it.default.as_ref()).is_some_and(|it| it.matches(ir, *value))
    });
    printer.text(" ");
    printer.operands(ir.operands(op));
    if !entries.is_empty() {
        printer.text(" {");
        printer.comma_separated(entries, |printer, (name, value)| {
            printer.keyword_or_string(name);
            printer.text(" = ");
            match property(name).and_then(|_| enum_case(ir, value)) {
                Some(case) => printer.text(case),
                None => printer.attribute(value),
            }
        });
        printer.text("}");
    }
    printer.text(" : ");
    printer.functional_type(ir.operand_types(op), ir.result_types(op));
    Ok(())
}
