//! Globals, aliases and the other ops that stand beside functions, and the ops that refer to them.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Region, Result, Signedness, SymbolTables, Traits, Type, stack};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, print_entries};
use mlirite_core::text::shared_syntax::nested::parameters_of;
use mlirite_core::verify::require;

use super::attributes::is_a;
use super::function::verify_comdat;
use super::keywords;
use super::linkage::is_declaration;
use super::types::{Kind, address_space, as_function, is_compatible_outer, kind, supports_memory};
use crate::hooks::Hooks;
use crate::ops::llvm::{
    AddressOfOp, AliasOp, BlockAddressOp, BlockTagOp, ComdatOp, ComdatSelectorOp, DSOLocalEquivalentOp, GlobalCtorsOp,
    GlobalDtorsOp, GlobalOp, IFuncOp, LLVMFuncOp, Linkage, LinkerOptionsOp, ModuleFlagsOp, ReturnOp,
};
use crate::parametrics::{items_of, make_type};
use crate::view::Property;

/// An alias has all but the last.
const KEYWORDS: [&str; 5] =
    [GlobalOp::LINKAGE, GlobalOp::VISIBILITY, GlobalOp::THREAD_LOCAL, GlobalOp::UNNAMED_ADDR, GlobalOp::CONSTANT];
const SPELLED: [&str; 5] =
    [AliasOp::ALIAS_TYPE, GlobalOp::COMDAT, GlobalOp::GLOBAL_TYPE, GlobalOp::SYM_NAME, GlobalOp::VALUE];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<GlobalOp>()
        .syntax(parse_global, print_global)
        .verify(verify_global)
        .verify_regions(verify_initializer)
        .verify_symbol_uses(verify_comdat);
    dialect.hooks::<AliasOp>().syntax(parse_alias, print_alias).verify(verify_alias).verify_regions(verify_initializer);
    dialect.hooks::<IFuncOp>().verify(verify_ifunc).verify_symbol_uses(verify_resolver);
    dialect.hooks::<AddressOfOp>().verify_symbol_uses(verify_address);
    dialect.hooks::<DSOLocalEquivalentOp>().verify_symbol_uses(verify_equivalent);
    dialect.hooks::<BlockAddressOp>().verify_symbol_uses(verify_block_address);
    dialect.hooks::<ComdatOp>().verify_regions(verify_selectors);
    dialect.hooks::<LinkerOptionsOp>().verify(verify_in_module);
    dialect.hooks::<ModuleFlagsOp>().verify(verify_flags);
    for (name, list) in [(GlobalCtorsOp::NAME, GlobalCtorsOp::CTORS), (GlobalDtorsOp::NAME, GlobalDtorsOp::DTORS)] {
        dialect
            .hooks_of(name)
            .verify_signature(move |ir, op| verify_structors(ir, op, list))
            .verify_symbol_uses(move |ir, op, tables| verify_structor_functions(ir, op, list, tables));
    }
}

/// `keywords @name(value) comdat(@a::@b) {attributes} : type {...}`. A string needs no type.
fn parse_global(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    keywords::parse(p, state, &KEYWORDS)?;
    p.symbol_name().map(|name| p.set_property(state, GlobalOp::SYM_NAME, name))?;
    p.expect("(")?;
    let value = if p.at(")") { None } else { Some(p.attribute()?) };
    value.into_iter().for_each(|value| p.set_property(state, GlobalOp::VALUE, value));
    p.expect(")")?;
    keywords::parse_comdat(p, state)?;
    p.optional_attr_dict(state)?;
    let (ty, initializer) = match value.and_then(|it| p.ir.as_string(it)) {
        _ if p.eat(":") => (p.ty()?, p.optional_region(&[])?),
        Some(text) => {
            let length = p.ir.i64_attr(Type::integer(64, Signedness::Unsigned), p.ir.bytes(text).len() as i64);
            (make_type(p.ir, "llvm.array", &[Some(p.ir.type_attr(Type::I8)), Some(length)])?, None)
        }
        None => return Err(p.error(state.position, "type can only be omitted for string globals")),
    };
    p.set_property(state, GlobalOp::GLOBAL_TYPE, p.ir.type_attr(ty));
    state.regions.push(initializer.unwrap_or_else(|| p.ir.create_region()));
    Ok(())
}

/// `keywords @name {attributes} : type {...}`.
fn parse_alias(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    keywords::parse(p, state, &KEYWORDS[..4])?;
    p.symbol_name().map(|name| p.set_property(state, AliasOp::SYM_NAME, name))?;
    p.optional_attr_dict(state)?;
    p.colon_type().map(|ty| p.set_property(state, AliasOp::ALIAS_TYPE, p.ir.type_attr(ty)))?;
    state.regions.push(p.region(&[])?);
    Ok(())
}

