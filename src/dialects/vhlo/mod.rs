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
pub use versions::Version;

use crate::bytecode::CheckArtifact;
use crate::rewrite::NamesSymbols;
use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    dialect.attachments.attach(CheckArtifact(version_check::check_edited));
    for op in &dialect.ops {
        op.attachments.attach(NamesSymbols(&["callee", "called_computations", "decomposition"]));
    }
}
