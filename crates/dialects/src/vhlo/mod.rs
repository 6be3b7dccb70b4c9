//! VHLO, the versioned form in which StableHLO programs are stored, and the conversions between the two.

mod attributes;
mod convert;
mod locations;
mod properties;
mod syntax;
mod types;
mod version_check;
mod versions;

pub use convert::{to_stablehlo, to_vhlo};
use mlirite_core::bytecode::CheckArtifact;
use mlirite_core::rewrite::NamesSymbols;
use mlirite_core::schema::DialectDefinition;
pub use versions::Version;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    dialect.attachments.attach(CheckArtifact(version_check::check_edited));
    for op in &dialect.ops {
        op.attachments.attach(NamesSymbols(&["callee", "called_computations", "decomposition"]));
    }
}
