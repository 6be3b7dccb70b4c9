//! What the bundled dialects tell the inliner. The ops of those that say nothing stay in their functions.

use mlirite_core::ir::{Attr, Ir, Op, Traits};
use mlirite_core::rewrite::{DialectInliner, Inlinable};
use mlirite_core::schema::DialectDefinition;

use crate::shaped::effects::gives_unranked_memref;

/// Lets any op go anywhere, but for one that may allocate on the stack.
pub const DEFAULT_INLINER: DialectInliner = DialectInliner {
    allows_call,
    inlinable: |ir, op| once_if(ir.has_trait(op, Traits::ALLOCATES_MEMORY) || gives_unranked_memref(ir, op)),
    is_valid_in_place: |_, _| true,
    branch: "cf.br",
};

pub(super) fn attach(dialect: &DialectDefinition) {
    let inliner = match &*dialect.name {
        "arith" | "bufferization" | "builtin" | "chlo" | "complex" | "index" | "linalg" | "math" | "ml_program"
        | "nvvm" | "quant" | "sdy" | "shape" | "shard" | "stablehlo" | "tensor" | "tosa" | "ub" | "vector" => {
            DEFAULT_INLINER
        }
        _ => return,
    };
    dialect.attachments.attach(inliner);
}

fn once_if(allocates_on_stack: bool) -> Inlinable {
    if allocates_on_stack { Inlinable::OncePerCall } else { Inlinable::Anywhere }
}

/// Any function may carry llvm's attributes. With some it is replaced when it is linked, or gets a copy of an argument.
fn allows_call(ir: &Ir, op: Op) -> bool {
    let is_replaceable = |linkage| ["weak>", "linkonce>"].iter().any(|word| ir.attr_text(linkage).ends_with(word));
    let is_copied = |argument: &Attr| {
        ["llvm.byval", "llvm.inalloca", "llvm.preallocated"]
            .iter()
            .any(|name| ir.dictionary_get(*argument, name).is_some())
    };
    ir.property(op, "no_inline").is_none()
        && !ir.may_have_unknown_property(op)
        && !ir.attribute(op, "llvm.linkage").is_some_and(is_replaceable)
        && !ir.property(op, "arg_attrs").and_then(|all| ir.as_array(all)).is_some_and(|all| all.iter().any(is_copied))
}
