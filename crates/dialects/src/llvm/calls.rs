//! `llvm.call`, `llvm.invoke` and `llvm.call_intrinsic`, with their operand bundles.

use mlirite_core::ir::{Attr, Ir, Op, Result, SymbolTables, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::function::{
    TypeList, has_stray_attributes, parse_results, print_inputs, print_results,
};
use mlirite_core::text::syntax::{Directive, Parsed, UnreadableSyntax};
use mlirite_core::verify::{first_mismatch, require};

use super::branches::{parse_destination, parse_typed_operands, verify_weights};
use super::keywords;
use super::types::{Function, address_space, as_function, types_in};
use crate::hooks::Hooks;
use crate::ops::llvm::{AliasOp, AssumeOp, CallIntrinsicOp, CallOp, IFuncOp, InvokeOp, LLVMFuncOp, LandingpadOp};
use crate::parametrics::items_of;
use crate::view::List;

const KEYWORDS: [&str; 2] = [CallOp::C_CONV, CallOp::TAIL_CALL_KIND];
/// The properties that the attribute dictionary does not show.
const SPELLED: [&str; 9] = [
    CallOp::ARG_ATTRS,
    CallOp::CALLEE,
    CallOp::C_CONV,
    CallOp::OP_BUNDLE_SIZES,
    CallOp::OP_BUNDLE_TAGS,
    CallOp::RES_ATTRS,
    CallOp::TAIL_CALL_KIND,
    CallOp::VAR_CALLEE_TYPE,
    CallIntrinsicOp::INTRIN,
];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<CallOp>().syntax(parse, print).verify_signature(verify_call).verify_symbol_uses(verify_callee);
    dialect.hooks::<InvokeOp>().syntax(parse, print).verify(verify_invoke);
    dialect.hooks::<CallIntrinsicOp>().syntax(parse, print).verify_signature(verify_intrinsic);
    for name in [CallOp::NAME, InvokeOp::NAME, CallIntrinsicOp::NAME] {
        dialect.hooks_of(name).with(UnreadableSyntax(|ir, op| {
            has_stray_attributes(ir, op, CallOp::RES_ATTRS, ir.results(op).len())
                || has_stray_attributes(ir, op, CallOp::ARG_ATTRS, pointer_and_arguments(ir, op).1.len())
        }));
    }
    dialect.hooks::<AssumeOp>().verify_signature(verify_bundles);
}

#[derive(Default)]
struct Bundles {
    tags: Option<Attr>,
    operands: Vec<Vec<Operand>>,
    types: Vec<Vec<Type>>,
}

/// `["tag"(%a : i32), "other"()]`, if it comes next.
fn parse_bundles(p: &mut Parser<'_>) -> Result<Bundles> {
    let (mut bundles, mut tags) = (Bundles::default(), Vec::new());
    if p.at("[") {
        p.list("[", "]", |p| {
            let (tag, (operands, types)) = (p.string()?, parse_typed_operands(p)?);
            tags.push(p.ir.string_attr(tag));
            bundles.operands.push(operands);
            bundles.types.push(types);
            Ok(())
        })?;
    }
    Ok(Bundles { tags: (!tags.is_empty()).then(|| p.ir.array_attr(&tags)), ..bundles })
}

/// The operands of the bundles are the last of the op.
fn print_bundles(p: &mut Printer<'_>, op: Op) {
    let (ir, sizes) = (p.ir, bundle_sizes(p.ir, op));
    let first = ir.operand_uses(op).len().saturating_sub(sizes.iter().sum());
    let mut operands = ir.operands(op).skip(first);
    p.text("[");
    p.comma_separated(items_of(ir, ir.property(op, CallOp::OP_BUNDLE_TAGS)).iter().zip(sizes), |p, (tag, size)| {
        let values: List<Value> = operands.by_ref().take(size).collect();
        p.attribute(*tag);
        p.text("(");
        p.operands(values.iter().copied());
        p.text(if values.is_empty() { "" } else { " : " });
        p.types(values.iter().map(|it| ir.type_of(*it)));
        p.text(")");
    });
    p.text("]");
}

