//! The ops of `spirv` that declare variables and that go through pointers.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, SymbolTables, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::function::{store, stored};
use mlirite_core::text::shared_syntax::nested::parameters_of;
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use super::enums::{self, QUOTED};
use super::types::{POINTER, is_struct, member, pointee};
use crate::derived::{NO_DICTIONARY, parameters};
use crate::hooks::Hooks;
use crate::ops::spirv::*;
use crate::parametrics::make_type;
use crate::view::{Property, case_number};

/// The properties that say how an op reaches memory.
const ACCESS: [&str; 2] = ["memory_access", "alignment"];
const SOURCE_ACCESS: [&str; 2] = ["source_memory_access", "source_alignment"];
const CLASS: &str = "storage_class";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<LoadOp>().syntax(parse_load, print_load).verify_signature(verify_access);
    dialect.hooks::<StoreOp>().syntax(parse_store, print_store).verify_signature(verify_access).with(NO_DICTIONARY);
    dialect.hooks::<CopyMemoryOp>().syntax(parse_copy, print_copy).verify_signature(verify_access).with(NO_DICTIONARY);
    dialect.hooks::<INTELSubgroupBlockReadOp>().verify_signature(verify_block);
    let hooks = dialect.hooks::<INTELSubgroupBlockWriteOp>().syntax(parse_block_write, print_store);
    hooks.verify_signature(verify_block).with(NO_DICTIONARY);
    dialect.hooks::<VariableOp>().syntax(parse_variable, print_variable).verify_signature(verify_variable).with(
        UnreadableSyntax(|ir, op| {
            let held = ir.result_types(op).next().and_then(|ty| pointee(ir, ty));
            ir.operand_types(op).any(|ty| Some(ty) != held)
        }),
    );
    dialect.hooks::<GlobalVariableOp>().syntax(parse_global, print_global).verify_signature(verify_global);
    dialect.hooks::<AccessChainOp>().verify(|ir, op: Op| verify_chain(ir, op, 1));
    dialect.hooks::<PtrAccessChainOp>().verify(|ir, op: Op| verify_chain(ir, op, 2));
    dialect.hooks::<InBoundsPtrAccessChainOp>().verify(|ir, op: Op| verify_chain(ir, op, 2));
    dialect.hooks::<AddressOfOp>().verify_symbol_uses(verify_address).result_names(|ir, op: Op, names| {
        if let Some((result, AttrKind::SymbolRef { root, .. })) =
            ir.results(op).get(0).zip(ir.property(op, "variable").map(|it| ir.attr(it)))
        {
            names.set(result, [ir.bytes(root), b"_addr"].concat());
        }
    });
}

/// The number of a pointer's storage class, as an attribute.
fn class_of(ir: &Ir, pointer: Type) -> Option<Attr> {
    parameters(ir, pointer, POINTER)?[1]
}

fn pointee_of(ir: &Ir, pointer: Value) -> Type {
    pointee(ir, ir.type_of(pointer)).unwrap_or(Type::NONE)
}

/// `"Function" %pointer`.
fn parse_pointer(parser: &mut Parser<'_>) -> Result<(Attr, Operand)> {
    Ok((enums::parse(parser, CLASS)?, parser.operand()?))
}

fn resolve_pointer(
    parser: &mut Parser<'_>,
    state: &mut OpState,
    (class, operand): (Attr, Operand),
    to: Type,
) -> Result<()> {
    let parameters = [Some(parser.ir.type_attr(to)), parameters_of(parser.ir, Some(class))[0]];
    let ty = make_type(parser.ir, POINTER, &parameters).map_err(|error| parser.locate(operand.position, error))?;
    parser.resolve(operand, ty).map(|it| state.operands.push(it))
}

fn print_pointer(printer: &mut Printer<'_>, pointer: Value) {
    let class = class_of(printer.ir, printer.ir.type_of(pointer)).and_then(|it| StorageClass::read(printer.ir, it));
    printer.text(format!(" \"{}\" ", class.map_or("", StorageClass::keyword)));
    printer.operand(pointer);
}

