//! What a linkage says about a symbol. One that we cannot read allows nothing.

use mlirite_core::ir::{Attr, Ir, Op};
use mlirite_core::rewrite::SymbolOpInterface;
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::llvm::{AliasOp, GlobalOp, IFuncOp, LLVMFuncOp, Linkage};
use crate::view::Property;

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [AliasOp::NAME, GlobalOp::NAME, IFuncOp::NAME, LLVMFuncOp::NAME] {
        dialect.hooks_of(name).with(SymbolOpInterface {
            can_discard_on_use_empty,
            is_exact_definition: |ir, op| is_exact(ir, op, linkage_of(ir, op)),
        });
    }
}

/// Without one, the linkage is external.
fn linkage_of(ir: &Ir, symbol: Op) -> Option<Attr> {
    ir.property(symbol, LLVMFuncOp::LINKAGE)
}

/// The linkage that another dialect's function gets when it is lowered to LLVM.
pub(crate) fn as_attribute(ir: &Ir, function: Op) -> Option<Attr> {
    ir.attribute(function, "llvm.linkage")
}

/// The linker finds a symbol in a section or a comdat without its name.
fn can_discard_on_use_empty(ir: &Ir, symbol: Op) -> bool {
    let is_placed = [LLVMFuncOp::SECTION, LLVMFuncOp::COMDAT].iter().any(|name| ir.property(symbol, name).is_some());
    let declares_function = ir.cast::<LLVMFuncOp>(symbol).is_some() && is_declaration(ir, symbol);
    declares_function || (!is_placed && linkage_of(ir, symbol).is_some_and(|it| is_discardable(ir, it)))
}

pub(crate) fn is_declaration(ir: &Ir, function: Op) -> bool {
    ir.unloaded_body(function).is_none() && ir.regions(function).iter().all(|body| ir.entry_block(*body).is_none())
}

/// Whether no other module can count on a definition with this linkage.
pub(crate) fn is_discardable(ir: &Ir, linkage: Attr) -> bool {
    use Linkage::{AvailableExternally, Internal, Linkonce, LinkonceOdr, Private};
    matches!(Linkage::read(ir, linkage), Some(Private | Internal | AvailableExternally | Linkonce | LinkonceOdr))
}

/// Whether the linker has no choice of definitions for `symbol`, and none of its arguments is passed as a copy.
pub(crate) fn is_exact(ir: &Ir, symbol: Op, linkage: Option<Attr>) -> bool {
    let is_only = |it| matches!(Linkage::read(ir, it), Some(Linkage::Private | Linkage::Internal | Linkage::External));
    let copies = ["llvm.byval", "llvm.inalloca", "llvm.preallocated"];
    let is_copied = |argument: &Attr| copies.iter().any(|name| ir.dictionary_get(*argument, name).is_some());
    let arguments = ir.property(symbol, LLVMFuncOp::ARG_ATTRS).and_then(|all| ir.as_array(all)).unwrap_or_default();
    linkage.is_none_or(is_only) && !arguments.iter().any(is_copied)
}
