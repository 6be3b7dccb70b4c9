//! `llvm.alloca`, and the rules for atomic accesses.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::MissingTypes;
use mlirite_core::verify::require;

use super::keywords;
use super::types::{Kind, address_space, as_vector, is_float, kind, literal_struct, supports_memory};
use crate::hooks::Hooks;
use crate::ops::llvm::{
    AllocaOp, AtomicBinOp, AtomicCmpXchgOp, AtomicOrdering, AtomicRMWOp, FenceOp, IntToPtrOp, LoadOp, StoreOp,
};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AllocaOp>().syntax(parse_alloca, print_alloca).verify_signature(verify_alloca);
    dialect.hooks::<LoadOp>().verify_signature(verify_load);
    dialect
        .hooks::<StoreOp>()
        .verify_signature(|ir, op: StoreOp| check_access(ir, *op, ir.type_of(op.value(ir)), op.ordering(ir)));
    dialect.hooks::<IntToPtrOp>().verify_signature(verify_dereferenceable);
    dialect.hooks::<AtomicRMWOp>().verify_signature(verify_update);
    dialect
        .hooks::<AtomicCmpXchgOp>()
        .with(MissingTypes(Box::new(|p, state, types, _| {
            // The groups are the pointer, the two values and the result.
            let body = [&types[2][..], &[Type::I1]].concat();
            types[3] = vec![literal_struct(p.ir, &body).map_err(|error| p.locate(state.position, error))?];
            Ok(())
        })))
        .verify_signature(verify_exchange);
    dialect.hooks::<FenceOp>().verify_signature(|ir, op: FenceOp| {
        let orders = op.ordering(ir) as u64 > AtomicOrdering::Monotonic as u64;
        require!(ir, *op, orders, "can be given only acquire, release, acq_rel, and seq_cst orderings");
        Ok(())
    });
}

/// `inalloca %count x type {attributes} : (i64) -> !llvm.ptr`.
fn parse_alloca(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    keywords::parse(p, state, &[AllocaOp::INALLOCA])?;
    let count = p.operand()?;
    p.expect_keyword("x")?;
    p.ty().map(|ty| p.set_property(state, AllocaOp::ELEM_TYPE, p.ir.type_attr(ty)))?;
    p.optional_attr_dict(state)?;
    // An alignment of zero is the same as none.
    let ir = p.interner();
    state.attributes.retain(|it| ir.bytes(it.name) != AllocaOp::ALIGNMENT.as_bytes() || ir.as_i64(it.value) != Some(0));
    p.expect(":")?;
    let position = p.position();
    let (&[input], &[result]) = p.function_type()? else {
        return Err(p.error(position, "expected trailing function type with one argument and one result"));
    };
    state.operands.push(p.resolve(count, input)?);
    state.result_types.push(result);
    Ok(())
}

fn print_alloca(p: &mut Printer<'_>, op: AllocaOp) -> Result<()> {
    let ir = p.ir;
    p.text(if op.inalloca(ir) { " inalloca " } else { " " });
    p.operand(op.array_size(ir));
    p.text(" x ");
    p.ty(op.elem_type(ir));
    let spelled = [AllocaOp::ELEM_TYPE, AllocaOp::INALLOCA, AllocaOp::ALIGNMENT];
    p.attr_dict(*op, &spelled[..if op.alignment(ir) == Some(0) { 3 } else { 2 }]);
    p.text(" : ");
    p.functional_type(ir.operand_types(*op), ir.result_types(*op));
    Ok(())
}

fn verify_alloca(ir: &Ir, op: AllocaOp) -> Result<()> {
    require!(ir, *op, supports_memory(ir, op.elem_type(ir)), "this target extension type cannot be used in alloca");
    Ok(())
}

/// A number whose size is a power of two bytes, or a pointer.
fn can_be_atomic(ir: &Ir, ty: Type) -> bool {
    let is_number = ty.as_integer().is_some() || is_float(ir, ty);
    address_space(ir, ty).is_some() || is_number && ty.bit_width().is_none_or(|it| it >= 8 && it.is_power_of_two())
}

fn check_access(ir: &Ir, op: Op, ty: Type, ordering: AtomicOrdering) -> Result<()> {
    let has_size = match kind(ir, ty) {
        Kind::Void | Kind::Function(_) => false,
        Kind::Struct(it) => !it.is_opaque,
        _ => supports_memory(ir, ty),
    };
    require!(ir, op, has_size, "must access an LLVM type with size, but got {}", ir.quoted(ty));
    let fits = ordering == AtomicOrdering::NotAtomic || can_be_atomic(ir, ty);
    require!(ir, op, fits, "unsupported type {} for atomic access", ir.quoted(ty));
    crate::pointer_access::check_ordering(ir, op, ordering.keyword(), ir.property(op, LoadOp::ALIGNMENT).is_some())
}

fn verify_dereferenceable(ir: &Ir, op: Op) -> Result<()> {
    let gives_pointer = ir.result_types(op).all(|ty| address_space(ir, ty).is_some());
    let fits = gives_pointer || ir.property(op, LoadOp::DEREFERENCEABLE).is_none();
    require!(ir, op, fits, "expected op to return a single LLVM pointer type");
    Ok(())
}

fn verify_load(ir: &Ir, op: LoadOp) -> Result<()> {
    verify_dereferenceable(ir, *op)?;
    check_access(ir, *op, ir.type_of(op.res(ir)), op.ordering(ir))
}

fn check_monotonic(ir: &Ir, op: Op, ordering: AtomicOrdering) -> Result<()> {
    require!(ir, op, ordering as u64 >= AtomicOrdering::Monotonic as u64, "expected at least 'monotonic' ordering");
    Ok(())
}

fn verify_update(ir: &Ir, op: AtomicRMWOp) -> Result<()> {
    use AtomicBinOp::{Fadd, Fmax, Fmaximum, Fmin, Fminimum, Fsub, Xchg};
    let ty = ir.type_of(op.val(ir));
    let (fits, wanted) = match op.bin_op(ir) {
        Fadd | Fsub | Fmax | Fmin | Fmaximum | Fminimum => {
            let fixed = as_vector(ir, ty).filter(|it| !it.is_scalable);
            (is_float(ir, fixed.map_or(ty, |it| it.element)), "expected LLVM IR floating point type")
        }
        Xchg => (can_be_atomic(ir, ty), "unexpected LLVM IR type for 'xchg' bin_op"),
        _ => (matches!(ty.as_integer(), Some((8 | 16 | 32 | 64, _))), "expected LLVM IR integer type"),
    };
    require!(ir, *op, fits, "{wanted}");
    check_monotonic(ir, *op, op.ordering(ir))
}

fn verify_exchange(ir: &Ir, op: AtomicCmpXchgOp) -> Result<()> {
    let (ty, failure) = (ir.type_of(op.val(ir)), op.failure_ordering(ir));
    let fits = literal_struct(ir, &[ty, Type::I1]).ok() == Some(ir.type_of(op.res(ir)));
    require!(ir, *op, fits, "expected the result to be a struct of the value's type and i1");
    require!(ir, *op, can_be_atomic(ir, ty), "unexpected LLVM IR type");
    check_monotonic(ir, *op, op.success_ordering(ir))?;
    check_monotonic(ir, *op, failure)?;
    let releases = matches!(failure, AtomicOrdering::Release | AtomicOrdering::AcqRel);
    require!(ir, *op, !releases, "failure ordering cannot be 'release' or 'acq_rel'");
    Ok(())
}
