//! The parser.

use crate::ir::{Attr, Ir, Op, Result, Type};

pub struct Parser<'a> {
    pub ir: &'a mut Ir,
}

pub struct OpState {}

#[derive(Clone, Debug)]
pub struct ParseOptions<'a> {
    /// What locations and errors call the source.
    pub file_name: &'a str,
    /// The number of the source's first line.
    pub first_line: u32,
    pub allow_unregistered_dialects: bool,
}

impl Default for ParseOptions<'_> {
    fn default() -> Self {
        Self { file_name: "<string>", first_line: 1, allow_unregistered_dialects: true }
    }
}

/// Parses a file into a `builtin.module` that is in no block, without verifying it.
pub fn parse_module(_ir: &mut Ir, _source: &[u8], _options: &ParseOptions<'_>) -> Result<Op> {
    todo!()
}

pub fn parse_type(_ir: &mut Ir, _source: &[u8], _options: &ParseOptions<'_>) -> Result<Type> {
    todo!()
}

pub fn parse_attribute(_ir: &mut Ir, _source: &[u8], _options: &ParseOptions<'_>) -> Result<Attr> {
    todo!()
}