fn bundle_sizes(ir: &Ir, op: Op) -> List<usize> {
    let sizes = ir.property(op, CallOp::OP_BUNDLE_SIZES).and_then(|it| ir.as_i32_array(it));
    sizes.into_iter().flatten().map(|size| size.max(0) as usize).collect()
}

pub(super) fn bundles() -> Directive {
    let parse = |p: &mut Parser<'_>, values: &mut [Parsed]| {
        let Bundles { tags, operands, types } = parse_bundles(p)?;
        values.clone_from_slice(&[Parsed::OperandGroups(operands), Parsed::TypeGroups(types), Parsed::Attribute(tags)]);
        Ok(())
    };
    Directive::new("OpBundles", parse, |p, op, _| {
        print_bundles(p, op);
        Ok(())
    })
}

/// `keywords callee(arguments) to ^a unwind ^b vararg(type) [bundles] {attributes} : pointer, (types) -> type`, of
/// which each op has the parts that it can hold.
fn parse(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let name = p.interner().name_text(state.name);
    let mut operands = List::new();
    if name == CallIntrinsicOp::NAME {
        let intrinsic = p.string()?;
        p.set_property(state, CallIntrinsicOp::INTRIN, p.ir.string_attr(intrinsic));
    } else {
        keywords::parse(p, state, &KEYWORDS[..if name == CallOp::NAME { 2 } else { 1 }])?;
        match p.optional_operand()? {
            Some(pointer) => operands.push(pointer),
            None => p.attribute().map(|callee| p.set_property(state, CallOp::CALLEE, callee))?,
        }
    }
    let is_indirect = !operands.is_empty();
    p.list("(", ")", |p| p.operand().map(|it| operands.push(it)))?;
    let mut passed = Vec::new();
    for keyword in ["to", "unwind"].into_iter().filter(|_| name == InvokeOp::NAME) {
        p.expect_keyword(keyword)?;
        let (block, values) = parse_destination(p)?;
        state.successors.push(block);
        passed.push(values);
    }
    if name != CallIntrinsicOp::NAME && p.eat_keyword("vararg") {
        p.expect("(")?;
        let ty = p.ty()?;
        p.set_property(state, CallOp::VAR_CALLEE_TYPE, p.ir.type_attr(ty));
        p.expect(")")?;
    }
    let bundles = parse_bundles(p)?;
    p.optional_attr_dict(state)?;
    let types = parse_types(p, state, is_indirect)?;

    p.resolve_all(&operands, &types, state.position, &mut state.operands)?;
    let mut segments = vec![operands.len()];
    segments.extend(passed.iter().map(|(operands, _)| operands.len()));
    segments.push(bundles.operands.iter().map(Vec::len).sum());
    let sizes: List<i32> = bundles.operands.iter().map(|it| it.len() as i32).collect();
    for (operands, types) in passed.into_iter().chain(bundles.operands.into_iter().zip(bundles.types)) {
        p.resolve_all(&operands, &types, state.position, &mut state.operands)?;
    }
    p.set_segment_sizes(state, &segments);
    p.set_property(state, CallOp::OP_BUNDLE_SIZES, p.ir.i32_array_attr(&sizes));
    bundles.tags.into_iter().for_each(|tags| p.set_property(state, CallOp::OP_BUNDLE_TAGS, tags));
    Ok(())
}

