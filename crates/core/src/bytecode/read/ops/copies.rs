//! The path that most ops take: a copy of an earlier op, with other operands and another location.

use super::{OpReader, Scope};
use crate::bytecode::file::{Cursor, Window};
use crate::bytecode::read::properties::Header;
use crate::bytecode::read::repeats::{Head, Signature};
use crate::ir::{Block, Id, NewOp, Result, Type, Value};

impl OpReader<'_> {
    /// Makes the next op from an earlier one with its signature, if there is one.
    #[inline(always)]
    pub(super) fn copy_op(&mut self, block: Block, scope: &mut Scope, cursor: &mut Cursor) -> Result<bool> {
        let window = Window::at(self.decoder.data, cursor.position()).filter(|_| self.repeats.is_used());
        let Some(head) = window.and_then(Head::read) else { return Ok(false) };
        // With the count known, no loop is left to mispredict.
        match head.operand_count {
            0 => self.copy_op_with::<0>(head, block, scope, cursor),
            1 => self.copy_op_with::<1>(head, block, scope, cursor),
            2 => self.copy_op_with::<2>(head, block, scope, cursor),
            3 => self.copy_op_with::<3>(head, block, scope, cursor),
            4 => self.copy_op_with::<4>(head, block, scope, cursor),
            _ => Ok(false),
        }
    }

    #[inline(always)]
    fn copy_op_with<const OPERANDS: usize>(
        &mut self,
        mut head: Head,
        block: Block,
        scope: &mut Scope,
        cursor: &mut Cursor,
    ) -> Result<bool> {
        let (mut operands, mut types) = ([Value::from_index(1); OPERANDS], [Type::NONE; OPERANDS]);
        for position in 0..OPERANDS {
            let Some(operand) = self.dominating_operand(&mut head.rest) else { return Ok(false) };
            (operands[position], types[position]) = operand;
        }
        let length = head.rest.offset;
        if length > cursor.remaining() {
            return Ok(false);
        }
        let Some((header, result)) = self.repeats.find(Signature::new(&head, types)) else { return Ok(false) };
        let location = cursor.check_index(head.location, self.decoder.file.attrs.count, "attribute")?;
        let location = self.decoder.location_at(location, cursor)?;
        cursor.take(length as u64)?;
        let Header { name, props, attributes, .. } = header;
        let new = NewOp { operands: &operands, props, attributes, ..NewOp::new(name, location) };
        if let Some(ty) = result {
            let (_, results) = self.decoder.ir.append_op(block, NewOp { result_types: &[ty], ..new }, true);
            self.define(results.at(0), ty, scope, cursor)?;
        } else {
            self.decoder.ir.append_op(block, new, true);
        }
        Ok(true)
    }

    /// The next operand and its type, if it surely dominates the op.
    #[inline(always)]
    fn dominating_operand(&self, operands: &mut Window) -> Option<(Value, Type)> {
        let index = self.first_visible + operands.varint()? as usize;
        let slot = self.values.get(index).filter(|_| index >= self.first_allowed)?;
        slot.value.zip(slot.dominating)
    }
}
