//! The modules, functions, specialization constants and control flow of `spirv`.

use mlirite_core::ir::{Ir, Op, Result, Traits, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use mlirite_core::text::shared_syntax::function;
use mlirite_core::text::syntax::{Directive, Parsed, Printed, UnreadableSyntax};
use mlirite_core::verify::require;

use super::enums::{self, BARE, QUOTED};
use crate::call_checks::{check_call, check_return};
use crate::derived::{NO_DICTIONARY, has_arguments, has_attributes};
use crate::hooks::Hooks;
use crate::ops::spirv::*;
use crate::parametrics::items_of;
use crate::view::case_number;

const CONTROL: &str = "function_control";
const SPEC_ID: &str = "spec_id";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<FuncOp>().syntax(parse_function, print_function).verify(verify_function);
    dialect.hooks::<GraphARMOp>().syntax(parse_function, print_function).verify(verify_function);
    dialect.hooks::<GraphOutputsARMOp>().verify(check_return);
    dialect.hooks::<FunctionCallOp>().verify_symbol_uses(check_call);
    dialect.hooks::<ReturnOp>().verify(verify_return);
    dialect.hooks::<ReturnValueOp>().verify(verify_return);
    for (name, control) in [(SelectionOp::NAME, "selection_control"), (LoopOp::NAME, "loop_control")] {
        let hooks =
            dialect.hooks_of(name).with(UnreadableSyntax(|ir, op| has_attributes(ir, op) || has_arguments(ir, op)));
        hooks.syntax(
            move |parser, state| parse_construct(parser, state, control),
            move |p, op| print_construct(p, op, control),
        );
    }
    dialect.hooks::<SpecConstantOp>().syntax(parse_spec_constant, print_spec_constant).with(UnreadableSyntax(
        |ir, op| {
            let has_id = ir.attribute(op, SPEC_ID).and_then(|it| ir.as_i64(it)).is_some();
            ir.as_dictionary(ir.op_attributes(op)).unwrap_or_default().len() > usize::from(has_id)
        },
    ));
    let unreadable = UnreadableSyntax(|ir, op| has_attributes(ir, op) || wrapped(ir, op).is_none());
    dialect.hooks::<SpecConstantOperationOp>().syntax(parse_wrapper, print_wrapper).with(unreadable);
    for name in [
        BranchConditionalOp::NAME,
        EXTSpecConstantCompositeReplicateOp::NAME,
        EntryPointOp::NAME,
        ExecutionModeOp::NAME,
        GraphEntryPointARMOp::NAME,
        SpecConstantCompositeOp::NAME,
    ] {
        dialect.hooks_of(name).with(NO_DICTIONARY);
    }
    dialect.attach_directives(|| {
        [
            crate::cf::switch::cases(),
            enums::directive("AddressingModel", "addressing_model", BARE),
            enums::directive("MemoryModel", "memory_model", BARE),
            enums::directive("ExecutionModel", "execution_model", QUOTED),
            enums::directive("ExecutionMode", "execution_mode", QUOTED),
            Directive::new("ImageOperands", parse_image_operands, print_image_operands),
            list("Constituents", "(", ")", true),
            list("Further", ", ", "", true),
            list("Weights", " [", "]", false),
        ]
    });
}

/// An array of symbols or of `i32`s between `open` and `close`, or nothing. That is no array unless it `is_required`.
fn list(name: &str, open: &'static str, close: &'static str, is_required: bool) -> Directive {
    let parse = move |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let mut items = Vec::new();
        if parser.eat(open.trim()) {
            parser.comma_separated(|parser| parser.typed_attribute(Some(Type::I32)).map(|it| items.push(it)))?;
            if !close.is_empty() {
                parser.expect(close)?;
            }
        }
        arguments.fill(Parsed::Attribute((is_required || !items.is_empty()).then(|| parser.ir.array_attr(&items))));
        Ok(())
    };
    let print = move |printer: &mut Printer<'_>, _: Op, arguments: &[Printed]| {
        let items = items_of(printer.ir, arguments.first().and_then(Printed::attribute));
        if !items.is_empty() {
            printer.text(open);
            printer.comma_separated(items, |printer, it| printer.attribute_without_type(*it));
            printer.text(close);
        }
        Ok(())
    };
    Directive::new(name, parse, print)
}

fn parse_image_operands(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    if parser.eat("[") {
        arguments.fill(enums::parse(parser, "image_operands")?.into());
        parser.expect("]")?;
    }
    Ok(())
}

fn print_image_operands(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    arguments
        .iter()
        .filter_map(Printed::attribute)
        .for_each(|it| printer.text(format!("[{}]", enums::text(ir, it, QUOTED))));
    Ok(())
}

/// As for any function, but without a visibility. A `spirv.func` has its control after its signature.
fn parse_function(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let name = parser.symbol_name()?;
    parser.set_property(state, FuncOp::SYM_NAME, name);
    let ((inputs, arguments), results) = (function::parse_inputs(parser, |_| false)?, function::parse_results(parser)?);
    let ty =
        parser.checked_type(state.position, TypeKind::Function { inputs: &inputs.types, results: &results.types })?;
    parser.set_property(state, FuncOp::FUNCTION_TYPE, parser.ir.type_attr(ty));
    inputs.store_attributes(parser, state, FuncOp::ARG_ATTRS)?;
    results.store_attributes(parser, state, FuncOp::RES_ATTRS)?;
    if parser.ir.name_text(state.name) == FuncOp::NAME {
        let control = enums::parse(parser, CONTROL)?;
        parser.set_property(state, CONTROL, control);
    }
    parser.optional_attr_dict_with_keyword(state)?;
    function::parse_body(parser, state, &arguments)
}