/// Unlike a function, these spell an external linkage too.
fn print_head(p: &mut Printer<'_>, op: Op, linkage: Linkage) {
    p.text(if linkage == Linkage::External { " external" } else { "" });
    keywords::print(p, op, &KEYWORDS);
    keywords::print_symbol_name(p, op);
}

fn print_dictionary(p: &mut Printer<'_>, op: Op) {
    let ir = p.ir;
    let spelled = KEYWORDS.into_iter().chain(SPELLED).filter(|name| ir.op_info(op).property_slot(name).is_some());
    print_entries(p, &entries_of(ir, op, &spelled.collect::<Vec<_>>()));
}

fn print_tail(p: &mut Printer<'_>, ty: Type, initializer: Region) -> Result<()> {
    p.text(" : ");
    p.ty(ty);
    if p.ir.entry_block(initializer).is_none() {
        return Ok(());
    }
    p.text(" ");
    p.region(initializer, RegionStyle::DEFAULT)
}

fn print_global(p: &mut Printer<'_>, op: GlobalOp) -> Result<()> {
    let (ir, value) = (p.ir, op.value(p.ir));
    print_head(p, *op, op.linkage(ir));
    p.text("(");
    value.into_iter().for_each(|value| p.attribute(value));
    p.text(")");
    keywords::print_comdat(p, *op);
    print_dictionary(p, *op);
    if value.is_some_and(|it| ir.as_string(it).is_some()) {
        return Ok(());
    }
    print_tail(p, op.global_type(ir), op.initializer(ir))
}

fn print_alias(p: &mut Printer<'_>, op: AliasOp) -> Result<()> {
    print_head(p, *op, op.linkage(p.ir));
    print_dictionary(p, *op);
    print_tail(p, op.alias_type(p.ir), op.initializer(p.ir))
}

fn verify_in_module(ir: &Ir, op: Op) -> Result<()> {
    let is_module =
        |it| [Traits::SYMBOL_TABLE, Traits::ISOLATED_FROM_ABOVE].iter().all(|t| ir.op_info(it).might_have(*t));
    require!(ir, op, ir.parent_op(op).is_none_or(is_module), "must appear at the module level");
    Ok(())
}

fn check_value_type(ir: &Ir, op: Op, ty: Type, noun: &str) -> Result<()> {
    let is_valid = match kind(ir, ty) {
        Kind::Void | Kind::Token | Kind::Metadata | Kind::Label => false,
        // Another dialect may let pointers point to its types.
        _ => is_compatible_outer(ir, ty) || !ty.is_inline() && ir.ty(ty).shape().is_none(),
    };
    require!(ir, op, is_valid, "expects type to be a valid element type for an LLVM global{noun}");
    Ok(())
}

fn is_zero(ir: &Ir, value: Attr) -> bool {
    match ir.attr(value) {
        AttrKind::Integer { words, .. } => words.iter().all(|word| *word == 0),
        AttrKind::Float { .. } => ir.as_float(value).is_some_and(|it| it.is_zero()),
        AttrKind::Dense { data, .. } => data.iter().all(|byte| *byte == 0),
        AttrKind::Array(items) => items.iter().all(|it| stack::deeper(|| is_zero(ir, *it))),
        _ => is_a(ir, value, "zero"),
    }
}

fn verify_global(ir: &Ir, op: GlobalOp) -> Result<()> {
    let (ty, value) = (op.global_type(ir), op.value(ir));
    check_value_type(ir, *op, ty, "")?;
    verify_in_module(ir, *op)?;
    if let Some(text) = value.and_then(|it| ir.as_string(it)) {
        let fits = kind(ir, ty) == Kind::Array(Type::I8, ir.bytes(text).len() as u64);
        require!(ir, *op, fits, "requires an i8 array type of the length equal to that of the string attribute");
    }
    if let Kind::Target(_) = kind(ir, ty) {
        require!(ir, *op, supports_memory(ir, ty), "this target extension type cannot be used in a global");
        let rule = "global with target extension type can only be initialized with zero-initializer";
        require!(ir, *op, value.is_none(), "{rule}");
    }
    let is_common = op.linkage(ir) == Linkage::Common;
    require!(ir, *op, !is_common || value.is_none_or(|it| is_zero(ir, it)), "expected zero value for 'common' linkage");
    let can_append = op.linkage(ir) != Linkage::Appending || matches!(kind(ir, ty), Kind::Array(..));
    require!(ir, *op, can_append, "expected array type for 'appending' linkage");
    let is_aligned = op.alignment(ir).is_none_or(|it| (it as u64).is_power_of_two());
    require!(ir, *op, is_aligned, "alignment attribute is not a power of 2");
    Ok(())
}

