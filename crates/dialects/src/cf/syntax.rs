//! Irregular syntax of the `cf` dialect: the cases of `cf.switch`.

use mlirite_core::ir::{Blob, Block, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Directives, Parsed, Printed, UnreadableBranch};

pub(super) fn attach(dialect: &DialectDefinition) {
    let cases = Directive { name: CASES.into(), parse: Box::new(parse_cases), print: Box::new(print_cases) };
    dialect.attach_to_op("cf.switch", Directives(vec![cases]));
    dialect.attach_to_op("cf.switch", UnreadableBranch(passes_numbered_result));
}

/// MLIR's parser refuses a name such as `%0#1` among the operands of the default destination.
fn passes_numbered_result(ir: &Ir, switch: Op) -> bool {
    let passed = ir.successor_operands(switch, 0).into_iter().flatten();
    passed.filter_map(|operand| ir.defining_op(ir.used_value(operand))).any(|op| ir.results(op).len() > 1)
}

const CASES: &str = "SwitchOpCases";

/// `default: ^a(%x : i32), 1: ^b, ...`.
fn parse_cases(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [
        Parsed::Types(flag_type),
        Parsed::Successors(default),
        Parsed::Operands(default_operands),
        Parsed::Types(default_types),
        Parsed::Attribute(case_values),
        Parsed::Successors(destinations),
        Parsed::OperandGroups(operands),
        Parsed::TypeGroups(types),
    ] = arguments
    else {
        return Err(misused(CASES));
    };
    let element = *flag_type.first().ok_or_else(|| misused(CASES))?;
    let Some((width, _)) = element.as_integer() else {
        let message = format!("expected an integer flag, but got {}", parser.quoted(element));
        return Err(parser.error(parser.position(), message));
    };
    parser.expect_keyword("default")?;
    default.push(parse_destination(parser, default_operands, default_types)?);
    let mut data = Vec::new();
    while parser.eat(",") {
        parser.integer_of_width(width)?.write_le_bytes(&mut data);
        let (mut case_operands, mut case_types) = (Vec::new(), Vec::new());
        destinations.push(parse_destination(parser, &mut case_operands, &mut case_types)?);
        operands.push(case_operands);
        types.push(case_types);
    }
    if !destinations.is_empty() {
        let kind = TypeKind::Vector { shape: &[destinations.len() as i64], scalable: &[false], element };
        *case_values = parser.ir.dense_attr(parser.ir.intern_type(kind), Blob::new(data));
    }
    Ok(())
}

/// `: ^block(%operands : types)`.
fn parse_destination(parser: &mut Parser<'_>, operands: &mut Vec<Operand>, types: &mut Vec<Type>) -> Result<Block> {
    parser.expect(":")?;
    let block = parser.successor()?;
    if parser.eat("(") {
        let position = parser.position();
        parser.operands(operands)?;
        parser.expect(":")?;
        parser.types(types)?;
        parser.expect(")")?;
        if operands.len() != types.len() {
            let counts = format!("got {} operands and {} types", operands.len(), types.len());
            return Err(parser.error(position, format_args!("number of operands and types do not match: {counts}")));
        }
    }
    Ok(block)
}

fn print_cases(printer: &mut Printer<'_>, _op: Op, arguments: &[Printed]) -> Result<()> {
    let [
        _,
        Printed::Successors(default),
        Printed::Operands(default_operands),
        _,
        Printed::Attribute(case_values),
        Printed::Successors(destinations),
        Printed::OperandGroups(operands),
        _,
    ] = arguments
    else {
        return Err(misused(CASES));
    };
    printer.text("  default: ");
    printer.successor_with_operands(*default.first().ok_or_else(|| misused(CASES))?, default_operands.iter().copied());
    let Some(values) = case_values.and_then(|values| printer.ir.as_dense(values)) else { return Ok(()) };
    let cases = (0..values.count as usize).map_while(|case| values.integer(case));
    for (value, (destination, operands)) in cases.zip(destinations.iter().zip(operands)) {
        printer.text(",");
        printer.newline();
        printer.text("  ");
        // MLIR prints the value as unsigned, but reads only what fits in an i64.
        match value.to_u64().and_then(|unsigned| unsigned.try_into().ok()) {
            Some(unsigned) => printer.integer(unsigned),
            None => printer.text(value.to_bigint().to_string()),
        }
        printer.text(": ");
        printer.successor_with_operands(*destination, operands.iter().copied());
    }
    printer.newline();
    Ok(())
}
