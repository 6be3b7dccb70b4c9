//! The `torch` dialect of torch-mlir, in which PyTorch's and ONNX's models are exported.

mod aten;
mod constants;
mod control_flow;
mod objects;
mod type_syntax;
pub(crate) mod types;
mod values;

use mlirite_core::bytecode::{DialectBytecode, Releases};
use mlirite_core::rewrite::{DialectInliner, Inlinable};
use mlirite_core::schema::DialectDefinition;

use crate::{DEFAULT_INLINER, ods_syntax};

pub(super) fn attach(dialect: &DialectDefinition) {
    // A list or an object is not on the stack.
    dialect.attachments.attach(DialectInliner { inlinable: |_, _| Inlinable::Anywhere, ..DEFAULT_INLINER });
    dialect.attachments.attach(DialectBytecode::new(dialect, "", Releases::Apart));
    type_syntax::attach(dialect);
    constants::attach(dialect);
    values::attach(dialect);
    control_flow::attach(dialect);
    objects::attach(dialect);
    aten::attach(dialect);
    ods_syntax::attach_result_names(dialect);
}
