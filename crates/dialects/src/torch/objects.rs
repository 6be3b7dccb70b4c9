//! TorchScript's classes and modules, and the global slots that they become.

use mlirite_core::ir::{Attr, AttrKind, HashMap, HashSet, Ir, Op, Result, Str, SymbolTables, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::verify::require;

use super::types::{is_subtype, parts};
use crate::children::children;
use crate::hooks::Hooks;
use crate::ops::func::FuncOp;
use crate::ops::torch::{
    AttrOp, ClassTypeOp, ClassTypeTerminatorOp, GlobalSlotModuleInitializerOp, GlobalSlotOp, InitializeGlobalSlotsOp,
    MethodOp, NnModuleOp, NnModuleTerminatorOp, SlotOp,
};

/// Without the dialect's prefix.
const ALLOWED_IN_INITIALIZER: &str = "constant.bool constant.float constant.int constant.none constant.str \
    initialize.global_slots linear_params.create per_tensor_affine.create prim.DictConstruct prim.ListConstruct \
    prim.TupleConstruct tensor.literal";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ClassTypeOp>().verify(verify_class);
    dialect.hooks::<MethodOp>().verify_symbol_uses(verify_method);
    dialect.hooks::<NnModuleOp>().verify(verify_module).verify_symbol_uses(verify_slots);
    dialect.hooks::<GlobalSlotModuleInitializerOp>().verify_regions(verify_initializer);
    dialect.hooks::<InitializeGlobalSlotsOp>().syntax(parse_initial_values, print_initial_values).verify(verify_count);
}

fn check_children(ir: &Ir, op: Op, allowed: &[&str]) -> Result<()> {
    match children(ir, op, 0).find(|child| !allowed.contains(&ir.op_name_text(*child))) {
        Some(child) => Err(ir.op_error(child, format!("is not allowed inside '{}'", ir.op_name_text(op)))),
        None => Ok(()),
    }
}

fn member_name(ir: &Ir, member: Op) -> Option<Str> {
    ir.as_string(ir.property(member, "name")?)
}

/// The name in `!torch.nn.Module<"name">`.
fn class_name(ir: &Ir, ty: Type) -> Option<Str> {
    if let ("nn.Module", &[name]) = parts(ir, ty) { ir.as_string(name?) } else { None }
}

fn verify_class(ir: &Ir, op: Op) -> Result<()> {
    check_children(ir, op, &[AttrOp::NAME, MethodOp::NAME, ClassTypeTerminatorOp::NAME])?;
    let mut seen = HashSet::new();
    for name in children(ir, op, 0).filter_map(|member| member_name(ir, member)) {
        require!(ir, op, seen.insert(name), "has duplicate attr/method with name '{}'", ir.lossy(name));
    }
    Ok(())
}

fn verify_method(ir: &Ir, op: MethodOp, tables: &mut SymbolTables) -> Result<()> {
    let name = ir.attr_text(op.function(ir));
    let Some(function) = tables.lookup_from(ir, *op, op.function(ir)).filter(|it| ir.is_a(*it, FuncOp::NAME)) else {
        return Err(ir.op_error(*op, format!("'{name}' does not reference a valid function")));
    };
    require!(ir, op, ir.symbol_visibility(function) == b"private", "'{name}' must reference a private function");
    let is_defined = ir.unloaded_body(function).is_some() || children(ir, function, 0).next().is_some();
    require!(ir, op, is_defined, "'{name}' must reference a function that is defined (not merely declared)");
    let receiver = ir.function_type_of(function).and_then(|ty| class_name(ir, *ir.as_function(ty)?.0.first()?));
    let class = ir.parent_op(*op).and_then(|class| ir.symbol_name(class));
    require!(ir, op, receiver == class, "'{name}' must have a first argument of the type of this class");
    Ok(())
}

fn verify_module(ir: &Ir, op: Op) -> Result<()> {
    check_children(ir, op, &[SlotOp::NAME, NnModuleTerminatorOp::NAME])
}

fn verify_slots(ir: &Ir, op: NnModuleOp, tables: &mut SymbolTables) -> Result<()> {
    let Some(name) = class_name(ir, ir.type_of(op.result(ir))) else { return Ok(()) };
    let class = tables.lookup_from(ir, *op, ir.symbol_ref_attr(name)).filter(|it| ir.is_a(*it, ClassTypeOp::NAME));
    let Some(class) = class else {
        return Err(ir.op_error(*op, format!("'{}' does not reference a valid class type", ir.lossy(name))));
    };
    if [*op, class].into_iter().any(|it| ir.unloaded_body(it).is_some()) {
        return Ok(());
    }
    let members = |owner, name| children(ir, owner, 0).filter(|it| ir.op_name_text(*it) == name).collect::<Vec<_>>();
    let (slots, attrs) = (members(*op, SlotOp::NAME), members(class, AttrOp::NAME));
    require!(ir, op, slots.len() == attrs.len(), "must have a 'torch.slot' for each 'torch.attr' of its class");
    for (slot, attr) in slots.into_iter().zip(attrs) {
        let types = ir.operand_types(slot).next().zip(ir.property(attr, AttrOp::TYPE).and_then(|it| ir.as_type(it)));
        if member_name(ir, slot) != member_name(ir, attr) || types.is_some_and(|(a, b)| !is_subtype(ir, a, b)) {
            let error = ir.op_error(slot, "is expected to match type and name of its 'torch.attr'");
            return Err(error.with_note(ir.op_position(attr), "see that 'torch.attr' here"));
        }
    }
    Ok(())
}

