//! Building the bodies that the text only implies.

use mlirite_core::ir::{Block, Ir, Location, Region, Result, Value};
use mlirite_core::text::parser::Parser;

use super::implied_body::ImpliedBody;
use super::scalar_type;
use crate::ops::linalg::YieldOp;

/// A region of one block that is being filled with scalar ops.
pub struct Body<'p, 'a> {
    parser: &'p mut Parser<'a>,
    region: Region,
    pub block: Block,
    pub arguments: Vec<Value>,
    pub location: Location,
}

impl<'p, 'a> Body<'p, 'a> {
    /// The block gets an argument for an element of each of `operands`.
    pub fn new(parser: &'p mut Parser<'a>, operands: &[Value]) -> Self {
        let (ir, location) = (&mut *parser.ir, Location::UNKNOWN);
        let region = ir.create_region();
        let block = ir.append_block(region);
        let add_argument = |operand: &Value| ir.add_argument(block, scalar_type(ir, ir.type_of(*operand)), location);
        let arguments = operands.iter().map(add_argument).collect();
        Self { parser, region, block, arguments, location }
    }

    pub fn ir(&mut self) -> &mut Ir {
        self.parser.ir
    }

    pub fn finish(self, results: &[Value]) -> Result<Region> {
        self.parser.implied_op(self.block, YieldOp::NAME, results, &[], self.location).map(|_| self.region)
    }

    pub fn finish_as(self, implied: &ImpliedBody) -> Result<Region> {
        let mut values = self.arguments.clone();
        for step in &implied.steps {
            let operands: Vec<Value> = step.operands.iter().map(|operand| values[*operand]).collect();
            let op = self.parser.implied_op(self.block, step.name, &operands, &[step.ty], self.location)?;
            if let Some((name, value)) = step.property {
                self.parser.ir.set_property(op, name, Some(value))?;
            }
            values.push(self.parser.ir.result(op, 0));
        }
        self.finish(&[values[implied.result]])
    }
}
