//! The binary forms of quantized types.

use mlirite_core::bytecode::{EntryReader, IrregularTypes};
use mlirite_core::ir::{Attr, Result, Type};
use mlirite_numeric::{ApFloat, FloatFormat};

use super::types::{self, Blocks, Quantized, Storage};
use crate::parametrics::make_type;

/// The next code is for one with an expressed type.
const ANY: u64 = 1;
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

/// A type that breaks its rules stays as it is encoded.
fn read(entry: &mut dyn EntryReader) -> Result<Option<Type>> {
    let code = entry.varint()?;
    if code == CALIBRATED {
        let (expressed, min, max) = (entry.ty()?, double(entry)?, double(entry)?);
        let ir = entry.ir();
        let parameters = [ir.type_attr(expressed), ir.float_attr(min), ir.float_attr(max)];
        return Ok(make_type(ir, types::CALIBRATED, &parameters.map(Some)).ok());
    } else if !(ANY..=SUB_CHANNEL).contains(&code) {
        return Ok(None);
    }
    let (flags, ty) = (entry.varint()?, entry.ty()?);
    let expressed = (code != ANY).then(|| entry.ty()).transpose()?;
    // Text has no place for a flag other than the sign.
    if flags > 1 {
        return Ok(None);
    }
    let is_signed = flags == 1;
    let storage =
        |at: &mut dyn EntryReader| -> Result<_> { Ok(Storage { is_signed, ty, min: at.signed()?, max: at.signed()? }) };
    let (Some(expressed), UNIFORM..) = (expressed, code) else {
        let storage = storage(entry)?;
        return Ok(make_type(entry.ir(), types::ANY, &storage.parameters(entry.ir(), expressed)).ok());
    };
    Ok(match code {
        UNIFORM => {
            let (scales, zero_points) = (vec![double(entry)?], vec![entry.signed()?]);
            Quantized { storage: storage(entry)?, expressed, axis: None, scales, zero_points }.to_type(entry.ir())
        }
        PER_AXIS => {
            let (axis, storage) = (Some(entry.varint()? as i64), storage(entry)?);
            let (scales, zero_points) = (list(entry, double)?, integers(entry)?);
            Quantized { storage, expressed, axis, scales, zero_points }.to_type(entry.ir())
        }
        _ => {
            let (storage, dimensions, sizes) = (storage(entry)?, integers(entry)?, integers(entry)?);
            let constants = [entry.attr()?, entry.attr()?];
            of_blocks(entry, is_signed, constants).and_then(|(shape, scales, zero_points)| {
                let parts = Quantized { storage, expressed, axis: None, scales, zero_points };
                let parameters = parts.to_parameters(entry.ir(), Some(&Blocks { dimensions, sizes, shape }));
                make_type(entry.ir(), types::UNIFORM, &parameters).ok()
            })
        }
    })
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

/// The shape, the scales and the zero points in two constants. `None` for splats that are far larger than the file.
fn of_blocks(
    entry: &dyn EntryReader,
    is_signed: bool,
    constants: [Attr; 2],
) -> Option<(Vec<i64>, Vec<ApFloat>, Vec<i64>)> {
    let (scales, zeros) = (entry.ir().as_dense(constants[0])?, entry.ir().as_dense(constants[1])?);
    (scales.count == zeros.count && (1..=entry.file_size() as u64).contains(&scales.count)).then_some(())?;
    let pair = |index| {
        let zero = zeros.integer(index)?;
        Some((scales.float(index)?, if is_signed { zero.to_i64()? } else { zero.to_u64()? as i64 }))
    };
    let (values, zero_points) = (0..scales.count as usize).map(pair).collect::<Option<_>>()?;
    Some((entry.ir().ty(scales.ty).shape()?.to_vec(), values, zero_points))
}
