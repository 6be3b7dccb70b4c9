//! Verifiers of the `cf` dialect.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{Verify, require};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("cf.cond_br", Verify(Box::new(branch_weights)));
    dialect.attach_to_op("cf.switch", Verify(Box::new(switch)));
}

fn branch_weights(ir: &Ir, op: Op) -> Result<()> {
    let Some(mut weights) = ir.property(op, "branch_weights").and_then(|attr| ir.as_i32_array(attr)) else {
        return Ok(());
    };
    let message = match (weights.len(), ir.successors(op).len()) {
        (0, _) => return Ok(()),
        (given, wanted) if given != wanted => {
            format!("expects number of branch weights to match number of successors: {given} vs {wanted}")
        }
        _ if weights.all(|weight| weight == 0) => "branch weights cannot all be zero".into(),
        _ => return Ok(()),
    };
    Err(ir.plain_error(op, message))
}

fn switch(ir: &Ir, op: Op) -> Result<()> {
    let values = ir.property(op, "case_values").and_then(|attr| ir.type_of_attr(attr));
    if let Some(values) = values {
        let (flag, case) = (ir.type_of(ir.operand(op, 0)), ir.element_or_self(values));
        require!(
            ir,
            op,
            flag == case,
            "'flag' type ({}) should match case value type ({})",
            ir.quoted(flag),
            ir.quoted(case)
        );
    }
    let (count, cases) = (values.and_then(|ty| ir.element_count(ty)).unwrap_or(0), ir.successors(op).len() as u64 - 1);
    require!(
        ir,
        op,
        count == cases,
        "number of case values ({count}) should match number of case destinations ({cases})"
    );
    Ok(())
}
