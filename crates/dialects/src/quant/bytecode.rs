//! The binary forms of quantized types.

use mlirite_core::bytecode::{EntryReader, IrregularTypes};
use mlirite_core::ir::{Attr, Result, Type};
use mlirite_numeric::{ApFloat, FloatFormat};

use super::types::{Quantized, Storage, parameters_text, quant_type, real_text};

const ANY: u64 = 1;
const ANY_WITH_EXPRESSED_TYPE: u64 = 2;
const CALIBRATED: u64 = 3;
const UNIFORM: u64 = 4;
const PER_AXIS: u64 = 5;
const SUB_CHANNEL: u64 = 6;

pub(super) const TYPES: IrregularTypes = IrregularTypes {
    read,
    fields: |code| match code {
        CALIBRATED => "type",
        ANY => "uint type",
        SUB_CHANNEL => "uint type type int int ints ints attr attr",
        _ => "uint type type",
    },
};

fn read(entry: &mut dyn EntryReader) -> Result<Option<Type>> {
    let code = entry.varint()?;
    if code == CALIBRATED {
        let (expressed, min, max) = (entry.ty()?, double(entry)?, double(entry)?);
        let (text, min, max) =
            (entry.ir().type_text(expressed), real_text(entry.ir(), min), real_text(entry.ir(), max));
        return Ok(expressed.as_float().map(|_| quant_type(entry.ir(), &format!("calibrated<{text}<{min}:{max}>>"))));
    } else if !(ANY..=SUB_CHANNEL).contains(&code) {
        return Ok(None);
    }
    let (flags, ty) = (entry.varint()?, entry.ty()?);
    let expressed = if code == ANY { Type::F32 } else { entry.ty()? };
    // Text has no place for a flag other than the sign.
    let Some(format) = expressed.as_float().filter(|_| flags <= 1) else { return Ok(None) };
    let is_signed = flags == 1;
    let storage =
        |at: &mut dyn EntryReader| -> Result<_> { Ok(Storage { is_signed, ty, min: at.signed()?, max: at.signed()? }) };
    let body = match code {
        ANY => storage(entry)?.text().map(|storage| format!("any<{storage}>")),
        ANY_WITH_EXPRESSED_TYPE => storage(entry)?.text().map(|storage| format!("any<{storage}:{}>", format.name())),
        UNIFORM => {
            let (scales, zero_points) = (vec![double(entry)?], vec![entry.signed()?]);
            return Ok(
                Quantized { storage: storage(entry)?, expressed, axis: None, scales, zero_points }.to_type(entry.ir())
            );
        }
        PER_AXIS => {
            let (axis, storage) = (Some(entry.varint()? as i64), storage(entry)?);
            let (scales, zero_points) = (list(entry, double)?, integers(entry)?);
            return Ok(Quantized { storage, expressed, axis, scales, zero_points }.to_type(entry.ir()));
        }
        _ => {
            let (storage, axes, sizes) = (storage(entry)?.text(), integers(entry)?, integers(entry)?);
            let blocks: Vec<_> = axes.iter().zip(&sizes).map(|(axis, size)| format!("{axis}:{size}")).collect();
            let (scales, zero_points, expressed) = (entry.attr()?, entry.attr()?, format.name());
            let parts = storage.zip(nested_parameters(entry, scales, zero_points));
            parts.map(|(storage, nested)| format!("uniform<{storage}:{expressed}:{{{}}}, {nested}>", blocks.join(",")))
        }
    };
    Ok(body.map(|body| quant_type(entry.ir(), &body)))
}

fn list<T>(entry: &mut dyn EntryReader, item: fn(&mut dyn EntryReader) -> Result<T>) -> Result<Vec<T>> {
    (0..entry.count()?).map(|_| item(entry)).collect()
}

fn integers(entry: &mut dyn EntryReader) -> Result<Vec<i64>> {
    list(entry, |entry| entry.signed())
}

fn double(entry: &mut dyn EntryReader) -> Result<ApFloat> {
    Ok(ApFloat::from_bits(FloatFormat::F64, (entry.signed()? as u64).into()))
}

/// Braces for each dimension of the two constants. `None` for splats that are far larger than the file.
fn nested_parameters(entry: &dyn EntryReader, scales: Attr, zero_points: Attr) -> Option<String> {
    let (scales, zeros) = (entry.ir().as_dense(scales)?, entry.ir().as_dense(zero_points)?);
    (scales.count == zeros.count && (1..=entry.file_size() as u64).contains(&scales.count)).then_some(())?;
    let parameters = |index| {
        let scale = ApFloat::from_f64(FloatFormat::F64, scales.float(index)?.to_f64());
        let zero_point = entry.ir().as_i64(entry.ir().integer_attr(zeros.element, &zeros.integer(index)?))?;
        Some(parameters_text(entry.ir(), scale, zero_point))
    };
    let mut level: Vec<String> = (0..scales.count as usize).map(parameters).collect::<Option<_>>()?;
    for &size in entry.ir().ty(scales.ty).shape()?.iter().rev() {
        level = level.chunks(size as usize).map(|items| format!("{{{}}}", items.join(", "))).collect();
    }
    level.pop()
}
