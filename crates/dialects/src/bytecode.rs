//! Bytecode of the dialects whose tables say it all.

use mlirite_core::bytecode::{DialectBytecode, Releases, StableLayout};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::syntax::HasAlias;

use crate::hooks::Hooks;

pub(super) fn attach(dialect: &DialectDefinition) {
    let table = |table, releases| _ = dialect.attachments.attach(DialectBytecode::new(dialect, table, releases));
    let stable = |ops: &[&str]| ops.iter().for_each(|op| _ = dialect.hooks_of(op).with(StableLayout));
    match &*dialect.name {
        "stablehlo" => table(include_str!("stablehlo/encodings.txt"), Releases::Apart),
        "chlo" => table(include_str!("chlo/encodings.txt"), Releases::Apart),
        "sdy" => table(include_str!("sdy/encodings.txt"), Releases::Apart),
        "llvm" => {
            table(include_str!("llvm/encodings.txt"), Releases::WithMlir);
            // These share parts so deeply that their text would otherwise grow exponentially.
            let is_debug_info = |name: &str| name.starts_with("llvm.di_") && !name.starts_with("llvm.di_expression");
            dialect
                .attributes
                .iter()
                .filter(|it| is_debug_info(&it.name))
                .for_each(|it| _ = it.attachments.attach(HasAlias));
        }
        "builtin" => stable(&["builtin.module"]),
        "func" => stable(&["func.func", "func.call"]),
        "arith" => stable(&["arith.constant"]),
        _ => {}
    }
}