/// The type that the region of a global or an alias returns.
fn initializer_type(ir: &Ir, op: Op) -> Option<Type> {
    let last = ir.last_op(ir.entry_block(*ir.loaded_regions(op).first()?)?)?;
    ir.operand_types(last).next().filter(|_| ir.op_name_text(last) == ReturnOp::NAME)
}

fn verify_initializer(ir: &Ir, op: Op) -> Result<()> {
    let Some(block) = ir.entry_block(ir.regions(op)[0]) else { return Ok(()) };
    let given = initializer_type(ir, op).ok_or_else(|| ir.op_error(op, "initializer region cannot return void"))?;
    match ir.cast::<GlobalOp>(op).map(|it| it.global_type(ir)) {
        Some(wanted) => {
            let (a, b) = (|| ir.quoted(given), || ir.quoted(wanted));
            require!(ir, op, given == wanted, "initializer region type {} does not match global type {}", a(), b());
        }
        None => {
            require!(ir, op, address_space(ir, given).is_some(), "initializer region must always return a pointer");
        }
    }
    if let Some(inner) = ir.block_ops(block).find(|it| !is_free_of_effects(ir, *it)) {
        return Err(ir.plain_error(inner, "ops with side effects not allowed in global initializers"));
    }
    require!(ir, op, ir.property(op, GlobalOp::VALUE).is_none(), "cannot have both initializer value and region");
    Ok(())
}

/// Only llvm's own ops say so for certain: some others have no effects upstream, and unknown ones here.
fn is_free_of_effects(ir: &Ir, op: Op) -> bool {
    let is_known = ir.op_info(op).dialect() == "llvm" && !ir.op_name_text(op).starts_with("llvm.intr.");
    ir.has_trait(op, Traits::NO_MEMORY_EFFECT) || !(is_known && ir.definition_of(op).is_some())
}

fn check_linkage(ir: &Ir, op: Op, linkage: Linkage, noun: &str) -> Result<()> {
    let is_supported = !matches!(linkage, Linkage::Appending | Linkage::Common | Linkage::ExternWeak);
    require!(ir, op, is_supported, "'{}' linkage not supported in {noun}", linkage.keyword());
    Ok(())
}

fn verify_alias(ir: &Ir, op: AliasOp) -> Result<()> {
    check_value_type(ir, *op, op.alias_type(ir), " alias")?;
    check_linkage(ir, *op, op.linkage(ir), "aliases")
}

fn verify_ifunc(ir: &Ir, op: IFuncOp) -> Result<()> {
    require!(
        ir,
        *op,
        op.linkage(ir) != Linkage::AvailableExternally,
        "'available_externally' linkage not supported in ifuncs"
    );
    check_linkage(ir, *op, op.linkage(ir), "ifuncs")
}

/// The symbol that `reference` names, if it is one of the ops called `names`. `None` if that cannot be told.
fn lookup(ir: &Ir, op: Op, reference: Attr, names: &[&str], tables: &mut SymbolTables) -> Result<Option<Op>> {
    let symbol = tables.lookup_from(ir, op, reference);
    if symbol.is_some_and(|it| ir.definition_of(it).is_none()) {
        return Ok(None);
    }
    let fits = symbol.is_some_and(|it| names.contains(&ir.op_name_text(it)));
    require!(ir, op, fits, "must reference a global defined by '{}'", names.join("', '"));
    Ok(symbol)
}

fn linkage_of(ir: &Ir, symbol: Op) -> Option<Linkage> {
    Linkage::read(ir, ir.property(symbol, GlobalOp::LINKAGE)?)
}

fn verify_resolver(ir: &Ir, op: IFuncOp, tables: &mut SymbolTables) -> Result<()> {
    let resolver = lookup(ir, *op, op.resolver(ir), &[LLVMFuncOp::NAME, AliasOp::NAME], tables)?;
    let Some(resolver) = resolver.filter(|it| ir.op_name_text(*it) == LLVMFuncOp::NAME) else { return Ok(()) };
    let is_defined = !is_declaration(ir, resolver) && linkage_of(ir, resolver) != Some(Linkage::AvailableExternally);
    require!(ir, *op, is_defined, "resolver must be a definition");
    let result = ir.function_type_of(resolver).and_then(|ty| as_function(ir, ty)?.result);
    require!(ir, *op, result.and_then(|ty| address_space(ir, ty)).is_some(), "resolver must return a pointer");
    let fits = address_space(ir, op.resolver_type(ir)) == Some(op.address_space(ir));
    require!(ir, *op, fits, "resolver has incorrect type");
    Ok(())
}