fn is_aligned(ir: &Ir, access: Option<Attr>) -> bool {
    access.and_then(|it| MemoryAccess::read(ir, it)).is_some_and(|it| it.contains(MemoryAccess::ALIGNED))
}

/// `["Aligned", 4]`, if it comes next.
fn parse_access(parser: &mut Parser<'_>, state: &mut OpState, [flags, alignment]: [&str; 2]) -> Result<()> {
    if !parser.eat("[") {
        return Ok(());
    }
    let access = enums::parse(parser, ACCESS[0])?;
    parser.set_property(state, flags, access);
    if is_aligned(parser.ir, Some(access)) {
        let bytes = parser.expect(",").and_then(|()| parser.typed_attribute(Some(Type::I32)))?;
        parser.set_property(state, alignment, bytes);
    }
    parser.expect("]")
}

fn print_access(printer: &mut Printer<'_>, op: Op, [flags, alignment]: [&str; 2]) {
    let ir = printer.ir;
    let Some(access) = ir.property(op, flags) else { return };
    printer.text(format!(" [{}", enums::text(ir, access, QUOTED)));
    if let Some(bytes) = ir.property(op, alignment) {
        printer.text(", ");
        printer.attribute_without_type(bytes);
    }
    printer.text("]");
}

fn print_type(printer: &mut Printer<'_>, ty: Type) -> Result<()> {
    printer.text(" : ");
    printer.ty(ty);
    Ok(())
}

fn parse_load(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let pointer = parse_pointer(parser)?;
    parse_access(parser, state, ACCESS)?;
    let ty = parser.optional_attr_dict(state).and_then(|()| parser.colon_type())?;
    state.result_types.push(ty);
    resolve_pointer(parser, state, pointer, ty)
}

fn print_load(printer: &mut Printer<'_>, op: LoadOp) -> Result<()> {
    let ir = printer.ir;
    print_pointer(printer, op.ptr(ir));
    print_access(printer, *op, ACCESS);
    printer.attr_dict(*op, &ACCESS);
    print_type(printer, ir.type_of(op.value(ir)))
}

/// `through` gives what the pointer points to, for the type of the value.
fn parse_write(parser: &mut Parser<'_>, state: &mut OpState, through: fn(&Ir, Type) -> Type) -> Result<()> {
    let pointer = parse_pointer(parser)?;
    let value = parser.expect(",").and_then(|()| parser.operand())?;
    if parser.ir.name_text(state.name) == StoreOp::NAME {
        parse_access(parser, state, ACCESS)?;
    }
    let ty = parser.colon_type()?;
    resolve_pointer(parser, state, pointer, through(parser.ir, ty))?;
    parser.resolve(value, ty).map(|it| state.operands.push(it))
}

fn parse_store(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_write(parser, state, |_, ty| ty)
}

fn parse_block_write(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_write(parser, state, |ir, ty| ir.element_or_self(ty))
}

fn print_store(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    print_pointer(printer, ir.operand(op, 0));
    printer.text(", ");
    printer.operand(ir.operand(op, 1));
    print_access(printer, op, ACCESS);
    print_type(printer, ir.type_of(ir.operand(op, 1)))
}

fn parse_copy(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let pointers = [parse_pointer(parser)?, parser.expect(",").and_then(|()| parse_pointer(parser))?];
    parse_access(parser, state, ACCESS)?;
    if parser.eat(",") {
        parse_access(parser, state, SOURCE_ACCESS)?;
    }
    let ty = parser.colon_type()?;
    pointers.into_iter().try_for_each(|pointer| resolve_pointer(parser, state, pointer, ty))?;
    parser.optional_attr_dict(state)
}

