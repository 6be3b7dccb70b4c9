//! `llvm.func`, and the attributes of its arguments and its result.

use mlirite_core::ir::{Attr, AttrKind, HashSet, Ir, Op, Result, SymbolTables, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::function::{
    parse_body, parse_inputs, parse_results, print_inputs, print_results,
};
use mlirite_core::text::shared_syntax::nested::{make, parameters_of};
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::{check_function_signature, require};

use super::attributes::is_a;
use super::keywords;
use super::linkage::is_declaration;
use super::types::{address_space, as_function, is_compatible, types_in};
use crate::hooks::Hooks;
use crate::ops::llvm::{BlockTagOp, ComdatSelectorOp, LLVMFuncOp, LandingpadOp, Linkage, ResumeOp};
use crate::parametrics::{items_of, make_type, type_list};

const KEYWORDS: [&str; 4] = [LLVMFuncOp::LINKAGE, LLVMFuncOp::VISIBILITY, LLVMFuncOp::UNNAMED_ADDR, LLVMFuncOp::C_CONV];
const SPELLED: [&str; 6] = [
    LLVMFuncOp::ARG_ATTRS,
    LLVMFuncOp::COMDAT,
    LLVMFuncOp::FUNCTION_TYPE,
    LLVMFuncOp::RES_ATTRS,
    LLVMFuncOp::SYM_NAME,
    LLVMFuncOp::VSCALE_RANGE,
];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<LLVMFuncOp>()
        .syntax(parse, print)
        .with(UnreadableSyntax(has_foreign_type))
        .verify(verify)
        .verify_regions(verify_body)
        .verify_symbol_uses(verify_comdat);
}

pub(super) fn enclosing_function(ir: &Ir, op: Op) -> Option<Op> {
    let mut parents = std::iter::successors(ir.parent_op(op), |it| ir.parent_op(*it));
    parents.find(|it| ir.op_name_text(*it) == LLVMFuncOp::NAME)
}

/// `keywords @name(inputs, ...) -> type vscale_range(1, 2) comdat(@a::@b) attributes {...} {...}`.
fn parse(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    keywords::parse(p, state, &KEYWORDS)?;
    let (position, name) = (p.position(), p.symbol_name()?);
    p.set_property(state, LLVMFuncOp::SYM_NAME, name);
    let (mut is_variadic, mut is_followed) = (false, false);
    let (inputs, arguments) = parse_inputs(p, |p| {
        is_followed |= is_variadic;
        let is_ellipsis = p.eat("...");
        is_variadic |= is_ellipsis;
        is_ellipsis
    })?;
    if is_followed {
        return Err(p.error(position, "variadic arguments must be in the end of the argument list"));
    }
    let results = parse_results(p)?;
    let fail = |fault| Err(p.error(position, format_args!("failed to construct function type: expected {fault}")));
    let result = match results.types[..] {
        [_, _, ..] => return fail("zero or one function result"),
        _ if !inputs.types.iter().all(|ty| is_compatible(p.ir, *ty)) => {
            return fail("LLVM type for function arguments");
        }
        [result] if !is_compatible(p.ir, result) => return fail("LLVM type for function results"),
        [result] => result,
        [] => make_type(p.ir, "llvm.void", &[])?,
    };
    let parts = [p.ir.type_attr(result), type_list(p.ir, &inputs.types), Attr::bool(is_variadic)];
    let ty = make_type(p.ir, "llvm.func", &parts.map(Some)).map_err(|error| p.locate(position, error))?;
    p.set_property(state, LLVMFuncOp::FUNCTION_TYPE, p.ir.type_attr(ty));
    inputs.store_attributes(p, state, LLVMFuncOp::ARG_ATTRS)?;
    results.store_attributes(p, state, LLVMFuncOp::RES_ATTRS)?;
    if p.eat_keyword("vscale_range") {
        let mut bounds = [None; 2];
        for (bound, mark) in bounds.iter_mut().zip(["(", ","]) {
            p.expect(mark)?;
            *bound = Some(p.integer_of_width(32).map(|it| p.ir.integer_attr(Type::I32, &it))?);
        }
        p.expect(")")?;
        p.set_property(state, LLVMFuncOp::VSCALE_RANGE, make(p, "llvm.vscale_range", &bounds)?);
    }
    keywords::parse_comdat(p, state)?;
    p.optional_attr_dict_with_keyword(state)?;
    parse_body(p, state, &arguments)
}

fn print(p: &mut Printer<'_>, op: LLVMFuncOp) -> Result<()> {
    let (ir, body) = (p.ir, op.body(p.ir));
    let signature = as_function(ir, op.function_type(ir)).ok_or_else(|| ir.op_error(*op, "needs a function type"))?;
    keywords::print(p, *op, &KEYWORDS);
    keywords::print_symbol_name(p, *op);
    p.text("(");
    print_inputs(p, *op, &types_in(ir, signature.inputs), ir.entry_block(body));
    if signature.is_variadic {
        p.text(if signature.inputs.is_empty() { "..." } else { ", ..." });
    }
    p.text(")");
    print_results(p, *op, signature.result.as_slice());
    if let bounds @ [_, ..] = parameters_of(ir, op.vscale_range_attr(ir)) {
        p.text(" vscale_range(");
        p.comma_separated(bounds.iter().flatten(), |p, bound| p.attribute_without_type(*bound));
        p.text(")");
    }
    keywords::print_comdat(p, *op);
    p.attr_dict_with_keyword(*op, &[&KEYWORDS[..], &SPELLED].concat());
    if ir.entry_block(body).is_none() {
        return Ok(());
    }
    p.text(" ");
    p.region(body, RegionStyle { entry_arguments: false, ..RegionStyle::DEFAULT })
}

