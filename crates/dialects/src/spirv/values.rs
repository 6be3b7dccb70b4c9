//! The constants, composites and arithmetic of `spirv`.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Signedness, Type, TypeKind, stack};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer};
use mlirite_core::text::syntax::MissingTypes;
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use super::types::{ARRAY, is_struct, member, member_count};
use crate::derived::{NO_DICTIONARY, has_attributes, parameters};
use crate::hooks::Hooks;
use crate::ops::spirv::*;
use crate::parametrics::items_of;

pub(super) fn attach(dialect: &DialectDefinition) {
    let hooks = dialect
        .hooks::<ConstantOp>()
        .syntax(parse_constant, print_constant)
        .with(UnreadableSyntax(is_unreadable_constant));
    hooks.result_names(name_constant).verify_signature(|ir, op: ConstantOp| {
        let fits = fits_constant(ir, op.value(ir), ir.type_of(op.constant(ir)));
        require!(ir, op, fits, "has a result type that does not fit its value");
        Ok(())
    });
    let hooks = dialect.hooks::<CompositeExtractOp>().with(NO_DICTIONARY).verify_signature(verify_extract);
    hooks.with(MissingTypes(Box::new(|parser, state, types, _| {
        let indices = parser.given_property(state, "indices");
        let ty = types[0].first().and_then(|composite| member_at(parser.ir, *composite, indices));
        types[1] = vec![ty.ok_or_else(|| parser.error(state.position, NO_MEMBER))?];
        Ok(())
    })));
    let hooks = dialect.hooks::<CompositeInsertOp>().with(NO_DICTIONARY).verify(verify_insert);
    hooks.derives(&[("result", "composite", |_, it| Some(it[0]))]);
    dialect.hooks::<CompositeConstructOp>().verify_signature(verify_construct);
    dialect.hooks::<VectorShuffleOp>().verify_signature(verify_shuffle);
    for name in [GLFClampOp::NAME, GLSClampOp::NAME, GLUClampOp::NAME, GLFmaOp::NAME] {
        dialect.hooks_of(name).syntax(parse_uniform, print_uniform);
    }
    for name in [IAddCarryOp::NAME, ISubBorrowOp::NAME, SMulExtendedOp::NAME, UMulExtendedOp::NAME] {
        dialect.hooks_of(name).syntax(parse_extended, print_extended).verify_signature(verify_extended);
    }
}

/// Whether the syntax of a constant has a type after `value`.
fn lacks_type(ir: &Ir, value: Attr) -> bool {
    ir.type_of_attr(value).is_none_or(|ty| matches!(ir.ty(ty), TypeKind::None | TypeKind::Tensor { .. }))
}

fn parse_constant(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let value = parser.attribute()?;
    parser.set_property(state, ConstantOp::VALUE, value);
    let own = parser.ir.type_of_attr(value).filter(|_| !lacks_type(parser.ir, value));
    own.map_or_else(|| parser.colon_type(), Ok).map(|ty| state.result_types.push(ty))
}

/// The type of a vector is taken for that of the result, though it may also fill an array.
fn is_unreadable_constant(ir: &Ir, op: Op) -> bool {
    let own = ir.property(op, ConstantOp::VALUE).filter(|it| !lacks_type(ir, *it)).and_then(|it| ir.type_of_attr(it));
    has_attributes(ir, op) || own.is_some_and(|own| !ir.result_types(op).eq([own]))
}

fn print_constant(printer: &mut Printer<'_>, op: ConstantOp) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.attribute(op.value(ir));
    if lacks_type(ir, op.value(ir)) {
        printer.text(" : ");
        printer.ty(ir.type_of(op.constant(ir)));
    }
    Ok(())
}

fn fits_constant(ir: &Ir, value: Attr, ty: Type) -> bool {
    let element_of = |ty| parameters(ir, ty, ARRAY).and_then(|_| member(ir, ty, 0));
    match (ir.attr(value), ir.type_of_attr(value)) {
        (_, own) if own == Some(ty) => true,
        (AttrKind::Array(items), _) => {
            element_of(ty).is_some_and(|ty| items.iter().all(|it| stack::deeper(|| fits_constant(ir, *it, ty))))
        }
        (AttrKind::Dense { .. } | AttrKind::Sparse { .. }, Some(own)) if element_of(ty).is_some() => {
            let levels: Vec<Type> = std::iter::successors(Some(ty), |ty| element_of(*ty)).collect();
            let counts = levels.iter().filter(|it| element_of(**it).is_some()).filter_map(|it| member_count(ir, *it));
            levels.last() == Some(&ir.element_or_self(own))
                && ir.element_count(own) == Some(counts.fold(1u64, |all, count| all.saturating_mul(count as u64)))
        }
        _ => false,
    }
}

fn name_constant(ir: &Ir, op: Op, names: &mut Names) {
    let Some((result, value)) = ir.results(op).get(0).zip(ir.property(op, ConstantOp::VALUE)) else { return };
    let ty = ir.type_of(result);
    let is_number = |ty: Type| ty.as_integer().is_some() || ty.as_float().is_some();
    let name = match (ir.ty(ty), ir.as_integer(value)) {
        (TypeKind::Integer { width: 1, .. }, Some(truth)) => (!truth.is_zero()).to_string(),
        (TypeKind::Integer { signedness: Signedness::Unsigned, .. }, Some(it)) => {
            format!("cst{}_{}", it.to_biguint(), ir.type_text(ty))
        }
        (TypeKind::Integer { .. }, Some(it)) => format!("cst{}_{}", it.to_bigint(), ir.type_text(ty)),
        (TypeKind::Vector { shape: [size, ..], element, .. }, _) if is_number(element) => {
            format!("cst_vec_{size}x{}", ir.type_text(element))
        }
        _ if is_number(ty) => format!("cst_{}", ir.type_text(ty)),
        _ => "cst".into(),
    };
    names.set(result, name);
}