fn print_copy(printer: &mut Printer<'_>, op: CopyMemoryOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.comma_separated(ir.operands(*op), print_pointer);
    print_access(printer, *op, ACCESS);
    printer.text(", ");
    print_access(printer, *op, SOURCE_ACCESS);
    print_type(printer, pointee_of(ir, op.target(ir)))
}

fn verify_access(ir: &Ir, op: Op) -> Result<()> {
    let other = ir.results(op).get(0).unwrap_or_else(|| ir.operand(op, 1));
    let moved = if ir.op_name_text(op) == CopyMemoryOp::NAME { pointee_of(ir, other) } else { ir.type_of(other) };
    require!(ir, op, moved == pointee_of(ir, ir.operand(op, 0)), "mismatch in result type and pointer type");
    for [flags, alignment] in [ACCESS, SOURCE_ACCESS] {
        let fits = is_aligned(ir, ir.property(op, flags)) == ir.property(op, alignment).is_some();
        require!(ir, op, fits, "must have '{alignment}' just if '{flags}' is aligned");
        let bytes = ir.property(op, alignment).and_then(|it| ir.as_i64(it));
        require!(ir, op, bytes.is_none_or(|it| it.count_ones() == 1), "needs a power of two as '{alignment}'");
    }
    Ok(())
}

fn verify_block(ir: &Ir, op: Op) -> Result<()> {
    let moved = ir.element_or_self(ir.type_of(ir.results(op).get(0).unwrap_or_else(|| ir.operand(op, 1))));
    require!(ir, op, moved == pointee_of(ir, ir.operand(op, 0)), "mismatch in result type and pointer type");
    Ok(())
}

/// `bind(0, 1)` or `built_in("Name")`, and then the attributes and a pointer's type.
fn parse_decorated(parser: &mut Parser<'_>, state: &mut OpState) -> Result<Type> {
    if parser.eat_keyword("bind") {
        for (before, name) in [("(", "descriptor_set"), (",", "binding")] {
            let number = parser.expect(before).and_then(|()| parser.typed_attribute(Some(Type::I32)))?;
            store(parser, state, name, number);
        }
        parser.expect(")")?;
    }
    if parser.eat_keyword("built_in") {
        let name = parser.expect("(").and_then(|()| parser.string())?;
        store(parser, state, "built_in", parser.ir.string_attr(name));
        parser.expect(")")?;
    }
    parser.optional_attr_dict(state)?;
    let (position, ty) = (parser.position(), parser.colon_type()?);
    pointee(parser.ir, ty).map(|_| ty).ok_or_else(|| parser.error(position, "expected spirv.ptr type"))
}

fn print_decorated(printer: &mut Printer<'_>, op: Op, mut elided: Vec<&str>, ty: Type) -> Result<()> {
    let ir = printer.ir;
    let number =
        |name| stored(ir, op, name).filter(|it| ir.type_of_attr(*it) == Some(Type::I32)).and_then(|it| ir.as_i64(it));
    if let Some((set, binding)) = number("descriptor_set").zip(number("binding")) {
        printer.text(format!(" bind({set}, {binding})"));
        elided.extend(["descriptor_set", "binding"]);
    }
    if let Some(name) = stored(ir, op, "built_in").and_then(|it| ir.as_string(it)) {
        printer.text(" built_in(");
        printer.string(ir.bytes(name));
        printer.text(")");
        elided.push("built_in");
    }
    printer.attr_dict(op, &elided);
    print_type(printer, ty)
}

fn parse_variable(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut initial = Vec::new();
    if parser.eat_keyword("init") {
        parser.list("(", ")", |parser| parser.operand().map(|it| initial.push(it)))?;
    }
    let ty = parse_decorated(parser, state)?;
    let types = vec![pointee(parser.ir, ty).unwrap_or(Type::NONE); initial.len()];
    parser.resolve_all(&initial, &types, state.position, &mut state.operands)?;
    let class = class_of(parser.ir, ty).and_then(|it| case_number(parser.ir, it));
    parser.set_property(state, CLASS, enums::with_value(parser, CLASS, class.unwrap_or(0))?);
    state.result_types.push(ty);
    Ok(())
}