fn signature(ir: &Ir, function: Op) -> Result<(&[Type], &[Type])> {
    let ty = ir.property(function, FuncOp::FUNCTION_TYPE).and_then(|it| ir.as_function(ir.as_type(it)?));
    ty.ok_or_else(|| ir.op_error(function, "needs a function type"))
}

fn print_function(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ((inputs, results), ([body], _)) = (signature(ir, op)?, regions_of(ir, op)?);
    printer.text(" ");
    printer.symbol_name(ir.symbol_name(op).map_or(&[][..], |name| ir.bytes(name)));
    printer.text("(");
    function::print_inputs(printer, op, inputs, ir.entry_block(body));
    printer.text(")");
    function::print_results(printer, op, results);
    if let Some(control) = ir.property(op, CONTROL) {
        printer.text(format!(" {}", enums::text(ir, control, QUOTED)));
    }
    printer.attr_dict_with_keyword(op, &["sym_name", "function_type", "arg_attrs", "res_attrs", CONTROL]);
    ir.entry_block(body).map_or(Ok(()), |_| print_region(printer, body, true))
}

fn verify_function(ir: &Ir, op: Op) -> Result<()> {
    let (inputs, results) = signature(ir, op)?;
    require!(ir, op, results.len() < 2 || ir.op_name_text(op) != FuncOp::NAME, "cannot have more than one result");
    let fits = ir.entry_block(ir.regions(op)[0]).is_none_or(|it| ir.argument_types(it).eq(inputs.iter().copied()));
    require!(ir, op, fits, "entry block must have the arguments of the function signature");
    Ok(())
}

/// It may lie in a selection or a loop.
fn verify_return(ir: &Ir, op: Op) -> Result<()> {
    let function = ir.ancestors(op).find(|it| ir.has_trait(*it, Traits::FUNCTION_LIKE));
    let Some(function) = function.filter(|it| ir.op_name_text(*it) == FuncOp::NAME) else { return Ok(()) };
    let results = signature(ir, function)?.1.iter().copied();
    require!(ir, op, ir.operand_types(op).eq(results), "does not return what its function's type says");
    Ok(())
}

/// `control(Unroll) -> types {...}`.
fn parse_construct(parser: &mut Parser<'_>, state: &mut OpState, property: &str) -> Result<()> {
    let mut control = enums::with_value(parser, property, 0)?;
    if parser.eat_keyword("control") {
        control = parser.expect("(").and_then(|()| enums::parse(parser, property))?;
        parser.expect(")")?;
    }
    parser.set_property(state, property, control);
    if parser.eat("->") {
        parser.types(&mut state.result_types)?;
    }
    parser.region(&[]).map(|body| state.regions.push(body))
}

fn print_construct(printer: &mut Printer<'_>, op: Op, property: &str) -> Result<()> {
    let ir = printer.ir;
    if let Some(control) = ir.property(op, property).filter(|it| case_number(ir, *it) != Some(0)) {
        printer.text(format!(" control({})", enums::text(ir, control, BARE)));
    }
    printer.text(if ir.results(op).is_empty() { "" } else { " -> " });
    printer.types(ir.result_types(op));
    print_region(printer, ir.regions(op)[0], true)
}

/// `@name spec_id(1) = value`.
fn parse_spec_constant(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let name = parser.symbol_name()?;
    parser.set_property(state, SpecConstantOp::SYM_NAME, name);
    if parser.eat_keyword(SPEC_ID) {
        let id = parser.expect("(").and_then(|()| parser.attribute())?;
        function::store(parser, state, SPEC_ID, id);
        parser.expect(")")?;
    }
    let value = parser.expect("=").and_then(|()| parser.attribute())?;
    parser.set_property(state, SpecConstantOp::DEFAULT_VALUE, value);
    Ok(())
}

fn print_spec_constant(printer: &mut Printer<'_>, op: SpecConstantOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.symbol_name(ir.bytes(op.sym_name(ir)));
    if let Some(id) = ir.attribute(*op, SPEC_ID).and_then(|it| ir.as_i64(it)) {
        printer.text(format!(" {SPEC_ID}({id})"));
    }
    printer.text(" = ");
    printer.attribute(op.default_value(ir));
    Ok(())
}

/// The op whose result the body of `wrapper` yields, if that is all there is to the body.
fn wrapped(ir: &Ir, wrapper: Op) -> Option<Op> {
    let block = ir.single_block(*ir.loaded_regions(wrapper).first()?)?;
    let (op, last) = (ir.first_op(block)?, ir.last_op(block)?);
    let is_yielded = ir.next_op(op) == Some(last) && ir.operands(last).eq(ir.results(op)) && !has_attributes(ir, last);
    (is_yielded && ir.arguments(block).is_empty() && ir.result_types(op).eq(ir.result_types(wrapper))).then_some(op)
}

/// `wraps "spirv.IAdd"(%a, %b) : (i32, i32) -> i32`.
fn parse_wrapper(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.expect_keyword("wraps")?;
    let body = parser.ir.create_region();
    let block = parser.ensure_block(body);
    let op = parser.wrapped_op(block)?;
    let results: Vec<_> = parser.ir.results(op).collect();
    parser.implied_op(block, YieldOp::NAME, &results, &[], state.location)?;
    state.result_types.extend(parser.ir.result_types(op));
    state.regions.push(body);
    parser.optional_attr_dict(state)
}

fn print_wrapper(printer: &mut Printer<'_>, wrapper: Op) -> Result<()> {
    let ir = printer.ir;
    let op = wrapped(ir, wrapper).ok_or_else(|| ir.op_error(wrapper, "must wrap one op"))?;
    printer.text(" wraps ");
    printer.string(ir.op_name_text(op));
    printer.generic_op(op)
}