/// Returns the types of the pointer and the arguments.
fn parse_types(p: &mut Parser<'_>, state: &mut OpState, is_indirect: bool) -> Result<List<Type>> {
    p.expect(":")?;
    let (mut types, mut inputs) = (List::new(), TypeList::default());
    if is_indirect {
        types.push(p.ty()?);
        if !p.eat(",") {
            return Err(p.error(p.position(), "expected indirect call to have 2 trailing types"));
        }
    }
    let position = p.position();
    p.list("(", ")", |p| inputs.parse_item(p))?;
    if !p.at("->") {
        return Err(p.error(position, "expected trailing function type"));
    }
    let results = parse_results(p)?;
    if results.types.len() > 1 {
        return Err(p.error(position, "expected function with 0 or 1 result"));
    }
    inputs.store_attributes(p, state, CallOp::ARG_ATTRS)?;
    results.store_attributes(p, state, CallOp::RES_ATTRS)?;
    state.result_types.extend(results.types);
    types.extend(inputs.types);
    Ok(types)
}

/// The pointer of an indirect call, and the arguments.
fn pointer_and_arguments(ir: &Ir, op: Op) -> (Option<Value>, List<Value>) {
    let count = ir.operand_ranges(op).map_or(0, |ranges| ranges[0].len());
    let mut operands = ir.operands(op).take(count);
    let is_indirect = [CallOp::CALLEE, CallIntrinsicOp::INTRIN].iter().all(|it| ir.property(op, it).is_none());
    (is_indirect.then(|| operands.next()).flatten(), operands.collect())
}

fn print(p: &mut Printer<'_>, op: Op) -> Result<()> {
    let (ir, (pointer, arguments)) = (p.ir, pointer_and_arguments(p.ir, op));
    keywords::print(p, op, &KEYWORDS);
    p.text(" ");
    match ir.property(op, CallOp::CALLEE).or_else(|| ir.property(op, CallIntrinsicOp::INTRIN)) {
        Some(callee) => p.attribute(callee),
        None => p.operands(pointer),
    }
    p.text("(");
    p.operands(arguments.iter().copied());
    p.text(")");
    if let Some(invoke) = ir.cast::<InvokeOp>(op) {
        p.text(" to ");
        p.successor_with_operands(invoke.normal_dest(ir), invoke.normal_dest_operands(ir));
        p.text(" unwind ");
        p.successor_with_operands(invoke.unwind_dest(ir), invoke.unwind_dest_operands(ir));
    }
    if let Some(ty) = ir.property(op, CallOp::VAR_CALLEE_TYPE) {
        p.text(" vararg(");
        p.attribute(ty);
        p.text(")");
    }
    if !bundle_sizes(ir, op).is_empty() {
        p.text(" ");
        print_bundles(p, op);
    }
    p.attr_dict(op, &SPELLED);
    p.text(" : ");
    if let Some(pointer) = pointer {
        p.ty(ir.type_of(pointer));
        p.text(", ");
    }
    p.text("(");
    print_inputs(p, op, &arguments.iter().map(|it| ir.type_of(*it)).collect::<List<_>>(), None);
    p.text(if ir.results(op).is_empty() { ") -> ()" } else { ")" });
    print_results(p, op, &ir.result_types(op).collect::<List<_>>());
    Ok(())
}

fn verify_bundles(ir: &Ir, op: Op) -> Result<()> {
    let (tags, count) = (items_of(ir, ir.property(op, CallOp::OP_BUNDLE_TAGS)), bundle_sizes(ir, op).len());
    require!(ir, op, tags.iter().all(|it| ir.as_string(*it).is_some()), "operand bundle tag must be a StringAttr");
    require!(ir, op, tags.len() == count, "expected {count} operand bundle tags, but actually got {}", tags.len());
    Ok(())
}

fn verify_intrinsic(ir: &Ir, op: CallIntrinsicOp) -> Result<()> {
    require!(ir, *op, ir.bytes(op.intrin(ir)).starts_with(b"llvm."), "intrinsic name must start with 'llvm.'");
    verify_bundles(ir, *op)
}