fn verify_address(ir: &Ir, op: AddressOfOp, tables: &mut SymbolTables) -> Result<()> {
    let names = [GlobalOp::NAME, AliasOp::NAME, LLVMFuncOp::NAME, IFuncOp::NAME];
    let Some(symbol) = lookup(ir, *op, op.global_name(ir), &names, tables)? else { return Ok(()) };
    let space = match ir.op_name_text(symbol) {
        GlobalOp::NAME => ir.property(symbol, GlobalOp::ADDR_SPACE).and_then(|it| ir.as_i64(it)),
        AliasOp::NAME => initializer_type(ir, symbol).and_then(|ty| address_space(ir, ty)),
        _ => None,
    };
    let fits = space.is_none() || space == address_space(ir, ir.type_of(op.res(ir)));
    require!(ir, *op, fits, "pointer address space must match address space of the referenced global or alias");
    Ok(())
}

fn verify_equivalent(ir: &Ir, op: DSOLocalEquivalentOp, tables: &mut SymbolTables) -> Result<()> {
    let symbol = lookup(ir, *op, op.function_name(ir), &[LLVMFuncOp::NAME, AliasOp::NAME], tables)?;
    let is_weak = symbol.is_some_and(|it| linkage_of(ir, it) == Some(Linkage::ExternWeak));
    require!(ir, *op, !is_weak, "target function with 'extern_weak' linkage not allowed");
    Ok(())
}

fn verify_block_address(ir: &Ir, op: BlockAddressOp, tables: &mut SymbolTables) -> Result<()> {
    let &[Some(function), tag] = parameters_of(ir, op.block_addr_attr(ir)) else { return Ok(()) };
    let function = lookup(ir, *op, function, &[LLVMFuncOp::NAME], tables)?;
    let Some(function) = function.filter(|it| ir.unloaded_body(*it).is_none()) else { return Ok(()) };
    let blocks = ir.regions(function).iter().flat_map(|body| ir.blocks(*body));
    let has_tag = |it| ir.op_name_text(it) == BlockTagOp::NAME && ir.property(it, BlockTagOp::TAG) == tag;
    let exists = blocks.flat_map(|block| ir.block_ops(block)).any(has_tag);
    require!(ir, *op, exists, "expects an existing block label target in the referenced function");
    Ok(())
}

fn verify_selectors(ir: &Ir, op: ComdatOp) -> Result<()> {
    let mut inner = ir.blocks(op.body(ir)).flat_map(|block| ir.block_ops(block));
    let other = inner.find(|it| ir.op_name_text(*it) != ComdatSelectorOp::NAME);
    other.map_or(Ok(()), |it| Err(ir.plain_error(it, "only comdat selector symbols can appear in a comdat region")))
}

fn verify_flags(ir: &Ir, op: ModuleFlagsOp) -> Result<()> {
    verify_in_module(ir, *op)?;
    let are_flags = op.flags(ir).iter().all(|it| is_a(ir, *it, "mlir.module_flag"));
    require!(ir, *op, are_flags, "expected a module flag attribute");
    Ok(())
}

fn verify_structors(ir: &Ir, op: Op, list: &str) -> Result<()> {
    let [functions, priorities, data] =
        [list, GlobalCtorsOp::PRIORITIES, GlobalCtorsOp::DATA].map(|name| items_of(ir, ir.property(op, name)));
    let is_symbol = |it: &Attr| matches!(ir.attr(*it), AttrKind::SymbolRef { nested: [], .. });
    require!(ir, op, functions.iter().all(is_symbol), "'{list}' must be flat symbol references");
    let is_i32 = |it: &Attr| ir.type_of_attr(*it) == Some(Type::I32) && ir.as_i64(*it).is_some();
    require!(ir, op, priorities.iter().all(is_i32), "'priorities' must be 32-bit integers");
    let is_data = |it: &Attr| is_symbol(it) || is_a(ir, *it, "zero");
    require!(ir, op, data.iter().all(is_data), "data element must be symbol or #llvm.zero");
    let fits = functions.len() == priorities.len() && functions.len() == data.len();
    require!(ir, op, fits, "{list}, priorities, and data must have the same number of elements");
    Ok(())
}

fn verify_structor_functions(ir: &Ir, op: Op, list: &str, tables: &mut SymbolTables) -> Result<()> {
    for reference in items_of(ir, ir.property(op, list)) {
        let function = lookup(ir, op, *reference, &[LLVMFuncOp::NAME], tables)?;
        let is_defined = function.is_none_or(|it| !is_declaration(ir, it));
        require!(ir, op, is_defined, "'{}' does not have a definition", &ir.attr_text(*reference)[1..]);
    }
    Ok(())
}
