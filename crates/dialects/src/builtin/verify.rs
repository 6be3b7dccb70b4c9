//! Verifiers of the `builtin` dialect.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{Verify, VerifySignature, require};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("builtin.module", Verify(Box::new(module)));
    dialect.attach_to_op("builtin.unrealized_conversion_cast", VerifySignature(Box::new(cast)));
}

fn module(ir: &Ir, op: Op) -> Result<()> {
    for entry in ir.as_dictionary(ir.op_attributes(op)).unwrap_or_default() {
        let name = ir.lossy(entry.name);
        require!(
            ir,
            op,
            // Later releases have it as a property.
            name.contains('.') || name == "dlti",
            "can only contain attributes with dialect-prefixed names, found: '{name}'"
        );
    }
    Ok(())
}

fn cast(ir: &Ir, op: Op) -> Result<()> {
    require!(ir, op, !ir.results(op).is_empty(), "expected at least one result for cast operation");
    Ok(())
}
