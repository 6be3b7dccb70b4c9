//! The irregular syntax of the `tosa` dialect.

mod control_flow;

use mlirite_core::ir::{Attr, Blob, DYNAMIC, Ir, NamedAttr, Op, Result, Type, TypeKind};
use mlirite_core::schema::{AttrConstraint, DialectDefinition, PropertyDefinition};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, enum_case, parse_enum_case};
use mlirite_core::text::shared_syntax::tables::{attach_syntaxes, misused};
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use smallvec::SmallVec;

use super::shared;

/// The ops whose dictionaries spell enums as bare keywords.
const WITH_KEYWORDS: [&str; 13] = [
    "tosa.apply_scale",
    "tosa.argmax",
    "tosa.cast_from_block_scaled",
    "tosa.cast_to_block_scaled",
    "tosa.clamp",
    "tosa.matmul_t_block_scaled",
    "tosa.max_pool2d",
    "tosa.maximum",
    "tosa.minimum",
    "tosa.reduce_max",
    "tosa.reduce_min",
    "tosa.rescale",
    "tosa.resize",
];
const VARIABLE: &str = "VariableOpTypeOrInitialValue";
/// What stands for a dynamic size in the shape of a variable.
const UNKNOWN_SIZE: i64 = -1;

pub(super) fn attach(dialect: &DialectDefinition) {
    shared::attach_functions_and_names(dialect);
    attach_syntaxes(dialect, &WITH_KEYWORDS.map(|name| (name, parse as _, print as _)));
    attach_syntaxes(dialect, &control_flow::SYNTAXES);
    dialect.attach_directives(|| [Directive::new(VARIABLE, parse_variable, print_variable)]);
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

/// `= value` or `: type`, which gives the shape, the element type and the initial value.
fn parse_variable(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [shape, element, initial] = arguments else { return Err(misused(VARIABLE)) };
    let position = parser.position();
    let value = parser.eat("=").then(|| parser.attribute()).transpose()?;
    let ty = match value {
        Some(value) => parser.ir.type_of_attr(value),
        None => Some(parser.colon_type()?),
    };
    let ir = &*parser.ir;
    let described = ty.and_then(|ty| Some((shape_attr(ir, ir.ty(ty).shape()?)?, ir.type_attr(ir.element_or_self(ty)))));
    let (sizes, ty) = described.ok_or_else(|| parser.error(position, "expected ranked type"))?;
    (*shape, *element, *initial) = (sizes.into(), ty.into(), Parsed::Attribute(value));
    Ok(())
}

fn shape_attr(ir: &Ir, shape: &[i64]) -> Option<Attr> {
    let ty = ir.intern_type(TypeKind::Tensor { shape: &[shape.len() as i64], element: Type::INDEX, encoding: None });
    let sizes = shape.iter().map(|&size| if size == DYNAMIC { UNKNOWN_SIZE } else { size });
    ir.dense_attr(ty, Blob::new(sizes.flat_map(i64::to_le_bytes).collect::<Vec<_>>()))
}

fn print_variable(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let [shape, element, initial] = arguments else { return Err(misused(VARIABLE)) };
    if let Some(value) = initial.attribute() {
        printer.text("= ");
        printer.attribute(value);
        return Ok(());
    }
    let shape = shape.attribute().and_then(|it| ir.as_dense(it)).filter(|sizes| sizes.count <= u64::from(u16::MAX));
    let sizes =
        shape.and_then(|it| (0..it.count as usize).map(|at| it.integer(at)?.to_i64()).collect::<Option<Vec<_>>>());
    let (Some(sizes), Some(element)) = (sizes, element.attribute().and_then(|it| ir.as_type(it))) else {
        return Err(ir.op_error(op, "needs a shape of integers and an element type"));
    };
    printer.text(": tensor<");
    for size in sizes {
        printer.size(if size == UNKNOWN_SIZE { DYNAMIC } else { size });
        printer.text("x");
    }
    printer.ty(element);
    printer.text(">");
    Ok(())
}
