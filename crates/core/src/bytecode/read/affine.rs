//! The binary forms of affine maps, integer sets and strided layouts, which are text before MLIR 24.

use super::decoder::{Decoder, List};
use crate::bytecode::file::Cursor;
use crate::ir::validity::MAX_AFFINE_INPUTS;
use crate::ir::{AffineExpr, AffineExprKind, AffineOperator, Attr, AttrKind, Result};

const OPERATORS: [AffineOperator; 5] =
    [AffineOperator::Add, AffineOperator::Mul, AffineOperator::Mod, AffineOperator::FloorDiv, AffineOperator::CeilDiv];

impl Decoder<'_> {
    pub(super) fn affine_map(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        let header = cursor.varint()?;
        let dims = input_count(cursor, header >> 2)?;
        let dimension = |decoder: &mut Self, cursor: &mut Cursor| {
            let position = cursor.index(dims as usize, "dimension")?;
            Ok(decoder.ir.intern_affine_expr(AffineExprKind::Dim(position as u32)))
        };
        let (symbols, results) = match header & 3 {
            0 => return Ok(self.ir.identity_map(dims)),
            1 => (0, (0..dims).map(|_| dimension(self, cursor)).collect::<Result<_>>()?),
            2 => (0, self.list(cursor, dimension)?),
            _ => {
                let symbols = cursor.varint().and_then(|count| input_count(cursor, count))?;
                (symbols, self.list(cursor, |decoder, cursor| decoder.affine_expr(cursor, dims, symbols))?)
            }
        };
        Ok(self.ir.intern_attr(AttrKind::AffineMap { dims, symbols, results: &results }))
    }

    pub(super) fn integer_set(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        let (dims, symbols) = (cursor.varint()?, cursor.varint()?);
        let (dims, symbols) = (input_count(cursor, dims)?, input_count(cursor, symbols)?);
        let exprs = self.list(cursor, |decoder, cursor| decoder.affine_expr(cursor, dims, symbols))?;
        let constraints = exprs.iter().map(|expr| Ok((*expr, cursor.byte()? != 0))).collect::<Result<List<_>>>()?;
        Ok(self.ir.intern_attr(AttrKind::IntegerSet { dims, symbols, constraints: &constraints }))
    }

    pub(super) fn strided(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        let (offset, strides) = (cursor.signed()?, self.list(cursor, |_, cursor| cursor.signed())?);
        Ok(self.ir.intern_attr(AttrKind::Strided { offset, strides: &strides }))
    }

    fn affine_expr(&mut self, cursor: &mut Cursor, dims: u32, symbols: u32) -> Result<AffineExpr> {
        let kind = match cursor.index(3 + OPERATORS.len(), "kind of affine expression")? {
            0 => AffineExprKind::Dim(cursor.index(dims as usize, "dimension")? as u32),
            1 => AffineExprKind::Symbol(cursor.index(symbols as usize, "symbol")? as u32),
            2 => AffineExprKind::Constant(cursor.signed()?),
            kind => self.nested(*cursor, |decoder| {
                let lhs = decoder.affine_expr(cursor, dims, symbols)?;
                Ok(AffineExprKind::Binary(OPERATORS[kind - 3], lhs, decoder.affine_expr(cursor, dims, symbols)?))
            })?,
        };
        Ok(self.ir.intern_affine_expr(kind))
    }
}

fn input_count(cursor: &Cursor, count: u64) -> Result<u32> {
    if count <= MAX_AFFINE_INPUTS.into() { Ok(count as u32) } else { Err(cursor.count_error(count)) }
}