fn verify_initializer(ir: &Ir, op: Op) -> Result<()> {
    let initialize = children(ir, op, 0).last().and_then(|last| ir.cast::<InitializeGlobalSlotsOp>(last));
    if let Some((module, initialize)) = ir.parent_op(op).zip(initialize) {
        if let Some(other) = children(ir, module, 0).find(|it| *it != op && ir.op_name(*it) == ir.op_name(op)) {
            return Err(ir.plain_error(other, "there must be only one global slot initializer"));
        }
        check_initial_values(ir, module, initialize)?;
    }
    for inner in children(ir, op, 0) {
        let word = ir.op_name_text(inner).strip_prefix("torch.");
        let is_allowed = ALLOWED_IN_INITIALIZER.split(' ').any(|allowed| Some(allowed) == word);
        require!(ir, inner, is_allowed, "is not allowed in a module initializer");
    }
    Ok(())
}

fn check_initial_values(ir: &Ir, module: Op, op: InitializeGlobalSlotsOp) -> Result<()> {
    let slots = || ir.symbols_in(module).filter(|(_, slot)| ir.op_name_text(*slot) == GlobalSlotOp::NAME);
    let mut waiting: HashMap<Str, Op> = slots().collect();
    for (reference, given) in op.slot_sym_names(ir).into_iter().zip(ir.operand_types(*op)) {
        let name = || ir.attr_text(reference);
        let slot = match ir.attr(reference) {
            AttrKind::SymbolRef { root, nested: [] } => waiting.remove(&root),
            _ => None,
        };
        require!(ir, op, slot.is_some(), "initializes {} twice, or that is no global slot", name());
        let bound = slot.and_then(|slot| ir.as_type(ir.property(slot, GlobalSlotOp::TYPE_BOUND)?));
        let fits = bound.is_none_or(|bound| is_subtype(ir, given, bound));
        require!(ir, op, fits, "gives {} the type {}, which is not within its bound", name(), ir.quoted(given));
    }
    let Some((_, missed)) = slots().find(|(name, _)| waiting.contains_key(name)) else { return Ok(()) };
    let error = ir.op_error(*op, "must have one initializer for each global slot in the module");
    Err(error.with_note(ir.op_position(missed), "this slot has none"))
}

fn verify_count(ir: &Ir, op: InitializeGlobalSlotsOp) -> Result<()> {
    let fits = op.slot_sym_names(ir).len() == ir.operands(*op).len();
    require!(ir, op, fits, "expected number of operands to match number of slots");
    Ok(())
}

/// `[@slot(%value : type) ...]`.
fn parse_initial_values(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.optional_attr_dict(state)?;
    parser.expect("[")?;
    let mut slots = Vec::<Attr>::new();
    while !parser.eat("]") {
        let name = parser.symbol_name()?;
        slots.extend(parser.ir.as_string(name).map(|name| parser.ir.symbol_ref_attr(name)));
        parser.expect("(")?;
        let (operand, ty) = (parser.operand()?, parser.colon_type()?);
        state.operands.push(parser.resolve(operand, ty)?);
        parser.expect(")")?;
    }
    parser.set_property(state, InitializeGlobalSlotsOp::SLOT_SYM_NAMES, parser.ir.array_attr(&slots));
    Ok(())
}

fn print_initial_values(printer: &mut Printer<'_>, op: InitializeGlobalSlotsOp) -> Result<()> {
    let ir = printer.ir;
    verify_count(ir, op)?;
    printer.attr_dict(*op, &[InitializeGlobalSlotsOp::SLOT_SYM_NAMES]);
    printer.text(" [");
    printer.newline();
    for (slot, value) in op.slot_sym_names(ir).into_iter().zip(ir.operands(*op)) {
        printer.text("  ");
        printer.attribute(slot);
        printer.text("(");
        printer.operand(value);
        printer.text(" : ");
        printer.ty(ir.type_of(value));
        printer.text(")");
        printer.newline();
    }
    printer.text("]");
    Ok(())
}
