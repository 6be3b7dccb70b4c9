//! VHLO, the versioned form in which StableHLO programs are stored, and the conversions between the two.

mod attributes;
mod convert;
mod properties;
mod syntax;
mod types;
mod versions;

pub use convert::{to_stablehlo, to_vhlo};
pub use versions::Version;

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
}
