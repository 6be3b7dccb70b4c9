//! The binary forms of quantized types.

use mlirite_numeric::{ApFloat, FloatFormat};

use super::decoder::Decoder;
use super::dialects::double;
use crate::bytecode::codes::quant::{ANY, ANY_WITH_EXPRESSED_TYPE, CALIBRATED, PER_AXIS, SUB_CHANNEL, UNIFORM};
use crate::bytecode::file::Cursor;
use crate::bytecode::quantized::{Quantized, Storage, parameters_text, quant_type, real_text};
use crate::ir::{Attr, Result, Type};

impl Decoder<'_> {
    /// `None` for a type that has to stay opaque.
    pub(super) fn quantized_type(&mut self, cursor: &mut Cursor) -> Result<Option<Type>> {
        let code = cursor.varint()?;
        if code == CALIBRATED {
            let (expressed, min, max) = (self.ty(cursor)?, double(cursor)?, double(cursor)?);
            let (text, min, max) = (self.ir.type_text(expressed), real_text(self.ir, min), real_text(self.ir, max));
            return Ok(expressed.as_float().map(|_| quant_type(self.ir, &format!("calibrated<{text}<{min}:{max}>>"))));
        } else if !(ANY..=SUB_CHANNEL).contains(&code) {
            return Ok(None);
        }
        let (flags, ty) = (cursor.varint()?, self.ty(cursor)?);
        let expressed = if code == ANY { Type::F32 } else { self.ty(cursor)? };
        // Text has no place for a flag other than the sign.
        let Some(format) = expressed.as_float().filter(|_| flags <= 1) else { return Ok(None) };
        let is_signed = flags == 1;
        let storage =
            |at: &mut Cursor| -> Result<_> { Ok(Storage { is_signed, ty, min: at.signed()?, max: at.signed()? }) };
        let body = match code {
            ANY => storage(cursor)?.text().map(|storage| format!("any<{storage}>")),
            ANY_WITH_EXPRESSED_TYPE => {
                storage(cursor)?.text().map(|storage| format!("any<{storage}:{}>", format.name()))
            }
            UNIFORM => {
                let (scales, zero_points) = (vec![double(cursor)?], vec![cursor.signed()?]);
                return Ok(Quantized { storage: storage(cursor)?, expressed, axis: None, scales, zero_points }
                    .to_type(self.ir));
            }
            PER_AXIS => {
                let (axis, storage) = (Some(cursor.varint()? as i64), storage(cursor)?);
                let (scales, zero_points) = (self.list(cursor, |_, at| double(at))?.to_vec(), self.integers(cursor)?);
                return Ok(Quantized { storage, expressed, axis, scales, zero_points }.to_type(self.ir));
            }
            _ => {
                let (storage, axes, sizes) = (storage(cursor)?.text(), self.integers(cursor)?, self.integers(cursor)?);
                let blocks: Vec<_> = axes.iter().zip(&sizes).map(|(axis, size)| format!("{axis}:{size}")).collect();
                let (scales, zero_points, expressed) = (self.attr(cursor)?, self.attr(cursor)?, format.name());
                let parts = storage.zip(self.nested_parameters(scales, zero_points));
                parts.map(|(storage, nested)| {
                    format!("uniform<{storage}:{expressed}:{{{}}}, {nested}>", blocks.join(","))
                })
            }
        };
        Ok(body.map(|body| quant_type(self.ir, &body)))
    }

    fn integers(&mut self, cursor: &mut Cursor) -> Result<Vec<i64>> {
        self.list(cursor, |_, cursor| cursor.signed()).map(|list| list.to_vec())
    }

    /// Braces for each dimension of the two constants. `None` for splats that are far larger than the file.
    fn nested_parameters(&self, scales: Attr, zero_points: Attr) -> Option<String> {
        let (scales, zeros) = (self.ir.as_dense(scales)?, self.ir.as_dense(zero_points)?);
        (scales.count == zeros.count && (1..=self.data.len() as u64).contains(&scales.count)).then_some(())?;
        let parameters = |index| {
            let scale = ApFloat::from_f64(FloatFormat::F64, scales.float(index)?.to_f64());
            let zero_point = self.ir.as_i64(self.ir.integer_attr(zeros.element, &zeros.integer(index)?))?;
            Some(parameters_text(self.ir, scale, zero_point))
        };
        let mut level: Vec<String> = (0..scales.count as usize).map(parameters).collect::<Option<_>>()?;
        for &size in self.ir.ty(scales.ty).shape()?.iter().rev() {
            level = level.chunks(size as usize).map(|items| format!("{{{}}}", items.join(", "))).collect();
        }
        level.pop()
    }
}
