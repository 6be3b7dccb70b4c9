//! The `rocdl` dialect. Only its raw buffer accesses have syntax that no format describes.

use mlirite_core::ir::{Attr, Interner, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::UnreadableSyntax;

use crate::hooks::Hooks;

const LOAD: &str = "rocdl.raw.buffer.load";

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in ["atomic.fadd", "atomic.fmax", "atomic.smax", "atomic.umin", "load", "store"] {
        dialect.hooks_of(&format!("rocdl.raw.buffer.{name}")).syntax(parse, print).with(UnreadableSyntax(has_more));
    }
    crate::ods_syntax::attach(dialect);
}

/// Those of the buffer, its two offsets and the flags, which are the last operands.
fn implied_types(ir: &Interner) -> [Type; 4] {
    [
        ir.intern_type(TypeKind::Vector { shape: &[4], scalable: &[false], element: Type::I32 }),
        Type::I32,
        Type::I32,
        Type::I32,
    ]
}

/// `%operands : type`, with the type of what is loaded or stored.
fn parse(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mut operands, mut types) = (Vec::new(), implied_types(p.ir).to_vec());
    p.operands(&mut operands)?;
    let ty = p.colon_type()?;
    if p.ir.name_text(state.name) == LOAD {
        state.result_types.push(ty)
    } else {
        types.insert(0, ty)
    }
    p.resolve_all(&operands, &types, state.position, &mut state.operands)
}

fn print(p: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = p.ir;
    p.text(" ");
    p.operands(ir.operands(op));
    p.text(" : ");
    p.types(ir.result_types(op).chain(ir.operand_types(op)).take(1));
    Ok(())
}

/// Whether the op has what its syntax cannot say.
fn has_more(ir: &Ir, op: Op) -> bool {
    let types: Vec<Type> = ir.operand_types(op).collect();
    ir.op_attributes(op) != Attr::EMPTY_DICTIONARY || !types.ends_with(&implied_types(ir))
}
