//! Passes on VHLO. Its ops state no meaning, so a pipeline works on the StableHLO that they stand for.

use mlirite_core::ir::{ErrorKind, Ir, Op, Result};
use mlirite_core::rewrite::{Pass, PassContext, PassRegistry, Restore, VersionedOp};
use mlirite_core::schema::DialectDefinition;

use super::convert::{to_stablehlo, to_stablehlo_for_now};
use crate::ops::builtin::ModuleOp;

const ADVICE: &str = "`artifacts.to_stablehlo` or the pass vhlo-legalize-to-stablehlo turns a module into StableHLO";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.ops.iter().for_each(|op| _ = op.attachments.attach(VersionedOp { convert, advice: ADVICE }));
}

pub fn register_passes(registry: &mut PassRegistry) {
    registry.add("vhlo-legalize-to-stablehlo", "Turn VHLO into StableHLO", |_, _| Ok(Box::new(LegalizeToStablehlo)));
}

struct LegalizeToStablehlo;

impl Pass for LegalizeToStablehlo {
    fn run(&self, ir: &mut Ir, roots: &[Op], _: PassContext<'_>) -> Result<()> {
        ir.transaction(|ir| {
            roots.iter().try_for_each(|&root| {
                check_is_module(ir, root)?;
                to_stablehlo(ir, root)?;
                mlirite_core::verify::verify(ir, root)
            })
        })
    }

    fn takes_versioned_ops(&self) -> bool {
        true
    }
}

fn check_is_module(ir: &Ir, root: Op) -> Result<()> {
    let message = "cannot take this pass, since VHLO is converted as a whole; run it on the module";
    ir.cast::<ModuleOp>(root).map(drop).ok_or_else(|| ir.op_error(root, message).with_kind(ErrorKind::Argument))
}

fn convert(ir: &mut Ir, root: Op) -> Result<Restore> {
    check_is_module(ir, root)?;
    // Converting back would turn the StableHLO that the module holds now into VHLO too, and fail on other dialects.
    if let Some(other) = ir.walk(root).find(|op| !matches!(ir.op_info(*op).dialect(), "vhlo" | "sdy" | "builtin")) {
        let message =
            format!("stands among VHLO, so passes cannot work on the StableHLO and convert it back; {ADVICE}");
        return Err(ir.op_error(other, message).with_kind(ErrorKind::Argument));
    }
    to_stablehlo_for_now(ir, root)
}
