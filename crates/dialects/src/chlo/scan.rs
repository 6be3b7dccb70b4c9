//! `scan`.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Region, Result, Type};
use mlirite_core::schema::{DialectDefinition, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES, Side};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer, RegionStyle};

use crate::hooks::Hooks;
use crate::ops::chlo::ScanOp;
use crate::stablehlo::{Checker, Elements, Extent, Typing, check, signature};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ScanOp>().syntax(parse_scan, print_scan).argument_names(name_scan_arguments);
    Typing::over(Elements::SPECIFIED).checks(verify).attach(dialect, &[ScanOp::NAME]);
}

/// `(%inputs) inits (%carries) dimension=0 attributes {...} {...} : types`.
fn parse_scan(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut operands = Vec::new();
    let mut group = |parser: &mut Parser<'_>, next_word| {
        let before = operands.len();
        parser.list("(", ")", |parser| parser.operand().map(|operand| operands.push(operand)))?;
        parser.expect_keyword(next_word).map(|()| (operands.len() - before) as i32)
    };
    let (inputs, carries) = (group(parser, "inits")?, group(parser, "dimension")?);
    parser.expect("=")?;
    let dimension = parser.typed_attribute(Some(Type::I64))?;
    parser.optional_attr_dict_with_keyword(state)?;
    state.regions.push(parser.region(&[])?);
    parser.expect(":")?;
    let (operand_types, result_types) = parser.function_type()?;
    parser.resolve_all(&operands, operand_types, state.position, &mut state.operands)?;
    state.result_types.extend(result_types);
    let outputs = result_types.len() as i32 - carries;
    if outputs < 0 {
        return Err(parser.error(state.position, "not enough result types to cover the required carries"));
    }
    parser.set_property(state, ScanOp::DIMENSION, dimension);
    parser.set_property(state, OPERAND_SEGMENT_SIZES, parser.ir.i32_array_attr(&[inputs, carries]));
    parser.set_property(state, RESULT_SEGMENT_SIZES, parser.ir.i32_array_attr(&[outputs, carries]));
    Ok(())
}

fn input_count(ir: &Ir, scan: Op) -> usize {
    ir.operand_ranges(scan).map_or(0, |ranges| ranges[0].len())
}

fn print_scan(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text("(");
    printer.operands(ir.operands(op).take(input_count(ir, op)));
    printer.text(") inits (");
    printer.operands(ir.operands(op).skip(input_count(ir, op)));
    printer.text(") dimension=");
    ir.property(op, ScanOp::DIMENSION).into_iter().for_each(|dimension| printer.attribute_without_type(dimension));
    printer.text(" ");
    printer.attr_dict_with_keyword(op, &[ScanOp::DIMENSION]);
    printer.text(" ");
    printer.region(ir.regions(op)[0], RegionStyle::DEFAULT)?;
    printer.text(" : ");
    printer.functional_type(ir.operand_types(op), ir.result_types(op));
    Ok(())
}

fn name_scan_arguments(ir: &Ir, region: Region, names: &mut Names) {
    let Some((scan, entry)) = ir.region_op(region).zip(ir.entry_block(region)) else { return };
    let inputs = input_count(ir, scan);
    for (position, argument) in ir.arguments(entry).iter().enumerate() {
        names.set(*argument, if position < inputs { "input" } else { "carry" });
    }
}

/// The body takes a slice of each input and the carries, and returns a slice of each output and the carries.
fn verify(it: Checker<'_>) -> Result<()> {
    let split =
        |side, types: &[Type]| it.definition.ranges(it.ir, side, types.len(), it.props).map_or(0, |it| it[0].len());
    let (inputs, initial) = it.operand_types.split_at(split(Side::Operands, it.operand_types));
    let (outputs, carries) = it.result_types.split_at(split(Side::Results, it.result_types));
    check!(it, inputs.len() + outputs.len() > 0, "expects at least one input or output");
    let mut steps =
        it.integer(ScanOp::SCAN_DIM_SIZE).map_or(Ok(DYNAMIC), |size| it.size(size.into())).map(Extent::of)?;
    let mut slice = |ty: &Type| {
        let (tensor, mut extents) = (it.tensor(*ty), it.tensor(*ty).extents());
        let extent = extents.remove(it.dim(ScanOp::DIMENSION, tensor.rank())?);
        steps = it.check_matching("the sizes of the scanned dimension", &[steps], &[extent])?[0];
        tensor.with_extents(&extents)
    };
    let taken = inputs.iter().map(&mut slice).collect::<Result<Vec<_>>>()?;
    let given = outputs.iter().map(&mut slice).collect::<Result<Vec<_>>>()?;
    let (arguments, returned) = signature(it, 0)?;
    it.check_types("the arguments of its body", &arguments, &[&taken, initial].concat())?;
    it.check_types("what its body returns", &returned, &[&given, carries].concat())?;
    it.check_types("the carries among its results", carries, initial)
}
