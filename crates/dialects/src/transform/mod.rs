//! The `transform` dialect, with its extensions.

mod directives;
mod handles;
mod matchers;
mod pass_options;
mod sequences;
mod structured;
mod verify;

use mlirite_core::ir::{Ir, Op};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::syntax::{MissingTypes, PrintsFullNames};

use crate::hooks::Hooks;
use crate::ods_syntax;
use crate::ops::transform::{ForeachMatchOp, ForeachOp, MatchStructuredYieldOp, ReplicateOp, YieldOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_directives(|| directives::all().into_iter().chain([pass_options::directive()]));
    dialect.hooks::<ForeachMatchOp>().result_names(|ir, op: Op, names| {
        for (position, result) in ir.results(op).enumerate() {
            names.set(result, if position == 0 { "updated_root" } else { "yielded" });
        }
    });
    // MLIR reads only full names there, and saved files have short ones.
    dialect.hooks::<ForeachOp>().with(PrintsFullNames);
    dialect.hooks::<ReplicateOp>().with(MissingTypes(Box::new(|_, _, types, _| {
        types[2] = types[1].clone();
        Ok(())
    })));
    ods_syntax::attach_functions_and_names(dialect);
    matchers::attach(dialect);
    pass_options::attach(dialect);
    sequences::attach(dialect);
    structured::attach(dialect);
    verify::attach(dialect);
}

/// The interface of an op in a script.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Transform,
    Patterns,
    ConversionPatterns,
    TypeConverter,
    Other,
}

impl Role {
    /// `None` for an op that we do not define, which may have any. Upstream's names tell the roles.
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let name = &*ir.definition_of(op)?.name;
        Some(match name.strip_prefix("transform.").map(|rest| rest.split_once('.').map_or("", |(group, _)| group)) {
            _ if name.ends_with("type_converter") => Self::TypeConverter,
            _ if [YieldOp::NAME, MatchStructuredYieldOp::NAME].contains(&name) => Self::Other,
            Some("apply_patterns") => Self::Patterns,
            Some("apply_conversion_patterns") => Self::ConversionPatterns,
            Some("type_conversion") => Self::TypeConverter,
            Some(_) => Self::Transform,
            None => Self::Other,
        })
    }

    fn admits(self, ir: &Ir, op: Op) -> bool {
        Self::of(ir, op).is_none_or(|role| role == self)
    }
}