fn print_variable(printer: &mut Printer<'_>, op: VariableOp) -> Result<()> {
    let ir = printer.ir;
    if let Some(initial) = op.initializer(ir) {
        printer.text(" init(");
        printer.operand(initial);
        printer.text(")");
    }
    print_decorated(printer, *op, vec![CLASS], ir.type_of(op.pointer(ir)))
}

fn verify_variable(ir: &Ir, op: VariableOp) -> Result<()> {
    let class = class_of(ir, ir.type_of(op.pointer(ir))).and_then(|it| StorageClass::read(ir, it));
    let is_local = op.storage_class(ir) == StorageClass::Function;
    require!(ir, op, is_local, "can only be used to model function-level variables");
    require!(ir, op, class == Some(StorageClass::Function), "storage class must match result pointer's storage class");
    Ok(())
}

fn parse_global(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let name = parser.symbol_name()?;
    parser.set_property(state, GlobalVariableOp::SYM_NAME, name);
    if parser.eat_keyword("initializer") {
        let initializer = parser.expect("(").and_then(|()| parser.attribute())?;
        parser.set_property(state, GlobalVariableOp::INITIALIZER, initializer);
        parser.expect(")")?;
    }
    let ty = parse_decorated(parser, state)?;
    parser.set_property(state, GlobalVariableOp::TYPE, parser.ir.type_attr(ty));
    Ok(())
}

fn print_global(printer: &mut Printer<'_>, op: GlobalVariableOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.symbol_name(ir.bytes(op.sym_name(ir)));
    if let Some(initializer) = op.initializer(ir) {
        printer.text(" initializer(");
        printer.attribute(initializer);
        printer.text(")");
    }
    print_decorated(printer, *op, vec!["sym_name", "initializer", "type"], op.r#type(ir))
}

fn verify_global(ir: &Ir, op: GlobalVariableOp) -> Result<()> {
    let class = class_of(ir, op.r#type(ir)).and_then(|it| StorageClass::read(ir, it));
    let fits = class.is_some_and(|it| it != StorageClass::Generic && it != StorageClass::Function);
    require!(ir, op, fits, "needs a !spirv.ptr type whose storage class is neither Generic nor Function");
    Ok(())
}

fn verify_address(ir: &Ir, op: AddressOfOp, tables: &mut SymbolTables) -> Result<()> {
    let global =
        tables.lookup_from(ir, *op, op.variable(ir)).filter(|it| ir.op_name_text(*it) == GlobalVariableOp::NAME);
    require!(ir, op, global.is_some(), "expected spirv.GlobalVariable symbol");
    let fits = global.and_then(|it| ir.as_type(ir.property(it, "type")?)) == Some(ir.type_of(op.pointer(ir)));
    require!(ir, op, fits, "result type mismatch with the referenced global variable's type");
    Ok(())
}

/// The indices start at the operand `first`.
fn verify_chain(ir: &Ir, op: Op, first: usize) -> Result<()> {
    let (base, result) = (ir.operand(op, 0), ir.result(op, 0));
    let reached = ir.operands(op).skip(first).try_fold(pointee_of(ir, base), |ty, index| {
        let constant = || ir.as_i64(ir.property(ir.defining_op(index)?, "value")?);
        member(ir, ty, if is_struct(ir, ty) { constant()? } else { 0 })
    });
    let reached = reached.ok_or_else(|| ir.op_error(op, "has indices that lead to no member of its base"))?;
    let fits = reached == pointee_of(ir, result) && class_of(ir, ir.type_of(base)) == class_of(ir, ir.type_of(result));
    require!(ir, op, fits, "must give a pointer to {} in the storage class of its base", ir.quoted(reached));
    Ok(())
}