fn verify_call(ir: &Ir, op: Op) -> Result<()> {
    if ir.property(op, CallOp::CALLEE).is_none() {
        let Some(ty) = pointer_and_arguments(ir, op).0.map(|it| ir.type_of(it)) else {
            return Err(ir.op_error(op, "must have either a `callee` attribute or at least an operand"));
        };
        require!(
            ir,
            op,
            address_space(ir, ty).is_some(),
            "indirect call expects a pointer as callee: {}",
            ir.quoted(ty)
        );
    }
    if let Some(stated) = ir.property(op, CallOp::VAR_CALLEE_TYPE).and_then(|it| as_function(ir, ir.as_type(it)?)) {
        require!(ir, op, stated.is_variadic, "expected var_callee_type to be a variadic function type");
        check_against(ir, op, stated)?;
    }
    verify_bundles(ir, op)
}

fn check_against(ir: &Ir, op: Op, callee: Function<'_>) -> Result<()> {
    let (arguments, inputs) = (pointer_and_arguments(ir, op).1, types_in(ir, callee.inputs));
    let (count, wanted) = (arguments.len(), inputs.len());
    let (fits, least) = if callee.is_variadic { (count >= wanted, " at least") } else { (count == wanted, "") };
    require!(ir, op, fits, "incorrect number of operands ({count}) for callee (expecting{least}: {wanted})");
    if let Some((at, given, wanted)) = first_mismatch(arguments.iter().map(|it| ir.type_of(*it)), inputs) {
        let types = format!("{} != {}", ir.quoted(given), ir.quoted(wanted));
        return Err(ir.op_error(op, format!("operand type mismatch for operand {at}: {types}")));
    }
    match (ir.result_types(op).next(), callee.result) {
        (None, Some(_)) => Err(ir.op_error(op, "expected function call to produce a value")),
        (Some(_), None) => Err(ir.op_error(op, "calling function with void result must not produce values")),
        (Some(given), Some(wanted)) if given != wanted => {
            Err(ir.op_error(op, format!("result type mismatch: {} != {}", ir.quoted(given), ir.quoted(wanted))))
        }
        _ => Ok(()),
    }
}

fn verify_callee(ir: &Ir, op: CallOp, tables: &mut SymbolTables) -> Result<()> {
    let Some(reference) = op.callee(ir) else { return Ok(()) };
    let name = || ir.attr_text(reference)[1..].to_owned();
    let Some(callee) = tables.lookup_from(ir, *op, reference) else {
        return Err(ir.op_error(*op, format!("'{}' does not reference a symbol in the current scope", name())));
    };
    let property = match ir.op_name_text(callee) {
        // One with a property of another release.
        _ if ir.definition_of(callee).is_none() => return Ok(()),
        LLVMFuncOp::NAME => LLVMFuncOp::FUNCTION_TYPE,
        IFuncOp::NAME => IFuncOp::I_FUNC_TYPE,
        AliasOp::NAME => AliasOp::ALIAS_TYPE,
        _ => {
            let fault = "does not reference a valid LLVM function, IFunc, or alias";
            return Err(ir.op_error(*op, format!("'{}' {fault}", name())));
        }
    };
    let Some(signature) = ir.property(callee, property).and_then(|it| as_function(ir, ir.as_type(it)?)) else {
        return Err(ir.op_error(*op, "callee does not have a functional type"));
    };
    let is_stated = !signature.is_variadic || op.var_callee_type(ir).is_some();
    require!(ir, *op, is_stated, "missing var_callee_type attribute for vararg call");
    check_against(ir, *op, signature)
}

fn verify_invoke(ir: &Ir, op: InvokeOp) -> Result<()> {
    verify_call(ir, *op)?;
    verify_weights(ir, *op)?;
    match ir.block_ops(op.unwind_dest(ir)).next().map(|first| ir.op_name_text(first)) {
        Some(LandingpadOp::NAME) => Ok(()),
        _ => Err(ir.plain_error(*op, "first operation in unwind destination should be a llvm.landingpad operation")),
    }
}
