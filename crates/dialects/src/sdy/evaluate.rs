//! How the ops of sdy run. Their tensors are whole ones, so a change of sharding changes no element.

use mlirite_core::interpret::Kernel;
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::sdy::*;

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [
        ShardingConstraintOp::NAME,
        ReshardOp::NAME,
        DataFlowEdgeOp::NAME,
        FuncDataFlowEdgeOp::NAME,
        PropagationBarrierOp::NAME,
    ] {
        dialect.hooks_of(name).evaluate(|_, _| Ok(Kernel::identity()));
    }
    dialect.hooks::<ShardingGroupOp>().evaluate(|_, _| Ok(Kernel::new(|_, _| Ok(Vec::new()))));
    dialect
        .hooks::<ConstantOp>()
        .evaluate(|compiler, op| compiler.constant(op.value(compiler.ir)).map(Kernel::Constant));
    dialect.hooks::<ReturnOp>().evaluate(|_, _| Ok(Kernel::Return));
    dialect.hooks::<NamedComputationOp>().evaluate(|compiler, op| {
        let body = compiler.region(op.body(compiler.ir))?;
        Ok(Kernel::new(move |frame, operands| frame.run(&body, operands)))
    });
}