const NO_MEMBER: &str = "has indices that lead to no member of its composite";

fn member_at(ir: &Ir, composite: Type, indices: Option<Attr>) -> Option<Type> {
    Some(items_of(ir, indices)).filter(|it| !it.is_empty())?.iter().try_fold(composite, |ty, index| {
        let index = ir.as_i64(*index)?;
        member(ir, ty, index).filter(|_| member_count(ir, ty).is_none_or(|count| (0..count).contains(&index)))
    })
}

fn check_member(ir: &Ir, op: Op, composite: Type, given: Type) -> Result<()> {
    let wanted = member_at(ir, composite, ir.property(op, "indices")).ok_or_else(|| ir.op_error(op, NO_MEMBER))?;
    require!(
        ir,
        op,
        wanted == given,
        "has indices that lead to {}, and not to {}",
        ir.quoted(wanted),
        ir.quoted(given)
    );
    Ok(())
}

fn verify_extract(ir: &Ir, op: CompositeExtractOp) -> Result<()> {
    check_member(ir, *op, ir.type_of(op.composite(ir)), ir.type_of(op.component(ir)))
}

fn verify_insert(ir: &Ir, op: CompositeInsertOp) -> Result<()> {
    check_member(ir, *op, ir.type_of(op.composite(ir)), ir.type_of(op.object(ir)))
}

/// A vector may also be made of shorter ones.
fn verify_construct(ir: &Ir, op: Op) -> Result<()> {
    let (ty, parts) = (ir.type_of(ir.result(op, 0)), ir.operand_types(op));
    let fits = match (ir.ty(ty), member_count(ir, ty)) {
        (TypeKind::Vector { element, .. }, Some(count)) => {
            parts.clone().all(|it| ir.element_or_self(it) == element)
                && parts.map(|it| member_count(ir, it).unwrap_or(1)).fold(0, i64::saturating_add) == count
        }
        (_, Some(count)) => {
            parts.len() as i64 == count && parts.zip(0..).all(|(it, at)| member(ir, ty, at) == Some(it))
        }
        _ => true,
    };
    require!(ir, op, fits, "has operands that do not make up its result");
    Ok(())
}

fn verify_shuffle(ir: &Ir, op: Op) -> Result<()> {
    let (count, components) = (|ty| member_count(ir, ty).unwrap_or(0), items_of(ir, ir.property(op, "components")));
    let fits = count(ir.type_of(ir.result(op, 0))) == components.len() as i64;
    require!(ir, op, fits, "result type element count mismatch with the number of component selectors");
    let total = ir.operand_types(op).map(count).fold(0, i64::saturating_add);
    let fits = components.iter().filter_map(|it| ir.as_i64(*it)).all(|it| (-1..total).contains(&it));
    require!(ir, op, fits, "has a component selector that is out of range");
    Ok(())
}

/// `%a, %b, %c {attributes} : type`, or as in generic syntax where the types differ.
fn parse_uniform(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (is_generic, mut operands) = (parser.eat("("), Vec::new());
    parser.operands(&mut operands)?;
    if is_generic {
        parser.expect(")")?;
    }
    let ty = parser.optional_attr_dict(state).and_then(|()| parser.colon_type())?;
    let (all, one) = (vec![ty; operands.len()], [ty]);
    let (inputs, results) = parser.interner().as_function(ty).filter(|_| is_generic).unwrap_or((&all, &one));
    state.result_types.extend(results);
    parser.resolve_all(&operands, inputs, state.position, &mut state.operands)
}

fn print_uniform(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ty = ir.type_of(ir.result(op, 0));
    if ir.operand_types(op).any(|it| it != ty) {
        return printer.generic_op(op);
    }
    printer.text(" ");
    printer.operands(ir.operands(op));
    printer.attr_dict(op, &[]);
    printer.text(" : ");
    printer.ty(ty);
    Ok(())
}

/// The type of both members of a pair.
fn half_of(ir: &Ir, pair: Type) -> Option<Type> {
    let is_pair = is_struct(ir, pair) && member_count(ir, pair) == Some(2);
    member(ir, pair, 0).filter(|first| is_pair && member(ir, pair, 1) == Some(*first))
}

/// `{attributes} %a, %b : !spirv.struct<(i32, i32)>`.
fn parse_extended(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut operands = Vec::new();
    parser.optional_attr_dict(state).and_then(|()| parser.operands(&mut operands))?;
    let (position, ty) = (parser.position(), parser.colon_type()?);
    let half = half_of(parser.ir, ty)
        .ok_or_else(|| parser.error(position, "expected spirv.struct type with two equal members"))?;
    state.result_types.push(ty);
    parser.resolve_all(&operands, &[half; 2], state.position, &mut state.operands)
}

fn print_extended(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.attr_dict(op, &[]);
    printer.operands(ir.operands(op));
    printer.text(" : ");
    printer.types(ir.result_types(op));
    Ok(())
}

fn verify_extended(ir: &Ir, op: Op) -> Result<()> {
    let half = half_of(ir, ir.type_of(ir.result(op, 0)));
    let fits = ir.operand_types(op).all(|it| Some(it) == half);
    require!(ir, op, fits, "expected a struct of two members, each with the type of both operands");
    Ok(())
}