/// The syntax takes only LLVM's types, but a declaration's function type may hold others, or be kept as text.
fn has_foreign_type(ir: &Ir, op: Op) -> bool {
    ir.cast(op).and_then(|op: LLVMFuncOp| as_function(ir, op.function_type(ir))).is_none_or(|signature| {
        !types_in(ir, signature.inputs).into_iter().chain(signature.result).all(|ty| is_compatible(ir, ty))
    })
}

fn verify(ir: &Ir, op: LLVMFuncOp) -> Result<()> {
    if let Some(signature) = as_function(ir, op.function_type(ir)) {
        let inputs = types_in(ir, signature.inputs);
        check_function_signature(ir, *op, &inputs, signature.result.as_slice())?;
        let of_inputs = items_of(ir, op.arg_attrs_attr(ir)).iter().zip(inputs).map(|it| (it, false));
        let of_result = items_of(ir, op.res_attrs_attr(ir)).iter().zip(signature.result).map(|it| (it, true));
        for ((dictionary, ty), is_result) in of_inputs.chain(of_result) {
            for entry in ir.as_dictionary(*dictionary).unwrap_or_default() {
                let name = ir.lossy(entry.name);
                let fault =
                    name.strip_prefix("llvm.").and_then(|it| parameter_fault(ir, it, entry.value, ty, is_result));
                fault.map_or(Ok(()), |fault| Err(ir.plain_error(*op, format!("\"{name}\" {fault}"))))?;
            }
        }
    }
    let linkage = op.linkage(ir);
    require!(ir, *op, linkage != Linkage::Common, "functions cannot have 'common' linkage");
    if is_declaration(ir, *op) {
        let is_external = matches!(linkage, Linkage::External | Linkage::ExternWeak);
        require!(ir, *op, is_external, "external functions must have 'external' or 'extern_weak' linkage");
        return Ok(());
    }
    let fault = "no_inline and always_inline attributes are incompatible";
    require!(ir, *op, !(op.no_inline(ir) && op.always_inline(ir)), "{fault}");
    require!(ir, *op, op.no_inline(ir) || !op.optimize_none(ir), "with optimize_none must also be no_inline");
    Ok(())
}

/// What is wrong with the attribute `llvm.name` on an argument or a result of type `ty`.
fn parameter_fault(ir: &Ir, name: &str, value: Attr, ty: Type, is_result: bool) -> Option<&'static str> {
    let is_among = |names: &str| names.split(' ').any(|it| it == name);
    let on_pointers = "noalias readonly readnone writeonly nest nocapture nofree nonnull";
    let (types, sizes) =
        ("sret byval byref inalloca preallocated elementtype", "align dereferenceable dereferenceable_or_null");
    let on_integers = "signext zeroext allocalign";
    let only_arguments = "allocalign allocptr byval byref inalloca nest nocapture nofree preallocated readnone readonly \
        returned alignstack sret writeonly";
    let is_unit = is_among(on_pointers) || is_among(on_integers) || is_among("noundef inreg returned");
    Some(match ir.attr(value) {
        _ if is_result && is_among(only_arguments) => "is not a valid result attribute",
        _ if is_unit && value != Attr::UNIT => "should be a unit attribute",
        _ if is_among(types) && ir.as_type(value).is_none() => "should be a type attribute",
        kind if (is_among(sizes) || name == "alignstack") && !matches!(kind, AttrKind::Integer { .. }) => {
            "should be an integer attribute"
        }
        _ if name == "range" && !is_a(ir, value, "constant_range") => "should be a '#llvm.constant_range'",
        _ if !is_compatible(ir, ty) => return None,
        _ if [on_pointers, types, sizes].into_iter().any(is_among) && address_space(ir, ty).is_none() => {
            "attribute attached to non-pointer LLVM type"
        }
        _ if is_among(on_integers) && ty.as_integer().is_none() => "attribute attached to non-integer LLVM type",
        _ => return None,
    })
}

fn verify_body(ir: &Ir, op: LLVMFuncOp) -> Result<()> {
    let Some(entry) = ir.entry_block(op.body(ir)) else { return Ok(()) };
    if let Some(at) = ir.argument_types(entry).position(|ty| !is_compatible(ir, ty)) {
        return Err(ir.op_error(*op, format!("entry block argument #{at} is not of LLVM type")));
    }
    let (mut exception, mut tags) = (None, HashSet::new());
    for inner in ir.blocks(op.body(ir)).flat_map(|block| ir.block_ops(block)) {
        let (ty, role) = match ir.op_name_text(inner) {
            LandingpadOp::NAME => (ir.result_types(inner).next(), "result"),
            ResumeOp::NAME => (ir.operand_types(inner).next(), "input"),
            BlockTagOp::NAME if !tags.insert(ir.property(inner, BlockTagOp::TAG)) => {
                return Err(ir.plain_error(inner, "duplicate block tag in the same function"));
            }
            _ => continue,
        };
        require!(
            ir,
            inner,
            *exception.get_or_insert(ty) == ty,
            "should have a consistent {role} type inside a function"
        );
    }
    Ok(())
}

pub(super) fn verify_comdat(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some(comdat) = ir.property(op, LLVMFuncOp::COMDAT) else { return Ok(()) };
    match tables.lookup_from(ir, op, comdat).map(|it| ir.op_name_text(it)) {
        Some(ComdatSelectorOp::NAME) => Ok(()),
        _ => Err(ir.plain_error(op, "expected comdat symbol")),
    }
}
