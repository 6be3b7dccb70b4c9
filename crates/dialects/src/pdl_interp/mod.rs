//! The syntax and the verifiers of the `pdl_interp` dialect.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, MissingTypes, Parsed, Printed, UnreadableSyntax};
use mlirite_core::verify::{check_function_signature, require};

use crate::fields::Fields;
use crate::hooks::Hooks;
use crate::ods_syntax;
use crate::ops::pdl_interp::{CreateOperationOp, CreateRangeOp, ForEachOp, FuncOp, GetValueTypeOp};
use crate::pdl::{
    AMBIGUOUS_DICTIONARY, attributes_directive, implied_range, range_directive, range_element, range_of, value_type,
    verify_range,
};
use crate::shaped::checks::body_argument_types;

const RESULTS: &str = "CreateOperationOpResults";
const CASES: &str = "caseValues";

pub(super) fn attach(dialect: &DialectDefinition) {
    ods_syntax::attach_functions_and_names(dialect);
    dialect.attach_directives(|| {
        [
            attributes_directive("CreateOperationOpAttributes"),
            range_directive(),
            Directive::new(RESULTS, parse_results, print_results),
        ]
    });
    for op in dialect.ops.iter().filter(|op| op.property_slot(CASES).is_some()) {
        dialect.hooks_of(&op.name).verify_signature(verify_switch);
    }
    dialect.hooks::<CreateOperationOp>().with(AMBIGUOUS_DICTIONARY).verify_signature(|ir, op: CreateOperationOp| {
        let fits = !op.inferred_result_types(ir) || op.input_result_types_range(ir).is_empty();
        require!(ir, op, fits, "with inferred results cannot also have explicit result types");
        Ok(())
    });
    dialect.hooks::<FuncOp>().verify(|ir, op: Op| {
        let signature = ir.function_type_of(op).and_then(|ty| ir.as_function(ty));
        signature.map_or(Ok(()), |(inputs, results)| check_function_signature(ir, op, inputs, results))
    });
    dialect.hooks::<CreateRangeOp>().verify_signature(verify_range);
    dialect.hooks::<GetValueTypeOp>().with(MissingTypes(Box::new(typed_value))).verify_signature(|ir, op: Op| {
        let [value, result] = ["value", "result"].map(|name| range_element(ir, Fields::of(ir, op).ty(name)));
        require!(
            ir,
            op,
            value.is_some() == result.is_some(),
            "failed to verify that `value` type matches arity of `result`"
        );
        Ok(())
    });
    dialect
        .hooks::<ForEachOp>()
        .syntax(parse_loop, print_loop)
        .with(UnreadableSyntax(|ir, op| verify_loop(ir, op).is_err()))
        .verify(verify_loop);
}

fn verify_switch(ir: &Ir, op: Op) -> Result<()> {
    let count = |cases| ir.as_array(cases).map(|it| it.len() as u64).or(ir.as_dense(cases).map(|it| it.count));
    let (cases, values) = (ir.successors(op).len() as u64 - 1, ir.property(op, CASES).and_then(count).unwrap_or(0));
    let rule = "expected number of cases to match the number of case values";
    require!(ir, op, cases == values, "{rule}, got {cases} but expected {values}");
    Ok(())
}

fn typed_value(parser: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], _: &[usize]) -> Result<()> {
    let (ir, value) = (&*parser.ir, value_type(parser.ir)?);
    types[0] =
        vec![if types[1].iter().any(|it| range_element(ir, *it).is_some()) { range_of(ir, value)? } else { value }];
    Ok(())
}

/// `-> (%a : type)`, `-> <inferred>`, or nothing.
fn parse_results(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Operands(operands), Parsed::Types(types), inferred] = arguments else { return Err(misused(RESULTS)) };
    if !parser.eat("->") {
        return Ok(());
    }
    if parser.eat("<") {
        *inferred = Attr::UNIT.into();
        return parser.expect_keyword("inferred").and_then(|()| parser.expect(">"));
    }
    parser.expect("(")?;
    parser.operands(operands)?;
    parser.expect(":")?;
    parser.types(types)?;
    parser.expect(")")
}

fn print_results(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let [Printed::Operands(operands), Printed::Types(types), inferred] = arguments else {
        return Err(misused(RESULTS));
    };
    if inferred.attribute().is_some() {
        printer.text(" -> <inferred>");
    } else if !operands.is_empty() {
        printer.text(" -> (");
        printer.operands(operands.iter().copied());
        printer.text(" : ");
        printer.types(types.iter().copied());
        printer.text(")");
    }
    Ok(())
}

/// `%item : type in %range {...} -> ^next`.
fn parse_loop(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let item = parser.typed_argument(false)?;
    let ty = implied_range(parser, item.ty)?;
    parser.expect_keyword("in")?;
    let range = parser.operand()?;
    state.operands.push(parser.resolve(range, ty)?);
    state.regions.push(parser.region(&[item])?);
    parser.optional_attr_dict(state)?;
    parser.expect("->")?;
    parser.successor().map(|next| state.successors.push(next))
}

fn print_loop(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], item) = regions_of(ir, op)?;
    printer.text(" ");
    printer.operands(item.iter().copied());
    printer.text(" : ");
    printer.types(body_argument_types(ir, op));
    printer.text(" in ");
    printer.operands(ir.operands(op));
    print_region(printer, body, true)?;
    printer.attr_dict(op, &[]);
    printer.text(" -> ");
    printer.comma_separated(ir.successors(op), Printer::successor);
    Ok(())
}

fn verify_loop(ir: &Ir, op: Op) -> Result<()> {
    let items = body_argument_types(ir, op);
    require!(ir, op, items.len() == 1, "requires exactly one argument");
    let fits = range_element(ir, Fields::of(ir, op).ty("values")) == Some(items[0]);
    require!(ir, op, fits, "operand must be a range of loop variable type");
    Ok(())
}
